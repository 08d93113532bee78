format: 1
IDENTITY:
  id: civic-chronicle
  kind: style
  name: Civic chronicle
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: 'The voice of a town chronicler: grave, orderly and exact about witnesses.'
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
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: Long sentences that add fact to fact with "and", in formal words and set formulae. The
  chronicler names his witnesses and does not raise his voice.
PRIORITIES:
  - Facts chained with "and"
  - Set formulae for dates
  - Grave, formal words
  - Witnesses named
  - An even voice
AXES:
  S00:
    status: defined
    trait: Full paragraphs
    rules:
      - id: S00.1
        rule: Let a paragraph run on until its matter is told.
        strength: moderate
        example: The fire, its cost and its sequel in one paragraph.
        counter_example: A paragraph for each sentence.
        sets:
          paragraph_words: 170
  S01:
    status: defined
    trait: Chained clauses
    rules:
      - id: S01.1
        rule: Join the facts of one moment into one sentence, with "and" and semicolons.
        strength: strong
        example: The tower fell, and the bell was broken; and no one was hurt.
        counter_example: The tower fell. The bell broke. No one was hurt.
        sets:
          join_up_to: 42
          join_clauses: 3
          formulae:
            join:
              - '{first}, and {second}'
              - '{first}; and {second}'
  S02:
    status: defined
    trait: Formulae of passage
    rules:
      - id: S02.1
        rule: Open many sentences with "And", and bring in a new date with a formula such as "it
          came to pass that".
        strength: strong
        example: And in May it came to pass that the work began.
        counter_example: Work began in May.
        sets:
          formulae:
            dated:
              - '{when} {clause}'
              - '{when} it came to pass that {clause}'
              - and {when} {clause}
              - '{when} {clause}'
              - then, {when}, {clause}
            dated_pause:
              - '{when}, {clause}'
              - and {when}, {clause}
            onward:
              - and {clause}
              - '{clause}'
              - moreover, {clause}
              - and {clause}
              - '{clause}'
            same_year:
              - in that same year
              - in the said year
              - in the same year
  S03:
    status: defined
    trait: Grave words
    rules:
      - id: S03.1
        rule: Choose the older or more formal word where two mean the same, and write numbers under
          a hundred in words.
        strength: moderate
        example: Six horses perished.
        counter_example: 6 horses died.
  S06:
    status: defined
    trait: No narrator on stage
    rules:
      - id: S06.1
        rule: Write in the third person; keep "I" and "we" inside quotations.
        strength: strong
        example: The council met.
        counter_example: We met in council.
  S08:
    status: defined
    trait: Even tone
    rules:
      - id: S08.1
        rule: State events without exclaiming or asking the reader questions.
        strength: strong
        example: The tower fell.
        counter_example: And what a fall it was!
  S10:
    status: defined
    trait: Witnesses called by name
    rules:
      - id: S10.1
        rule: Name the witness of anything disputed, and keep every doubt.
        strength: moderate-strong
        example: Ten died, as the clerk has it.
        counter_example: Ten died.
        sets:
          formulae:
            according:
              - as {source} [relates|relate], {clause}
              - '{clause}, as {source} [has|have] it'
              - '{source} [bears|bear] witness that {clause}'
            opinion:
              - in the judgement of {source}, {clause}
            conflict_short:
              - '{clause}, as {source} [has|have] it; but {others}'
            conflict_value:
              - '{source} [sets|set] down {value}'
            conflict_counter:
              - but {source} [tells|tell] it otherwise, saying that {clause}
              - yet {source} [maintains|maintain] that {clause}
            silence:
              - and of {period} no event is set down in the sources
              - to {period} the sources assign nothing
SAMPLE_GALLERY:
  - plain: The miller sold the lower meadow. The parish bought it.
    text: And the miller sold the lower meadow, and the parish purchased it.
  - plain: In 1640 the ferry was destroyed by ice, and perhaps 6 horses drowned.
    text: In the year 1640 the ferry was destroyed by ice, and perhaps six horses drowned.
  - plain: According to the clerk, the repair of the tower commenced in May. The weavers did not pay
      the tax.
    text: According to the clerk, the repair of the tower commenced in the month of May. And the
      weavers did not pay the tax.
VALIDATION_TESTS:
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Sentences are not clipped.
    example: The tower fell, and the bell was broken; and no one was hurt.
    counter_example: The tower fell. The bell broke. No one was hurt.
    test_criterion:
      metric: sentence_length
      min: 16.0
      spread: 22.0
    kind: controllable
  - id: conjunction-openings
    axis: S02
    rule_reference: S02.1
    description: Many sentences open with a conjunction.
    example: And in May it came to pass that the work began.
    counter_example: Work began in May.
    test_criterion:
      metric: conjunction_openings
      min: 0.2
      spread: 0.4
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
