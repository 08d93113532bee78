format: 2
IDENTITY:
  id: technical
  kind: style
  name: Technical
  version: '1.1'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: 'Reports and manuals: one fact a sentence, figures in digits.'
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
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: One fact in each sentence, with counts and dates in digits. A source is noted in brackets,
  and the same thing always has the same name.
PRIORITIES:
  - One fact a sentence
  - Counts and dates in digits
  - One term for one thing
  - Sources in brackets
  - No figures of speech
AXES:
  S00:
    status: defined
    value: medium
    trait: Paragraphs of middling length
    rules:
      - id: S00.1
        rule: Give each matter one paragraph of about a hundred words.
        strength: moderate
        example: The fire and its cost, then a new paragraph.
        counter_example: Ten years in one block.
        sets:
          paragraph_words: 80
  S01:
    status: defined
    value: clipped
    trait: One fact a sentence
    rules:
      - id: S01.1
        rule: Put one fact in each sentence, in a dozen words or fewer where you can.
        strength: strong
        example: The tower fell. The bell broke.
        counter_example: The tower fell, and the bell that hung in it broke.
        sets:
          join_up_to: 0
          date_place: first
          join_clauses: 1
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
    value: formal
    trait: Exact terms and digits
    rules:
      - id: S03.1
        rule: Keep one term for one thing, and never vary it for elegance.
        strength: moderate
        example: The pump failed. The pump was replaced.
        counter_example: The pump failed. The machine was replaced.
      - id: S03.4
        rule: Write counts and whole dates in digits.
        strength: strong
        example: On 1640-03-09 the flood killed 6 horses.
        counter_example: On 9 March 1640 the flood killed six horses.
        sets:
          numbers: figures
          dates: figures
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
  S09:
    status: defined
    value: none
    trait: No figures of speech
    rules:
      - id: S09.1
        rule: Say things literally, with no simile, hyperbole or repetition for effect.
        strength: moderate
        example: The fire spread quickly.
        counter_example: The fire ran like a hound.
  S10:
    status: defined
    value: attributed
    trait: Sources called by name
    rules:
      - id: S10.1
        rule: Note the source of anything doubtful in brackets after it, and keep every doubt.
        strength: moderate
        example: 10 people died (according to the clerk).
        counter_example: Ten died.
        sets:
          formulae:
            according:
              - '{clause} (according to {source})'
              - '{clause} (as reported by {source})'
            also:
              - '{clause} (according to {source})'
              - '{clause} (as reported by {source})'
            opinion:
              - '{clause} (in the view of {source})'
            conflict_short:
              - '{clause} (according to {source}; {others})'
            reported:
              - '{speaker} reported: {clause}'
              - '{speaker} stated: {clause}'
            added:
              - '{speaker} added: {clause}'
            conflict_value:
              - '{source} [gives|give] {value}'
            silence:
              - the sources have no entry for {period}
              - no event is dated to {period}
SAMPLE_GALLERY:
  - kind: event
    plain: "On 3 May 1950, Samuel Alder sells the ketch Heron to the Kelby Fish Company. Samuel Alder
      got rid of his boat in 1950.\nOn 9 June 1950, Samuel Alder made keeper of the sluice.\nSamuel Alder
      clears the ditch, about 20 men paid."
    text: On 1950-05-03, the ketch Heron was sold by Samuel Alder to the Kelby Fish Company. On
      1950-06-09, Alder was made keeper of the sluice. The ditch was cleared. Approximately 20 men
      were paid.
  - kind: conflict
    plain: "[the harbour book] The barn is built in 1952. [Nora Vane] They put the barn up in 1954.\n\
      [the harbour book] The timber is a gift from Amos Reed. [Nora Vane] Every plank came from the vicar."
    text: The barn was constructed in 1952 (according to the harbour book). It was put up in 1954
      (according to Nora Vane). The timber was a gift from Amos Reed (according to the harbour
      book). Every plank came from the vicar (according to Nora Vane).
  - kind: doubt
    plain: "And Amos Reed did go up into the tower, and there Amos Reed did see some of the hayricks all
      under water, the river rising exceedingly.\nIt is said that the sluice was left open.\nOh, maybe
      a dozen sheep drowned."
    text: Amos Reed ascended the tower. The river rose. Some hayricks were seen under water. The
      sluice was reportedly left open. Possibly 12 sheep drowned.
  - kind: opinion
    plain: "In 1961 Samuel Alder gives up the sluice.\n[view of Nora Vane] Samuel Alder was a fool."
    text: In 1961, Samuel Alder gave up the sluice. He was a fool (in the view of Nora Vane).
  - kind: gap
    plain: "The ditch was locked off with a gate.\nWho had the key to the gate nobody knows."
    text: The ditch was locked off with a gate. It is not known who had the key.
VALIDATION_TESTS:
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Sentences are short.
    example: The tower fell. The bell broke.
    counter_example: The tower fell, and the bell that hung in it broke.
    test_criterion:
      metric: sentence_length
      max: 18.0
      spread: 14.0
    kind: controllable
  - id: dates-in-words
    axis: S03
    rule_reference: S03.4
    description: Whole dates are in digits.
    example: On 1640-03-09 the flood killed 6 horses.
    counter_example: On 9 March 1640 the flood killed six horses.
    test_criterion:
      metric: dates_in_words
      max: 0.1
      spread: 0.2
    kind: controllable
  - id: spelled-numbers
    axis: S03
    rule_reference: S03.4
    description: Counts are in digits.
    example: On 1640-03-09 the flood killed 6 horses.
    counter_example: On 9 March 1640 the flood killed six horses.
    test_criterion:
      metric: spelled_numbers
      max: 0.06
      spread: 0.15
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
