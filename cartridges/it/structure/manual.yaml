format: 1
IDENTITY:
  id: manual
  kind: structure
  name: Manuale
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: Istruzioni per usare o fare qualcosa, a partire da appunti.
  reference_model: manual
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T01.2
      - T01.3
      - T01.4
      - T01.5
      - T01.6
      - T02.1
      - T03.1
      - T04.1
      - T06.1
      - T07.1
      - T08.1
      - T09.1
      - T10.1
      - T11.1
    origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
SUMMARY: Che cos'è, che cosa serve e a che cosa badare, poi i passi numerati nell'ordine delle fonti
  e sotto i loro titoli, infine i rimedi.
AXES:
  T00:
    status: defined
    trait: Cose da sapere e da fare
    rules:
      - id: T00.1
        rule: Costruisci ogni unità attorno a una cosa che il lettore deve sapere o fare.
        constraint: mandatory
        example: Chiudere la valvola.
        counter_example: La valvola, la sua storia e la sua chiusura in un solo passo.
        sets:
          nuclei:
            - state
            - definition
            - argument
            - event
            - data
  T01:
    status: defined
    trait: Sezioni di un manuale
    rules:
      - id: T01.1
        rule: Comincia da che cos'è la cosa e come funziona.
        constraint: mandatory
        example: La valvola ferma il flusso. Chiuderla.
        counter_example: Chiudere la valvola. Ferma il flusso.
        sets:
          sections:
            overview:
              title: Panoramica
              also:
                - Introduzione
              rest: true
      - id: T01.2
        rule: Elenca ciò che serve prima del primo passo.
        constraint: preferred
        example: Serve una chiave. 1. Chiudere la valvola.
        counter_example: 1. Chiudere la valvola. Serve una chiave.
        sets:
          sections:
            needs:
              title: Occorrente
              also:
                - Requisiti
              cues:
                - requirement
              form: list
      - id: T01.3
        rule: Elenca le avvertenze prima dei passi.
        constraint: mandatory
        example: Non aprire mai a caldo. 1. Chiudere la valvola.
        counter_example: 1. Chiudere la valvola. Non aprire mai a caldo.
        sets:
          sections:
            warnings:
              title: Avvertenze
              also:
                - Sicurezza
              cues:
                - warning
              form: list
      - id: T01.4
        rule: Dai le istruzioni come passi numerati, o lasciane il posto a chi scrive se le fonti
          non ne hanno.
        constraint: mandatory
        example: 1. Chiudere la valvola. 2. Svuotare il serbatoio.
        counter_example: Il serbatoio si svuota dopo che la valvola è stata chiusa.
        sets:
          sections:
            procedure:
              title: Procedura
              also:
                - Passi
                - Istruzioni
                - Come
                - Installazione
                - Uso
              cues:
                - instruction
              form: steps
              by_heading: true
              lacking: author
              prompt: scrivi i passi; le fonti non danno istruzioni.
      - id: T01.5
        rule: Chiudi con che cosa fare quando qualcosa va storto.
        constraint: preferred
        example: 'In fondo: se perde, cambiare la guarnizione.'
        counter_example: La perdita fra i passi 1 e 2.
        sets:
          sections:
            trouble:
              title: Problemi e rimedi
              also:
                - Problemi
              cues:
                - trouble
              form: list
      - id: T01.6
        rule: Lascia la panoramica senza suddivisioni.
        constraint: preferred
        example: Una panoramica su valvola e serbatoio.
        counter_example: Un titolo per ogni sua frase.
        sets:
          containers: none
  T02:
    status: defined
    trait: L'ordine delle fonti
    rules:
      - id: T02.1
        rule: Tieni le sezioni nel loro ordine e i passi in quello delle fonti.
        constraint: preferred
        example: Chiudere la valvola, poi svuotare il serbatoio.
        counter_example: Svuotare il serbatoio, poi chiudere la valvola.
        sets:
          sequence: source
  T03:
    status: defined
    trait: Solo i legami dichiarati
    rules:
      - id: T03.1
        rule: Lega le affermazioni con cause o contrasti solo dove lo fa una fonte.
        constraint: preferred
        example: Il mulino bruciò. Il mugnaio partì.
        counter_example: Il mugnaio partì perché il mulino bruciò.
        sets:
          relations:
            - temporal
            - causal
            - contrastive
            - explanatory
            - parallel
  T04:
    status: defined
    trait: Come nelle fonti
    rules:
      - id: T04.1
        rule: Lascia le frasi di un'unità nell'ordine in cui le dà la fonte.
        constraint: preferred
        example: Il mulino era vecchio. Bruciò.
        counter_example: Il mulino bruciò. Era vecchio.
        sets:
          leads: as_told
  T06:
    status: defined
    trait: Capoversi regolari
    rules:
      - id: T06.1
        rule: Dai a ogni punto un capoverso di media lunghezza, con ciò che lo sostiene.
        constraint: preferred
        example: L'incendio con i danni; la vendita con il prezzo.
        counter_example: Incendio e vendita in un blocco, le cifre in un altro.
        sets:
          granularity: standard
  T07:
    status: defined
    trait: Sostegno dove cade
    rules:
      - id: T07.1
        rule: Lascia cifre ed esempi dove li mette la fonte.
        constraint: preferred
        example: Il mulino bruciò. Il consiglio si riunì. Si persero quaranta sacchi.
        counter_example: Il mulino bruciò. Si persero quaranta sacchi. Il consiglio si riunì.
        sets:
          support: as_told
  T08:
    status: defined
    trait: Franca sui disaccordi
    rules:
      - id: T08.1
        rule: Dai ogni versione di un fatto discusso con la sua fonte, e di' che cosa non si sa.
        constraint: mandatory
        example: Il registro conta tre morti, la gazzetta cinque.
        counter_example: I tre morti nel testo, i cinque in una nota senza rinvio.
        sets:
          silences: ignored
          conflicts: present_alternatives
  T09:
    status: defined
    trait: Prima la cosa
    rules:
      - id: T09.1
        rule: Apri l'unità con il suo soggetto e lascia la data dove cade.
        constraint: preferred
        example: Il mulino bruciò il 3 maggio.
        counter_example: Il 3 maggio bruciò il mulino.
        sets:
          opening: direct
  T10:
    status: defined
    trait: Nessuna morale
    rules:
      - id: T10.1
        rule: Chiudere una unità con una morale o un bilancio che nessuna fonte trae.
        constraint: forbidden
        example: Il mulino bruciò.
        counter_example: Il mulino bruciò, e così cadde la superbia.
        sets:
          closing: implicit
  T11:
    status: defined
    trait: Titolo e intestazioni
    rules:
      - id: T11.1
        rule: Intitola ogni sezione con il suo nome.
        constraint: preferred
        example: Avvertenze
        counter_example: Parte terza
        sets:
          headings: true
          title: Manuale
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'Panoramica: la campana. Occorrente. Avvertenze. Procedura: 1. sciogliere la corda; 2. tirare
      con regolarità. Problemi e rimedi.'
  - title: Un forno
    text: 'Panoramica: il forno. Occorrente. Avvertenze. Procedura: 1. accendere il fuoco; 2. pulire il
      piano. Problemi e rimedi.'
  - title: Una officina
    text: 'Panoramica: il tornio. Occorrente. Avvertenze. Procedura: 1. fissare il pezzo; 2. regolare
      la velocità. Problemi e rimedi.'
  - title: Un fiume
    text: "Panoramica: la paratoia. Occorrente. Avvertenze. Procedura: 1. leggere l'idrometro; 2. alzare
      la paratoia. Problemi e rimedi."
  - title: Una squadra
    text: 'Panoramica: il tracciacampo. Occorrente. Avvertenze. Procedura: 1. riempire il serbatoio; 2.
      seguire lo spago. Problemi e rimedi.'
  - title: Una biblioteca
    text: 'Panoramica: il banco prestiti. Occorrente. Avvertenze. Procedura: 1. leggere la tessera; 2.
      leggere il libro. Problemi e rimedi.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Ogni unità contiene almeno un chunk.
    example: Chiudere la valvola.
    counter_example: La valvola, la sua storia e la sua chiusura in un solo passo.
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: few-date-headings
    axis: T00
    rule_reference: T00.1
    description: Pochi titoli, o nessuno, sono date.
    example: Chiudere la valvola.
    counter_example: La valvola, la sua storia e la sua chiusura in un solo passo.
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: date
        other: true
    kind: controllable
  - id: sections-present
    axis: T01
    rule_reference: T01.1
    description: Le sezioni fisse sono presenti.
    example: La valvola ferma il flusso. Chiuderla.
    counter_example: Chiudere la valvola. Ferma il flusso.
    test_criterion:
      metric: section_share
      min: 1.0
    kind: controllable
  - id: sections-in-order
    axis: T02
    rule_reference: T02.1
    description: Le sezioni sono nel loro ordine.
    example: Chiudere la valvola, poi svuotare il serbatoio.
    counter_example: Svuotare il serbatoio, poi chiudere la valvola.
    test_criterion:
      predicate: sections_in_order
    kind: controllable
  - id: lead-first
    axis: T04
    rule_reference: T04.1
    description: Ogni unità si apre con ciò che la regola mette per primo.
    example: Il mulino era vecchio. Bruciò.
    counter_example: Il mulino bruciò. Era vecchio.
    test_criterion:
      predicate: lead_first
    kind: controllable
  - id: support-follows
    axis: T07
    rule_reference: T07.1
    description: Il sostegno segue ciò che sostiene, nella stessa unità.
    example: Il mulino bruciò. Il consiglio si riunì. Si persero quaranta sacchi.
    counter_example: Il mulino bruciò. Si persero quaranta sacchi. Il consiglio si riunì.
    test_criterion:
      predicate: support_follows
    kind: controllable
  - id: doubts-handled
    axis: T08
    rule_reference: T08.1
    description: Ogni lacuna e ogni conflitto aperto ha un posto e una strategia.
    example: Il registro conta tre morti, la gazzetta cinque.
    counter_example: I tre morti nel testo, i cinque in una nota senza rinvio.
    test_criterion:
      predicate: doubts_handled
    kind: controllable
  - id: no-filler
    axis: T10
    rule_reference: T10.1
    description: Ogni frase racconta un chunk.
    example: Il mulino bruciò.
    counter_example: Il mulino bruciò, e così cadde la superbia.
    test_criterion:
      predicate: no_filler
    kind: controllable
