from tests.classroom.school import sign_ins, upload
from tests.tools.support import sql

REGISTER = "Huoltaja,Lapsi\nJo Ward,Ann Lee\nAl Hale,Bob Ray\nEd Shah,Cy Young"


def shown(page):
    return [row.select_one("[name^=name-]")["value"] for row in page.soup.select("tr.taken")]


def note_on(page, control):
    return page.soup.find(id=page.soup.find(id=control)["aria-describedby"]).text


def test_a_wrong_guess_is_corrected_before_any_account_is_made(app, school):
    guess = school.roster.submit("#list", file=upload(REGISTER.encode(), "class.csv"))
    assert "may hold names too" in note_on(guess, "column-1")
    again = guess.submit(header="0", column="1", row=["0", "1", "3"])
    assert shown(again) == ["Ann Lee", "Cy Young"] and "no accounts were made" in again.text
    assert sql(app, "SELECT * FROM issued_accounts") == []
    updated = again.submit(update="yes", **{"name-3": "Cyril Young"})
    assert list(sign_ins(updated.submit())) == ["Ann Lee", "Cyril Young"]


def test_another_header_has_its_columns_guessed_afresh(school):
    guess = school.roster.submit("#list", names="Name,Note\nParent,Pupil\nJo Ward,Ann Lee")
    assert shown(guess.submit(header="0", update="yes").submit(header="1")) == ["Ann Lee"]


def test_a_name_that_cannot_be_used_is_mended_in_its_row(school):
    refused = school.roster.submit("#list", names="Ann\nann\n" + "x" * 41).submit()
    assert refused.status == 400
    assert "twice" in note_on(refused, "name-1") and "1 to 40" in note_on(refused, "name-2")
    sheet = refused.submit(row=["0", "1"], **{"name-1": "Ann B"})
    assert list(sign_ins(sheet)) == ["Ann", "Ann B"]


def test_the_file_is_read_again_in_another_encoding(school):
    data = "Класс;ФИО\n7;Орлова Анна\n7;Ким Олег".encode("koi8-r")
    guess = school.roster.submit("#list", file=upload(data, "7.csv"))
    assert shown(guess.submit(encoding="KOI8-R")) == ["Орлова Анна", "Ким Олег"]


def test_a_list_may_fill_a_class(school):
    names = [f"Student {number}" for number in range(1, 202)]
    assert "200 new students" in school.roster.submit("#list", names="\n".join(names[:200])).text
    assert "1 to 200 names" in school.roster.submit("#list", names="\n".join(names)).text


def test_cells_stay_text_and_a_garbled_form_is_survived(school):
    guess = school.roster.submit("#list", names='Name,Note\n<i>Ann</i>,"<b>x"')
    assert guess.soup.select("#grid i, #grid b") == [] and shown(guess) == ["<i>Ann</i>"]
    assert guess.submit(header="99", column=["7", "x"], row="-1").status == 200
    assert guess.submit(carried="é").status == 400


def test_a_name_retyped_as_a_known_students_is_pointed_out_first(app, school):
    school.issue(names="Ann Lee")
    again = school.roster.submit("#list", names="An Lee\nBob Ray").submit(**{"name-0": "Ann Lee"})
    assert "being in the class already: Ann Lee" in again.text
    assert list(sign_ins(again.submit())) == ["Bob Ray"]

    other = school.teacher.get("/classes").submit("#new", name="Another class")
    students = school.teacher.get(f"{other.url.removesuffix('/students')}/students")
    offered = students.submit("#list", names="An Lee").submit(**{"name-0": "Ann Lee"})
    assert offered.soup.select("#namesakes [name=account][checked]")
    assert "1 student is enrolled" in offered.submit().text
    assert sql(app, "SELECT count(*) FROM issued_accounts") == [(2,)]


def test_a_name_typed_in_a_row_that_was_left_out_takes_it_in_until_it_is_unticked(school):
    guess = school.roster.submit("#list", names="Name,Role\nAnn,Student\nJo,Teacher\nBob,Student")
    again = guess.submit(**{"name-2": "Cy"})
    assert shown(again) == ["Ann", "Cy", "Bob"]
    assert list(sign_ins(again.submit(row=["1", "3"]))) == ["Ann", "Bob"]
