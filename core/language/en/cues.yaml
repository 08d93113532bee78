# Regular expressions, matched on whole words in any case. {name} stands for another of them.
# Doubt is marked by constructions, which are built on these classes of words.
think: ['think|believe|suspect|guess|suppose|assume|presume|reckon|fancy|imagine|expect|doubt|gather']
thought: ['thought|believed|suspected|supposed|assumed|presumed|estimated|understood|reckoned']
said: ['said|reported|rumou?red|reputed|alleged|claimed|whispered']
find_out: ['f(?:ou|i)nds? out|(?:establish|determin|identif|ascertain|discover|explain|trac|verif)\w+|establish|discover|explain|ascertain']
know: ['knows?|knew|remembers?|recalls?|learn(?:s|t|ed)?']
be: ['is|was|are|were|been|be']
anyone: ['they|some|people|others|many|men|some(?:body|one)|every(?:body|one)|neighbours|locals']
hedge:
  - perhaps|probably|possibly|presumably|maybe|apparently|seemingly|conceivably|supposedly|arguably
  - (?:most |very )?(?:un)?likely|doubtless|in all likelihood|as far as (?:I|we|anyone) (?:can )?(?:{know}|tell)
  - (?-i:might|may)(?! (?:I|we|you)\b)|could (?:well )?(?:be|have been)(?! (?:seen|heard|found|done|made|\w+ed)\b)|could(?= \w+ (?:about |over )?[£$€\d])|must have
  - (?:seem|appear)(?:s|ed)? (?:to|that|as if)|it (?:seems|seemed|appears|would seem)|looks like
  - '{be} (?:\w+ly )?{thought} (?:to|that|at)'
  - '(?:I|we) (?:\w+ly )?{think}(?! of\b)|(?:I|we) do(?:n''t| not) {think}|(?:I|we)(?: am| are|''m|''re) not (?:sure|certain)'
  - if (?:I (?:remember|recall)|memory serves)|not sure|unconfirmed|iirc|afaik
