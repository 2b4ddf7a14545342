"""The manual's examples run, and its lists are complete."""

import doctest
import re
import shlex
import shutil

import pytest

from tests.tools.support import ROOT, run_command
from trainer.cli import main
from trainer.drills.registry import drill_ids
from trainer.stud.tiers import Tier
from trainer.web import create_app
from trainer.web.site import site_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def examples(page):
    blocks = re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return [each.split("\n", 1) for block in blocks for each in re.split(r"(?m)^\$ ", block)[1:]]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_the_examples_print_what_the_page_shows(page, tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    site_of(create_app()).store.close()
    for line, shown in examples(page):
        words, piped = shlex.split(line), ""
        if words[0] == "echo":
            _, piped, _, *words = words
        assert words[0] == "stud-trainer"
        status, output, errors = run_command(*words[1:], stdin=piped.encode(), cwd=tmp_path)
        assert (status, errors) == (0, ""), line
        assert doctest.OutputChecker().check_output(shown or "...", output, doctest.ELLIPSIS), (
            output
        )


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("command-line.md", main.list_commands(None)),
        ("command-line.md", drill_ids()),
        ("learning.md", drill_ids()),
        ("rules.md", list(Tier)),
    ],
)
def test_every_command_drill_and_tier_is_documented(page, names):
    assert [name for name in names if f"`{name}" not in read(page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
