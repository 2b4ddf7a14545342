"""What a slow job costs a learner who is answering meanwhile."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import quantiles

from tests.tools.clients import HttpLearner, next_link

SECONDS_BETWEEN_ANSWERS = 0.05


def slow_answer_during(job, server, cookie):
    """One learner answers until the job is done. Returns the 99th percentile of their times."""
    times = []
    with closing(HttpLearner(server.port, {"Cookie": cookie})) as learner:
        path, page = learner.open("/drills/bring-in")
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(job)
            while not running.done() or len(times) < 2:
                started = time.perf_counter()
                _, feedback = learner.open(learner.answer(path, page, rightly=True))
                path, page = learner.open(next_link(feedback))
                times.append(time.perf_counter() - started)
                time.sleep(SECONDS_BETWEEN_ANSWERS)
            running.result()
    return quantiles(times, n=100, method="inclusive")[-1]
