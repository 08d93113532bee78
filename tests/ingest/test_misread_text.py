"""Text and Markdown files whose marks, encoding or language could pass for something else."""

import subprocess
from pathlib import Path

import pypandoc
import pytest
from calamo.core.errors import CalamoError
from calamo.core.ingest import pandoc
from calamo.core.project.intake import as_text, read_files
from calamo.core.project.markdown import escape
from cli_support import finished, prose
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import materials

ITALIAN = "Nel 1921 la città era già piena, perché Niccolò aprì il caffè.\nL’anno dopo chiuse.\n"


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("It bought ~~14~~16 benches.", "It bought 16 benches."),
        ("It bought <del>14 **old**</del><ins>16</ins> benches.", "It bought 16 benches."),
        ("It bought <S>14</S> ~15~ 1\u03367\u0336 16 benches.", "It bought 16 benches."),
        ("It took ~5 or ~10 days in ~/a/~b, `~~c~~`.", "It took ~5 or ~10 days in ~/a/~b, ~~c~~."),
        ('It cost <span style="display: none">9</span>5 euros.', "It cost 5 euros."),
        ("It fell. ![A pier](a.png){width=50%} It rose.", "It fell. It rose."),
        ('It fell.[![A pier][p]](b.html) <img\nalt="a > b" src=c>', "It fell."),
        ("It held 10<sup>6</sup> litres in 40 m^2^.", "It held 10⁶ litres in 40 m²."),
        ("It opened in 1871<sup>2</sup> with 45^3^ men.", "It opened in 1871 with 45 men."),
        ("It fell^[Some say it burnt] in 1871.", "It fell (Some say it burnt) in 1871."),
        ("It fell[3] in 1871.[1][2] It rose.<sup>[4]</sup>", "It fell in 1871. It rose."),
        ("It fell [1]. It rose<sup id=a>[2](#b)</sup> again [3, 4].", "It fell. It rose again."),
        ("It read argv[1] and sshd[88] failed.", "It read argv[1] and sshd[88] failed."),
        ("It had 45² men¹² on May 10³, he said.⁴,⁵", "It had 45 men on May 10, he said."),
        (
            "Take 10⁻³ g, 2³² B, 5 km², x² and ¹⁴C.",
            "Take 10⁻³ g, 2³² B, 5 km², x² and ¹⁴C.",
        ),
    ],
)
def test_marks_are_read_as_a_reader_of_the_page_would(read, typed, read_as):
    assert read(typed, "a.md").texts == [read_as]


def test_what_is_wholly_struck_or_a_picture_is_set_aside(read):
    found = read("It fell.\n\n- ~~Ann resigned in 1872~~.\n\n![A rising line](a.png)\n", "a.md")
    assert found.kinds == ["paragraph", "struck out", "picture"]
    assert read("<del>\n\nIt fell.\n\n</del>\n\nIt rose.", "a.md").kinds[0] == "struck out"


def test_note_marks_hide_neither_a_date_nor_the_end_of_a_sentence():
    text = "The tannery opened in 1871.¹ By 1880 it had 45². The owner sold it in 1902³ to Ann."
    told = [chunk for chunk in materials(text).chunks if chunk.evidence]
    assert len(told) == 3 and told[2].time == "1902" and "²" not in told[1].statement


@pytest.mark.parametrize(
    "head",
    [
        '+++\ntitle = "Outage"\nauthors = ["Ann Lee"]\n[extra]\ntitle = "Other"\n+++',
        "\n---\n# a comment\n\ntitle: Outage\nauthor: Ann Lee\n---",
    ],
)
def test_front_matter_tells_nothing(read, head):
    found = read(f"{head}\nThe disk filled up.", "a.md")
    assert found.kinds == ["front matter", "paragraph"]
    assert (found.document.title, found.document.author) == ("Outage", "Ann Lee")


@pytest.mark.parametrize(
    ("saved", "where"),
    [
        (ITALIAN.encode().replace("’".encode(), b"\x92"), "line 2, after “L”"),
        (ITALIAN.encode()[:66], "line 1"),
        (ITALIAN.encode("mac-roman"), "line 1, after “Nel 1921 la citt”"),
        ("1921\nВ этом году мельница сгорела.".encode("cp1251"), "line 2"),
        ("In 1921 Stanisław Wałęsa left Łódź for Hull.".encode("cp1250"), "“In 1921 Stanis”"),
    ],
)
def test_a_damaged_or_foreign_encoding_is_refused_with_the_place(tmp_path, saved, where):
    (tmp_path / "a.txt").write_bytes(saved)
    intake = read_files([tmp_path])
    assert not intake.files and where in intake.problems[0]


