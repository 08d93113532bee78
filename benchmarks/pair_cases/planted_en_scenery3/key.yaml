language: en
structure: incident-report
subject: Fall of a scenery bar at the Corvane Playhouse
facts:
- {file: stage_log.txt, quote: Fit-up began with a crew of six, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Castle wall hung on bar 14, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Load on the bar 180 kg, status: factual}
- {file: stage_log.txt, quote: 'Bar 14 ran away and hit the stage at 14:10', date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Owen Tredgold was working the line, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: A warning was shouted before it landed, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: 'Bethan Sillitoe, scenic painter, taken to hospital by taxi', date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Stage cleared and fly floor locked, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Tonight's rehearsal moved to the Methodist hall, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Hospital confirms Bethan has a broken left wrist, date: '2024-10-08', status: factual}
- {file: stage_log.txt, quote: Floor damage looks like three or four boards, status: uncertain}
- {file: beth_email.txt, quote: I was kneeling downstage yesterday touching up the steps, date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: The thing came down at twenty to three, date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: 'Nobody called out, not a word', date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: It missed me by about a metre, date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: I jumped back and fell into the orchestra pit, date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: My left wrist is fractured, status: factual}
- {file: beth_email.txt, quote: I'm signed off for six weeks, status: factual}
- {file: beth_email.txt, quote: Kofi was the one on the rope, date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: Someone told me that brake has been slipping since the panto, status: uncertain}
- {file: beth_email.txt, quote: Honestly I think we were all rushing, status: uncertain}
- {file: beth_email.txt, quote: They'd taken weights out of the cradle over lunch to use on another bar, date: '2024-10-08', status: factual}
- {file: beth_email.txt, quote: And the yearly rigging check never got done in August, date: 2024-08, status: factual}
- {file: inspection.md, quote: The counterweight system was installed in 1979, date: '1979', status: factual}
- {file: inspection.md, quote: Bar 14 was carrying 240 kg when it fell, date: '2024-10-08', status: factual}
- {file: inspection.md, quote: Counterweights had been removed from its cradle during the midday break, date: '2024-10-08', status: factual}
- {file: inspection.md, quote: leaving the set out of balance, status: factual}
- {file: inspection.md, quote: It has not been established who removed them, status: missing}
- {file: inspection.md, quote: The rope lock was worn smooth, status: factual}
- {file: inspection.md, quote: probably could not have held the difference, status: uncertain}
- {file: inspection.md, quote: The wire ropes were undamaged, status: factual}
- {file: inspection.md, quote: The annual inspection due in August was missed, date: 2024-08, status: factual}
- {file: inspection.md, quote: No record of the last brake adjustment could be found, status: missing}
- {file: inspection.md, quote: Mr Lusk replaced the lock today, date: '2024-10-11', status: factual}
- {file: inspection.md, quote: Two people must now sign for every change of weights, status: factual}
- {file: inspection.md, quote: The remaining 23 sets are to be tested by 25 October, date: '2024-10-25', status: factual}
- {file: inspection.md, quote: Opening night has been put back one week, status: factual}
filler:
- {file: stage_log.txt, quote: Write clearly and do not remove pages.}
- {file: beth_email.txt, quote: 'Thanks for the flowers, they''re gorgeous.'}
- {file: beth_email.txt, quote: 'Sent from my phone, excuse typos'}
- {file: inspection.md, quote: This document is issued subject to our standard terms of business.}
agreements:
- claims:
  - {file: stage_log.txt, quote: Hospital confirms Bethan has a broken left wrist}
  - {file: beth_email.txt, quote: My left wrist is fractured}
- claims:
  - {file: beth_email.txt, quote: They'd taken weights out of the cradle over lunch to use on another bar}
  - {file: inspection.md, quote: Counterweights had been removed from its cradle during the midday break}
- claims:
  - {file: beth_email.txt, quote: And the yearly rigging check never got done in August}
  - {file: inspection.md, quote: The annual inspection due in August was missed}
disagreements:
- id: D1
  about: time of the fall
  strength: clear
  claims:
  - {file: stage_log.txt, quote: 'Bar 14 ran away and hit the stage at 14:10', value: '14:10'}
  - {file: beth_email.txt, quote: The thing came down at twenty to three, value: '14:40'}
- id: D2
  about: who was operating the line
  strength: clear
  claims:
  - {file: stage_log.txt, quote: Owen Tredgold was working the line, value: Owen Tredgold}
  - {file: beth_email.txt, quote: Kofi was the one on the rope, value: Kofi}
- id: D3
  about: whether a warning was called
  strength: clear
  claims:
  - {file: stage_log.txt, quote: A warning was shouted before it landed, value: 'yes'}
  - {file: beth_email.txt, quote: 'Nobody called out, not a word', value: 'no'}
- id: D4
  about: weight on the bar
  strength: clear
  claims:
  - {file: stage_log.txt, quote: Load on the bar 180 kg, value: 180 kg}
  - {file: inspection.md, quote: Bar 14 was carrying 240 kg when it fell, value: 240 kg}
actors:
- name: Nadia Brankovic
  type: person
  variants: [Nadia Brankovic, Nadia, NB]
- name: Owen Tredgold
  type: person
  variants: [Owen Tredgold]
- name: Kofi
  type: person
  variants: [Kofi]
- name: Bethan Sillitoe
  type: person
  variants: [Bethan Sillitoe, Bethan]
- name: Graham Lusk
  type: person
  variants: [Graham Lusk, Mr Lusk]
