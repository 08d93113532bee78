labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Incidente della funivia del Monte Sarlo
- funivia del Sarlo
structure: incident-report
facts:
- id: F1
  file: cronaca.txt
  quote: Domenica 18 gennaio, alle 15.40, la funivia del Monte Sarlo si arrestò di colpo.
  date: '1987-01-18'
  status: factual
- id: F2
  file: cronaca.txt
  quote: Nella cabina in salita viaggiavano 34 passeggeri
  status: factual
- id: F3
  file: cronaca.txt
  quote: rimasti sospesi a quaranta metri dal suolo
  status: factual
- id: F4
  file: cronaca.txt
  quote: all'altezza del terzo pilone
  status: factual
- id: F5
  file: cronaca.txt
  quote: Fu una raffica di vento a far uscire la fune dai rulli.
  status: factual
- id: F6
  file: cronaca.txt
  quote: A calare i malcapitati furono i Vigili del fuoco
  status: factual
- id: F7
  file: cronaca.txt
  quote: il primo toccò terra alle 18
  date: '1987-01-18'
  status: factual
- id: F8
  file: cronaca.txt
  quote: Unico ferito il manovratore Egidio Brunel, con un polso fratturato.
  status: factual
- id: F9
  file: cronaca.txt
  quote: In paese si mormora che la revisione autunnale fosse stata saltata.
  status: uncertain
- id: F10
  file: cronaca.txt
  quote: La Procura ha aperto un fascicolo contro ignoti
  status: factual
- id: F11
  file: cronaca.txt
  quote: il sindaco ha chiesto alla Provincia un contributo straordinario per la stagione perduta
  status: factual
- id: F12
  file: cronaca.txt
  quote: L'impianto ha riaperto il primo marzo
  date: '1987-03-01'
  status: factual
- id: F13
  file: cronaca.txt
  quote: gli albergatori lamentano trecento disdette
  status: factual
- id: F14
  file: diario_nives.txt
  quote: Ieri alle quattro meno venti la funivia si è piantata
  date: '1987-01-18'
  status: factual
- id: F15
  file: diario_nives.txt
  quote: C'erano dodici gradi sotto zero
  status: factual
- id: F16
  file: diario_nives.txt
  quote: ci passavamo i guanti a turno
  status: factual
- id: F17
  file: diario_nives.txt
  quote: Un signore tedesco ha diviso con tutti la sua cioccolata
  status: factual
- id: F18
  file: diario_nives.txt
  quote: Quando è venuto buio da sotto ci hanno acceso le fotoelettriche.
  status: factual
- id: F19
  file: diario_nives.txt
  quote: Il Gidio, quello che manovra, si è rotto il polso nello scossone
  status: factual
- id: F20
  file: diario_nives.txt
  quote: ha fatto cantare i bambini tutto il tempo
  status: factual
- id: F21
  file: diario_nives.txt
  quote: La sua radio non dava segni di vita.
  status: factual
- id: F22
  file: diario_nives.txt
  quote: Credo che avesse più paura di noi.
  status: uncertain
- id: F23
  file: diario_nives.txt
  quote: Ci hanno tirati giù quelli del Soccorso alpino, da soli
  status: factual
- id: F24
  file: diario_nives.txt
  quote: uno per volta dalla botola, imbragati come salami
  status: factual
- id: F25
  file: diario_nives.txt
  quote: Poi brodo per tutti alla malga.
  status: factual
- id: F26
  file: diario_nives.txt
  quote: I nostri sci sono ancora lassù
  status: factual
- id: F27
  file: diario_nives.txt
  quote: Piero giura che d'ora in poi sale solo a piedi
  status: factual
- id: F28
  file: relazione.md
  quote: La vettura si è bloccata in corrispondenza del primo sostegno
  status: factual
- id: F29
  file: relazione.md
  quote: a quota 1.650 metri
  status: factual
- id: F30
  file: relazione.md
  quote: I viaggiatori a bordo erano 27.
  status: factual
- id: F31
  file: relazione.md
  quote: La temperatura esterna era di -12 °C.
  status: factual
- id: F32
  file: relazione.md
  quote: L'arresto è dipeso unicamente dalla rottura di un cuscinetto dell'argano.
  status: factual
- id: F33
  file: relazione.md
  quote: Non è stato possibile accertare la data dell'ultima lubrificazione.
  status: missing
- id: F34
  file: relazione.md
  quote: Il ricetrasmettitore di bordo risultava fuori uso.
  status: factual
- id: F35
  file: relazione.md
  quote: Il caposervizio Aldo Renzi ha dato l'allarme alle 16.05.
  status: factual
- id: F36
  file: relazione.md
  quote: Il motore di riserva, azionato per tre volte, non si è avviato.
  status: factual
- id: F37
  file: relazione.md
  quote: Si propone l'acquisto di un secondo gruppo elettrogeno entro la prossima stagione invernale.
  status: factual
- id: F38
  file: relazione.md
  quote: Gli occupanti sono stati evacuati singolarmente con imbracatura attraverso il portello a pavimento
  status: factual
