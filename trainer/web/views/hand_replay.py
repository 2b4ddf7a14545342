"""Stepping through an imported hand as its hero saw it, with the coach's values."""

from flask import render_template, request, url_for

from trainer.histories.records import Recorded
from trainer.play.moments import Moment, moments
from trainer.services.own_hands.reviewing import Replay
from trainer.text import Message, msg
from trainer.text.message import paragraph
from trainer.web.views.play import DECISION_HELPERS, step_asked_for
from trainer.web.views.replayed_turn import by_step, replayed_turn


def replay_page(replay: Replay, back_url: str) -> str:
    """It opens at the dearest mistake, or else at the hero's first turn."""
    recorded, hero = replay.recorded, replay.recorded.hero
    face_up = hero is None and request.args.get("cards") == "all"
    steps = moments(recorded.hand, hero, face_up=face_up)
    steps.append(_outcome(steps[-1], recorded))
    decisions = by_step(steps, hero, replay.decisions)
    for at in decisions:  # an opponent's bet needs no explaining where the values take the room
        steps[at - 1] = steps[at - 1]._replace(why=None)
    dearest = max(decisions, key=lambda at: decisions[at].cost, default=1)
    shown, turn = step_asked_for(len(steps), dearest), None
    if shown in decisions:
        turn = replayed_turn(decisions[shown], recorded.hand.setup)
        decisions[shown] = turn.decision

    def step_url(step: int, up: bool = face_up) -> str:
        cards = "all" if up else None
        return url_for("hands.hand", hand_id=replay.id, step=step, cards=cards, back=back_url)

    return render_template(
        "hands/hand.html",
        title=msg("Hand {number}", number=recorded.number),
        hand_id=replay.id,
        recorded=recorded,
        setup=recorded.hand.setup,
        moments=steps,
        step=shown,
        turn=turn,
        step_url=step_url,
        face_up=face_up,
        exit_url=back_url,
        own_seat=hero,
        names=[player.name for player in recorded.players],
        decisions=decisions,
        conditions=replay.conditions,
        seats=[
            (seat, name or msg("Seat {seat}", seat=seat)) for seat, name in replay.seats.items()
        ],
        **DECISION_HELPERS,
    )


def _outcome(last: Moment, recorded: Recorded) -> Moment:
    """The steps before it pay the pot by our rules. This one has the file's word, after rake."""
    setup, players = recorded.hand.setup, dict(enumerate(recorded.players, start=1))
    sentences = []
    if recorded.rake:
        rake = setup.stakes.amount(recorded.rake)
        sentences.append(msg("The room takes {amount} of the pot as rake.", amount=rake))
    sentences.append(_result(recorded))
    return last._replace(
        sentence=paragraph(sentences),
        seat=None,
        stacks={seat: setup.stacks[seat - 1] + each.net for seat, each in players.items()},
        won={seat: each.won for seat, each in players.items() if each.won},
        playing=(),
    )


def _result(recorded: Recorded) -> Message:
    if recorded.hero is None:
        return msg("The hand is over.")
    net = recorded.players[recorded.hero - 1].net
    amount = recorded.hand.setup.stakes.amount(abs(net))
    if not net:
        return msg("You break even.")
    if net > 0:
        return msg("You finish {amount} up.", amount=amount)
    return msg("You finish {amount} down.", amount=amount)
