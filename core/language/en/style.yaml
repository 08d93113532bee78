# The wording of the style catalogue.
# For each value: its name, its rule, an example, a counter-example, and a pattern for the words
# that ask for it in a description.
traits:
  S00:
    short: [Short paragraphs, 'Start a new paragraph after one to three sentences.', "The bridge closed.\n\nFerries ran instead.", 'The closure, the ferries and the repairs in one block.', '(?:short|brief) paragraphs?']
    medium: [Paragraphs of middling length, 'Give each matter one paragraph of about a hundred words.', 'The fire and its cost, then a new paragraph.', 'Ten years in one block.', '(?:medium|middling)(?:-\w+)? paragraphs?']
    long: [Full paragraphs, 'Let a paragraph run on, past 150 words, until its matter is told.', 'The fire, its cost and its sequel in one paragraph.', 'A paragraph for each sentence.', '(?:long|full) paragraphs?']
  S01:
    clipped: [Very short sentences, 'Put one fact in each sentence, in a dozen words or fewer where you can.', 'The tower fell. The bell broke.', 'The tower fell, and the bell that hung in it broke.', 'very short(?:,? \w+)? sentences?|clipped|terse|staccato|telegraphic']
    short: [Direct sentences, 'Put one or two facts in a sentence, subject first, mostly in under 25 words.', 'Ice destroyed the ferry, and trade stopped.', 'By ice, which had long been gathering, the ferry, on which trade depended, was destroyed.', '(?:short|simple|direct|brief)(?:,? \w+)? sentences?|concise|brisk']
    periodic: [Long sentences with subordinate clauses, 'Build long sentences round one main clause, and put lesser facts in relative clauses.', 'The tower, which had stood for two centuries, fell while the town slept.', 'The tower was old. It fell. The town slept.', '(?:long|complex|elaborate)(?:,? \w+)? sentences?|subordinat\w+|hypotax\w+']
    chained: [Long chains of clauses, 'Join the facts of one moment into one long sentence, with "and" and semicolons.', 'The tower fell, and the bell was broken; and no one was hurt.', 'The tower fell. The bell broke. No one was hurt.', 'chained|run-on|paratax\w+|paratactic']
  S02:
    bare: [Bare transitions, 'Start a sentence with its date or its subject, not with "and" or a set formula.', 'In May the work began.', 'And in May it came to pass that the work began.', '(?:no|few|without) connectives']
    logical: [Reasoned transitions, 'Where a contrast or a cause is stated, mark it with a connective such as "but" or "because".', 'The money was voted, but the work did not begin.', 'The money was voted. The work did not begin.', 'logical|reasoned|argumentative']
    additive: [Fact added to fact, 'Open many sentences with "And" or a like word, adding each fact to the last.', 'And in May the work began.', 'Work began in May.', 'additive|cumulative']
  S03:
    everyday: [Everyday words, 'Choose the common, concrete word where two mean the same.', 'The work began.', 'The implementation commenced.', '(?:simple|everyday|plain|common|concrete) (?:words|language|vocabulary)|informal|colloquial']
    formal: [Formal words, 'Choose the more formal and exact word where two mean the same, and use no contractions.', 'The parish purchased the meadow.', 'The parish snapped up the meadow.', 'formal|learned|erudite|abstract']
    archaic: [Old-fashioned words, 'Choose the older word where two mean the same, and write small numbers in words.', 'Six horses perished.', '6 horses died.', 'archaic|old-fashioned|antique']
  S04:
    even: [An even pace, 'Keep neighbouring sentences near one another in length.', 'The river rose at dusk. The mill was lost by dawn.', 'Rain. By dawn the mill, the barn and the lower road were all under water.', '(?:even|steady|regular) (?:pace|rhythm)']
    varied: [A varied rhythm, 'Set a short sentence among long ones, where a fact deserves the stress.', 'All night the river rose against the piers of the old bridge. It held.', 'The river rose all night. The old bridge held firm.', 'var(?:ied|ying) (?:pace|rhythm)|lively']
    dense: [Closely packed facts, 'Drop every word that carries no fact, and fold details into noun phrases.', 'The 40-metre iron bridge reopened in May.', 'The bridge, which was of iron and was 40 metres long, was opened again in May.', 'dense|compact|packed']
  S05:
    plain: [Sound left unmarked, 'Choose words for their sense, and break up chance rhymes and alliteration.', 'The wind damaged the boats.', 'The blast battered the boats.', '(?:no|without) alliteration']
    patterned: [Words chosen for sound, 'Between words of one meaning, take the one that echoes its neighbours.', 'The blast battered the boats.', 'The wind damaged the boats.', 'alliterat\w+|musical|sonorous']
  S06:
    impersonal: [No narrator on stage, 'Tell in the third person; keep "I" and "we" rare or inside quotations.', 'The council met.', 'We met in council.', 'impersonal|third[- ]person|objective']
    first: [A narrator who says "I", 'Keep the first person wherever the narrator is the one who acted or saw.', 'I saw the council meet.', 'The council was seen to meet.', 'first[- ]person|personal']
    addressing: [The reader addressed, 'Speak to the reader as "you" where the text guides or explains.', 'You reach the mill by the lower road.', 'The mill is reached by the lower road.', 'second[- ]person|address\w* the reader']
  S07:
    absent: [No comment from the author, 'Report, and pass no judgement of your own.', 'The council sold the meadow.', 'The council, unwisely, sold the meadow.', '(?:no|without) (?:comments?|opinions?|judgements?)|detached']
    occasional: [A comment now and then, 'Keep the author''s remarks brief and apart from the facts.', 'The council sold the meadow. It was, I think, a pity.', 'The foolish council shamefully sold the meadow.', 'occasional (?:comments?|asides?)']
    frequent: [An author who comments, 'Give the author''s stated judgements room, beside the facts they concern.', 'The council sold the meadow, and here I must say that it erred.', 'The council sold the meadow.', 'opinionated|frequent (?:comments?|asides?)|polemic\w*']
  S08:
    neutral: [An even tone, 'State events without exclaiming, pleading or asking the reader questions.', 'The tower fell.', 'And what a fall it was!', 'neutral|sober|dry|calm|factual']
    solemn: [A solemn tone, 'Tell events gravely, with no joke and no familiar turn of phrase.', 'Eleven men perished in the waters.', 'Eleven men didn''t make it.', 'solemn|grave|stately|epic']
    warm: [A warm tone, 'Stay close to people, and keep the words that tell what they felt.', 'The old miller wept to see it go.', 'The owner was affected by the loss.', 'warm|friendly|affectionate|emotional|intimate']
    ironic: [An ironic tone, 'Set a claim beside the fact that deflates it, and do not explain.', 'The bridge, built to last for ever, lasted until March.', 'The bridge was badly built and fell in March.', 'iron(?:y|ic|ical)|wry|witty|sarcastic|satirical']
  S09:
    none: [No figures of speech, 'Say things literally, with no simile, hyperbole or repetition for effect.', 'The fire spread quickly.', 'The fire ran like a hound.', '(?:no|without) (?:rhetoric|metaphors?|figures|ornament)|literal|unadorned']
    occasional: [A figure now and then, 'Keep figures of speech for turning points, one at a time.', 'The fire spread all day. At dusk it lay down like a dog.', 'The fire, a tiger, a tide, a tyrant, spread.', '(?:some|occasional) (?:metaphors?|figures|imagery)']
    frequent: [Frequent figures of speech, 'Use parallel clauses and repetition freely, and keep every image the material offers.', 'It took the mill, it took the barn, it took the bridge.', 'The mill, barn and bridge were destroyed.', 'rhetorical|ornate|figurative|metaphor\w*|flowery']
  S10:
    rare: [Sources in the background, 'Name a source only for what is doubtful or disputed, in the fewest words.', 'According to the clerk, ten died.', 'The clerk, in his register, writes that it rained.', '(?:no|few|without) (?:citations|attributions)']
    attributed: [Sources called by name, 'Name the witness of anything reported, and keep every doubt.', 'Ten died, as the clerk has it.', 'Ten died.', 'attribut\w+|citations?|sourced']
    quoted: [Voices quoted, 'Keep people''s own words in quotation marks, and do not paraphrase them.', '“We lost ten,” the clerk said.', 'The clerk indicated a loss of ten.', 'quot(?:es|ations?)|dialogue|direct speech']
  S11:
    uniform: [One register throughout, 'Keep the same register whatever the subject.', 'The tax rose. The mayor died.', 'The tax rose. Then, alas, our beloved mayor was taken from us.', 'uniform|consistent']
    shifting: [Register follows the subject, 'Be dry with figures and business, and graver with deaths and disasters.', 'The tax rose by a tenth. That winter the mayor perished.', 'The tax went up. The mayor went too.', 'shifting|modulated|changing register']

