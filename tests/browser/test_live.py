"""A whole live quiz: a host, a phone with a script and one without, and a server that is killed."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE, assert_accessible, assert_fits, press, sign_up

LESSON = b"""drill,table,note
title,,Friday
low,(As 2d) 3c 4h 7s Kd (6c),
bring-in,Kd / 7c / 7d / Ah / 9s / Tc / Qh / 8d,Clubs are lowest.
"""
BEST_LOW, WORSE_LOW = ("As", "2d", "3c", "4h", "6c"), ("As", "2d", "3c", "4h", "7s")
# Holds a button at a fifth of a second after it appeared, however slow the machine is.
JUST_SHOWN = """(button) => {
  button.parentNode.append(button);
  for (const each of button.getAnimations()) each.pause(), (each.currentTime = 200);
}"""
PROJECTOR = {"width": 1920, "height": 1080}


def shows(page, selector):
    expect(page.locator(selector)).to_be_visible(timeout=60_000)


def pick(phone, cards):
    for card in cards:
        phone.check(f'[value="{card}"]')


def open_room(host):
    sign_up(host, "Teacher")
    host.goto("/lessons/import")
    file = {"name": "lesson.csv", "mimeType": "text/csv", "buffer": LESSON}
    host.set_input_files("[name=file]", file)
    host.locator("#source button").first.click()
    host.click("#reading [value=save]")
    host.check("#live [name=leaderboard]")
    host.select_option("#live [name=seconds]", "120")
    host.click("#live button")
    return host.get_attribute("[data-live-code]", "data-live-code")


def test_a_whole_quiz_with_a_restart(server, open_browser):
    host = open_browser(viewport=PROJECTOR)
    scripted = open_browser(viewport=PHONE)
    plain = open_browser(viewport=PHONE, java_script_enabled=False)
    code = open_room(host)
    for phone, name in ((scripted, "Ana"), (plain, "Bo")):
        phone.goto(f"/live/{code}")
        phone.fill("#name", name)
        phone.click("#join button")
    shows(host, ".names li:nth-child(2)")

    # A slow double tap: its second half comes once the next stage is on the screen.
    button = host.locator("#advance button").bounding_box()
    press(host, "Enter")
    host.locator("#advance button").evaluate(JUST_SHOWN)
    host.mouse.click(button["x"] + button["width"] - 20, button["y"] + 20)

    for phone in (scripted, plain):
        shows(phone, "form[data-drill=low]")
    pick(plain, WORSE_LOW[:2])
    pick(scripted, BEST_LOW)
    server.process.kill()
    server.process.communicate()
    scripted.click("button.choice.primary")
    shows(scripted, "#offline")
    server.start()
    shows(scripted, "[data-waiting]")
    pick(plain, WORSE_LOW[2:])
    plain.click("button.choice.primary")
    shows(host, '[data-stage=question][data-answered="2"]')

    press(host, "Enter")
    shows(scripted, "[data-result=right]")
    shows(plain, "[data-result=wrong]")
    expect(host.locator(".split .label .pip")).to_have_count(10)
    assert host.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert host.evaluate("parseFloat(getComputedStyle(document.querySelector('li')).fontSize)") > 30
    assert_accessible(host)

    press(host, "Enter")
    shows(scripted, "form[data-drill=bring-in]")
    scripted.keyboard.press("3")
    shows(scripted, "[data-waiting]")
    press(host, "Enter")
    shows(scripted, "[data-result=wrong]")
    assert_accessible(scripted)
    press(host, "Enter")
    shows(plain, "#misses li:nth-child(2)")
    shows(scripted, "#misses")
    host.click("text=Open the report")
    expect(host.locator("#results tbody tr")).to_have_count(2)
    host.set_viewport_size(PHONE)
    assert_fits(host)
