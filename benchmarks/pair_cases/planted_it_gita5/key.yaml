# Fictional case; this key is model-labelled.
language: it
structure: incident-report
subject: ["alunno smarrito in gita", "Tommaso", "gita della 2ª B"]
facts:
- {file: relazione_docente.txt, quote: "Siamo giunti a Castel Lunardo alle 9.40", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "con ventitré alunni", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "In mattinata un'alunna ha smarrito lo zaino, poi recuperato in biglietteria", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "Prima di lasciare la rocca ho fatto regolarmente l'appello", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "L'assenza di Tommaso è stata segnalata da una compagna", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "Il cellulare del minore risultava spento", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "Ho avvertito io stessa la famiglia, immediatamente", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "Il ragazzo è stato rintracciato nel negozio di souvenir", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "Il rientro è avvenuto con due ore di ritardo", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Ieri all'uscita dal castello nessuno ha contato i ragazzi né letto i nomi", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Se non era per la sua amica Noemi, che ha detto «manca Tommi», ciao", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Lui era tornato indietro a cercare la felpa", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Dalla scuola neanche una telefonata: l'ho saputo da un'altra mamma", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "L'hanno ritrovato alle 17.30", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Per fortuna non aveva un graffio", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Il pullman, atteso per le sette, è comparso alle nove", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "Stanotte ha voluto dormire con la luce accesa", status: factual}
- {file: mail_madre.txt, quote: "Forse gli faremo cambiare sezione", status: uncertain}
- {file: mail_madre.txt, quote: "Oggi ho chiesto un colloquio in segreteria", date: "2024-04-19", status: factual}
- {file: registro_polizia_locale.csv, quote: "turista anziano disorientato riaccompagnato in albergo", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "inviata pattuglia alla rocca con agente Sberna", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "scolaresca composta da 27 alunni", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "chiamate al telefonino del dodicenne a vuoto: apparecchio non attivo", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "minore ritrovato alle ore 16.15", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "al ritrovamento sedeva da solo su una panchina della stazione ferroviaria", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "riferisce di essersi staccato dal gruppo per recuperare un indumento", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "il minore è illeso", date: "2024-04-18", status: factual}
- {file: registro_polizia_locale.csv, quote: "generalità dell'autista non acquisite", status: missing}
- {file: relazione_docente.txt, quote: "la visita guidata all'armeria si era svolta senza inconvenienti", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "il pranzo al sacco era stato consumato nel fossato", date: "2024-04-18", status: factual}
- {file: relazione_docente.txt, quote: "Il collega di sostegno era rimasto a casa per malattia", date: "2024-04-18", status: factual}
- {file: mail_madre.txt, quote: "già a ottobre, al planetario, un altro bambino era stato dimenticato in bagno", date: "2023-10", status: factual}
- {file: registro_polizia_locale.csv, quote: "trasmessa copia degli atti al comando dei carabinieri", date: "2024-04-19", status: factual}
- {file: registro_polizia_locale.csv, quote: "comitiva di liceali richiamata per schiamazzi sotto i portici", date: "2024-04-19", status: factual}
filler:
- {file: relazione_docente.txt, quote: "Resto a disposizione per ogni chiarimento."}
- {file: mail_madre.txt, quote: "scrivo a nome mio e di mio marito."}
- {file: registro_polizia_locale.csv, quote: "toner della stampante da sostituire"}
- {file: mail_madre.txt, quote: "Non cerco polemiche e non voglio mettere in croce nessuno, ma gradirei una risposta scritta e non la solita circolare. Mi trovate al numero che avete, meglio dopo le due."}
- {file: registro_polizia_locale.csv, quote: "si ricorda a tutto il personale di firmare il foglio presenze anche a fine turno"}
agreements:
- claims:
  - {file: relazione_docente.txt, quote: "L'assenza di Tommaso è stata segnalata da una compagna"}
  - {file: mail_madre.txt, quote: "Se non era per la sua amica Noemi, che ha detto «manca Tommi», ciao"}
- claims:
  - {file: relazione_docente.txt, quote: "Il cellulare del minore risultava spento"}
  - {file: registro_polizia_locale.csv, quote: "chiamate al telefonino del dodicenne a vuoto: apparecchio non attivo"}
- claims:
  - {file: relazione_docente.txt, quote: "Il rientro è avvenuto con due ore di ritardo"}
  - {file: mail_madre.txt, quote: "Il pullman, atteso per le sette, è comparso alle nove"}
- claims:
  - {file: mail_madre.txt, quote: "Lui era tornato indietro a cercare la felpa"}
  - {file: registro_polizia_locale.csv, quote: "riferisce di essersi staccato dal gruppo per recuperare un indumento"}
- claims:
  - {file: mail_madre.txt, quote: "Per fortuna non aveva un graffio"}
  - {file: registro_polizia_locale.csv, quote: "il minore è illeso"}
disagreements:
- id: D1
  about: "numero degli alunni"
  strength: clear
  claims:
  - {file: relazione_docente.txt, quote: "con ventitré alunni", value: "23"}
  - {file: registro_polizia_locale.csv, quote: "scolaresca composta da 27 alunni", value: "27"}
- id: D2
  about: "se fu fatto l'appello"
  strength: clear
  claims:
  - {file: relazione_docente.txt, quote: "Prima di lasciare la rocca ho fatto regolarmente l'appello", value: "fatto"}
  - {file: mail_madre.txt, quote: "Ieri all'uscita dal castello nessuno ha contato i ragazzi né letto i nomi", value: "non fatto"}
- id: D3
  about: "chi avvisò la famiglia"
  strength: clear
  claims:
  - {file: relazione_docente.txt, quote: "Ho avvertito io stessa la famiglia, immediatamente", value: "la docente"}
  - {file: mail_madre.txt, quote: "Dalla scuola neanche una telefonata: l'ho saputo da un'altra mamma", value: "un'altra madre"}
- id: D4
  about: "dove fu ritrovato"
  strength: clear
  claims:
  - {file: relazione_docente.txt, quote: "Il ragazzo è stato rintracciato nel negozio di souvenir", value: "negozio di souvenir"}
  - {file: registro_polizia_locale.csv, quote: "al ritrovamento sedeva da solo su una panchina della stazione ferroviaria", value: "stazione"}
- id: D5
  about: "ora del ritrovamento"
  strength: clear
  claims:
  - {file: mail_madre.txt, quote: "L'hanno ritrovato alle 17.30", value: "17.30"}
  - {file: registro_polizia_locale.csv, quote: "minore ritrovato alle ore 16.15", value: "16.15"}
actors:
- name: "Tommaso"
  type: person
  variants: ["Tommaso", "Tommi"]
- name: "Elena Vismara"
  type: person
  variants: ["Elena Vismara"]
- name: "Paola Cattaneo"
  type: person
  variants: ["Paola Cattaneo"]
- name: "Noemi"
  type: person
  variants: ["Noemi"]
