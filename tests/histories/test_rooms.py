"""Where a room may differ from our rules the file decides, and everywhere else it is checked."""

import pytest

from tests.histories.cases import edited, nets, read_one, refusal, sample
from trainer.histories.phh import read_phh, write_phh
from trainer.stud.hand import Hand

QUARTERED = sample("hilo-cash", 4)  # 6.89 after rake: the high, and two tied lows
SIDE_POT = sample("tournament-all-ins", 1)


def tournament(stacks, doors, play, total):
    """The ante is 10 and the bets 100 and 200. Lines of `play` are divided by semicolons."""
    seats = list(zip("abc", stacks, doors.split(), strict=False))
    lines = [
        "PokerStars Hand #1: Tournament #9, Freeroll 7 Card Stud Limit - Level I (100/200) - "
        "2024/03/01 9:05:00 ET",
        *(f"Seat {at}: {name} ({stack} in chips)" for at, (name, stack, _) in enumerate(seats, 1)),
        *(f"{name}: posts the ante 10" for name, _, _ in seats),
        "*** 3rd STREET ***",
        *(f"Dealt to {name} [{door}]" for name, _, door in seats),
        *play.split(";"),
        f"*** SUMMARY ***\nTotal pot {total} | Rake 0",
    ]
    return "\n".join(lines)


def run_out(loser, winner):
    """From door cards of 2c and Kd to a showdown, with no betting."""
    return f"""
        *** 4th STREET ***; Dealt to {loser} [2c] [7d]; Dealt to {winner} [Kd] [Ks]
        *** 5th STREET ***; Dealt to {loser} [2c 7d] [9h]; Dealt to {winner} [Kd Ks] [3c]
        *** 6th STREET ***; Dealt to {loser} [2c 7d 9h] [Js]; Dealt to {winner} [Kd Ks 3c] [8h]
        *** RIVER ***; *** SHOW DOWN ***
        {winner}: shows [Ah Ad Kd Ks 3c 8h 5s] (two pair); {loser}: mucks hand
    """


def tied_boards(opener, folder):
    play = f"""
        a: brings in for 30; b: calls 30
        *** 4th STREET ***; Dealt to a [5c] [Kd]; Dealt to b [Ks] [5h]
        {opener}: bets 100; {folder}: folds; {opener} collected 80 from pot
    """
    return tournament([900, 900], "5c Ks", play, 80)


@pytest.mark.parametrize(("opener", "folder", "seat"), [("a", "b", 1), ("b", "a", 2)])
def test_either_of_two_tied_boards_may_open(opener, folder, seat):
    hand = read_one(tied_boards(opener, folder)).hand
    assert hand.openers[4] == seat
    assert (
        Hand(hand.setup, hand.log).openers == read_phh(write_phh(hand)).hand.openers == hand.openers
    )


def test_a_board_that_is_not_tied_may_not():
    assert refusal(edited(tied_boards("b", "a"), ("[5h]", "[4h]"))).code == "wrong-opener"


def test_a_phh_file_also_decides_between_tied_boards():
    text = edited(write_phh(read_one(tied_boards("b", "a")).hand), ("_openers = [[4, 2]]\n", ""))
    assert nets(read_one(text)) == {1: -40, 2: 40}


@pytest.mark.parametrize(("opener", "folder"), [("b", "c"), ("c", "b")])
def test_after_an_all_in_best_board_the_next_seat_or_the_next_best_board_opens(opener, folder):
    door, fourth = {"b": ("2c", "7d"), "c": ("2d", "8d")}[opener]
    later = run_out(opener, "a").partition("[Ks]")[2].replace("2c 7d", f"{door} {fourth}")
    play = f"""
        b: brings in for 30; c: calls 30; a: calls 30 and is all-in
        *** 4th STREET ***; Dealt to a [Kd] [Ks]; Dealt to b [2c] [7d]; Dealt to c [2d] [8d]
        {opener}: bets 100; {folder}: folds {later} a collected 120 from pot
    """
    assert nets(read_one(tournament([40, 900, 900], "Kd 2c 2d", play, 120))) == {
        1: 80,
        2: -40,
        3: -40,
    }


