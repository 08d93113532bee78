"""Signs that two claims which look alike tell of two events."""

from ...language.concepts import concepts
from ...language.moment import from_edtf
from .claims import Claim
from .pairs import IN_STEP, Pair, Signs

ROUTINE = 0.25  # a likeness
SERIES = 2  # rivals; with so many, the source tells of something that recurs
BARE = 4  # terms
SLIP, GENERATION = 8, 15  # years by which an event is misdated, at most; more if it happens once
_TELLING = (
    "two, of a series", "two, each a new thing", "two, bare deeds", "time, far",
    "time, of another act", "number, each his own", "number, a length of time",
    "two, only a verb", "the other knows its value",
)  # fmt: skip


def are_two_events(pair: Pair) -> bool:
    """North gate and south gate, another flood, his birth and hers. No answer overrules it."""
    a, b, lexicon = pair.a, pair.b, pair.lexicon
    happens_once = pair.shared_acts & lexicon.once and pair.shared & a.names
    if pair.same_voice and not (pair.times_agree or happens_once):
        return True
    # The date of a letter or a report is often not that of what it tells.
    if a.firm and b.firm and not (a.is_filed or b.is_filed):
        longest = GENERATION if pair.shared_acts & lexicon.once else SLIP
        if abs(a.firm.year - b.firm.year) > longest or _is_again(a, b) or _is_again(b, a):
            return True
    if a.minute and b.minute and a.minute != b.minute and not (a.clock and b.clock):
        return True  # a log has a line for each time that it happened
    if not pair.times_agree and (_is_another_deed(a, b) or _is_another_deed(b, a)):
        return True
    aged = all(any(f.measure == "age" for f in claim.figures) for claim in (a, b))
    if aged and pair.other_people:
        return True
    personal = pair.shared_acts and pair.shared_acts <= lexicon.personal - lexicon.marriage
    subjects = [claim.passage.subject for claim in (a, b)]
    others = all(subjects) and subjects[0] is not subjects[1]
    return lexicon.opposed(a.terms - a.acts, b.terms - b.acts) or bool(personal and others)


def _is_another_deed(milestone: Claim, other: Claim) -> bool:
    """She died at the lodge, and moved there. A birth or a death is seldom told in other words."""
    lexicon = concepts(other.passage.sentence.language)
    root = other.passage.sentence.root
    deed = next((term for term, token in other.words.items() if token is root), None)
    is_a_milestone = milestone.acts & (lexicon.birth | lexicon.death)
    if not (is_a_milestone and deed and root.tag == "VERB") or deed in lexicon.anyone:
        return False
    return is_a_milestone.isdisjoint(other.terms) and deed not in (
        milestone.terms | other.kindred(milestone, loosely=True)
    )


def _is_again(claim: Claim, other: Claim) -> bool:
    """It says "again", well after the other: its source knows of that one too."""
    now, then = claim.firm, other.firm
    if not (now and then and claim.repeated) or other.repeated:
        return False
    if now.month and then.month:
        return 12 * (now.year - then.year) + now.month - then.month > 2
    return now.year - then.year > 1


def signs_of_two(pair: Pair) -> Signs:
    a, b, signs, lexicon = pair.a, pair.b, pair.signs, pair.lexicon
    if (signs["neighbours"] >= IN_STEP or signs["opposite words"]) and pair.times_agree:
        return {}
    undated = not (a.firm and b.firm and pair.times_agree)
    is_routine = pair.likeness >= ROUTINE or len(pair.shared) > 2
    happen = a.passage.chunk.type == b.passage.chunk.type == "event"
    gap = abs(a.moment.year - b.moment.year) if a.moment and b.moment else 0
    by_a_verb = bool(pair.shared) and pair.shared <= a.acts & b.acts and not a.people & b.people
    by_more = signs["same subject"] or signs["kindred words"] or signs["same figure"]
    unlike = signs["other things"] or signs["other acts"] or signs["everyday act"]
    bare = max(len(a.terms), len(b.terms)) <= BARE and not pair.times_agree
    return {
        "two, one is a repeat": a.repeated != b.repeated and undated,
        "two, of a series": pair.rivals >= SERIES and is_routine and undated,
        "two, a generation apart": happen and gap > GENERATION,
        "two, written before": _is_written_before(a, b) or _is_written_before(b, a),
        # "Before she was born" tells of no birth.
        "two, one only mentions it": bool(pair.shared_acts)
        and pair.shared_acts <= lexicon.life - (a.acts & b.acts),
        # The fire started, and the work began.
        "two, only a verb": by_a_verb and undated and not by_more,
        # A coin at Kelby, and a coin at Orrin.
        "two, each a new thing": bool(a.some & b.some)
        and undated
        and not (a.names & b.names) - a.people,
        # Elected mayor, and elected treasurer.
        "two, bare deeds": bool(bare and unlike),
    }


def look_like_two(pair: Pair) -> bool:
    """However alike their words, it takes a model to say that these are one."""
    return any(pair.signs[name] for name in _TELLING)


def _is_written_before(claim: Claim, other: Claim) -> bool:
    """What it tells as done was so before the other's date. Two dates may still be rivals."""
    written, moment = claim.passage.chunk.dating.reported, other.firm or other.moment
    if not (written and moment) or (claim.firm and other.firm):
        return False
    is_bound = other.firm or other.passage.before
    return bool(is_bound) and moment.cut("day").first > from_edtf(written).cut("day").last
