import pytest

from tests.family.homes import Browser
from tests.web.devices import app_client


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("family"), rate_limit=10_000) as client:
        yield client


@pytest.fixture
def home(client):
    return Browser(client)
