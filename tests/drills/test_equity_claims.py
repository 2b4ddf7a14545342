"""What the drills and the rules page say about equity, held to exact or fresh counts."""

import subprocess
import sys
from random import Random

import pytest

from tests.tools.support import ROOT
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.odds import start_figures
from trainer.odds.equity import equity
from trainer.stud.notation import parse_table
from trainer.stud.rules import STANDARD, Game
from trainer.text import Percent, render

STRONGER = drill_named("stronger-start")


def dealt(skill, count):
    rng = Random(2)
    return [deal_skill(skill, rng, [Game.STUD], STANDARD) for _ in range(count)]


@pytest.mark.parametrize("skill", STRONGER.skills, ids=lambda skill: skill.id)
def test_a_dealt_leader_is_clearly_ahead_by_the_exact_count(skill):
    for question in dealt(skill, 4):
        assert equity(question.table, question.game).shares[STRONGER.answer(question) - 1] > 0.535


def test_dead_cards_reverse_some_leads_and_not_others():
    questions = dealt(skill_named("stronger-start/dead-cards"), 40)
    reversals = [q for q in questions if "reverse" in render(STRONGER.explain(q).reasons)]
    assert 6 <= len(reversals) <= 24
    for question in reversals[:3]:
        bare = equity(question.table._replace(dead=()), Game.STUD)
        assert bare.shares[STRONGER.answer(question) - 1] < 0.5


def test_the_rules_page_quotes_its_example_exactly(me):
    starts = "(5s 5h) 8d / (Ac Kh) Qd"
    live, dead = (
        render(Percent(equity(parse_table(table), Game.STUD).shares[0]))
        for table in (starts, f"{starts} | dead 5d 5c 8s")
    )
    said = me.get("/rules/stud-starts").soup.select_one("#live-cards").get_text()
    assert f"equity of {live}. With both other fives and an eight dead, it has only {dead}" in said


@pytest.mark.parametrize(
    ("game", "kind"),
    [(game, kind) for game in Game for kind in game.start_kinds],
)
def test_a_recorded_figure_is_found_again_from_other_deals(game, kind):
    recorded = start_figures.recorded()[game][kind]
    again = start_figures.compute(game, kind, 30, Random(1))
    assert again.frequency == pytest.approx(recorded.frequency, abs=1e-6)
    within = 2 * (again.margin + recorded.margin)
    assert again.heads_up == pytest.approx(recorded.heads_up, abs=within)
    assert again.four_way == pytest.approx(recorded.four_way, abs=within)


def test_the_frequencies_are_shares_of_all_starts():
    tiers, groups, razz = start_figures.recorded().values()
    assert razz["nine"].frequency == pytest.approx(5376 / 66300, abs=1e-6)
    assert tiers["high-pair"].frequency == pytest.approx(4320 / 66300, abs=1e-6)
    for kinds in (tiers, groups, razz):
        assert sum(figures.frequency for figures in kinds.values()) == pytest.approx(1, abs=1e-4)


def test_listing_the_drills_and_reading_the_figures_need_no_numpy():
    script = (
        "import sys\n"
        "from trainer.drills.registry import all_drills\n"
        "from trainer.odds.start_figures import recorded\n"
        "all_drills(), recorded(), print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"
