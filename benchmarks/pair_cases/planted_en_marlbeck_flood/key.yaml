labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Marlbeck flood
- the flood
structure: chronicle
facts: []
disagreements:
- id: D1
  about: when the wall gave way
  kind: time
  strength: clear
  claims:
  - value: 2.15 am
    file: council_report.md
    quote: The river wall at Tanner's Yard gave way at 2.15 am.
  - value: 4.30 am
    file: letter.txt
    quote: It was half past four in the morning when the wall at Tanner's Yard went
- id: D2
  about: homes flooded
  kind: number
  strength: clear
  claims:
  - value: '64'
    file: council_report.md
    quote: In total 64 homes were flooded.
  - value: '81'
    file: courier.txt
    quote: Water got into 81 homes
- id: D3
  about: where evacuees slept
  kind: place
  strength: clear
  claims:
  - value: Methodist hall
    file: council_report.md
    quote: Displaced residents were accommodated overnight in the Methodist hall.
  - value: primary school
    file: letter.txt
    quote: All of us who'd been turned out spent that night at the primary school.
- id: D4
  about: who rescued Mrs Ashby
  kind: actor
  strength: clear
  claims:
  - value: fire service
    file: council_report.md
    quote: A fire service crew removed one elderly resident, Mrs Edith Ashby, from her cottage by boat.
  - value: the canoe club
    file: letter.txt
    quote: Two lads from the canoe club got her out of the cottage
lookalikes:
- about: two bridge closures, Mill Bridge and the footbridge
  claims:
  - file: council_report.md
    quote: Mill Bridge was closed to traffic at 3 am.
  - file: courier.txt
    quote: The school footbridge was closed to walkers last Friday
- about: two floods, 2009 and 2022
  claims:
  - file: letter.txt
    quote: Only 19 homes were flooded in 2009.
  - file: courier.txt
    quote: The November flood also swamped 19 shops.
- about: rounded repair cost
  claims:
  - file: council_report.md
    quote: Rebuilding the wall will cost £1,184,000.
  - file: courier.txt
    quote: the bill is put at about £1.2 million
agreements:
- claims:
  - file: council_report.md
    quote: The gauge at High Scar recorded 112 mm of rain in twenty-four hours.
  - file: courier.txt
    quote: Some 112 mm of rain fell on High Scar in a single day
- claims:
  - file: council_report.md
    quote: No warning was sounded, the siren having been disconnected for maintenance.
  - file: letter.txt
    quote: The siren never made a peep, because they'd unplugged it to service it
- claims:
  - file: council_report.md
    quote: There were no fatalities.
  - file: letter.txt
    quote: Nobody died, thank God
- claims:
  - file: council_report.md
    quote: Electricity was restored on 17 November.
  - file: letter.txt
    quote: We got the electric back on the 17th
- claims:
  - file: council_report.md
    quote: The contract has been awarded to Dunnock Civils.
  - file: courier.txt
    quote: Dunnock Civils will rebuild the wall
- claims:
  - file: letter.txt
    quote: The surgery lost all its paper records.
  - file: courier.txt
    quote: At the doctors' surgery, every patient file held on paper was destroyed.
- claims:
  - file: letter.txt
    quote: The cricket club has been cooking us all a hot dinner every night.
  - file: volunteers_chat.txt
    quote: hot meals are being served every evening by the cricket club
- claims:
  - file: courier.txt
    quote: Farmer Colin Rigg lost forty ewes from his low field.
  - file: volunteers_chat.txt
    quote: 40 of his ewes drowned
