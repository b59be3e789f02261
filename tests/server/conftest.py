from tests.web.conftest import client, live, shared_server  # noqa: F401
