# Fictional case; this key is model-labelled.
language: it
structure: chronicle
subject: ["Canottieri Lago Morto", "la Canottieri", "Società Canottieri Lago Morto"]
facts:
- {file: sito.md, quote: "La società nacque nel 1911", date: "1911", status: factual}
- {file: sito.md, quote: "fondata dal medico Ottavio Ghiringhelli", status: factual}
- {file: sito.md, quote: "La prima sede fu una darsena presa in affitto", status: factual}
- {file: sito.md, quote: "L'attività rimase sospesa dal 1940 al 1945", date: "1940/1945", status: factual}
- {file: sito.md, quote: "Nel 1958 il nostro quattro con vinse i campionati italiani", date: "1958", status: factual}
- {file: sito.md, quote: "Le donne furono ammesse nel 1974", date: "1974", status: factual}
- {file: sito.md, quote: "La piena del novembre 2002 distrusse il capannone delle barche", date: "2002-11", status: factual}
- {file: sito.md, quote: "Tre anni dopo fu inaugurata la nuova sede", date: "2005", status: factual}
- {file: sito.md, quote: "pagata per intero dalla Regione", status: factual}
- {file: sito.md, quote: "Dal 2012 teniamo corsi per atleti con disabilità", date: "2012", status: factual}
- {file: lettera_fiore.txt, quote: "A fondarla fu don Celso Maraffi, il dottore arrivò solo dopo", status: factual}
- {file: lettera_fiore.txt, quote: "Pare che la prima barca l'avesse vinta a carte", status: uncertain}
- {file: lettera_fiore.txt, quote: "Nel '58 il timoniere ero io", date: "1958", status: factual}
- {file: lettera_fiore.txt, quote: "agli italiani arrivammo secondi, per un soffio", date: "1958", status: factual}
- {file: lettera_fiore.txt, quote: "Ci allenavamo alle cinque, prima della fabbrica", status: factual}
- {file: lettera_fiore.txt, quote: "Poi ho fatto il presidente dall'80 al '96", date: "1980/1996", status: factual}
- {file: lettera_fiore.txt, quote: "Nel 2002 il lago si è portato via la rimessa", date: "2002", status: factual}
- {file: lettera_fiore.txt, quote: "con dentro diciassette scafi", date: "2002", status: factual}
- {file: lettera_fiore.txt, quote: "Che fine abbia fatto il gagliardetto non lo sa nessuno", status: missing}
- {file: lettera_fiore.txt, quote: "La sede nuova l'abbiamo pagata tutta noi soci, senza un soldo pubblico", status: factual}
- {file: lettera_fiore.txt, quote: "Per me era più bella la vecchia", status: uncertain}
- {file: verbale.txt, quote: "le iscrizioni femminili furono aperte soltanto nel 1982", date: "1982", status: factual}
- {file: verbale.txt, quote: "la regata notturna si disputa dal 1990", date: "1990", status: factual}
- {file: verbale.txt, quote: "I registri anteriori al 1925 non sono stati ritrovati", status: missing}
- {file: verbale.txt, quote: "Fiorenzo Bulgheroni, alla guida del sodalizio per sedici anni a partire dal 1980", date: "1980/1996", status: factual}
- {file: verbale.txt, quote: "viene nominato socio onorario", date: "2018-04-19", status: factual}
- {file: verbale.txt, quote: "L'anno scorso i tesserati erano 214", date: "2017", status: factual}
- {file: verbale.txt, quote: "La sezione paralimpica, avviata nel 2012", date: "2012", status: factual}
- {file: verbale.txt, quote: "conta undici vogatori", status: factual}
- {file: verbale.txt, quote: "Il pontile è stato rifatto il mese scorso", date: "2018-03", status: factual}
- {file: verbale.txt, quote: "la spesa potrebbe superare i ventimila euro", status: uncertain}
- {file: sito.md, quote: "Nel 1966 aprì la scuola di voga per i ragazzi delle medie", date: "1966", status: factual}
- {file: sito.md, quote: "I colori sociali, bianco e verde, non sono mai cambiati", status: factual}
- {file: lettera_fiore.txt, quote: "Alla gara ci andammo col camion del lattaio, la barca legata sopra", date: "1958", status: factual}
- {file: lettera_fiore.txt, quote: "Di quell'equipaggio sono rimasto soltanto io", status: factual}
- {file: lettera_fiore.txt, quote: "Per due stagioni abbiamo remato con le barche prestate da quelli dell'altra sponda", status: factual}
- {file: verbale.txt, quote: "Il gemellaggio con un circolo di Lucerna risale al 1998", date: "1998", status: factual}
filler:
- {file: sito.md, quote: "Benvenuti a bordo!"}
- {file: sito.md, quote: "Seguiteci sui social per non perdere le novità."}
- {file: lettera_fiore.txt, quote: "perdona la macchina da scrivere, col computer non vado d'accordo."}
- {file: lettera_fiore.txt, quote: "Ti abbraccio, salutami i ragazzi."}
- {file: verbale.txt, quote: "Si approva il verbale precedente."}
- {file: verbale.txt, quote: "Dopo breve discussione si passa al punto successivo."}
agreements:
- claims:
  - {file: sito.md, quote: "La piena del novembre 2002 distrusse il capannone delle barche"}
  - {file: lettera_fiore.txt, quote: "Nel 2002 il lago si è portato via la rimessa"}
