"""Pages among a million stored answers, against the same learners alone."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.tools.benchmarks.report import best_times, report, time_row
from tests.tools.support import PASSWORD, Visitor, transaction
from tests.web.reviewing import finish
from trainer.classroom.assignments import Assignment
from trainer.drills.dealing import deal_drill
from trainer.drills.registry import drill_named
from trainer.lessons.course import chapters
from trainer.services.context import new_id
from trainer.services.credentials import hash_password
from trainer.services.runs.kinds.quizzes import QuizPlan
from trainer.store import answers, assignments, classes, learners, lessons, runs
from trainer.store.directory import DATABASE_NAME
from trainer.stud.notation import format_table
from trainer.stud.rules import STANDARD, Game
from trainer.study.log import Answered, Role, Run
from trainer.web import create_app
from trainer.web.site import site_of

LEARNERS, STUDENTS, ANSWERS_EACH, COPIES = 50, 30, 1000, 20
_A_DAY = 30


@cache
def _question_pool():
    rng = Random(0)
    drills = [drill_named(name) for name in ("tier", "bring-in", "first-to-act", "low")]
    pool = {}
    for drill in drills * 200:
        question = deal_drill(drill, rng, list(Game), STANDARD)
        asked = (
            drill.id,
            question.skill,
            question.game,
            "standard",
            format_table(question.table),
            "",
        )
        right = drill.right_response(question)
        wrong = "none" if drill.id == "tier" and right != "none" else "unknown"
        graded = [(response, drill.grade(question, response)) for response in (right, wrong)]
        pool.setdefault(question.skill, []).append(
            [
                (*asked, response, right, grade.verdict, grade.mistake and grade.mistake.id)
                for response, grade in graded
            ]
        )
    return list(pool.values())


def _add_history(db, counts, now, rng):
    """Daily runs up to yesterday, a day at a time for everyone, as a real log interleaves."""
    pool = _question_pool()
    for days_ago in range(-(-max(counts.values()) // _A_DAY), 0, -1):
        moment = now - timedelta(days=days_ago)
        for learner_id, count in counts.items():
            run = Run(
                new_id(),
                learner_id,
                "quiz",
                QuizPlan(drills=["tier"], rules="standard"),
                moment.date(),
            )
            today = min(_A_DAY, count - (days_ago - 1) * _A_DAY)
            if today > 0:
                runs.begin(db, run)
            skills = rng.sample(pool, _A_DAY // 3)
            for index in range(today):
                graded = rng.choice(skills[index // 3])[rng.random() < 0.15]
                place, timing = (0, learner_id, run.id, index + 1), (5000, moment, moment.date())
                answers.append(db, Answered(*place, *graded, Role.REVIEW, None, *timing))


def build(directory, counts, *, with_class=False):
    """Accounts with these names and numbers of answers. Returns each one's cookie."""
    app, now, rng = create_app(directory), datetime.now(UTC), Random(0)
    password_hash, visitors = hash_password(PASSWORD), {}
    with closing(site_of(app).store) as store:
        with transaction(store) as db:
            ids = {name: new_id() for name in counts}
            for name, learner_id in ids.items():
                learners.add_account(db, learner_id, name, password_hash, now)
            _add_history(db, {ids[name]: count for name, count in counts.items()}, now, rng)
        for name in counts:
            visitors[name] = Visitor(app)
            visitors[name].sign_in(name)
        if with_class:
            teacher, *students = list(counts)[: STUDENTS + 1]
            with transaction(store) as db:
                lessons.add(db, "lesson", ids[teacher], chapters()["checkpoint"], now)
                classes.add(db, "class", ids[teacher], "Benchmark", "CODE")
                assignments.add(db, Assignment("assignment", "class", "lesson", "", 0))
                for name in students:
                    classes.enrol(db, "class", ids[name], now.date())
            for name in students:
                page = visitors[name].get("/assignments/assignment").submit(action="start")
                while not page.question:
                    page = page.next()
                assert finish(page, lambda _: rng.random() < 0.8)[1]
    return {name: each.cookie for name, each in visitors.items()}


def multiply(source, target):
    """The same learners among others, whose answers lie between theirs in the log."""
    shutil.copytree(source, target)
    renamed = {"id", "learner_id", "run_id", "name", "spelling", "name_key"}
    with closing(sqlite3.connect(target / DATABASE_NAME)) as db:
        db.execute("PRAGMA cache_size = -500000")
        db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, prefix)")
        db.executemany(
            "INSERT INTO copies VALUES (?, ?)", [(n, f"{n:x}-" if n else "") for n in range(COPIES)]
        )
        for table in ("learners", "runs", "schedules", "tallies", "answers"):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = [f"prefix || {name}" if name in renamed else name for name in columns]
            if table == "answers":
                values[0] = f"id * {COPIES} + n"
            db.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
            db.execute(f"DELETE FROM {table}")
            db.execute(
                f"INSERT INTO {table} SELECT {', '.join(values)} FROM original CROSS JOIN copies"
            )
            db.execute("DROP TABLE original")
        db.execute(
            f"UPDATE schedules SET rated_by = rated_by * {COPIES}, missed_by = missed_by * {COPIES}"
        )
        db.commit()
        return db.execute("SELECT count(*), count(DISTINCT learner_id) FROM answers").fetchone()


def page_times(path, *visitors):
    def load(visitor):
        page = visitor.get(path)
        assert page.status == 200 and "sign-in" not in page.url

    return best_times(*(partial(load, each) for each in visitors), rounds=30)


def returning(app, cookie):
    visitor = Visitor(app)
    visitor.client.set_cookie(*cookie)
    return visitor


def rows(folder):
    counts = {f"learner {number}": ANSWERS_EACH for number in range(LEARNERS)}
    teacher = build(folder / "alone", counts, with_class=True)["learner 0"]
    total, people = multiply(folder / "alone", folder / "crowded")
    cookies = build(folder / "keen", {"keen": 20_000, "casual": 2000})
    *apps, keen = [create_app(folder / name) for name in ("crowded", "alone", "keen")]
    for path in ("/review", "/progress", "/assignments/assignment"):
        times = page_times(path, *(returning(app, teacher) for app in apps))
        yield time_row(f"{path} among {total:,} answers of {people:,} / alone", *times, 1.3)
    for path, target in (("/review", 1.3), ("/progress", 3)):
        times = page_times(path, *(returning(keen, each) for each in cookies.values()))
        yield time_row(f"{path} with 20,000 answers of one's own / 2,000", *times, target)
    for app in (*apps, keen):
        site_of(app).store.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        report("Many answers", list(rows(Path(scratch))), ["The least CPU time of 30 loads."])
