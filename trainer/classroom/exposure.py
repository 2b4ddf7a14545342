"""Knowing an exam's question wherever else it is asked, and dealing fresh ones in its place."""

from functools import cache, lru_cache

from trainer.drills.base import Question
from trainer.drills.opinion import NO_TABLE, OPINION, Wording
from trainer.drills.own_key import DECISIONS, VALUED
from trainer.drills.registry import drill_named
from trainer.lessons.course import chapters, translated
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.stud.notation import format_cards, format_table, parse_table
from trainer.stud.table import Table
from trainer.text.catalogs import languages


def fingerprint(question: Question) -> str:
    """Return a digest that a question has in any lesson, whatever its key, note or rule set."""
    wording = Wording.of(question) if question.drill == OPINION.id else None
    if question.drill in VALUED or (wording and wording.offers_actions):
        return _of_decision(question.table)
    asked = wording.asks if wording and question.table == NO_TABLE else format_table(question.table)
    return f"{question.drill}: {asked}"


def _of_decision(table: Table) -> str:
    """Fingerprint a decision by its cards alone, so that the coach need not be asked."""
    return f"{DECISIONS}: {' / '.join(format_cards(held.known) for held in table.holdings)}"


@lru_cache(maxsize=256)
def fingerprints(lesson: Lesson) -> frozenset[str]:
    """Return the fingerprints of a lesson's questions that are the same for everyone."""
    return frozenset(
        _of_decision(parse_table(item.table))
        if item.drill in VALUED
        else fingerprint(item.exact(lesson.rules))
        for item in lesson.items
        if item.kind in (Kind.EXACT, Kind.OPINION)
    )


@cache
def course_fingerprints() -> frozenset[str]:
    """Return the course's fingerprints in every language, since a teacher's copy is translated."""
    worded = (
        translated(each, language) for each in chapters().values() for language in languages()
    )
    return frozenset().union(*map(fingerprints, worded))


@lru_cache(maxsize=64)
def dealt_afresh(lesson: Lesson) -> Lesson:
    """Replace each exact table with a deal of its skill. Opinions are left as they are."""

    def fresh(item: Item) -> Item:
        if item.kind is not Kind.EXACT or item.is_opinion:
            return item
        question = item.exact(lesson.rules)
        game = question.game.value if len(drill_named(item.drill).games) > 1 else ""
        return Item(item.drill, count=1, skill=question.skill, game=game)

    return lesson._replace(items=tuple(map(fresh, lesson.items)))
