"""By the beginner's rule of thumb, is this start played or folded?"""

from random import Random

from trainer.coach.values import CLOSE_WITHIN
from trainer.drills.base import RIGHT, Drill, Explanation, Grade, Level, Mistake, Question, Skill
from trainer.drills.catalog.play_or_fold.coach_check import (
    completers_range,
    cost_of_advice,
    with_completion,
)
from trainer.drills.catalog.play_or_fold.facts import HEADLINES, advice_reasons
from trainer.drills.figures import small_bets
from trainer.drills.shared.deck import Deck, between, other_suits, require, without
from trainer.drills.shared.shapes import ThirdStreet, check_start_table, hide_opponents_holes
from trainer.drills.shared.start_facts import of_ranks
from trainer.drills.widgets import OneAction, Option
from trainer.stud.cards import MAX_SEATS, RANKS, SUITS, Card
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rule_of_thumb import Advice, advise
from trainer.stud.rules import Game, Rules
from trainer.stud.starts import Start, is_high
from trainer.stud.table import Table, as_dealt, face_up
from trainer.stud.written_betting import Betting, replay
from trainer.text import InputError, Message, msg

CLEAR_CUT = Skill(
    "play-or-fold/trips-or-nothing",
    msg("Trips, or nothing at all"),
    msg("As a rule of thumb, always play trips, and fold a start that only looks like something."),
    stage=4,
    weight=0.6,
)
HIGH_PAIR = Skill(
    "play-or-fold/high-pair",
    msg("When to play a high pair"),
    msg(
        "As a rule of thumb, play a high pair that no door card beats. Fold one that is under two "
        "door cards, with its rank showing and a lower kicker."
    ),
    stage=5,
)
LOW_PAIR = Skill(
    "play-or-fold/low-pair",
    msg("When to play a low pair"),
    msg(
        "As a rule of thumb, a low pair needs a high kicker above every door card, and live cards."
    ),
    stage=6,
)
THREE_FLUSH = Skill(
    "play-or-fold/three-flush",
    msg("When to play a three-flush"),
    msg("As a rule of thumb, a three-flush needs a high card and at most two of its suit showing."),
    stage=6,
)

LOOSE = Mistake("played-nothing", msg("Played a start with nothing in it"))
TIMID = Mistake("feared-board", msg("Folded a strong start"))
DEAD_CARDS = Mistake("ignored-dead-cards", msg("Overlooked cards that are showing"))
FOLDED_CARDS = Mistake("forgot-folded", msg("Forgot that folded cards are gone too"))
OUTRANKED = Mistake("ignored-higher-doors", msg("Overlooked higher door cards"))
KICKER = Mistake("undervalued-kicker", msg("Undervalued a live high kicker"))
LIVE_DRAW = Mistake("undervalued-draw", msg("Undervalued a live three-flush"))
OPEN_CASE = Mistake("no-call", msg("Stretched the rule of thumb past its cases"))

_WIDGET = OneAction(
    (
        Option(Advice.PLAY.value, msg("Play it"), names=("игра", "играть")),
        Option(Advice.FOLD.value, msg("Fold it"), names=("пас", "фолд")),
    )
)
_MOST_REDEALS = 100
_OPPONENTS = MAX_SEATS - 1
_HIGH, _LOW = between(10, 14), between(2, 9)


def _advice(street: ThirdStreet) -> Advice:
    return advise(street.start, street.doors, street.showing)


def _coachs_objection(
    question: Question, conditions: Conditions = STRONG_NO_RAKE
) -> Message | None:
    table = with_completion(question.table, question.rules)
    advice = _advice(ThirdStreet.of(question.table))
    if not table:
        return None
    cost = cost_of_advice(table.with_conditions(conditions), question.rules, advice)
    if cost <= CLOSE_WITHIN:
        return None
    return msg(
        "The coach disagrees: it estimates that following the rule here costs {cost} small bets "
        "{against}.",
        against=conditions.phrase,
        cost=small_bets(cost),
    )


