"""Every reader decodes alike, says how it did, and can be told to do otherwise."""

import json
import re

import pytest

from tests.tools.support import ROOT, json_lines, run_command
from trainer.classroom.rosters.roster import read_roster
from trainer.files.decoding import ENCODINGS, decode
from trainer.lessons.files import read_file, read_lesson
from trainer.resources import DATA
from trainer.text import InputError

WORKED = (DATA / "hands" / "worked-hand.phh").read_text(encoding="utf-8")
BULGARIAN = "note\nНай-ниската карта започва, а спатията е най-ниската боя."
HOW_TO_CHOOSE = "--encoding windows-1251"


@pytest.mark.parametrize(
    ("text", "codec", "named"),
    [
        ("note\nPlain", "ascii", "UTF-8"),
        ("note\nA♠", "utf-8", "UTF-8"),
        pytest.param("a" * 300_000 + "♠", "utf-8", "UTF-8", id="one-late-sign"),
        (BULGARIAN, "utf-8-sig", "UTF-8"),
        (BULGARIAN, "utf-16", "UTF-16"),
        (BULGARIAN, "utf-16-le", "UTF-16LE"),
        (BULGARIAN, "utf-16-be", "UTF-16BE"),
        (BULGARIAN, "utf-32", "UTF-32"),
        (BULGARIAN, "cp1251", "Windows-1251"),
        ("note\nAs и Ks", "cp1251", "Windows-1251"),
        ("note\nIt’s £5 – “fold”", "cp1252", "Windows-1252"),
        ("José Núñez\nRaúl Peña", "cp1252", "Windows-1252"),
        ("Name\nJosé Lee\nRaúl Peña\nAnn Lee", "cp1252", "Windows-1252"),
        ("José\nRaúl\nIñigo", "cp1252", "Windows-1252"),
        ("Иван\nЯна", "cp1251", "Windows-1251"),
        ("note\n2 × 3 outs", "cp1252", "Windows-1252"),
    ],
)
def test_the_encoding_is_found_and_named(text, codec, named):
    assert decode(text.encode(codec)) == (text, named)


@pytest.mark.parametrize(
    ("note", "encoding"),
    [
        ("Déjà vu à la française", "Windows-1252"),
        ("2×3 ÷ 6", "Windows-1252"),
        ("René Núñez", "Windows-1252"),
        ("Да", "Windows-1251"),
        ("Кs Аh", "Windows-1251"),
    ],
)
def test_a_file_too_short_to_judge_reads_right_once_its_encoding_is_chosen(note, encoding):
    reading = read_lesson(f"note\n{note}".encode(encoding), encoding)
    assert (reading.lesson.items[0].note, reading.encoding) == (note, encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_on_the_menu_works(encoding):
    assert decode("5°".encode(encoding), encoding).text == "5°"


@pytest.mark.parametrize(
    ("data", "encoding", "code", "cause"),
    [
        ("note\nУрок\n".encode() + b"\xff", "UTF-8", "wrong-encoding", "Line 3 is not valid UTF-8"),
        ("note".encode("utf-16-le"), "UTF-8", "not-text", "Read as UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0", None, "not-text", "text file"),
        (b"note", "klingon", "unknown-encoding", "klingon"),
        (b"note", "hex", "unknown-encoding", "hex"),
        (b"note", "punycode", "unknown-encoding", "punycode"),
    ],
)
def test_what_cannot_be_decoded_says_why(data, encoding, code, cause):
    with pytest.raises(InputError, match=cause) as refused:
        decode(data, encoding)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("text", "name"), [('note\n"open', "a.csv"), ("x,y", "a.csv"), ("variant = 3", "a.phh")]
)
def test_a_lesson_with_a_problem_keeps_its_encoding(text, name):
    reading = read_file(text.encode("utf-16"), name)
    assert reading.problems and reading.encoding == "UTF-16"


