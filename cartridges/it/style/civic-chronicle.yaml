format: 2
IDENTITY:
  id: civic-chronicle
  kind: style
  name: Cronaca civica
  version: '1.0'
  date: '2027-01-04'
  status: confirmed
  mode: creation
  language: it
  intended_use: 'La voce di un cronista cittadino: grave, ordinata e precisa sui testimoni.'
PROVENANCE:
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S00.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 200 words a paragraph; 1.2 variation in paragraph length. In 15 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S01.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 45 words a sentence; 3.8 subordinate clauses a sentence; 7.7 coordinating words per
      100 words. In 16 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S02.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 33% of sentences open with “and” or the like; 0.48 connectives of argument per 100
      words. In 16 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S02.2
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 33% of sentences open with “and” or the like; 0.48 connectives of argument per 100
      words. In 16 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S03.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 2 abstract nouns per 100 words; 20 uncommon words per 100 words; 3.2 archaic words per
      100 words. In 16 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S03.4
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 2 abstract nouns per 100 words; 20 uncommon words per 100 words; 3.2 archaic words per
      100 words. In 16 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S03.2
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 2 abstract nouns per 100 words; 20 uncommon words per 100 words; 3.2 archaic words per
      100 words. In 16 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S06.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 10% of sentences in the first person; 1% of sentences address someone. In 15 of 16
      passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S08.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 0.84 solemn words per 100 words; 0.26 words of feeling per 100 words; 0% of sentences
      exclaim or ask. In 6 of 16 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S10.1
    origin: Matteo Villani, Cronica, ed. Moutier (1825)
    evidence: 0.051 attributions per 100 words; 0% of the text is quoted. In 13 of 16 passages.
    channel: advance
  - action: refined
    date: '2027-01-04'
    rules:
      - S01.1
      - S02.1
      - S06.1
    reason: Limiti adattati a ciò che ogni fonte consente, e formule scritte per dispute e silenzi.
SUMMARY: "La prosa è costruita così: capoversi pieni; lunghe catene di proposizioni; fatto aggiunto a
  fatto. La sua tessitura: parole antiche. La voce e l'effetto: narratore fuori scena; tono solenne; fonti
  sullo sfondo."
PRIORITIES:
  - Lunghe catene di proposizioni
  - Fatto aggiunto a fatto
  - Narratore fuori scena
  - Parole antiche
  - Tono solenne
  - Capoversi pieni
