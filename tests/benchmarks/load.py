"""Many clients at once against a server on loopback, for a fixed time."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

from tests.clients import HttpLearner, next_link

MIX = "/quiz?drill=tier&drill=bring-in&drill=first-to-act&drill=low"


def answering(learner):
    """Question, answer, feedback, with three answers in four right. Yields the requests made."""
    rng, (path, _) = Random(0), learner.open(MIX)
    while True:
        path, page = learner.open(path)
        feedback = learner.answer(path, page, rightly=rng.random() < 0.75)
        path = next_link(learner.open(feedback)[1])
        yield 3


def hitting(learner):
    while True:
        assert learner.send("/", {"answer": "1"}).status == 200
        yield 1


def requests_a_second(port, work, cookies, seconds):
    """Any failed request raises, so a result means that there were no errors."""

    def client(cookie):
        with closing(HttpLearner(port, cookie and {"Cookie": cookie})) as learner:
            made, steps = 0, work(learner)
            while time.perf_counter() < started + seconds:
                made += next(steps)
            return made

    started = time.perf_counter()
    with ThreadPoolExecutor(len(cookies)) as pool:
        return sum(pool.map(client, cookies)) / (time.perf_counter() - started)
