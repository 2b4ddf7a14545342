import pytest

from tests.classroom.school import person, press, sign_ins
from tests.tools.support import PASSWORD, Visitor, sql


def test_a_lost_sheet_is_replaced_for_the_accounts_issued_in_that_class(app, school, teacher):
    elsewhere = school.issue(names="Di")
    school.room = teacher.get("/classes").submit("#new", name="Two").url
    school.enrol("Cy")
    assert school.roster.submit("#list", action="reset-all").status == 400
    form = school.roster.submit("#list", names="Ann\nBob")
    lost = sign_ins(form.submit())
    new = sign_ins(press(school.roster, "reset-all"))
    assert list(new) == ["Ann", "Bob"]
    assert Visitor(app).sign_in("Ann", lost["Ann"]).status == 400
    for name, password in {**new, **elsewhere, "Cy": PASSWORD}.items():
        assert Visitor(app).sign_in(name, password).status == 200


def test_a_pupil_in_a_second_class_is_offered_the_account_they_have(app, school, teacher, me):
    me.sign_in("Ann Lee", school.issue(names="Ann Lee")["Ann Lee"])
    school.room = teacher.get("/classes").submit("#new", name="Two").url
    check = school.roster.submit("#list", names="ann lee\nBob")
    assert "Ann LeeDealers" in check.soup.select_one("#namesakes").text
    sheet = check.submit()
    assert list(sign_ins(sheet)) == ["Bob"] and "1 student is enrolled" in sheet.html
    assert me.get(school.room).url == school.room and me.get(school.room).status == 200

    school.room = teacher.get("/classes").submit("#new", name="Three").url
    namesake = school.roster.submit("#list", names="Ann Lee").submit(account=None)
    assert list(sign_ins(namesake)) == ["Ann Lee 2"] and me.get(school.room).status == 404

    school.room = teacher.get("/classes").submit("#new", name="Four").url
    check = school.roster.submit("#list", names="Ann Lee")
    offered = check.soup.select("[name=account]")
    assert [each.has_attr("checked") for each in offered] == [False, False]
    assert check.submit(account=offered[0]["value"]).url == f"{school.room}/students"
    assert me.get(school.room).status == 200


def test_another_teachers_account_is_neither_offered_nor_enrolled(app, school):
    school.issue(names="Ann")
    [(ann,)] = sql(app, "SELECT learner_id FROM issued_accounts")
    room = person(app, "Rival").get("/classes").submit("#new", name="Theirs")
    check = room.follow("Invite and manage students").submit("#list", names="Ann")
    assert check.soup.select("[name=account]") == []
    assert list(sign_ins(check.submit(account=ann))) == ["Ann 2"]


@pytest.mark.parametrize(
    ("listed", "spoken"),
    [
        ("Lee Ann", "Ann Lee"),
        ("van der Berg Jan", "Jan van der Berg"),
        ("Сидоров Иван Петрович", "иван петрович сидоров"),
    ],
)
def test_a_name_listed_surname_first_signs_in_as_it_is_spoken(app, school, listed, spoken):
    [(name, password)] = school.issue(names=listed).items()
    student = Visitor(app)
    student.sign_in(spoken, password)
    assert student.export()["name"] == name == listed


def test_a_name_that_its_owner_chose_has_one_order(app):
    Visitor(app).sign_up("Lee Ann")
    assert Visitor(app).sign_in("Ann Lee").status == 400
