from playwright.sync_api import expect

from tests.web.browser.looking import assert_accessible, press, sign_up

REGISTER = "Hill School\nNr,Huoltaja,Lapsi\n1,Jo Ward,Ann Lee\n2,Al Hale,Bob Ray\n,Page 1 of 1,"


def test_a_register_is_corrected_by_keyboard(page):
    sign_up(page, "Registrar")
    page.goto("/classes")
    page.fill("#name", "Dealers")
    press(page, "Enter")
    page.goto(f"{page.url}/students")
    page.fill("#names", REGISTER)
    page.get_by_role("button", name="Check the list").focus()
    press(page, "Enter")
    assert_accessible(page)
    for name in ("Column B", "Column C", "Row 4"):
        page.get_by_role("checkbox", name=name).press("Space")
    page.get_by_label("The name in row 3").focus()
    press(page, "Enter")
    expect(page.get_by_label("The name in row 3")).to_have_value("Ann Lee")
    page.get_by_role("button", name="Create the accounts").focus()
    press(page, "Enter")
    expect(page.locator(".slips h2")).to_have_text(["Ann Lee"])
