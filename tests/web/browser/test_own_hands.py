from tests.own_hands.uploading import PLANTED, long_session
from tests.web.browser.looking import PHONE, assert_accessible, assert_fits, press


def test_on_a_phone_from_a_session_to_a_question_about_its_worst_leak(open_browser):
    page = open_browser(viewport=PHONE)
    page.goto("/hands")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": long_session(40).encode()}
    page.set_input_files("#file", file)
    page.click("#upload button", no_wait_after=True)  # a short import is done in its request
    page.wait_for_selector("[data-import=done]", timeout=120_000)
    assert page.locator("[data-leak^='stud.3']").first.get_attribute("data-leak") == PLANTED
    assert_accessible(page)
    for address in ("/hands/list?cost=1&lang=ru", "/hands/12"):
        page.goto(address)
        assert_accessible(page)
    page.set_viewport_size(PHONE)
    page.goto("/hands")
    assert_fits(page)
    press(page, "d")
    page.click("[name=answer][value=fold]")
    assert page.locator("[data-result]").get_attribute("data-result") == "right"


def test_without_scripts_a_long_import_moves_on_to_its_report(open_browser):
    page = open_browser(java_script_enabled=False)
    page.goto("/hands")
    hands = long_session(250, later_streets=False)
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": hands.encode()}
    page.set_input_files("#file", file)
    page.click("#upload button")
    page.wait_for_selector('[data-import=done][data-added="250"]', timeout=60_000)


def test_files_past_the_limit_are_refused_before_they_are_sent(page, tmp_path):
    paths = [tmp_path / "a.txt", tmp_path / "b.txt"]
    for path in paths:
        with path.open("wb") as file:
            file.truncate(25_000_001)
    page.goto("/hands")
    for chosen, message in ((paths, "more than 50 MB"), (paths[:1], None)):
        page.set_input_files("#file", chosen)
        said = page.locator("#file").evaluate("field => field.validationMessage")
        assert message in said if message else not said
