# The words of each trait in ../traits.yaml. `sets` holds only the settings that are words.
origin: Written for Calamo from a description, with no reference text.
traits:
  events-in-time:
    name: Events in time
    rules:
      - rule: Build every paragraph around something that happened or that a source records.
        example: The mill burned in 1802.
        counter_example: A paragraph on mills in general, with no source.
        tests:
          units-filled: Every paragraph holds at least one fact.
          placed-in-time: Paragraphs are dated, or are said to lack a date.
  events-in-time-annals:
    name: Events in time
    rules:
      - rule: Build every paragraph around something that happened or that a source records.
        example: The mill burned in 1802.
        counter_example: A paragraph on mills in general, with no source.
        tests:
          units-filled: Every paragraph holds at least one fact.
  facts-about-a-subject:
    name: Facts about a subject
    rules:
      - rule: Build every paragraph around a fact about one person, place or thing.
        example: 'Mill: it burned in 1802.'
        counter_example: '1802: the mill burned.'
        tests:
          units-filled: Every paragraph holds at least one fact.
  claims-and-their-grounds:
    name: Claims and their grounds
    rules:
      - rule: Build every paragraph around a claim, or around a fact that bears on one.
        example: 'Mills should be of stone: the wooden one burned.'
        counter_example: '1802: the wooden mill burned. 1803: stone is advised.'
        tests:
          units-filled: Every paragraph holds at least one fact.
          running-prose: The text is paragraphs, not lists or tables.
          few-date-headings: Few headings, if any, are dates.
          few-numbered-headings: The parts are not a numbered tree.
  one-voice-at-a-time:
    name: One voice at a time
    rules:
      - rule: Build every paragraph around something that one writer reports or thinks.
        example: Ada writes that the mill burned.
        counter_example: Ada's and Ben's news blended in one account.
        tests:
          units-filled: Every paragraph holds at least one fact.
  things-to-know-and-do:
    name: Things to know and do
    rules:
      - rule: Build every paragraph around one thing that the reader must know or do.
        example: Close the valve.
        counter_example: The valve, its history and its closing in one step.
        tests:
          units-filled: Every paragraph holds at least one fact.
          few-date-headings: Few headings, if any, are dates.
  events-in-time-narrative:
    name: Events in time
    rules:
      - rule: Build every paragraph around something that happened or that a source records.
        example: The mill burned in 1802.
        counter_example: A paragraph on mills in general, with no source.
        tests:
          units-filled: Every paragraph holds at least one fact.
          running-prose: The text is paragraphs, not lists or tables.
  a-subject-in-its-parts:
    name: A subject in its parts
    rules:
      - rule: Build every paragraph around a definition, a claim or a fact about one part of the subject.
        example: 'The wheel: what it is, then how it failed.'
        counter_example: 'Monday: the wheel failed, and what a wheel is.'
        tests:
          units-filled: Every paragraph holds at least one fact.
  chapters-by-period:
    name: Chapters by period
    rules:
      - rule: Group the paragraphs into chapters, cutting where the record breaks off longest.
        example: '1802–1803: the fire and the new mill. 1820: the sale.'
        counter_example: One chapter for 1802 and another for 1803 to 1820.
        tests:
          containers-distinct: No two chapters share a heading and none is empty.
  one-entry-a-year:
    name: One entry a year
    rules:
      - rule: Give each year that has something to tell one entry, headed by the year.
        example: '1802: the fire. 1803: the new mill.'
        counter_example: 'The mill: burned in 1802 and rebuilt in 1803.'
        tests:
          under-its-date: No dated paragraph stands under the heading of another date.
          containers-distinct: No two entries share a heading and none is empty.
          year-headings: Entries are headed by their year.
  one-entry-a-day:
    name: One entry a day
    rules:
      - rule: Give each day that has something to tell one entry, headed by its date.
        example: '3 May: the fire. 4 May: the inquest.'
        counter_example: 'May: the fire and the inquest.'
        tests:
          under-its-date: No dated paragraph stands under the heading of another date.
          day-headings: Entries are headed by their day, where it is known.
  an-entry-for-each-headword:
    name: An entry for each headword
    rules:
      - rule: Gather what is known of each subject in one entry, under its name.
        example: 'Bridge: paved in 1802. Mill: burned in 1802.'
        counter_example: '1802: the bridge and the mill.'
        tests:
          containers-distinct: No two parts share a heading and none is empty.
          headword-headings: Entries are headed by a name or term.
  thesis-support-conclusion:
    name: Thesis, support, conclusion
    rules:
      - rule: Open with the thesis, or leave its place to the author if no source states one.
        example: Mills should be of stone. The wooden one burned.
        counter_example: The wooden mill burned. Mills should be of stone.
        sets: {sections: {thesis: {prompt: state the thesis; no source argues one.}}}
        tests:
          sections-in-order: The sections come in their order.
      - rule: Gather what supports the thesis by theme.
        example: 'Fire: two mills burned. Cost: stone lasts.'
        counter_example: A fire, the cost, another fire.
        tests:
          containers-distinct: No two parts share a heading and none is empty.
      - rule: Give the objections together, after the support.
        example: Stone lasts. Critics find it dear.
        counter_example: Critics find stone dear. It lasts.
        sets: {sections: {objections: {title: Objections}}}
      - rule: End with the conclusion, or leave its place to the author if no source draws one.
        example: Stone lasts. On balance it is cheaper.
        counter_example: On balance stone is cheaper. It lasts.
        sets:
          sections:
            conclusion: {title: Conclusion, prompt: draw the conclusion; no source does.}
  sections-of-a-post-mortem:
    name: Sections of a post-mortem
    rules:
      - rule: Open with a summary that cites what happened, why and how it ended, and computes how
          long it lasted.
        example: The pump failed; a seal had worn; it lasted 2 hours.
        counter_example: The first log line opens, and the reader works out the duration.
        sets:
          sections:
            summary:
              title: Summary
              also: [Overview, What happened]
              prompt: sum up what happened.
        tests:
          sections-present: The fixed sections are there.
      - rule: Say who and what was affected, with the figures.
        example: 'Impact: 40 orders lost.'
        counter_example: The 40 lost orders in a row of the timeline.
        sets: {sections: {impact: {title: Impact, also: [Damage]}}}
      - rule: Set what has a day or an hour of its own in a table, with its source.
        example: 09:10 | The pump stopped. | the log
        counter_example: A paragraph that retells the log.
        sets: {sections: {timeline: {title: Timeline, also: [Sequence of events]}}}
      - rule: Gather the causes and faults that the sources state, each as sure as its source is.
        example: 'Cause: a seal had probably worn.'
        counter_example: The worn seal under Lessons.
        sets: {sections: {cause: {title: Cause, also: [Root cause]}}}
      - rule: Tell the rest in prose, as its sources tell it.
        example: The supplier was called.
        counter_example: The call to the supplier in the summary.
        sets: {sections: {other: {title: Further details}}}
      - rule: List the lessons in the sources, or leave them to the author.
        example: 'Lessons: the fitter thinks checks too rare.'
        counter_example: The fitter's opinion given as the cause.
        sets:
          sections:
            lessons:
              title: Lessons
              also: [Lessons learned, Lessons learnt, What went well]
              prompt: what went well, what went badly, and where luck helped.
      - rule: List the actions that the sources promise, or leave them to the author.
        example: 'Actions: the seal will be replaced.'
        counter_example: The promised seal in the timeline.
        sets:
          sections:
            actions:
              title: Actions
              also: [Action items, Follow-up]
              prompt: each follow-up, with an owner and a date.
  a-part-for-each-letter:
    name: A part for each letter
    rules:
      - rule: Give each letter or source a part of its own, headed by whom it is from.
        example: 'From Ada: the fire. From Ben: the sale.'
        counter_example: 'The mill: Ada on the fire, Ben on the sale.'
        tests:
          letter-headings: Parts are headed as letters.
  sections-of-a-manual:
    name: Sections of a manual
    rules:
      - rule: Begin with what the thing is and how it works.
        example: The valve stops the flow. Close it.
        counter_example: Close the valve. It stops the flow.
        sets: {sections: {overview: {title: Overview, also: [Introduction]}}}
        tests:
          sections-present: The fixed sections are there.
      - rule: List what is needed before the first step.
        example: You need a spanner. 1. Close the valve.
        counter_example: 1. Close the valve. You need a spanner.
        sets: {sections: {needs: {title: What you need, also: [Requirements]}}}
      - rule: List the warnings before the steps.
        example: Never open it hot. 1. Close the valve.
        counter_example: 1. Close the valve. Never open it hot.
        sets: {sections: {warnings: {title: Warnings, also: [Safety]}}}
      - rule: Give the instructions as numbered steps, or leave their place to the author if the
          sources have none.
        example: 1. Close the valve. 2. Drain the tank.
        counter_example: The tank is drained once the valve has been closed.
        sets:
          sections:
            procedure:
              title: Procedure
              also: [Steps, Instructions, How to, Install, Usage]
              prompt: write the steps; the sources give no instructions.
      - rule: End with what to do when something goes wrong.
        example: 'Last: if it leaks, change the seal.'
        counter_example: The leak between steps 1 and 2.
        sets: {sections: {trouble: {title: Troubleshooting, also: [Problems]}}}
      - rule: Leave the overview undivided.
        example: One overview of the valve and the tank.
        counter_example: A heading for each sentence of it.
  chapters-by-scene:
    name: Chapters by scene
    rules:
      - rule: Cut the story into chapters where its time breaks longest, with no dates for headings.
        example: One chapter for the fire, one for the new owner.
        counter_example: 1802. 1803. 1804.
        tests:
          containers-distinct: No two parts share a heading and none is empty.
          few-date-headings: Few headings, if any, are dates.
  stages-of-a-life:
    name: Stages of a life
    rules:
      - rule: Follow one person from origins to death, and introduce relatives by their relation.
        example: Childhood. Ann's brother Tom went to sea.
        counter_example: 1802. Tom went to sea.
        tests:
          containers-distinct: No two parts share a heading and none is empty.
  a-lead-and-a-body:
    name: A lead and a body
    rules:
      - rule: Open with a short paragraph that gives the weightiest fact.
        example: Three died when the mill burned. It was built in 1750.
        counter_example: The mill was built in 1750. Three died when it burned.
        tests:
          sections-in-order: The sections come in their order.
          no-headings: The story runs on without headings.
      - rule: Let the rest follow the lead as one run of paragraphs.
        example: The toll; the cause; the history.
        counter_example: 'Chapter 1: the toll. Chapter 2: the cause.'
  a-tree-of-themes:
    name: A tree of themes
    rules:
      - rule: Divide the subject into themes, and a large theme into sub-themes.
        example: 1. Mill. 1.1 Wheel. 1.2 Stones.
        counter_example: Wheel, mill and stones side by side.
        tests:
          containers-distinct: No two parts share a heading and none is empty.
  order-of-time:
    name: Order of time
    rules:
      - rule: Tell the paragraphs in the order in which their events happened.
        example: The fire, then the rebuilding.
        counter_example: The rebuilding, then the fire.
        tests:
          in-sequence: No paragraph comes after a later one.
  order-of-time-diary:
    name: Order of time
    rules:
      - rule: Tell the paragraphs in the order in which their events happened.
        example: The fire, then the rebuilding.
        counter_example: The rebuilding, then the fire.
        tests:
          in-sequence: The paragraphs keep to the sequence.
  alphabetical-order:
    name: Alphabetical order
    rules:
      - rule: File the entries alphabetically; within one, define first and then follow time.
        example: Bridge, Mill, Weir.
        counter_example: Mill, Weir, Bridge.
        tests:
          in-sequence: The paragraphs keep to the sequence.
  order-of-argument:
    name: Order of argument
    rules:
      - rule: Within a theme, put definitions and claims before facts, and examples last.
        example: Wood is a risk. The mill burned.
        counter_example: The mill burned. Wood is a risk.
        tests:
          in-sequence: The paragraphs keep to the sequence.
  order-of-time-incident-report:
    name: Order of time
    rules:
      - rule: Keep the sections in their order, and the timeline in the order of time.
        example: 09:10 the stop; 11:10 the restart.
        counter_example: 11:10 the restart; 09:10 the stop.
        tests:
          in-sequence: The paragraphs keep to the sequence.
          sections-in-order: The sections come in their order.
  as-they-were-written:
    name: As they were written
    rules:
      - rule: Put the letters in the order they were written, and keep each writer's own order.
        example: Ada tells of the sale, then recalls the fire.
        counter_example: Ada's fire is moved before her sale.
  the-sources-order:
    name: The sources' order
    rules:
      - rule: Keep the sections in their order, and the steps in the order the sources give.
        example: Close the valve, then drain the tank.
        counter_example: Drain the tank, then close the valve.
        tests:
          sections-in-order: The sections come in their order.
  falling-importance:
    name: Falling importance
    rules:
      - rule: Order the paragraphs by falling importance, so that the text can be cut from the end.
        example: The deaths, the damage, the mill's age.
        counter_example: The mill's age, the damage, the deaths.
        tests:
          in-sequence: The paragraphs keep to the sequence.
  flashback:
    name: Flashback
    rules:
      - rule: Open with a late turning point, then go back to the beginning and on to the end.
        example: The sale; then the fire that led to it; then the move.
        counter_example: The fire, the sale, the move.
        tests:
          in-sequence: The paragraphs keep to the sequence.
  from-general-to-particular:
    name: From general to particular
    rules:
      - rule: Within a theme, put definitions and claims before facts, and examples last.
        example: A weir is a low dam. Ours dates from 1750.
        counter_example: Ours dates from 1750. A weir is a low dam.
        tests:
          in-sequence: The paragraphs keep to the sequence.
  stated-links-only:
    name: Stated links only
    rules:
      - rule: Link events by time, and by cause or contrast only where a source does.
        example: The mill burned. The miller left.
        counter_example: The miller left because the mill burned.
  stated-links-only-diary:
    name: Stated links only
    rules:
      - rule: Link statements by cause or contrast only where a source does.
        example: The mill burned. The miller left.
        counter_example: The miller left because the mill burned.
  the-event-leads:
    name: The event leads
    rules:
      - rule: Put the event first and let details and opinions follow it.
        example: The mill burned. It was insured.
        counter_example: It was insured. The mill burned.
        tests:
          lead-first: Each paragraph opens with what the rule puts first.
  as-the-sources-tell-it:
    name: As the sources tell it
    rules:
      - rule: Keep the statements of a paragraph in the order in which their source gives them.
        example: The mill was old. It burned.
        counter_example: The mill burned. It was old.
        tests:
          lead-first: Each paragraph opens with what the rule puts first.
  the-point-leads:
    name: The point leads
    rules:
      - rule: State the definition or the claim first, and let the particulars follow it.
        example: Mills burn easily. Ours burned twice.
        counter_example: Ours burned twice. Mills burn easily.
        tests:
          lead-first: Each paragraph opens with what the rule puts first.
  a-short-lead:
    name: A short lead
    rules:
      - rule: Keep the lead within seventy words.
        example: Three died when the mill burned.
        counter_example: The deaths, the cause and the mill's history in the first paragraph.
        tests:
          short-lead: The first paragraph is short.
  cross-references:
    name: Cross-references
    rules:
      - rule: End an entry by referring to the other entries that it touches.
        example: 'Mill: it stands by the weir. See also: Weir.'
        counter_example: 'Mill: it stands by the weir, whose history follows here.'
        tests:
          entries-refer: Some entries refer to others.
  room-by-weight:
    name: Room by weight
    rules:
      - rule: Give a well-attested or disputed event paragraphs of its own, and run minor ones
          together.
        example: A paragraph on the fire, a line on the bridge.
        counter_example: A paragraph each for the fire and the bridge.
        tests:
          granularity-varies: At least two granularities are in use, where the material allows.
  brief-entries:
    name: Brief entries
    rules:
      - rule: Keep each year to one run of sentences, without breaking it into episodes.
        example: The mill burned. The bridge was paved.
        counter_example: A page on the fire and a line on the bridge.
  compact-entries:
    name: Compact entries
    rules:
      - rule: Run the statements of an entry together, with few paragraph breaks.
        example: The mill burned. The bridge was paved.
        counter_example: A paragraph each for the fire and the bridge.
  even-paragraphs:
    name: Even paragraphs
    rules:
      - rule: Give each point a paragraph of moderate length with its support.
        example: The fire with its toll; the sale with its price.
        counter_example: The fire and the sale in one block, the figures in another.
  room-by-weight-narrative:
    name: Room by weight
    rules:
      - rule: Give weighty matters paragraphs of their own, and run minor ones together.
        example: A paragraph on the fire, a line on the bridge.
        counter_example: A paragraph each for the fire and the bridge.
  short-paragraphs:
    name: Short paragraphs
    rules:
      - rule: Start a new paragraph for each new point.
        example: A paragraph on the toll, another on the cause.
        counter_example: The toll and the cause in one long paragraph.
        tests:
          short-paragraphs: Paragraphs are short.
  figures-in-support:
    name: Figures in support
    rules:
      - rule: Keep the figures beside the fact that they measure.
        example: The mill burned. Forty sacks were lost. The council met.
        counter_example: The mill burned. The council met. Forty sacks were lost.
        tests:
          support-follows: Support follows what it supports, in the same paragraph.
  support-where-it-falls:
    name: Support where it falls
    rules:
      - rule: Leave figures and examples where their source puts them.
        example: The mill burned. The council met. Forty sacks were lost.
        counter_example: The mill burned. Forty sacks were lost. The council met.
        tests:
          support-follows: Support follows what it supports, in the same paragraph.
  examples-in-support:
    name: Examples in support
    rules:
      - rule: Follow a point at once with the case that shows it.
        example: Mills burn easily. Ours did in 1802. Bridges last.
        counter_example: Mills burn easily. Bridges last. Our mill burned in 1802.
        tests:
          support-follows: Support follows what it supports, in the same paragraph.
  open-about-the-record:
    name: Open about the record
    rules:
      - rule: Say where the sources are long silent, and give every version of a disputed fact
          with its source.
        example: No source dates any event between 1804 and 1830.
        counter_example: 1803 is followed by 1831 without a word.
        tests:
          doubts-handled: Every gap and open conflict has a place and a strategy.
  every-year-accounted-for:
    name: Every year accounted for
    rules:
      - rule: Give every silent stretch of years an entry that says so, and every version of a
          disputed fact with its source.
        example: No source dates any event to 1804.
        counter_example: 1803 is followed by 1805 without a word.
        tests:
          doubts-handled: Every gap and open conflict has a place and a strategy.
  open-about-disagreement:
    name: Open about disagreement
    rules:
      - rule: Give every version of a disputed fact with its source, and say what is not known.
        example: The register counts three dead, the gazette five.
        counter_example: The three dead in the text, the five in a note nobody is sent to.
        tests:
          doubts-handled: Every gap and open conflict has a place and a strategy.
  dated-openings:
    name: Dated openings
    rules:
      - rule: Open a paragraph with its date whenever the time has moved on.
        example: On 3 May the mill burned.
        counter_example: The mill burned, which was on 3 May.
  the-heading-dates-the-entry:
    name: The heading dates the entry
    rules:
      - rule: Let the heading give the year, and open with the day or month where it is known.
        example: On 3 May the mill burned.
        counter_example: The mill burned, which was on 3 May.
  the-heading-dates-the-entry-diary:
    name: The heading dates the entry
    rules:
      - rule: Let the heading give the day, and open with the hour where it is known.
        example: 3 May. At 06:00 the mill burned.
        counter_example: 3 May. The mill burned on 3 May at 06:00.
  the-matter-first:
    name: The matter first
    rules:
      - rule: Open a paragraph with its subject, and leave the date where it falls.
        example: The mill burned on 3 May.
        counter_example: On 3 May the mill burned.
  dated-openings-nonlinear:
    name: Dated openings
    rules:
      - rule: Open a paragraph with its date whenever the time has moved on.
        example: On 3 May the mill burned.
        counter_example: The mill burned on 3 May.
  no-moral:
    name: No moral
    rules:
      - rule: End a paragraph with a lesson or summary that no source draws.
        example: The mill burned.
        counter_example: The mill burned, and so pride had its fall.
        tests:
          no-filler: Every sentence tells a fact.
  title-and-headings:
    name: Title and headings
    rules:
      - rule: Give the text a title, and head each part with the dates it covers.
        example: 1802–1803
        counter_example: Troubled times
  title-and-headings-annals:
    name: Title and headings
    rules:
      - rule: Give the text a title, and head each part with the dates it covers.
        example: 1802–1803
        counter_example: Troubled times
        sets: {title: Annals}
  title-and-headings-diary:
    name: Title and headings
    rules:
      - rule: Give the text a title, and head each entry with its date alone.
        example: 3 May 1802
        counter_example: The day of the fire
        sets: {title: Diary}
  title-and-headings-encyclopaedia:
    name: Title and headings
    rules:
      - rule: Head each entry with its headword, a person's surname first.
        example: Marsh, Ada
        counter_example: The life of Ada Marsh
        sets: {title: Encyclopaedia}
      - rule: Before the entries, say what the subject is and give its chief events.
        example: Wrenford is a mill town. Its mill burned in 1802.
        counter_example: This work has twelve entries.
  title-and-headings-essay:
    name: Title and headings
    rules:
      - rule: Head each line of support with its theme.
        example: Fire
        counter_example: '1802'
        sets: {title: Essay}
  title-and-headings-incident-report:
    name: Title and headings
    rules:
      - rule: Give the report a dated title, and head each section with its name.
        example: Timeline
        counter_example: A bad morning
        sets: {title: Incident report}
  title-and-headings-letters:
    name: Title and headings
    rules:
      - rule: Head each part with its writer and, where it is known, its date.
        example: From Ada, 3 May 1802
        counter_example: The fire
        sets: {title: Letters}
  title-and-headings-manual:
    name: Title and headings
    rules:
      - rule: Head each section with its name.
        example: Warnings
        counter_example: Part the third
        sets: {title: Manual}
  numbered-chapters:
    name: Numbered chapters
    rules:
      - rule: Head each chapter with its number alone.
        example: Chapter 2
        counter_example: '1803'
        sets: {title: A story}
  no-headings:
    name: No headings
    rules:
      - rule: Give the story a title and no other heading.
        example: One title over the whole story.
        counter_example: A heading over each paragraph.
        sets: {title: News}
  roman-numerals:
    name: Roman numerals
    rules:
      - rule: Head each part with a Roman numeral alone.
        example: II
        counter_example: '1803'
        sets: {title: A story}
  numbered-sections:
    name: Numbered sections
    rules:
      - rule: Number every heading by its place in the tree.
        example: 1.2 Stones
        counter_example: Stones
        sets: {title: Treatise}
        tests:
          numbered-headings: Headings are numbered.
          numbers-follow: No number is skipped.
