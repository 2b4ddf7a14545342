"""Which tier is this starting hand?"""

from collections.abc import Sequence

from trainer.drills.base import (
    RIGHT,
    Drill,
    Explanation,
    Grade,
    Level,
    Mistake,
    Question,
    Skill,
    Verdict,
)
from trainer.drills.shared.deck import Deck, Misdeal, between, without
from trainer.drills.shared.shapes import ThirdStreet, check_start_table, hide_opponents_holes
from trainer.drills.shared.start_facts import (
    AROUND_THE_CORNER,
    board_facts,
    near_misses,
    needed_cards,
    tier_reason,
)
from trainer.drills.widgets import OneChoice, Option
from trainer.stud.cards import RANKS, SUITS, Card, Rank
from trainer.stud.high import STRAIGHTS
from trainer.stud.rules import Game
from trainer.stud.starts import Start, is_high
from trainer.stud.table import Table, as_dealt, face_up
from trainer.stud.tiers import LEFTOVERS, TIERS, Tier, fitting_tiers
from trainer.text import Listed, Message, msg

TRIPS = Skill(
    "tier/trips",
    msg("High and low trips"),
    msg("Three of a kind is rolled up: high from tens to aces, low from twos to nines."),
    stage=1,
    weight=2,
)
HIGH_PAIR = Skill(
    "tier/high-pair",
    msg("High pair or low"),
    msg("A pair of tens or better is a high pair, split or concealed. Nines are low."),
    stage=1,
    weight=2,
)
KICKER = Skill(
    "tier/kicker",
    msg("A low pair's kicker"),
    msg("Beside a low pair, a ten or higher is a high kicker. A nine is no kicker."),
    stage=2,
    weight=1.5,
)
SPLIT = Skill(
    "tier/split-or-concealed",
    msg("Split or concealed"),
    msg("A pair is concealed when both its cards are in the hole, split when one is the door."),
    stage=2,
)
THREE_FLUSH = Skill(
    "tier/three-flush",
    msg("Three-flushes"),
    msg("Three of a suit is a high three-flush only with at least two high cards."),
    stage=3,
    weight=2,
)
THREE_STRAIGHT = Skill(
    "tier/three-straight",
    msg("Three-straights"),
    msg("A high three-straight is three ranks in a row, from 9-10-J up, with no gap."),
    stage=3,
    weight=1.5,
)
OVERCARDS = Skill(
    "tier/overcards",
    msg("Overcards and door cards"),
    msg("Overcards are two high cards above every live door card. A tie is not above."),
    stage=3,
    weight=2,
)
STRAIGHT_FLUSH = Skill(
    "tier/straight-flush",
    msg("Three to a straight flush"),
    msg("Three of a suit that fit in one straight are a straight-flush draw, gaps and all."),
    stage=4,
    weight=1.5,
)

WEAKER = Mistake("weaker-description", msg("Named a true but weaker tier"))
NINE_HIGH = Mistake("low-card-as-high", msg("Counted a nine or lower as high"))
TEN_LOW = Mistake("high-card-as-low", msg("Missed a high card"))
SPLIT_MIXUP = Mistake("split-or-concealed", msg("Mixed up split and concealed"))
MATCHES = Mistake("miscounted-matches", msg("Miscounted the matching ranks"))
BOARD = Mistake("ignored-board", msg("Overlooked a door card"))
FOLDED = Mistake("counted-folded", msg("Counted a folded door card"))
SUITS_MISREAD = Mistake("misread-suits", msg("Misread the suits"))
GAP = Mistake("misread-run", msg("Misjudged how the ranks connect"))
OVERLOOKED = Mistake("overlooked", msg("Overlooked what the hand has"))

_WIDGET = OneChoice(tuple(Option(t.value, TIERS[t].name, aside=t in LEFTOVERS) for t in Tier))
_HIGH, _LOW = between(10, 14), between(2, 9)
_TRIPS = (Tier.HIGH_TRIPS, Tier.LOW_TRIPS)
_BARE_PAIRS = (Tier.CONCEALED_LOW_PAIR, Tier.SPLIT_LOW_PAIR)
_PAIRS = (Tier.HIGH_PAIR, Tier.LOW_PAIR_HIGH_KICKER, *_BARE_PAIRS)
_FLUSHES = (Tier.STRAIGHT_FLUSH_DRAW, Tier.HIGH_THREE_FLUSH, Tier.OTHER_THREE_FLUSH)


