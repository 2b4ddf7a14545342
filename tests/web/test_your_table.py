"""One setting says which table the coach's advice is for, and a run or a lesson keeps its own."""

from contextlib import closing
from random import Random

import pytest
from click.testing import CliRunner

from tests.tools.record_format import FOLDER, load, visitor_as
from tests.tools.support import json_lines, sql
from tests.web.reviewing import choose
from trainer.cli import main
from trainer.lessons.files import lesson_rows, read_lesson
from trainer.lessons.lesson import Lesson
from trainer.stud.conditions import TableKind
from trainer.stud.notation import parse_table
from trainer.web import create_app
from trainer.web.site import site_of

SPOT = "(Ts 3d) Th / 5c / 2c / Kd completes"
LOW, STRONG = "against low-stakes opponents, with 5% rake", "against strong opponents, with no rake"


def kind_of(page):
    return TableKind.of(page.question.table.conditions)


@pytest.mark.parametrize(
    "start",
    ["/drills/third-street", "/sprint?drill=third-street", "/review", "/review/placement"],
)
def test_a_run_is_dealt_at_the_learners_table_and_keeps_it(me, start):
    choose(me, ["third-street"])
    first = me.get(start)
    assert kind_of(first) == "low-stakes-rake" and "Low-stakes opponents, 5% rake" in first.text
    answered = first.answer_right()
    me.get("/settings").submit(opponents="strong")
    second = me.get(answered.url) if answered.question else answered.next()
    assert kind_of(second) == "low-stakes-rake"
    assert kind_of(me.get("/drills/third-street")) == "strong"


def test_feedback_leads_to_the_same_table_whatever_the_setting_is_by_then(me):
    me.get("/settings").submit(opponents="strong")
    feedback = me.get("/drills/third-street").answer_right()
    me.get("/settings").submit(opponents="low-stakes-rake")
    assert STRONG in feedback.text and STRONG in feedback.follow("Explore this table").text


@pytest.mark.parametrize("page", ["/explore", "/charts"])
def test_what_is_written_comes_before_the_menu_and_that_before_the_setting(me, page):
    def text(table, **more):
        return me.get(page, query_string={"table": table, **more}).text

    assert LOW in text(SPOT) and STRONG in text(SPOT, opponents="strong")
    assert STRONG in text(f"{SPOT} | opponents strong", opponents="low-stakes")
    assert "no opponents “weak”" in text(SPOT, opponents="weak")
    assert me.get("/settings").submit(opponents="weak").status == 400


def test_a_charts_menus_and_links_hold_all_of_its_spot(me):
    table = f"{SPOT} | stakes 4/8 ante 0.50 bring-in 1 | rake 4.5% cap 3"
    page = me.get("/explore", query_string={"table": table}).follow("Chart every start")
    form = page.soup.select_one("#menus")
    sent = {each["name"]: each["value"] for each in form.select("input")} | {
        menu["name"]: (menu.select_one("[selected]") or menu.option)["value"]
        for menu in form.select("select")
    }
    for changed in me.get("/charts", query_string=sent | {"rank2": "6"}), page.follow("Stud Hi-Lo"):
        assert "4.5% rake capped at 0.75 small bets" in changed.text
        assert "Stakes: 4.00/8.00" in changed.text and len(changed.soup.select(".seat")) == 4


def test_an_error_from_the_charts_menus_names_a_row_that_is_filled(me):
    rows = {"rank1": "T", "rank4": "2", "rank6": "K", "act6": "completes", "rank7": "A"}
    suits = {f"suit{seat}": "s" for seat in range(1, 9)}
    page = me.get("/charts", query_string=rows | suits | {"act7": "completes"})
    assert "Seat 4 faces a full bet already" in page.text
    assert page.soup.select_one("[name=rank4] [selected]")["value"] == "A"


def test_the_explorers_rows_show_cards_of_any_suit(me):
    page = me.get("/explore", query_string={"table": "(A? A?) 5c / (K? K?) Qs"})
    rows = [[pip.text for pip in row.select(".pip")] for row in page.soup.select(".whose")]
    assert rows == [["A?", "A?", "5"], ["K?", "K?", "Q"]]


def test_a_twin_is_offered_only_where_there_is_one(me, monkeypatch):
    feedback = me.get("/drills/bring-in").answer_wrong()
    assert feedback.follow("Change one card").question
    monkeypatch.setattr("trainer.drills.base.Drill.changing_swaps", lambda *_: iter(()))
    assert "Change one card" not in me.get(feedback.url).text


def test_a_summary_gives_the_cards_the_answer_and_its_cost(me):
    question = me.get("/drills/third-street?count=1")
    drill_values = question.answer_wrong().soup.select(".is-wrong")
    bad = drill_values[0]["data-action"]
    retry = me.get(f"/answers/{sql(me.client.application, 'SELECT id FROM answers')[0][0]}/retry")
    run = retry.answer(bad).url.split("?")[0].rpartition("/")[0]
    [line] = me.get(run).soup.select(".rows li")
    assert len(line.select("strong .pip")) == 3
    assert (
        f"cost {me.answers()[-1]['cost']:.2f} small bets" in line.text
        and "Your answer" in line.text
    )


def test_solve_gives_a_dealt_table_its_own_values():
    def run(*arguments):
        return json_lines(CliRunner().invoke(main, [*arguments, "--json"]).stdout)[0]

    for flags, kind in (
        ([], "strong"),
        (["--opponents", "low-stakes", "--rake"], "low-stakes-rake"),
    ):
        dealt = run("deal", "third-street", "--seed", "1", *flags)
        assert TableKind.of(parse_table(dealt["table"]).conditions) == kind
        assert run("solve", "third-street", dealt["table"])["values"] == dealt["values"]


@pytest.mark.parametrize(("row", "kind"), [("", "strong"), ("opponents,,low-stakes", "low-stakes")])
def test_a_lessons_fresh_deals_are_at_its_own_table(row, kind):
    lesson = read_lesson(f"drill,count,note\n{row}\nthird-street,1").lesson
    written = "\n".join(
        ",".join(map(str, each)) for each in lesson_rows(lesson._replace(title="T"))
    )
    for same in Lesson.restore(lesson.stored()), read_lesson(written).lesson:
        assert TableKind.of(same.items[0].question(same, Random(0)).table.conditions) == kind


def test_whoever_has_studied_with_the_coach_keeps_the_strong_table(tmp_path, clock):
    load(FOLDER / "013.sql", tmp_path / "stud-trainer.db")
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        exports = [visitor_as(app, id).export() for (id,) in sql(app, "SELECT id FROM learners")]
    found = {
        (
            bool(each["hands"]) or "third-street" in {a["drill"] for a in each["answers"]},
            each["settings"]["opponents"],
        )
        for each in exports
    }
    assert found == {(True, "strong"), (False, "low-stakes-rake")}