def _pair(skill: str, deck: Deck, play: bool, near: bool) -> tuple[list[Card], list[Card]]:
    """A pair with its kicker, and the door cards around it."""
    pick = deck.rng.choice
    if skill == HIGH_PAIR.id:
        # Tens to queens can be a play or a fold, so their rank does not give the answer away.
        pair = pick(between(10, 12) if near or not play else _HIGH)
        kicker = pick(between(2, pair - 1))
        above = between(pair + 1, 14)
        rest = between(2, pair if near else pair - 1) if play else RANKS
        door_ranks = [] if play else [pair, pick(above), pick(above)]
    else:
        pair = pick(_LOW)
        kicker = pick(between(11, 14) if play else without(between(7 if near else 2, 9), [pair]))
        rest = tuple(without(between(2, kicker - 1), [pair])) if play else RANKS
        door_ranks = [] if play else [pair]
    own, doors = deck.take_each([pair, pair, kicker]), deck.take_each(door_ranks)
    return own, doors + [deck.draw(rest) for _ in range(_OPPONENTS - len(doors))]


def _three_flush(deck: Deck, play: bool, near: bool) -> tuple[list[Card], list[Card]]:
    suit = deck.rng.choice(SUITS)
    own = [deck.draw(ranks, [suit]) for ranks in (_HIGH if play else _LOW, _LOW, _LOW)]
    gone = (2 if near else deck.rng.randint(0, 1)) if play else (4 if near else 5)
    suits = [[suit]] * gone + [other_suits(suit)] * (_OPPONENTS - gone)
    return own, [deck.draw(suits=allowed) for allowed in suits]


def _clear_cut(deck: Deck, play: bool, near: bool) -> tuple[list[Card], list[Card]]:
    if play:
        own = deck.take_each([deck.rng.choice(_LOW if near else RANKS)] * 3)
    else:
        ranks = deck.distinct(between(9, 14), 2) if near else deck.distinct(RANKS, 2)
        own = deck.take_each([*ranks, deck.rng.choice(without(RANKS, ranks))])
    return own, [deck.draw() for _ in range(_OPPONENTS)]


def _table_with_folds(own: list[Card], doors: list[Card], deck: Deck) -> Table:
    """A table at which an opponent brought it in, one has completed since, and the rest folded."""
    start, doors = Start(*deck.shuffled(own)), deck.shuffled(doors)
    lowest, second = sorted(doors)[:2]
    require(lowest.rank < min(second.rank, start.door.rank))
    acted = doors[doors.index(lowest) + 1 :]
    require(acted)
    folded = sorted(acted)[:-1]
    return Table((as_dealt(start), *(face_up([door], folded=door in folded) for door in doors)))


