import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.tools.servers import Server
from tests.web.browser.looking import DESKTOP

# The headless shell is the same engine, at half the CPU time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# A test presses keys faster than anyone means to, so the guard against slips never engages.
_UNGUARDED = """{
  const guard = { askedChange() {}, unaskedChange() {} };
  Object.defineProperty(window, "guard", { get: () => guard, set() {} });
  sessionStorage.removeItem("guard");
}"""


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
        candidates.append(playwright.chromium.executable_path)
        found = next((path for path in candidates if path and Path(path).exists()), None)
        if not found:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("no Chromium: install it, or set CHROMIUM to its path")
        browser = playwright.chromium.launch(
            executable_path=found, args=["--disable-background-networking", "--disable-gpu"]
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared") / "served") as running:
        yield running


@pytest.fixture
def open_browser(request, chromium):
    """Opens one person's browser. A script error or a CSP violation fails the test.

    Tests share a server, unless they ask for the `server` fixture.

    With `guarded`, second taps and keys are ignored as they are for people. The page's clock then
    stands still, until `settle` moves it on.
    """
    server = request.getfixturevalue(
        "server" if "server" in request.fixturenames else "shared_server"
    )
    logged_before = len(server.log.read_text())
    contexts, faults = [], []

    def open_one(guarded=False, **options):
        context = chromium.new_context(**{"base_url": server.url, "viewport": DESKTOP, **options})
        contexts.append(context)
        if guarded:
            context.clock.install(time=0)
            context.clock.pause_at(3600)
        else:
            context.add_init_script(f"if (origin !== 'null') {_UNGUARDED}")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []
    assert "Traceback" not in server.log.read_text()[logged_before:]


@pytest.fixture
def page(open_browser):
    return open_browser()
