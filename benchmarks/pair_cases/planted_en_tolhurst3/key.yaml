language: en
structure: biography
subject: Maureen Tolhurst
facts:
- {file: obituary.txt, quote: 'Maureen Tolhurst, the port''s first woman crane driver, died last Friday aged 83', date: '2019-03-08', status: factual}
- {file: obituary.txt, quote: She was born at Wexcombe Staithe on 2 June 1935, date: '1935-06-02', status: factual}
- {file: obituary.txt, quote: the youngest of a coal heaver's five children, status: factual}
- {file: obituary.txt, quote: At fifteen she went to work in the harbour canteen, status: factual}
- {file: obituary.txt, quote: She took over No. 4 crane in 1961, status: factual}
- {file: obituary.txt, quote: 'having been taught by the foreman, Albert Skeat', status: factual}
- {file: obituary.txt, quote: 'She married Leonard Tolhurst, a tally clerk, in 1964', date: '1964', status: factual}
- {file: obituary.txt, quote: In the gale of January 1976 she lifted seven men off a sinking dredger, date: 1976-01, status: factual}
- {file: obituary.txt, quote: She is said to have refused a medal, status: uncertain}
- {file: obituary.txt, quote: Failing eyesight forced Mrs Tolhurst to leave the docks in 1988, date: '1988', status: factual}
- {file: obituary.txt, quote: The funeral will be held at St Osyth's on 22 March, date: '2019-03-22', status: factual}
- {file: niece_email.txt, quote: Auntie Mo started on the cranes in 1963, status: factual}
- {file: niece_email.txt, quote: She and Uncle Len had their wedding in '64, date: '1964', status: factual}
- {file: niece_email.txt, quote: two years later they bought the bungalow in Teasel Lane, date: '1966', status: factual}
- {file: niece_email.txt, quote: They never had children, status: factual}
- {file: niece_email.txt, quote: Mum always reckoned she'd been engaged to a Dutch sailor first, status: uncertain}
- {file: niece_email.txt, quote: nobody knows what his name was, status: missing}
- {file: niece_email.txt, quote: We lost Len in 1997, date: '1997', status: factual}
- {file: niece_email.txt, quote: After he died she took up growing dahlias, status: factual}
- {file: niece_email.txt, quote: her blooms won the county cup in 2004, date: '2004', status: factual}
- {file: niece_email.txt, quote: I think she was happiest on that allotment, status: uncertain}
- {file: niece_email.txt, quote: She moved in with us last autumn, date: '2018', status: factual}
- {file: nunn_interview.md, quote: Mo was serving teas in the dock canteen from the age of fifteen, status: factual}
- {file: nunn_interview.md, quote: 'It was Ivor Penhallick taught her the crane, him and nobody else', status: factual}
- {file: nunn_interview.md, quote: She practised on Sundays with a bucket of water on the hook, status: factual}
- {file: nunn_interview.md, quote: I was her slinger for eleven years, status: factual}
- {file: nunn_interview.md, quote: 'Five men she got off, that was the whole crew', status: factual}
- {file: nunn_interview.md, quote: She used a timber cradle, status: factual}
- {file: nunn_interview.md, quote: It took maybe forty minutes, status: uncertain}
- {file: nunn_interview.md, quote: The men made her shop steward the year after, date: '1977', status: factual}
- {file: nunn_interview.md, quote: She only left because the new owners made her redundant, status: factual}
- {file: nunn_interview.md, quote: 'Where her logbooks went, no one can tell you', status: missing}
- {file: nunn_interview.md, quote: She got the county cup for her dahlias in 2004, date: '2004', status: factual}
filler:
- {file: obituary.txt, quote: 'To place a family notice, ring our front desk.'}
- {file: niece_email.txt, quote: 'Sorry this is so late, it''s been one of those weeks.'}
- {file: niece_email.txt, quote: Use whatever you like and bin the rest.}
- {file: nunn_interview.md, quote: 'Is that chair all right for you?'}
- {file: nunn_interview.md, quote: 'Fine, just speak up a bit.'}
agreements:
- claims:
  - {file: obituary.txt, quote: At fifteen she went to work in the harbour canteen}
  - {file: nunn_interview.md, quote: Mo was serving teas in the dock canteen from the age of fifteen}
- claims:
  - {file: obituary.txt, quote: 'She married Leonard Tolhurst, a tally clerk, in 1964'}
  - {file: niece_email.txt, quote: She and Uncle Len had their wedding in '64}
- claims:
  - {file: niece_email.txt, quote: her blooms won the county cup in 2004}
  - {file: nunn_interview.md, quote: She got the county cup for her dahlias in 2004}
disagreements:
- id: D1
  about: year she began driving cranes
  strength: clear
  claims:
  - {file: obituary.txt, quote: She took over No. 4 crane in 1961, value: '1961'}
  - {file: niece_email.txt, quote: Auntie Mo started on the cranes in 1963, value: '1963'}
- id: D2
  about: who taught her
  strength: clear
  claims:
  - {file: obituary.txt, quote: 'having been taught by the foreman, Albert Skeat', value: Albert Skeat}
  - {file: nunn_interview.md, quote: 'It was Ivor Penhallick taught her the crane, him and nobody else', value: Ivor Penhallick}
- id: D3
  about: number of people rescued from the dredger
  strength: clear
  claims:
  - {file: obituary.txt, quote: In the gale of January 1976 she lifted seven men off a sinking dredger, value: '7'}
  - {file: nunn_interview.md, quote: 'Five men she got off, that was the whole crew', value: '5'}
- id: D4
  about: why she left the docks
  strength: clear
  claims:
  - {file: obituary.txt, quote: Failing eyesight forced Mrs Tolhurst to leave the docks in 1988, value: failing eyesight}
  - {file: nunn_interview.md, quote: She only left because the new owners made her redundant, value: redundancy}
actors:
- name: Maureen Tolhurst
  type: person
  variants: [Maureen Tolhurst, Maureen, Mrs Tolhurst, Auntie Mo, Mo]
- name: Leonard Tolhurst
  type: person
  variants: [Leonard Tolhurst, Uncle Len, Len]
- name: Albert Skeat
  type: person
  variants: [Albert Skeat]
- name: Ivor Penhallick
  type: person
  variants: [Ivor Penhallick]
- name: Denise Oakshott
  type: person
  variants: [Denise Oakshott, Denise]
- name: Clifford Nunn
  type: person
  variants: [Clifford Nunn, CN]
