labelled: model-labelled; fictional; the lists are exhaustive
language: en
facts:
- {id: F1, file: memoir.txt, quote: I was born over the chip shop in Scarholme in 1931, date: '1931', status: factual}
- {id: F2, file: memoir.txt, quote: Dad had charge of sixteen looms, status: factual}
- {id: F3, file: memoir.txt, quote: came home deaf every night, status: factual}
- {id: F4, file: memoir.txt, quote: My brother Len kept ferrets, status: factual}
- {id: F5, file: memoir.txt, quote: 'horrid things, to my mind', status: uncertain}  # opinion
- {id: F6, file: memoir.txt, quote: I met Joe at a dance in 1950, date: '1950', status: factual}
- {id: F7, file: memoir.txt, quote: He trod on my foot, date: '1950', status: factual}
- {id: F8, file: memoir.txt, quote: Two years later we were married at St Oswald's, date: '1952', status: factual}
- {id: F9, file: memoir.txt, quote: Dad stayed away from the wedding, date: '1952', status: factual}
- {id: F10, file: memoir.txt, quote: Joe was a Catholic, status: factual}
- {id: F11, file: memoir.txt, quote: Our Susan came along the following year, date: '1953', status: factual}
- {id: F12, file: memoir.txt, quote: there was no work, status: factual}
- {id: F13, file: memoir.txt, quote: in 1955 we sailed for Canada, date: '1955', status: factual}
- {id: F14, file: memoir.txt, quote: I was sick the whole way over, date: '1955', status: factual}
- {id: F15, file: memoir.txt, quote: The trunk with my good china went astray, date: '1955', status: factual}
- {id: F16, file: memoir.txt, quote: to this day nobody can tell me where it ended up, status: missing}
- {id: F17, file: memoir.txt, quote: We bought the house on Alder Street in 1959 for about nine thousand dollars, date: '1959', status: factual}
- {id: F18, file: memoir.txt, quote: I think it had been a dentist's, status: uncertain}
- {id: F19, file: letter.txt, quote: Your Len died last Tuesday, date: '1961-02-07', status: factual}
- {id: F20, file: letter.txt, quote: Mrs Tranter found him in the allotment shed, date: '1961-02-07', status: factual}
- {id: F21, file: letter.txt, quote: She says he had been drinking, status: uncertain}
- {id: F22, file: letter.txt, quote: There's talk that he owed money to a bookmaker, status: uncertain}
- {id: F23, file: letter.txt, quote: I came across your wedding snaps yesterday, date: '1961-02-08', status: factual}
- {id: F24, file: letter.txt, quote: Your father came to the wedding in that brown suit, status: factual}
- {id: F25, file: letter.txt, quote: he cried all through the hymns, status: factual}
- {id: F26, file: letter.txt, quote: Twenty-four looms he looked after, status: factual}
- {id: F27, file: letter.txt, quote: the mill never gave him so much as a clock, status: factual}
- {id: F28, file: letter.txt, quote: I call that shameful, status: uncertain}  # opinion
- {id: F29, file: tree.csv, quote: Born at Scarholme, date: '1931-04-17', status: factual}
- {id: F30, file: tree.csv, quote: Married Joseph Garrity at Netherby register office, date: '1952-06-21', status: factual}
- {id: F31, file: tree.csv, quote: L. Oddie signed as witness, date: '1952-06-21', status: factual}
- {id: F32, file: tree.csv, quote: Born at the cottage hospital, date: '1953-10-02', status: factual}
- {id: F33, file: tree.csv, quote: Emigrated to Canada with wife and daughter, date: '1956-05-11', status: factual}
- {id: F34, file: tree.csv, quote: Name of ship not recorded, status: missing}
- {id: F35, file: tree.csv, quote: Died of bronchitis, date: 1958-12, status: factual}
- {id: F36, file: tree.csv, quote: Possibly buried with his parents, status: uncertain}
- {id: F37, file: tree.csv, quote: 'Purchased the Alder Street house for $8,950', date: '1959', status: factual}
- {id: F38, file: tree.csv, quote: Buried at Scarholme, date: '1961-02-13', status: factual}
- {id: F39, file: tree.csv, quote: No will has been traced, status: missing}
actors:
- {name: Winifred Garrity, type: person, variants: [Winifred Garrity, Winnie, Winifred Oddie]}
- {name: Joseph Garrity, type: person, variants: [Joseph Garrity, Joe, J. Garrity]}
- {name: Harold Oddie, type: person, variants: [Harold Oddie, Dad]}
- {name: Leonard Oddie, type: person, variants: [Leonard Oddie, Len, L. Oddie]}
- {name: Peggy, type: person, variants: [Peggy]}
- {name: Susan Garrity, type: person, variants: [Susan Garrity, Susan]}
- {name: Mrs Tranter, type: person, variants: [Mrs Tranter]}
disagreements:
- {id: D1, about: where Winifred and Joseph married, kind: place, strength: clear, claims: [{value: St Oswald's, file: memoir.txt, quote: Two years later we were married at St Oswald's}, {value: Netherby register office, file: tree.csv, quote: Married Joseph Garrity at Netherby register office}]}
- {id: D2, about: year the family sailed for Canada, kind: date, strength: clear, claims: [{value: '1955', file: memoir.txt, quote: in 1955 we sailed for Canada}, {value: '1956-05-11', file: tree.csv, quote: Emigrated to Canada with wife and daughter}]}
- {id: D3, about: looms in Harold's charge (few shared words), kind: number, strength: clear, claims: [{value: '16', file: memoir.txt, quote: Dad had charge of sixteen looms}, {value: '24', file: letter.txt, quote: Twenty-four looms he looked after}]}
- {id: D4, about: 'yes/no: whether Harold came to the wedding', kind: other, strength: clear, claims: [{value: 'no', file: memoir.txt, quote: Dad stayed away from the wedding}, {value: 'yes', file: letter.txt, quote: Your father came to the wedding in that brown suit}]}
lookalikes:
- {about: 'price of the house, rounded and exact', claims: [{file: memoir.txt, quote: We bought the house on Alder Street in 1959 for about nine thousand dollars}, {file: tree.csv, quote: 'Purchased the Alder Street house for $8,950'}]}
- {about: two deaths of men named Oddie, claims: [{file: letter.txt, quote: Your Len died last Tuesday}, {file: tree.csv, quote: Died of bronchitis}]}
- {about: 'Susan''s birth, by a relative date and by the calendar', claims: [{file: memoir.txt, quote: Our Susan came along the following year}, {file: tree.csv, quote: Born at the cottage hospital}]}
silent_years: ['1932', '1933', '1934', '1935', '1936', '1937', '1938', '1939', '1940', '1941', '1942', '1943', '1944', '1945', '1946', '1947', '1948', '1949', '1951', '1954', '1957', '1960']
