"""What does the seat to act owe, and what may it bet or raise to?"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from trainer.drills.amount_widgets import OwedAndRaises, amounts_in, as_response
from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Question, Skill, Swap
from trainer.drills.catalog.betting import deals, facts
from trainer.drills.catalog.betting.mistakes import MISTAKES, diagnose
from trainer.drills.catalog.betting.situation import Situation, situation_at
from trainer.drills.shared.deck import Deck
from trainer.drills.tracks import Track
from trainer.stud.cards import Card, Seat
from trainer.stud.names import STREET_NAMES
from trainer.stud.rules import Game, Rules
from trainer.stud.stakes import FOURTH, STREETS, THIRD, Chips
from trainer.stud.table import Holding, Table, as_dealt
from trainer.stud.written_betting import Betting
from trainer.stud.written_seats import in_deal_order
from trainer.text import InputError, Message, msg, plural

SIZES = Skill(
    "betting/calls-and-raises",
    msg("Calls and raises"),
    msg(
        "A seat owes the bet, less what it has in on this street. A raise adds the small bet, or "
        "from fifth street the big bet."
    ),
    stage=2,
    weight=0.8,
)
COMPLETING = Skill(
    "betting/completing",
    msg("Completing the bring-in"),
    msg("Completing makes it one small bet in all. That is the round's bet, not a raise."),
    stage=2,
    weight=0.8,
)
CAP = Skill(
    "betting/cap",
    msg("The cap"),
    msg("A street has a bet and three raises, or four under card-room rules."),
    stage=3,
)
OPEN_PAIR = Skill(
    "betting/open-pair",
    msg("The open pair"),
    msg(
        "A pair showing on fourth street allows the big bet too, but only in high-only stud "
        "under card-room rules."
    ),
    stage=4,
    weight=0.8,
)
ALL_INS = Skill(
    "betting/short-all-ins",
    msg("Short all-ins"),
    msg(
        "An all-in of half a bet or more counts as a full one. Less does not: a seat that has "
        "acted may only call or fold, and one that has not may complete."
    ),
    stage=5,
    weight=1.6,
)

_STREETS = {
    SIZES.id: STREETS[1:],
    COMPLETING.id: (THIRD,),
    CAP.id: (THIRD, THIRD, *STREETS[2:]),  # where no open pair can confuse it
    OPEN_PAIR.id: (FOURTH,),
    ALL_INS.id: (THIRD, *STREETS),
}


def _now(question: Question) -> Situation:
    return situation_at(question.table, question.game, question.rules)


def _board_alone(seat: Seat, held: Holding) -> Holding:
    """Its `later` tells a board of three cards from a bare start."""
    dealt = as_dealt(in_deal_order(seat, held)).dealt[2:]
    return held._replace(dealt=dealt, ranks=(), later=held.later or ((),) * (len(dealt) - 1))


class RunTheBetting(Drill):
    id = "betting"
    title = msg("Run the betting")
    summary = msg("Say what a seat owes and may raise to: completing, the cap and short all-ins.")
    example = "Kd / 2c / 9s completes / 7h all-in 25 | stakes 20/40 ante 3 bring-in 5"
    order = 200
    games = tuple(Game)
    track = Track.DEALER
    skills = (SIZES, COMPLETING, CAP, OPEN_PAIR, ALL_INS)
    mistakes = MISTAKES
    has_twins = True

    def read_betting(self, table: Table) -> Table:
        return table.without_conditions()

    def check(self, table: Table) -> Table:
        """Hole cards are dropped, since the dealer sees none."""
        return table._replace(holdings=tuple([_board_alone(*each) for each in table.seats.items()]))

    def propose_for(self, skill: str, deck: Deck, level: Level, game: Game, rules: Rules) -> Table:
        rng = deck.rng
        street = rng.choice(_STREETS[skill])
        # Chosen first, so that a misdeal does not favour the turns that are easiest to reach.
        count = {
            SIZES.id: rng.choice((0, 1, 2, 2, 2)),
            CAP.id: rules.max_raises + rng.randrange(2),
            OPEN_PAIR.id: rng.choice((0, 0, 1, 1, 2)),
        }.get(skill, rng.randrange(2))
        parts = (deals.under_half,) * 5 + (deals.from_half,) * 2 + (deals.just_half, None)
        part = rng.choice(parts if count or street == THIRD else parts[:-1])

        def play() -> Table:
            scene = deals.Scene(deck, level, game, rules, street, skill == OPEN_PAIR.id)
            deals.bets(scene, count)
            if skill == ALL_INS.id and part:
                scene.stay(2)
                scene.all_in(part)
            elif skill == ALL_INS.id:
                scene.call_all_in()
            scene.stay(3 if skill in (ALL_INS.id, COMPLETING.id) else 1)
            return scene.table

        return self.check(deck.attempt(play))

    def skills_tested(self, question: Question) -> list[str]:
        now = _now(question)
        tested = {
            ALL_INS.id: now.all_ins,
            OPEN_PAIR.id: now.open_pairs,
            CAP.id: len(now.full_bets) >= facts.NEAR_CAP,
            COMPLETING.id: now.street == THIRD and len(now.full_bets) < 2,
        }
        return [skill for skill, found in tested.items() if found] or [SIZES.id]

    def betting(self, question: Question) -> Betting:
        return _now(question).betting

    def prompt(self, question: Question) -> Message:
        now = _now(question)
        return msg(
            "{street}: what does seat {seat} owe, and what may it bet or raise to?",
            street=STREET_NAMES[now.street],
            seat=now.legal.seat,
        )

    def rule_in_force(self, question: Question) -> Message:
        return plural(
            "{rules} rules: {count} raise",
            "{rules} rules: {count} raises",
            question.rules.max_raises,
            rules=question.rules.label,
        )

    def widget(self, question: Question) -> OwedAndRaises:
        return OwedAndRaises()

    def answer(self, question: Question) -> list[Chips]:
        return [_now(question).owed, *_now(question).totals]

    def right_response(self, question: Question) -> str:
        return as_response(self.answer(question))

    def extra_output(self, question: Question) -> dict[str, object]:
        return {"seat": _now(question).legal.seat}

    def explain(self, question: Question) -> Explanation:
        now = _now(question)
        cards = [card for pair in now.open_pairs.values() for card in pair]
        rule = "short-all-ins" if now.all_ins else "what-is-owed"
        return Explanation(facts.headline(now), facts.steps(now), cards, rule)

    def judge(self, question: Question, response: str) -> Grade:
        owed, *totals = given = amounts_in(response)
        return RIGHT if given == self.answer(question) else diagnose(_now(question), owed, totals)

    def swappable_cards(self, question: Question) -> list[Card]:
        """Cards change the amounts only where they make or break an open pair."""
        may_double = question.game.open_pair_doubles_bet(question.rules)
        is_open = may_double and _now(question).street == FOURTH
        return [held.up[1] for held in question.table.live.values()] if is_open else []

    def changing_swaps(self, question: Question, swaps: Sequence[Swap]) -> Iterator[Swap]:
        doors = {held.up[-1]: held.up[0].rank for held in question.table.live.values()}
        for old, new in swaps:
            if (old.rank is doors[old]) != (new.rank is doors[old]):
                with suppress(InputError):  # another seat now opens, or a big bet is illegal
                    yield from super().changing_swaps(question, [(old, new)])


DRILL = RunTheBetting()
