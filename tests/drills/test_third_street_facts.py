"""What an explanation says of the cards, with a coach whose opinions the test chooses."""

from dataclasses import replace
from random import Random

import pytest

from trainer.coach.lines import played_spots
from trainer.coach.spots import Choice, in_small_bets
from trainer.coach.values import Values
from trainer.drills.shared.decisions import explanation
from trainer.drills.shared.decisions.books import book_for
from trainer.drills.shared.decisions.decision import decision_at
from trainer.drills.shared.decisions.lines import STAKES, table_of
from trainer.drills.shared.decisions.reading import reading_of
from trainer.drills.shared.decisions.scene import Scene
from trainer.odds.draws import finishing_chances
from trainer.stud.cards import DECK, Rank, Suit
from trainer.stud.conditions import TableKind
from trainer.stud.low import ACE_TO_KING
from trainer.stud.notation import parse_cards, parse_table
from trainer.stud.outs import low_chance
from trainer.stud.rules import STANDARD, Game
from trainer.stud.starts import Start
from trainer.text import render

FOLD, CALL, RAISE = (0, -0.5, -1), (0, 1, 0.5), (0, 0.5, 1)
DEAD_PAIR = "(7s 7d) 9h / 5s / 2c / Jd completes / 7c folded"
LIVE_PAIR = "(6s Ad) 6h / 5s / 2c / Jd completes / Th folded"
DEAD_SUIT = "(5d 2d) Td / 6d / 3c / Qs completes / Jd folded / 8d folded / 7s folded / 4c folded"
STEAL = "(9s 4h) 8d / 2c / Ks folded / Qc folded"
ROUGH = "(7s 2h) 8d / 3c / 4d completes / Kh folded"
QUEENS = "(Qs Qh) 9d / 6s / 2c / 4d completes"
OPEN_EIGHT = "(7s 2h) 8d / Kc / 4d completes / 3h folded / 5h folded / Ac folded"
DUPLICATED = "(7s 2h) 5d / Kc / 4d completes / 7h folded / 5h folded / 2c folded"
HIDDEN_JACK = "(Js 2h) 5d / Tc / Kc / 3h folded / 4s folded"
LOW_STAKES = " | opponents low-stakes | rake 5% cap 2"


def values(worth, margin=0):
    return Values(dict(zip(Choice, worth, strict=True)), dict.fromkeys(Choice, margin), {})


@pytest.fixture
def ask(monkeypatch):
    """A reading by a coach that says `here`, but `there` of any spot that passes `differs`."""

    def reading(notation, here, game=Game.STUD, differs=lambda spot: False, there=None, margin=0):
        def coach(spots):
            return {s: values(there, margin) if differs(s) else values(here) for s in spots}

        monkeypatch.setattr(explanation, "_values_of", coach)
        real = reading_of(parse_table(notation), game, STANDARD)
        return real._replace(decision=real.decision._replace(values=values(here)))

    return reading


def reasons(reading):
    return [render(each).replace("\xa0", " ") for each in explanation.explain(reading).reasons]


def showing(rank):
    return lambda spot: sum(door.rank is rank for door in Scene.of(spot).showing)


