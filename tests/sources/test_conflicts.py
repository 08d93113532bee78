import re
from types import SimpleNamespace

import numpy as np
import pytest
from calamo.core.sources.advice import Advice, Query
from calamo.core.sources.comparison import neighbours, pairs
from calamo.core.sources.comparison.neighbours import nearest
from calamo.core.sources.corrections import JoinEvents, SplitEvent
from pipeline import analysis, chunk, materials, prose, two


@pytest.mark.parametrize(
    ("field", "first", "second"),
    [
        (
            "number",
            "In 1802 the flood killed 12 people.",
            "Fifteen villagers drowned in the flood of 1802.",
        ),
        ("number", "The wall is 30 feet high.", "The wall is 20 metres high."),
        ("date", "The school opened on 3 May 1802.", "The school was inaugurated in 1804."),
        (
            "time",
            "The boiler exploded at 9:15 on 3 May 1902.",
            "On 3 May 1902 the boiler blew up at 10:40.",
        ),
        ("date", "Ann Hale bought the farm in 1920.", "Ann Hale purchased the farm in 1923."),
        ("number", "Let the glaze dry for 20 minutes.", "Leave the glaze to dry for 30 minutes."),
        ("actor", "Ann Hale won the race in 1968.", "The winner of the 1968 race was Tom Reed."),
        ("place", "The painting was found at Kelby.", "The painting was recovered in Orrin."),
        ("number", "Ann Hale was 34 when she married.", "Ann Hale married at the age of 31."),
        ("number", "3,000 people saw the launch.", "A crowd of 5,000 watched the launch."),
        ("other", "The council approved the plan.", "The council rejected the plan."),
        ("date", "Ann Hale lived until 1962.", "Ann Hale died in 1963."),
        ("actor", "Ann Hale paid for the organ.", "The organ was funded by Thomas Reed."),
        (
            "place",
            "The treaty was signed at Kelby in 1802.",
            "In 1802 the treaty was signed at Orrin.",
        ),
        (
            "polarity",
            "The alarm sounded during the fire.",
            "The alarm did not sound during the fire.",
        ),
    ],
)
def test_sources_that_disagree_give_one_conflict_with_every_version(field, first, second):
    found = two(first, second)
    [conflict] = found.conflicts
    assert conflict.field == field
    assert {v.source for v in conflict.values} == {"register.txt", "gazette.txt"}
    assert all(found.chunk[v.chunk].epistemic_status == "uncertain" for v in conflict.values)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "In 1802 the flood destroyed 197 houses.",
            "About 200 houses were destroyed by the flood of 1802.",
        ),
        ("The wall is 6 feet high.", "The wall is 2 yards high."),
        ("The school opened on 3 May 1802.", "The school opened in 1802."),
        ("In 1802 the flood killed 12 people.", "In 1840 the flood killed 30 people."),
        ("The flood of 1802 killed 12 people.", "The flood of 1802 injured 30 people."),
        ("Hail spoiled the vines in 1802.", "Hail spoiled the vines in 1811."),
        ("The north gate was built in 1802.", "The south gate was built in 1803."),
        ("The harvest failed in 1931.", "The harvest ended in September 1932."),
        ("Ann Hale bought a horse in 1920.", "Ann Hale bought a horse in 1921."),
        ("Ann Hale visited Leeds in 1925.", "Ann Hale visited Leeds in 1927."),
        ("Tom Reed was elected mayor in 1898.", "Tom Reed was elected treasurer in 1899."),
        ("Ann Hale reviewed the script.", "Thomas Reed reviewed the fix."),
        ("Add 200 grams of flour.", "Add 100 grams of sugar."),
        ("Bake the loaf for 20 minutes.", "Cool the loaf for 30 minutes."),
        ("The tower is 90 feet high.", "The tower is 30 feet wide."),
        ("A coin was found at Kelby.", "A coin was found at Orrin."),
        ("Tom Reed did not speak at the funeral.", "Tom Reed attended the funeral."),
        ("We married in 1946 and rented two rooms in Bootle.", "They married at Kelby in 1946."),
        ("The mill burnt down in 1949, before Ann Hale was born.", "Ann Hale was born in 1952."),
        ("The backup job stopped running.", "The backup job had not run since 11 August."),
        ("The council approved the plan in 1920.", "The council rejected the plan in 1915."),
        ("Tom Reed survived the crash.", "Tom Reed died in 1980."),
        ("Ann Hale was 34 when she married.", "Ann Hale died at the age of 81."),
        ("Ann Hale died in 1802.", "Thomas Reed died in 1803."),
        ("The fire began at 9:15 on 3 May 1902.", "The fire was put out at 11:40 on 3 May 1902."),
    ],
)
def test_lookalikes_are_no_conflict(first, second):
    assert two(first, second).conflicts == []


