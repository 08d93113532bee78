# Fictional case; this key is model-labelled.
language: en
structure: incident-report
subject: ["the search on Corrie Ban", "Corrie Ban", "Martin Oakeshott"]
facts:
- {file: team_log.txt, quote: "Alarm raised by hostel warden", date: "2022-10-08", status: factual}
- {file: team_log.txt, quote: "Subject's vehicle located at forestry car park", date: "2022-10-08", status: factual}
- {file: team_log.txt, quote: "18 searchers deployed", date: "2022-10-08", status: factual}
- {file: team_log.txt, quote: "Visibility under ten metres in dense cloud", date: "2022-10-08", status: factual}
- {file: team_log.txt, quote: "Search dog Moss indicated and led handler to casualty", date: "2022-10-09", status: factual}
- {file: team_log.txt, quote: "Casualty found in gully below the north ridge", date: "2022-10-09", status: factual}
- {file: team_log.txt, quote: "Left ankle fractured", date: "2022-10-09", status: factual}
- {file: team_log.txt, quote: "Aircraft unable to fly; evacuated by stretcher the whole way", date: "2022-10-09", status: factual}
- {file: local_news.md, quote: "Some forty rescuers combed the hillside", date: "2022-10-08", status: factual}
- {file: local_news.md, quote: "Mr Oakeshott had been unable to summon help because his phone battery was exhausted", status: factual}
- {file: local_news.md, quote: "It was a collie that sniffed him out in the small hours", date: "2022-10-09", status: factual}
- {file: local_news.md, quote: "He was discovered sheltering in a ruined bothy beside the loch", date: "2022-10-09", status: factual}
- {file: local_news.md, quote: "a coastguard helicopter winched him off the mountain", date: "2022-10-09", status: factual}
- {file: local_news.md, quote: "He was discharged from hospital on Tuesday", date: "2022-10-11", status: factual}
- {file: local_news.md, quote: "this has been their busiest year", date: "2022", status: factual}
- {file: fiona_email.txt, quote: "I was the one who dialled 999, nobody else had noticed he was gone", date: "2022-10-08", status: factual}
- {file: fiona_email.txt, quote: "They came across the Skoda parked down by the plantation", date: "2022-10-08", status: factual}
- {file: fiona_email.txt, quote: "the mist was so thick he could barely see his boots", date: "2022-10-08", status: factual}
- {file: fiona_email.txt, quote: "his mobile had gone flat", status: factual}
- {file: fiona_email.txt, quote: "The only damage is a dislocated shoulder, legs perfectly all right", status: factual}
- {file: fiona_email.txt, quote: "The ward let him home two days ago", date: "2022-10-11", status: factual}
- {file: fiona_email.txt, quote: "He may have followed a deer track by mistake", status: uncertain}
- {file: fiona_email.txt, quote: "His rucksack still hasn't turned up", status: missing}
filler:
- {file: team_log.txt, quote: "All times local. Radios signed out as per sheet."}
- {file: local_news.md, quote: "Got a story? Ring the newsdesk."}
- {file: fiona_email.txt, quote: "Sorry for the round robin, too many of you to ring."}
agreements:
- claims:
  - {file: team_log.txt, quote: "Subject's vehicle located at forestry car park"}
  - {file: fiona_email.txt, quote: "They came across the Skoda parked down by the plantation"}
- claims:
  - {file: team_log.txt, quote: "Visibility under ten metres in dense cloud"}
  - {file: fiona_email.txt, quote: "the mist was so thick he could barely see his boots"}
- claims:
  - {file: team_log.txt, quote: "Search dog Moss indicated and led handler to casualty"}
  - {file: local_news.md, quote: "It was a collie that sniffed him out in the small hours"}
- claims:
  - {file: local_news.md, quote: "Mr Oakeshott had been unable to summon help because his phone battery was exhausted"}
  - {file: fiona_email.txt, quote: "his mobile had gone flat"}
- claims:
  - {file: local_news.md, quote: "He was discharged from hospital on Tuesday"}
  - {file: fiona_email.txt, quote: "The ward let him home two days ago"}
disagreements:
- id: D1
  about: "who raised the alarm"
  strength: clear
  claims:
  - {file: team_log.txt, quote: "Alarm raised by hostel warden", value: "the hostel warden"}
  - {file: fiona_email.txt, quote: "I was the one who dialled 999, nobody else had noticed he was gone", value: "his wife Fiona"}
- id: D2
  about: "how many searchers took part"
  strength: clear
  claims:
  - {file: team_log.txt, quote: "18 searchers deployed", value: "18"}
  - {file: local_news.md, quote: "Some forty rescuers combed the hillside", value: "about forty"}
- id: D3
  about: "where he was found"
  strength: clear
  claims:
  - {file: team_log.txt, quote: "Casualty found in gully below the north ridge", value: "gully below north ridge"}
  - {file: local_news.md, quote: "He was discovered sheltering in a ruined bothy beside the loch", value: "ruined bothy by the loch"}
- id: D4
  about: "his injury"
  strength: clear
  claims:
  - {file: team_log.txt, quote: "Left ankle fractured", value: "fractured ankle"}
  - {file: fiona_email.txt, quote: "The only damage is a dislocated shoulder, legs perfectly all right", value: "dislocated shoulder only"}
- id: D5
  about: "whether a helicopter carried him off"
  strength: clear
  claims:
  - {file: team_log.txt, quote: "Aircraft unable to fly; evacuated by stretcher the whole way", value: "stretchered, no helicopter"}
  - {file: local_news.md, quote: "a coastguard helicopter winched him off the mountain", value: "airlifted"}
actors:
- name: "Martin Oakeshott"
  type: person
  variants: ["Martin Oakeshott", "Oakeshott", "Martin"]
- name: "Fiona Oakeshott"
  type: person
  variants: ["Fiona"]
- name: "Ishbel Rennie"
  type: person
  variants: ["Ishbel Rennie"]
