language: it
structure: chronicle
subject: La famiglia Brandolisio, giostrai
facts:
- {file: gazzetta.txt, quote: 'La storia comincia nel 1924, quando Amilcare Brandolisio comprò una giostra a cavalli usata', date: '1924', status: factual}
- {file: gazzetta.txt, quote: A farla girare era un mulo, status: factual}
- {file: gazzetta.txt, quote: Tre anni dopo sposò l'acrobata Zaira Fontebuoni, date: '1927', status: factual}
- {file: gazzetta.txt, quote: dalla quale ebbe sei figli, status: factual}
- {file: gazzetta.txt, quote: 'La vecchia giostra andò distrutta nel 1951, travolta dalla piena del fiume', date: '1951', status: factual}
- {file: gazzetta.txt, quote: La famiglia ripartì con un tiro a segno, status: factual}
- {file: gazzetta.txt, quote: nel 1958 acquistò il primo autoscontro, status: factual}
- {file: gazzetta.txt, quote: Sarebbe stato il primo di tutta la provincia, status: uncertain}
- {file: gazzetta.txt, quote: 'Fu il figlio Ottavio a decidere, nel 1979, di fermarsi a Lido Sarmenta', date: '1979', status: factual}
- {file: gazzetta.txt, quote: Oggi il parco conta diciotto attrazioni, date: '2018', status: factual}
- {file: gazzetta.txt, quote: dà lavoro a venticinque stagionali, date: '2018', status: factual}
- {file: gazzetta.txt, quote: Ieri sera il sindaco ha consegnato alla famiglia una targa, date: '2018-06-08', status: factual}
- {file: chat_famiglia.txt, quote: nonno Milcare e nonna Zaira di figli ne hanno avuti otto, status: factual}
- {file: chat_famiglia.txt, quote: sono nati tutti in carovana, status: factual}
- {file: chat_famiglia.txt, quote: la nonna stava alla cassa e teneva i soldi in una scatola da scarpe sotto il letto, status: factual}
- {file: chat_famiglia.txt, quote: all'inizio la giostra la tirava un mulo, status: factual}
- {file: chat_famiglia.txt, quote: mi pare si chiamasse Generale, status: uncertain}
- {file: chat_famiglia.txt, quote: 'I cavalli li abbiamo persi per un incendio, è bruciato tutto in una notte', status: factual}
- {file: chat_famiglia.txt, quote: Chi l'abbia appiccato non si è mai saputo, status: missing}
- {file: chat_famiglia.txt, quote: E la scelta di fermarsi al Lido fu di mia mamma Wanda, status: factual}
- {file: chat_famiglia.txt, quote: voleva mandarci a scuola sempre nello stesso posto, status: factual}
- {file: chat_famiglia.txt, quote: Il primo inverno lo abbiamo passato senza acqua corrente, status: factual}
- {file: chat_famiglia.txt, quote: la ruota l'abbiamo montata nell'88, date: '1988', status: factual}
- {file: chat_famiglia.txt, quote: secondo me è quella che ci ha salvati, status: uncertain}
- {file: chat_famiglia.txt, quote: io ho preso in mano tutto nel 2005, date: '2005', status: factual}
- {file: chat_famiglia.txt, quote: quando papà ha avuto l'infarto, date: '2005', status: factual}
- {file: registro_ditta.csv, quote: Rilasciata ad Amilcare la licenza per le fiere di tre province, date: '1936', status: factual}
- {file: registro_ditta.csv, quote: Attività sospesa per la guerra fino al 1945, date: 1940/1945, status: factual}
- {file: registro_ditta.csv, quote: luogo di ricovero dei carri ignoto, status: missing}
- {file: registro_ditta.csv, quote: Comprato il primo autoscontro della ditta, status: factual}
- {file: registro_ditta.csv, quote: pagato con trentasei cambiali, status: factual}
- {file: registro_ditta.csv, quote: Morte del fondatore durante la fiera di Pontelargo, date: '1970', status: factual}
- {file: registro_ditta.csv, quote: Muore Zaira Fontebuoni, date: '1984', status: factual}
- {file: registro_ditta.csv, quote: Installata la ruota panoramica, date: '1988', status: factual}
- {file: registro_ditta.csv, quote: alta 28 metri, status: factual}
- {file: registro_ditta.csv, quote: Acquistato dal demanio il terreno del parco, date: '1996', status: factual}
- {file: registro_ditta.csv, quote: prezzo forse di 300 milioni, status: uncertain}
- {file: registro_ditta.csv, quote: La gestione passa a Denis Brandolisio, date: '2005', status: factual}
filler:
- {file: gazzetta.txt, quote: 'Altre foto nell''edizione di domenica, in edicola con il consueto inserto dei programmi televisivi.'}
- {file: chat_famiglia.txt, quote: 'Buonasera a tutti, avete già cenato o vi disturbo proprio mentre siete a tavola?'}
- {file: chat_famiglia.txt, quote: 'Vado che ho il telefono scarico e non trovo il caricatore, ci sentiamo domani con calma, baci'}
- {file: registro_ditta.csv, quote: Copia in carta libera per uso interno}
agreements:
- claims:
  - {file: gazzetta.txt, quote: A farla girare era un mulo}
  - {file: chat_famiglia.txt, quote: all'inizio la giostra la tirava un mulo}
- claims:
  - {file: chat_famiglia.txt, quote: la ruota l'abbiamo montata nell'88}
  - {file: registro_ditta.csv, quote: Installata la ruota panoramica}
- claims:
  - {file: chat_famiglia.txt, quote: io ho preso in mano tutto nel 2005}
  - {file: registro_ditta.csv, quote: La gestione passa a Denis Brandolisio}
disagreements:
- id: D1
  about: anno di acquisto dell'autoscontro
  strength: clear
  claims:
  - {file: gazzetta.txt, quote: nel 1958 acquistò il primo autoscontro, value: '1958'}
  - {file: registro_ditta.csv, quote: Comprato il primo autoscontro della ditta, value: '1961'}
- id: D2
  about: causa della perdita della giostra a cavalli
  strength: clear
  claims:
  - {file: gazzetta.txt, quote: 'La vecchia giostra andò distrutta nel 1951, travolta dalla piena del fiume', value: piena del fiume}
  - {file: chat_famiglia.txt, quote: 'I cavalli li abbiamo persi per un incendio, è bruciato tutto in una notte', value: incendio}
- id: D3
  about: numero dei figli di Amilcare e Zaira
  strength: clear
  claims:
  - {file: gazzetta.txt, quote: dalla quale ebbe sei figli, value: '6'}
  - {file: chat_famiglia.txt, quote: nonno Milcare e nonna Zaira di figli ne hanno avuti otto, value: '8'}
- id: D4
  about: chi decise di fermarsi a Lido Sarmenta
  strength: clear
  claims:
  - {file: gazzetta.txt, quote: 'Fu il figlio Ottavio a decidere, nel 1979, di fermarsi a Lido Sarmenta', value: Ottavio Brandolisio}
  - {file: chat_famiglia.txt, quote: E la scelta di fermarsi al Lido fu di mia mamma Wanda, value: Wanda}
actors:
- name: Amilcare Brandolisio
  type: person
  variants: [Amilcare Brandolisio, Amilcare, nonno Milcare]
- name: Zaira Fontebuoni
  type: person
  variants: [Zaira Fontebuoni, Zaira, nonna Zaira]
- name: Ottavio Brandolisio
  type: person
  variants: [Ottavio]
- name: Wanda
  type: person
  variants: [Wanda]
- name: Denis Brandolisio
  type: person
  variants: [Denis Brandolisio, Denis]
- name: Samanta
  type: person
  variants: [Samanta]
