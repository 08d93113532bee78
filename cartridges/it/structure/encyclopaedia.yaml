format: 1
IDENTITY:
  id: encyclopaedia
  kind: structure
  name: Enciclopedia
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: Un'opera di consultazione su persone, luoghi e cose delle fonti.
  reference_model: encyclopaedia
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T02.1
      - T03.1
      - T04.1
      - T05.1
      - T06.1
      - T07.1
      - T08.1
      - T09.1
      - T10.1
      - T11.1
    origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
SUMMARY: Una voce per ogni lemma, in ordine alfabetico. La voce si regge da sola, definisce prima di
  narrare e rinvia alle voci affini.
AXES:
  T00:
    status: defined
    trait: Notizie su un soggetto
    rules:
      - id: T00.1
        rule: Costruisci ogni unità attorno a una notizia su una persona, un luogo o una cosa.
        constraint: mandatory
        example: 'Mulino: bruciò nel 1802.'
        counter_example: '1802: bruciò il mulino.'
        sets:
          nuclei:
            - definition
            - state
            - event
            - data
  T01:
    status: defined
    trait: Una voce per lemma
    rules:
      - id: T01.1
        rule: Raccogli ciò che si sa di ogni soggetto in una voce, sotto il suo nome.
        constraint: mandatory
        example: 'Mulino: bruciato nel 1802. Ponte: lastricato nel 1802.'
        counter_example: '1802: il mulino e il ponte.'
        sets:
          containers: headword
  T02:
    status: defined
    trait: Ordine alfabetico
    rules:
      - id: T02.1
        rule: Disponi le voci in ordine alfabetico; in ciascuna prima definisci, poi segui il tempo.
        constraint: preferred
        example: Chiusa, Mulino, Ponte.
        counter_example: Mulino, Ponte, Chiusa.
        sets:
          sequence: alphabetical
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
    trait: Prima il punto
    rules:
      - id: T04.1
        rule: Enuncia prima la definizione o la tesi e fai seguire i particolari.
        constraint: preferred
        example: I mulini bruciano facilmente. Il nostro bruciò due volte.
        counter_example: Il nostro mulino bruciò due volte. I mulini bruciano facilmente.
        sets:
          leads: point
  T05:
    status: defined
    trait: Rinvii
    rules:
      - id: T05.1
        rule: Chiudi la voce rinviando alle altre voci che tocca.
        constraint: preferred
        example: 'Mulino: sorge presso la chiusa. Vedi anche: Chiusa.'
        counter_example: 'Mulino: sorge presso la chiusa, di cui segue qui la storia.'
        sets:
          cross_references: true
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
    trait: Titolo e intestazioni
    rules:
      - id: T11.1
        rule: Intitola ogni voce con il lemma, per le persone prima il cognome.
        constraint: preferred
        example: Bruni, Ada
        counter_example: La vita di Ada Bruni
        sets:
          headings: true
          title: Enciclopedia
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'Campana: si fonde la campana. Vedi anche: Chiesa. Chiesa: riapre la chiesa. Vedi anche: Campana.'
  - title: Un forno
    text: 'Forno: si costruisce il forno. Vedi anche: Negozio. Negozio: apre un secondo negozio. Vedi
      anche: Forno.'
  - title: Una officina
    text: 'Sede: la ditta trasloca. Vedi anche: Tornio. Tornio: arriva il tornio. Vedi anche: Sede.'
  - title: Un fiume
    text: "Argine: si alza l'argine. Vedi anche: Ponte. Ponte: apre il ponte nuovo. Vedi anche: Argine."
  - title: Una squadra
    text: 'Campo: si vende il campo. Vedi anche: Squadra. Squadra: si gioca la prima partita. Vedi anche:
      Campo.'
  - title: Una biblioteca
    text: 'Catalogo: arriva un lascito. Vedi anche: Sala di lettura. Sala di lettura: apre la sala di
      lettura. Vedi anche: Catalogo.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Ogni unità contiene almeno un chunk.
    example: 'Mulino: bruciò nel 1802.'
    counter_example: '1802: bruciò il mulino.'
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: Nessuna parte è vuota o ripete un titolo.
    example: 'Mulino: bruciato nel 1802. Ponte: lastricato nel 1802.'
    counter_example: '1802: il mulino e il ponte.'
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: headword-headings
    axis: T01
    rule_reference: T01.1
    description: Le voci sono intitolate con un nome o un termine.
    example: 'Mulino: bruciato nel 1802. Ponte: lastricato nel 1802.'
    counter_example: '1802: il mulino e il ponte.'
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: headword
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: Chiusa, Mulino, Ponte.
    counter_example: Mulino, Ponte, Chiusa.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: lead-first
    axis: T04
    rule_reference: T04.1
    description: Ogni unità si apre con ciò che la regola mette per primo.
    example: I mulini bruciano facilmente. Il nostro bruciò due volte.
    counter_example: Il nostro mulino bruciò due volte. I mulini bruciano facilmente.
    test_criterion:
      predicate: lead_first
    kind: controllable
  - id: entries-refer
    axis: T05
    rule_reference: T05.1
    description: Alcune voci rinviano ad altre.
    example: 'Mulino: sorge presso la chiusa. Vedi anche: Chiusa.'
    counter_example: 'Mulino: sorge presso la chiusa, di cui segue qui la storia.'
    test_criterion:
      metric: cue_share
      min: 0.1
      options:
        cue: reference
        of: containers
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
