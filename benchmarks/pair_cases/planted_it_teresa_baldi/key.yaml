labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject: ["Teresa Baldi", "Teresina"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "prigionieri nascosti", "kind": "number", "strength": "clear", "claims": [{"value": "tre", "file": "cronaca_locale.md", "quote": "diede rifugio a tre prigionieri inglesi in fuga"}, {"value": "cinque", "file": "registrazione_1999.txt", "quote": "Gli inglesi che ho nascosto erano cinque"}]}
- {"id": "D2", "about": "nascondiglio", "kind": "place", "strength": "clear", "claims": [{"value": "il seccatoio delle castagne", "file": "cronaca_locale.md", "quote": "li tenne nascosti nel seccatoio delle castagne"}, {"value": "una grotta sopra il fiume", "file": "nipote.eml", "quote": "I soldati li teneva nascosti in una grotta sopra il fiume"}]}
- {"id": "D3", "about": "anno del ritorno di Harry", "kind": "date", "strength": "clear", "claims": [{"value": "1965", "file": "cronaca_locale.md", "quote": "Uno dei fuggiaschi, Harry, tornò a trovarla nel 1965."}, {"value": "1972", "file": "nipote.eml", "quote": "Harry si rifece vivo in paese soltanto nel 1972"}]}
- {"id": "D4", "about": "chi avvertì della perquisizione", "kind": "actor", "strength": "clear", "claims": [{"value": "il maresciallo", "file": "cronaca_locale.md", "quote": "Fu il maresciallo dei carabinieri ad avvertirla della perquisizione"}, {"value": "la perpetua", "file": "registrazione_1999.txt", "quote": "Della perquisizione mi avvisò la perpetua"}]}
lookalikes:
- {"about": "two riconoscimenti distinti", "claims": [{"file": "cronaca_locale.md", "quote": "Nel 1946 ricevette un attestato dal comando alleato."}, {"file": "nipote.eml", "quote": "nel 1987 ricevette un attestato dal ministero per il servizio"}]}
- {"about": "two cadute distinte", "claims": [{"file": "registrazione_1999.txt", "quote": "Nel 1956 sono caduta dalla bicicletta e mi sono rotta una spalla"}, {"file": "nipote.eml", "quote": "nel 2015, è caduta dalle scale e si è rotta il femore"}]}
- {"about": "cifra arrotondata: 39 anni e una quarantina", "claims": [{"file": "cronaca_locale.md", "quote": "ha consegnato la corrispondenza per 39 anni"}, {"file": "nipote.eml", "quote": "ha fatto la portalettere una quarantina d'anni"}]}
agreements:
- {"claims": [{"file": "cronaca_locale.md", "quote": "È morta martedì a 98 anni Teresa Baldi"}, {"file": "nipote.eml", "quote": "martedì è mancata, novantottenne, la mia prozia Teresa"}]}
- {"claims": [{"file": "cronaca_locale.md", "quote": "Rimasta orfana di madre a dieci anni"}, {"file": "registrazione_1999.txt", "quote": "la mamma mi era morta che avevo dieci anni"}]}
- {"claims": [{"file": "cronaca_locale.md", "quote": "Portava loro da mangiare sotto i panni del bucato."}, {"file": "registrazione_1999.txt", "quote": "Il mangiare glielo portavo nella cesta, coperto con le lenzuola da lavare."}]}
- {"claims": [{"file": "cronaca_locale.md", "quote": "i fascisti se ne andarono a mani vuote"}, {"file": "registrazione_1999.txt", "quote": "Quelli frugarono dappertutto e non trovarono nessuno."}]}
- {"claims": [{"file": "cronaca_locale.md", "quote": "Assunta alle Poste nel 1948"}, {"file": "registrazione_1999.txt", "quote": "Nel Quarantotto sono entrata alla Posta."}]}
- {"claims": [{"file": "registrazione_1999.txt", "quote": "A marzo li ho accompagnati io oltre il valico"}, {"file": "nipote.eml", "quote": "in marzo fece loro da guida attraverso il passo"}]}
- {"claims": [{"file": "registrazione_1999.txt", "quote": "Io non mi sono mai sposata"}, {"file": "nipote.eml", "quote": "Era rimasta nubile"}]}
- {"claims": [{"file": "nipote.eml", "quote": "Le regalò una teiera d'argento"}, {"file": "inventario.csv", "quote": "Teiera in argento, dono di Harry a Teresa"}]}
