"""A teacher and students who act at random on one assignment, all through the site's forms.

It keeps its own account of the answers that the site took, and of what was granted. After each
action it checks the teacher's export, and what the student is shown, against that.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from tests.classroom.school import import_lesson, person, rows
from tests.tools.clients import hidden_fields
from tests.tools.support import PASSWORD, sql
from trainer.classroom.life import State

LESSON = "drill,table,answer,choices,note\n" + "bring-in,Kd / 7c,,,\n" * 2 + "opinion,,A,A|B,Which?"


@dataclass
class Try:
    run: str
    marking: tuple  # the opinion's key, and the pass mark
    responses: list = field(default_factory=list)
    is_result: bool = False
    is_out: bool = False  # the student may be shown it
    is_seen: bool = False
    is_excused: bool = False
    final_marks: int | None = None  # once its answers are deleted
    used: timedelta = timedelta()  # for how long it has been under way

    @property
    def marks(self):
        keys = ("2", "2", self.marking[0])
        right = sum(given == key for given, key in zip(self.responses, keys, strict=False))
        return right if self.final_marks is None else self.final_marks

    @property
    def passed(self):
        return self.marks * 100 >= 3 * self.marking[1]


@dataclass
class Pupil:
    name: str
    browser: object
    is_member: bool = True
    tries: list = field(default_factory=list)
    may_begin: bool = True
    chosen: Try | None = None
    extended_to: datetime | None = None  # the latest that it has ever been
    extra: int = 0  # minutes on top of the time limit


class Term:
    def __init__(self, school, clock, rng, mode):
        self.school, self.clock, self.rng, self.teacher = school, clock, rng, school.teacher
        self.is_exam, self.code, self.pupils = mode == "exam", school.code, []
        self.lesson = import_lesson(self.teacher, LESSON).url
        self.marking, self.before_marking = ("1", 70), []
        self.is_released = self.is_withdrawn = False
        self.opens_at = self.limit = None
        self.url = school.assign(mode, self.deadline(3))
        for _ in range(3):
            self.enrol()
        self.work(self.pupils[0], 1)  # so that withdrawing it does not delete it
        self.book = self.exported()
        self.set_limit(None)

    def deadline(self, *hours):
        span = self.rng.choice(hours)
        return (self.clock.now + timedelta(hours=span)).isoformat() if span else ""

    def post(self, browser, url, **fields):
        token = vars(browser).setdefault("token", None) or hidden_fields(browser.get("/").html)
        browser.token = token
        return browser.post(url, {"csrf_token": token["csrf_token"], **fields})

    def command(self, url, action, **fields):
        """Whether it was done. Nobody's exam closes or restarts unless the teacher was asked."""
        page, named = self.post(self.teacher, url, action=action, **fields), ""
        if 'id="confirm"' in page.html:
            assert self.exported() == self.book
            named, restarting = page.text, page.soup.find(string=re.compile("starts again"))
            page = page.submit("#confirm")
            for pupil in self.pupils:
                pupil.may_begin |= bool(restarting and pupil.name in restarting.parent.text)
        after = self.exported()
        for pupil in self.pupils if self.is_exam else ():
            if self.is_sitting(pupil, self.book) and not self.is_sitting(pupil, after):
                assert pupil.name in named
                pupil.tries[-1].is_excused = True
        return page.status == 200

    def exported(self):
        [group] = self.teacher.export()["classes"]
        return {
            row["name"]: row["assignments"][0] | {"left": row["left"]}
            for row in group["gradebook"]
            if row["assignments"]
        }

    def is_sitting(self, pupil, book):
        return pupil.name in book and book[pupil.name]["status"] == "under-way"

    def page_of(self, pupil):
        query = (
            "SELECT id FROM learners WHERE name = ?1"
            " UNION SELECT student_id FROM former_members WHERE name = ?1"
        )
        found = sql(self.school.app, query, pupil.name) or [("gone",)]
        return f"{self.url}/students/{found[0][0]}", found[0][0]

    # What students do

    def enrol(self, _=None):
        pupil = Pupil(name := f"Pupil {chr(65 + len(self.pupils))}", person(self.school.app, name))
        self.pupils.append(pupil)
        self.join(pupil)

    def join(self, pupil):
        self.post(pupil.browser, f"/join?code={self.code}")
        pupil.is_member = True

    def leave(self, pupil):
        self.post(pupil.browser, self.school.room, action="leave")
        pupil.is_member = False

    def delete_account(self, pupil):
        self.post(pupil.browser, "/account/delete", current=PASSWORD)
        pupil.browser, pupil.is_member = None, False
        pupil.tries = [each for each in pupil.tries if self.is_exam or each.is_result]
        for each in pupil.tries:
            each.final_marks = each.marks
        self.enrol()

    def work(self, pupil, answers=None):
        page = self.post(pupil.browser, self.url, action="start")
        if page.status != 200:
            return
        assert not self.is_waiting(pupil), "begun before its date"
        due = sql(self.school.app, "SELECT due_at FROM assignments")[0][0]
        due = due and datetime.fromisoformat(due) + self.extra(pupil)
        latest = due and max(filter(None, [due, pupil.extended_to]))
        assert pupil.is_member and not self.is_withdrawn
        assert not (self.is_exam and latest and self.clock.now >= latest)
        run = page.url.split("/")[2]
        if run not in [each.run for each in pupil.tries[-1:]]:
            assert pupil.may_begin or not self.is_exam, "sat again unasked"
            pupil.tries.append(Try(run, self.marking))
            pupil.may_begin = False
        attempt = pupil.tries[-1]
        assert not (self.is_exam and attempt.is_seen)
        attempt.is_out = False
        if self.limit:
            due = self.exported()[pupil.name]["due_at"]
            lefts = [self.time_left(pupil), due and datetime.fromisoformat(due) - self.clock.now]
            shown = re.search(r'data-seconds-left="(\d+)"', page.html)[1]
            assert timedelta(seconds=int(shown)) == min(filter(None, lefts))
        for _ in range(min(answers or self.rng.randrange(4), 3 - len(attempt.responses))):
            attempt.responses.append(self.rng.choice("122"))
            address = f"/runs/{run}/{len(attempt.responses)}"
            form = hidden_fields(pupil.browser.get(address).html)
            pupil.browser.post(address, form | {"answer": attempt.responses[-1]})

    def look(self, pupil):
        """Their export has an exam's verdicts exactly when they are out."""
        export = pupil.browser.export()
        listed = [each for group in export["classes"] for each in group["assignments"]]
        is_set = pupil.is_member and not self.is_withdrawn
        assert bool(listed) == (is_set and not self.is_waiting(pupil))
        shown = {answer["run"] for answer in export["answers"]}
        scores = {each["run"]: each["marks"] for each in export["results"]}
        for attempt in pupil.tries if self.is_exam else ():
            is_shown = scores.get(attempt.run) is not None
            assert (attempt.run in shown) == (is_shown and bool(attempt.responses))
            assert is_shown >= attempt.is_seen, "what was shown is hidden again"
            assert is_shown <= (attempt.is_out or attempt.is_seen), "the key came out early"
            assert not is_shown or scores[attempt.run] == attempt.marks
            if attempt.is_out and len(attempt.responses) == 3 and not self.may_be_extended():
                assert is_shown, "the verdicts never came out"
            attempt.is_seen = is_shown

    def may_be_extended(self):
        return not self.is_released and any(each.extended_to or each.extra for each in self.pupils)

    def is_waiting(self, pupil):
        return bool(self.opens_at and self.clock.now < self.opens_at and not pupil.tries)

    def extra(self, pupil):
        return timedelta(minutes=pupil.extra if self.limit else 0)

    def time_left(self, pupil):
        """Of their limit, which counts only the time for which the attempt was under way."""
        return timedelta(minutes=self.limit or 10**6) + self.extra(pupil) - pupil.tries[-1].used

    # What the teacher does

    def wait(self, _):
        """The clock cuts an exam off when the limit or the deadline comes, and at no other time."""
        span, going_on = timedelta(minutes=self.rng.choice([20, 61, 121, 241])), {}
        for pupil in self.pupils if self.is_exam else ():
            if self.is_sitting(pupil, self.book):
                due, left = self.book[pupil.name]["due_at"], self.time_left(pupil)
                until_due = datetime.fromisoformat(due) - self.clock.now if due else timedelta.max
                going_on[pupil.name] = span < min(left, until_due)
                pupil.tries[-1].is_excused |= left <= min(span, until_due)
                pupil.tries[-1].used += min(span, left, until_due)
        self.clock.advance(seconds=span.total_seconds())
        after = self.exported()
        assert {name: after[name]["status"] == "under-way" for name in going_on} == going_on

    def move_opening(self, _):
        opens = self.deadline(None, 0.5, 2)
        if self.command(self.url, "opening", opens=opens):
            self.opens_at = datetime.fromisoformat(opens) if opens else None

    def set_limit(self, _):
        limit = self.rng.choice([None, 30, 30, 90])
        if self.command(self.url, "limit", minutes=limit or ""):
            self.limit = limit

    def give_or_take_time(self, pupil):
        extra = self.rng.choice([0, 15, 100])
        action = "more-time" if extra else "take-back-time"
        if self.command(self.page_of(pupil)[0], action, minutes=extra):
            pupil.extra = extra

    def move_deadline(self, _):
        self.command(self.url, "deadline", due=self.deadline(1, 1, 3, None))

    def grant(self, pupil, action, due):
        seen = self.book.get(pupil.name, {}).get("attempts", 0)
        is_done = self.command(self.page_of(pupil)[0], action, due=due, attempts=seen)
        if is_done and due:
            pupil.extended_to = max(filter(None, [pupil.extended_to, datetime.fromisoformat(due)]))
        return is_done

    def extend(self, pupil):
        return self.grant(pupil, "extend", self.deadline(2, 5))

    def take_back_extension(self, pupil):
        self.grant(pupil, "take-back-extension", "")

    def retake(self, pupil):
        is_done = self.grant(pupil, "retake", self.deadline(None, 5))
        pupil.may_begin |= is_done
        return is_done

    def take_back_retake(self, pupil):
        if self.grant(pupil, "take-back-retake", "") and pupil.tries:
            pupil.may_begin = False

    def remove(self, pupil):
        self.command(f"{self.school.room}/students", "remove", student=self.page_of(pupil)[1])
        pupil.is_member = False

    def withdraw_or_reinstate(self, _):
        self.command(self.url, "reinstate" if self.is_withdrawn else "withdraw")
        self.is_withdrawn = not self.is_withdrawn
        for pupil in self.pupils:  # the time that it was withdrawn for may be given back
            if pupil.extended_to or pupil.extra:
                due = self.exported().get(pupil.name, {}).get("due_at")
                now = datetime.fromisoformat(due) if due else self.clock.now + timedelta(days=99)
                pupil.extended_to = max(pupil.extended_to or now, now)

    def release(self, _):
        self.is_released = self.command(self.url, "release")

    def choose(self, pupil):
        chosen = self.rng.choice([None, *(each for each in pupil.tries if each.is_result)])
        if self.command(self.page_of(pupil)[0], "choose", attempt=chosen.run if chosen else ""):
            pupil.chosen = chosen

    def correct(self, _):
        self.marking = key, pass_mark = self.rng.choice("12"), self.rng.choice([30, 70])
        self.teacher.get(f"{self.lesson}/items/3").submit("#item", action="save", answer=key)
        self.teacher.get(self.lesson).submit("#settings", pass_mark=pass_mark)

    def mark_again(self, _):
        page = self.teacher.get(f"{self.url}/marks")
        if page.has("#mark"):
            every = [each for pupil in self.pupils for each in pupil.tries]
            was = [(each.marks, each.passed) for each in every]
            stale = [
                each
                for each in every
                if each.marking[1] != self.marking[1]
                or (each.marking != self.marking and each.final_marks is None)
            ]
            self.before_marking = [(each, each.marking, each.marks) for each in stale]
            for each in stale:
                each.marking = self.marking
            now = [(each.marks, each.passed) for each in every]
            changing = [
                e for e, a, b in zip(every, was, now, strict=True) if a != b and e.is_result
            ]
            assert len(rows(page, "#mark")) == len(changing)
            assert page.submit("#mark").status == 200

    def undo_marking(self, _):
        self.command(f"{self.url}/marks", "undo")
        for each, marking, marks in self.before_marking:
            each.marking = marking
            each.final_marks = None if each.final_marks is None else marks
        self.before_marking = []

    def slip(self, pupil):
        """Whatever is undone at once leaves an exam under way as it was."""
        if not (self.is_exam and self.is_sitting(pupil, self.book)):
            return
        before = self.book[pupil.name]["due_at"]
        do, undo = self.rng.choice(
            [
                (self.withdraw_or_reinstate, self.withdraw_or_reinstate),
                (self.remove, self.join),
                (self.retake, self.take_back_retake),
            ]
        )
        do(pupil)
        self.check()
        pupil.browser.get("/")
        undo(pupil)
        if self.states()[pupil.tries[-1].run] != State.SEEN:
            after = self.exported()[pupil.name]
            assert (after["status"], after["due_at"], after["late"]) == ("under-way", before, False)
        else:
            assert pupil.tries[-1].is_out

    # What must hold after each

    def states(self):
        return dict(sql(self.school.app, "SELECT run_id, state FROM results"))

    def check(self):
        self.book = self.exported()
        assert set(self.book) == {each.name for each in self.pupils if each.is_member or each.tries}
        for pupil in (each for each in self.pupils if each.name in self.book):
            self.check_results(pupil, self.book[pupil.name])
        self.note_what_is_out()

    def check_results(self, pupil, row):
        for attempt in pupil.tries:
            is_open = attempt is pupil.tries[-1] and row["status"] == "under-way"
            attempt.is_result |= len(attempt.responses) == 3 or (self.is_exam and not is_open)
        if self.is_exam and row["status"] == "under-way":
            assert self.time_left(pupil) > timedelta(), "under way past its limit"
        assert row["minutes"] == (self.limit and self.limit + pupil.extra)
        kept = [each for each in pupil.tries if each.is_result]
        assert [(each["marks"], each["passed"]) for each in row["results"]] == [
            (each.marks, each.passed) for each in kept
        ]
        best = pupil.chosen or max(kept, key=lambda each: (each.passed, each.marks), default=None)
        assert [each["counts"] for each in row["results"]] == [each is best for each in kept]
        assert (row["left"], row["attempts"]) == (not pupil.is_member, len(pupil.tries))
        for attempt, result in zip(kept, row["results"], strict=True):
            assert not (attempt.is_excused and result["late"]), "late by the teacher's doing"

    def note_what_is_out(self):
        [(due, withdrawn_at)] = sql(self.school.app, "SELECT due_at, withdrawn_at FROM assignments")
        now = withdrawn_at or self.clock.now.isoformat(timespec="milliseconds")
        may_sit = [
            pupil
            for pupil in self.pupils
            if pupil.is_member and (self.book[pupil.name]["due_at"] or "never") > now
            if self.is_sitting(pupil, self.book) or not pupil.tries
        ]
        is_over = due is not None and due <= now and not may_sit
        for pupil in self.pupils:
            for attempt in pupil.tries:
                is_open = attempt is pupil.tries[-1] and self.is_sitting(pupil, self.book)
                attempt.is_out |= (is_over or self.is_released) and not is_open

    def step(self):
        by_students = {
            self.work: 9, self.look: 3, self.join: 3, self.leave: 2, self.delete_account: 0.5,
            self.slip: 2,
        }  # fmt: skip
        by_teacher = {
            self.wait: 4, self.move_deadline: 2, self.extend: 2, self.take_back_extension: 1,
            self.retake: 3, self.take_back_retake: 1, self.remove: 0.5, self.release: 0.2,
            self.withdraw_or_reinstate: 5 if self.is_withdrawn else 0.5, self.choose: 1,
            self.correct: 1, self.mark_again: 1, self.undo_marking: 0.5,
            self.move_opening: 1, self.set_limit: 1.5, self.give_or_take_time: 2,
        }  # fmt: skip
        weights = by_students | by_teacher
        [action] = self.rng.choices(list(weights), list(weights.values()))
        pupil = self.rng.choice([each for each in self.pupils if each.browser])
        action(pupil)
        self.check()
        if action in by_students and pupil.browser:  # opening any page shows them what is out
            self.look(pupil)
            self.check()
