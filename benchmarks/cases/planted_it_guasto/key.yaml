labelled: model-labelled; fictional; the lists are exhaustive
language: it
facts:
- {id: F1, file: whatsapp.txt, quote: è saltato il tubo grosso in via dei Gelsi, date: '2025-01-17', status: factual}
- {id: F2, file: whatsapp.txt, quote: 'si è rotto alle 4:20', date: '2025-01-17', status: factual}
- {id: F3, file: whatsapp.txt, quote: la strada è un fiume, date: '2025-01-17', status: factual}
- {id: F4, file: whatsapp.txt, quote: sarà stato il gelo, date: '2025-01-17', status: uncertain}
- {id: F5, file: whatsapp.txt, quote: Beppe ha chiuso la saracinesca, date: '2025-01-17', status: factual}
- {id: F6, file: whatsapp.txt, quote: si è pure tagliato un dito, date: '2025-01-17', status: factual}
- {id: F7, file: whatsapp.txt, quote: la casa di riposo è senz'acqua, date: '2025-01-17', status: factual}
- {id: F8, file: whatsapp.txt, quote: un vicino dice che l'asfalto era bagnato già da giorni, status: uncertain}
- {id: F9, file: whatsapp.txt, quote: quel tubo l'avevamo rattoppato nel 2022, date: '2022', status: factual}
- {id: F10, file: whatsapp.txt, quote: secondo me andava cambiato tutto, status: uncertain}  # opinion
- {id: F11, file: whatsapp.txt, quote: lo scavo è finito, date: '2025-01-17', status: factual}
- {id: F12, file: whatsapp.txt, quote: il pezzo di ricambio non è ancora arrivato, date: '2025-01-17', status: factual}
- {id: F13, file: whatsapp.txt, quote: ho sollecitato il magazzino un'ora fa, date: '2025-01-17', status: factual}
- {id: F14, file: whatsapp.txt, quote: forse ce lo mandano per le tre, date: '2025-01-17', status: uncertain}
- {id: F15, file: email.txt, quote: 'la rottura si è verificata ieri alle 4:50', date: '2025-01-17', status: factual}
- {id: F16, file: email.txt, quote: La condotta principale ha ceduto sotto corso Matteotti, date: '2025-01-17', status: factual}
- {id: F17, file: email.txt, quote: La saracinesca è stata chiusa da Federica Zanolli, date: '2025-01-17', status: factual}
- {id: F18, file: email.txt, quote: che era reperibile, date: '2025-01-17', status: factual}
- {id: F19, file: email.txt, quote: Sono rimaste a secco ottocento utenze, date: '2025-01-17', status: factual}
- {id: F20, file: email.txt, quote: la casa di riposo non è mai rimasta senz'acqua, date: '2025-01-17', status: factual}
- {id: F21, file: email.txt, quote: Abbiamo perso circa duemila metri cubi, date: '2025-01-17', status: factual}
- {id: F22, file: email.txt, quote: L'acqua è tornata alle sei e mezza di sera, date: '2025-01-17', status: factual}
- {id: F23, file: email.txt, quote: La causa non è ancora nota, status: missing}
- {id: F24, file: email.txt, quote: I danni alle cantine potrebbero superare i 60.000 euro, status: uncertain}
- {id: F25, file: email.txt, quote: Stamattina abbiamo riaperto la strada, date: '2025-01-18', status: factual}
- {id: F26, file: email.txt, quote: Ritengo che la squadra abbia lavorato benissimo, status: uncertain}  # opinion
- {id: F27, file: interventi.csv, quote: Inviata un'autobotte in piazza del Mercato, date: '2025-01-17', status: factual}
- {id: F28, file: interventi.csv, quote: 'Utenze senza acqua: 1.150', date: '2025-01-17', status: factual}
- {id: F29, file: interventi.csv, quote: Inviata un'autobotte alle scuole medie, date: '2025-01-17', status: factual}
- {id: F30, file: interventi.csv, quote: Sostituiti 6 metri di tubo in ghisa, date: '2025-01-17', status: factual}
- {id: F31, file: interventi.csv, quote: 'Erogazione ripristinata alle 18:30', date: '2025-01-17', status: factual}
- {id: F32, file: interventi.csv, quote: Volume disperso 1.970 metri cubi, date: '2025-01-17', status: factual}
- {id: F33, file: interventi.csv, quote: Analisi di potabilità nella norma, date: '2025-01-20', status: factual}
actors:
- {name: Federica Zanolli, type: person, variants: [Federica Zanolli, Fede, F. Zanolli]}
- {name: Luca Bertasi, type: person, variants: [Luca Bertasi, L. Bertasi, Luca]}
- {name: Mauro Bertasi, type: person, variants: [Mauro Bertasi, ing. Bertasi]}
- {name: Giuseppe Carrà, type: person, variants: [Giuseppe Carrà, Beppe, G. Carrà]}
- {name: Acque Valmorra, type: organization, variants: [Acque Valmorra, Acque Valmorra S.p.A.]}
disagreements:
- {id: D1, about: ora della rottura, kind: date, strength: clear, claims: [{value: '04:20', file: whatsapp.txt, quote: 'si è rotto alle 4:20'}, {value: '04:50', file: email.txt, quote: 'la rottura si è verificata ieri alle 4:50'}]}
- {id: D2, about: via in cui si è rotta la condotta (poche parole in comune), kind: place, strength: clear, claims: [{value: via dei Gelsi, file: whatsapp.txt, quote: è saltato il tubo grosso in via dei Gelsi}, {value: corso Matteotti, file: email.txt, quote: La condotta principale ha ceduto sotto corso Matteotti}]}
- {id: D3, about: chi ha chiuso la saracinesca, kind: actor, strength: clear, claims: [{value: Giuseppe Carrà, file: whatsapp.txt, quote: Beppe ha chiuso la saracinesca}, {value: Federica Zanolli, file: email.txt, quote: La saracinesca è stata chiusa da Federica Zanolli}]}
- {id: D4, about: utenze rimaste senz'acqua, kind: number, strength: clear, claims: [{value: '800', file: email.txt, quote: Sono rimaste a secco ottocento utenze}, {value: '1150', file: interventi.csv, quote: 'Utenze senza acqua: 1.150'}]}
- {id: D5, about: 'yes/no: se la casa di riposo è rimasta senz''acqua', kind: other, strength: clear, claims: [{value: sì, file: whatsapp.txt, quote: la casa di riposo è senz'acqua}, {value: 'no', file: email.txt, quote: la casa di riposo non è mai rimasta senz'acqua}]}
lookalikes:
- {about: stessa ora del ripristino in cifre e in lettere, claims: [{file: email.txt, quote: L'acqua è tornata alle sei e mezza di sera}, {file: interventi.csv, quote: 'Erogazione ripristinata alle 18:30'}]}
- {about: due autobotti distinte, claims: [{file: interventi.csv, quote: Inviata un'autobotte in piazza del Mercato}, {file: interventi.csv, quote: Inviata un'autobotte alle scuole medie}]}
- {about: 'acqua persa, dato esatto e arrotondato', claims: [{file: email.txt, quote: Abbiamo perso circa duemila metri cubi}, {file: interventi.csv, quote: Volume disperso 1.970 metri cubi}]}
silent_years: ['2023', '2024']
