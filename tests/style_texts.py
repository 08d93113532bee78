"""Two made-up authors, far apart, each of some two thousand words."""

import random

_DOERS = ["the Count Ubaldo", "the men of Carsola", "the abbot", "the guild of dyers", "the people"]
_DEEDS = [
    "went forth unto the river with a great host",
    "builded the tower whereof the walls yet stand",
    "was received with great honour in the holy place",
    "took the castle and all that was therein",
    "made peace with the noble lords of the hills",
]
_CHAT = [
    "I think you would love it!",
    "But I was so happy.",
    "My poor dear Tilda came too.",
    "However, I fear it rained.",
    "I felt like a queen.",
    "Of course I said no.",
    "But do you mind?",
    "I hope we go again.",
    "It was as if I flew!",
]


def _chronicle(seed):
    chance = random.Random(seed)

    def sentence():
        clauses = [
            f"{chance.choice(_DOERS)} {chance.choice(_DEEDS)}" for _ in range(chance.randint(3, 5))
        ]
        opening = chance.choice(
            ["And ", "And it came to pass that ", "In the said year ", "And ", "Now "]
        )
        return opening + ", and ".join(clauses) + "."

    return "".join(" ".join(sentence() for _ in range(4)) + "\n\n" for _ in range(11))


def _chatty(seed):
    chance = random.Random(seed)
    return "".join(" ".join(chance.sample(_CHAT, 3)) + "\n\n" for _ in range(130))


CHRONICLE, MORE_CHRONICLE, CHATTY = _chronicle(1), _chronicle(2), _chatty(1)


def write(folder, name, text):
    (path := folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return path


def judge(prompt, clash, controls=True):
    """The letter that a steady model gives for two rules. It knows the controls' answers."""
    from calamo.core.language.lexicon import language
    from calamo.core.style.catalogue import scheme

    axes = scheme(language("en")).axes
    for one, other, known in (
        (axes["S01"].trait("clipped"), axes["S01"].trait("chained"), True),
        (axes["S00"].trait("medium"), axes["S10"].trait("attributed"), False),
    ):
        if controls and one.words in prompt and other.words in prompt:
            clash = known
    wanted = ". They pull" if clash else ". They go"
    return next((line[0] for line in prompt.splitlines() if wanted in line), "A")
