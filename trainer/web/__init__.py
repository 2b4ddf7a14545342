"""The web app. `create_app` is public; every other name here is internal."""

from trainer.web.app import create_app

__all__ = ["create_app"]
