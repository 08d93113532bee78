# What each trait makes the engine do, and how that is tested. Its words are in
# LANGUAGE/traits.yaml, under the same key and with its rules in the same order. So is any setting
# given here as ~.
events-in-time:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [event]}
      tests:
        units-filled: {predicate: units_filled}
        placed-in-time: {metric: dated_share, min: 0.15}
events-in-time-annals:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [event]}
      tests:
        units-filled: {predicate: units_filled}
facts-about-a-subject:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [definition, state, event, data]}
      tests:
        units-filled: {predicate: units_filled}
claims-and-their-grounds:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [argument, interpretation, event, data]}
      tests:
        units-filled: {predicate: units_filled}
        running-prose: {metric: form_share, min: 0.8, options: {form: prose}}
        few-date-headings: {metric: heading_share, min: 0.5, options: {kind: date, other: true}}
        few-numbered-headings:
          metric: heading_share
          min: 0.5
          options: {kind: numbered, other: true}
one-voice-at-a-time:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [event, state, interpretation]}
      tests:
        units-filled: {predicate: units_filled}
things-to-know-and-do:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [state, definition, argument, event, data]}
      tests:
        units-filled: {predicate: units_filled}
        few-date-headings: {metric: heading_share, min: 0.5, options: {kind: date, other: true}}
events-in-time-narrative:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [event]}
      tests:
        units-filled: {predicate: units_filled}
        running-prose: {metric: form_share, min: 0.8, options: {form: prose}}
a-subject-in-its-parts:
  axis: T00
  rules:
    - constraint: mandatory
      sets: {nuclei: [definition, argument, state, event, data]}
      tests:
        units-filled: {predicate: units_filled}
chapters-by-period:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: period}
      tests:
        containers-distinct: {predicate: containers_distinct}
one-entry-a-year:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: year}
      tests:
        under-its-date: {predicate: under_its_date}
        containers-distinct: {predicate: containers_distinct}
        year-headings: {metric: heading_share, min: 0.7, options: {kind: year}}
one-entry-a-day:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: day}
      tests:
        under-its-date: {predicate: under_its_date}
        day-headings: {metric: heading_share, min: 0.7, options: {kind: day}}
an-entry-for-each-headword:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: headword}
      tests:
        containers-distinct: {predicate: containers_distinct}
        headword-headings: {metric: heading_share, min: 0.7, options: {kind: headword}}
thesis-support-conclusion:
  axis: T01
  rules:
    - constraint: mandatory
      sets:
        sections:
          thesis:
            types: [interpretation]
            cues: [claim]
            most: 1
            lacking: author
            prompt: ~
      tests:
        sections-in-order: {predicate: sections_in_order}
    - constraint: mandatory
      sets: {containers: theme, sections: {support: {rest: true}}}
      tests:
        containers-distinct: {predicate: containers_distinct}
    - constraint: preferred
      sets: {sections: {objections: {title: ~, cues: [objection]}}}
    - constraint: mandatory
      sets:
        sections:
          conclusion: {title: ~, cues: [conclusion], lacking: author, prompt: ~}
sections-of-a-post-mortem:
  axis: T01
  rules:
    - constraint: mandatory
      sets:
        sections:
          summary:
            title: ~
            also: ~
            cites: true
            cues: [overview, onset, impact, cause, fault, recovery]
            most: 5
            keeps: [overview]
            duration: [onset, recovery]
            lacking: author
            prompt: ~
      tests:
        sections-present: {metric: section_share, min: 0.5}
    - constraint: mandatory
      sets:
        sections:
          impact:
            title: ~
            also: ~
            cues: [impact]
            sequence: source
            lacking: gap
    - constraint: mandatory
      sets:
        sections:
          timeline: {title: ~, also: ~, stage: dated, form: table, lacking: gap}
    - constraint: mandatory
      sets:
        sections:
          cause:
            title: ~
            also: ~
            cues: [cause, fault]
            sequence: importance
            lacking: gap
    - constraint: preferred
      sets:
        containers: none
        sections:
          other: {title: ~, rest: true, sequence: source}
    - constraint: mandatory
      sets:
        sections:
          lessons:
            title: ~
            also: ~
            cues: [lesson]
            form: list
            lacking: author
            prompt: ~
    - constraint: mandatory
      sets:
        sections:
          actions:
            title: ~
            also: ~
            cues: [action]
            form: list
            lacking: author
            prompt: ~
