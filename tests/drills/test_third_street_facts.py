"""What an explanation says of the cards, with verdicts that the test chooses."""

from random import Random

import pytest

from trainer.coach.spots import Choice
from trainer.coach.values import Values
from trainer.drills.decisions.explanation import explain, judge
from trainer.drills.decisions.reading import reading_of
from trainer.odds.draws import finishing_chances
from trainer.stud.cards import DECK
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.outs import low_chance
from trainer.stud.rules import STANDARD, Game
from trainer.stud.starts import Start
from trainer.text import render

FOLD, CALL, RAISE, CLOSE = (0, -0.5, -1), (0, 1, 0.5), (0, 0.5, 1), (0, 0.05, -0.5)
DEAD_PAIR = "(7s 7d) 9h / 5s / 2c / 7c calls / Jd completes / Th folded"
LIVE_PAIR = "(6s Ad) 6h / 5s / 2c / Jd completes / Th folded"
DEAD_SUIT = "(5d 2d) Td / 6d / 3c / Qs completes / Jd folded / 8d folded / 7s folded / 4c folded"
ROUGH = "(7s 2h) 8d / 3c / 4d completes / Kh folded"


def reading(notation, values, game=Game.STUD):
    real = reading_of(parse_table(notation), game, STANDARD)
    chosen = Values(dict(zip(Choice, values, strict=True)), dict.fromkeys(Choice, 0), {})
    return real._replace(decision=real.decision._replace(values=chosen))


def reasons(*spot):
    return [render(reason) for reason in explain(reading(*spot)).reasons]


@pytest.mark.parametrize(
    ("spot", "said"),
    [
        ((DEAD_PAIR, FOLD), "7♣ is gone, so only one card can give you trips."),
        ((DEAD_PAIR, FOLD), "Your pair, 7♠ 7♦, is below J♦, and that player has put money in."),
        ((LIVE_PAIR, CALL), "Your kicker, A♦, is above J♦"),
        ((DEAD_SUIT, FOLD), "J♦ 8♦ 6♦. Your three-flush becomes a flush only 12% of the time."),
        (("(9s 4h) 8d / Ks / Qc / 2c", FOLD), "still to act: K♠ Q♣."),
        (("(9s 4h) 8d / 2c / Ks folded", RAISE), "Only the bring-in is left"),
        (("(6s 6h) 2d / Kc completes / 9h calls", CALL), "good: 1.00 to call, with 5.60 in"),
        ((ROUGH, FOLD, Game.STUD8), "With 8♦ your draw is rough, and 4♦ may be drawing"),
        ((ROUGH, FOLD, Game.STUD8), "mostly playing for half the pot"),
        (("(3s 4h) 5d / 2c / Kd completes", RAISE, Game.STUD8), "win the high and scoop"),
        (("(Qs Qh) 9d / 6s / 2c / 4d completes", FOLD, Game.STUD8), "low door cards: 6♠ 4♦."),
    ],
)
def test_the_fact_that_decides_is_given(spot, said):
    assert said in " ".join(reasons(*spot))


def test_a_fact_against_the_verdict_is_conceded_or_left_out():
    def about(text, *spot):
        return [reason for reason in reasons(*spot) if text in reason]

    assert about("is below J♦", LIVE_PAIR, CALL)[0].endswith("Even so, it pays to play.")
    assert "Even so" not in about("is below J♦", LIVE_PAIR, FOLD)[0]
    assert about("is below J♦", LIVE_PAIR, CLOSE)[0].endswith("That is what makes it close.")
    assert about("Your cards are live", LIVE_PAIR, CALL)
    assert not about("Your cards are live", LIVE_PAIR, FOLD)


@pytest.mark.parametrize(
    ("spot", "choice", "mistake"),
    [
        ((DEAD_PAIR, FOLD), "call", "ignored-dead-cards"),
        ((ROUGH, FOLD, Game.STUD8), "call", "chased-rough-low"),
        (("(Qs Qh) 9d / 6s / 2c / 4d completes", FOLD, Game.STUD8), "call", "high-among-lows"),
        (("(9s 4h) 2d / Kc completes", FOLD), "call", "overdefended"),
        (("(9s 4h) Ad / 2c", RAISE), "fold", "missed-steal"),
        (("(2d 2s) As / 6s / 9c / 2h / Kd completes", FOLD), "call", "ignored-dead-cards"),
        ((LIVE_PAIR, RAISE), "call", "too-passive"),
        ((LIVE_PAIR, CALL), "raise", "too-aggressive"),
        ((LIVE_PAIR, CALL), "fold", "folded-playable"),
    ],
)
def test_a_mistake_is_named_for_what_was_missed(spot, choice, mistake):
    assert judge(reading(*spot), Choice(choice)).mistake.id == mistake


def test_wide_margins_are_owned_up_to():
    sure = reading(LIVE_PAIR, CALL)
    values = sure.decision.values._replace(margins=dict.fromkeys(Choice, 9))
    split = sure._replace(decision=sure.decision._replace(values=values))
    assert "too near to tell" in render(explain(split).reasons)
    assert "too near to tell" not in render(explain(sure).reasons)


def test_the_chance_of_a_low_matches_counting_every_draw():
    assert low_chance(Start(*parse_cards("As 2h 7d")), []) == pytest.approx(0.4827, abs=5e-5)
    rng = Random(1)
    for _ in range(25):
        own = rng.sample([card for card in DECK if not 9 < card.rank < 14], 3)
        seen = rng.sample([card for card in DECK if card not in own], 7)
        assert low_chance(Start(*own), seen) == pytest.approx(finishing_chances(own, seen).low)
