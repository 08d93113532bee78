format: 1
IDENTITY:
  id: nonlinear
  kind: structure
  name: Racconto non lineare
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: Una storia vera che si apre su una svolta e torna indietro a spiegarla.
  reference_model: nonlinear
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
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
SUMMARY: Viene prima la scena di maggior peso fra le più tarde. Poi la storia torna all'inizio e
  corre fino alla fine, e ogni salto è datato.
AXES:
  T00:
    status: defined
    trait: Fatti nel tempo
    rules:
      - id: T00.1
        rule: Costruisci ogni unità attorno a un fatto accaduto o registrato da una fonte.
        constraint: mandatory
        example: Nel 1802 bruciò il mulino.
        counter_example: Una unità sui mulini in genere, senza fonte.
        sets:
          nuclei:
            - event
  T01:
    status: defined
    trait: Capitoli per scene
    rules:
      - id: T01.1
        rule: Dividi la storia in capitoli dove il tempo si interrompe più a lungo, senza date per
          titoli.
        constraint: mandatory
        example: Un capitolo per l'incendio, uno per il nuovo padrone.
        counter_example: 1802. 1803. 1804.
        sets:
          containers: scene
  T02:
    status: defined
    trait: Analessi
    rules:
      - id: T02.1
        rule: Apri con una svolta tarda, poi torna all'inizio e prosegui fino alla fine.
        constraint: preferred
        example: La vendita; poi l'incendio che la precedette; poi il trasloco.
        counter_example: L'incendio, la vendita, il trasloco.
        sets:
          sequence: flashback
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
    trait: Spazio secondo il peso
    rules:
      - id: T06.1
        rule: Dai capoversi propri alle cose di peso e riunisci quelle minori.
        constraint: preferred
        example: Un capoverso sull'incendio, una riga sul ponte.
        counter_example: Un capoverso per l'incendio e uno per il ponte.
        sets:
          granularity: varied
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
    trait: Aperture datate
    rules:
      - id: T09.1
        rule: Apri l'unità con la data ogni volta che il tempo è avanzato.
        constraint: preferred
        example: Il 3 maggio bruciò il mulino.
        counter_example: Il mulino bruciò il 3 maggio.
        sets:
          opening: date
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
    trait: Numeri romani
    rules:
      - id: T11.1
        rule: Intitola ogni parte con il solo numero romano.
        constraint: preferred
        example: II
        counter_example: '1803'
        sets:
          headings: true
          title: Racconto
          numbering: roman
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'I: crolla il tetto. II, tornando indietro: si fonde la campana. III, dopo: riapre la chiesa.'
  - title: Un forno
    text: 'I: si allaga il magazzino. II, tornando indietro: si costruisce il forno. III, dopo: apre un
      secondo negozio.'
  - title: Una officina
    text: 'I: gli operai scioperano. II, tornando indietro: arriva il tornio. III, dopo: la ditta trasloca.'
  - title: Un fiume
    text: "I: arriva la piena. II, tornando indietro: si alza l'argine. III, dopo: apre il ponte nuovo."
  - title: Una squadra
    text: 'I: arriva la promozione. II, tornando indietro: si gioca la prima partita. III, dopo: si vende
      il campo.'
  - title: Una biblioteca
    text: 'I: il catalogo va in rete. II, tornando indietro: arriva un lascito. III, dopo: apre la sala
      di lettura.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Ogni unità contiene almeno un chunk.
    example: Nel 1802 bruciò il mulino.
    counter_example: Una unità sui mulini in genere, senza fonte.
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: running-prose
    axis: T00
    rule_reference: T00.1
    description: Il testo è fatto di capoversi, non di elenchi o tabelle.
    example: Nel 1802 bruciò il mulino.
    counter_example: Una unità sui mulini in genere, senza fonte.
    test_criterion:
      metric: form_share
      min: 0.8
      options:
        form: prose
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: Nessuna parte è vuota o ripete un titolo.
    example: Un capitolo per l'incendio, uno per il nuovo padrone.
    counter_example: 1802. 1803. 1804.
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: few-date-headings
    axis: T01
    rule_reference: T01.1
    description: Pochi titoli, o nessuno, sono date.
    example: Un capitolo per l'incendio, uno per il nuovo padrone.
    counter_example: 1802. 1803. 1804.
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: date
        other: true
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: La vendita; poi l'incendio che la precedette; poi il trasloco.
    counter_example: L'incendio, la vendita, il trasloco.
    test_criterion:
      predicate: in_sequence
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
