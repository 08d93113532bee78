format: 1
IDENTITY:
  id: treatise
  kind: structure
  name: Treatise
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A systematic account of a subject, to be cited by number.
  reference_model: treatise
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
SUMMARY: A numbered tree of themes and sub-themes, from the sources' own headings where they have
  them. Definitions come before facts, and examples last.
AXES:
  T00:
    status: defined
    trait: A subject in its parts
    rules:
      - id: T00.1
        rule: Build every unit around a definition, a claim or a fact about one part of the subject.
        constraint: mandatory
        example: 'The wheel: what it is, then how it failed.'
        counter_example: 'Monday: the wheel failed, and what a wheel is.'
        sets:
          nuclei:
            - definition
            - argument
            - state
            - event
            - data
  T01:
    status: defined
    trait: A tree of themes
    rules:
      - id: T01.1
        rule: Divide the subject into themes, and a large theme into sub-themes.
        constraint: mandatory
        example: 1. Mill. 1.1 Wheel. 1.2 Stones.
        counter_example: Wheel, mill and stones side by side.
        sets:
          containers: theme
          depth: 2
  T02:
    status: defined
    trait: From general to particular
    rules:
      - id: T02.1
        rule: Within a theme, put definitions and claims before facts, and examples last.
        constraint: preferred
        example: A weir is a low dam. Ours dates from 1750.
        counter_example: Ours dates from 1750. A weir is a low dam.
        sets:
          sequence: argument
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
    trait: The point leads
    rules:
      - id: T04.1
        rule: State the definition or the claim first, and let the particulars follow it.
        constraint: preferred
        example: Mills burn easily. Ours burned twice.
        counter_example: Ours burned twice. Mills burn easily.
        sets:
          leads: point
  T06:
    status: defined
    trait: Even paragraphs
    rules:
      - id: T06.1
        rule: Give each point a paragraph of moderate length with its support.
        constraint: preferred
        example: The fire with its toll; the sale with its price.
        counter_example: The fire and the sale in one block, the figures in another.
        sets:
          granularity: standard
  T07:
    status: defined
    trait: Examples in support
    rules:
      - id: T07.1
        rule: Follow a point at once with the case that shows it.
        constraint: preferred
        example: Mills burn easily. Ours did in 1802. Bridges last.
        counter_example: Mills burn easily. Bridges last. Our mill burned in 1802.
        sets:
          support: examples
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
    trait: The matter first
    rules:
      - id: T09.1
        rule: Open a unit with its subject, and leave the date where it falls.
        constraint: preferred
        example: The mill burned on 3 May.
        counter_example: On 3 May the mill burned.
        sets:
          opening: direct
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
    trait: Numbered sections
    rules:
      - id: T11.1
        rule: Number every heading by its place in the tree.
        constraint: mandatory
        example: 1.2 Stones
        counter_example: Stones
        sets:
          headings: true
          title: Treatise
          numbering: decimal
SAMPLE_GALLERY:
  - title: A parish
    text: 1. Bell. 1.1 the bell is cast. 1.2 the roof falls. 2. Church. 2.1 the church reopens.
  - title: A bakery
    text: 1. Oven. 1.1 the oven is built. 1.2 the flour store floods. 2. Shop. 2.1 a second shop
      opens.
  - title: A workshop
    text: 1. Lathe. 1.1 the lathe arrives. 1.2 the workers strike. 2. Premises. 2.1 the firm moves.
  - title: A river
    text: 1. Dyke. 1.1 the dyke is raised. 1.2 the flood comes. 2. Bridge. 2.1 a new bridge opens.
  - title: A club
    text: 1. Team. 1.1 the first match is played. 1.2 the team is promoted. 2. Ground. 2.1 the
      ground is sold.
  - title: A library
    text: 1. Catalogue. 1.1 a bequest arrives. 1.2 the catalogue goes online. 2. Reading room. 2.1
      the reading room opens.
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Every unit holds at least one chunk.
    example: 'The wheel: what it is, then how it failed.'
    counter_example: 'Monday: the wheel failed, and what a wheel is.'
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: No two parts share a heading and none is empty.
    example: 1. Mill. 1.1 Wheel. 1.2 Stones.
    counter_example: Wheel, mill and stones side by side.
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: A weir is a low dam. Ours dates from 1750.
    counter_example: Ours dates from 1750. A weir is a low dam.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: lead-first
    axis: T04
    rule_reference: T04.1
    description: Each unit opens with what the rule puts first.
    example: Mills burn easily. Ours burned twice.
    counter_example: Ours burned twice. Mills burn easily.
    test_criterion:
      predicate: lead_first
    kind: controllable
  - id: support-follows
    axis: T07
    rule_reference: T07.1
    description: Support follows what it supports, in the same unit.
    example: Mills burn easily. Ours did in 1802. Bridges last.
    counter_example: Mills burn easily. Bridges last. Our mill burned in 1802.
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
  - id: numbered-headings
    axis: T11
    rule_reference: T11.1
    description: Headings are numbered.
    example: 1.2 Stones
    counter_example: Stones
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: numbered
    kind: controllable
  - id: numbers-follow
    axis: T11
    rule_reference: T11.1
    description: No number is skipped.
    example: 1.2 Stones
    counter_example: Stones
    test_criterion:
      predicate: numbers_follow
    kind: controllable
