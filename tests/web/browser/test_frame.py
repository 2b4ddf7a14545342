"""What every page has: the menu and the colours."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.looking import PHONE, press

LIGHT, DARK = "rgb(246, 243, 236)", "rgb(14, 20, 18)"


def test_a_phones_menu_opens_by_keyboard_without_scripts(open_browser):
    page = open_browser(viewport=PHONE, java_script_enabled=False)
    page.goto("/rules")
    expect(page.locator("#menu")).to_be_hidden()
    page.get_by_text("Menu", exact=True).focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    press(page, "Enter")
    assert page.url.endswith("/course")


def test_the_menu_closes_on_escape_or_a_click_elsewhere(open_browser):
    page = open_browser(viewport=PHONE)
    page.goto("/course")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(5, 300)):
        page.keyboard.press("m")
        expect(page.locator("#menu")).to_be_visible()
        close()
        expect(page.locator("#menu")).to_be_hidden()


def test_keys_are_hinted_only_where_scripts_run(open_browser):
    for scripts in (True, False):
        page = open_browser(java_script_enabled=scripts)
        page.goto("/")
        expect(page.locator("kbd").first).to_be_visible(visible=scripts)


@pytest.mark.parametrize(
    ("theme", "on_light_device", "on_dark_device"),
    [("auto", LIGHT, DARK), ("light", LIGHT, LIGHT), ("dark", DARK, DARK)],
)
def test_the_theme_decides_the_colours_but_paper_is_white(
    page, theme, on_light_device, on_dark_device
):
    page.goto("/settings")
    page.select_option("#theme", theme)
    with page.expect_navigation():
        page.locator("form:has(#theme) .primary").click()
    for device, colour in (("light", on_light_device), ("dark", on_dark_device)):
        page.emulate_media(color_scheme=device)
        expect(page.locator("body")).to_have_css("background-color", colour)
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).to_have_css("color", "rgb(27, 36, 32)")
