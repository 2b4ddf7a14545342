"""Draws `static/icons/` from `static/icon.svg`: python -m tests.tools.icons"""

import shutil

from playwright.sync_api import sync_playwright

from trainer.resources import STATIC

# A phone cuts its own shape out of the last three, so they are square, with a smaller spade.
ICONS = {
    "any-192": (192, None),
    "any-512": (512, None),
    "maskable-192": (192, 0.8),
    "maskable-512": (512, 0.8),
    "apple-touch": (180, 0.9),
}


def main():
    picture = (STATIC / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, scale) in ICONS.items():
            square = f"html {{ background: #0d5c40 }} svg {{ scale: {scale} }}" if scale else ""
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {square}</style>{picture}")
            page.screenshot(path=STATIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
