"""The later-street drill on the site and on the command line."""

import pytest
from click.testing import CliRunner

from tests.tools.support import json_lines
from tests.web.reviewing import choose
from trainer.cli import main
from trainer.stud.rules import Game


@pytest.mark.parametrize("game", Game)
def test_feedback_names_its_table_and_draws_each_opponents_range(me, game):
    page = me.get(f"/drills/later-street?game={game}")
    rivals = {str(seat) for seat in page.question.table.live} - {"1"}
    assert not page.soup.select(".range-picture, .action-values")
    feedback = page.answer_wrong()
    assert feedback.result == "wrong" and "Low-stakes opponents, 5% rake" in feedback.text
    pictures = feedback.soup.select(".range-picture")
    assert {picture["data-seat"] for picture in pictures} == rivals
    for picture in pictures:
        widths = [rect["width"] for rect in picture.select(":scope > .range-bar rect")]
        assert widths == [each.text for each in picture.select(":scope > .range-key b")]
        assert sum(int(width.rstrip("%")) for width in widths) == 100
        assert not picture.details.has_attr("open")
        assert picture.details.th.text.startswith("Third street")


def test_it_is_in_sprints_and_in_a_review_that_chooses_it(me):
    assert me.get("/sprint?drill=later-street").question.drill == "later-street"
    choose(me, ["later-street"])
    assert me.get("/review").question.drill == "later-street"


@pytest.mark.parametrize("flags", [[], ["--opponents", "low-stakes"]])
def test_solve_gives_a_dealt_table_its_own_values(flags):
    def run(*arguments):
        return json_lines(CliRunner().invoke(main, [*arguments, "--json"]).stdout)[0]

    dealt = run("deal", "later-street", "--seed", "1", *flags)
    assert run("solve", "later-street", dealt["table"])["values"] == dealt["values"]
