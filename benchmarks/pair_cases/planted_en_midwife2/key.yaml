language: en
structure: biography
subject: Quarrender
facts:
- id: F1
  file: newsletter.md
  quote: Ilse Quarrender, for many years our only midwife, died on 6 February 2009 at Fairhaven Lodge
  date: '2009-02-06'
  status: factual
- id: F2
  file: newsletter.md
  quote: She was born Ilse Brandvold on 19 May 1926, the daughter of a net maker
  date: '1926-05-19'
  status: factual
- id: F3
  file: newsletter.md
  quote: She qualified at Carrowby Infirmary in 1949
  date: '1949'
  status: factual
- id: F4
  file: newsletter.md
  quote: She took up the island post in 1953
  date: '1953'
  status: factual
- id: F5
  file: newsletter.md
  quote: In 1956 she married the ferry engineer Desmond Quarrender
  date: '1956'
  status: factual
- id: F6
  file: newsletter.md
  quote: In all she delivered 612 babies
  status: factual
- id: F7
  file: newsletter.md
  quote: Never having learned to drive, she made every call by bicycle
  status: factual
- id: F8
  file: newsletter.md
  quote: Failing eyesight forced her retirement in 1984
  date: '1984'
  status: factual
- id: F9
  file: newsletter.md
  quote: No islander was ever better loved
  status: uncertain
- id: F10
  file: email_from_mo.txt
  quote: She did her training at the infirmary in Carrowby
  status: factual
- id: F11
  file: email_from_mo.txt
  quote: she came over to Ulversay in 1951, on the coal boat
  date: '1951'
  status: factual
- id: F12
  file: email_from_mo.txt
  quote: Uncle Des, who she married, looked after the engines on the ferry
  status: factual
- id: F13
  file: email_from_mo.txt
  quote: I think they met at a whist drive
  status: uncertain
- id: F14
  file: email_from_mo.txt
  quote: They had no children of their own
  status: factual
- id: F15
  file: email_from_mo.txt
  quote: In the big snow of 1963 she walked five miles to deliver twins at Skarra Farm
  date: '1963'
  status: factual
- id: F16
  file: email_from_mo.txt
  quote: Two years later the council gave her a silver watch for it
  date: '1965'
  status: factual
- id: F17
  file: email_from_mo.txt
  quote: Later on she drove a little green van on her rounds
  status: factual
- id: F18
  file: email_from_mo.txt
  quote: I used to open the gates for her
  status: factual
- id: F19
  file: email_from_mo.txt
  quote: Her eyes were fine, she gave up work in 1984 to nurse Des after his stroke
  date: '1984'
  status: factual
- id: F20
  file: email_from_mo.txt
  quote: He died three years after that
  date: '1987'
  status: factual
- id: F21
  file: email_from_mo.txt
  quote: Nobody knows what became of her casebooks
  status: missing
- id: F22
  file: email_from_mo.txt
  quote: She always carried barley sugar in her bag for the older children
  status: factual
- id: F23
  file: email_from_mo.txt
  quote: In 1976 she went to see her sister on the mainland for a whole month
  date: '1976'
  status: factual
- id: F24
  file: email_from_mo.txt
  quote: I suspect she hated every minute
  status: uncertain
- id: F25
  file: doctor_interview.txt
  quote: I joined the practice in 1970
  date: '1970'
  status: factual
- id: F26
  file: doctor_interview.txt
  quote: Frankly she was a better diagnostician than I was
  status: uncertain
- id: F27
  file: doctor_interview.txt
  quote: Ilse started the mothers' clinic in the lifeboat shed in 1972
  date: '1972'
  status: factual
- id: F28
  file: doctor_interview.txt
  quote: she paid for the scales out of her own pocket
  status: factual
- id: F29
  file: doctor_interview.txt
  quote: Five miles on foot through the drifts, in 1963, for the Skarra twins
  date: '1963'
  status: factual
- id: F30
  file: doctor_interview.txt
  quote: Both boys lived
  status: factual
- id: F31
  file: doctor_interview.txt
  quote: We totted up her deliveries when she left and it came to 540, all told
  status: factual
- id: F32
  file: doctor_interview.txt
  quote: She kept bees
  status: factual
- id: F33
  file: doctor_interview.txt
  quote: She moved into Fairhaven Lodge in 2004
  date: '2004'
  status: factual
- id: F34
  file: doctor_interview.txt
  quote: probably because of a fall
  status: uncertain
filler:
- file: newsletter.md
  quote: Items for the April issue should reach the editor by Friday
- file: email_from_mo.txt
  quote: Hi Colin, sorry this has taken me so long, we've had the plumber in
- file: email_from_mo.txt
  quote: Love to the girls, Mo
- file: doctor_interview.txt
  quote: 'Q: When did you first work with her?'
- file: doctor_interview.txt
  quote: 'Q: People always mention the snow'
- file: doctor_interview.txt
  quote: 'Q: And afterwards?'
- file: doctor_interview.txt
  quote: Is that thing still recording?
agreements:
- claims:
  - file: newsletter.md
    quote: She qualified at Carrowby Infirmary in 1949
  - file: email_from_mo.txt
    quote: She did her training at the infirmary in Carrowby
- claims:
  - file: newsletter.md
    quote: In 1956 she married the ferry engineer Desmond Quarrender
  - file: email_from_mo.txt
    quote: Uncle Des, who she married, looked after the engines on the ferry
- claims:
  - file: email_from_mo.txt
    quote: In the big snow of 1963 she walked five miles to deliver twins at Skarra Farm
  - file: doctor_interview.txt
    quote: Five miles on foot through the drifts, in 1963, for the Skarra twins
disagreements:
- id: D1
  about: year she came to Ulversay
  strength: clear
  claims:
  - file: newsletter.md
    quote: She took up the island post in 1953
    value: '1953'
  - file: email_from_mo.txt
    quote: she came over to Ulversay in 1951, on the coal boat
    value: '1951'
- id: D2
  about: number of babies she delivered
  strength: clear
  claims:
  - file: newsletter.md
    quote: In all she delivered 612 babies
    value: '612'
  - file: doctor_interview.txt
    quote: We totted up her deliveries when she left and it came to 540, all told
    value: '540'
- id: D3
  about: why she retired
  strength: clear
  claims:
  - file: newsletter.md
    quote: Failing eyesight forced her retirement in 1984
    value: failing eyesight
  - file: email_from_mo.txt
    quote: Her eyes were fine, she gave up work in 1984 to nurse Des after his stroke
    value: to nurse her husband
- id: D4
  about: whether she ever drove
  strength: clear
  claims:
  - file: newsletter.md
    quote: Never having learned to drive, she made every call by bicycle
    value: never drove
  - file: email_from_mo.txt
    quote: Later on she drove a little green van on her rounds
    value: drove a van
actors:
- name: Ilse Quarrender
  type: person
  variants:
  - Ilse Quarrender
  - Nurse Quarrender
  - Ilse Brandvold
  - Auntie Q
  - Ilse
- name: Desmond Quarrender
  type: person
  variants:
  - Desmond Quarrender
  - Uncle Des
- name: Maureen Tolliver
  type: person
  variants:
  - Maureen Tolliver
  - Mo
- name: Colin
  type: person
  variants:
  - Colin
- name: Anil Raikar
  type: person
  variants:
  - Dr Anil Raikar
