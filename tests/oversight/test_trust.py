"""Reviewers, sign-off, votes, confidence and the doctor."""

from itertools import groupby

import pytest
from calamo.core.oversight import exams
from calamo.core.oversight.confidence import from_inputs
from calamo.core.oversight.questions import Answer
from calamo.core.project import forecasts
from calamo.core.project.supervision import inbox, reviews
from calamo.core.project.supervision.trust import standing
from calamo.core.settings import Settings, save_settings
from cli_support import calamo, finished, record, unit_with
from standin import ScriptedModel
from tripping import examinee, go, install, objecting, reviewed, reword, started


def reliable(project):
    for source in project.config.sources:
        project.sources.update(source.model_copy(update={"reliability": "high"}))


async def test_a_unit_is_read_three_times_at_most_and_then_goes_to_the_operator(
    tmp_path, monkeypatch
):
    with await objecting(0.6, "clarity")(tmp_path, monkeypatch) as project:
        for _ in "12":
            outcome, _ = await go(project, leave="review-rounds")
            assert len(project.journal.entries("review")) == 3
        sent = project.journal.entries("ask for a rewrite")
        assert [(e.by, [e.details["unit"]]) for e in sent] == [
            ("engine", outcome.waiting.places)
        ] * 2
        assert "Nothing is said twice." in sent[0].details["note"]


@pytest.mark.parametrize(("domain", "stops"), [("research", False), ("technical", True)])
async def test_the_threshold_follows_the_domain(tmp_path, monkeypatch, domain, stops):
    with await objecting(0.77, "clarity")(tmp_path, monkeypatch) as project:
        reviews.choose(project, ["clarity"], domain)
        assert ("review-rounds" in (await go(project))[1]) == stops


async def test_the_operators_own_words_are_never_sent_back(tmp_path, monkeypatch):
    with await objecting(0.6)(tmp_path, monkeypatch) as project:
        await go(project)
        reword(project, "40 pupils", "forty pupils")
        reviews.choose(project, ["clarity"])
        outcome, asked = await go(project)
        assert "review-rounds" in asked
        assert any("forty pupils" in s.text for s in outcome.result.text.sentences)


async def test_reviewers_are_blind_to_one_another(tmp_path, monkeypatch):
    install(monkeypatch, model := examinee(lambda criterion, passage: 0.5))
    with reviewed(tmp_path, "clarity", "sobriety") as project:
        await go(project)
        clarity, sobriety = reviews.reviewers(project).values()
    seen = [r.system + r.prompt for r in model.requests if sobriety.role in r.system]
    assert seen and not any(c in text for text in seen for c in [clarity.role, *clarity.criteria])


async def test_a_model_that_fails_the_exam_does_not_review(tmp_path, monkeypatch):
    install(monkeypatch, ScriptedModel(lambda r: "no" if "CRITERION" in r.prompt else r.prompt))
    with reviewed(tmp_path, "clarity") as project:
        outcome, asked = await go(project)
        assert asked == ["plan"] and outcome.standing.scores["clarity (model)"] is None
        assert "did not pass the review exam" in " ".join(project.take_notices())


async def test_voters_answer_in_turn_and_the_minority_is_reported(tmp_path, monkeypatch):
    order = []

    def voter(name, odds, family):
        return examinee(lambda *_: order.append(name) or odds, name, family)

    install(monkeypatch, voter("a", 0.9, "x"), voter("b", 0.2, "x"), voter("c", 0.8, "y"))
    save_settings(Settings(model="a", voters=["b", "c"]))
    with reviewed(tmp_path, "clarity") as project:
        found = (await go(project))[0].standing
    assert "".join(name for name, _ in groupby(order)) in {"abc", "abcabc"}  # once for each task
    assert found.scores["clarity (model)"] == 80 and "Minority: b gives 20." in found.dissent[0]
    assert not any("one family" in reason for reason in found.confidence.reasons)


def test_confidence_follows_the_weakest_input():
    found = from_inputs(["high", "high", "low"])
    assert (found.declared, found.computed) == ("high", "low") and "1 of 3" in found.reasons[0]
    assert from_inputs(["high"]).computed == "high"


async def test_one_family_an_override_and_want_of_skill_cap_the_confidence(tmp_path, monkeypatch):
    with await objecting(0.6, "clarity")(tmp_path, monkeypatch) as project:
        gate = (await go(project, leave="review-rounds"))[0].waiting
        given = Answer(question=gate.id, option="override", channel="tui", note="It reads well")
        inbox.answer(project, gate, given)
        found = standing(project).confidence
        assert found.computed == "medium"
        assert all(why in " ".join(found.reasons) for why in ("overridden", "one family"))
        [[forecast]] = [r.forecasts for r in forecasts.calibration(project.journal).records]
        assert (forecast.p, forecast.outcome) == (0.6, True)
        misses = [forecasts.resolved(forecast, False, str(n)) for n in range(19)]
        project.record("earlier answers", forecasts=misses)
        assert standing(project).confidence.computed == "low"


