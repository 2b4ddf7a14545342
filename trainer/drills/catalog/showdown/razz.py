"""The showdown in Razz: the lowest hand takes the pot."""

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question
from trainer.drills.catalog.showdown.facts import (
    ALL_MATCH,
    BROKE_TIE,
    Hands,
    broke_tie,
    hands_of,
    whole_pot,
)
from trainer.drills.shared import razz
from trainer.drills.shared.deck import Deck, require
from trainer.drills.shared.razz import lows_between, razz_skill
from trainer.drills.widgets import WinningSeats
from trainer.stud.cards import Card, Rank, Seat
from trainer.stud.low import is_low, rank_ace_to_five
from trainer.stud.names import low_name
from trainer.stud.rules import Game
from trainer.stud.showdown import winners
from trainer.stud.table import Table, as_dealt
from trainer.text import Message, msg
from trainer.text.message import paragraph

TOP_CARD = razz_skill(
    "showdown/razz-top-card",
    msg("Razz: the top card decides"),
    msg("Find each player's lowest five. Any seven low beats any eight low, and so on."),
    stage=2,
)
NEXT_CARDS = razz_skill(
    "showdown/razz-next-cards",
    msg("Razz: lows with one top card"),
    msg("When the highest cards match, compare the next highest. The lower wins."),
    stage=3,
)
PAIRS = razz_skill(
    "showdown/razz-pairs",
    msg("Razz: low cards that pair"),
    msg("A rank counts once, so a hand full of low cards can still be a bad one."),
    stage=4,
)
TIES = razz_skill(
    "showdown/razz-ties",
    msg("Razz: ties and the fifth card"),
    msg("All five cards count and no others. If they match in rank, the players share."),
    stage=5,
    weight=0.7,
)

STUD_RULE = Mistake("high-hand", msg("Picked the best high hand, as in stud"))
MISSED = Mistake("missed-lower", msg("Missed a lower hand"))

GAMES = (Game.RAZZ,)
SKILLS = (TOP_CARD, NEXT_CARDS, PAIRS, TIES)
MISTAKES = (
    STUD_RULE,
    razz.COUNTED_PAIR,
    razz.BOTTOM_UP,
    razz.ACE_HIGH,
    razz.FEARED_STRAIGHT,
    BROKE_TIE,
    MISSED,
)


def _hand(deck: Deck, values: list[int]) -> list[Card]:
    """Seven cards whose low has these values, with the ace as 1."""
    ranks = [lows_between(value, value)[0] for value in values]
    return deck.fill(deck.take_each(ranks), [*ranks, *lows_between(max(values), 13)])


def _below(deck: Deck, shared: list[int]) -> list[int]:
    """Five values that begin with these."""
    require(shared[-1] > 5 - len(shared))
    return shared + sorted(deck.rng.sample(range(1, shared[-1]), 5 - len(shared)), reverse=True)


def _rivals(skill: str, deck: Deck, near: bool) -> list[list[Card]]:
    top = deck.rng.randint(8, 12) if skill == PAIRS.id else deck.rng.randint(6, 10)
    best = _below(deck, [top])
    if skill == PAIRS.id:
        lows = deck.distinct(lows_between(1, 7), 4)
        high: list[Rank] = [] if near else [deck.rng.choice(lows_between(top + 1, 13))]
        return [_hand(deck, best), deck.fill(deck.take_each([*lows, *high]), lows)]
    if skill == TOP_CARD.id:
        shared = [top + (1 if near else deck.rng.randint(1, 3))]
    elif skill == NEXT_CARDS.id:
        shared = best[: deck.rng.randint(2, 3) if near else 1]
    else:
        shared = best[: 5 if deck.chance(0.6) else 4]
    return [_hand(deck, best), _hand(deck, _below(deck, shared))]


