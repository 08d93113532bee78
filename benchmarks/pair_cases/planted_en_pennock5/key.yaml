# Fictional case; this key is model-labelled.
language: en
structure: incident-report
subject: ["the Pennock Show marquee collapse", "marquee", "Pennock Show"]
facts:
- {file: committee_minutes.md, quote: "The produce marquee collapsed at 2.15 pm on 26 August", date: "2017-08-26", status: factual}
- {file: committee_minutes.md, quote: "An exceptional gust of wind was responsible", status: factual}
- {file: committee_minutes.md, quote: "Hilary Voss had ordered the tent cleared", date: "2017-08-26", status: factual}
- {file: committee_minutes.md, quote: "Three people were injured", date: "2017-08-26", status: factual}
- {file: committee_minutes.md, quote: "A veterinary surgeon in attendance administered first aid", date: "2017-08-26", status: factual}
- {file: committee_minutes.md, quote: "Members of the tug-of-war team raised the canvas to release those beneath", date: "2017-08-26", status: factual}
- {file: committee_minutes.md, quote: "The programme resumed after an hour and ran to its conclusion", date: "2017-08-26", status: factual}
- {file: committee_minutes.md, quote: "All exhibitors' entry fees will be refunded", status: factual}
- {file: dot_diary.txt, quote: "The church clock had just struck four when the whole tent came down on us", date: "2017-08-26", status: factual}
- {file: dot_diary.txt, quote: "It was the bandmaster who yelled for everyone to get out", date: "2017-08-26", status: factual}
- {file: dot_diary.txt, quote: "Those big rope-pulling lads heaved it up so we could crawl free", date: "2017-08-26", status: factual}
- {file: dot_diary.txt, quote: "Every last cake and marrow squashed flat", date: "2017-08-26", status: factual}
- {file: dot_diary.txt, quote: "They called off everything else and sent us all home", date: "2017-08-26", status: factual}
- {file: dot_diary.txt, quote: "We're getting our two quids back", status: factual}
- {file: dot_diary.txt, quote: "A man from the council has been round with a clipboard, looking into it", status: factual}
- {file: dot_diary.txt, quote: "Jean says the hire firm might go bust", status: uncertain}
- {file: courier_report.txt, quote: "The local authority has opened a safety investigation", status: factual}
- {file: courier_report.txt, quote: "Eight showgoers needed treatment for cuts and broken bones", date: "2017-08-26", status: factual}
- {file: courier_report.txt, quote: "the vet, Owen Treadgold, patched people up until the ambulance came", date: "2017-08-26", status: factual}
- {file: courier_report.txt, quote: "The baking and vegetable exhibits were entirely destroyed", date: "2017-08-26", status: factual}
- {file: courier_report.txt, quote: "a rotten centre pole snapped, on an afternoon with hardly a breeze", status: factual}
- {file: courier_report.txt, quote: "The contractor's inspection certificate has not been produced", status: missing}
filler:
- {file: committee_minutes.md, quote: "The previous minutes were taken as read."}
- {file: dot_diary.txt, quote: "Boiled egg for supper."}
- {file: courier_report.txt, quote: "Full darts results, page 30."}
agreements:
- claims:
  - {file: committee_minutes.md, quote: "A veterinary surgeon in attendance administered first aid"}
  - {file: courier_report.txt, quote: "the vet, Owen Treadgold, patched people up until the ambulance came"}
- claims:
  - {file: committee_minutes.md, quote: "Members of the tug-of-war team raised the canvas to release those beneath"}
  - {file: dot_diary.txt, quote: "Those big rope-pulling lads heaved it up so we could crawl free"}
- claims:
  - {file: committee_minutes.md, quote: "All exhibitors' entry fees will be refunded"}
  - {file: dot_diary.txt, quote: "We're getting our two quids back"}
- claims:
  - {file: dot_diary.txt, quote: "Every last cake and marrow squashed flat"}
  - {file: courier_report.txt, quote: "The baking and vegetable exhibits were entirely destroyed"}
- claims:
  - {file: dot_diary.txt, quote: "A man from the council has been round with a clipboard, looking into it"}
  - {file: courier_report.txt, quote: "The local authority has opened a safety investigation"}
disagreements:
- id: D1
  about: "time of the collapse"
  strength: clear
  claims:
  - {file: committee_minutes.md, quote: "The produce marquee collapsed at 2.15 pm on 26 August", value: "2.15 pm"}
  - {file: dot_diary.txt, quote: "The church clock had just struck four when the whole tent came down on us", value: "just after 4 pm"}
- id: D2
  about: "number of people injured"
  strength: clear
  claims:
  - {file: committee_minutes.md, quote: "Three people were injured", value: "three"}
  - {file: courier_report.txt, quote: "Eight showgoers needed treatment for cuts and broken bones", value: "eight"}
- id: D3
  about: "cause of the collapse"
  strength: clear
  claims:
  - {file: committee_minutes.md, quote: "An exceptional gust of wind was responsible", value: "freak gust"}
  - {file: courier_report.txt, quote: "a rotten centre pole snapped, on an afternoon with hardly a breeze", value: "rotten pole"}
- id: D4
  about: "who ordered the tent cleared"
  strength: clear
  claims:
  - {file: committee_minutes.md, quote: "Hilary Voss had ordered the tent cleared", value: "Hilary Voss"}
  - {file: dot_diary.txt, quote: "It was the bandmaster who yelled for everyone to get out", value: "the bandmaster"}
- id: D5
  about: "whether the show carried on"
  strength: clear
  claims:
  - {file: committee_minutes.md, quote: "The programme resumed after an hour and ran to its conclusion", value: "continued"}
  - {file: dot_diary.txt, quote: "They called off everything else and sent us all home", value: "abandoned"}
actors:
- name: "Hilary Voss"
  type: person
  variants: ["Hilary Voss"]
- name: "Owen Treadgold"
  type: person
  variants: ["Owen Treadgold"]
