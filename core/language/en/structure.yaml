# What structures need of a language. Patterns match whole words in any case.
phrases:
  other: Other matters
  general: General
  chapter: Chapter {number}
  quoted_rubric: '“{words}” ({year}).'
  themes: '{first} and {last}'
  mishap_at: '{subject} {mishap}'
  mishap_of: '{subject} {mishap}'
  from_source: From {source}
  see_also: 'See also: {entries}.'
  for_author: '[For the author: {prompt}]'
  write_section: write this section.
  empty_section: Nothing for this section was found in the sources.
  no_duration: The sources do not clearly time both the start and the end.
  duration: The duration, from {start} to {end}, was {length}.
  duration_disputed: 'The duration depends on whose times are right: {versions}.'
  duration_version: '{length}, from {start} to {end} ({source})'
  duration_unsure: 'If the times given are right, the duration was {versions}.'
  zoned_column: '{name} ({zone} where stated)'
  either: or
  about: about {length}
  by: by {time}
  time_column: Time
  event_column: What happened
  source_column: Source
  days: [day, days]
  hours: [hour, hours]
  minutes: [minute, minutes]
  relative: "{subject}'s {relation} {name}"
# The headings of a life. A second one is for a part that tells of work, of children, or of the dead.
milestones: {born: birth, marry: marriage, retire: retirement, die: death}  # by concept
stages:
  origins: [Origins]
  childhood: [Childhood]
  youth: [Youth, Early working life]
  family: [Marriage, Marriage and children]
  middle: [Middle years, Working life]
  later: [Later life]
  death: [Death]
  remembered: [Portrait, Remembered]
  afterwards: [Afterwards]
# What may stand before a whole clause in the heading of a chapter.
rubric_openings: [How, In which, Wherein]
# Function words that turn a meaning round.
particles: [up, down, "off", again]
# Nouns too general to head an entry or a theme.
vague: thing, work, benefit, point, way, time, day, year, month, week, hour, minute, people, person, part, lot, kind, one, man, woman, fact, case, number, end, side, place, morning, evening, night, rest, example, reason, view, percent, pound, matter, other, today, something, nothing, nobody, someone, winter, summer, spring, autumn, step, problem, result
# Only what grammar shows. What a sentence means is taught in meanings.yaml.
patterns:
  cause: ['because|caused?|causing|due to|owing to|as a result|resulted in|led to|triggered|root cause|traced to|blamed?|the reason']
  befalls: ['the (?:\w+ )?(?P<noun>\w+) (?:(?P<caused>(?:was|is) (?:\w+ly )?(?:caused|due to|traced))|happened|occurred|took place|began|lasted)']
  of: [of]
  always: ['always|never|often|every']
  dies: ['(?:passed|slipped) away']
  mourning: ['survived by|^(?:he|she) leaves|ashes|requiem|cremated']
  promise: ['(?:I|we)(?:''ll| will) (?!be\b|look\b|check\b)\w+']
  undertakes: ['will (?!be\b|not\b|never\b|look\b|check\b)\w+']
  action_label: ['(?:action(?: items?| points?)?|to-?do|follow[- ]up|next steps?)(?= ?:)']
  claim: ['should|ought to|must(?! have)']
  objection: ['on the other hand|admittedly|some (?:say|argue)']
  conclusion: ['therefore|in (?:conclusion|short|sum)|to sum up|^in the end,|on balance|all in all|it follows']
  requirement: ['you(?: will|''ll)? need|requires?|required|prerequisites?|before you (?:start|begin)|(?:is|are) needed']
  instruction: ['^(?:first|then|next|finally|now),? you \w+(?<!ed)|you (?:should|must) (?!not|never)\w+']
  # Orders that the tagger takes for nouns.
  order: ['(?:press|click|tap|push|switch|turn|set|place|plug|drill|screw|whisk|stir|mix|pour|heat|boil|fry|roast|season|drain|rinse|brush|run|type|select|weigh|measure|empty|soak|wipe)(?= (?:the|an?|each|all|in|on|off|up|down|it|them|\d+|(?-i:[A-Z])\w*)\b)']
  next_step: ['(?:first|then|next|finally|now|always|afterwards),?']
  occasion: ['(?:if|when|while|once|after|before|to|at) [^,]{3,80},']  # it may stand before an order
  order_form: ['(?!)']  # an imperative that the tagger takes for a statement; English has none
  goes_on: ['and|after|because']
  adds: ['also|likewise']
  this_year: ['(?:in )?(?:this|the same|this same) year(?!,? (?:he|she|it|they)\b)']
  same_time: ['(?:that|the (?:same|next|following|previous)) (?:year|month|week|day|night|morning|evening|winter|spring|summer|autumn)|at the time']
  warning: ['^(?:never|do not|don''t|warning|caution|danger|beware|avoid)|must (?:not|never)']
  condition: ['^if|^(?:call|ring|phone|contact|e-?mail) .{2,60} if']
  # For the tests, on any text.
  numbered: ['^(?:(?:chapter|book|part|section|article|canto|letter|§)\.? ?(?:\d+|[ivxlcdm]+|one|two|three|four|five|six|seven|eight|nine|ten|the \w+)|\d{1,2}(?:\.\d+)*(?=[.)]? \D|[.)]?$)|(?-i:[IVXLC]+)(?=\.|$))']
  letter: ['^(?:letter|from|(?:my )?dear(?:est)?|sir|madam)|to (?:the same|(?-i:[A-Z])\w*)']
  dating: ['1\d{3}|20\d\d|(?:said|same|following|next|that) year|year of (?:Christ|our Lord|grace)|(?:day|month) of (?-i:[A-Z])\w+']
  valediction: ['yours(?: \w+)?|sincerely|farewell|adieu|regards|your (?:\w+ ){1,2}(?:servant|friend|son|daughter|brother|sister)']
  reference: ['see(?: also)?:? (?-i:[A-Z§\d])\w*|q\.v\.|cf\.']
  era: ['A\.? ?D\.?|anno(?: domini)?|(?:the )?year']
