format: 2
IDENTITY:
  id: technical
  kind: style
  name: Tecnico
  version: '1.1'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: 'Rapporti e manuali: un fatto per frase, numeri in cifre.'
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - S00.1
      - S01.1
      - S02.1
      - S03.1
      - S03.4
      - S06.1
      - S08.1
      - S09.1
      - S10.1
    origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
SUMMARY: Un fatto per frase, con numeri e date in cifre. La fonte è indicata tra parentesi, e la
  stessa cosa ha sempre lo stesso nome.
PRIORITIES:
  - Un fatto per frase
  - Numeri e date in cifre
  - Un termine per ogni cosa
  - Fonti tra parentesi
  - Nessuna figura
AXES:
  S00:
    status: defined
    value: medium
    trait: Capoversi di media misura
    rules:
      - id: S00.1
        rule: Dai a ogni argomento un capoverso di un centinaio di parole.
        strength: moderate
        example: L'incendio e i suoi danni, poi a capo.
        counter_example: Dieci anni in un solo blocco.
        sets:
          paragraph_words: 80
  S01:
    status: defined
    value: clipped
    trait: Un fatto per frase
    rules:
      - id: S01.1
        rule: Metti un solo fatto per frase, se puoi in una dozzina di parole.
        strength: strong
        example: La torre crollò. La campana si ruppe.
        counter_example: La torre crollò, e si ruppe la campana che vi era appesa.
        sets:
          join_up_to: 0
          date_place: first
          join_clauses: 1
  S02:
    status: defined
    value: bare
    trait: Passaggi nudi
    rules:
      - id: S02.1
        rule: Comincia la frase con la data o con il soggetto, non con "e" o con una formula.
        strength: strong
        example: A maggio cominciarono i lavori.
        counter_example: E a maggio avvenne che cominciarono i lavori.
  S03:
    status: defined
    value: formal
    trait: Termini esatti e cifre
    rules:
      - id: S03.1
        rule: Usa un solo termine per ogni cosa, senza variarlo per eleganza.
        strength: moderate
        example: La pompa si guastò. La pompa fu sostituita.
        counter_example: La pompa si guastò. Il macchinario fu sostituito.
      - id: S03.4
        rule: Scrivi in cifre i numeri e le date complete.
        strength: strong
        example: Il 09/03/1640 la piena uccise 6 cavalli.
        counter_example: Il 9 marzo 1640 la piena uccise sei cavalli.
        sets:
          numbers: figures
          dates: figures
  S06:
    status: defined
    value: impersonal
    trait: Narratore fuori scena
    rules:
      - id: S06.1
        rule: Racconta in terza persona; tieni "io" e "noi" rari o dentro le citazioni.
        strength: strong
        example: Il consiglio si riunì.
        counter_example: Ci riunimmo in consiglio.
  S08:
    status: defined
    value: neutral
    trait: Tono pacato
    rules:
      - id: S08.1
        rule: Esponi i fatti senza esclamazioni, appelli o domande al lettore.
        strength: strong
        example: La torre crollò.
        counter_example: E che crollo fu quello!
  S09:
    status: defined
    value: none
    trait: Nessuna figura
    rules:
      - id: S09.1
        rule: Di' le cose alla lettera, senza similitudini, iperboli o ripetizioni a effetto.
        strength: moderate
        example: Il fuoco si estese in fretta.
        counter_example: Il fuoco correva come un segugio.
  S10:
    status: defined
    value: attributed
    trait: Fonti chiamate per nome
    rules:
      - id: S10.1
        rule: Indica tra parentesi, subito dopo, la fonte di ogni cosa dubbia, e conserva ogni
          dubbio.
        strength: moderate
        example: Morirono 10 persone (secondo il cancelliere).
        counter_example: Morirono in dieci.
        sets:
          formulae:
            according:
              - '{clause} (secondo {source})'
              - '{clause} (stando a {source})'
            also:
              - '{clause} (secondo {source})'
              - '{clause} (stando a {source})'
            opinion:
              - '{clause} (a giudizio di {source})'
            conflict_short:
              - '{clause} (secondo {source}; {others})'
            reported:
              - '{speaker} segnalò: {clause}'
              - '{speaker} comunicò: {clause}'
            added:
              - '{speaker} aggiunse: {clause}'
            conflict_value:
              - '{source} [indica|indicano] {value}'
            silence:
              - le fonti non hanno voci per {period}
              - nessun evento è datato per {period}
