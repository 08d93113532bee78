# Fictional case; this key is model-labelled.
language: it
structure: chronicle
subject: ["Rifugio Forcella Grigia", "il rifugio", "Forcella Grigia"]
facts:
- {file: pannello.md, quote: "Il rifugio venne inaugurato nell'estate del 1927", date: "1927", status: factual}
- {file: pannello.md, quote: "I materiali furono trasportati a spalla dalle donne della valle", status: factual}
- {file: pannello.md, quote: "In origine disponeva di dodici posti letto", status: factual}
- {file: pannello.md, quote: "Nel 1944 ospitò un comando partigiano", date: "1944", status: factual}
- {file: pannello.md, quote: "Nel 1959 l'edificio fu raso al suolo da una valanga", date: "1959", status: factual}
- {file: pannello.md, quote: "Fu ricostruito due anni dopo esattamente sulle vecchie fondamenta", date: "1961", status: factual}
- {file: pannello.md, quote: "La famiglia Dalvit lo ha gestito per tre generazioni", status: factual}
- {file: pannello.md, quote: "Una slavina danneggiò la legnaia nel 1986", date: "1986", status: factual}
- {file: pannello.md, quote: "La teleferica entrò in funzione nel 1978", date: "1978", status: factual}
- {file: pannello.md, quote: "Si dice che un re del Belgio vi abbia dormito in incognito", status: uncertain}
- {file: diario_gestora.txt, quote: "Assi e cemento li han portati su le nostre bisnonne con la gerla", status: factual}
- {file: diario_gestora.txt, quote: "Nel '59 è andato tutto in cenere per un fulmine, la neve non c'entra niente", date: "1959", status: factual}
- {file: diario_gestora.txt, quote: "Prima il nonno, poi papà, poi io: qui dentro sempre noi Dalvit", status: factual}
- {file: diario_gestora.txt, quote: "Dal 2012 la corrente ce la dà il sole", date: "2012", status: factual}
- {file: diario_gestora.txt, quote: "L'estate scorsa, nel 2020, non abbiamo aperto nemmeno un giorno", date: "2020", status: factual}
- {file: diario_gestora.txt, quote: "Nel 2017 la sorgente è rimasta a secco e l'acqua ce l'han portata in elicottero", date: "2017", status: factual}
- {file: diario_gestora.txt, quote: "Oggi ho montato gli scuri", date: "2021-09-29", status: factual}
- {file: registro_sezione.csv, quote: "cerimonia di apertura della nuova capanna", date: "1927", status: factual}
- {file: registro_sezione.csv, quote: "capienza iniziale di trenta cuccette", date: "1927", status: factual}
- {file: registro_sezione.csv, quote: "aggiunta una cucina esterna in pietra", date: "1935", status: factual}
- {file: registro_sezione.csv, quote: "riedificazione in un sito nuovo duecento metri più a valle", date: "1961", status: factual}
- {file: registro_sezione.csv, quote: "libro dei visitatori andato perduto", date: "1970", status: missing}
- {file: registro_sezione.csv, quote: "entra in funzione nel 1983 la prima teleferica", date: "1983", status: factual}
- {file: registro_sezione.csv, quote: "sostituita la fune portante", date: "1999", status: factual}
- {file: registro_sezione.csv, quote: "installato impianto fotovoltaico", date: "2012", status: factual}
- {file: registro_sezione.csv, quote: "rifornimento idrico per via aerea causa siccità", date: "2017", status: factual}
- {file: registro_sezione.csv, quote: "stagione regolare da giugno a settembre con 640 pernottamenti", date: "2020", status: factual}
- {file: pannello.md, quote: "è il punto di partenza della ferrata delle Tre Sorelle", status: factual}
- {file: pannello.md, quote: "attrezzata dalle guide nel 1968", date: "1968", status: factual}
- {file: pannello.md, quote: "Dal 2004 sul tetto è attiva una stazione meteorologica", date: "2004", status: factual}
- {file: diario_gestora.txt, quote: "Stamattina prima spolverata bianca sul terrazzo", date: "2021-09-30", status: factual}
- {file: diario_gestora.txt, quote: "nel 2009 due tedeschi si sono sposati qui davanti", date: "2009", status: factual}
- {file: registro_sezione.csv, quote: "chiusura di dieci giorni per rifacimento dei bagni", date: "2001", status: factual}
- {file: registro_sezione.csv, quote: "ricavato un bivacco invernale nel sottoscala", date: "2007", status: factual}
filler:
- {file: pannello.md, quote: "Riportate a valle i vostri rifiuti."}
- {file: diario_gestora.txt, quote: "Nebbia, nessun cliente, ho finito il caffè buono."}
- {file: registro_sezione.csv, quote: "importi da chiedere al tesoriere"}
- {file: pannello.md, quote: "Si prega di togliere gli scarponi prima di salire nelle camere e di tenere i cani al guinzaglio."}
- {file: diario_gestora.txt, quote: "Da ricordare: svuotare il congelatore, portare giù le lenzuola, chiamare il dentista appena prende il telefono."}
agreements:
- claims:
  - {file: pannello.md, quote: "Il rifugio venne inaugurato nell'estate del 1927"}
  - {file: registro_sezione.csv, quote: "cerimonia di apertura della nuova capanna"}
