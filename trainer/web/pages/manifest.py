"""The web app manifest, with which a phone adds the site to its home screen."""

from flask import Blueprint, Response, abort, jsonify, url_for

from trainer.text import msg, render
from trainer.text.catalogs import languages
from trainer.web.addresses import static_url

blueprint = Blueprint("manifest", __name__)

_DESCRIPTION = msg("Learn Seven Card Stud, Stud Hi-Lo and Razz.")
_SHORTCUTS = {"review.index": msg("Daily review"), "rules.tiers": msg("Tier chart")}


@blueprint.get("/manifest-<code>.webmanifest")
def show(code: str) -> Response:
    """Its address names the language, since a browser fetches it without cookies."""
    if code not in languages():
        abort(404)
    home = url_for("home.index")
    response = jsonify(
        id=home,
        start_url=home,
        scope=home,
        name="Stud Trainer",
        short_name="Stud Trainer",
        description=render(_DESCRIPTION, code),
        lang=code,
        display="standalone",
        theme_color="#0d5c40",
        background_color="#f6f3ec",
        icons=[_icon(purpose, size) for purpose in ("any", "maskable") for size in (192, 512)],
        shortcuts=[
            {"name": render(name, code), "url": url_for(page)} for page, name in _SHORTCUTS.items()
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


def _icon(purpose: str, size: int) -> dict[str, str]:
    source = static_url(f"icons/{purpose}-{size}.png")
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
