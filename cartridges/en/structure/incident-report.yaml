format: 1
IDENTITY:
  id: incident-report
  kind: structure
  name: Incident report
  version: '1.0'
  date: '2027-01-02'
  status: confirmed
  mode: creation
  language: en
  intended_use: A post-mortem of an outage or accident, from logs, chat and mail.
  reference_model: incident-report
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
      - T01.7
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
SUMMARY: A summary with the computed duration, then impact, a timeline table, cause and response.
  Lessons and actions hold what the sources offer and leave room for the author.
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
    trait: Sections of a post-mortem
    rules:
      - id: T01.1
        rule: Open with a summary that cites what happened, why and how it ended, and computes how
          long it lasted.
        constraint: mandatory
        example: The pump failed; a seal had worn; it lasted 2 hours.
        counter_example: The first log line opens, and the reader works out the duration.
        sets:
          sections:
            summary:
              title: Summary
              also:
                - Overview
                - What happened
              cites: true
              cues:
                - overview
                - onset
                - cause
                - fault
                - impact
                - recovery
              most: 5
              keeps:
                - overview
              duration:
                - onset
                - recovery
              lacking: author
              prompt: sum up what happened.
      - id: T01.2
        rule: List who and what was affected, with the figures.
        constraint: mandatory
        example: 'Impact: 40 orders lost.'
        counter_example: The 40 lost orders in a row of the timeline.
        sets:
          sections:
            impact:
              title: Impact
              also:
                - Damage
              cues:
                - impact
              form: list
              sequence: importance
              lacking: gap
      - id: T01.3
        rule: Set everything that has a time of its own in a table, with its source.
        constraint: mandatory
        example: 09:10 | The pump stopped. | the log
        counter_example: A paragraph that retells the log.
        sets:
          sections:
            timeline:
              title: Timeline
              also:
                - Sequence of events
              stage: dated
              form: table
              lacking: gap
      - id: T01.4
        rule: Gather the causes and faults that the sources state, each as sure as its source is.
        constraint: mandatory
        example: 'Cause: a seal had probably worn.'
        counter_example: The worn seal under Lessons.
        sets:
          sections:
            cause:
              title: Cause
              also:
                - Root cause
              cues:
                - cause
                - fault
              sequence: importance
              lacking: gap
      - id: T01.5
        rule: Tell the remaining steps and facts after the cause.
        constraint: preferred
        example: The supplier was called.
        counter_example: The call to the supplier in the summary.
        sets:
          containers: none
          sections:
            response:
              title: Response and other facts
              rest: true
              form: list
      - id: T01.6
        rule: List the lessons and opinions in the sources, and leave room for the author's.
        constraint: mandatory
        example: 'Lessons: the fitter thinks checks too rare.'
        counter_example: The fitter's opinion given as the cause.
        sets:
          sections:
            lessons:
              title: Lessons
              also:
                - Lessons learned
                - Lessons learnt
                - What went well
              types:
                - interpretation
              cues:
                - lesson
              form: list
              open: true
              prompt: what went well, what went badly, and where luck helped.
      - id: T01.7
        rule: List the actions that the sources promise, and leave room for the author's.
        constraint: mandatory
        example: 'Actions: the seal will be replaced.'
        counter_example: The promised seal in the timeline.
        sets:
          sections:
            actions:
              title: Actions
              also:
                - Action items
                - Follow-up
              cues:
                - action
              form: list
              open: true
              prompt: each follow-up, with an owner and a date.
  T02:
    status: defined
    trait: Order of time
    rules:
      - id: T02.1
        rule: Keep the sections in their order, and the timeline in the order of time.
        constraint: preferred
        example: 09:10 the stop; 11:10 the restart.
        counter_example: 11:10 the restart; 09:10 the stop.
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
        rule: Give the report a dated title, and head each section with its name.
        constraint: preferred
        example: Timeline
        counter_example: A bad morning
        sets:
          headings: true
          title: Incident report
SAMPLE_GALLERY:
  - title: A parish
    text: 'Summary: the roof fell, and how long it lasted. Impact: no services for a month. Timeline.
      Cause: a rotten beam. Lessons. Actions.'
  - title: A bakery
    text: 'Summary: the store flooded, and how long it lasted. Impact: twenty sacks lost. Timeline. Cause:
      a blocked drain. Lessons. Actions.'
  - title: A workshop
    text: "Summary: the lathe seized, and how long it lasted. Impact: a day's output lost. Timeline. Cause:
      no oil. Lessons. Actions."
  - title: A river
    text: 'Summary: the sluice jammed, and how long it lasted. Impact: six cellars flooded. Timeline.
      Cause: a drifting trunk. Lessons. Actions.'
  - title: A club
    text: 'Summary: the floodlights failed, and how long it lasted. Impact: a match abandoned. Timeline.
      Cause: a wet cable. Lessons. Actions.'
  - title: A library
    text: 'Summary: the catalogue went down, and how long it lasted. Impact: no loans for a morning. Timeline.
      Cause: an expired certificate. Lessons. Actions.'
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
  - id: sections-present
    axis: T01
    rule_reference: T01.1
    description: The fixed sections are there.
    example: The pump failed; a seal had worn; it lasted 2 hours.
    counter_example: The first log line opens, and the reader works out the duration.
    test_criterion:
      metric: section_share
      min: 0.5
    kind: controllable
  - id: in-sequence
    axis: T02
    rule_reference: T02.1
    description: The units keep to the sequence.
    example: 09:10 the stop; 11:10 the restart.
    counter_example: 11:10 the restart; 09:10 the stop.
    test_criterion:
      predicate: in_sequence
    kind: controllable
  - id: sections-in-order
    axis: T02
    rule_reference: T02.1
    description: The sections come in their order.
    example: 09:10 the stop; 11:10 the restart.
    counter_example: 11:10 the restart; 09:10 the stop.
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
