labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject: ["Scuola elementare di Pianezzo", "la scuola"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "anno di apertura", "kind": "date", "strength": "clear", "claims": [{"value": "1908", "file": "bollettino.md", "quote": "La scuola di Pianezzo aprì i battenti nel 1908."}, {"value": "1912", "file": "comune.eml", "quote": "Il plesso entrò in funzione nel 1912."}]}
- {"id": "D2", "about": "alunni dell'ultimo anno", "kind": "number", "strength": "clear", "claims": [{"value": "quattro", "file": "bollettino.md", "quote": "gli iscritti erano ridotti a quattro"}, {"value": "sette", "file": "comune.eml", "quote": "nell'ultimo anno frequentavano sette bambini"}]}
- {"id": "D3", "about": "causa dell'incendio", "kind": "cause", "strength": "clear", "claims": [{"value": "un fulmine", "file": "bollettino.md", "quote": "A provocarlo fu un fulmine."}, {"value": "la stufa lasciata accesa", "file": "intervista_piero.txt", "quote": "È stata la stufa lasciata accesa a dargli fuoco."}]}
- {"id": "D4", "about": "dove si fece lezione dopo l'incendio", "kind": "place", "strength": "clear", "claims": [{"value": "la sacrestia", "file": "bollettino.md", "quote": "Le lezioni proseguirono in sacrestia"}, {"value": "l'osteria", "file": "intervista_piero.txt", "quote": "Ci hanno fatto fare scuola all'osteria"}]}
lookalikes:
- {"about": "two gite scolastiche distinte", "claims": [{"file": "bollettino.md", "quote": "Nel 1962 gli scolari andarono in gita a Genova."}, {"file": "intervista_piero.txt", "quote": "Nel 1959 siamo andati in gita a Torino"}]}
- {"about": "two donazioni distinte", "claims": [{"file": "bollettino.md", "quote": "Nel 1931 la famiglia Rota donò un armonium."}, {"file": "comune.eml", "quote": "Nel 1971 la Cassa Rurale donò un proiettore."}]}
- {"about": "cifra arrotondata: 29 anni e una trentina", "claims": [{"file": "bollettino.md", "quote": "insegnò quassù per 29 anni"}, {"file": "intervista_piero.txt", "quote": "è rimasta una trentina d'anni"}]}
agreements:
- {"claims": [{"file": "bollettino.md", "quote": "Fu costruita con il denaro mandato dagli emigrati in Argentina"}, {"file": "comune.eml", "quote": "La costruzione fu finanziata dalle rimesse dei compaesani residenti in Argentina."}]}
- {"claims": [{"file": "bollettino.md", "quote": "la maestra Ada Fumagalli, giunta tra noi nel 1946"}, {"file": "intervista_piero.txt", "quote": "La Fumagalli era arrivata nel Quarantasei"}]}
- {"claims": [{"file": "bollettino.md", "quote": "Nel febbraio 1957 un incendio distrusse il tetto."}, {"file": "intervista_piero.txt", "quote": "Il tetto è bruciato nel '57, di febbraio."}]}
- {"claims": [{"file": "bollettino.md", "quote": "i capifamiglia rifecero la copertura senza chiedere una lira"}, {"file": "intervista_piero.txt", "quote": "A rifarlo sono stati i nostri padri, gratis."}]}
- {"claims": [{"file": "bollettino.md", "quote": "La chiusura arrivò nel giugno 1989"}, {"file": "comune.eml", "quote": "La soppressione ebbe effetto dal giugno 1989"}]}
- {"claims": [{"file": "intervista_piero.txt", "quote": "Ognuno doveva portare da casa un pezzo di legna ogni mattina"}, {"file": "comune.eml", "quote": "ciascun alunno era tenuto a conferire un ciocco al giorno"}]}
- {"claims": [{"file": "intervista_piero.txt", "quote": "Veniva su dal fondovalle in Lambretta"}, {"file": "comune.eml", "quote": "l'insegnante Fumagalli raggiungeva la sede con la propria Lambretta"}]}
- {"claims": [{"file": "intervista_piero.txt", "quote": "Adesso dentro c'è un ostello per quelli che camminano."}, {"file": "comune.eml", "quote": "L'immobile è attualmente adibito a ostello per escursionisti."}]}
