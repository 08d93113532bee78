capitalised: [months, weekdays, titles]
pronouns: {m: [he, his], f: [she, her]}
not_of_things: writes  # a verb that only a person can be the subject of
thing: it  # for a document that has just been quoted
quotes: “”‘’
stop_outside: false  # where a full stop goes, against the closing mark
by: {at: by, 'on': by}  # a date by which a thing had been done
ordinal_endings: {1: st, 2: nd, 3: rd, 21: st, 22: nd, 23: rd, 31: st, other: th}  # of a day
disputed: {number: the figure, date: the date, time: the time, place: the place, actor: the name}
fixed:
  and: and
  but: but
  or: or
  bc: '{year} BC'
  decade: '{year}s'
  century: '{ordinal} century'
  season: '{season} of {year}'
  in_figures: 'on {year}-{month}-{day}'
  first_day: '1'
  at_clock: at {clock}
  unclear: 'reading of {words} uncertain'
  in_utc: '{own} ({clock})'
  the_hour: '{clock}'
  day_and_clock: '{day} {clock}'
  that_part: that {part}
  in_part: on the {part} of {date}
  in_day: on {date}
  in_month: in {date}
  in_season: in the {date}
  in_year: in {date}
  in_decade: in the {date}
  in_century: in the {date}
  in_about: around {date}
  in_range: from {start} to {end}
  in_years: from {start} to {end}
  possessive: "{name}'s"
  that: that
  relative: "{name}'s {kin}"
  again: again
  pending: 'to do:'
  repeated_at_once: (logged {count} times)
  repeated: (logged {count} times, the last at {clock})
  others: '{name} and other sources'
  quoted_by: a speaker quoted by {name}
  document: the document {name}
  about: the {name} account
  that_day: that day
  table: the {name} table
  log: the {name} log
  chat: the chat log
  thread: the thread
  email: the e-mail
  tree: the family tree
  transcript: the transcript
  period: "{date}"
  years: "{date}"
  undated: Undated
  title: '{subject}, {period}'
  family: The {name} family
  subject: 'the {name} {thing}'
  titled: '{kind}: {subject}'
  untitled: Chronicle
  sources: Sources

# Frames for the plain draft. A style's own formulae replace these, name by name. Variants are
# used in turn. [a|b] agrees with a singular or plural {source}.
formulae:
  dated: ['{when} {clause}']
  dated_pause: ['{when}, {clause}']    # before a number, or after a long date
  onward: ['{clause}']                 # a sentence that goes on from the one before
  # These shape the gallery and the voice. "#" makes a day an ordinal. Of two date frames, the
  # first is for a paragraph's first year.
  opening: ['{clause}']
  contrast: ['{first}, but {second}']
  full_date: ['on {day} {month} {year}']
  year: ['in {year}']
  the: [the]                           # before a thing already mentioned
  to: [to]
  doubt: ['perhaps {clause}']
  hearsay: ['it is said that {clause}']
  unknown: ['nobody knows {clause}']
  # And these the plain draft too.
  same_year: [that year, in the same year, also that year]
  same_day: [that day, the same day]
  join_verbs: ['{first} and {second}']    # one subject
  run_on: ['{first}; {second}', '{first}; and {second}']
  join: ['{first}, and {second}']
  according: ['according to {source}, {clause}', '{clause}, according to {source}', '{source} [reports|report] that {clause}']
  also: ['{source} [adds|add] that {clause}', 'as {source} [tells|tell] it, {clause}']
  own_account: ['{clause}, by {owner} own account']
  cautious: ['{clause}, if {source} [is|are] to be believed', 'on the word of {source} alone, {clause}']
  opinion: ['in the view of {source}, {clause}', '{source} [judges|judge] that {clause}']
  reported: ['{speaker} reported that {clause}', '{speaker} wrote that {clause}', '{speaker} noted that {clause}']
  added: ['{speaker} added that {clause}', '{speaker} also wrote that {clause}', '{speaker} also noted that {clause}']
  reported_too: ['{first} and that {second}']
  own_report: ['{clause}, as reported {when}', '{clause} (reported {when})']
  # Never "says" before a quotation: the guard would take all of it for hearsay.
  quote: ['{source} [writes|write]: {quote}', '{source} [records|record]: {quote}', 'as {source} [puts|put] it: {quote}']
  quote_own: ['{source} writes: {quote}', '{source} records: {quote}']  # with a pronoun for {source}
  quote_answer: ['asked {question}, {source} answers: {quote}', 'to the question {question} {source} replies: {quote}']
  quote_reply: ['{speaker} answered the question {question}: {quote}']
  quote_spoken: ['{source} recalls: {quote}', 'as {source} tells it: {quote}']
  quote_dated: ['of {date}, {source} [records|record]: {quote}', '{source} [writes|write] of {date}: {quote}']
  quote_more: ['{source} [goes|go] on: {quote}', '{source} [continues|continue]: {quote}', '{source} [adds|add]: {quote}']
  quote_speech: ['{source} [quotes|quote] these words: {quote}']
  logged: ['{source} recorded that {clause}']
  quote_message: ['{speaker} wrote: {quote}']
  quote_added: ['{source} added: {quote}', '{source} went on: {quote}']
  quote_entry: ['{source} recorded {quote}', '{source} reported {quote}']
  conflict_short: ['{clause}, according to {source}; {others}', 'according to {source}, {clause}, but {others}']
  conflict_value: ['{source} [gives|give] {value}', '{source} [puts|put] it at {value}']
  conflict_field: ['{source} [gives|give] {what} as {value}']
  conflict_actor: ['{source} [names|name] {value} instead']
  conflict_counter: ['{source}, however, [reports|report] that {clause}', 'but {source} [reports|report] that {clause}']
  conflict_self: ['elsewhere {source} [reports|report] that {clause}']
  # For a version that is told elsewhere: straight after its rival, or some way after.
  conflict_instead: ['{source}, however, [gives|give] {what} as {value}']
  conflict_denial: ['{source} [says|say] otherwise: {value}']
  conflict_note: ['{source} [gives|give] {what} as {value}, but {others}']
  conflict_words: ['where {source} [says|say] {value}, {others}']
  conflict_has: ['{source} [has|have] {value}']
  conflict_has_too: ['elsewhere {value}']
  conflict_elsewhere: ['elsewhere {source} [says|say] {value}']
  conflict_defer: ['the evidence cannot settle which is right', 'nothing in the sources settles the point']
  silence: ['no source dates any event to {period}', 'the sources place nothing in {period}', 'nothing is dated to {period}']
  silences: ['the sources date nothing to {count} of the years between {first} and {last}']
  placeholder: ['[no record for {period}]']
  no_date: ['the sources give no year for what follows']
  conclusion: ['here the record ends']
  pointer: ['the account resumes {when}']
  suspension: ['there the sources leave the matter']
