from playwright.sync_api import expect

from tests.web.browser.looking import PHONE, assert_accessible, press

SHORT_WAITS = "{ const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms / 100); }"


def test_clicking_and_typing_update_the_findings_and_a_shareable_address(page, open_browser):
    page.goto("/explore")
    assert_accessible(page)
    page.click(".picker summary")
    for card in "Ks", "Kh", "9d":
        page.click(f'[data-card="{card}"]')
    expect(page.locator("#hands")).to_contain_text("High pair")
    page.get_by_role("button", name="Next seat").click()
    page.locator("#table").press_sequentially(" Ac 2c 5")
    expect(page.locator("#problem")).to_contain_text("“5” is not a card")
    expect(page.locator("#hands")).to_be_visible()
    page.keyboard.type("d")
    page.select_option("#game", "stud8")
    expect(page.locator(".shares strong")).to_have_text(["49.7%", "50.3%"])
    expect(page.locator("#problem")).to_be_empty()
    assert "game=stud8" in page.locator("footer a").first.get_attribute("href")
    assert_accessible(page)

    friend = open_browser(java_script_enabled=False)
    friend.goto(page.url)
    expect(friend.locator(".shares strong")).to_have_text(["49.7%", "50.3%"])


def test_taps_go_to_the_seats_unless_dead_cards_are_asked_for(page):
    parts = "| dead 2c | ставки 30/60 анте 5 бринг-ин 10 | opponents strong"
    page.goto("/explore")
    page.click(".picker summary")
    page.fill("#table", f"A♠ 10♥ {parts}")
    expect(page.locator(".picker-deck button:disabled")).to_have_count(3)
    page.click('[data-card="Kd"]')
    page.click("[data-dead]")
    for card in "3c", "4c":
        page.click(f'[data-card="{card}"]')
    page.click("[data-undo]")
    expect(page.locator("#table")).to_have_value(f"A♠ 10♥ Kd {parts} | dead 3c")


def test_a_full_table_fits_a_phone(page):
    seats = "As2s3s4d9cKc/AhAd5c6c7hKh/2c3c4c8dQdQh/5s6s7sTdThJc/8c8h9h9dJdJh/2d3d4h5d6dKd"
    page.goto(f"/explore?game=stud8&table={seats}/2h3h5h6h7cKs/Ac7d8s9sTsJs|dead+Qs")
    expect(page.locator(".shares li")).to_have_count(8)
    assert_accessible(page)


def test_feedback_fetches_its_equity_asking_again_if_the_server_is_busy(page):
    page.add_init_script(SHORT_WAITS)
    page.route("**/explore/worth?*", lambda route: route.fulfill(status=503), times=20)
    page.goto("/drills/tier")
    page.get_by_role("button", name="I don't know").click()
    page.get_by_text("The full explanation").click()
    expect(page.locator(".worth")).to_contain_text("Fair share: 50%")
    assert_accessible(page)
    press(page, "x")
    expect(page.locator("#hands")).to_contain_text("The tier is")


def test_explore_keeps_asking_for_as_long_as_the_server_is_busy(page):
    busy = '<div id="problem"></div><div id="findings"><p data-busy></p></div><footer></footer>'
    page.add_init_script(SHORT_WAITS)
    page.goto("/explore")
    page.route("**/explore?*", lambda route: route.fulfill(body=busy), times=20)
    page.fill("#table", "(As Ah) Kd / (Qc Qd) 7s")
    expect(page.locator(".shares strong")).to_have_count(2, timeout=30_000)


def test_the_picker_stays_put_when_an_error_appears(open_browser):
    page = open_browser(viewport=PHONE, locale="ru")
    page.goto("/explore")
    before = page.locator(".picker").bounding_box()
    page.fill("#table", "(As) Kd")
    expect(page.locator("#problem .notice")).to_be_visible()
    assert page.locator(".picker").bounding_box() == before


def test_a_hand_is_entered_by_keyboard_and_back_undoes_a_step(page):
    page.goto("/explore/enter")
    assert_accessible(page)
    press(page, "3")
    for step in ["9s", "10d", "4h", "f", "kd", "2", "r", "c", "jc", "7s", "r"]:
        if step in ("kd", "2", "c"):
            assert_accessible(page)
        page.keyboard.type(step[:-1])
        press(page, step[-1])
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Seat 3")
    press(page, "c")
    press(page, "Enter")
    written = "(9s Td) 4h calls Jc / ?? bring-in folded / Kd completes 7s checks"
    expect(page.locator("#table")).to_have_value(written)
    expect(page.locator(".range-picture")).to_be_visible()
    assert_accessible(page)
