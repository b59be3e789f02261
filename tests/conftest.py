"""What makes the whole suite quicker."""

import gc


def pytest_configure():
    # Collecting the tests imports many libraries, among which the garbage collector would search in vain.
    gc.disable()


def pytest_collection_modifyitems(items):
    """An idle worker takes tests from the end of another's list, so those at the front are never left for last."""
    items.sort(key=lambda item: item.get_closest_marker("first") is None)


def pytest_runtestloop():
    gc.freeze()
    gc.enable()
