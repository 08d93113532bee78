# Fictional case; this key is model-labelled.
language: it
structure: biography
subject: ["Concetta Laganà", "Cettina", "la maestra Laganà"]
facts:
- {file: discorso_intitolazione.txt, quote: "Concetta Laganà nacque a Palmi nel 1931", date: "1931", status: factual}
- {file: discorso_intitolazione.txt, quote: "Rimasta orfana di padre a nove anni", status: factual}
- {file: discorso_intitolazione.txt, quote: "poté studiare grazie a uno zio sacerdote che ne pagò tutte le rette", status: factual}
- {file: discorso_intitolazione.txt, quote: "Arrivò a Pietrascura nel 1953", date: "1953", status: factual}
- {file: discorso_intitolazione.txt, quote: "Le prime lezioni si tennero in un ricovero per animali", status: factual}
- {file: discorso_intitolazione.txt, quote: "Istituì corsi serali per i braccianti analfabeti", status: factual}
- {file: discorso_intitolazione.txt, quote: "Nel 1964 accompagnò la quinta a vedere il mare", date: "1964", status: factual}
- {file: discorso_intitolazione.txt, quote: "Candidatasi nel 1970, fu eletta in consiglio comunale", date: "1970", status: factual}
- {file: discorso_intitolazione.txt, quote: "Il suo libro di filastrocche uscì quando era ancora in cattedra", status: factual}
- {file: discorso_intitolazione.txt, quote: "Ci ha lasciati nel 2009", date: "2009", status: factual}
- {file: ricordi_sorella.md, quote: "Papà ci morì nel '40, che lei faceva la terza elementare", date: "1940", status: factual}
- {file: ricordi_sorella.md, quote: "Le magistrali se le pagò mamma da sola, ricamando corredi, e nessun parente ci diede un soldo", status: factual}
- {file: ricordi_sorella.md, quote: "Forse avrebbe voluto fare il medico", status: uncertain}
- {file: ricordi_sorella.md, quote: "Un marito non lo volle mai", status: factual}
- {file: ricordi_sorella.md, quote: "Alle comunali del '70 prese undici voti e restò fuori", date: "1970", status: factual}
- {file: ricordi_sorella.md, quote: "Nel 1981 andammo insieme a Lourdes", date: "1981", status: factual}
- {file: ricordi_sorella.md, quote: "Tutti i suoi libri li ha lasciati al paese, nel testamento", status: factual}
- {file: ricordi_sorella.md, quote: "In quella scuola ci rimase trentotto anni", status: factual}
- {file: ricordi_sorella.md, quote: "Non so dove siano finiti i suoi registri", status: missing}
- {file: mail_exalunno.txt, quote: "La maestra Laganà arrivò da noi a Pietrascura nel 1956", date: "1956", status: factual}
- {file: mail_exalunno.txt, quote: "All'inizio facevamo scuola in una stalla, con la puzza di capra", status: factual}
- {file: mail_exalunno.txt, quote: "Dopo cena toccava ai nostri padri, tornati dai campi, imparare a leggere e a fare la firma", status: factual}
- {file: mail_exalunno.txt, quote: "Rimase nubile tutta la vita", status: factual}
- {file: mail_exalunno.txt, quote: "Insegnò da noi venticinque anni in tutto", status: factual}
- {file: mail_exalunno.txt, quote: "Le filastrocche furono stampate solo dopo la sua morte", status: factual}
- {file: mail_exalunno.txt, quote: "Per sua ultima volontà la biblioteca personale è passata al Comune", status: factual}
- {file: mail_exalunno.txt, quote: "Io la rividi nel 1998, a una cresima", date: "1998", status: factual}
- {file: discorso_intitolazione.txt, quote: "Nel 1975 ottenne dal provveditorato una mensa per i bambini delle contrade", date: "1975", status: factual}
- {file: ricordi_sorella.md, quote: "La patente la prese nel 1967, al terzo tentativo", date: "1967", status: factual}
- {file: ricordi_sorella.md, quote: "guidava così piano che la sorpassavano i trattori", status: factual}
filler:
- {file: discorso_intitolazione.txt, quote: "Autorità, cari alunni, grazie di essere qui nonostante la pioggia."}
- {file: discorso_intitolazione.txt, quote: "E ora scopriamo la targa."}
- {file: mail_exalunno.txt, quote: "le scrivo da Torino, spero di essere ancora in tempo."}
- {file: discorso_intitolazione.txt, quote: "Ringrazio la Pro loco per le sedie e i genitori per il rinfresco che troverete in palestra."}
- {file: ricordi_sorella.md, quote: "Queste righe vanno ricopiate in bella, magari lo chiedo a mia nuora che è svelta col computer."}
- {file: mail_exalunno.txt, quote: "Purtroppo non potrò scendere per la cerimonia, il viaggio è lungo e le gambe sono quelle che sono. Se qualcuno fa delle fotografie gradirei riceverle."}
agreements:
- claims:
  - {file: discorso_intitolazione.txt, quote: "Rimasta orfana di padre a nove anni"}
  - {file: ricordi_sorella.md, quote: "Papà ci morì nel '40, che lei faceva la terza elementare"}