- claims:
  - {file: pannello.md, quote: "I materiali furono trasportati a spalla dalle donne della valle"}
  - {file: diario_gestora.txt, quote: "Assi e cemento li han portati su le nostre bisnonne con la gerla"}
- claims:
  - {file: pannello.md, quote: "La famiglia Dalvit lo ha gestito per tre generazioni"}
  - {file: diario_gestora.txt, quote: "Prima il nonno, poi papà, poi io: qui dentro sempre noi Dalvit"}
- claims:
  - {file: diario_gestora.txt, quote: "Dal 2012 la corrente ce la dà il sole"}
  - {file: registro_sezione.csv, quote: "installato impianto fotovoltaico"}
- claims:
  - {file: diario_gestora.txt, quote: "Nel 2017 la sorgente è rimasta a secco e l'acqua ce l'han portata in elicottero"}
  - {file: registro_sezione.csv, quote: "rifornimento idrico per via aerea causa siccità"}
disagreements:
- id: D1
  about: "posti letto iniziali"
  strength: clear
  claims:
  - {file: pannello.md, quote: "In origine disponeva di dodici posti letto", value: "12"}
  - {file: registro_sezione.csv, quote: "capienza iniziale di trenta cuccette", value: "30"}
- id: D2
  about: "causa della distruzione del 1959"
  strength: clear
  claims:
  - {file: pannello.md, quote: "Nel 1959 l'edificio fu raso al suolo da una valanga", value: "valanga"}
  - {file: diario_gestora.txt, quote: "Nel '59 è andato tutto in cenere per un fulmine, la neve non c'entra niente", value: "fulmine e incendio"}
- id: D3
  about: "luogo della ricostruzione"
  strength: clear
  claims:
  - {file: pannello.md, quote: "Fu ricostruito due anni dopo esattamente sulle vecchie fondamenta", value: "stesse fondamenta"}
  - {file: registro_sezione.csv, quote: "riedificazione in un sito nuovo duecento metri più a valle", value: "più a valle"}
- id: D4
  about: "anno della teleferica"
  strength: clear
  claims:
  - {file: pannello.md, quote: "La teleferica entrò in funzione nel 1978", value: "1978"}
  - {file: registro_sezione.csv, quote: "entra in funzione nel 1983 la prima teleferica", value: "1983"}
- id: D5
  about: "se aprì nel 2020"
  strength: clear
  claims:
  - {file: diario_gestora.txt, quote: "L'estate scorsa, nel 2020, non abbiamo aperto nemmeno un giorno", value: "chiuso"}
  - {file: registro_sezione.csv, quote: "stagione regolare da giugno a settembre con 640 pernottamenti", value: "aperto"}
actors:
- name: "famiglia Dalvit"
  type: organization
  variants: ["famiglia Dalvit", "Dalvit"]
