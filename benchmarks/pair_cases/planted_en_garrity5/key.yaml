# Fictional case; this key is model-labelled.
language: en
structure: biography
subject: ["Winifred Garrity", "Nurse Garrity", "Winnie"]
facts:
- {file: gazette_feature.md, quote: "Winifred Garrity was born in 1922", date: "1922", status: factual}
- {file: gazette_feature.md, quote: "the eldest of a shepherd's nine children", status: factual}
- {file: gazette_feature.md, quote: "She trained as a midwife in Liverpool", status: factual}
- {file: gazette_feature.md, quote: "was appointed to the Skelder district in 1948", date: "1948", status: factual}
- {file: gazette_feature.md, quote: "During the blizzard of 1963 she reached a confinement at High Rigg on horseback", date: "1963", status: factual}
- {file: gazette_feature.md, quote: "grateful farmers subscribed to buy her a Morris Minor", status: factual}
- {file: gazette_feature.md, quote: "Her 1975 campaign saved the cottage maternity home from closure", date: "1975", status: factual}
- {file: gazette_feature.md, quote: "She retired in 1982", date: "1982", status: factual}
- {file: gazette_feature.md, quote: "attended more than two thousand births", status: factual}
- {file: cousins_chat.txt, quote: "her dad kept sheep and she had eight little ones coming up behind her", status: factual}
- {file: cousins_chat.txt, quote: "learnt the job up in Edinburgh", status: factual}
- {file: cousins_chat.txt, quote: "the big snow in 63 she borrowed a pony to get to some poor woman in labour", date: "1963", status: factual}
- {file: cousins_chat.txt, quote: "that little car came out of Dr Amory's own pocket", status: factual}
- {file: cousins_chat.txt, quote: "people reckoned he was sweet on her", status: uncertain}
- {file: cousins_chat.txt, quote: "she got a gong off the Palace", status: factual}
- {file: cousins_chat.txt, quote: "moved in with us in 1990 when her hips went", date: "1990", status: factual}
- {file: winnie_letter.txt, quote: "I took up my post in the valley in 1948", date: "1948", status: factual}
- {file: winnie_letter.txt, quote: "I brought 1,140 babies into the world", status: factual}
- {file: winnie_letter.txt, quote: "The register for 1957 is lost", status: missing}
- {file: winnie_letter.txt, quote: "the Board shut our lying-in wards all the same", date: "1975", status: factual}
- {file: winnie_letter.txt, quote: "I hung up my bag for good in 1985", date: "1985", status: factual}
- {file: winnie_letter.txt, quote: "I was awarded the MBE", status: factual}
- {file: winnie_letter.txt, quote: "Arthritis obliged me to go and live at my niece's four years ago", date: "1990", status: factual}
filler:
- {file: gazette_feature.md, quote: "Next week: the last lamplighter."}
- {file: cousins_chat.txt, quote: "anyone awake? doing Auntie Winnie's page for the album"}
- {file: cousins_chat.txt, quote: "brb dog's been sick"}
- {file: winnie_letter.txt, quote: "Forgive my handwriting."}
agreements:
- claims:
  - {file: gazette_feature.md, quote: "the eldest of a shepherd's nine children"}
  - {file: cousins_chat.txt, quote: "her dad kept sheep and she had eight little ones coming up behind her"}
- claims:
  - {file: gazette_feature.md, quote: "was appointed to the Skelder district in 1948"}
  - {file: winnie_letter.txt, quote: "I took up my post in the valley in 1948"}
- claims:
  - {file: gazette_feature.md, quote: "During the blizzard of 1963 she reached a confinement at High Rigg on horseback"}
  - {file: cousins_chat.txt, quote: "the big snow in 63 she borrowed a pony to get to some poor woman in labour"}
- claims:
  - {file: cousins_chat.txt, quote: "she got a gong off the Palace"}
  - {file: winnie_letter.txt, quote: "I was awarded the MBE"}
- claims:
  - {file: cousins_chat.txt, quote: "moved in with us in 1990 when her hips went"}
  - {file: winnie_letter.txt, quote: "Arthritis obliged me to go and live at my niece's four years ago"}
disagreements:
- id: D1
  about: "where she trained"
  strength: clear
  claims:
  - {file: gazette_feature.md, quote: "She trained as a midwife in Liverpool", value: "Liverpool"}
  - {file: cousins_chat.txt, quote: "learnt the job up in Edinburgh", value: "Edinburgh"}
- id: D2
  about: "how many babies she delivered"
  strength: clear
  claims:
  - {file: gazette_feature.md, quote: "attended more than two thousand births", value: "over two thousand"}
  - {file: winnie_letter.txt, quote: "I brought 1,140 babies into the world", value: "1,140"}
- id: D3
  about: "who paid for her car"
  strength: clear
  claims:
  - {file: gazette_feature.md, quote: "grateful farmers subscribed to buy her a Morris Minor", value: "the farmers"}
  - {file: cousins_chat.txt, quote: "that little car came out of Dr Amory's own pocket", value: "Dr Amory"}
- id: D4
  about: "outcome of the campaign for the maternity home"
  strength: clear
  claims:
  - {file: gazette_feature.md, quote: "Her 1975 campaign saved the cottage maternity home from closure", value: "it was saved"}
  - {file: winnie_letter.txt, quote: "the Board shut our lying-in wards all the same", value: "it closed"}
- id: D5
  about: "year she retired"
  strength: clear
  claims:
  - {file: gazette_feature.md, quote: "She retired in 1982", value: "1982"}
  - {file: winnie_letter.txt, quote: "I hung up my bag for good in 1985", value: "1985"}
actors:
- name: "Winifred Garrity"
  type: person
  variants: ["Winifred Garrity", "Nurse Garrity", "Winnie"]
- name: "Dr Amory"
  type: person
  variants: ["Dr Amory"]
- name: "Colm Garrity"
  type: person
  variants: ["Colm"]
- name: "Sheila"
  type: person
  variants: ["Sheila"]
