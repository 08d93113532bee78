format: 1
IDENTITY:
  id: essay
  kind: structure
  name: Essay
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: 'An argued case: a thesis, what supports it, what speaks against it, and a conclusion.'
  reference_model: essay
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T01.2
      - T01.3
      - T01.4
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
SUMMARY: The weightiest claim opens as the thesis. Support follows by theme, then objections, then
  the conclusion. A thesis or conclusion that no source states is left to the author.
AXES:
  T00:
    status: defined
    trait: Claims and their grounds
    rules:
      - id: T00.1
        rule: Build every unit around a claim, or around a fact that bears on one.
        constraint: mandatory
        example: 'Mills should be of stone: the wooden one burned.'
        counter_example: '1802: the wooden mill burned. 1803: stone is advised.'
        sets:
          nuclei:
            - argument
            - interpretation
            - event
            - data
  T01:
    status: defined
    trait: Thesis, support, conclusion
    rules:
      - id: T01.1
        rule: Open with the thesis, or leave its place to the author if no source states one.
        constraint: mandatory
        example: Mills should be of stone. The wooden one burned.
        counter_example: The wooden mill burned. Mills should be of stone.
        sets:
          sections:
            thesis:
              types:
                - interpretation
              cues:
                - claim
              most: 1
              lacking: author
              prompt: state the thesis; no source argues one.
      - id: T01.2
        rule: Gather what supports the thesis by theme.
        constraint: mandatory
        example: 'Fire: two mills burned. Cost: stone lasts.'
        counter_example: A fire, the cost, another fire.
        sets:
          containers: theme
          sections:
            support:
              rest: true
      - id: T01.3
        rule: Give the objections together, after the support.
        constraint: preferred
        example: Stone lasts. Critics find it dear.
        counter_example: Critics find stone dear. It lasts.
        sets:
          sections:
            objections:
              title: Objections
              cues:
                - objection
      - id: T01.4
        rule: End with the conclusion, or leave its place to the author if no source draws one.
        constraint: mandatory
        example: Stone lasts. On balance it is cheaper.
        counter_example: On balance stone is cheaper. It lasts.
        sets:
          sections:
            conclusion:
              title: Conclusion
              cues:
                - conclusion
              lacking: author
              prompt: draw the conclusion; no source does.
  T02:
    status: defined
    trait: Order of argument
    rules:
      - id: T02.1
        rule: Within a theme, put definitions and claims before facts, and examples last.
        constraint: preferred
        example: Wood is a risk. The mill burned.
        counter_example: The mill burned. Wood is a risk.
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
    trait: Title and headings
    rules:
      - id: T11.1
        rule: Head each line of support with its theme.
        constraint: preferred
        example: Fire
        counter_example: '1802'
        sets:
          headings: true
          title: Essay
SAMPLE_GALLERY:
  - title: A parish
    text: 'Thesis: the tower was overloaded. Support: the bell is cast; the roof falls. Objection: the
      church reopens. Conclusion.'
  - title: A bakery
    text: 'Thesis: small ovens pay best. Support: the oven is built; the flour store floods. Objection:
      a second shop opens. Conclusion.'
  - title: A workshop
    text: 'Thesis: the move came too late. Support: the lathe arrives; the workers strike. Objection:
      the firm moves. Conclusion.'
  - title: A river
    text: 'Thesis: dykes only move a flood. Support: the dyke is raised; the flood comes. Objection: a
      new bridge opens. Conclusion.'
  - title: A club
    text: 'Thesis: clubs should own their grounds. Support: the first match is played; the team is promoted.
      Objection: the ground is sold. Conclusion.'
  - title: A library
    text: 'Thesis: catalogues matter more than rooms. Support: a bequest arrives; the catalogue goes online.
      Objection: the reading room opens. Conclusion.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Every unit holds at least one chunk.
    example: 'Mills should be of stone: the wooden one burned.'
    counter_example: '1802: the wooden mill burned. 1803: stone is advised.'
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: running-prose
    axis: T00
    rule_reference: T00.1
    description: The text is paragraphs, not lists or tables.
    example: 'Mills should be of stone: the wooden one burned.'
    counter_example: '1802: the wooden mill burned. 1803: stone is advised.'
    test_criterion:
      metric: form_share
      min: 0.8
      options:
        form: prose
    kind: controllable
  - id: few-date-headings
    axis: T00
    rule_reference: T00.1
    description: Few headings, if any, are dates.
    example: 'Mills should be of stone: the wooden one burned.'
    counter_example: '1802: the wooden mill burned. 1803: stone is advised.'
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: date
        other: true
    kind: controllable
  - id: few-numbered-headings
    axis: T00
    rule_reference: T00.1
    description: The parts are not a numbered tree.
    example: 'Mills should be of stone: the wooden one burned.'
    counter_example: '1802: the wooden mill burned. 1803: stone is advised.'
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: numbered
        other: true
    kind: controllable
  - id: sections-in-order
    axis: T01
    rule_reference: T01.1
    description: The sections come in their order.
    example: Mills should be of stone. The wooden one burned.
    counter_example: The wooden mill burned. Mills should be of stone.
    test_criterion:
      predicate: sections_in_order
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.2
    description: No two parts share a heading and none is empty.
    example: 'Fire: two mills burned. Cost: stone lasts.'
    counter_example: A fire, the cost, another fire.
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: Wood is a risk. The mill burned.
    counter_example: The mill burned. Wood is a risk.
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
