"""The first page of a learner's hands: the leak report, the form to import, and the imports."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from flask import render_template, url_for

from trainer.coach.spots import Choice
from trainer.files.cells import whole_number
from trainer.histories.games import skipped_label
from trainer.own_hands import report
from trainer.own_hands.imports import Candidate
from trainer.own_hands.listing import Line, Scope
from trainer.own_hands.report import HandTotals, Leak
from trainer.own_hands.wording import choice_name, choices_in, habit_words, leak_words
from trainer.services.own_hands.reviewing import MOST_LEAKS, ImportProgress, Overview
from trainer.services.own_hands.room import MOST_HANDS
from trainer.stud.cards import MAX_SEATS, Seat
from trainer.text import Message, Percent, msg
from trainer.text.message import parts_of_whole
from trainer.web.security import MAX_HANDS_BYTES
from trainer.web.views.hand_list import FORMATS, SOURCES

DEAREST_HANDS = 5
_MOST_UNCLEAR = 5


class Segment(NamedTuple):
    """One choice's part of a bar. `start` and `width` are per cent of the bar."""

    choice: Choice
    name: Message
    share: Percent
    start: float
    width: float


class LeakView(NamedTuple):
    leak: Leak
    words: Message
    per_hundred: Decimal
    mine: Sequence[Segment]
    coach: Sequence[Segment]


def _rate(per_hundred: float) -> Decimal:
    return Decimal(f"{per_hundred:.{1 if abs(per_hundred) >= 0.1 or not per_hundred else 2}f}")


def _bar(leak: Leak, shares: Mapping[Choice, float]) -> list[Segment]:
    situation, segments, start = leak.habit.situation, [], 0.0
    choices = choices_in(situation)
    for choice, share in zip(choices, parts_of_whole(shares[c] for c in choices), strict=True):
        width = round(100 * shares[choice], 1)
        segments.append(Segment(choice, choice_name(situation, choice), share, start, width))
        start = round(start + width, 1)
    return segments


def _leak_view(leak: Leak, totals: HandTotals) -> LeakView:
    mine, coach = _bar(leak, leak.mine), _bar(leak, leak.coach)
    shown = (each.share for each in (*mine, *coach) if each.choice is leak.habit.choice)
    words = leak_words(leak.habit, *shown)
    return LeakView(leak, words, _rate(totals.per_hundred(leak.lost)), mine, coach)


def _candidate_option(candidate: Candidate) -> tuple[str, Message]:
    name = candidate.name or msg("Seat {seat}", seat=candidate.seat)
    label = Message("{name} ({count})", {"name": name, "count": candidate.hands})
    return f"{candidate.seat or ''}:{candidate.name}", label


def picked_candidate(value: str) -> tuple[str, Seat | None]:
    seat, _, name = value.partition(":")
    return name, min(whole_number(seat) or 0, MAX_SEATS + 1) or None


def _report_values(overview: Overview | None, scope: Scope) -> dict[str, object]:
    """What `hands/report.html` and `hands/outcome.html` need."""
    found = overview.report if overview else None
    leaks = [_leak_view(each, found.totals) for each in found.leaks[:MOST_LEAKS]] if found else []
    unclear = [_leak_view(e, found.totals) for e in found.unclear[:_MOST_UNCLEAR]] if found else []
    here = url_for("hands.index", game=scope.game, source=scope.source)
    return FORMATS | {
        "overview": overview,
        "report": found,
        "leaks": leaks,
        "unclear": unclear,
        "game": scope.game,
        "source": scope.source,
        "source_names": SOURCES,
        "here": here,
        "way_back": here if any(scope) else None,
        "skipped_label": skipped_label,
        "most_hands": Decimal(MOST_HANDS),
        "rate": _rate,
        "habit_words": habit_words,
        "least_cases": report.LEAST_CASES,
        "rough_below": report.ROUGH_BELOW,
    }


def progress_page(progress: ImportProgress, so_far: Overview | None) -> str:
    return render_template(
        "hands/progress.html", progress=progress, **_report_values(so_far, Scope())
    )


def overview_page(
    overview: Overview,
    scope: Scope,
    dearest: tuple[Sequence[Line], int],
    progress: ImportProgress | None,
    candidates: Sequence[Candidate],
    problem: Message | None,
    why_closed: Message | None,
) -> str:
    return render_template(
        "hands/index.html",
        lines=dearest[0],
        total=dearest[1],
        progress=progress,
        candidates=[_candidate_option(each) for each in candidates],
        problem=problem,
        why_closed=why_closed,
        most_mb=MAX_HANDS_BYTES // 10**6,
        **_report_values(overview, scope),
    )
