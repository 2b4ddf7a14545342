"""A whole live quiz: a host, a phone with a script and one without, and a server that is killed."""

from contextlib import closing

from playwright.sync_api import expect

from tests.tools.clients import HttpLearner
from tests.web.browser.looking import PHONE, assert_accessible, assert_fits, press, settle, sign_up

LESSON = b"""drill,table,note
title,,Friday
low,(As 2d) 3c 4h 7s Kd (6c),
bring-in,Kd / 7c / 7d / Ah / 9s / Tc / Qh / 8d,Clubs are lowest.
"""
BEST_LOW, WORSE_LOW = ("As", "2d", "3c", "4h", "6c"), ("As", "2d", "3c", "4h", "7s")
PROJECTOR = {"width": 1920, "height": 1080}


def shows(page, selector):
    expect(page.locator(selector)).to_be_visible(timeout=60_000)


def pick(phone, cards):
    for card in cards:
        phone.check(f'[value="{card}"]')


def open_room(host, pause=lambda: None):
    sign_up(host, "Teacher")
    host.goto("/lessons/import"), pause()
    file = {"name": "lesson.csv", "mimeType": "text/csv", "buffer": LESSON}
    host.set_input_files("[name=file]", file)
    host.locator("#source button").first.click()
    host.wait_for_selector("#reading"), pause()
    host.click("#reading [value=save]")
    host.wait_for_selector("#live"), pause()
    host.click("#live summary")
    host.check("#live [name=leaderboard]")
    host.select_option("#live [name=seconds]", "120")
    host.click("#live button")
    host.wait_for_selector("#room"), pause()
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

    press(host, "Enter")
    for phone in (scripted, plain):
        shows(phone, "form[data-drill=low]")
    pick(plain, WORSE_LOW[:2])
    pick(scripted, BEST_LOW)
    server.process.kill()
    server.process.communicate()
    scripted.click("button.choice.primary")
    host.keyboard.press("Enter")
    shows(scripted, "#offline"), shows(host, "#offline")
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


def test_a_hurried_host_loses_no_stage_and_removes_nobody_else(server, open_browser):
    host = open_browser(guarded=True, viewport={"width": 1280, "height": 720})
    code = open_room(host, lambda: settle(host))

    def join(*names):
        for name in names:
            with closing(HttpLearner(server.port)) as phone:
                phone.submit(f"/live/{code}", name=name)
        host.clock.run_for(2000)
        shows(host, f"[aria-label='Remove: {names[-1]}']")

    def places():
        return [each.bounding_box() for each in host.locator(".names li").all()[:3]]

    join("Ana", "Bo", "Cy")
    before = places()
    host.dblclick("[aria-label='Remove: Ana']", delay=100)
    expect(host.locator("#removal")).to_contain_text("Ana is removed")
    join(*(f"Late {number}" for number in range(20)))
    assert places() == before and host.locator(".names .gap").count() == 1
    host.click("#removal button")
    shows(host, "[aria-label='Remove: Ana']")

    host.click(".room-menu > summary"), host.keyboard.press("Escape")
    expect(host.locator("h1")).to_be_focused()
    press(host, "Enter")
    host.clock.run_for(350), host.keyboard.press("Enter"), settle(host)
    assert host.request.get(host.url).text().count('data-stage="question"') == 1
    for key, stage in (("Enter", "reveal"), ("b", "question"), ("Enter", "reveal")):
        press(host, key), settle(host)
        shows(host, f"[data-stage={stage}]")
    host.set_viewport_size({"width": 1280, "height": 400})
    host.evaluate("dispatchEvent(new Event('resize'))")
    assert host.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_back_and_the_same_button_again_make_one_thing(page):
    sign_up(page, "Teacher")
    page.goto("/classes")
    made = []
    for _ in range(2):
        page.fill("#new [name=name]", "Dealers")
        page.wait_for_timeout(1000)  # a CSRF token holds the second in which it was made
        page.click("#new button")
        page.wait_for_url("**/classes/*")
        made.append(page.url)
        page.go_back()
    assert made[0] == made[1]
