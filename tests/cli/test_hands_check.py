"""`hands check`, on the samples and their recorded answers."""

import json
import zipfile

import pytest
from click.testing import CliRunner

from tests.histories.cases import CASES, sample
from tests.stud.play import HANDS
from tests.tools.support import json_lines, run_command
from trainer.cli import main

EXPECTED = json_lines((CASES / "expected.jsonl").read_text(encoding="utf-8"))


def check(*arguments):
    return CliRunner().invoke(main, ["hands", "check", *map(str, arguments)])


@pytest.mark.parametrize("file", sorted(path.name for path in CASES.glob("*.txt")))
def test_every_sample_gives_its_recorded_answers(file, monkeypatch):
    monkeypatch.chdir(CASES)
    expected = [line for line in EXPECTED if line["file"] == file]
    done = check(file, "--json")
    lines = json_lines(done.stdout)
    for line in lines:
        if "error" in line:
            assert line.pop("code") and line["error"]
            line["error"] = True
    assert lines == expected
    assert done.exit_code == (2 if any("error" in line for line in expected) else 0)


def test_a_bad_file_does_not_stop_the_others(tmp_path):
    (tmp_path / "empty.txt").touch()
    files = [tmp_path / "none.txt", tmp_path, tmp_path / "empty.txt", CASES / "chat.txt"]
    done = check(*files, "--json")
    lines = json_lines(done.stdout)
    assert [line["file"] for line in lines] == list(map(str, files))
    assert [line.get("code") for line in lines] == [
        "missing-file",
        "unreadable-file",
        "no-hands",
        None,
    ]
    assert done.exit_code == 2


def test_phh_has_no_hero():
    line = json.loads(check(HANDS / "open-pair-big-bet.phh", "--json").stdout)
    assert (line["hand"], line["hero_cards"], line["decisions"]) == ("1", None, 0)
    assert line["net"] == {"1": 4, "2": -4}


def test_a_hand_in_a_zip_names_the_zip_as_given_and_its_own_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("march/chat.txt", sample("chat"))
    line = json.loads(check(tmp_path / "all.zip", "--json").stdout)
    assert (line["file"], line["member"]) == (str(tmp_path / "all.zip"), "march/chat.txt")


def test_a_wrong_encoding_is_named_with_the_line_and_the_remedy():
    done = check(CASES / "odd-names-euro-cp1252.txt", "--encoding", "utf-8")
    assert "Line 1 is not valid utf-8" in done.stderr and "--encoding" in done.stderr
    assert done.exit_code == 2


def test_people_get_a_line_for_each_hand_and_the_counts():
    status, output, errors = run_command(
        "hands", "check", "mixed-games.txt", "corrupt-and-cut-off.txt", "observed.txt", cwd=CASES
    )
    assert "mixed-games.txt #900011000: Stud Hi-Lo, 5d 7h 2s, +3.07\n" in output
    assert "mixed-games.txt #900011016: Razz, 9h 2d Qd, +15.40\n" in output
    assert "by seat 1: -61.00, 2: +121.00" in output
    assert "Read: 6. Skipped: 1. Failed: 2." in output
    assert "#900012007: At “*** 5th STREET ***”: J♥ is already dealt." in errors
    assert status == 2
