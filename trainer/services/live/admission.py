"""Getting into a room by its code, and slowing down those who guess at codes.

A whole school may share one address. So a busy address is only slowed, and not at all on the way
to a room that already has someone there.
"""

import secrets
from datetime import timedelta
from hmac import compare_digest
from itertools import count
from typing import NamedTuple

from trainer.classroom.live.quiz import Player, Quiz, Stage
from trainer.services import credentials
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.live.stages import up_to_date
from trainer.services.visitors import Visitor
from trainer.store import learners
from trainer.store.live import guesses, players, quizzes
from trainer.text import InputError, Message, msg

CODE_DIGITS = 8  # digits, so that nobody has to change keyboards
MAX_PLAYERS = 500
GUESSES_BY_A_BROWSER = 10
BUSY_ADDRESS = 50
PAUSE_AT_BUSY_ADDRESS = timedelta(seconds=5)
_LATEST_ROOMS = 5


class Room(NamedTuple):
    quiz: Quiz
    player: Player | None  # the visitor, once they have joined


def unused_code(ctx: Context) -> str:
    """With no leading zero, which people leave out."""
    least = 10 ** (CODE_DIGITS - 1)
    code = str(least + secrets.randbelow(9 * least))
    return unused_code(ctx) if quizzes.by_code(ctx.db, code) else code


def key_of(ctx: Context, quiz: Quiz) -> str:
    """In the QR code's address. It is too long to guess, so it needs no throttle."""
    return ctx.digest("live key", quiz.id)[:12]


def note_address(ctx: Context, quiz: Quiz, address: str | None) -> None:
    """Within a transaction."""
    guesses.note_address(ctx.db, quiz.id, _room_address(ctx, quiz, address))


def _room_address(ctx: Context, quiz: Quiz, address: str | None) -> str:
    return ctx.digest("room address", quiz.id, address)


def find_room(ctx: Context, me: Visitor, typed: str, key: str, address: str | None) -> Room:
    """Whoever has joined can always come back. For others the code dies with the quiz."""
    code = "".join(str(int(char)) for char in typed[:100] if char.isdecimal())
    quiz = quizzes.by_code(ctx.db, code)
    if quiz and (player := players.by_learner(ctx.db, quiz.id, me.id)):
        return Room(up_to_date(ctx, quiz), player)
    browser, network = ctx.digest("browser", me.id), ctx.digest("address", address)
    if not (quiz and compare_digest(key.encode(errors="replace"), key_of(ctx, quiz).encode())):
        is_local = quiz and guesses.is_in_room(ctx.db, quiz.id, _room_address(ctx, quiz, address))
        _check_guesses(ctx, browser, network, bool(is_local))
    if quiz is None and quizzes.was_deleted(ctx.db, code):
        raise InputError("unknown-code", msg("The teacher has deleted that live quiz."))
    if quiz is None:
        with ctx.writing() as db:
            guesses.add(db, browser, network, ctx.now())
        raise InputError("unknown-code", _why_unknown(code))
    quiz = up_to_date(ctx, quiz)
    _check_not_over(quiz)
    return Room(quiz, None)


def _why_unknown(code: str) -> Message:
    if len(code) != CODE_DIGITS:
        return msg("The code of a live quiz has {digits} digits.", digits=CODE_DIGITS)
    return msg("No live quiz has that code. Check it against the screen.")


def _check_guesses(ctx: Context, browser: str, network: str, is_local: bool) -> None:
    """A right code is refused like a wrong one, or the guessing could go on."""
    by_browser, by_address, latest = guesses.recent(ctx.db, browser, network, ctx.now())
    is_too_soon = latest is not None and abs(ctx.now() - latest) < PAUSE_AT_BUSY_ADDRESS
    if by_browser >= GUESSES_BY_A_BROWSER:
        message = msg("Too many wrong codes. Scan the QR code, or wait ten minutes.")
    elif by_address >= BUSY_ADDRESS and is_too_soon and not is_local:
        message = msg(
            "Many wrong codes have come from this network. Scan the QR code, or try again in a "
            "few seconds."
        )
    else:
        return
    raise InputError("throttled", message)


def _check_not_over(quiz: Quiz) -> None:
    if quiz.stage is Stage.END:
        raise InputError("unknown-code", msg("That live quiz is over, and its code has expired."))


def join(ctx: Context, me: Visitor, quiz_id: str, typed_name: str, address: str | None) -> None:
    """Someone who is signed in joins as themselves. Joining twice changes nothing."""
    name = me.name or credentials.valid_name(typed_name)
    with ctx.writing() as db:
        quiz = found(quizzes.by_id(db, quiz_id))
        if players.by_learner(db, quiz.id, me.id):
            return
        _check_open(ctx, quiz)
        if not me.name and players.by_name(db, quiz.id, name):
            message = msg("Someone here is already called “{name}”. Add an initial.", name=name)
            raise InputError("name-taken", message)
        free_name(ctx, quiz.id, name)
        learners.ensure(db, me.learner, ctx.now())
        players.add(
            db, Player(new_id(), quiz.id, me.id, name, bool(me.name), quiz.last_revealed + 1)
        )
        note_address(ctx, quiz, address)


def _check_open(ctx: Context, quiz: Quiz) -> None:
    _check_not_over(quiz)
    if quiz.is_locked:
        raise InputError("locked", msg("This room is locked. Ask the teacher to unlock it."))
    if players.count(ctx.db, quiz.id) >= MAX_PLAYERS:
        message = msg("This room is full: it takes {most} people.", most=MAX_PLAYERS)
        raise InputError("too-many", message)


def free_name(ctx: Context, quiz_id: str, name: str, but_for: Player | None = None) -> None:
    """Within a transaction: whoever else has an account's name in the room gets a number."""
    if (namesake := players.by_name(ctx.db, quiz_id, name)) and namesake != but_for:
        names = (f"{namesake.name} {number}" for number in count(2))
        numbered = next(each for each in names if not players.by_name(ctx.db, quiz_id, each))
        players.rename(ctx.db, namesake.id, numbered, has_account=namesake.has_account)


def my_rooms(ctx: Context, me: Visitor) -> list[Quiz]:
    """Those that they are in, and that are still open."""
    joined = players.of_learner(ctx.db, me.id) if me.stored else []
    rooms = (quizzes.by_id(ctx.db, each.quiz_id) for each in joined[-_LATEST_ROOMS:])
    return [e for e in rooms if e and Stage.END not in (e.stage, e.stage_due(ctx.now()))]
