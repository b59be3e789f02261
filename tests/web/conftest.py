import pytest

from tests.servers import Server
from tests.web.devices import app_client, client_of


@pytest.fixture
def client(tmp_path):
    with app_client(tmp_path) as client:
        yield client


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def live(shared_server):
    """A client of a real server, which other tests use too."""
    with client_of(shared_server) as client:
        yield client