def _matched_start(skill: str, deck: Deck, near: bool) -> list[Card]:
    pick = deck.rng.choice
    high = Rank.TEN if near else pick(_HIGH)
    low = Rank.NINE if near else pick(_LOW)
    if skill == TRIPS.id:
        return deck.take_each([pick((high, low))] * 3)
    if skill == HIGH_PAIR.id:
        pair = high if deck.chance(0.55) else Rank.NINE
        kicker = pick(without(RANKS, [pair]))
    else:
        pair = pick(without(_LOW, [low]))
        kicker = high if skill == KICKER.id and deck.chance(0.5) else low
    cards = deck.take_each([pair, pair, kicker])
    return cards if deck.chance(0.5) else [*deck.shuffled(cards[1:]), cards[0]]


def _unmatched_start(skill: str, deck: Deck, near: bool) -> list[Card]:
    pick, roll = deck.rng.choice, deck.rng.random()
    suit = pick(SUITS)
    ranks: Sequence[Rank]
    if skill == STRAIGHT_FLUSH.id:
        run = pick(STRAIGHTS)
        if roll < 0.65:
            ranks = [run[0], pick(run[1:4]), run[4]] if near else deck.distinct(run, 3)
        else:
            top = pick(between(7, 14))
            too_wide = [top, pick(between(top - 4, top - 1)), Rank(top - 5)]
            ranks = AROUND_THE_CORNER if roll > 0.92 else too_wide
        return deck.take_each(ranks, [suit])
    if skill == THREE_FLUSH.id:
        second = pick((Rank.TEN, Rank.NINE)) if near else pick(between(8, 11))
        cards = deck.take_each([pick(between(12, 14)), second], [suit])
        same_colour = SUITS[3 - suit]
        return [*cards, deck.take(pick(between(2, 7)), [suit if roll < 0.9 else same_colour])]
    if skill == THREE_STRAIGHT.id:
        least = Rank.NINE if near else pick(between(9, 12))
        gapped = [Rank.TEN, pick((Rank.JACK, Rank.QUEEN)), Rank.KING]
        misses = [between(8, 10), between(8, 10), gapped, AROUND_THE_CORNER]
        ranks = between(least, least + 2) if roll < 0.6 else pick(misses)
    elif roll < 0.12:
        ranks = [pick(between(12, 14)), Rank.NINE, pick(between(2, 7))]
    else:
        ranks = [*deck.distinct(_HIGH, 2), pick(RANKS)]
    return deck.take_each(ranks)


def _overcard_board(
    start: Start, deck: Deck, opponents: int, near: bool
) -> list[tuple[Card, bool]]:
    """Door cards, and whether each has folded, that only just allow or deny two overcards."""
    second, roll = sorted(start)[1].rank, deck.rng.random()
    doors = [(deck.draw(between(2, second - 1)), False) for _ in range(opponents - 1)]
    if roll < 0.4:
        return [*doors, (deck.draw([second] if near else between(second, 14)), False)]
    if roll < 0.6:
        return [*doors, (deck.draw(between(second, 14)), True)]
    return [*doors, (deck.draw(between(second - 1 if near else 2, second - 1)), False)]


