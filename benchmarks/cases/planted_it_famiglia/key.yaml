labelled: model-labelled; fictional; the lists are exhaustive
language: it
facts:
- {id: F1, file: diario.txt, quote: Stamattina Minuccio si è imbarcato a Napoli, date: '1951-03-04', status: factual}
- {id: F2, file: diario.txt, quote: Mamma non ha voluto mangiare, date: '1951-03-04', status: factual}
- {id: F3, file: diario.txt, quote: Il biglietto l'ha pagato zio Rocco, status: factual}
- {id: F4, file: diario.txt, quote: che ha venduto la mula, status: factual}
- {id: F5, file: diario.txt, quote: Ieri finalmente una cartolina, date: '1951-04-19', status: factual}
- {id: F6, file: diario.txt, quote: Ventidue giorni di mare ha fatto, date: '1951', status: factual}
- {id: F7, file: diario.txt, quote: Dicono in piazza che laggiù la carne la buttano, status: uncertain}
- {id: F8, file: diario.txt, quote: Arrivate cinquantamila lire da Carmine, date: '1953-11-02', status: factual}
- {id: F9, file: diario.txt, quote: Forse ci aggiustiamo il tetto, status: uncertain}
- {id: F10, file: diario.txt, quote: Per me ha fatto male ad andarsene, status: uncertain}  # opinion
- {id: F11, file: lettera.txt, quote: L'anno scorso ho aperto un forno tutto mio, date: '1956', status: factual}
- {id: F12, file: lettera.txt, quote: adesso tengo diciannove operai, date: '1957', status: factual}
- {id: F13, file: lettera.txt, quote: A maggio ho sposato Elvira, date: 1957-05, status: factual}
- {id: F14, file: lettera.txt, quote: è figlia di pugliesi, status: factual}
- {id: F15, file: lettera.txt, quote: Le 50.000 lire che vi mandai nel 1953, date: '1953', status: factual}
- {id: F16, file: lettera.txt, quote: La valigia di papà me l'hanno rubata allo sbarco, status: factual}
- {id: F17, file: lettera.txt, quote: non si è mai saputo chi, status: missing}
- {id: F18, file: lettera.txt, quote: Mi hanno riferito che zio Rocco sta poco bene, status: uncertain}
- {id: F19, file: lettera.txt, quote: Qui ad agosto è inverno, status: factual}
- {id: F20, file: lettera.txt, quote: io ancora non mi ci abituo, status: factual}
- {id: F21, file: giornale.txt, quote: Si è spento il 3 ottobre a Rosario il nostro concittadino Carmine Ferrandi, date: '1962-10-03', status: factual}
- {id: F22, file: giornale.txt, quote: pare per un infarto, date: '1962-10-03', status: uncertain}
- {id: F23, file: giornale.txt, quote: Era salpato da Genova nel 1951, date: '1951', status: factual}
- {id: F24, file: giornale.txt, quote: la traversata era durata trenta giorni, date: '1951', status: factual}
- {id: F25, file: giornale.txt, quote: 'A mettere i soldi per il viaggio fu il parroco, don Saverio', status: factual}
- {id: F26, file: giornale.txt, quote: 'Il suo forno, inaugurato nel 1954', date: '1954', status: factual}
- {id: F27, file: giornale.txt, quote: nel 1957 dava già lavoro a una ventina di operai, date: '1957', status: factual}
- {id: F28, file: giornale.txt, quote: In paese non tornò mai più, status: factual}
- {id: F29, file: giornale.txt, quote: La sorella Assunta partì a sua volta nel 1958, date: '1958', status: factual}
- {id: F30, file: giornale.txt, quote: l'anno dopo morì il vecchio Rocco Ferrandi, date: '1959', status: factual}
- {id: F31, file: giornale.txt, quote: Molti ricordano Carmine di ritorno in paese per la festa del 1960, date: '1960', status: factual}
- {id: F32, file: giornale.txt, quote: regalò alla banda le divise nuove, date: '1960', status: factual}
- {id: F33, file: giornale.txt, quote: Lascia la moglie Elvira Losito e due bambine, date: '1962', status: factual}
- {id: F34, file: giornale.txt, quote: Si ignora a chi andrà la casa paterna, status: missing}
- {id: F35, file: giornale.txt, quote: A nostro avviso il Comune dovrebbe dedicargli una via, status: uncertain}  # opinion
actors:
- {name: Assunta Ferrandi, type: person, variants: [Assunta Ferrandi, Assunta, Tina]}
- {name: Carmine Ferrandi, type: person, variants: [Carmine Ferrandi, Carmine, Minuccio, C. Ferrandi]}
- {name: Rocco Ferrandi, type: person, variants: [Rocco Ferrandi, zio Rocco, Rocco]}
- {name: Saverio, type: person, variants: [don Saverio]}
- {name: Elvira Losito, type: person, variants: [Elvira Losito, Elvira]}
disagreements:
- {id: D1, about: porto da cui partì Carmine, kind: place, strength: clear, claims: [{value: Napoli, file: diario.txt, quote: Stamattina Minuccio si è imbarcato a Napoli}, {value: Genova, file: giornale.txt, quote: Era salpato da Genova nel 1951}]}
- {id: D2, about: chi pagò il viaggio (poche parole in comune), kind: actor, strength: clear, claims: [{value: Rocco Ferrandi, file: diario.txt, quote: Il biglietto l'ha pagato zio Rocco}, {value: don Saverio, file: giornale.txt, quote: 'A mettere i soldi per il viaggio fu il parroco, don Saverio'}]}
- {id: D3, about: anno di apertura del forno, kind: date, strength: clear, claims: [{value: '1956', file: lettera.txt, quote: L'anno scorso ho aperto un forno tutto mio}, {value: '1954', file: giornale.txt, quote: 'Il suo forno, inaugurato nel 1954'}]}
- {id: D4, about: 'yes/no: se Carmine tornò mai in paese', kind: other, strength: clear, claims: [{value: 'no', file: giornale.txt, quote: In paese non tornò mai più}, {value: sì, file: giornale.txt, quote: Molti ricordano Carmine di ritorno in paese per la festa del 1960}]}
- {id: D5, about: giorni di traversata, kind: number, strength: clear, claims: [{value: '22', file: diario.txt, quote: Ventidue giorni di mare ha fatto}, {value: '30', file: giornale.txt, quote: la traversata era durata trenta giorni}]}
lookalikes:
- {about: due partenze distinte, claims: [{file: diario.txt, quote: Stamattina Minuccio si è imbarcato a Napoli}, {file: giornale.txt, quote: La sorella Assunta partì a sua volta nel 1958}]}
- {about: stessa somma in lettere e in cifre, claims: [{file: diario.txt, quote: Arrivate cinquantamila lire da Carmine}, {file: lettera.txt, quote: Le 50.000 lire che vi mandai nel 1953}]}
- {about: 'operai del forno, numero esatto e arrotondato', claims: [{file: lettera.txt, quote: adesso tengo diciannove operai}, {file: giornale.txt, quote: nel 1957 dava già lavoro a una ventina di operai}]}
silent_years: ['1952', '1955', '1961']
