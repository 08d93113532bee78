labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Fuga di ammoniaca alla Frigosud
- Frigosud
structure: chronicle
facts: []
disagreements:
- id: D1
  about: ora della fuga
  kind: time
  strength: clear
  claims:
  - value: '6.40'
    file: rapporto.txt
    quote: La fuga ha avuto inizio alle ore 6.40.
  - value: '7.30'
    file: cronaca.txt
    quote: Erano le sette e mezza quando il gas ha cominciato a uscire.
- id: D2
  about: operai ricoverati
  kind: number
  strength: clear
  claims:
  - value: '4'
    file: rapporto.txt
    quote: Quattro operai sono stati ricoverati in ospedale.
  - value: '7'
    file: cronaca.txt
    quote: Sette operai sono finiti ricoverati.
- id: D3
  about: causa della fuga
  kind: cause
  strength: clear
  claims:
  - value: corrosione
    file: rapporto.txt
    quote: La perdita è dovuta alla corrosione di una tubazione.
  - value: urto di un muletto
    file: chat_turno.txt
    quote: È successo perché un muletto ha preso in pieno il tubo
- id: D4
  about: chi chiuse la valvola
  kind: actor
  strength: clear
  claims:
  - value: vigili del fuoco
    file: rapporto.txt
    quote: La valvola principale è stata chiusa da due vigili del fuoco muniti di autoprotettore.
  - value: il capoturno Tonino Greco
    file: chat_turno.txt
    quote: la valvola l'ha chiusa Tonino Greco, il capoturno
lookalikes:
- about: two road closures
  claims:
  - file: rapporto.txt
    quote: La strada provinciale è stata chiusa al traffico per tre ore.
  - file: cronaca.txt
    quote: Per il corteo, via Roma è stata chiusa al traffico per due ore.
- about: two leaks, 2018 and 2023
  claims:
  - file: rapporto.txt
    quote: Nell'evento sono fuoriusciti 300 chili di ammoniaca.
  - file: chat_turno.txt
    quote: Nel 2018 uscirono 30 chili di ammoniaca dalla cisterna in cortile
- about: rounded quantity of goods destroyed
  claims:
  - file: cronaca.txt
    quote: Al macero sono andate quasi duecento tonnellate di surgelati.
  - file: clienti.eml
    quote: Abbiamo smaltito in via precauzionale 196 tonnellate di prodotto.
agreements:
- claims:
  - file: rapporto.txt
    quote: Il gas si è sprigionato nella sala compressori.
  - file: clienti.eml
    quote: il nostro stabilimento ha subito una perdita di gas nel locale dei compressori
- claims:
  - file: rapporto.txt
    quote: Il personale presente, pari a 57 unità, è stato evacuato.
  - file: chat_turno.txt
    quote: ci hanno fatti uscire tutti e 57
- claims:
  - file: rapporto.txt
    quote: Il sindaco ha ordinato ai residenti di tenere chiuse le finestre.
  - file: cronaca.txt
    quote: Finestre sbarrate in tutte le case, per ordinanza del primo cittadino.
- claims:
  - file: rapporto.txt
    quote: I sensori di allarme non sono entrati in funzione.
  - file: chat_turno.txt
    quote: l'allarme muto, non è scattato un sensore che sia uno
- claims:
  - file: rapporto.txt
    quote: Il reparto è stato posto sotto sequestro dalla Procura.
  - file: cronaca.txt
    quote: I magistrati hanno fatto mettere i sigilli al reparto.
- claims:
  - file: chat_turno.txt
    quote: ieri hanno dimesso l'ultimo dei ragazzi
  - file: clienti.eml
    quote: l'ultimo collaboratore ha lasciato l'ospedale l'11 maggio
- claims:
  - file: chat_turno.txt
    quote: Lunedì 15 si sciopera otto ore
  - file: cronaca.txt
    quote: Ieri le maestranze hanno incrociato le braccia per otto ore.
- claims:
  - file: cronaca.txt
    quote: Per i dipendenti è stata chiesta la cassa integrazione.
  - file: clienti.eml
    quote: L'azienda ha presentato domanda di cassa integrazione per il personale.
