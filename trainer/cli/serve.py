import errno
import logging
import os
import signal
import socket
import sys
from contextlib import closing
from pathlib import Path

import click
from flask import Flask
from waitress.server import create_server

from trainer.cli.options import data_dir_option
from trainer.text import InputError, msg
from trainer.web import create_app
from trainer.web.security import MAX_REQUEST_BYTES
from trainer.web.site import site_of


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to the room."
)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@data_dir_option
@click.option(
    "--sign-ups/--no-sign-ups", default=None, help="Whether anyone may create an account."
)
@click.option(
    "--behind-proxy", is_flag=True, default=None, help="Trust the headers of one HTTPS proxy."
)
def serve(
    host: str, port: int, data_dir: Path | None, sign_ups: bool | None, behind_proxy: bool | None
) -> None:
    """Run the web app."""
    listener = listen(host, port)
    app = create_app(data_dir, sign_ups=sign_ups, behind_proxy=behind_proxy)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    with closing(site_of(app).store) as store:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        click.echo(
            f"Stud Trainer is at http://{shown}:{listener.getsockname()[1]}/ (Ctrl+C stops it)"
        )
        click.echo(f"Its data is in {store.path.parent}")
        run_server(app, listener)


def run_server(app: Flask, listener: socket.socket) -> None:
    """Serve until the process is told to exit, then let the requests in hand finish."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    create_server(
        app,
        sockets=[listener],
        threads=4,
        connection_limit=400,  # a browser opens up to six, and a class has thirty browsers
        # Above the app's own limit, so that a file a little too large gets a friendly page.
        max_request_body_size=10 * MAX_REQUEST_BYTES,
        clear_untrusted_proxy_headers=not app.config.get("BEHIND_PROXY"),
        ident="stud-trainer",
    ).run()


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = msg("Port {port} is already in use. Choose another with --port.", port=port)
        else:
            reason = os.strerror(number) if number and number > 0 else str(error)
            message = msg(
                "Cannot listen on {host}, port {port}: {reason}.",
                host=host,
                port=port,
                reason=reason,
            )
        raise InputError("cannot-listen", message) from error
