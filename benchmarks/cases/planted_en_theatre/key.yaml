labelled: model-labelled; fictional; the lists are exhaustive
language: en
facts:
- {id: F1, file: interview.txt, quote: We tried it out in Brinsea first, status: factual}
- {id: F2, file: interview.txt, quote: hardly anybody came, status: factual}
- {id: F3, file: interview.txt, quote: we opened at the Regent in October 1974, date: 1974-10, status: factual}
- {id: F4, file: interview.txt, quote: 'Daisy, that''s Marguerite Vane, lost her voice that afternoon', date: 1974-10, status: factual}
- {id: F5, file: interview.txt, quote: So the curtain didn't go up till ten past eight, date: 1974-10, status: factual}
- {id: F6, file: interview.txt, quote: Olly never came to the first night, date: 1974-10, status: factual}
- {id: F7, file: interview.txt, quote: I heard he sat it out in a pub, date: 1974-10, status: uncertain}
- {id: F8, file: interview.txt, quote: 'All that scenery was dreamed up by his father, old Mr Strake', status: factual}
- {id: F9, file: interview.txt, quote: 'It weighed two tons, maybe more', status: uncertain}
- {id: F10, file: interview.txt, quote: We did ninety performances, status: factual}
- {id: F11, file: interview.txt, quote: closed the year after we opened, date: '1975', status: factual}
- {id: F12, file: interview.txt, quote: I've no idea who's got the tree now, status: missing}
- {id: F13, file: interview.txt, quote: 'It wouldn''t go through the dock door, you see', status: factual}
- {id: F14, file: interview.txt, quote: the carpenters had to saw it in half, status: factual}
- {id: F15, file: review.txt, quote: Oliver Strake's first play opened last night at the Regent, date: '1974-10-17', status: factual}
- {id: F16, file: review.txt, quote: before some six hundred people, date: '1974-10-17', status: factual}
- {id: F17, file: review.txt, quote: The curtain rose punctually at 7.30 p.m., date: '1974-10-17', status: factual}
- {id: F18, file: review.txt, quote: Miss Vane plays a widow who will not sell up, status: factual}
- {id: F19, file: review.txt, quote: To my taste the second act is far too long, status: uncertain}  # opinion
- {id: F20, file: review.txt, quote: The author was present in a box, date: '1974-10-17', status: factual}
- {id: F21, file: review.txt, quote: took a bow at the end, date: '1974-10-17', status: factual}
- {id: F22, file: review.txt, quote: A film company is reportedly interested, status: uncertain}
- {id: F23, file: catalogue.html, quote: 'Written by O. Strake, son of the painter Bernard Strake', status: factual}
- {id: F24, file: catalogue.html, quote: The try-out took place at Colnmouth, status: factual}
- {id: F25, file: catalogue.html, quote: Set designed by Irene Coldwell, status: factual}
- {id: F26, file: catalogue.html, quote: On 17 October 1974 the box office sold 612 seats, date: '1974-10-17', status: factual}
- {id: F27, file: catalogue.html, quote: The production closed in 1975, date: '1975', status: factual}
- {id: F28, file: catalogue.html, quote: after 134 performances, date: '1975', status: factual}
- {id: F29, file: catalogue.html, quote: A revival opened at the Regent in June 1979, date: 1979-06, status: factual}
- {id: F30, file: catalogue.html, quote: It ran for three weeks, date: '1979', status: factual}
- {id: F31, file: catalogue.html, quote: The prompt book was given to the archive in 1981, date: '1981', status: factual}
- {id: F32, file: catalogue.html, quote: Donor not recorded, status: missing}
actors:
- {name: Marguerite Vane, type: person, variants: [Marguerite Vane, Miss Vane, Daisy]}
- {name: Oliver Strake, type: person, variants: [Oliver Strake, Olly, O. Strake]}
- {name: Bernard Strake, type: person, variants: [Bernard Strake, old Mr Strake]}
- {name: Irene Coldwell, type: person, variants: [Irene Coldwell, Irene]}
- {name: Philip Nuttall, type: person, variants: [PHILIP NUTTALL]}
disagreements:
- {id: D1, about: clock time the curtain rose on the first night, kind: date, strength: clear, claims: [{value: '20:10', file: interview.txt, quote: So the curtain didn't go up till ten past eight}, {value: '19:30', file: review.txt, quote: The curtain rose punctually at 7.30 p.m.}]}
- {id: D2, about: length of the run, kind: number, strength: clear, claims: [{value: '90', file: interview.txt, quote: We did ninety performances}, {value: '134', file: catalogue.html, quote: after 134 performances}]}
- {id: D3, about: who designed the set (few shared words), kind: actor, strength: clear, claims: [{value: Bernard Strake, file: interview.txt, quote: 'All that scenery was dreamed up by his father, old Mr Strake'}, {value: Irene Coldwell, file: catalogue.html, quote: Set designed by Irene Coldwell}]}
- {id: D4, about: 'yes/no: whether the author attended the first night', kind: other, strength: clear, claims: [{value: 'no', file: interview.txt, quote: Olly never came to the first night}, {value: 'yes', file: review.txt, quote: The author was present in a box}]}
- {id: D5, about: town of the try-out, kind: place, strength: clear, claims: [{value: Brinsea, file: interview.txt, quote: We tried it out in Brinsea first}, {value: Colnmouth, file: catalogue.html, quote: The try-out took place at Colnmouth}]}
lookalikes:
- {about: 'size of the house, exact and rounded', claims: [{file: review.txt, quote: before some six hundred people}, {file: catalogue.html, quote: On 17 October 1974 the box office sold 612 seats}]}
- {about: first run and revival, claims: [{file: interview.txt, quote: we opened at the Regent in October 1974}, {file: catalogue.html, quote: A revival opened at the Regent in June 1979}]}
- {about: 'same closing year, relative and absolute', claims: [{file: interview.txt, quote: closed the year after we opened}, {file: catalogue.html, quote: The production closed in 1975}]}
silent_years: ['1976', '1977', '1978', '1980']
