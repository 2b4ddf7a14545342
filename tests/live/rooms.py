"""A host and phones that use a live quiz through its forms."""

from tests.support import Visitor
from tests.teaching.school import import_lesson

# The right answers are seat 2 (clubs are lowest), a high pair, and the first choice.
LESSON = """drill,table,answer,choices,note
title,,,,Friday
bring-in,Kd / 7c / 7d,2,,Remember the suits.
tier,(As Ah) Kd,high-pair,,
opinion,,Fold,Fold|Call,What now?
"""


def attribute(page, name):
    return page.soup.select_one(f"[data-{name}]")[f"data-{name}"]


def texts(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.soup.select(selector)]


def split(page):
    rows = page.soup.select(".split [data-response]")
    return {row["data-response"]: int(row.select("td")[-1].text) for row in rows}


class Phone(Visitor):
    room = None

    @property
    def page(self):
        return self.get(self.room.address)

    def answer(self, *values):
        return self.page.answer(*values)


class Room:
    def __init__(self, school, host_page):
        self.app, self.teacher, self.url = school.app, school.teacher, host_page.url
        self.code = attribute(host_page, "live-code")
        self.address = f"/live/{self.code}"

    @classmethod
    def of(cls, school, lesson=LESSON, **options):
        return cls(school, import_lesson(school.teacher, lesson).submit("#live", **options))

    @property
    def screen(self):
        return self.teacher.get(self.url)

    @property
    def report(self):
        return self.teacher.get(f"{self.url}/report")

    def advance(self, times=1):
        for _ in range(times):
            page = self.screen.submit("#advance")
        return page

    def phone(self, account=None, **options):
        """It has not joined. With an `account`, it has that visitor's cookies."""
        phone = Phone(self.app, **options)
        phone.room, phone.client = self, (account or phone).client
        return phone

    def join(self, name, account=None, **options):
        phone = self.phone(account, **options)
        assert phone.page.submit("#join", name=name).soup.select_one("[data-stage]")
        return phone

    def ask(self, answers):
        """Opens the next question, has each phone give its answer, and returns the reveal."""
        self.advance()
        for phone, response in answers.items():
            phone.answer(*response.split())
        return self.advance()

    def remove(self, name):
        screen = self.screen
        [chip] = [each for each in screen.soup.select(".names li") if each.bdi.text == name]
        return screen.submit("#remove", player=chip.button["value"])
