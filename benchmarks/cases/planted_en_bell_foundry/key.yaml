labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Ashgrove & Daughters Bell Foundry
- Ashgrove's
structure: chronicle
facts:
- id: F1
  file: trade_journal.md
  quote: Ashgrove & Daughters of Wexcombe ceased trading last month
  date: 2001-09
  status: factual
- id: F2
  file: trade_journal.md
  quote: brought down by the loss of its American orders
  status: factual
- id: F3
  file: trade_journal.md
  quote: Eleven people were on the payroll.
  date: '2001'
  status: factual
- id: F4
  file: trade_journal.md
  quote: Josiah Ashgrove established the bell foundry in 1889.
  date: '1889'
  status: factual
- id: F5
  file: trade_journal.md
  quote: On his death in 1926 it passed to his daughters Clara and Nora.
  date: '1926'
  status: factual
- id: F6
  file: trade_journal.md
  quote: During the Second World War it produced ships' propellers.
  status: factual
- id: F7
  file: trade_journal.md
  quote: Its bells hang in some four hundred towers
  status: factual
- id: F8
  file: trade_journal.md
  quote: a carillon of twenty-three was shipped to New Zealand in the 1960s
  status: factual
- id: F9
  file: trade_journal.md
  quote: Its largest bell, Great Agnes, was cast in 1953
  date: '1953'
  status: factual
- id: F10
  file: trade_journal.md
  quote: weighs seven tons
  status: factual
- id: F11
  file: trade_journal.md
  quote: the tuning was carried out by Clara
  status: factual
- id: F12
  file: trade_journal.md
  quote: A six-week strike halted production in 1978
  date: '1978'
  status: factual
- id: F13
  file: trade_journal.md
  quote: the moulders went back without any increase in pay
  date: '1978'
  status: factual
- id: F14
  file: trade_journal.md
  quote: Kelder Castings is rumoured to want the patterns.
  status: uncertain
- id: F15
  file: stan_tape.txt
  quote: I started in fifty-one, straight from school.
  date: '1951'
  status: factual
- id: F16
  file: stan_tape.txt
  quote: My first job was mixing the loam, horse muck and goat hair
  status: factual
- id: F17
  file: stan_tape.txt
  quote: nobody would sit by me on the bus
  status: factual
- id: F18
  file: stan_tape.txt
  quote: There were sixty of us then.
  status: factual
- id: F19
  file: stan_tape.txt
  quote: Two years after, we poured Agnes, biggest we ever did.
  date: '1953'
  status: factual
- id: F20
  file: stan_tape.txt
  quote: Nine ton, she is.
  status: factual
- id: F21
  file: stan_tape.txt
  quote: Your Aunt Nora tuned her, wouldn't let anyone else near.
  status: factual
- id: F22
  file: stan_tape.txt
  quote: Best ear in England, if you ask me.
  status: uncertain
- id: F23
  file: stan_tape.txt
  quote: Seventy-eight, we were out a month and a half.
  date: '1978'
  status: factual
- id: F24
  file: stan_tape.txt
  quote: We won it too, got our eight pound a week extra.
  date: '1978'
  status: factual
- id: F25
  file: stan_tape.txt
  quote: Your dad sent soup down to the picket
  status: factual
- id: F26
  file: stan_tape.txt
  quote: They had me back to watch the last bell cast, March 2001.
  date: 2001-03
  status: factual
- id: F27
  file: stan_tape.txt
  quote: It went to a school in Wales.
  status: factual
- id: F28
  file: philip_letter.txt
  quote: Old Joe set up the business in 1894
  date: '1894'
  status: factual
- id: F29
  file: philip_letter.txt
  quote: in a rented stable behind the Crown
  status: factual
- id: F30
  file: philip_letter.txt
  quote: Where he learned the trade is a complete mystery.
  status: missing
- id: F31
  file: philip_letter.txt
  quote: Your Gran and her sister inherited when he died in '26
  date: '1926'
  status: factual
- id: F32
  file: philip_letter.txt
  quote: they changed the name on the gate that same week
  status: factual
- id: F33
  file: philip_letter.txt
  quote: In Hitler's war it was all screws for the Navy's ships
  status: factual
- id: F34
  file: philip_letter.txt
  quote: I took charge in 1966.
  date: '1966'
  status: factual
- id: F35
  file: philip_letter.txt
  quote: I had wanted to be a vet
  status: factual
- id: F36
  file: philip_letter.txt
  quote: She still came in every Friday to check my sums.
  status: factual
- id: F37
  file: philip_letter.txt
  quote: I shut the doors in September 2001
  date: 2001-09
  status: factual
- id: F38
  file: philip_letter.txt
  quote: We closed for one reason only, that the landlord would not renew our lease.
  status: factual
