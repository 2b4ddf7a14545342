import pytest

from trainer.drills.registry import drill_named
from trainer.stud.notation import parse_table
from trainer.stud.rules import CARDROOM, SEAT_ORDER, Game
from trainer.text import InputError, render


def grade(name, table, response, **options):
    drill = drill_named(name)
    question = drill.pose(parse_table(table), **options)
    return drill.grade(question, drill.read_response(question, response.split()))


@pytest.mark.parametrize(
    ("drill", "table", "response", "mistake"),
    [
        ("tier", "(9s 9h) 9d / 2c", "high-trips", "low-card-as-high"),
        ("tier", "(Ts 4h) Td / 2c", "split-low-pair", "high-card-as-low"),
        ("tier", "(6s 6h) 9d / 2c", "low-pair-high-kicker", "low-card-as-high"),
        ("tier", "(6s 4d) 6h / 2c", "concealed-low-pair", "split-or-concealed"),
        ("tier", "(As 7h) Qd / Qc", "high-overcards", "ignored-board"),
        ("tier", "(As 7h) Qd / Kc folded / 4d", "none", "counted-folded"),
        ("tier", "(Ah Kh) 2d / As", "high-three-flush", "misread-suits"),
        ("tier", "(Ah Kh) 2h / As", "other-three-flush", "high-card-as-low"),
        ("tier", "(8c 9d) Th / Kc", "high-three-straight", "misread-run"),
        ("bring-in", "Ac / 5s / Kh", "1", "ace-low"),
        ("bring-in", "4s / Kd / 4d", "1", "suit-order"),
        ("bring-in", "4s / Kd / 9d", "2", "highest-card"),
        ("bring-in", "4s / 5c / 9d", "2", "suit-before-rank"),
        ("first-to-act", "Ac Kd / 2s 2h", "1", "big-cards-over-pair"),
        ("first-to-act", "7c 2d 5h / 4s 4h 3c", "1", "lowest-board"),
        ("first-to-act", "7c 2d 5h / 4s 4h 3c / 6d 3s 2c", "1", "missed-higher"),
        ("first-to-act", "5h 6h 7h 8h / Ks 9d 4c 2s", "1", "counted-draw"),
        ("first-to-act", "As Ad Kc Qc / 3s 3d 2c 2h", "1", "hand-order"),
        ("first-to-act", "9s 9d 4c / 9h 9c 5d", "1", "missed-kicker"),
        ("first-to-act", "Ks Qd / Ah 2c", "1", "ace-low"),
        ("first-to-act", "Kc 9d / Ks 9h", "1", "tie-rule"),
        ("low", "7h 6h 5h 4h 3h Kc Kd", "none", "straight-spoils"),
        ("low", "8c 6d 3h 2s 2c Ad Kh", "none", "pair-spoils"),
        ("low", "8c 6d 3h 2s Qc Ad Kh", "none", "ace-high"),
        ("low", "9c 4d 3h 2s Ac", "9c 4d 3h 2s Ac", "nine-counts"),
        ("low", "Ac 2d 3h 4s 4c 9d Kh", "Ac 2d 3h 4s 4c", "pair-in-low"),
        ("low", "8c 7d 6h 4s 3c 2d Kh", "8c 6h 4s 3c 2d", "not-lowest"),
        ("best-hand", "Qs 4h Qd 9c 4c 9h Js", "Qs Qd 9c 9h 4c", "third-pair"),
        ("best-hand", "Js 4h Jd Ac 9h 7c 2s", "Js Jd Ac 9h 4h", "lower-kicker"),
        ("best-hand", "5s 3h Ad 2c 5h 4c Ks", "5s 5h Ad Ks 4c", "missed-wheel"),
        ("best-hand", "Qs Kh Ad 2c 3h 8c 8s", "Qs Kh Ad 2c 3h", "around-the-corner"),
        ("best-hand", "9h 8h 7c 6h 5h Kh 2s", "9h 8h 7c 6h 5h", "hand-order"),
        ("best-hand", "9h 8h 7c 6h 5s Td 2s", "9h 8h 7c 6h 5s", "not-highest"),
        ("showdown", "As 9h Ad 9c Kd 6s 2h / Ah 9d Ac 9s Kc Qh Jd", "high-2", "broke-tie"),
        ("showdown", "Ks 4h Kh Ac 9c 7d 2s / Kd 3c Kc Qs Jh 8s 5d", "high-2", "missed-difference"),
        ("hilo-start", "Ac 2d 3h", "low-run", "later-group"),
        ("hilo-start", "8c 8d Ah", "low-pair-high-kicker", "ace-high"),
        ("hilo-start", "8c 8d Ah", "high-pair", "low-card-as-high"),
        ("hilo-start", "Ac Ad 9h", "aces-low-kicker", "high-card-as-low"),
        ("hilo-start", "Ac Ad 9h", "high-pair", "aces-apart"),
        ("hilo-start", "Ac 2d 6h", "ace-two-wheel", "wheel-cards"),
        ("hilo-start", "2c 3c 5c", "suited-low-run", "misread-run"),
        ("hilo-start", "2c 3c Kc", "none", "misread-suits"),
        ("play-or-fold", "Js Jh 4d / Qc / Ks / Jd folded", "play", "forgot-folded"),
        ("play-or-fold", "Js Jh 4d / Qc / Ks / Jd", "play", "ignored-higher-doors"),
        ("play-or-fold", "7s 7h 9d / 7c / 8s", "play", "ignored-dead-cards"),
        ("play-or-fold", "7s 7h Ad / 6c / 8s", "fold", "undervalued-kicker"),
        ("play-or-fold", "6s 7h 8d / Kc", "fold", "no-call"),
        ("live-cards", "Ah 9h 4h / 2h / Jh folded / Ks / 7c / 8d", "1", "forgot-folded"),
        ("live-cards", "Ah 9h 4h / 2h / Jh folded / Ks / 7c / 8d", "0", "missed-card"),
        ("live-cards", "Ah 9h 4h / 2h / Jh folded / Ks / 7c / 8d", "5", "counted-own"),
        ("live-cards", "Js Jh 4d / 4c / 2s folded", "1", "counted-kicker"),
        ("live-cards", "Js Jh 4d / 4c / 2s folded", "2", "counted-live"),
        ("stronger-start", "5s 5h 8d / Ac Kh Qd | dead 5d 5c 8s", "1", "ignored-dead-cards"),
        (
            "stronger-start",
            "5s 5h 8d / 5d folded / Ac Kh Qd / 5c folded | dead 8s",
            "1",
            "ignored-dead-cards",
        ),
        ("stronger-start", "As Ah 8d / 9c 4h 2d | dead Ad Ac", "2", "overrated-dead-cards"),
        ("stronger-start", "Ks Kh 4d / 7c 7h Ad", "2", "overrated-kicker"),
        ("stronger-start", "5s 5h 8d / Tc Jc Qc", "1", "overrated-pair"),
        ("stronger-start", "Ks Kh 4d / 2c 6c 9c", "2", "overrated-draw"),
    ],
)
def test_a_wrong_answer_names_its_misunderstanding(drill, table, response, mistake):
    result = grade(drill, table, response)
    assert (result.verdict, result.mistake.id) == ("wrong", mistake)


