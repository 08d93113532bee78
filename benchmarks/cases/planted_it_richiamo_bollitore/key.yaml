labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Richiamo del bollitore Vapora K2
- Vapora K2
structure: incident-report
facts:
- id: F1
  file: comunicato.md
  quote: Il 5 giugno Domovia Elettrodomestici ha avviato il richiamo del Vapora K2
  date: '2023-06-05'
  status: factual
- id: F2
  file: comunicato.md
  quote: il manico può staccarsi durante l'uso
  status: factual
- id: F3
  file: comunicato.md
  quote: Il provvedimento interessa complessivamente 12.000 apparecchi
  status: factual
- id: F4
  file: comunicato.md
  quote: tutti fabbricati nello stabilimento di Oderzo
  status: factual
- id: F5
  file: comunicato.md
  quote: Sono coinvolti esclusivamente gli esemplari di colore bianco.
  status: factual
- id: F6
  file: comunicato.md
  quote: La prima segnalazione è pervenuta l'8 maggio
  date: '2023-05-08'
  status: factual
- id: F7
  file: comunicato.md
  quote: i reclami in Italia sono 23
  status: factual
- id: F8
  file: comunicato.md
  quote: Il difetto è dovuto a una partita di resina non conforme del fornitore Plastinord.
  status: factual
- id: F9
  file: comunicato.md
  quote: Nessun consumatore ha riportato lesioni.
  status: factual
- id: F10
  file: comunicato.md
  quote: Il prezzo di 49 euro sarà rimborsato integralmente, anche senza scontrino.
  status: factual
- id: F11
  file: comunicato.md
  quote: I possessori sono invitati a interrompere immediatamente l'utilizzo
  status: factual
- id: F12
  file: comunicato.md
  quote: possono consegnare il prodotto presso qualsiasi rivenditore autorizzato
  status: factual
- id: F13
  file: comunicato.md
  quote: Il Ministero competente è stato informato.
  status: factual
- id: F14
  file: qualita.eml
  quote: Ieri ho finito le prove al banco
  date: '2023-06-20'
  status: factual
- id: F15
  file: qualita.eml
  quote: l'impugnatura viene via mentre si versa
  status: factual
- id: F16
  file: qualita.eml
  quote: Su venti campioni ne hanno ceduto sette
  status: factual
- id: F17
  file: qualita.eml
  quote: sempre con la caraffa piena fino all'orlo
  status: factual
- id: F18
  file: qualita.eml
  quote: La colpa è delle viti troppo corte che abbiamo messo a disegno noi, la plastica è a posto.
  status: factual
- id: F19
  file: qualita.eml
  quote: Il guaio ce l'hanno solo i bianchi
  status: factual
- id: F20
  file: qualita.eml
  quote: quelli sono usciti tutti dalla fabbrica di Timisoara
  status: factual
- id: F21
  file: qualita.eml
  quote: Non si riesce a sapere chi abbia firmato la modifica.
  status: missing
- id: F22
  file: qualita.eml
  quote: I pezzi da ritirare sono 18.500 in totale
  status: factual
- id: F23
  file: qualita.eml
  quote: ne sono rientrati finora 4.100
  status: factual
- id: F24
  file: qualita.eml
  quote: Contando tutta Europa siamo a 37 reclami.
  status: factual
- id: F25
  file: qualita.eml
  quote: La linea resta ferma fino a settembre.
  status: factual
- id: F26
  file: qualita.eml
  quote: Gli operai intanto li abbiamo spostati sui tostapane.
  status: factual
- id: F27
  file: qualita.eml
  quote: Ho sentito in mensa che la direzione vorrebbe cambiare nome al modello
  status: uncertain
- id: F28
  file: qualita.eml
  quote: A occhio ci costerà più di un milione.
  status: uncertain
- id: F29
  file: chat_assistenza.txt
  quote: il richiamo è partito lunedì 5
  date: '2023-06-05'
  status: factual
- id: F30
  file: chat_assistenza.txt
  quote: da allora prendiamo trecento chiamate al giorno
  status: factual
- id: F31
  file: chat_assistenza.txt
  quote: ci hanno dato due interinali di rinforzo
  status: factual
- id: F32
  file: chat_assistenza.txt
  quote: l'attesa al telefono è ancora sui venti minuti
  status: factual
- id: F33
  file: chat_assistenza.txt
  quote: il primissimo cliente però ci ha avvisati il 14 marzo
  date: '2023-03-14'
  status: factual
- id: F34
  file: chat_assistenza.txt
  quote: il ticket l'ho aperto io
  status: factual
- id: F35
  file: chat_assistenza.txt
  quote: una signora di Lecce si è ustionata la mano ed è finita al pronto soccorso
  status: factual
- id: F36
  file: chat_assistenza.txt
  quote: pare voglia farci causa
  status: uncertain
- id: F37
  file: chat_assistenza.txt
  quote: ridiamo tutti i soldi, la ricevuta non serve
  status: factual
