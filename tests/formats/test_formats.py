"""What was stored in any released format opens whole in this version."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.tools.record_format import FOLDER, load, visitor_as
from tests.tools.support import Visitor, sql
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.histories.stored import from_stored
from trainer.store.database import connect
from trainer.store.migrations import FILES, migration_set
from trainer.web import create_app
from trainer.web.site import site_of

DUMPS = sorted(FOLDER.glob("*.sql"))
each_format = pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)


def holds(now, then):
    """A later version may add fields, but never lose or change one."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def without_headings(url, text):
    """Format 3's gradebook gave two assignments of one lesson the same headings."""
    return text.splitlines()[1:] if url.endswith("gradebook.csv") else text


def test_the_current_format_has_its_database():
    assert FILES[-1].stem.startswith(DUMPS[-1].stem)


@each_format
def test_no_released_migration_has_been_edited(dump, tmp_path):
    schema = "SELECT name, sql FROM sqlite_master WHERE tbl_name NOT LIKE '%sqlite%' ORDER BY name"
    with (
        closing(connect(load(dump, tmp_path / "then.db"))) as then,
        closing(connect(tmp_path / "now.db")) as now,
    ):
        migration_set(FILES[: len(migration_set().applied(then))]).apply(now)
        assert now.execute(schema).fetchall() == then.execute(schema).fetchall()


def test_a_chapter_begun_in_format_3_shows_corrected_notes_in_any_language(tmp_path, clock):
    with closing(sqlite3.connect(load(DUMPS[0], tmp_path / "stud-trainer.db"))) as db, db:
        [(run_id, learner_id)] = db.execute(
            "UPDATE runs SET plan = replace(plan, 'The bring-in', 'The brnig-in')"
            " WHERE plan LIKE '%chapter:bring-in%' RETURNING id, learner_id"
        ).fetchall()
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        visitor = visitor_as(app, learner_id)
        for language in ("en", "bg", "ru"):
            begun_then = visitor.get(f"/runs/{run_id}/notes/1?lang={language}")
            assert begun_then.text == Visitor(app).get(f"/course/bring-in?lang={language}").text


@each_format
def test_a_stored_database_opens_whole(dump, tmp_path, clock):
    load(dump, tmp_path / "stud-trainer.db")
    app = create_app(tmp_path, clock=clock)
    people = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with closing(site_of(app).store) as store:
        assert Visitor(app).sign_in("ученик").status == 200
        assert_rebuilding_changes_nothing(store)
        for learner_id, then in people.items():
            visitor = visitor_as(app, learner_id)
            assert holds(visitor.export(), then["export"])
            for url, text in then["downloads"].items():
                assert without_headings(url, visitor.get(url).html) == without_headings(url, text)
            for answer in then["export"]["answers"]:
                feedback = visitor.get(f"/runs/{answer['run']}/{answer['position']}")
                if answer["expected"] is None:  # it is in an exam that they are sitting
                    assert feedback.soup.select("[data-covered]")
                else:
                    assert feedback.result == answer["result"]
            begun = sql(app, "SELECT id, answered + 1 FROM runs WHERE learner_id = ?", learner_id)
            onward = [f"/runs/{id}/{position}" for id, position in begun]
            for url in ["/", "/progress", "/review", "/lessons", "/classes", "/hands", *onward]:
                assert visitor.get(url).status == 200, url


def test_hands_imported_in_format_13_say_whose_cards_their_file_gave(tmp_path, clock):
    with closing(sqlite3.connect(load(FOLDER / "013.sql", tmp_path / "stud-trainer.db"))) as db, db:
        # The first has the hole cards of seats 2 and 3, and its hero in seat 2.
        [(record,)] = db.execute("SELECT record FROM hand_records WHERE hand_id = 1")
        as_phh = record.replace("pokerstars:", "phh:")
        db.execute("UPDATE hand_records SET record = ? WHERE hand_id = 2", [as_phh])
    app = create_app(tmp_path, clock=clock)
    with closing(site_of(app).store):
        records = sql(app, "SELECT record FROM hand_records WHERE hand_id < 3 ORDER BY hand_id")
    assert [from_stored(record).seen for (record,) in records] == [(2,), (2, 3)]