def test_a_true_but_weaker_tier_earns_half_a_mark():
    assert grade("tier", "(Ah Kh) Qh / 2c", "high-three-flush").verdict.mark == 0.5


def test_overcards_are_not_close_when_the_board_ties_them():
    assert grade("tier", "(Ah Kh) Qh / Kc", "high-overcards").verdict == "wrong"


@pytest.mark.parametrize("five", ["5c", "5d"])
def test_either_card_of_a_pair_makes_the_low(five):
    assert grade("low", "Ac 2d 3h 4s 5c 5d Kh", f"{five} Ac 2d 3h 4s").verdict == "right"


def test_the_rule_set_decides_ties():
    assert grade("bring-in", "4s / 4d", "2", rules=SEAT_ORDER).mistake.id == "tie-rule"
    assert grade("first-to-act", "Kc 9d / Ks 9h", "1", rules=CARDROOM).verdict == "right"


def test_tied_pairs_go_by_the_suit_of_the_highest_rank_even_unpaired():
    assert grade("first-to-act", "5s 5h Kc / 5d 5c Kd", "2").verdict == "right"


@pytest.mark.parametrize("table", ["3c 2d / Js 9h", "7c 2d 5h / 4s 4h Kc", "Ac 2d 5h / 4s 4h Kc"])
def test_a_low_board_does_not_open_in_hi_lo(table):
    assert grade("first-to-act", table, "1", game=Game.STUD8).mistake.id == "lowest-board"


def test_a_pair_is_told_of_its_dead_kickers():
    drill = drill_named("live-cards")
    explanation = drill.explain(drill.pose(parse_table("(7s Ah) 7d / Ac folded / As / 2c")))
    assert render(explanation.headline) == "No card of your pair's rank is gone."
    # Two sevens and one ace are live among 46 cards: 1 - C(43, 4) / C(46, 4).
    assert render(explanation.reasons[-2:]) == (
        "Pairing your kicker, A♥, would make two pair. Of those three cards, you saw A♠ A♣. "
        "Your chance of catching either rank is 24.4%."
    )


@pytest.mark.parametrize(
    ("drill", "table", "named"),
    [
        ("tier", "As Kd / 7c", "seat 1 has 2"),
        ("tier", "(As ??) Kd", "Seat 1 has an unknown card"),
        ("tier", "As Ah Kd / 7c 8c", "seat 2"),
        ("bring-in", "As", "at least two seats"),
        ("bring-in", "As / Kd Qd", "seat 2"),
        ("first-to-act", "As Kd / 7c 8c 9c", "seat 2 shows 3"),
        ("first-to-act", "As / 7c", "bring-in"),
        ("low", "As 2d 3c 4h", "seat 1 has 4"),
        ("low", "As 2d 3c 4h 5h / Kd", "one player"),
        ("best-hand", "As 2d 3c 4h", "seat 1 has 4"),
        ("showdown", "As 2d 3c 4h 5h 6h 7h", "at least two seats"),
        ("showdown", "As 2d 3c 4h 5h 6h 7h / Kd Kc", "seat 2 has 2"),
        ("showdown", "As 2d 3c 4h 5h 6h 7h / Kd Kc Ks Kh Qs Qh ??", "Seat 2 has an unknown"),
        ("hilo-start", "As 2d", "seat 1 has 2"),
        ("live-cards", "As Ah Kd", "needs door cards"),
        ("stronger-start", "As Ah Kd", "exactly two starts"),
        ("stronger-start", "As Ah Kd / 7c", "seat 2 has 1"),
        ("stronger-start", "As Ah Kd / Ad Ac Ks", "too close to call"),
    ],
)
def test_a_table_of_the_wrong_shape_names_the_seat(drill, table, named):
    with pytest.raises(InputError, match=named):
        drill_named(drill).pose(parse_table(table))