- id: F39
  file: philip_letter.txt
  quote: The ledgers are with the county record office.
  status: factual
actors:
- name: Josiah Ashgrove
  type: person
  variants:
  - Josiah Ashgrove
  - Josiah
  - Old Joe
- name: Clara Ashgrove
  type: person
  variants:
  - Clara Ashgrove
  - Clara
  - Gran
- name: Nora Ashgrove
  type: person
  variants:
  - Nora Ashgrove
  - Nora
  - Aunt Nora
- name: Philip Ashgrove
  type: person
  variants:
  - Philip Ashgrove
  - Dad
  - Your dad
- name: Ruth Ashgrove
  type: person
  variants:
  - Ruth Ashgrove
  - Ruth
- name: Stan Hibbert
  type: person
  variants:
  - Stan Hibbert
  - Stan
- name: Ashgrove & Daughters
  type: organization
  variants:
  - Ashgrove & Daughters
  - Ashgrove's
- name: Kelder Castings
  type: organization
  variants:
  - Kelder Castings
  - Kelder
disagreements:
- id: D1
  about: year founded
  kind: date
  strength: clear
  claims:
  - value: '1889'
    file: trade_journal.md
    quote: Josiah Ashgrove established the bell foundry in 1889.
  - value: '1894'
    file: philip_letter.txt
    quote: Old Joe set up the business in 1894
- id: D2
  about: weight of Great Agnes
  kind: number
  strength: clear
  claims:
  - value: seven tons
    file: trade_journal.md
    quote: weighs seven tons
  - value: nine tons
    file: stan_tape.txt
    quote: Nine ton, she is.
- id: D3
  about: who tuned Great Agnes
  kind: actor
  strength: clear
  claims:
  - value: Clara Ashgrove
    file: trade_journal.md
    quote: the tuning was carried out by Clara
  - value: Nora Ashgrove
    file: stan_tape.txt
    quote: Your Aunt Nora tuned her, wouldn't let anyone else near.
- id: D4
  about: result of the 1978 strike
  kind: outcome
  strength: clear
  claims:
  - value: no rise
    file: trade_journal.md
    quote: the moulders went back without any increase in pay
  - value: rise won
    file: stan_tape.txt
    quote: We won it too, got our eight pound a week extra.
- id: D5
  about: why the firm closed
  kind: cause
  strength: clear
  claims:
  - value: loss of American orders
    file: trade_journal.md
    quote: brought down by the loss of its American orders
  - value: landlord ended the lease
    file: philip_letter.txt
    quote: We closed for one reason only, that the landlord would not renew our lease.
lookalikes:
- about: sixty employees in the 1950s, eleven at closure
  claims:
  - file: trade_journal.md
    quote: Eleven people were on the payroll.
  - file: stan_tape.txt
    quote: There were sixty of us then.
- about: last bell cast in March 2001, closure in September 2001
  claims:
  - file: trade_journal.md
    quote: Ashgrove & Daughters of Wexcombe ceased trading last month
  - file: stan_tape.txt
    quote: They had me back to watch the last bell cast, March 2001.
agreements:
- claims:
  - file: trade_journal.md
    quote: Ashgrove & Daughters of Wexcombe ceased trading last month
  - file: philip_letter.txt
    quote: I shut the doors in September 2001
- claims:
  - file: trade_journal.md
    quote: On his death in 1926 it passed to his daughters Clara and Nora.
  - file: philip_letter.txt
    quote: Your Gran and her sister inherited when he died in '26
- claims:
  - file: trade_journal.md
    quote: During the Second World War it produced ships' propellers.
  - file: philip_letter.txt
    quote: In Hitler's war it was all screws for the Navy's ships
- claims:
  - file: trade_journal.md
    quote: Its largest bell, Great Agnes, was cast in 1953
  - file: stan_tape.txt
    quote: Two years after, we poured Agnes, biggest we ever did.
- claims:
  - file: trade_journal.md
    quote: A six-week strike halted production in 1978
  - file: stan_tape.txt
    quote: Seventy-eight, we were out a month and a half.
filler:
- file: trade_journal.md
  quote: Subscription renewals are now due.
- file: trade_journal.md
  quote: Views expressed are not necessarily those of the editor.
- file: stan_tape.txt
  quote: Testing, one two, right, off we go.
- file: stan_tape.txt
  quote: Have another biscuit, they want eating.
- file: stan_tape.txt
  quote: I shouldn't, but go on.
- file: philip_letter.txt
  quote: Thank you for the slippers, which fit perfectly.
- file: philip_letter.txt
  quote: It has rained here without stopping since Boxing Day.
- file: philip_letter.txt
  quote: Much love, and ring when you can.
