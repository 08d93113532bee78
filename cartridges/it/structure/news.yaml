format: 1
IDENTITY:
  id: news
  kind: structure
  name: Notizia
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: Un articolo di cronaca che si può tagliare dal fondo.
  reference_model: news
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T01.2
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
SUMMARY: Un attacco breve dà il fatto di maggior peso. Il resto segue in capoversi brevi per
  importanza decrescente, senza intestazioni.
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
    trait: Attacco e corpo
    rules:
      - id: T01.1
        rule: Apri con un capoverso breve che dia il fatto di maggior peso.
        constraint: mandatory
        example: Tre morti nell'incendio del mulino. Era del 1750.
        counter_example: Il mulino era del 1750. Tre morti nel suo incendio.
        sets:
          sections:
            lead:
              stage: any
              most: 1
      - id: T01.2
        rule: Fai seguire all'attacco il resto, in un solo seguito di capoversi.
        constraint: mandatory
        example: Le vittime; la causa; la storia.
        counter_example: 'Capitolo 1: le vittime. Capitolo 2: la causa.'
        sets:
          containers: none
          sections:
            body:
              rest: true
  T02:
    status: defined
    trait: Importanza decrescente
    rules:
      - id: T02.1
        rule: Ordina le unità per importanza decrescente, così che il testo si possa tagliare dal
          fondo.
        constraint: preferred
        example: I morti, i danni, l'età del mulino.
        counter_example: L'età del mulino, i danni, i morti.
        sets:
          sequence: importance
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
    trait: Attacco breve
    rules:
      - id: T04.1
        rule: Tieni l'attacco entro settanta parole.
        constraint: preferred
        example: Tre morti nell'incendio del mulino.
        counter_example: Morti, causa e storia del mulino nel primo capoverso.
        sets:
          lead_words: 70
  T06:
    status: defined
    trait: Capoversi brevi
    rules:
      - id: T06.1
        rule: Vai a capo a ogni nuovo punto.
        constraint: preferred
        example: Un capoverso sulle vittime, un altro sulla causa.
        counter_example: Vittime e causa in un solo lungo capoverso.
        sets:
          granularity: standard
          unit_paragraphs: true
  T07:
    status: defined
    trait: Cifre a sostegno
    rules:
      - id: T07.1
        rule: Tieni le cifre accanto al fatto che misurano.
        constraint: preferred
        example: Il mulino bruciò. Si persero quaranta sacchi. Il consiglio si riunì.
        counter_example: Il mulino bruciò. Il consiglio si riunì. Si persero quaranta sacchi.
        sets:
          support: figures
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
    trait: Nessuna intestazione
    rules:
      - id: T11.1
        rule: Dai all'articolo un titolo e nessun'altra intestazione.
        constraint: preferred
        example: Un titolo per tutto l'articolo.
        counter_example: Un titolo per ogni capoverso.
        sets:
          headings: false
          title: Notizia
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: "Attacco: crolla il tetto. Poi: riapre la chiesa. In fondo, l'antefatto: si fonde la campana."
  - title: Un forno
    text: "Attacco: si allaga il magazzino. Poi: apre un secondo negozio. In fondo, l'antefatto: si costruisce
      il forno."
  - title: Una officina
    text: "Attacco: gli operai scioperano. Poi: la ditta trasloca. In fondo, l'antefatto: arriva il tornio."
  - title: Un fiume
    text: "Attacco: arriva la piena. Poi: apre il ponte nuovo. In fondo, l'antefatto: si alza l'argine."
  - title: Una squadra
    text: "Attacco: arriva la promozione. Poi: si vende il campo. In fondo, l'antefatto: si gioca la prima
      partita."
  - title: Una biblioteca
    text: "Attacco: il catalogo va in rete. Poi: apre la sala di lettura. In fondo, l'antefatto: arriva
      un lascito."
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
  - id: sections-in-order
    axis: T01
    rule_reference: T01.1
    description: Le sezioni sono nel loro ordine.
    example: Tre morti nell'incendio del mulino. Era del 1750.
    counter_example: Il mulino era del 1750. Tre morti nel suo incendio.
    test_criterion:
      predicate: sections_in_order
    kind: controllable
  - id: no-headings
    axis: T01
    rule_reference: T01.1
    description: L'articolo scorre senza intestazioni.
    example: Tre morti nell'incendio del mulino. Era del 1750.
    counter_example: Il mulino era del 1750. Tre morti nel suo incendio.
    test_criterion:
      metric: heading_depth
      max: 0.0
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: I morti, i danni, l'età del mulino.
    counter_example: L'età del mulino, i danni, i morti.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: short-lead
    axis: T04
    rule_reference: T04.1
    description: Il primo capoverso è breve.
    example: Tre morti nell'incendio del mulino.
    counter_example: Morti, causa e storia del mulino nel primo capoverso.
    test_criterion:
      metric: lead_words
      max: 70.0
    kind: controllable
  - id: short-paragraphs
    axis: T06
    rule_reference: T06.1
    description: I capoversi sono brevi.
    example: Un capoverso sulle vittime, un altro sulla causa.
    counter_example: Vittime e causa in un solo lungo capoverso.
    test_criterion:
      metric: median_words
      max: 80.0
    kind: controllable
  - id: support-follows
    axis: T07
    rule_reference: T07.1
    description: Il sostegno segue ciò che sostiene, nella stessa unità.
    example: Il mulino bruciò. Si persero quaranta sacchi. Il consiglio si riunì.
    counter_example: Il mulino bruciò. Il consiglio si riunì. Si persero quaranta sacchi.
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
