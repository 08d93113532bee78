labelled: model-labelled; fictional; the lists are exhaustive
language: en
facts:
- {id: F1, file: diary.txt, quote: Left the ship with Tveit and Hugh, date: '1909-05-03', status: factual}
- {id: F2, file: diary.txt, quote: Made eleven miles, date: '1909-05-03', status: factual}
- {id: F3, file: diary.txt, quote: 'Surface vile, in my opinion', status: uncertain}  # opinion
- {id: F4, file: diary.txt, quote: 'Blizzard, so lay in the bags all day', date: '1909-05-06', status: factual}
- {id: F5, file: diary.txt, quote: Finished the cocoa yesterday, date: '1909-05-05', status: factual}
- {id: F6, file: diary.txt, quote: Reached the summit of Mount Ferrier at noon, date: '1909-05-11', status: factual}
- {id: F7, file: diary.txt, quote: 'Made the height 7,940 feet', date: '1909-05-11', status: factual}
- {id: F8, file: diary.txt, quote: Saw what may be land to the north, date: '1909-05-11', status: uncertain}
- {id: F9, file: diary.txt, quote: Snow bridge gave way, date: '1909-05-14', status: factual}
- {id: F10, file: diary.txt, quote: Five dogs gone down the crevasse, date: '1909-05-14', status: factual}
- {id: F11, file: diary.txt, quote: Tveit hauled Hugh out by his harness, date: '1909-05-14', status: factual}
- {id: F12, file: diary.txt, quote: Cannot tell where the depot lies, status: missing}
- {id: F13, file: diary.txt, quote: 'Another blizzard, worse', date: '1909-05-19', status: factual}
- {id: F14, file: diary.txt, quote: Dumped all the rock specimens; shall bring none home, date: '1909-05-19', status: factual}
- {id: F15, file: diary.txt, quote: Toes probably frostbitten, date: '1909-05-19', status: uncertain}
- {id: F16, file: diary.txt, quote: Sighted the masts at last, date: '1909-05-23', status: factual}
- {id: F17, file: diary.txt, quote: Had a bath and slept fourteen hours, date: '1909-05-23', status: factual}
- {id: F18, file: diary.txt, quote: Cook says a bear came aboard while we were away, status: uncertain}
- {id: F19, file: newspaper.txt, quote: The Petrel berthed at Aberlyn yesterday, date: '1909-09-19', status: factual}
- {id: F20, file: newspaper.txt, quote: Lady Constance Ferrier was on the quay, date: '1909-09-19', status: factual}
- {id: F21, file: newspaper.txt, quote: She had paid for the whole venture, status: factual}
- {id: F22, file: newspaper.txt, quote: Dr. Renwick's party gained the summit of Mount Ferrier on 13 May, date: '1909-05-13', status: factual}
- {id: F23, file: newspaper.txt, quote: 'The peak stands nearly 8,000 feet high', status: factual}
- {id: F24, file: newspaper.txt, quote: a chasm in the ice swallowed eight of the huskies, date: 1909-05, status: factual}
- {id: F25, file: newspaper.txt, quote: 'It is rumoured that the Doctor and the Norwegian, Nils Tveit, are no longer on speaking terms', status: uncertain}
- {id: F26, file: newspaper.txt, quote: We consider the results well worth the cost, status: uncertain}  # opinion
- {id: F27, file: obituary.txt, quote: Alistair Renwick died at his home on 2 February 1917, date: '1917-02-02', status: factual}
- {id: F28, file: obituary.txt, quote: aged fifty-four, date: '1917-02-02', status: factual}
- {id: F29, file: obituary.txt, quote: He is remembered for the journey of 1909, date: '1909', status: factual}
- {id: F30, file: obituary.txt, quote: 'he himself pulled his nephew, Hugh Renwick, out of a crevasse', date: '1909', status: factual}
- {id: F31, file: obituary.txt, quote: He brought the rock specimens safely home, date: '1909', status: factual}
- {id: F32, file: obituary.txt, quote: The Northern Survey Society gave him its medal the following year, date: '1910', status: factual}
- {id: F33, file: obituary.txt, quote: He led a second expedition in 1913, date: '1913', status: factual}
- {id: F34, file: obituary.txt, quote: Lady Ferrier is understood to have refused it a penny, status: uncertain}
- {id: F35, file: obituary.txt, quote: Why he afterwards resigned from the Society was never explained, status: missing}
- {id: F36, file: obituary.txt, quote: He did not marry, status: factual}
actors:
- {name: Alistair Renwick, type: person, variants: [Alistair Renwick, Dr. Renwick, A. Renwick, the Doctor]}
- {name: Hugh Renwick, type: person, variants: [Hugh Renwick, Hugh, young Renwick]}
- {name: Nils Tveit, type: person, variants: [Nils Tveit, Tveit]}
- {name: Constance Ferrier, type: person, variants: [Lady Constance Ferrier, Lady Ferrier]}
- {name: Northern Survey Society, type: institution, variants: [Northern Survey Society, the Society]}
disagreements:
- {id: D1, about: day the summit was reached, kind: date, strength: clear, claims: [{value: '1909-05-11', file: diary.txt, quote: Reached the summit of Mount Ferrier at noon}, {value: '1909-05-13', file: newspaper.txt, quote: Dr. Renwick's party gained the summit of Mount Ferrier on 13 May}]}
- {id: D2, about: dogs lost in the crevasse (few shared words), kind: number, strength: clear, claims: [{value: '5', file: diary.txt, quote: Five dogs gone down the crevasse}, {value: '8', file: newspaper.txt, quote: a chasm in the ice swallowed eight of the huskies}]}
- {id: D3, about: who pulled Hugh out of the crevasse, kind: actor, strength: clear, claims: [{value: Nils Tveit, file: diary.txt, quote: Tveit hauled Hugh out by his harness}, {value: Alistair Renwick, file: obituary.txt, quote: 'he himself pulled his nephew, Hugh Renwick, out of a crevasse'}]}
- {id: D4, about: 'yes/no: whether the rock specimens were brought home', kind: other, strength: clear, claims: [{value: 'no', file: diary.txt, quote: Dumped all the rock specimens; shall bring none home}, {value: 'yes', file: obituary.txt, quote: He brought the rock specimens safely home}]}
lookalikes:
- {about: 'height of the peak, exact and rounded', claims: [{file: diary.txt, quote: 'Made the height 7,940 feet'}, {file: newspaper.txt, quote: 'The peak stands nearly 8,000 feet high'}]}
- {about: two distinct blizzards, claims: [{file: diary.txt, quote: 'Blizzard, so lay in the bags all day'}, {file: diary.txt, quote: 'Another blizzard, worse'}]}
- {about: two distinct expeditions, claims: [{file: diary.txt, quote: Left the ship with Tveit and Hugh}, {file: obituary.txt, quote: He led a second expedition in 1913}]}
silent_years: ['1911', '1912', '1914', '1915', '1916']
