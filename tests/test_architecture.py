"""The structure that docs/architecture.md describes."""

import ast
import re
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from pkgutil import iter_modules

import pytest

from tests.tools.support import ROOT
from trainer.services.runs.finding import KINDS
from trainer.services.runs.kind import RunKind
from trainer.web import pages
from trainer.web.views.run_pages import RUN_PAGES

_TABLE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
LAYERS = ["resources", *re.findall(r"^\| `(\w+)/` \|", _TABLE, re.MULTILINE)]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): source
    for path in sorted((ROOT / "trainer").glob("*/**/*.py"))
    if (source := path.read_text(encoding="utf-8"))
}


def imports_of(source):
    """Those inside functions too. A name from one of our modules counts as that module."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in SOURCES else node.module for name in names)


IMPORTS = {module: set(imports_of(source)) for module, source in SOURCES.items()}


def layer_of(module):
    return module.split(".")[1]


def importing(pattern):
    return {each for each, names in IMPORTS.items() if any(re.match(pattern, n) for n in names)}


def containing(pattern):
    return {module for module, source in SOURCES.items() if re.search(pattern, source)}


def test_imports_point_up_the_list_of_layers():
    downward = [
        (module, name)
        for module, names in IMPORTS.items()
        for name in names
        if name.startswith("trainer.")
        and LAYERS.index(layer_of(name)) > LAYERS.index(layer_of(module))
    ]
    assert downward == []


def test_there_is_no_import_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= set(SOURCES)  # else CycleError


@pytest.mark.parametrize(
    ("modules", "layers"),
    [
        pytest.param(importing("flask"), {"web"}, id="Flask"),
        pytest.param(importing("numpy"), {"odds", "coach"}, id="NumPy"),
        pytest.param(containing(r"\.execute\w*\("), {"store"}, id="SQL"),
        pytest.param(
            containing(r"\.(writing|transaction|atomic)\("), {"services"}, id="transactions"
        ),
        pytest.param(containing(r"(ctx|context\(\))\.db\b"), {"services"}, id="the connection"),
    ],
)
def test_each_of_these_stays_in_its_layer(modules, layers):
    assert set(map(layer_of, modules)) == layers


def test_only_the_app_imports_a_page():
    assert importing(r"trainer\.web\.pages") == {"trainer.web.app"}


def test_of_the_commands_only_serve_imports_the_web():
    outside = {module for module in importing(r"trainer\.web") if layer_of(module) != "web"}
    assert outside == {"trainer.cli.serve"}


def test_template_globals_are_in_one_file():
    adding = containing(r"jinja_env|template_(global|filter|test)|context_processor")
    assert adding == {"trainer.web.templating"}


def test_the_app_lists_every_page(app):
    assert set(app.blueprints) == {module.name for module in iter_modules(pages.__path__)}


def test_every_kind_of_run_is_listed_with_its_pages():
    def names_below(kind):
        return {name for each in kind.__subclasses__() for name in {each.name, *names_below(each)}}

    assert set(KINDS) == set(RUN_PAGES) == names_below(RunKind)


def test_importing_registers_nothing():
    """A bare call at the top of a module is how something would add itself to a list."""
    calling = {
        module
        for module, source in SOURCES.items()
        for node in ast.parse(source).body
        if not module.endswith("__main__")
        and isinstance(node.body[0] if isinstance(node, ast.For) else node, ast.Expr)
        and not isinstance(getattr(node, "value", None), ast.Constant)
    }
    assert calling == set()


def test_a_wheel_serves_pages_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = (
        "from trainer.web import create_app; app = create_app('data'); client = app.test_client()\n"
        "print(app.template_folder)\n"
        "for path in '/', '/rules/stud', '/drills/low', '/static/icon.svg':\n"
        "    assert client.get(path, follow_redirects=True).status_code == 200"
    )
    shown = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path / "site", text=True
    )
    assert "_bundled" in shown
