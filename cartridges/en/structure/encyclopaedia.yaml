format: 1
IDENTITY:
  id: encyclopaedia
  kind: structure
  name: Encyclopaedia
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A reference work on the people, places and things in the sources.
  reference_model: encyclopaedia
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T02.1
      - T03.1
      - T04.1
      - T05.1
      - T06.1
      - T07.1
      - T08.1
      - T09.1
      - T10.1
      - T11.1
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: One entry for each headword, in alphabetical order. An entry stands alone, defines before
  it narrates, and refers to related entries.
AXES:
  T00:
    status: defined
    trait: Facts about a subject
    rules:
      - id: T00.1
        rule: Build every unit around a fact about one person, place or thing.
        constraint: mandatory
        example: 'Mill: it burned in 1802.'
        counter_example: '1802: the mill burned.'
        sets:
          nuclei:
            - definition
            - state
            - event
            - data
  T01:
    status: defined
    trait: An entry for each headword
    rules:
      - id: T01.1
        rule: Gather what is known of each subject in one entry, under its name.
        constraint: mandatory
        example: 'Bridge: paved in 1802. Mill: burned in 1802.'
        counter_example: '1802: the bridge and the mill.'
        sets:
          containers: headword
  T02:
    status: defined
    trait: Alphabetical order
    rules:
      - id: T02.1
        rule: File the entries alphabetically; within one, define first and then follow time.
        constraint: preferred
        example: Bridge, Mill, Weir.
        counter_example: Mill, Weir, Bridge.
        sets:
          sequence: alphabetical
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
  T05:
    status: defined
    trait: Cross-references
    rules:
      - id: T05.1
        rule: End an entry by referring to the other entries that it touches.
        constraint: preferred
        example: 'Mill: it stands by the weir. See also: Weir.'
        counter_example: 'Mill: it stands by the weir, whose history follows here.'
        sets:
          cross_references: true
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
    trait: Title and headings
    rules:
      - id: T11.1
        rule: Head each entry with its headword, a person's surname first.
        constraint: preferred
        example: Marsh, Ada
        counter_example: The life of Ada Marsh
        sets:
          headings: true
          title: Encyclopaedia
SAMPLE_GALLERY:
  - title: A parish
    text: 'Bell: the bell is cast. See also: Church. Church: the church reopens. See also: Bell.'
  - title: A bakery
    text: 'Oven: the oven is built. See also: Shop. Shop: a second shop opens. See also: Oven.'
  - title: A workshop
    text: 'Lathe: the lathe arrives. See also: Premises. Premises: the firm moves. See also: Lathe.'
  - title: A river
    text: 'Bridge: a new bridge opens. See also: Dyke. Dyke: the dyke is raised. See also: Bridge.'
  - title: A club
    text: 'Ground: the ground is sold. See also: Team. Team: the first match is played. See also: Ground.'
  - title: A library
    text: 'Catalogue: a bequest arrives. See also: Reading room. Reading room: the reading room opens.
      See also: Catalogue.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Every unit holds at least one chunk.
    example: 'Mill: it burned in 1802.'
    counter_example: '1802: the mill burned.'
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: containers-distinct
    axis: T01
    rule_reference: T01.1
    description: No two parts share a heading and none is empty.
    example: 'Bridge: paved in 1802. Mill: burned in 1802.'
    counter_example: '1802: the bridge and the mill.'
    test_criterion:
      predicate: containers_distinct
    kind: controllable
  - id: headword-headings
    axis: T01
    rule_reference: T01.1
    description: Entries are headed by a name or term.
    example: 'Bridge: paved in 1802. Mill: burned in 1802.'
    counter_example: '1802: the bridge and the mill.'
    test_criterion:
      metric: heading_share
      min: 0.7
      options:
        kind: headword
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: Bridge, Mill, Weir.
    counter_example: Mill, Weir, Bridge.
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
  - id: entries-refer
    axis: T05
    rule_reference: T05.1
    description: Some entries refer to others.
    example: 'Mill: it stands by the weir. See also: Weir.'
    counter_example: 'Mill: it stands by the weir, whose history follows here.'
    test_criterion:
      metric: cue_share
      min: 0.1
      options:
        cue: reference
        of: containers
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