# Formulae that a trait sets when there is no text to learn them from.
formulae:
  S01.chained: {join: ['{first}, and {second}', '{first}; and {second}']}
  S01.periodic:
    join: ['{first}, and {second}', '{first}; {second}']
    contrast: ['{first}, although {second}', '{first}, whereas {second}']
  S02.logical:
    contrast: ['{first}; yet {second}', '{first}, whereas {second}']
  S03.formal:
    full_date: ['on the {day}# of {month} {year}']
    hearsay: ['it is reported that {clause}']
    doubt: ['it is possible that {clause}']
    unknown: ['it is not known {clause}']
    opinion: ['in the opinion of {source}, {clause}']
  S08.solemn:
    year: ['in the year {year}']
    opinion: ['in the judgement of {source}, {clause}']
  S08.warm:
    year: ['back in {year}']
    according: ['as {source} remembered it, {clause}', 'the way {source} told it, {clause}']
    opinion: ['{source} thought that {clause}']
    hearsay: ['the story goes that {clause}']
    doubt: ['maybe {clause}']
    unknown: ['no one knows {clause}']
  S02.additive:
    onward: ['and {clause}', '{clause}', 'moreover, {clause}', 'and {clause}', '{clause}']
    dated: ['{when} {clause}', 'and {when} {clause}']
  S03.archaic:
    same_year: [in that same year, in the said year, in the same year]
    full_date: ['in the year {year}, on the {day}# day of {month},']
    the: [the said, the]
    to: [unto]
    contrast: ['{first}, albeit {second}']
    doubt: ['it may be that {clause}']
  S10.attributed:
    according: ['as {source} [relates|relate], {clause}', '{clause}, as {source} [has|have] it', 'according to {source}, {clause}']

