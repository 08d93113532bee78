language: it
structure: incident-report
subject:
- Cima Sorvena
- Sorvena
facts:
- id: F1
  file: rapporto_esercizio.md
  quote: Il 21 gennaio 2023 l'impianto si è arrestato alle 15:20
  date: '2023-01-21'
  status: factual
- id: F2
  file: rapporto_esercizio.md
  quote: La cabina 2 è rimasta ferma a quaranta metri dal suolo
  date: '2023-01-21'
  status: factual
- id: F3
  file: rapporto_esercizio.md
  quote: A bordo si trovavano 18 passeggeri
  date: '2023-01-21'
  status: factual
- id: F4
  file: rapporto_esercizio.md
  quote: Il blocco è stato provocato dal guasto di un sensore del freno
  status: factual
- id: F5
  file: rapporto_esercizio.md
  quote: Il motore di riserva non si è avviato
  date: '2023-01-21'
  status: factual
- id: F6
  file: rapporto_esercizio.md
  quote: Alle 16:05 ho chiamato il soccorso alpino
  date: '2023-01-21'
  status: factual
- id: F7
  file: rapporto_esercizio.md
  quote: L'evacuazione è terminata alle 19:30
  date: '2023-01-21'
  status: factual
- id: F8
  file: rapporto_esercizio.md
  quote: Nessuno ha riportato ferite
  date: '2023-01-21'
  status: factual
- id: F9
  file: rapporto_esercizio.md
  quote: L'ultima revisione risale al novembre 2022
  date: 2022-11
  status: factual
- id: F10
  file: rapporto_esercizio.md
  quote: Non è noto perché la batteria di avviamento fosse scarica
  status: missing
- id: F11
  file: rapporto_esercizio.md
  quote: La cabina 1, che viaggiava vuota, si è fermata poco sotto la stazione di monte
  date: '2023-01-21'
  status: factual
- id: F12
  file: rapporto_esercizio.md
  quote: Gli sciatori rimasti in quota sono stati portati a valle con due gatti delle nevi
  date: '2023-01-21'
  status: factual
- id: F13
  file: rapporto_esercizio.md
  quote: Due giorni dopo i tecnici del costruttore hanno esaminato le funi, senza trovare danni
  date: '2023-01-23'
  status: factual
- id: F14
  file: rapporto_esercizio.md
  quote: Ritengo che il personale abbia agito correttamente
  status: uncertain
- id: F15
  file: mail_passeggera.txt
  quote: Ieri ci siamo fermati di colpo alle tre meno dieci
  date: '2023-01-21'
  status: factual
- id: F16
  file: mail_passeggera.txt
  quote: Eravamo appesi a quaranta metri d'altezza
  date: '2023-01-21'
  status: factual
- id: F17
  file: mail_passeggera.txt
  quote: l'interfono non funzionava
  date: '2023-01-21'
  status: factual
- id: F18
  file: mail_passeggera.txt
  quote: Ci saranno stati dieci gradi sotto zero
  status: uncertain
- id: F19
  file: mail_passeggera.txt
  quote: Il vetturino, Samuele Ortis, ha distribuito le coperte
  date: '2023-01-21'
  status: factual
- id: F20
  file: mail_passeggera.txt
  quote: i bambini lo chiamavano Samu e lui li faceva cantare
  date: '2023-01-21'
  status: factual
- id: F21
  file: mail_passeggera.txt
  quote: I soccorritori ci hanno calati uno alla volta con le corde
  date: '2023-01-21'
  status: factual
- id: F22
  file: mail_passeggera.txt
  quote: Mio marito si è rotto un polso nello scossone
  date: '2023-01-21'
  status: factual
- id: F23
  file: mail_passeggera.txt
  quote: A mio parere l'allarme è stato dato troppo tardi
  status: uncertain
- id: F24
  file: mail_passeggera.txt
  quote: Chiedo il rimborso dei due biglietti
  status: factual
- id: F25
  file: mail_passeggera.txt
  quote: Una volta a terra abbiamo camminato venti minuti nella neve fino al rifugio
  date: '2023-01-21'
  status: factual
- id: F26
  file: mail_passeggera.txt
  quote: la gestrice ci ha dato del tè caldo
  date: '2023-01-21'
  status: factual
- id: F27
  file: mail_passeggera.txt
  quote: Non so ancora che fine abbiano fatto i nostri sci
  status: missing