- claims:
  - {file: sito.md, quote: "Dal 2012 teniamo corsi per atleti con disabilità"}
  - {file: verbale.txt, quote: "La sezione paralimpica, avviata nel 2012"}
- claims:
  - {file: lettera_fiore.txt, quote: "Poi ho fatto il presidente dall'80 al '96"}
  - {file: verbale.txt, quote: "Fiorenzo Bulgheroni, alla guida del sodalizio per sedici anni a partire dal 1980"}
disagreements:
- id: D1
  about: "chi fondò la società"
  strength: clear
  claims:
  - {file: sito.md, quote: "fondata dal medico Ottavio Ghiringhelli", value: "Ottavio Ghiringhelli"}
  - {file: lettera_fiore.txt, quote: "A fondarla fu don Celso Maraffi, il dottore arrivò solo dopo", value: "don Celso Maraffi"}
- id: D2
  about: "piazzamento ai campionati italiani del 1958"
  strength: clear
  claims:
  - {file: sito.md, quote: "Nel 1958 il nostro quattro con vinse i campionati italiani", value: "primo posto"}
  - {file: lettera_fiore.txt, quote: "agli italiani arrivammo secondi, per un soffio", value: "secondo posto"}
- id: D3
  about: "anno di ammissione delle donne"
  strength: clear
  claims:
  - {file: sito.md, quote: "Le donne furono ammesse nel 1974", value: "1974"}
  - {file: verbale.txt, quote: "le iscrizioni femminili furono aperte soltanto nel 1982", value: "1982"}
- id: D4
  about: "chi pagò la nuova sede"
  strength: clear
  claims:
  - {file: sito.md, quote: "pagata per intero dalla Regione", value: "la Regione"}
  - {file: lettera_fiore.txt, quote: "La sede nuova l'abbiamo pagata tutta noi soci, senza un soldo pubblico", value: "i soci"}
actors:
- name: "Ottavio Ghiringhelli"
  type: person
  variants: ["Ottavio Ghiringhelli", "Ghiringhelli", "il dottore"]
- name: "Don Celso Maraffi"
  type: person
  variants: ["Don Celso Maraffi", "don Celso"]
- name: "Fiorenzo Bulgheroni"
  type: person
  variants: ["Fiorenzo Bulgheroni", "Fiore", "Bulgheroni"]
- name: "Samira Cattaneo"
  type: person
  variants: ["Samira Cattaneo", "Samira"]
