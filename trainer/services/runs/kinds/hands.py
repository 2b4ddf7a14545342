"""A hand against the computer, as a run: its plan is the hand's record."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from trainer.histories.phh import read_phh, write_phh
from trainer.play.played import PlayedHand, Record
from trainer.play.questions import LEARNER
from trainer.resources import DATA
from trainer.services.context import Context, new_id
from trainer.services.errors import NotFound
from trainer.services.runs.kind import Begun, RunKind, Step
from trainer.services.visitors import Visitor, note_activity
from trainer.store import runs
from trainer.stud.cards import MAX_SEATS, MIN_SEATS
from trainer.stud.conditions import TableKind
from trainer.stud.hand import Hand
from trainer.stud.options import Option
from trainer.stud.rules import Game, game_named
from trainer.study.log import Answered, Json, Run, Storable
from trainer.text import InputError, Message, msg

SEAT_COUNTS = [str(count) for count in range(MIN_SEATS, MAX_SEATS + 1)]


class Choices(NamedTuple):
    """What a learner chooses before the deal, as typed."""

    game: str = Game.STUD.value
    players: str = "6"
    questions: str = "on"


@dataclass(frozen=True, kw_only=True)
class HandRecipe(Storable):
    game: str
    rules: str
    players: int
    questions: bool
    table: str = TableKind.LOW_STAKES


@dataclass(frozen=True)
class HandPlan(Storable):
    record: Record

    @classmethod
    def restore(cls, stored: Json) -> Self:
        return cls(Record(**stored))

    def stored(self) -> Json:
        return self.record._asdict()


class Lobby(NamedTuple):
    last_choices: Choices
    unfinished: Run[HandPlan] | None


class HandRun(RunKind[HandPlan]):
    name = "hand"
    plan_type = HandPlan
    own_seat = True

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> HandPlan:
        asked = HandRecipe.restore(recipe)
        chosen = asked.game, asked.rules, asked.players, asked.questions, asked.table
        return HandPlan(Record.shuffled(*chosen, ctx.dealer("hand", run_id, "deck")))

    def title(self, run: Run[HandPlan]) -> Message:
        return msg("Questions in your hand")

    def length(self, ctx: Context, run: Run[HandPlan]) -> int:
        return run.answered + played_hand(ctx, run).questions_left

    def step(self, ctx: Context, run: Run[HandPlan]) -> Step | None:
        question = played_hand(ctx, run).question
        return Step(question) if question else None

    def closed_reason(self, ctx: Context, run: Run[HandPlan]) -> Message | None:
        is_to_bet = played_hand(ctx, run).legal
        return msg("No question is waiting: it is your turn to bet.") if is_to_bet else None

    def after_answer(self, ctx: Context, run: Run[HandPlan], answer: Answered) -> None:
        asked_at = played_hand(ctx, run).point
        assert asked_at is not None
        # Another tab may have changed the hand since this request read it.
        played = played_hand(ctx, runs.by_id(ctx.db, run.id, HandPlan) or run)
        played.pass_point(asked_at)
        runs.save_plan(ctx.db, run.id, HandPlan(played.record))


HAND = HandRun()


def played_hand(ctx: Context, run: Run[HandPlan]) -> PlayedHand:
    return PlayedHand(run.plan.record, partial(ctx.dealer, "hand", run.id))


def choices_of(run: Run[HandPlan]) -> Choices:
    record = run.plan.record
    questions = "on" if record.questions else "off"
    return Choices(record.game, str(record.players), questions)


def lobby(ctx: Context, me: Visitor) -> Lobby:
    latest = runs.latest(ctx.db, me.id, HAND.name, HandPlan, me.today)
    if latest is None:
        return Lobby(Choices(), None)
    return Lobby(choices_of(latest), None if played_hand(ctx, latest).is_over else latest)


def deal(ctx: Context, me: Visitor, chosen: Choices) -> Begun[HandPlan]:
    if chosen.players not in SEAT_COUNTS:
        raise InputError("seat-count", msg("Choose from two to eight players."))
    if chosen.questions not in ("on", "off"):
        raise InputError("bad-setting", msg("Choose whether the questions are on or off."))
    recipe = HandRecipe(
        game=game_named(chosen.game).value,
        rules=me.rules.id,
        players=int(chosen.players),
        questions=chosen.questions == "on",
        table=me.settings.opponents,
    )
    return HAND.begin(ctx, me, new_id(), recipe)


def turn_ticket(ctx: Context, run: Run[HandPlan], played: PlayedHand) -> str:
    """Return what is sent with a bet, to say at which moment of the hand it was chosen."""
    return ctx.digest("turn", run.id, *played.record.actions)


def moves(played: PlayedHand) -> dict[str, Option]:
    """Return the learner's options by name. The amount tells apart an open pair's two bets."""
    offered = legal.offered if (legal := played.legal) else ()
    return {f"{option.move}:{option.least}": option for option in offered}


def bet(ctx: Context, me: Visitor, run: Run[HandPlan], ticket: str, move: str) -> None:
    with _changing(ctx, me, run) as played:
        if ticket != turn_ticket(ctx, run, played):
            message = msg("The hand had already moved on, so that choice changed nothing.")
            raise InputError("stale-bet", message)
        if (option := moves(played).get(move)) is None:
            raise InputError("bad-move", msg("Choose one of the moves on offer."))
        played.bet(option.action())


def set_questions(ctx: Context, me: Visitor, run: Run[HandPlan], asking: bool) -> None:
    with _changing(ctx, me, run) as played:
        played.set_questions(asking)


@contextmanager
def _changing(ctx: Context, me: Visitor, run: Run[HandPlan]) -> Iterator[PlayedHand]:
    """Yield the hand as it stands inside a transaction, and save it unless an error is raised."""
    with ctx.writing() as db:
        note_activity(ctx, me)
        runs.begin(db, run)
        stored = runs.by_id(db, run.id, HandPlan)
        if stored is None or stored.learner_id != me.id:
            raise NotFound
        played = played_hand(ctx, stored)
        yield played
        runs.save_plan(db, run.id, HandPlan(played.record))


def history(ctx: Context, run: Run[HandPlan]) -> str:
    """Write the hand as PHH, with only the cards that the learner has seen."""
    return write_phh(played_hand(ctx, run).hand, seen_by=LEARNER)


def worked_hand() -> Hand:
    return read_phh((DATA / "hands" / "worked-hand.phh").read_text(encoding="utf-8")).hand
