language: en
structure: chronicle
subject: Harnsey Vale Lido
facts:
- {file: noticeboard.md, quote: The lido opened on 26 May 1934, date: '1934-05-26', status: factual}
- {file: noticeboard.md, quote: on the site of a worked-out gravel pit, status: factual}
- {file: noticeboard.md, quote: It was dug by unemployed quarrymen, status: factual}
- {file: noticeboard.md, quote: 'to a design by the borough surveyor, Edwin Crowhurst-Bell', status: factual}
- {file: noticeboard.md, quote: The pool was built 165 feet long, status: factual}
- {file: noticeboard.md, quote: Legend has it that a steam roller lies under the deep end, status: uncertain}
- {file: noticeboard.md, quote: Bathing carried on every summer throughout the war, status: factual}
- {file: noticeboard.md, quote: A diving tower was added in 1952, date: '1952', status: factual}
- {file: noticeboard.md, quote: taken down twenty years later, date: '1972', status: factual}
- {file: noticeboard.md, quote: The council closed the lido in 1987 because the tank had cracked, date: '1987', status: factual}
- {file: noticeboard.md, quote: Swimmers returned on 4 July 2009, status: factual}
- {file: letter_joyce.txt, quote: 'My father, Stanley Mabbott, was superintendent from 1946 to 1978', date: 1946/1978, status: factual}
- {file: letter_joyce.txt, quote: We lived in the flat over the turnstiles, status: factual}
- {file: letter_joyce.txt, quote: It was men laid off from the quarries who dug it all out, status: factual}
- {file: letter_joyce.txt, quote: I was told they were paid partly in boots, status: uncertain}
- {file: letter_joyce.txt, quote: They made it 150 feet from end to end, status: factual}
- {file: letter_joyce.txt, quote: There was no swimming at all while the war was on, status: factual}
- {file: letter_joyce.txt, quote: Dad repainted the whole place himself his first spring, status: factual}
- {file: letter_joyce.txt, quote: Our busiest summer ever was 1976, date: '1976', status: factual}
- {file: letter_joyce.txt, quote: the queue reached the gasworks, date: '1976', status: factual}
- {file: letter_joyce.txt, quote: He died three years after he retired, date: '1981', status: factual}
- {file: letter_joyce.txt, quote: The only reason they shut it was to save on wages, status: factual}
- {file: letter_joyce.txt, quote: To my mind it was plain meanness, status: uncertain}
- {file: letter_joyce.txt, quote: What became of the bronze fountain nobody has ever found out, status: missing}
- {file: letter_joyce.txt, quote: 'I was so glad when the lottery gave you that £640,000', status: factual}
- {file: friends_minutes.txt, quote: Friends formed in 1998, date: '1998', status: factual}
- {file: friends_minutes.txt, quote: after a supermarket bid for the land, status: factual}
- {file: friends_minutes.txt, quote: 'Petition of 9,200 names handed in the following year', date: '1999', status: factual}
- {file: friends_minutes.txt, quote: Council granted a 60-year lease in 2005, date: '2005', status: factual}
- {file: friends_minutes.txt, quote: 'Restoration funded by a lottery award of £640,000', status: factual}
- {file: friends_minutes.txt, quote: Reopening day was 18 July 2009, status: factual}
- {file: friends_minutes.txt, quote: 'Colin Yeadon counted 41,000 admissions last year', date: '2013', status: factual}
- {file: friends_minutes.txt, quote: The 1976 season still holds the record, date: '1976', status: factual}
- {file: friends_minutes.txt, quote: Figures for the 1930s cannot be traced, status: missing}
- {file: friends_minutes.txt, quote: Solar panels went up on the cafe roof last October, date: 2013-10, status: factual}
- {file: friends_minutes.txt, quote: Mr Yeadon suspects the paddling pool may be leaking, status: uncertain}
- {file: friends_minutes.txt, quote: Members voted to allow winter swimming, date: '2014-03-11', status: factual}
filler:
- {file: noticeboard.md, quote: 'Welcome, and please shower before you swim!'}
- {file: noticeboard.md, quote: 'Lockers take a pound coin, so do remember to bring some change.'}
- {file: letter_joyce.txt, quote: 'I do hope you can read my writing, as this pen has seen better days.'}
- {file: letter_joyce.txt, quote: 'With every good wish,'}
- {file: friends_minutes.txt, quote: Minutes of the last meeting taken as read.}
agreements:
- claims:
  - {file: noticeboard.md, quote: It was dug by unemployed quarrymen}
  - {file: letter_joyce.txt, quote: It was men laid off from the quarries who dug it all out}
- claims:
  - {file: letter_joyce.txt, quote: Our busiest summer ever was 1976}
  - {file: friends_minutes.txt, quote: The 1976 season still holds the record}
- claims:
  - {file: letter_joyce.txt, quote: 'I was so glad when the lottery gave you that £640,000'}
  - {file: friends_minutes.txt, quote: 'Restoration funded by a lottery award of £640,000'}
disagreements:
- id: D1
  about: length of the pool
  strength: clear
  claims:
  - {file: noticeboard.md, quote: The pool was built 165 feet long, value: 165 feet}
  - {file: letter_joyce.txt, quote: They made it 150 feet from end to end, value: 150 feet}
- id: D2
  about: whether it stayed open during the war
  strength: clear
  claims:
  - {file: noticeboard.md, quote: Bathing carried on every summer throughout the war, value: 'yes'}
  - {file: letter_joyce.txt, quote: There was no swimming at all while the war was on, value: 'no'}
- id: D3
  about: cause of the 1987 closure
  strength: clear
  claims:
  - {file: noticeboard.md, quote: The council closed the lido in 1987 because the tank had cracked, value: cracked tank}
  - {file: letter_joyce.txt, quote: The only reason they shut it was to save on wages, value: saving on wages}
- id: D4
  about: date of the reopening
  strength: clear
  claims:
  - {file: noticeboard.md, quote: Swimmers returned on 4 July 2009, value: 4 July 2009}
  - {file: friends_minutes.txt, quote: Reopening day was 18 July 2009, value: 18 July 2009}
actors:
- name: Edwin Crowhurst-Bell
  type: person
  variants: [Edwin Crowhurst-Bell]
- name: Stanley Mabbott
  type: person
  variants: [Stanley Mabbott, Dad]
- name: Joyce Ferriby
  type: person
  variants: [Joyce Ferriby, Joyce]
- name: Anjali Thackray
  type: person
  variants: [Anjali Thackray, Ms Thackray]
- name: Colin Yeadon
  type: person
  variants: [Colin Yeadon, Mr Yeadon]
