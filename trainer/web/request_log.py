"""One log line a request. It names the route and never the address, which may hold a code."""

import logging
from time import perf_counter
from types import TracebackType

from flask import Flask, Response

from trainer.web.current import this_request

log = logging.getLogger("trainer.requests")

_ExcInfo = tuple[type, BaseException, TracebackType] | tuple[None, None, None]


def log_to_standard_error() -> None:
    """Unless the program has set up its logging already."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")


def without_path(record: logging.LogRecord) -> bool:
    """Waitress names the path of a request that was cut short, and that may hold a code."""
    start, cut, _ = str(record.msg).partition(" while serving ")
    if cut:
        record.msg, record.args = start, ()
    return True


def _route() -> str:
    request = this_request()
    return f"{request.method} {request.url_rule.rule if request.url_rule else '(no route)'}"


class DiscreetFlask(Flask):
    def full_dispatch_request(self) -> Response:
        started, status = perf_counter(), 500
        try:
            response = super().full_dispatch_request()
            status = response.status_code
            return response
        finally:
            if log.isEnabledFor(logging.INFO) and this_request().endpoint != "static":
                elapsed = (perf_counter() - started) * 1000
                log.info("%s %d %.0f ms", _route(), status, elapsed)

    def log_exception(self, exc_info: _ExcInfo) -> None:
        self.logger.error("Exception on %s", _route(), exc_info=exc_info)
