labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject: ["Ponte di Valdirosa", "il ponte"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "ora dell'esplosione", "kind": "time", "strength": "clear", "claims": [{"value": "le quattro del mattino", "file": "diario_parroco.txt", "quote": "Lo scoppio è avvenuto alle quattro del mattino."}, {"value": "le undici di sera", "file": "intervista_nella.txt", "quote": "Il botto è stato alle undici di sera."}]}
- {"id": "D2", "about": "numero degli ostaggi", "kind": "number", "strength": "clear", "claims": [{"value": "dodici", "file": "diario_parroco.txt", "quote": "I tedeschi hanno preso dodici uomini in ostaggio."}, {"value": "diciotto", "file": "gazzetta.md", "quote": "diciotto uomini furono rastrellati come ostaggi"}]}
- {"id": "D3", "about": "chi trattò con il comandante", "kind": "actor", "strength": "clear", "claims": [{"value": "la maestra Kofler", "file": "diario_parroco.txt", "quote": "A trattare col comandante è andata la maestra Kofler"}, {"value": "il medico Sarti", "file": "gazzetta.md", "quote": "Fu il medico condotto Sarti a negoziare con l'ufficiale tedesco"}]}
- {"id": "D4", "about": "sorte del mulino", "kind": "outcome", "strength": "clear", "claims": [{"value": "bruciato", "file": "intervista_nella.txt", "quote": "Il mulino l'hanno bruciato fino alle fondamenta."}, {"value": "risparmiato", "file": "gazzetta.md", "quote": "Il mulino fu risparmiato e non subì alcun danno."}]}
lookalikes:
- {"about": "two passerelle distinte, 1944 e 1966", "claims": [{"file": "diario_parroco.txt", "quote": "Gli uomini hanno gettato una passerella di tronchi sul torrente."}, {"file": "gazzetta.md", "quote": "dopo la piena del 1966 i militari gettarono una passerella di ferro sul torrente"}]}
- {"about": "two lapidi distinte", "claims": [{"file": "intervista_nella.txt", "quote": "Al cimitero hanno messo una lapide per i dispersi in Russia"}, {"file": "gazzetta.md", "quote": "Nel 1984 il Comune ha messo in piazza una lapide per gli ostaggi"}]}
- {"about": "cifra arrotondata: 96 sacchi e un centinaio", "claims": [{"file": "diario_parroco.txt", "quote": "Il paese ha dovuto consegnare 96 sacchi di grano"}, {"file": "intervista_nella.txt", "quote": "Ci è toccato dare un centinaio di sacchi di grano."}]}
agreements:
- {"claims": [{"file": "diario_parroco.txt", "quote": "Oggi i partigiani hanno fatto saltare il ponte."}, {"file": "intervista_nella.txt", "quote": "Il ponte l'hanno buttato giù i ragazzi della brigata, il 12 agosto del '44."}, {"file": "gazzetta.md", "quote": "Il 12 agosto 1944 una squadra partigiana distrusse il ponte del paese"}]}
- {"claims": [{"file": "diario_parroco.txt", "quote": "Tutte le vetrate della chiesa sono andate in frantumi."}, {"file": "intervista_nella.txt", "quote": "In chiesa non è rimasto un vetro sano."}]}
- {"claims": [{"file": "diario_parroco.txt", "quote": "Li tengono chiusi nella scuola elementare."}, {"file": "intervista_nella.txt", "quote": "Li avevano messi dentro le scuole"}]}
- {"claims": [{"file": "diario_parroco.txt", "quote": "Dopo tre giorni gli ostaggi sono stati tutti liberati."}, {"file": "gazzetta.md", "quote": "in capo a tre giorni i prigionieri tornarono a casa sani e salvi"}]}
- {"claims": [{"file": "intervista_nella.txt", "quote": "La dinamite l'avevano rubata alla cava"}, {"file": "gazzetta.md", "quote": "esplosivo sottratto alla vicina cava"}]}
- {"claims": [{"file": "intervista_nella.txt", "quote": "Hanno preso anche il fornaio, Gino Bassi"}, {"file": "gazzetta.md", "quote": "Tra loro c'era il panettiere Luigi Bassi, detto Gino."}]}
- {"claims": [{"file": "intervista_nella.txt", "quote": "Il ponte nuovo l'hanno aperto nel Quarantanove."}, {"file": "gazzetta.md", "quote": "L'attuale ponte venne inaugurato nel 1949"}]}
- {"claims": [{"file": "intervista_nella.txt", "quote": "Il nastro l'ha tagliato il vescovo"}, {"file": "gazzetta.md", "quote": "con il taglio del nastro affidato al vescovo"}]}
