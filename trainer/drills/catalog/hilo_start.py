"""Which Stud Hi-Lo group is this starting hand in?"""

from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared.deck import Deck, between, require, without
from trainer.drills.shared.shapes import ThirdStreet, check_start_table, hide_opponents_holes
from trainer.drills.shared.start_facts import matching_cards_note
from trainer.drills.widgets import OneChoice, Option
from trainer.stud.cards import SUITS, Card, Rank
from trainer.stud.groups import GROUPS, Group, fitting_groups, group_of
from trainer.stud.low import LOW_RANKS, is_low
from trainer.stud.rules import Game
from trainer.stud.starts import Start
from trainer.stud.table import Table, as_dealt
from trainer.text import Listed, Message, msg

BIG_PAIRS = Skill(
    "hilo-start/aces-and-high-pairs",
    msg("Aces, high pairs and trips"),
    msg("Aces are sorted by their kicker. Nines to kings are a high pair with any kicker."),
    stage=4,
)
LOW_PAIRS = Skill(
    "hilo-start/low-pairs",
    msg("Low pairs in hi-lo"),
    msg("Twos to eights are a low pair. An ace beside them is a low kicker; a nine is high."),
    stage=5,
    weight=0.6,
)
THREE_LOWS = Skill(
    "hilo-start/three-lows",
    msg("Three low cards"),
    msg("With three lows, look for an ace and two wheel cards first, then for a run."),
    stage=5,
)
SUITED = Skill(
    "hilo-start/suited",
    msg("Suited starts in hi-lo"),
    msg("Three suited lows play both ways. With a nine to king they are only a three-flush."),
    stage=6,
    weight=0.8,
)

LATER_GROUP = Mistake("later-group", msg("Named a group that comes later in the list"))
NINE_LOW = Mistake("high-card-as-low", msg("Counted a nine or higher as low"))
ACE_HIGH = Mistake("ace-high", msg("Counted the ace as high"))
LOW_HIGH = Mistake("low-card-as-high", msg("Counted an eight or lower as high"))
ACES = Mistake("aces-apart", msg("Mixed up aces and other pairs"))
MATCHES = Mistake("miscounted-matches", msg("Miscounted the matching ranks"))
SUITS_MISREAD = Mistake("misread-suits", msg("Misread the suits"))
GAP = Mistake("misread-run", msg("Misjudged how the ranks connect"))
NOT_WHEEL = Mistake("wheel-cards", msg("Misjudged the wheel cards"))

_WIDGET = OneChoice(tuple(Option(group.value, GROUPS[group].name) for group in Group))
_ACES = (Group.ACES_LOW_KICKER, Group.ACES_HIGH_KICKER)
_LOW_PAIRS = (Group.LOW_PAIR_LOW_KICKER, Group.LOW_PAIR_HIGH_KICKER)
_PAIRS = (*_ACES, Group.HIGH_PAIR, *_LOW_PAIRS)
_SUITED = (Group.SUITED_LOW_RUN, Group.SUITED_LOWS, Group.THREE_FLUSH)
_RUNS = (Group.SUITED_LOW_RUN, Group.LOW_RUN)
_NO_LOW = (Group.THREE_FLUSH, Group.NONE)
_GROUPS_OF = {
    BIG_PAIRS.id: (Group.TRIPS, *_ACES, Group.HIGH_PAIR),
    LOW_PAIRS.id: _LOW_PAIRS,
    THREE_LOWS.id: (Group.ACE_TWO_WHEEL, Group.LOW_RUN, Group.THREE_LOWS, Group.NONE),
    SUITED.id: _SUITED,
}

# How good each group is. `make bench ARGS=advice` shows how often the coach plays each.
_BEST = msg("This is one of the best groups: nearly always worth playing, even against a bet.")
_GOOD = msg("This is a strong group: usually worth playing, unless its cards are dead.")
_WORTH = {
    Group.TRIPS: _BEST,
    Group.ACES_LOW_KICKER: _BEST,
    Group.ACES_HIGH_KICKER: msg(
        "This is a strong group: nearly always worth playing, and best against few opponents."
    ),
    Group.HIGH_PAIR: msg(
        "This group is weaker than it looks. It wants few opponents, and no higher door card or "
        "ace among them."
    ),
    Group.LOW_PAIR_LOW_KICKER: msg(
        "This is a middling group. It wants live cards, and is best with an ace."
    ),
    Group.LOW_PAIR_HIGH_KICKER: msg("This is a weak group: usually a fold against a bet."),
    Group.SUITED_LOW_RUN: _BEST,
    Group.SUITED_LOWS: _BEST,
    Group.ACE_TWO_WHEEL: _GOOD,
    Group.LOW_RUN: _GOOD,
    Group.THREE_LOWS: msg(
        "This group is mixed: good with an ace or close ranks, and poor with an eight against "
        "other low draws."
    ),
    Group.THREE_FLUSH: msg(
        "This group is often a fold against a bet. It wants a live suit and two low cards."
    ),
    Group.NONE: msg("This is the weakest group: fold it, unless you can steal the antes."),
}


