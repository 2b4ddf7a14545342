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

MOST_JOBS = 20  # under way or waiting; each may hold an upload's files
# In seconds.
_TURN = 0.25  # jobs run one at a time, and take turns so that a short one can pass a long one
_STINT, _NAP = 0.003, 0.002
_REST = 4  # times as long as it worked: on a server that is never idle, a job gets a fifth
_QUIET = 0.02  # with no request, since one seldom comes alone

log = logging.getLogger("trainer.background")


class Background:
    """A job ends with the process, so each must leave the data whole at every step."""

    def __init__(self) -> None:
        self.requests: set[object] = set()  # those under way
        self._last_request = -_QUIET  # when a job last saw one
        self._jobs: list[str] = []
        self._turns = threading.Lock()

    def names(self) -> set[str]:
        """Of the jobs that are under way or waiting."""
        return set(self._jobs)

    def has_room(self) -> bool:
        return len(self._jobs) < MOST_JOBS

    def check_room(self) -> None:
        if not self.has_room():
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
        with self._ending(name):
            try:
                self._give_way(_TURN)  # to the request that began it
                while self._take_turn(steps):
                    time.sleep(_NAP)  # the lock has no queue
            except NotSaved:
                raise
            except Exception:
                log.exception("A job failed")

    def _take_turn(self, steps: Steps) -> bool:
        """Returns whether there is more to do."""
        with self._turns:
            begun = resumed = time.perf_counter()
            for _ in steps:
                if (worked := time.perf_counter() - resumed) > _STINT:
                    self._give_way(_REST * worked)
                    resumed = time.perf_counter()
                    if resumed - begun > _TURN:
                        return True
        return False

    @contextmanager
    def _ending(self, name: str) -> Iterator[None]:
        try:
            yield
        except NotSaved as error:  # pages tell from the data that it was cut short
            log.error("A job could not write to the database: %s", error)
        finally:
            self._jobs.remove(name)

    def _give_way(self, longest: float) -> None:
        time.sleep(0)  # lets the server's own thread take in a request
        until = time.perf_counter() + longest
        while (now := time.perf_counter()) < until:
            if self.requests:
                self._last_request = now
            elif now - self._last_request > _QUIET:
                return
            time.sleep(_NAP)
