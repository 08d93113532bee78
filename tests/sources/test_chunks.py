import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pipeline import chunk, materials, two

SENTENCES = [
    "On 3 May 1802 the mill burned, and the miller left the town.",
    "Dr. Ann Hale rebuilt it in 1805.",
    "She was perhaps a widow.",
    "Nobody knows who paid.",
    "Thanks!",
    "We were *very* glad; the café reopened.",
    "“I saw it. It was red.”",
    "\n\n# 1810\n\n",
    "\n\n- 4 June: roof mended\n\n",
]


@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=8))
def test_every_word_is_evidence_or_set_aside_and_every_quote_is_its_slice(sentences):
    text = " ".join(sentences)
    found = materials({"notes.md": text})
    passages = [e for c in found.chunks for e in c.evidence] + [a.evidence for a in found.set_aside]
    assert all(text[e.start : e.end] == e.quote for e in passages)
    assert all(
        any(e.start <= m.start() < e.end for e in passages) for m in re.finditer(r"\w+", text)
    )
    assert found == materials({"notes.md": text})


def test_a_sentence_is_split_where_both_parts_stand_and_the_date_covers_both():
    found = materials("In 1877 the council raised the tax, and the weavers left the town.")
    assert [(c.evidence[0].quote, c.time) for c in found.chunks if c.evidence] == [
        ("In 1877 the council raised the tax,", "1877"),
        ("and the weavers left the town.", "1877"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Perhaps the council raised the tax, and the weavers left the town.",
        "The clerk said that the council raised the tax, and the weavers left the town.",
    ],
)
def test_a_sentence_is_not_split_under_a_doubt_or_attribution(text):
    assert [c.evidence[0].quote for c in materials(text).chunks if c.evidence] == [text]


@pytest.mark.parametrize(
    ("code", "text", "status", "kind"),
    [
        ("en", "The mill burned in May 1802.", "factual", "event"),
        ("en", "The mill probably burned in 1802.", "uncertain", "event"),
        ("en", "In 1802 the miller is said to have fled.", "uncertain", "event"),
        ("en", "In our opinion the tax was unjust.", "uncertain", "interpretation"),
        ("en", "Nobody knows who lit the fire.", "missing", "gap"),
        ("en", "A sluice is a gate that holds back water.", "factual", "definition"),
        ("en", "Every gate should be greased.", "factual", "argument"),
        ("en", "For example, the lower gate is made of oak.", "factual", "example"),
        ("en", "The wall is 12 feet high.", "factual", "data"),
        ("it", "Si dice che il mugnaio fuggì nel 1802.", "uncertain", "event"),
        ("it", "Nessuno sa chi appiccò il fuoco.", "missing", "gap"),
    ],
)
def test_status_and_type(code, text, status, kind):
    found = chunk(materials(text, code), text)
    assert (found.epistemic_status, found.type) == (status, kind)


def test_an_event_inherits_the_date_before_it_and_a_standing_fact_does_not():
    found = materials(
        "On 3 May 1802 the mill burned. The miller saved the books. The river is wide."
    )
    assert chunk(found, "saved").time == "1802-05-03"
    assert chunk(found, "wide").time is None


def test_a_heading_dates_its_entries():
    found = materials(
        {
            "registro.txt": "Anno 1305\n- 2 marzo: il prete benedice la pietra.\n"
            "- Tre giorni dopo: cade la neve.\n"
        },
        "it",
    )
    assert [chunk(found, word).time for word in ("prete", "neve")] == ["1305-03-02", "1305-03-05"]
    assert "benedisse" in chunk(found, "prete").statement


def test_a_letter_dates_last_winter_and_the_statement_spells_it_out():
    found = materials(
        {"letter.txt": "Kelby, 3 November 1879\n\nDear Ann,\n\nThe miller died last winter.\n"}
    )
    died = chunk(found, "died")
    assert (died.time, died.dating.reported) == ("1878-24", "1879-11-03")
    assert "winter of 1878–79" in died.statement


def test_a_stamp_dates_the_message_and_not_what_it_recalls():
    log = "--- 12 March 2024 ---\n[09:05] Ann Hale: the disk warning was muted\n"
    log += "[09:07] Tom Reed: just restarted the cache\n[09:09] Ann Hale: thanks\n"
    found = materials({"chat.txt": log})
    assert (chunk(found, "muted").time, chunk(found, "muted").dating.reported) == (
        None,
        "2024-03-12T09:05:00",
    )
    assert chunk(found, "cache").time == "2024-03-12"
    assert "Tom Reed had restarted the cache" in chunk(found, "cache").statement


def test_an_ambiguous_day_and_month_is_asked_unless_the_file_shows_its_order():
    text = "The mill burned on 03/04/2021."
    assert materials(text).identity.ambiguous_dates == {"report.txt": "03/04/2021"}
    assert chunk(materials(text), "mill").time == "2021"
    assert chunk(materials(text, date_order="mdy"), "mill").time == "2021-03-04"
    assert chunk(materials(text + " It reopened on 25/12/2021."), "mill").time == "2021-04-03"


def test_a_pronoun_with_one_candidate_is_resolved_and_one_with_two_is_bound():
    one = materials("Mr. Edwin Hale bought the mill in 1802. He sold the meadow in 1803.")
    assert chunk(one, "meadow").statement.startswith("Edwin Hale sold")
    both = materials("Edwin Hale met Thomas Reed in 1802. He sold the meadow.")
    assert chunk(both, "meadow").ties.depends_on == chunk(both, "met").id


