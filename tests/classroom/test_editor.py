import pytest

from tests.classroom.school import import_lesson, items, press, to_question, upload
from tests.lessons.making import ROWS, as_text, as_xlsx
from tests.tools.support import ROOT, sql
from trainer.drills.registry import all_drills
from trainer.web.views.notes import note_html


def exported(visitor, editor_url):
    return visitor.client.get(f"{editor_url}/export.csv").data


def test_save_and_add_another_keeps_the_drill_but_not_the_table(teacher):
    editor = teacher.get("/lessons").submit("#new", title="Week one")
    typed = {"subject": "bring-in", "table": "Kd / 7c", "game": "stud8"}
    form = press(editor.follow("An exact question"), "again", **typed).soup
    assert [each["value"] for each in form.select("option[selected]")] == ["bring-in", "stud8"]
    assert form.select_one("#table")["value"] == ""


def test_a_lesson_is_written_item_by_item(teacher):
    editor = teacher.get("/lessons").submit("#new", title="Week one")
    form = editor.follow("An exact question")
    preview = press(form, "check", subject="bring-in", table="Kd / 7♣ / 7d")
    assert "Seat 2 brings it in" in preview.text and items(teacher.get(editor.url)) == []
    editor = press(preview, "save")
    editor = press(editor.follow("Fresh questions"), "save", subject="low/wheel", count="4")
    editor = press(editor.follow("A note"), "save", note="# Wheels")
    own = {"note": "Call?", "choice": ["Yes", "", "No"], "answer": "3"}
    editor = press(editor.follow("Your own question"), "save", **own)
    assert items(editor) == ["Who brings it in?", "The wheel", "Wheels", "Call?"]
    assert "6 questions" in editor.text and "The author's answer: No" in editor.text

    before = exported(teacher, editor.url)
    for number in range(1, 5):
        assert press(teacher.get(f"{editor.url}/items/{number}"), "save").status == 200
    assert exported(teacher, editor.url) == before


def test_items_are_reordered_duplicated_and_removed(school, teacher):
    first = teacher.get(school.lesson)
    editor = press(press(press(press(first, "down-1"), "duplicate-4"), "up-3"), "remove-1")
    assert items(editor) == ["Name the tier", "Note", "What now?", "What now?"]
    from_old_tab = press(first, "remove-1")
    assert (from_old_tab.status, items(from_old_tab)) == (409, items(editor))


def test_a_failed_save_keeps_what_was_typed(school, teacher):
    page = press(teacher.get(f"{school.lesson}/items/3"), "save", table="As As Kd", note="Mine")
    assert page.status == 400 and "appears twice" in page.text
    assert page.soup.select_one("#table")["value"] == "As As Kd"
    assert page.soup.select_one("#note").text.strip() == "Mine"

    page = teacher.get(school.lesson).submit("#settings", title="New", pass_mark="101")
    assert (page.status, page.soup.select_one("#title")["value"]) == (400, "New")


def test_an_edit_from_an_old_tab_never_overwrites_another_item(school, teacher):
    form = teacher.get(f"{school.lesson}/items/1")
    press(teacher.get(school.lesson), "remove-1")
    refused = press(form, "save", note="# Typed")
    assert refused.status == 409
    assert items(press(refused, "save")) == [
        "Who brings it in?",
        "Name the tier",
        "What now?",
        "Typed",
    ]


def test_an_edit_finds_its_item_although_others_have_moved(school, teacher):
    form = teacher.get(f"{school.lesson}/items/1")
    press(press(press(teacher.get(school.lesson), "down-1"), "down-2"), "duplicate-4")
    saved = press(form, "save", note="# Typed")
    assert items(saved) == ["Who brings it in?", "Name the tier", "Typed", *["What now?"] * 2]


def test_two_edits_of_one_item_are_shown_together_and_make_no_second_item(school, teacher):
    mine, other = (teacher.get(f"{school.lesson}/items/1") for _ in range(2))
    press(press(other, "save", note="# Theirs"), "down-1")
    refused = press(mine, "save", note="# Mine")
    assert refused.status == 409 and "Theirs" in refused.soup.select_one("[data-conflict]").text
    assert refused.soup.select_one("#note").text.strip() == "# Mine"
    assert refused.soup.select_one(".back-link a")["target"] == "_blank"
    assert items(press(refused, "save")) == [
        "Who brings it in?",
        "Mine",
        "Name the tier",
        "What now?",
    ]


