# Fictional case; this key is model-labelled.
language: it
structure: chronicle
subject: ["Cinema Aurora", "l'Aurora"]
facts:
- {file: cronaca_locale.txt, quote: "La sala nacque nel 1949 in un ex deposito di tabacco", date: "1949", status: factual}
- {file: cronaca_locale.txt, quote: "per volontà di Cosimo Perrone", status: factual}
- {file: cronaca_locale.txt, quote: "La prima sera si proiettò «Catene»", date: "1949", status: factual}
- {file: cronaca_locale.txt, quote: "La platea contava quattrocento posti", status: factual}
- {file: cronaca_locale.txt, quote: "Il tetto scorrevole veniva aperto nelle sere d'estate", status: factual}
- {file: cronaca_locale.txt, quote: "Nel 1962 Totò vi salì sul palco per salutare il pubblico", date: "1962", status: factual}
- {file: cronaca_locale.txt, quote: "Nel 1971 restò chiusa un mese per rifare il pavimento", date: "1971", status: factual}
- {file: cronaca_locale.txt, quote: "La chiusura del 1987 fu dovuta al crollo degli incassi", date: "1987", status: factual}
- {file: cronaca_locale.txt, quote: "Per anni i locali ospitarono poi un mobilificio", status: factual}
- {file: cronaca_locale.txt, quote: "Ieri sera la riapertura, con il tutto esaurito", date: "2023-10-05", status: factual}
- {file: lettera_proiezionista.txt, quote: "Entrai in cabina all'Aurora nel 1958", date: "1958", status: factual}
- {file: lettera_proiezionista.txt, quote: "Col caldo giravo una manovella, il soffitto se ne andava e si stava sotto le stelle", status: factual}
- {file: lettera_proiezionista.txt, quote: "Totò nel '62 lo aspettammo fino a mezzanotte, ma non si fece vedere", date: "1962", status: factual}
- {file: lettera_proiezionista.txt, quote: "Venne invece Modugno, nel 1966", date: "1966", status: factual}
- {file: lettera_proiezionista.txt, quote: "Nell'87 la gente faceva ancora la fila: ci misero i sigilli i pompieri, per le uscite non a norma", date: "1987", status: factual}
- {file: lettera_proiezionista.txt, quote: "Che pena, dopo, vederci vendere divani e camerette", status: factual}
- {file: lettera_proiezionista.txt, quote: "Il proiettore me lo sono tenuto io in garage, sotto una coperta", status: factual}
- {file: lettera_proiezionista.txt, quote: "A ricomprare lo stabile è stato il Comune, con i soldi suoi", status: factual}
- {file: appunti_associazione.md, quote: "1949: un magazzino della manifattura tabacchi diventa cinematografo", date: "1949", status: factual}
- {file: appunti_associazione.md, quote: "film inaugurale: «Riso amaro»", date: "1949", status: factual}
- {file: appunti_associazione.md, quote: "la platea aveva 260 posti", status: factual}
- {file: appunti_associazione.md, quote: "la galleria forse era riservata ai notabili", status: uncertain}
- {file: appunti_associazione.md, quote: "borderò degli anni Sessanta introvabili", status: missing}
- {file: appunti_associazione.md, quote: "la macchina da proiezione è stata custodita a casa dall'ex operatore Greco", status: factual}
- {file: appunti_associazione.md, quote: "immobile acquistato nel 2021 da trecento cittadini con una sottoscrizione, zero fondi pubblici", date: "2021", status: factual}
- {file: appunti_associazione.md, quote: "lavori cominciati a marzo 2022", date: "2022", status: factual}
- {file: appunti_associazione.md, quote: "giovedì 5 siamo ripartiti e non c'era una poltrona libera", date: "2023-10-05", status: factual}
- {file: cronaca_locale.txt, quote: "Nel 1954 arrivò lo schermo panoramico", date: "1954", status: factual}
- {file: cronaca_locale.txt, quote: "Il nuovo cartellone prevede quattro serate alla settimana e matinée per le scuole", status: factual}
- {file: lettera_proiezionista.txt, quote: "Nel '60 il parroco ci fece tagliare tre baci da una pellicola francese", date: "1960", status: factual}
- {file: lettera_proiezionista.txt, quote: "io i pezzetti li regalai agli amici del bar", status: factual}
- {file: appunti_associazione.md, quote: "nel 1979 un comizio sindacale riempì la sala per tre giorni", date: "1979", status: factual}
- {file: appunti_associazione.md, quote: "insegna al neon restaurata nel 2023 dagli studenti del professionale", date: "2023", status: factual}
filler:
- {file: cronaca_locale.txt, quote: "Riproduzione riservata."}
- {file: lettera_proiezionista.txt, quote: "sono un vostro vecchio abbonato e mi scuso per la calligrafia."}
- {file: appunti_associazione.md, quote: "chiedere a Giulia la password"}
- {file: cronaca_locale.txt, quote: "Orari e prezzi sono consultabili nella pagina degli spettacoli."}
- {file: lettera_proiezionista.txt, quote: "Se la lettera è troppo lunga accorci pure, non mi offendo. Distinti saluti a lei e a tutta la redazione."}
- {file: appunti_associazione.md, quote: "le foto vanno rimpicciolite, altrimenti la pagina non si carica"}
agreements:
- claims:
  - {file: cronaca_locale.txt, quote: "La sala nacque nel 1949 in un ex deposito di tabacco"}
  - {file: appunti_associazione.md, quote: "1949: un magazzino della manifattura tabacchi diventa cinematografo"}