def test_an_unspoken_italian_subject_is_never_guessed_from_an_agent():
    found = materials(
        "La campana fu pagata da monna Ghisola nel 1308. Costò quaranta fiorini.", "it"
    )
    assert "Ghisola" not in chunk(found, "fiorini").statement
    assert chunk(found, "fiorini").ties.depends_on == chunk(found, "campana").id


def test_a_name_after_a_year_is_the_subject():
    text = "Nel 1959 Luigi Zanier registrò la vendita. Nel 1960 Fiore sposò la maestra."
    assert "Zanier" not in chunk(materials(text, "it"), "maestra").statement


def test_i_is_the_author_if_known_and_is_quoted_if_not():
    text = "I sold the mill in 1802."
    unnamed = chunk(materials(text), "mill")
    assert unnamed.statement == text and unnamed.phrasing.treatment == "quotation"
    assert (
        chunk(materials(text, author="Ann Hale"), "mill").statement
        == "Ann Hale sold the mill in 1802."
    )


def test_each_long_silence_is_one_gap():
    found = materials(
        "The mill burned in 1802. The bridge fell in 1804. The school opened in 1820."
    )
    assert [c.time for c in found.chunks if c.making.gap_reason == "silent_period"] == [
        "1803",
        "1805/1819",
    ]


def test_wholly_undated_sources_give_a_gap_and_stay_compliant():
    found = materials("The miller sold the meadow.")
    assert found.compliant and [c.making.gap_reason for c in found.chunks if c.type == "gap"] == [
        "missing_date"
    ]


def test_a_cause_is_recorded_only_where_a_source_states_one():
    def causes(text):
        return [r.subtype for r in materials(text).relations if r.type == "causal"]

    assert causes("The mill burned in 1802. As a result the miller left.") == ["cause"]
    assert causes("The mill burned in 1802. The miller left.") == []


@pytest.mark.parametrize(
    ("second", "relation"),
    [
        ("But the barn survived.", "contrast"),
        ("Meanwhile the river rose.", "during"),
        ("Two years later the barn fell.", "after"),
        ("For example, the roof fell.", "exemplifies"),
        ("In my view the miller was careless.", "explains"),
    ],
)
def test_connectives_become_relations(second, relation):
    found = materials(f"The mill burned in 1802. {second}")
    wanted = (chunk(found, second).id, relation, chunk(found, "burned").id)
    assert wanted in [(r.source, r.subtype, r.target) for r in found.relations]


def test_an_episode_holds_its_nucleus_support_and_context():
    found = materials(
        "On 3 May 1802 the mill burned. The miller saved the books. The wheel is old."
    )
    [episode] = [c for c in found.chunks if c.children]
    assert [found.chunk[name].role for name in episode.children] == ["core", "support", "context"]
    assert sum(r.subtype == "contains" for r in found.relations) == 3
    assert sum(r.subtype == "part_of" for r in found.relations) == 3


def test_one_fact_in_two_sources_has_two_witnesses_and_more_confidence():
    found = two("The mill burned on 3 May 1802.", "On 3 May 1802 the mill burned.")
    [fact] = [c for c in found.chunks if c.evidence]
    assert (len(fact.evidence), fact.confidence) == (2, "high")


def test_a_second_telling_that_adds_something_is_kept():
    found = two(
        "The mill burned on 3 May 1802.", "On 3 May 1802 the mill burned with 40 sacks inside."
    )
    assert any("40 sacks" in c.statement for c in found.chunks)


def test_ids_survive_a_change_elsewhere():
    before = materials("Ann Hale sold the mill in 1802.")
    ids = {name: a.id for a in before.actors for name in a.variants}
    after = materials("Thomas Reed died in 1790. Ann Hale sold the mill in 1802.", known_ids=ids)
    assert chunk(after, "mill").id == chunk(before, "mill").id
    assert chunk(after, "mill").actors == chunk(before, "mill").actors


def test_a_log_level_is_set_aside():
    log = "2024-05-14 23:41:02 INFO deploy started\n2024-05-14 23:49:00 WARN alert fired\n"
    found = materials({"app.log": log})
    assert [aside.evidence.quote for aside in found.set_aside] == ["INFO", "WARN"]
    assert "WARN" not in chunk(found, "alert").statement


def test_what_was_done_to_a_chats_writer_is_not_their_deed():
    chat = "[2020-05-03 10:00] Ann: it is down\n[2020-05-03 10:04] Bo: blocked by the firewall\n"
    assert chunk(materials({"chat.txt": chat}), "firewall").phrasing.treatment == "quotation"


def test_an_hour_that_has_a_preposition_gets_no_second():
    log = "2020-05-03 10:00:00 Backup failed\n2020-05-03 10:02:00 Restart scheduled for 11:00\n"
    found = materials({"app.log": log})
    assert "scheduled for 11:00" in chunk(found, "Restart").statement


@pytest.mark.parametrize(
    ("text", "words", "treatment"),
    [
        ("That night the people went to their beds.", "night", "quotation"),
        ("The mill burnt in 1900.\n\n[...]\n\nThis was but a small loss.", "loss", "quotation"),
        ("The mill burnt in 1900.\n\nThis was but a small loss.", "loss", "statement"),
        ("This machine makes good coffee.", "coffee", "statement"),
    ],
)
def test_words_that_point_back_at_nothing_are_quoted(text, words, treatment):
    assert chunk(materials(text), words).phrasing.treatment == treatment


def test_a_paragraph_that_opens_with_meanwhile_follows_the_one_before():
    found = materials("The mill burnt in 1900.\n\nAt the same time the banks were burning.")
    assert chunk(found, "banks").ties.depends_on == chunk(found, "mill").id
