format: 1
IDENTITY:
  id: letters
  kind: structure
  name: Lettere
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: Un carteggio o un fascicolo di testimonianze, una voce alla volta.
  reference_model: letters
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
SUMMARY: Ogni lettera o altra fonte è una parte a sé, intitolata con autore e data, nell'ordine in
  cui furono scritte. Dove due discordano, il testo lo dice.
AXES:
  T00:
    status: defined
    trait: Una voce alla volta
    rules:
      - id: T00.1
        rule: Costruisci ogni unità attorno a ciò che un solo autore riferisce o pensa.
        constraint: mandatory
        example: Ada scrive che il mulino bruciò.
        counter_example: Le notizie di Ada e di Bruno fuse in un solo racconto.
        sets:
          nuclei:
            - event
            - state
            - interpretation
  T01:
    status: defined
    trait: Una parte per lettera
    rules:
      - id: T01.1
        rule: Dedica a ogni lettera o fonte una parte, intitolata con chi la manda.
        constraint: mandatory
        example: "Da Ada: l'incendio. Da Bruno: la vendita."
        counter_example: "Il mulino: Ada sull'incendio, Bruno sulla vendita."
        sets:
          containers: source
  T02:
    status: defined
    trait: Come furono scritte
    rules:
      - id: T02.1
        rule: Disponi le lettere nell'ordine in cui furono scritte e conserva l'ordine di ogni
          autore.
        constraint: preferred
        example: Ada dice della vendita, poi ricorda l'incendio.
        counter_example: L'incendio di Ada è spostato prima della vendita.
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
        rule: Intitola ogni parte con l'autore e, se è nota, la data.
        constraint: preferred
        example: Da Ada, 3 maggio 1802
        counter_example: L'incendio
        sets:
          headings: true
          title: Lettere
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'Da Don Piero, 1790: si fonde la campana; crolla il tetto. Da Mastro Neri, 1794: riapre la chiesa.'
  - title: Un forno
    text: 'Da Rosa, 1902: si costruisce il forno; si allaga il magazzino. Da Nino, 1906: apre un secondo
      negozio.'
  - title: Una officina
    text: 'Da Aldo, 1951: arriva il tornio; gli operai scioperano. Da Gino, 1955: la ditta trasloca.'
  - title: Un fiume
    text: "Da Livia, 1868: si alza l'argine; arriva la piena. Da Ettore, 1872: apre il ponte nuovo."
  - title: Una squadra
    text: 'Da Sara, 1977: si gioca la prima partita; arriva la promozione. Da Marco, 1981: si vende il
      campo.'
  - title: Una biblioteca
    text: 'Da Irene, 2004: arriva un lascito; il catalogo va in rete. Da Tullio, 2008: apre la sala di
      lettura.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Ogni unità contiene almeno un chunk.
    example: Ada scrive che il mulino bruciò.
    counter_example: Le notizie di Ada e di Bruno fuse in un solo racconto.
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: letter-headings
    axis: T01
    rule_reference: T01.1
    description: Le parti sono intestate come lettere.
    example: "Da Ada: l'incendio. Da Bruno: la vendita."
    counter_example: "Il mulino: Ada sull'incendio, Bruno sulla vendita."
    test_criterion:
      metric: heading_share
      min: 0.6
      options:
        kind: letter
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
