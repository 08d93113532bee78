"""The words by which a speaker names their own kin."""

from .analysis import ParsedSentence
from .names import Name, table
from .syntax import Token

SOLE_KIN = {"mother", "father", "grandmother", "grandfather", "wife", "husband"}
# Each relation, by what it is regardless of sex.
KINDS = {
    "mother": "parent", "father": "parent", "daughter": "child", "son": "child",
    "wife": "spouse", "husband": "spouse", "sister": "sibling", "brother": "sibling",
    "grandmother": "grandparent", "grandfather": "grandparent", "aunt": "uncle", "uncle": "uncle",
}  # fmt: skip
_FEMALE = {"mother", "grandmother", "wife", "daughter", "sister", "aunt"}


def sex_of(relation: str) -> str:
    return "f" if relation in _FEMALE else "m"


def own_kin(token: Token, sentence: ParsedSentence) -> Name | None:
    """ "Mum", "my father" or "la mamma", with no name after it."""
    language, tokens = sentence.language, sentence.tokens
    if table(language, "kin").get(token.lower) not in SOLE_KIN or sentence.is_quoted(token.start):
        return None
    before = tokens[token.index - 1] if token.index else None
    after = [t for t in tokens[token.index + 1 : token.index + 3] if t.text != ","][:1]
    name = sentence.name_at(token)
    if name and len(name.tokens) > 1:
        return None
    owned = before is not None and before.lower in language.words("own_owners")
    if after and (
        after[0].lower in language.words("partitive")
        or (sentence.name_at(after[0]) and (owned or token.text.islower()))
    ):
        return None
    marked = before is not None and (before.tag in {"DET", "ADJ"} or before.has("Poss=Yes"))
    homely = token.lower in language.words("parents") and language.drops_subjects
    if owned or (homely and before and before.has("Definite=Def") and before.text[0].isalpha()):
        own = tokens[token.index - 1 : token.index + 1]
    elif not marked and (homely or token.text.istitle()):
        if not before and after and after[0].tag == "CCONJ" and not name:
            return None  # "Father and son were drowned"
        own = [token]
    else:
        return None
    words = tuple(t.text for t in own)
    return Name(own[0].start, token.end, words, own, kind="person", sure=True)
