"""Knowing an exam's question wherever else it is asked, and dealing fresh ones in its place."""

from functools import cache, lru_cache

from trainer.drills.base import Question
from trainer.drills.opinion import NO_TABLE, OPINION, Wording
from trainer.drills.own_key import DECISIONS
from trainer.drills.registry import drill_named
from trainer.lessons.course import chapters, translated
from trainer.lessons.lesson import Item, Kind, Lesson
from trainer.stud.notation import format_table
from trainer.text.catalogs import languages


def fingerprint(question: Question) -> str:
    """The same for one question in any lesson, whatever its key, note or rule set."""
    drill, asked = question.drill, format_table(question.table)
    if drill == OPINION.id:
        wording = Wording.of(question)
        drill = DECISIONS if wording.offers_actions else drill
        asked = wording.asks if question.table == NO_TABLE else asked
    return f"{drill}: {asked}"


@lru_cache(maxsize=256)
def fingerprints(lesson: Lesson) -> frozenset[str]:
    """Of the questions that are the same for everyone."""
    fixed = (item for item in lesson.items if item.kind in (Kind.EXACT, Kind.OPINION))
    return frozenset(fingerprint(item.exact(lesson.rules)) for item in fixed)


@cache
def course_fingerprints() -> frozenset[str]:
    """In every language, since a copy of a chapter is in its teacher's."""
    worded = (
        translated(each, language) for each in chapters().values() for language in languages()
    )
    return frozenset().union(*map(fingerprints, worded))


@lru_cache(maxsize=64)
def dealt_afresh(lesson: Lesson) -> Lesson:
    """Each exact table gives way to a deal of its skill. Only their author can replace opinions."""

    def fresh(item: Item) -> Item:
        if item.kind is not Kind.EXACT or item.is_opinion:
            return item
        question = item.exact(lesson.rules)
        game = question.game.value if len(drill_named(item.drill).games) > 1 else ""
        return Item(item.drill, count=1, skill=question.skill, game=game)

    return lesson._replace(items=tuple(map(fresh, lesson.items)))