hearsay:
  - '{be} (?:\w+ly )?{said} (?:to|that)|it {be} said|reportedly|allegedly|reputedly|purportedly|by (?:all|some) accounts'
  - (?:^|(?:I|we|he|she|they)(?:'ve| have| had| has)? )hear[ds]?(?! (?:the|an?(?! few)|his|her|it|them|him|nothing|no|from)\b)|(?:I|we) (?:am|{be}) told|told (?:me|us)(?! (?:to|about|nothing|not)\b)
  - '{anyone} (?:say|said|told|claim(?:ed)?|believe|maintain)|always (?:said|maintained)'
  - (?:rumou?rs?|legend|tradition|gossip|word|the story) (?:has it|had it|says|holds|goes|went|spread)|(?:rumou?rs?|word) (?:is|was|that)|there(?:'s| {be}) talk
  - according to (?:legend|tradition|rumou?r|family \w+|some)|(?:claimed|alleged|insisted|swore) (?:that|to|he|she|they|it)
  - (?:says?|believes|thinks|considers|regards(?= the)|suspects|claims?|alleges|reckons?|swears?|maintains?|insists?)(?! (?:nothing|so|for|of|to|on|against|and|or)\b)(?<!\bthe claim)(?<!\ba claim)(?<!\bto say)(?= \w)
attribution:
  - according to
  - (?:said|says|stated|states|reported|reports|wrote|writes|claimed|claims|alleged|argued|argues|insisted|announced|estimated|believed|believes|testified|recalled|told \w+|tells \w+) (?:that|he|she|they|it|the)
opinion:
  - '{own_view}|for my part|as I see it|(?:I|we) (?:should|would|must|dare) say'
  - (?:I|we) (?:feel|consider|regard|maintain)
  - (?:I|we) (?:\w+ )?(?:call|find|thought) (?:him|her|it|that|this|them)(?! (?:was|were|would|had|in|at|on)\b)
  - ought (?:not )?to have|should (?:never |not )?have
# A judgement by its form: a desert, a thing that did not happen, an excess, or a thing without equal.
judging:
  - deserve[ds]?|would (?:never |not )?have (?!to\b)\w+|(?:far|much|way) too|^what an?(?= \w+)
  - ^(?:nobody|no[ -]one|no \w+)(?= (?:\w+ ){1,5}(?:like (?:him|her|it|them)|better|worse))|^(?:an?|no) \w+er \w+ n?ever
  - '(?:best|worst|finest|greatest)(?= (?:\w+ ){1,6}ever)|{be} the (?:best|worst|finest)(?! man\b)'
manner: ['(\w+?)(?:ly|y)']  # an adverb, and the adjective that it is made from
unknown:
  - (?:nobody|no[ -]one|none|no man) (?:\w+ ){0,5}(?:{know}|{find_out}|say|tell|is sure)
  - (?:we|I) (?:still )?(?:do not|don't|did not|didn't|never|cannot|can't|could not|couldn't) (?:\w+ )?(?:{know}|{find_out}|say|tell)
  - ^(?:cannot|can't|could not|don't|do not) (?:{know}|(?:say|tell)(?= wh| how| if|[.,]|$))|(?:have|has|had) no idea|no idea (?:who|why|what|how|when|where)
  - (?:{be}|has|have|had|can|could|will) ?(?:still )?(?:not|n't|never) (?:yet |now |been |be )*(?:known|recorded|clear|{find_out}(?<=ed))|not (?:known|recorded|given|stated)(?=[.;]?$)
  - (?:{be}|remains?|remained|still) (?:still |yet )?(?:un(?:known|clear|recorded)|un{find_out}|an? (?:\w+ )?mystery)|(?:un(?:known|recorded)|un{find_out}|illegible)(?=[.;]?$)
  - no (?:\w+ )?(?:record|trace|account|document|evidence)s? (?:\w+ ){0,6}(?:survives?|remains?|exists?|(?:was|has been) found)|no \w+ (?:has|have) (?:yet |ever )?been {find_out}|there {be} no records?|(?:records?|sources?|registers?) (?:do|does) not (?:say|tell|show)
negation:
  - not|n't|\w+n't|never|no|none|nobody|no[ -]one|nothing|nowhere|neither|nor|cannot
cause:  # what follows is the cause
  - 'because(?: of)?|due to|owing to|as a result of|on account of|thanks to|caused by|by reason of'
effect:  # what follows is the effect of what came before
  - therefore|consequently|as a result(?! of)|for (?:this|that) reason|because of (?:this|that)|hence|so that
  - (?:this|that|which) (?:caused|led to|resulted in|forced|triggered)
example:
  - for (?:example|instance)|e\.g\.|as an (?:example|illustration)
explanation:
  - that is,|in other words|namely|this (?:means|meant)|the reason (?:is|was)
definition:
  - (?:is|are) (?:defined as|called|known as)|refers? to|means|stands for|denotes|^(?:an? )?[\w -]{2,40} (?:is|are) (?:an?|the) [\w -]+ (?:that|which|used|for|where|of)
argument:
  - should|must|ought to|it follows|therefore|(?:shows?|proves?|suggests?) that
same_time:
  - meanwhile|in the meantime|at the same time
# Interjections and words of courtesy. A clause that is nothing else is small talk.
courtesy:
  - "(?:hi|hiya|hello|hey|good ?(?:morning|afternoon|evening|night|bye)|bye|greetings|thank you|thank(?:s|ed)?(?! to)|thx|cheers|sorry|(?<!to )please|regards|congratulations|apologies)(?: (?:all|everyone|again|(?-i:[A-Z]\\w+)))?"
  - '^(?:morning|evening|night|welcome|ok(?:ay)?|sure|yes|yep|yeah|no|nope|oh|ah|wow|ugh|phew|great|nice|cool|right|agreed|done|amen|\+1)(?: all| everyone)?$|lol|haha+'
asking: ['^(?:(?:and|but|so|well),? )?(?:who|whom|whose|what|which|when|where|why|how|do|does|did|is|are|was|were|has|have|had|can|could|will|would|shall|should|any\w*)(?:n''t)?']
habit: ['used to|(?<!^)(?:could|would)(?! you| like| love| be)']  # of the past, with no past tense
undertaking: ['(?:will|shall|must|should|need to|going to)(?= \w+ (?:the|an?|\w+s)\b)|\w+''ll(?= \w+ (?:the|an?)\b)']
# Over a list, these say that its items are not so, or not yet so.
untrue: ['myths|misconceptions|untrue|not true|false(?! alarm)|disproved|disproven|debunked|refuted|ruled out']
intended: ['(?:(?:future|open|proposed|planned) )?(?:plans|proposals|options|agenda|to[- ]?dos?|next steps|action items|(?:corrective|preventive|remedial|follow[- ]up) actions|actions|recommendations|follow[- ]ups)|planned|proposed']
# A name after one of these is another name for someone.
alias: ['born|n[ée]e|alias|nicknamed|known (?:to \w+ )?as|call(?:ed|s)? (?:him|her|me)|(?<=, )called']
following: ['the following|as follows|below']
# The writer only announces what follows.
preface: ['^(?:I|we) (?:must |should |may |would |(?:regret|wish|beg|have|am \w+|are \w+) to )?(?:add|say|note|record|report|announce|mention|confirm|inform you|tell you) that']
# Before a number, these make it someone's age.
age: ['aged|at the age of|at(?= (?:\d\d|\w+teen|\w+ty(?:-\w+)?)(?:[,.]? [a-z]|\.?$))|(?:I|he|she) was(?: only| just)?']
# Before a noun, these place what is told by another event.
upon: ['(?:after|during) the']
# A message that mends the one before.
slip: ['sorry|I mean[t]?|oops|correction|typo|make that']
# A reply, which cannot follow "wrote that".
answer: ['^(?:yes|no|nope|nah|sure|agreed|correct|exactly|sorry|thanks|wait)(?= ?[,:;–—]| - )']
# Chat words that add nothing to a statement.
filler:
  - 'btw|fyi|lol|ugh|oops|um+|hmm+|omg|argh|tbh|^(?:ok(?:ay)?|so|well|oh|ah|yeah|yep|right|also|and|hey|hi),|(?<=, )you (?:see|know)(?:,|(?=\.$))'
  - just(?= \w+ed\b)|by the way|(?:right )?now(?=[.!]*$)
min: ['at least|a minimum of|more than|over|above|upwards of|no (?:fewer|less) than|in excess of|fully']
max: ['at most|a maximum of|(?:no more|less|fewer) than|under|up to|nearly|almost|near|as (?:high|many|much) as|within']
about: ['about|around|roughly|approximately|some|circa|an estimated|estimated at|close to|perhaps|~']
min_after: ['(?:or|and) more']
about_after: ['or so|odd']
condition: ['if|unless|when|whenever|although|though|while|until|after|before|whether|provided']
focus: ['only|purely|solely|simply|entirely|alone|really|actually|in fact|(?:my|him|her|it)self|, not']
cleft: ['^it (?:was|is|were) .{2,60}? (?:who|that|which)']
empty_it:
  - it (?:is|was|has been|seems|seemed|appears|remains|would be|will be|became|took|takes) (?!an? (?:\w+ )+?to\b)(?:\w+ ){0,4}?(?:that|to|until|before|whether|how|why|who)
  - it (?:is|was|has been) (?:\w+ly )?(?:resolved|agreed|decided|noted|proposed|(?:high )?time)
  - it (?:rained|snowed|hailed|was (?:raining|snowing|dark|late|cold|hot|\d+))|it (?:seems|appears)
# It means nothing away from the sentence before, whatever the dates.
backward:
  - the (?:former|latter|rest(?! of)|others?|same(?! (?:day|night|year|month|week|morning|evening|time)\b))|^(?:none|both|neither)(?= {be}| had)
  - (?:since|until|by|before|was) then|at (?:the|that) time(?=[.,;]|$)|(?:as well|too)(?=[.!]?$)|^even so|^as a result(?=,)
  - ^(?:\w+ ){1,2}of (?:them|these|those|the (?:\w+ed|dead|\w+s)(?= {be}| had| \w+ed\b))
own_view: ['in (?:my|our) (?:\w+ )?(?:opinion|view|judge?ment|estimation)|to (?:my|our) (?:mind|taste|eye)|if you ask me|imh?o|^(?:honestly|frankly|personally|surely)']
# The writer's own presence, which a narrator cannot take over.
writer_present: ['^here(?! and there)|see (?:above|below)|as (?:noted|mentioned) above|dear reader|thank (?:god|goodness|heavens?)|god (?:knows|bless|rest|forbid)|alas|(?<!to )please|(?:is|are) survived by|survivors include|leaves (?:\w+ ){1,2}(?:widow|wife|husband|sons?|daughters?|children)|(?:funeral|service|burial) will']
here: ['here(?! and there)']
assent: ['^yes,']
now: ['not yet|just|now|currently|still|already|so far|again']
other_time:
  - (?:on|at) the (?:night|day|morning|eve|time) of the
  - (?:^|(?<=many )|(?<=some )|(?<=several )|(?<=few )|(?<=, ))(?:years|months|decades) (?:later|earlier|ago)|(?:long|much|some time) (?:later|after(?:wards?)?|earlier|before|ago)|eventually|in later (?:life|years)|formerly|originally|once(?= \w+ed\b)|as a (?:child|boy|girl|young)|used to|in (?:his|her|their) (?:youth|old age)|nowadays
  - at the age of|when (?:I|he|she) was (?:only |just )?(?:\d\d?|\w+teen|\w+ty|ten|eleven|twelve)(?=[,.]| years)|over (?:his|her|the) (?:career|life|years)
# The writer turns to long ago.
memory: ['(?:I|we) (?:can |can still |still |well )?(?:remember|recall)|remember (?:when|how|the time)|used to|back then|in those days|when (?:I|we) (?:was|were) (?:an? )?(?:little|young|small|boy|girl|child|children|kids?)|as (?:an? )?(?:child|children|boy|girl|kids?)']
# What later times did with the story.
hindsight: ['historians?|scholars?|researchers?|archaeologists?|stud(?:y|ies)|archives?|(?:re)?discovered|(?:was|were) found|came to light|declassified|excavat\w+|(?:re)?published|memoirs?|memorial|monument|plaque|commemorat\w+|anniversary|centenary|museum']
# Someone sets a time for something.
arranges: ['(?:promis|postpon|schedul|reschedul|arrang|agre|propos|hop|invit|requir|undertak)(?:e|es|ed|ing|en)|(?:book|defer|delay|adjourn|plan|expect|intend|ask|order|want|offer|extend|fix|request)(?:s|[nr]?ed|[nr]?ing)?|undertook|put off|moved|pushed|brought forward|(?<!, )set|deadline|due|would|(?:was|were) (?:going )?to']
# Before a weekday or a season, these make it no particular one.
any_day: ['(?<!on )(?<!by )(?<!til )the(?= \w+day [a-z])|every|each|an?|one|most|any|whit|easter|palm|good|ash|shrove']
# Sources whose dates are those of the telling, and what is done at a meeting.
report: ['minutes|meeting|session|sitting|committee|newsletter|bulletin|press release|notice|memo(?:randum)?']
business: ['resolved|agreed|decided|voted|proposed|seconded|carried|approved|adopted|rejected|elected|appointed|noted|said|adjourned']
meanwhile: ['(?:at|by|around) (?:about )?(?:the same|this|that) (?:time|point|stage)|at the time(?! of)|^meanwhile']
birth: ['born']
long_time:
  - (?:for|over|during) (?:the (?:whole|next|following|rest)|many|several|a few|\w+) (?:of \w+ )?(?:winter|summer|spring|autumn|years?|months?|weeks|life)|(?:whole|all) (?:winter|summer|year)|always|never|often|usually|every (?:year|day|week)|later|overnight|until|had (?:\w+ )?(?:been|\w+ed)
past_form: ['\w{2,}[^e]ed|died|tied|led|wed|hit|cost|cut|put|set|shut|had|sent|sold|built|lost|found|made|held|paid|taken|broken|stuck|done|left|sunk|born|written|given|bought|brought|went|came|took|saw|met|ran|got|fell|began|sank|rose|froze|spoke|wrote|gave']
# An entry that sums up, so its stamp is when it was written and not when things happened.
recalls: ['during|so far|since|in (?:total|all)|overnight|earlier|previous|to date|^\d+ \w+']
# Those of the next list that name a person.
writer: ['\w*(?:master|keeper|man|ist|ian|or|ant)|clerk|nurse|priest|vicar|captain|witness|aunt|uncle|grand\w+|(?!letter|register|ledger|paper|newspaper|newsletter|handover)\w+er']
# Words in a file's name that can be cited as they stand.
writer_or_book:
  - \w*(?:master|keeper|book|paper|man)|\w{3,}(?:(?<!l)ist|ian)|journalist|(?:report|writ|teach|farm|mill|engine|offic|manag|own|lawy|soldi|minist|coron|fath|moth|broth|sist|daught|chronicl|observ|work|driv)er|(?:doct|auth|edit|may|inspect|survey|direct|govern|audit|profess|neighbou?|sail|surviv|rect)or|(?:serge|lieuten|account|serv|merch|ten|consult)ant|(?:presid|correspond|resid|stud|pati|ag)ent|clerk|nurse|priest|vicar|captain|witness|police|council|board|aunt|uncle|grand\w+
  - '{book}|{periodical}'
book: ['(?:\w*book|letter|diary|journal|log|report|note|minute|record|register|memoir|memo|account|survey|chronicle|annal|history|interview|article|obituary|certificate|census|statement|transcript|manual|guide|summary|timeline|ticket|review|ledger|will|deed|postcard|page|essay|source|draft|text|file|document|testimony|inquest|inquiry|archive|bible|mail|email|news|notice|press|release|blog|story|recollection|tip|tree|forum|thread|catalogue|programme|index|inventory|brochure|leaflet|plaque|website|handover|briefing|runbook|agenda|roll|list|chat|post-?mortem|newsletter|eulogy|tribute|complaint|flyer|handbook|checklist)s?']
periodical: ['gazette|herald|guardian|telegraph|advertiser|mercury|times|post|courier|bulletin|echo|observer|news|journal|chronicle']
# A date that is planned, foreseen or looked back on does not move the story.
prospect: ['had (?:\w+ly |last |already )?(?:been|\w+ed)|would|will|planned|scheduled|expected|predicted|due|intended|hoped|promised']
future: ['will|shall|(?:should|must)(?! have| not have)|won''t|\w+''ll|(?:is|are|am) (?:going |due )?to|(?:is|are) (?:planned|scheduled|expected|due|set)']
# What a writer foresaw, which may never have happened.
forecast: ['will|won''t|(?:is|are) (?:expected|due|going|set) to']
flashback: ['had (?:\w+ly |last |already )?(?:been|\w+ed|won|built|made|begun|gone|come|taken|given)']
# A figure after one of these is one that its own source does not believe.
discredited: ['exaggerated|overstated|erroneous(?:ly)?|wrongly|mistakenly|falsely|false (?:report|rumou?r|estimate|claim|account)s?']
increment: ['(?:longer|more)(?! than)|another|a further|an additional']
# Verbs that deny what follows without a "not".
denial: ['(?:stay(?:ed|s)?|kept) away|(?:was|were) absent|failed to|refused to|declined to|missed']
not_yet: ['yet|still|no longer|until|any more']
# In a source's first lines: what comes before its writer's name, and before its date.
by_line: ['by|^from|(?:message|letter|notes?|card|e-?mail) from|(?:statement|testimony|diary|journal|memoirs?|notebook|recollections|deposition|log|notes) of|interview with|(?:speaker|caller|interviewee|author):']
# What a source calls itself, or its parts.
paperwork: ['(?:this|these) (?:message|e-?mail|note|notes|report|review|document|page|issue|article|post)|pages?|subscri\w+|copyright|quorum']
# Papers that say "I".
own_papers: ['diary|journal|notebook|letters?|memoirs?|memories|recollections|statement|testimony|e?mail|interview']
signed: ['signed[,:]?(?: (?-i:[A-Z][\w.]*)){1,3}']
posted: ['wrote|said|posted|replied']
dated: ['wrote|taken|dated|written|recorded|given|issued|published|date:?']
issue: ['newsletter|bulletin|minutes|issue|edition|broadcast|transcript|press release']
# Forms that are never a tense by themselves.
participle: ['gone|been|done|seen|known|born|given|taken|broken|written|fallen|sunk|begun|drawn|thrown|stolen|frozen|hidden|torn|worn']
demonstrative: ['(?:this|these|those|such)(?= \w)']
sitting: ['meeting|session|sitting|minutes|entry']
narrator_verb: ['(?!)']
we_verb: ['(?!)']
to_ourselves: ['(?!)']  # an infinitive with "us" on its end
you_verb: ['(?!)']
own_verb: ['(?!)']  # by its ending, a verb says "I" or "we"
