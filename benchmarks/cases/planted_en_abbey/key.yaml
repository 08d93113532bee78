labelled: model-labelled; fictional; the lists are exhaustive
language: en
facts:
- {id: F1, file: annals.txt, quote: This year king Cenred founded the minster at Fenholt, date: 0861, status: factual}
- {id: F2, file: annals.txt, quote: set Eadwulf over it as abbot, date: 0861, status: factual}
- {id: F3, file: annals.txt, quote: Lightning burned the bakehouse, date: 0863, status: factual}
- {id: F4, file: annals.txt, quote: 'The year after, bishop Osric hallowed the church', date: 0864, status: factual}
- {id: F5, file: annals.txt, quote: A great murrain of cattle, date: 0867, status: factual}
- {id: F6, file: annals.txt, quote: Men said that dragons were seen over the marsh, date: 0867, status: uncertain}
- {id: F7, file: annals.txt, quote: Here the heathen army came by water, date: 0870, status: factual}
- {id: F8, file: annals.txt, quote: burned the dormitory, date: 0870, status: factual}
- {id: F9, file: annals.txt, quote: slew eighteen of the brethren, date: 0870, status: factual}
- {id: F10, file: annals.txt, quote: The gospel book was burned also, date: 0870, status: factual}
- {id: F11, file: annals.txt, quote: What became of the bell no man knows, status: missing}
- {id: F12, file: annals.txt, quote: Abbot and monks returned, date: 0874, status: factual}
- {id: F13, file: annals.txt, quote: That same year abbot Eadwulf died, date: 0874, status: factual}
- {id: F14, file: annals.txt, quote: his body lies at Thornsey, status: factual}
- {id: F15, file: charter.txt, quote: 'Grant, dated 12 May 866, by the lady Wulfrun to the minster of her land at Ashmere', date: '0866-05-12', status: factual}
- {id: F16, file: charter.txt, quote: The estate is reckoned at twenty hides, status: factual}
- {id: F17, file: charter.txt, quote: The monks are to sing for her soul yearly, status: factual}
- {id: F18, file: charter.txt, quote: 'Witnessed by King Cenred, Bishop Osric and Beorn the reeve', date: '0866-05-12', status: factual}
- {id: F19, file: charter.txt, quote: She was perhaps the king's sister, status: uncertain}
- {id: F20, file: charter.txt, quote: Survives only in a later copy, status: factual}
- {id: F21, file: charter.txt, quote: copyist unidentified, status: missing}
- {id: F22, file: charter.txt, quote: The boundary clause seems to have been tampered with, status: uncertain}
- {id: F23, file: guidebook.md, quote: The abbey was founded by Cenred in 858, date: 0858, status: factual}
- {id: F24, file: guidebook.md, quote: Its church was consecrated in 864, date: 0864, status: factual}
- {id: F25, file: guidebook.md, quote: 'Ashmere, the farm you can see across the dyke, was a gift from Bishop Osric', status: factual}
- {id: F26, file: guidebook.md, quote: It ran to 20 hides, status: factual}
- {id: F27, file: guidebook.md, quote: Thirty monks lost their lives in the raid of 870, date: 0870, status: factual}
- {id: F28, file: guidebook.md, quote: the gospel book did not burn, date: 0870, status: factual}
- {id: F29, file: guidebook.md, quote: a novice is supposed to have hidden it in an eel trap, date: 0870, status: uncertain}
- {id: F30, file: guidebook.md, quote: 'The first abbot, Eadwulf the Lame, was laid to rest at Wickering', status: factual}
- {id: F31, file: guidebook.md, quote: Canon R. Marlow dug up the cloister, status: factual}
- {id: F32, file: guidebook.md, quote: his niece Edith Marlow drew the finds, status: factual}
- {id: F33, file: guidebook.md, quote: 'Miss Marlow''s drawings are, we think, the best thing in the museum', status: uncertain}  # opinion
- {id: F34, file: guidebook.md, quote: the Canon left no notes, status: factual}
actors:
- {name: Eadwulf, type: person, variants: [abbot Eadwulf, Eadwulf, Eadwulf the Lame]}
- {name: Cenred, type: person, variants: [king Cenred, King Cenred, Cenred]}
- {name: Wulfrun, type: person, variants: [lady Wulfrun, Wulfrun]}
- {name: Osric, type: person, variants: [bishop Osric, Bishop Osric, Osric]}
- {name: Beorn, type: person, variants: [Beorn the reeve]}
- {name: Edith Marlow, type: person, variants: [Edith Marlow, Miss Marlow]}
- {name: R. Marlow, type: person, variants: [Canon R. Marlow, the Canon]}
- {name: Danes, type: group, variants: [the Danes, heathen army]}
disagreements:
- {id: D1, about: year of the foundation, kind: date, strength: clear, claims: [{value: '861', file: annals.txt, quote: This year king Cenred founded the minster at Fenholt}, {value: '858', file: guidebook.md, quote: The abbey was founded by Cenred in 858}]}
- {id: D2, about: monks killed in the raid (few shared words), kind: number, strength: clear, claims: [{value: '18', file: annals.txt, quote: slew eighteen of the brethren}, {value: '30', file: guidebook.md, quote: Thirty monks lost their lives in the raid of 870}]}
- {id: D3, about: who gave the land at Ashmere, kind: actor, strength: clear, claims: [{value: Wulfrun, file: charter.txt, quote: 'Grant, dated 12 May 866, by the lady Wulfrun to the minster of her land at Ashmere'}, {value: Osric, file: guidebook.md, quote: 'Ashmere, the farm you can see across the dyke, was a gift from Bishop Osric'}]}
- {id: D4, about: where Eadwulf was buried (few shared words), kind: place, strength: clear, claims: [{value: Thornsey, file: annals.txt, quote: his body lies at Thornsey}, {value: Wickering, file: guidebook.md, quote: 'The first abbot, Eadwulf the Lame, was laid to rest at Wickering'}]}
- {id: D5, about: 'yes/no: whether the gospel book burned', kind: other, strength: clear, claims: [{value: 'yes', file: annals.txt, quote: The gospel book was burned also}, {value: 'no', file: guidebook.md, quote: the gospel book did not burn}]}
lookalikes:
- {about: two distinct fires, claims: [{file: annals.txt, quote: Lightning burned the bakehouse}, {file: annals.txt, quote: burned the dormitory}]}
- {about: same size of the estate in words and digits, claims: [{file: charter.txt, quote: The estate is reckoned at twenty hides}, {file: guidebook.md, quote: It ran to 20 hides}]}
- {about: 'same year of the consecration, relative and absolute', claims: [{file: annals.txt, quote: 'The year after, bishop Osric hallowed the church'}, {file: guidebook.md, quote: Its church was consecrated in 864}]}
silent_years: ['0859', '0860', '0862', '0865', '0868', '0869', '0871', '0872', '0873']
