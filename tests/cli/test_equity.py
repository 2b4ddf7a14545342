import json
import subprocess
import sys

import pytest

from tests.tools.support import ROOT, run_command


def figures(*args):
    status, output, _ = run_command("equity", *args, "--json")
    assert status == 0
    return json.loads(output)


def test_dead_cards_count_from_the_flag_and_the_table_alike():
    result = figures("AsKs9s4s7d / QhQdJc8h2c | dead 3s", "--dead", "Ts", "--dead", "6d")
    shares = pytest.approx([0.479334, 0.520666], abs=1e-6)
    assert result == {"equity": shares, "exact": True, "margin": 0}


def test_deals_force_a_sample_that_its_seed_repeats():
    args = ("KsKh9d / 7c folded / Ac2c5d", "--game", "stud8", "--deals", 2000, "--seed")
    result = figures(*args, 7)
    assert result == figures(*args, 7) != figures(*args, 8)
    assert not result["exact"]
    assert 0.01 < result["margin"] < 0.02
    assert [result[name][1] for name in ("equity", "scoop", "high", "low")] == [0, 0, 0, 0]


def test_people_get_a_table_and_the_assumption_behind_it():
    _, output, _ = run_command("equity", "As Ah Kd", "/", "Qc Qd 7s")
    assert "1     (As Ah) Kd  66.47%" in output
    assert "Exact" in output
    assert "everyone stays to the end. It is not advice" in output


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["AsAhKd / QcQd7s", "--dead", "Kd"], "(Kd) appears twice"),
        (["AsAhKd / QcQd7s", "--dead", "Zz"], "“Zz” is not a card"),
        (["AsAhKd / QcQd7s", "--game", "omaha"], "no game “omaha”"),
        (["AsAhKd / QcQd7s", "--deals", "0"], "--deals"),
        (["AsAhKd"], "at least two seats"),
    ],
)
def test_bad_input_is_named(args, cause):
    status, _, errors = run_command("equity", *args)
    assert status == 2
    assert cause in errors


def run_script(script):
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)


def test_commands_that_need_no_odds_do_not_import_numpy():
    run_script("""
import sys
from trainer.cli import main
replay = "replay data/hands/worked-hand.phh"
for args in "equity --help", "solve tier AsAhKd/7c", "deal low", replay:
    try:
        main(args.split())
    except SystemExit as stop:
        assert not stop.code
assert "numpy" not in sys.modules
""")