@pytest.mark.parametrize(
    ("notation", "game", "here", "differs", "there", "said"),
    [
        (
            DEAD_PAIR,
            Game.STUD,
            FOLD,
            lambda spot: not showing(Rank.SEVEN)(spot),
            CALL,
            "7♣ is gone, so only one card can turn your pair into trips. Were it live, this would "
            "be a call.",
        ),
        (
            DEAD_PAIR,
            Game.STUD,
            FOLD,
            lambda spot: Scene.of(spot).start.kicker.rank is Rank.ACE,
            CALL,
            "Your kicker, 9♥, is below J♦, so even two pair may not be enough. With A♥ in place of "
            "9♥, this would be a call.",
        ),
        (
            DEAD_SUIT,
            Game.STUD,
            FOLD,
            lambda spot: all(door.suit is not Suit.DIAMONDS for door in Scene.of(spot).showing),
            CALL,
            "Cards of your suit are gone: J♦ 8♦ 6♦. Were they live, this would be a call.",
        ),
        (
            "(7s 7d) 9h / 2c / 7h completes / 7c folded / Kd calls",
            Game.STUD,
            FOLD,
            lambda spot: showing(Rank.SEVEN)(spot) < 2,
            CALL,
            "cannot become trips. With 7♣ still in the deck, this would be a call.",
        ),
        (
            "(As 5h) 5d / Ac / 2c / 4s completes / Ah folded / Ad folded",
            Game.STUD8,
            FOLD,
            lambda spot: showing(Rank.ACE)(spot) < 3,
            CALL,
            "A♥ A♦ A♣ would pair your cards, but they are gone.",
        ),
        (
            "(9s 9h) 4d / 3c / Jh completes / Qs raises",
            Game.STUD,
            FOLD,
            lambda spot: spot.bets_made == 1,
            CALL,
            "Had nobody raised, this would be a call.",
        ),
        (
            ROUGH,
            Game.STUD8,
            FOLD,
            lambda spot: Rank.EIGHT not in Scene.of(spot).start.ranks,
            RAISE,
            "With 8♦ your draw is rough: against 4♦ you can make a low and still lose.",
        ),
        (
            QUEENS,
            Game.STUD8,
            FOLD,
            lambda spot: not Scene.of(spot).low_doors,
            RAISE,
            "Against high door cards, this would be a raise.",
        ),
        (
            LIVE_PAIR,
            Game.STUD,
            CALL,
            lambda spot: Rank.ACE not in Scene.of(spot).start.ranks,
            FOLD,
            "Beside your pair you have A♦, above J♦",
        ),
        (
            LIVE_PAIR,
            Game.STUD,
            CALL,
            showing(Rank.SIX),
            FOLD,
            "Your pair is live: both cards that would make trips are unseen. With 6",
        ),
        (
            "(2h 4h) 7h / 3c / Kd completes",
            Game.STUD8,
            CALL,
            lambda spot: Scene.of(spot).start.suit is None,
            FOLD,
            "Unsuited, this would be a fold.",
        ),
        (
            STEAL,
            Game.STUD,
            RAISE,
            lambda spot: len(spot.live) == 4,
            FOLD,
            "Only the bring-in is left, and it had to post with any cards. If you were first to "
            "act, this would be a fold.",
        ),
        (
            OPEN_EIGHT,
            Game.RAZZ,
            FOLD,
            lambda spot: not showing(Rank.ACE)(spot),
            CALL,
            "been folded in place of 5♥ 3♥ A♣, this would be a call.",
        ),
        (
            OPEN_EIGHT,
            Game.RAZZ,
            FOLD,
            lambda spot: Scene.of(spot).start.door.rank is Rank.SEVEN,
            CALL,
            "Everyone can see 8♦, so you cannot pretend to a better start. With 7♠ as your door "
            "card, this would be a call.",
        ),
        (
            DUPLICATED,
            Game.RAZZ,
            CALL,
            lambda spot: not showing(Rank.SEVEN)(spot),
            FOLD,
            "It helps to see 7♥ 5♥ 2♣: your own ranks could only pair you. Had",
        ),
        (
            HIDDEN_JACK,
            Game.RAZZ,
            RAISE,
            lambda spot: len(spot.live) == 5,
            FOLD,
            "Only high door cards are left, K♣ 10♣, so nobody has three low cards. If you were "
            "first to act, this would be a fold.",
        ),
    ],
)
def test_the_fact_that_changes_the_coachs_answer_leads(
    ask, notation, game, here, differs, there, said
):
    first, *others = reasons(ask(notation, here, game, differs, there))
    assert said in first
    assert "would be" not in " ".join(others)
    assert len(others) <= 2


def test_no_change_is_claimed_that_the_coach_is_unsure_of(ask):
    reading = ask(DEAD_PAIR, FOLD, differs=lambda spot: True, there=CALL, margin=2)
    assert "would be" not in " ".join(reasons(reading))


def test_no_change_is_claimed_to_an_action_that_is_right_already(ask):
    reading = ask(DUPLICATED, (0, 0.95, 1), Game.RAZZ, lambda spot: True, (0, 0.5, 0))
    assert "would be" not in " ".join(reasons(reading)[:2])


def test_no_fact_against_the_verdict_is_given(ask):
    folded, called = (" ".join(reasons(ask(LIVE_PAIR, here))) for here in (FOLD, CALL))
    assert ("is below J♦" in folded, "is below J♦" in called) == (True, False)
    assert ("above J♦" in folded, "above J♦" in called) == (False, True)


def all_facts(reading):
    book = book_for(reading.scene)
    return [*book.reasons_to_fold(reading), *book.reasons_to_play(reading)]