def test_only_the_operator_signs_off_and_any_change_voids_it(tmp_path):
    project = finished(tmp_path)
    assert not record(project)["oversight"]["final"]  # --yes did not sign
    assert calamo("sign-off", project, "--name", " ").status == 2
    assert calamo("sign-off", project, "--name", "Ada").status == 0
    assert calamo("run", "--out", project).status == 0
    assert "Final: signed off by Ada" in calamo("report", project).out
    calamo("audit", project, "-o", tmp_path / "audit")
    assert "signed off by Ada" in (tmp_path / "audit" / "report.md").read_text()
    unit, prose = unit_with(project, "40 pupils")
    calamo("text", "edit", project, unit, stdin=prose.replace("40", "90"))
    assert "voided" in calamo("report", project).out
    assert calamo("sign-off", project).status == 3
    assert calamo("run", "--out", project, "--yes").status == 1
    assert calamo("sign-off", project).status == 1 and not record(project)["oversight"]["final"]
    calamo("text", "edit", project, unit, stdin=prose)
    assert not record(project)["oversight"]["final"]


def test_reviewers_are_chosen_by_name_or_file(tmp_path):
    project, own = finished(tmp_path), tmp_path / "counsel.yaml"
    own.write_text("role: Counsel\ncriteria: [It admits no liability.]\nthreshold: 95\n")
    done = calamo("reviewers", project, "clarity", own, "--domain", "legal")
    assert "clarity  85" in done.out and "counsel  95" in done.out
    own.write_text("role: Counsel\n")
    assert "counsel.yaml:1: criteria" in calamo("reviewers", project, own).err
    assert calamo("reviewers", project, "nobody").status == 2
    assert "have not read" in calamo("run", "--out", project).err


def test_the_doctor_says_what_a_model_is_trusted_to_do_and_keeps_it(standin):
    right = {
        (a, b): yes for k in ("entailment", "review") for a, b, yes in exams.questions(k, "en")
    }

    def answer(body):
        lines = body["messages"][-1]["content"].splitlines()
        if len(lines) < 3:
            return "Once upon a time there was a river."
        return right.get(tuple(s.partition(": ")[2] for s in lines[:2]), "yes")

    standin.answer = answer
    done = calamo("doctor", "--language", "en")
    assert done.status == 0 and "4,096 tokens" in done.out and "tokens a second" in done.out
    assert "it is trusted to act as a reviewer" in done.out
    assert "it is not trusted to say whether two passages" in done.out
    asked = len(standin.bodies())
    assert calamo("doctor", "--language", "en").out == done.out and len(standin.bodies()) == asked
    missing = calamo("doctor", "--model", "absent")
    assert missing.status == 2 and "ollama pull absent" in missing.err


async def test_context_at_a_review_gate_has_the_unit_rewritten_with_it(tmp_path, monkeypatch):
    install(monkeypatch, model := examinee(lambda _, passage: 0.1 if "school" in passage else 1))
    with reviewed(tmp_path, "clarity") as project:
        gate = (await go(project, leave="severe-review"))[0].waiting
        note = "Begin with the founder."
        given = Answer(question=gate.id, option="provide_context", channel="tui", note=note)
        inbox.answer(project, gate, given)
        outcome, _ = await go(project, leave="severe-review")
    assert any(note in request.prompt and "school" in request.prompt for request in model.requests)
    assert outcome.waiting.kind == "severe-review"  # no better, so it is asked again


@pytest.mark.parametrize("against", ["b", "bc"])
async def test_a_majority_decides_whether_two_passages_tell_of_one_event(
    tmp_path, monkeypatch, against
):
    install(monkeypatch, *(examinee(lambda *_, n=n: float(n not in against), n, n) for n in "abc"))
    save_settings(Settings(model="a", voters=["b", "c"]))
    sources = {
        "diary.txt": "Ann Hale gave the whole reward to the hospital.",
        "courier.txt": "A charity for the sick got the whole reward.",
    }
    with started(tmp_path, sources, model=True) as project:
        found = (await go(project))[0].standing
        assert bool(project.materials().events) == (against == "b")
        assert "b says unrelated" in found.dissent[0]
