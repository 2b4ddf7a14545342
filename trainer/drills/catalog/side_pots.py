"""How large are the main pot and the side pots?"""

from decimal import Decimal

from trainer.drills.amount_widgets import PotSizes, amounts_in, as_response, listed, pot_name
from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.shared.deck import Deck
from trainer.drills.shared.pots.deals import (
    paid_by_folded_seats,
    paid_by_live_seats,
    seated,
    with_unmatched_chips,
)
from trainer.drills.shared.pots.mistakes import (
    MISCOUNT,
    MISSED_SIDE_POT,
    POT_MISTAKES,
    misbuilt_pots,
)
from trainer.drills.shared.pots.sums import pot_step, pot_sum, return_step
from trainer.drills.tracks import Track
from trainer.stud.rules import Game
from trainer.stud.stakes import Chips
from trainer.stud.table import Table, face_up
from trainer.stud.written_pots import Pots, check_paid, paid_of, pots_of
from trainer.text import Message, msg

ONE_ALL_IN = Skill(
    "side-pots/one-all-in",
    msg("The main pot and a side pot"),
    msg("The main pot takes from each seat as much as the all-in paid. The rest is a side pot."),
    stage=3,
)
FOLDED_CHIPS = Skill(
    "side-pots/folded-chips",
    msg("Folded chips"),
    msg("A folded seat's chips fill the pots like anyone's, but they never start a side pot."),
    stage=4,
)
UNMATCHED = Skill(
    "side-pots/unmatched-chips",
    msg("Chips that nobody matched"),
    msg("What one seat paid beyond every other goes back to it, and is in no pot."),
    stage=4,
)
SEVERAL_ALL_INS = Skill(
    "side-pots/several-all-ins",
    msg("Several all-ins"),
    msg("Work up from the smallest all-in. Each different amount closes one pot."),
    stage=5,
)

POT_ORDER = Mistake("pot-order", msg("Mixed up the main pot and a side pot"))
EXTRA_POT = Mistake("extra-pot", msg("Made a side pot too many"))


class SidePots(Drill):
    id = "side-pots"
    title = msg("Build the side pots")
    summary = msg("Make the main pot and the side pots from what each seat has paid.")
    example = "Kd paid 10 / 2c paid 4 folded / 7h paid 25 / 9s paid 25"
    order = 210
    games = tuple(Game)
    track = Track.DEALER
    skills = (ONE_ALL_IN, FOLDED_CHIPS, UNMATCHED, SEVERAL_ALL_INS)
    mistakes = (*POT_MISTAKES, POT_ORDER, EXTRA_POT)
    reads_paid = True

    def check(self, table: Table) -> Table:
        check_paid(table)
        return table

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        rng, is_hard = deck.rng, level is Level.HARD
        if skill == SEVERAL_ALL_INS.id:
            all_ins = 2 + (level > Level.EASY and deck.chance(level.near_miss_share / 2))
        elif skill == ONE_ALL_IN.id:
            all_ins = 1
        else:
            all_ins = rng.choice((0, 1, 1, 1, 1 + is_hard))
        seats = max(3, all_ins + rng.randint(2, 2 + (level > Level.EASY)))
        live = paid_by_live_seats(rng, level, seats, all_ins, is_round=True)
        if all_ins and seats > all_ins + 2 and deck.chance(0.4):
            live[-1] = live[0]  # equal all-ins share a pot
        count = max(level.seat_count(rng) - seats, skill == FOLDED_CHIPS.id)
        folded = paid_by_folded_seats(rng, live, count if skill != ONE_ALL_IN.id else 0)
        if skill == UNMATCHED.id:
            live = with_unmatched_chips(rng, live)
        return seated(deck, [face_up([deck.draw()])._replace(paid=n) for n in live], folded)

    def skills_tested(self, question: Question) -> list[str]:
        table, pots = question.table, pots_of(question.table)
        tested = {
            SEVERAL_ALL_INS.id: len(pots.layers) > 2,
            UNMATCHED.id: pots.returned,
            FOLDED_CHIPS.id: any(n for seat, n in paid_of(table).items() if seat not in table.live),
            ONE_ALL_IN.id: len(pots.layers) == 2,
        }
        return [skill for skill, found in tested.items() if found] or [ONE_ALL_IN.id]

    def prompt(self, question: Question) -> Message:
        return msg("How much is in each pot?")

    def widget(self, question: Question) -> PotSizes:
        return PotSizes(len(question.table.live))

    def answer(self, question: Question) -> list[Chips]:
        return pots_of(question.table).sizes

    def right_response(self, question: Question) -> str:
        return as_response(self.answer(question))

    def explain(self, question: Question) -> Explanation:
        pots = pots_of(question.table)
        steps = [return_step(pots, pots.returned)] if pots.returned else []
        steps += [pot_step(pots, place) for place in range(len(pots.layers))]
        return Explanation(_headline(pots), steps, (), "side-pots")

    def judge(self, question: Question, response: str) -> Grade:
        pots, given = pots_of(question.table), amounts_in(response)
        if given == pots.sizes:
            return RIGHT
        if sorted(given) == sorted(pots.sizes):
            note = msg("The main pot comes first. It is the one that every seat still in can win.")
            return POT_ORDER.because(note)
        named = (grade for wrong, grade in misbuilt_pots(question.table) if wrong.sizes == given)
        return next(named, None) or _first_fault(pots, given)


def _headline(pots: Pots) -> Message:
    main, sides = Decimal(pots.sizes[0]), listed(pots.sizes[1:])
    if not sides.items:
        return msg("There is just one pot, of {main}.", main=main)
    if len(sides.items) == 1:
        return msg("The main pot is {main}, and the side pot {side}.", main=main, side=sides)
    return msg("The main pot is {main}, and the side pots {sides}.", main=main, sides=sides)


def _first_fault(pots: Pots, given: list[Chips]) -> Grade:
    if len(given) != len(pots.layers):
        note = msg(
            "There is one pot for each different amount that the seats still in have in play: "
            "{amounts}.",
            amounts=listed([pots.ceiling(place) for place in range(len(pots.layers))]),
        )
        return (MISSED_SIDE_POT if len(given) < len(pots.layers) else EXTRA_POT).because(note)
    place = next(place for place, size in enumerate(pots.sizes) if size != given[place])
    note = msg(
        "{pot}: {sum}, not {given}.",
        pot=pot_name(place),
        sum=pot_sum(pots, place),
        given=Decimal(given[place]),
    )
    return MISCOUNT.because(note)


DRILL = SidePots()
