import errno
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from tests.tools.support import ROOT, Visitor, run_command
from trainer.store import backups
from trainer.store.database import connect
from trainer.store.migrations import FILES, migration_set
from trainer.text import InputError
from trainer.web import create_app
from trainer.web.site import site_of


@pytest.fixture
def backup(app, me, tmp_path):
    me.get("/drills/tier").answer_right()
    path = tmp_path / "копия #1.db"
    assert run_command("backup", path, "--data-dir", tmp_path / "data")[0] == 0
    return path


def count_answers(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM answers").fetchone()[0]


def test_restore_waits_for_the_server_then_keeps_what_it_replaces(app, me, clock, backup, tmp_path):
    data = tmp_path / "data"
    me.get("/drills/tier").answer_right()
    status, _, errors = run_command("restore", backup, "--data-dir", data)
    assert status == 2 and "Stop it first" in errors
    site_of(app).store.close()
    assert run_command("restore", backup, "--data-dir", data)[0] == 0
    assert [count_answers(path) for path in data.glob("replaced-*")] == [2]
    restored = create_app(data, clock=clock)
    same_browser = Visitor(restored)
    same_browser.client.set_cookie(*me.cookie)
    assert len(same_browser.answers()) == 1
    site_of(restored).store.close()


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('stud-trainer', '999')"
        )


def someone_elses(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


def overwritten_inside(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:16384] + b"\xff" * 8192 + whole[24576:])


def replacing(old, new):
    def spoil(path):
        assert old in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old, new))

    return spoil


