labelled: model-labelled; fictional; the lists are exhaustive
language: en
facts:
- {id: F1, file: minutes.md, quote: The boathouse flooded on 14 November, date: '2019-11-14', status: factual}
- {id: F2, file: minutes.md, quote: Patrick Haverty discovered the flooding when he came to unlock, date: '2019-11-14', status: factual}
- {id: F3, file: minutes.md, quote: The water stood half a metre deep, date: '2019-11-14', status: factual}
- {id: F4, file: minutes.md, quote: Seven boats were destroyed, date: '2019-11-14', status: factual}
- {id: F5, file: minutes.md, quote: The rest are being stored at Hallam's Farm, date: 2019-11, status: factual}
- {id: F6, file: minutes.md, quote: Mr Haverty believes the river board was negligent, status: uncertain}  # opinion
- {id: F7, file: minutes.md, quote: The sluice had not been opened that night, date: 2019-11, status: factual}
- {id: F8, file: minutes.md, quote: Mrs Okoro was elected treasurer, date: '2019-11-22', status: factual}
- {id: F9, file: minutes.md, quote: The whereabouts of the old trophy book are unknown, status: missing}
- {id: F10, file: minutes.md, quote: 'The Christmas supper was cancelled, by five votes to two', date: '2019-11-22', status: factual}
- {id: F11, file: insurer.txt, quote: 'Our assessor, Ruth Lindqvist, visited the premises on 2 December', date: '2019-12-02', status: factual}
- {id: F12, file: insurer.txt, quote: She found a tide mark at 50 centimetres, date: '2019-12-02', status: factual}
- {id: F13, file: insurer.txt, quote: Four of your craft were damaged beyond repair, status: factual}
- {id: F14, file: insurer.txt, quote: The sluice was opened on the night of the flood, date: 2019-11, status: factual}
- {id: F15, file: insurer.txt, quote: we shall not pursue the river board, status: factual}
- {id: F16, file: insurer.txt, quote: The wiring appears to have been unsafe already, status: uncertain}
- {id: F17, file: insurer.txt, quote: 'We paid £18,240 into the club''s account yesterday', date: '2020-01-15', status: factual}
- {id: F18, file: newsletter.txt, quote: It was my son Sam who first found the place under water, date: 2019-11, status: factual}
- {id: F19, file: newsletter.txt, quote: He rang me in tears, date: 2019-11, status: factual}
- {id: F20, file: newsletter.txt, quote: What boats we saved spent that winter in the school gym at Overley, status: factual}
- {id: F21, file: newsletter.txt, quote: The insurers coughed up about eighteen thousand pounds, status: factual}
- {id: F22, file: newsletter.txt, quote: 'Ruth was, I must say, a perfect dear', status: uncertain}  # opinion
- {id: F23, file: newsletter.txt, quote: We reopened the boathouse on 1 May 2021, date: '2021-05-01', status: factual}
- {id: F24, file: newsletter.txt, quote: A week later Samuel Okoro won the junior sculls, date: '2021-05-08', status: factual}
- {id: F25, file: newsletter.txt, quote: The river got in again in February 2022, date: 2022-02, status: factual}
- {id: F26, file: newsletter.txt, quote: only ruined a carpet, date: 2022-02, status: factual}
- {id: F27, file: newsletter.txt, quote: Paddy retired last month, date: 2023-05, status: factual}
- {id: F28, file: newsletter.txt, quote: word is he's buying a narrowboat, status: uncertain}
- {id: F29, file: newsletter.txt, quote: He cut the ribbon at the boathouse reopening on 17 April 2021, date: '2021-04-17', status: factual}
actors:
- {name: Denise Okoro, type: person, variants: [Denise Okoro, Mrs Okoro, D. Okoro, Denise]}
- {name: Samuel Okoro, type: person, variants: [Samuel Okoro, Sam]}
- {name: Patrick Haverty, type: person, variants: [Patrick Haverty, Paddy, Mr Haverty]}
- {name: Ruth Lindqvist, type: person, variants: [Ruth Lindqvist, Ruth]}
- {name: Cobden Mutual, type: organization, variants: [Cobden Mutual, The insurers]}
- {name: Withy Lock Rowing Club, type: organization, variants: [Withy Lock Rowing Club]}
disagreements:
- {id: D1, about: boats destroyed (few shared words), kind: number, strength: clear, claims: [{value: '7', file: minutes.md, quote: Seven boats were destroyed}, {value: '4', file: insurer.txt, quote: Four of your craft were damaged beyond repair}]}
- {id: D2, about: who discovered the flooding, kind: actor, strength: clear, claims: [{value: Patrick Haverty, file: minutes.md, quote: Patrick Haverty discovered the flooding when he came to unlock}, {value: Samuel Okoro, file: newsletter.txt, quote: It was my son Sam who first found the place under water}]}
- {id: D3, about: 'yes/no: whether the sluice had been opened', kind: other, strength: clear, claims: [{value: 'no', file: minutes.md, quote: The sluice had not been opened that night}, {value: 'yes', file: insurer.txt, quote: The sluice was opened on the night of the flood}]}
- {id: D4, about: day the boathouse reopened, kind: date, strength: clear, claims: [{value: '2021-05-01', file: newsletter.txt, quote: We reopened the boathouse on 1 May 2021}, {value: '2021-04-17', file: newsletter.txt, quote: He cut the ribbon at the boathouse reopening on 17 April 2021}]}
- {id: D5, about: where the surviving boats were stored, kind: place, strength: clear, claims: [{value: Hallam's Farm, file: minutes.md, quote: The rest are being stored at Hallam's Farm}, {value: school gym at Overley, file: newsletter.txt, quote: What boats we saved spent that winter in the school gym at Overley}]}
lookalikes:
- {about: 'settlement, exact and rounded', claims: [{file: insurer.txt, quote: 'We paid £18,240 into the club''s account yesterday'}, {file: newsletter.txt, quote: The insurers coughed up about eighteen thousand pounds}]}
- {about: two distinct floods, claims: [{file: minutes.md, quote: The boathouse flooded on 14 November}, {file: newsletter.txt, quote: The river got in again in February 2022}]}
- {about: same depth in different words, claims: [{file: minutes.md, quote: The water stood half a metre deep}, {file: insurer.txt, quote: She found a tide mark at 50 centimetres}]}
silent_years: []
