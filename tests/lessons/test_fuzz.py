"""Any file gives a lesson or a clear problem, and any lesson read survives its own export."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lessons.making import ROWS, as_text, as_xlsx, problems_of
from tests.lessons.test_files import repacked
from trainer.drills.registry import all_drills
from trainer.files.csv_files import csv_bytes
from trainer.lessons.files import lesson_rows, read_lesson
from trainer.lessons.items import COLUMNS, KEY_COLUMNS

quick = settings(max_examples=150, deadline=None, database=None)
WORKBOOK = as_xlsx(ROWS)
DRILLS = all_drills()
LIKELY = {
    "drill": [*(drill.id for drill in DRILLS), "opinion", "title", "rules", "pass-mark"],
    "table": [*(drill.example for drill in DRILLS), "folded", "?? / ??", "As | board 2c"],
    "count": ["1", "5.0", "0", "²", "٣"],
    "skill": [skill.id for drill in DRILLS for skill in drill.skills[:1]],
    "game": ["stud", "stud8"],
    "answer": ["1", "a", "none", "unknown", "high 1 low ²", "As", "7532A"],
    "choices": ["a|b", "|", "1|2"],
    "note": ["70", "cardroom", "=1", "' -x"],
    "explanations": ["x|y", "|", "|=1"],
    "half-marks": ["b", "2", "call"],
    "own-answer": ["fold", "raise"],
}
rows = st.tuples(
    *(st.just("") | st.sampled_from(["", *LIKELY[name]]) | st.text(max_size=8) for name in LIKELY)
)
edits = st.lists(st.tuples(st.integers(0, 10_000), st.binary(max_size=3)), min_size=1, max_size=4)


def edited(data, changes):
    for at, replacement in changes:
        at %= len(data)
        data = data[:at] + replacement + data[at + 1 :]
    return data


def check(source, encoding=None):
    reading = read_lesson(source, encoding)
    assert reading.lesson.items or reading.problems
    assert all(message for _, message in problems_of(reading))
    if reading.lesson.items:
        lesson = reading.lesson._replace(title="T")
        assert read_lesson(csv_bytes(lesson_rows(lesson), "en"))[:2] == (lesson, [])


@quick
@given(st.binary(), st.sampled_from([None, "utf-16", "cp1251", "hex", "utf-7", "\0", "undefined"]))
def test_any_bytes(data, encoding):
    check(data, encoding)
    check(b"note\n" + data, encoding)


@quick
@given(st.lists(rows, max_size=8))
def test_any_cells(cells):
    check(as_text([COLUMNS + KEY_COLUMNS, *cells]))


@quick
@given(edits)
def test_a_damaged_file(changes):
    check(edited(as_text(ROWS).encode(), changes))
    check(edited(WORKBOOK, changes))


@quick
@given(st.sampled_from(["sheet1", "rels", "workbook", "styles"]), edits)
def test_a_workbook_damaged_inside(part, changes):
    check(repacked(WORKBOOK, part, lambda xml: edited(xml, changes)))
