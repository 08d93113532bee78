import io

import pytest
from calamo.core import limits
from calamo.core.errors import CalamoError
from calamo.core.ingest import ocr, read_document
from calamo.core.project.intake import read_files
from calamo.core.project.project import Project
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont
from pipeline import chunk, prose

needs_ocr = pytest.mark.skipif(not ocr.is_installed(), reason="Tesseract is not installed")


def page(text):
    picture = Image.new("L", (1500, 160), "white")
    ImageDraw.Draw(picture).text((40, 40), text, font=ImageFont.load_default(48))
    return picture


def saved(kind, first, *more):
    first.save(data := io.BytesIO(), kind, save_all=bool(more), append_images=more, resolution=300)
    return data.getvalue()


@needs_ocr
@pytest.mark.parametrize("kind", ["tiff", "pdf"])
def test_the_evidence_gives_the_page(read, kind):
    texts = ["The pier fell in the storm of that winter.", "Il molo fu ricostruito dal comune."]
    found = read(saved(kind, *map(page, texts)), f"a.{kind}")
    evidence = [found.document.evidence(found.document.text.index(t), 999) for t in texts]
    assert [one.page for one in evidence] == [1, 2]


@needs_ocr
def test_a_doubtful_figure_is_uncertain_until_the_reading_is_corrected(tmp_path, monkeypatch):
    (scan := tmp_path / "cutting.png").write_bytes(saved("png", page("The railway paid 150 men.")))
    monkeypatch.setattr(ocr, "FIGURE", 101)
    intake = read_files([scan])
    project = Project.create(tmp_path / "p", intake)
    monkeypatch.delattr(ocr, "recognise")  # the project keeps the reading
    doubted = chunk(project.materials(), "150[?]")
    assert doubted.epistemic_status == "uncertain" and "[?]" not in doubted.statement
    assert "reading of 150 uncertain" in prose(project.materials())
    project.sources.correct_reading(
        scan.name, project.sources.reading(scan.name).replace("150[?]", "750")
    )
    project.sources.add(intake)
    corrected = chunk(project.materials(), "750")
    assert (corrected.epistemic_status, corrected.evidence[0].page) == ("factual", 1)
    with pytest.raises(CalamoError, match="empty"):
        project.sources.correct_reading(scan.name, "--- page 1 ---")


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_without_tesseract_the_refusal_names_it(read, monkeypatch, kind):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CalamoError, match=r"Install Tesseract.*tesseract-ocr-ita"):
        read(saved(kind, page("Words")), f"a.{kind}")


@needs_ocr
@pytest.mark.parametrize(
    ("limit", "kind"), [("SCAN_PAGES", "tiff"), ("SCAN_PAGES", "pdf"), ("SCAN_PIXELS", "tiff")]
)
def test_a_scan_past_a_limit_is_refused(read, monkeypatch, limit, kind):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(CalamoError, match="over the limit"):
        read(saved(kind, page("One"), page("Two")), f"a.{kind}")


WORD = st.tuples(st.sampled_from(["paid", "£150", "(1941),", "men"]), st.integers(70, 100))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(WORD, min_size=1, max_size=8))
def test_only_doubtful_figures_are_marked_and_no_word_is_changed(tmp_path_factory, words):
    reading = ocr._text([("1", "1", confidence, text) for text, confidence in words])
    document = read_document(tmp_path_factory.getbasetemp() / "a.png", b"x", reading)
    assert document.plain.replace("\0", "").split() == [text for text, _ in words]
    assert len(document.doubts) == sum(not t.isalpha() and c < ocr.FIGURE for t, c in words)


def test_words_typed_beside_a_page_mark_leave_it_a_mark():
    reading = "Dated 1941. --- page 1 ---\nHe was 39.\n--- page 2 --- He was deaf."
    assert ocr.pages_of(reading) == {1: ["Dated 1941.", "He was 39."], 2: ["He was deaf."]}
