# The closed classes of English that the guard reads. Open classes are in the thesaurus.
spellings: {not: "n't", can: ca, will: "wo, 'll", have: "'ve", are: "'re", am: "'m", a: an}
joined_pronoun: '(?!)'  # a verb, and a pronoun written as one word with it
lists:
  # Words that may come and go.
  determiner: the, a, this, these, those, his, her, its, their, my, our, your, such
  pronoun: i, me, we, us, you, he, him, she, it, they, them, someone, somebody, something
  relative: who, whom, whose, which, that, where, wherein, what, why, how
  and: and, but, or
  helper: be, am, is, are, was, were, been, being, have, has, had, having, hath, do, does, did, doth
  free: >-
    's, there, here, himself, herself, itself, themselves, myself, ourselves, mine, hers, theirs, ours,
    also, likewise, moreover, furthermore, besides, indeed, however, additionally, instead,
    nevertheless, nonetheless, even so, meanwhile, too, please, ones,
    now, yet, very, quite, rather, up, down, out, off, back, away, forth, one, own, same, other, both,
    respectively, altogether, specifically, namely, aforesaid, hereby, lo, behold, verily
  # Clues to the shape of a clause.
  but: but, yet, while, whilst, whereas
  possessive: "'s, '"
  clitic: ''
  resuming: ''  # clitics that take up an object put first
  too: too
  aforesaid: said, aforesaid  # after an article
  stressing: certainly, surely, truly, verily, indeed, true, certain, nay, now, well, course, lo, behold
  opening: it, is, was, and, of, most  # around those, in a formula
  supposing: had, were, should  # at the head of a sentence, they mean "if"
  present: is, are
  past: was, were
  passive: be, was being, were being, is being, are being, am, is, are, was, were, been, being
  have: have, has, had, having
  nobody: nobody, no one, no-one, none, nothing
  than: than
  and_a_half: and a half
  pointing: which, there, this, these
  or: or
  nor: nor
  where: where, wherein
  oblique: whom  # a relative that is never the subject
  when: when, until, till
  there: there, here
  negative_prefixes: un, dis, non, non-
  again_prefixes: re, re-
  arguing: >-  # they tie a clause to another, wherever they stand
    despite, in spite of, notwithstanding, so that, in order that, however, nevertheless, nonetheless, even so,
    instead, meanwhile, in the meantime
  near: by, toward, towards  # they may mean it
  aged: old  # after a number
  degree: much, very, great, greatly, considerable, considerably, badly, serious, seriously, severe, severely, sore, sorely
  # From here on, a lemma stands for all its forms.
  # Words that carry a sentence and say next to nothing themselves.
  light: >-
    make, take, give, get, go, come, put, become, begin, start, occur, happen, befall, hold, see, find, bring,
    remain, stay, stand, lie, use, include, involve, follow, receive, undergo, suffer, spend, carry, leave,
    number, total, amount, figure, sum, count, time, day, date, year, place, event, matter, fact, thing,
    part, case, way, name, call, serve, work, locate, situate, consist, reach, mark, set, period, person, people, reason, age
  bare: occur, happen, befall, become, go, come, stand, lie, remain, total, amount, number  # of those, no deed
  saying: >-
    say, tell, state, report, write, record, note, relate, declare, claim, maintain, assert, contend,
    add, mention, recall, remember, recount, affirm, aver, announce, insist, explain, indicate, suggest,
    describe, list, show, give, put, place, date, credit, attribute, name, count, testify, allege, observe, hear
  agreeing: also, likewise, confirm, agree, concur
  alleging: claim, allege, maintain, assert, contend, insist, suggest, hear
  believing: think, believe, suspect, suppose, reckon, consider, judge, feel, assume, guess, regard, deem, fear
  view: view, opinion, judgement, judgment, account, estimation, word, mind
  document: note, letter, account, report, entry, record, interview, memoir, article, log, testimony
  title: mr, mr., mrs, mrs., ms, ms., miss
  occasion: meet, convene, assemble  # its date is that of what was done there
  reflexive: himself, herself, itself, themselves, myself, ourselves
  being: become, remain, serve, work, know  # with an object, or "as"
  mutual: marry, wed, meet, resemble
  # What follows these did not happen, or had not yet.
  intending: >-
    plan, intend, hope, want, wish, try, attempt, propose, promise, threaten, expect, mean, aim, offer,
    seek, schedule, agree, decide, resolve, ask, request, order, recommend, require, pretend, intention
  doing: manage, force, oblige, compel, help, live, return  # but what follows these did
  denying: deny, refuse, prevent, lack, forbid, avoid, decline, reject, ban, fail, absence, stop, delay
  unreal: alleged, supposed, suspected, former, false, fake, planned, proposed, attempted, possible, probable, presumed, so-called, would-be, expected, intended, apparent, potential
  causing: for, from, of, by, as, since, with, through, cause, reason  # they may give a cause
  droppable: all, every, each, only, just, solely, merely, always, even, exactly, precisely, still, already, again, finally, any
  early: early, beginning, start, first
  middle: mid, middle
  late: late, later, end, close, second
  chatter: here is, here are, rewritten, rewrite, rephrased, paraphrase, as an ai, language model, the sentence, the original text, the passage, sure here, i hope this, let me know, revised version
