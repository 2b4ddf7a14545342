"""A host and phones that use a live quiz through its forms."""

import re
import sqlite3

from tests.tools.clients import hidden_fields
from tests.tools.support import Visitor, sql, transaction
from trainer.lessons.files import read_lesson
from trainer.services.context import new_id
from trainer.store import lessons
from trainer.web.site import site_of

# The right answers are seat 2 (clubs are lowest), a high pair, and the first choice.
LESSON = """drill,table,answer,choices,note
bring-in,Kd / 7c / 7d,2,,Remember the suits.
tier,(As Ah) Kd,high-pair,,
opinion,,Fold,Fold|Call,What now?
"""


def attribute(page, name):
    return re.search(f' data-{name}="([^"]*)"', page.html)[1]


def send(page, **fields):
    """A page's one form, or its last, without the time that parsing the page takes."""
    return page.visitor.post(page.url, hidden_fields(page.html) | fields)


def texts(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.soup.select(selector)]


def split(page):
    rows = page.soup.select(".split [data-response]")
    return {row["data-response"]: int(row.select("td")[-1].text) for row in rows}


class Snapshot:
    """The database, the clock and these visitors' cookies, for each test to start from."""

    def __init__(self, app, *visitors):
        self._site, self._saved = site_of(app), sqlite3.connect(":memory:")
        self._now = self._site.clock.now
        self._cookies = {each.client: each.cookie for each in visitors}
        with self._site.store.connection() as db:
            db.conn.backup(self._saved)

    def restore(self):
        self._site.clock.now = self._now
        for client, cookie in self._cookies.items():
            client.set_cookie(*cookie)
        with self._site.store.connection() as db:
            self._saved.backup(db.conn)

    def close(self):
        self._saved.close()


class Phone(Visitor):
    room = None

    @property
    def page(self):
        return self.get(self.room.address)

    def answer(self, *values):
        return send(self.page, answer=list(values))


class Room:
    def __init__(self, school, host_page):
        self.app, self.teacher, self.url = school.app, school.teacher, host_page.url
        self.code = attribute(host_page, "live-code")
        self.address = f"/live/{self.code}"
        self._host_form = hidden_fields(host_page.html)

    @classmethod
    def of(cls, school, lesson=LESSON, **options):
        """The lesson is stored directly, since importing has its own tests."""
        lesson_id, site = new_id(), site_of(school.app)
        [(owner_id,)] = sql(school.app, "SELECT teacher_id FROM classes")
        read = read_lesson(lesson.encode(), "UTF-8")
        assert not read.problems
        titled = read.lesson._replace(title="Friday")
        with transaction(site.store) as db:
            lessons.add(db, lesson_id, owner_id, titled, site.clock())
        setup = school.teacher.get(f"/live/start?lesson={lesson_id}")
        return cls(school, send(setup, **options))

    @property
    def screen(self):
        return self.teacher.get(self.url)

    @property
    def report(self):
        return self.teacher.get(f"{self.url}/report")

    def step(self, times=1):
        """Moves the room on without drawing the host's page, which is most of the cost."""
        for _ in range(times):
            [(turn,)] = sql(self.app, "SELECT turn FROM live_quizzes WHERE code = ?", self.code)
            form = self._host_form | {"turn": turn}
            assert self.teacher.client.post(self.url, data=form).status_code == 303

    def advance(self):
        self.step()
        return self.screen

    def phone(self, account=None, **options):
        """It has not joined. With an `account`, it has that visitor's cookies."""
        phone = Phone(self.app, **options)
        phone.room, phone.client = self, (account or phone).client
        return phone

    def join(self, name, account=None, **options):
        phone = self.phone(account, **options)
        assert attribute(send(phone.page, name=name), "stage")
        return phone

    def ask(self, answers):
        """Opens the next question, has each phone give its answer, and returns the reveal."""
        self.step()
        bare = f"{self.address}?bare"
        for phone, response in answers.items():
            send(phone.get(bare), answer=response.split())
        return self.advance()

    def remove(self, name):
        screen = self.screen
        [chip] = [
            each for each in screen.soup.select(".names li:has(bdi)") if each.bdi.text == name
        ]
        return screen.submit("#remove", player=chip.button["value"])
