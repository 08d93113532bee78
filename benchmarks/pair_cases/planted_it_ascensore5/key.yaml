# Fictional case; this key is model-labelled.
language: it
structure: incident-report
subject: ["blocco dell'ascensore di via dei Gelsi 14", "ascensore", "condominio Gelsi"]
facts:
- {file: verbale_assemblea.md, quote: "La cabina si è arrestata fra il terzo e il quarto piano", date: "2023-07-15", status: factual}
- {file: verbale_assemblea.md, quote: "A bordo si trovavano la signora Iaccarino e un fattorino", date: "2023-07-15", status: factual}
- {file: verbale_assemblea.md, quote: "Il fermo è stato provocato da un'interruzione di corrente nel quartiere", date: "2023-07-15", status: factual}
- {file: verbale_assemblea.md, quote: "Gli occupanti sono rimasti chiusi per quaranta minuti", date: "2023-07-15", status: factual}
- {file: verbale_assemblea.md, quote: "Li ha liberati il tecnico della ditta Elevasud", date: "2023-07-15", status: factual}
- {file: verbale_assemblea.md, quote: "Nessuno ha avuto bisogno di cure mediche", date: "2023-07-15", status: factual}
- {file: verbale_assemblea.md, quote: "L'impianto è rimasto fuori servizio per una settimana", status: factual}
- {file: verbale_assemblea.md, quote: "L'assemblea delibera di chiedere tre preventivi", date: "2023-07-25", status: factual}
- {file: verbale_assemblea.md, quote: "Il libretto delle verifiche non è stato esibito", status: missing}
- {file: vocale_iaccarino.txt, quote: "tornavo dalla messa", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "Dentro stavamo io e il guaglione delle pizze", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "Schiacciavo il campanello e quello niente, muto", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "Due ore sane là dentro ci siamo fatti", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "Il portiere ci passava le bottigliette dalla fessura", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "Alla fine ci hanno tirati fuori i pompieri", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "Poi m'hanno portata al pronto soccorso e m'hanno attaccato la flebo", date: "2023-07-15", status: factual}
- {file: vocale_iaccarino.txt, quote: "E sette giorni di scale a piedi, tutto il palazzo", status: factual}
- {file: vocale_iaccarino.txt, quote: "L'ultima manutenzione l'avevano fatta a gennaio", date: "2023-01", status: factual}
- {file: vocale_iaccarino.txt, quote: "Secondo me l'amministratore ci mangia sopra", status: uncertain}
- {file: quaderno_portineria.txt, quote: "Montacarichi del garage bloccato dieci minuti, vuoto", date: "2023-05-03", status: factual}
- {file: quaderno_portineria.txt, quote: "Alle 19.20 sento gridare dalla tromba delle scale", date: "2023-07-15", status: factual}
- {file: quaderno_portineria.txt, quote: "Ascensore piantato a metà, passato il terzo e prima del quarto", date: "2023-07-15", status: factual}
- {file: quaderno_portineria.txt, quote: "La luce non è mai mancata, è il motore che si è bruciato", date: "2023-07-15", status: factual}
- {file: quaderno_portineria.txt, quote: "Pulsante di allarme non funzionante", date: "2023-07-15", status: factual}
- {file: quaderno_portineria.txt, quote: "Ho fatto avere dell'acqua ai due attraverso le porte socchiuse", date: "2023-07-15", status: factual}
- {file: quaderno_portineria.txt, quote: "l'ultima manutenzione è stata fatta a giugno", date: "2023-06", status: factual}
- {file: quaderno_portineria.txt, quote: "Mezz'ora senza corrente in cortile per lavori", date: "2023-07-18", status: factual}
- {file: verbale_assemblea.md, quote: "l'impianto fu installato nel 1974", date: "1974", status: factual}
- {file: verbale_assemblea.md, quote: "dichiara che non pagherà alcuna quota straordinaria", date: "2023-07-25", status: factual}
- {file: vocale_iaccarino.txt, quote: "venerdì sono andata dall'avvocato per chiedere i danni", date: "2023-07-21", status: factual}
- {file: vocale_iaccarino.txt, quote: "Quel povero ragazzo poi mi ha mandato pure i fiori", status: factual}
- {file: quaderno_portineria.txt, quote: "Venuto un ispettore dell'ASL, ha fotografato il locale macchine", date: "2023-07-20", status: factual}
filler:
- {file: verbale_assemblea.md, quote: "Presenti o rappresentati 710 millesimi."}
- {file: vocale_iaccarino.txt, quote: "Titì, mi senti? Tengo il sugo sul fuoco."}
- {file: quaderno_portineria.txt, quote: "Comprare sacchi e candeggina."}
- {file: verbale_assemblea.md, quote: "Dopo ampia e vivace discussione, il punto relativo alle fioriere è rinviato alla prossima riunione."}
- {file: vocale_iaccarino.txt, quote: "Vabbuò, richiamami quando esci dal parrucchiere, e fammi sapere se a Ferragosto venite o no, che devo ordinare il pesce."}
- {file: quaderno_portineria.txt, quote: "Pacco per l'interno 9 in guardiola, citofonato due volte, non risponde nessuno."}
agreements:
- claims:
  - {file: verbale_assemblea.md, quote: "La cabina si è arrestata fra il terzo e il quarto piano"}
  - {file: quaderno_portineria.txt, quote: "Ascensore piantato a metà, passato il terzo e prima del quarto"}
