format: 1
IDENTITY:
  id: nonlinear
  kind: structure
  name: Non-linear narrative
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A true story that opens at a turning point and goes back to explain it.
  reference_model: nonlinear
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T02.1
      - T03.1
      - T04.1
      - T06.1
      - T07.1
      - T08.1
      - T09.1
      - T10.1
      - T11.1
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: The weightiest of the later scenes comes first. The story then returns to its beginning and
  runs to its end, and every jump is dated.
AXES:
  T00:
    status: defined
    trait: Events in time
    rules:
      - id: T00.1
        rule: Build every unit around something that happened or that a source records.
        constraint: mandatory
        example: The mill burned in 1802.
        counter_example: A unit on mills in general, with no source.
        sets:
          nuclei:
            - event
  T01:
    status: defined
    trait: Chapters by scene
    rules:
      - id: T01.1
        rule: Cut the story into chapters where its time breaks longest, with no dates for headings.
        constraint: mandatory
        example: One chapter for the fire, one for the new owner.
        counter_example: 1802. 1803. 1804.
        sets:
          containers: scene
  T02:
    status: defined
    trait: Flashback
    rules:
      - id: T02.1
        rule: Open with a late turning point, then go back to the beginning and on to the end.
        constraint: preferred
        example: The sale; then the fire that led to it; then the move.
        counter_example: The fire, the sale, the move.
        sets:
          sequence: flashback
  T03:
    status: defined
    trait: Stated links only
    rules:
      - id: T03.1
        rule: Link statements by cause or contrast only where a source does.
        constraint: preferred
        example: The mill burned. The miller left.
        counter_example: The miller left because the mill burned.
        sets:
          relations:
            - temporal
            - causal
            - contrastive
            - explanatory
            - parallel
  T04:
    status: defined
    trait: As the sources tell it
    rules:
      - id: T04.1
        rule: Keep the statements of a unit in the order in which their source gives them.
        constraint: preferred
        example: The mill was old. It burned.
        counter_example: The mill burned. It was old.
        sets:
          leads: as_told
  T06:
    status: defined
    trait: Room by weight
    rules:
      - id: T06.1
        rule: Give weighty matters paragraphs of their own, and run minor ones together.
        constraint: preferred
        example: A paragraph on the fire, a line on the bridge.
        counter_example: A paragraph each for the fire and the bridge.
        sets:
          granularity: varied
  T07:
    status: defined
    trait: Support where it falls
    rules:
      - id: T07.1
        rule: Leave figures and examples where their source puts them.
        constraint: preferred
        example: The mill burned. The council met. Forty sacks were lost.
        counter_example: The mill burned. Forty sacks were lost. The council met.
        sets:
          support: as_told
  T08:
    status: defined
    trait: Open about disagreement
    rules:
      - id: T08.1
        rule: Give every version of a disputed fact with its source, and say what is not known.
        constraint: mandatory
        example: The register counts three dead, the gazette five.
        counter_example: The three dead in the text, the five in a note nobody is sent to.
        sets:
          silences: ignored
          conflicts: present_alternatives
  T09:
    status: defined
    trait: Dated openings
    rules:
      - id: T09.1
        rule: Open a unit with its date whenever the time has moved on.
        constraint: preferred
        example: On 3 May the mill burned.
        counter_example: The mill burned on 3 May.
        sets:
          opening: date
  T10:
    status: defined
    trait: No moral
    rules:
      - id: T10.1
        rule: End a unit with a lesson or summary that no source draws.
        constraint: forbidden
        example: The mill burned.
        counter_example: The mill burned, and so pride had its fall.
        sets:
          closing: implicit
  T11:
    status: defined
    trait: Roman numerals
    rules:
      - id: T11.1
        rule: Head each part with a Roman numeral alone.
        constraint: preferred
        example: II
        counter_example: '1803'
        sets:
          headings: true
          title: A story
          numbering: roman
SAMPLE_GALLERY:
  - title: A parish
    text: 'I: the roof falls. II, going back: the bell is cast. III, afterwards: the church reopens.'
  - title: A bakery
    text: 'I: the flour store floods. II, going back: the oven is built. III, afterwards: a second shop
      opens.'
  - title: A workshop
    text: 'I: the workers strike. II, going back: the lathe arrives. III, afterwards: the firm moves.'
  - title: A river
    text: 'I: the flood comes. II, going back: the dyke is raised. III, afterwards: a new bridge opens.'
  - title: A club
    text: 'I: the team is promoted. II, going back: the first match is played. III, afterwards: the ground
      is sold.'
  - title: A library
    text: 'I: the catalogue goes online. II, going back: a bequest arrives. III, afterwards: the reading
      room opens.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Every unit holds at least one chunk.
    example: The mill burned in 1802.
    counter_example: A unit on mills in general, with no source.
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: running-prose
    axis: T00
    rule_reference: T00.1
    description: The text is paragraphs, not lists or tables.
    example: The mill burned in 1802.
    counter_example: A unit on mills in general, with no source.
    test_criterion:
      metric: form_share
      min: 0.8
      options:
        form: prose
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: No two parts share a heading and none is empty.
    example: One chapter for the fire, one for the new owner.
    counter_example: 1802. 1803. 1804.
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: few-date-headings
    axis: T01
    rule_reference: T01.1
    description: Few headings, if any, are dates.
    example: One chapter for the fire, one for the new owner.
    counter_example: 1802. 1803. 1804.
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: date
        other: true
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: The sale; then the fire that led to it; then the move.
    counter_example: The fire, the sale, the move.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: lead-first
    axis: T04
    rule_reference: T04.1
    description: Each unit opens with what the rule puts first.
    example: The mill was old. It burned.
    counter_example: The mill burned. It was old.
    test_criterion:
      predicate: lead_first
    kind: controllable
  - id: support-follows
    axis: T07
    rule_reference: T07.1
    description: Support follows what it supports, in the same unit.
    example: The mill burned. The council met. Forty sacks were lost.
    counter_example: The mill burned. Forty sacks were lost. The council met.
    test_criterion:
      predicate: support_follows
    kind: controllable
  - id: doubts-handled
    axis: T08
    rule_reference: T08.1
    description: Every gap and open conflict has a place and a strategy.
    example: The register counts three dead, the gazette five.
    counter_example: The three dead in the text, the five in a note nobody is sent to.
    test_criterion:
      predicate: doubts_handled
    kind: controllable
  - id: no-filler
    axis: T10
    rule_reference: T10.1
    description: Every sentence tells a chunk.
    example: The mill burned.
    counter_example: The mill burned, and so pride had its fall.
    test_criterion:
      predicate: no_filler
    kind: controllable
