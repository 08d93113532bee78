format: 1
IDENTITY:
  id: manual
  kind: structure
  name: Manual
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: Instructions for using or making something, from notes.
  reference_model: manual
PROVENANCE:
  - action: confirmed
    date: '2027-01-02'
    rules:
      - T00.1
      - T01.1
      - T01.2
      - T01.3
      - T01.4
      - T01.5
      - T01.6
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
SUMMARY: What the thing is, what is needed and what to beware of, then numbered steps in the
  sources' order under their own headings, then remedies.
AXES:
  T00:
    status: defined
    trait: Things to know and do
    rules:
      - id: T00.1
        rule: Build every unit around one thing that the reader must know or do.
        constraint: mandatory
        example: Close the valve.
        counter_example: The valve, its history and its closing in one step.
        sets:
          nuclei:
            - state
            - definition
            - argument
            - event
            - data
  T01:
    status: defined
    trait: Sections of a manual
    rules:
      - id: T01.1
        rule: Begin with what the thing is and how it works.
        constraint: mandatory
        example: The valve stops the flow. Close it.
        counter_example: Close the valve. It stops the flow.
        sets:
          sections:
            overview:
              title: Overview
              also:
                - Introduction
              rest: true
      - id: T01.2
        rule: List what is needed before the first step.
        constraint: preferred
        example: You need a spanner. 1. Close the valve.
        counter_example: 1. Close the valve. You need a spanner.
        sets:
          sections:
            needs:
              title: What you need
              also:
                - Requirements
              cues:
                - requirement
              form: list
      - id: T01.3
        rule: List the warnings before the steps.
        constraint: mandatory
        example: Never open it hot. 1. Close the valve.
        counter_example: 1. Close the valve. Never open it hot.
        sets:
          sections:
            warnings:
              title: Warnings
              also:
                - Safety
              cues:
                - warning
              form: list
      - id: T01.4
        rule: Give the instructions as numbered steps, or leave their place to the author if the
          sources have none.
        constraint: mandatory
        example: 1. Close the valve. 2. Drain the tank.
        counter_example: The tank is drained once the valve has been closed.
        sets:
          sections:
            procedure:
              title: Procedure
              also:
                - Steps
                - Instructions
                - How to
                - Install
                - Usage
              cues:
                - instruction
              form: steps
              by_heading: true
              lacking: author
              prompt: write the steps; the sources give no instructions.
      - id: T01.5
        rule: End with what to do when something goes wrong.
        constraint: preferred
        example: 'Last: if it leaks, change the seal.'
        counter_example: The leak between steps 1 and 2.
        sets:
          sections:
            trouble:
              title: Troubleshooting
              also:
                - Problems
              cues:
                - trouble
              form: list
      - id: T01.6
        rule: Leave the overview undivided.
        constraint: preferred
        example: One overview of the valve and the tank.
        counter_example: A heading for each sentence of it.
        sets:
          containers: none
  T02:
    status: defined
    trait: The sources' order
    rules:
      - id: T02.1
        rule: Keep the sections in their order, and the steps in the order the sources give.
        constraint: preferred
        example: Close the valve, then drain the tank.
        counter_example: Drain the tank, then close the valve.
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
        rule: Head each section with its name.
        constraint: preferred
        example: Warnings
        counter_example: Part the third
        sets:
          headings: true
          title: Manual
SAMPLE_GALLERY:
  - title: A parish
    text: 'Overview: the bell. What you need. Warnings. Procedure: 1. free the rope; 2. pull evenly. Troubleshooting.'
  - title: A bakery
    text: 'Overview: the oven. What you need. Warnings. Procedure: 1. light the fire; 2. sweep the floor.
      Troubleshooting.'
  - title: A workshop
    text: 'Overview: the lathe. What you need. Warnings. Procedure: 1. clamp the work; 2. set the speed.
      Troubleshooting.'
  - title: A river
    text: 'Overview: the sluice. What you need. Warnings. Procedure: 1. read the gauge; 2. wind up the
      gate. Troubleshooting.'
  - title: A club
    text: 'Overview: the line marker. What you need. Warnings. Procedure: 1. fill the tank; 2. follow
      the string. Troubleshooting.'
  - title: A library
    text: 'Overview: the loans desk. What you need. Warnings. Procedure: 1. scan the card; 2. scan the
      book. Troubleshooting.'
VALIDATION_TESTS:
  - id: units-filled
    axis: T00
    rule_reference: T00.1
    description: Every unit holds at least one chunk.
    example: Close the valve.
    counter_example: The valve, its history and its closing in one step.
    test_criterion:
      predicate: units_filled
    kind: controllable
  - id: few-date-headings
    axis: T00
    rule_reference: T00.1
    description: Few headings, if any, are dates.
    example: Close the valve.
    counter_example: The valve, its history and its closing in one step.
    test_criterion:
      metric: heading_share
      min: 0.5
      options:
        kind: date
        other: true
    kind: controllable
  - id: sections-present
    axis: T01
    rule_reference: T01.1
    description: The fixed sections are there.
    example: The valve stops the flow. Close it.
    counter_example: Close the valve. It stops the flow.
    test_criterion:
      metric: section_share
      min: 1.0
    kind: controllable
  - id: sections-in-order
    axis: T02
    rule_reference: T02.1
    description: The sections come in their order.
    example: Close the valve, then drain the tank.
    counter_example: Drain the tank, then close the valve.
    test_criterion:
      predicate: sections_in_order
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
