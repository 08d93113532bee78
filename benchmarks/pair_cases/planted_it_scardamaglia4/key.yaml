# Fictional case; this key is model-labelled.
language: it
structure: chronicle
subject: ["famiglia Scardamaglia", "gli Scardamaglia", "Scardamaglia"]
facts:
- {file: mail_chela.txt, quote: "Nonno Rocco si imbarcò a Genova nel 1924", date: "1924", status: factual}
- {file: mail_chela.txt, quote: "Nonna Assunta lo raggiunse tre anni dopo", date: "1927", status: factual}
- {file: mail_chela.txt, quote: "A Rosario lui fece sempre e solo il fornaio", status: factual}
- {file: mail_chela.txt, quote: "Ebbero cinque figli in tutto", status: factual}
- {file: mail_chela.txt, quote: "Mi dicevano che lei non volle mai imparare lo spagnolo", status: uncertain}
- {file: mail_chela.txt, quote: "Tuo padre Saro tornò in Italia nel 1962", date: "1962", status: factual}
- {file: mail_chela.txt, quote: "perché era pieno di debiti", status: factual}
- {file: mail_chela.txt, quote: "Da allora i due rami non si scrissero per quarant'anni", status: factual}
- {file: mail_chela.txt, quote: "Dove sia sepolto il nonno non l'ho mai scoperto", status: missing}
- {file: mail_chela.txt, quote: "Il mese scorso è nata la mia prima nipotina", date: "2020-08", status: factual}
- {file: intervista.txt, quote: "In origine eravamo carbonai a Serrapetrosa", status: factual}
- {file: intervista.txt, quote: "Il nonno partì dopo che una frana gli prese la casa", status: factual}
- {file: intervista.txt, quote: "Laggiù lavorò tutta la vita in ferrovia", status: factual}
- {file: intervista.txt, quote: "Papà è rientrato qui nel sessantadue", date: "1962", status: factual}
- {file: intervista.txt, quote: "unicamente per sposare la mamma, soldi ne aveva", status: factual}
- {file: intervista.txt, quote: "L'anno dopo piantò il primo bergamotteto", date: "1963", status: factual}
- {file: intervista.txt, quote: "Oggi lo manda avanti mio figlio", status: factual}
- {file: intervista.txt, quote: "Ci siamo ritrovati tutti in paese nel 2009", date: "2009", status: factual}
- {file: intervista.txt, quote: "eravamo in sessanta a tavola", date: "2009", status: factual}
- {file: intervista.txt, quote: "Credo che ci sia un ramo anche in Australia", status: uncertain}
- {file: ricerca_anagrafe.csv, quote: "Nasce a Serrapetrosa Rocco Scardamaglia", date: "1899", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Matrimonio di Rocco con Assunta Laganà", date: "1922", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Rocco salpa da Napoli sul piroscafo Esperia Nuova", date: "1924", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Espatrio della moglie per ricongiungersi al marito", date: "1927", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Nasce a Rosario Saverio", date: "1934", status: factual}
- {file: ricerca_anagrafe.csv, quote: "ultimo dei sette figli della coppia", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Morte di Rocco", date: "1958", status: factual}
- {file: ricerca_anagrafe.csv, quote: "causa non indicata", status: missing}
- {file: ricerca_anagrafe.csv, quote: "Saverio apre una distilleria di essenze", date: "1971", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Morte di Saverio", date: "1998", status: factual}
- {file: ricerca_anagrafe.csv, quote: "Raduno a Serrapetrosa dei discendenti italiani e argentini", date: "2009", status: factual}
- {file: mail_chela.txt, quote: "Vivevano in due stanze vicino al fiume", status: factual}
- {file: mail_chela.txt, quote: "lei faceva la lavandaia per un albergo", status: factual}
- {file: mail_chela.txt, quote: "Nel 1946 riuscirono a comprare una casetta con il fico", date: "1946", status: factual}
- {file: mail_chela.txt, quote: "Mio padre, il maggiore, diventò maestro elementare", status: factual}
- {file: intervista.txt, quote: "Tutti gli davano del matto, perché lì c'erano solo pietre", status: factual}
- {file: intervista.txt, quote: "Nell'ottantacinque cominciammo a vendere ai profumieri francesi", date: "1985", status: factual}
- {file: intervista.txt, quote: "Io ho tenuto i conti per trent'anni", status: factual}
- {file: intervista.txt, quote: "Fu Chela a rintracciarci, con una cartolina spedita al sindaco", status: factual}
filler:
- {file: mail_chela.txt, quote: "scusa il mio italiano un po' arrugginito."}
- {file: mail_chela.txt, quote: "Un bacio grande a tutti,"}
- {file: intervista.txt, quote: "Buongiorno e ben ritrovati ai nostri ascoltatori."}
- {file: intervista.txt, quote: "Restate con noi, dopo la pubblicità."}
- {file: ricerca_anagrafe.csv, quote: "Estratto in carta libera, non vale come certificato."}
- {file: intervista.txt, quote: "Mi scusi, eh, a parlarne mi emoziono sempre un po'."}
agreements:
- claims:
  - {file: mail_chela.txt, quote: "Nonna Assunta lo raggiunse tre anni dopo"}
  - {file: ricerca_anagrafe.csv, quote: "Espatrio della moglie per ricongiungersi al marito"}
- claims:
  - {file: mail_chela.txt, quote: "Tuo padre Saro tornò in Italia nel 1962"}
  - {file: intervista.txt, quote: "Papà è rientrato qui nel sessantadue"}
- claims:
  - {file: intervista.txt, quote: "Ci siamo ritrovati tutti in paese nel 2009"}
  - {file: ricerca_anagrafe.csv, quote: "Raduno a Serrapetrosa dei discendenti italiani e argentini"}
disagreements:
- id: D1
  about: "porto da cui partì Rocco"
  strength: clear
  claims:
  - {file: mail_chela.txt, quote: "Nonno Rocco si imbarcò a Genova nel 1924", value: "Genova"}
  - {file: ricerca_anagrafe.csv, quote: "Rocco salpa da Napoli sul piroscafo Esperia Nuova", value: "Napoli"}
- id: D2
  about: "mestiere di Rocco in Argentina"
  strength: clear
  claims:
  - {file: mail_chela.txt, quote: "A Rosario lui fece sempre e solo il fornaio", value: "fornaio"}
  - {file: intervista.txt, quote: "Laggiù lavorò tutta la vita in ferrovia", value: "ferroviere"}
- id: D3
  about: "numero dei figli di Rocco e Assunta"
  strength: clear
  claims:
  - {file: mail_chela.txt, quote: "Ebbero cinque figli in tutto", value: "cinque"}
  - {file: ricerca_anagrafe.csv, quote: "ultimo dei sette figli della coppia", value: "sette"}
- id: D4
  about: "motivo del ritorno in Italia"
  strength: clear
  claims:
  - {file: mail_chela.txt, quote: "perché era pieno di debiti", value: "debiti"}
  - {file: intervista.txt, quote: "unicamente per sposare la mamma, soldi ne aveva", value: "per sposarsi"}
actors:
- name: "Rocco Scardamaglia"
  type: person
  variants: ["Rocco Scardamaglia", "Rocco", "nonno Rocco"]
- name: "Assunta Laganà"
  type: person
  variants: ["Assunta Laganà", "Assunta", "nonna Assunta"]
- name: "Saverio Scardamaglia"
  type: person
  variants: ["Saverio", "Saro", "papà"]
- name: "Graciela Scardamaglia"
  type: person
  variants: ["Graciela Scardamaglia", "Graciela", "Chela"]
- name: "Concetta Scardamaglia"
  type: person
  variants: ["Concetta", "Cettina"]
