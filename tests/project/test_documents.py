import io
import re
import zipfile

import pypdfium2
import pytest
from calamo.core.project.export.apparatus import text_only
from calamo.core.project.export.documents import to_document
from calamo.core.project.layout import DocumentLayout
from cli_support import SOURCES, calamo, done, finished, photograph, record, shown, snapshot
from PIL import Image

DOCUMENTS = ["md", "html", "docx", "odt", "pdf", "epub"]
MARKUP = '#read("x") $a$ *b* _c_ [d](e) [^1] @f <i>g</i> &amp; \\h ]#x // `i` </w:t> {j}'


@pytest.fixture
def project(tmp_path):
    return finished(tmp_path)


def part(path, name):
    with zipfile.ZipFile(path) as archive:
        return archive.read(name).decode()


def pictures_in(path):
    if path.suffix == ".pdf":
        objects = (each for page in pypdfium2.PdfDocument(path) for each in page.get_objects())
        return sum(isinstance(each, pypdfium2.PdfImage) for each in objects)
    if path.suffix == ".md":
        return sum(
            (path.parent / p).is_file()
            for p in re.findall(r"\((pictures/.*)\)", path.read_text("utf-8"))
        )
    if path.suffix == ".html":
        return path.read_text("utf-8").count('<img src="data:image/')
    return sum(
        name.endswith((".jpg", ".jpeg", ".png")) for name in zipfile.ZipFile(path).namelist()
    )


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_picture_reaches_every_format_and_all_that_the_user_typed_stays_text(tmp_path, kind):
    project = finished(tmp_path, SOURCES, "--title", f"T1 {MARKUP}")
    picture = photograph(tmp_path / "fire.tif")
    done("plan", "picture", project, picture, "--after", "1", "--caption", f"T2 {MARKUP}")
    done("sources", "cite", project, "courier.txt", "--archive", f"T3 {MARKUP}")
    done("export", project, "-o", target := tmp_path / f"a.{kind}", "--footnotes")
    text = re.sub("[“”]", '"', shown(target))
    assert all(f"T{n} {MARKUP}" in text for n in (1, 2, 3)), text
    assert text.index("granary") < text.index("T2") < text.index("Sources cited")
    assert pictures_in(target) == 1