# Fixed phrases, by kind and then by meaning. One that is "weak" may come and go.
phrases:
  free:
    formula: >-
      it came to pass that, it came to pass, it so happened that, it happened that, it befell that,
      be it known that, let it be known that, be it remembered that, let it be recorded that, it is noted that,
      it should be noted that, it is recorded that, it chanced that, so it was that, it came about that, it transpired that,
      the said, in the year of grace, in the year of our lord, in the year of christ, for the record,
      in addition, in all, in total, in fact, in turn, in contrast, by contrast, on the other hand, as well,
      in the meantime, know that, know ye that, be it recorded that, let it be noted that,
      be it noted that, it is hereby recorded that, it is minuted that, it is worth noting that, let the record show that,
      it is to be noted that, it must be noted that, it fell out that, be it known to all that, or so,
      as touching, as for, for his part, for her part, for their part, the which, thereof,
      all the same, at the time, of course, no doubt, of our lord, not only, not a little, a most
  and:
    and: as well as
  word:
    word: at once
  preposition:
    at: in, at, on, upon, within, inside, during, in the course of, among, amongst, amid, aboard, on board, throughout
    to: to, into, unto, onto, toward, towards, in order to, so as to
    from: from, out of
    of: of
    by: by
    with: with, together with, along with, by means of
    for: for, in favour of, in favor of
    as: as, like
    than: than
    over: over, above
    under: under, beneath, below, underneath
    along: through, by way of, via, across, along, between, about, around, round, concerning, regarding, beyond, per
  qualifier:
    against: against
    near: near, near to, close to, nigh, not far from, in the vicinity of, beside, next to, alongside
    behind: behind, at the back of
    before: in front of
    outside: outside, outside of
    except: except, except for, save for, apart from, but for, other than, everyone but, everybody but, everything but
    instead: instead of, in place of, rather than, in lieu of
  negation:
    not: >-
      not, no, never, nobody, no man, no one, no-one, none, nothing, nowhere, neither, nor, without, cannot,
      no longer, failed to, fails to, fail to, unable to, hardly, scarcely, barely, has yet to, have yet to, had yet to
  hedge:
    possible: >-
      perhaps, possibly, maybe, may, might, could have, could be, it is possible that, it is conceivable that,
      it may be that, it is possible, it's possible, there is a chance that, perchance, conceivably, haply, potentially
    probable: >-
      probably, likely, most likely, it is likely that, it is probable that, in all likelihood,
      in all probability, presumably, the chances are that, must have, doubtless
    unlikely: unlikely
    seeming: >-
      apparently, seemingly, it seems, it appears, it would seem, it seemed, it appeared, it would appear,
      to all appearances, seems to, seem to, seemed to, appears to, appear to, appeared to, looks like,
      it is thought, it is believed, it was thought, it was believed, thought to, believed to, suspected to,
      presumed to, assumed to, estimated to, it is suspected, unconfirmed, not sure, not certain, unsure, uncertain
    said: >-
      reportedly, reputedly, allegedly, supposedly, purportedly, it is said, it was said, it is reported,
      it was reported, is said to, are said to, was said to, were said to, is reported to, was reported to,
      are reported to, were reported to, supposed to have, alleged to, reputed to, it is alleged, it is claimed,
      they say, people say, the story goes, the story is that, rumour has it, rumour had it, according to legend, according to tradition, rumoured, rumored, am told, was told that, is told that
  according:
    word: according to, by the account of, in the account of, on the word of, as reported by, as stated by, in the words of
    view: in the view of, in the opinion of, in the judgement of, in the judgment of
  cause:
    cause: >-
      because, because of, owing to, due to, on account of, as a result of, by reason of, in consequence of,
      inasmuch as, thanks to, caused by, resulted from, resulting from, in response to, out of fear of
  effect:
    effect: >-
      therefore, so, consequently, as a result, hence, thus, for this reason, for that reason, wherefore,
      in consequence, accordingly, which is why, that is why, led to, leading to, leads to, resulted in,
      resulting in, caused, causing, causes, prompted, prompting, thereby
  condition:
    if: if, provided that, on condition that, as long as, so long as, in the event that, only if, even if, in case
    unless: unless, except if
    whether: whether
  order:
    after: after, following, once, subsequent to, as soon as, no sooner, since, ever since
    then: then, afterwards, afterward, thereafter, subsequently, later, after that, after which, thereupon
    before: before, prior to, ere, ahead of, until, till, up until
  link:
    link: >-
      when, whenever, while, whilst, whereas, although, though, even though, albeit, despite, in spite of,
      notwithstanding, so that, in order that, by the time, as if
  quantifier:
    all: all, every, each, whole, entire, everyone, everybody, everything, entirely, completely, wholly, fully
    some: some, a number of, several, a few, a handful of, certain of, divers, sundry, partly, partially
    many: many, numerous, a great many, a lot of, lots of, loads of, much of, plenty of
    most: most of, most, the majority of, the greater part of, mostly, largely, mainly
    few: few
    half: half
    only: only, nothing but, none but, solely, merely, just, no more than, alone
    more: more, further, additional, extra
    less: less, fewer
    almost: almost, nearly, pretty much, well-nigh, all but
    twice: twice, two times
    always: always, at all times, invariably, every time
    often: often, frequently, oft
    sometimes: sometimes, at times, occasionally
    usually: usually, generally, as a rule, ordinarily
    rarely: rarely, seldom
    too: too many, too much, too few
    again: again, once more, anew, once again
    weak: any, even, exactly, precisely, still, already, finally, at last, in the end, eventually, ever, the most
  amount:
    25 %: a quarter of, one quarter of, by a quarter
    33 %: a third of, one third of, one-third of
    50 %: half of, one half of, half the, by half
    90 minutes: an hour and a half
    67 %: two thirds of, two-thirds of
    75 %: three quarters of, three-quarters of
    14 days: a fortnight
    10 years: a decade
    '12': dozen
  modal:
    must: must, has to, have to, had to, needs to, need to, required to, should, ought to, shall
    can: can, could, able to, unable to, cannot
    under way: was being, were being, is being, are being
    will: will, shall, would, going to, is to, are to, was to, were to, about to
