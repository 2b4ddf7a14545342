"""The charts, betting on the explore page, and the navigation that leads to them."""

from playwright.sync_api import expect

from tests.web.browser.looking import PHONE, assert_accessible, press


def test_a_chart_is_built_and_explained_without_javascript(open_browser):
    page = open_browser(java_script_enabled=False)
    page.goto("/")
    for link in ("Analyse", "Charts"):
        page.get_by_role("link", name=link, exact=True).focus()
        press(page, "Enter")
    page.select_option("[name=act4]", "completes")
    page.select_option("[name=act6]", "raises")
    page.locator("#menus button").focus()
    press(page, "Enter")
    expect(page.locator("#table")).to_have_value(
        "Th / 7c / 2d / 5s completes / 9c folded / Ks raises / 6d folded / 4h folded"
    )
    page.locator("#plain a", has_text="83").focus()
    press(page, "Enter")
    expect(page.locator("#advice .headline")).to_have_text("The best play is to fold.")


def test_a_chart_is_accessible_and_prints_on_one_sheet(page):
    page.goto("/charts?game=stud8&lang=ru")
    assert_accessible(page)
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_betting_and_a_card_of_any_suit_can_be_tapped_in(open_browser):
    page = open_browser(viewport=PHONE, has_touch=True)
    page.goto("/explore")
    page.tap(".picker summary")
    taps = "Face down,Ts,Td,Face down,5c,Next seat,2d,Next seat,Face down,Any suit,Kh,Any suit"
    for tap in f"{taps},Unknown card,Face down,Ks,Completes".split(","):
        card = page.locator(f'[data-card="{tap}"]')
        (card if len(tap) == 2 else page.get_by_role("button", name=tap)).tap()
    expect(page.locator("#table")).to_have_value("(Ts Td) 5c / 2d / (K? ??) Ks completes")
    expect(page.locator("#advice .action-values")).to_be_visible()
    assert_accessible(page)
