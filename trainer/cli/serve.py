import signal
import sys
from contextlib import closing
from pathlib import Path

import click

from trainer.cli.options import data_dir_option
from trainer.web import create_app
from trainer.web.app import password_forms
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
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    with closing(site_of(app).store) as store:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # until the server takes it over
        click.echo(
            f"Stud Trainer is at http://{shown}:{listener.getsockname()[1]}/ (Ctrl+C stops it)"
        )
        click.echo(f"Its data is in {store.path.parent}")
        run_server(app, listener, password_forms(app))
