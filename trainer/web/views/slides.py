"""A lesson's items as they are shown: in lists, previews, worksheets and on a projector."""

from typing import NamedTuple

from trainer.drills.base import Question
from trainer.drills.registry import drill_named, skill_named
from trainer.lessons.course import translated
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.services.runs.kinds.attempts import AttemptPlan, Origin, lesson_of
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game, Rules
from trainer.study.log import Run
from trainer.text import Message, msg
from trainer.web.language import language
from trainer.web.views.betting import written_betting
from trainer.web.views.question import Asked, Explained, asked, explained
from trainer.web.views.table import TableView, table_view


class SlideView(NamedTuple):
    """A note, or one question with its answer."""

    item: Item
    number: int | None = None
    asked: Asked | None = None
    explained: Explained | None = None


def slide(item: Item, number: int, question: Question | None) -> SlideView:
    return (
        SlideView(item, number, asked(question), explained(question))
        if question
        else SlideView(item)
    )


def exact_slide(item: Item, rules: Rules) -> SlideView:
    return slide(item, 1, item.exact(rules))


def item_title(item: Item) -> Message:
    if item.kind is Kind.NOTE:
        return msg("Note")
    if item.kind is Kind.FRESH and item.skill:
        return skill_named(item.skill).name
    return drill_named(item.drill).title


def note_table(item: Item) -> TableView | None:
    if not item.table:
        return None
    table, game = parse_table(item.table), Game(item.game or Game.STUD)
    # The rule sets differ only over a tied bring-in and a fifth bet, so any that fits will do.
    betting = written_betting(table, game, *RULE_SETS.values())
    caption = game.label if item.game else None
    return table_view(table, own_seat=betting is not None, caption=caption, betting=betting)


def shown_lesson(run: Run[AttemptPlan]) -> Lesson:
    """An attempt's lesson. Only the course has translations."""
    lesson = lesson_of(run)
    return translated(lesson, language()) if run.plan.source.origin is Origin.CHAPTER else lesson
