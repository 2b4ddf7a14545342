"""Checks and actions that the browser tests share."""

from collections import Counter

from axe_playwright_python.sync_playwright import Axe

from tests.tools.support import PASSWORD, question_from

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}

_AXE, _AXE_AGAIN = Axe(), Axe(axe_script="null")  # the second finds the script in the page
# Preloading would fetch the style sheets in a way that the page's own policy forbids.
_AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}

_signed_up = Counter()


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def assert_accessible(page):
    """No axe violation and no sideways scrolling: dark on a phone, and light on a desktop."""
    for axe, size, scheme in ((_AXE, PHONE, "dark"), (_AXE_AGAIN, DESKTOP, "light")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = axe.run(page, options=_AXE_OPTIONS)
        assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
        assert_fits(page)


def shown_question(page):
    form = page.locator("form[data-drill]")
    names = ("data-drill", "data-table", "data-game", "data-rules")
    return question_from({name: form.get_attribute(name) for name in names})


def press(page, key):
    """Press a key that leads to another page."""
    with page.expect_navigation():
        page.keyboard.press(key)


def settle(page):
    """In a guarded browser, let a second pass, after which every tap and key counts."""
    page.clock.run_for(1000)


def answer_by_keyboard(page, values):
    if page.locator(".boxes").count():
        boxes = page.locator("input[name=answer]").all()
        typed = [v for v, box in zip(values, boxes, strict=False) if box.is_visible()]
        page.keyboard.type(typed[0])
        for value in typed[1:]:
            page.keyboard.press("Tab")
            page.keyboard.type(value)
        return press(page, "Enter")
    if page.locator(".watch").count():
        page.keyboard.press("w")
    for value in values:
        control = page.locator(f'form[data-drill] [name=answer][value="{value}"]')
        key = control.get_attribute("data-key")
        if control.get_attribute("type") != "checkbox":
            return press(page, key)
        page.keyboard.press(key)
    return press(page, "Enter")


def sign_up(page, name):
    """A name that an earlier test took gets a number, since they may share a server."""
    _signed_up[name] += 1
    page.goto("/sign-up")
    page.locator("#name").focus()
    page.keyboard.type(name if _signed_up[name] == 1 else f"{name} {_signed_up[name]}")
    page.keyboard.press("Tab")
    page.keyboard.type(PASSWORD)
    press(page, "Enter")
