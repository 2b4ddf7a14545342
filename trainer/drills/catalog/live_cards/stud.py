"""Live cards in stud: those of your pair, your suit or your ranks."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.live_cards.counting import (
    FORGOT,
    OVER,
    UNDER,
    door_count,
    forgot,
    how_many_gone,
    missed_in_view,
    out_of_sight,
    overcounted,
    table_of,
)
from trainer.drills.shared.deck import Deck, between, other_suits, without
from trainer.drills.shared.made_hands import matched
from trainer.drills.shared.shapes import (
    ThirdStreet,
)
from trainer.stud.cards import DECK, RANKS, SUITS, Card, Suit
from trainer.stud.names import RANK_PLURALS
from trainer.stud.outs import Aim, Outs, outs_of, pairing_outs
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table
from trainer.text import Message, Percent, msg, plural

PAIR = Skill(
    "live-cards/pair",
    msg("Is your pair live?"),
    msg("Only two cards can turn a pair into trips. Look for them before anyone folds."),
    stage=5,
)
SUIT = Skill(
    "live-cards/suit",
    msg("Is your suit live?"),
    msg("With a three-flush, count your suit among all the door cards, folded or not."),
    stage=6,
)
HIGH_CARDS = Skill(
    "live-cards/unpaired",
    msg("Are your ranks live?"),
    msg("Nine cards can pair three different ranks. Each one that you see is one fewer."),
    stage=7,
)

OWN = Mistake("counted-own", msg("Counted your own cards as gone"))
LIVE = Mistake("counted-live", msg("Counted the cards left, not the cards gone"))
KICKER = Mistake("counted-kicker", msg("Counted the kicker's rank with the pair's"))

GAMES = (Game.STUD,)
SKILLS = (PAIR, SUIT, HIGH_CARDS)
MISTAKES = (FORGOT, UNDER, OWN, LIVE, KICKER, OVER)

_SKILLS = {Aim.SAME_RANK: PAIR.id, Aim.FLUSH: SUIT.id, Aim.ANY_PAIR: HIGH_CARDS.id}
_MOST_DEALT_GONE = 5


class _OutsCount(NamedTuple):
    street: ThirdStreet
    outs: Outs
    gone: list[Card]

    @classmethod
    def of(cls, table: Table) -> "_OutsCount":
        street = ThirdStreet.of(table)
        outs = outs_of(street.start)
        return cls(street, outs, [card for card in street.showing if card in outs.cards])

    @property
    def own(self) -> list[Card]:
        return self.street.start.paired_cards or list(self.street.start)

    @property
    def kickers_gone(self) -> list[Card]:
        kicker = self.street.start.kicker
        return [card for card in self.street.showing if kicker and card.rank is kicker.rank]

    @property
    def out_of_sight(self) -> list[Card]:
        return [card for card in self.gone if card not in self.street.doors]


def _start_for(skill: str, deck: Deck) -> Start:
    if skill == SUIT.id:
        suit = deck.rng.choice(SUITS)
        return Start(*(deck.draw(suits=[suit]) for _ in range(3)))
    if skill == PAIR.id:
        return Start(*deck.shuffled(matched(deck, 2, 1)))
    return Start(*deck.shuffled(deck.take_each(deck.distinct(between(7, 14), 3))))


def _doors(start: Start, deck: Deck, count: int) -> list[Card]:
    """Door cards with any number of outs among them, each number as likely as the next."""
    outs = outs_of(start).cards
    gone = deck.rng.sample(outs, deck.rng.randint(0, min(len(outs), count, _MOST_DEALT_GONE)))
    doors = [deck.take(card.rank, [card.suit]) for card in gone]
    ranks = RANKS if start.suit is not None else without(RANKS, [card.rank for card in outs])
    suits = SUITS if start.suit is None else other_suits(start.suit)
    return deck.shuffled(doors + [deck.draw(ranks, suits) for _ in range(count - len(gone))])


def propose(skill: str, deck: Deck, level: Level) -> Table:
    start, count = _start_for(skill, deck), door_count(deck, level)
    return table_of(start, _doors(start, deck, count), Game.STUD, deck, level)


def skills_tested(question: Question) -> list[str]:
    return [_SKILLS[_OutsCount.of(question.table).outs.aim]]


def explain(question: Question) -> Explanation:
    count = _OutsCount.of(question.table)
    gone, reasons = count.gone, [_what_helps(count)]
    reasons += out_of_sight(count.out_of_sight)
    return Explanation(
        _headline(count),
        [*reasons, *_chances(count), *_kicker_facts(count)],
        [*count.own, *gone],
        "live-cards",
    )


def judge(question: Question, response: str) -> Grade:
    count, said = _OutsCount.of(question.table), int(response)
    gone, hidden = len(count.gone), count.out_of_sight
    if said == gone:
        return RIGHT
    if gone - len(hidden) <= said < gone:
        return forgot(hidden)
    if gone < said <= gone + len(count.kickers_gone):
        note = msg(
            "You may have counted {cards} too. The kicker's rank is worth watching, but this "
            "question is about the pair's.",
            cards=count.kickers_gone,
        )
        return KICKER.because(note)
    if said == len(count.outs.cards) - gone:
        return LIVE.because(msg("That is how many are still live, not how many are gone."))
    if said < gone:
        return missed_in_view([card for card in count.gone if card not in hidden])
    if said == gone + len(count.own):
        note = msg("You may have counted {cards}. Your own cards are not gone.", cards=count.own)
        return OWN.because(note)
    return overcounted(count.street)


def needed(start: Start) -> Sequence[Card]:
    return outs_of(start).cards


def what_to_count(question: Question) -> Message:
    count = _OutsCount.of(question.table)
    card = count.own[0]
    if count.outs.aim is Aim.SAME_RANK:
        return msg("Apart from yours, how many {ranks} did you see?", ranks=RANK_PLURALS[card.rank])
    if count.outs.aim is Aim.ANY_PAIR:
        return msg("How many cards did you see that would pair one of yours?")
    return {
        Suit.CLUBS: msg("Apart from yours, how many clubs did you see?"),
        Suit.DIAMONDS: msg("Apart from yours, how many diamonds did you see?"),
        Suit.HEARTS: msg("Apart from yours, how many hearts did you see?"),
        Suit.SPADES: msg("Apart from yours, how many spades did you see?"),
    }[card.suit]


def _headline(count: _OutsCount) -> Message:
    gone, is_pair = count.gone, count.street.start.pair
    if is_pair and gone:
        return plural(
            "{count} card of your pair's rank is gone: {cards}.",
            "{count} cards of your pair's rank are gone: {cards}.",
            len(gone),
            cards=gone,
        )
    if is_pair:
        return msg("No card of your pair's rank is gone.")
    return how_many_gone(gone)


def _what_helps(count: _OutsCount) -> Message:
    if count.outs.aim is Aim.FLUSH:
        return msg("Ten other cards are of your suit, and a flush takes two of them.")
    if count.outs.aim is Aim.ANY_PAIR:
        return msg("Nine other cards would pair one of {own}.", own=count.own)
    return msg("Only {cards} would match {own}.", cards=count.outs.cards, own=count.own)


def _chances(count: _OutsCount) -> list[Message]:
    """The chance of improving, and what it would be if other cards had been showing."""
    seen, gone = len(count.street.showing), len(count.gone)
    now = Percent(count.outs.chance(seen, gone), 1)
    chance = {
        Aim.SAME_RANK: msg("Your chance of catching another by seventh street is {now}.", now=now),
        Aim.FLUSH: msg("Your chance of a flush in that suit by seventh street is {now}.", now=now),
        Aim.ANY_PAIR: msg(
            "Your chance of pairing one of them by seventh street is {now}.", now=now
        ),
    }[count.outs.aim]
    if not gone:
        worse = Percent(count.outs.chance(seen, 1), 1)
        return [chance, msg("With just one gone, it would be {chance}.", chance=worse)]
    if seen + len(count.outs.cards) > len(DECK) - 3:
        return [chance]  # with so many cards seen, some must be outs
    best = Percent(count.outs.chance(seen, 0), 1)
    return [chance, msg("With none gone, it would be {chance}.", chance=best)]


def _kicker_facts(count: _OutsCount) -> list[Message]:
    if not (kicker := count.street.start.kicker):
        return []
    gone = count.kickers_gone
    if gone:
        state = msg(
            "Pairing your kicker, {kicker}, would make two pair. Of those three cards, you saw "
            "{cards}.",
            kicker=kicker,
            cards=gone,
        )
    else:
        state = msg(
            "Pairing your kicker, {kicker}, would make two pair. All three such cards are live.",
            kicker=kicker,
        )
    either = pairing_outs(count.street.start)
    chance = Percent(either.chance(len(count.street.showing), len(count.gone) + len(gone)), 1)
    return [state, msg("Your chance of catching either rank is {chance}.", chance=chance)]
