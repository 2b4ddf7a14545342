"""What a learner does with the hands that they keep: picking a seat, deleting, making a lesson."""

from trainer.lessons.from_hand import lesson_of_hand
from trainer.own_hands.grading import heros_decisions
from trainer.own_hands.imports import Import
from trainer.services.context import Context
from trainer.services.errors import NotFound, found
from trainer.services.own_hands import deleting, grading
from trainer.services.teaching import library
from trainer.services.visitors import Visitor
from trainer.store import hand_imports, own_hands
from trainer.store.own_hands import Kept
from trainer.stud.cards import Seat
from trainer.stud.stakes import THIRD
from trainer.text import InputError, msg, render


def own_import(ctx: Context, me: Visitor, import_id: str) -> Import:
    made = found(hand_imports.by_id(ctx.db, import_id))
    if made.learner_id != me.id:
        raise NotFound
    return made


def own_hand(ctx: Context, me: Visitor, hand_id: int) -> Kept:
    return found(own_hands.by_id(ctx.db, me.id, hand_id))


def pick_player(ctx: Context, me: Visitor, import_id: str, name: str, seat: Seat | None) -> int:
    """For all of an import's hands that have no hero. Returns how many the player was in."""
    with ctx.writing() as db:
        seated = own_hands.seat_in_import(db, own_import(ctx, me, import_id).id, name, seat)
    grading.catch_up(ctx, me.id, are_new=True)
    return seated


def unpick_player(ctx: Context, me: Visitor, import_id: str) -> None:
    with ctx.writing() as db:
        own_hands.unseat(db, own_import(ctx, me, import_id).id)
    grading.tell_review(ctx, me.id, renew=False)


def pick_seat(ctx: Context, me: Visitor, hand_id: int, seat: Seat | None) -> None:
    with ctx.writing() as db:
        seats = own_hands.seats_to_pick(db, own_hand(ctx, me, hand_id).id)
        if seat is None or seat not in seats:
            raise InputError("bad-seat", msg("Choose a seat whose hole cards the file gives."))
        own_hands.seat_in_hand(db, hand_id, seat)
    grading.catch_up(ctx, me.id, are_new=True)


def delete_hand(ctx: Context, me: Visitor, hand_id: int) -> None:
    with ctx.writing(erases=True) as db:
        own_hands.delete(db, own_hand(ctx, me, hand_id).id)
    grading.tell_review(ctx, me.id, renew=False)


def delete_import(ctx: Context, me: Visitor, import_id: str) -> None:
    deleting.delete_import(ctx, own_import(ctx, me, import_id).id)
    grading.tell_review(ctx, me.id, renew=False)


def make_lesson(ctx: Context, me: Visitor, hand_id: int, lesson_id: str, language: str) -> None:
    """The lesson holds cards and bets alone: no name, hand number or date."""
    recorded = own_hand(ctx, me, hand_id).recorded()
    title = render(msg("A real hand: {game}", game=recorded.hand.setup.game.label), language)
    opponents = me.settings.table_kind.conditions.opponents
    decisions = heros_decisions(recorded, opponents)
    spots = [each.table for each in decisions if each.table and each.street == THIRD]
    lesson = lesson_of_hand(recorded.hand, spots)
    library.create(ctx, me, lesson_id, lesson._replace(title=title))
