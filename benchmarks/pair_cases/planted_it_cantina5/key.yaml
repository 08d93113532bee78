# Fictional case; this key is model-labelled.
language: it
structure: incident-report
subject: ["perdita di vino alla Cantina di Valmorra", "Cantina di Valmorra", "vasca 7"]
facts:
- {file: rapporto_interno.md, quote: "Il giorno precedente la vasca 7 era stata riempita di Barbera", date: "2022-11-08", status: factual}
- {file: rapporto_interno.md, quote: "La perdita è stata scoperta alle 5.30", date: "2022-11-09", status: factual}
- {file: rapporto_interno.md, quote: "dall'autista addetto al ritiro delle vinacce", date: "2022-11-09", status: factual}
- {file: rapporto_interno.md, quote: "La fuoriuscita è dipesa dal cedimento di una guarnizione difettosa", date: "2022-11-09", status: factual}
- {file: rapporto_interno.md, quote: "Sono andati dispersi 80 ettolitri", date: "2022-11-09", status: factual}
- {file: rapporto_interno.md, quote: "Il prodotto è stato interamente trattenuto all'interno del piazzale", date: "2022-11-09", status: factual}
- {file: rapporto_interno.md, quote: "Un operaio ha riportato una distorsione alla caviglia", date: "2022-11-09", status: factual}
- {file: rapporto_interno.md, quote: "Il 10 novembre è stata avvisata l'assicurazione", date: "2022-11-10", status: factual}
- {file: rapporto_interno.md, quote: "Le registrazioni della telecamera non sono disponibili", status: missing}
- {file: rapporto_interno.md, quote: "nel 2019 la vasca 2 traboccò durante la vendemmia", date: "2019", status: factual}
- {file: chat_operai.txt, quote: "meno male che se n'è accorto quello del camion delle vinacce", date: "2022-11-09", status: factual}
- {file: chat_operai.txt, quote: "i pezzi erano tutti sani, è Walter che ha lasciato il rubinetto mezzo aperto", date: "2022-11-09", status: factual}
- {file: chat_operai.txt, quote: "Florin è scivolato e si è storto il piede", date: "2022-11-09", status: factual}
- {file: chat_operai.txt, quote: "la valvola l'ho chiusa io", date: "2022-11-09", status: factual}
- {file: chat_operai.txt, quote: "ci han prestato la pompa quelli del caseificio", date: "2022-11-09", status: factual}
- {file: chat_operai.txt, quote: "oggi niente bottiglie, linea ferma fino a domani", date: "2022-11-09", status: factual}
- {file: chat_operai.txt, quote: "mi sa che salta il premio di Natale", status: uncertain}
- {file: gazzetta.txt, quote: "Il serbatoio era stato colmato di rosso appena martedì", date: "2022-11-08", status: factual}
- {file: gazzetta.txt, quote: "La perdita è stata scoperta alle quattro del mattino", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "A fermare il getto è stata l'enologa Marta Roggero", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "Mancano all'appello ventimila litri", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "Il vino ha raggiunto il rio Bordina, tingendolo di viola per un chilometro", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "Per aspirare il liquido si è usata un'idrovora della vicina azienda casearia", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "L'imbottigliamento è rimasto sospeso per l'intera giornata", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "Ieri il sindaco ha visitato lo stabilimento", date: "2022-11-10", status: factual}
- {file: rapporto_interno.md, quote: "La direzione ha ordinato sensori di livello per tutti i serbatoi", status: factual}
- {file: rapporto_interno.md, quote: "Un corso sulla sicurezza è stato fissato per gennaio", status: factual}
- {file: chat_operai.txt, quote: "intanto il presidente è tornato di corsa dalla fiera di Milano", date: "2022-11-09", status: factual}
- {file: gazzetta.txt, quote: "La cooperativa riunisce centoventi viticoltori di cinque comuni", status: factual}
- {file: gazzetta.txt, quote: "vende quasi metà della produzione in Germania", status: factual}
- {file: gazzetta.txt, quote: "La festa del novello resta confermata per domenica", status: factual}
filler:
- {file: rapporto_interno.md, quote: "Documento a uso interno, non diffondere."}
- {file: chat_operai.txt, quote: "chi ha preso i miei stivali?"}
- {file: gazzetta.txt, quote: "Segnalazioni e foto alla redazione."}
- {file: rapporto_interno.md, quote: "Eventuali osservazioni vanno inviate per iscritto all'ufficio qualità entro fine mese."}
- {file: chat_operai.txt, quote: "vabbè io vado a mangiare, qualcuno vuole un panino? ditemelo adesso che poi non torno indietro"}
agreements:
- claims:
  - {file: rapporto_interno.md, quote: "Il giorno precedente la vasca 7 era stata riempita di Barbera"}
  - {file: gazzetta.txt, quote: "Il serbatoio era stato colmato di rosso appena martedì"}
