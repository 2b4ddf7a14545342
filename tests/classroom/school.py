"""A teacher and students who use the site through its forms."""

import csv
import io

from tests.tools.support import Visitor

LESSON = """drill,table,answer,choices,note
title,,,,Week three
,,,,Read the **doors**.
bring-in,Kd / 7c / 7d,2,,Clubs are lowest.
tier,(As Ah) Kd,high-pair,,
opinion,,Fold,Fold|Call,What now?
"""
RIGHT = ("2", "high-pair", "1")


def person(app, name):
    visitor = Visitor(app)
    visitor.sign_up(name)
    return visitor


def upload(content, name="lesson.csv"):
    return io.BytesIO(content if isinstance(content, bytes) else content.encode()), name


def import_lesson(teacher, text=LESSON):
    """The editor's page for it."""
    preview = teacher.get("/lessons/import").submit("#source", file=upload(text))
    return preview.submit("#reading", action="save")


def press(page, action, **fields):
    """Send the form that has this action, as a hidden field or as a button."""
    return page.submit(f'main form:has([name=action][value="{action}"])', action=action, **fields)


def confirm(page):
    return page.submit("#confirm")


def items(editor):
    return [each.get_text() for each in editor.soup.select(".items strong")]


def to_question(page):
    while page.has("[data-note], [data-result]"):
        page = page.next()
    return page


def answer_all(page, *responses):
    """The next question after these answers, or the summary."""
    for response in responses:
        page = to_question(page).answer(*response.split())
    return to_question(page)


def rows(page, selector):
    return [
        [" ".join(cell.get_text().split()) for cell in row.select("th, td")]
        for row in page.soup.select(f"{selector} tbody tr")
    ]


class School:
    def __init__(self, app):
        self.app, self.teacher = app, person(app, "Coach")
        self.lesson = import_lesson(self.teacher).url
        self.room = self.teacher.get("/classes").submit("#new", name="Dealers").url

    @property
    def roster(self):
        return self.teacher.get(f"{self.room}/students")

    @property
    def code(self):
        return self.roster.soup.select_one("[data-code]").text

    def enrol(self, name):
        student = person(self.app, name)
        student.get(f"/join?code={self.code}").submit()
        return student

    def issue(self, **fields):
        """The names and passwords on the sheet."""
        return sign_ins(self.roster.submit("#list", **fields).submit())

    def assign(self, mode="practice", due="", **fields):
        return self.teacher.get(self.room).submit("#assign", mode=mode, due=due, **fields).url

    def assign_released_exam(self, due=""):
        """One whose verdicts show as soon as it is handed in."""
        return press(self.teacher.get(self.assign("exam", due)), "release").url

    def assign_review(self, days=3, drills=("bring-in",)):
        return self.teacher.get(self.room).submit("#assign-review", days=days, drill=[*drills]).url

    def standing(self, assignment, name):
        """Status, score, marks and attempts."""
        table = rows(self.teacher.get(assignment), "#standings")
        return next(row[1:5] for row in table if row[0] == name)

    def download(self):
        text = self.teacher.get(f"{self.room}/gradebook.csv").html.removeprefix("\ufeff")
        return list(csv.DictReader(io.StringIO(text)))

    def work_of(self, assignment, name):
        return self.teacher.get(assignment).follow(name)


def sign_ins(sheet):
    names, passwords = (sheet.soup.select(f"[data-{each}]") for each in ("name", "password"))
    return {name.text: password.text for name, password in zip(names, passwords, strict=True)}
