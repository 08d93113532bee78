# What the guard knows of English. A word listed nowhere must come from the source or be its synonym.
spellings: {not: "n't", can: ca, will: "wo, 'll", have: "'ve", are: "'re", am: "'m", a: an}
lists:
  # Words that may come and go.
  determiners: the, a, this, these, those, his, her, its, their, my, our, your, such
  pronouns: i, me, we, us, you, he, him, she, it, they, them, himself, herself, itself, themselves, myself, ourselves, mine, hers, theirs, ours
  relatives: who, whom, whose, which, that, where, wherein
  coordinators: and, but, yet
  helpers: be, am, is, are, was, were, been, being, have, has, had, having, hath, do, does, did, doth
  free: "'s, there"
  weightless: also, likewise, moreover, furthermore, besides, indeed, however, too, additionally, aforesaid, aforementioned, hereby
  degree: too, however  # weightless, except before an adjective or an adverb
  droppable: while, whilst, whereas, very
  # Clues to roles.
  articles: the, a
  passive_helpers: be, am, is, are, was, were, been, being
  active_helpers: have, has, had, having
  past_helpers: was, were
  present_helpers: is, are
  ongoing_helpers: being
  supposing_helpers: had, should, were   # at the head of a sentence, they mean "if"
  agent_markers: by
  ordinals: st, nd, rd, th
  where: where, wherein
  first_person_endings: ''
  pluperfect: had
  plural_endings: s, men
  reflexives: himself, herself, itself, themselves, myself, ourselves
  possessive: "'s, '"
  genitive: of
  compounding: of, in, at, for, from, on
  complementisers: that, to
  whereas: while, whilst, whereas
  vague: it, they, this, both, which, that
  nobody: nobody, no one, no-one, none, nothing
  personal_relatives: who, whom
  as: as
  appointing: appointed, elected, named, chosen, nominated, appoints, elects
  occasions: met, convened, assembled
  tallies: gives, give, counts, count, reckons
  inverts: ''   # not empty if a subject may follow its verb or go unsaid
  signs: '%, £, $, €, +, &, °'
  shades: early, late, later, earlier, mid, end, beginning, start, middle, close, first, second, half, sometime
  # Adjectives without which the noun says something else.
  unreal: alleged, supposed, suspected, former, false, fake, planned, proposed, attempted, possible, probable, presumed, so-called, would-be, expected, intended, likely, apparent, potential, failed
  chatter: here is, here are, rewritten, rewrite, rephrased, paraphrase, as an ai, language model, the sentence, the original text, the passage, sure here, i hope this, let me know, revised version
