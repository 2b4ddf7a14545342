"""The sprints on offer, each with the learner's bests."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.drills.registry import all_drills, drill_named
from trainer.services.runs.kinds.sprints import Contest, name_of
from trainer.study.sprint import LENGTHS, USUAL_MIX, penalty
from trainer.text import Message, msg
from trainer.web.views.quizzes import TIERS

# The few that are shown first, each with the cards of its picture and a line about it.
_FEATURED: dict[tuple[str, ...], tuple[str, Message]] = {
    USUAL_MIX: ("Qs 7h 2d", msg("Tiers, who opens, and lows.")),
    ("tier",): (TIERS.cards, TIERS.about),
    ("bring-in",): ("4c 4d Ks", msg("Spot the door card that must open.")),
    ("showdown",): ("Ks Kh Ac", msg("Pick the winning hand.")),
}


class Offer(NamedTuple):
    name: Message
    drills: tuple[str, ...]
    titles: list[Message]
    game: str | None
    penalties: list[int]  # the different ones, the least first
    bests: dict[int, int | None]  # by length
    cards: str = ""  # only a featured one has these two
    about: Message | None = None


def offers(bests: Mapping[Contest, int]) -> list[Offer]:
    """The usual mix, every drill, and any other that the learner has a score in."""
    usual = [(drills, None) for drills in (USUAL_MIX, *((each.id,) for each in all_drills()))]
    own = sorted((event[:2] for event in bests), key=str)
    return [
        Offer(
            name_of(drills),
            drills,
            [drill_named(drill).title for drill in drills],
            game,
            sorted(set(map(penalty, drills))),
            {length: bests.get(Contest(drills, game, length)) for length in LENGTHS},
            *(() if game else _FEATURED.get(drills, ())),
        )
        for drills, game in dict.fromkeys([*usual, *own])
    ]
