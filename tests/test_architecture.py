import ast
import re
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT

LAYERS = [
    "resources",
    "text",
    "stud",
    "histories",
    "odds",
    "coach",
    "drills",
    "play",
    "study",
    "lessons",
    "store",
    "web",
    "cli",
]
SOURCES = sorted((ROOT / "trainer").glob("*/**/*.py"))


def layer_of(path):
    return path.relative_to(ROOT).parts[1]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_up_the_list_of_layers():
    downward = [
        (path.name, name)
        for path in SOURCES
        for name in imports_of(path)
        if name.startswith("trainer.")
        and LAYERS.index(name.split(".")[1]) > LAYERS.index(layer_of(path))
    ]
    assert downward == []


@pytest.mark.parametrize(
    ("pattern", "layers"),
    [
        (r"\.execute\w*\(", {"store"}),
        (r"import numpy|from numpy", {"odds", "coach"}),
        (r"from flask", {"web", "cli"}),
    ],
)
def test_sql_numpy_and_flask_stay_in_their_layers(pattern, layers):
    assert {
        layer_of(p) for p in SOURCES if re.search(pattern, p.read_text(encoding="utf-8"))
    } <= layers


def test_a_wheel_serves_pages_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = (
        "from trainer.web import create_app; app = create_app('data'); client = app.test_client()\n"
        "print(app.template_folder)\n"
        "for path in '/', '/rules', '/drills/low', '/static/icon.svg':\n"
        "    assert client.get(path, follow_redirects=True).status_code == 200"
    )
    shown = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path / "site", text=True
    )
    assert "_bundled" in shown
