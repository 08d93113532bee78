labelled: model-labelled; fictional; the lists are exhaustive
language: it
facts:
- {id: F1, file: verbale.txt, quote: 'è comparso Ottavio Meneghel, custode del Museo Civico di Roccalena', date: '1997-06-09', status: factual}
- {id: F2, file: verbale.txt, quote: 'Ieri sera alle 23:15 i ladri sono entrati dal lucernario', date: '1997-06-08', status: factual}
- {id: F3, file: verbale.txt, quote: L'allarme non ha suonato, date: '1997-06-08', status: factual}
- {id: F4, file: verbale.txt, quote: 'Erano in due, mi sembra', date: '1997-06-08', status: uncertain}
- {id: F5, file: verbale.txt, quote: Mi hanno chiuso nel ripostiglio, date: '1997-06-08', status: factual}
- {id: F6, file: verbale.txt, quote: Hanno preso la Madonna del Cardo, date: '1997-06-08', status: factual}
- {id: F7, file: verbale.txt, quote: quarantadue monete romane, date: '1997-06-08', status: factual}
- {id: F8, file: verbale.txt, quote: Appena liberato ho chiamato io i carabinieri, date: 1997-06, status: factual}
- {id: F9, file: verbale.txt, quote: Non so da che parte siano scappati, status: missing}
- {id: F10, file: verbale.txt, quote: Lavoro al museo da undici anni, status: factual}
- {id: F11, file: verbale.txt, quote: le chiavi non le ho mai prestate a nessuno, status: factual}
- {id: F12, file: radio.txt, quote: La Madonna del Cardo è stata ritrovata l'altro ieri in un fienile di Pradolo, date: '2001-03-19', status: factual}
- {id: F13, file: radio.txt, quote: 'Il quadro, largo un metro e venti', status: factual}
- {id: F14, file: radio.txt, quote: vale trecento milioni di lire, status: factual}
- {id: F15, file: radio.txt, quote: 'Ieri è finito in manette Renato Scalvi, detto il Biondo', date: '2001-03-20', status: factual}
- {id: F16, file: radio.txt, quote: Avrebbe agito per conto di un collezionista svizzero, status: uncertain}
- {id: F17, file: radio.txt, quote: la banda si calò nel museo alle dieci di sera dell'8 giugno 1997, date: '1997-06-08', status: factual}
- {id: F18, file: radio.txt, quote: legò anche il cane, date: '1997-06-08', status: factual}
- {id: F19, file: radio.txt, quote: Secondo voci di paese il custode dormiva, status: uncertain}
- {id: F20, file: radio.txt, quote: Scalvi non ha risposto alle domande della Dursi, date: 2001-03, status: factual}
- {id: F21, file: radio.txt, quote: Il sindaco ha promesso stamattina una festa in piazza, date: '2001-03-21', status: factual}
- {id: F22, file: scheda.md, quote: 'Olio su tavola, larghezza 120 cm', status: factual}
- {id: F23, file: scheda.md, quote: Autore ignoto, status: missing}
- {id: F24, file: scheda.md, quote: proviene forse da un convento soppresso, status: uncertain}
- {id: F25, file: scheda.md, quote: 'Valore assicurato: 300 milioni di lire', status: factual}
- {id: F26, file: scheda.md, quote: 'Un primo furto, nel 1993, riguardò la sola cornice', date: '1993', status: factual}
- {id: F27, file: scheda.md, quote: Quattro anni dopo fu rubata la tavola, date: '1997', status: factual}
- {id: F28, file: scheda.md, quote: Quella notte l'allarme suonò regolarmente, date: '1997', status: factual}
- {id: F29, file: scheda.md, quote: ad avvertire l'Arma fu la dott.ssa Meneghel, date: '1997', status: factual}
- {id: F30, file: scheda.md, quote: Dal medagliere sparirono sessanta pezzi, date: '1997', status: factual}
- {id: F31, file: scheda.md, quote: mai più recuperati, status: factual}
- {id: F32, file: scheda.md, quote: Il dipinto riemerse nel 2001 in un garage di Vallesina, date: '2001', status: factual}
- {id: F33, file: scheda.md, quote: Fu restaurato l'anno successivo, date: '2002', status: factual}
- {id: F34, file: scheda.md, quote: A mio parere la pulitura è stata troppo energica, status: uncertain}  # opinion
actors:
- {name: Ottavio Meneghel, type: person, variants: [Ottavio Meneghel, O. Meneghel, il custode]}
- {name: Silvia Meneghel, type: person, variants: [Silvia Meneghel, dott.ssa Meneghel]}
- {name: Renato Scalvi, type: person, variants: [Renato Scalvi, il Biondo, Scalvi]}
- {name: Paola Dursi, type: person, variants: [maresciallo Paola Dursi, Dursi]}
- {name: Museo Civico di Roccalena, type: institution, variants: [Museo Civico di Roccalena, Museo Civico]}
disagreements:
- {id: D1, about: ora del furto, kind: date, strength: clear, claims: [{value: '23:15', file: verbale.txt, quote: 'Ieri sera alle 23:15 i ladri sono entrati dal lucernario'}, {value: '22:00', file: radio.txt, quote: la banda si calò nel museo alle dieci di sera dell'8 giugno 1997}]}
- {id: D2, about: monete rubate (poche parole in comune), kind: number, strength: clear, claims: [{value: '42', file: verbale.txt, quote: quarantadue monete romane}, {value: '60', file: scheda.md, quote: Dal medagliere sparirono sessanta pezzi}]}
- {id: D3, about: 'yes/no: se l''allarme suonò', kind: other, strength: clear, claims: [{value: 'no', file: verbale.txt, quote: L'allarme non ha suonato}, {value: sì, file: scheda.md, quote: Quella notte l'allarme suonò regolarmente}]}
- {id: D4, about: dove fu ritrovato il dipinto, kind: place, strength: clear, claims: [{value: fienile di Pradolo, file: radio.txt, quote: La Madonna del Cardo è stata ritrovata l'altro ieri in un fienile di Pradolo}, {value: garage di Vallesina, file: scheda.md, quote: Il dipinto riemerse nel 2001 in un garage di Vallesina}]}
- {id: D5, about: chi chiamò i carabinieri, kind: actor, strength: clear, claims: [{value: Ottavio Meneghel, file: verbale.txt, quote: Appena liberato ho chiamato io i carabinieri}, {value: Silvia Meneghel, file: scheda.md, quote: ad avvertire l'Arma fu la dott.ssa Meneghel}]}
lookalikes:
- {about: stesso valore in cifre e in lettere, claims: [{file: radio.txt, quote: vale trecento milioni di lire}, {file: scheda.md, quote: 'Valore assicurato: 300 milioni di lire'}]}
- {about: due furti distinti, claims: [{file: verbale.txt, quote: Hanno preso la Madonna del Cardo}, {file: scheda.md, quote: 'Un primo furto, nel 1993, riguardò la sola cornice'}]}
- {about: stessa larghezza in unità diverse, claims: [{file: radio.txt, quote: 'Il quadro, largo un metro e venti'}, {file: scheda.md, quote: 'Olio su tavola, larghezza 120 cm'}]}
silent_years: ['1994', '1995', '1996', '1998', '1999', '2000']
