from contextlib import closing

import pytest

from tests.family.homes import Browser
from tests.family.stores import InApps, OnServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(OnServer(tmp_path_factory.mktemp("family"))) as server:
        yield server


@pytest.fixture
def client(server):
    return server.client


@pytest.fixture
def home(client):
    return Browser(client)


@pytest.fixture(params=["on a server", "in the app"])
def anywhere(request):
    if request.param == "on a server":
        yield request.getfixturevalue("server")
    else:
        with closing(InApps()) as apps:
            yield apps
