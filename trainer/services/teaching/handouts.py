"""A lesson laid out page by page, for a worksheet, a projector or a preview."""

from typing import NamedTuple

from trainer.drills.base import Question
from trainer.lessons.lesson import Item, Kind
from trainer.services.context import Context
from trainer.store.lessons import Saved


class Page(NamedTuple):
    item: Item
    number: int  # of questions so far


def pages(saved: Saved) -> list[Page]:
    """Each note once, and each question in turn."""
    laid_out, number = [], 0
    for item in saved.lesson.items:
        for _ in range(item.count or 1):
            number += bool(item.count)
            laid_out.append(Page(item, number))
    return laid_out


def question_on(ctx: Context, saved: Saved, page: Page, version: int = 1) -> Question | None:
    """A fresh question is the same for the same version, so that a key matches its worksheet."""
    if page.item.kind is Kind.NOTE:
        return None
    rng = ctx.dealer("handout", (saved.id, version), page.number)
    return page.item.question(saved.lesson, rng)
