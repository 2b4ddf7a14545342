"""Each point as sentences: the hand's chance first, and then what it is measured against."""

from decimal import Decimal
from typing import NamedTuple

from trainer.coach.forecasts import Chances, Forecast
from trainer.coach.spots import Choice
from trainer.drills.catalog.later_street.games.guide import how_often
from trainer.drills.catalog.later_street.points import Point, fair_share
from trainer.drills.catalog.later_street.scene import Scene
from trainer.drills.shared.decisions.facts import roughly
from trainer.stud.written_betting import Betting
from trainer.text import Message, Percent, msg
from trainer.text.message import paragraph

_HEADS_UP = 0.48  # the seat's part of the bets, above which it is called a half

_AT_SHOWDOWN = msg("At a showdown against their likely hands, {winning}.")
_THE_PRICE = msg("You pay {call} and the pot will be {total}, so you need {price}.")
_LOSES = msg("You would put in {fair} of the new money, so that loses.")
_BLUFF_NEEDS = msg("A bluff of {risk} to win {pot} must work {needed} of the time.")
_IF_BET = msg("If you bet and someone stays, {winning_if_called}.")
_IF_RAISE = msg("If you raise and someone stays, {winning_if_called}.")

_SENTENCES = {
    Point.NO_PRICE: [
        _AT_SHOWDOWN,
        msg("Even this call needs {price}, and calling to the end needs {end_price}."),
    ],
    Point.BETS_TO_COME: [
        _AT_SHOWDOWN,
        msg("This call alone needs {price}, but calling to the end needs {end_price}."),
    ],
    Point.RAISE_BEHIND: [
        _AT_SHOWDOWN,
        msg("A call needs only {price}, but it is raised behind you {raised} of the time."),
    ],
    Point.PAYS_WHEN_BEHIND: [
        _AT_SHOWDOWN,
        msg(
            "That covers the price, but the later bets do not favour you: more go in when you "
            "are beaten than when you are ahead."
        ),
    ],
    Point.ABOUT_EVEN: [_AT_SHOWDOWN, _THE_PRICE, msg("That is close, so small things tip it.")],
    Point.HAS_PRICE: [
        _AT_SHOWDOWN,
        msg("This call needs {price}, and even calling to the end needs only {end_price}."),
    ],
    Point.HAS_THIS_PRICE: [
        _AT_SHOWDOWN,
        msg(
            "This call needs only {price}. Calling to the end would need {end_price}, but you "
            "can stop if the next cards go against you."
        ),
    ],
    Point.IMPLIED_ODDS: [
        _AT_SHOWDOWN,
        _THE_PRICE,
        msg("What you win on later streets, when the cards go your way, makes up the rest."),
    ],
    Point.VALUE: [_IF_BET, msg("You put in only {fair} of the new money, so that gains.")],
    Point.THINS: [
        msg("More players fold if you make them pay. Against those left, {winning_if_called}."),
        msg("Otherwise that is {share_otherwise}."),
    ],
    Point.FREEROLL: [
        msg(
            "You are close to a freeroll: you win nothing {nothing} of the time, and scoop {scoop}."
        ),
        msg("More bets cost little when you split, and gain much when you scoop."),
    ],
    Point.BLUFF: [
        _BLUFF_NEEDS,
        msg("Here it works {all_fold} of the time, and you can seldom win any other way."),
    ],
    Point.SEMI_BLUFF: [
        msg("You have two ways to win. You take the pot at once {all_fold} of the time."),
        msg("When someone stays, {winning_if_called}."),
    ],
    Point.LEADS: [
        _IF_BET,
        msg("That alone gains little or nothing, but the hand goes better if you take the lead."),
    ],
    Point.WORST_OF_IT: [_IF_BET, _LOSES],
    Point.FEW_FOLD: [_BLUFF_NEEDS, msg("Here it works {seldom}.")],
    Point.ONLY_WORSE_FOLD: [
        _IF_BET,
        _LOSES,
        msg("The hands that fold are mostly ones that you beat anyway."),
    ],
    Point.FOLDS_TOO_LITTLE: [
        _IF_BET,
        _LOSES,
        msg("The pots that you would win at once do not make up for it."),
    ],
    Point.KEEPS_THEM_IN: [msg("A raise would drive out players whose calls you want.")],
    Point.INDUCES: [
        msg("Your hand is strong, but it wins at least as much if the others do the betting.")
    ],
    Point.TOO_THIN: [
        _IF_BET,
        msg("That is too little to gain from, since the better hands may raise."),
    ],
}


class Reasons(NamedTuple):
    betting: Betting
    scene: Scene
    chances: Chances
    forecast: Forecast

    def of(self, point: Point) -> Message:
        sentences = _SENTENCES[point]
        if point in (Point.HAS_PRICE, Point.NO_PRICE) and self.scene.is_river:
            sentences = [_AT_SHOWDOWN, _THE_PRICE]
        if self.scene.faces_bet:
            sentences = [_IF_RAISE if each is _IF_BET else each for each in sentences]
        figures = self._figures()
        return paragraph([each._replace(values=_used_by(each, figures)) for each in sentences])

    def _figures(self) -> dict[str, object]:
        scene, chances, called = self.scene, self.chances, self.forecast.replies[Choice.CALL]
        raised = self.forecast.replies.get(Choice.RAISE, called)
        fair = fair_share(raised)
        return {
            "winning": self._winning(chances.share),
            "winning_if_called": self._winning(raised.share),
            "share_otherwise": roughly(called.share),
            "scoop": roughly(chances.scoop),
            "nothing": roughly(chances.nothing),
            "all_fold": roughly(raised.all_fold),
            "seldom": how_often(raised.all_fold),
            "raised": roughly(called.raised),
            "fair": msg("half") if fair > _HEADS_UP else roughly(fair),
            "price": Percent(scene.price),
            "end_price": Percent(scene.price_to_the_end),
            "needed": Percent(scene.bluffs_price),
            "call": self._money(scene.spot.to_call),
            "total": self._money(scene.called_pot),
            "risk": self._money(scene.risk),
            "pot": self._money(scene.spot.pot),
        }

    def _winning(self, share: float) -> Message:
        if self.scene.spot.game.splits_pot:
            return msg("you win {share} of the pot on average", share=roughly(share))
        return msg("you win {share} of the time", share=roughly(share))

    def _money(self, small_bets: float) -> Decimal:
        return self.betting.stakes.amount(round(small_bets * self.betting.small_bet))


def _used_by(sentence: Message, figures: dict[str, object]) -> dict[str, object]:
    return {name: figure for name, figure in figures.items() if f"{{{name}}}" in sentence.id}
