"""A clock that tests move by hand, and a visitor who uses the site through its forms."""

import json
import os
import re
import subprocess
import sys
from contextlib import chdir, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property
from io import BufferedReader, BytesIO
from pathlib import Path
from random import Random
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from click.testing import CliRunner
from flask import before_render_template, g, template_rendered
from selectolax.lexbor import LexborHTMLParser

from trainer.cli import main
from trainer.drills.registry import drill_named
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game
from trainer.web.site import site_of

ROOT = Path(__file__).parents[2]
# pyproject.toml's filters do not reach a child process.
STRICT_WARNINGS = {"PYTHONWARNINGS": "error::DeprecationWarning"}
COMMAND = [sys.executable, "-m", "trainer"]
PASSWORD = "correct horse"


class Clock:
    def __init__(self, now=datetime(2026, 1, 5, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


@contextmanager
def transaction(store):
    with store.connection() as db, store.writing(db):
        yield db


def sql(app, query, *values):
    with transaction(site_of(app).store) as db:
        return db.execute(query, values).fetchall()


@contextmanager
def no_queries_while_rendering(app):
    """Makes any page of any test fail if its template, or a global that it calls, runs SQL."""

    def note(statement):
        g.queried_in_template = statement

    def before(*_, **__):
        if "context" in g:
            g.context.db.conn.set_trace_callback(note)

    def after(*_, **__):
        if "context" in g:
            g.context.db.conn.set_trace_callback(None)
        assert "queried_in_template" not in g, g.queried_in_template

    with (
        before_render_template.connected_to(before, app),
        template_rendered.connected_to(after, app),
    ):
        yield


def run_command(*args, stdin=b"", cwd=ROOT):
    """The command's exit status, output and errors. It runs in this process, for speed."""
    with chdir(cwd):
        done = CliRunner().invoke(
            main,
            list(map(str, args)),
            BufferedReader(BytesIO(stdin)),
            prog_name="stud-trainer",
            catch_exceptions=False,
        )
    return done.exit_code, done.stdout, done.stderr


def run_process(*args, stdin=b""):
    """As `run_command`, for what only a process of its own can show."""
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=stdin,
        capture_output=True,
        cwd=ROOT,
        env=os.environ | STRICT_WARNINGS,
        timeout=120,
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def question_from(data):
    """The question that a form's data attributes describe."""
    drill = drill_named(data["data-drill"])
    table, rules = parse_table(data["data-table"]), RULE_SETS[data["data-rules"]]
    return drill.pose(table, Game(data["data-game"]), rules)


def right_values(question):
    return drill_named(question.drill).right_response(question).split()


def wrong_values(question):
    """A real attempt, which is told more than "I don't know" is."""
    drill, right, rng = drill_named(question.drill), right_values(question), Random(0)
    widget = drill.widget(question)
    if widget.kind == "amounts":
        return [
            str(int(value) + 100 * bool(int(value) or not at)) for at, value in enumerate(right)
        ]
    if widget.kind == "winners":
        half = "high" if widget.with_high else "low"
        tries = [[f"{half}-{seat}"] for seat in widget.seats]
    elif widget.kind == "cards":
        tries = [[card.code for card in rng.sample(widget.cards, 5)] for _ in range(20)]
    elif widget.kind == "seat":
        tries = [[str(seat)] for seat in question.table.live]
    else:
        tries = [[option.value] for option in reversed(widget.options)]
    grades = ((each, drill.grade(question, drill.read_response(question, each))) for each in tries)
    return next(each for each, grade in grades if grade.verdict != "right")


class Page:
    def __init__(self, visitor, response):
        self.visitor, self.response = visitor, response
        self.status, self.html = response.status_code, response.text
        self.url = response.request.full_path.rstrip("?")

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    @cached_property
    def _tree(self):
        """For the methods below. Prefer them in a loop: `soup` costs more than the page did."""
        return LexborHTMLParser(self.html)

    def _attributes(self, selector):
        found = self._tree.css_first(selector)
        return found and found.attributes

    def has(self, selector):
        return self._tree.css_first(selector) is not None

    @property
    def text(self):
        return re.sub(r"\s+", " ", self._tree.css_first("main").text())

    @property
    def result(self):
        verdict = self._attributes("[data-result]")
        return verdict and verdict["data-result"]

    @property
    def question(self):
        form = self._attributes("form[data-drill]")
        return form and question_from(form)

    def submit(self, selector="main form[method=post]", **fields):
        """Send a form as a browser would, with `fields` typed in. None leaves a field out."""
        form, data = self._tree.css_first(selector), {}
        for control in form.css("input[name], textarea[name], select[name]"):
            given = control.attributes
            if given.get("type") in ("checkbox", "radio") and "checked" not in given:
                continue
            chosen = control.css_first("option[selected]") or control.css_first("option") or control
            value = control.text() if control.tag == "textarea" else chosen.attributes.get("value")
            data.setdefault(given["name"], []).append(value or "")
        data = {name: value for name, value in (data | fields).items() if value is not None}
        return self.visitor.post(urljoin(self.url, form.attributes.get("action")), data)

    def answer(self, *values):
        return self.submit("form[data-drill]", answer=[str(value) for value in values])

    def answer_right(self):
        return self.answer(*right_values(self.question))

    def answer_wrong(self):
        return self.answer("unknown")

    def follow(self, text):
        [link, *_] = [link for link in self._tree.css("a") if text in link.text()]
        return self.visitor.get(link.attributes["href"])

    def next(self):
        return self.visitor.get(self._attributes("a[rel~=next]")["href"])


class Visitor:
    """One browser, with its own cookies."""

    def __init__(self, app, address="127.0.0.1"):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address

    @property
    def cookie(self):
        """Its name and value."""
        name = self.client.application.config["SESSION_COOKIE_NAME"]
        return name, self.client.get_cookie(name).value

    def get(self, url, **options):
        return Page(self, self.client.get(url, follow_redirects=True, **options))

    def post(self, url, data):
        return Page(self, self.client.post(url, data=data, follow_redirects=True))

    def sign_up(self, name, password=PASSWORD):
        return self.get("/sign-up").submit(name=name, password=password)

    def sign_in(self, name, password=PASSWORD):
        return self.get("/sign-in").submit(name=name, password=password)

    def export(self):
        return self.client.get("/progress/export.json").json

    def answers(self):
        return self.export()["answers"]