# Formulae only at the head of a sentence: "the auditors note that" is an attribution. {} is a year.
openers: note that, please note that, know that, know ye that, know all men that, mark that, for the record, it was {} that, it was {} when, now it came to pass that, now it happened that, now it befell that, so it was that, it should be noted that, it must be noted that, it is worth noting that, lo, behold, verily
# Fixed phrases by kind. Those on one line may replace each other. {} is a gap for a source's name.
phrases:
  formula:
    - it came to pass that, it so happened that, it happened that, it befell that, be it known that, let it be known that, be it remembered that, let it be recorded that, be it recorded that, it is noted that, it is to be noted that, it fell out that, it is recorded that, it is hereby recorded that, it is hereby noted that, it is minuted that, let it be noted that, be it noted that, let it be remembered that, be it known to all that, let the record show that, it chanced that, it came about that, it did come to pass that, it transpired that, the said, in the year of grace, in the year of our lord
  preposition:
    - in, at, within, inside
    - on, upon, at
    - in, on
    - in, during, in the course of
    - into, to, unto
    - onto, on to, on, upon
    - of
    - by
    - from, out of
    - with, together with, along with, in company with
    - by means of, with, using
    - for
    - to, in order to, so as to
    - as
    - among, amongst, amid, amidst
  position:
    - without, lacking
    - against
    - near, near to, close to, nigh, not far from, in the vicinity of
    - beside, next to, alongside
    - under, beneath, below, underneath
    - over, above
    - behind, at the back of
    - in front of
    - outside, outside of
    - between, betwixt
    - through, by way of, via
    - across
    - along
    - off
    - aboard, on board
    - toward, towards
    - beyond
    - except, except for, save for, apart from, but for
    - instead of, in place of, rather than, in lieu of
    - about, concerning, regarding
    - than
  negation:
    - not, no, failed to, fails to, fail to
    - never, at no time, not once
    - nobody, no one, no-one, none
    - nothing, naught
    - nowhere
    - neither
    - nor
    - no longer, no more
    - cannot, can not, is unable to, are unable to
    - could not, was unable to, were unable to
    - hardly, scarcely, barely
    - has yet to, have yet to, had yet to, is yet to, are yet to, was yet to, were yet to
  hedge:
    - perhaps, possibly, maybe, may, might, may have, might have, could have, it may be that, it is possible that, it is conceivable that, it might be that, it could be that, may possibly, may perhaps, perchance, conceivably, haply
    - probably, likely, most likely, it is likely that, it is probable that, in all likelihood, in all probability, presumably, is likely to, are likely to, was likely to, were likely to, the chances are that, it seems likely that
    - apparently, seemingly, it seems that, it seems, it appears that, it appears, it would seem that, it would seem, it seemed that, to all appearances, it appeared that, it would appear that, it would appear, seems to, seem to, seemed to, appears to, appear to, appeared to
    - it is thought that, it is believed that, it was thought that, it was believed that, is thought to, is believed to, are thought to, are believed to, was thought to, was believed to, were thought to, were believed to
    - nobody knows, no one knows, it is not known, is not known, it is unknown, is unknown
    - unlikely, it is unlikely that, is unlikely to
  hearsay:
    - reportedly, reputedly, it is said that, it is said, it was said that, it is reported that, it was reported that, is said to, are said to, was said to, were said to, is reported to, was reported to, are reported to, were reported to, it is reported, it was said, so it is said, they say that, they say, people say that, by report, the story goes that
    - allegedly, supposedly, purportedly, it is alleged that, is alleged to, was alleged to, are alleged to, were alleged to, it is claimed that
    - it is said that, is said to, rumour has it that, it is rumoured that, it was rumoured that, is rumoured to, was rumoured to
  attribution:
    - according to, by the account of, in the account of, on the word of, in {} 's account, by {} 's account, on {} 's word, as {} tells it, as {} tell it, as {} has it, as reported by, as stated by
    - in the view of, in the opinion of, in the judgement of, in the judgment of, in {} 's view, in {} 's opinion, in {} 's judgement, in {} 's judgment
  reporting:
    - says, said, says that, said that, say that, states that, stated that, reports that, reported that, report that, writes that, wrote that, records that, recorded that, notes that, noted that, relates that, related that, declares that, declared that
    - according to, claims that, claimed that, claim that, maintains that, maintained that, asserts that, asserted that, contends that
  cause:
    - because, because of, owing to, due to, on account of, as a result of, by reason of, in consequence of, for the reason that, inasmuch as
  effect:
    - therefore, so, consequently, as a result, hence, thus, for this reason, for that reason, wherefore, in consequence, accordingly
  condition:
    - if, provided that, on condition that, as long as, so long as, in the event that
    - unless, except if
    - whether
    - only if
    - even if
  order:
    - after, following, once, subsequent to
    - before, prior to, ere, ahead of
    - until, till, up until
    - since, ever since
    - when, as soon as, once
    - whenever, each time, every time
    - so that, in order that
  during:
    - while, whilst, whereas
  concession:
    - although, though, even though, albeit, despite, in spite of, notwithstanding
  sequence:
    - then, afterwards, afterward, thereafter, subsequently, later, after that, after which, thereupon
    - meanwhile, in the meantime, at the same time
    - earlier, previously, beforehand
    - again, once more, anew, once again
    - still
    - already
    - finally, at last, in the end, eventually, at length
  choice:
    - or
  quantifier:
    - all, every, each, all of, each of, every one of
    - both, both of
    - some, some of, certain of, a number of
    - several, several of, a number of, divers, sundry
    - many, many of, numerous, a great many, a lot of, lots of
    - much, a great deal of, a lot of, much of
    - most, most of, the majority of, the greater part of
    - few, few of
    - a few, a few of, a handful of
    - any, any of
    - only, solely, merely, just, no more than
    - more, further
    - further, additional, extra
    - less, fewer
    - at least, no fewer than, no less than, not less than, a minimum of
    - more than, over, upwards of, in excess of, above
    - at most, no more than, not more than, up to, a maximum of
    - less than, fewer than, under, below
    - almost, nearly, well-nigh, all but
    - about, around, roughly, approximately, some, circa
    - twice, two times
    - thrice, three times
    - exactly, precisely
    - always, at all times, invariably
    - often, frequently, oft
    - sometimes, at times, occasionally
    - usually, generally, as a rule, ordinarily
    - rarely, seldom
    - even
    - everyone but, everybody but, everyone except, everybody except
    - everything but, everything except
  modal:
    - must, has to, have to, had to, needs to, need to, is required to, are required to
    - should, ought to
    - can, is able to, are able to
    - could, was able to, were able to
    - will, shall, is going to, are going to
    - would
    - is to, are to
    - was to, were to
# Kinds whose first lines say the same thing from opposite ends.
converse: [[cause, effect], [attribution, reporting]]
# Classes of word that a rewrite may not newly put after each class.
never_before:
  stop: verb, helper, comma
  comma: comma, stop
  determiner: determiner, verb, helper, preposition, and, relative, pronoun, link, negation, quantifier, comma, stop
  preposition: preposition, verb, helper, and, link, comma, stop
  link: and, verb, helper, stop
  and: and, stop
  relative: and, stop, comma, preposition
  helper: determiner, noun, and, relative, link, stop, comma
  verb: verb, helper, relative
  adjective: determiner
  number: and, determiner
  negation: helper, determiner, stop, comma
  pronoun: noun