class PlayOrFold(Drill):
    id = "play-or-fold"
    title = msg("Play or fold")
    former_titles = ("Играть или фолд",)
    summary = msg("Use a beginner's rule of thumb on third street, after an opponent completes.")
    example = "(7s Ah) 7d / Qc"
    order = 80
    games = (Game.STUD,)
    skills = (CLEAR_CUT, HIGH_PAIR, LOW_PAIR, THREE_FLUSH)
    mistakes = (LOOSE, TIMID, DEAD_CARDS, FOLDED_CARDS, OUTRANKED, KICKER, LIVE_DRAW, OPEN_CASE)
    own_seat = True

    def check(self, table: Table) -> Table:
        return check_start_table(table)

    def propose(self, skill: str, deck: Deck, level: Level) -> Table:
        play, near = deck.chance(0.5), deck.chance(level.near_miss_share)

        def build() -> Table:
            if skill == THREE_FLUSH.id:
                own, doors = _three_flush(deck, play, near)
            elif skill == CLEAR_CUT.id:
                own, doors = _clear_cut(deck, play, near)
            else:
                own, doors = _pair(skill, deck, play, near)
            table = _table_with_folds(own, doors, deck)
            require(_advice(ThirdStreet.of(table)) is (Advice.PLAY if play else Advice.FOLD))
            return table

        return deck.attempt(build)

    def deal(
        self,
        skill: Skill,
        rng: Random,
        game: Game,
        rules: Rules,
        level: Level = Level.NORMAL,
        conditions: Conditions = STRONG_NO_RAKE,
    ) -> Question:
        """Never where the coach finds the rule wrong, at the learner's table or a strong one.

        Another try keeps the same answer.
        """
        first = question = super().deal(skill, rng, game, rules, level)
        for _ in range(_MOST_REDEALS):
            objections = (_coachs_objection(question, at) for at in (conditions, STRONG_NO_RAKE))
            if self.answer(question) == self.answer(first) and not any(objections):
                return question
            question = super().deal(skill, rng, game, rules, level)
        return self.deal(skill, rng, game, rules, level, conditions)

    def betting(self, question: Question) -> Betting | None:
        table = with_completion(question.table, question.rules)
        return replay(table, question.game, question.rules) if table else None

    def skills_tested(self, question: Question) -> list[str]:
        start = ThirdStreet.of(question.table).start
        if start.pair:
            return [HIGH_PAIR.id if is_high(start.pair) else LOW_PAIR.id]
        return [CLEAR_CUT.id if start.suit is None else THREE_FLUSH.id]

    def visible(self, question: Question) -> Table:
        return hide_opponents_holes(question.table)

    def prompt(self, question: Question) -> Message:
        return msg("An opponent completes. Play or fold?")

    def rule_in_force(self, question: Question) -> Message:
        return msg("A beginner's rule of thumb")

    def widget(self, question: Question) -> OneAction:
        return _WIDGET

    def check_askable(self, question: Question) -> None:
        if self.answer(question) == Advice.DEPENDS:
            message = msg(
                "The rule of thumb leaves this table open, so it cannot be asked. Make it an "
                "opinion."
            )
            raise InputError("not-askable", message)
        if objection := _coachs_objection(question):
            message = msg("{objection} So this table cannot be asked.", objection=objection)
            raise InputError("not-askable", message)

    def answer(self, question: Question) -> str:
        return _advice(ThirdStreet.of(question.table)).value

    def explain(self, question: Question) -> Explanation:
        street = ThirdStreet.of(question.table)
        advice = _advice(street)
        reasons, cards = advice_reasons(street, advice)
        if objection := _coachs_objection(question):
            reasons.append(objection)
        table = with_completion(question.table, question.rules)
        figures = completers_range(table, question.rules, advice) if table else None
        return Explanation(HEADLINES[advice], reasons, cards, "play-or-fold", figures=figures)

    def judge(self, question: Question, response: str) -> Grade:
        street = ThirdStreet.of(question.table)
        advice = _advice(street)
        if response == advice:
            return RIGHT
        if advice is Advice.DEPENDS:
            note = msg("That may well be a good choice, but the rule of thumb does not say so.")
            return OPEN_CASE.because(note)
        return _judge_fold(street.start) if advice is Advice.PLAY else _judge_play(street)


def _judge_fold(start: Start) -> Grade:
    if start.suit is not None:
        note = msg(
            "It is only a draw, but the suit is live and {card} gives you a second way to win.",
            card=start.high_cards[0],
        )
        return LIVE_DRAW.because(note)
    if start.pair and not is_high(start.pair):
        note = msg(
            "The pair is small, but pairing {kicker} would give you a big two pair.",
            kicker=start.kicker,
        )
        return KICKER.because(note)
    cards = start.paired_cards or list(start)
    return TIMID.because(msg("{cards} are very likely the best hand now.", cards=cards))


def _judge_play(street: ThirdStreet) -> Grade:
    start = street.start
    if start.pair:
        gone = of_ranks(street.showing, [start.pair])
    elif start.suit is not None:
        gone = [card for card in street.showing if card.suit is start.suit]
    else:
        note = msg(
            "{cards} need a lot of help, against a player who already claims a hand.",
            cards=sorted(start, reverse=True),
        )
        return LOOSE.because(note)
    if folded := [card for card in gone if card in street.folded]:
        note = msg(
            "You may have left out {cards}. A folded card is never dealt again.", cards=folded
        )
        return FOLDED_CARDS.because(note)
    if start.pair and is_high(start.pair):
        higher = [door for door in street.doors if door.rank > start.pair]
        note = msg(
            "A high pair looks strong, but each of {cards} may be a bigger one.", cards=higher
        )
        return OUTRANKED.because(note)
    note = msg("This start has to improve to win, and you cannot catch {cards}.", cards=gone)
    return DEAD_CARDS.because(note)


DRILL = PlayOrFold()
