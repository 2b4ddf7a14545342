"""A played hand as a run: its plan is the hand's record, and the run pages ask its questions."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from flask import abort, request, url_for
from sqlite_utils import Database

from trainer.play.played import PlayedHand, Record
from trainer.play.questions import LEARNER
from trainer.store import runs
from trainer.stud.notation import format_table
from trainer.study.log import Answered, Run
from trainer.text import Message, msg
from trainer.web.run_kinds import Aside, RunKind, Step, register
from trainer.web.site import dealer, digest, writing
from trainer.web.visitor import note_activity


def played_hand(run: Run) -> PlayedHand:
    return PlayedHand(Record(**run.plan), partial(dealer, "hand", run.id))


def hand_url(run: Run, endpoint: str = "play.hand", **values: Any) -> str:
    """Until the hand is stored, every address of it passes on the signed recipe."""
    return url_for(endpoint, run_id=run.id, start=request.args.get("start"), **values)


def turn_ticket(run: Run, played: PlayedHand) -> str:
    """Sent with a bet, to say which moment of the hand it was chosen at."""
    return digest("turn", run.id, format_table(played.hand.view(LEARNER)), *played.record.bets)


@contextmanager
def changing(run: Run) -> Iterator[PlayedHand]:
    """The hand as it stands under the write lock, saved afterwards unless an error is raised."""
    with writing() as db:
        note_activity(db)
        runs.begin(db, run)
        stored = runs.by_id(db, run.id)
        if stored is None or stored.learner_id != run.learner_id:
            abort(404)
        played = played_hand(stored)
        yield played
        runs.save_plan(db, run.id, played.record._asdict())


class HandRun(RunKind):
    name = "hand"
    own_seat = True

    def title(self, run: Run) -> Message:
        return msg("Questions in your hand")

    def length(self, run: Run) -> int:
        return run.answered + played_hand(run).questions_left

    def step(self, run: Run) -> Step | None:
        question = played_hand(run).question
        return Step(question) if question else None

    def closed_reason(self, run: Run) -> Message | None:
        played = played_hand(run)
        return msg("No question is waiting: it is your turn to bet.") if played.legal else None

    def again_url(self, run: Run) -> str:
        record = Record(**run.plan)
        questions = "on" if record.questions else "off"
        return url_for("play.deal", game=record.game, players=record.players, questions=questions)

    def next_url(self, run: Run, position: int) -> str:
        played = played_hand(run)
        if played.point is not None and not played.record.bets:
            return super().next_url(run, run.answered)  # nothing has happened at the table yet
        return hand_url(run)

    def question_aside(self, run: Run) -> Aside:
        return Aside("play/question_aside.html", {"seat": LEARNER, "url": hand_url(run)})

    def summary_aside(self, run: Run) -> Aside:
        return Aside("play/summary_aside.html", {"url": hand_url(run)})

    def after_answer(self, db: Database, run: Run, answer: Answered) -> None:
        # Another tab may have changed the hand since this request read it.
        played, asked_at = played_hand(runs.by_id(db, run.id) or run), played_hand(run).point
        assert asked_at is not None
        played.pass_point(asked_at)
        runs.save_plan(db, run.id, played.record._asdict())


HAND = HandRun()
register(HAND)