- claims:
  - {file: cronaca_locale.txt, quote: "Il tetto scorrevole veniva aperto nelle sere d'estate"}
  - {file: lettera_proiezionista.txt, quote: "Col caldo giravo una manovella, il soffitto se ne andava e si stava sotto le stelle"}
- claims:
  - {file: cronaca_locale.txt, quote: "Per anni i locali ospitarono poi un mobilificio"}
  - {file: lettera_proiezionista.txt, quote: "Che pena, dopo, vederci vendere divani e camerette"}
- claims:
  - {file: cronaca_locale.txt, quote: "Ieri sera la riapertura, con il tutto esaurito"}
  - {file: appunti_associazione.md, quote: "giovedì 5 siamo ripartiti e non c'era una poltrona libera"}
- claims:
  - {file: lettera_proiezionista.txt, quote: "Il proiettore me lo sono tenuto io in garage, sotto una coperta"}
  - {file: appunti_associazione.md, quote: "la macchina da proiezione è stata custodita a casa dall'ex operatore Greco"}
disagreements:
- id: D1
  about: "film inaugurale"
  strength: clear
  claims:
  - {file: cronaca_locale.txt, quote: "La prima sera si proiettò «Catene»", value: "Catene"}
  - {file: appunti_associazione.md, quote: "film inaugurale: «Riso amaro»", value: "Riso amaro"}
- id: D2
  about: "posti in platea"
  strength: clear
  claims:
  - {file: cronaca_locale.txt, quote: "La platea contava quattrocento posti", value: "400"}
  - {file: appunti_associazione.md, quote: "la platea aveva 260 posti", value: "260"}
- id: D3
  about: "se Totò venne nel 1962"
  strength: clear
  claims:
  - {file: cronaca_locale.txt, quote: "Nel 1962 Totò vi salì sul palco per salutare il pubblico", value: "venne"}
  - {file: lettera_proiezionista.txt, quote: "Totò nel '62 lo aspettammo fino a mezzanotte, ma non si fece vedere", value: "non venne"}
- id: D4
  about: "causa della chiusura del 1987"
  strength: clear
  claims:
  - {file: cronaca_locale.txt, quote: "La chiusura del 1987 fu dovuta al crollo degli incassi", value: "crollo degli incassi"}
  - {file: lettera_proiezionista.txt, quote: "Nell'87 la gente faceva ancora la fila: ci misero i sigilli i pompieri, per le uscite non a norma", value: "uscite non a norma"}
- id: D5
  about: "chi ricomprò lo stabile"
  strength: clear
  claims:
  - {file: lettera_proiezionista.txt, quote: "A ricomprare lo stabile è stato il Comune, con i soldi suoi", value: "il Comune"}
  - {file: appunti_associazione.md, quote: "immobile acquistato nel 2021 da trecento cittadini con una sottoscrizione, zero fondi pubblici", value: "i cittadini"}
actors:
- name: "Cosimo Perrone"
  type: person
  variants: ["Cosimo Perrone"]
- name: "Pantaleo Greco"
  type: person
  variants: ["Pantaleo Greco", "Greco"]
- name: "Totò"
  type: person
  variants: ["Totò"]
- name: "Amici dell'Aurora"
  type: organization
  variants: ["Amici dell'Aurora"]
