"""Train a language's tagger and parser (UDPipe 1) and write core/language/LANG/parser.udpipe.

uv run --with gensim python -m scripts.train_parser it --treebanks it_*.conllu.gz --texts it_*.txt

The texts only supply word vectors. Use none whose licence forbids derived works.
"""

import argparse
import importlib
import random
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import ufal.udpipe
from calamo.core.language.it.grammar import past

from .treebank import Word, conllu, read

udpipe: Any = ufal.udpipe  # a compiled module, with no type information
_NETWORK = (
    "transition_system=projective;transition_oracle=dynamic;embedding_form=50;embedding_lemma=0;"
    "embedding_xpostag=0;hidden_layer=200;batch_size=10;learning_rate=0.02;l2=0.5"
)
# Tagger and parser options. Italian has a third of the data, so it can afford a lemmatiser of
# its own and training on whole trees; either language takes about half an hour on one core.
OPTIONS = {
    "en": (
        "models=1;iterations=6;guesser_suffix_rules=8;use_xpostag=0;provide_xpostag=0",
        f"{_NETWORK};structured_interval=0;iterations=10",
    ),
    "it": (
        "models=2;templates_1=tagger;iterations_1=10;guesser_suffix_rules_1=8;use_lemma_1=0;"
        "provide_lemma_1=0;use_xpostag_1=0;provide_xpostag_1=0;templates_2=lemmatizer;"
        "iterations_2=5;guesser_suffix_rules_2=6;use_lemma_2=1;provide_lemma_2=1;use_xpostag_2=0;"
        "provide_xpostag_2=0;use_feats_2=0;provide_feats_2=0",
        f"{_NETWORK};structured_interval=10;iterations=12",
    ),
}


def in_past_historic(sentence: list[Word]) -> list[Word]:
    """Italian treebanks hold little narrative, so retell their sentences in its tense."""

    def shift(word: Word) -> Word:
        present = all(f in word.feats for f in ("Mood=Ind", "Person=3", "Tense=Pres"))
        form = past(word.lemma, "Number=Plur" in word.feats) if present else None
        if form is None or (word.rel == "aux" and word.lemma in {"avere", "essere"}):
            return word
        form = form.capitalize() if word.form[0].isupper() else form
        return replace(word, form=form, feats=word.feats.replace("Tense=Pres", "Tense=Past"))

    return [shift(word) for word in sentence]


def write_vectors(sentences: list[list[Word]], texts: list[Path], target: Path) -> None:
    corpus = [[word.form for word in sentence] for sentence in sentences]
    for path in texts:
        paragraphs = path.read_text(encoding="utf-8").replace("’", "'").split("\n\n")
        corpus += [re.findall(r"\w+'(?=[aeiouh])|\w+|[^\w\s]", text) for text in paragraphs]
    word2vec = importlib.import_module("gensim.models").Word2Vec
    # A narrow window gives vectors that follow syntax more than topic.
    model = word2vec(corpus, vector_size=50, window=2, min_count=3, sg=1, epochs=12, workers=1)
    model.wv.save_word2vec_format(str(target))


def train(sentences: list[list[Word]], vectors: Path, tagger: str, parser: str) -> bytes:
    reader, data = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(conllu(sentences))
    while reader.nextSentence(sentence := udpipe.Sentence()):
        data.append(sentence)
    error = udpipe.ProcessingError()
    parser += f";embedding_form_file={vectors}"
    model = udpipe.Trainer.train(
        "morphodita_parsito", data, udpipe.Sentences(), "none", tagger, parser, error
    )
    if error.occurred():
        raise SystemExit(error.message)
    return model


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("language")
    cli.add_argument("--treebanks", type=Path, nargs="+", required=True)
    cli.add_argument("--texts", type=Path, nargs="*", default=[])
    args = cli.parse_args()
    sentences = [s for path in args.treebanks for s in read(path, args.language)]
    if args.language == "it":
        sentences += [new for s in sentences if (new := in_past_historic(s)) != s]
    random.Random(1).shuffle(sentences)
    with tempfile.TemporaryDirectory() as scratch:
        write_vectors(sentences, args.texts, vectors := Path(scratch, "vectors.txt"))
        model = train(sentences, vectors, *OPTIONS.get(args.language, OPTIONS["en"]))
    folder = Path(__file__).parents[1] / "core" / "language" / args.language
    (folder / "parser.udpipe").write_bytes(model)


if __name__ == "__main__":
    main()