class NameTier(Drill):
    id = "tier"
    title = msg("Name the tier")
    summary = msg("Sort a starting hand into its tier, with the opponents' door cards in view.")
    example = "(As Ah) Kd"
    order = 10
    games = (Game.STUD,)
    skills = (
        TRIPS,
        HIGH_PAIR,
        KICKER,
        SPLIT,
        THREE_FLUSH,
        THREE_STRAIGHT,
        OVERCARDS,
        STRAIGHT_FLUSH,
    )
    mistakes = (
        WEAKER,
        NINE_HIGH,
        TEN_LOW,
        SPLIT_MIXUP,
        MATCHES,
        BOARD,
        FOLDED,
        SUITS_MISREAD,
        GAP,
        OVERLOOKED,
    )
    own_seat = True
    has_twins = True

    def check(self, table: Table) -> Table:
        return check_start_table(table)

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        near, opponents = deck.chance(level.near_miss_share), level.seat_count(deck.rng) - 1
        if skill in (TRIPS.id, HIGH_PAIR.id, KICKER.id, SPLIT.id):
            start = Start(*_matched_start(skill, deck, near))
        else:
            start = Start(*deck.shuffled(_unmatched_start(skill, deck, near)))
        if skill == OVERCARDS.id:
            doors = _overcard_board(start, deck, opponents, near)
        else:
            # Folds turn up everywhere, so that one does not give an overcard question away.
            doors = [(deck.draw(), deck.chance(0.08)) for _ in range(opponents)]
        if all(folded for _, folded in doors):
            raise Misdeal
        deck.rng.shuffle(doors)
        return Table((as_dealt(start), *(face_up([card], folded=out) for card, out in doors)))

    def skills_tested(self, question: Question) -> list[str]:
        start, tier = ThirdStreet.of(question.table).start, self._fits(question)[0]
        ranks = sorted(start.ranks)
        unpaired, suited = len(ranks) == 3, start.suit is not None
        corner = start.ranks == set(AROUND_THE_CORNER)
        span = ranks[-1] - ranks[0]
        one_colour = len({min(card.suit, 3 - card.suit) for card in start}) == 1
        connected = start.is_run or corner or (span == 3 and is_high(ranks[0]))
        tested = {
            TRIPS.id: start.is_trips,
            HIGH_PAIR.id: tier is Tier.HIGH_PAIR or start.pair is Rank.NINE,
            SPLIT.id: tier in _BARE_PAIRS,
            KICKER.id: tier in _PAIRS[1:],
            STRAIGHT_FLUSH.id: suited and (tier is Tier.STRAIGHT_FLUSH_DRAW or span == 5 or corner),
            THREE_STRAIGHT.id: unpaired and not suited and connected,
            THREE_FLUSH.id: suited and tier is not Tier.STRAIGHT_FLUSH_DRAW,
            OVERCARDS.id: tier in (Tier.HIGH_OVERCARDS, Tier.NONE),
        }
        near_flush = [THREE_FLUSH.id] if unpaired and one_colour and not suited else []
        return [skill for skill, found in tested.items() if found] + near_flush

    def visible(self, question: Question) -> Table:
        return hide_opponents_holes(question.table)

    def prompt(self, question: Question) -> Message:
        return msg("Which tier is your hand?")

    def widget(self, question: Question) -> OneChoice:
        return _WIDGET

    def answer(self, question: Question) -> str:
        return self._fits(question)[0].value

    def extra_output(self, question: Question) -> dict[str, object]:
        return {"also": [tier.value for tier in self._fits(question)[1:]]}

    def explain(self, question: Question) -> Explanation:
        street = ThirdStreet.of(question.table)
        tier, *also = fitting_tiers(street.start, street.doors)
        reason, cards = tier_reason(tier, street)
        reasons = [reason, *near_misses(street.start)]
        if also:
            names = Listed([msg("“{name}”", name=TIERS[other].name) for other in also])
            reasons.append(msg("It also fits {tiers}, but this tier comes first.", tiers=names))
        reasons += board_facts(street) + ([] if tier is Tier.NONE else needed_cards(street))
        headline = msg("The tier is “{tier}”.", tier=TIERS[tier].name)
        return Explanation(headline, reasons, cards, f"tier-{tier}")

    def judge(self, question: Question, response: str) -> Grade:
        street, chosen = ThirdStreet.of(question.table), Tier(response)
        tier, *also = fitting_tiers(street.start, street.doors)
        if chosen is tier:
            return RIGHT
        if chosen in also:
            note = msg(
                "“{chosen}” is true of this hand, but “{tier}” says more.",
                chosen=TIERS[chosen].name,
                tier=TIERS[tier].name,
            )
            return WEAKER.because(note, Verdict.CLOSE)
        if tier in _TRIPS + _PAIRS or chosen in _TRIPS + _PAIRS:
            return _judge_matches(street.start, tier, chosen)
        return _judge_draws(street, tier, chosen)

    def _fits(self, question: Question) -> list[Tier]:
        street = ThirdStreet.of(question.table)
        return fitting_tiers(street.start, street.doors)


