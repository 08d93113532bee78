labelled: model-labelled; fictional; the lists are exhaustive
language: it
facts:
- {id: F1, file: comunicato.txt, quote: 'Partenza data alle ore 9:45', date: '1968-09-15', status: factual}
- {id: F2, file: comunicato.txt, quote: Partiti 84 corridori, date: '1968-09-15', status: factual}
- {id: F3, file: comunicato.txt, quote: arrivati 37, date: '1968-09-15', status: factual}
- {id: F4, file: comunicato.txt, quote: Percorso di km 148, date: '1968-09-15', status: factual}
- {id: F5, file: comunicato.txt, quote: Non ha piovuto per tutta la gara, date: '1968-09-15', status: factual}
- {id: F6, file: comunicato.txt, quote: Vince Nello Vignati, date: '1968-09-15', status: factual}
- {id: F7, file: comunicato.txt, quote: 'Ritirato A. Tessaro, caduto al ponte di Sarmede', date: '1968-09-15', status: factual}
- {id: F8, file: comunicato.txt, quote: presumibilmente per una foratura, date: '1968-09-15', status: uncertain}
- {id: F9, file: comunicato.txt, quote: Multato D. Tessaro di lire duemila per spinte, date: '1968-09-15', status: factual}
- {id: F10, file: comunicato.txt, quote: Non è stato possibile identificare l'auto entrata sul percorso, status: missing}
- {id: F11, file: forum.txt, quote: Nel 1968 partirono alle dieci meno un quarto, date: '1968', status: factual}
- {id: F12, file: forum.txt, quote: pioveva a dirotto, date: '1968', status: factual}
- {id: F13, file: forum.txt, quote: 'Quell''anno il primo a tagliare il traguardo fu Dino Tessaro, il Grillo', date: '1968', status: factual}
- {id: F14, file: forum.txt, quote: Gli diedi io i fiori, date: '1968', status: factual}
- {id: F15, file: forum.txt, quote: Suo fratello Aldo invece finì per terra nella discesa di Montaner, date: '1968', status: factual}
- {id: F16, file: forum.txt, quote: si ruppe la clavicola, date: '1968', status: factual}
- {id: F17, file: forum.txt, quote: Si mormorava che qualcuno gli avesse allentato i freni, status: uncertain}
- {id: F18, file: forum.txt, quote: Per me era lui il più forte dei due, status: uncertain}  # opinion
- {id: F19, file: forum.txt, quote: Che fine abbia fatto la coppa non lo sa nessuno, status: missing}
- {id: F20, file: forum.txt, quote: Mio padre teneva il bar davanti all'arrivo, status: factual}
- {id: F21, file: forum.txt, quote: quel giorno finì il vino prima di mezzogiorno, date: '1968', status: factual}
- {id: F22, file: storia.md, quote: Il Velo Club organizzò la prima Tre Valli nel 1965, date: '1965', status: factual}
- {id: F23, file: storia.md, quote: L'anno dopo se la aggiudicò Aldo Tessaro, date: '1966', status: factual}
- {id: F24, file: storia.md, quote: che faceva il fornaio, status: factual}
- {id: F25, file: storia.md, quote: 'Pare che si allenasse di notte, consegnando il pane', status: uncertain}
- {id: F26, file: storia.md, quote: Nel 1968 si presentarono al via centodieci ciclisti, date: '1968', status: factual}
- {id: F27, file: storia.md, quote: su un tracciato di circa 150 chilometri, date: '1968', status: factual}
- {id: F28, file: storia.md, quote: Vignati passò professionista due anni più tardi, date: '1970', status: factual}
- {id: F29, file: storia.md, quote: L'edizione del 1971 andò a Dino, date: '1971', status: factual}
- {id: F30, file: storia.md, quote: L'ultima edizione si corse nel 1974, date: '1974', status: factual}
- {id: F31, file: storia.md, quote: mancavano gli sponsor, status: factual}
- {id: F32, file: storia.md, quote: probabilmente anche i volontari, status: uncertain}
- {id: F33, file: storia.md, quote: In sede conserviamo le maglie e una trentina di fotografie, status: factual}
- {id: F34, file: storia.md, quote: 'La più grande ritrae la partenza dell''ultima Tre Valli, disputata nel 1976', date: '1976', status: factual}
actors:
- {name: Dino Tessaro, type: person, variants: [Dino Tessaro, D. Tessaro, il Grillo, Dino]}
- {name: Aldo Tessaro, type: person, variants: [Aldo Tessaro, A. Tessaro, Aldo]}
- {name: Nello Vignati, type: person, variants: [Nello Vignati, Vignati]}
- {name: Marisa Colle, type: person, variants: [Marisa Colle, Marisa]}
- {name: Velo Club Arzene, type: organization, variants: [VELO CLUB ARZENE, Velo Club]}
disagreements:
- {id: D1, about: chi vinse la corsa del 1968 (poche parole in comune), kind: actor, strength: clear, claims: [{value: Nello Vignati, file: comunicato.txt, quote: Vince Nello Vignati}, {value: Dino Tessaro, file: forum.txt, quote: 'Quell''anno il primo a tagliare il traguardo fu Dino Tessaro, il Grillo'}]}
- {id: D2, about: corridori partiti nel 1968, kind: number, strength: clear, claims: [{value: '84', file: comunicato.txt, quote: Partiti 84 corridori}, {value: '110', file: storia.md, quote: Nel 1968 si presentarono al via centodieci ciclisti}]}
- {id: D3, about: dove cadde Aldo Tessaro, kind: place, strength: clear, claims: [{value: ponte di Sarmede, file: comunicato.txt, quote: 'Ritirato A. Tessaro, caduto al ponte di Sarmede'}, {value: discesa di Montaner, file: forum.txt, quote: Suo fratello Aldo invece finì per terra nella discesa di Montaner}]}
- {id: D4, about: 'anno dell''ultima edizione, nella stessa fonte', kind: date, strength: clear, claims: [{value: '1974', file: storia.md, quote: L'ultima edizione si corse nel 1974}, {value: '1976', file: storia.md, quote: 'La più grande ritrae la partenza dell''ultima Tre Valli, disputata nel 1976'}]}
- {id: D5, about: 'yes/no: se nel 1968 pioveva', kind: other, strength: clear, claims: [{value: 'no', file: comunicato.txt, quote: Non ha piovuto per tutta la gara}, {value: sì, file: forum.txt, quote: pioveva a dirotto}]}
lookalikes:
- {about: 'lunghezza del percorso, esatta e arrotondata', claims: [{file: comunicato.txt, quote: Percorso di km 148}, {file: storia.md, quote: su un tracciato di circa 150 chilometri}]}
- {about: vincitori di due edizioni distinte, claims: [{file: storia.md, quote: L'anno dopo se la aggiudicò Aldo Tessaro}, {file: storia.md, quote: L'edizione del 1971 andò a Dino}]}
- {about: stessa ora di partenza in cifre e in lettere, claims: [{file: comunicato.txt, quote: 'Partenza data alle ore 9:45'}, {file: forum.txt, quote: Nel 1968 partirono alle dieci meno un quarto}]}
silent_years: ['1967', '1969', '1972', '1973', '1975']
