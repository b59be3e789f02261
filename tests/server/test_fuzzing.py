"""Schemathesis sends what the OpenAPI description allows, and what it forbids, to made-up tables and to real ones."""

import hypothesis
import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.web.devices import new_table

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_no_request_is_a_server_error(live, shared_server, mode):
    schema = schemathesis.openapi.from_dict(live.get("/openapi.json").json())
    # Hints and reviews would compile the search, and the others would change the server for other tests.
    operations = [
        result.ok() for result in schema.exclude(path_regex="/(hint|review|lan|at-start|tunnel)$").get_all_operations()
    ]
    assert len(operations) > 15
    for operation in operations:
        if mode.is_positive or operation.body or len(operation.path_parameters) + len(operation.query) > 1:
            fuzz(operation, mode, new_table(live, "rainbow", "here here open"), shared_server.url)


def fuzz(operation, mode, host, url):
    @hypothesis.settings(
        max_examples=12,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(generation_mode=mode))
    def send(case):
        case.call_and_validate(base_url=url, checks=[not_a_server_error])
        if "code" in case.path_parameters:
            case.path_parameters["code"] = host.code
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        case.call_and_validate(base_url=url, headers=host.headers, checks=checks)

    send()
