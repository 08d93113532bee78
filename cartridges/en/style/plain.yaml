format: 2
IDENTITY:
  id: plain
  kind: style
  name: Plain
  version: '1.1'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: Clear, neutral prose for any reader.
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
      - S08.1
      - S10.1
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: Short sentences in everyday words, told in the third person. Sources are named simply, and
  nothing is adorned.
PRIORITIES:
  - Short sentences
  - Everyday words
  - Third person
  - No ornament
  - Doubts kept in few words
AXES:
  S00:
    status: defined
    value: medium
    trait: Paragraphs of middling length
    rules:
      - id: S00.1
        rule: Keep a paragraph to one stretch of time, with a few sentences and about a hundred
          words.
        strength: moderate-strong
        example: The fire and its cost, then a new paragraph.
        counter_example: Ten years in one block.
        sets:
          paragraph_words: 100
  S01:
    status: defined
    value: short
    trait: Short sentences
    rules:
      - id: S01.1
        rule: Put one or two facts in a sentence, subject first, in the active voice where you can.
        strength: strong
        example: Ice destroyed the ferry.
        counter_example: By ice, which had long been gathering, the ferry was destroyed.
        sets:
          join_up_to: 24
          join_clauses: 2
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
        rule: Choose the common word where two mean the same.
        strength: moderate
        example: The work began.
        counter_example: The work commenced.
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
        rule: Write in the third person; keep "I" and "we" inside quotations.
        strength: strong
        example: The council met.
        counter_example: We met in council.
  S08:
    status: defined
    value: neutral
    trait: Even tone
    rules:
      - id: S08.1
        rule: State events without exclaiming or asking the reader questions.
        strength: strong
        example: The tower fell.
        counter_example: And what a fall it was!
  S10:
    status: defined
    value: rare
    trait: Sources named simply
    rules:
      - id: S10.1
        rule: Keep every doubt and attribution, in the fewest words.
        strength: moderate
        example: According to the clerk, ten died.
        counter_example: Ten died.
SAMPLE_GALLERY:
  - kind: event
    plain: "On 3 May 1950, Samuel Alder sells the ketch Heron to the Kelby Fish Company. Samuel Alder
      got rid of his boat in 1950.\nOn 9 June 1950, Samuel Alder made keeper of the sluice.\nSamuel Alder
      clears the ditch, about 20 men paid."
    text: On 3 May 1950 Samuel Alder sold his ketch, the Heron, to the Kelby Fish Company, and on 9
      June he was made keeper of the sluice. He cleared the ditch, and about 20 men were paid.
  - kind: conflict
    plain: "[the harbour book] The barn is built in 1952. [Nora Vane] They put the barn up in 1954.\n\
      [the harbour book] The timber is a gift from Amos Reed. [Nora Vane] Every plank came from the vicar."
    text: The harbour book says that the barn was built in 1952, but Nora Vane gives 1954. According
      to the harbour book, the timber was a gift from Amos Reed, while Nora Vane recalls that every
      plank came from the vicar.
  - kind: doubt
    plain: "And Amos Reed did go up into the tower, and there Amos Reed did see some of the hayricks all
      under water, the river rising exceedingly.\nIt is said that the sluice was left open.\nOh, maybe
      a dozen sheep drowned."
    text: Amos Reed went up into the tower and saw some of the hayricks under water as the river rose.
      The sluice is said to have been left open, and perhaps a dozen sheep drowned.
  - kind: opinion
    plain: "In 1961 Samuel Alder gives up the sluice.\n[view of Nora Vane] Samuel Alder was a fool."
    text: Samuel Alder gave up the sluice in 1961, and Nora Vane thought him a fool.
  - kind: gap
    plain: "The ditch was locked off with a gate.\nWho had the key to the gate nobody knows."
    text: The ditch was locked off with a gate, but nobody knows who had the key.
VALIDATION_TESTS:
  - id: paragraph-sentences
    axis: S00
    rule_reference: S00.1
    description: Paragraphs are not cut to single sentences.
    example: The fire and its cost, then a new paragraph.
    counter_example: Ten years in one block.
    test_criterion:
      metric: paragraph_sentences
      min: 2.3
      spread: 1.2
    kind: controllable
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Sentences are short on average.
    example: Ice destroyed the ferry.
    counter_example: By ice, which had long been gathering, the ferry was destroyed.
    test_criterion:
      metric: sentence_length
      max: 24.0
      spread: 25.0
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
