"""The peer: one Flask route that makes one SQLite write, under the same server and settings."""

import sys
from pathlib import Path

from flask import Flask

from tests.tools.support import transaction
from trainer.store.database import Store, connect
from trainer.store.directory import mark_in_use
from trainer.web.server import listen, run_server


def main(directory):
    directory.mkdir()
    store, app = Store(directory / "bare.db", mark_in_use(directory)), Flask("bare")
    setup = connect(store.path)
    setup.execute("PRAGMA journal_mode = WAL")
    setup.execute("CREATE TABLE hits (id INTEGER PRIMARY KEY)")

    @app.post("/")
    def hit():
        with transaction(store) as db:
            db.execute("INSERT INTO hits DEFAULT VALUES")
        return "ok"

    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    run_server(app, listener)


if __name__ == "__main__":
    main(Path(sys.argv[-1]))