# Formulae that an author may turn out to use, each with the pattern that finds it. A cartridge
# can learn only these, so a learnt formula holds no content and makes no claim.
repertoire:
  onward:
    'and {clause}': '^and\b'
    'moreover, {clause}': '^moreover\b'
    'also, {clause}': '^also\b'
    'besides, {clause}': '^besides,'
    'further, {clause}': '^further(?:more)?,'
    'likewise, {clause}': '^likewise\b'
    'in addition, {clause}': '^in addition,'
  dated:
    '{when} it came to pass that {clause}': '\bcame to pass\b'
    '{when} it happened that {clause}': '\bit (?:so )?happened that\b'
    '{when} it befell that {clause}': '\bit befell\b'
    'it was {when} that {clause}': '^it was (?:in|on|at|during|not until) [^,;]{3,50} that\b'
  opening:
    'indeed, {clause}': '\bindeed\b'
    'in fact, {clause}': '\bin fact\b'
    'it happened that {clause}': '\b(?:it (?:so )?happened|happened to)\b'
    'it chanced that {clause}': '\bchanced\b'
    'it is to be noted that {clause}': '\bto be (?:noted|observed|remarked)\b'
  join:
    '{first}, and {second}': ', and\b'
    '{first}; and {second}': '; and\b'
    '{first}; {second}': '; (?!and\b|but\b|for\b)'
  same_year:
    in the said year: '\bthe said year\b'
    in the same year: '\bin the same year\b'
    the same year: '^the same year\b'
    in that same year: '\bthat same year\b'
    this same year: '\bthis same year\b'
    in that year: '\bin that year\b'
  according:
    'according to {source}, {clause}': '\baccording to (?-i:[A-Z])'
    'as {source} [saith|say], {clause}': '\bsaith\b'
    'as {source} [relates|relate], {clause}': '\b(?:relates|narrates)\b'
    '{clause}, as {source} [tells|tell] us': '\btells? us\b'
    '{source} [makes|make] mention that {clause}': '\bma(?:kes?|de) mention\b'
    '{clause}, {source} said': ', (?:\w+ ){1,3}said\.'
    '{clause}, as {source} [says|say]': '\bas (?:\w+ ){1,3}says\b'
  contrast:
    '{first}; but {second}': '; but\b'
    '{first}, albeit {second}': '\balbeit\b'
    '{first}; and yet {second}': '\band yet\b'
    '{first}; yet {second}': '[;,] yet\b'
    '{first}, though {second}': ', though\b'
    '{first}; nevertheless {second}': '\bnevertheless\b'
    '{first}; on the other hand, {second}': '\bon the other (?:hand|side)\b'
  full_date:
    'in the year of Christ {year}, on the {day}# day of {month},': '\byear of christ\b'
    'in the year of our Lord {year}, on the {day}# day of {month},': '\byear of our lord\b'
    'in the year {year}, on the {day}# day of {month},': '\bday (?:of|before) (?-i:[A-Z])'
    'on the {day}# of {month}, {year},': '\bthe \d+(?:st|nd|rd|th) of (?-i:[A-Z])'
    'on {month} {day}, {year},': '\b(?-i:[A-Z]\w+) \d\d?(?:th)?, \d{4}\b'
  year:
    'in the year of Christ {year}': '\byear of christ\b'
    'in the year of our Lord {year}': '\byear of our lord\b'
    'in the year {year}': '\bin the year \d|\bthis year\b'
  the:
    the said: '\bthe said (?!year)'
    the aforesaid: '\bthe aforesaid\b'
  to:
    unto: '\bunto\b'
  doubt:
    'it may be that {clause}': '\bit may be\b'
    'perchance {clause}': '\bperchance\b'
    'possibly {clause}': '\bpossibly\b'
  hearsay:
    'it was said that {clause}': '\bit was said\b'
    'they say that {clause}': '\b(?:they|men|some) say\b'
    'it is reported that {clause}': '\bit is reported\b'
  unknown:
    'no man knows {clause}': '\bno man\b'
    'it is not known {clause}': '\b(?:not known|unknown)\b'
    'no one knows {clause}': '\bno one\b'
  opinion:
    '{source} held that {clause}': '\bheld (?:that|to be)\b'
    '{source} was of opinion that {clause}': '\bopinion\b'
    '{source} deemed that {clause}': '\bdeem(?:ed|ing)?\b'
    'in the judgement of {source}, {clause}': '\bjudge?ment\b'