@pytest.mark.parametrize("text", [ITALIAN, "It cost £400.", "Disse: «Sì…» e aprì il caffè."])
def test_windows_1252_is_read(read, text):
    assert read(text.encode("cp1252")).document.text == text


@given(st.integers(0, len(ITALIAN)), st.integers(0x80, 0xFF))
def test_a_stray_byte_never_garbles_the_rest(at, byte):
    with pytest.raises(CalamoError, match=r"line \d.* is damaged"):
        as_text(ITALIAN[:at].encode() + bytes([byte]) + ITALIAN[at:].encode(), Path("a.txt"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Le 12 novembre 1843, une crue a emporté le pont de bois.", "'fr'"),
        ("En 1843 una crecida se llevó el puente de madera.", "'es'"),
        ("Anno Domini 1302 pons ligneus a flumine destructus est et multi perierunt.", "'la'"),
        ("1843年，洪水冲走了木桥。七匹马淹死在马厩里。", "'zh'"),
        (ITALIAN.encode().decode("cp1252"), "damaged: line 1"),
        ("Deare Sir, I have receaved yor lettre and doe humbly thanke yow for the paynes.", None),
        ("Nel detto anno s'apprese il fuoco, e arsono molte case, e fue grande dammaggio.", None),
        ("[22:08] ann: lol ya idk tbh gonna rollback k8s rn\n[22:09] bob: thx plz ping", None),
    ],
)
def test_a_source_that_cannot_be_understood_is_named_and_left_out(tmp_path, text, problem):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    intake = read_files([tmp_path])
    assert len(intake.files) == (problem is None)
    assert not problem or (problem in intake.problems[0] and "a.txt" in intake.problems[0])


@settings(max_examples=3, phases=["generate"])
@given(st.lists(st.text("ab5 $^[]~{}#", min_size=1, max_size=12), min_size=40, max_size=40))
def test_exported_words_stay_words_in_pandocs_markdown(texts):
    texts = [" ".join(f"x {text}".split()) for text in [*texts, "$a$ 2^[b] c^d^ e~f~ {#g}"]]
    marked = "\n\n".join(f"# {escape(text)}" for text in texts)
    plain = pypandoc.convert_text(marked, "plain", "markdown-auto_identifiers")
    assert plain.strip().split("\n\n") == texts


def test_prices_are_exported_as_typed():
    assert escape("It cost $5, then ~$10.") == "It cost $5, then ~$10."


def test_only_the_bundled_pandoc_runs_but_for_a_mac_without_rosetta(read, monkeypatch):
    tried = []

    def bad_cpu(command, **_):
        tried.append(command[0])
        raise OSError(86, "Bad CPU type in executable")

    monkeypatch.setattr(subprocess, "run", bad_cpu)
    monkeypatch.setattr(pandoc.shutil, "which", lambda name: "other")
    for mac, advice in ((False, "Install Calamo again"), (True, "brew install pandoc")):
        monkeypatch.setattr(pandoc, "_is_apple_silicon", lambda mac=mac: mac)
        with pytest.raises(CalamoError, match=advice):
            read("<p>It fell.</p>", "a.html")
    assert ["pypandoc" in program for program in tried] == [True, True, False]


def test_a_text_from_marked_up_sources_is_compliant(tmp_path):
    marked = "In 1871<sup>2</sup> the town bought ~~14~~16 vats of 10<sup>6</sup> litres.[3]"
    assert "16 vats of 10⁶ litres" in prose(finished(tmp_path, {"a.md": marked}))


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("note", ["* Some say in 1872.", "*Some say in 1872."])
def test_an_asterisk_is_a_mark_only_where_a_note_answers_it(read, name, note):
    text = "The tannery opened in 1871.* It had 45 men."
    found = read(f"{text}\n\n{note}", name)
    assert found.texts == [text.replace("*", ""), "Some say in 1872."]
    assert "logs*" in read("Delete logs* now.\n\n* the first one\n* the second one", name).texts[0]
