"""The parser works in other processes, and its answers can be kept in a file."""

import os
import signal
import zlib

import pytest
from calamo.core import limits
from calamo.core.errors import CalamoError
from calamo.core.language import workers
from calamo.core.language.analysis import analyse
from calamo.core.language.lexicon import language
from calamo.core.language.parses import kept_in

EN = language("en")
MILL, BARN = "The old mill caught fire.", "The barn was spared."


def parsed(text):
    tokens = analyse.__wrapped__(text, EN).tokens
    return [(t.lemma, t.tag, t.feats, t.rel, t.head and t.head.index) for t in tokens]


@pytest.fixture
def asked(monkeypatch):
    questions, ask = [], workers.ask
    monkeypatch.setattr(workers, "ask", lambda model, q: questions.append(q) or ask(model, q))
    return questions


@pytest.fixture
def kept(tmp_path):
    with kept_in(path := tmp_path / "cache" / "parses.txt"):
        parsed(MILL)
    return path


def test_only_a_new_sentence_is_parsed_again(kept, asked):
    with kept_in(kept):
        again = parsed(MILL)
        assert not asked
        parsed(BARN)
    assert asked and all(b"barn" in question for question in asked)
    assert again == parsed(MILL)


def test_sentences_that_differ_in_a_figure_share_one_parse(tmp_path, asked):
    with kept_in(tmp_path / "parses.txt"):
        parsed("The mill hired 12 men.")
        asked.clear()
        parsed("The mill hired 31 men.")
    assert not asked


def with_a_cycle(data):
    *lines, last = data.split(b"\n")
    answer = b'[[2,"det"],[1,"amod"],[4,"nsubj"],[0,"root"],[4,"obj"],[4,"punct"]]'
    return b"\n".join([*lines, last[:24] + b"%08x" % zlib.crc32(answer) + answer])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: data.replace(b"NOUN", b"VERB"),
        lambda data: data.replace(b"format 2", b"format 9"),
        lambda data: b"\xff\0" * 99,
        with_a_cycle,
    ],
)
def test_a_damaged_file_changes_no_result_and_is_mended(kept, asked, damage):
    expected = parsed(MILL)
    kept.write_bytes(damage(kept.read_bytes()))
    for parses_again in (True, False):
        asked.clear()
        with kept_in(kept):
            assert parsed(MILL) == expected
        assert bool(asked) == parses_again


def test_a_file_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    with kept_in(tmp_path / "cache" / "parses.txt"):
        found = parsed(MILL)
    assert found == parsed(MILL)


def test_parallel_work_gives_the_same_parses_and_keeps_them(tmp_path, asked, monkeypatch):
    monkeypatch.setattr(workers, "SHARE", 100)
    texts, found = [f"{word} mills caught fire." for word in ("Old", "New", "Few") * 4], {}
    with kept_in(path := tmp_path / "parses.txt"):
        shares = list(workers.in_parallel(lambda t: found.update({t: parsed(t)}), texts))
    assert shares == sorted(shares) and shares[-1] == 1
    asked.clear()
    with kept_in(path):
        assert found == {text: parsed(text) for text in texts} and not asked


def test_parsers_that_were_ended_are_replaced():
    before, idle = parsed(MILL), workers._idle[model := EN.folder / "parser.udpipe"]
    idle.append(workers._Worker(model))
    for worker in idle:
        worker.process.kill()
    assert parsed(MILL) == before


def test_a_damaged_parser_is_a_clear_error(tmp_path):
    (model := tmp_path / "parser.udpipe").write_text("rubbish")
    with pytest.raises(CalamoError, match="reinstall Calamo"):
        workers.ask(model, b'["tag", ["word"]]')


@pytest.mark.skipif(os.name != "posix", reason="stops a process")
def test_a_parser_that_hangs_is_replaced(monkeypatch):
    expected = parsed(MILL)
    hung = workers._idle[EN.folder / "parser.udpipe"][-1]
    hung.process.send_signal(signal.SIGSTOP)
    start = workers._Worker.__init__

    def with_time_to_load(worker, model):
        monkeypatch.setattr(limits, "PARSER_SECONDS", 300)
        start(worker, model)

    monkeypatch.setattr(limits, "PARSER_SECONDS", 0)
    monkeypatch.setattr(workers._Worker, "__init__", with_time_to_load)
    assert parsed(MILL) == expected
    assert hung.process.returncode == -signal.SIGKILL


def test_a_parser_that_is_only_slow_gets_longer_at_the_second_try(monkeypatch):
    expected, ask = parsed(MILL), workers._Worker.ask

    def on_a_busy_machine(worker, question, seconds):
        if seconds < 2 * limits.PARSER_SECONDS:
            worker.stop()
            raise BrokenPipeError
        return ask(worker, question, seconds)

    monkeypatch.setattr(workers._Worker, "ask", on_a_busy_machine)
    assert parsed(MILL) == expected
