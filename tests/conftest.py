import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from werkzeug.security import generate_password_hash

from tests.tools.servers import Server
from tests.tools.support import Clock, Visitor, no_queries_while_rendering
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


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them again for each test's app would take most of the suite's time."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(scope="session")
def empty_site(tmp_path_factory):
    """A copy of it opens in a tenth of the time that making one takes."""
    directory = tmp_path_factory.mktemp("empty") / "data"
    open_store(directory, Clock()()).close()
    return directory


@pytest.fixture
def app(tmp_path, clock, compiled_templates, empty_site):
    app = create_app(shutil.copytree(empty_site, tmp_path / "data"), clock=clock)
    app.jinja_env.bytecode_cache = compiled_templates
    app.testing = True
    with no_queries_while_rendering(app):
        yield app
    site_of(app).store.close()


@pytest.fixture
def me(app):
    return Visitor(app)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "served") as running:
        yield running
