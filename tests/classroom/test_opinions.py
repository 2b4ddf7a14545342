"""A teacher's own key, from the editor to the reports."""

from tests.classroom.school import answer_all, import_lesson, press, to_question
from tests.classroom.test_editor import exported
from tests.lessons.test_own_keys import TRASH

OPINION = {
    "note": "What now?",
    "table": "(9s 9h) 4d / Ac completes / Kh raises",
    "choice": ["Fold", "", "Call", "Raise"],
    "explanation": ["You are behind.", "", "Too <b>dear</b> with Kh in.", "Nobody folds."],
    "answer": "1",
    "half": ["3"],
}


def new_lesson(teacher, kind, **fields):
    editor = teacher.get("/lessons").submit("#new", title="Mine")
    return press(teacher.get(f"{editor.url}/items/{kind}"), "save", **fields)


def marks_shown(page, within="main"):
    rows = page.soup.select(f"{within} .marked-choices li")
    return [(row.b.text, row["data-verdict"]) for row in rows]


def betting_shown(page):
    return [each.text for each in page.soup.select(".seat-act, .in-pot")]


def test_an_opinion_explains_its_choices_and_gives_half_marks(school, teacher):
    editor = new_lesson(teacher, "opinion", **OPINION)
    before = exported(teacher, editor.url)
    assert press(teacher.get(f"{editor.url}/items/1"), "save").status == 200
    assert exported(teacher, editor.url) == before

    assignment = school.assign()
    question = school.enrol("Ann").get(assignment).submit()
    # Three antes of 0.20, the bring-in, a completion and a raise.
    betting = ["bring-in 1.00", "completes 2.00", "raises 4.00", "Pot 7.60"]
    assert betting_shown(question) == betting and "behind" not in question.html
    feedback = question.answer(2)
    assert feedback.result == "close" and feedback.text.count("Too <b>dear</b> with K") == 1
    assert "You are behind." in feedback.text and "Nobody folds." in feedback.text
    assert "You scored ½ out of 1" in feedback.next().text

    marks = [("Fold", "right"), ("Call", "close"), ("Raise", "wrong")]
    sheet, slide = editor.follow("Worksheet"), editor.follow("Projector")
    assert (marks_shown(sheet, "#sheet"), marks_shown(sheet, "#key")) == ([], marks)
    assert (marks_shown(slide), marks_shown(slide.follow("Reveal"))) == ([], marks)
    assert betting_shown(sheet) == betting_shown(slide) == betting
    work = school.work_of(assignment, "Ann")
    assert "Too <b>dear</b>" in work.text and betting_shown(work) == betting


def test_the_report_counts_each_choice_across_a_reworded_explanation(school, teacher):
    editor, assignment = new_lesson(teacher, "opinion", **OPINION), school.assign()
    for name, response in {"Ann": "2", "Bob": "2", "Cy": "3", "Di": "unknown"}.items():
        answer_all(school.enrol(name).get(assignment).submit(), response)
        press(teacher.get(f"{editor.url}/items/1"), "save", explanation=[f"After {name}."])
    book = teacher.get(assignment)
    [report], [topic] = book.soup.select(".reports > li"), book.soup.select(".reteach li")
    counts = [each.text for each in report.select(".marked-choices li > b")]
    assert counts == ["0×", "2×", "1×", "1×"] and "I don't know" in report.text
    assert "with half a mark: 2" in report.text and "What now?" in topic.text
    assert school.standing(assignment, "Ann")[1:3] == ["✕ 50%", "½/1"]


def test_an_explanation_is_never_lost_or_moved_to_another_choice(teacher):
    for explanations in (["a|b"], ["", "Of no choice."]):
        page = new_lesson(teacher, "opinion", **OPINION | {"explanation": explanations})
        typed = [each["value"] for each in page.soup.select("[name=explanation]")]
        assert page.status == 400 and typed[: len(explanations)] == explanations
        assert page.soup.select_one("[name=half][checked]")["value"] == "3"


def test_a_spot_shows_the_coachs_values_before_it_is_saved(school, teacher):
    form = teacher.get(school.lesson).follow("A third-street decision")
    half_built = press(form, "check", table="(Js 3d) 8h / 2c / Ah completes / Kd")
    assert "seat 4 is to act" in half_built.text and len(half_built.soup.select(".seat")) == 4
    preview = press(form, "check", table=TRASH)
    assert "The best play is to fold." in preview.text and "Call 60" in preview.text
    assert len(preview.soup.select(".action-values [data-action]")) == 3

    editor = press(preview, "save")
    before = exported(teacher, editor.url)
    assert f"{TRASH} | stakes 30/60 ante 5 bring-in 10".encode() in before
    assert b"own-answer" not in before and editor.soup.select(".kind")[-1].text == "Exact"
    press(teacher.get(f"{editor.url}/items/5"), "save")
    assert exported(teacher, editor.url) == before


def test_a_files_spot_is_saved_from_the_editor_unchanged(teacher):
    tables = TRASH, f"{TRASH} | stakes 4/8 ante 0.50 bring-in 1"
    editor = import_lesson(
        teacher, "drill,table\n" + "".join(f"third-street,{t}\n" for t in tables)
    )
    before = exported(teacher, editor.url)
    for number in (1, 2):
        assert press(teacher.get(f"{editor.url}/items/{number}"), "save").status == 200
    assert exported(teacher, editor.url) == before


def test_a_teachers_own_key_marks_the_spot_and_is_labelled_as_their_opinion(school, teacher):
    own = {"own_answer": "raise", "half": ["call", "raise"], "note": "These two bluff."}
    editor = new_lesson(teacher, "decision", table=TRASH, **own)
    assert editor.soup.select_one(".kind").text == "Opinion"
    form = teacher.get(f"{editor.url}/items/1")
    assert "The author's answer: Raise to 90" in form.text and "best play is to fold" in form.text

    assignment, student = school.assign(), school.enrol("Ann")
    for response, result in {"fold": "wrong", "call": "close", "raise": "right"}.items():
        question = to_question(student.get(assignment).submit())
        assert "The author's opinion" in question.text and "raises 60" in betting_shown(question)
        feedback = question.answer(response)
        assert feedback.result == result and "These two bluff." in feedback.text
        assert "coach's estimate" in feedback.text and "Fold (0.00)" in feedback.text
    assert {(each["skill"], each["cost"]) for each in student.answers()} == {
        ("opinion/author", None)
    }
    assert "Your answer is “Raise to 90”" in teacher.get(assignment).text
    assert student.get("/answers/1/retry").answer("raise").result == "right"

    press(form, "save", own_answer="")
    assert student.get(assignment).submit().answer("fold").result == "right"
