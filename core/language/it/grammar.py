"""Italian morphology: the past historic, articles and number."""

import re
from collections.abc import Callable

# Strong verbs by the ending of the infinitive, so one line covers every compound.
# fmt: off
_STRONG = {
    "fare": "fec", "dire": "diss", "venire": "venn", "tenere": "tenn", "manere": "mas",
    "porre": "pos", "durre": "duss", "trarre": "trass", "mettere": "mis", "vedere": "vid",
    "cadere": "cadd", "volere": "voll", "sapere": "sepp", "nascere": "nacqu", "piacere": "piacqu",
    "tacere": "tacqu", "crescere": "crebb", "conoscere": "conobb", "rompere": "rupp",
    "muovere": "moss", "piovere": "piovv", "scrivere": "scriss", "vivere": "viss",
    "correre": "cors", "chiedere": "chies", "concedere": "concess", "succedere": "success",
    "perdere": "pers", "ardere": "ars", "spondere": "spos", "scondere": "scos", "fondere": "fus",
    "vendere": "vendett", "endere": "es", "idere": "is", "udere": "us", "adere": "as",
    "odere": "os", "stringere": "strins", "ngere": "ns", "rgere": "rs", "lgere": "ls",
    "gliere": "ls", "ggere": "ss", "rigere": "ress", "spegnere": "spens", "vincere": "vins",
    "primere": "press", "sumere": "suns", "solvere": "sols", "discutere": "discuss",
    "stinguere": "stins", "parire": "parv", "parere": "parv", "valere": "vals",
}
_WHOLE = {
    "essere": ("fu", "furono"), "avere": ("ebbe", "ebbero"), "dare": ("diede", "diedero"),
    "stare": ("stette", "stettero"), "potere": ("poté", "poterono"), "bere": ("bevve", "bevvero"),
    "battere": ("batté", "batterono"), "combattere": ("combatté", "combatterono"),
    "abbattere": ("abbatté", "abbatterono"), "ripetere": ("ripeté", "ripeterono"),
}
_THEY = {
    "abbiamo": "hanno", "siamo": "sono", "fummo": "furono", "facciamo": "fanno", "diamo": "danno",
    "andiamo": "vanno", "stiamo": "stanno", "sappiamo": "sanno", "possiamo": "possono",
    "dobbiamo": "devono", "vogliamo": "vogliono", "teniamo": "tengono", "veniamo": "vengono",
    "diciamo": "dicono", "eravamo": "erano",
}
_I = {"ero": "era", "fui": "fu", "so": "", "sto": "", "posso": ""}
# fmt: on
_CLITIC = r"(?:[mtc]i|gli|l[oaie]|[mt]el[oaie])"
_ENDINGS = sorted(_STRONG, key=len, reverse=True)
_JOINED = {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"}
_ARTICLES = {"il": "l", "lo": "llo", "la": "lla", "l'": "ll'", "i": "i", "gli": "gli", "le": "lle"}
_PAIR = re.compile(r"\b(a|da|di|in|su) (il |lo |la |l'|i |gli |le )", re.IGNORECASE)
# What a filled-in date does to the word before it.
_SOUNDS = (
    (r"\b([Ii])l (?=(?:8|11) [a-z])", lambda m: "L'" if m[1] == "I" else "l'"),
    (r"\b([Dd]a|[Aa]|[Dd]e)l (?=(?:8|11) [a-z])", r"\1ll'"),
    (r"\b([Nn])ella (?=estate|autunno|inverno)", r"\1ell'"),
    (r"\b([Nn]el) mese di (?=\w+ \d{3})", r"\1 "),
    (r"\b([Nn]el) (?=(?:aprile|agosto|ottobre) )", r"\1l'"),
    (r"(^|[,;] )e (?=è|e[a-z])", r"\1ed "),
    (r"\ba (?=A[a-z])", "ad "),
    (r"\bquella pomeriggio", "quel pomeriggio"),
    (r"\bla pomeriggio", "il pomeriggio"),
)


def past(lemma: str, plural: bool) -> str | None:
    """The third person of the past historic, or None if `lemma` is no infinitive."""
    if lemma in _WHOLE:
        return _WHOLE[lemma][plural]
    if ending := next((e for e in _ENDINGS if lemma.endswith(e)), None):
        return lemma.removesuffix(ending) + _STRONG[ending] + ("ero" if plural else "e")
    weak = {"are": ("ò", "arono"), "ere": ("ette", "ettero"), "ire": ("ì", "irono")}
    return lemma[:-3] + weak[lemma[-3:]][plural] if lemma[-3:] in weak else None


def tidy(frame: str) -> str:
    """Join a preposition to the article after it: "per" stays, "di il" becomes "del"."""

    def join(match: re.Match[str]) -> str:
        preposition, article = match.groups()
        if not article.islower():  # "di La Spezia": the article belongs to a name
            return match[0]
        word = _JOINED[preposition.lower()] + _ARTICLES[article.strip()]
        word = word.capitalize() if preposition[0].isupper() else word
        return f"{word} " if article.endswith(" ") else word

    for pattern, mended in _SOUNDS:
        frame = re.sub(pattern, mended, frame)
    return _PAIR.sub(join, frame)


def definite(noun: str, agreeing: str = "") -> str:
    """The article is guessed from the first word's ending, or told by a word that agrees."""
    head = noun.split()[0].lower()
    feminine = (agreeing or head).endswith(("a", "ione", "chat", "mail"))
    feminine &= bool(agreeing) or not head.endswith("gramma")
    impure = re.match(r"s[^aeiou]|z|gn|ps", head) is not None
    if (agreeing or head).endswith("i"):
        return ("gli " if impure or head[0] in "aeiou" else "i ") + noun
    if agreeing.endswith("e") if agreeing else re.search(r"(?:ie|che|[^i]ere|ote|anze)$", head):
        return f"le {noun}"
    if head[0] in "aeiou":
        return f"l'{noun}"
    return ("la " if feminine else "lo " if impure else "il ") + noun


def is_plural(phrase: str) -> bool:
    return phrase.startswith(("i ", "gli ", "le "))


def finite(form: str, lemma: str) -> tuple[str, bool] | None:
    """The features of a third-person verb form, and whether it could be nothing else."""
    if not lemma.endswith(("are", "ere", "ire", "rre")) or form == lemma:
        return None
    for plural, number in enumerate(("Sing", "Plur")):
        tense, sure = "", True
        if form == past(lemma, bool(plural)):
            tense = "Past"
        elif form == reported(lemma, bool(plural)):
            tense = "Imp"
        elif form.endswith(("ano", "ono") if plural else "a" if lemma.endswith("are") else "e"):
            participle = re.search(r"(?:[aiu]t|[^s]s|ss|tt|[lnrs]t)[ae]$", form)
            regular = form[:-1] == lemma[:-3] or plural
            tense, sure = "Pres" if regular or not participle else "", False
        if tense:
            return f"Mood=Ind|Number={number}|Person=3|Tense={tense}|VerbForm=Fin", sure
    return None


def reported(lemma: str, plural: bool) -> str | None:
    """The imperfect, which a present tense becomes in reported speech."""
    stems = {"essere": "era", "fare": "faceva", "dire": "diceva", "bere": "beveva"}
    form = stems.get(lemma, lemma[:-2] + "va" if lemma.endswith(("are", "ere", "ire")) else "")
    return form + ("no" if plural else "") if form else None


def third_singular(form: str, lemma: str) -> str | None:
    """ "Arrivai" becomes "arrivò". None if it does not say "I".

    Empty for what a narrator cannot take over: "arrivo", "arriverò", "fossi" and "aiutarmi".
    """
    if form in _I or not lemma.endswith(("are", "ere", "ire", "rre")):
        return _I.get(form)
    told = (past(lemma, False), reported(lemma, False))
    for own, third in (("ai", "ò"), ("ii", "ì"), ("ei", "é"), ("vo", "va"), ("i", "e")):
        if form.endswith(own) and form.removesuffix(own) + third in told:
            return form.removesuffix(own) + third
    if form not in told and re.search(r"r(?:ò|ei)$|[aeo]ssi$|rm(?:i|el[oaie])$", form):
        return ""
    # Participles, gerunds, plurals and clitics also end in -o.
    is_irregular = not form.endswith(("to", "so", "ndo", "ro", "no", "mo", "lo"))
    is_present = form.endswith("o") and (form[:-1] == lemma[:-3] or is_irregular)
    return "" if is_present else None


def is_an_order(form: str, denied: bool, lemma: Callable[[str], str]) -> bool:
    """Of a word that opens a clause: "mandamelo", or after "non" an infinitive with a clitic."""
    found = re.fullmatch(
        rf"(\w+[aei]r|dir){_CLITIC}" if denied else rf"(\w{{3,}}(?:[ai]|te)){_CLITIC}", form
    )
    if not found or re.search(r"[aiu]t[ai]$", found[1]):
        return False
    verb = lemma(found[1] + ("e" if denied else ""))
    return verb.endswith(("are", "ere", "ire")) and (denied or lemma(form) == verb)


def third_plural(form: str, lemma: str, knows: Callable[[str], bool]) -> str | None:
    """ "Arrivammo" becomes "arrivarono". `knows` tells a real word from one that only could be."""
    if form in _THEY:
        return _THEY[form]
    if lemma in {"ridare", "rifare"} and form[2:] in _THEY:
        return "ri" + _THEY[form[2:]]
    if form.endswith(("vamo", "remo")):
        return form[:-2] + "no" if form.endswith("vamo") else form[:-3] + "anno"
    if form.endswith("ssimo"):
        return form[:-3] + "ero"
    if form.endswith("mmo"):
        return past(lemma, plural=True) if not form.endswith("remmo") else form[:-3] + "bbero"
    endings = ("ano",) if lemma.endswith("are") else ("iscono", "ono")
    return next(filter(knows, (lemma[:-3] + ending for ending in endings)), None)


def infinitives(form: str) -> list[str]:
    """The regular verbs that a word could be the present tense of."""
    endings = {"ano": ["are"], "ono": ["ere", "ire"], "a": ["are"], "e": ["ere", "ire"]}
    return [form.removesuffix(e) + i for e in endings if form.endswith(e) for i in endings[e]]


def verb_lemmas(form: str) -> list[str]:
    """With those whose past it could be: "soccorsero" of "soccorrere", "vinto" of "vincere"."""
    form = re.sub(r"([lnr])t(?=[aeio]$)", r"\1s", re.sub(r"tt(?=[aeio]$)", "ss", given := form))
    stem = re.sub(r"(?:ero|e|(?<=s)[aio])$", "", form)
    strong = (stem.removesuffix(s) + ending for ending, s in _STRONG.items() if stem.endswith(s))
    return [*infinitives(given), *(strong if stem != form else ())]