AXES:
  S00:
    status: defined
    value: long
    trait: Capoversi pieni
    rules:
      - id: S00.1
        rule: Lascia correre il capoverso, oltre le 150 parole, finché la materia è detta.
        strength: moderate
        example: L'incendio, i danni e il seguito in un capoverso.
        counter_example: Un capoverso per ogni frase.
        sets:
          paragraph_words: 196
  S01:
    status: defined
    value: chained
    trait: Lunghe catene di proposizioni
    rules:
      - id: S01.1
        rule: Unisci i fatti di uno stesso momento in un solo periodo, con "e" e punti e virgola.
        strength: strong
        example: Crollò la torre, e si ruppe la campana; e nessuno fu ferito.
        counter_example: La torre crollò. La campana si ruppe. Nessuno fu ferito.
        sets:
          join_up_to: 48
          join_clauses: 3
          run_on: true
          simple_past: true
  S02:
    status: defined
    value: additive
    trait: Fatto aggiunto a fatto
    rules:
      - id: S02.1
        rule: Apri molti periodi con "E" o una parola simile, aggiungendo ogni fatto al precedente.
        strength: strong
        example: E a maggio cominciarono i lavori.
        counter_example: I lavori cominciarono a maggio.
      - id: S02.2
        rule: "Usa a rotazione questi modi di dire, mai lo stesso due volte di fila: “e …”, “… avvenne
          che …”, “…, e …”, “…; e …”, “in questo anno”, “nel detto anno”, “secondo …, …”, “come narra
          …, …”, “…; nondimeno …”, “…; ma …”, “negli anni di Cristo 1950, a dì 3 di maggio,”, “nell'anno
          1950, a dì 3 di maggio,”, “negli anni di Cristo 1950”, “il detto”, “si disse che …”, “niuno
          sa …”, “ad avviso di …, …”, “avvenne che …”."
        strength: moderate
        example: “e …”
        counter_example: La stessa formula in testa a ogni frase.
        sets:
          formulae:
            dated:
              - '{when} avvenne che {clause}'
              - e {when} {clause}
              - '{when} {clause}'
              - e {when} {clause}
              - '{when} {clause}'
            onward:
              - e {clause}
              - '{clause}'
              - e {clause}
              - oltre a ciò, {clause}
              - '{clause}'
            dated_pause:
              - e {when}, {clause}
              - '{when}, {clause}'
              - e {when}, {clause}
              - '{when}, {clause}'
              - '{when}, {clause}'
              - e {when}, {clause}
              - '{when}, {clause}'
              - '{when}, {clause}'
            join:
              - '{first}, e {second}'
              - '{first}; e {second}'
            same_year:
              - in questo anno
              - nel detto anno
              - quell'anno
            according:
              - come [narra|narrano] {source}, {clause}
              - '{clause}, come [vuole|vogliono] {source}'
              - '{source} [attesta|attestano] che {clause}'
            opening:
              - avvenne che {clause}
              - '{clause}'
            the:
              - il detto
              - il
            contrast:
              - '{first}; nondimeno {second}'
              - '{first}; ma {second}'
            hearsay:
              - si disse che {clause}
            unknown:
              - niuno sa {clause}
            opinion:
              - a giudizio di {source}, {clause}
            full_date:
              - negli anni di Cristo {year}, a dì {day} di {month},
              - nell'anno {year}, a dì {day} di {month},
            year:
              - negli anni di Cristo {year}
              - nell'anno {year}
  S03:
    status: defined
    value: archaic
    trait: Parole antiche
    rules:
      - id: S03.1
        rule: Scegli la parola più antica quando due dicono lo stesso, e scrivi in lettere i numeri
          piccoli.
        strength: moderate
        example: Perirono sei cavalli.
        counter_example: Morirono 6 cavalli.
        sets:
          numbers: words
      - id: S03.4
        rule: Scrivi «niuno» per «nessuno», «cominciò» per «iniziò», «cominciarono» per
          «iniziarono», «rimase» per «restò», «seguitò» per «continuò».
        strength: moderate
        example: «niuno» per «nessuno»
        counter_example: Ogni volta la parola consueta.
        sets:
          diction:
            nessuno: niuno
            iniziò: cominciò
            iniziarono: cominciarono
            restò: rimase
            continuò: seguitò
      - id: S03.2
        rule: Mantieni le parole grammaticali nelle loro proporzioni abituali, appoggiandoti a “di”,
          “la”, “il”, “che”, “per”, “in”.
        strength: moderate
        counter_example: Una prosa con altre abitudini.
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
    value: solemn
    trait: Tono solenne
    rules:
      - id: S08.1
        rule: Racconta con gravità, senza battute né modi familiari.
        strength: moderate
        example: Undici uomini perirono tra le acque.
        counter_example: Undici uomini non ce la fecero.
  S10:
    status: defined
    value: rare
    trait: Fonti sullo sfondo
    rules:
      - id: S10.1
        rule: Nomina una fonte solo per ciò che è dubbio o discusso, con poche parole.
        strength: moderate
        example: Secondo il cancelliere, morirono in dieci.
        counter_example: Il cancelliere, nel suo registro, scrive che piovve.
        sets:
          formulae:
            also:
              - e similmente [narra|narrano] {source} che {clause}
              - come [racconta|raccontano] {source}, {clause}
            quote:
              - 'e così [scrive|scrivono] {source}: {quote}'
              - 'nelle parole di {source}: {quote}'
              - '{source} [pone|pongono] queste parole: {quote}'
            conflict_short:
              - '{clause}, come [vuole|vogliono] {source}; ma {others}'
              - e [narra|narrano] {source} che {clause}; ma {others}
            conflict_value:
              - '{source} [pone|pongono] {value}'
              - '{source} [dice|dicono] {value}'
            conflict_counter:
              - ma altrimenti [narra|narrano] {source}, e cioè che {clause}
              - 'ma {source} [vuole|vogliono] altrimenti: {clause}'
            added:
              - e {speaker} aggiunse che {clause}
            silence:
              - e di {period} le fonti non serbano alcun fatto
              - a {period} le fonti non assegnano nulla
