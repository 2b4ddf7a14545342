from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from tests.tools.support import ROOT, json_lines
from trainer.odds import counting
from trainer.odds.equity import equity
from trainer.odds.position import position_of
from trainer.stud.cards import DECK
from trainer.stud.notation import format_cards, parse_cards, parse_table
from trainer.stud.rules import Game
from trainer.stud.showdown import winners

CASES = json_lines((ROOT / "tests/cases/equities.jsonl").read_text())


RAZZ = [
    ("As2d3h / 4c5s6d", "", 0.52859),
    ("As2d3h / 6c7s8d", "", 0.59558),
    ("As2d3h / Ac2sKd", "", 0.73828),
    ("2s4d5h / 3c6s7d", "", 0.54411),
    ("2s4d5h / 3c6s7d", "2c2d4c5c", 0.66205),
    ("8s7d6h5c4s / Ac2s3d4hKc", "", 0.55146),
]


@pytest.mark.parametrize(("notation", "dead", "share"), RAZZ)
def test_razz_equities_are_those_in_the_rules(notation, dead, share):
    table = parse_table(notation)._replace(dead=parse_cards(dead))
    assert equity(table, Game.RAZZ).shares[0] == pytest.approx(share, abs=6e-6)
    sampled = equity(table, Game.RAZZ, deals=50_000)
    assert sampled.shares[0] == pytest.approx(share, abs=2 * sampled.margin)


def completions(hands, unseen, size):
    if not hands:
        yield []
        return
    for drawn in combinations(unseen, size - len(hands[0])):
        for others in completions(hands[1:], [c for c in unseen if c not in drawn], size):
            yield [hands[0] + drawn, *others]


def brute_force(table, game, community_due=False):
    """Shares, scoops, highs and lows by seat, with every deal judged by the engine."""
    unseen = sorted(set(DECK) - set(table.cards()))
    figures, deals = [Counter() for _ in range(4)], 0
    for shared in [(card,) for card in unseen] if community_due else [()]:
        known = [table.playable(seat) + shared for seat in table.live]
        for hands in completions(known, [c for c in unseen if c not in shared], 7):
            high, low, *_ = winners(dict(zip(table.live, hands, strict=True)), game)
            for half in high or low, low or high:
                figures[0].update(dict.fromkeys(half, Fraction(1, 2 * len(half))))
            figures[1].update(high or low if len({*high, *low}) == 1 else ())
            figures[2].update(high)
            figures[3].update(low)
            deals += 1
    return [[float(figure[seat] / deals) for seat in table.seats] for figure in figures], deals


def leaving(notation, left):
    """The table with every other card dead, but for those `left`."""
    table = parse_table(notation)
    return table._replace(dead=tuple(sorted(set(DECK) - {*table.cards(), *parse_cards(left)})))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["table"])
def test_the_recorded_equities_come_out_right(case):
    table = parse_table(case["table"])._replace(dead=parse_cards(case["dead"]))
    result = equity(table, Game(case["game"]))
    assert result.exact == case["exact"]
    assert result.shares == pytest.approx(case["equity"], abs=6e-7 + 2 * result.margin)
    assert result.margin == 0 if result.exact else 0 < result.margin < 0.001


