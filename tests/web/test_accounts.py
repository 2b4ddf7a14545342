import pytest

from tests.tools.support import PASSWORD, Visitor, run_command, sql
from trainer.web import create_app
from trainer.web.site import site_of


def code_on(page):
    return page.soup.select_one("[data-recovery-code]").text


def test_a_guests_answers_and_settings_become_the_accounts(app, me):
    me.get("/settings").submit(rules="cardroom", four_colour="on")
    me.get("/drills/tier").answer_right()
    me.sign_up("Иван")
    elsewhere = Visitor(app)
    elsewhere.sign_in(" ИВАН ")
    assert len(elsewhere.answers()) == 1
    page = elsewhere.get("/drills/bring-in")
    assert page.question.rules.id == "cardroom"
    assert page.soup.html.has_attr("data-four-colour")


def test_signing_in_adds_a_guests_answers_to_the_account(app, me):
    me.sign_up("ann")
    me.get("/drills/tier").answer_right()
    guest = Visitor(app)
    open_question = guest.get("/drills/low").answer_right().next()
    guest.sign_in("ann")
    assert open_question.answer_right().result == "right"
    assert [answer["drill"] for answer in me.answers()] == ["tier", "low", "low"]
    assert sql(app, "SELECT name FROM learners") == [("ann",)]


def test_a_guests_old_cookie_does_not_open_the_account(app, me):
    me.get("/drills/tier").answer_right()
    copy = Visitor(app)
    copy.client.set_cookie(*me.cookie)
    me.sign_up("ann")
    assert (copy.export()["name"], copy.answers()) == (None, [])


@pytest.mark.parametrize(
    ("name", "password", "named"),
    [
        ("ANN", PASSWORD, "is taken"),
        (" ", PASSWORD, "1 to 40"),
        ("x" * 41, PASSWORD, "1 to 40"),
        ("a\u202eb", PASSWORD, "visible"),
        ("\u200d", PASSWORD, "visible"),
        ("a\U000e0200", PASSWORD, "visible"),
        ("a\u200dnn", PASSWORD, "is taken"),
        ("\u202aann\u200e", PASSWORD, "is taken"),
        ("bob", "short", "8 to 200"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_the_name(app, me, name, password, named):
    Visitor(app).sign_up("ann")
    page = me.sign_up(name, password)
    assert page.status == 400
    assert named in page.text
    assert page.soup.select_one("#name")["value"] == name


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "👨\u200d🍳",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "Jo \U0001faff",  # no Unicode has it yet
    ],
    ids=["Persian", "cook", "flag", "newer"],
)
def test_a_name_may_have_joiners_and_new_characters(me, name):
    me.sign_up(name)
    assert me.export()["name"] == name


def test_a_name_stays_text(me):
    me.sign_up("<b>{x}</b>")
    page = me.get("/settings")
    assert "signed in as <b>{x}</b>" in page.text
    assert "<b>{x}" not in page.html


def test_neither_password_nor_code_is_stored_in_the_clear(app, me):
    code = code_on(me.sign_up("ann"))
    stored = str(sql(app, "SELECT * FROM learners"))
    assert "scrypt" in stored
    assert PASSWORD not in stored and code[:9] not in stored


def test_a_recovery_code_works_once(app, me):
    code = code_on(me.sign_up("ann")).lower().replace("-", " ")

    def recover():
        return Visitor(app).get("/recover").submit(name="ann", code=code, password="a new password")

    assert recover().status == 200
    assert recover().status == 400
    assert me.export()["name"] is None
    assert me.sign_in("ann").status == 400
    assert me.sign_in("ann", "a new password").status == 200


def test_changing_the_password_ends_other_sign_ins(app, me):
    me.sign_up("ann")
    other = Visitor(app)
    other.sign_in("ann")
    form = me.get("/account/password")
    assert form.submit(current="not it at all", password="a new password").status == 400
    assert other.export()["name"] == "ann"
    form.submit(current=PASSWORD, password="a new password")
    assert (me.export()["name"], other.export()["name"]) == ("ann", None)


def test_signing_out_leaves_a_fresh_guest(me):
    me.sign_up("ann")
    feedback = me.get("/drills/tier").answer_right()
    feedback.submit("nav form")
    assert me.answers() == []
    assert me.get(feedback.url).url.startswith("/sign-in")


def test_deleting_an_account_removes_all_its_rows(app, me):
    me.sign_up("ann")
    me.get("/drills/tier").answer_wrong()
    assert me.get("/account/delete").submit(current="not it at all").status == 400
    me.get("/account/delete").submit(current=PASSWORD)
    tables = sql(
        app, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sqlite%'"
    )
    assert [name for (name,) in tables if sql(app, f"SELECT 1 FROM {name}")] == ["site"]


def test_guessing_is_throttled_without_locking_out_the_classroom(app, clock):
    for name in ("ann", "bob"):
        Visitor(app).sign_up(name)
    statuses = [Visitor(app).sign_in("ann", "a wrong guess").status for _ in range(9)]
    assert statuses == [400] * 8 + [429]
    assert Visitor(app).sign_in("ann").status == 429
    assert Visitor(app).sign_in("bob").status == 200
    clock.advance(minutes=11)
    assert Visitor(app).sign_in("ann").status == 200


@pytest.mark.parametrize(("days", "kept"), [(365, 2), (370, 1)])
def test_a_guest_is_kept_for_a_year_and_an_account_for_good(app, me, clock, tmp_path, days, kept):
    me.get("/drills/tier").answer_right()
    Visitor(app).sign_up("ann")
    clock.advance(days=days)
    site_of(create_app(tmp_path / "data", clock=clock)).store.close()
    assert sql(app, "SELECT count(*) FROM learners") == [(kept,)]


@pytest.mark.parametrize(
    "target", ["//example.com", "/\\example.com", "https://example.com", "/\t/x"]
)
def test_signing_in_never_leads_off_the_site(app, me, target):
    Visitor(app).sign_up("ann")
    page = me.get("/sign-in", query_string={"next": target}).submit(name="ann", password=PASSWORD)
    assert page.response.history[0].location == "/"


def test_a_password_reset_on_the_command_line_lifts_the_throttle(app, me):
    Visitor(app).sign_up("ann")
    assert [me.sign_in("ann", "a guess").status for _ in range(9)][-1] == 429
    _, output, _ = run_command(
        "reset-password", "ANN", "--data-dir", site_of(app).store.path.parent
    )
    assert me.sign_in("ann", output.split()[-1]).status == 200


def test_wrong_passwords_do_not_lock_the_recovery_code(app, me):
    code = code_on(Visitor(app).sign_up("ann"))
    assert [me.sign_in("ann", "a guess").status for _ in range(9)][-1] == 429
    me.get("/recover").submit(name="ann", code=code, password="a new password")
    assert me.export()["name"] == "ann"
    assert Visitor(app).sign_in("ann", "a new password").status == 200
