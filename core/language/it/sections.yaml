# The English file explains the entries.
summary:
  names: sintesi, sommario, riassunto, riepilogo, in breve, che cosa è successo
  cites: true
  cues: [overview, onset, cause, fault, impact, recovery]
  most: 5
  keeps: [overview]
background:
  names: premessa, contesto, introduzione, panoramica, descrizione, antefatto, storia, stato
  types: [definition]
  stage: undated
purpose:
  names: scopo, obiettivi, obiettivo, finalità, oggetto, motivazione, ordine del giorno
  cues: [purpose]
present:
  names: presenti, partecipanti, presenze
  words: [presenti, partecipano, hanno partecipato]
chair:
  names: presidente, presidenza, moderatore
  words: [presiede, ha presieduto]
secretary:
  names: segretario, segretaria, verbalizzante
  words: [verbalizza, ha verbalizzato]
absent:
  names: assenti, assenze
  words: [assente, assenti]
discussion:
  names: discussione, argomenti, svolgimento, dettagli, analisi, interventi
  rest: true
decisions:
  names: decisioni, decisione, delibere, deliberazioni, votazioni, esito
  cues: [decision]
actions:
  names: azioni, azioni correttive, prossimi passi, da fare, compiti, incarichi, raccomandazioni,
    prevenzione
  cues: [action]
meeting:
  names: prossima riunione, prossima seduta
  words: [prossima riunione, prossima seduta]
questions:
  names: domande, questioni aperte, punti aperti, limiti
  types: [gap]
  cues: [question]
risks:
  names: rischi, ostacoli, criticità, problemi, che cosa è andato male
  cues: [risk, fault]
successes:
  names: che cosa è andato bene, successi, progressi, avanzamento
  cues: [success]
money:
  names: bilancio, costi, costo, spese, finanze, preventivo, prezzo
  cues: [money]
results:
  names: risultati, rilievi, osservazioni, misure, dati
  types: [data]
  cues: [result]
timeline:
  names: cronologia, sequenza dei fatti, calendario, tappe
  stage: dated
  sequence: chronological
impact:
  names: impatto, danni, conseguenze, effetti
  cues: [impact]
detection:
  names: rilevamento, scoperta
  cues: [onset]
cause:
  names: causa, cause, causa principale, innesco, concause
  cues: [cause, fault]
recovery:
  names: risoluzione, ripristino, intervento, rimedio
  cues: [recovery, response]
lessons:
  names: lezioni, lezioni apprese, insegnamenti, riflessioni
  cues: [lesson]
objections:
  names: obiezioni, alternative, svantaggi
  cues: [objection]
conclusion:
  names: conclusione, conclusioni, giudizio
  cues: [conclusion]
ingredients:
  names: ingredienti, materiali
  cues: [requirement]
  words: [g, kg, ml, grammi, etti, cucchiaio, cucchiai, cucchiaino, pizzico, bicchiere]
needs:
  names: occorrente, requisiti, prerequisiti, attrezzi, strumenti
  cues: [requirement]
servings:
  names: dosi, porzioni
  words: [porzioni, basta per, dosi]
warnings:
  names: avvertenze, sicurezza, precauzioni
  cues: [warning]
steps:
  names: procedimento, procedura, preparazione, istruzioni, metodo, passi, installazione, uso
  cues: [instruction]
trouble:
  names: problemi e rimedi, risoluzione dei problemi
  cues: [trouble]
notes:
  names: note, consigli, commenti, varie, varie ed eventuali
  rest: true