a-part-for-each-letter:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: source}
      tests:
        letter-headings: {metric: heading_share, min: 0.6, options: {kind: letter}}
sections-of-a-manual:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {sections: {overview: {title: ~, also: ~, rest: true}}}
      tests:
        sections-present: {metric: section_share, min: 1.0}
    - constraint: preferred
      sets:
        sections: {needs: {title: ~, also: ~, cues: [requirement], form: list}}
    - constraint: mandatory
      sets:
        sections: {warnings: {title: ~, also: ~, cues: [warning], form: list}}
    - constraint: mandatory
      sets:
        sections:
          procedure:
            title: ~
            also: ~
            cues: [instruction]
            form: steps
            by_heading: true
            lacking: author
            prompt: ~
    - constraint: preferred
      sets:
        sections: {trouble: {title: ~, also: ~, cues: [trouble], form: list}}
    - constraint: preferred
      sets: {containers: none}
chapters-by-scene:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: scene}
      tests:
        containers-distinct: {predicate: containers_distinct}
        few-date-headings: {metric: heading_share, min: 0.5, options: {kind: date, other: true}}
stages-of-a-life:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: life}
      tests:
        containers-distinct: {predicate: containers_distinct}
a-lead-and-a-body:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {sections: {lead: {stage: any, most: 1}}}
      tests:
        sections-in-order: {predicate: sections_in_order}
        no-headings: {metric: heading_depth, max: 0.0}
    - constraint: mandatory
      sets: {containers: none, sections: {body: {rest: true}}}
a-tree-of-themes:
  axis: T01
  rules:
    - constraint: mandatory
      sets: {containers: theme, depth: 2}
      tests:
        containers-distinct: {predicate: containers_distinct}
order-of-time:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: chronological}
      tests:
        in-sequence: {predicate: in_sequence}
order-of-time-diary:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: chronological}
      tests:
        in-sequence: {predicate: in_sequence}
alphabetical-order:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: alphabetical}
      tests:
        in-sequence: {predicate: in_sequence}
order-of-argument:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: argument}
      tests:
        in-sequence: {predicate: in_sequence}
order-of-time-incident-report:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: chronological}
      tests:
        in-sequence: {predicate: in_sequence}
        sections-in-order: {predicate: sections_in_order}
as-they-were-written:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: source}
the-sources-order:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: source}
      tests:
        sections-in-order: {predicate: sections_in_order}
falling-importance:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: importance}
      tests:
        in-sequence: {predicate: in_sequence}
flashback:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: flashback}
      tests:
        in-sequence: {predicate: in_sequence}
from-general-to-particular:
  axis: T02
  rules:
    - constraint: preferred
      sets: {sequence: argument}
      tests:
        in-sequence: {predicate: in_sequence}
stated-links-only:
  axis: T03
  rules:
    - constraint: preferred
      sets: {relations: [temporal, causal, contrastive, explanatory, parallel]}
stated-links-only-diary:
  axis: T03
  rules:
    - constraint: preferred
      sets: {relations: [temporal, causal, contrastive, explanatory, parallel]}
the-event-leads:
  axis: T04
  rules:
    - constraint: preferred
      sets: {leads: event}
      tests:
        lead-first: {predicate: lead_first}
as-the-sources-tell-it:
  axis: T04
  rules:
    - constraint: preferred
      sets: {leads: as_told}
      tests:
        lead-first: {predicate: lead_first}
the-point-leads:
  axis: T04
  rules:
    - constraint: preferred
      sets: {leads: point}
      tests:
        lead-first: {predicate: lead_first}