SAMPLE_GALLERY:
  - kind: event
    plain: "Il 3 maggio 1950, Samuele Olmi vende la barca Airone alla Società Pescatori. Samuele Olmi
      ha dato via la barca nel 1950.\nIl 9 giugno 1950, Samuele Olmi risulta nominato custode della chiusa.\n\
      Il fosso viene ripulito, pagati circa 20 uomini."
    text: In data 1950-05-03 la barca Airone venne venduta da Samuele Olmi alla Società Pescatori.
      In data 1950-06-09 Olmi venne nominato custode della chiusa. Il fosso venne ripulito. Vennero
      pagati circa 20 uomini.
  - kind: conflict
    plain: "[il libro del porto] Il fienile è costruito nel 1952. [Nora Vani] Il fienile l'hanno tirato
      su nel 1954.\n[il libro del porto] Il legname è donato da Amos Canneti. [Nora Vani] Il legname ce
      l'ha regalato il parroco."
    text: Il fienile venne costruito nel 1952 (secondo il libro del porto). Venne costruito nel 1954
      (secondo Nora Vani). Il legname venne donato da Amos Canneti (secondo il libro del porto).
      Venne donato dal parroco (secondo Nora Vani).
  - kind: doubt
    plain: "L'acqua ci ha portato via alcuni covoni.\nLa chiusa sarebbe rimasta aperta.\nForse sono annegate
      12 pecore."
    text: Alcuni covoni vennero portati via dall'acqua. La chiusa sarebbe rimasta aperta. Forse
      annegarono 12 pecore.
  - kind: opinion
    plain: "Nel 1961 Samuele Olmi lascia la chiusa.\n[parere di Nora Vani] Samuele Olmi è stato uno sciocco."
    text: Nel 1961 Samuele Olmi lasciò la chiusa. Fu uno sciocco (a giudizio di Nora Vani).
  - kind: gap
    plain: "Il fosso l'hanno chiuso con un cancello.\nChi avesse la chiave non l'ha mai saputo nessuno."
    text: Il fosso venne chiuso con un cancello. Non si sa chi avesse la chiave.
VALIDATION_TESTS:
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Le frasi sono brevi.
    example: La torre crollò. La campana si ruppe.
    counter_example: La torre crollò, e si ruppe la campana che vi era appesa.
    test_criterion:
      metric: sentence_length
      max: 18.0
      spread: 14.0
    kind: controllable
  - id: dates-in-words
    axis: S03
    rule_reference: S03.4
    description: Le date complete sono in cifre.
    example: Il 09/03/1640 la piena uccise 6 cavalli.
    counter_example: Il 9 marzo 1640 la piena uccise sei cavalli.
    test_criterion:
      metric: dates_in_words
      max: 0.1
      spread: 0.2
    kind: controllable
  - id: spelled-numbers
    axis: S03
    rule_reference: S03.4
    description: I numeri sono in cifre.
    example: Il 09/03/1640 la piena uccise 6 cavalli.
    counter_example: Il 9 marzo 1640 la piena uccise sei cavalli.
    test_criterion:
      metric: spelled_numbers
      max: 0.06
      spread: 0.15
    kind: controllable
  - id: conjunction-openings
    axis: S02
    rule_reference: S02.1
    description: Poche frasi si aprono con una congiunzione.
    example: A maggio cominciarono i lavori.
    counter_example: E a maggio avvenne che cominciarono i lavori.
    test_criterion:
      metric: conjunction_openings
      max: 0.06
      spread: 0.15
    kind: controllable
  - id: first-person
    axis: S06
    rule_reference: S06.1
    description: Il narratore non dice mai "io" o "noi".
    example: Il consiglio si riunì.
    counter_example: Ci riunimmo in consiglio.
    test_criterion:
      metric: first_person
      max: 0.02
    kind: controllable
  - id: exclamations
    axis: S08
    rule_reference: S08.1
    description: Nessuna esclamazione o domanda fuori dalle citazioni.
    example: La torre crollò.
    counter_example: E che crollo fu quello!
    test_criterion:
      metric: exclamations
      max: 0.02
    kind: controllable
