import json

from click.testing import CliRunner

from tests.histories.cases import CASES, nets, read
from tests.stud.play import HANDS
from trainer.cli import main
from trainer.resources import DATA

WORKED = DATA / "hands" / "worked-hand.phh"
BIG_BET = HANDS / "open-pair-big-bet.phh"


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)])


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_gives_each_files_stacks_in_its_own_units():
    result = replay("--json", WORKED, BIG_BET)
    assert result.exit_code == 0
    assert json_lines(result) == [
        {"file": str(WORKED), "finishing_stacks": [99.75, 124.75, 98.75, 76.75]},
        {"file": str(BIG_BET), "finishing_stacks": [104, 96]},
    ]


def test_people_are_told_the_play_and_the_result():
    output = replay(WORKED).stdout
    assert "Seat 3 brings it in for 1.00." in output
    assert "Seat 2 wins 48.00 with a straight, ace high." in output
    assert "Seat 4: 76.75 (-23.25)" in output
    assert "records other" not in output


def test_stacks_are_computed_and_a_record_that_differs_is_pointed_out(tmp_path):
    file = tmp_path / "hand.phh"
    file.write_bytes(BIG_BET.read_bytes().replace(b"[104, 96]", b"[96, 104]"))
    assert json_lines(replay("--json", file))[0]["finishing_stacks"] == [104, 96]
    assert "records other finishing stacks: 96 104" in replay(file).stdout


def test_the_flag_beats_the_files_rules_which_beat_cardroom(tmp_path):
    file = tmp_path / "hand.phh"
    file.write_bytes(BIG_BET.read_bytes() + b"_rules = 'standard'\n")
    assert replay(file).exit_code == 2
    assert replay(file, "--rules", "cardroom").exit_code == 0
    assert replay(BIG_BET, "--rules", "standard").exit_code == 2


def test_every_file_is_processed_whatever_is_wrong_with_the_others(tmp_path):
    large = tmp_path / "large.phh"
    large.write_bytes(b"#" * 100_000)
    files = [tmp_path / "absent.phh", tmp_path, large, HANDS / "refused-raise-past-cap.phh", WORKED]
    result = replay("--json", *files)
    assert result.exit_code == 2
    assert [line["file"] for line in json_lines(result)] == list(map(str, files))
    codes = [line.get("code") for line in json_lines(result)]
    assert codes == ["missing-file", "unreadable-file", "too-large", "cap-reached", None]


def test_an_error_for_people_names_the_file_and_the_action():
    result = replay(HANDS / "refused-wrong-bring-in.phh")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "refused-wrong-bring-in.phh: Action 3, “p1 pb”: Seat 2 acts first." in result.stderr


def test_an_unknown_rule_set_is_refused():
    result = replay(WORKED, "--rules", "house")
    assert result.exit_code == 2
    assert "no rule set “house”" in result.stderr


def test_pokerstars_hands_are_replayed_too():
    session = CASES / "tournament-all-ins.txt"  # with no rake
    recorded = read(session.read_bytes())
    assert [each["finishing_stacks"] for each in json_lines(replay("--json", session))] == [
        [
            stack + net
            for stack, net in zip(each.hand.setup.stacks, nets(each).values(), strict=True)
        ]
        for each in recorded
    ]
    others = json_lines(replay("--json", CASES / "mixed-games.txt"))
    assert "unknown-variant" in [each.get("code") for each in others]