SEVEN_SEATS = "As2s3s4d9cKc / AhAd5c6c7hKh / 2c3c4c8dQdQh / 5s6s7sTdThJc / 8c8h9h9dJdJh"
SMALL_TABLES = {
    "third street": (leaving("As2s3s / 4h5hAh", "4s 5s Ks 2h 3h Kh 8c 8d Ad 6c"), False),
    "an unknown hole card": (
        leaving("As2s3s7d / (?? 5h) Ah 2h", "4s 5s 3h 4h Kh 7c 8d Ad 6c"),
        False,
    ),
    "only up cards": (leaving("(As 2s) 3s 7d / Ah 2h", "4s 5s 3h 4h Kh 7c 8d Ad 6c Ac"), False),
    "ties": (leaving("As2s3d4d / Ah2h3c4c / Ad2d3h4h", "5s 5h 5d 6c 6d Kc Kd Ks 7h"), False),
    "a folded seat": (parse_table("As2s3s4d9cKc / 5d 5h folded / AhAd5c6c7h2h | dead 5s"), False),
    "five seats": (leaving(SEVEN_SEATS, "5d 4s 2h 3h Qs 7c"), False),
    "a known community card": (parse_table("As2s3s4d9cKc / Ad 5c 6c 7h | board 5s"), False),
    "a showdown": (parse_table("As2s3s4d5cKcKd / Ah2h3h4h5h9c9d / Ad2d3d4c5dQcQd"), False),
    "a short deck": (leaving("As2s3s / 4h5hAh", "4s 5s Ks 2h 3h 8c Ad"), True),
    "a deck short by folded hole cards": (
        leaving("As2s3s4d9c / AhAd5c6c7h / Kd folded / Kc2c3c4c8d", "5s 4s 2h 3h Qs 7c Ac"),
        True,
    ),
    "eight seats": (
        parse_table(SEVEN_SEATS + " / 2d3d4h5d6dKd / 2h3h5h6h7cKs / Ac7d8s9sTsJs"),
        True,
    ),
}


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("name", SMALL_TABLES)
def test_exact_and_sampled_figures_match_the_engine_judging_every_deal(name, game):
    table, community_due = SMALL_TABLES[name]
    expected, deals = brute_force(table, game, community_due)
    exact, sample = equity(table, game), equity(table, game, deals=100_000)
    assert (exact.exact, exact.margin, exact.deals) == (True, 0, deals)
    assert (sample.exact, sample.deals) == (False, 100_000)
    for result, tolerance in (exact, 1e-12), (sample, 0.007):
        figures = [result.shares, result.scoop, result.high, result.low]
        for index, figure in enumerate(figures):
            wanted = expected[index] if index == 0 or game is Game.STUD8 else []
            assert list(figure) == pytest.approx(wanted, abs=tolerance)


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(
    ("notation", "left"),
    [
        ("(Ts Td) 5c 4c 3d / (K? ??) Ks 2s 3s", "Kh Kd Kc As 2c 6h 7s Th 8s"),
        ("(A? 2s) 3s 4s 9d / (A? A?) 5h 6h 7h", "As Ah Ad Ac 5s 8h Kd 2h 9c"),
        ("As2s3s4d9cKc / (5? 6?) 7h 8h Qc Qh / (5? ??) Kd folded", "5s 5h 5d 6h 6c 9h 4s Qd"),
        ("As2s3s4d9c / (5? 6d) 7h 8h Qc / (K? K?) Kd 3c 3d", "5s 5h Ks Kh Kc 6h 4s 9h"),
    ],
)
def test_a_card_of_known_rank_is_each_unseen_one_alike(notation, left, game):
    table, free = leaving(notation, left), parse_cards(left)
    ranks = [word[0] for word in notation.replace("(", "").split() if word[1:2] == "?"]
    ranks = [rank for rank in ranks if rank != "?"]
    community_due = position_of(table).community_due
    figures = []
    for cards in product(*([card for card in free if card.code[0] == rank] for rank in ranks)):
        if len(set(cards)) == len(cards):
            written = notation
            for card in cards:
                written = written.replace(card.code[0] + "?", card.code, 1)
            suited = parse_table(written)._replace(dead=table.dead)
            figures.append(brute_force(suited, game, community_due)[0][0])
    expected = [sum(shares) / len(figures) for shares in zip(*figures, strict=True)]
    exact, sample = equity(table, game), equity(table, game, deals=100_000)
    assert exact.exact
    assert exact.shares == pytest.approx(expected, abs=1e-12)
    assert sample.shares == pytest.approx(expected, abs=0.006)


def test_tens_are_far_behind_split_kings():
    any_king = equity(parse_table("(Ts Td) 5c / (K? ??) Ks"), Game.STUD, deals=200_000)
    each = [
        equity(parse_table(f"(Ts Td) 5c / (K{suit} ??) Ks"), Game.STUD, deals=100_000).shares[0]
        for suit in "cdh"
    ]
    assert any_king.shares[0] == pytest.approx(sum(each) / 3, abs=0.005)
    assert any_king.shares[0] < 0.35


@pytest.mark.parametrize("seed", range(12))
def test_inclusion_exclusion_matches_visiting_every_deal(seed):
    rng = Random(seed)
    cards = rng.sample(DECK, 52)
    known = [(3, 3), (3, 4), (5, 3), (4, 4), (7, 3), (6, 5)][seed % 6]
    seats = [
        cards[start : start + n] + [None] * (7 - n) for start, n in zip((0, 7), known, strict=True)
    ]
    table = parse_table(" / ".join(map(format_cards, seats)))._replace(dead=tuple(cards[22:]))
    quick = counting.heads_up(position_of(table), Game.STUD8)
    assert quick == counting.enumerated(position_of(table), Game.STUD8)


def test_mirrored_starts_split_all_eighteen_billion_deals_evenly():
    result = equity(parse_table("As2s3s / Ah2h3h"), Game.STUD8)
    assert result.deals == 163_185 * 111_930
    assert result.shares == pytest.approx((0.5, 0.5), abs=1e-15)
    assert result.scoop[0] == result.scoop[1] > 0


def test_a_seed_repeats_its_sample_and_another_does_not():
    table = parse_table("(As Ah) Kd / 7c / 7d")
    first, again, other = (equity(table, Game.STUD, deals=5000, seed=n) for n in (1, 1, -1))
    assert first == again != other


def test_the_margin_covers_the_truth_about_nineteen_times_in_twenty():
    table = parse_table("KsKh9d / Ac2c5d")
    samples = [equity(table, Game.STUD8, deals=1000, seed=seed) for seed in range(600)]
    covered = sum(abs(sample.shares[0] - 0.496772) <= sample.margin for sample in samples)
    assert 555 <= covered <= 585


def test_one_deal_claims_no_certainty():
    assert equity(parse_table("AsAhAd / 2c7d9h"), Game.STUD, deals=1).margin > 0.9


def test_a_small_budget_samples_what_a_large_one_enumerates():
    table = parse_table("AsKs9s4s7d2d / QhQdJc8h2c3c / 5c5d6h7h8cTc")
    assert equity(table, Game.STUD).exact
    assert equity(table, Game.STUD, budget=1000)[1:4:2] == (False, 1000)
