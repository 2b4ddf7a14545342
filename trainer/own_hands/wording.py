"""A habit in plain words."""

from trainer.coach.kinds import HandKind
from trainer.coach.spots import Choice
from trainer.own_hands.report import Leak
from trainer.own_hands.situations import Habit, Holding, LaterKind, Situation
from trainer.stud.stakes import FIFTH, FOURTH, SEVENTH, SIXTH
from trainer.text import Message, Percent, msg

FOLD, CALL, RAISE = Choice

_HABITS = {
    Situation.OPENING: {
        CALL: msg("You post the bring-in {holding}"),
        RAISE: msg("You open for the full bet {holding}"),
    },
    Situation.FIRST_IN: {
        FOLD: msg("First in, you fold {holding}"),
        CALL: msg("First in, you call the bring-in {holding}"),
        RAISE: msg("First in, you complete {holding}"),
    },
    Situation.STEALING: {
        FOLD: msg("With a chance to steal, you fold {holding}"),
        CALL: msg("With a chance to steal, you call the bring-in {holding}"),
        RAISE: msg("You try to steal {holding}"),
    },
    Situation.JOINING: {
        FOLD: msg("Behind callers, you fold {holding}"),
        CALL: msg("Behind callers, you call the bring-in {holding}"),
        RAISE: msg("Behind callers, you complete {holding}"),
    },
    Situation.FACING_COMPLETION: {
        FOLD: msg("You fold to a completion {holding}"),
        CALL: msg("You call a completion {holding}"),
        RAISE: msg("You raise a completion {holding}"),
    },
    Situation.DEFENDING: {
        FOLD: msg("As the bring-in, you fold to a completion {holding}"),
        CALL: msg("As the bring-in, you call a completion {holding}"),
        RAISE: msg("As the bring-in, you raise a completion {holding}"),
    },
    Situation.FACING_TWO_BETS: {
        FOLD: msg("You fold to a raise on third street {holding}"),
        CALL: msg("You call a raise on third street {holding}"),
        RAISE: msg("You re-raise on third street {holding}"),
    },
    Situation.UNBET: {
        CALL: msg("You check {street} {holding}"),
        RAISE: msg("You bet {street} {holding}"),
    },
    Situation.FACING_BET: {
        FOLD: msg("You fold to a bet {street} {holding}"),
        CALL: msg("You call a bet {street} {holding}"),
        RAISE: msg("You raise {street} {holding}"),
    },
}
_EXCESSES = {
    Situation.UNBET: {
        CALL: msg("You checked too much {street}"),
        RAISE: msg("You bet too much {street}"),
    },
    Situation.FACING_BET: {
        FOLD: msg("You folded too much {street}"),
        CALL: msg("You called too much {street}"),
        RAISE: msg("You raised too much {street}"),
    },
}
_STREETS = {
    FOURTH: msg("on fourth street"),
    FIFTH: msg("on fifth street"),
    SIXTH: msg("on sixth street"),
    SEVENTH: msg("on seventh street"),
}
_HOLDINGS: dict[Holding, Message] = {
    HandKind.TRIPS: msg("with rolled-up trips"),
    HandKind.BURIED_OVERPAIR: msg("with a hidden pair above your door card"),
    HandKind.SPLIT_PAIR: msg("with a split pair"),
    HandKind.BURIED_UNDERPAIR: msg("with a hidden pair below your door card"),
    HandKind.ACES: msg("with a pair of aces"),
    HandKind.HIGH_PAIR: msg("with a pair of nines to kings"),
    HandKind.LOW_PAIR: msg("with a pair of twos to eights"),
    HandKind.SMOOTH_LOWS: msg("with three lows, seven or better"),
    HandKind.ROUGH_LOWS: msg("with three lows to an eight"),
    HandKind.THREE_FLUSH: msg("with a three-flush"),
    HandKind.THREE_STRAIGHT: msg("with three in a row"),
    HandKind.HIGH_CARDS: msg("with only high cards"),
    HandKind.TWO_LOWS: msg("with two lows and a high card"),
    HandKind.NOTHING: msg("with nothing"),
    LaterKind.TRIPS_OR_BETTER: msg("with three of a kind or better"),
    LaterKind.MADE_LOW: msg("with a made low"),
    LaterKind.TWO_PAIR: msg("with two pair"),
    LaterKind.PAIR_AND_DRAW: msg("with a pair and a draw"),
    LaterKind.ONE_PAIR: msg("with one pair"),
    LaterKind.DRAW: msg("with only a draw"),
    HandKind.NINE_LOW: msg("with three to a nine"),
    HandKind.PAIRED_LOWS: msg("with paired lows"),
    LaterKind.MADE_SEVEN: msg("with a made seven or better"),
    LaterKind.MADE_EIGHT: msg("with a made eight"),
    LaterKind.MADE_NINE: msg("with a made nine"),
    LaterKind.FOUR_LOWS: msg("with four cards to an eight or better"),
    LaterKind.MADE_ROUGH: msg("with a made ten or jack"),
    LaterKind.THREE_LOWS: msg("with only three low ranks"),
    LaterKind.NO_LOW: msg("with a poor low and no good draw"),
    LaterKind.ANY: msg("with hands of several kinds"),
    LaterKind.NO_PAIR: msg("with no pair or draw"),
}


def choices_in(situation: Situation) -> list[Choice]:
    return list(_HABITS[situation])


def habit_words(habit: Habit) -> Message:
    """Put a habit in words, such as "You call a completion with nothing"."""
    values = {"holding": _HOLDINGS[habit.holding], "street": _STREETS.get(habit.street, "")}
    return _HABITS[habit.situation][habit.choice]._replace(values=values)


def session_words(leak: Leak) -> Message:
    """Say what went wrong in one session, without claiming that it always does."""
    habit = leak.habit
    if habit.situation not in _EXCESSES:
        return habit_words(habit)
    is_calling = habit.situation is Situation.FACING_BET and habit.choice is CALL
    surplus = {choice: leak.mine[choice] - leak.coach[choice] for choice in Choice}
    if surplus[habit.choice] <= 0:  # so the fault is not in how often
        words = msg("You chose “{choice}” at the wrong times {street}")
    elif is_calling and surplus[RAISE] < surplus[FOLD]:  # "too much" would be advice to fold
        words = msg("You raised too little {street}")
    else:
        words = _EXCESSES[habit.situation][habit.choice]
    choice = choice_name(habit.situation, habit.choice)
    return words._replace(values={"choice": choice, "street": _STREETS[habit.street]})


def leak_words(habit: Habit, mine: Percent, coach: Percent) -> Message:
    if mine.share <= coach.share:  # so the fault is not in how often
        return msg("{habit} at the wrong times.", habit=habit_words(habit))
    return msg(
        "{habit} {mine} of the time; the coach, {coach}.",
        habit=habit_words(habit),
        mine=mine,
        coach=coach,
    )


def choice_name(situation: Situation, choice: Choice) -> Message:
    if choice is FOLD:
        return msg("Fold")
    if situation is Situation.UNBET:
        return msg("Check") if choice is CALL else msg("Bet")
    if choice is CALL:
        return msg("Call")
    return msg("Complete") if situation.is_uncompleted else msg("Raise")
