format: 2
IDENTITY:
  id: news
  kind: style
  name: News
  version: '1.1'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: 'A newspaper report: brisk, attributed, easy to skim.'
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
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: Paragraphs of a sentence or two, in everyday words. The fact comes first and its source
  after it, and the reporter keeps out of sight.
PRIORITIES:
  - One point a paragraph
  - The fact first, then its source
  - Active verbs
  - Everyday words
  - No comment
AXES:
  S00:
    status: defined
    value: short
    trait: Short paragraphs
    rules:
      - id: S00.1
        rule: Start a new paragraph after one or two sentences.
        strength: strong
        example: "The bridge closed.\n\nFerries ran instead."
        counter_example: The closure, the ferries and the repairs in one block.
        sets:
          paragraph_words: 14
  S01:
    status: defined
    value: short
    trait: Direct sentences
    rules:
      - id: S01.1
        rule: Put one or two facts in a sentence, subject first, mostly in under 25 words.
        strength: strong
        example: Ice destroyed the ferry, and trade stopped.
        counter_example: By ice, which had long been gathering, the ferry, on which trade depended,
          was destroyed.
        sets:
          join_up_to: 30
          date_place: last
          join_clauses: 2
          formulae:
            join:
              - '{first}, and {second}'
  S02:
    status: defined
    value: bare
    trait: Bare transitions
    rules:
      - id: S02.1
        rule: Start a sentence with its date or its subject, not with "and" or a set formula.
        strength: strong
        example: In May the work began.
        counter_example: And in May it came to pass that the work began.
  S03:
    status: defined
    value: everyday
    trait: Everyday words
    rules:
      - id: S03.1
        rule: Choose the common, concrete word where two mean the same.
        strength: moderate
        example: The work began.
        counter_example: The implementation commenced.
      - id: S03.3
        rule: Write a date with the name of its month.
        strength: strong
        example: On 9 March 1640 the bridge fell.
        counter_example: On 1640-03-09 the bridge fell.
  S06:
    status: defined
    value: impersonal
    trait: No narrator on stage
    rules:
      - id: S06.1
        rule: Tell in the third person; keep "I" and "we" rare or inside quotations.
        strength: strong
        example: The council met.
        counter_example: We met in council.
  S07:
    status: defined
    value: absent
    trait: No comment from the author
    rules:
      - id: S07.1
        rule: Report, and pass no judgement of your own.
        strength: moderate
        example: The council sold the meadow.
        counter_example: The council, unwisely, sold the meadow.
  S08:
    status: defined
    value: neutral
    trait: An even tone
    rules:
      - id: S08.1
        rule: State events without exclaiming, pleading or asking the reader questions.
        strength: strong
        example: The tower fell.
        counter_example: And what a fall it was!
  S10:
    status: defined
    value: attributed
    trait: Sources called by name
    rules:
      - id: S10.1
        rule: Give the fact first and its source at the end of the sentence, and keep every doubt.
        strength: moderate
        example: Ten died, the clerk said.
        counter_example: Ten died.
        sets:
          formulae:
            according:
              - '{clause}, {source} said'
              - '{clause}, according to {source}'
              - '{clause}, {source} reported'
            also:
              - '{clause}, {source} said'
              - '{clause}, {source} reported'
            opinion:
              - '{clause}, in the view of {source}'
            reported:
              - '{speaker} said that {clause}'
              - '{speaker} reported that {clause}'
            quote:
              - '{source} said: {quote}'
              - '{source} reported: {quote}'
            conflict_short:
              - '{clause}, {source} said, though {others}'
              - '{clause}, according to {source}, but {others}'
            conflict_value:
              - '{source} said {value}'
              - '{source} reported {value}'
            conflict_counter:
              - but {source} said that {clause}
              - '{source} gave a different account, saying that {clause}'
            silence:
              - no event was reported for {period}
              - the sources report nothing for {period}
SAMPLE_GALLERY:
  - kind: event
    plain: "On 3 May 1950, Samuel Alder sells the ketch Heron to the Kelby Fish Company. Samuel Alder
      got rid of his boat in 1950.\nOn 9 June 1950, Samuel Alder made keeper of the sluice.\nSamuel Alder
      clears the ditch, about 20 men paid."
    text: Samuel Alder sold his ketch, the Heron, to the Kelby Fish Company on May 3, 1950. He was
      named keeper of the sluice on June 9. Alder cleared the ditch. About 20 men were paid.
  - kind: conflict
    plain: "[the harbour book] The barn is built in 1952. [Nora Vane] They put the barn up in 1954.\n\
      [the harbour book] The timber is a gift from Amos Reed. [Nora Vane] Every plank came from the vicar."
    text: The barn was built in 1952, the harbour book said, but Nora Vane said it went up in 1954.
      The timber was a gift from Amos Reed, the harbour book said. Every plank came from the vicar,
      Vane said.
  - kind: doubt
    plain: "And Amos Reed did go up into the tower, and there Amos Reed did see some of the hayricks all
      under water, the river rising exceedingly.\nIt is said that the sluice was left open.\nOh, maybe
      a dozen sheep drowned."
    text: Amos Reed climbed the tower and saw some hayricks under water as the river rose. The
      sluice was reportedly left open. Possibly a dozen sheep drowned.
  - kind: opinion
    plain: "In 1961 Samuel Alder gives up the sluice.\n[view of Nora Vane] Samuel Alder was a fool."
    text: Samuel Alder quit the sluice in 1961. He was a fool, Nora Vane said.
  - kind: gap
    plain: "The ditch was locked off with a gate.\nWho had the key to the gate nobody knows."
    text: The ditch was locked off with a gate. It is not known who had the key.
VALIDATION_TESTS:
  - id: paragraph-sentences
    axis: S00
    rule_reference: S00.1
    description: A paragraph has one or two sentences.
    example: "The bridge closed.\n\nFerries ran instead."
    counter_example: The closure, the ferries and the repairs in one block.
    test_criterion:
      metric: paragraph_sentences
      max: 2.0
      spread: 0.7
    kind: controllable
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Sentences are short on average.
    example: Ice destroyed the ferry, and trade stopped.
    counter_example: By ice, which had long been gathering, the ferry, on which trade depended, was
      destroyed.
    test_criterion:
      metric: sentence_length
      max: 26.0
      spread: 20.0
    kind: controllable
  - id: conjunction-openings
    axis: S02
    rule_reference: S02.1
    description: Few sentences open with a conjunction.
    example: In May the work began.
    counter_example: And in May it came to pass that the work began.
    test_criterion:
      metric: conjunction_openings
      max: 0.06
      spread: 0.15
    kind: controllable
  - id: first-person
    axis: S06
    rule_reference: S06.1
    description: The narrator never says "I" or "we".
    example: The council met.
    counter_example: We met in council.
    test_criterion:
      metric: first_person
      max: 0.02
    kind: controllable
  - id: exclamations
    axis: S08
    rule_reference: S08.1
    description: No exclamations or questions outside quotations.
    example: The tower fell.
    counter_example: And what a fall it was!
    test_criterion:
      metric: exclamations
      max: 0.02
    kind: controllable
  - id: dates-in-figures
    axis: S03
    rule_reference: S03.3
    description: Dates are not written in digits alone.
    example: On 9 March 1640 the bridge fell.
    counter_example: On 1640-03-09 the bridge fell.
    test_criterion:
      metric: dates_in_figures
      max: 0.01
      spread: 0.1
    kind: controllable
