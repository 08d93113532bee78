labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject: ["Lite della Fonte Fredda", "Fonte Fredda"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "anno della deviazione", "kind": "date", "strength": "clear", "claims": [{"value": "1953", "file": "verbale.txt", "quote": "Nel 1953 i frazionisti di Roccamora deviarono la sorgente"}, {"value": "1956", "file": "chat_proloco.txt", "quote": "L'acqua l'abbiamo girata verso Roccamora nel 1956"}]}
- {"id": "D2", "about": "feriti nella rissa", "kind": "number", "strength": "clear", "claims": [{"value": "sette", "file": "verbale.txt", "quote": "si contarono sette feriti"}, {"value": "quindici", "file": "eco_della_valle.md", "quote": "lasciò sul campo quindici feriti"}]}
- {"id": "D3", "about": "esito del processo al campaio", "kind": "outcome", "strength": "clear", "claims": [{"value": "assolto", "file": "verbale.txt", "quote": "Il pretore lo mandò assolto."}, {"value": "condannato a quattro mesi", "file": "eco_della_valle.md", "quote": "Fu condannato a quattro mesi di carcere."}]}
- {"id": "D4", "about": "chi mediò l'accordo", "kind": "actor", "strength": "clear", "claims": [{"value": "il veterinario Olmi", "file": "chat_proloco.txt", "quote": "la pace l'ha combinata il veterinario Olmi"}, {"value": "il parroco don Celso", "file": "eco_della_valle.md", "quote": "A mediare l'intesa fu il parroco don Celso"}]}
lookalikes:
- {"about": "two siccità distinte", "claims": [{"file": "chat_proloco.txt", "quote": "con la siccità del 2003 la fonte è rimasta asciutta un mese"}, {"file": "eco_della_valle.md", "quote": "con la siccità del 1921 la fonte rimase asciutta due mesi"}]}
- {"about": "two vasche costruite in luoghi diversi", "claims": [{"file": "verbale.txt", "quote": "Nel 1963 il consorzio costruì una vasca di raccolta sotto il cimitero."}, {"file": "eco_della_valle.md", "quote": "Nel 1988 la Forestale costruì una vasca antincendio sopra il passo"}]}
- {"about": "cifra arrotondata: 790 metri e circa ottocento", "claims": [{"file": "verbale.txt", "quote": "una condotta lunga 790 metri"}, {"file": "chat_proloco.txt", "quote": "circa ottocento metri di tubo"}]}
agreements:
- {"claims": [{"file": "verbale.txt", "quote": "La Fonte Fredda sgorga sul confine tra Pratolungo e Roccamora."}, {"file": "eco_della_valle.md", "quote": "quella polla posta proprio dove finisce Roccamora e comincia Pratolungo"}]}
- {"claims": [{"file": "verbale.txt", "quote": "Il raccolto di fagioli di Pratolungo andò interamente perduto."}, {"file": "chat_proloco.txt", "quote": "a quelli di sotto sono seccati tutti i fagioli"}]}
- {"claims": [{"file": "verbale.txt", "quote": "Alla fiera di San Rocco le due popolazioni vennero alle mani"}, {"file": "chat_proloco.txt", "quote": "finì a botte il giorno della fiera di San Rocco"}, {"file": "eco_della_valle.md", "quote": "La rissa scoppiò tra i banchi della fiera di San Rocco"}]}
- {"claims": [{"file": "verbale.txt", "quote": "Il campaio Berto Magnani fu arrestato per aver spaccato la tubatura."}, {"file": "eco_della_valle.md", "quote": "I carabinieri portarono via Magnani, il guardiano dei campi, che aveva preso a picconate i tubi."}]}
- {"claims": [{"file": "verbale.txt", "quote": "L'accordo fu sottoscritto nel 1961"}, {"file": "eco_della_valle.md", "quote": "le firme arrivarono nel 1961"}]}
- {"claims": [{"file": "verbale.txt", "quote": "assegna l'acqua alle due frazioni a giorni alterni"}, {"file": "chat_proloco.txt", "quote": "un giorno a noi e un giorno a loro"}]}
- {"claims": [{"file": "chat_proloco.txt", "quote": "Per otto anni nessuno si è sposato tra i due paesi"}, {"file": "eco_della_valle.md", "quote": "i matrimoni fra le due frazioni cessarono per otto anni"}]}
- {"claims": [{"file": "chat_proloco.txt", "quote": "ogni luglio si cena tutti insieme alla sorgente"}, {"file": "eco_della_valle.md", "quote": "Una tavolata comune riunisce i due paesi alla fonte tutti gli anni, in luglio."}]}
