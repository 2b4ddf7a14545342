"""What every service works with: the database, the clock and the site's secret."""

import hmac
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from itsdangerous import BadData, URLSafeSerializer
from sqlite_utils import Database

from trainer.services.background import Background, Steps
from trainer.services.errors import NotFound
from trainer.store.database import Store
from trainer.store.opening import cookie_name, open_store, site_secret


class Site(NamedTuple):
    """An open data directory. It lasts as long as the server or the command."""

    store: Store
    clock: Callable[[], datetime]
    secret: str
    cookie_name: str
    background: Background


def open_site(
    directory: Path, clock: Callable[[], datetime] | None = None, *, as_server: bool = False
) -> Site:
    clock = clock or (lambda: datetime.now(UTC))
    store = open_store(directory, clock(), as_server=as_server)
    with store.connection() as db:
        return Site(store, clock, site_secret(db), cookie_name(db), Background())


class Context:
    """One request's or command's use of a site. It holds a connection until it is closed."""

    def __init__(self, site: Site, *, is_job: bool = False) -> None:
        self._site = site
        self.background = site.background
        self.db = site.store.acquire()
        self.check_visitor: Callable[[], None] = lambda: None  # see `visitors.act_for`
        if not is_job:
            self.background.requests.add(self)

    def close(self) -> None:
        self.background.requests.discard(self)
        self._site.store.release(self.db)

    def run_job(self, name: str, job: Callable[["Context"], Steps], *, is_short: bool) -> None:
        """A short job is done before this returns. Each gets a context with no visitor."""

        def apart() -> Steps:
            with closing(Context(self._site, is_job=True)) as ctx:
                yield from job(ctx)

        if is_short:
            self.background.do_now(name, apart())
        else:
            self.background.start(name, apart())

    @contextmanager
    def writing(self, *, erases: bool = False) -> Iterator[Database]:
        """A transaction on `db`. What is read inside it cannot change before it ends.

        With `erases`, what it deletes leaves no trace in the files.
        """
        with self._site.store.writing(self.db, erases=erases) as db:
            self.check_visitor()
            yield db

    @property
    def directory(self) -> Path:
        return self._site.store.path.parent

    def now(self) -> datetime:
        return self._site.clock()

    def milliseconds(self) -> int:
        """The present moment as a number, for a ticket or a plan to hold."""
        return int(self.now().timestamp() * 1000)

    def digest(self, *parts: object) -> str:
        """A keyed digest that only this site can compute. The first part names its purpose."""
        text = "\0".join(map(str, parts)).encode(errors="replace")
        return hmac.digest(self._site.secret.encode(), text, "sha256").hex()[:24]

    def dealer(self, *parts: object) -> Random:
        """A generator that is the same every time for these parts, and that nobody can predict."""
        return Random(int(self.digest("deal", *parts), 16))

    def sign(self, purpose: str, value: object) -> str:
        """The value as text for an address. Anyone can read it, but nobody can alter it."""
        return URLSafeSerializer(self._site.secret, salt=purpose).dumps(value)

    def read_signed(self, purpose: str, text: str) -> Any:
        try:
            return URLSafeSerializer(self._site.secret, salt=purpose).loads(text)
        except BadData:
            raise NotFound from None


def new_id() -> str:
    return secrets.token_hex(12)
