format: 1
IDENTITY:
  id: essay
  kind: structure
  name: Saggio
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: 'Una tesi argomentata: la tesi, ciò che la sostiene, le obiezioni e una conclusione.'
  reference_model: essay
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T01.2
      - T01.3
      - T01.4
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
SUMMARY: L'affermazione di maggior peso apre come tesi. Seguono il sostegno per temi, le obiezioni e
  la conclusione. Tesi e conclusione che nessuna fonte enuncia restano a chi scrive.
AXES:
  T00:
    status: defined
    trait: Tesi e ragioni
    rules:
      - id: T00.1
        rule: Costruisci ogni unità attorno a una tesi o a un fatto che la riguarda.
        constraint: mandatory
        example: 'I mulini vanno fatti in pietra: quello di legno bruciò.'
        counter_example: '1802: bruciò il mulino di legno. 1803: si consiglia la pietra.'
        sets:
          nuclei:
            - argument
            - interpretation
            - event
            - data
  T01:
    status: defined
    trait: Tesi, sostegno, conclusione
    rules:
      - id: T01.1
        rule: Apri con la tesi, o lasciane il posto a chi scrive se nessuna fonte la enuncia.
        constraint: mandatory
        example: I mulini vanno fatti in pietra. Quello di legno bruciò.
        counter_example: Il mulino di legno bruciò. I mulini vanno fatti in pietra.
        sets:
          sections:
            thesis:
              types:
                - interpretation
              cues:
                - claim
              most: 1
              lacking: author
              prompt: enuncia la tesi; nessuna fonte ne sostiene una.
      - id: T01.2
        rule: Raccogli per temi ciò che sostiene la tesi.
        constraint: mandatory
        example: 'Fuoco: due mulini bruciati. Costo: la pietra dura.'
        counter_example: Un incendio, il costo, un altro incendio.
        sets:
          containers: theme
          sections:
            support:
              rest: true
      - id: T01.3
        rule: Riunisci le obiezioni dopo il sostegno.
        constraint: preferred
        example: La pietra dura. I critici la trovano cara.
        counter_example: I critici trovano cara la pietra. Essa dura.
        sets:
          sections:
            objections:
              title: Obiezioni
              cues:
                - objection
      - id: T01.4
        rule: Chiudi con la conclusione, o lasciane il posto a chi scrive se nessuna fonte la trae.
        constraint: mandatory
        example: La pietra dura. Tutto sommato costa meno.
        counter_example: Tutto sommato la pietra costa meno. Essa dura.
        sets:
          sections:
            conclusion:
              title: Conclusione
              cues:
                - conclusion
              lacking: author
              prompt: trai la conclusione; nessuna fonte lo fa.
  T02:
    status: defined
    trait: Ordine dell'argomento
    rules:
      - id: T02.1
        rule: In ogni tema metti definizioni e tesi prima dei fatti, e gli esempi per ultimi.
        constraint: preferred
        example: Il legno è un rischio. Il mulino bruciò.
        counter_example: Il mulino bruciò. Il legno è un rischio.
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
    trait: Titolo e intestazioni
    rules:
      - id: T11.1
        rule: Intitola ogni linea di sostegno con il suo tema.
        constraint: preferred
        example: Fuoco
        counter_example: '1802'
        sets:
          headings: true
          title: Saggio
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'Tesi: la torre era sovraccarica. Sostegno: si fonde la campana; crolla il tetto. Obiezione:
      riapre la chiesa. Conclusione.'
  - title: Un forno
    text: 'Tesi: i forni piccoli rendono di più. Sostegno: si costruisce il forno; si allaga il magazzino.
      Obiezione: apre un secondo negozio. Conclusione.'
  - title: Una officina
    text: 'Tesi: il trasloco fu tardivo. Sostegno: arriva il tornio; gli operai scioperano. Obiezione:
      la ditta trasloca. Conclusione.'
  - title: Un fiume
    text: "Tesi: gli argini spostano soltanto la piena. Sostegno: si alza l'argine; arriva la piena. Obiezione:
      apre il ponte nuovo. Conclusione."
  - title: Una squadra
    text: 'Tesi: una squadra deve avere il suo campo. Sostegno: si gioca la prima partita; arriva la promozione.
      Obiezione: si vende il campo. Conclusione.'
  - title: Una biblioteca
    text: 'Tesi: il catalogo conta più delle sale. Sostegno: arriva un lascito; il catalogo va in rete.
      Obiezione: apre la sala di lettura. Conclusione.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Ogni unità contiene almeno un chunk.
    example: 'I mulini vanno fatti in pietra: quello di legno bruciò.'
    counter_example: '1802: bruciò il mulino di legno. 1803: si consiglia la pietra.'
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: running-prose
    axis: T00
    rule_reference: T00.1
    description: Il testo è fatto di capoversi, non di elenchi o tabelle.
    example: 'I mulini vanno fatti in pietra: quello di legno bruciò.'
    counter_example: '1802: bruciò il mulino di legno. 1803: si consiglia la pietra.'
    test_criterion:
      metric: form_share
      min: 0.8
      options:
        form: prose
    kind: controllable
  - id: few-date-headings
    axis: T00
    rule_reference: T00.1
    description: Pochi titoli, o nessuno, sono date.
    example: 'I mulini vanno fatti in pietra: quello di legno bruciò.'
    counter_example: '1802: bruciò il mulino di legno. 1803: si consiglia la pietra.'
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: date
        other: true
    kind: controllable
  - id: few-numbered-headings
    axis: T00
    rule_reference: T00.1
    description: Le parti non sono un albero numerato.
    example: 'I mulini vanno fatti in pietra: quello di legno bruciò.'
    counter_example: '1802: bruciò il mulino di legno. 1803: si consiglia la pietra.'
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: numbered
        other: true
    kind: controllable
  - id: sections-in-order
    axis: T01
    rule_reference: T01.1
    description: Le sezioni sono nel loro ordine.
    example: I mulini vanno fatti in pietra. Quello di legno bruciò.
    counter_example: Il mulino di legno bruciò. I mulini vanno fatti in pietra.
    test_criterion:
      predicate: sections_in_order
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.2
    description: Nessuna parte è vuota o ripete un titolo.
    example: 'Fuoco: due mulini bruciati. Costo: la pietra dura.'
    counter_example: Un incendio, il costo, un altro incendio.
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: Il legno è un rischio. Il mulino bruciò.
    counter_example: Il mulino bruciò. Il legno è un rischio.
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