def all_said(notation, game=Game.STUD):
    facts = all_facts(reading_of(parse_table(notation), game, STANDARD))
    return render([fact.sentence for fact in facts]).replace("\xa0", " ")


@pytest.mark.parametrize("game", [Game.STUD, Game.STUD8])
def test_a_run_that_only_one_straight_uses_is_no_straight_draw(game):
    for start in "(As 2h) 3d", "(As Kh) Qd":
        assert "make a straight" not in all_said(f"{start} / 2c / 9s completes", game)
        assert "straight draw" not in all_said(f"{start} / 2c / 9s completes", game)
    assert "make a straight" in all_said("(5s 4h) 6d / 2c / 9s completes", game)


def test_a_low_draw_is_not_alone_with_low_door_cards_still_to_act():
    table = "(2h 4s) 7d / {} / 2c / Ks completes"
    assert "the only low" in all_said(table.format("Qd / 5h"), Game.STUD8)
    assert "the only low" not in all_said(table.format("Ad / 5h"), Game.STUD8)


def test_an_overcard_counts_only_against_a_door_card_that_suggests_its_pair():
    assert "A♣ is above Q♥" in all_said("(9c Ac) 8c / 2d / Qh completes")
    assert "is above" not in all_said("(9c Ac) 8c / 2d / 3h completes")


def test_an_unpaired_hi_lo_hand_is_told_its_share_and_not_who_has_a_pair():
    said = all_said("(Kd 9c) 5s / 2c / 4h calls / 9h completes" + LOW_STAKES, Game.STUD8)
    assert "An equal share is 33%" in said and "a pair or trips" not in said


def test_a_door_card_whose_rank_is_all_in_view_cannot_be_paired():
    table = "(9s 9h) 5d / Ac / 2c / As completes / Ah folded / {} folded"
    assert "With A♥ A♦ A♣ in view, A♠ cannot be paired." in all_said(table.format("Ad"))
    assert "only one card can have paired A♠" in all_said(table.format("Kd"))


def test_nobody_is_ahead_with_cards_that_are_in_view():
    table = parse_table("(Ks Kh) Kd / Ac / 2c / As completes / Ah folded")
    reading = reading_of(table, Game.STUD, STANDARD)
    assert book_for(reading.scene).chance_behind(reading) == pytest.approx(0, abs=0.005)


@pytest.mark.parametrize(
    ("differs", "there", "said"),
    [
        (
            lambda table: table.opponents == "strong",
            RAISE,
            "The tables disagree: against strong opponents, with the same rake, this would be a "
            "raise.",
        ),
        (
            lambda table: not table.rake,
            (0, 0.05, -1),
            "The tables disagree: with no rake, calling would be right too.",
        ),
        (
            lambda table: table == TableKind.STRONG.conditions,
            CALL,
            "The tables disagree: against strong opponents, with no rake, this would be a call.",
        ),
    ],
)
def test_feedback_says_where_another_table_disagrees(ask, differs, there, said):
    table = LIVE_PAIR + LOW_STAKES
    reading = ask(table, FOLD, differs=lambda spot: differs(spot.conditions), there=there)
    assert reasons(reading)[-1].startswith(said)
    assert "disagree" not in " ".join(reasons(ask(table, FOLD)))


@pytest.mark.parametrize(
    ("spot", "choice", "mistake"),
    [
        (
            (DEAD_PAIR, FOLD, Game.STUD, lambda spot: not showing(Rank.SEVEN)(spot), CALL),
            "call",
            "ignored-dead-cards",
        ),
        ((ROUGH, FOLD, Game.STUD8), "call", "chased-rough-low"),
        ((QUEENS, FOLD, Game.STUD8), "call", "high-among-lows"),
        (("(9s 4h) 2d / Kc completes", FOLD), "call", "overdefended"),
        ((STEAL, RAISE), "fold", "missed-steal"),
        ((LIVE_PAIR, RAISE), "call", "too-passive"),
        ((LIVE_PAIR, CALL), "raise", "too-aggressive"),
        ((LIVE_PAIR, CALL), "fold", "folded-playable"),
        (("(Qs Qh) 5d / Kc / 4d completes", FOLD, Game.RAZZ), "call", "played-for-high"),
        (("(Qd 9d) 5d / Kc / 4d completes", FOLD, Game.RAZZ), "call", "played-for-high"),
        (("(Qs 2h) 5d / Kc / 4d completes", FOLD, Game.RAZZ), "call", "played-two-lows"),
        (("(9s 2h) 5d / Kc / 4d completes", FOLD, Game.RAZZ), "call", "chased-rough-low"),
        (("(9s 2h) 5d / Kc / Td completes", CALL, Game.RAZZ), "fold", "wanted-qualifier"),
        (("(As 2h) 5d / Kc / 4d completes", CALL, Game.RAZZ), "fold", "ace-high"),
        (("(6s 7h) 5d / Kc / 4d completes", CALL, Game.RAZZ), "fold", "feared-straight"),
        ((OPEN_EIGHT.replace("8d", "6d"), FOLD, Game.RAZZ), "call", "ignored-dead-cards"),
        ((HIDDEN_JACK, RAISE, Game.RAZZ), "fold", "missed-steal"),
    ],
)
def test_a_mistake_is_named_for_what_was_missed(ask, spot, choice, mistake):
    assert explanation.judge(ask(*spot), Choice(choice)).mistake.id == mistake


