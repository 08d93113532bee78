format: 1
IDENTITY:
  id: incident-report
  kind: structure
  name: Rapporto di incidente
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: L'analisi di un guasto o di un incidente, da registri, chat e posta.
  reference_model: incident-report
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
      - T01.7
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
SUMMARY: Una sintesi con la durata calcolata, poi impatto, tabella cronologica, causa e risposta.
  Lezioni e azioni raccolgono ciò che le fonti offrono e lasciano spazio a chi scrive.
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
    trait: Sezioni di un rapporto di incidente
    rules:
      - id: T01.1
        rule: Apri con una sintesi che riprenda che cosa è accaduto, perché e come è finita, e ne
          calcoli la durata.
        constraint: mandatory
        example: La pompa si è fermata; una guarnizione era usurata; è durato 2 ore.
        counter_example: Apre la prima riga del registro, e la durata la calcola il lettore.
        sets:
          sections:
            summary:
              title: Sintesi
              also:
                - Riepilogo
                - Sommario
              cites: true
              cues:
                - overview
                - onset
                - cause
                - fault
                - impact
                - recovery
              most: 5
              keeps:
                - overview
              duration:
                - onset
                - recovery
              lacking: author
              prompt: riassumi l'accaduto.
      - id: T01.2
        rule: Elenca chi e che cosa è stato colpito, con le cifre.
        constraint: mandatory
        example: 'Impatto: 40 ordini persi.'
        counter_example: I 40 ordini persi in una riga della cronologia.
        sets:
          sections:
            impact:
              title: Impatto
              also:
                - Danni
              cues:
                - impact
              form: list
              sequence: importance
              lacking: gap
      - id: T01.3
        rule: Metti in tabella tutto ciò che ha una data o un orario, con la sua fonte.
        constraint: mandatory
        example: 09:10 | La pompa si è fermata. | il registro
        counter_example: Un capoverso che ripete il registro.
        sets:
          sections:
            timeline:
              title: Cronologia
              also:
                - Sequenza degli eventi
              stage: dated
              form: table
              lacking: gap
      - id: T01.4
        rule: Raccogli cause e difetti che le fonti dichiarano, ciascuno con la certezza della sua
          fonte.
        constraint: mandatory
        example: 'Causa: una guarnizione era probabilmente usurata.'
        counter_example: La guarnizione usurata fra le lezioni.
        sets:
          sections:
            cause:
              title: Causa
              also:
                - Cause
              cues:
                - cause
                - fault
              sequence: importance
              lacking: gap
      - id: T01.5
        rule: Racconta dopo la causa gli altri interventi e fatti.
        constraint: preferred
        example: È stato chiamato il fornitore.
        counter_example: La chiamata al fornitore nella sintesi.
        sets:
          containers: none
          sections:
            response:
              title: Risposta e altri fatti
              rest: true
              form: list
      - id: T01.6
        rule: Elenca lezioni e giudizi delle fonti, e lascia spazio a quelli di chi scrive.
        constraint: mandatory
        example: 'Lezioni: per il tecnico i controlli sono troppo radi.'
        counter_example: Il giudizio del tecnico dato come causa.
        sets:
          sections:
            lessons:
              title: Lezioni
              also:
                - Lezioni apprese
                - Che cosa abbiamo imparato
              types:
                - interpretation
              cues:
                - lesson
              form: list
              open: true
              prompt: che cosa ha funzionato, che cosa no e dove ha aiutato la fortuna.
      - id: T01.7
        rule: Elenca le azioni che le fonti promettono, e lascia spazio a quelle di chi scrive.
        constraint: mandatory
        example: 'Azioni: la guarnizione sarà sostituita.'
        counter_example: La guarnizione promessa nella cronologia.
        sets:
          sections:
            actions:
              title: Azioni
              also:
                - Interventi correttivi
                - Prossimi passi
              cues:
                - action
              form: list
              open: true
              prompt: ogni intervento, con un responsabile e una scadenza.
  T02:
    status: defined
    trait: Ordine del tempo
    rules:
      - id: T02.1
        rule: Tieni le sezioni nel loro ordine e la cronologia nell'ordine del tempo.
        constraint: preferred
        example: 09:10 il fermo; 11:10 la ripartenza.
        counter_example: 11:10 la ripartenza; 09:10 il fermo.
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
        rule: Dai al rapporto un titolo datato e intitola ogni sezione con il suo nome.
        constraint: preferred
        example: Cronologia
        counter_example: Una brutta mattina
        sets:
          headings: true
          title: Rapporto di incidente
SAMPLE_GALLERY:
  - title: Una parrocchia
    text: 'Sintesi: è crollato il tetto, e quanto è durato. Impatto: un mese senza messe. Cronologia.
      Causa: una trave marcia. Lezioni. Azioni.'
  - title: Un forno
    text: 'Sintesi: si è allagato il magazzino, e quanto è durato. Impatto: venti sacchi persi. Cronologia.
      Causa: uno scarico ostruito. Lezioni. Azioni.'
  - title: Una officina
    text: "Sintesi: si è bloccato il tornio, e quanto è durato. Impatto: un giorno di lavoro perso. Cronologia.
      Causa: mancava l'olio. Lezioni. Azioni."
  - title: Un fiume
    text: 'Sintesi: si è incastrata la paratoia, e quanto è durato. Impatto: sei cantine allagate. Cronologia.
      Causa: un tronco alla deriva. Lezioni. Azioni.'
  - title: Una squadra
    text: 'Sintesi: si sono spenti i fari, e quanto è durato. Impatto: una partita sospesa. Cronologia.
      Causa: un cavo bagnato. Lezioni. Azioni.'
  - title: Una biblioteca
    text: 'Sintesi: si è fermato il catalogo, e quanto è durato. Impatto: una mattina senza prestiti.
      Cronologia. Causa: un certificato scaduto. Lezioni. Azioni.'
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
  - id: sections-present
    axis: T01
    rule_reference: T01.1
    description: Le sezioni fisse sono presenti.
    example: La pompa si è fermata; una guarnizione era usurata; è durato 2 ore.
    counter_example: Apre la prima riga del registro, e la durata la calcola il lettore.
    test_criterion:
      metric: section_share
      min: 0.5
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: Le unità rispettano la sequenza.
    example: 09:10 il fermo; 11:10 la ripartenza.
    counter_example: 11:10 la ripartenza; 09:10 il fermo.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: sections-in-order
    axis: T02
    rule_reference: T02.1
    description: Le sezioni sono nel loro ordine.
    example: 09:10 il fermo; 11:10 la ripartenza.
    counter_example: 11:10 la ripartenza; 09:10 il fermo.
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
