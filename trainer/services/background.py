"""Long jobs that outlast their request, and give way to other requests.

Threads share one interpreter, so a job that never paused would slow every answer. A job is
therefore an iterator, which does a little of its work for each item.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from trainer.store.database import NotSaved
from trainer.text import InputError, msg

Steps: TypeAlias = Iterator[None]

MOST_JOBS = 20  # under way or waiting; each may hold an upload's temporary file
_AT_ONCE = 2  # so that memory is bounded, and a short job can pass a long one
# In seconds. On a server that is never idle, a job still gets a fifth of the time.
_STINT, _LONGEST_WAIT, _NAP = 0.003, 0.012, 0.002

log = logging.getLogger("trainer.background")


class Background:
    """A job ends with the process, so each must leave the data whole at every step."""

    def __init__(self) -> None:
        self.requests: set[object] = set()  # those under way
        self._jobs: list[str] = []
        self._turns = threading.Semaphore(_AT_ONCE)

    def names(self) -> set[str]:
        """Of the jobs that are under way or waiting."""
        return set(self._jobs)

    def check_room(self) -> None:
        if len(self._jobs) >= MOST_JOBS:
            message = msg("The server is busy with other imports. Try again in a few minutes.")
            raise InputError("throttled", message)

    def do_now(self, name: str, steps: Steps) -> None:
        """For a job so short that its request can wait."""
        self._jobs.append(name)
        with self._ending(name):
            for _ in steps:
                pass

    def start(self, name: str, steps: Steps) -> None:
        self._jobs.append(name)
        threading.Thread(target=self._work, args=(name, steps), daemon=True).start()

    def _work(self, name: str, steps: Steps) -> None:
        with self._ending(name), self._turns:
            resumed = time.perf_counter()
            for _ in steps:
                if time.perf_counter() - resumed > _STINT:
                    self._give_way()
                    resumed = time.perf_counter()

    @contextmanager
    def _ending(self, name: str) -> Iterator[None]:
        try:
            yield
        except NotSaved as error:  # pages tell from the data that it was cut short
            log.error("A job could not write to the database: %s", error)
        finally:
            self._jobs.remove(name)

    def _give_way(self) -> None:
        time.sleep(0)  # lets the server's own thread take in a request
        until = time.perf_counter() + _LONGEST_WAIT
        while self.requests and time.perf_counter() < until:
            time.sleep(_NAP)
