format: 1
IDENTITY:
  id: treatise
  kind: structure
  name: Trattato
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: L'esposizione sistematica di una materia, da citare per numero.
  reference_model: treatise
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
SUMMARY: Un albero numerato di temi e sottotemi, dai titoli delle fonti dove ci sono. Le definizioni
  precedono i fatti e gli esempi chiudono.
AXES:
  T00:
    status: defined
    trait: Una materia nelle sue parti
    rules:
      - id: T00.1
        rule: Costruisci ogni unità attorno a una definizione, una tesi o un fatto su una parte
          della materia.
        constraint: mandatory
        example: "La ruota: che cos'è, poi come cedette."
        counter_example: "Lunedì: la ruota cedette, e che cos'è una ruota."
        sets:
          nuclei:
            - definition
            - argument
            - state
            - event
            - data
  T01:
    status: defined
    trait: Un albero di temi
    rules:
      - id: T01.1
        rule: Dividi la materia in temi, e un tema ampio in sottotemi.
        constraint: mandatory
        example: 1. Mulino. 1.1 Ruota. 1.2 Macine.
        counter_example: Ruota, mulino e macine sullo stesso piano.
        sets:
          containers: theme
          depth: 2
  T02:
    status: defined
    trait: Dal generale al particolare
    rules:
      - id: T02.1
        rule: In ogni tema metti definizioni e tesi prima dei fatti, e gli esempi per ultimi.
        constraint: preferred
        example: La chiusa è una diga bassa. La nostra è del 1750.
        counter_example: La nostra è del 1750. La chiusa è una diga bassa.
        sets:
          sequence: argument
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
    trait: Esempi a sostegno
    rules:
      - id: T07.1
        rule: Fai seguire subito a un punto il caso che lo mostra.
        constraint: preferred
        example: I mulini bruciano facilmente. Il nostro bruciò nel 1802. I ponti durano.
        counter_example: I mulini bruciano facilmente. I ponti durano. Il nostro mulino bruciò nel 1802.
        sets:
          support: examples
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
    trait: Sezioni numerate
    rules:
      - id: T11.1
        rule: Numera ogni titolo secondo il suo posto nell'albero.
        constraint: mandatory
        example: 1.2 Macine
        counter_example: Macine
        sets:
          headings: true
          title: Trattato
          numbering: decimal
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 1. Campana. 1.1 si fonde la campana. 1.2 crolla il tetto. 2. Chiesa. 2.1 riapre la chiesa.
  - title: Un forno
    text: 1. Forno. 1.1 si costruisce il forno. 1.2 si allaga il magazzino. 2. Negozio. 2.1 apre un
      secondo negozio.
  - title: Una officina
    text: 1. Tornio. 1.1 arriva il tornio. 1.2 gli operai scioperano. 2. Sede. 2.1 la ditta
      trasloca.
  - title: Un fiume
    text: 1. Argine. 1.1 si alza l'argine. 1.2 arriva la piena. 2. Ponte. 2.1 apre il ponte nuovo.
  - title: Una squadra
    text: 1. Squadra. 1.1 si gioca la prima partita. 1.2 arriva la promozione. 2. Campo. 2.1 si
      vende il campo.
  - title: Una biblioteca
    text: 1. Catalogo. 1.1 arriva un lascito. 1.2 il catalogo va in rete. 2. Sala di lettura. 2.1
      apre la sala di lettura.
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Ogni unità contiene almeno un chunk.
    example: "La ruota: che cos'è, poi come cedette."
    counter_example: "Lunedì: la ruota cedette, e che cos'è una ruota."
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: Nessuna parte è vuota o ripete un titolo.
    example: 1. Mulino. 1.1 Ruota. 1.2 Macine.
    counter_example: Ruota, mulino e macine sullo stesso piano.
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: La chiusa è una diga bassa. La nostra è del 1750.
    counter_example: La nostra è del 1750. La chiusa è una diga bassa.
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
  - id: support-follows
    axis: T07
    rule_reference: T07.1
    description: Il sostegno segue ciò che sostiene, nella stessa unità.
    example: I mulini bruciano facilmente. Il nostro bruciò nel 1802. I ponti durano.
    counter_example: I mulini bruciano facilmente. I ponti durano. Il nostro mulino bruciò nel 1802.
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
  - id: numbered-headings
    axis: T11
    rule_reference: T11.1
    description: I titoli sono numerati.
    example: 1.2 Macine
    counter_example: Macine
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: numbered
    kind: controllable
  - id: numbers-follow
    axis: T11
    rule_reference: T11.1
    description: Nessun numero è saltato.
    example: 1.2 Macine
    counter_example: Macine
    test_criterion:
      predicate: numbers_follow
    kind: controllable