def test_the_rule_set_changes_the_engines_answers(teacher):
    editor = import_lesson(teacher, "drill,table\nbring-in,7d / 7c")
    assert "Seat 2 brings" in editor.text
    assert "Seat 1 brings" in editor.submit("#settings", rules="seat-order").text


def test_notes_are_markdown_with_cards_and_nothing_that_runs(teacher):
    note = (
        "# <b>Hi</b>\n<script>x()</script> **Kd** `As 9s` [a](javascript:x()) [b](/play/worked) "
        "[c](//example.org) ![d](/static/icon.svg)\n\n|a|\n|-:|\n|b|"
    )
    editor = import_lesson(teacher, as_text([["note"], [note]]))
    main = editor.follow("Preview as a student").soup.main
    assert main.h1.text == "<b>Hi</b>" and "<script>x()</script>" in main.text
    assert main.select("script, img, [style]") == []
    assert [link["href"] for link in main.select(".prose a")] == [
        "/play/worked",
        "/static/icon.svg",
    ]
    drawn = [card["aria-label"] for card in main.select(".pip")]
    assert drawn == ["king of diamonds", "ace of spades", "nine of spades"]


def test_an_opinion_is_labelled_and_its_text_stays_text(teacher, clock):
    text = "drill,answer,choices,note\nopinion,{0},{0}|<i>,{x} <b> with Kd?"
    page = import_lesson(teacher, text).follow("Preview as a student")
    assert page.soup.h1.text == "{x} <b> with K?" and "The author's opinion" in page.text
    assert page.soup.select(".table") == []
    assert "The author's answer: {0}" in page.answer(2).text
    clock.advance(days=1)
    for address in ("/progress", "/progress/mistakes", "/answers/1/retry", "/review", "/"):
        assert teacher.get(address).status == 200
    assert teacher.get("/quiz?drill=opinion&skill=opinion/author").status == 400


def test_the_example_imports_cleanly_and_an_export_imports_as_the_same_lesson(teacher, me):
    example = me.client.get("/lessons/example.csv").data
    assert exported(teacher, import_lesson(teacher, example).url) == example


@pytest.mark.parametrize("way", ["xlsx", "pasted"])
def test_a_workbook_or_pasted_cells_import(teacher, way):
    source = {"file": upload(as_xlsx(ROWS))} if way == "xlsx" else {"cells": as_text(ROWS, "\t")}
    editor = press(teacher.get("/lessons/import").submit("#source", **source), "save")
    assert editor.soup.h1.text == "Трета улица" and "8 questions" in editor.text


def test_the_preview_names_the_encoding_and_it_can_be_changed(teacher):
    file = upload("note\n# Ks и Qs".encode("koi8-r"))
    preview = teacher.get("/lessons/import").submit("#source", file=file)
    assert "Read as Windows-125" in preview.text and " и " not in preview.text
    again = press(preview, "preview", encoding="KOI8-R")
    assert "Read as KOI8-R" in again.text and " и " in items(press(again, "save"))[0]


@pytest.mark.parametrize(("text", "name"), [('note\n"Урок', "a.csv"), ("variant = 'Я'", "a.phh")])
def test_a_file_with_a_problem_names_its_encoding_and_offers_the_menu(teacher, text, name):
    file = upload(text.encode("koi8-r"), name)
    preview = teacher.get("/lessons/import").submit("#source", file=file, encoding="KOI8-R")
    assert preview.status == 400 and "Read as KOI8-R. " in preview.text
    [menu] = preview.soup.select("select[name=encoding]")
    assert menu.find_parent("form")["id"] == "reading"
    assert "Read as Windows-1251" in press(preview, "preview", encoding="Windows-1251").text


def test_a_file_with_problems_lists_them_all_and_stores_nothing(app, teacher):
    file = upload("drill,table,answer\ntier,As Ah Kd,Nothing\nlow,,\nbring-in,Kd,")
    page = teacher.get("/lessons/import").submit("#source", file=file)
    forced = page.submit("#reading", action="save", title="Anyway")
    assert [each.text for each in forced.soup.select(".problems strong")] == ["Row 2", "Row 4"]
    assert (forced.status, sql(app, "SELECT count(*) FROM lessons")) == (400, [(1,)])


def test_the_largest_file_survives_its_preview_and_a_larger_one_is_refused(teacher):
    largest = "note,extra\n" + f"a,{'x' * 99_990}\n" * 10
    assert len(items(import_lesson(teacher, largest))) == 10
    for size, status in ((1_000_001, 400), (3_000_000, 413)):
        page = teacher.get("/lessons/import").submit("#source", file=upload(b"x" * size))
        assert page.status == status and "at most 1 MB" in page.text


