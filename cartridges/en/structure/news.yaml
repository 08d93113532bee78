format: 1
IDENTITY:
  id: news
  kind: structure
  name: News
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A news story that can be cut from the bottom.
  reference_model: news
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T01.2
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
SUMMARY: A short lead gives the weightiest fact. The rest follows in short paragraphs by falling
  importance, with no headings.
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
    trait: A lead and a body
    rules:
      - id: T01.1
        rule: Open with a short paragraph that gives the weightiest fact.
        constraint: mandatory
        example: Three died when the mill burned. It was built in 1750.
        counter_example: The mill was built in 1750. Three died when it burned.
        sets:
          sections:
            lead:
              stage: any
              most: 1
      - id: T01.2
        rule: Let the rest follow the lead as one run of paragraphs.
        constraint: mandatory
        example: The toll; the cause; the history.
        counter_example: 'Chapter 1: the toll. Chapter 2: the cause.'
        sets:
          containers: none
          sections:
            body:
              rest: true
  T02:
    status: defined
    trait: Falling importance
    rules:
      - id: T02.1
        rule: Order the units by falling importance, so that the text can be cut from the end.
        constraint: preferred
        example: The deaths, the damage, the mill's age.
        counter_example: The mill's age, the damage, the deaths.
        sets:
          sequence: importance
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
    trait: A short lead
    rules:
      - id: T04.1
        rule: Keep the lead within seventy words.
        constraint: preferred
        example: Three died when the mill burned.
        counter_example: The deaths, the cause and the mill's history in the first paragraph.
        sets:
          lead_words: 70
  T06:
    status: defined
    trait: Short paragraphs
    rules:
      - id: T06.1
        rule: Start a new paragraph for each new point.
        constraint: preferred
        example: A paragraph on the toll, another on the cause.
        counter_example: The toll and the cause in one long paragraph.
        sets:
          granularity: standard
          unit_paragraphs: true
  T07:
    status: defined
    trait: Figures in support
    rules:
      - id: T07.1
        rule: Keep the figures beside the fact that they measure.
        constraint: preferred
        example: The mill burned. Forty sacks were lost. The council met.
        counter_example: The mill burned. The council met. Forty sacks were lost.
        sets:
          support: figures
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
    trait: No headings
    rules:
      - id: T11.1
        rule: Give the story a title and no other heading.
        constraint: preferred
        example: One title over the whole story.
        counter_example: A heading over each paragraph.
        sets:
          headings: false
          title: News
SAMPLE_GALLERY:
  - title: A parish
    text: 'Lead: the roof falls. Then: the church reopens. Background, last: the bell is cast.'
  - title: A bakery
    text: 'Lead: the flour store floods. Then: a second shop opens. Background, last: the oven is built.'
  - title: A workshop
    text: 'Lead: the workers strike. Then: the firm moves. Background, last: the lathe arrives.'
  - title: A river
    text: 'Lead: the flood comes. Then: a new bridge opens. Background, last: the dyke is raised.'
  - title: A club
    text: 'Lead: the team is promoted. Then: the ground is sold. Background, last: the first match is
      played.'
  - title: A library
    text: 'Lead: the catalogue goes online. Then: the reading room opens. Background, last: a bequest
      arrives.'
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
  - id: sections-in-order
    axis: T01
    rule_reference: T01.1
    description: The sections come in their order.
    example: Three died when the mill burned. It was built in 1750.
    counter_example: The mill was built in 1750. Three died when it burned.
    test_criterion:
      predicate: sections_in_order
    kind: controllable
  - id: no-headings
    axis: T01
    rule_reference: T01.1
    description: The story runs on without headings.
    example: Three died when the mill burned. It was built in 1750.
    counter_example: The mill was built in 1750. Three died when it burned.
    test_criterion:
      metric: heading_depth
      max: 0.0
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: The deaths, the damage, the mill's age.
    counter_example: The mill's age, the damage, the deaths.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: short-lead
    axis: T04
    rule_reference: T04.1
    description: The first paragraph is short.
    example: Three died when the mill burned.
    counter_example: The deaths, the cause and the mill's history in the first paragraph.
    test_criterion:
      metric: lead_words
      max: 70.0
    kind: controllable
  - id: short-paragraphs
    axis: T06
    rule_reference: T06.1
    description: Paragraphs are short.
    example: A paragraph on the toll, another on the cause.
    counter_example: The toll and the cause in one long paragraph.
    test_criterion:
      metric: median_words
      max: 80.0
    kind: controllable
  - id: support-follows
    axis: T07
    rule_reference: T07.1
    description: Support follows what it supports, in the same unit.
    example: The mill burned. Forty sacks were lost. The council met.
    counter_example: The mill burned. The council met. Forty sacks were lost.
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
