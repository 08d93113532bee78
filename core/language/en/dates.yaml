# Patterns are regular expressions, matched in any case; the longest match wins.
# {NAME} is a macro or one of MONTH, WEEKDAY, SEASON, UNIT, PART, CLOCK, ZONE.
# The named groups are read by core/language/dates.py. `after` is what must stand just before
# the match, and `bare` marks a number that could as well be a count.
day_first: false        # 03/04/2024 could be either
gregorian_from: 1753    # weekdays before this follow the Julian calendar
months: {1: 'january, jan, jan.', 2: 'february, feb, feb.', 3: 'march, mar, mar.',
  4: 'april, apr, apr.', 5: may, 6: 'june, jun, jun.', 7: 'july, jul, jul.', 8: 'august, aug, aug.',
  9: 'september, sept, sep, sept., sep.', 10: 'october, oct, oct.', 11: 'november, nov, nov.',
  12: 'december, dec, dec.'}
weekdays: {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday, 6: sunday}
seasons: {21: spring, 22: summer, 23: 'autumn, fall', 24: winter}
units: {minute: 'minute, minutes, mins', hour: 'hour, hours', day: 'day, days, nights',
  week: 'week, weeks', fortnight: fortnight, month: 'month, months', year: 'year, years',
  decade: 'decade, decades'}
parts: {6: 'morning, dawn', 15: afternoon, 20: evening, 23: night}
zones: {Z: 'utc, gmt, z', '+01:00': 'cet, bst', '+02:00': 'cest, eet', '-04:00': edt,
  '-05:00': 'est, cdt', '-07:00': 'pdt, mst', '-08:00': pst, '+09:00': jst, '+10:00': aest}
links:
  at: on, in, at, during, as of, upon
  by: by
  since: since, from, ever since, throughout
  until: until, till, up to, through, into
  before: before, prior to, bef, bef., ante, pre-
  after: after, past, aft, aft., post-
  of: of
  for: for, to
counts: {half: 30, quarter: 15, a quarter: 15, a couple of: 2, twenties: 20, thirties: 30,
  forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80, nineties: 90}
about: '{ABOUT}'
# What announces a count: "a population of about 1400", "the toll rose from 1200 to 1400".
amounts: >-
  (?:(?:capacity|population|total|number|count|toll|strength|attendance|membership|crowd|workforce|garrison|cost|price|sum|salary|rent|balance|height|altitude|depth|length|weight|score|output|circulation|average|maximum|minimum)s?(?: (?:of|at|in|for) [a-z][\w\x27’ -]{1,50}?)?(?:[,:]| (?:was|is|were|are|of|reached|(?:\w+ )?(?:to|at|by|from|between)))|number(?:ed|ing|s)|total(?:l?ed|l?ing|s)|seat(?:ed|ing|s)|costs?|(?:amount|estimat)\w+ (?:to|at))(?: {ABOUT})?(?: \d+ (?:to|and|or))?
shades: >-
  (?:early|late|later|earlier|sometime|some time)(?: (?:in|on))?|mid-?|(?:most|much|part) of|christmas|easter|the (?:very )?(?:end|beginning|start|middle|close|first half|second half) of|the (?:early|late|mid)-?
early: 'early|beginning|start|first half'
late: 'late|end of|close|second half|christmas'
choice: or
listing: and|or
# Words beside a date that would mean something else without it.
qualified: {before: 'only|already|even|just|\d+ (?:and|or)', after: 'or|at (?:the )?(?:latest|earliest)'}
between: bet
ranges: '(?:from )?#,? (?:to|until|till|through) (?:the )?#|bet(?:ween|w?\.?) # (?:and|&) #|# ?[–-] ?#'
triggers: today|tonight|yesterday|tomorrow|noon|midday|midnight|clock|past|quarter|christmas|century|\w+ties|\w+ty-\w+|the \w+(?:st|nd|rd|th) of|at (?:about )?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)|about
macros:
  ABOUT: 'about|abt\.?|around|circa|ca?\.|ca|towards?|approx(?:imately|\.)?|roughly|~|(?-i:EST|CAL)'
  ORDINAL: '\d\d?(?:st|nd|rd|th|d)|(?:twenty[- ]|thirty[- ])?(?:first|second|third|[a-z]{3,10}th)'
  DAY: '(?P<d>{ORDINAL}|\d\d?)'
  BC: '(?P<bc> ?B\.? ?C\b\.?(?: ?E\b\.?)?| ?BCE)'
  AD: ' ?A\.? ?D\b\.?| C\.?E\b\.?'
  YEAR: '(?:A\.? ?D\.? )?(?:(?P<y>\d{3,4}|\d\d?(?= ?B\.?C| A\.?D\b))(?:/(?P<dual>\d{1,4}))?|[\x27‘’](?P<yy>\d\d))(?:{BC}|{AD})?(?!{MEASURED})'
  MEASURED: ' (?:men|people|troops|soldiers|miles|feet|pounds|dollars|per ?cent)\b'
  COUNTED: '{MEASURED}| (?!(?:was|has|as|his|its|this|is|does|thus|across|perhaps|census|crisis|congress)\b)(?:(?-i:[a-z-]+) )??(?<!\bthe )(?<!\bhis )(?<!\bits )(?<!\ba )(?<!\band )(?<!\bof )(?<!\bin )(?<!\bby )(?<!\bto )(?<!\bwith )(?<!\bwhen )(?<!ed )(?-i:[a-z-]{3,}[^su ]s)\b| (?:children|women|dead|[kmgt]b|ms|km|kg|rpm)\b'
  SMALL: '[a-z]+(?:-[a-z]+)?|\d{1,3}|a couple of'
  HOUR: '(?P<h>\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)'
  OCLOCK: " o'clock"
  OFDAY: ' (?:in the|at|that|this|on the) {PART}'
  WD: '(?:(?P<wd>(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?: {PART})?,? )?'
  CAPITAL: '(?=(?-i:[A-Z]))'
