# Fictional case; this key is model-labelled.
language: en
structure: incident-report
subject: ["Corrie Dubh gondola stoppage", "the gondola stoppage", "Corrie Dubh gondola"]
facts:
- {file: control_log.txt, quote: "Opened to the public 09:00 after normal checks", date: "2022-10-08", status: factual}
- {file: control_log.txt, quote: "Line stopped at 13:40", date: "2022-10-08", status: factual}
- {file: control_log.txt, quote: "38 passengers on board", status: factual}
- {file: control_log.txt, quote: "Backup diesel failed to start", status: factual}
- {file: control_log.txt, quote: "battery flat", status: factual}
- {file: control_log.txt, quote: "Tomek (Wielgosz, fitter) climbed tower 6", status: factual}
- {file: control_log.txt, quote: "Stop caused by a seized bearing there", status: factual}
- {file: control_log.txt, quote: "Announcements made to all cabins every ten minutes", status: factual}
- {file: control_log.txt, quote: "Called mountain rescue 14:55", date: "2022-10-08", status: factual}
- {file: control_log.txt, quote: "Last passenger lowered by rope at 18:20", date: "2022-10-08", status: factual}
- {file: control_log.txt, quote: "Tower camera footage cannot be found", status: missing}
- {file: complaint.txt, quote: "On Saturday my mother and I were in cabin 11", date: "2022-10-08", status: factual}
- {file: complaint.txt, quote: "We came to a halt at ten past one exactly", date: "2022-10-08", status: factual}
- {file: complaint.txt, quote: "It swung so hard that she fell off the bench", status: factual}
- {file: complaint.txt, quote: "Not one word came over the speaker the whole time", status: factual}
- {file: complaint.txt, quote: "Somebody told me the staff had gone to lunch", status: uncertain}
- {file: complaint.txt, quote: "We were the very last to be roped down, at twenty past six", date: "2022-10-08", status: factual}
- {file: complaint.txt, quote: "She was kept in hospital overnight with hypothermia", date: "2022-10-08", status: factual}
- {file: complaint.txt, quote: "came home yesterday", date: "2022-10-09", status: factual}
- {file: complaint.txt, quote: "Nobody can tell me what happened to her handbag", status: missing}
- {file: complaint.txt, quote: "I would like our £46 refunded", status: factual}
- {file: glen_courier.md, quote: "The Corrie Dubh gondola will run again tomorrow", date: "2022-10-22", status: factual}
- {file: glen_courier.md, quote: "Fifty-two people were left dangling", date: "2022-10-08", status: factual}
- {file: glen_courier.md, quote: "Inspectors found the stoppage was caused by a lightning strike, with no mechanical fault", status: factual}
- {file: glen_courier.md, quote: "Staff could not get the emergency engine going", status: factual}
- {file: glen_courier.md, quote: "Twenty-four volunteers took part in the rescue", date: "2022-10-08", status: factual}
- {file: glen_courier.md, quote: "One elderly woman spent a night on a ward, suffering from the cold", date: "2022-10-08", status: factual}
- {file: glen_courier.md, quote: "The company was served with an improvement notice on 14 October", date: "2022-10-14", status: factual}
- {file: glen_courier.md, quote: "Blankets have since been placed in every cabin", status: factual}
- {file: glen_courier.md, quote: "the closure may have cost £90,000", status: uncertain}
- {file: control_log.txt, quote: "Tried winding the line by hand, gave up after twenty minutes", date: "2022-10-08", status: factual}
- {file: control_log.txt, quote: "Top station cafe kept open for walkers", status: factual}
- {file: complaint.txt, quote: "She is eighty-one, and the trip was her birthday present", status: factual}
- {file: complaint.txt, quote: "We had one flask of tea between us and no phone signal", status: factual}
- {file: glen_courier.md, quote: "The lift, built in 1989", date: "1989", status: factual}
- {file: glen_courier.md, quote: "had passed its annual inspection in April", date: "2022-04", status: factual}
- {file: glen_courier.md, quote: "A helicopter sent from the coast had to turn back because of low cloud", date: "2022-10-08", status: factual}
- {file: glen_courier.md, quote: "Last week the whole haul rope was scanned and found to be sound", status: factual}
filler:
- {file: control_log.txt, quote: "Write clearly and initial every sheet."}
- {file: complaint.txt, quote: "I am not normally one to write in."}
- {file: complaint.txt, quote: "I look forward to your reply."}
- {file: glen_courier.md, quote: "Got a story? Ring our newsdesk."}
agreements:
- claims:
  - {file: control_log.txt, quote: "Backup diesel failed to start"}
  - {file: glen_courier.md, quote: "Staff could not get the emergency engine going"}
- claims:
  - {file: control_log.txt, quote: "Last passenger lowered by rope at 18:20"}
  - {file: complaint.txt, quote: "We were the very last to be roped down, at twenty past six"}
- claims:
  - {file: complaint.txt, quote: "She was kept in hospital overnight with hypothermia"}
  - {file: glen_courier.md, quote: "One elderly woman spent a night on a ward, suffering from the cold"}
disagreements:
- id: D1
  about: "time the gondola stopped"
  strength: clear
  claims:
  - {file: control_log.txt, quote: "Line stopped at 13:40", value: "13:40"}
  - {file: complaint.txt, quote: "We came to a halt at ten past one exactly", value: "13:10"}
- id: D2
  about: "number of people stranded"
  strength: clear
  claims:
  - {file: control_log.txt, quote: "38 passengers on board", value: "38"}
  - {file: glen_courier.md, quote: "Fifty-two people were left dangling", value: "52"}
- id: D3
  about: "cause of the stoppage"
  strength: clear
  claims:
  - {file: control_log.txt, quote: "Stop caused by a seized bearing there", value: "seized bearing"}
  - {file: glen_courier.md, quote: "Inspectors found the stoppage was caused by a lightning strike, with no mechanical fault", value: "lightning strike"}
- id: D4
  about: "whether announcements were made to the cabins"
  strength: clear
  claims:
  - {file: control_log.txt, quote: "Announcements made to all cabins every ten minutes", value: "every ten minutes"}
  - {file: complaint.txt, quote: "Not one word came over the speaker the whole time", value: "none"}
actors:
- name: "Ishbel Rennick"
  type: person
  variants: ["Ishbel Rennick", "Ms Rennick", "IR"]
- name: "Tomasz Wielgosz"
  type: person
  variants: ["Tomek", "TW"]
- name: "Prakash Lindo"
  type: person
  variants: ["Prakash Lindo"]
