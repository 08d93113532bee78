import pytest
from calamo.core.errors import CalamoError
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import chunk, materials

LOCALES = [
    "{d}/6/2023 {h}:{m}\xa0{p}.\xa0m. - ",
    "2023-06-{d}, {h}:{m} {p}.m. - ",
    "6/{d}/23, {h}:{m}\u202f{P}M - ",
    "[{d}.06.23, {H}:{m}:00] ",
    "[{H}:{m}, {d}/06/2023] ",
    "{d}.6.2023 klo {H}.{m} - ",
    "{d}/06/2023 à {H}:{m} - ",
    "{d}. 6. 2023 {H}:{m} - ",
    "2023/6/{d} {zh}{h}:{m} - ",
]


def stamp(locale, day, hour, minute):
    half = hour >= 12
    parts = {"p": "ap"[half], "P": "AP"[half], "zh": ("上午", "下午")[half]}
    return locale.format(d=day, H=f"{hour:02}", h=hour % 12 or 12, m=f"{minute:02}", **parts)


@pytest.mark.parametrize("locale", LOCALES)
def test_each_locale_gives_the_same_times_and_speakers(locale):
    found = materials(
        f"{stamp(locale, 21, 20, 28)}Nadia Roe: The cellar pump failed.\n"
        f"{stamp(locale, 22, 0, 10)}Tom Vale: The plumber replaced the fuse.\n"
    )
    told = [chunk(found, words) for words in ("pump", "fuse")]
    assert [c.dating.reported for c in told] == ["2023-06-21T20:28:00", "2023-06-22T00:10:00"]
    assert [found.actor[c.phrasing.voice].name for c in told] == ["Nadia Roe", "Tom Vale"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(LOCALES),
    st.lists(st.sampled_from(["ok", "at 5 p.m.: go", "a - b", "2 < 3", "10:30"]), min_size=1),
    st.sampled_from(["", " <This message was edited>", " \u200e<Messaggio modificato>"]),
)
def test_a_message_is_what_was_typed(read, locale, texts, mark):
    chat = "".join(f"{stamp(locale, 21, 20, 5)}Ann Lee: {text}{mark}\n" for text in texts)
    assert [message[1:] for message in read(chat).messages] == [("Ann Lee", t) for t in texts]


def test_the_programs_words_are_set_aside_in_any_language(read):
    found = read(
        "21/06/23, 20:01 - Ann Lee hat die Gruppe „Haus: Dach“ erstellt\n"
        "21/06/23, 20:02 - Ann Lee: <Medien ausgeschlossen>\n"
        "21/06/23, 20:03 - Bob: IMG-0001.jpg (Datei angehängt)\nThe roof leaks\n"
        "21/06/23, 20:04 - Bob: It is bad\nvery bad <This message was edited>\n"
    )
    assert found.kinds[:3] == ["chat notice"] * 3
    assert {message[1] for message in found.messages} == {"Bob"}
    assert " ".join(found.texts[3:]) == "The roof leaks It is bad very bad"


def test_an_iphone_marks_its_own_words(read):
    found = read(
        "[21/06/23, 20:01:00] House: \u200eAnn Lee changed the settings\n"
        "\u200e[21/06/23, 20:02:00] Ann Lee: The roof \u200eimage omitted\n"
    )
    assert found.shape[1:] == [("message", "The roof")] and found.kinds[0] == "chat notice"


def test_a_log_of_the_same_shape_keeps_its_unnamed_lines(read):
    lines = ["Ann: it is down", "Ann removed the disk", "Ann added Bob Ray", "Bob: ok", "Bob: up"]
    found = read("".join(f"2024-03-12 22:06 - {line}\n" for line in lines))
    assert found.kinds == ["message", "message", "chat notice", "message", "message"]


def test_an_unknown_word_for_the_half_of_the_day_is_not_guessed(read):
    with pytest.raises(CalamoError, match=r"line 1 .*da noite"):
        read("21/06/23 8:28 da noite - Ann: it failed\n21/06/23 9:28 da noite - Bob: yes\n")