def test_wide_margins_are_owned_up_to(ask):
    sure = ask(LIVE_PAIR, CALL)
    unsure = sure._replace(decision=sure.decision._replace(values=values(CALL, margin=9)))
    assert "too near to tell" in " ".join(reasons(unsure))
    assert "too near to tell" not in " ".join(reasons(sure))


@pytest.mark.parametrize("game", Game)
def test_every_changed_spot_is_one_that_the_engine_can_deal(game):
    stakes, rng, changes = STAKES[2], Random(1), 0
    conditions = TableKind.LOW_STAKES.conditions
    played = played_spots(game, 1, 25, stakes=in_small_bets(stakes), conditions=conditions)
    for spot, _ in played:
        if not spot.turns or any(turn.seat == spot.seat for turn in spot.turns[1:]):
            continue
        if spot.turns[0].choice is Choice.RAISE or rng.random() < 0.5:
            continue
        door = spot.boards[spot.seat - 1][0]
        unseen = [card for card in DECK if card not in replace(spot, hole=()).seen]
        alike = [card for card in unseen if card.suit is door.suit or card.rank is door.rank]
        if not game.high:
            alike = [card for card in unseen if card.rank.ace_low <= 10]
        table = table_of(replace(spot, hole=tuple(rng.sample(alike, 2))), stakes)
        reading = reading_of(table, game, STANDARD)
        for fact in all_facts(reading):
            assert set(fact.cards) <= set(table.cards())
            if fact.what_if:
                changed = fact.what_if.spot
                assert len(set(changed.seen)) == len(spot.seen)
                dealt = decision_at(table_of(changed, stakes), game, STANDARD).spot
                assert dealt.in_standard_form() == changed.in_standard_form()
                changes += 1
    assert changes > 50


def test_the_chance_of_a_low_matches_counting_every_draw():
    assert low_chance(Start(*parse_cards("As 2h 7d")), []) == pytest.approx(0.4827, abs=5e-5)
    rng = Random(1)
    for _ in range(25):
        own = rng.sample([card for card in DECK if not 9 < card.rank < 14], 3)
        seen = rng.sample([card for card in DECK if card not in own], 7)
        assert low_chance(Start(*own), seen) == pytest.approx(finishing_chances(own, seen).low)


def test_the_chance_of_a_nine_matches_counting_every_draw():
    own, seen = parse_cards("9s 2h 7d"), parse_cards("3c 3d 9h Ks Ac")
    tops = finishing_chances(own, seen, Game.RAZZ).categories
    made = sum(chance for top, chance in tops.items() if top <= 9)
    assert low_chance(Start(*own), seen, ACE_TO_KING[:9]) == pytest.approx(made)


def test_a_pair_that_is_beaten_twice_is_told_so_before_its_dead_card(ask):
    notation = "(Th Td) Jc / Tc / 2s / Qd completes / Ad raises"
    reading = ask(notation, FOLD, Game.STUD, lambda spot: not showing(Rank.TEN)(spot), CALL)
    first, second, *_ = reasons(reading)
    assert "is below" in first and "10♣ is gone" in second


def test_a_dead_card_that_changes_nothing_comes_after_the_door_that_beats_the_pair(ask):
    first, second, *_ = reasons(ask("(2s Qs) Qc / 5h / Ac completes / Qh folded", FOLD))
    assert "is below" in first and "Q♥ is gone" in second
