"""Where games are played."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import rainbowcards as rc
from rainbowcards.lab import running


def test_windows_gets_no_more_processes_than_it_allows(monkeypatch):
    asked = []

    def pool(workers, *_, **__):
        asked.append(workers)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(running, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(running, "ProcessPoolExecutor", pool)
    many, one = (
        rc.simulate("jellyfish", bots="tests.lab.own_bots:First", games=3, seed=1, workers=count) for count in (64, 1)
    )
    assert (asked, many.to_dict()) == ([61], one.to_dict())
