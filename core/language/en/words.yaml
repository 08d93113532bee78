# Word lists, comma-separated and in lower case.
name: English
stemmer: english
markers: the, of, and, to, was, were, is, that, with, for, on, at, by, from, it, he, she, had, has, not, we, this
clitics: '(?i:\w+(?=n[''’]t\b)|n[''’]t\b|[''’](?:s|re|ve|ll|d|m)\b)'
stand_ins: {relative: yesterday, clock: '10:30', day: Monday, month: June, year: '2001'}

# Sentence ends. The first kind never ends one; the last may.
abbreviations: >-
  mr, mrs, ms, messrs, dr, prof, rev, revd, hon, capt, cpt, col, gen, lt, lieut, maj, sgt, cpl, pvt,
  adm, cmdr, gov, sen, rep, pres, supt, insp, st, mt, ft, fr, mme, mlle, wm, thos, chas, geo, jas,
  vs, cf, viz, e.g, i.e, approx, ca
number_abbreviations: >-
  no, nos, ext, tel, vol, p, pp, fig, ch, art, sec, c, b, d, m, abt, bef, aft, bet, betw, est, bap, bapt, bur,
  jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
final_abbreviations: etc, &c, jr, sr, esq, co, inc, ltd, corp, bros, dept, ave, rd
sentence_openers: >-
  the, he, she, it, they, we, this, that, these, those, in, on, at, but, however, after, when, there,
  his, her, their, its, by, as, then, if, for, we, our, an, some, many, during, although, while

function_words: >-
  a, an, the, this, that, these, those, some, any, each, every, all, both, either, neither, no, not,
  n't, nor, i, me, my, mine, we, us, our, ours, you, your, yours, he, him, his, she, her, hers, it,
  its, they, them, their, theirs, myself, himself, herself, itself, themselves, ourselves, who, whom,
  whose, which, what, when, where, why, how, whether, and, or, but, so, yet, if, unless, because,
  although, though, while, whereas, as, than, then, there, here, of, in, on, at, by, to, from, with,
  without, for, into, onto, upon, over, under, about, above, below, between, among, through, during,
  before, after, since, until, till, toward, towards, against, within, up, down, out, off, be, am, is,
  are, was, were, been, being, have, has, had, having, do, does, did, will, would, shall, should, can,
  could, may, might, must, 's, 're, 've, 'll, 'd, 'm, also, too, very, just, now, such, other, own,
  same, oh, thus, however, therefore, still, even, only, much, many, more, most
articles: the, a, an
partitive: of
born_to: to
agent_markers: by
place_prepositions: at, in, near, into, toward, towards, across, around, outside, through, from, throughout
street_words: street, lane, road, square, hill, avenue
first_person: i, me, my, mine, myself
first_plural: we, us, our, ours, ourselves
second_person: you, your, yours, yourself, thou, thee, thy
titles_with_article: ''
put_off_to: to
have: have  # what makes a perfect
bodies: company, council, committee, board, society, association, club, bank, union, commission
settlements: town, city, village, parish
sexes: {man: m, boy: m, woman: f, girl: f}  # of the nouns for people that are no titles
own_nouns: i, me  # those that a name can replace
own_owners: my
own_pronouns:  # once the writer has been named, by gender
  m: {i: he, me: him, my: his, myself: himself}
  f: {i: she, me: her, my: her, myself: herself}
own_helpers: {}  # each in the third person
before_own_verb: ''
their_words: {we: they, us: them, our: their, ours: theirs, ourselves: themselves}  # for "we"
themselves: {}  # for a reflexive clitic
its_words: {we: it, us: it, our: its}  # once the body behind a "we" has been named
to_us: ''  # clitics that mean "us", but "there" or "of it" before one of the next verbs
with_there: ''
parents: father, dad, daddy, papa, mother, mum, mom, mummy, mam, mama  # used as names
kin: {father: father, dad: father, daddy: father, papa: father, mother: mother, mum: mother,
  mom: mother, mummy: mother, mam: mother, mama: mother}
