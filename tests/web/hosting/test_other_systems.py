"""What Windows, macOS and older libraries do differently, as closely as any system can show it."""

import mimetypes
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from click.testing import CliRunner

from tests.tools.support import COMMAND, ROOT
from trainer.cli import main
from trainer.resources import STATIC
from trainer.store import backups
from trainer.store.checking import file_uri
from trainer.store.database import connect
from trainer.store.opening import open_store
from trainer.text import InputError
from trainer.web import create_app
from trainer.web.site import site_of


@pytest.mark.parametrize(
    "command", ["serve --port 0", "backup b.db", "restore b.db", "users", "add-user ann", "rebuild"]
)
def test_an_old_sqlite_is_named_before_anything_is_touched(tmp_path, monkeypatch, clock, command):
    monkeypatch.chdir(tmp_path)
    open_store(tmp_path, clock()).close()
    backups.back_up(tmp_path, tmp_path / "b.db")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    result = CliRunner().invoke(main, [*command.split(), "--data-dir", "."])
    assert result.exit_code == 2
    assert "SQLite 3.35 or later" in result.stderr and "3.34.1" in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_sqlite_built_without_json_is_refused(tmp_path, monkeypatch):
    class WithoutJson(sqlite3.Connection):
        def execute(self, sql, *parameters):
            return super().execute(sql.replace("json_each", "missing"), *parameters)

    monkeypatch.setattr(sqlite3, "connect", WithoutJson)
    with pytest.raises(InputError, match="JSON"):
        create_app(tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_writes_ask_macos_to_flush_the_drives_own_cache(tmp_path):
    with closing(connect(tmp_path / "a.db")) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.skipif(sys.platform == "win32", reason="there these would be real places")
@pytest.mark.parametrize("name", [r"\\server\share\копия #1.db", r"C:\50%25 done?\a.db"])
def test_a_windows_path_reaches_sqlite_as_it_is(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path(name).touch()  # elsewhere, the whole of it is one file's name
    with closing(sqlite3.connect(file_uri(PureWindowsPath(name), "rw"), uri=True)) as db:
        db.execute("CREATE TABLE opened (id)")
    assert Path(name).stat().st_size > 0


def test_static_files_keep_their_types_whatever_the_registry_says(tmp_path):
    examples = {path.suffix: path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    for suffix in examples:
        mimetypes.add_type("text/plain", suffix)  # as Python does for each key of the registry
    app = create_app(tmp_path)
    with closing(site_of(app).store):
        client = app.test_client()
        served = {
            suffix: client.get(f"/static/{name}", buffered=True).mimetype
            for suffix, name in examples.items()
        }
    assert served == {
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".png": "image/png",
    }


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["solve", "bring-in", "2c / Kd"], "2♣"),
        (["restore", "копия.db"], "копия.db"),
        (["справка"], "справка"),
    ],
)
def test_output_is_utf_8_whatever_the_code_page(arguments, expected):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run([*COMMAND, *arguments], cwd=ROOT, env=environment, capture_output=True)
    assert expected in (ran.stdout + ran.stderr).decode()