def test_a_photograph_is_turned_upright_and_loses_what_the_camera_recorded(project, tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Ned Bagnall"})
    picture = photograph(tmp_path / "a.jpg", size=(3000, 1500), exif=exif)
    done("plan", "picture", project, picture, "--after", "1")
    done("export", project, "-o", tmp_path / "out" / "a.md")
    (saved,) = (tmp_path / "out" / "pictures").iterdir()
    assert Image.open(saved).size == (1000, 2000) and b"Bagnall" not in saved.read_bytes()


def test_a_picture_follows_its_passage_through_changes_and_is_never_lost_silently(
    project, tmp_path
):
    done("plan", "picture", project, photograph(tmp_path / "a.png"), "--after", "40 pupils")
    done("plan", "picture", project, "a.png", "--caption", "The school")
    source = tmp_path / "sources" / "courier.txt"
    source.write_text(source.read_text().replace("a school", "a new school"))
    done("run", "--out", project, "--yes")
    assert re.search(r"new school.*\n\n!\[The school\]", done("export", project))
    assert "Picture a.png: The school" in done("plan", "show", project)
    assert record(project)["pictures"][0]["caption"] == "The school"
    unit = next(s["unit"] for s in record(project)["sentences"] if "pupils" in s["text"])
    done("plan", "drop", project, unit)
    done("run", "--out", project, "--yes")
    assert "a.png is left out" in calamo("export", project).err
    done("plan", "picture", project, "a.png", "--remove")
    assert calamo("export", project).err == ""


def test_what_is_no_picture_or_no_template_is_refused_and_changes_nothing(project, tmp_path):
    for name in ("a.jpg", "a.docx", "a.odt", "a.txt"):
        (tmp_path / name).write_text("words")
    zipfile.ZipFile(tmp_path / "empty.docx", "w").close()
    before = snapshot(project)
    refused = [calamo("plan", "picture", project, tmp_path / "a.jpg", "--after", "1")]
    for name in ("a.docx", "a.odt", "a.txt", "empty.docx", "absent.docx"):
        refused.append(calamo("export", project, "--template", tmp_path / name))
    assert all(each.status == 2 and str(tmp_path) in each.err for each in refused)
    assert snapshot(project) == before


def test_a_word_document_uses_only_styles_that_it_defines(project, tmp_path):
    done(
        "plan", "picture", project, photograph(tmp_path / "a.png"), "--after", "1", "--caption", "A"
    )
    options = [
        "--contents",
        "yes",
        "--appendices",
        "timeline",
        "--author",
        "Al",
        "--paper",
        "letter",
    ]
    done("export", project, "-o", target := tmp_path / "a.docx", *options)
    body = part(target, "word/document.xml")
    used = set(re.findall(r'Style w:val="(\w+)"', body + part(target, "word/footnotes.xml")))
    assert {
        "Title",
        "Author",
        "Heading1",
        "TOC1",
        "ImageCaption",
        "FootnoteText",
        "Bibliography",
    } <= used
    assert used <= set(re.findall(r'styleId="(\w+)"', part(target, "word/styles.xml")))
    paged = re.findall(r"PAGEREF (\S+)", body)
    assert paged and set(paged) <= set(re.findall(r'bookmarkStart [^>]*w:name="([^"]+)"', body))
    assert 'w:w="12240"' in body and "footerReference" in body


@pytest.mark.parametrize(("words", "has_contents"), [(2500, False), (20, True)])
def test_only_a_long_text_has_contents(project, tmp_path, monkeypatch, words, has_contents):
    monkeypatch.setattr("calamo.core.project.export.formats.LONG_TEXT", words)
    done("export", project, "-o", target := tmp_path / "a.pdf", "--appendices", "people,timeline")
    assert ("Contents" in shown(target)) == has_contents


@pytest.mark.parametrize(("kind", "styles"), [("docx", "word/styles.xml"), ("odt", "styles.xml")])
def test_the_users_template_gives_its_styles_and_gains_those_it_lacks(
    project, tmp_path, kind, styles
):
    """As an Italian Word saves it: its own ids, and no style that was never used."""
    blank = zipfile.ZipFile(io.BytesIO(to_document(DocumentLayout("Old words", []), kind)))
    with zipfile.ZipFile(template := tmp_path / f"house.{kind}", "w") as archive:
        for name in blank.namelist():
            data = (
                blank.read(name)
                .replace(b"Georgia", b"Baskerville")
                .replace(b'"Heading1"', b'"Titolo1"')
            )
            archive.writestr(name, data.replace(b"Bibliography", b"Unused"))
    done("export", project, "-o", target := tmp_path / f"a.{kind}", "--template", template)
    assert "Baskerville" in part(target, styles) and '"Bibliography"' in part(target, styles)
    assert kind == "odt" or '"Titolo1"' in part(target, "word/document.xml")
    assert "Old words" not in shown(target)
    done("export", project, "-o", target, "--template", "none")
    assert "Baskerville" not in part(target, styles)


def test_the_appendices_hold_only_what_the_text_tells(project):
    back = done("export", project, "--appendices", "people,timeline,questions").partition("## App")[
        2
    ]
    people, timeline, questions = back.split("## Appendix")
    assert people.index("**Jonas Pell**") < people.index("**Martha Quill**")
    assert re.findall(r"^\| (.*?\d{4}) \|", timeline, re.M) == ["3 May 1850", "June 1851", "1852"]
    assert re.search("disagree.*(9 horses.*12 horses|12 horses.*9 horses)", questions)
    assert re.search("Not certain.*probably cost", questions)
    done("plan", "drop", project, "40 pupils")
    done("run", "--out", project, "--yes")
    assert "Appendix" in done("export", project) and "Pell" not in done("export", project)


def test_words_added_after_the_back_matter_are_still_the_text():
    typed = "# T\n\nOne.[^1]\n\n## Sources cited\n\nA book.\n\n## Epilogue\n\nTwo.\n\n[^1]: Note.\n"
    assert text_only(typed.encode(), "md").decode().split() == [
        "#", "T", "One.[^1]", "##", "Epilogue", "Two.", "[^1]:", "Note.",
    ]  # fmt: skip


def test_a_character_that_no_font_has_is_warned_of(project, tmp_path):
    exported = calamo("export", project, "-o", tmp_path / "a.pdf", "--author", "Al \U000e1234")
    assert exported.status == 0 and "may not show every character" in exported.err


def test_an_export_says_what_the_author_has_yet_to_write(tmp_path):
    log = "On 5 May 2024 at 21:02 the pump failed. The pump was restored at 22:00."
    project = finished(tmp_path, {"log.txt": log}, "--structure", "incident-report")
    assert "still asks you for something: [For the author" in calamo("export", project).err
