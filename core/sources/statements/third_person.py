"""The changes that put a witness's words in the third person."""

from dataclasses import dataclass, field
from itertools import pairwise

from ...language.analysis import ParsedSentence
from ...language.moment import from_edtf
from ...language.syntax import Token
from ...language.thesaurus import meaning
from ..chronology.story import LONG_AGO
from ..passage import Edit, Passage
from .terse_lines import in_the_past


@dataclass
class PersonChanges:
    """Attributes:
    is_prose: A narrator could say the result. If not, it is only a note for a model to retell.
    needs_credit: It keeps a "they" or a "me" that makes sense only as the witness's word.
    keeps_its_person: No change is sure to be grammatical and true, so even the note says "I".
    """

    edits: list[Edit] = field(default_factory=list)
    is_prose: bool = True
    needs_credit: bool = False
    keeps_its_person: bool = False

    def put(self, token: Token, text: str) -> None:
        self.edits.append(Edit(token.start, token.end, text))

    def give_up(self) -> None:
        self.is_prose, self.needs_credit, self.keeps_its_person = False, True, True


def shift_tense(passage: Passage, subjects: list[Token], told: PersonChanges) -> None:
    """ "I am sure" becomes "Ruth was sure". In a message only "I have done it" is a deed."""
    sentence, language = passage.sentence, passage.sentence.language
    verbs = [
        next(
            (t for t in sentence.tokens[subject.index + 1 :] if not _is_an_adverb(t, sentence)),
            subject,
        )
        for subject in subjects
    ]
    looks_past, pasts = (
        language.cue("past_form"),
        {"'d", *language.data("words")["backshift"].values()},
    )
    present = [
        verb
        for verb in verbs
        if not (verb.has("Tense=Past") or looks_past.fullmatch(verb.lower) or verb.lower in pasts)
        if verb.tag == "AUX" or not _is_anothers_past(verb, sentence)
    ]
    told.is_prose &= not any(_may_be_present(verb, sentence) for verb in {*verbs} - {*present})
    if not present:
        return
    # "I have seen his grave" is not of the year that he died.
    told.needs_credit |= _has_just_recalled(passage)
    shifted = in_the_past(sentence, reported=True)
    told.edits += shifted or []
    for verb in (
        verb for verb in present if verb.tag in {"VERB", "ADV"} and verb.lower == verb.lemma
    ):
        told.put(verb, language.grammar.past(verb.lemma, False) or verb.text)  # if it was missed
    done = all(verb.lemma == "have" and verb.tag == "AUX" for verb in present)
    # In the past, "I miss her" would be of the time that is told. "I think" only adds a doubt.
    doubts = any(map(sentence.cues, ("hedge", "hearsay", "unknown")))
    is_safe = done or (doubts and passage.chunk.phrasing.form != "message")
    told.is_prose &= shifted is not None and is_safe and not sentence.cues("future")


def _is_an_adverb(token: Token, sentence: ParsedSentence) -> bool:
    """The tagger takes some verbs for one."""
    return token.tag == "ADV" and meaning(token.lower, sentence.language).parts_of_speech != {"v"}


def _is_anothers_past(verb: Token, sentence: ParsedSentence) -> bool:
    """As "smelt" is, besides being a verb of its own."""
    lemmas = sentence.language.grammar.verb_lemmas(verb.lower)
    return verb.lower in lemmas and len(lemmas) > 1


def _has_just_recalled(passage: Passage) -> bool:
    then, now = passage.before and passage.before.chunk.moment, passage.chunk.dating.reported
    return bool(then and now and then.year <= from_edtf(now).year - LONG_AGO)


def _may_be_present(verb: Token, sentence: ParsedSentence) -> bool:
    """Of a verb tagged as past: "I still lay his place", "I found it and hope to keep it"."""
    language, tokens = sentence.language, sentence.tokens
    is_bare = "v" in meaning(verb.lower, language).parts_of_speech
    if is_bare and language.cue("now").fullmatch(tokens[verb.index - 1].lower):
        return any(token.has("Tense=Pres", "VerbForm=Fin") for token in tokens)
    seconds = (b for a, b in pairwise(tokens[verb.index :]) if a.tag == "CCONJ" and b.tag == "VERB")
    to_do = any(token.has("VerbForm=Inf") for token in tokens[verb.index :] if token.rel != "conj")
    return not to_do and any(
        t.lower == t.lemma != language.grammar.past(t.lemma, False) for t in seconds
    )
