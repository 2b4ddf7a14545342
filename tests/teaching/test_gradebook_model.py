"""Whatever a teacher and students do, in any order, the gradebook agrees with a simple model."""

from dataclasses import dataclass, field
from datetime import timedelta
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support import Clock
from trainer.lessons.lesson import Item, Lesson
from trainer.services import visitors
from trainer.services.context import Context, open_site
from trainer.services.errors import NotFound
from trainer.services.runs import answering
from trainer.services.runs.attempts import ATTEMPT, close_due_exams
from trainer.services.teaching import assigning, classes, editing, library, standings
from trainer.services.teaching.access import own_lesson
from trainer.services.teaching.consent import NeedsConfirming
from trainer.store import learners
from trainer.text import InputError

NAMES = ("ann", "bob")
QUESTION = Item("bring-in", "Kd / 7c", count=1)  # seat 2 is right

students = st.sampled_from(NAMES)
any_one = st.integers(0, 5)  # of the assignments or attempts that there are
hours = st.sampled_from([1, 3, 6])
deadlines = st.sampled_from([1, 1, 3, None])


@dataclass
class Try:
    length: int
    pass_mark: int
    answers: list = field(default_factory=list)
    finished_at: object = None
    sealed: bool = False  # an exam that can take no more answers, whatever its deadline

    @property
    def is_unfinished(self):
        return not (self.finished_at or self.sealed)

    @property
    def rank(self):
        share = Fraction(sum(self.answers), self.length)
        return share * 100 >= self.pass_mark, share


@dataclass
class Sheet:
    """One student's part of one assignment."""

    tries: list = field(default_factory=list)
    has_turn: bool = True  # may begin the exam
    until: object = None
    chosen: int | None = None

    @property
    def unfinished(self):
        return next((each for each in self.tries[-1:] if each.is_unfinished), None)

    @property
    def must_restart(self):
        return bool(self.tries) and self.tries[-1].sealed and not self.has_turn

    def seal(self):
        if self.unfinished:
            self.unfinished.sealed = True


@dataclass
class Task:
    id: str
    is_exam: bool
    due: object
    withdrawn: bool = False
    sheets: dict = field(default_factory=lambda: {name: Sheet() for name in NAMES})

    def due_for(self, name):
        return self.due and max(self.due, self.sheets[name].until or self.due)

    def is_shut(self, name, now):
        return bool(self.is_exam and self.due and now >= self.due_for(name))

    def is_sitting(self, name, now):
        return self.is_exam and self.sheets[name].unfinished and not self.is_shut(name, now)

    def results(self, name, now):
        tries = self.sheets[name].tries
        return [each for each in tries if not each.is_unfinished or self.is_shut(name, now)]