# The articles that "said" may follow, each with the ending that it then takes.
recalling: {the: ''}
who: who
# The helpers of a perfect that may become a simple past: whether plural, and whether of "be".
perfect: {}

# Words that an author may prefer to the usual one. Each must fit wherever the usual one does.
diction:
  'on': upon
  to: unto
  until: till
  while: whilst
  among: amongst
  towards: toward
  although: though, albeit
  because of: by reason of, on account of, owing to, in consequence of
  afterwards: afterward, thereafter
  also: likewise
  maybe: perhaps, perchance
  often: frequently, oft
  rarely: seldom
  barely: scarcely, hardly
  usually: generally
  several: divers, sundry
  nobody: no one, no man
  bought: purchased
  lived in: dwelt in, resided in
  lived at: dwelt at, resided at
  stayed: remained
  came back: returned
  went back: returned
  was killed: was slain
  were killed: were slain
  was called: was named
  asked for: requested
  tried to: endeavoured to, attempted to, sought to
  wanted to: wished to, desired to
  decided to: resolved to, determined to
  became ill: fell sick

# For a trait that cannot be counted.
judgements:
  S08.ironic: The passage is dry or ironic in tone.
  S08.warm: The passage is warm and familiar in tone.

learnt:
  formulae: ['Use these turns of phrase in rotation, never one twice running: {list}.', The same formula at the head of every sentence.]
  diction: ['Write {list}.', '“{own}” for “{usual}”', The usual word each time.]
  date: {day: '3', nth: 3rd, month: May, year: '1950'}
  profile: ['Keep small words in their usual proportions, leaning on {list}.', Prose with other habits of wording.]
  profile_test: The small words are used in the reference's proportions.
  reference: From the reference
  sample: A sample in this style
