import pytest
from calamo.core.errors import CalamoError
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import chunk, materials


def cues(*texts, srt=False, gap=0):
    mark, step = ",."[not srt], 2 + gap
    times = [f"00:{n // 60:02}:{n % 60:02}{mark}000" for n in range(step * len(texts) + 3)]
    blocks = (
        f"{n + 1}\n{times[n * step]} --> {times[n * step + 2]}\n{text}\n\n"
        for n, text in enumerate(texts)
    )
    return "WEBVTT\n\n" * (not srt) + "".join(blocks)


def test_cues_join_into_sentences_with_their_speaker_and_time():
    text = cues(
        "<v Roe, Nadia>The billing service failed on 4 May 2024</v>",
        "<v Tom Vale>Yeah.</v>",
        "<v Roe, Nadia>because a certificate expired.</v>",
        "[door closes]",
        "<v Tom Vale>I renewed the certificate.</v>",
    )
    found = materials({"meeting.vtt": text})
    failure, renewal = chunk(found, "billing"), chunk(found, "renewed")
    assert "because a certificate expired" in failure.evidence[0].quote
    assert [found.actor[c.phrasing.voice].name for c in (failure, renewal)] == [
        "Nadia Roe",
        "Tom Vale",
    ]
    assert (failure.time, renewal.evidence[0].time) == ("2024-05-04", "0:00:08")
    assert found.identity.sources[0].label == "the transcript"


@pytest.mark.parametrize("name", ["a.srt", "a.txt"])
def test_a_name_before_a_colon_is_a_speaker_and_a_dash_is_someone_else(read, name):
    text = cues("ANN: It <i>failed</i>", "at 10:30.", "- Why?", "Bob Ray: Note: rain.", srt=True)
    assert [
        (b.speaker, t) for b, t in zip(read(text, name).blocks, read(text, name).texts, strict=True)
    ] == [
        ("Ann", "It failed at 10:30."),
        ("", "Why?"),
        ("Bob Ray", "Note: rain."),
    ]


def test_rolling_captions_are_said_once(read):
    text = cues("so the pump", "so the pump\nfailed last night", "failed last night\nat ten")
    assert read(text, "a.vtt").texts == ["so the pump failed last night at ten"]


def test_a_cue_that_cannot_be_read_is_not_passed_over(read):
    with pytest.raises(CalamoError, match="00:00:0x"):
        read(cues("One.", "Two.").replace("00:00:04", "00:00:0x"), "a.vtt")


WORDS = st.lists(st.sampled_from(["it", "failed.", "12", "R&D", "più"]), min_size=1, max_size=2)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["Ann Lee", "Bob Ray"]), WORDS), min_size=1, max_size=9),
    st.booleans(),
    st.integers(0, 5),
)
def test_each_speaker_keeps_their_words_in_order(read, turns, srt, gap):
    shape = "{}: {}" if srt else "<v {}>{}"
    text = cues(*(shape.format(name, " ".join(words)) for name, words in turns), srt=srt, gap=gap)
    messages = read(text, "a.srt" if srt else "a.vtt").messages
    for speaker in ("Ann Lee", "Bob Ray"):
        said = [word for name, words in turns if name == speaker for word in words]
        assert " ".join(m[2] for m in messages if m[1] == speaker).split() == said


@pytest.mark.parametrize("srt", [True, False])
def test_stray_spaces_change_nothing(read, srt):
    text = cues("Ann Lee: It failed", "at ten.", srt=srt).replace("\n", " \n").replace(" ", "\xa0")
    assert read(text, "a.srt" if srt else "a.vtt").messages == [
        ("", "Ann Lee", "It failed at ten.")
    ]


def test_hesitations_sounds_and_credits_are_not_told(read):
    spoken = "<v Len>Um, there were, uh, two kilns. I, I left [laughs] in [inaudible]."
    found = read(cues(spoken, "Subtitles by Red Kite"), "a.vtt")
    assert found.messages[0][2] == "There were two kilns. I left in [inaudible]."
    assert "credit" in found.kinds
