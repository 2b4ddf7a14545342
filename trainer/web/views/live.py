"""A live quiz's slides as HTML, and its report as the rows of a spreadsheet."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar

from flask import render_template, request
from markupsafe import Markup

from trainer.classroom.live.quiz import Quiz, Slide
from trainer.classroom.live.results import Split
from trainer.drills.base import Verdict
from trainer.drills.registry import drill_named
from trainer.services.live.reports import LiveReport
from trainer.services.runs.kinds.exams import HIDDEN
from trainer.text import InputError, Message, msg, render
from trainer.text.catalogs import catalog
from trainer.web.language import language
from trainer.web.views.links import qr_code
from trainer.web.views.question import Asked, Explained, asked, explained

P = ParamSpec("P")
T = TypeVar("T")

_VERDICTS = {Verdict.RIGHT: msg("Right"), Verdict.CLOSE: msg("Close"), Verdict.WRONG: msg("Wrong")}


def once_for_the_room(draw: Callable[P, T]) -> Callable[P, T]:
    """Every phone asks for the same slide within moments, so what is drawn is remembered.

    It may depend only on the arguments, the language and the site's root: never on the visitor.
    """

    @lru_cache(maxsize=256)
    def remembered(_context: Hashable, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return draw(*args, **kwargs)

    @wraps(draw)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> T:
        return remembered((language(), request.script_root), *args, **kwargs)  # type: ignore[arg-type]

    return drawn


class Board(NamedTuple):
    asked: Asked
    html: Markup


class Bar(NamedTuple):
    response: str
    label: object
    verdict: Verdict
    people: int


class RoomsMiss(NamedTuple):
    name: Message
    people: int
    label: object
    note: Message | None


class SlideOutcome(NamedTuple):
    """How the room did at one question. The verdicts are the stored ones."""

    split: Split
    explained: Explained
    bars: list[Bar]
    miss: RoomsMiss | None


def worded(quiz: Quiz, slide: Slide) -> Slide:
    """With a built-in note in the reader's language."""
    is_translated = quiz.is_built_in and slide.note
    return slide._replace(note=catalog(language()).gettext(slide.note)) if is_translated else slide


def question_of(slide: Slide) -> Asked:
    return asked(slide.question(), slide.swap[1] if slide.swap else None)


def described(slide: Slide, response: str) -> object:
    question, drill = slide.question(), drill_named(slide.drill)
    try:
        return drill.describe(question, drill.read_response(question, response.split()))
    except InputError:  # it is no longer one of the choices
        return response


def outcome(split: Split, response: str | None = None) -> SlideOutcome:
    slide, miss = split.slide, None
    shown = explained(slide.question(), response)
    bars = [
        Bar(share.response, described(slide, share.response), share.verdict, share.people)
        for share in split.leading
    ]
    if commonest := split.misunderstanding:
        mistake, people, example = commonest
        note = shown.drill.grade(shown.question, example).note
        miss = RoomsMiss(mistake.name, people, described(slide, example), note)
    return SlideOutcome(split, shown, bars, miss)


@once_for_the_room
def lobby_code(address: str) -> Markup:
    """The lobby is drawn again whenever someone joins."""
    return qr_code(address)


@once_for_the_room
def note_board(slide: Slide) -> Markup:
    return Markup(render_template("live/boards/note.html", item=slide.as_note()))


def question_board(slide: Slide, sent: Sequence[str]) -> Board:
    """What one phone sent may be any size, so a board that shows it is not remembered."""
    return _filled_board(slide, sent) if sent else _blank_board(slide)


@once_for_the_room
def _blank_board(slide: Slide) -> Board:
    return _filled_board(slide, ())


def _filled_board(slide: Slide, sent: Sequence[str]) -> Board:
    shown = question_of(slide)
    html = render_template("live/boards/question.html", asked=shown, swap=slide.swap, sent=sent)
    return Board(shown, Markup(html))


@once_for_the_room
def waiting_board(slide: Slide, response: str) -> Markup:
    given = described(slide, response)
    return Markup(render_template("live/boards/waiting.html", response=given))


@once_for_the_room
def reveal_board(split: Split, response: str | None, verdict: Verdict | None) -> Markup:
    values = {"outcome": outcome(split, response), "response": response, "verdict": verdict}
    return Markup(render_template("live/boards/reveal.html", **values))


def covered_board() -> Markup:
    return Markup(render_template("live/boards/covered.html", why=HIDDEN))


@once_for_the_room
def miss_line(slide: Slide, response: str | None) -> Markup:
    values = {"slide": slide, "explained": explained(slide.question(), response)}
    return Markup(render_template("live/boards/miss.html", **values))


def slide_name(slide: Slide) -> Message:
    if slide.swapped:
        return msg("Question {position}, twin", position=slide.position)
    return msg("Question {position}", position=slide.position)


def report_rows(report: LiveReport) -> Iterator[list[object]]:
    """A row for each person, with a result and an answer for each question."""

    @cache
    def answer_text(slide: Slide, response: str) -> str:
        return _text(described(slide, response))

    slides, with_points = [split.slide for split in report.splits], report.quiz.has_leaderboard
    headings = [msg("Name"), msg("Signed in"), msg("Marks"), msg("Out of")]
    headings += [msg("Points")] if with_points else []
    for name in map(slide_name, slides):
        headings += [name, msg("{question}: answer", question=name)]
    yield [_text(heading) for heading in headings]
    for card in report.scorecards:
        player = card.player
        signed_in = _text(msg("Yes") if player.has_account else msg("No"))
        row: list[object] = [player.name, signed_in, float(card.marks), len(card.asked)]
        row += [player.points] if with_points else []
        for slide in slides:
            if reply := card.replies.get(slide.number):
                row += [_text(_VERDICTS[reply.verdict]), answer_text(slide, reply.response)]
            else:
                row += [_text(msg("No answer")) if slide in card.asked else "", ""]
        yield row


def _text(value: object) -> str:
    return render(value, language())
