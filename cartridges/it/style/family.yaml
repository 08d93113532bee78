format: 2
IDENTITY:
  id: family
  kind: style
  name: Di famiglia
  version: '1.0'
  date: '2027-01-03'
  status: confirmed
  mode: creation
  language: it
  intended_use: Una storia di famiglia, raccontata con calore a chi viene dopo.
PROVENANCE:
  - action: confirmed
    date: '2027-01-03'
    rules:
      - S00.1
      - S01.1
      - S02.1
      - S03.1
      - S03.3
      - S06.1
      - S08.1
      - S10.1
    origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
SUMMARY: 'Un racconto fatto a tavola: frasi piane, modi di dire familiari, e ogni ricordo sulla parola
  di chi lo ha conservato.'
PRIORITIES:
  - Il calore del parlato
  - I ricordi a nome di chi li ha conservati
  - Parole comuni
  - Nessun sentimento inventato
AXES:
  S00:
    status: defined
    value: medium
    trait: Capoversi di media misura
    rules:
      - id: S00.1
        rule: Tieni ogni capoverso su un solo arco di tempo, con alcune frasi e un centinaio di
          parole.
        strength: moderate-strong
        example: L'incendio e i suoi danni, poi a capo.
        counter_example: Dieci anni in un solo blocco.
        sets:
          paragraph_words: 100
  S01:
    status: defined
    value: short
    trait: Frasi brevi
    rules:
      - id: S01.1
        rule: Metti uno o due fatti per frase, con il soggetto in testa e il verbo attivo dove puoi.
        strength: strong
        example: Il ghiaccio distrusse il traghetto.
        counter_example: Dal ghiaccio, che da tempo si ammassava, fu distrutto il traghetto.
        sets:
          join_up_to: 30
          date_place: last
          subordinate: true
          join_clauses: 2
  S02:
    status: defined
    value: own
    trait: Passaggi da racconto
    rules:
      - id: S02.1
        rule: Avvia la frase come chi racconta, con “Ecco,” o “Fu proprio nel”.
        strength: moderate
        example: Fu proprio nel 1640 che il ponte crollò.
        counter_example: Il ponte crollò nel 1640.
  S03:
    status: defined
    value: everyday
    trait: Parole comuni
    rules:
      - id: S03.1
        rule: Scegli la parola comune quando due dicono lo stesso.
        strength: moderate
        example: I lavori cominciarono.
        counter_example: I lavori ebbero principio.
        sets:
          numbers: words
      - id: S03.3
        rule: Scrivi le date con il nome del mese.
        strength: strong
        example: Il 9 marzo 1640 crollò il ponte.
        counter_example: Il 09/03/1640 crollò il ponte.
  S06:
    status: defined
    value: impersonal
    trait: Narratore fuori scena
    rules:
      - id: S06.1
        rule: Scrivi in terza persona; lascia "io" e "noi" dentro le citazioni.
        strength: strong
        example: Il consiglio si riunì.
        counter_example: Ci riunimmo in consiglio.
  S08:
    status: defined
    value: warm
    trait: Un tono caldo
    rules:
      - id: S08.1
        rule: Racconta come si racconta in famiglia, con modi di dire familiari, senza aggiungere
          sentimenti tuoi.
        strength: moderate
        example: Si racconta che fece tutta la strada a piedi.
        counter_example: Risulta essersi spostato a piedi.
  S10:
    status: defined
    value: attributed
    trait: I ricordi per nome
    rules:
      - id: S10.1
        rule: Di’ di chi è un ricordo incerto, con le parole del parlato.
        strength: moderate
        example: Come racconta Rosa, morirono in dieci.
        counter_example: Secondo l’informatore, morirono in dieci.
        sets:
          formulae:
            opening:
              - ecco, {clause}
              - '{clause}'
            according:
              - come [racconta|raccontano] {source}, {clause}
              - a detta di {source}, {clause}
            opinion:
              - a dire di {source}, {clause}
            conflict_counter:
              - ma {source} [racconta|raccontano] invece che {clause}
            conflict_short:
              - come [racconta|raccontano] {source}, {clause}, ma {others}
            conflict_value:
              - '{source} [dice|dicono] {value}'
SAMPLE_GALLERY:
  - kind: event
    plain: "Il 3 maggio 1950, Samuele Olmi vende la barca Airone alla Società Pescatori. Samuele Olmi
      ha dato via la barca nel 1950.\nIl 9 giugno 1950, Samuele Olmi risulta nominato custode della chiusa.\n\
      Il fosso viene ripulito, pagati circa 20 uomini."
    text: Ecco, era il 3 maggio del 1950 quando Samuele Olmi vendette la sua barca, l'Airone, alla
      Società Pescatori, e il 9 giugno lo fecero custode della chiusa. Il fosso fu ripulito, e
      furono pagati circa venti uomini.
  - kind: conflict
    plain: "[il libro del porto] Il fienile è costruito nel 1952. [Nora Vani] Il fienile l'hanno tirato
      su nel 1954.\n[il libro del porto] Il legname è donato da Amos Canneti. [Nora Vani] Il legname ce
      l'ha regalato il parroco."
    text: Come racconta il libro del porto, il fienile lo costruirono nel 1952, ma Nora Vani
      ricordava che lo tirarono su nel 1954. Il libro del porto dice che il legname fu donato da
      Amos Canneti, e invece Nora ricordava che lo regalò il parroco.
  - kind: doubt
    plain: "L'acqua ci ha portato via alcuni covoni.\nLa chiusa sarebbe rimasta aperta.\nForse sono annegate
      12 pecore."
    text: L'acqua si portò via alcuni covoni. Si racconta che la chiusa rimase aperta, e forse
      annegarono dodici pecore.
  - kind: opinion
    plain: "Nel 1961 Samuele Olmi lascia la chiusa.\n[parere di Nora Vani] Samuele Olmi è stato uno sciocco."
    text: Fu proprio nel 1961 che Samuele Olmi lasciò la chiusa. A dire di Nora Vani, fu uno
      sciocco.
  - kind: gap
    plain: "Il fosso l'hanno chiuso con un cancello.\nChi avesse la chiave non l'ha mai saputo nessuno."
    text: Il fosso lo chiusero con un cancello, e nessuno sa chi avesse la chiave.
VALIDATION_TESTS:
  - id: paragraph-sentences
    axis: S00
    rule_reference: S00.1
    description: I capoversi non sono ridotti a una frase.
    example: L'incendio e i suoi danni, poi a capo.
    counter_example: Dieci anni in un solo blocco.
    test_criterion:
      metric: paragraph_sentences
      min: 2.3
      spread: 1.2
    kind: controllable
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Le frasi sono in media brevi.
    example: Il ghiaccio distrusse il traghetto.
    counter_example: Dal ghiaccio, che da tempo si ammassava, fu distrutto il traghetto.
    test_criterion:
      metric: sentence_length
      max: 30.0
      spread: 25.0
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
  - id: dates-in-figures
    axis: S03
    rule_reference: S03.3
    description: Le date non sono scritte in sole cifre.
    example: Il 9 marzo 1640 crollò il ponte.
    counter_example: Il 09/03/1640 crollò il ponte.
    test_criterion:
      metric: dates_in_figures
      max: 0.01
      spread: 0.1
    kind: controllable
