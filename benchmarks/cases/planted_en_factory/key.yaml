labelled: model-labelled; fictional; the lists are exhaustive
language: en
facts:
- {id: F1, file: shift_log.txt, quote: Shift started two operators short, date: '2025-10-06', status: factual}
- {id: F2, file: shift_log.txt, quote: 'Cutter jammed, cleared in 5 min', date: '2025-10-06', status: factual}
- {id: F3, file: shift_log.txt, quote: 'Damp board, probably', date: '2025-10-06', status: uncertain}
- {id: F4, file: shift_log.txt, quote: Cutter jammed again, date: '2025-10-07', status: factual}
- {id: F5, file: shift_log.txt, quote: 'T. Wilk caught his hand in the rollers at 01:40', date: '2025-10-07', status: factual}
- {id: F6, file: shift_log.txt, quote: I hit the emergency stop, date: '2025-10-07', status: factual}
- {id: F7, file: shift_log.txt, quote: 'Ambulance arrived 02:15', date: '2025-10-07', status: factual}
- {id: F8, file: shift_log.txt, quote: Took him to Marlby General, date: '2025-10-07', status: factual}
- {id: F9, file: shift_log.txt, quote: 'Scrapped 1,480 cartons', date: '2025-10-07', status: factual}
- {id: F10, file: shift_log.txt, quote: Line left locked off for days to look at, date: '2025-10-07', status: factual}
- {id: F11, file: statement.txt, quote: I have worked on Line 3 for six years, status: factual}
- {id: F12, file: statement.txt, quote: Yesterday I was stacking pallets right behind Tomek, date: '2025-10-07', status: factual}
- {id: F13, file: statement.txt, quote: The guard was not on the machine, date: '2025-10-07', status: factual}
- {id: F14, file: statement.txt, quote: He reached in for a bit of card, date: '2025-10-07', status: factual}
- {id: F15, file: statement.txt, quote: it just pulled him in, date: '2025-10-07', status: factual}
- {id: F16, file: statement.txt, quote: It was me who slapped the red button and killed the power, date: '2025-10-07', status: factual}
- {id: F17, file: statement.txt, quote: Gaz came running from the office afterwards, date: '2025-10-07', status: factual}
- {id: F18, file: statement.txt, quote: The ambulance got to us at a quarter past two, date: '2025-10-07', status: factual}
- {id: F19, file: statement.txt, quote: Somebody told me the same rollers had a man's glove off at Easter, status: uncertain}
- {id: F20, file: statement.txt, quote: I feel they push us too hard on nights, status: uncertain}  # opinion
- {id: F21, file: report.md, quote: 'Tomasz Wilk''s hand was drawn into the rollers at 01:15 on 7 October', date: '2025-10-07', status: factual}
- {id: F22, file: report.md, quote: The guard was in place on the machine at the time, date: '2025-10-07', status: factual}
- {id: F23, file: report.md, quote: He was driven by ambulance to St Brede's Infirmary, date: '2025-10-07', status: factual}
- {id: F24, file: report.md, quote: the wound needed twelve stitches, date: '2025-10-07', status: factual}
- {id: F25, file: report.md, quote: 'The supervisor, Gareth Pryce, telephoned me at home', date: '2025-10-07', status: factual}
- {id: F26, file: report.md, quote: Colin Dunmow tested the interlock the next day, date: '2025-10-08', status: factual}
- {id: F27, file: report.md, quote: It may have been sticking, status: uncertain}
- {id: F28, file: report.md, quote: The date of the last service could not be established, status: missing}
- {id: F29, file: report.md, quote: 'Roughly 1,500 cartons were thrown away', date: '2025-10-07', status: factual}
- {id: F30, file: report.md, quote: Ms Sesay has had no first-aid training, status: factual}
- {id: F31, file: report.md, quote: 'Mr Wilk, whose wound took nine stitches', date: '2025-10-07', status: factual}
- {id: F32, file: report.md, quote: is likely to be back in November, status: uncertain}
- {id: F33, file: report.md, quote: Production resumed on 10 October, date: '2025-10-10', status: factual}
- {id: F34, file: report.md, quote: In my judgement the cutter ought to be replaced, status: uncertain}  # opinion
actors:
- {name: Gareth Pryce, type: person, variants: [Gareth Pryce, G. Pryce, Gaz]}
- {name: Helen Pryce, type: person, variants: [Helen Pryce, H. Pryce, Ms Pryce]}
- {name: Tomasz Wilk, type: person, variants: [Tomasz Wilk, T. Wilk, Tomek, Mr Wilk]}
- {name: Amina Sesay, type: person, variants: [Amina Sesay, Ms Sesay]}
- {name: Colin Dunmow, type: person, variants: [Colin Dunmow]}
- {name: Brackwell Cartons, type: organization, variants: [BRACKWELL CARTONS]}
disagreements:
- {id: D1, about: clock time of the injury, kind: date, strength: clear, claims: [{value: '01:40', file: shift_log.txt, quote: 'T. Wilk caught his hand in the rollers at 01:40'}, {value: '01:15', file: report.md, quote: 'Tomasz Wilk''s hand was drawn into the rollers at 01:15 on 7 October'}]}
- {id: D2, about: who pressed the emergency stop (few shared words), kind: actor, strength: clear, claims: [{value: Gareth Pryce, file: shift_log.txt, quote: I hit the emergency stop}, {value: Amina Sesay, file: statement.txt, quote: It was me who slapped the red button and killed the power}]}
- {id: D3, about: 'yes/no: whether the guard was in place', kind: other, strength: clear, claims: [{value: 'no', file: statement.txt, quote: The guard was not on the machine}, {value: 'yes', file: report.md, quote: The guard was in place on the machine at the time}]}
- {id: D4, about: 'stitches needed, within one source', kind: number, strength: clear, claims: [{value: '12', file: report.md, quote: the wound needed twelve stitches}, {value: '9', file: report.md, quote: 'Mr Wilk, whose wound took nine stitches'}]}
- {id: D5, about: hospital Wilk was taken to, kind: place, strength: clear, claims: [{value: Marlby General, file: shift_log.txt, quote: Took him to Marlby General}, {value: St Brede's Infirmary, file: report.md, quote: He was driven by ambulance to St Brede's Infirmary}]}
lookalikes:
- {about: two distinct jams, claims: [{file: shift_log.txt, quote: 'Cutter jammed, cleared in 5 min'}, {file: shift_log.txt, quote: Cutter jammed again}]}
- {about: 'scrapped cartons, exact and rounded', claims: [{file: shift_log.txt, quote: 'Scrapped 1,480 cartons'}, {file: report.md, quote: 'Roughly 1,500 cartons were thrown away'}]}
- {about: same ambulance arrival time in digits and words, claims: [{file: shift_log.txt, quote: 'Ambulance arrived 02:15'}, {file: statement.txt, quote: The ambulance got to us at a quarter past two}]}
silent_years: []
