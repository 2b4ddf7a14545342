"""Saving lessons, and showing their items to the person who teaches them."""

from typing import NamedTuple

from flask import redirect, request, url_for
from werkzeug import Response

from trainer.drills.registry import drill_named, skill_named
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.store import lessons
from trainer.store.lessons import Saved
from trainer.stud.notation import parse_table
from trainer.stud.rules import Game, Rules
from trainer.text import InputError, Message, msg
from trainer.web.question_view import Asked, Explained, asked, explained
from trainer.web.site import dealer, now, writing
from trainer.web.table_view import TableView, table_view
from trainer.web.teaching.forms import creation_id
from trainer.web.visitor import visitor

MAX_LESSONS = 200


def create(lesson: Lesson) -> Response:
    """Store a lesson as the visitor's, and go to its editor."""
    lesson_id = creation_id()
    with writing() as db:
        owned = [each.id for each in lessons.owned_by(db, visitor().id)]
        if lesson_id not in owned:
            if len(owned) >= MAX_LESSONS:
                message = msg(
                    "You may keep at most {most} lessons. Delete one first.", most=MAX_LESSONS
                )
                raise InputError("too-many", message)
            lessons.add(db, lesson_id, visitor().id, lesson, now())
    return redirect(url_for("editor.edit", lesson_id=lesson_id), 303)


def stale() -> InputError:
    message = msg(
        "This lesson has changed since that page was opened, so nothing was saved. Check it and "
        "try again."
    )
    return InputError("stale", message)


def is_current(saved: Saved) -> bool:
    """Whether the form was made from this revision, so that its item numbers still hold."""
    return request.form.get("revision") == str(saved.revision)


def revise(saved: Saved, lesson: Lesson) -> None:
    lesson.check_size()
    with writing() as db:
        if not lessons.revise(db, saved, lesson, now()):
            raise stale()


def item_title(item: Item) -> Message:
    if item.kind is Kind.NOTE:
        return msg("Note")
    if item.kind is Kind.FRESH and item.skill:
        return skill_named(item.skill).name
    return drill_named(item.drill).title


def note_table(item: Item) -> TableView | None:
    caption = Game(item.game).label if item.game else None
    return table_view(parse_table(item.table), caption=caption) if item.table else None


class Slide(NamedTuple):
    """A note, or one question with its answer."""

    item: Item
    number: int | None = None
    asked: Asked | None = None
    explained: Explained | None = None


def slide(item: Item, rules: Rules, number: int = 1, seed: object = None) -> Slide:
    """A fresh question is the same for the same seed, so that a key matches its worksheet."""
    if item.kind is Kind.NOTE:
        return Slide(item)
    question = item.question(rules, dealer("handout", seed, number))
    return Slide(item, number, asked(question), explained(question))


def numbered(lesson: Lesson) -> list[tuple[Item, int]]:
    """Each note once and each question in turn, with the number of questions so far."""
    pages, number = [], 0
    for item in lesson.items:
        for _ in range(item.count or 1):
            number += bool(item.count)
            pages.append((item, number))
    return pages
