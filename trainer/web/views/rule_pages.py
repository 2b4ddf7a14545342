"""The pages of the rules, and which of them has each rule."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from flask import url_for

from trainer.drills.tracks import Track
from trainer.stud.groups import Group
from trainer.stud.razz_starts import RazzGroup
from trainer.stud.rules import Game
from trainer.stud.tiers import Tier
from trainer.text import Message, msg


class Section(NamedTuple):
    id: str  # names its template in templates/rules/
    heading: Message
    anchors: Sequence[str] = ()  # the other ids in that template


class RulesPage(NamedTuple):
    book: Message  # the pages of one game or subject share their contents
    sections: Sequence[Section]


_STARTS = msg("Starting hands in stud")
# A long subject has several pages, so that each stays short on a phone.
PAGES = {
    "stud": RulesPage(
        Game.STUD.label,
        [
            Section("deal", msg("The deal"), ["community"]),
            Section("betting", msg("Betting"), ["all-in"]),
        ],
    ),
    "stud-order": RulesPage(
        Game.STUD.label,
        [Section("order", msg("Who opens"), ["bring-in", "suits", "first-to-act", "ties"])],
    ),
    "stud-showdown": RulesPage(
        Game.STUD.label,
        [
            Section(
                "showdown", msg("The showdown"), ["hands", "best-five", "who-wins", "split-pots"]
            )
        ],
    ),
    "tiers": RulesPage(
        _STARTS, [Section("tiers", msg("Starting-hand tiers"), [f"tier-{tier}" for tier in Tier])]
    ),
    "stud-starts": RulesPage(
        _STARTS,
        [
            Section("play-or-fold", msg("Play or fold")),
            Section("live-cards", msg("Live cards"), ["stronger-start"]),
        ],
    ),
    "stud8": RulesPage(Game.STUD8.label, [Section("low", msg("Lows"))]),
    "stud8-starts": RulesPage(
        Game.STUD8.label,
        [Section("groups", msg("Hi-lo starting groups"), [f"group-{group}" for group in Group])],
    ),
    "razz": RulesPage(
        Game.RAZZ.label,
        [
            Section("razz-hands", msg("The lowest hand"), ["razz-showdown"]),
            Section("razz-order", msg("Who opens"), ["razz-bring-in", "razz-first-to-act"]),
        ],
    ),
    "razz-starts": RulesPage(
        Game.RAZZ.label,
        [
            Section(
                "razz-groups",
                msg("Razz starting groups"),
                [f"razz-group-{group}" for group in RazzGroup],
            ),
            Section("razz-live-cards", msg("Live cards"), ["razz-stronger-start"]),
            Section("razz-third-street", msg("Third-street decisions")),
        ],
    ),
    "dealer": RulesPage(
        Track.DEALER.label,
        [
            Section("what-is-owed", msg("What a seat owes"), ["short-all-ins"]),
            Section("side-pots", msg("Side pots")),
            Section("paying", msg("Paying the showdown")),
        ],
    ),
    "coach": RulesPage(
        msg("The coach"),
        [
            Section("third-street", msg("Third-street decisions"), ["tables"]),
            Section("later-street", msg("Later-street decisions")),
        ],
    ),
    "about": RulesPage(
        msg("Figures and sources"),
        [
            Section("figures", msg("How the figures are computed")),
            Section("sources", msg("Where these rules come from")),
        ],
    ),
}
PAGE_OF = {
    anchor: name
    for name, page in PAGES.items()
    for section in page.sections
    for anchor in (section.id, *section.anchors)
}


def books() -> list[tuple[Message, list[Section]]]:
    """Return the contents: each book's title, with the sections of all its pages."""
    by_book = groupby(PAGES.values(), key=attrgetter("book"))
    return [(book, [each for page in pages for each in page.sections]) for book, pages in by_book]


def rule_url(anchor: str) -> str:
    """Return the address of a rule, or of the contents if there is no such rule."""
    if anchor not in PAGE_OF:
        return url_for("rules.index")
    return url_for("rules.page", name=PAGE_OF[anchor], _anchor=anchor)
