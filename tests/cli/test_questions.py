import json
import socket

import pytest

from tests.tools.support import ROOT, json_lines, run_command, run_process

CASES = json_lines((ROOT / "tests/cases/questions.jsonl").read_text())


def batch(lines, encoding="utf-8"):
    status, output, _ = run_process("solve", "--batch", stdin="\r\n".join(lines).encode(encoding))
    return status, json_lines(output)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_recorded_questions_come_out_right(encoding):
    status, results = batch(map(json.dumps, CASES), encoding)
    assert status == 0
    for case, result in zip(CASES, results, strict=True):
        assert (result["answer"], result.get("also")) == (case["answer"], case.get("also")), case
        assert result["explanation"]


def test_a_bad_line_spoils_only_itself():
    good = '{"drill": "bring-in", "table": "4s / 4d"}'
    bad = ["{", "[]", '{"drill": "low"}', '{"drill": "x", "table": "As"}', "[" * 70_000]
    bad += ['{"drill": "tier", "table": "As As Kd"}', good[:-1] + ', "rules": "mine"}']
    status, results = batch([*bad, "", good])
    assert status == 2
    assert [result.get("code") for result in results] == [
        *["bad-line"] * 3, "unknown-drill", "too-long", "duplicate-card", "unknown-rules", None,
    ]  # fmt: skip
    assert results[-1]["answer"] == 2


def test_solve_explains_to_people():
    status, output, _ = run_command("solve", " Bring-In", "4s / Kd / 4d", "--rules", "seat-order")
    assert (status, output.splitlines()[0]) == (0, "Seat 1 brings it in with 4♠.")


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["solve", "tier", "As Ah Zz"], "Zz"),
        (["solve", "tier", "As Ah Kd", "--game", "stud8"], "Seven Card Stud only"),
        (["solve", "tier"], "TABLE"),
        (["deal", "poker"], "bring-in"),
        (["deal", "low", "--count", "0"], "--count"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(args, named):
    status, _, errors = run_command(*args)
    assert status == 2
    assert named in errors


def test_the_same_seed_deals_the_same_questions():
    def dealt(seed):
        options = [
            "--count",
            20,
            "--seed",
            seed,
            "--game",
            "stud8",
            "--rules",
            "cardroom",
            "--json",
        ]
        return json_lines(run_command("deal", "first-to-act", *options)[1])

    questions = dealt(7)
    assert questions == dealt(7) != dealt(8)
    assert set(questions[0]) == {"drill", "skill", "game", "rules", "table", "answer"}
    assert {(each["game"], each["rules"]) for each in questions} == {("stud8", "cardroom")}


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = run_command("serve", "--port", taken.getsockname()[1])
    assert (status, errors.count("\n")) == (2, 1)
    assert "already in use" in errors


def test_an_unwritable_data_directory_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    status, _, errors = run_command("--port", 0, "--data-dir", tmp_path / "file" / "data")
    assert (status, errors.count("\n")) == (2, 1)
    assert "Cannot write to" in errors


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (["deal", "low", "--count", "0"], "bad-usage"),
        (["solve", "low", "Zz"], "bad-card"),
        (["replay", "absent"], "missing-file"),
        (["lesson", "check", "absent"], "missing-file"),
    ],
)
def test_with_json_every_refusal_has_a_code(args, code):
    status, output, _ = run_command(*args, "--json")
    assert (status, [line["code"] for line in json_lines(output)]) == (2, [code])