patterns:
  # Calendar dates
  - match: '{WD}(?:the )?{DAY}(?: day)?(?: of)? (?!(?-i:may|march)\b(?! \d{4})){MONTH}(?:,? (?:of |in the year )?{YEAR})?'
  # "In May the first ship came" names no day.
  - match: '{WD}(?!(?-i:may|march)\b)(?:(?<=\bon )|(?!\w+ the [\w-]+ (?!\d|(?:of|at|in|the|an?|i|we|he|she|they|it|there|was)\b))){MONTH} (?:the )?{DAY}(?!{MEASURED}|:)(?:,? ?(?:of )?(?<!\d){YEAR})?'
  - match: '(?:the )?{PART} of (?:the )?{DAY}(?: of)? {MONTH}(?:,? {YEAR})?'
  - match: '(?:the )?{PART} of {MONTH} {DAY}(?:,? {YEAR})?'
  - match: '(?:the )?{DAY}(?: ?[-–/] ?| to | and (?:the )?)(?P<d2>{ORDINAL}|\d\d?)(?: of)? {MONTH}(?:,? {YEAR})?'
  - match: '{MONTH} {DAY}(?: ?[-–] ?| to | and )(?P<d2>\d\d?)(?!{MEASURED})(?:,? {YEAR})?'
  - match: '(?:the month of )?{MONTH},? (?:of )?{YEAR}'
  - match: '(?:the month of )?{CAPITAL}(?!may|march|august|april|june|[a-z]{3,4}\b){MONTH}'
  - match: '(?:(?<=\bin )|(?<=\bof )|(?<=\bby )|(?<=\bto )|(?<=\bfrom )|(?<=\bsince )|(?<=\buntil )|(?<=\bearly )|(?<=\blate )|(?<=\bmid-)|(?<=\band )|(?<=ring )|(?<=ween )|(?<=ough )|^){CAPITAL}{MONTH}(?<!\.)(?!(?<=^may) \w|(?:(?<=^april)|(?<=^june)|(?<=^august)|(?<=may)|(?<=jan)) (?-i:[A-Z][a-z]+))'
  - match: '{CAPITAL}(?=july){MONTH}'
  - match: '(?:the )?{SEASON},? (?:of )?{YEAR}(?:[-–]\d{1,4})?'
  - match: '(?:(?<=\bin )|(?<=\bby ))(?:the )?(?!fall of){SEASON}(?! (?:of|palace|house|camp|school)\b)'
  - match: '{WEEKDAY}(?![-s]| street)(?: {PART})?'
  - match: '{WEEKDAY},? the (?P<d>{ORDINAL})'
  - match: '(?:(?<=\bon )|(?<=\btill )|(?<=\buntil )|(?<=\bby )|(?<=morning of )|(?<=night of ))the (?P<d>\d\d?(?:st|nd|rd|th))(?=[,.;:]| (?:the|a|an|he|she|it|they|we|I|at|and)\b|$)'
  - match: '^(?P<d>\d\d?(?:st|nd|rd|th))(?: \([^)]{1,30}\))?(?=[.:]|$)'
  # Feasts that never move
  - {match: 'christmas eve(?:,? (?:of )?{YEAR})?', month: 12, day: 24}
  - {match: 'christmas (?:day|morning|night)(?:,? (?:of )?{YEAR})?', month: 12, day: 25}
  - {match: 'boxing day(?:,? (?:of )?{YEAR})?', month: 12, day: 26}
  - {match: "new year's eve(?:,? (?:of )?{YEAR})?", month: 12, day: 31}
  - {match: "new year's day(?:,? (?:of )?{YEAR})?", month: 1, day: 1}
  - {match: 'christmas,? (?:of )?{YEAR}', month: 12}
  # Years
  - match: '(?:the year (?:of (?:our Lord|Christ|grace) )?|A\.? ?D\.? ?|anno (?:domini )?)(?P<y>\d{1,4}|(?-i:[MDCLXVI]{2,})){BC}?'
  - match: '(?P<y>\d{1,4})(?:{BC}|{AD})'
  - match: '(?:(?:between|from) )?(?P<y>\d{1,4})(?: ?[-–/] ?| to | and )(?P<y2>\d{1,4})(?:{BC}|{AD})'
  - {match: '(?P<y>1\d{3}|20\d\d)(?!{MEASURED})', after: '\b(?:in|since|until|till|during|early|late|mid-|circa|c\.|abt\.?|bef\.?|aft\.?|ante|est\.|(?-i:EST|CAL))'}
  - {match: '(?P<y>1\d{3}|20\d\d)(?!{MEASURED})', after: '^between|\bbet(?:ween|w?\.?) \d{4} (?:and|&)|\bfrom \d{4} to', bare: true}
  - {match: '[\x27‘’](?P<yy>\d\d)(?![\x27’]|{MEASURED})', after: '\b(?:in|of|since|until|till|by|from|to|and|or|before|after|{ABOUT}|early|late)'}
  - {match: '(?P<yy>[2-9]\d|[a-z]+ty-[a-z]+)(?=[,.;]|$| (?:and|but|when|because|after|with|the|an?|I|we|he|she|it|they|my|our|his|her|there|at|on|for|[a-z]+ly|(?:(?-i:[A-Z][a-z]+) )?(?:was|were|had|went|came|got)|(?-i:[A-Z][a-z]+ [a-z]+ed))\b)', after: '(?<!\bone )(?<!\d )\b(?:in|since|until|till)|\b(?:in|during|since|after|before) the (?:\w+ ){1,2}(?<!age )(?<!case )of|\b{SEASON} of'}
  - {match: '(?P<yy>[a-z]+ty-[a-z]+)(?=, (?:we|that was|it was)\b)', after: '^'}
  - {match: '(?P<y>1\d{3}|20\d\d)(?!{COUNTED})', after: '\b(?:years|born|died|married|baptised|buried|dated|[bdm]\.|bapt?\.|bur\.|christmas|easter|throughout|before|after|pre-|post-)'}
  - {match: '(?P<y>1\d{3}|20\d\d)(?!{COUNTED})', after: '\b(?:by|of|from|to|and|or|{ABOUT}|bet(?:ween|w?\.?)|through|into|for|was|[a-z]+ed)|[(,~]|^', bare: true}
  - {match: '(?P<y>1[4-9]\d\d|20\d\d)(?:(?!{COUNTED})|(?<!0)(?!{MEASURED}))', after: '\b(?:the|a|his|her|its|their)|\x27s', bare: true}
  - {match: '(?P<y>[1-9]\d\d)(?!{COUNTED}| of\b)', after: '\b(?:in|since|until)', bare: true}
  - {match: '(?P<y>[1-9]\d\d)(?=[,.;:)]|$)', after: '\b(?:raid|war|fire|flood|battle|siege|plague|famine|charter) of'}
  - {match: "(?:the )?(?P<y>\\d{2}[1-9]0)'?s", years: 10}
  - {match: "(?:the )?(?P<y>\\d{2}00)'?s", years: 100}
  - {match: "(?:the )?(?P<y>\\d?[1-9]0)'?s{BC}", years: 10}
  - {match: 'the (?:[\x27‘’]?(?=\d0\x27?s)|(?=[a-z]+ties))(?P<yy>\d0|[a-z]+ties)(?:\x27?s)?', years: 10}
  - match: '(?:the )?(?P<century>{ORDINAL})[ -](?:century|cent\.|c\.)(?:{BC}|{AD})?'
  # Counted from the story
  - {match: '(?P<n>{SMALL}) {UNIT} (?:later|afterwards?|after(?=[,.;])|after (?:this|that)(?=[,.;]|$| the\b)|on(?=,)|thereafter)', offset: 1}
  - {match: '(?P<n>{SMALL}) {UNIT} (?:earlier|previously|before(?=[,.;]))', offset: -1}
  - {match: '(?:the (?:very )?next|the following) {UNIT}(?<!s)', offset: 1}
  - {match: 'the {UNIT}(?<!s) after(?=[,.;])', offset: 1}
  - {match: '(?:the previous|the preceding) {UNIT}(?<!s)', offset: -1}
  - {match: 'the {UNIT}(?<!s) before(?=[,.;])', offset: -1}
  - {match: '(?:the same|that(?: same| very)?) {UNIT}(?<!s)', offset: 0}
  - {match: '(?:the same|that(?: same| very)?) {PART}', offset: 0, unit: day}
  - {match: '(?:(?:the )?next|the following) {PART}', offset: 1, unit: day}
  - {match: '(?:(?<=end of )|(?<=er in )|(?<=ly in )|(?<=te in )|(?<=start of ))the {UNIT}(?<!s)(?<!day)(?! \d)', offset: 0}
  - {match: 'next day', offset: 1, unit: day}
  - {match: 'the previous {PART}|the night before(?=[,.;])', offset: -1, unit: day}
  - {match: '(?:the next|the following) (?:{SEASON}|{MONTH}|{WEEKDAY})', offset: 1}
  - {match: 'the previous (?:{SEASON}|{MONTH}|{WEEKDAY})', offset: -1}
  - {match: '(?:that|the same) (?:{SEASON}|{CAPITAL}{MONTH}(?! \d))', offset: 0}
  - {match: '(?:{DAY} )?(?:{MONTH}|the {SEASON}) (?:of )?(?:that|the same) year', offset: 0, unit: year}
  - {match: '(?:{DAY} )?(?:{MONTH}|the {SEASON}) (?:of )?the (?:following|next) year', offset: 1, unit: year}
  # Counted from the time of writing
  - {match: 'to-?day|to-?night', offset: 0, unit: day, deictic: true}
  - {match: 'this (?:day|{PART})', offset: 0, unit: day, deictic: true}
  - {match: 'yesterday(?: {PART})?', offset: -1, unit: day, deictic: true}
  - {match: '(?<!the )last {PART}', offset: -1, unit: day, deictic: true}
  - {match: 'the day before yesterday', offset: -2, unit: day, deictic: true}
  - {match: 'to-?morrow(?: {PART})?', offset: 1, unit: day, deictic: true}
  - {match: '(?P<n>{SMALL}) {UNIT} ago', offset: -1, deictic: true}
  - {match: '(?<!\bthe )(?<!\bhis )(?<!\bher )last (?:{UNIT}(?<!s)(?<!day)(?<!minute)|{SEASON}|{MONTH}|{WEEKDAY})', offset: -1, deictic: true}
  - {match: '(?<!the )next (?:{UNIT}(?<!s)(?<!day)|{SEASON}|{MONTH}|{WEEKDAY})', offset: 1, deictic: true}
  - {match: '(?:this |the )coming {WEEKDAY}', offset: 1, deictic: true}
  - {match: '(?:{WEEKDAY}|{CAPITAL}{MONTH}) next(?! (?:week|year|to)\b)', offset: 1, deictic: true}
  - {match: '(?:{WEEKDAY}|{CAPITAL}{MONTH}) last(?! (?:week|year)\b)', offset: -1, deictic: true}
  - {match: 'this (?:same )?(?:{UNIT}(?<!s)(?<!minute)|{SEASON})', offset: 0, deictic: true}
  # Clock times
  - {match: '{HOUR}(?:[.:](?P<mi>[0-5]\d))? ?(?P<ap>[ap])(?:\. ?m\.|m)(?: {ZONE})?', dial: true}
  - {match: '{HOUR}(?:[.:](?P<mi>[0-5]\d))?{OCLOCK}{OFDAY}?', dial: true}
  - {match: '{HOUR}(?:[.:](?P<mi>[0-5]\d))?{OFDAY}', dial: true}
  - match: '(?P<past>half|(?:a )?quarter|[a-z]+(?:-[a-z]+)?|\d\d?)(?: minutes)?[ -]past {HOUR}{OCLOCK}?{OFDAY}?'
  - match: '(?P<to>(?:a )?quarter|(?:[a-z]+(?:-[a-z]+)?|\d\d?)(?= minutes))(?: minutes)? to {HOUR}{OCLOCK}?{OFDAY}?'
  - {match: 'between {HOUR} and (?P<h2>[a-z]+|\d\d?)(?:{OCLOCK}|(?= in the | at night)){OFDAY}?', link: at}
  - match: '(?:(?<=\bat )|(?<=\babout ))(?!one\b|\d){HOUR}(?=[,.;]|$)'
  - {match: '(?<=\bat )(?P<h>[012]?\d)\.(?P<mi>[0-5]\d)(?=[,.;]|$| (?:the|a|he|she|it|they|we|and|on|of)\b)', dial: true}
  - {match: 'noon|midday', hour: 12}
  - {match: 'midnight', hour: 0}