def test_italian_numbers_in_words_and_digits():
    found = two(
        "Nel 1304 l'incendio uccise ventitré persone.",
        "Nell'incendio del 1304 morirono 31 persone.",
        "it",
    )
    assert [sorted(v.value for v in c.values) for c in found.conflicts] == [["23", "31"]]


def test_a_source_can_contradict_itself():
    found = materials(
        "Ann Hale was born in 1802.\n\nThe mill burned.\n\nAnn Hale was born in 1804."
    )
    assert [conflict.field for conflict in found.conflicts] == ["date"]


def test_a_model_is_asked_about_a_doubtful_pair_and_its_answer_is_weighed():
    files = {
        "register.txt": "Ann Hale gave the whole reward to the nuns.",
        "gazette.txt": "A convent had it all, said the finder of the reward.",
    }
    read = analysis(files)
    [query] = read.compare(Advice()).queries()
    for one_matter, sizes in ((1, [2]), (-1, [])):
        read = analysis(files)
        read.given.advice.leanings[query.key] = {"one matter": one_matter, "at odds": -1}
        assert [len(event) for event in read.materials().events] == sizes


def test_among_many_passages_each_finds_its_retelling_in_the_nearest_clusters(monkeypatch):
    monkeypatch.setattr(neighbours, "BLOCK", 20)
    monkeypatch.setattr(neighbours, "COMPARED", 100)
    monkeypatch.setattr(neighbours, "_facets", lambda passage: ["note", "gist"])
    chance, size = np.random.default_rng(0), 300
    told = chance.normal(size=(15, 32)).repeat(20, axis=0) + chance.normal(size=(size, 32))
    vectors = np.vstack([told, told + 0.4 * chance.normal(size=told.shape)]).repeat(2, axis=0)
    passages = [
        SimpleNamespace(query=Query(str(n), ()), source=SimpleNamespace(file=str(n // size)))
        for n in range(2 * size)
    ]
    near = nearest(passages, vectors)
    assert all(next(iter(near[str(n)])) == str(n + size) for n in range(size))


def test_in_a_crowd_each_claim_keeps_fewer_partners_and_still_its_best(monkeypatch):
    towns = ("Kelby", "Orrin", "Marlby", "Saltmere", "Overley", "Brinsea", "Colnmouth", "Wrenford")
    files = {
        name: "\n\n".join(f"The mill at {town} {verb} its weavers." for town in towns)
        for name, verb in (("register.txt", "paid"), ("gazette.txt", "rewarded"))
    }
    claims = analysis(files).read.claims
    everyone = pairs.Matcher(claims, {}).pairs()
    monkeypatch.setattr(pairs, "CROWD", 1)
    few = {pair.ids for pair in pairs.Matcher(claims, {}).pairs()}
    assert len(few) < len(everyone)
    assert {(a.id, b.id) for a, b in zip(claims[:8], claims[8:], strict=True)} <= few


def test_embeddings_are_read_by_rank_and_only_across_sources():
    texts = {f"{n}.txt": " ".join(f"Item {n * (k + 3)} fell." for k in range(6)) for n in "ab"}
    passages = analysis(texts).passages
    queries = [passage.query for passage in passages]
    vectors = [[float(row == column) for column in range(12)] for row in range(12)]
    vectors[7], vectors[1] = vectors[2], vectors[0]
    near = nearest(passages, [vector for vector in vectors for _ in range(2)])
    strong = {(a, b) for a in near for b, score in near[a].items() if score > 2}
    assert strong == {(queries[2].key, queries[7].key), (queries[7].key, queries[2].key)}


def test_one_dispute_has_the_sources_that_agree_on_one_side():
    told = "In 1802 the flood drowned {} horses. The mill was rebuilt in 1803."
    found = materials({f"v{n}.txt": told.format(9 if n == 3 else 7) for n in range(6)})
    [conflict] = found.conflicts
    assert [version.value for version in conflict.values] == ["7", "7", "7", "9", "7", "7"]
    assert len(chunk(found, "rebuilt").evidence) == 6


def test_a_rounder_figure_takes_the_side_of_the_exact_one():
    told = "In 1802 the flood destroyed {} houses."
    counts = {"a.txt": "197", "b.txt": "about 200", "c.txt": "320"}
    [conflict] = materials({name: told.format(n) for name, n in counts.items()}).conflicts
    assert [version.value for version in conflict.values] == ["197", "197", "320"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The night watchman was awake.", "The night watchman was asleep."),
        ("Anne Harker was the niece of John Harker.", "Anne Harker was John Harker's daughter."),
        ("The fire began in the office.", "The fire began in the boiler room."),
        ("The lorry was blue.", "The lorry was red."),
        ("Peter Hartley emigrated to Canada in 1953.", "Peter Hartley went to Canada in 1954."),
    ],
)
def test_one_word_may_make_a_conflict(first, second):
    assert len(two(first, second).conflicts) == 1


def test_two_that_may_disagree_are_each_credited_to_their_source():
    found = two("A coin was found at Kelby.", "A coin was found at Orrin.")
    assert not found.conflicts and chunk(found, "Kelby").epistemic_status == "factual"
    assert "register" in prose(found) and "gazette" in prose(found)


def test_opposite_outcomes_are_never_folded_into_one():
    found = two("Kelby lost the final to Orrin.", "Kelby won the 1978 cup final against Orrin.")
    assert "lost" in prose(found) and "won" in prose(found)


def test_a_question_and_a_wish_do_not_disagree():
    text = "Why does the runbook not include the disk?\n\nThe runbook should include the disk."
    assert materials(text).conflicts == []


def test_what_recurs_in_a_source_is_no_conflict_with_another():
    years = " ".join(f"In {1800 + n} the council built {n + 12} houses." for n in range(6))
    assert two(years, "In 1807 the council built 30 houses.").conflicts == []


def test_the_operator_joins_and_splits_events_and_an_undated_telling_takes_its_place():
    first, second = "The bell cracked in 1802. The mill burned in 1810.", "The chime fell silent."
    found = two(first, second)
    ids = [chunk(found, words).id for words in ("bell", "chime")]
    joined = two(first, second, corrections=[JoinEvents(chunks=ids)])
    assert joined.events == [ids]
    assert (chunk(joined, "chime").time, chunk(joined, "chime").dating.time_basis) == (
        "1802",
        "inherited",
    )
    undone = [JoinEvents(chunks=ids), SplitEvent(chunk=ids[1])]
    assert two(first, second, corrections=undone).events == []


def test_a_folded_witness_can_be_split_off():
    told = "The mill burned in 1810."
    split = SplitEvent(chunk=chunk(two(told, told), "mill").id)
    assert len([c for c in two(told, told, corrections=[split]).chunks if c.evidence]) == 2


def test_a_stated_cause_points_to_the_chunk_that_tells_it():
    found = two(
        "The boiler exploded on 3 May 1902.",
        "In 1902 the works closed because the boiler exploded.",
    )
    causes = [(r.source, r.target) for r in found.relations if r.subtype == "cause"]
    assert causes == [(chunk(found, "3 May").id, chunk(found, "closed").id)]


def test_reliability_recommends_and_never_settles():
    read = analysis(
        {
            "register.txt": "In 1802 the flood killed 12 people.",
            "gazette.txt": "In 1802 the flood killed 15 people.",
        }
    )
    read.given.documents[0][1].reliability = "high"
    found = read.materials()
    assert (found.conflicts[0].recommended, found.conflicts[0].status) == (
        chunk(found, "12").id,
        "open",
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The shock lasted two minutes.", "The shock lasted ten seconds longer."),
        ("The fire destroyed 30 houses.", "The fire destroyed another 12 houses."),
        ("The shock came at 5:12 a.m.", "A shock came at 6:50 p.m."),
    ],
)
def test_an_increment_or_an_undated_hour_far_off_is_no_conflict(first, second):
    assert two(first, second).conflicts == []


def test_narratives_years_apart_do_not_conflict():
    story = "In {} the army laid siege to the old capital, which fell after {} of fighting."
    assert two(story.format(1805, "three weeks"), story.format(1805, "ten days")).conflicts
    assert not two(story.format(1805, "three weeks"), story.format(1871, "ten days")).conflicts


@pytest.mark.parametrize(("other", "conflicts"), [("Tom Hale", 1), ("Saul Reed", 0)])
def test_the_children_of_one_parent_are_counted_whatever_year_was_last_told(other, conflicts):
    first = "Tom Hale married in 1922. They had five children."
    second = f"{other} won a medal in 1943. He had four children."
    assert len(two(first, second).conflicts) == conflicts


def test_a_figure_that_its_source_disowns_is_no_version():
    survey = "In 1906 the fire burned four square miles."
    assert two("In 1906 the fire burned nine square miles.", survey).conflicts
    disowned = "It was wrongly said that in 1906 the fire burned nine square miles."
    assert not two(disowned, survey).conflicts


def test_two_accounts_that_run_side_by_side_conflict_sentence_by_sentence():
    told = "On 3 May 1921 a fire broke out at the mill. Tom Reed {} the fire. The mill was {}."
    found = two(told.format("survived", "uninsured"), told.format("died in", "insured"))
    assert len(found.conflicts) == 2


def test_tellings_that_each_add_something_are_one_event():
    found = two(
        "Arthur Penn married Edith Marsh in a chapel in 1924.",
        "Arthur Penn married Edith Marsh of London on 4 May 1924.",
    )
    assert [len(event) for event in found.events] == [2] and not found.conflicts


def contradicted(files, one_matter=1):
    """The materials, had a model called every pair a contradiction."""
    read = analysis(files)
    asked = read.compare(Advice()).queries()
    read.given.advice.leanings |= {q.key: {"one matter": one_matter, "at odds": 1} for q in asked}
    return read.materials()


def test_two_lengths_of_time_for_two_things_are_not_set_against_each_other():
    files = {
        "a.txt": "Ann Hale sang for forty years.",
        "b.txt": "Ann Hale farmed for thirty years.",
    }
    assert not contradicted(files, one_matter=0).conflicts


def test_a_conflict_that_only_a_model_sees_is_for_review_and_gathers_no_others():
    found = contradicted(
        {
            "a.txt": "In 1802 a crack in the wall closed the Kelby mill.",
            "b.txt": "The Kelby mill closed in 1802 for want of money and of good hands.",
            "c.txt": "The old Kelby mill closed in 1802, to the sorrow of the whole parish.",
        }
    )
    [conflict] = found.conflicts
    assert conflict.is_a_surmise and len(conflict.values) == 2
    told = prose(found)
    assert "crack" in told and not re.search(r"(?i)however|\bbut\b|otherwise", told)
