language: en
structure: incident-report
subject: Marlpit
facts:
- id: F1
  file: site_log.md
  quote: On 9 August 2022 ammonia escaped from a pipe in the north plant room
  date: '2022-08-09'
  status: factual
- id: F2
  file: site_log.md
  quote: The gas alarm sounded at 05:40
  date: '2022-08-09'
  status: factual
- id: F3
  file: site_log.md
  quote: All 27 staff were evacuated to the lorry park
  date: '2022-08-09'
  status: factual
- id: F4
  file: site_log.md
  quote: The isolation valve was closed by Owen Sackree, shift engineer
  date: '2022-08-09'
  status: factual
- id: F5
  file: site_log.md
  quote: Two employees were taken to hospital with sore eyes
  date: '2022-08-09'
  status: factual
- id: F6
  file: site_log.md
  quote: The leak was caused by a corroded weld
  status: factual
- id: F7
  file: site_log.md
  quote: The pipework had last been inspected in March 2022
  date: 2022-03
  status: factual
- id: F8
  file: site_log.md
  quote: The quantity of gas released has not been established
  status: missing
- id: F9
  file: site_log.md
  quote: The fire service ventilated the building and handed it back to us at 14:00
  date: '2022-08-09'
  status: factual
- id: F10
  file: site_log.md
  quote: I notified head office by telephone that afternoon
  date: '2022-08-09'
  status: factual
- id: F11
  file: site_log.md
  quote: Contractors replaced six metres of pipe two days after the leak
  date: '2022-08-11'
  status: factual
- id: F12
  file: site_log.md
  quote: In my view the staff behaved admirably, although the roll call could have been quicker
  status: uncertain
- id: F13
  file: nightshift_chat.txt
  quote: the alarm went off at quarter past five yesterday, I'd just looked at the clock
  date: '2022-08-09'
  status: factual
- id: F14
  file: nightshift_chat.txt
  quote: I couldn't get near the plant room, the mask cupboard was locked
  date: '2022-08-09'
  status: factual
- id: F15
  file: nightshift_chat.txt
  quote: it was Tom who shut the valve, not me
  date: '2022-08-09'
  status: factual
- id: F16
  file: nightshift_chat.txt
  quote: I used the spare mask from my van
  date: '2022-08-09'
  status: factual
- id: F17
  file: nightshift_chat.txt
  quote: that pipe went because a forklift clipped it, there was no rust on it
  status: factual
- id: F18
  file: nightshift_chat.txt
  quote: I reckon the cupboard key went home with somebody on days
  status: uncertain
- id: F19
  file: nightshift_chat.txt
  quote: Gail counted us in the lorry park, twenty-seven, nobody missing
  date: '2022-08-09'
  status: factual
- id: F20
  file: nightshift_chat.txt
  quote: we're binning forty tonnes of peas
  status: factual
- id: F21
  file: courier.txt
  quote: Marlpit Cold Store reopened on 16 August
  date: '2022-08-16'
  status: factual
- id: F22
  file: courier.txt
  quote: a week after an ammonia leak in one of its plant rooms
  date: '2022-08-09'
  status: factual
- id: F23
  file: courier.txt
  quote: Three fire engines attended
  date: '2022-08-09'
  status: factual
- id: F24
  file: courier.txt
  quote: police closed Sluice Lane until noon
  date: '2022-08-09'
  status: factual
- id: F25
  file: courier.txt
  quote: Ambulances took four workers to hospital
  date: '2022-08-09'
  status: factual
- id: F26
  file: courier.txt
  quote: All were discharged the same evening
  date: '2022-08-09'
  status: factual
- id: F27
  file: courier.txt
  quote: Neighbours claim to have smelled gas the previous weekend
  status: uncertain
- id: F28
  file: courier.txt
  quote: Some 40 tonnes of frozen peas had to be destroyed
  status: factual
- id: F29
  file: courier.txt
  quote: The loss is thought to be around £60,000
  status: uncertain
- id: F30
  file: courier.txt
  quote: Ms Ferriday said that masks now hang in an unlocked cabinet outside each plant room
  status: factual
- id: F31
  file: courier.txt
  quote: The company has also ordered a second gas detector
  status: factual
- id: F32
  file: courier.txt
  quote: A safety inspector's report is due in October
  date: 2022-10
  status: factual
filler:
- file: site_log.md
  quote: This form must be retained for six years. Do not write below this line
- file: nightshift_chat.txt
  quote: morning all, how is everyone doing
- file: nightshift_chat.txt
  quote: still coughing lol, thanks for asking
- file: nightshift_chat.txt
  quote: anyone got a lift for Friday?
- file: courier.txt
  quote: Have you got a story? Ring our newsdesk. Subscribe today and get your first month free
agreements:
- claims:
  - file: site_log.md
    quote: On 9 August 2022 ammonia escaped from a pipe in the north plant room
  - file: courier.txt
    quote: a week after an ammonia leak in one of its plant rooms
- claims:
  - file: site_log.md
    quote: All 27 staff were evacuated to the lorry park
  - file: nightshift_chat.txt
    quote: Gail counted us in the lorry park, twenty-seven, nobody missing
- claims:
  - file: nightshift_chat.txt
    quote: we're binning forty tonnes of peas
  - file: courier.txt
    quote: Some 40 tonnes of frozen peas had to be destroyed
disagreements:
- id: D1
  about: time the alarm sounded
  strength: clear
  claims:
  - file: site_log.md
    quote: The gas alarm sounded at 05:40
    value: 05:40
  - file: nightshift_chat.txt
    quote: the alarm went off at quarter past five yesterday, I'd just looked at the clock
    value: 05:15
- id: D2
  about: who shut the valve
  strength: clear
  claims:
  - file: site_log.md
    quote: The isolation valve was closed by Owen Sackree, shift engineer
    value: Owen Sackree
  - file: nightshift_chat.txt
    quote: it was Tom who shut the valve, not me
    value: Tomasz Wrobna
- id: D3
  about: number taken to hospital
  strength: clear
  claims:
  - file: site_log.md
    quote: Two employees were taken to hospital with sore eyes
    value: two
  - file: courier.txt
    quote: Ambulances took four workers to hospital
    value: four
- id: D4
  about: cause of the leak
  strength: clear
  claims:
  - file: site_log.md
    quote: The leak was caused by a corroded weld
    value: corroded weld
  - file: nightshift_chat.txt
    quote: that pipe went because a forklift clipped it, there was no rust on it
    value: forklift strike
actors:
- name: Tomasz Wrobna
  type: person
  variants:
  - Tomasz Wrobna
  - Tomasz
  - Tom
- name: Gail Ferriday
  type: person
  variants:
  - Gail Ferriday
  - Ms Ferriday
  - Gail
- name: Owen Sackree
  type: person
  variants:
  - Owen Sackree
  - Owen
