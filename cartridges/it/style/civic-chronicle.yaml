format: 1
IDENTITY:
  id: civic-chronicle
  kind: style
  name: Cronaca civica
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: it
  intended_use: 'La voce di un cronista cittadino: grave, ordinata e precisa sui testimoni.'
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - S00.1
      - S01.1
      - S02.1
      - S03.1
      - S06.1
      - S08.1
      - S10.1
    origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
SUMMARY: Periodi lunghi che aggiungono fatto a fatto con la "e", in parole sostenute e formule
  fisse. Il cronista nomina i testimoni e non alza la voce.
PRIORITIES:
  - Fatti legati con la "e"
  - Formule fisse per le date
  - Parole gravi e sostenute
  - Testimoni nominati
  - Voce pacata
AXES:
  S00:
    status: defined
    trait: Capoversi pieni
    rules:
      - id: S00.1
        rule: Lascia correre il capoverso finché la materia è detta.
        strength: moderate
        example: L'incendio, i danni e il seguito in un capoverso.
        counter_example: Un capoverso per ogni frase.
        sets:
          paragraph_words: 170
  S01:
    status: defined
    trait: Proposizioni in catena
    rules:
      - id: S01.1
        rule: Unisci i fatti di uno stesso momento in un solo periodo, con "e" e punti e virgola.
        strength: strong
        example: Crollò la torre, e si ruppe la campana; e nessuno fu ferito.
        counter_example: La torre crollò. La campana si ruppe. Nessuno fu ferito.
        sets:
          join_up_to: 42
          join_clauses: 3
          formulae:
            join:
              - '{first}, e {second}'
              - '{first}; e {second}'
  S02:
    status: defined
    trait: Formule di passaggio
    rules:
      - id: S02.1
        rule: Apri molti periodi con "E" e introduci una nuova data con una formula come "avvenne
          che".
        strength: strong
        example: E a maggio avvenne che cominciarono i lavori.
        counter_example: I lavori cominciarono a maggio.
        sets:
          formulae:
            dated:
              - '{when} {clause}'
              - '{when} avvenne che {clause}'
              - e {when} {clause}
              - '{when} {clause}'
              - poi, {when}, {clause}
            dated_pause:
              - '{when}, {clause}'
              - e {when}, {clause}
            onward:
              - e {clause}
              - '{clause}'
              - inoltre {clause}
              - e {clause}
              - '{clause}'
            same_year:
              - nel detto anno
              - in quel medesimo anno
              - nello stesso anno
  S03:
    status: defined
    trait: Parole gravi
    rules:
      - id: S03.1
        rule: Scegli la parola più antica o sostenuta quando due dicono lo stesso, e scrivi in
          lettere i numeri sotto il cento.
        strength: moderate
        example: Perirono sei cavalli.
        counter_example: Morirono 6 cavalli.
  S06:
    status: defined
    trait: Narratore fuori scena
    rules:
      - id: S06.1
        rule: Scrivi in terza persona; lascia "io" e "noi" dentro le citazioni.
        strength: strong
        example: Il consiglio si riunì.
        counter_example: Ci riunimmo in consiglio.
  S08:
    status: defined
    trait: Tono pacato
    rules:
      - id: S08.1
        rule: Esponi i fatti senza esclamazioni e senza domande al lettore.
        strength: strong
        example: La torre crollò.
        counter_example: E che crollo fu quello!
  S10:
    status: defined
    trait: Testimoni chiamati per nome
    rules:
      - id: S10.1
        rule: Nomina il testimone di ogni cosa discussa e conserva ogni dubbio.
        strength: moderate-strong
        example: Morirono in dieci, come vuole il cancelliere.
        counter_example: Morirono in dieci.
        sets:
          formulae:
            according:
              - come [narra|narrano] {source}, {clause}
              - '{clause}, come [vuole|vogliono] {source}'
              - '{source} [attesta|attestano] che {clause}'
            opinion:
              - a giudizio di {source}, {clause}
            conflict_short:
              - '{clause}, come [vuole|vogliono] {source}; ma {others}'
            conflict_value:
              - '{source} [pone|pongono] {value}'
            conflict_counter:
              - ma altrimenti [narra|narrano] {source}, e cioè che {clause}
              - 'ma {source} [vuole|vogliono] altrimenti: {clause}'
            silence:
              - e di {period} le fonti non serbano alcun fatto
              - a {period} le fonti non assegnano nulla
SAMPLE_GALLERY:
  - plain: Il mugnaio vendette il prato basso. La parrocchia lo comprò.
    text: E il mugnaio vendette il prato basso, e lo acquistò la parrocchia.
  - plain: Nel 1640 il traghetto fu distrutto dal ghiaccio, e forse annegarono 6 cavalli.
    text: Nell'anno 1640 fu distrutto dal ghiaccio il traghetto, e forse annegarono sei cavalli.
  - plain: Secondo il cancelliere, il restauro della torre ebbe inizio a maggio. I tessitori non
      pagarono la tassa.
    text: Secondo il cancelliere, ebbe principio nel mese di maggio il restauro della torre. E i
      tessitori non pagarono la tassa.
VALIDATION_TESTS:
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Le frasi non sono spezzate.
    example: Crollò la torre, e si ruppe la campana; e nessuno fu ferito.
    counter_example: La torre crollò. La campana si ruppe. Nessuno fu ferito.
    test_criterion:
      metric: sentence_length
      min: 16.0
      spread: 22.0
    kind: controllable
  - id: conjunction-openings
    axis: S02
    rule_reference: S02.1
    description: Molte frasi si aprono con una congiunzione.
    example: E a maggio avvenne che cominciarono i lavori.
    counter_example: I lavori cominciarono a maggio.
    test_criterion:
      metric: conjunction_openings
      min: 0.2
      spread: 0.4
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
