# Fictional case; this key is model-labelled.
language: en
structure: biography
subject: ["Mathai Pellingham", "Matt Pellingham", "Pellingham"]
facts:
- {file: growers_magazine.md, quote: "Mathai Pellingham was born in Cochin in 1935", date: "1935", status: factual}
- {file: growers_magazine.md, quote: "came to England at twelve", date: "1947", status: factual}
- {file: growers_magazine.md, quote: "He took his degree in botany", status: factual}
- {file: growers_magazine.md, quote: "joined Withycombe Research Station in 1959", date: "1959", status: factual}
- {file: growers_magazine.md, quote: "He resigned in 1973 in protest at the grubbing of old varieties", date: "1973", status: factual}
- {file: growers_magazine.md, quote: "That autumn he bought fourteen acres at Cold Harbour", date: "1973", status: factual}
- {file: growers_magazine.md, quote: "It was Pellingham himself who spotted the parent tree of the Ember Russet", status: factual}
- {file: growers_magazine.md, quote: "growing on a railway embankment", status: factual}
- {file: growers_magazine.md, quote: "The apple went on sale in 1984", date: "1984", status: factual}
- {file: growers_magazine.md, quote: "The great gale of 1987 felled half his trees", date: "1987", status: factual}
- {file: growers_magazine.md, quote: "He supposedly could name any apple blindfolded", status: uncertain}
- {file: growers_magazine.md, quote: "He died in November 2020", date: "2020-11", status: factual}
- {file: cousins_chat.txt, quote: "Grandad married Nan in 1963", date: "1963", status: factual}
- {file: cousins_chat.txt, quote: "she always called him Pip", status: factual}
- {file: cousins_chat.txt, quote: "he never resigned from the station, they sacked him for selling cuttings", status: factual}
- {file: cousins_chat.txt, quote: "and it was Nan who found the Ember tree, not him", status: factual}
- {file: cousins_chat.txt, quote: "he lost one tree in two in the 87 storm", date: "1987", status: factual}
- {file: cousins_chat.txt, quote: "replanted the lot within three winters", status: factual}
- {file: cousins_chat.txt, quote: "I think he went back to India once, maybe?", status: uncertain}
- {file: cousins_chat.txt, quote: "he handed the whole orchard over to the village in 2012", date: "2012", status: factual}
- {file: cousins_chat.txt, quote: "they named the new press after him last Saturday", date: "2021-04-10", status: factual}
- {file: society_register.csv, quote: "Graduated in chemistry, his only degree", status: factual}
- {file: society_register.csv, quote: "Oona Driscoll, district nurse, died 2009", date: "2009", status: factual}
- {file: society_register.csv, quote: "Cold Harbour, nine acres when purchased", status: factual}
- {file: society_register.csv, quote: "Ember Russet, first marketed 1984", date: "1984", status: factual}
- {file: society_register.csv, quote: "Oona's Late, a cooking apple, 1996", date: "1996", status: factual}
- {file: society_register.csv, quote: "President of the society from 1991 to 1997", date: "1991/1997", status: factual}
- {file: society_register.csv, quote: "A Grafter's Year, published 2001", date: "2001", status: factual}
- {file: society_register.csv, quote: "Orchard donated to the parish in 2012", date: "2012", status: factual}
- {file: society_register.csv, quote: "Whereabouts of his breeding notebooks unknown", status: missing}
- {file: growers_magazine.md, quote: "For the first few years he lived in a caravan and drove the school bus to make ends meet", status: factual}
- {file: growers_magazine.md, quote: "By 1980 he had gathered three hundred varieties", date: "1980", status: factual}
- {file: growers_magazine.md, quote: "most of them begged from cottage gardens", status: factual}
- {file: growers_magazine.md, quote: "A supermarket offered to buy the rights in 1993, and he turned it down", date: "1993", status: factual}
- {file: cousins_chat.txt, quote: "they met when she stitched up his thumb after a pruning accident", status: factual}
- {file: cousins_chat.txt, quote: "Mum says he didn't speak for a week", status: uncertain}
filler:
- {file: growers_magazine.md, quote: "Pour yourself something cold and read on."}
- {file: cousins_chat.txt, quote: "anyone around? need help with the memorial thing"}
- {file: cousins_chat.txt, quote: "yep just feeding the cat"}
- {file: society_register.csv, quote: "Please notify the secretary of any change of address."}
- {file: cousins_chat.txt, quote: "hang on, someone's at the door. ok back, sorry"}
agreements:
- claims:
  - {file: growers_magazine.md, quote: "The apple went on sale in 1984"}
  - {file: society_register.csv, quote: "Ember Russet, first marketed 1984"}
- claims:
  - {file: growers_magazine.md, quote: "The great gale of 1987 felled half his trees"}
  - {file: cousins_chat.txt, quote: "he lost one tree in two in the 87 storm"}
- claims:
  - {file: cousins_chat.txt, quote: "he handed the whole orchard over to the village in 2012"}
  - {file: society_register.csv, quote: "Orchard donated to the parish in 2012"}
disagreements:
- id: D1
  about: "what he studied"
  strength: clear
  claims:
  - {file: growers_magazine.md, quote: "He took his degree in botany", value: "botany"}
  - {file: society_register.csv, quote: "Graduated in chemistry, his only degree", value: "chemistry"}
- id: D2
  about: "who found the parent tree of the Ember Russet"
  strength: clear
  claims:
  - {file: growers_magazine.md, quote: "It was Pellingham himself who spotted the parent tree of the Ember Russet", value: "Pellingham"}
  - {file: cousins_chat.txt, quote: "and it was Nan who found the Ember tree, not him", value: "Oona Driscoll"}
- id: D3
  about: "size of the orchard he bought"
  strength: clear
  claims:
  - {file: growers_magazine.md, quote: "That autumn he bought fourteen acres at Cold Harbour", value: "fourteen acres"}
  - {file: society_register.csv, quote: "Cold Harbour, nine acres when purchased", value: "nine acres"}
- id: D4
  about: "why he left the research station"
  strength: clear
  claims:
  - {file: growers_magazine.md, quote: "He resigned in 1973 in protest at the grubbing of old varieties", value: "resigned in protest"}
  - {file: cousins_chat.txt, quote: "he never resigned from the station, they sacked him for selling cuttings", value: "sacked for selling cuttings"}
actors:
- name: "Mathai Pellingham"
  type: person
  variants: ["Mathai Pellingham", "Pellingham", "Matt", "Grandad", "Pip"]
- name: "Oona Driscoll"
  type: person
  variants: ["Oona Driscoll", "Oona", "Nan"]
- name: "Leela Pellingham"
  type: person
  variants: ["Leela"]
- name: "Rufus Pellingham"
  type: person
  variants: ["Rufus"]
