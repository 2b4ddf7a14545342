"""Editing a lesson: its settings, the order of its items, and one item at a time."""

import re

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.opinion import OPINION
from trainer.drills.registry import all_drills, drill_named
from trainer.lessons import items as cells
from trainer.lessons.cells import clean
from trainer.lessons.lesson import Item, Kind
from trainer.store import assignments, classes, lessons
from trainer.store.lessons import Saved
from trainer.stud.rules import RULE_SETS, Rules
from trainer.text import InputError, Message, msg, render
from trainer.web.language import language
from trainer.web.site import db, new_id, writing
from trainer.web.teaching import library
from trainer.web.teaching.access import own_lesson
from trainer.web.teaching.forms import form_page, sent, unknown_action
from trainer.web.visitor import account_required, tell, visitor

blueprint = Blueprint("editor", __name__, url_prefix="/lessons/<lesson_id>")
for helper in (library.item_title, library.slide):
    blueprint.add_app_template_global(helper)

_ARRANGING = re.compile(r"(up|down|duplicate|remove)-([1-9][0-9]{0,3})")


def _back(saved: Saved, anchor: str | None = None) -> ResponseReturnValue:
    return redirect(url_for(".edit", lesson_id=saved.id, _anchor=anchor), 303)


@blueprint.route("", methods=["GET", "POST"])
@account_required
def edit(lesson_id: str) -> ResponseReturnValue:
    saved = own_lesson(lesson_id)

    def show(problem: Message | None) -> str:
        return render_template(
            "lessons/edit.html",
            saved=saved,
            lesson=saved.lesson,
            rule_sets=[(rules.id, rules.label) for rules in RULE_SETS.values()],
            classes=classes.taught_by(db(), visitor().id),
            assigned=assignments.of_lesson(db(), saved.id),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if arranging := _ARRANGING.fullmatch(sent("action")):
            return _arrange(saved, arranging[1], int(arranging[2]) - 1)
        match sent("action"):
            case "settings":
                return _save_settings(saved)
            case "share" | "unshare":
                token = (saved.share_token or new_id()) if sent("action") == "share" else None
                with writing() as connection:
                    lessons.set_token(connection, saved.id, token)
                return _back(saved, "sharing")
            case "copy":
                title = render(msg("Copy of {title}", title=saved.lesson.title), language())
                return library.create(saved.lesson._replace(title=title[: cells.MAX_TITLE].strip()))
            case "delete":
                return _delete(saved)
        raise unknown_action()

    return form_page(show, act)


def _arrange(saved: Saved, action: str, index: int) -> ResponseReturnValue:
    items = list(saved.lesson.items)
    if not library.is_current(saved) or index >= len(items):
        raise library.stale()
    item = items.pop(index)
    places = {"up": [max(index - 1, 0)], "down": [index + 1], "duplicate": [index, index + 1]}
    for index in places.get(action, []):
        items.insert(index, item)
    library.revise(saved, saved.lesson._replace(items=tuple(items)))
    return _back(saved, f"item-{min(index + 1, len(items))}")


def _save_settings(saved: Saved) -> ResponseReturnValue:
    lesson = saved.lesson._replace(
        title=cells.read_title(sent("title")),
        rules=cells.read_rules(sent("rules")),
        pass_mark=cells.read_pass_mark(sent("pass_mark").rstrip("% ") + "%"),
    )
    library.revise(saved, lesson)
    tell(msg("The settings are saved."))
    return _back(saved)


def _delete(saved: Saved) -> ResponseReturnValue:
    with writing() as connection:
        if assignments.of_lesson(connection, saved.id):
            message = msg("This lesson is assigned to a class. Withdraw it there first.")
            raise InputError("assigned", message)
        lessons.delete(connection, saved.id)
    tell(msg("The lesson is deleted."))
    return redirect(url_for("lessons.index"), 303)


@blueprint.route("/items/<any(note, exact, fresh, opinion):kind>", methods=["GET", "POST"])
@account_required
def add_item(lesson_id: str, kind: str) -> ResponseReturnValue:
    blank = Item(all_drills()[0].id if kind in (Kind.EXACT, Kind.FRESH) else "", count=5)
    return _item_page(own_lesson(lesson_id), Kind(kind), blank, None)


@blueprint.route("/items/<int(min=1):number>", methods=["GET", "POST"])
@account_required
def edit_item(lesson_id: str, number: int) -> ResponseReturnValue:
    saved = own_lesson(lesson_id)
    if request.method == "POST":
        kind = next((kind for kind in Kind if kind == sent("kind")), None) or abort(400)
        stored = saved.lesson.items[number - 1] if number <= len(saved.lesson.items) else None
        # If another tab has moved things, the number may now be another item's.
        index = number - 1 if stored and library.is_current(saved) else None
        return _item_page(saved, kind, stored or Item(), index, number)
    if number > len(saved.lesson.items):
        abort(404)
    item = saved.lesson.items[number - 1]
    return _item_page(saved, item.kind, item, number - 1, number)


def _item_page(
    saved: Saved, kind: Kind, item: Item, index: int | None, number: int | None = None
) -> ResponseReturnValue:
    rules = saved.lesson.rules

    def show(problem: Message | None, checked: Item | None = None) -> str:
        is_post = request.method == "POST"
        shown = checked or (item if index is not None and not is_post else None)
        return render_template(
            "lessons/item.html",
            saved=saved,
            kind=kind,
            index=index,
            typed=_typed() if is_post else _fields(item),
            drills=all_drills(),
            limits=cells,
            preview=shown and library.slide(shown, rules, seed=saved.id),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        checked = _keeping_skill(cells.read_item(_cells(kind), rules), item, rules)
        if sent("action") == "check":
            return show(None, checked)
        place = _place_if_sent_before(saved, checked, number)
        if place is None:
            try:
                place = _put(saved, checked, index, is_adrift=bool(number) and index is None)
            except InputError:  # perhaps the same form, sent twice at once, got there first
                place = _place_if_sent_before(own_lesson(saved.id), checked, number)
                if place is None:
                    raise
        if sent("action") == "again":
            tell(msg("Saved. Here is the next one."))
            return redirect(url_for(".add_item", lesson_id=saved.id, kind=kind), 303)
        return _back(saved, f"item-{place + 1}")

    return form_page(show, act)


def _keeping_skill(edited: Item, old: Item, rules: Rules) -> Item:
    """A file can name an exact question's skill, for which the form has no field."""
    if edited.kind is not Kind.EXACT or (edited.drill, edited.table) != (old.drill, old.table):
        return edited
    tested = drill_named(edited.drill).skills_tested(edited.exact(rules))
    return edited._replace(skill=old.skill) if old.skill in tested else edited


def _place_if_sent_before(saved: Saved, item: Item, number: int | None) -> int | None:
    """A new item would stand past what was the lesson's end when its form was opened."""
    if library.is_current(saved):
        return None
    items = saved.lesson.items
    end = request.form.get("end", len(items), int)
    places = (at for at, each in enumerate(items) if each == item)
    return next((at for at in places if (at == number - 1 if number else at >= end)), None)


def _put(saved: Saved, item: Item, index: int | None, is_adrift: bool) -> int:
    if is_adrift:
        message = msg(
            "This lesson has changed since that page was opened. Save again to add this at its end."
        )
        raise InputError("stale", message)
    items = list(saved.lesson.items)
    place = len(items) if index is None else index
    items[place : place + 1] = [item]
    library.revise(saved, saved.lesson._replace(items=tuple(items)))
    return place


def _fields(item: Item) -> dict[str, object]:
    choices = item.choices.split("|")
    answer = str(choices.index(item.answer) + 1) if item.answer else ""
    subject = item.skill if item.skill and not item.table else item.drill
    return {**item._asdict(), "subject": subject, "choices": choices, "answer": answer}


def _typed() -> dict[str, object]:
    names = ("subject", "table", "count", "game", "answer", "note")
    return {name: sent(name) for name in names} | {"choices": request.form.getlist("choice")}


def _cells(kind: Kind) -> dict[str, str]:
    """The form as the row of a lesson file. A subject is a drill, or one of its skills."""
    row = {name: clean(sent(name)) for name in ("table", "game", "note")}
    if kind is Kind.NOTE:
        if not row["note"]:
            raise InputError("bad-item", msg("Write the note."))
        return row
    if kind is Kind.OPINION:
        choices = request.form.getlist("choice")
        if any("|" in choice for choice in choices):
            raise InputError("bad-item", msg("A choice cannot contain “|”."))
        answer = {str(at): choice for at, choice in enumerate(choices, 1)}.get(sent("answer"), "")
        return {**row, "drill": OPINION.id, "choices": "|".join(choices), "answer": answer}
    subject = clean(sent("subject"))
    row |= {"drill": subject.partition("/")[0], "skill": subject if "/" in subject else ""}
    if not row["drill"]:
        raise InputError("bad-item", msg("This row looks like a question, but it names no drill."))
    if kind is Kind.FRESH:
        return {**row, "table": "", "count": sent("count")}
    if not row["table"]:
        raise InputError("bad-item", msg("Type the table, or click its cards."))
    return row
