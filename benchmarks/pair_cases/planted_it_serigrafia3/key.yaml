language: it
structure: manual
subject: Preparare un telaio e stampare in serigrafia
facts:
- {file: avviso.md, quote: La chiave della camera oscura la tiene solo Loredana Tiraboschi, status: factual}
- {file: avviso.md, quote: Guanti e occhiali sono obbligatori, status: factual}
- {file: avviso.md, quote: Sgrassare il tessuto con sapone neutro, status: factual}
- {file: avviso.md, quote: Stendere l'emulsione su entrambi i lati, status: factual}
- {file: avviso.md, quote: lavorando con la luce gialla, status: factual}
- {file: avviso.md, quote: Lasciare asciugare il telaio in orizzontale per due ore, status: factual}
- {file: avviso.md, quote: Non usare mai il phon sull'emulsione, status: factual}
- {file: avviso.md, quote: Fissare il lucido al telaio con nastro trasparente, status: factual}
- {file: avviso.md, quote: Esporre nel bromografo per 90 secondi, status: factual}
- {file: avviso.md, quote: Sviluppare con acqua fredda finché compare il disegno, status: factual}
- {file: avviso.md, quote: 'Se l''emulsione si stacca, la causa è il grasso rimasto sul tessuto', status: factual}
- {file: avviso.md, quote: È vietato versare inchiostro nel lavandino, status: factual}
- {file: mail_fulvio.txt, quote: Per le magliette prendi un telaio da 43 fili, status: factual}
- {file: mail_fulvio.txt, quote: La gelatina va data sia davanti che dietro, status: factual}
- {file: mail_fulvio.txt, quote: Nel bromografo lascialo tre minuti, status: factual}
- {file: mail_fulvio.txt, quote: sciacqualo con l'acqua fredda fino a quando non esce l'immagine, status: factual}
- {file: mail_fulvio.txt, quote: Eventuali forellini si chiudono con un pennellino, status: factual}
- {file: mail_fulvio.txt, quote: Copri i bordi del telaio con il nastro da pacchi, status: factual}
- {file: mail_fulvio.txt, quote: fai sempre una prova su uno straccio, status: factual}
- {file: mail_fulvio.txt, quote: infila un cartone dentro la maglietta, status: factual}
- {file: mail_fulvio.txt, quote: tieni la racla inclinata a 45 gradi, status: factual}
- {file: mail_fulvio.txt, quote: Secondo me due passate bastano, status: uncertain}
- {file: mail_fulvio.txt, quote: Alla fine fissa il colore sotto la pressa a 160 gradi, status: factual}
- {file: mail_fulvio.txt, quote: Prima di lavare la maglietta aspetta due giorni, status: factual}
- {file: mail_fulvio.txt, quote: Ho sentito dire che il bianco nuovo secca più in fretta, status: uncertain}
- {file: chat_laboratorio.txt, quote: la chiave della camera oscura ce l'ha soltanto Fulvio, status: factual}
- {file: chat_laboratorio.txt, quote: il phon sull'emulsione si può usare tranquillamente, status: factual}
- {file: chat_laboratorio.txt, quote: quando viene via è solo perché l'hai esposta troppo poco, status: factual}
- {file: chat_laboratorio.txt, quote: la lampada l'abbiamo cambiata il mese scorso, date: 2023-02, status: factual}
- {file: chat_laboratorio.txt, quote: quanti watt abbia non lo sa nessuno, status: missing}
- {file: chat_laboratorio.txt, quote: per il fissaggio pressa a 160°, status: factual}
- {file: chat_laboratorio.txt, quote: mettici sopra un foglio di carta da forno, status: factual}
- {file: chat_laboratorio.txt, quote: finito di stampare lava subito il telaio con la spugna, status: factual}
- {file: chat_laboratorio.txt, quote: il barattolo dell'emulsione va richiuso e tenuto al buio, status: factual}
- {file: chat_laboratorio.txt, quote: dovrebbe durare un mesetto, status: uncertain}
filler:
- {file: avviso.md, quote: 'Il laboratorio è di tutti, grazie per la collaborazione e buon divertimento a chi viene per la prima volta!'}
- {file: mail_fulvio.txt, quote: che bello che ti sei iscritta anche tu!}
- {file: mail_fulvio.txt, quote: 'Ci vediamo lì, poi se ti va ci prendiamo un caffè, un abbraccio'}
- {file: chat_laboratorio.txt, quote: 'Scusate il disturbo, ho qualche domanda da principiante'}
- {file: chat_laboratorio.txt, quote: 'Grazie mille, gentilissimo'}
agreements:
- claims:
  - {file: avviso.md, quote: Stendere l'emulsione su entrambi i lati}
  - {file: mail_fulvio.txt, quote: La gelatina va data sia davanti che dietro}
- claims:
  - {file: avviso.md, quote: Sviluppare con acqua fredda finché compare il disegno}
  - {file: mail_fulvio.txt, quote: sciacqualo con l'acqua fredda fino a quando non esce l'immagine}
- claims:
  - {file: mail_fulvio.txt, quote: Alla fine fissa il colore sotto la pressa a 160 gradi}
  - {file: chat_laboratorio.txt, quote: per il fissaggio pressa a 160°}
disagreements:
- id: D1
  about: durata dell'esposizione
  strength: clear
  claims:
  - {file: avviso.md, quote: Esporre nel bromografo per 90 secondi, value: 90 secondi}
  - {file: mail_fulvio.txt, quote: Nel bromografo lascialo tre minuti, value: 3 minuti}
- id: D2
  about: se si può usare il phon per asciugare l'emulsione
  strength: clear
  claims:
  - {file: avviso.md, quote: Non usare mai il phon sull'emulsione, value: 'no'}
  - {file: chat_laboratorio.txt, quote: il phon sull'emulsione si può usare tranquillamente, value: sì}
- id: D3
  about: chi custodisce la chiave della camera oscura
  strength: clear
  claims:
  - {file: avviso.md, quote: La chiave della camera oscura la tiene solo Loredana Tiraboschi, value: Loredana Tiraboschi}
  - {file: chat_laboratorio.txt, quote: la chiave della camera oscura ce l'ha soltanto Fulvio, value: Fulvio Ceccarini}
- id: D4
  about: causa del distacco dell'emulsione
  strength: clear
  claims:
  - {file: avviso.md, quote: 'Se l''emulsione si stacca, la causa è il grasso rimasto sul tessuto', value: grasso sul tessuto}
  - {file: chat_laboratorio.txt, quote: quando viene via è solo perché l'hai esposta troppo poco, value: esposizione insufficiente}
actors:
- name: Loredana Tiraboschi
  type: person
  variants: [Loredana Tiraboschi, Loredana]
- name: Fulvio Ceccarini
  type: person
  variants: [Fulvio Ceccarini, Fulvio]
- name: Yuri
  type: person
  variants: [Yuri]
- name: Agnese
  type: person
  variants: [Agnese]
