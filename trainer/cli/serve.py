import signal
import sys
from contextlib import closing
from pathlib import Path

import click

from trainer.cli.options import data_dir_option
from trainer.web import create_app
from trainer.web.network import Listening, is_own_computer
from trainer.web.server import listen, run_server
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
    listener = click.get_current_context().with_resource(listen(host, port))
    app = create_app(data_dir, sign_ups=sign_ups, behind_proxy=behind_proxy)
    app.config["LISTENING"] = listening = Listening(*listener.getsockname()[:2])
    with closing(site_of(app).store) as store:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit())
        click.echo(f"Stud Trainer is at {listening.own_origin}/ (Ctrl+C stops it)")
        if not app.config["BEHIND_PROXY"]:
            _say_how_others_connect(listening)
        click.echo(f"Its data is in {store.path.parent}")
        run_server(app, listener)


def _say_how_others_connect(listening: Listening) -> None:
    if origins := [f"{origin}/" for origin in listening.room_origins()]:
        click.echo(f"Other devices on this network can open {origins[0]}")
        if origins[1:]:
            click.echo(f"If they cannot, open it yourself at one of these: {' '.join(origins[1:])}")
    elif listening.is_everywhere:
        click.echo("This computer is on no network, so no other device can open it yet.")
    elif is_own_computer(listening.host):
        click.echo("Only this computer can open it. For a room, add --host 0.0.0.0")