- id: F38
  file: chat_assistenza.txt
  quote: in più diamo un buono da 10 euro
  status: factual
- id: F39
  file: chat_assistenza.txt
  quote: e prima di settembre non ne producono altri
  status: factual
actors:
- name: Elena Sartori
  type: person
  variants:
  - Elena Sartori
  - Sartori
  - Ele
- name: Davide Lunardi
  type: person
  variants:
  - Davide Lunardi
  - Davide
  - Lunardi
- name: Samir Haddad
  type: person
  variants:
  - Samir Haddad
  - Samir
- name: Chiara Boem
  type: person
  variants:
  - Chiara Boem
  - Chiara
- name: Domovia Elettrodomestici
  type: organization
  variants:
  - Domovia Elettrodomestici
  - Domovia
- name: Plastinord
  type: organization
  variants:
  - Plastinord
disagreements:
- id: D1
  about: pezzi richiamati
  kind: number
  strength: clear
  claims:
  - value: '12.000'
    file: comunicato.md
    quote: Il provvedimento interessa complessivamente 12.000 apparecchi
  - value: '18.500'
    file: qualita.eml
    quote: I pezzi da ritirare sono 18.500 in totale
- id: D2
  about: data della prima segnalazione
  kind: date
  strength: clear
  claims:
  - value: 8 maggio 2023
    file: comunicato.md
    quote: La prima segnalazione è pervenuta l'8 maggio
  - value: 14 marzo 2023
    file: chat_assistenza.txt
    quote: il primissimo cliente però ci ha avvisati il 14 marzo
- id: D3
  about: causa del distacco del manico
  kind: cause
  strength: clear
  claims:
  - value: resina difettosa
    file: comunicato.md
    quote: Il difetto è dovuto a una partita di resina non conforme del fornitore Plastinord.
  - value: viti troppo corte
    file: qualita.eml
    quote: La colpa è delle viti troppo corte che abbiamo messo a disegno noi, la plastica è a posto.
- id: D4
  about: stabilimento di produzione
  kind: place
  strength: clear
  claims:
  - value: Oderzo
    file: comunicato.md
    quote: tutti fabbricati nello stabilimento di Oderzo
  - value: Timisoara
    file: qualita.eml
    quote: quelli sono usciti tutti dalla fabbrica di Timisoara
- id: D5
  about: se ci furono feriti
  kind: outcome
  strength: clear
  claims:
  - value: nessun ferito
    file: comunicato.md
    quote: Nessun consumatore ha riportato lesioni.
  - value: una cliente ustionata
    file: chat_assistenza.txt
    quote: una signora di Lecce si è ustionata la mano ed è finita al pronto soccorso
lookalikes:
- about: 23 reclami in Italia, 37 in Europa
  claims:
  - file: comunicato.md
    quote: i reclami in Italia sono 23
  - file: qualita.eml
    quote: Contando tutta Europa siamo a 37 reclami.
- about: prezzo di 49 euro, buono aggiuntivo di 10 euro
  claims:
  - file: comunicato.md
    quote: Il prezzo di 49 euro sarà rimborsato integralmente, anche senza scontrino.
  - file: chat_assistenza.txt
    quote: in più diamo un buono da 10 euro
agreements:
- claims:
  - file: comunicato.md
    quote: Il 5 giugno Domovia Elettrodomestici ha avviato il richiamo del Vapora K2
  - file: chat_assistenza.txt
    quote: il richiamo è partito lunedì 5
- claims:
  - file: comunicato.md
    quote: il manico può staccarsi durante l'uso
  - file: qualita.eml
    quote: l'impugnatura viene via mentre si versa
- claims:
  - file: comunicato.md
    quote: Sono coinvolti esclusivamente gli esemplari di colore bianco.
  - file: qualita.eml
    quote: Il guaio ce l'hanno solo i bianchi
- claims:
  - file: comunicato.md
    quote: Il prezzo di 49 euro sarà rimborsato integralmente, anche senza scontrino.
  - file: chat_assistenza.txt
    quote: ridiamo tutti i soldi, la ricevuta non serve
- claims:
  - file: qualita.eml
    quote: La linea resta ferma fino a settembre.
  - file: chat_assistenza.txt
    quote: e prima di settembre non ne producono altri
filler:
- file: comunicato.md
  quote: La vostra fiducia è da sempre il nostro bene più prezioso.
- file: comunicato.md
  quote: Per informazioni consultare il nostro sito.
- file: qualita.eml
  quote: scusa l'ora, oggi una riunione dietro l'altra.
- file: qualita.eml
  quote: Buone ferie, se non ci sentiamo prima!
- file: qualita.eml
  quote: "Rispetta l'ambiente: non stampare questa mail."
- file: chat_assistenza.txt
  quote: buongiorno, qualcuno ha visto le mie cuffie?
- file: chat_assistenza.txt
  quote: guarda sotto la tastiera come al solito
- file: chat_assistenza.txt
  quote: ok grazie, prima però caffè
