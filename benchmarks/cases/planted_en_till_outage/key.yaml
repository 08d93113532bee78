labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Larkfield Grocers till outage
- till outage
structure: incident-report
facts:
- id: F1
  file: postmortem.md
  quote: On Saturday 16 March 2024 card payments began failing at 09:10.
  date: '2024-03-16'
  status: factual
- id: F2
  file: postmortem.md
  quote: In total 31 shops were affected.
  status: factual
- id: F3
  file: postmortem.md
  quote: Cash sales continued normally.
  status: factual
- id: F4
  file: postmortem.md
  quote: Online orders run on a separate system and were not interrupted.
  status: factual
- id: F5
  file: postmortem.md
  quote: A notice was posted on the company website at 10:15.
  date: '2024-03-16'
  status: factual
- id: F6
  file: postmortem.md
  quote: The outage was caused by an expired certificate on the payment server
  status: factual
- id: F7
  file: postmortem.md
  quote: which is hosted in the Leeds data centre
  status: factual
- id: F8
  file: postmortem.md
  quote: No automated alert fired.
  status: factual
- id: F9
  file: postmortem.md
  quote: It has not been established who disabled the monitor.
  status: missing
- id: F10
  file: postmortem.md
  quote: Priya Nadkarni moved traffic to the standby.
  status: factual
- id: F11
  file: postmortem.md
  quote: Service was restored at 12:30.
  date: '2024-03-16'
  status: factual
- id: F12
  file: postmortem.md
  quote: Lost sales are estimated at £40,000 across the chain.
  status: uncertain
- id: F13
  file: postmortem.md
  quote: No customer was charged twice.
  status: factual
- id: F14
  file: postmortem.md
  quote: Failover will be rehearsed every quarter.
  status: factual
- id: F15
  file: postmortem.md
  quote: Gwen Lisle will renegotiate the Paylune support contract by June.
  status: factual
- id: F16
  file: ops_chat.txt
  quote: i got paged at 9.35
  date: '2024-03-16'
  status: factual
- id: F17
  file: ops_chat.txt
  quote: the helpdesk raised it after the shops rang in
  status: factual
- id: F18
  file: ops_chat.txt
  quote: not a peep from monitoring
  status: factual
- id: F19
  file: ops_chat.txt
  quote: it fell over because the logs filled the disk
  status: factual
- id: F20
  file: ops_chat.txt
  quote: the payment server, the one racked in swindon
  status: factual
- id: F21
  file: ops_chat.txt
  quote: i flipped us over to the standby myself
  status: factual
- id: F22
  file: ops_chat.txt
  quote: took ages because the runbook had the old password
  status: factual
- id: F23
  file: ops_chat.txt
  quote: the new one was in a safe nobody had the key to
  status: factual
- id: F24
  file: ops_chat.txt
  quote: heard paylune had only one person on support all weekend
  status: uncertain
- id: F25
  file: ops_chat.txt
  quote: from now on we do a failover drill every three months
  status: factual
- id: F26
  file: shop_manager.eml
  quote: Our card readers died at ten past nine last Saturday
  date: '2024-03-16'
  status: factual
- id: F27
  file: shop_manager.eml
  quote: We could still take notes and coins
  status: factual
- id: F28
  file: shop_manager.eml
  quote: I sent a lad out to direct people to the cashpoint
  status: factual
- id: F29
  file: shop_manager.eml
  quote: It was half past twelve before cards worked again.
  date: '2024-03-16'
  status: factual
- id: F30
  file: shop_manager.eml
  quote: My shop alone lost £2,100
  status: factual
- id: F31
  file: shop_manager.eml
  quote: we binned all the hot chickens
  status: factual
- id: F32
  file: shop_manager.eml
  quote: One of my cashiers, who only started this month, went home in tears.
  status: factual
- id: F33
  file: shop_manager.eml
  quote: Nobody from head office phoned us until gone eleven
  status: factual
- id: F34
  file: shop_manager.eml
  quote: it hit 44 branches
  status: factual
- id: F35
  file: shop_manager.eml
  quote: nine of my regulars had the money taken from their accounts two times over
  status: factual