def _high_or_low_mistake(card: Card) -> Grade:
    if is_high(card.rank):
        return TEN_LOW.because(
            msg("You did not count {card} as high. High starts at the ten.", card=card)
        )
    return NINE_HIGH.because(msg("You counted {card} as high. High starts at the ten.", card=card))


def _judge_matches(start: Start, tier: Tier, chosen: Tier) -> Grade:
    if tier in _TRIPS and chosen in _TRIPS:
        return _high_or_low_mistake(start.door)
    if tier in _TRIPS:
        return MATCHES.because(msg("You missed that all three match: {cards}.", cards=list(start)))
    if start.kicker is None:
        note = msg(
            "You saw a match, but {cards} are three different ranks. Opponents' cards are not "
            "yours.",
            cards=list(start),
        )
        return MATCHES.because(note)
    pair = start.paired_cards
    if chosen in _TRIPS:
        return MATCHES.because(
            msg("Trips are three of a rank, and only {cards} match.", cards=pair)
        )
    if chosen not in _PAIRS:
        return MATCHES.because(
            msg("You missed the pair, {cards}. A pair names the tier.", cards=pair)
        )
    if Tier.HIGH_PAIR in (tier, chosen):
        return _high_or_low_mistake(pair[0])
    if Tier.LOW_PAIR_HIGH_KICKER in (tier, chosen):
        return _high_or_low_mistake(start.kicker)
    if start.is_concealed:
        return SPLIT_MIXUP.because(
            msg("You called it split, but {cards} are both face down.", cards=pair)
        )
    return SPLIT_MIXUP.because(
        msg("You called it concealed, but {door} is face up for all to see.", door=start.door)
    )


def _judge_draws(street: ThirdStreet, tier: Tier, chosen: Tier) -> Grade:
    start = street.start
    cards = sorted(start, reverse=True)
    if chosen in _FLUSHES and start.suit is None:
        return SUITS_MISREAD.because(
            msg("You saw a three-flush, but {cards} are not all of one suit.", cards=cards)
        )
    if chosen is Tier.STRAIGHT_FLUSH_DRAW:
        return GAP.because(
            msg(
                "No straight holds all of {cards}: they must lie within five ranks in a row.",
                cards=cards,
            )
        )
    if chosen is Tier.HIGH_THREE_STRAIGHT:
        if start.is_run:
            return GAP.because(
                msg(
                    "{cards} are in a row, but a high three-straight starts at 9-10-J.", cards=cards
                )
            )
        return GAP.because(
            msg(
                "{cards} are not three in a row. No gap is allowed, and a run cannot turn the "
                "corner at the ace.",
                cards=cards,
            )
        )
    if chosen in (Tier.HIGH_THREE_FLUSH, Tier.HIGH_OVERCARDS) and not is_high(cards[1].rank):
        return _high_or_low_mistake(cards[1])
    if chosen is Tier.HIGH_OVERCARDS:
        note = msg(
            "You overlooked {door}. Overcards must be above every live door card, and {card} is "
            "not.",
            door=max(street.doors),
            card=cards[1],
        )
        return BOARD.because(note)
    if tier is Tier.STRAIGHT_FLUSH_DRAW and chosen in _FLUSHES:
        return GAP.because(
            msg(
                "You saw the suit, but {cards} are also close enough to make a straight.",
                cards=cards,
            )
        )
    if chosen is Tier.OTHER_THREE_FLUSH:
        return _high_or_low_mistake(cards[1])
    if tier is Tier.HIGH_OVERCARDS and len(start.overcards(street.folded)) < 2:
        return FOLDED.because(
            msg("You may have counted {door}, but that player has folded.", door=max(street.folded))
        )
    note = msg(
        "You saw nothing in {cards}. With no pair, check the suits, then the run, then the "
        "door cards.",
        cards=cards,
    )
    return OVERLOOKED.because(note)


DRILL = NameTier()
