"""Many learners answering on a real server, and checking that all their answers were kept."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.client import HTTPException
from random import Random

from tests.tools.clients import HttpLearner
from tests.tools.support import transaction
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.store.opening import open_store


def while_many_answer(server, starts, action, after=150):
    """Do `action` in the thick of it. Returns the (run, position) of each acknowledged answer."""
    acknowledged, busy, over = [], threading.Event(), threading.Event()

    def study(number):
        rng, (learner, path) = Random(number), starts[number]
        with closing(learner), suppress(OSError, HTTPException):
            while not over.is_set():
                path, page = learner.open(path)
                if "data-drill" not in page:
                    path = "/drills/tier"
                    continue
                feedback = learner.answer(path, page, rightly=rng.random() < 0.7)
                _, _, run, position = feedback.split("/")
                acknowledged.append((run, int(position)))
                if len(acknowledged) >= after:
                    busy.set()
                path = f"/runs/{run}/{int(position) + 1}"

    with ThreadPoolExecutor(len(starts)) as pool:
        studying = [pool.submit(study, number) for number in range(len(starts))]
        try:
            assert busy.wait(120)
            action(acknowledged)
        finally:
            over.set()
        for each in studying:
            each.result()
    return acknowledged


def guests(server, count):
    return [(HttpLearner(server.port), ("/review", "/drills/low")[n % 2]) for n in range(count)]


def assert_whole(directory, acknowledged):
    with closing(open_store(directory, datetime.now(UTC))) as store:
        with transaction(store) as db:
            logged = db.execute("SELECT run_id, position FROM answers").fetchall()
            assert len(set(logged)) == len(logged) and set(acknowledged) <= set(logged)
            disagreeing = db.execute(
                "SELECT id FROM runs WHERE (answered, marks) != (SELECT count(*),"
                " total(verdict = 'right') FROM answers WHERE run_id = runs.id)"
            )
            assert disagreeing.fetchall() == []
        assert_rebuilding_changes_nothing(store)