- claims:
  - {file: discorso_intitolazione.txt, quote: "Le prime lezioni si tennero in un ricovero per animali"}
  - {file: mail_exalunno.txt, quote: "All'inizio facevamo scuola in una stalla, con la puzza di capra"}
- claims:
  - {file: discorso_intitolazione.txt, quote: "Istituì corsi serali per i braccianti analfabeti"}
  - {file: mail_exalunno.txt, quote: "Dopo cena toccava ai nostri padri, tornati dai campi, imparare a leggere e a fare la firma"}
- claims:
  - {file: ricordi_sorella.md, quote: "Un marito non lo volle mai"}
  - {file: mail_exalunno.txt, quote: "Rimase nubile tutta la vita"}
- claims:
  - {file: ricordi_sorella.md, quote: "Tutti i suoi libri li ha lasciati al paese, nel testamento"}
  - {file: mail_exalunno.txt, quote: "Per sua ultima volontà la biblioteca personale è passata al Comune"}
disagreements:
- id: D1
  about: "chi pagò gli studi"
  strength: clear
  claims:
  - {file: discorso_intitolazione.txt, quote: "poté studiare grazie a uno zio sacerdote che ne pagò tutte le rette", value: "uno zio sacerdote"}
  - {file: ricordi_sorella.md, quote: "Le magistrali se le pagò mamma da sola, ricamando corredi, e nessun parente ci diede un soldo", value: "la madre"}
- id: D2
  about: "anno di arrivo a Pietrascura"
  strength: clear
  claims:
  - {file: discorso_intitolazione.txt, quote: "Arrivò a Pietrascura nel 1953", value: "1953"}
  - {file: mail_exalunno.txt, quote: "La maestra Laganà arrivò da noi a Pietrascura nel 1956", value: "1956"}
- id: D3
  about: "esito delle comunali del 1970"
  strength: clear
  claims:
  - {file: discorso_intitolazione.txt, quote: "Candidatasi nel 1970, fu eletta in consiglio comunale", value: "eletta"}
  - {file: ricordi_sorella.md, quote: "Alle comunali del '70 prese undici voti e restò fuori", value: "non eletta"}
- id: D4
  about: "quando uscirono le filastrocche"
  strength: clear
  claims:
  - {file: discorso_intitolazione.txt, quote: "Il suo libro di filastrocche uscì quando era ancora in cattedra", value: "mentre insegnava"}
  - {file: mail_exalunno.txt, quote: "Le filastrocche furono stampate solo dopo la sua morte", value: "dopo la morte"}
- id: D5
  about: "anni di insegnamento a Pietrascura"
  strength: clear
  claims:
  - {file: ricordi_sorella.md, quote: "In quella scuola ci rimase trentotto anni", value: "38"}
  - {file: mail_exalunno.txt, quote: "Insegnò da noi venticinque anni in tutto", value: "25"}
actors:
- name: "Concetta Laganà"
  type: person
  variants: ["Concetta Laganà", "Cettina", "maestra Laganà"]
- name: "Rosa"
  type: person
  variants: ["Rosa"]
- name: "Rocco Tripodi"
  type: person
  variants: ["Rocco Tripodi"]