- id: F36
  file: shop_manager.eml
  quote: I refunded them yesterday.
  date: '2024-03-18'
  status: factual
- id: F37
  file: shop_manager.eml
  quote: Personally I think some of them won't be back.
  status: uncertain
actors:
- name: Priya Nadkarni
  type: person
  variants:
  - Priya Nadkarni
  - Priya
  - priya
- name: Tom Okafor
  type: person
  variants:
  - Tom Okafor
  - tom
- name: Gwen Lisle
  type: person
  variants:
  - Gwen Lisle
  - Gwen
  - gwen
- name: Marek Dul
  type: person
  variants:
  - Marek Dul
  - Marek
- name: Larkfield Grocers
  type: organization
  variants:
  - Larkfield Grocers
  - Larkfield
- name: Paylune
  type: organization
  variants:
  - Paylune
disagreements:
- id: D1
  about: shops affected
  kind: number
  strength: clear
  claims:
  - value: '31'
    file: postmortem.md
    quote: In total 31 shops were affected.
  - value: '44'
    file: shop_manager.eml
    quote: it hit 44 branches
- id: D2
  about: cause of the outage
  kind: cause
  strength: clear
  claims:
  - value: expired certificate
    file: postmortem.md
    quote: The outage was caused by an expired certificate on the payment server
  - value: full disk
    file: ops_chat.txt
    quote: it fell over because the logs filled the disk
- id: D3
  about: who switched to the standby
  kind: actor
  strength: clear
  claims:
  - value: Priya Nadkarni
    file: postmortem.md
    quote: Priya Nadkarni moved traffic to the standby.
  - value: Tom Okafor
    file: ops_chat.txt
    quote: i flipped us over to the standby myself
- id: D4
  about: location of the failed server
  kind: place
  strength: clear
  claims:
  - value: Leeds
    file: postmortem.md
    quote: which is hosted in the Leeds data centre
  - value: Swindon
    file: ops_chat.txt
    quote: the payment server, the one racked in swindon
- id: D5
  about: whether customers were charged twice
  kind: outcome
  strength: clear
  claims:
  - value: no double charges
    file: postmortem.md
    quote: No customer was charged twice.
  - value: nine customers charged twice
    file: shop_manager.eml
    quote: nine of my regulars had the money taken from their accounts two times over
lookalikes:
- about: failure began 09:10; engineer paged 09:35
  claims:
  - file: postmortem.md
    quote: On Saturday 16 March 2024 card payments began failing at 09:10.
  - file: ops_chat.txt
    quote: i got paged at 9.35
- about: 40,000 pounds lost overall; 2,100 at one shop
  claims:
  - file: postmortem.md
    quote: Lost sales are estimated at £40,000 across the chain.
  - file: shop_manager.eml
    quote: My shop alone lost £2,100
agreements:
- claims:
  - file: postmortem.md
    quote: On Saturday 16 March 2024 card payments began failing at 09:10.
  - file: shop_manager.eml
    quote: Our card readers died at ten past nine last Saturday
- claims:
  - file: postmortem.md
    quote: Cash sales continued normally.
  - file: shop_manager.eml
    quote: We could still take notes and coins
- claims:
  - file: postmortem.md
    quote: No automated alert fired.
  - file: ops_chat.txt
    quote: not a peep from monitoring
- claims:
  - file: postmortem.md
    quote: Service was restored at 12:30.
  - file: shop_manager.eml
    quote: It was half past twelve before cards worked again.
- claims:
  - file: postmortem.md
    quote: Failover will be rehearsed every quarter.
  - file: ops_chat.txt
    quote: from now on we do a failover drill every three months
filler:
- file: postmortem.md
  quote: This review is blameless and follows the standard template.
- file: ops_chat.txt
  quote: morning all, doughnuts by the printer
- file: ops_chat.txt
  quote: you absolute legend
- file: ops_chat.txt
  quote: brb, someone at the door
- file: shop_manager.eml
  quote: I hope you had a good week in Tenerife.
- file: shop_manager.eml
  quote: Apologies in advance for the moan.
- file: shop_manager.eml
  quote: Kind regards
- file: shop_manager.eml
  quote: This message is confidential and intended only for the addressee.