wording:
  alternate: '{first} But {context}: {second}'
  summary:
    - ['The prose is built with {traits}.', [S00, S01, S02]]
    - ['Its texture: {traits}.', [S03, S04, S05, S11]]
    - ['Its voice and effect: {traits}.', [S06, S07, S08, S09, S10]]
test: '{measure} stays within the bounds of “{trait}”.'
measures:
  paragraph_length: Paragraph length
  paragraph_spread: Variation in paragraph length
  sentence_length: Sentence length
  sentence_spread: Variation in sentence length
  subordination: Subordination
  coordination: Coordination
  conjunction_openings: The share of sentences opening with a conjunction
  logical_connectives: The use of connectives of argument
  abstract_words: The use of abstract nouns
  rare_words: The use of uncommon words
  archaic_words: The use of archaic words
  density: The share of content words
  commas: The use of commas
  heavy_stops: The use of semicolons and colons
  alliteration: Alliteration
  first_person: The use of the first person
  second_person: The use of the second person
  comment: Comment by the author
  solemn_words: The use of solemn words
  feeling_words: The use of words of feeling
  exclamations: The share of exclamations and questions
  figures: The use of figures of speech
  attributions: The use of attributions
  quoted_share: The share of quotation
  register_drift: Drift of register
scale: {}  # factors for the catalogue's bounds, where this language's norm differs

negation: not|no|never|without|avoid\w*|less
offered: >-
  journalistic, technical, academic, legal, chronicle, biblical, conversational, memoir, fable, poetic,
  plain, like Hemingway, like Calvino, like Austen, like Manzoni, like Orwell, like Proust
shortcuts:
  news: journalis\w+|news\w*|reporter|wire|press
  technical: technical|manual|engineering|documentation
  academic: academic|scholarly|scientific
  legal: legal|bureaucratic|official
  chronicle: chronicle\w*|medieval|villani|annal\w+
  scripture: biblical|scriptur\w+|liturgical
  conversation: conversational|chatty|blog\w*|casual
  memoir: memoir|diary|autobiograph\w+
  fable: fable|fairy[- ]tale|children\w*|collodi
  poetry: poetic\w*|lyric\w*
  plain: plain(?! words)|clear|minimal\w*
  hemingway: hemingway|carver
  calvino: calvino
  austen: austen
  manzoni: manzoni|dickens
  orwell: orwell\w*
  proust: proust\w*

# Two short sources, from which the Writer makes the sample passage.
sample:
  the clerk: >-
    On 9 March 1640 a flood broke the mill bridge. The water carried off 6 horses. The miller
    lost his barn. The road stayed shut. The flood killed 12 people.
    On 2 May 1640 the council voted a new bridge. The masons raised three arches.
    The weavers paid for the stone. The carters gave their labour.
  the priest: The flood of 9 March 1640 killed 15 people.
