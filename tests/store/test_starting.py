"""One data directory has one server, and an upgrade happens whole or not at all."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.tools.record_format import FOLDER, load
from tests.tools.support import ROOT, run_process
from trainer.store.checking import applied_migrations
from trainer.store.locks import mark_in_use
from trainer.store.migrations import FILES
from trainer.store.opening import open_store, site_secret
from trainer.text import InputError
from trainer.web.site import site_of

KILLED_AT_THE_LAST_MIGRATION = """
import datetime, os, pathlib, sys
from trainer.store import migrations, opening
apply = migrations._apply
def apply_or_die(path, db):
    return os._exit(9) if path == migrations.FILES[-1] else apply(path, db)
migrations._apply = apply_or_die
opening.open_store(pathlib.Path(sys.argv[1]), datetime.datetime.now(datetime.UTC))
"""


def test_several_first_openings_at_once_make_one_site(tmp_path, clock):
    def secret(_):
        with closing(open_store(tmp_path / "new", clock())) as store, store.connection() as db:
            return site_secret(db)

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(secret, range(4)))) == 1


def test_a_second_server_is_refused_until_the_first_stops_but_commands_are_not(app, tmp_path):
    data = ("--data-dir", tmp_path / "data")
    status, output, errors = run_process("serve", "--port", 0, *data)
    assert (status, output) == (2, "") and "A server is using" in errors
    assert run_process("users", *data)[0] == 0
    site_of(app).store.close()
    script = "import sys; from trainer.web import create_app; create_app(sys.argv[1])"
    subprocess.run([sys.executable, "-c", script, data[1]], cwd=ROOT, check=True)


def test_nothing_is_upgraded_under_an_older_server(tmp_path, clock):
    path = load(FOLDER / "003.sql", tmp_path / "stud-trainer.db")
    with closing(mark_in_use(tmp_path)), pytest.raises(InputError, match="Stop it first"):
        open_store(tmp_path, clock())
    assert len(applied_migrations(path)) == 3


def test_a_killed_upgrade_leaves_only_copies_that_the_old_version_can_restore(tmp_path, clock):
    path = load(FOLDER / "003.sql", tmp_path / "stud-trainer.db")
    killed = [sys.executable, "-c", KILLED_AT_THE_LAST_MIGRATION, tmp_path]
    assert subprocess.run(killed, cwd=ROOT).returncode == 9
    assert len(applied_migrations(path)) == 3
    open_store(tmp_path, clock()).close()
    assert len(applied_migrations(path)) == len(FILES)
    assert {len(applied_migrations(copy)) for copy in tmp_path.glob("before-upgrade-*")} == {3}
