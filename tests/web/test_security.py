import pytest

from tests.tools.support import Visitor, sql
from trainer.web import create_app
from trainer.web.site import site_of


def test_a_form_without_its_token_is_refused(me):
    page = me.get("/drills/tier").submit("form[data-drill]", csrf_token=None, answer="none")
    assert (page.status, me.answers()) == (400, [])
    assert "out of date" in page.text


def test_pages_carry_a_strict_policy_and_a_guarded_cookie(me):
    headers = me.get("/").response.headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert "HttpOnly" in headers["Set-Cookie"] and "SameSite=Lax" in headers["Set-Cookie"]


def test_every_kind_of_response_is_guarded_once_and_only_static_files_are_cached(app, me):
    passed_on = me.get("/drills/tier")
    feedback = passed_on.answer_right()
    paths = [feedback.url, "/drills/tier", "/nowhere", "/healthz", "/progress/export.csv"]
    responses = [me.client.get(path) for path in paths]
    responses.append(Visitor(app).client.get(passed_on.url))  # a redirect raised as an exception
    assert [each.status_code for each in responses] == [200, 303, 404, 200, 200, 303]
    for response in responses:
        assert response.headers.getlist("Cache-Control") == ["no-store"]
        assert response.headers.getlist("X-Content-Type-Options") == ["nosniff"]
    with me.client.get("/static/icon.svg") as icon:
        assert icon.cache_control.max_age and not icon.cache_control.no_store
        assert "Content-Security-Policy" in icon.headers and "Set-Cookie" not in icon.headers


def test_each_data_directory_keeps_a_secret_of_its_own(app, tmp_path):
    again, other = create_app(tmp_path / "data"), create_app(tmp_path / "other")
    assert again.secret_key == app.secret_key != other.secret_key
    for each in (again, other):
        site_of(each).store.close()


@pytest.mark.parametrize(
    ("path", "status"),
    [("/nowhere", 404), ("/drills/poker", 404), ("/runs/x/1?start=y", 404), ("/sign-out", 405)],
)
def test_errors_get_a_friendly_page(me, path, status):
    page = me.get(path)
    assert page.status == status
    assert "Back to the table" in page.text


@pytest.mark.own_app
def test_a_crash_gets_a_friendly_page_with_no_details(app, me):
    app.testing = False
    app.add_url_rule("/crash", view_func=lambda: 1 / 0)
    page = me.get("/crash")
    assert page.status == 500
    assert "misdeal" in page.text and "ZeroDivision" not in page.html


def test_an_oversized_form_is_refused(me):
    assert me.get("/sign-in").submit(name="x" * 3_000_000).status == 413


def test_healthz_sets_no_cookie(me):
    response = me.client.get("/healthz")
    assert response.json == {"status": "ok"}
    assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize("lost", [{"csrf_token": "stale"}, {}])
def test_a_form_that_outlives_its_sign_in_hands_back_what_was_written(app, me, lost):
    me.sign_up("ann")
    form = me.get("/lessons/import")
    sql(app, "UPDATE learners SET sign_in_version = 9")
    page = form.submit(cells="</textarea> my notes", password="hidden", **lost)
    assert page.soup.select_one("#typed").text == "</textarea> my notes"
    assert "hidden" not in page.text