- id: F39
  file: relazione.md
  quote: l'ultimo è giunto a terra alle 21.30
  date: '1987-01-18'
  status: factual
- id: F40
  file: relazione.md
  quote: Le riparazioni sono costate 180 milioni di lire.
  status: factual
- id: F41
  file: relazione.md
  quote: Il servizio al pubblico è ripreso soltanto il 21 marzo.
  date: '1987-03-21'
  status: factual
actors:
- name: Egidio Brunel
  type: person
  variants:
  - Egidio Brunel
  - Brunel
  - Gidio
- name: Marta Covi
  type: person
  variants:
  - Marta Covi
  - Covi
- name: Nives
  type: person
  variants:
  - Nives
- name: Piero
  type: person
  variants:
  - Piero
- name: Aldo Renzi
  type: person
  variants:
  - Aldo Renzi
  - Renzi
- name: Funivie Sarlo
  type: organization
  variants:
  - Funivie Sarlo
- name: Soccorso alpino
  type: organization
  variants:
  - Soccorso alpino
- name: Vigili del fuoco
  type: organization
  variants:
  - Vigili del fuoco
disagreements:
- id: D1
  about: passeggeri in cabina
  kind: number
  strength: clear
  claims:
  - value: '34'
    file: cronaca.txt
    quote: Nella cabina in salita viaggiavano 34 passeggeri
  - value: '27'
    file: relazione.md
    quote: I viaggiatori a bordo erano 27.
- id: D2
  about: dove si fermò la cabina
  kind: place
  strength: clear
  claims:
  - value: terzo pilone
    file: cronaca.txt
    quote: all'altezza del terzo pilone
  - value: primo pilone
    file: relazione.md
    quote: La vettura si è bloccata in corrispondenza del primo sostegno
- id: D3
  about: causa del blocco
  kind: cause
  strength: clear
  claims:
  - value: raffica di vento
    file: cronaca.txt
    quote: Fu una raffica di vento a far uscire la fune dai rulli.
  - value: rottura di un cuscinetto
    file: relazione.md
    quote: L'arresto è dipeso unicamente dalla rottura di un cuscinetto dell'argano.
- id: D4
  about: chi calò i passeggeri
  kind: actor
  strength: clear
  claims:
  - value: Vigili del fuoco
    file: cronaca.txt
    quote: A calare i malcapitati furono i Vigili del fuoco
  - value: Soccorso alpino
    file: diario_nives.txt
    quote: Ci hanno tirati giù quelli del Soccorso alpino, da soli
- id: D5
  about: riapertura dell'impianto
  kind: date
  strength: clear
  claims:
  - value: 1 marzo 1987
    file: cronaca.txt
    quote: L'impianto ha riaperto il primo marzo
  - value: 21 marzo 1987
    file: relazione.md
    quote: Il servizio al pubblico è ripreso soltanto il 21 marzo.
lookalikes:
- about: primo passeggero a terra alle 18, ultimo alle 21.30
  claims:
  - file: cronaca.txt
    quote: il primo toccò terra alle 18
  - file: relazione.md
    quote: l'ultimo è giunto a terra alle 21.30
- about: cabina a 40 metri dal suolo e a 1.650 metri di quota
  claims:
  - file: cronaca.txt
    quote: rimasti sospesi a quaranta metri dal suolo
  - file: relazione.md
    quote: a quota 1.650 metri
agreements:
- claims:
  - file: cronaca.txt
    quote: Domenica 18 gennaio, alle 15.40, la funivia del Monte Sarlo si arrestò di colpo.
  - file: diario_nives.txt
    quote: Ieri alle quattro meno venti la funivia si è piantata
- claims:
  - file: cronaca.txt
    quote: Unico ferito il manovratore Egidio Brunel, con un polso fratturato.
  - file: diario_nives.txt
    quote: Il Gidio, quello che manovra, si è rotto il polso nello scossone
- claims:
  - file: diario_nives.txt
    quote: C'erano dodici gradi sotto zero
  - file: relazione.md
    quote: La temperatura esterna era di -12 °C.
- claims:
  - file: diario_nives.txt
    quote: La sua radio non dava segni di vita.
  - file: relazione.md
    quote: Il ricetrasmettitore di bordo risultava fuori uso.
- claims:
  - file: diario_nives.txt
    quote: uno per volta dalla botola, imbragati come salami
  - file: relazione.md
    quote: Gli occupanti sono stati evacuati singolarmente con imbracatura attraverso il portello a pavimento
filler:
- file: cronaca.txt
  quote: Altri servizi a pagina 7.
- file: cronaca.txt
  quote: Domani in edicola l'inserto sull'orto.
- file: diario_nives.txt
  quote: Caro diario, scrivo a letto con la borsa dell'acqua calda.
- file: diario_nives.txt
  quote: Chissà se stanotte dormo.
- file: diario_nives.txt
  quote: 'Ricordarsi: comprare il lievito e telefonare a zia Pia.'
- file: relazione.md
  quote: Egregi consiglieri, si trasmette quanto richiesto.
- file: relazione.md
  quote: Si resta a disposizione per ogni chiarimento.
- file: relazione.md
  quote: Distinti saluti.
