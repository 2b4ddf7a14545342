import gc
import os
import shutil
from random import Random
from unittest.mock import patch

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from werkzeug.security import generate_password_hash

from tests.tools.servers import Server
from tests.tools.support import Clock, Visitor, no_queries_while_rendering
from trainer.services.context import open_site
from trainer.store.opening import open_store
from trainer.web import create_app
from trainer.web.site import site_of

# No test may pass or fail by luck, or by how fast the machine is. To hunt for new failures:
# make test ARGS="-m hypothesis --hypothesis-profile=random"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile(
    "random", settings.get_profile("seeded"), derandomize=False, max_examples=2000, print_blob=True
)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # parsed pages are many small objects, and the default looks at every 700
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # else each child process compiles everything again


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests wait for browsers, servers and the disk."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def _never_the_real_data_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("STUD_TRAINER_DATA_DIR", str(tmp_path / "default-data"))


@pytest.fixture(autouse=True)
def _cheap_password_hashes(monkeypatch):
    """The same method with less work. A server in its own process still does all of it."""

    def cheaper(password, method="scrypt"):
        return generate_password_hash(password, "scrypt:1024:8:1" if method == "scrypt" else method)

    monkeypatch.setattr("trainer.services.credentials.generate_password_hash", cheaper)


def seeded_tokens(seed):
    """Questions are dealt from the site's secret and the ids of runs."""
    rng = Random(seed)
    return patch("secrets.token_hex", lambda size=32: rng.randbytes(size).hex())


@pytest.fixture(autouse=True)
def _the_same_ids_every_time(request):
    with seeded_tokens(request.node.nodeid):
        yield


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session", autouse=True)
def compiled_templates(tmp_path_factory):
    """Every app shares them. Compiling them again for each would take most of the suite's time."""
    cache = FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))

    class Sharing(Flask.jinja_environment):
        def __init__(self, app, **options):
            super().__init__(app, bytecode_cache=cache, **options)

    with patch.object(Flask, "jinja_environment", Sharing):
        yield cache


@pytest.fixture(scope="session")
def empty_site(tmp_path_factory):
    """A copy of it opens in a tenth of the time that making one takes."""
    directory = tmp_path_factory.mktemp("empty") / "data"
    with seeded_tokens("site"):
        open_store(directory, Clock()()).close()
    return directory


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory, empty_site):
    """Making its routes takes longer than most tests do."""
    app = create_app(shutil.copytree(empty_site, tmp_path_factory.mktemp("shared") / "data"))
    site_of(app).store.close()
    return app


@pytest.fixture
def app(request, tmp_path, clock, shared_app, empty_site):
    """It has empty data of its own. A test that adds a route or a hook is marked `own_app`."""
    data = shutil.copytree(empty_site, tmp_path / "data")
    if request.node.get_closest_marker("own_app"):
        app = create_app(data, clock=clock)
    else:
        app = shared_app
        app.extensions["site"] = open_site(data, clock, as_server=True)
    with patch.dict(app.config, TESTING=True), no_queries_while_rendering(app):
        yield app
    site_of(app).store.close()


@pytest.fixture
def me(app):
    return Visitor(app)


@pytest.fixture
def server(tmp_path, empty_site):
    with Server(shutil.copytree(empty_site, tmp_path / "served")) as running:
        yield running