@pytest.mark.parametrize(("call", "returned"), [(30, "Uncalled bet (25) returned to b"), (5, "")])
def test_a_short_bring_in_is_called_in_full_or_as_it_stands(call, returned):
    play = f"a: brings in for 5 and is all-in; b: calls {call}; {returned} {run_out('a', 'b')}"
    recorded = read_one(tournament([15, 900], "2c Kd", play + "b collected 30 from pot", 30))
    assert (nets(recorded), recorded.hand.setup.stakes.bring_in) == ({1: -15, 2: 15}, call)


def test_the_only_player_with_chips_may_be_made_to_bring_it_in():
    play = f"a: brings in for 30; Uncalled bet (30) returned to a {run_out('a', 'b')}"
    recorded = read_one(tournament([900, 10], "2c Kd", play + "b collected 20 from pot", 20))
    assert nets(recorded) == {1: -10, 2: 10}


def test_a_raise_that_nobody_can_call_is_a_call():
    play = f"""
        a: bets 100 and is all-in; b: raises 100 to 200; c: folds
        Uncalled bet (100) returned to b {run_out("a", "b")} b collected 230 from pot
    """
    assert nets(read_one(tournament([110, 900, 50], "2c Kd Qc", play, 230))) == {
        1: -110,
        2: 120,
        3: -10,
    }


def test_all_in_players_may_show_before_the_rest_is_dealt():
    play = f"a: bets 100 and is all-in; b: calls 100; a: shows [3d 4d 2c] {run_out('a', 'b')}"
    play = edited(play, ("a: mucks hand", "a: shows [3d 4d 2c 7d 9h Js Qc] (high card Queen)"))
    recorded = read_one(tournament([110, 900], "2c Kd", play + "b collected 220 from pot", 220))
    assert nets(recorded) == {1: -110, 2: 110}


def test_an_opener_who_completes_leaves_the_bring_in_unknown():
    assert not read_one(sample("opener-completes", 1)).is_bring_in_known
    assert read_one(sample("opener-completes", 3)).is_bring_in_known


def quartered(high, other_low, hero_low):
    return edited(
        QUARTERED,
        ("collected $3.45", f"collected ${high}"),
        ("seat_b collected $1.72", f"seat_b collected ${other_low}"),
        ("Hero collected $1.72", f"Hero collected ${hero_low}"),
    )


def test_the_file_says_who_gets_an_odd_chip():
    assert nets(read_one(quartered("3.44", "1.72", "1.73")))[5] == -67


@pytest.mark.parametrize(
    "awards", [("3.45", "1.62", "1.82"), ("3.45", "0", "3.44"), ("3.45", "3.44", "0")]
)
def test_but_not_how_a_pot_is_split(awards):
    assert refusal(quartered(*awards)).code == "wrong-award"


def test_a_room_may_have_larger_chips():
    text = edited(quartered("3.45", "1.75", "1.70"), ("Rake $0.36", "Rake $0.35"))
    assert nets(read_one(text))[5] == -70


def test_each_pot_goes_to_its_own_winner():
    swapped = edited(
        SIDE_POT,
        ("1320 from side", "240 from main"),
        ("g collected 240 from main", "g collected 1320 from side"),
    )
    assert refusal(swapped).code == "wrong-award"


def test_the_rake_may_come_from_any_pot():
    raked = edited(SIDE_POT, ("240 from main", "200 from main"), ("Rake 0", "Rake 40"))
    assert (nets(read_one(raked))[7], nets(read_one(raked))[4]) == (160, 620)


def test_a_hand_that_is_shown_must_win_by_its_cards_and_a_mucked_one_cannot():
    text = sample("chat")
    better = edited(text, ("[Qh 2c 8d Jh Ks 4d 7c]", "[Kh Kc 8d Jh Ks 4d 7c]"))
    assert refusal(better).code == "wrong-award"
    mucked = edited(
        better, ("chatty: shows [Kh Kc 8d Jh Ks 4d 7c] (high card King)", "chatty: mucks hand")
    )
    assert nets(read_one(mucked)) == nets(read_one(text))
