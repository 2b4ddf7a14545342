"""The app's open site, and each request's context for calling services."""

from flask import Flask, current_app, g

from trainer.services.context import Context, Site


def install(app: Flask, site: Site) -> None:
    app.extensions["site"] = site

    @app.teardown_request
    def close_context(_error: BaseException | None) -> None:
        if "context" in g:
            g.pop("context").close()


def site_of(app: Flask) -> Site:
    site: Site = app.extensions["site"]
    return site


def context() -> Context:
    if "context" not in g:
        g.context = Context(site_of(current_app))
    ctx: Context = g.context
    return ctx
