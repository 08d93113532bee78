labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Larkway Breeze pushchair recall
- Larkway Breeze
structure: chronicle
facts: []
disagreements:
- id: D1
  about: children injured
  kind: number
  strength: clear
  claims:
  - value: '3'
    file: notice.md
    quote: Three children have been injured.
  - value: '9'
    file: consumer_column.txt
    quote: Nine children have been hurt
- id: D2
  about: date the recall began
  kind: date
  strength: clear
  claims:
  - value: 4 March
    file: notice.md
    quote: We began recalling the Breeze on 4 March.
  - value: 11 March
    file: consumer_column.txt
    quote: the recall did not start until 11 March
- id: D3
  about: where the hinges were made
  kind: place
  strength: clear
  claims:
  - value: Portugal
    file: notice.md
    quote: The hinges were made by a supplier in Portugal
  - value: Turkey
    file: consumer_column.txt
    quote: The hinges came from a factory in Turkey.
- id: D4
  about: why the hinge failed
  kind: cause
  strength: clear
  claims:
  - value: wrong plastic
    file: notice.md
    quote: The fault was caused by the use of the wrong grade of plastic.
  - value: rivet too short
    file: branches.eml
    quote: The hinges fail because the rivet is too short.
lookalikes:
- about: two recalls, cot and high chair
  claims:
  - file: consumer_column.txt
    quote: In 2019 it recalled its Perch high chair over a loose strap.
  - file: branches.eml
    quote: In 2021 Larkway recalled its Nest cot over a loose screw
- about: two helpline failures
  claims:
  - file: consumer_column.txt
    quote: The helpline crashed again over Easter
  - file: parents_chat.txt
    quote: The helpline crashed on the very first morning
- about: rounded number recalled
  claims:
  - file: notice.md
    quote: The recall covers 18,240 pushchairs.
  - file: consumer_column.txt
    quote: more than 18,000 are being called back
agreements:
- claims:
  - file: notice.md
    quote: The folding hinge can give way while the pushchair is in use.
  - file: consumer_column.txt
    quote: the joint that folds the frame can collapse with a child aboard
- claims:
  - file: notice.md
    quote: Only those sold between June and December last year are affected.
  - file: parents_chat.txt
    quote: it's just the ones bought June to December
- claims:
  - file: notice.md
    quote: we have ended our contract with that company
  - file: branches.eml
    quote: They have sacked the hinge maker.
- claims:
  - file: notice.md
    quote: Owners may choose a full refund or a replacement.
  - file: parents_chat.txt
    quote: you can have all your money back or a new one
- claims:
  - file: notice.md
    quote: A courier will collect the pushchair free of charge.
  - file: parents_chat.txt
    quote: A man comes and takes it away and you don't pay anything
- claims:
  - file: consumer_column.txt
    quote: The first complaint came from a childminder in Derby in November.
  - file: branches.eml
    quote: a Derby childminder had been the first to raise it, back in November
- claims:
  - file: consumer_column.txt
    quote: Managing director Simon Voss resigned on 2 April.
  - file: parents_chat.txt
    quote: the boss quit on the 2nd
- claims:
  - file: parents_chat.txt
    quote: Bramleys are lending out buggies while people wait
  - file: branches.eml
    quote: We are offering loan pushchairs to customers until they are sorted out.
