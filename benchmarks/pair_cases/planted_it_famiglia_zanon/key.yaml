labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject: ["Famiglia Zanon", "gli Zanon"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "durata della traversata", "kind": "number", "strength": "clear", "claims": [{"value": "ventidue", "file": "memorie_italia.txt", "quote": "Il viaggio per mare è durato ventidue giorni."}, {"value": "trentacinque", "file": "rivista_emigranti.md", "quote": "la traversata richiese trentacinque giorni"}]}
- {"id": "D2", "about": "luogo di nascita di Italia", "kind": "place", "strength": "clear", "claims": [{"value": "sulla nave", "file": "memorie_italia.txt", "quote": "Io sono nata sul bastimento"}, {"value": "a Santos, dopo lo sbarco", "file": "chat_cugini.txt", "quote": "zia Italia è nata a Santos, un mese dopo lo sbarco"}]}
- {"id": "D3", "about": "causa della morte di Bortolo", "kind": "cause", "strength": "clear", "claims": [{"value": "polmonite", "file": "memorie_italia.txt", "quote": "Se l'è portato via una polmonite."}, {"value": "calcio di un mulo", "file": "chat_cugini.txt", "quote": "Lo ha ucciso il calcio di un mulo"}]}
- {"id": "D4", "about": "ettari del lotto", "kind": "number", "strength": "clear", "claims": [{"value": "venticinque", "file": "memorie_italia.txt", "quote": "Il nostro lotto era di venticinque ettari"}, {"value": "quaranta", "file": "rivista_emigranti.md", "quote": "un lotto di quaranta ettari"}]}
lookalikes:
- {"about": "two raccolti perduti in anni diversi", "claims": [{"file": "memorie_italia.txt", "quote": "Nel 1933 le cavallette ci hanno mangiato tutto il granoturco."}, {"file": "rivista_emigranti.md", "quote": "nel 1965 la neve fece perdere tutto il raccolto di pesche"}]}
- {"about": "two visite tra i rami della famiglia", "claims": [{"file": "rivista_emigranti.md", "quote": "Nel 1978 due nipoti vennero in visita in Veneto"}, {"file": "chat_cugini.txt", "quote": "nel 1996 la mamma andò in visita in Brasile"}]}
- {"about": "cifra arrotondata: 312 parenti e circa trecento", "claims": [{"file": "rivista_emigranti.md", "quote": "312 discendenti registrati all'ingresso"}, {"file": "chat_cugini.txt", "quote": "saremo stati circa trecento"}]}
agreements:
- {"claims": [{"file": "memorie_italia.txt", "quote": "I miei sono partiti da Fonzaso nell'autunno del 1924."}, {"file": "rivista_emigranti.md", "quote": "Bortolo Zanon e la moglie lasciarono Fonzaso nell'autunno 1924"}]}
- {"claims": [{"file": "memorie_italia.txt", "quote": "Per pagare i biglietti hanno venduto le due vacche"}, {"file": "chat_cugini.txt", "quote": "il viaggio se lo pagarono dando via le due mucche"}]}
- {"claims": [{"file": "memorie_italia.txt", "quote": "Ci siamo sistemati vicino a Caxias, in Brasile."}, {"file": "rivista_emigranti.md", "quote": "Si stabilirono nella campagna brasiliana di Caxias"}]}
- {"claims": [{"file": "memorie_italia.txt", "quote": "Il papà aveva portato le talee di vite nascoste dentro le patate."}, {"file": "rivista_emigranti.md", "quote": "Le prime viti nacquero da tralci che Bortolo aveva fatto viaggiare infilati nelle patate."}]}
- {"claims": [{"file": "memorie_italia.txt", "quote": "Il papà è morto nel 1951."}, {"file": "chat_cugini.txt", "quote": "mancato nel '51"}]}
- {"claims": [{"file": "rivista_emigranti.md", "quote": "domenica 14 aprile si è tenuto il primo raduno della famiglia"}, {"file": "chat_cugini.txt", "quote": "Il raduno è stato domenica 14 aprile"}]}
- {"claims": [{"file": "rivista_emigranti.md", "quote": "La cantina di famiglia fu fondata nel 1938"}, {"file": "chat_cugini.txt", "quote": "la cantina esiste dal 1938"}]}
- {"claims": [{"file": "rivista_emigranti.md", "quote": "la cappella dedicata a sant'Antonio"}, {"file": "chat_cugini.txt", "quote": "aveva tirato su lui la chiesetta di sant'Antonio"}]}