def test_a_hand_history_becomes_its_questions(teacher):
    hands = ROOT / "tests" / "cases" / "hands"
    form = teacher.get("/lessons/import")
    file = upload((hands / "community-card.phh").read_bytes(), "Final table.phh")
    editor = press(form.submit("#source", file=file), "save")
    assert editor.soup.h1.text == "Final table" and "Seat 2 brings it in" in editor.text
    illegal = form.submit("#source", cells=(hands / "refused-wrong-bring-in.phh").read_text())
    assert illegal.status == 400 and "Action" in illegal.text


def test_every_drill_prints_with_a_key_that_the_projector_agrees_with(teacher):
    text = "drill,count\n" + "".join(f"{drill.id},1\n" for drill in all_drills())
    editor = import_lesson(teacher, text)
    sheet = editor.follow("Worksheet")
    key = [each.text for each in sheet.soup.select("#key .headline")]
    assert len(key) == len(sheet.soup.select("#sheet .table")) == len(all_drills())
    assert sheet.soup.select("#sheet :is(.headline, .deciding, .stamp)") == []
    for number, answer in enumerate(key, start=1):
        slide = teacher.get(f"{editor.url}/projector?page={number}")
        assert slide.soup.select(".headline, .deciding, .stamp") == []
        assert slide.follow("Reveal").soup.select_one(".headline").text == answer
    assert sheet.follow("Deal another version").soup.select("#key ol") != sheet.soup.select(
        "#key ol"
    )


def test_a_shared_lesson_is_taken_and_copied_until_sharing_stops(app, school, teacher, me):
    link = press(teacher.get(school.lesson), "share").soup.select_one("#link")["value"]
    question = to_question(press(me.get(link), "start"))
    assert sql(app, "SELECT count(*) FROM runs") == [(0,)]
    assert "Clubs are lowest." in question.answer(2).text
    assert "Which tier" in press(me.get(link), "start").text
    assert press(me.get(link), "copy").url.startswith("/sign-in")

    me.sign_up("Colleague")
    copy = press(me.get(link), "copy")
    assert exported(me, copy.url) == exported(teacher, school.lesson)
    press(teacher.get(school.lesson), "unshare")
    assert (me.get(link).status, me.get(copy.url).status) == (404, 200)


def test_an_exact_question_keeps_its_skill_while_its_table_stays(school, teacher):
    editor = import_lesson(teacher, "drill,table,skill\nbring-in,Ac / 7c / 7d,bring-in/suit-tie")
    assignment = school.assign()
    to_question(school.enrol("Ann").get(assignment).submit()).answer(1)
    press(teacher.get(f"{editor.url}/items/1"), "save", note="Hint", table="Ac/7♣/7d")
    assert b"suit-tie" in exported(teacher, editor.url)
    assert len(teacher.get(assignment).soup.select(".reports > li")) == 1
    press(teacher.get(f"{editor.url}/items/1"), "save", table="Ac / 7c / 8d")
    assert b"suit-tie" not in exported(teacher, editor.url)


@pytest.mark.parametrize("action", ["check", "save"])
@pytest.mark.parametrize("kind", ["exact", "fresh"])
def test_a_question_with_no_drill_is_refused(school, teacher, kind, action):
    form = teacher.get(f"{school.lesson}/items/{kind}")
    for subject in ("", "\0", " ", "/"):
        page = press(form, action, subject=subject, table="Kd / 7c", count="1", note="Mine")
        assert page.status == 400 and "names no drill" in page.text


@pytest.mark.parametrize(
    ("columns", "rows", "mark"), [(600, 1200, ""), (30, 30, ""), (90, 90, ">")]
)
def test_a_table_that_would_swell_is_refused(school, teacher, columns, rows, mark):
    note = mark + f"\n{mark}".join(["|a" * columns, "|-" * columns, *"x" * rows])
    page = press(teacher.get(f"{school.lesson}/items/note"), "save", note=note)
    assert page.status == 400 and "at most 1000 cells" in page.text
    with school.app.test_request_context():
        assert "<td" not in note_html(note)


def test_a_full_table_is_drawn_and_a_link_cannot_multiply(school, teacher):
    note = "\n".join(["|a" * 10, "|-" * 10, *["|b" * 10] * 99])
    page = press(teacher.get(f"{school.lesson}/items/note"), "check", note=note)
    assert len(page.soup.select("#preview :is(th, td)")) == 1000
    with school.app.test_request_context():
        assert len(note_html(f"[a]: https://example.org/{'x' * 2000}\n\n" + "[a] " * 700)) < 6000
