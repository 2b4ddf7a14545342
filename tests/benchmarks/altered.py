"""Runs a server with one thing changed: `altered ALTERATION MODULE ARGUMENTS...`."""

import runpy
import sys
import time
from contextlib import contextmanager

from waitress.channel import HTTPChannel

from trainer.store.database import Store
from trainer.web import server


def plain_waitress():
    server.PatientChannel = HTTPChannel


def slower_disk():
    """Each commit holds the write lock a millisecond longer, as a slower flush would."""
    writing = Store.writing

    @contextmanager
    def delayed(store, db):
        with writing(store, db):
            yield db
            time.sleep(0.001)

    Store.writing = delayed


def command(alteration, original):
    """`original` is a command of the form `python -m MODULE ...`."""
    return (*original[:2], __spec__.name, alteration.__name__, *original[2:])


if __name__ == "__main__":
    globals()[sys.argv.pop(1)]()
    runpy.run_module(sys.argv.pop(1), run_name="__main__")