def propose(skill: str, deck: Deck, level: Level) -> Table:
    hands = _rivals(skill, deck, deck.chance(level.near_miss_share))
    best, rival = sorted(map(rank_ace_to_five, hands))

    def loser() -> list[Card]:
        cards = deck.fill(deck.take_each(deck.distinct(lows_between(1, 9), 3)))
        require(rank_ace_to_five(cards) > (best if rival.category else rival))
        return cards

    others = deck.rng.choice(((0, 1), (0, 1, 1, 2), (2,))[level])
    hands += [deck.attempt(loser) for _ in range(others)]
    deck.rng.shuffle(hands)
    return Table(tuple(map(as_dealt, hands)))


def _best_first(hands: Hands) -> list[Seat]:
    return sorted(hands, key=lambda seat: rank_ace_to_five(hands[seat]))


def _loses_by_pairing(hands: Hands, seat: Seat) -> bool:
    """Whether it would beat the winner, if cards of one rank did not match."""
    best, own = rank_ace_to_five(hands[_best_first(hands)[0]]), rank_ace_to_five(hands[seat])
    five = sorted(card.rank.ace_low for card in hands[seat])[4::-1]
    return own > best and five < sorted(best.values, reverse=True)


def skills_tested(question: Question) -> list[str]:
    hands = hands_of(question)
    first, second = (hands[seat] for seat in _best_first(hands)[:2])
    best, rival = rank_ace_to_five(first), rank_ace_to_five(second)
    if rival.category:
        return [PAIRS.id]
    alike = 5 if best == rival else razz.first_difference(first, second)[0]
    skill = TIES.id if alike >= 4 else NEXT_CARDS.id if alike else TOP_CARD.id
    return [skill, PAIRS.id] if any(_loses_by_pairing(hands, seat) for seat in hands) else [skill]


def _has(hands: Hands, seat: Seat) -> Message:
    hand = low_name(rank_ace_to_five(hands[seat]))
    return msg("Seat {seat} has {hand}.", seat=seat, hand=hand)


def explain(question: Question) -> Explanation:
    hands = hands_of(question)
    won, order = winners(hands, question.game).low, _best_first(hands)
    five = razz.playing(hands[won[0]])
    reasons = [_has(hands, seat) for seat in (won if won[1:] else order[:2])]
    reasons.append(ALL_MATCH if won[1:] else razz.comparison(five, hands[order[1]]))
    if razz.is_run_or_suited(five):
        reasons.append(razz.NO_STRAIGHTS)
    elif not all(is_low(card.rank) for card in five):
        reasons.append(razz.NO_QUALIFIER)
    cards = {card for seat in won for card in razz.playing(hands[seat])}
    return Explanation(whole_pot(won), reasons, cards, "razz-showdown", won)


def judge(question: Question, response: str) -> Grade:
    hands, picked = hands_of(question), WinningSeats.picked(response, "low")
    won = winners(hands, question.game).low
    if beaten := [seat for seat in picked if seat not in won]:
        return _judge_loser(hands, picked, beaten[0])
    if left_out := [seat for seat in won if seat not in picked]:
        return broke_tie(left_out[0], razz.playing(hands[left_out[0]]))
    return RIGHT


def _judge_loser(hands: Hands, picked: list[Seat], seat: Seat) -> Grade:
    best, chosen = hands[_best_first(hands)[0]], hands[seat]
    first, second = rank_ace_to_five(best), rank_ace_to_five(chosen)
    is_near = first.category == second.category and first.values[0] == second.values[0]
    if not is_near and _loses_by_pairing(hands, seat):
        note = msg("Its low cards pair, and a rank counts only once.")
        return razz.COUNTED_PAIR.because(paragraph([_has(hands, seat), note]))
    if not is_near and tuple(picked) == winners(hands, Game.STUD).high:
        note = msg("That is the best high hand, as in stud. In Razz the lowest hand wins.")
        return STUD_RULE.because(note)
    if len(picked) == 1 and not second.category and (grade := razz.misread(best, chosen)):
        return grade
    return MISSED.because(paragraph([_has(hands, seat), razz.comparison(best, chosen)]))
