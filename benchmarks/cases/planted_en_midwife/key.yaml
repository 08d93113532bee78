labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Winifred Ansah Tolley
- Winnie
structure: biography
facts:
- id: F1
  file: obituary.md
  quote: Winifred Tolley died at home on 9 February 2022
  date: '2022-02-09'
  status: factual
- id: F2
  file: obituary.md
  quote: She was born Winifred Ansah in Takoradi on 14 May 1936
  date: '1936-05-14'
  status: factual
- id: F3
  file: obituary.md
  quote: the daughter of a railway clerk
  status: factual
- id: F4
  file: obituary.md
  quote: She came to England in 1957
  date: '1957'
  status: factual
- id: F5
  file: obituary.md
  quote: trained at Harbeck Infirmary
  status: factual
- id: F6
  file: obituary.md
  quote: qualifying as a midwife in 1962
  date: '1962'
  status: factual
- id: F7
  file: obituary.md
  quote: She met Dennis Tolley, a bus mechanic, at a Corn Exchange dance
  status: factual
- id: F8
  file: obituary.md
  quote: they married in 1964
  date: '1964'
  status: factual
- id: F9
  file: obituary.md
  quote: Sister Tolley made her rounds by bicycle
  status: factual
- id: F10
  file: obituary.md
  quote: In 1973 she founded the mothers' clinic in Alma Street
  date: '1973'
  status: factual
- id: F11
  file: obituary.md
  quote: She delivered 2,300 babies in her career
  status: factual
- id: F12
  file: obituary.md
  quote: failing eyesight forced her retirement in 1991
  date: '1991'
  status: factual
- id: F13
  file: obituary.md
  quote: Dennis died in 2009
  date: '2009'
  status: factual
- id: F14
  file: obituary.md
  quote: She leaves two children, Carol and Martin
  status: factual
- id: F15
  file: carol.eml
  quote: I still can't believe we lost Mum on Wednesday, in her own bed.
  date: '2022-02-09'
  status: factual
- id: F16
  file: carol.eml
  quote: She first landed in this country in 1959
  date: '1959'
  status: factual
- id: F17
  file: carol.eml
  quote: Her whole childhood was spent in Kumasi
  status: factual
- id: F18
  file: carol.eml
  quote: her father had a desk job with the railways
  status: factual
- id: F19
  file: carol.eml
  quote: Nobody knows what became of her brother.
  status: missing
- id: F20
  file: carol.eml
  quote: She first set eyes on Dad on the men's ward, when he was in with his appendix.
  status: factual
- id: F21
  file: carol.eml
  quote: The wedding was in '64
  date: '1964'
  status: factual
- id: F22
  file: carol.eml
  quote: supposedly his mother refused to come
  status: uncertain
- id: F23
  file: carol.eml
  quote: She wrote every birth down in red notebooks
  status: factual
- id: F24
  file: carol.eml
  quote: the grand total is 1,640 babies
  status: factual
- id: F25
  file: carol.eml
  quote: Her three grandchildren all learned to read from those notebooks.
  status: factual
- id: F26
  file: carol.eml
  quote: And she sang alto at the Methodist chapel right to the end
  status: factual
- id: F27
  file: beryl_interview.txt
  quote: we did our training together at the Infirmary
  status: factual
- id: F28
  file: beryl_interview.txt
  quote: We shared a room over the laundry.
  status: factual
- id: F29
  file: beryl_interview.txt
  quote: I reckon she was the cleverest of our year.
  status: uncertain
- id: F30
  file: beryl_interview.txt
  quote: She cycled to all her mothers
  status: factual
- id: F31
  file: beryl_interview.txt
  quote: In the big freeze of sixty-three she walked four miles to a farm for twins.
  date: '1963'
  status: factual
- id: F32
  file: beryl_interview.txt
  quote: I was told they named one after her
  status: uncertain
- id: F33
  file: beryl_interview.txt
  quote: Sundays she was in the chapel choir with the altos.
  status: factual
- id: F34
  file: beryl_interview.txt
  quote: It was Dr Pereira who set that clinic up, not Winnie.
  status: factual
- id: F35
  file: beryl_interview.txt
  quote: She ran the Tuesday weighing there.
  status: factual
- id: F36
  file: beryl_interview.txt
  quote: She gave up work because she'd done her back in lifting a patient.
  status: factual
- id: F37
  file: beryl_interview.txt
  quote: We bought her a carriage clock.
  status: factual
