"""The spots that were valued ahead: that they are today's, fair, and dealt as they were mined."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from trainer.coach.forecasting import forecast
from trainer.coach.strategy import estimate
from trainer.drills.base import Level
from trainer.drills.catalog.later_street import judging, mining
from trainer.drills.catalog.later_street.bank import (
    CONDITIONS,
    Bank,
    bank_file,
    bank_of,
    key_of,
    players_digest,
)
from trainer.drills.catalog.later_street.dealing import dealt_table
from trainer.drills.catalog.later_street.sorting import skills_of
from trainer.drills.dealing import deal_drill, games_of
from trainer.drills.registry import drill_named
from trainer.stud.conditions import Opponents, TableKind
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, STANDARD, Game

DRILL = drill_named("later-street")
BANKS = pytest.mark.parametrize(("game", "opponents"), list(product(Game, Opponents)))
MINE_AGAIN = "run: python -m trainer.drills.catalog.later_street.mining GAME"


def spot_of(entry, game, opponents):
    table = parse_table(entry.table).with_conditions(CONDITIONS[opponents])
    return judging.spot_at(table, game, STANDARD)


@BANKS
def test_a_bank_is_of_todays_weights_and_code(game, opponents):
    bank = bank_of(game, opponents)
    assert bank.weights == players_digest(game), MINE_AGAIN
    for entry in Random(0).sample(list(bank.entries.values()), 2):
        spot = spot_of(entry, game, opponents)
        # Another processor may round differently, and so play a few hands another way.
        banked = entry.values(spot)
        slack = max(banked.margins.values())
        assert banked.of == pytest.approx(estimate(spot).of, abs=slack), MINE_AGAIN
        stored, today = entry.forecast(spot, bank.strengths), forecast(spot)
        assert stored.chances == pytest.approx(today.chances, abs=0.03), MINE_AGAIN
        for choice, reply in today.replies.items():
            assert stored.replies[choice] == pytest.approx(reply, abs=0.05), MINE_AGAIN
        for seat, stages in today.stages.items():
            for old, new in zip(stored.stages[seat], stages, strict=True):
                assert old[:2] == new[:2]
                assert old.chances == pytest.approx(new.chances, abs=0.03), MINE_AGAIN


@BANKS
def test_entries_have_their_keys_their_skills_and_one_answer(game, opponents):
    for entry in list(bank_of(game, opponents).entries.values())[::10]:
        spot = spot_of(entry, game, opponents)
        assert key_of(spot) == entry.key
        assert [skill.id.partition("/")[2] for skill in skills_of(spot)] == entry.skills.split()
        assert judging.has_one_answer(entry.values(spot))
        assert entry.values(spot).best == entry.answer
        assert entry.values(spot).of["call"] >= -spot.to_call


@BANKS
def test_every_skill_has_many_spots_for_two_answers(game, opponents):
    entries = bank_of(game, opponents).entries.values()
    for skill in (each for each in DRILL.skills if game in games_of(each)):
        name = skill.id.partition("/")[2]
        answers = Counter(each.answer for each in entries if name in each.skills.split())
        assert sorted([0, *answers.values()])[-2] >= 10, (name, answers)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_deal_is_a_banked_spot_under_any_rules(rules):
    rng, tables = Random(0), set()
    for game in list(Game) * 15:
        question = deal_drill(DRILL, rng, [game], rules)
        spot = judging.spot_at(question.table, game, rules)
        assert key_of(spot) in bank_of(game, Opponents.STRONG).entries
        tables.add(question.table)
    assert len(tables) == 45


def test_with_another_rake_a_spot_is_valued_for_that_rake():
    raked = TableKind.STRONG_RAKE.conditions
    question = deal_drill(DRILL, Random(2), [Game.STUD], STANDARD, conditions=raked)
    spot = judging.spot_at(question.table, Game.STUD, STANDARD)
    banked = bank_of(Game.STUD, Opponents.STRONG).entries[key_of(spot)].values(spot)
    assert DRILL.values(question).of == estimate(spot).of != banked.of
    assert judging.has_one_answer(DRILL.values(question))


def test_a_stale_banks_figures_are_not_used(monkeypatch):
    entry = next(iter(bank_of(Game.STUD, Opponents.STRONG).entries.values()))
    spot = spot_of(entry, Game.STUD, Opponents.STRONG)
    assert judging._banked(spot) == entry
    monkeypatch.setattr(judging, "players_digest", lambda game: "retrained")
    assert judging._banked(spot) is None


def test_mining_resumes_and_starts_again_after_new_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "_HANDS", 12)
    monkeypatch.setattr(mining, "Opponents", [Opponents.STRONG])
    path = bank_file(Game.STUD, Opponents.STRONG, tmp_path)

    def mined(batches):
        flags = ["stud", "--batches", str(batches), "--each", "1", "--folder", str(tmp_path)]
        return CliRunner().invoke(mining.mine, flags, catch_exceptions=False).output.splitlines()

    assert len(mined(1)) == 1
    first = Bank.read(path)
    assert first.entries and mined(1) == []
    first._replace(weights="older", batches=9).write(path)
    assert len(mined(1)) == 1 and Bank.read(path) == first


def test_a_deal_can_be_held_to_a_street_and_an_answer():
    rng, table = Random(0), CONDITIONS[Opponents.LOW_STAKES]
    for street, answer in product((4, 5, 6), ("call", "raise")):
        wanted = {"street": street, "answers": [answer]}
        skill = "later-street/bet-or-check"
        dealt = dealt_table(skill, Game.STUD, STANDARD, Level.NORMAL, table, rng, **wanted)
        assert len(dealt.holdings[0].known) == street
        assert DRILL.answer(DRILL.pose(dealt)) == answer