- claims:
  - {file: rapporto_interno.md, quote: "dall'autista addetto al ritiro delle vinacce"}
  - {file: chat_operai.txt, quote: "meno male che se n'è accorto quello del camion delle vinacce"}
- claims:
  - {file: rapporto_interno.md, quote: "Un operaio ha riportato una distorsione alla caviglia"}
  - {file: chat_operai.txt, quote: "Florin è scivolato e si è storto il piede"}
- claims:
  - {file: chat_operai.txt, quote: "ci han prestato la pompa quelli del caseificio"}
  - {file: gazzetta.txt, quote: "Per aspirare il liquido si è usata un'idrovora della vicina azienda casearia"}
- claims:
  - {file: chat_operai.txt, quote: "oggi niente bottiglie, linea ferma fino a domani"}
  - {file: gazzetta.txt, quote: "L'imbottigliamento è rimasto sospeso per l'intera giornata"}
disagreements:
- id: D1
  about: "ora della scoperta"
  strength: clear
  claims:
  - {file: rapporto_interno.md, quote: "La perdita è stata scoperta alle 5.30", value: "5.30"}
  - {file: gazzetta.txt, quote: "La perdita è stata scoperta alle quattro del mattino", value: "4.00"}
- id: D2
  about: "causa della perdita"
  strength: clear
  claims:
  - {file: rapporto_interno.md, quote: "La fuoriuscita è dipesa dal cedimento di una guarnizione difettosa", value: "guarnizione difettosa"}
  - {file: chat_operai.txt, quote: "i pezzi erano tutti sani, è Walter che ha lasciato il rubinetto mezzo aperto", value: "rubinetto lasciato aperto"}
- id: D3
  about: "quantità persa"
  strength: clear
  claims:
  - {file: rapporto_interno.md, quote: "Sono andati dispersi 80 ettolitri", value: "80 ettolitri"}
  - {file: gazzetta.txt, quote: "Mancano all'appello ventimila litri", value: "ventimila litri"}
- id: D4
  about: "se il vino uscì dal piazzale"
  strength: clear
  claims:
  - {file: rapporto_interno.md, quote: "Il prodotto è stato interamente trattenuto all'interno del piazzale", value: "trattenuto"}
  - {file: gazzetta.txt, quote: "Il vino ha raggiunto il rio Bordina, tingendolo di viola per un chilometro", value: "finito nel rio"}
- id: D5
  about: "chi fermò la perdita"
  strength: clear
  claims:
  - {file: chat_operai.txt, quote: "la valvola l'ho chiusa io", value: "Beppe"}
  - {file: gazzetta.txt, quote: "A fermare il getto è stata l'enologa Marta Roggero", value: "l'enologa"}
actors:
- name: "Marta Roggero"
  type: person
  variants: ["Marta Roggero"]
- name: "Beppe"
  type: person
  variants: ["Beppe"]
- name: "Walter"
  type: person
  variants: ["Walter"]
- name: "Florin"
  type: person
  variants: ["Florin"]
- name: "Cantina di Valmorra"
  type: organization
  variants: ["Cantina di Valmorra"]