class Gradebook(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.clock = TemporaryDirectory(), Clock()
        self.open()
        with self.ctx.writing() as db:
            for name in ("teacher", *NAMES):
                learners.add_account(db, name, name, "no password", self.clock.now)
        library.create(*self.teacher, "lesson", Lesson("Doors", items=(QUESTION,) * 3))
        classes.create(*self.teacher, "class", "Dealers")
        self.tasks, self.members, self.length, self.pass_mark = [], set(), 3, 70
        for name in NAMES:
            self.join(name)

    def open(self):
        self.site = open_site(Path(self.folder.name), self.clock)
        self.ctx = Context(self.site)

    def close(self):
        self.ctx.close()
        self.site.store.close()

    def teardown(self):
        self.close()
        self.folder.cleanup()

    def acting_as(self, name):
        return self.ctx, visitors.identify(self.ctx, visitors.Identity(name, 1), {}, "")

    @property
    def teacher(self):
        return self.acting_as("teacher")

    def after(self, span):
        """A deadline, and as it is typed."""
        due = span and self.clock.now + timedelta(hours=span)
        return due, due.isoformat() if due else ""

    def task(self, number):
        return self.tasks[number % len(self.tasks)]

    def warned(self, affected, action, *arguments):
        """The teacher is asked first about exactly those affected, and until then nothing moves."""
        try:
            action(*self.teacher, *arguments, ())
            named = []
        except NeedsConfirming as asked:
            named = asked.affected.ids
            self.the_gradebook_is_the_models()
            action(*self.teacher, *arguments, named)
        assert sorted(named) == sorted(affected)

    def is_refused(self, action, *arguments):
        try:
            action(*arguments)
        except (InputError, NotFound):
            return True
        return False

    @initialize(is_exam=st.sampled_from([True, True, False]), span=deadlines)
    def begin(self, is_exam, span):
        self.assign(is_exam, span)

    @rule(is_exam=st.booleans(), span=deadlines)
    def assign(self, is_exam, span):
        if len(self.tasks) < 2:
            due, typed = self.after(span)
            self.tasks.append(task := Task(f"task {len(self.tasks)}", is_exam, due))
            assigning.assign(*self.teacher, "class", task.id, "lesson", is_exam=is_exam, due=typed)

    @rule(name=students)
    def visit(self, name):
        close_due_exams(*self.acting_as(name))
        for task in self.tasks:
            if task.is_shut(name, self.clock.now):
                task.sheets[name].seal()

    @rule(number=any_one, name=students, answers=st.lists(st.booleans(), max_size=3))
    def work(self, number, name, answers):
        self.visit(name)
        task, now = self.task(number), self.clock.now
        sheet = task.sheets[name]
        has_attempt = sheet.unfinished or sheet.has_turn or not task.is_exam
        if not has_attempt or task.withdrawn or task.is_shut(name, now) or name not in self.members:
            assert self.is_refused(assigning.start, *self.acting_as(name), task.id)
            return
        assigning.start(*self.acting_as(name), task.id)
        if not sheet.unfinished:
            sheet.tries.append(Try(self.length, self.pass_mark))
            sheet.has_turn = False
        current = sheet.tries[-1]
        for is_right in answers[: current.length - len(current.answers)]:
            run = assigning.start(*self.acting_as(name), task.id).run
            step = ATTEMPT.step(self.ctx, run)
            ticket = answering.issue_ticket(self.ctx, run, step.question)
            answering.submit(*self.acting_as(name), run, step, ticket, ["2" if is_right else "1"])
            current.answers.append(is_right)
        if len(current.answers) == current.length:
            current.finished_at = now

    @rule(span=hours, visiting=st.lists(students, max_size=2))
    def time_passes(self, span, visiting):
        self.clock.advance(hours=span, minutes=1)
        for name in visiting:
            self.visit(name)

    @rule(number=any_one, span=deadlines)
    def move_deadline(self, number, span):
        task, (due, typed) = self.task(number), self.after(span)
        shut = [name for name in self.members if task.is_shut(name, self.clock.now)]
        restarting = [name for name in shut if task.sheets[name].must_restart]
        hurried = [
            name
            for name in self.members
            if due and task.is_sitting(name, self.clock.now)
            if not task.due or max(due, task.sheets[name].until or due) < task.due_for(name)
        ]
        self.warned(restarting + hurried, assigning.move_deadline, task.id, typed)
        task.due = due
        for name in restarting:
            task.sheets[name].has_turn = True

    @rule(number=any_one, name=students, span=hours)
    def extend(self, number, name, span):
        task, (due, typed) = self.task(number), self.after(span)
        sheet, present = task.sheets[name], task.due_for(name)
        if (
            name not in self.members
            or not present
            or not (due > present or due == present == sheet.until)
        ):
            assert self.is_refused(assigning.extend, *self.teacher, task.id, name, typed, NAMES)
            return
        self.warned([name] * sheet.must_restart, assigning.extend, task.id, name, typed)
        sheet.until, sheet.has_turn = due, sheet.has_turn or sheet.must_restart

    @rule(number=any_one, name=students)
    def grant_retake(self, number, name):
        task, now = self.task(number), self.clock.now
        sheet = task.sheets[name]
        if (
            name not in self.members
            or not (task.is_exam and sheet.tries)
            or task.is_shut(name, now)
        ):
            assert self.is_refused(assigning.grant_retake, *self.teacher, task.id, name, "", NAMES)
            return
        self.warned([name] * bool(sheet.unfinished), assigning.grant_retake, task.id, name, "")
        sheet.seal()
        sheet.has_turn = True

    @rule(number=any_one, name=students, place=st.none() | any_one)
    def choose(self, number, name, place):
        task = self.task(number)
        if name in self.members and (results := task.results(name, self.clock.now)):
            place = place and place % len(results)
            _, standing = standings.of_student(*self.teacher, task.id, name)
            run_id = None if place is None else standing.attempts[place].run_id
            assigning.choose_result(*self.teacher, task.id, name, run_id)
            task.sheets[name].chosen = place

    @rule(pass_mark=st.sampled_from([30, 70]), rules=st.sampled_from(["standard", "seat-order"]))
    def edit(self, pass_mark, rules):
        editing.save_settings(*self.teacher, "lesson", "Doors", rules, str(pass_mark))
        revision = own_lesson(*self.teacher, "lesson").revision
        editing.arrange(
            *self.teacher, "lesson", revision, "remove" if self.length > 2 else "duplicate", 1
        )
        self.length, self.pass_mark = 5 - self.length, pass_mark

    def join(self, name):
        classes.join(*self.acting_as(name), classes.taught(*self.teacher)[0])
        self.members.add(name)

    @rule(name=students)
    def remove_or_rejoin(self, name):
        if name not in self.members:
            return self.join(name)
        exams = [task for task in self.tasks if task.is_exam]
        is_sitting = any(task.is_sitting(name, self.clock.now) for task in exams)
        self.warned([name] * is_sitting, classes.remove_student, "class", name)
        self.members.remove(name)
        for task in exams:
            task.sheets[name].seal()
        return None

    @rule(number=any_one)
    def withdraw_or_reinstate(self, number):
        task = self.task(number)
        if task.withdrawn:
            assigning.reinstate(*self.teacher, task.id)
            task.withdrawn = False
        elif any(sheet.tries for sheet in task.sheets.values()):
            sitting = [name for name in self.members if task.is_sitting(name, self.clock.now)]
            self.warned(sitting, assigning.withdraw, task.id)
            task.withdrawn = True
            for sheet in task.sheets.values() if task.is_exam else ():
                sheet.seal()

    @rule()
    def restart_the_server(self):
        self.close()
        self.open()

    @invariant()
    def the_gradebook_is_the_models(self):
        for task in self.tasks:
            book = standings.assignment_book(*self.teacher, task.id).standings
            assert set(book) == self.members
            for name, standing in book.items():
                results, chosen = task.results(name, self.clock.now), task.sheets[name].chosen
                assert [(r.marks, r.length, r.passed, r.finished_at) for r in standing.results] == [
                    (sum(each.answers), each.length, each.rank[0], each.finished_at)
                    for each in results
                ]
                if not results:
                    assert standing.scored is None
                    continue
                if chosen is None or chosen >= len(results):
                    chosen = max(range(len(results)), key=lambda at: results[at].rank)
                assert standing.scored == standing.results[chosen]
                if finished_at := results[chosen].finished_at:
                    due = task.due_for(name)
                    assert standing.is_late == bool(due and finished_at > due)

    @invariant()
    def students_keep_the_results_of_what_is_no_longer_set(self):
        for name in NAMES:
            gone = [task for task in self.tasks if task.withdrawn or name not in self.members]
            kept = [each for task in gone for each in task.results(name, self.clock.now)]
            shown = standings.my_earlier_results(*self.acting_as(name))
            assert sorted(each.attempt.marks for each in shown) == sorted(
                sum(each.answers) for each in kept
            )


TestGradebook = Gradebook.TestCase
TestGradebook.settings = settings(max_examples=40, stateful_step_count=40)