# Third-person pronouns, by what they can stand for.
masculine: he, him, his, himself
feminine: she, her, hers, herself
object_or_owner: her
neuter: it, its
plural: they, them, their, theirs
archaic: >-
  hath, doth, thou, thee, thy, thine, ye, unto, whereof, thereof, wherein, therein, whence, thence,
  hitherto, betwixt, ere, nay, yea, saith, shew, shewed, spake, beheld, behold, haply, exceedingly,
  loth, staid, whilst, wherefore, withal, divers, sundry, anon
# Words that point back to the sentence before.
pointers: >-
  this, that, these, those, such, then, there, here, thus, so, therefore, however, but, and, yet,
  also, meanwhile, afterwards, later, instead, nevertheless, consequently, still, now, for, nor, or,
  former, latter, soon, next, finally, besides, moreover
audience: reader, listener, viewer, subscriber
connectives: >-
  then, thus, so, therefore, however, but, and, yet, also, meanwhile, afterwards, later, instead,
  nevertheless, consequently, still, now, for, nor, or, soon, next, finally, besides, moreover,
  additionally, furthermore
demonstratives: this, that, these, those, such
describing: of, who, which, as  # after a demonstrative, these say which is meant
object_clitics: ''
place_pointers: there, inside, outside, above, below, underneath, behind, nearby, opposite
# The thesaurus gives the other adjectives of praise and blame.
verdicts: >-
  good, bad, wise, foolish, beautiful, ugly, pleasant, unpleasant, kind, cruel, stupid, dishonorable,
  admirable, unfair, nasty, stingy, wonderful, awful, worthless, useless, incompetent, inadequate,
  clever, happy, lucky, unfortunate, brave, cowardly, stubborn, irresponsible, ridiculous, superb
# And the other nouns.
judgements: >-
  folly, blunder, disgrace, marvel, miracle, fool, genius, hero, scoundrel, betrayal, farce, pity,
  triumph, delight, nuisance, ugliness, saint, fiasco
someone: man, woman, person, people, fellow, lady
requesting: ask, want, wonder, enquire
coordinators: and, but
before_a_vowel: an
additive: and, moreover, then
contrastive: but, yet, however, although, though, nevertheless, whereas, instead
# Verbs that describe a state, which a date nearby does not pin down.
stative: >-
  be, have, seem, know, own, belong, contain, consist, stand, sit, lie, remain, cost, measure, weigh,
  like, love, hate, want, need, mean, include, resemble, live, exist, depend, lack, believe, think
# Verbs whose complement is someone's word, not a fact.
reporting: >-
  say, tell, claim, report, allege, believe, think, suppose, hear, write, state, insist, suspect,
  fear, hope, deny, argue, suggest, estimate, assume, doubt, announce, declare, explain, admit, ask

# Numbers
separators: [',', '.']  # thousands, decimals
roman_amounts: false
one: a, an, one
not_numbers: ones, tens, hundreds, thousands, millions, billions, one, zero, o, nought
and_a_half: and a half
scales: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
labels: >-
  release, version, v, build, no, number, room, route, chapter, page, section, step, ticket, issue,
  port, error, http, flight, line, platform, gate, figure, table, model, type, unit, pump, ward,
  code, status, node, level, grade, article, phase, bay, tank, boiler