a-short-lead:
  axis: T04
  rules:
    - constraint: preferred
      sets: {lead_words: 70}
      tests:
        short-lead: {metric: lead_words, max: 70.0}
cross-references:
  axis: T05
  rules:
    - constraint: preferred
      sets: {cross_references: true}
      tests:
        entries-refer:
          metric: cue_share
          min: 0.1
          options: {cue: reference, of: containers}
room-by-weight:
  axis: T06
  rules:
    - constraint: preferred
      sets: {granularity: varied}
      tests:
        granularity-varies: {predicate: granularity_varies}
brief-entries:
  axis: T06
  rules:
    - constraint: preferred
      sets: {granularity: compressed}
compact-entries:
  axis: T06
  rules:
    - constraint: preferred
      sets: {granularity: compressed}
even-paragraphs:
  axis: T06
  rules:
    - constraint: preferred
      sets: {granularity: standard}
room-by-weight-narrative:
  axis: T06
  rules:
    - constraint: preferred
      sets: {granularity: varied}
short-paragraphs:
  axis: T06
  rules:
    - constraint: preferred
      sets: {granularity: standard, unit_paragraphs: true}
      tests:
        short-paragraphs: {metric: median_words, max: 80.0}
figures-in-support:
  axis: T07
  rules:
    - constraint: preferred
      sets: {support: figures}
      tests:
        support-follows: {predicate: support_follows}
support-where-it-falls:
  axis: T07
  rules:
    - constraint: preferred
      sets: {support: as_told}
      tests:
        support-follows: {predicate: support_follows}
examples-in-support:
  axis: T07
  rules:
    - constraint: preferred
      sets: {support: examples}
      tests:
        support-follows: {predicate: support_follows}
open-about-the-record:
  axis: T08
  rules:
    - constraint: mandatory
      sets: {silences: gathered, conflicts: present_alternatives}
      tests:
        doubts-handled: {predicate: doubts_handled}
every-year-accounted-for:
  axis: T08
  rules:
    - constraint: mandatory
      sets: {silences: each, conflicts: present_alternatives}
      tests:
        doubts-handled: {predicate: doubts_handled}
open-about-disagreement:
  axis: T08
  rules:
    - constraint: mandatory
      sets: {silences: ignored, conflicts: present_alternatives}
      tests:
        doubts-handled: {predicate: doubts_handled}
dated-openings:
  axis: T09
  rules:
    - constraint: preferred
      sets: {opening: date}
the-heading-dates-the-entry:
  axis: T09
  rules:
    - constraint: preferred
      sets: {opening: entry}
the-heading-dates-the-entry-diary:
  axis: T09
  rules:
    - constraint: preferred
      sets: {opening: entry}
the-matter-first:
  axis: T09
  rules:
    - constraint: preferred
      sets: {opening: direct}
dated-openings-nonlinear:
  axis: T09
  rules:
    - constraint: preferred
      sets: {opening: date}
no-moral:
  axis: T10
  rules:
    - constraint: forbidden
      sets: {closing: implicit}
      tests:
        no-filler: {predicate: no_filler}
title-and-headings:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true}
title-and-headings-annals:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
title-and-headings-diary:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
title-and-headings-encyclopaedia:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
    - constraint: preferred
      sets: {sections: {lead: {cites: true, stage: any, most: 3}, entries: {rest: true}}}
title-and-headings-essay:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
title-and-headings-incident-report:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
title-and-headings-letters:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
title-and-headings-manual:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~}
numbered-chapters:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~, numbering: chapter}
no-headings:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: false, title: ~}
roman-numerals:
  axis: T11
  rules:
    - constraint: preferred
      sets: {headings: true, title: ~, numbering: roman}
numbered-sections:
  axis: T11
  rules:
    - constraint: mandatory
      sets: {headings: true, title: ~, numbering: decimal}
      tests:
        numbered-headings: {metric: heading_share, min: 0.7, options: {kind: numbered}}
        numbers-follow: {predicate: numbers_follow}
