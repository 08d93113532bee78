format: 1
IDENTITY:
  id: diary
  kind: structure
  name: Diary
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A day-by-day record of a journey, a season or a piece of work.
  reference_model: diary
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
SUMMARY: One entry for each day that has something to tell, under its date. What is dated less
  finely stands under its month or year.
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
    trait: One entry a day
    rules:
      - id: T01.1
        rule: Give each day that has something to tell one entry, headed by its date.
        constraint: mandatory
        example: '3 May: the fire. 4 May: the inquest.'
        counter_example: 'May: the fire and the inquest.'
        sets:
          containers: day
  T02:
    status: defined
    trait: Order of time
    rules:
      - id: T02.1
        rule: Tell the units in the order in which their events happened.
        constraint: preferred
        example: The fire, then the rebuilding.
        counter_example: The rebuilding, then the fire.
        sets:
          sequence: chronological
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
    trait: Compact entries
    rules:
      - id: T06.1
        rule: Run the statements of an entry together, with few paragraph breaks.
        constraint: preferred
        example: The mill burned. The bridge was paved.
        counter_example: A paragraph each for the fire and the bridge.
        sets:
          granularity: compressed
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
    trait: The heading dates the entry
    rules:
      - id: T09.1
        rule: Let the heading give the day, and open with the hour where it is known.
        constraint: preferred
        example: 3 May. At 06:00 the mill burned.
        counter_example: 3 May. The mill burned on 3 May at 06:00.
        sets:
          opening: entry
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
        rule: Give the text a title, and head each entry with its date alone.
        constraint: preferred
        example: 3 May 1802
        counter_example: The day of the fire
        sets:
          headings: true
          title: Diary
SAMPLE_GALLERY:
  - title: A parish
    text: '3 May 1790: the bell is cast. 4 May 1790: the roof falls. 9 June 1790: the church reopens.'
  - title: A bakery
    text: '3 May 1902: the oven is built. 4 May 1902: the flour store floods. 9 June 1902: a second shop
      opens.'
  - title: A workshop
    text: '3 May 1951: the lathe arrives. 4 May 1951: the workers strike. 9 June 1951: the firm moves.'
  - title: A river
    text: '3 May 1868: the dyke is raised. 4 May 1868: the flood comes. 9 June 1868: a new bridge opens.'
  - title: A club
    text: '3 May 1977: the first match is played. 4 May 1977: the team is promoted. 9 June 1977: the ground
      is sold.'
  - title: A library
    text: '3 May 2004: a bequest arrives. 4 May 2004: the catalogue goes online. 9 June 2004: the reading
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
  - id: under-its-date
    axis: T01
    rule_reference: T01.1
    description: No dated unit stands under the heading of another date.
    example: '3 May: the fire. 4 May: the inquest.'
    counter_example: 'May: the fire and the inquest.'
    test_criterion:
      predicate: under_its_date
    kind: controllable
  - id: day-headings
    axis: T01
    rule_reference: T01.1
    description: Entries are headed by their day, where it is known.
    example: '3 May: the fire. 4 May: the inquest.'
    counter_example: 'May: the fire and the inquest.'
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: day
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: The fire, then the rebuilding.
    counter_example: The rebuilding, then the fire.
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
