from pathlib import Path

from playwright.sync_api import expect

from tests.classroom.school import LESSON
from tests.web.browser.looking import PHONE, answer_by_keyboard, assert_accessible, press, sign_up


def click(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def sit_exam(student, *responses):
    student.goto("/")
    click(student, "Week three", "link")
    press(student, "Enter")
    expect(student.locator("[data-note]")).to_contain_text("Read the doors.")
    press(student, "Enter")
    for response in responses:
        expect(student.locator("[data-result]")).to_have_count(0)
        answer_by_keyboard(student, [response])


def test_a_teacher_and_two_students_from_import_to_gradebook(open_browser):
    teacher = open_browser(timezone_id="Europe/Sofia")
    sign_up(teacher, "Coach")
    teacher.goto("/lessons/import")
    content = LESSON.replace(",", ";").replace("What now?", "Какво сега?").encode("cp1251")
    teacher.set_input_files("#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": content})
    click(teacher, "Preview")
    expect(teacher.locator("#reading")).to_contain_text("Read as Windows-1251")
    assert_accessible(teacher)
    click(teacher, "Save the lesson")
    assert_accessible(teacher)

    click(teacher, "Create a class", "link")
    teacher.fill("#name", "Dealers")
    click(teacher, "Create the class")
    room = teacher.url
    click(teacher, "Invite and manage students", "link")
    link = teacher.input_value("#link")
    expect(teacher.locator("[data-reach=only-here]")).to_be_visible()
    assert_accessible(teacher)
    teacher.fill("#names", "Мария")
    click(teacher, "Check the list")
    click(teacher, "Create the accounts")
    password = teacher.inner_text("[data-password]")
    assert_accessible(teacher)
    teacher.goto(room)
    click(teacher, "Plan a unit", "link")
    teacher.select_option("#lesson-1", label="Week three")
    teacher.select_option("#mode-1", "exam")
    teacher.fill("#minutes-1", "30")
    assert_accessible(teacher)
    click(teacher, "Assign the unit")
    click(teacher, "Week three", "link")

    maria = open_browser(viewport=PHONE, java_script_enabled=False)
    maria.goto("/sign-in")
    maria.fill("#name", "Мария")
    maria.fill("#password", password)
    press(maria, "Enter")
    click(maria, "Week three", "link")
    click(maria, "Start")
    click(maria, "Next", "link")
    expect(maria.get_by_role("timer")).to_be_in_viewport()
    for name in ("seven of diamonds", "High pair", "Fold"):
        click(maria, name)
    expect(maria.locator("h1")).to_have_text("Handed in")

    boris = open_browser()
    sign_up(boris, "Boris")
    boris.goto(link)
    click(boris, "Join as Boris")
    assert_accessible(boris)
    sit_exam(boris, "3", "none", "1")
    assert_accessible(boris)

    teacher.reload()
    expect(teacher.locator("#standings .score")).to_have_text(["✕ 33%", "✕ 67%"])
    expect(teacher.locator(".reteach li").first).to_contain_text("Tied door cards")
    expect(teacher.locator(".finding").first).to_contain_text("Mixed up the order of the suits")
    assert_accessible(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download the gradebook").click()
    assert '"Мария","Finished","66.7"' in Path(download.value.path()).read_text("utf-8-sig")
    click(teacher, "Мария", "link")
    assert_accessible(teacher)
    teacher.goto(room)
    assert_accessible(teacher)


def test_clicked_cards_show_the_engines_answer_and_reach_the_projector(page):
    sign_up(page, "Coach")
    page.goto("/lessons")
    page.fill("#title", "Doors")
    click(page, "Start writing")
    click(page, "An exact question", "link")
    page.select_option("#subject", "bring-in")
    for control in ('[data-card="7d"]', '[data-word="/"]', '[data-card="7c"]'):
        page.click(control)
    expect(page.locator("#preview .headline")).to_contain_text("Seat 2 brings it in")
    assert_accessible(page)
    click(page, "Save")
    click(page, "Duplicate item 1")
    page.get_by_title("Remove item 2").click()
    assert_accessible(page)
    with page.expect_navigation():
        page.click("[value=remove-2]")
    expect(page.locator(".items > li")).to_have_count(1)

    click(page, "Worksheet", "link")
    assert_accessible(page)
    click(page, "Projector", "link")
    expect(page.locator(".headline")).to_have_count(0)
    press(page, "Enter")
    expect(page.locator(".headline")).to_contain_text("Seat 2 brings it in")
    assert_accessible(page)


def test_a_spare_choice_appears_once_the_one_before_it_has_text(page):
    sign_up(page, "Coach")
    page.goto("/lessons")
    page.fill("#title", "Doors")
    click(page, "Start writing")
    click(page, "Your own question", "link")
    shown = page.locator("[name=choice]:visible")
    expect(shown).to_have_count(3)
    shown.last.fill("Raise")
    expect(shown).to_have_count(4)


def test_a_guests_pages_are_accessible(page):
    for address in ("/course", "/course/deal", "/lessons", "/classes", "/teach"):
        page.goto(address)
        assert_accessible(page)


def test_a_spot_is_tapped_in_and_keyed_by_its_teacher(page):
    sign_up(page, "Coach")
    page.goto("/lessons")
    page.fill("#title", "Spots")
    click(page, "Start writing")
    click(page, "A third-street decision", "link")
    for tap in ("Js", "3d", "8h", "2c", "Qs", "Undo", "Ah", "Completes", "Kd", "Raises"):
        is_card = len(tap) == 2
        page.click(f'[data-card="{tap}"]' if is_card else f'.picker button:text-is("{tap}")')
    expect(page.locator("#table")).to_have_value("(Js 3d) 8h / 2c / Ah completes / Kd raises")
    expect(page.locator("[data-coach] .headline")).to_have_text("The best play is to fold.")
    expect(page.locator("[name=half]:visible")).to_have_count(0)
    page.get_by_label("My opinion: Call").check()
    expect(page.locator("[name=half]:visible")).to_have_count(2)
    page.check("[name=half][value=fold]")
    expect(page.locator("#preview .marked-choices [data-verdict=close] b")).to_have_text("Fold")
    assert_accessible(page)
    click(page, "Save")
    expect(page.locator(".items .kind")).to_have_text("Opinion")