def test_a_hand_history_is_known_by_its_text_in_any_encoding():
    reading = read_file(WORKED.encode("utf-16"), "hand.txt")
    assert (reading.problems, reading.lesson.items[0].drill) == ((), "bring-in")


def test_a_fault_that_no_encoding_would_mend_gets_no_hint(tmp_path):
    with pytest.raises(InputError, match="quotation mark") as refusal:
        read_roster('Ann\n"Bob'.encode("utf-16"))
    assert "encoding" not in str(refusal.value)
    lesson = tmp_path / "lesson.csv"
    lesson.write_bytes("drill,table,note\nbring-in,Kd / Kd,Бележка към въпроса".encode("cp1251"))
    for status, output, errors in (
        run_command("lesson", "check", lesson),
        run_command("solve", "--batch", stdin='{"drill": "tier", "table": "Ж"}'.encode()),
    ):
        assert status == 2 and HOW_TO_CHOOSE not in output + errors


def test_lesson_check_names_the_encoding_and_takes_another(tmp_path):
    file = tmp_path / "lesson.csv"
    file.write_bytes("drill,table\nbring-in,Кd / 7c".encode("koi8-r"))
    status, _, errors = run_command("lesson", "check", file)
    assert status == 2 and "Read as Windows-125" in errors and HOW_TO_CHOOSE in errors
    status, output, _ = run_command("lesson", "check", file, "--encoding", "koi8-r", "--json")
    [result] = json_lines(output)
    assert (status, result["encoding"], result["items"][0]["table"]) == (0, "koi8-r", "Kd / 7c")


def test_replay_names_the_encoding_and_takes_another(tmp_path):
    named, broken = tmp_path / "named.phh", tmp_path / "broken.phh"
    named.write_bytes(f"players = ['Иван', 'Ян', 'C', 'D']\n{WORKED}".encode("koi8-r"))
    broken.write_bytes("variant = 3".encode("utf-16"))
    _, output, errors = run_command("replay", named, broken)
    assert "Иван" not in output and "Read as Windows-125" in output and HOW_TO_CHOOSE in output
    assert "variant" in errors and HOW_TO_CHOOSE not in errors
    assert "Seat 1, Иван: " in run_command("replay", named, "--encoding", "koi8-r")[1]


def test_a_batch_names_the_encoding_and_takes_another():
    line = '{"drill": "bring-in", "table": "Кd / 7c"}'.encode("koi8-r")
    status, _, errors = run_command("solve", "--batch", stdin=line)
    assert status == 2 and "Read as Windows-125" in errors and HOW_TO_CHOOSE in errors
    status, output, _ = run_command("solve", "--batch", "--encoding", "koi8-r", stdin=line)
    assert (status, json.loads(output)["answer"]) == (0, 2)
    status, output, _ = run_command("solve", "--batch", "--encoding", "utf-16", stdin=line)
    assert (status, json.loads(output)["code"]) == (2, "wrong-encoding")


def test_a_batch_that_opens_in_ascii_may_go_on_in_utf_8():
    lines = '{"drill": "bring-in", "table": "7c / Kd"}' + "\n" * 200_000
    lines += '{"drill": "bring-in", "table": "K♦ / 7♣"}'
    _, output, _ = run_command("solve", "--batch", stdin=lines.encode())
    assert [result["answer"] for result in json_lines(output)] == [1, 2]


def test_one_module_chooses_encodings():
    guessing = re.compile(r"import chardet|BOM_UTF")
    modules = [
        path.name
        for path in (ROOT / "trainer").rglob("*.py")
        if guessing.search(path.read_text(encoding="utf-8"))
    ]
    assert modules == ["decoding.py"]


def test_a_picture_given_to_replay_is_not_text(tmp_path):
    (tmp_path / "hand.phh").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    assert (
        json.loads(run_command("replay", tmp_path / "hand.phh", "--json")[1])["code"] == "not-text"
    )
