from random import Random

from hypothesis import given
from hypothesis import strategies as st

from trainer.study.agenda import syllabus
from trainer.study.placement import Placing, grouped
from trainer.study.settings import Settings

SKILLS = syllabus(Settings())
STAGES = {skill.id: skill.stage for skill in SKILLS}


def place(knows, skills=SKILLS, seed=0):
    groups, rng, answered, placed = grouped(skills), Random(seed), [], []
    while turn := (placing := Placing(groups, answered)).next_turn(rng):
        assert placing.placed[: len(placed)] == placed
        placed = placing.placed
        answered.append((turn.skill, knows(turn.skill)))
    return placing.placed, answered


def test_an_expert_is_placed_in_everything():
    placed, answered = place(lambda _: True)
    assert sorted(placed) == sorted(STAGES) and len(answered) <= 25


def test_a_novice_is_let_go_early():
    placed, answered = place(lambda _: False)
    assert (placed, len(answered)) == ([], 6)


def test_a_run_of_misses_ends_it_and_keeps_what_was_shown():
    results = iter([True] * 10)
    placed, answered = place(lambda _: next(results, False))
    assert len(answered) == 16 and len(placed) >= 10


def test_someone_halfway_is_placed_in_most_of_what_they_know_and_nothing_else():
    known = {skill for skill, stage in STAGES.items() if stage <= 4}
    for seed in range(10):
        placed, _ = place(known.__contains__, seed=seed)
        assert set(placed) <= known and len(placed) >= 0.75 * len(known)


def test_in_one_drill_every_skill_is_asked():
    low = [skill for skill in SKILLS if skill.drill == "low"]
    placed, answered = place(lambda skill: skill != "low/nine", low)
    assert len(answered) == len(low)
    assert set(placed) == {skill.id for skill in low} - {"low/nine"}


def test_one_lucky_guess_places_nothing():
    guesses = iter([True])
    assert place(lambda _: next(guesses, False))[0] == []


@given(st.sets(st.sampled_from(range(len(SKILLS))), min_size=1), st.floats(0, 1), st.integers())
def test_it_asks_at_most_25_and_never_places_a_missed_skill(chosen, ability, seed):
    rng, skills = Random(seed), [SKILLS[index] for index in sorted(chosen)]
    placed, answered = place(lambda _: rng.random() < ability, skills, seed)
    assert len(dict(answered)) == len(answered) <= 25
    assert len(set(placed)) == len(placed)
    assert all(right for skill, right in answered if skill in placed)