SAMPLE_GALLERY:
  - title: Un saggio di questo stile
    text: Negli anni di Cristo 1640, a dì 9 di marzo, avvenne che una piena ruppe il ponte del
      mulino. E narra il cancelliere che morirono 12 persone; ma il parroco dice 15. L'acqua portò
      via sei cavalli; e il mugnaio perse il fienile, e la strada rimase chiusa. A dì 2 di maggio il
      consiglio deliberò un nuovo ponte; e gli operai alzarono tre archi. E la parrocchia pagò la
      pietra; e le donne portarono la calce.
  - title: Edited by the operator
    kind: event
    plain: "Il 3 maggio 1950, Samuele Olmi vende la barca Airone alla Società Pescatori. Samuele Olmi
      ha dato via la barca nel 1950.\nIl 9 giugno 1950, Samuele Olmi risulta nominato custode della chiusa.\n\
      Il fosso viene ripulito, pagati circa 20 uomini."
    text: Negli anni di Cristo 1950, a dì 3 di maggio, avvenne che Samuele Olmi vendette alla
      Società Pescatori la sua barca, la quale si chiamava Airone; e a dì 9 di giugno fu fatto
      custode della chiusa. E il detto fosso fu ripulito, e furono pagati circa venti uomini.
  - title: Edited by the operator
    kind: conflict
    plain: "[il libro del porto] Il fienile è costruito nel 1952. [Nora Vani] Il fienile l'hanno tirato
      su nel 1954.\n[il libro del porto] Il legname è donato da Amos Canneti. [Nora Vani] Il legname ce
      l'ha regalato il parroco."
    text: E narra il libro del porto che il detto fienile fu edificato nell'anno 1952; ma Nora Vani
      afferma che fu tirato su nell'anno 1954. E secondo che dice il libro del porto, il detto
      legname fu donato da Amos Canneti; nondimeno la detta Nora attesta che lo regalò il parroco.
  - title: Edited by the operator
    kind: doubt
    plain: "L'acqua ci ha portato via alcuni covoni.\nLa chiusa sarebbe rimasta aperta.\nForse sono annegate
      12 pecore."
    text: E avvenne che l'acqua portò via alcuni covoni; e si disse che la detta chiusa rimase
      aperta, e forse annegarono dodici pecore.
  - title: Edited by the operator
    kind: opinion
    plain: "Nel 1961 Samuele Olmi lascia la chiusa.\n[parere di Nora Vani] Samuele Olmi è stato uno sciocco."
    text: E negli anni di Cristo 1961 il detto Samuele Olmi lasciò la chiusa; e a giudizio della
      detta Nora Vani, fu uno sciocco.
  - title: Edited by the operator
    kind: gap
    plain: "Il fosso l'hanno chiuso con un cancello.\nChi avesse la chiave non l'ha mai saputo nessuno."
    text: E il detto fosso fu chiuso con un cancello; ma niuno seppe mai chi avesse la chiave.
