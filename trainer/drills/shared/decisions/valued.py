"""What the drills that the coach grades have in common, on any street."""

from abc import abstractmethod
from collections.abc import Iterator

from trainer.coach.spots import MAX_BETS, Choice
from trainer.coach.values import CLOSE_WITHIN, Values
from trainer.drills.base import Drill, Question
from trainer.drills.figures import ActionValue, small_bets
from trainer.drills.shared.decisions.decision import as_detail, stored_values
from trainer.drills.shared.decisions.wording import ACTION_WORDS, YOUR_TURN, label
from trainer.drills.widgets import OneAction, Option
from trainer.stud.cards import Card
from trainer.stud.rules import STANDARD, Game, Rules
from trainer.stud.table import Table
from trainer.stud.written_betting import Betting, learners_turn
from trainer.text import InputError, Message, msg
from trainer.text.message import paragraph

UNSURE = msg("The coach is unsure of this spot, so it cannot be asked. Make it an opinion.")


class ValuedDrill(Drill):
    """It is seat 1's turn, and each action is marked by what it costs against the best."""

    own_seat = True
    has_twins = True

    @abstractmethod
    def todays_values(self, question: Question) -> Values: ...

    def values(self, question: Question) -> Values:
        """Those that were fixed in the question, or else today's."""
        return stored_values(question.detail) if question.detail else self.todays_values(question)

    def why_unaskable(self, question: Question) -> Message | None:
        values, legal = self.values(question), self.betting(question).legal
        if values.is_sure and not values.has_clear_error:
            return msg(
                "Every action here is within {limit} small bets of the best, so this cannot be "
                "asked. Make it an opinion.",
                limit=small_bets(CLOSE_WITHIN),
            )
        lacks_value = legal and legal.raises and Choice.RAISE not in values.of
        return UNSURE if lacks_value or not values.is_sure else None

    def check_askable(self, question: Question) -> None:
        if reason := self.why_unaskable(question):
            raise InputError("not-askable", reason)

    def read_betting(self, table: Table) -> Table:
        return table

    def pose(self, table: Table, game: Game | None = None, rules: Rules = STANDARD) -> Question:
        question = super().pose(table, game, rules)
        return question._replace(table=self.betting(question).table)

    def fixed(self, question: Question) -> Question:
        return question._replace(detail=as_detail(self.values(question)))

    def betting(self, question: Question) -> Betting:
        return learners_turn(question.table, question.game, question.rules)

    def prompt(self, question: Question) -> Message:
        return YOUR_TURN

    def rule_in_force(self, question: Question) -> Message:
        return question.table.conditions.label

    def widget(self, question: Question) -> OneAction:
        betting = self.betting(question)
        return OneAction(
            tuple(
                Option(each.value, label(betting, each), names=ACTION_WORDS[each])
                for each in self.values(question).of
            )
        )

    def answer(self, question: Question) -> str:
        return self.values(question).best.value

    def extra_output(self, question: Question) -> dict[str, object]:
        values = self.values(question)
        return {
            "also": [choice.value for choice in values.also],
            "values": {choice.value: value or 0 for choice, value in values.of.items()},
        }

    def swappable_cards(self, question: Question) -> list[Card]:
        """Folded cards too: they are the dead cards."""
        return list(question.table.cards())


def refuse_dead_cards(table: Table) -> None:
    if table.dead:
        message = msg("The coach counts only door cards as dead. Write each as a seat: 7c folded.")
        raise InputError("untrained-dead-cards", message)


def action_values(betting: Betting, values: Values) -> list[ActionValue]:
    return [
        ActionValue(each.value, label(betting, each), value, values.cost(each), values.result(each))
        for each, value in values.of.items()
    ]


def basis_of(betting: Betting) -> Message:
    """What the values are, and are not."""
    rules, game = betting.setup.rules, betting.setup.game
    basis = betting.table.conditions.basis
    if rules.max_raises >= MAX_BETS or game.open_pair_doubles_bet(rules):
        return paragraph([basis, msg("They assume the standard rules for the bets to come.")])
    return basis


def cautions(betting: Betting, values: Values) -> Iterator[Message]:
    if not values.is_sure:
        yield msg("The coach is unsure here: some of these values are too near to tell apart.")
    if Choice.RAISE not in values.of:
        if betting.legal and betting.legal.raises:
            yield msg("These rules allow a fifth bet, but the coach cannot put a value on one.")
        else:
            yield msg("The betting is capped, so you cannot raise.")
