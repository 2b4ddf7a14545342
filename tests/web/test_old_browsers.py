"""Styles, pages and scripts keep to Safari 15, Firefox 115 and Chrome 109.

The lists are the tempting features that one of those lacks, by MDN's compatibility data. Look up
any other recent feature there before using it.
"""

import re

import pytest

from tests.tools.support import ROOT

# Each is a pattern, and a line that it must catch.
TOO_NEW = {
    "static/css/*.css": [
        (r":(has|user-valid|user-invalid|popover-open|modal|open|dir)\b", ".a:has(b) {}"),
        (r"::(backdrop|details-content)", "a::backdrop {}"),
        (r":nth-[\w-]+\([^)]* of ", "li:nth-child(2 of .a) {}"),
        (r"\b(light-dark|color-mix|ok(lch|lab)|lch|lab|round|mod)\(", "color: light-dark(a, b)"),
        (r"\(from ", "color: rgb(from red r g b)"),
        (r"@(layer|scope|property|starting-style)\b", "@layer base;"),
        (r"@media[^{]*([<>]|scripting)", "@media (width < 40rem) {"),
        (r"(?m)^\s*[^@\s{}][^{}\n]*(?<!%)\{[^{}]*\{|&", ".a { color: red; .b { top: 0; } }"),
        (r"\d([dsl]v(h|w|min|max)|r?lh)\b", "height: 100dvh"),
        (r"(?<!--unit: )\b[\d.]+cq\w+", "width: 7cqw"),  # use the table's --unit
        (r"text-wrap|field-sizing|scrollbar-gutter|anchor-name|subgrid", "text-wrap: balance"),
        (r"overflow(-[xy])?: clip|overflow-wrap: anywhere", "overflow-wrap: anywhere"),
        (r"(justify-content|align-self): (start|end)", "justify-content: start"),
        (r"content: \"[^\"]*\" /", 'content: "+" / ""'),
        (
            r"(?m)^(?!.*-webkit-).*\b(appearance|user-select|print-color-adjust|backdrop-filter):",
            "a { user-select: all; }",
        ),
    ],
    "static/js/*.js": [
        (r"\.(at|findLast|findLastIndex|toSorted|toReversed|with|groupBy|hasOwn)\(", "a.at(-1)"),
        (r"\.(requestSubmit|showModal|\w+Popover|checkVisibility)\(", "form.requestSubmit()"),
        (r"\.(submitter|inert|withResolvers|canParse|randomUUID)\b", "event.submitter"),
        (r"structuredClone|AbortSignal\.|requestIdleCallback", "structuredClone(a)"),
        (r"\(\?<[!=]|:has\(", "/(?<=a)b/"),
    ],
    "templates/**/*.html": [
        (r"<(dialog|search)\b", "<dialog>"),
        (r"<[^<>]* (popover\w*|inert|commandfor)[ =>]", '<nav id="a" popover>'),
        (r"<details[^<>]* name=", '<details name="a">'),
    ],
}
CASES = [(files, *each) for files, listed in TOO_NEW.items() for each in listed]


@pytest.mark.parametrize(("files", "pattern", "example"), CASES, ids=[case[2] for case in CASES])
def test_nothing_is_newer_than_the_oldest_browsers(files, pattern, example):
    assert re.search(pattern, example)
    texts = {path: path.read_text(encoding="utf-8") for path in ROOT.glob(files)}
    assert texts
    found = [(path, use[0]) for path, text in texts.items() for use in re.finditer(pattern, text)]
    assert found == []
