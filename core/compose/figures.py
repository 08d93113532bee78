"""Write a sentence's counts in words or in digits, as its style prefers."""

from ..language.analysis import analyse
from ..language.lexicon import Language
from ..language.metrics import is_count, pattern, small_numbers
from ..language.prose import QUOTATION


def restate_counts(text: str, wanted: str, language: Language) -> str:
    """Only small whole counts of something. Labels, sums, names and quotations stay as they are."""
    if wanted == "words":
        forms = {digits: word for word, digits in small_numbers(language).items()}
    elif wanted == "figures" and pattern(language, "number_words").search(text):
        forms = small_numbers(language)
    else:
        return text
    if QUOTATION.search(text) or not forms.keys() & set(text.lower().split()):
        return text
    for token in reversed(analyse(text, language).tokens):
        stands_alone = text[max(token.start - 1, 0) : token.end + 1].strip() == token.text
        written = token.text if token.index else token.lower
        if written in forms and stands_alone and is_count(token):
            text = text[: token.start] + forms[written] + text[token.end :]
    return text
