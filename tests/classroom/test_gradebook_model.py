"""Whatever a teacher and students do, in any order, the gradebook holds."""

import re
from random import Random

import pytest

from tests.classroom.school import rows
from tests.classroom.term import Term
from tests.tools.support import ROOT
from trainer.classroom.life import LIFE

STATUSES = {
    "not-started": "not started",
    "under-way": "under way",
    "finished": "finished",
    "cut-off": "closed unfinished",
}


def counted(book):
    for name, row in book.items():
        best = next((each for each in row["results"] if each["counts"]), None)
        yield name, row, best, [each for each in row["results"] if not each["counts"]]


def check_page(term):
    table = rows(term.teacher.get(term.url), "#standings")
    for cells, (name, row, best, others) in zip(table, counted(term.book), strict=True):
        assert cells[0].startswith(name) and ("Left" in cells[0]) == row["left"]
        assert STATUSES[row["status"]] in cells[1].lower()
        assert ("late" in cells[1].lower()) == row["late"]
        assert cells[3:5] == [f"{best['marks']:g}/3" if best else "", str(row["attempts"])]
        assert re.findall(r"([✓✕]) (\d+)%", f"{cells[2]} {cells[6]}") == [
            ("✕✓"[each["passed"]], str(round(each["score"]))) for each in [best, *others] if each
        ]


def check_download(term):
    table = term.school.download()
    for line, (name, row, best, others) in zip(table, counted(term.book), strict=True):
        cells = {heading.rpartition(": ")[2]: value for heading, value in line.items()}
        assert (cells["Student"], bool(cells.get("Left the class"))) == (name, row["left"])
        assert STATUSES[row["status"]] in cells["status"].lower()
        assert ("late" in cells["status"].lower()) == row["late"]
        assert (cells["score, %"], cells["passed"]) == (
            (f"{best['score']:g}", "Yes" if best["passed"] else "No") if best else ("", "")
        )
        assert re.findall(r"([\d.]+)% \((Not )?", cells.get("other results", "")) == [
            (f"{each['score']:g}", "" if each["passed"] else "Not ") for each in others
        ]


@pytest.mark.parametrize("seed", range(6))
def test_no_result_disappears_and_the_page_the_csv_and_the_export_agree(school, clock, seed):
    term = Term(school, clock, Random(seed), "exam" if seed else "practice")
    for _ in range(60):
        earlier = term.book
        term.step()
        if term.book != earlier:
            check_page(term)
            check_download(term)
    assert any(row["results"] for row in term.book.values())


def test_the_manual_draws_the_life_of_an_attempt_as_it_is():
    text = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    header, _, *lines = re.search(r"^\| Event \|.*?\n\n", text, re.M | re.S)[0].strip().split("\n")

    def cells(line):
        return [cell.strip().lower().replace(" ", "-") for cell in line.split("|")[1:-1]]

    drawn = {
        (state, re.match(r"\*\*(.*?):?\*\*", event)[1]): after
        for event, *afters in map(cells, lines)
        for state, after in zip(cells(header)[1:], afters, strict=True)
        if after
    }
    assert drawn == {(state, e): after for state in LIFE for e, after in LIFE[state].items()}
