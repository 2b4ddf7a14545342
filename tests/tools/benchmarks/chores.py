"""What slow jobs cost: a class signing in and a rebuild beside a learner, and a sheet for 200."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import quantiles

from tests.classroom.school import School
from tests.tools.benchmarks.report import best_times, time_row
from tests.tools.clients import HttpLearner, hidden_fields, next_link
from tests.tools.support import PASSWORD, Visitor, run_command
from trainer.web import create_app
from trainer.web.site import site_of

SHEET = 200
QUIET_SECONDS, SECONDS_BETWEEN_ANSWERS = 2, 0.05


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


def beside_a_learner(server, cookie, names):
    def sign_in(name):
        with closing(HttpLearner(server.port)) as learner:
            assert learner.submit("/sign-in", name=name, password=PASSWORD).status == 303

    def all_sign_in():
        with ThreadPoolExecutor(len(names)) as pool:
            list(pool.map(sign_in, names))

    def rebuild():
        assert run_command("rebuild", "--data-dir", server.data_dir)[0] == 0

    quiet = slow_answer_during(lambda: time.sleep(QUIET_SECONDS), server, cookie)
    for work, job in {f"as {len(names)} sign in": all_sign_in, "during a rebuild": rebuild}.items():
        busy = slow_answer_during(job, server, cookie)
        yield time_row(f"99% of a learner's answers {work} / alone", busy, quiet, 5)


def a_full_sheet(folder):
    app = create_app(folder)
    with closing(site_of(app).store):
        school = School(app)
        school.issue(names="\n".join(f"Student {number}" for number in range(SHEET)))
        client, address = school.teacher.client, f"{school.room}/students"
        form = {
            "csrf_token": hidden_fields(school.roster.html)["csrf_token"],
            "action": "reset-all",
        }

        def new_sheet():
            page = client.post(address, data=form, follow_redirects=True).text
            assert page.count("data-password") == SHEET

        times = best_times(new_sheet, lambda: Visitor(app).sign_in("Coach"), rounds=3)
    return time_row(f"A new sheet for {SHEET} / one sign-in with a chosen password", *times, 2)
