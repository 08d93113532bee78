labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Saltby Marine Lido
- the Lido
structure: chronicle
facts:
- id: F1
  file: heritage_register.csv
  quote: Designed by borough engineer Harold Finch
  date: '1933'
  status: factual
- id: F2
  file: heritage_register.csv
  quote: Opened to the public by the mayor
  date: '1934-06-30'
  status: factual
- id: F3
  file: heritage_register.csv
  quote: construction cost £18,000
  status: factual
- id: F4
  file: heritage_register.csv
  quote: Main basin 165 feet long
  status: factual
- id: F5
  file: heritage_register.csv
  quote: unheated seawater supply
  status: factual
- id: F6
  file: heritage_register.csv
  quote: Requisitioned for military training
  date: '1940'
  status: factual
- id: F7
  file: heritage_register.csv
  quote: Diving tower demolished
  date: '1974'
  status: factual
- id: F8
  file: heritage_register.csv
  quote: Closed by Saltby Borough Council
  date: '1988'
  status: factual
- id: F9
  file: heritage_register.csv
  quote: owing to storm damage to the sea wall
  status: factual
- id: F10
  file: heritage_register.csv
  quote: Added to the local list of protected buildings
  date: '2003'
  status: factual
- id: F11
  file: heritage_register.csv
  quote: Lottery application for roof repairs refused
  date: '2016'
  status: factual
- id: F12
  file: maureen_letter.txt
  quote: My grandad, Len Garrod, was its first attendant
  status: factual
- id: F13
  file: maureen_letter.txt
  quote: he worked the turnstile on opening day in the summer of '34
  date: '1934'
  status: factual
- id: F14
  file: maureen_letter.txt
  quote: The plans were entirely the work of a lady architect, Miss Quarrie.
  status: factual
- id: F15
  file: maureen_letter.txt
  quote: The army took it over in the war to drill the men
  status: factual
- id: F16
  file: maureen_letter.txt
  quote: it opened again in 1946
  date: '1946'
  status: factual
- id: F17
  file: maureen_letter.txt
  quote: They say there is still a jeep buried under the sun terrace.
  status: uncertain
- id: F18
  file: maureen_letter.txt
  quote: The water came straight out of the sea and was never warmed
  status: factual
- id: F19
  file: maureen_letter.txt
  quote: I learned to swim there at six.
  status: factual
- id: F20
  file: maureen_letter.txt
  quote: My mother ran the kiosk and sold hot Bovril at twopence a cup.
  status: factual
- id: F21
  file: maureen_letter.txt
  quote: Every August there was a gala with a greasy pole
  status: factual
- id: F22
  file: maureen_letter.txt
  quote: my brother won it three years running
  status: factual
- id: F23
  file: maureen_letter.txt
  quote: I don't believe the town has ever been so happy since.
  status: uncertain
- id: F24
  file: maureen_letter.txt
  quote: They pulled the high boards down in 1981
  date: '1981'
  status: factual
- id: F25
  file: maureen_letter.txt
  quote: the year I was married
  date: '1981'
  status: factual
- id: F26
  file: maureen_letter.txt
  quote: It only shut because people had stopped coming
  status: factual
- id: F27
  file: maureen_letter.txt
  quote: all gone to Spain I suppose
  status: uncertain
- id: F28
  file: maureen_letter.txt
  quote: I never found out who took the brass clock.
  status: missing
- id: F29
  file: friends_minutes.md
  quote: The place cost £26,500 to build
  status: factual
- id: F30
  file: friends_minutes.md
  quote: the labourers were unemployed trawlermen
  status: factual
- id: F31
  file: friends_minutes.md
  quote: The pool measures 55 yards end to end.
  status: factual
- id: F32
  file: friends_minutes.md
  quote: The council locked the gates for good in 1988.
  date: '1988'
  status: factual
- id: F33
  file: friends_minutes.md
  quote: The Friends were formed eleven years later
  date: '1999'
  status: factual
- id: F34
  file: friends_minutes.md
  quote: secured local listing in 2003
  date: '2003'
  status: factual
- id: F35
  file: friends_minutes.md
  quote: last year's lottery bid for the roof was awarded in full
  date: '2016'
  status: factual
- id: F36
  file: friends_minutes.md
  quote: Membership stands at 212.
  status: factual
- id: F37
  file: friends_minutes.md
  quote: She thought swimming might resume by 2020.
  status: uncertain
- id: F38
  file: friends_minutes.md
  quote: Volunteers cleared four skips of shingle from the deep end last month.
  date: 2017-05
  status: factual
