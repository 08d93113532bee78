format: 1
IDENTITY:
  id: letters
  kind: structure
  name: Letters
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A correspondence or a file of testimony, one voice at a time.
  reference_model: letters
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
SUMMARY: Each letter or other source is a part of its own, headed by its writer and date, in the
  order they were written. Where two disagree, the text says so.
AXES:
  T00:
    status: defined
    trait: One voice at a time
    rules:
      - id: T00.1
        rule: Build every unit around something that one writer reports or thinks.
        constraint: mandatory
        example: Ada writes that the mill burned.
        counter_example: Ada's and Ben's news blended in one account.
        sets:
          nuclei:
            - event
            - state
            - interpretation
  T01:
    status: defined
    trait: A part for each letter
    rules:
      - id: T01.1
        rule: Give each letter or source a part of its own, headed by whom it is from.
        constraint: mandatory
        example: 'From Ada: the fire. From Ben: the sale.'
        counter_example: 'The mill: Ada on the fire, Ben on the sale.'
        sets:
          containers: source
  T02:
    status: defined
    trait: As they were written
    rules:
      - id: T02.1
        rule: Put the letters in the order they were written, and keep each writer's own order.
        constraint: preferred
        example: Ada tells of the sale, then recalls the fire.
        counter_example: Ada's fire is moved before her sale.
        sets:
          sequence: source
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
        rule: Head each part with its writer and, where it is known, its date.
        constraint: preferred
        example: From Ada, 3 May 1802
        counter_example: The fire
        sets:
          headings: true
          title: Letters
SAMPLE_GALLERY:
  - title: A parish
    text: 'From the vicar, 1790: the bell is cast; the roof falls. From the mason, 1794: the church reopens.'
  - title: A bakery
    text: 'From the baker, 1902: the oven is built; the flour store floods. From her brother, 1906: a
      second shop opens.'
  - title: A workshop
    text: 'From the owner, 1951: the lathe arrives; the workers strike. From the foreman, 1955: the firm
      moves.'
  - title: A river
    text: 'From the engineer, 1868: the dyke is raised; the flood comes. From the mayor, 1872: a new bridge
      opens.'
  - title: A club
    text: 'From the captain, 1977: the first match is played; the team is promoted. From the treasurer,
      1981: the ground is sold.'
  - title: A library
    text: 'From the librarian, 2004: a bequest arrives; the catalogue goes online. From the donor, 2008:
      the reading room opens.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Every unit holds at least one chunk.
    example: Ada writes that the mill burned.
    counter_example: Ada's and Ben's news blended in one account.
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: letter-headings
    axis: T01
    rule_reference: T01.1
    description: Parts are headed as letters.
    example: 'From Ada: the fire. From Ben: the sale.'
    counter_example: 'The mill: Ada on the fire, Ben on the sale.'
    test_criterion:
      metric: heading_share
      min: 0.6
      options:
        kind: letter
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
