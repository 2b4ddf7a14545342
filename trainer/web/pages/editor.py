"""Editing a lesson: its settings, the order of its items, and one item at a time."""

import re
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.own_key import DECISIONS
from trainer.drills.registry import all_drills, drill_named
from trainer.drills.shared.decisions.wording import ACTION_NAMES
from trainer.lessons import items as limits
from trainer.lessons import opinions
from trainer.lessons.editing import Found, outline
from trainer.lessons.items import read_game
from trainer.lessons.lesson import Item
from trainer.services.live.reports import my_quizzes
from trainer.services.teaching import classes, editing, handouts, library, marking
from trainer.services.teaching.access import own_lesson
from trainer.store.lessons import Saved
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game
from trainer.text import InputError, Message, msg
from trainer.web.addresses import see, see_editor
from trainer.web.forms.fields import account_required, creation_id, form_page, unknown_action
from trainer.web.forms.item import STAKES_OFFERED, ChoiceRow, ItemForm, ItemPage
from trainer.web.forms.teaching import LessonForm
from trainer.web.language import flash_message, language
from trainer.web.site import context
from trainer.web.views.chart import stakes_name
from trainer.web.views.slides import SlideView, slide
from trainer.web.views.spot_preview import SpotPreview, spot_preview
from trainer.web.visitor import visitor

blueprint = Blueprint("editor", __name__, url_prefix="/lessons/<lesson_id>")

_ARRANGING = re.compile(r"(up|down|duplicate|remove)-([1-9][0-9]{0,3})")
_KEPT_FOR_NEXT = ("subject", "game", "count", "stakes")  # by "Save and add another"


@blueprint.route("", methods=["GET", "POST"])
@account_required
def edit(lesson_id: str) -> ResponseReturnValue:
    ctx, me = context(), visitor()

    def page(problem: Message | None) -> str:
        saved, assigned = own_lesson(ctx, me, lesson_id), library.assignments_of(ctx, me, lesson_id)
        return render_template(
            "lessons/edit.html",
            saved=saved,
            lesson=saved.lesson,
            rule_sets=[(rules.id, rules.label) for rules in RULE_SETS.values()],
            classes=classes.taught(ctx, me),
            assigned=assigned,
            to_mark=[each for each in assigned if marking.is_due(ctx, me, each)],
            live_quizzes=my_quizzes(ctx, me, lesson_id=lesson_id),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = LessonForm.posted()
        if asked := _ARRANGING.fullmatch(form.action):
            number = editing.arrange(ctx, me, lesson_id, form.revision, asked[1], int(asked[2]))
            return see_editor(lesson_id, f"item-{number}")
        match form.action:
            case "settings":
                typed = form.title, form.rules, form.pass_mark, form.opponents
                editing.save_settings(ctx, me, lesson_id, *typed)
                flash_message(msg("The settings are saved."))
                return see_editor(lesson_id)
            case "share" | "unshare":
                library.set_shared(ctx, me, lesson_id, form.action == "share")
                return see_editor(lesson_id, "sharing")
            case "copy":
                copy_id = creation_id()
                library.duplicate(ctx, me, lesson_id, copy_id, language())
                return see_editor(copy_id)
            case "delete":
                library.delete(ctx, me, lesson_id)
                flash_message(msg("The lesson is deleted."))
                return see(url_for("lessons.index"))
        raise unknown_action()

    return form_page(page, act)


@blueprint.route(
    "/items/<any(note, exact, fresh, opinion, decision):kind>", methods=["GET", "POST"]
)
@account_required
def add_item(lesson_id: str, kind: str) -> ResponseReturnValue:
    saved = own_lesson(context(), visitor(), lesson_id)
    if request.method == "POST":
        return _take_item(saved, ItemForm.posted(), ItemPage(kind), None)
    blank = ItemForm.blank(ItemPage(kind), saved.lesson)
    kept = {name: request.args[name] for name in _KEPT_FOR_NEXT if name in request.args}
    return _item_page(saved, ItemPage(kind), Found(None), replace(blank, **kept))


@blueprint.route("/items/<int(min=1):number>", methods=["GET", "POST"])
@account_required
def edit_item(lesson_id: str, number: int) -> ResponseReturnValue:
    saved = own_lesson(context(), visitor(), lesson_id)
    if request.method == "POST":
        form = ItemForm.posted()
        kind = next((kind for kind in ItemPage if kind == form.kind), None) or abort(400)
        return _take_item(saved, form, kind, number)
    if number > len(saved.lesson.items):
        abort(404)
    item = saved.lesson.items[number - 1]
    return _item_page(
        saved, ItemPage.of(item), Found(number - 1), ItemForm.of(item), _preview(saved, item)
    )


def _take_item(
    saved: Saved, form: ItemForm, kind: ItemPage, number: int | None
) -> ResponseReturnValue:
    edited = editing.EditedItem(number, form.outline.split())

    def page(problem: Message | None, preview: SlideView | None = None) -> str:
        present = own_lesson(context(), visitor(), saved.id)
        return _item_page(present, kind, edited.found_in(present), form, preview, problem)

    def act() -> ResponseReturnValue:
        item = editing.check_item(saved, edited, form.cells(kind))
        if form.action == "check":
            return page(None, _preview(saved, item))
        saved_as = editing.save_item(context(), visitor(), saved.id, edited, item)
        if form.action == "again":
            flash_message(msg("Saved. Here is the next one."))
            kept: dict[str, Any] = {
                name: getattr(form, name) for name in _KEPT_FOR_NEXT if name in request.form
            }
            return see(url_for(".add_item", lesson_id=saved.id, kind=kind, **kept))
        return see_editor(saved.id, f"item-{saved_as}")

    return form_page(page, act)


def _preview(saved: Saved, item: Item) -> SlideView:
    page = handouts.Page(item, 1)
    return slide(*page, handouts.question_on(context(), saved, page))


def _item_page(
    saved: Saved,
    kind: ItemPage,
    found: Found,
    form: ItemForm,
    preview: SlideView | None = None,
    problem: Message | None = None,
) -> str:
    shared: dict[str, Any] = {"saved": saved, "kind": kind, "found": found, "limits": limits}
    shared |= {"typed": form, "preview": preview, "problem": problem}
    shared["outline"] = " ".join(outline(saved.lesson.items))
    if kind is ItemPage.DECISION:
        return render_template(
            "lessons/decision.html",
            **shared,
            spot=_spot(saved, form),
            example=drill_named(DECISIONS).example,
            actions=ACTION_NAMES,
            stakes_offered=[(value, stakes_name(each)) for value, each in STAKES_OFFERED.items()],
        )
    return render_template(
        "lessons/item.html",
        **shared,
        drills=all_drills(),
        opinion_limits=opinions,
        blank_choice=ChoiceRow(),
    )


def _spot(saved: Saved, form: ItemForm) -> SpotPreview | None:
    """Return None until there is a table to draw."""
    try:
        table = parse_table(form.table_with_menus())
        game = read_game(form.game or Game.STUD.value)
    except InputError:
        return None
    return spot_preview(table, game, saved.lesson.rules)
