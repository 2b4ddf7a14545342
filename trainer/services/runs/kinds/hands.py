"""A hand against the computer, as a run: its plan is the hand's record."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from trainer.histories.phh import read_phh, write_phh
from trainer.play.choices import Choices
from trainer.play.played import PlayedHand, Record, sizes_of
from trainer.play.questions import LEARNER
from trainer.resources import DATA
from trainer.services.context import Context, new_id
from trainer.services.errors import NotFound
from trainer.services.own_hands import sessions
from trainer.services.runs.kind import Begun, RunKind, Step
from trainer.services.visitors import Visitor, note_activity
from trainer.store import own_hands, runs
from trainer.stud.conditions import TableKind, table_kind_named
from trainer.stud.hand import Hand
from trainer.stud.options import Option
from trainer.stud.stakes import DEFAULT_STAKES, Chips, Stakes
from trainer.study.log import Answered, Json, Run, Storable
from trainer.text import InputError, Message, msg


@dataclass(frozen=True, kw_only=True)
class HandRecipe(Storable):
    """Its fields are those of a `Record`."""

    game: str
    rules: str
    players: int
    questions: bool
    table: str = TableKind.LOW_STAKES
    stakes: Sequence[Chips] = tuple(sizes_of(DEFAULT_STAKES))
    cents: bool = True
    session: str = ""
    number: int = 1
    rotates: bool = False
    dealt_at: str = ""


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
    unfinished: Run[HandPlan] | None = None
    last_session: str | None = None


class HandRun(RunKind[HandPlan]):
    name = "hand"
    plan_type = HandPlan
    own_seat = True

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> HandPlan:
        asked = HandRecipe.restore(recipe)
        if asked.session and not sessions.is_open_to(ctx, me.id, asked.session):
            raise NotFound
        ante, bring_in, small, big = asked.stakes
        stakes = Stakes.fixed(ante, bring_in, small, big, cents=asked.cents)
        chosen = asked.game, asked.rules, asked.players, asked.questions, asked.table
        record = Record.shuffled(*chosen, ctx.dealer("hand", run_id, "deck"), stakes)
        in_session = ("session", "number", "rotates", "dealt_at")
        return HandPlan(record._replace(**{name: getattr(asked, name) for name in in_session}))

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
        with _saving(ctx, runs.by_id(ctx.db, run.id, HandPlan) or run) as played:
            played.pass_point(asked_at)


HAND = HandRun()


def played_hand(ctx: Context, run: Run[HandPlan]) -> PlayedHand:
    return PlayedHand(run.plan.record, partial(ctx.dealer, "hand", run.id))


def session_of(run: Run[HandPlan]) -> str:
    return run.plan.record.session or run.id


def lobby(ctx: Context, me: Visitor) -> Lobby:
    """The table on offer is that of the settings, and the rest is as in the last hand."""
    table = me.settings.opponents
    latest = runs.latest(ctx.db, me.id, HAND.name, HandPlan, me.today)
    if latest is None:
        return Lobby(Choices(table))
    return Lobby(
        Choices.of(latest.plan.record)._replace(table=table),
        None if played_hand(ctx, latest).is_over else latest,
        session_of(latest) if own_hands.last_identity(ctx.db, session_of(latest)) else None,
    )


def deal(ctx: Context, me: Visitor, chosen: Choices) -> Begun[HandPlan]:
    """Begin a session."""
    stakes = chosen.stakes()
    recipe = HandRecipe(
        game=chosen.first_game().value,
        rules=me.rules.id,
        players=chosen.seats(),
        questions=chosen.asks_questions(),
        table=table_kind_named(chosen.table),
        stakes=sizes_of(stakes),
        cents=stakes.cents,
        rotates=chosen.rotates,
        dealt_at=_local_time(ctx, me),
    )
    return HAND.begin(ctx, me, new_id(), recipe)


def deal_next(ctx: Context, me: Visitor, run: Run[HandPlan]) -> Begun[HandPlan]:
    """A hand has one next hand, however often that is asked for. Until its end, it is itself."""
    record = run.plan.record
    if not played_hand(ctx, run).is_out:
        return Begun(run)
    recipe = HandRecipe(
        game=record.next_game.value,
        rules=record.rules,
        players=record.players,
        questions=record.questions,
        table=record.opponents,
        stakes=record.stakes,
        cents=record.cents,
        session=session_of(run),
        number=record.number + 1,
        rotates=record.rotates,
        dealt_at=_local_time(ctx, me),
    )
    return HAND.begin(ctx, me, ctx.digest("next hand", run.id), recipe)


def _local_time(ctx: Context, me: Visitor) -> str:
    return ctx.now().astimezone(me.zone).replace(tzinfo=None).isoformat(timespec="seconds")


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
        with _saving(ctx, stored) as played:
            yield played


@contextmanager
def _saving(ctx: Context, run: Run[HandPlan]) -> Iterator[PlayedHand]:
    """Within a transaction. The change that puts the learner out also keeps the hand."""
    played = played_hand(ctx, run)
    was_out = played.is_out
    yield played
    runs.save_plan(ctx.db, run.id, HandPlan(played.record))
    if played.is_out and not was_out:
        sessions.keep(ctx, run.learner_id, run.id, played)


def history(ctx: Context, run: Run[HandPlan]) -> str:
    """Write the hand as PHH, with only the cards that the learner has seen."""
    return write_phh(played_hand(ctx, run).hand, seen_by=LEARNER)


def worked_hand() -> Hand:
    return read_phh((DATA / "hands" / "worked-hand.phh").read_text(encoding="utf-8")).hand
