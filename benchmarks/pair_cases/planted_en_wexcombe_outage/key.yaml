labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Wexcombe University network outage
- the outage
structure: chronicle
facts: []
disagreements:
- id: D1
  about: when the network failed
  kind: time
  strength: clear
  claims:
  - value: 08:50
    file: review.md
    quote: The campus network failed at 08:50 on Monday 13 May.
  - value: 10:30
    file: student_paper.txt
    quote: The network went down at half past ten on Monday morning.
- id: D2
  about: cause of the outage
  kind: cause
  strength: clear
  claims:
  - value: faulty firmware update
    file: review.md
    quote: The cause was a faulty firmware update on the core switches.
  - value: digger cut a cable
    file: to_dad.eml
    quote: The whole thing happened because a digger cut through the main cable.
- id: D3
  about: exams postponed
  kind: number
  strength: clear
  claims:
  - value: '23'
    file: review.md
    quote: Twenty-three examinations were postponed.
  - value: '31'
    file: student_paper.txt
    quote: Thirty-one exams had to be put off.
- id: D4
  about: whether submitted work was lost
  kind: outcome
  strength: clear
  claims:
  - value: no work lost
    file: review.md
    quote: No submitted coursework was lost.
  - value: forty essays lost
    file: to_dad.eml
    quote: forty essays that had already been handed in were wiped for good
lookalikes:
- about: two restorations, email and library catalogue
  claims:
  - file: review.md
    quote: Email was restored at 18:00 on Monday.
  - file: library_minutes.txt
    quote: The catalogue was restored at 18:00 on Tuesday.
- about: two outages, October and May
  claims:
  - file: review.md
    quote: The outage lasted two days in all.
  - file: student_paper.txt
    quote: Last October's outage lasted two hours in all.
- about: rounded number of students affected
  claims:
  - file: review.md
    quote: A total of 11,870 students were affected.
  - file: student_paper.txt
    quote: Almost 12,000 students were caught up in the mess
agreements:
- claims:
  - file: review.md
    quote: The standby data centre did not take over.
  - file: to_dad.eml
    quote: the backup site just sat there and never kicked in
- claims:
  - file: review.md
    quote: Card readers on the doors of the halls of residence stopped working.
  - file: student_paper.txt
    quote: those living in halls found their key cards would no longer open the doors
- claims:
  - file: review.md
    quote: An engineer from the supplier, Norvane, arrived on site that afternoon.
  - file: library_minutes.txt
    quote: Norvane had sent one of their engineers over on the Monday afternoon
- claims:
  - file: review.md
    quote: Full service resumed on Wednesday morning.
  - file: to_dad.eml
    quote: It wasn't all working again until Wednesday morning.
- claims:
  - file: review.md
    quote: Failover will in future be tested every month.
  - file: library_minutes.txt
    quote: IT have promised a monthly test of the switchover to the backup.
- claims:
  - file: student_paper.txt
    quote: Porters carried handwritten notices from building to building.
  - file: to_dad.eml
    quote: We had the porters running about with messages written in biro
- claims:
  - file: student_paper.txt
    quote: All essay deadlines have been extended by a week.
  - file: library_minutes.txt
    quote: Students have been given seven extra days for their essays
- claims:
  - file: student_paper.txt
    quote: The Vice-Chancellor, Helen Marsh, apologised in a video on Thursday.
  - file: to_dad.eml
    quote: The VC put out a video on Thursday to say sorry
