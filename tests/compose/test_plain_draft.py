import re
from itertools import pairwise

import pytest
from calamo.core.plan.changes import edits
from calamo.core.sources.corrections import SetAside, SetStrategy
from pipeline import chunk, manuscript, materials, prose, two

FLOOD = ("In 1802 the flood killed 12 people.", "In 1802 the flood killed 15 people.")


def test_a_known_date_is_not_repeated():
    text = prose(materials("On 3 May 1802 the mill burned.\n\nThe bridge fell on 9 June 1802."))
    assert text.count("1802") == 1 and "9 June" in text


def test_an_inherited_date_is_never_written():
    found = materials("On 3 May 1802 the mill burned. The miller saved the books.")
    assert not re.search(r"\d", manuscript(found).text().sentences[-1].text)


def test_the_full_name_comes_first_and_the_short_one_after():
    found = two("In 1805 Thomas Reed sold the mill.", "In 1802 Reed bought the barn.")
    assert re.findall(r"(?:Thomas )?Reed", prose(found, structure="annals")) == [
        "Thomas Reed",
        "Reed",
    ]


def test_a_conflict_gives_each_version_with_its_source():
    assert re.search(r"(?=.*12)(?=.*15)(?=.*register)(?=.*gazette)", prose(two(*FLOOD)))


def test_a_deferred_conflict_says_that_it_cannot_be_settled():
    deferred = SetStrategy(conflict=two(*FLOOD).conflicts[0].id, strategy="flag_and_defer")
    assert "settle" in prose(two(*FLOOD, corrections=[deferred]))


def test_an_opinion_becomes_its_sources():
    text = prose(
        materials({"gazette.txt": "The tax rose in 1802. In our opinion the tax was unjust."})
    )
    assert "gazette" in text and "our" not in text.split()


def test_a_witness_speaks_only_between_quotation_marks():
    text = prose(materials("On 3 May 1802 we lost our boat, and I wept for my brother."))
    assert not re.search(r"\b(I|we|our|my)\b", re.sub("“.*?”", "", text)) and "wept" in text


def test_rows_become_sentences():
    table = "time,message\n2024-03-12 22:41,Ticket opened with the vendor\n"
    table += "2024-03-12 23:15,Database volume enlarged to 750 GB\n"
    text = prose(materials({"alerts.csv": table}))
    assert "a ticket was opened" in text and "At 23:15 the database volume was enlarged" in text


def test_after_a_drop_no_pronoun_or_relative_date_points_at_the_wrong_thing():
    found = materials("Mr. Edwin Hale bought the mill in 1802. The next year he sold the barn.")
    changes = [edits.Drop(chunks=[chunk(found, "mill").id])]
    text = prose(found, structure="annals", changes=changes)
    assert "Edwin Hale sold the barn" in text and "next year" not in text


def test_words_torn_from_their_antecedent_are_quoted():
    text = "Edwin Hale met Thomas Reed in 1802. He sold the meadow."
    aside = SetAside(chunk=chunk(materials(text), "met").id, reason="private")
    assert "“He sold the meadow.”" in prose(materials(text, corrections=[aside]))


def test_a_hedge_is_not_joined_to_a_certainty():
    found = materials("The mill probably burned. The miller left.")
    assert all(len(sentence.chunks) == 1 for sentence in manuscript(found).text().sentences)


def test_silent_years_are_acknowledged_where_the_story_goes_on_after_them():
    story = "The mill opened in 1801. It burned in 1802. The bridge fell in 1834."
    assert "1803" not in prose(materials(story))
    assert "1803" in prose(materials(story + " A ferry began to run in 1835."))


def test_braces_in_a_source_stay_text():
    assert "{source}" in prose(two("In 1802 the {source} flood killed 12 people.", FLOOD[1]))


@pytest.mark.parametrize("code", ["en", "it"])
def test_each_style_gives_its_own_compliant_text(code):
    line = {
        "en": "In {} the council built a {}. The masons came from the hills.",
        "it": "Nel {} il comune costruì un {}. I muratori vennero dai monti.",
    }[code]
    things = {
        "en": "wall gate tower mill bridge well",
        "it": "muro ponte forno pozzo molo portico",
    }[code]
    found = materials(
        "\n\n".join(line.format(1801 + n, t) for n, t in enumerate(things.split())), code
    )
    drafts = [manuscript(found, style) for style in ("plain", "civic-chronicle")]
    assert all(draft.report().compliant for draft in drafts)
    assert drafts[0].text() != drafts[1].text()


def test_a_chronicler_never_opens_two_sentences_running_with_and():
    things = ("wall", "gate", "tower", "mill", "bridge", "well", "quay", "school")
    lines = (f"In {1801 + n} the {t} fell. The masons mended it." for n, t in enumerate(things))
    sentences = manuscript(materials("\n\n".join(lines)), "civic-chronicle").text().sentences
    opens = [sentence.text.startswith("And ") for sentence in sentences]
    assert any(opens) and not any(a and b for a, b in pairwise(opens))
    assert all(sentence.text.count(";") <= 1 for sentence in sentences)


def test_a_rival_figure_is_not_left_to_be_matched_with_the_wrong_one():
    first = "In 1802 the town had 400 houses, and the flood drowned 12 people there."
    text = prose(two(first.replace(", and", " when"), "We lost 15 people in the flood of 1802."))
    assert "however, gives the figure" not in text


def test_a_pronoun_for_someone_named_nowhere_is_quoted():
    text = "The belt stopped in 1802. The cover was off. He reached for the card."
    assert "reached" not in re.sub("“.*?”", "", prose(materials(text)))


def test_a_frame_changes_nothing_inside_a_quotation():
    words = "Nel 1350 noi stemmo in su il campo."
    assert words[:-1] in prose(materials(words, "it"))


def test_titles_and_addresses_stay_as_written():
    log = (
        "## 2024-03-05\n\n"
        "- 09:01 UTC – <https://example.org/bug/13> (Mail relay is rejecting mail) was opened\n"
        "- 09:05 UTC – <https://example.org/pr/12> (Move `Senders` code into `Queue`) was merged\n"
    )
    told = prose(materials({"outage.md": log}), structure="incident-report")
    assert "is rejecting" in told and "code into" in told and "Https" not in told


def test_sources_that_agree_are_on_one_side():
    story = "In 1840 Ann Cole built a mill. In 1843 the flood drowned {} horses. {}"
    counts = {"diary": 7, "register": 7, "letter": 7, "report": 7, "courier": 12, "gazette": 12}
    files = {
        f"{name}.txt": story.format(count, f"In 185{n} Ruth Webb sold {n + 2} barns.")
        for n, (name, count) in enumerate(counts.items())
    }
    draft = manuscript(materials(files))
    [told] = [s for s in draft.text().sentences if "horses" in s.text]
    assert told.text.count(" 7") == told.text.count(" 12") == 1
    assert "other sources" in told.text and draft.report().compliant


def test_a_witness_is_not_named_between_a_pronoun_and_what_it_means():
    said = "Ann Lee met Mary Ward. In my opinion she was the better weaver."
    found = materials({"mail.eml": f"From: Jane Holt <j@example.org>\nSubject: Mill\n\n{said}"})
    assert chunk(found, "weaver").ties.depends_on
    assert "She was the better weaver, according to Jane" in prose(found)
