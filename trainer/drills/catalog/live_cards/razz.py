"""Live cards in Razz: the low cards of ranks that you do not hold."""

from collections.abc import Sequence

from trainer.drills.base import RIGHT, Explanation, Grade, Level, Mistake, Question
from trainer.drills.catalog.live_cards import counting
from trainer.drills.shared import razz
from trainer.drills.shared.deck import Deck, require, without
from trainer.drills.shared.razz import lows_between, razz_skill
from trainer.drills.shared.shapes import ThirdStreet
from trainer.stud.cards import DECK, Card, Rank
from trainer.stud.low import LOW_RANKS
from trainer.stud.outs import low_chance
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table
from trainer.text import Message, Percent, msg

NEEDED = razz_skill(
    "live-cards/razz-low-cards",
    msg("Razz: are your low cards live?"),
    msg("You need cards from ace to eight, of ranks that you lack. Each one that you see hurts."),
    stage=5,
)
DUPLICATES = razz_skill(
    "live-cards/razz-own-ranks",
    msg("Razz: your own ranks showing"),
    msg("A dead card of a rank that you hold helps you, since it would have paired you."),
    stage=6,
    weight=1.5,
)

STUD_RULE = Mistake("counted-pairing-cards", msg("Counted the cards that pair you, as in stud"))
NINES = Mistake("high-card-as-low", msg("Counted a nine or higher as low"))

GAMES = (Game.RAZZ,)
SKILLS = (NEEDED, DUPLICATES)
MISTAKES = (STUD_RULE, razz.ACE_HIGH, NINES, counting.FORGOT, counting.UNDER, counting.OVER)


def needed(start: Start) -> Sequence[Card]:
    return razz.needed_by(start, DECK)


def what_to_count(question: Question) -> Message:
    return msg("How many cards did you see from ace to eight, of ranks that you do not hold?")


def propose(skill: str, deck: Deck, level: Level) -> Table:
    ranks, count = deck.distinct(LOW_RANKS, 3), counting.door_count(deck, level)
    start = Start(*deck.shuffled(deck.take_each(ranks)))
    own = deck.rng.randint(1, count // 2) if skill == DUPLICATES.id else 0
    gone = deck.rng.randint(0, min(count - own, 5))
    kinds = [ranks] * own + [without(LOW_RANKS, ranks)] * gone
    require(own != gone or not own)  # or the wrong rule would give the right answer
    doors = [deck.draw(kind) for kind in kinds]
    doors += [deck.draw(lows_between(9, 13)) for _ in range(count - len(doors))]
    return counting.table_of(start, deck.shuffled(doors), Game.RAZZ, deck, level)


def skills_tested(question: Question) -> list[str]:
    street = ThirdStreet.of(question.table)
    return [DUPLICATES.id if razz.duplicates_of(street.start, street.showing) else NEEDED.id]


def explain(question: Question) -> Explanation:
    start, doors, _, showing = ThirdStreet.of(question.table)
    gone, own = razz.needed_by(start, showing), razz.duplicates_of(start, showing)
    ranks = ", ".join(rank.face for rank in LOW_RANKS if rank not in start.ranks)
    reasons = [msg("The low ranks that you need are {ranks}.", ranks=ranks)]
    reasons += counting.out_of_sight([card for card in gone if card not in doors])
    if own:
        reasons.append(razz.helped_by(own))
    if usual := low_chance(start, ()):
        chance = msg(
            "Your chance of an eight low or better is {now}. With no other card seen, it would "
            "be {usual}.",
            now=Percent(low_chance(start, showing), 1),
            usual=Percent(usual, 1),
        )
        reasons.append(chance)
    return Explanation(counting.how_many_gone(gone), reasons, [*start, *gone], "razz-live-cards")


def judge(question: Question, response: str) -> Grade:
    street, said = ThirdStreet.of(question.table), int(response)
    start, doors, _, showing = street
    gone, own = razz.needed_by(start, showing), razz.duplicates_of(start, showing)
    in_view = [card for card in gone if card in doors]
    aces = [card for card in gone if card.rank is Rank.ACE]
    nines = [card for card in showing if card.rank is Rank.NINE]
    if said == len(gone):
        return RIGHT
    if own and said in (len(own), len(gone) + len(own)):
        note = msg(
            "You may have counted {cards}, as in stud. In Razz you do not want to pair.", cards=own
        )
        return STUD_RULE.because(note)
    if len(in_view) <= said < len(gone):
        return counting.forgot([card for card in gone if card not in doors])
    if said == len(gone) - len(aces):
        return razz.ACE_HIGH.because(msg("You may have counted {ace} as high.", ace=aces[0]))
    if said < len(gone):
        return counting.missed_in_view(in_view)
    if said <= len(gone) + len(nines):
        return NINES.because(
            msg("You counted {card} as low. Low stops at the eight.", card=nines[0])
        )
    return counting.overcounted(street)