- claims:
  - {file: verbale_assemblea.md, quote: "A bordo si trovavano la signora Iaccarino e un fattorino"}
  - {file: vocale_iaccarino.txt, quote: "Dentro stavamo io e il guaglione delle pizze"}
- claims:
  - {file: verbale_assemblea.md, quote: "L'impianto è rimasto fuori servizio per una settimana"}
  - {file: vocale_iaccarino.txt, quote: "E sette giorni di scale a piedi, tutto il palazzo"}
- claims:
  - {file: vocale_iaccarino.txt, quote: "Schiacciavo il campanello e quello niente, muto"}
  - {file: quaderno_portineria.txt, quote: "Pulsante di allarme non funzionante"}
- claims:
  - {file: vocale_iaccarino.txt, quote: "Il portiere ci passava le bottigliette dalla fessura"}
  - {file: quaderno_portineria.txt, quote: "Ho fatto avere dell'acqua ai due attraverso le porte socchiuse"}
disagreements:
- id: D1
  about: "causa del blocco"
  strength: clear
  claims:
  - {file: verbale_assemblea.md, quote: "Il fermo è stato provocato da un'interruzione di corrente nel quartiere", value: "interruzione di corrente"}
  - {file: quaderno_portineria.txt, quote: "La luce non è mai mancata, è il motore che si è bruciato", value: "motore bruciato"}
- id: D2
  about: "durata del blocco"
  strength: clear
  claims:
  - {file: verbale_assemblea.md, quote: "Gli occupanti sono rimasti chiusi per quaranta minuti", value: "quaranta minuti"}
  - {file: vocale_iaccarino.txt, quote: "Due ore sane là dentro ci siamo fatti", value: "due ore"}
- id: D3
  about: "chi liberò gli occupanti"
  strength: clear
  claims:
  - {file: verbale_assemblea.md, quote: "Li ha liberati il tecnico della ditta Elevasud", value: "il tecnico"}
  - {file: vocale_iaccarino.txt, quote: "Alla fine ci hanno tirati fuori i pompieri", value: "i pompieri"}
- id: D4
  about: "se servirono cure"
  strength: clear
  claims:
  - {file: verbale_assemblea.md, quote: "Nessuno ha avuto bisogno di cure mediche", value: "nessuna"}
  - {file: vocale_iaccarino.txt, quote: "Poi m'hanno portata al pronto soccorso e m'hanno attaccato la flebo", value: "pronto soccorso"}
- id: D5
  about: "mese dell'ultima manutenzione"
  strength: clear
  claims:
  - {file: vocale_iaccarino.txt, quote: "L'ultima manutenzione l'avevano fatta a gennaio", value: "gennaio"}
  - {file: quaderno_portineria.txt, quote: "l'ultima manutenzione è stata fatta a giugno", value: "giugno"}
actors:
- name: "signora Iaccarino"
  type: person
  variants: ["signora Iaccarino", "Iaccarino"]
- name: "Santangelo"
  type: person
  variants: ["Santangelo", "L'amministratore"]
- name: "Gennaro"
  type: person
  variants: ["Gennaro", "Il portiere"]
- name: "Elevasud"
  type: organization
  variants: ["Elevasud"]
