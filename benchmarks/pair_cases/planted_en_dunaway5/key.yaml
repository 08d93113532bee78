# Fictional case; this key is model-labelled.
language: en
structure: biography
subject: ["Loretta Dunaway", "Loretta", "Retta"]
facts:
- {file: museum_panel.md, quote: "She was taught to fly by her uncle Clyde", status: factual}
- {file: museum_panel.md, quote: "She made her first solo flight at sixteen", status: factual}
- {file: museum_panel.md, quote: "In 1962 she became the county's first licensed female agricultural pilot", date: "1962", status: factual}
- {file: museum_panel.md, quote: "She financed her first aircraft by selling her inherited cattle", status: factual}
- {file: museum_panel.md, quote: "Engine failure brought her down near Tolar Creek in 1974", date: "1974", status: factual}
- {file: museum_panel.md, quote: "During the 1983 floods she airlifted medical supplies to isolated farms", date: "1983", status: factual}
- {file: museum_panel.md, quote: "Voters elected her county commissioner in 1990", date: "1990", status: factual}
- {file: museum_panel.md, quote: "Her ashes were scattered over the Dunaway airstrip", date: "2012", status: factual}
- {file: june_journal.txt, quote: "Yesterday we let what's left of Retta go into the Gulf, off the end of Rockport pier", date: "2012", status: factual}
- {file: june_journal.txt, quote: "she swapped every cow Granddaddy left her for that ratty yellow Piper", status: factual}
- {file: june_journal.txt, quote: "She was nineteen before she ever took a plane up alone", status: factual}
- {file: june_journal.txt, quote: "She came up eighty votes short for the commission seat", date: "1990", status: factual}
- {file: june_journal.txt, quote: "After the wreck she was flat on her back half a year", date: "1974", status: factual}
- {file: june_journal.txt, quote: "She put three of the hired hands' kids through college and never told a soul", status: factual}
- {file: june_journal.txt, quote: "Her early logbooks are nowhere to be found", status: missing}
- {file: forum_post.txt, quote: "Every lesson she ever had came from Buck Haldane", status: factual}
- {file: forum_post.txt, quote: "No gal around here had a dusting ticket till she got hers in '62", date: "1962", status: factual}
- {file: forum_post.txt, quote: "At Tolar Creek she snagged a power line, motor was running sweet", date: "1974", status: factual}
- {file: forum_post.txt, quote: "Her injuries kept her in bed for six months", date: "1974", status: factual}
- {file: forum_post.txt, quote: "When the river came up in '83 she was dropping pills to folks stuck out on their places", date: "1983", status: factual}
- {file: forum_post.txt, quote: "she had secretly paid tuition for three employees' children", status: factual}
- {file: forum_post.txt, quote: "Supposedly she once flew under the highway bridge", status: uncertain}
filler:
- {file: museum_panel.md, quote: "Please do not touch the propeller."}
- {file: june_journal.txt, quote: "Rain again. Can't settle to anything."}
- {file: forum_post.txt, quote: "Sent from my phone, excuse typos"}
agreements:
- claims:
  - {file: museum_panel.md, quote: "In 1962 she became the county's first licensed female agricultural pilot"}
  - {file: forum_post.txt, quote: "No gal around here had a dusting ticket till she got hers in '62"}
- claims:
  - {file: museum_panel.md, quote: "She financed her first aircraft by selling her inherited cattle"}
  - {file: june_journal.txt, quote: "she swapped every cow Granddaddy left her for that ratty yellow Piper"}
- claims:
  - {file: museum_panel.md, quote: "During the 1983 floods she airlifted medical supplies to isolated farms"}
  - {file: forum_post.txt, quote: "When the river came up in '83 she was dropping pills to folks stuck out on their places"}
- claims:
  - {file: june_journal.txt, quote: "After the wreck she was flat on her back half a year"}
  - {file: forum_post.txt, quote: "Her injuries kept her in bed for six months"}
- claims:
  - {file: june_journal.txt, quote: "She put three of the hired hands' kids through college and never told a soul"}
  - {file: forum_post.txt, quote: "she had secretly paid tuition for three employees' children"}
disagreements:
- id: D1
  about: "her age at first solo flight"
  strength: clear
  claims:
  - {file: museum_panel.md, quote: "She made her first solo flight at sixteen", value: "sixteen"}
  - {file: june_journal.txt, quote: "She was nineteen before she ever took a plane up alone", value: "nineteen"}
- id: D2
  about: "who taught her to fly"
  strength: clear
  claims:
  - {file: museum_panel.md, quote: "She was taught to fly by her uncle Clyde", value: "her uncle Clyde"}
  - {file: forum_post.txt, quote: "Every lesson she ever had came from Buck Haldane", value: "Buck Haldane"}
- id: D3
  about: "cause of the 1974 crash"
  strength: clear
  claims:
  - {file: museum_panel.md, quote: "Engine failure brought her down near Tolar Creek in 1974", value: "engine failure"}
  - {file: forum_post.txt, quote: "At Tolar Creek she snagged a power line, motor was running sweet", value: "hit a power line"}
- id: D4
  about: "outcome of her run for county commissioner"
  strength: clear
  claims:
  - {file: museum_panel.md, quote: "Voters elected her county commissioner in 1990", value: "won"}
  - {file: june_journal.txt, quote: "She came up eighty votes short for the commission seat", value: "lost"}
- id: D5
  about: "where her ashes were scattered"
  strength: clear
  claims:
  - {file: museum_panel.md, quote: "Her ashes were scattered over the Dunaway airstrip", value: "over the airstrip"}
  - {file: june_journal.txt, quote: "Yesterday we let what's left of Retta go into the Gulf, off the end of Rockport pier", value: "in the Gulf"}
actors:
- name: "Loretta Dunaway"
  type: person
  variants: ["Loretta Dunaway", "Retta"]
- name: "Clyde Dunaway"
  type: person
  variants: ["Clyde"]
- name: "Buck Haldane"
  type: person
  variants: ["Buck Haldane"]
- name: "June Dunaway"
  type: person
  variants: ["June"]