- id: F28
  file: gazzettino.txt
  quote: La funivia ha riaperto ieri, dopo il collaudo
  date: '2023-02-03'
  status: factual
- id: F29
  file: gazzettino.txt
  quote: Il 21 gennaio ventitré passeggeri erano rimasti prigionieri della cabina
  date: '2023-01-21'
  status: factual
- id: F30
  file: gazzettino.txt
  quote: A fermare l'impianto era stata una raffica di vento, che aveva accavallato le funi
  status: factual
- id: F31
  file: gazzettino.txt
  quote: Inutili i tentativi di far partire il motore ausiliario
  date: '2023-01-21'
  status: factual
- id: F32
  file: gazzettino.txt
  quote: L'elicottero non aveva potuto decollare
  date: '2023-01-21'
  status: factual
- id: F33
  file: gazzettino.txt
  quote: gli uomini del soccorso avevano portato tutti a terra con le corde
  date: '2023-01-21'
  status: factual
- id: F34
  file: gazzettino.txt
  quote: La società ha sostituito le batterie e l'interfono
  status: factual
- id: F35
  file: gazzettino.txt
  quote: Galdiero ha annunciato che il motore di riserva sarà provato ogni mattina
  status: factual
- id: F36
  file: gazzettino.txt
  quote: I mancati incassi ammonterebbero a 70.000 euro
  status: uncertain
- id: F37
  file: gazzettino.txt
  quote: La procura non ha aperto alcun fascicolo
  status: factual
filler:
- file: rapporto_esercizio.md
  quote: Modulo da trasmettere in duplice copia. Spazio riservato all'ufficio
- file: mail_passeggera.txt
  quote: Gentili signori, spero che qualcuno legga questa mail
- file: mail_passeggera.txt
  quote: In attesa di un riscontro, porgo distinti saluti
- file: gazzettino.txt
  quote: 'Saldi di fine stagione da Sport Baita: scarponi a metà prezzo! Riproduzione riservata'
agreements:
- claims:
  - file: rapporto_esercizio.md
    quote: La cabina 2 è rimasta ferma a quaranta metri dal suolo
  - file: mail_passeggera.txt
    quote: Eravamo appesi a quaranta metri d'altezza
- claims:
  - file: rapporto_esercizio.md
    quote: Il motore di riserva non si è avviato
  - file: gazzettino.txt
    quote: Inutili i tentativi di far partire il motore ausiliario
- claims:
  - file: mail_passeggera.txt
    quote: I soccorritori ci hanno calati uno alla volta con le corde
  - file: gazzettino.txt
    quote: gli uomini del soccorso avevano portato tutti a terra con le corde
disagreements:
- id: D1
  about: ora dell'arresto
  strength: clear
  claims:
  - file: rapporto_esercizio.md
    quote: Il 21 gennaio 2023 l'impianto si è arrestato alle 15:20
    value: '15:20'
  - file: mail_passeggera.txt
    quote: Ieri ci siamo fermati di colpo alle tre meno dieci
    value: '14:50'
- id: D2
  about: numero dei passeggeri
  strength: clear
  claims:
  - file: rapporto_esercizio.md
    quote: A bordo si trovavano 18 passeggeri
    value: '18'
  - file: gazzettino.txt
    quote: Il 21 gennaio ventitré passeggeri erano rimasti prigionieri della cabina
    value: '23'
- id: D3
  about: causa del blocco
  strength: clear
  claims:
  - file: rapporto_esercizio.md
    quote: Il blocco è stato provocato dal guasto di un sensore del freno
    value: guasto a un sensore
  - file: gazzettino.txt
    quote: A fermare l'impianto era stata una raffica di vento, che aveva accavallato le funi
    value: vento
- id: D4
  about: se ci furono feriti
  strength: clear
  claims:
  - file: rapporto_esercizio.md
    quote: Nessuno ha riportato ferite
    value: nessun ferito
  - file: mail_passeggera.txt
    quote: Mio marito si è rotto un polso nello scossone
    value: un ferito
actors:
- name: Renzo Galdiero
  type: person
  variants:
  - Renzo Galdiero
  - Galdiero
  - Renzo
- name: Mirta Pedrazzoni
  type: person
  variants:
  - Mirta Pedrazzoni
  - Mirta
- name: Samuele Ortis
  type: person
  variants:
  - Samuele Ortis
  - Samu