VALIDATION_TESTS:
  - id: paragraph-length
    axis: S00
    rule_reference: S00.1
    description: La lunghezza dei capoversi resta nei limiti di «Capoversi pieni».
    example: L'incendio, i danni e il seguito in un capoverso.
    counter_example: Un capoverso per ogni frase.
    test_criterion:
      metric: paragraph_length
      min: 87.9
      max: 320.0
      spread: 515.0
    kind: fingerprint
  - id: paragraph-spread
    axis: S00
    rule_reference: S00.1
    description: La variazione tra i capoversi resta nei limiti di «Capoversi pieni».
    example: L'incendio, i danni e il seguito in un capoverso.
    counter_example: Un capoverso per ogni frase.
    test_criterion:
      metric: paragraph_spread
      min: 0.877
      max: 1.35
      spread: 1.05
    kind: fingerprint
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: La lunghezza delle frasi resta nei limiti di «Lunghe catene di proposizioni».
    example: Crollò la torre, e si ruppe la campana; e nessuno fu ferito.
    counter_example: La torre crollò. La campana si ruppe. Nessuno fu ferito.
    test_criterion:
      metric: sentence_length
      min: 13.0
      spread: 22.0
    kind: controllable
  - id: conjunction-openings
    axis: S02
    rule_reference: S02.1
    description: La quota di frasi aperte da una congiunzione resta nei limiti di «Fatto aggiunto a
      fatto».
    example: E a maggio cominciarono i lavori.
    counter_example: I lavori cominciarono a maggio.
    test_criterion:
      metric: conjunction_openings
      min: 0.18
      spread: 0.35
    kind: controllable
  - id: abstract-words
    axis: S03
    rule_reference: S03.1
    description: L'uso di nomi astratti resta nei limiti di «Parole antiche».
    example: Perirono sei cavalli.
    counter_example: Morirono 6 cavalli.
    test_criterion:
      metric: abstract_words
      min: 0.0966
      max: 4.32
      spread: 17.0
    kind: fingerprint
  - id: rare-words
    axis: S03
    rule_reference: S03.1
    description: L'uso di parole poco comuni resta nei limiti di «Parole antiche».
    example: Perirono sei cavalli.
    counter_example: Morirono 6 cavalli.
    test_criterion:
      metric: rare_words
      min: 14.8
      max: 25.3
      spread: 48.0
    kind: fingerprint
  - id: archaic-words
    axis: S03
    rule_reference: S03.1
    description: L'uso di parole antiche resta nei limiti di «Parole antiche».
    example: Perirono sei cavalli.
    counter_example: Morirono 6 cavalli.
    test_criterion:
      metric: archaic_words
      min: 1.13
      max: 5.36
      spread: 19.5
    kind: fingerprint
  - id: function-words
    axis: S03
    rule_reference: S03.2
    description: Le parole grammaticali hanno le proporzioni del testo di riferimento.
    example: Perirono sei cavalli.
    counter_example: Una prosa con altre abitudini.
    test_criterion:
      metric: function_words
      max: 2.8
      options:
        profiles:
          - usual: 37.8
            likeness: 0.0
            words: a 20.24 0.37, abbiamo 0.14 0.25, ad 0.85 0.33, agli 0.6 0.25, ai 0.04 0.25, al
              5.13 0.39, alcuni 0.18 0.25, alcuno 0.78 0.25, all 1.66 0.31, alla 4.53 0.51, alle
              1.27 0.53, allo 0.04 0.25, allora 0.78 0.37, altra 0.99 0.25, altre 0.71 0.3, altri
              2.05 0.33, altro 1.27 0.25, anche 0.14 0.25, ancora 0.14 0.25, anzi 0.28 0.25, appena
              0.11 0.25, appresso 0.85 0.25, assai 0.88 0.35, avea 2.23 0.39, aveano 2.3 0.6, avere
              1.63 0.25, avesse 0.64 0.25, aveva 0.39 0.25, avrebbe 0.18 0.25, ben 0.04 0.25, bene
              1.06 0.26, ch 3.5 0.45, che 17.83 0.25, chi 0.21 0.25, ci 0.21 0.25, ciascuno 0.04
              0.25, ciò 0.64 0.25, col 1.06 0.25, come 5.94 0.34, con 10.01 0.57, contro 0.92 0.25,
              cosa 1.24 0.27, così 0.81 0.25, cui 0.71 0.27, d 9.91 0.52, da 5.66 0.31, dagli 0.11
              0.25, dal 1.34 0.34, dall 0.6 0.25, dalla 0.64 0.25, dalle 0.25 0.25, dallo 0.04 0.25,
              de 7.43 0.82, degli 1.03 0.25, del 13.02 0.46, dell 1.8 0.39, della 6.4 0.29, delle
              2.02 0.28, dello 0.28 0.25, dentro 1.17 0.71, detta 0.64 0.42, detti 0.18 0.25, detto
              2.37 0.81, di 38.04 0.29, dinanzi 0.04 0.25, dopo 0.39 0.25, dove 0.35 0.25, e 71.4
              0.37, ebbe 0.57 0.25, ed 1.7 0.28, era 4.53 0.5, erano 3.57 0.41, essere 0.85 0.25,
              fino 0.28 0.25, forse 0.11 0.25, fosse 1.13 0.31, fossero 0.07 0.25, fra 0.18 0.25, fu
              3.61 0.31, fuori 1.13 0.32, furono 1.8 0.55, già 0.32 0.25, gli 5.52 0.49, ha 0.14
              0.25, hanno 0.11 0.25, i 14.01 1.09, il 19.89 0.94, in 16.98 0.25, infino 0.5 0.25,
              innanzi 1.03 0.32, insieme 0.64 0.25, ivi 0.64 0.25, l 8.78 0.81, la 21.02 0.48, le
              6.3 0.31, li 0.88 0.25, lo 1.73 0.29, là 0.46 0.25, ma 2.3 0.25, mai 0.04 0.25, mentre
              0.14 0.25, molte 0.67 0.33, molti 1.42 0.37, molto 1.06 0.25, ne 1.88 0.42, negli 0.14
              0.25, nei 0.04 0.25, nel 4 0.33, nell 0.81 0.25, nella 1.84 0.3, nelle 0.57 0.25,
              nello 0.04 0.25, niuna 0.14 0.25, niuno 0.18 0.25, non 9.62 0.56, nè 1.24 0.29, o 1.03
              0.29, ogni 1.84 0.25, onde 0.88 0.29, ora 0.57 0.25, ove 1.03 0.25, per 17.48 0.38,
              perchè 0.67 0.25, però 1.2 0.3, più 4 0.48, poco 1.24 0.25, poi 0.46 0.25, prima 0.92
              0.25, proprio 0.04 0.25, quale 2.94 0.33, quali 2.16 0.3, quando 0.57 0.29, quanto
              0.14 0.25, quasi 0.42 0.25, quegli 0.04 0.25, quei 0.04 0.25, quel 0.57 0.25, quell
              0.25 0.25, quella 2.16 0.72, quelle 0.53 0.25, quelli 0.85 0.34, quello 1.73 0.35,
              questa 1.73 0.46, queste 0.14 0.25, questi 0.39 0.25, questo 2.69 0.25, qui 0.25 0.25,
              quivi 0.18 0.25, s 2.37 0.34, sarebbe 0.21 0.25, se 2.3 0.34, sempre 0.04 0.25, senza
              3.29 0.31, si 9.02 0.25, sia 0.04 0.25, siamo 0.04 0.25, solo 0.14 0.25, sono 0.14
              0.25, sopra 2.09 0.52, sotto 0.53 0.25, stata 0.07 0.25, state 0.04 0.25, stati 0.28
              0.25, stato 0.85 0.36, su 0.25 0.25, sua 3.47 0.89, subito 0.25 0.25, sue 0.42 0.25,
              sul 0.42 0.25, sull 0.07 0.25, sulla 0.07 0.25, sulle 0.11 0.25, suo 3.47 1.2, suoi
              2.69 0.64, sì 0.35 0.25, tale 0.04 0.25, tanto 0.74 0.25, tra 1.52 0.65, troppo 0.21
              0.25, tutta 0.96 0.34, tutte 0.64 0.25, tutti 1.24 0.33, tutto 1.17 0.25, un 1.2 0.33,
              una 1.63 0.32, uno 1.38 0.27, v 0.81 0.36, venne 0.67 0.25, verso 0.64 0.27, vi 1.45
              0.42, è 0.53 0.27
    kind: fingerprint
  - id: first-person
    axis: S06
    rule_reference: S06.1
    description: L'uso della prima persona resta nei limiti di «Narratore fuori scena».
    example: Il consiglio si riunì.
    counter_example: Ci riunimmo in consiglio.
    test_criterion:
      metric: first_person
      max: 0.2
      spread: 0.5
    kind: controllable
  - id: solemn-words
    axis: S08
    rule_reference: S08.1
    description: L'uso di parole solenni resta nei limiti di «Tono solenne».
    example: Undici uomini perirono tra le acque.
    counter_example: Undici uomini non ce la fecero.
    test_criterion:
      metric: solemn_words
      max: 3.18
      spread: 9.71
    kind: fingerprint
  - id: feeling-words
    axis: S08
    rule_reference: S08.1
    description: L'uso di parole affettive resta nei limiti di «Tono solenne».
    example: Undici uomini perirono tra le acque.
    counter_example: Undici uomini non ce la fecero.
    test_criterion:
      metric: feeling_words
      max: 1.06
      spread: 3.65
    kind: fingerprint
  - id: exclamations
    axis: S08
    rule_reference: S08.1
    description: La quota di esclamazioni e domande resta nei limiti di «Tono solenne».
    example: Undici uomini perirono tra le acque.
    counter_example: Undici uomini non ce la fecero.
    test_criterion:
      metric: exclamations
      max: 0.0942
      spread: 0.429
    kind: fingerprint
  - id: attributions
    axis: S10
    rule_reference: S10.1
    description: L'uso di attribuzioni resta nei limiti di «Fonti sullo sfondo».
    example: Secondo il cancelliere, morirono in dieci.
    counter_example: Il cancelliere, nel suo registro, scrive che piovve.
    test_criterion:
      metric: attributions
      max: 0.384
      spread: 1.35
    kind: fingerprint