SPOILERS = [
    (replacing(b"CREATE TABLE answers", b"CREATE T\xff\xfeLE answers"), "damaged"),
    (replacing(b"last_study_day", b"last_studx_day"), "damaged .learners"),
    (replacing(b"REFERENCES classes", b"REFERENCES chasses"), "damaged .assignments"),
    (replacing(b"held_runs", b"held_rums"), "damaged .held_runs"),
    (replacing(b"rightpractice", b"fightpractice"), "damaged .CHECK"),
    (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
    (from_the_future, "newer version"),
    (someone_elses, "not a Stud Trainer database"),
    (overwritten_inside, "damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:30000]), "damaged"),
    (lambda path: path.write_text("name,score\n" * 50), "damaged"),
]


@pytest.mark.parametrize(("spoil", "reason"), SPOILERS)
def test_an_unusable_database_is_refused_untouched(backup, tmp_path, spoil, reason):
    spoil(backup)
    status, _, errors = run_command("restore", backup, "--data-dir", tmp_path / "new")
    assert status == 2 and re.search(reason, errors)
    assert not list((tmp_path / "new").glob("*.db"))
    database = backup.rename(tmp_path / "new" / "stud-trainer.db")
    before = database.read_bytes()
    with pytest.raises(InputError, match=reason):
        create_app(tmp_path / "new")
    assert database.read_bytes() == before


def test_a_flipped_bit_gives_a_working_site_or_a_refusal(backup, tmp_path, clock):
    whole, rng, refused = backup.read_bytes(), Random(0), 0
    in_use = [place for place, byte in enumerate(whole) if byte]
    for number, place in enumerate(rng.sample(in_use, 150)):
        backup.write_bytes(whole[:place] + bytes([whole[place] ^ 0x80]) + whole[place + 1 :])
        try:
            backups.restore(backup, tmp_path / str(number), clock())
            site_of(create_app(tmp_path / str(number), clock=clock)).store.close()
        except InputError:
            refused += 1
    assert refused > 50


def test_a_restore_that_runs_out_of_room_leaves_nothing_behind(
    app, backup, tmp_path, clock, monkeypatch
):
    def copy_a_part(source, target):
        target.write_bytes(source.read_bytes()[:1000])
        raise OSError(errno.ENOSPC, "No space left on device")

    site_of(app).store.close()
    before = {path: path.read_bytes() for path in (tmp_path / "data").iterdir()}
    monkeypatch.setattr(shutil, "copy", copy_a_part)
    with pytest.raises(InputError, match="No space left"):
        backups.restore(backup, tmp_path / "data", clock())
    assert {path: path.read_bytes() for path in (tmp_path / "data").iterdir()} == before


def test_a_damaged_database_can_be_restored_over(backup, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "stud-trainer.db").write_text("ruined" * 100)
    assert run_command("restore", backup, "--data-dir", tmp_path / "new")[0] == 0
    assert count_answers(tmp_path / "new" / "stud-trainer.db") == 1
    assert [path.read_text() for path in (tmp_path / "new").glob("replaced-*")] == ["ruined" * 100]


def test_a_backup_replaces_only_an_earlier_backup(me, backup, tmp_path):
    data, essay = tmp_path / "data", tmp_path / "essay.txt"
    essay.write_text("my essay")
    me.get("/drills/tier").answer_right()
    targets = (backup, essay, data / "stud-trainer.db", tmp_path, tmp_path / "no" / "folder.db")
    assert [run_command("backup", path, "--data-dir", data)[0] for path in targets] == [
        0,
        2,
        2,
        2,
        2,
    ]
    assert (count_answers(backup), essay.read_text()) == (2, "my essay")


def test_a_backup_never_replaces_another_sites_data(backup, tmp_path, clock):
    other, data = tmp_path / "other", tmp_path / "data"
    backups.restore(backup, other, clock())
    kept = backups.restore(backup, other, clock())
    site_of(create_app(tmp_path / "used")).store.close()
    moved = (tmp_path / "used" / "stud-trainer.db").rename(tmp_path / "moved.db")
    for target in (other / "stud-trainer.db", kept, moved):
        with pytest.raises(InputError, match="not an earlier backup"):
            backups.back_up(data, target)
    for target in [data / "nightly.db", tmp_path / "stud-trainer.db"] * 2:
        backups.back_up(data, target)
        assert count_answers(target) == 1


def test_a_stopped_sites_database_can_be_read_with_no_room_to_write(app, me, tmp_path):
    pytest.importorskip("resource")
    me.get("/drills/tier").answer_right()
    site_of(app).store.close()
    script = (
        "import pathlib, resource, sys; from trainer.store.checking import open_to_read\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
        "db = open_to_read(pathlib.Path(sys.argv[1]))\n"
        "print(*db.execute('SELECT count(*) FROM answers').fetchone())"
    )
    command = [sys.executable, "-Bc", script, tmp_path / "data" / "stud-trainer.db"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "1\n"


def test_a_backup_never_replaces_a_file_that_has_a_log_beside_it(backup, tmp_path):
    target, log = tmp_path / "young.db", tmp_path / "young.db-wal"
    target.touch()
    log.write_text("its latest writes")
    with pytest.raises(InputError, match="not an earlier backup"):
        backups.back_up(tmp_path / "data", target)
    assert (target.read_bytes(), log.read_text()) == (b"", "its latest writes")


def test_a_mistyped_data_directory_is_not_backed_up_as_empty(tmp_path):
    status, _, errors = run_command("backup", tmp_path / "copy.db", "--data-dir", tmp_path / "typo")
    assert status == 2 and "no database" in errors
    assert list(tmp_path.iterdir()) == []


def test_an_upgrade_backs_up_before_it_migrates(tmp_path):
    def migrations_in(path):
        with closing(connect(path)) as db:
            return len(migration_set().applied(db))

    with closing(connect(tmp_path / "stud-trainer.db")) as db:
        migration_set(FILES[:1]).apply(db)
    for _ in range(2):
        site_of(create_app(tmp_path)).store.close()
    assert [migrations_in(path) for path in tmp_path.glob("before-upgrade-*")] == [1]
    assert migrations_in(tmp_path / "stud-trainer.db") == len(FILES)
