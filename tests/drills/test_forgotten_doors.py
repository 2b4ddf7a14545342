"""`?? folded` on third street. The card that stands in for it is the engine's secret."""

from random import Random

import pytest

from tests.drills import pool
from tests.drills.test_third_street import DRILL
from tests.drills.test_third_street_facts import all_facts
from trainer.drills.dealing import games_of
from trainer.drills.shared.decisions.reading import reading_of
from trainer.drills.twins import find_twin
from trainer.stud.conditions import TableKind
from trainer.stud.rules import STANDARD, Game
from trainer.stud.table import face_up
from trainer.text import msg, render


def with_folds_forgotten(game):
    for skill in (skill for skill in DRILL.skills if game in games_of(skill)):
        for question in pool.varied(skill, 3, game, TableKind.LOW_STAKES_RAKE.conditions):
            holdings = tuple(
                face_up([None], folded=True) if held.folded and not held.acts else held
                for held in question.table.holdings
            )
            if holdings != question.table.holdings:
                yield DRILL.pose(question.table._replace(holdings=holdings), game)


@pytest.mark.parametrize("game", Game)
def test_no_fact_names_or_counts_a_stand_in(game):
    questions = list(with_folds_forgotten(game))
    assert len(questions) > 10
    for question in questions:
        reading = reading_of(question.table, game, STANDARD)
        known, stand_ins = set(question.table.cards()), reading.decision.betting.stand_ins
        assert set(reading.scene.showing) < known
        for fact in all_facts(reading):
            changes = [fact.what_if] if fact.what_if else []
            said = render([fact.sentence, *(each.saying(msg("Fold")) for each in changes)])
            assert not [card for card in stand_ins.values() if str(card) in said]
            assert set(fact.cards) <= known
            for spot in (each.spot for each in changes):  # nor does one come back into play
                assert not {spot.boards[seat - 1][0] for seat in spot.live} & {*stand_ins.values()}


@pytest.mark.parametrize("game", Game)
def test_a_twin_changes_a_card_that_is_in_view(game):
    questions = list(with_folds_forgotten(game))[::4]
    twins = [(each, twin) for each in questions if (twin := find_twin(each, Random(0)))]
    assert twins
    for question, twin in twins:
        assert twin.old in question.table.cards()
        assert DRILL.grade(twin.question, DRILL.answer(question)).cost > 0.2


def test_the_explorer_gives_advice_and_shows_the_card_as_unknown(me):
    table = "(9s 9h) 5d / 2c / ?? folded / Ks completes"
    page = me.get("/explore", query_string={"table": table})
    assert page.has("#advice .headline") and "Chart every start" not in page.text
    [forgotten] = page.soup.select(".table .folded .cards")
    assert forgotten.select(".card")[-1]["aria-label"] == "unknown card"