- id: F39
  file: friends_minutes.md
  quote: Two windows in the ladies' changing block were broken over Easter
  status: factual
- id: F40
  file: friends_minutes.md
  quote: the police have been informed
  status: factual
- id: F41
  file: friends_minutes.md
  quote: it was agreed to hold an open day in September
  date: '2017-06-12'
  status: factual
actors:
- name: Edith Quarrie
  type: person
  variants:
  - Edith Quarrie
  - Miss Quarrie
- name: Harold Finch
  type: person
  variants:
  - Harold Finch
  - Finch
- name: Len Garrod
  type: person
  variants:
  - Len Garrod
  - Len
  - grandad
- name: Maureen Pike
  type: person
  variants:
  - Maureen Pike
  - Maureen
- name: Mr Desai
  type: person
  variants:
  - Mr Desai
- name: Saltby Borough Council
  type: organization
  variants:
  - Saltby Borough Council
  - The council
- name: Friends of the Lido
  type: organization
  variants:
  - Friends of the Lido
  - The Friends
disagreements:
- id: D1
  about: who designed the lido
  kind: actor
  strength: clear
  claims:
  - value: Harold Finch
    file: heritage_register.csv
    quote: Designed by borough engineer Harold Finch
  - value: Edith Quarrie
    file: maureen_letter.txt
    quote: The plans were entirely the work of a lady architect, Miss Quarrie.
- id: D2
  about: building cost
  kind: number
  strength: clear
  claims:
  - value: £18,000
    file: heritage_register.csv
    quote: construction cost £18,000
  - value: £26,500
    file: friends_minutes.md
    quote: The place cost £26,500 to build
- id: D3
  about: why it closed
  kind: cause
  strength: clear
  claims:
  - value: storm damage
    file: heritage_register.csv
    quote: owing to storm damage to the sea wall
  - value: falling attendance
    file: maureen_letter.txt
    quote: It only shut because people had stopped coming
- id: D4
  about: year the diving tower was demolished
  kind: date
  strength: clear
  claims:
  - value: '1974'
    file: heritage_register.csv
    quote: Diving tower demolished
  - value: '1981'
    file: maureen_letter.txt
    quote: They pulled the high boards down in 1981
- id: D5
  about: result of the lottery bid
  kind: outcome
  strength: clear
  claims:
  - value: refused
    file: heritage_register.csv
    quote: Lottery application for roof repairs refused
  - value: granted
    file: friends_minutes.md
    quote: last year's lottery bid for the roof was awarded in full
lookalikes:
- about: 55 yards is 165 feet
  claims:
  - file: heritage_register.csv
    quote: Main basin 165 feet long
  - file: friends_minutes.md
    quote: The pool measures 55 yards end to end.
- about: opened 1934; reopened after the war in 1946
  claims:
  - file: heritage_register.csv
    quote: Opened to the public by the mayor
  - file: maureen_letter.txt
    quote: it opened again in 1946
agreements:
- claims:
  - file: heritage_register.csv
    quote: Opened to the public by the mayor
  - file: maureen_letter.txt
    quote: he worked the turnstile on opening day in the summer of '34
- claims:
  - file: heritage_register.csv
    quote: unheated seawater supply
  - file: maureen_letter.txt
    quote: The water came straight out of the sea and was never warmed
- claims:
  - file: heritage_register.csv
    quote: Requisitioned for military training
  - file: maureen_letter.txt
    quote: The army took it over in the war to drill the men
- claims:
  - file: heritage_register.csv
    quote: Closed by Saltby Borough Council
  - file: friends_minutes.md
    quote: The council locked the gates for good in 1988.
- claims:
  - file: heritage_register.csv
    quote: Added to the local list of protected buildings
  - file: friends_minutes.md
    quote: secured local listing in 2003
filler:
- file: heritage_register.csv
  quote: Entries are supplied for information only and have no legal force.
- file: maureen_letter.txt
  quote: Thank you for your kind card, and do forgive my handwriting.
- file: maureen_letter.txt
  quote: I must stop now as the cat wants feeding.
- file: maureen_letter.txt
  quote: Yours sincerely
- file: friends_minutes.md
  quote: Apologies were received from Jean and Trevor.
- file: friends_minutes.md
  quote: The previous minutes were taken as read.
- file: friends_minutes.md
  quote: The chair thanked everyone for turning out on such a wet evening.
- file: friends_minutes.md
  quote: Would whoever borrowed the tea urn please bring it back.
