"""Changing a lesson: its settings, the order of its items, and one item at a time.

An item is known by its number, so a form also says how the lesson stood when it was opened.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.drills.registry import drill_named
from trainer.lessons.editing import Found, find_again, outline
from trainer.lessons.items import read_item, read_opponents, read_pass_mark, read_rules, read_title
from trainer.lessons.lesson import MAX_ITEMS, Item, Kind, Lesson
from trainer.services.context import Context
from trainer.services.teaching.access import own_lesson
from trainer.services.visitors import Visitor
from trainer.store import lessons
from trainer.store.lessons import Saved
from trainer.text import InputError, msg


class EditedItem(NamedTuple):
    """Which item a form is for, and the lesson's outline when the form was opened."""

    number: int | None  # None adds an item
    outline: Sequence[str]

    def found_in(self, saved: Saved) -> Found:
        if self.number is None:
            return Found(None)
        return find_again(self.number - 1, self.outline[:MAX_ITEMS], outline(saved.lesson.items))


def save_settings(
    ctx: Context,
    me: Visitor,
    lesson_id: str,
    title: str,
    rules: str,
    pass_mark: str,
    opponents: str = "",
) -> None:
    settings = read_title(title), read_rules(rules), read_pass_mark(pass_mark.rstrip("% ") + "%")
    with ctx.writing():
        saved = own_lesson(ctx, me, lesson_id)
        kind = read_opponents(opponents) if opponents else saved.lesson.opponents
        lesson = Lesson(*settings, saved.lesson.items, kind)
        if lesson.rules is not saved.lesson.rules:
            _check_tables(lesson)
        _revise(ctx, saved, lesson)


def _check_tables(lesson: Lesson) -> None:
    """Betting that is legal under one rule set may be out of turn under another."""
    for number, item in enumerate(lesson.items, start=1):
        try:
            if item.kind is Kind.EXACT:
                item.exact(lesson.rules)
        except InputError as error:
            message = msg(
                "Item {number} cannot be asked under those rules, so nothing was saved. {reason}",
                number=number,
                reason=error.message,
            )
            raise InputError(error.code, message) from None


def arrange(
    ctx: Context, me: Visitor, lesson_id: str, revision: int | None, action: str, number: int
) -> int:
    """`action` is up, down, duplicate or remove. Returns the number of the item to look at."""
    with ctx.writing():
        saved = own_lesson(ctx, me, lesson_id)
        items, index = list(saved.lesson.items), number - 1
        if revision != saved.revision or index >= len(items):
            message = msg(
                "This lesson has changed since that page was opened, so nothing was saved. Check "
                "it and try again."
            )
            raise InputError("stale", message)
        item = items.pop(index)
        places = {"up": [max(index - 1, 0)], "down": [index + 1], "duplicate": [index, index + 1]}
        for index in places.get(action, []):
            items.insert(index, item)
        _revise(ctx, saved, saved.lesson._replace(items=tuple(items)))
    return min(index + 1, len(items))


def check_item(saved: Saved, edited: EditedItem, cells: Mapping[str, str]) -> Item:
    """`cells` are a row of a lesson file."""
    items, rules = saved.lesson.items, saved.lesson.rules
    item = read_item(cells, rules)
    index = edited.found_in(saved).place
    old = Item() if index is None else items[index]
    is_same_table = (item.drill, item.table) == (old.drill, old.table)
    if item.kind is not Kind.EXACT or item.is_opinion or not is_same_table:
        return item
    # A file can name an exact question's skill. The form has no field for it, so it is kept.
    tested = drill_named(item.drill).skills_tested(item.exact(rules))
    return item._replace(skill=old.skill) if old.skill in tested else item


def save_item(ctx: Context, me: Visitor, lesson_id: str, edited: EditedItem, item: Item) -> int:
    """Returns the item's number. The same form sent again changes nothing."""
    with ctx.writing():
        saved = own_lesson(ctx, me, lesson_id)
        items, (index, is_conflict) = list(saved.lesson.items), edited.found_in(saved)
        if index is not None and items[index] == item:
            return index + 1
        copies = [number for number, each in enumerate(items, start=1) if each == item]
        if index is None and len(copies) > edited.outline.count(*outline([item])):
            return copies[-1]
        if is_conflict:
            raise InputError("stale", msg("Nothing was saved yet."))
        place = len(items) if index is None else index
        items[place : place + 1] = [item]
        _revise(ctx, saved, saved.lesson._replace(items=tuple(items)))
    return place + 1


def _revise(ctx: Context, saved: Saved, lesson: Lesson) -> None:
    lesson.check_size()
    lessons.revise(ctx.db, saved.id, lesson, ctx.now())