units:  # by dimension, then by size
  length: {0.001: 'mm, millimetres, millimeters', 0.01: 'cm, centimetres, centimeters', 0.0254: 'inch, inches',
    0.3048: 'foot, feet, ft', 0.9144: 'yard, yards', 1: 'metre, metres, meter, meters, m',
    1000: 'km, kilometre, kilometres, kilometer, kilometers', 1609.3: 'mile, miles'}
  area: {0.0929: 'square feet, square foot', 1: 'square metres, square meters', 4046.9: 'acre, acres',
    10000: 'hectare, hectares', 1000000: 'square kilometres, square kilometers, square km',
    2589988: 'square miles, square mile'}
  duration: {0.001: 'ms, milliseconds', 1: 'second, seconds', 60: 'minute, minutes, min, mins',
    3600: 'hour, hours', 86400: 'day, days', 604800: 'week, weeks', 2630000: 'month, months',
    31557600: 'year, years'}
  weight: {0.001: 'gram, grams', 0.4536: 'lb, lbs', 1: 'kg, kilogram, kilograms, kilos', 1000: 'ton, tons, tonne, tonnes'}
  volume: {0.001: ml, 1: 'litre, litres, liter, liters', 4.546: 'gallon, gallons'}
  data: {0.001: 'kb, kilobytes', 1: 'mb, megabytes', 1000: 'gb, gigabytes', 1000000: 'tb, terabytes'}
  sterling: {0.05: 'shilling, shillings', 1: 'pound, pounds, £, gbp', 1.05: 'guinea, guineas'}
  dollars: {1: 'dollar, dollars, $, usd'}
  euros: {1: 'euro, euros, €, eur'}
  share: {1: 'percent, per cent, %'}
  heat: {1: 'degree, degrees, °'}
surnames_too: hill, wood, hall, green, ward, lane, park, church, castle, house, moor, mill, lake, day, street, temple, bank, court, marshall
legal_forms: ltd, limited, inc, llc, plc, gmbh, corp, co
ends_of_people: adventurer, zoologist  # first and last among the thesaurus's nouns for people
person_nouns: >-
  dad, mum, grandfather, grandmother, man, woman, boy, girl, child, baby, son, daughter, father, mother, brother, sister, wife, husband,
  uncle, aunt, cousin, friend, neighbour, doctor, priest, king, queen, mayor, captain, officer, driver,
  stranger, servant, clerk, manager, engineer, foreman, nurse, teacher, landlord, judge, owner, bishop

# Restating entries and messages
drops_subjects: false
before_verb: just, then, also, already, finally, again, only, first
be: be
passive_helpers: be
new_article: a
old_article: the
backshift: {"'m": was, is: was, are: were, am: was, has: had, have: had, does: did, do: did, can: could, ca: could,
  will: would, wo: would, may: might, "'re": were, "'ve": had, "'ll": would}
contracted: {"n't": not}
intransitive: >-
  fail, crash, die, arrive, depart, leave, begin, start, stop, end, recover, fall, rise, drop, spike, go,
  come, return, expire, time, hang, finish, occur, happen, sink, collapse, trip, fire, sound, succeed,
  overflow, leak, break, freeze, stall, peak, increase, decrease, resume, sail, resign, retire, emigrate,
  jam, drown, perish, survive, flee, escape, marry, move, burn, flood, ring, respond, disappear, appear, stabilise, stabilize, climb
creating: send, open, create, raise, issue, file, receive, detect, declare, report, find, hold, call, log
# Their object is a thing, so "it" after them is no event and no idiom.
handling: open, close, build, rebuild, buy, sell, repair, restore, demolish, destroy, enlarge, rent, replace, restart, install, paint, reopen, inherit
earlier: had  # makes a past earlier still
also_transitive: ''  # of those whose subject may follow them
before_surname: the, of  # after these, a name stays as its source has it
# Verbs that say nothing once their date is taken away.
dated_verbs: be, happen, occur, date, fall, take, last, come

# Comparing sources
negating: un, in, im, dis, non  # prefixes
place_at: at, in, near, on, under
place_from: from
place_to: to, for, into
giver_markers: from
counting: number, total, count, figure, amount, sum, estimate, put, whole
# In an entry about a person, these are done to them.
done_to: born, bear, bury, baptise, baptize, christen, appoint, elect, kill, wound, admit, discharge, promote, arrest, ordain, confirm, apprentice, cremate, name, injure, dismiss, hire, fire, sack, demote, conscript, naturalise, demobilise, convict, vaccinate
landmarks: ''
possessive: ''  # those that show no gender
fractions: {half a: 0.5, half an: 0.5}  # before a unit
doing: do, make  # as in "did a fine job"
likening: like
in_role: as
offering: can, may, should, must
modals: should, must, ought, shall, can
surname_prefixes: ''  # function words that may begin a surname
