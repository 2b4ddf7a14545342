"""What is offered stays off until it is taken."""

from random import Random

import pytest

from tests.tools.support import json_lines, run_command
from trainer.drills.registry import all_drills
from trainer.drills.tracks import Track
from trainer.lessons.course import chapters
from trainer.lessons.items import read_item
from trainer.lessons.lesson import Lesson
from trainer.stud.rules import STANDARD
from trainer.study.agenda import syllabus
from trainer.study.settings import Settings
from trainer.text import InputError

FIRST_DRILLS = {
    *("tier", "bring-in", "first-to-act", "low", "best-hand", "showdown", "hilo-start"),
    *("play-or-fold", "live-cards", "stronger-start", "third-street"),
}


def games_dealt(page, count=20):
    games = set()
    for _ in range(count):
        games.add(page.question.game)
        page = page.answer_right()
        page = page if page.question else page.next()
    return games


@pytest.mark.parametrize("stored", [{}, {"drills_off": ["low"], "games": ["stud8"]}])
def test_stored_settings_bring_nothing_new_to_the_review(stored):
    skills = syllabus(Settings.restore(stored))
    assert {skill.drill for skill in skills} <= FIRST_DRILLS
    assert not [skill.id for skill in skills if "razz" in skill.id]


@pytest.mark.parametrize(
    "track", [track for track in Track if track.is_offered and chapters(track)]
)
def test_taking_a_track_adds_its_skills_and_no_others(track):
    before = Settings(drills_off=("low",))
    after = before.taking(track)
    added = [skill for skill in syllabus(after) if skill not in syllabus(before)]
    own = {drill.id for drill in all_drills() if drill.track is track}
    assert added and len(syllabus(after)) == len(syllabus(before)) + len(added)
    assert all(
        skill.drill in own or "razz" in skill.id or skill.only_in in track.games for skill in added
    )
    assert [each for each in Track if after.has_taken(each)] == [Track.STUD, track]


@pytest.mark.parametrize(
    ("address", "games"),
    [
        ("/drills/bring-in", {"stud", "stud8"}),
        ("/sprint?drill=bring-in&seconds=180", {"stud", "stud8"}),
        ("/drills/bring-in?game=razz", {"razz"}),
        ("/drills/bring-in?skill=bring-in/razz-suit-tie", {"razz"}),
        ("/quiz?drill=tier&drill=razz-start&count=30", {"stud", "razz"}),
    ],
)
def test_razz_is_dealt_only_where_it_is_asked_for(me, address, games):
    assert games_dealt(me.get(address)) == games


@pytest.mark.parametrize(
    ("game", "games"), [("", {"stud", "stud8"}), ("All", {"stud", "stud8", "razz"})]
)
def test_fresh_deals_in_a_lesson(game, games):
    item, rng = read_item({"drill": "bring-in", "game": game}, STANDARD), Random(1)
    assert {item.question(Lesson(), rng).game for _ in range(40)} == games


@pytest.mark.parametrize(
    "row", [{"table": "2c / 3c", "game": "all"}, {"skill": "suit-tie", "game": "razz"}]
)
def test_a_row_whose_game_cannot_be_is_refused(row):
    with pytest.raises(InputError):
        read_item({"drill": "bring-in", **row}, STANDARD)


@pytest.mark.parametrize(("flags", "games"), [((), 1), (("--game", "all"), 3)])
def test_the_command_line_mixes_the_games_on_request(flags, games):
    _, output, _ = run_command("deal", "bring-in", "--count", "40", "--seed", "1", "--json", *flags)
    dealt = {line["game"] for line in json_lines(output)}
    assert "stud" in dealt and len(dealt) == games


def test_one_tap_takes_razz_and_begins_its_chapters(me):
    me.get("/course/razz-bring-in").next().answer_right()
    assert not me.get("/review/settings").has("[value=razz][checked]")
    assert me.get("/").has('[data-task] a[href="/course/showdown-basics"]')

    assert me.get("/course").submit("#offers", track="razz").question.game == "razz"
    assert me.get("/review/settings").has("[value=razz][checked]")
    assert me.get("/").has('.lead-task a[href="/course/razz-bring-in"]')
    assert me.get("/drills").has('a[href="/drills/bring-in?game=all"]')
    assert not me.get("/course").has("#offers [value=razz]")


def test_homework_in_razz_needs_no_change_of_settings(me):
    assert me.get("/review?drill=razz-start").question.game == "razz"
    assert not me.get("/review/settings").has("[value=razz][checked]")
