"""Writes a small populated database of the current format, and what its people see in it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.classroom.live.rooms import Room
from tests.classroom.school import School, answer_all, press, to_question
from tests.own_hands.uploading import upload
from tests.tools.support import PASSWORD, Clock, Visitor, sql
from tests.web.reviewing import finish
from tests.web.test_play import deal, pages_to_the_end, stay
from trainer.drills.registry import drill_ids
from trainer.store.migrations import FILES
from trainer.web import create_app
from trainer.web.site import site_of

FOLDER = Path(__file__).parents[1] / "formats"


def load(dump, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    return path


def visitor_as(app, learner_id):
    [(version,)] = sql(app, "SELECT sign_in_version FROM learners WHERE id = ?", learner_id)
    visitor = Visitor(app)
    with visitor.client.session_transaction() as session:
        session.update(id=learner_id, version=version)
    return visitor


def populate(app, clock):
    """Returns the downloads to keep, by account name."""
    clock.advance(minutes=-5)  # so that the sprint is over when the tests' clock starts
    school = School(app)
    practice, exam = school.assign(), school.assign("exam", "2026-01-09T12:00")
    school.issue(names="Issued")
    student = school.enrol("Ученик")
    student.get("/settings").submit(rules="cardroom", four_colour="on", time_zone="Europe/Sofia")
    finish(student.get("/review"), knows=lambda question: question.drill != "bring-in")
    answer_all(student.get(practice).submit(), "2", "none", "1")
    answer_all(student.get(exam).submit(), "3")
    leaver = school.enrol("Leaver")
    answer_all(leaver.get(exam).submit(), "2", "none", "1")
    finish(press(leaver.get(homework := school.assign_review()), "start"))
    leaver.get("/account/delete").submit(current=PASSWORD)
    *_, hand = pages_to_the_end(deal(student, "stud8", players=4))
    stay(deal(student, questions="off"))
    finish(press(student.get(homework), "start"))
    student.get("/sprint?drill=bring-in&seconds=30").answer_right().answer_wrong()
    clock.advance(minutes=5)
    upload(student, "stud-cash.txt", "hilo-cash.txt", "tournament-all-ins.txt", "observed.txt")
    room = Room.of(school)
    room.ask({room.join("Ученик", student): "2", room.join("Visitor"): "3"})
    for _ in range(5):
        room.step()
    school.assign("exam", "2026-01-19T12:00", opens="2026-01-12T09:00", minutes="20")
    guest = Visitor(app)
    for drill in drill_ids():
        guest.get(f"/drills/{drill}?count=2").answer_right()
    guest.get("/drills/third-street").answer("fold").next().answer("call")
    guest.get("/drills/tier").answer_wrong().follow("Change one card").answer_right()
    guest.get("/drills/bring-in?game=razz").answer_wrong()
    guest.get("/progress/mistakes").follow("Retry").answer_right()
    guest.get("/review/placement").answer_right()
    to_question(guest.get("/course/bring-in")).answer_right()
    live_report = room.report.soup.select_one('a[href$=".csv"]')["href"]
    return {
        "Coach": [f"{school.lesson}/export.csv", f"{school.room}/gradebook.csv", live_report],
        "Ученик": [hand.follow("Download as PHH").url],
    }


def main():
    target = FOLDER / f"{FILES[-1].stem.partition('_')[0]}.sql"
    if target.exists():
        raise SystemExit(f"{target.name} is recorded already, and must never change.")
    with TemporaryDirectory() as scratch:
        clock = Clock()
        app = create_app(scratch, clock=clock)
        downloads, people = populate(app, clock), {}
        for learner_id, name in sql(app, "SELECT id, name FROM learners"):
            visitor = visitor_as(app, learner_id)
            files = {url: visitor.get(url).html for url in downloads.get(name, [])}
            export = visitor.export()
            for hand in export["hands"]:
                del hand["lost"]  # it is worked out again under new weights
            people[learner_id] = {"export": export, "downloads": files}
        site_of(app).store.close()
        with closing(sqlite3.connect(site_of(app).store.path)) as db:
            target.write_text("\n".join(db.iterdump()) + "\n", encoding="utf-8")
    target.with_suffix(".json").write_text(
        json.dumps(people, ensure_ascii=False) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
