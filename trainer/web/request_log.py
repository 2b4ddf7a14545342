"""One log line a request. It names the route and never the address, which may hold a code."""

import logging
from time import perf_counter
from types import TracebackType

from flask import Flask, Response, g, request

log = logging.getLogger("trainer.requests")

_UNLOGGED = ("static", "live.poll", "live.frame", "live_host.poll")

_ExcInfo = tuple[type, BaseException, TracebackType] | tuple[None, None, None]


class RouteLoggingFlask(Flask):
    def log_exception(self, exc_info: _ExcInfo) -> None:
        self.logger.error("Exception on %s", _route(), exc_info=exc_info)


def install(app: Flask) -> None:
    @app.before_request
    def start_timer() -> None:
        g.started = perf_counter()

    @app.after_request
    def write_line(response: Response) -> Response:
        if request.endpoint not in _UNLOGGED:
            elapsed = (perf_counter() - g.started) * 1000
            log.info("%s %d %.0f ms", _route(), response.status_code, elapsed)
        return response


def log_to_standard_error() -> None:
    """Unless the program has set up its logging already."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")


def _route() -> str:
    return f"{request.method} {request.url_rule.rule if request.url_rule else '(no route)'}"