def _start_in(group: Group, deck: Deck, near: bool) -> Start:
    """A near miss uses the ranks most often misjudged: the eight, the nine and the ace."""
    pick = deck.rng.choice
    high = Rank.NINE if near else pick(between(9, 13))
    low = pick((Rank.EIGHT, Rank.ACE)) if near else pick(LOW_RANKS)
    small, other = deck.rng.sample(without(between(2, 8), [low]), 2)
    first = deck.rng.randrange(6)
    ranks = {
        Group.TRIPS: [pick((high, low))] * 3,
        Group.ACES_LOW_KICKER: [Rank.ACE, Rank.ACE, low],
        Group.ACES_HIGH_KICKER: [Rank.ACE, Rank.ACE, high],
        Group.HIGH_PAIR: [high, high, pick(between(2, 14))],
        Group.LOW_PAIR_LOW_KICKER: [small, small, low],
        Group.LOW_PAIR_HIGH_KICKER: [low, low, high],
        Group.ACE_TWO_WHEEL: [Rank.ACE, *deck.distinct(between(2, 4 if near else 5), 2)],
        **{run: list(LOW_RANKS[first : first + 3]) for run in _RUNS},
    }.get(group, [high if group in _NO_LOW else other, low, small])
    start = Start(
        *deck.shuffled(deck.take_each(ranks, [pick(SUITS)] if group in _SUITED else SUITS))
    )
    require(group_of(start) is group)
    return start


def _start(question: Question) -> Start:
    return ThirdStreet.of(question.table).start


def _highest_first(start: Start) -> list[Card]:
    return sorted(start, key=lambda card: card.rank.ace_low, reverse=True)


class NameGroup(Drill):
    id = "hilo-start"
    title = msg("Name the hi-lo start")
    summary = msg("Sort a Stud Hi-Lo start into its group, and see which halves it plays for.")
    example = "(3s 4s) 5s"
    order = 70
    games = (Game.STUD8,)
    skills = (BIG_PAIRS, LOW_PAIRS, THREE_LOWS, SUITED)
    mistakes = (
        LATER_GROUP,
        NINE_LOW,
        ACE_HIGH,
        LOW_HIGH,
        ACES,
        MATCHES,
        SUITS_MISREAD,
        GAP,
        NOT_WHEEL,
    )
    own_seat = True
    has_twins = True

    def check(self, table: Table) -> Table:
        return check_start_table(table)

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        group, near = deck.rng.choice(_GROUPS_OF[skill]), deck.chance(level.near_miss_share)
        return Table((as_dealt(deck.attempt(lambda: _start_in(group, deck, near))),))

    def skills_tested(self, question: Question) -> list[str]:
        group = group_of(_start(question))
        return [skill for skill, groups in _GROUPS_OF.items() if group in groups]

    def visible(self, question: Question) -> Table:
        return hide_opponents_holes(question.table)

    def prompt(self, question: Question) -> Message:
        return msg("Which hi-lo group is your hand in?")

    def widget(self, question: Question) -> OneChoice:
        return _WIDGET

    def answer(self, question: Question) -> str:
        return group_of(_start(question)).value

    def explain(self, question: Question) -> Explanation:
        start = _start(question)
        group, *later = fitting_groups(start)
        reasons = [_reason(group, start)]
        if also := [GROUPS[other].name for other in later if other is not Group.THREE_LOWS]:
            names = Listed([msg("“{name}”", name=name) for name in also])
            reasons.append(msg("It also fits {groups}, but this group comes first.", groups=names))
        headline = msg("The group is “{group}”.", group=GROUPS[group].name)
        cards = start.paired_cards if group is Group.HIGH_PAIR else list(start)
        return Explanation(
            headline, [*reasons, _low_prospect(start), _WORTH[group]], cards, f"group-{group}"
        )

    def judge(self, question: Question, response: str) -> Grade:
        start, chosen = _start(question), Group(response)
        group, *later = fitting_groups(start)
        if chosen is group:
            return RIGHT
        if chosen in later:
            note = msg(
                "“{group}” comes before “{chosen}”, and the first group that fits names the hand.",
                group=GROUPS[group].name,
                chosen=GROUPS[chosen].name,
            )
            return LATER_GROUP.because(note)
        if _distinct_ranks_in(chosen) != len(start.ranks):
            return MATCHES.because(matching_cards_note(start, _highest_first(start)))
        return (
            _judge_pair(start, group, chosen) if start.pair else _judge_draw(start, group, chosen)
        )