actors:
- name: Winifred Ansah Tolley
  type: person
  variants:
  - Winifred Ansah Tolley
  - Winifred Tolley
  - Winnie
  - Mum
  - Sister Tolley
- name: Dennis Tolley
  type: person
  variants:
  - Dennis Tolley
  - Dennis
  - Dad
- name: Carol Tolley
  type: person
  variants:
  - Carol Tolley
  - Carol
- name: Martin Tolley
  type: person
  variants:
  - Martin Tolley
  - Martin
  - Mart
- name: Beryl Oakes
  type: person
  variants:
  - Beryl Oakes
  - Beryl
- name: Dr Pereira
  type: person
  variants:
  - Dr Pereira
- name: Harbeck Infirmary
  type: organization
  variants:
  - Harbeck Infirmary
  - the Infirmary
disagreements:
- id: D1
  about: year she came to England
  kind: date
  strength: clear
  claims:
  - value: '1957'
    file: obituary.md
    quote: She came to England in 1957
  - value: '1959'
    file: carol.eml
    quote: She first landed in this country in 1959
- id: D2
  about: where she met Dennis
  kind: place
  strength: clear
  claims:
  - value: a dance at the Corn Exchange
    file: obituary.md
    quote: She met Dennis Tolley, a bus mechanic, at a Corn Exchange dance
  - value: on the hospital ward
    file: carol.eml
    quote: She first set eyes on Dad on the men's ward, when he was in with his appendix.
- id: D3
  about: who founded the mothers' clinic
  kind: actor
  strength: clear
  claims:
  - value: Winifred Tolley
    file: obituary.md
    quote: In 1973 she founded the mothers' clinic in Alma Street
  - value: Dr Pereira
    file: beryl_interview.txt
    quote: It was Dr Pereira who set that clinic up, not Winnie.
- id: D4
  about: why she retired
  kind: cause
  strength: clear
  claims:
  - value: failing eyesight
    file: obituary.md
    quote: failing eyesight forced her retirement in 1991
  - value: back injury
    file: beryl_interview.txt
    quote: She gave up work because she'd done her back in lifting a patient.
- id: D5
  about: babies she delivered
  kind: number
  strength: clear
  claims:
  - value: 2,300
    file: obituary.md
    quote: She delivered 2,300 babies in her career
  - value: 1,640
    file: carol.eml
    quote: the grand total is 1,640 babies
lookalikes:
- about: born in Takoradi, grew up in Kumasi
  claims:
  - file: obituary.md
    quote: She was born Winifred Ansah in Takoradi on 14 May 1936
  - file: carol.eml
    quote: Her whole childhood was spent in Kumasi
- about: two children; three grandchildren
  claims:
  - file: obituary.md
    quote: She leaves two children, Carol and Martin
  - file: carol.eml
    quote: Her three grandchildren all learned to read from those notebooks.
agreements:
- claims:
  - file: obituary.md
    quote: Winifred Tolley died at home on 9 February 2022
  - file: carol.eml
    quote: I still can't believe we lost Mum on Wednesday, in her own bed.
- claims:
  - file: obituary.md
    quote: the daughter of a railway clerk
  - file: carol.eml
    quote: her father had a desk job with the railways
- claims:
  - file: obituary.md
    quote: trained at Harbeck Infirmary
  - file: beryl_interview.txt
    quote: we did our training together at the Infirmary
- claims:
  - file: obituary.md
    quote: they married in 1964
  - file: carol.eml
    quote: The wedding was in '64
- claims:
  - file: obituary.md
    quote: Sister Tolley made her rounds by bicycle
  - file: beryl_interview.txt
    quote: She cycled to all her mothers
- claims:
  - file: carol.eml
    quote: And she sang alto at the Methodist chapel right to the end
  - file: beryl_interview.txt
    quote: Sundays she was in the chapel choir with the altos.
filler:
- file: obituary.md
  quote: To place a family notice, telephone our front desk on weekdays.
- file: carol.eml
  quote: Hope the drive back wasn't too awful.
- file: carol.eml
  quote: Here's what I've got, use what you like.
- file: carol.eml
  quote: Have you still got my big casserole dish?
- file: carol.eml
  quote: Sent from my phone
- file: beryl_interview.txt
  quote: Are you comfortable there, or shall I shut the window?
- file: beryl_interview.txt
  quote: No, leave it, love, I like the air.
- file: beryl_interview.txt
  quote: Is that thing still recording?
