format: 1
IDENTITY:
  id: diary
  kind: structure
  name: Diario
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: La memoria giorno per giorno di un viaggio, una stagione o un lavoro.
  reference_model: diary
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
SUMMARY: Una voce per ogni giorno che ha notizie, sotto la sua data. Ciò che è datato meno finemente
  sta sotto il mese o l'anno.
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
    trait: Una voce al giorno
    rules:
      - id: T01.1
        rule: Dedica a ogni giorno che ha notizie una voce, intitolata con la data.
        constraint: mandatory
        example: "3 maggio: l'incendio. 4 maggio: l'inchiesta."
        counter_example: "Maggio: l'incendio e l'inchiesta."
        sets:
          containers: day
  T02:
    status: defined
    trait: Ordine del tempo
    rules:
      - id: T02.1
        rule: Racconta le unità nell'ordine in cui i fatti accaddero.
        constraint: preferred
        example: L'incendio, poi la ricostruzione.
        counter_example: La ricostruzione, poi l'incendio.
        sets:
          sequence: chronological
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
    trait: Voci compatte
    rules:
      - id: T06.1
        rule: Riunisci le affermazioni di una voce, andando a capo di rado.
        constraint: preferred
        example: Il mulino bruciò. Il ponte fu lastricato.
        counter_example: Un capoverso per l'incendio e uno per il ponte.
        sets:
          granularity: compressed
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
    trait: Il titolo data la voce
    rules:
      - id: T09.1
        rule: Lascia il giorno al titolo e apri con l'ora quando è nota.
        constraint: preferred
        example: 3 maggio. Alle 06:00 bruciò il mulino.
        counter_example: 3 maggio. Il mulino bruciò il 3 maggio alle 06:00.
        sets:
          opening: entry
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
        rule: Dai un titolo al testo e intitola ogni voce con la sola data.
        constraint: preferred
        example: 3 maggio 1802
        counter_example: Il giorno dell'incendio
        sets:
          headings: true
          title: Diario
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: '3 maggio 1790: si fonde la campana. 4 maggio 1790: crolla il tetto. 9 giugno 1790: riapre la
      chiesa.'
  - title: Un forno
    text: '3 maggio 1902: si costruisce il forno. 4 maggio 1902: si allaga il magazzino. 9 giugno 1902:
      apre un secondo negozio.'
  - title: Una officina
    text: '3 maggio 1951: arriva il tornio. 4 maggio 1951: gli operai scioperano. 9 giugno 1951: la ditta
      trasloca.'
  - title: Un fiume
    text: "3 maggio 1868: si alza l'argine. 4 maggio 1868: arriva la piena. 9 giugno 1868: apre il ponte
      nuovo."
  - title: Una squadra
    text: '3 maggio 1977: si gioca la prima partita. 4 maggio 1977: arriva la promozione. 9 giugno 1977:
      si vende il campo.'
  - title: Una biblioteca
    text: '3 maggio 2004: arriva un lascito. 4 maggio 2004: il catalogo va in rete. 9 giugno 2004: apre
      la sala di lettura.'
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
  - id: under-its-date
    axis: T01
    rule_reference: T01.1
    description: Nessuna unità datata sta sotto il titolo di un'altra data.
    example: "3 maggio: l'incendio. 4 maggio: l'inchiesta."
    counter_example: "Maggio: l'incendio e l'inchiesta."
    test_criterion:
      predicate: under_its_date
    kind: controllable
  - id: day-headings
    axis: T01
    rule_reference: T01.1
    description: Le voci sono intitolate con il giorno, se è noto.
    example: "3 maggio: l'incendio. 4 maggio: l'inchiesta."
    counter_example: "Maggio: l'incendio e l'inchiesta."
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: day
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: L'incendio, poi la ricostruzione.
    counter_example: La ricostruzione, poi l'incendio.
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
