"""An opponent's range as the `range_picture` macro draws it: a stacked bar for each stage."""

from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from trainer.coach.kinds import HandKind
from trainer.coach.strengths import Stage, Strength
from trainer.drills.figures import RangeStory, StartStage, beside, shares_of
from trainer.stud.cards import Card
from trainer.stud.names import STREET_NAMES
from trainer.stud.stakes import SEVENTH, THIRD
from trainer.text import Listed, Message, Percent
from trainer.web.views.betting import ACT_WORDS


class Part(NamedTuple):
    strength: Strength | HandKind
    share: Percent
    start: int  # in percents of the bar
    width: int


class Bar(NamedTuple):
    step: Message  # the street, or what the seat did on it
    card: Card | None  # that it caught
    is_action: bool
    parts: list[Part]  # from the weakest

    @property
    def in_words(self) -> Listed:
        return Listed([beside(part.strength.label, part.share) for part in self.parts])


def range_bars(story: RangeStory) -> list[Bar]:
    """In order, so the last is how the range is now."""
    return [_bar(story, stage) for stage in story.stages]


def _then(first: Message, second: Message) -> Message:
    return Message("{first}, {second}", {"first": first, "second": second})


def _bar(story: RangeStory, stage: Stage | StartStage) -> Bar:
    shares = shares_of(stage)
    widths = [round(100 * each.share) for each in shares.values()]
    parts = list(map(Part, shares, shares.values(), accumulate(widths, initial=0), widths))
    if stage.choices:
        acts = [act for street, act in story.acts if street == stage.street]
        return Bar(reduce(_then, [ACT_WORDS[act] for act in acts]), None, True, parts)
    card = story.board[stage.street - THIRD] if stage.street < SEVENTH else None
    return Bar(STREET_NAMES[stage.street], card, False, parts)
