format: 1
IDENTITY:
  id: annals
  kind: structure
  name: Annali
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: La memoria anno per anno di un luogo, una famiglia o un ente.
  reference_model: annals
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
SUMMARY: Una voce breve per ogni anno, in ordine. Gli anni muti sono indicati e i fatti discussi
  sono dati in ogni versione.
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
    trait: Una voce per anno
    rules:
      - id: T01.1
        rule: Dedica a ogni anno che ha notizie una voce, intitolata con l'anno.
        constraint: mandatory
        example: "1802: l'incendio. 1803: il mulino nuovo."
        counter_example: 'Il mulino: bruciato nel 1802 e rifatto nel 1803.'
        sets:
          containers: year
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
        rule: Lega i fatti con il tempo, e con cause o contrasti solo dove lo fa una fonte.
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
    trait: Prima il fatto
    rules:
      - id: T04.1
        rule: Metti prima il fatto e fai seguire dettagli e giudizi.
        constraint: preferred
        example: Il mulino bruciò. Era assicurato.
        counter_example: Era assicurato. Il mulino bruciò.
        sets:
          leads: event
  T06:
    status: defined
    trait: Voci brevi
    rules:
      - id: T06.1
        rule: Tieni ogni anno in un solo seguito di frasi, senza dividerlo in episodi.
        constraint: preferred
        example: Il mulino bruciò. Il ponte fu lastricato.
        counter_example: Una pagina sull'incendio e una riga sul ponte.
        sets:
          granularity: compressed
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
    trait: Conto di ogni anno
    rules:
      - id: T08.1
        rule: Dedica a ogni serie di anni muti una voce che lo dica, e dai ogni versione di un fatto
          discusso con la sua fonte.
        constraint: mandatory
        example: Nessuna fonte colloca un fatto nel 1804.
        counter_example: Al 1803 segue il 1805 senza una parola.
        sets:
          silences: each
          conflicts: present_alternatives
  T09:
    status: defined
    trait: Il titolo data la voce
    rules:
      - id: T09.1
        rule: Lascia l'anno al titolo e apri con il giorno o il mese quando sono noti.
        constraint: preferred
        example: Il 3 maggio bruciò il mulino.
        counter_example: Bruciò il mulino, e fu il 3 maggio.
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
        rule: Dai un titolo al testo e intitola ogni parte con le date che copre.
        constraint: preferred
        example: 1802–1803
        counter_example: Tempi difficili
        sets:
          headings: true
          title: Annali
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: '1790: si fonde la campana. 1791: crolla il tetto. 1792–1793: le fonti tacciono. 1794: riapre
      la chiesa.'
  - title: Una famiglia
    text: '1902: le nozze. 1903: nasce una figlia. 1904–1905: le fonti tacciono. 1906: si emigra.'
  - title: Una officina
    text: '1951: la fondazione. 1952: la prima commessa. 1953–1954: le fonti tacciono. 1955: il trasloco.'
  - title: Un fiume
    text: "1868: la piena. 1869: si alza l'argine. 1870–1871: le fonti tacciono. 1872: il ponte nuovo."
  - title: Un circolo
    text: '1977: la prima partita. 1978: la promozione. 1979–1980: le fonti tacciono. 1981: si vende il
      campo.'
  - title: Una biblioteca
    text: '2004: il lascito. 2005: il catalogo. 2006–2007: le fonti tacciono. 2008: la sala di lettura.'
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
    example: "1802: l'incendio. 1803: il mulino nuovo."
    counter_example: 'Il mulino: bruciato nel 1802 e rifatto nel 1803.'
    test_criterion:
      predicate: under_its_date
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: Nessuna voce è vuota o ripete un titolo.
    example: "1802: l'incendio. 1803: il mulino nuovo."
    counter_example: 'Il mulino: bruciato nel 1802 e rifatto nel 1803.'
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: year-headings
    axis: T01
    rule_reference: T01.1
    description: Le voci sono intitolate con l'anno.
    example: "1802: l'incendio. 1803: il mulino nuovo."
    counter_example: 'Il mulino: bruciato nel 1802 e rifatto nel 1803.'
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: year
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Nessuna unità segue una più tarda.
    example: L'incendio, poi la ricostruzione.
    counter_example: La ricostruzione, poi l'incendio.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: lead-first
    axis: T04
    rule_reference: T04.1
    description: Ogni unità si apre con ciò che la regola mette per primo.
    example: Il mulino bruciò. Era assicurato.
    counter_example: Era assicurato. Il mulino bruciò.
    test_criterion:
      predicate: lead_first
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
    example: Nessuna fonte colloca un fatto nel 1804.
    counter_example: Al 1803 segue il 1805 senza una parola.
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
