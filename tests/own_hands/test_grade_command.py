"""`hands grade`, and that the site says the same."""

import pytest
from click.testing import CliRunner

from tests.histories.cases import CASES, edited, sample
from tests.own_hands.uploading import RIVERS, address_of, file_of, upload
from tests.tools.support import json_lines
from trainer.cli import main


def grade(*arguments):
    return CliRunner().invoke(main, ["hands", "grade", *map(str, arguments)])


@pytest.fixture
def river(tmp_path):
    (tmp_path / "a.phh").write_text(RIVERS[0]["phh"])
    return tmp_path / "a.phh"


def test_each_decision_is_a_line_with_its_values(river):
    done = grade(river, "--seat", 1, "--json")
    lines = json_lines(done.stdout)
    assert done.exit_code == 0 and {(e["file"], e["hand"]) for e in lines} == {(str(river), "1")}
    played = [(line["street"], line["choice"]) for line in lines]
    assert played == [(3, "raise"), (4, "call"), (5, "call"), (6, "call"), (7, "call")]
    for line in lines:
        assert list(line["values"]) == ["fold", "call", "raise"] and line["values"]["fold"] == 0
        assert line["margin"] >= 0 and line["result"] in ("right", "close", "wrong", "unsure")
    assert "Seventh street, call:" in grade(river, "--seat", 1).stdout


def test_a_decision_outside_the_training_has_its_code(tmp_path):
    short = edited(sample("session", 1), ("Hero ($195.20 in", "Hero ($5 in"))
    (tmp_path / "a.txt").write_text(short)
    [line] = json_lines(grade(tmp_path / "a.txt", "--json").stdout)
    assert (line["choice"], line["ungraded"]) == ("fold", "untrained-short-stack")
    assert "values" not in line


def test_bad_input_is_named_and_the_rest_is_still_graded(river, tmp_path):
    (tmp_path / "b.txt").write_text(sample("session", 1))
    files = tmp_path / "none.txt", river, tmp_path / "b.txt"
    for flags, code in (([], "no-hero"), (["--seat", 9], "bad-seat")):
        done = grade(*files, *flags, "--json")
        codes = [line.get("code") for line in json_lines(done.stdout)]
        assert (done.exit_code, codes) == (2, ["missing-file", code, None])
    refused = grade(river, "--opponents", "weak")
    assert refused.exit_code == 2 and "“weak”" in refused.stderr


@pytest.mark.parametrize("opponents", ["strong", "low-stakes"])
def test_the_command_the_list_and_the_replayer_give_the_same_figures(me, opponents):
    lines = json_lines(grade(CASES / "chat.txt", "--opponents", opponents, "--json").stdout)
    upload(me, file_of("chat.txt"))
    me.get("/settings").submit(opponents=opponents)
    listing = me.get("/hands/list")
    replay = me.get(address_of(me, lines[0]["hand"])).soup.select_one("#decisions")
    assert f"against {opponents} opponents" in listing.text and opponents in replay.text
    shown = [
        (
            item["data-verdict"],
            float(item.select_one("[data-cost]")["data-cost"]),
            float(item.select_one("[data-margin]")["data-margin"]),
            [float(price.text.replace("−", "-")) for price in item.select(".prices b")],
        )
        for item in replay.select("[data-verdict]")
    ]
    assert shown == [(e["result"], e["cost"], e["margin"], [*e["values"].values()]) for e in lines]
    listed = float(listing.soup.select_one("[data-lost]")["data-lost"])
    assert lines and listed == pytest.approx(sum(line["cost"] for line in lines))
