"""Doing reviews through the site."""

from tests.tools.support import sql, transaction
from trainer.store import answers, derived
from trainer.web.site import site_of

BASICS = ["tier", "bring-in", "first-to-act", "low"]


def choose(visitor, drills=BASICS, size=30, games=("stud", "stud8")):
    return visitor.get("/review/settings").submit(drill=drills, size=size, game=list(games))


def finish(page, knows=lambda question: True):
    """Answer until the run is over. Returns its last page and how many questions it had."""
    count = 0
    while question := page.question:
        page = (page.answer_right() if knows(question) else page.answer_wrong()).next()
        count += 1
    return page, count


def schedules(app):
    [(learner_id,)] = sql(app, "SELECT id FROM learners")
    with transaction(site_of(app).store) as db:
        return derived.schedules(db, learner_id)


def all_derived(db, id):
    return derived.schedules(db, id), derived.tallies(db, id), derived.track_records(db, id)


def assert_rebuilding_changes_nothing(store):
    with transaction(store) as db:
        for (id,) in db.execute("SELECT id FROM learners").fetchall():
            kept = all_derived(db, id)
            derived.rebuild(db, id, answers.released(db, id))
            assert all_derived(db, id) == kept
