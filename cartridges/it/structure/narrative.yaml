format: 1
IDENTITY:
  id: narrative
  kind: structure
  name: Racconto lineare
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: Una storia vera raccontata dall'inizio alla fine.
  reference_model: narrative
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
SUMMARY: Scene nell'ordine in cui accaddero, in capitoli numerati. Persone e azioni aprono le frasi,
  e gli anni vuoti passano senza commento.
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
    trait: Capitoli numerati
    rules:
      - id: T11.1
        rule: Intitola ogni capitolo con il solo numero.
        constraint: preferred
        example: Capitolo 2
        counter_example: '1803'
        sets:
          headings: true
          title: Racconto
          numbering: chapter
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'Capitolo 1: si fonde la campana. Capitolo 2: crolla il tetto. Capitolo 3: riapre la chiesa.'
  - title: Un forno
    text: 'Capitolo 1: si costruisce il forno. Capitolo 2: si allaga il magazzino. Capitolo 3: apre un
      secondo negozio.'
  - title: Una officina
    text: 'Capitolo 1: arriva il tornio. Capitolo 2: gli operai scioperano. Capitolo 3: la ditta trasloca.'
  - title: Un fiume
    text: "Capitolo 1: si alza l'argine. Capitolo 2: arriva la piena. Capitolo 3: apre il ponte nuovo."
  - title: Una squadra
    text: 'Capitolo 1: si gioca la prima partita. Capitolo 2: arriva la promozione. Capitolo 3: si vende
      il campo.'
  - title: Una biblioteca
    text: 'Capitolo 1: arriva un lascito. Capitolo 2: il catalogo va in rete. Capitolo 3: apre la sala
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
