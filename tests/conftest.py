"""The suite's options, and what makes it quicker."""

import gc
from pathlib import Path

import pytest

# With these, the suite would take about 17 minutes on two cores. All are browser tests.
LONGEST = set(Path(__file__).with_name("longest.txt").read_text(encoding="utf-8").splitlines())


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the tests in tests/longest.txt too")
    parser.addoption("--all-on-app", action="store_true", help="run every browser test on the offline app too")
    parser.addoption("--publishings", type=int, default=0, help="publish this many builds at random moments")
    parser.addoption("--earlier-app", type=Path, help="a build of an earlier release, from which to update")


def pytest_configure():
    # Collecting the tests imports many libraries, among which the garbage collector would search in vain.
    gc.disable()


def pytest_collection_modifyitems(config, items):
    """An idle worker takes tests from the end of another's list, so those at the front are never left for last."""
    items.sort(key=lambda item: item.get_closest_marker("first") is None)
    if not (config.getoption("all") or config.getoption("all_on_app")):
        for item in items:
            if item.nodeid in LONGEST:
                item.add_marker(pytest.mark.skip(reason="one of the longest tests, which --all runs"))


def pytest_runtestloop():
    gc.freeze()
    gc.enable()
