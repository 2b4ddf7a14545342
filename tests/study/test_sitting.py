"""Which skills a review takes, and how it asks them."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from random import Random
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from trainer.drills.base import Level
from trainer.study.agenda import Entry, Reason, agenda, skill_states, syllabus
from trainer.study.log import Rating, Role
from trainer.study.schedule import Schedule
from trainer.study.settings import Settings
from trainer.study.sitting import Sitting
from trainer.study.track_record import TrackRecord

DAY_ONE = date(2026, 1, 5)
SKILLS = syllabus(Settings())


def agenda_after(days, histories, hurried=()):
    """Each history is a skill's answers, like "yyn", up to a day when it was found easy."""
    schedules, records = {}, {}
    for skill, history in zip(SKILLS, histories, strict=False):
        schedules[skill.id] = Schedule(skill.id).rated(Rating.EASY, DAY_ONE, 99)
        results = tuple((id, each == "n") for id, each in enumerate(history, start=1))
        records[skill.id] = TrackRecord(results, hurried, DAY_ONE)
    today = DAY_ONE + timedelta(days=days)
    return agenda(skill_states(SKILLS[: len(histories)], schedules, records, {}, today), today)


def sit(entries, size, knows, seed=0):
    rng, answered = Random(seed), []
    while turn := (sitting := Sitting(entries, size, answered)).next_turn(rng):
        assert len(answered) < len(answered) + sum(sitting.left().values()) <= size
        answered.append((turn.skill, knows(turn.skill)))
    assert not sitting.left()
    return answered


def test_the_more_a_skill_is_missed_the_sooner_it_comes_and_the_more_it_is_worth():
    histories = ["y" * 10, "yynyyyyyyy", "ynnynynnny"]
    known, slipped, weak = (skill.id for skill in SKILLS[:3])
    assert [entry.skill for entry in agenda_after(1, histories)] == [weak]
    assert [entry.skill for entry in agenda_after(3, histories)] == [weak, slipped]
    assert [entry.skill for entry in agenda_after(8, histories)] == [weak, slipped, known]


def test_old_misses_count_for_less_than_new_ones():
    first, second = agenda_after(8, ["nnnyyyyyyy", "yyyyyyynnn"])
    assert (first.skill, second.skill) == (SKILLS[1].id, SKILLS[0].id)


def test_hurried_misses_bring_nothing_forward_but_count_once_it_is_due():
    misses = tuple((id, True) for id in range(100, 104))
    for days in range(1, 9):
        assert len(agenda_after(days, ["y" * 10], misses)) == len(agenda_after(days, ["y" * 10]))
    [hurried], [calm] = agenda_after(8, ["y" * 10], misses), agenda_after(8, ["y" * 10])
    assert hurried.needed_worth > calm.needed_worth


def test_a_known_skill_takes_one_question_and_a_shaky_one_more_spaced_out():
    entries = agenda_after(8, ["n" * 10, *["y" * 10] * 12])
    for seed in range(20):
        asked = [skill for skill, _ in sit(entries, 30, lambda _: True, seed)]
        assert Counter(asked) == {SKILLS[0].id: 3} | {skill.id: 1 for skill in SKILLS[1:13]}
        places = [place for place, skill in enumerate(asked) if skill == SKILLS[0].id]
        assert all(later - earlier >= 4 for earlier, later in pairwise(places))


def test_a_full_review_keeps_what_is_worth_most():
    entries = agenda_after(8, [*["y" * 10] * 20, *["yyyyyynyny"] * 12])
    assert {skill for skill, _ in sit(entries, 12, lambda _: True)} == {
        skill.id for skill in SKILLS[20:32]
    }


def test_in_a_full_review_a_skill_that_keeps_being_missed_still_gets_another_try():
    entries = agenda_after(8, ["n" * 10, *["y" * 10] * 20])
    answered = sit(entries, 12, lambda skill: skill != SKILLS[0].id)
    assert answered.count((SKILLS[0].id, False)) >= 2


def test_a_repeat_worth_more_than_its_first_question_displaces_no_promised_skill():
    def due(skill, needed, worth, misses):
        return Entry(skill.id, Reason.DUE, Level.EASY, 1, needed, worth, (misses, 2))

    entries = [due(skill, 1, 0.1, 0) for skill in SKILLS[:11]] + [due(SKILLS[11], 1, 0, 2)]
    promised = Sitting(entries, 12, []).left()
    assert Counter(skill for skill, _ in sit(entries, 12, lambda _: True)) == promised


@given(st.permutations(range(1, 60)))
def test_a_track_record_is_the_same_in_whatever_order_answers_are_released(ids):
    record = TrackRecord()
    for id in ids:
        day = DAY_ONE + timedelta(days=id)
        answer = SimpleNamespace(id=id, missed=id % 3 == 0, role=Role.PRACTICE, study_day=day)
        record = record.including(answer)
    assert record.results == tuple((id, id % 3 == 0) for id in range(20, 60))
    assert record.asked_on == DAY_ONE + timedelta(days=59)


ENTRIES = st.builds(
    Entry,
    skill=st.sampled_from([skill.id for skill in SKILLS]),
    reason=st.just(Reason.DUE),
    level=st.sampled_from(Level),
    days_since=st.just(1),
    needed=st.integers(1, 2),
    needed_worth=st.floats(0, 5),
    rate=st.tuples(st.floats(0, 2), st.just(2)),
)


@given(
    st.lists(ENTRIES, min_size=1, unique_by=lambda entry: entry.skill),
    st.integers(12, 60),
    st.floats(0, 1),
    st.integers(),
)
def test_a_review_ends_within_its_size_and_asks_misses_again(entries, size, ability, seed):
    rng = Random(seed)
    answered = sit(entries, size, lambda _: rng.random() < ability, seed)
    counts = Counter(skill for skill, _ in answered)
    assert max(counts.values()) <= 3
    if len(answered) < size:
        assert len(counts) == len(entries)
        assert all(right or counts[skill] == 3 for skill, right in dict(answered).items())


@given(st.lists(ENTRIES, min_size=1, unique_by=lambda entry: entry.skill), st.integers(12, 60))
def test_right_answers_take_just_as_many_questions_as_were_promised(entries, size):
    promised = Sitting(entries, size, []).left()
    assert Counter(skill for skill, _ in sit(entries, size, lambda _: True)) == promised
