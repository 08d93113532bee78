format: 2
IDENTITY:
  id: news
  kind: style
  name: Giornalistico
  version: '1.1'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: 'Un articolo di giornale: rapido, attribuito, facile da scorrere.'
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - S00.1
      - S01.1
      - S02.1
      - S03.1
      - S03.3
      - S06.1
      - S07.1
      - S08.1
      - S10.1
    origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
SUMMARY: Capoversi di una o due frasi, con parole comuni. Prima viene il fatto, poi la sua fonte, e
  il cronista resta fuori scena.
PRIORITIES:
  - Un punto per capoverso
  - Prima il fatto, poi la fonte
  - Verbi attivi
  - Parole comuni
  - Nessun commento
AXES:
  S00:
    status: defined
    value: short
    trait: Capoversi brevi
    rules:
      - id: S00.1
        rule: Vai a capo dopo una o due frasi.
        strength: strong
        example: "Il ponte chiuse.\n\nSi passò in barca."
        counter_example: La chiusura, le barche e i lavori in un solo blocco.
        sets:
          paragraph_words: 14
  S01:
    status: defined
    value: short
    trait: Frasi dirette
    rules:
      - id: S01.1
        rule: Metti uno o due fatti per frase, con il soggetto in testa, di norma sotto le 25
          parole.
        strength: strong
        example: Il ghiaccio distrusse il traghetto e i commerci si fermarono.
        counter_example: Dal ghiaccio, che da tempo si ammassava, fu distrutto il traghetto, da cui
          dipendevano i commerci.
        sets:
          join_up_to: 30
          date_place: last
          join_clauses: 2
          formulae:
            join:
              - '{first} e {second}'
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
    value: everyday
    trait: Parole comuni
    rules:
      - id: S03.1
        rule: Scegli la parola comune e concreta quando due dicono lo stesso.
        strength: moderate
        example: I lavori cominciarono.
        counter_example: Si diede avvio alla realizzazione.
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
        rule: Racconta in terza persona; tieni "io" e "noi" rari o dentro le citazioni.
        strength: strong
        example: Il consiglio si riunì.
        counter_example: Ci riunimmo in consiglio.
  S07:
    status: defined
    value: absent
    trait: Nessun commento d'autore
    rules:
      - id: S07.1
        rule: Riferisci, senza dare giudizi tuoi.
        strength: moderate
        example: Il consiglio vendette il prato.
        counter_example: Il consiglio, con poco senno, vendette il prato.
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
  S10:
    status: defined
    value: attributed
    trait: Fonti chiamate per nome
    rules:
      - id: S10.1
        rule: Dai prima il fatto e in fondo alla frase la sua fonte, e conserva ogni dubbio.
        strength: moderate
        example: Morirono in dieci, riferisce il cancelliere.
        counter_example: Morirono in dieci.
        sets:
          formulae:
            according:
              - '{clause}, [riferisce|riferiscono] {source}'
              - '{clause}, secondo {source}'
              - '{clause}, stando a {source}'
            also:
              - '{clause}, [scrive|scrivono] {source}'
              - '{clause}, [riferisce|riferiscono] {source}'
            opinion:
              - '{clause}, a giudizio di {source}'
            conflict_short:
              - '{clause}, [riferisce|riferiscono] {source}, mentre {others}'
              - '{clause}, secondo {source}, ma {others}'
            conflict_value:
              - '{source} [parla|parlano] di {value}'
              - '{source} [indica|indicano] {value}'
            conflict_counter:
              - ma per {source} {clause}
              - 'diversa la versione di {source}: {clause}'
            silence:
              - nessun fatto risulta per {period}
              - le fonti non segnalano nulla per {period}
SAMPLE_GALLERY:
  - kind: event
    plain: "Il 3 maggio 1950, Samuele Olmi vende la barca Airone alla Società Pescatori. Samuele Olmi
      ha dato via la barca nel 1950.\nIl 9 giugno 1950, Samuele Olmi risulta nominato custode della chiusa.\n\
      Il fosso viene ripulito, pagati circa 20 uomini."
    text: Samuele Olmi ha venduto la barca Airone alla Società Pescatori il 3 maggio 1950. Il 9
      giugno è stato nominato custode della chiusa. Il fosso è stato ripulito. Sono stati pagati
      circa 20 uomini.
  - kind: conflict
    plain: "[il libro del porto] Il fienile è costruito nel 1952. [Nora Vani] Il fienile l'hanno tirato
      su nel 1954.\n[il libro del porto] Il legname è donato da Amos Canneti. [Nora Vani] Il legname ce
      l'ha regalato il parroco."
    text: Il fienile è stato costruito nel 1952, riferisce il libro del porto, ma Nora Vani parla
      del 1954. Il legname è stato donato da Amos Canneti, riferisce il libro del porto. Lo ha
      regalato il parroco, sostiene Nora Vani.
  - kind: doubt
    plain: "L'acqua ci ha portato via alcuni covoni.\nLa chiusa sarebbe rimasta aperta.\nForse sono annegate
      12 pecore."
    text: L'acqua ha portato via alcuni covoni. La chiusa sarebbe rimasta aperta. Forse sono
      annegate 12 pecore.
  - kind: opinion
    plain: "Nel 1961 Samuele Olmi lascia la chiusa.\n[parere di Nora Vani] Samuele Olmi è stato uno sciocco."
    text: Samuele Olmi ha lasciato la chiusa nel 1961. È stato uno sciocco, sostiene Nora Vani.
  - kind: gap
    plain: "Il fosso l'hanno chiuso con un cancello.\nChi avesse la chiave non l'ha mai saputo nessuno."
    text: Il fosso è stato chiuso con un cancello. Non si sa chi avesse la chiave.
VALIDATION_TESTS:
  - id: paragraph-sentences
    axis: S00
    rule_reference: S00.1
    description: Un capoverso ha una o due frasi.
    example: "Il ponte chiuse.\n\nSi passò in barca."
    counter_example: La chiusura, le barche e i lavori in un solo blocco.
    test_criterion:
      metric: paragraph_sentences
      max: 2.0
      spread: 0.7
    kind: controllable
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Le frasi sono in media brevi.
    example: Il ghiaccio distrusse il traghetto e i commerci si fermarono.
    counter_example: Dal ghiaccio, che da tempo si ammassava, fu distrutto il traghetto, da cui
      dipendevano i commerci.
    test_criterion:
      metric: sentence_length
      max: 26.0
      spread: 20.0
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