def _reason(group: Group, start: Start) -> Message:
    cards = _highest_first(start)
    facts = {"cards": cards, "pair": start.paired_cards, "kicker": start.kicker, "top": cards[0]}
    return {
        Group.TRIPS: msg("{cards} are three of a kind, one group whatever the rank.", **facts),
        Group.ACES_LOW_KICKER: msg("{pair} are aces, and {kicker} is eight or lower.", **facts),
        Group.ACES_HIGH_KICKER: msg("{pair} are aces, and {kicker} is above an eight.", **facts),
        Group.HIGH_PAIR: msg("{pair} are a pair of nines to kings, too high for a low.", **facts),
        Group.LOW_PAIR_LOW_KICKER: msg("{pair} are a low pair, and {kicker} is low too.", **facts),
        Group.LOW_PAIR_HIGH_KICKER: msg(
            "{pair} are a low pair, and {kicker} is above an eight.", **facts
        ),
        Group.SUITED_LOW_RUN: msg("{cards} are all low, of one suit and in a row.", **facts),
        Group.SUITED_LOWS: msg("{cards} are all low and of one suit, but not in a row.", **facts),
        Group.ACE_TWO_WHEEL: msg("{cards} are an ace and two cards from two to five.", **facts),
        Group.LOW_RUN: msg("{cards} are all low and in a row, but not of one suit.", **facts),
        Group.THREE_LOWS: msg(
            "{cards} are all low, but not suited, not in a row, and not an ace with two wheel "
            "cards.",
            **facts,
        ),
        Group.THREE_FLUSH: msg("{cards} share a suit, but {top} is not a low card.", **facts),
        Group.NONE: msg("{cards} make no pair and no three-flush, and {top} is not low.", **facts),
    }[group]


def _low_prospect(start: Start) -> Message:
    return (
        msg("With no low card it can never make a low: it plays for the high alone."),
        msg("With one low rank, a low would take all four cards to come."),
        msg("With two low ranks, a low would take three of the four cards to come."),
        msg("With three low ranks, a low takes only two of the four cards to come."),
    )[sum(map(is_low, start.ranks))]


def _distinct_ranks_in(group: Group) -> int:
    return 1 if group is Group.TRIPS else 2 if group in _PAIRS else 3


def _high_or_low_mistake(card: Card) -> Grade:
    if card.rank is Rank.ACE:
        return ACE_HIGH.because(msg("You counted {card} as high. Here the ace is low.", card=card))
    if is_low(card.rank):
        return LOW_HIGH.because(
            msg("You did not count {card} as low. Low goes up to the eight.", card=card)
        )
    return NINE_LOW.because(msg("You counted {card} as low. Low stops at the eight.", card=card))


def _judge_pair(start: Start, group: Group, chosen: Group) -> Grade:
    pair = start.paired_cards
    if group in _ACES and chosen not in _ACES:
        note = msg("{cards} are both high and low, so aces have groups of their own.", cards=pair)
        return ACES.because(note)
    if chosen in _ACES and group not in _ACES:
        return ACES.because(msg("That group needs two aces, and the pair is {cards}.", cards=pair))
    assert start.kicker
    return _high_or_low_mistake(pair[0] if Group.HIGH_PAIR in (group, chosen) else start.kicker)


def _judge_draw(start: Start, group: Group, chosen: Group) -> Grade:
    cards = _highest_first(start)
    if chosen in _SUITED and start.suit is None:
        return SUITS_MISREAD.because(
            msg("You saw a three-flush, but {cards} are not all of one suit.", cards=cards)
        )
    if (group in _NO_LOW) != (chosen in _NO_LOW):
        return _high_or_low_mistake(cards[0] if group in _NO_LOW else max(cards))
    if chosen is Group.NONE:
        return SUITS_MISREAD.because(msg("You missed that {cards} share a suit.", cards=cards))
    if chosen in _RUNS:
        return GAP.because(msg("{cards} are not three in a row: there is a gap.", cards=cards))
    if Rank.ACE not in start.ranks:
        return NOT_WHEEL.because(
            msg("That group needs an ace, and {cards} have none.", cards=cards)
        )
    return NOT_WHEEL.because(
        msg("The wheel stops at the five, so {card} is too high.", card=cards[0])
    )


DRILL = NameGroup()
