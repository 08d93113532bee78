# Fictional case; this key is model-labelled.
language: it
structure: biography
subject: ["Nives Tramontin", "Nives", "la levatrice Tramontin"]
facts:
- {file: bollettino.md, quote: "Nives ci ha lasciati il 9 gennaio 2015", date: "2015-01-09", status: factual}
- {file: bollettino.md, quote: "Era nata a Pradalbe nel 1924", date: "1924", status: factual}
- {file: bollettino.md, quote: "ultima di sette fratelli", status: factual}
- {file: bollettino.md, quote: "Si diplomò ostetrica a Padova nel 1947", date: "1947", status: factual}
- {file: bollettino.md, quote: "l'anno seguente ottenne la condotta di Valmorana", date: "1948", status: factual}
- {file: bollettino.md, quote: "D'inverno raggiungeva le partorienti con gli sci", status: factual}
- {file: bollettino.md, quote: "Nel 1953 sposò il postino Gualtiero Sbrizzai", date: "1953", status: factual}
- {file: bollettino.md, quote: "In tutto fece nascere 2.300 bambini", status: factual}
- {file: bollettino.md, quote: "Si dice che non ne abbia mai dimenticato un nome", status: uncertain}
- {file: bollettino.md, quote: "Andò in pensione nel 1984", date: "1984", status: factual}
- {file: vocale_lori.txt, quote: "la zia la chiamavano tutti la Comare", status: factual}
- {file: vocale_lori.txt, quote: "Il diploma l'ha preso a Trieste", status: factual}
- {file: vocale_lori.txt, quote: "pagandosi gli studi come cameriera", status: factual}
- {file: vocale_lori.txt, quote: "Con la neve si metteva gli sci ai piedi e andava dalle sue donne", status: factual}
- {file: vocale_lori.txt, quote: "Figli suoi non ne ha avuti", status: factual}
- {file: vocale_lori.txt, quote: "Dopo il terremoto del '76 ha fatto partorire in una tenda per tutta l'estate", date: "1976", status: factual}
- {file: vocale_lori.txt, quote: "Si era candidata in Comune nel '70 ma non fu mai eletta", date: "1970", status: factual}
- {file: vocale_lori.txt, quote: "secondo me perché parlava troppo chiaro", status: uncertain}
- {file: vocale_lori.txt, quote: "Zio Tiero è morto nel '91", date: "1991", status: factual}
- {file: vocale_lori.txt, quote: "La sua borsa dei ferri non si sa dove sia finita", status: missing}
- {file: vocale_lori.txt, quote: "Ah, l'anno scorso abbiamo dato i suoi quaderni alla biblioteca", date: "2015", status: factual}
- {file: delibera.txt, quote: "la sig.ra Tramontin prestò servizio fino al collocamento a riposo, nel 1987", date: "1987", status: factual}
- {file: delibera.txt, quote: "assistette complessivamente 1.640 nati", status: factual}
- {file: delibera.txt, quote: "nel 1961 aprì il primo consultorio della vallata", date: "1961", status: factual}
- {file: delibera.txt, quote: "eletta nel 1970, sedette in consiglio comunale per cinque anni", date: "1970/1975", status: factual}
- {file: delibera.txt, quote: "nei mesi successivi al sisma del 1976 allestì una sala parto da campo", date: "1976", status: factual}
- {file: delibera.txt, quote: "fu nominata cavaliere nel 1992", date: "1992", status: factual}
- {file: delibera.txt, quote: "I taccuini sono stati donati dai familiari alla biblioteca civica nel 2015", date: "2015", status: factual}
- {file: delibera.txt, quote: "Il fascicolo personale risulta irreperibile", status: missing}
- {file: delibera.txt, quote: "La giunta delibera di intitolarle l'asilo nido", date: "2016-06-14", status: factual}
- {file: bollettino.md, quote: "Nel 1958 fu la prima donna del paese a prendere la patente", date: "1958", status: factual}
- {file: bollettino.md, quote: "Dalle famiglie povere non volle mai un compenso", status: factual}
- {file: bollettino.md, quote: "Cantò nel nostro coro fino a ottant'anni", status: factual}
- {file: vocale_lori.txt, quote: "Lei dopo è venuta a stare da noi, nella stanza sopra il garage", status: factual}
- {file: vocale_lori.txt, quote: "si è messa ad allevare api", status: factual}
filler:
- {file: bollettino.md, quote: "Cari parrocchiani, questo numero esce con qualche giorno di ritardo."}
- {file: bollettino.md, quote: "Le offerte per il tetto si raccolgono in sacrestia."}
- {file: vocale_lori.txt, quote: "Ciao, scusa il rumore, sono in macchina."}
- {file: vocale_lori.txt, quote: "Dai, ti richiamo stasera."}
- {file: delibera.txt, quote: "Constatato il numero legale, si apre la seduta."}
- {file: vocale_lori.txt, quote: "Aspetta che c'è una rotonda, ecco, ci sono."}
agreements:
- claims:
  - {file: bollettino.md, quote: "D'inverno raggiungeva le partorienti con gli sci"}
  - {file: vocale_lori.txt, quote: "Con la neve si metteva gli sci ai piedi e andava dalle sue donne"}
- claims:
  - {file: vocale_lori.txt, quote: "Dopo il terremoto del '76 ha fatto partorire in una tenda per tutta l'estate"}
  - {file: delibera.txt, quote: "nei mesi successivi al sisma del 1976 allestì una sala parto da campo"}
- claims:
  - {file: vocale_lori.txt, quote: "Ah, l'anno scorso abbiamo dato i suoi quaderni alla biblioteca"}
  - {file: delibera.txt, quote: "I taccuini sono stati donati dai familiari alla biblioteca civica nel 2015"}
disagreements:
- id: D1
  about: "città in cui si diplomò"
  strength: clear
  claims:
  - {file: bollettino.md, quote: "Si diplomò ostetrica a Padova nel 1947", value: "Padova"}
  - {file: vocale_lori.txt, quote: "Il diploma l'ha preso a Trieste", value: "Trieste"}
- id: D2
  about: "numero dei bambini fatti nascere"
  strength: clear
  claims:
  - {file: bollettino.md, quote: "In tutto fece nascere 2.300 bambini", value: "2.300"}
  - {file: delibera.txt, quote: "assistette complessivamente 1.640 nati", value: "1.640"}
- id: D3
  about: "se fu eletta in consiglio comunale"
  strength: clear
  claims:
  - {file: vocale_lori.txt, quote: "Si era candidata in Comune nel '70 ma non fu mai eletta", value: "mai eletta"}
  - {file: delibera.txt, quote: "eletta nel 1970, sedette in consiglio comunale per cinque anni", value: "eletta nel 1970"}
- id: D4
  about: "anno del pensionamento"
  strength: clear
  claims:
  - {file: bollettino.md, quote: "Andò in pensione nel 1984", value: "1984"}
  - {file: delibera.txt, quote: "la sig.ra Tramontin prestò servizio fino al collocamento a riposo, nel 1987", value: "1987"}
actors:
- name: "Nives Tramontin"
  type: person
  variants: ["Nives Tramontin", "Tramontin", "Nives", "la Comare"]
- name: "Gualtiero Sbrizzai"
  type: person
  variants: ["Gualtiero Sbrizzai", "Gualtiero", "Tiero"]
- name: "Loredana Tramontin"
  type: person
  variants: ["Loredana Tramontin", "Loredana"]
- name: "Amelio Cossutta"
  type: person
  variants: ["Amelio Cossutta", "Cossutta"]
