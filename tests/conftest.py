"""The suite's options, and what makes it quicker."""

import gc
from pathlib import Path


def pytest_addoption(parser):
    parser.addoption("--all-on-app", action="store_true", help="run every browser test on the offline app too")
    parser.addoption("--publishings", type=int, default=0, help="publish this many builds at random moments")
    parser.addoption("--earlier-app", type=Path, help="a build of an earlier release, from which to update")


def pytest_configure():
    # Collecting the tests imports many libraries, among which the garbage collector would search in vain.
    gc.disable()


def pytest_collection_modifyitems(items):
    """An idle worker takes tests from the end of another's list, so those at the front are never left for last."""
    items.sort(key=lambda item: item.get_closest_marker("first") is None)


def pytest_runtestloop():
    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()
