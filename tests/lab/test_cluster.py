"""A real Dask cluster on loopback, with workers in processes of their own."""

import socket

import psutil
import pytest
from distributed import LocalCluster

import rainbowcards as rc
from rainbowcards.lab import cluster as cluster_module
from rainbowcards.lab import running
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.reports.report import report, study
from rainbowcards.lab.running import Runner

SETTINGS = {"bots": "easy,medium", "rotate": True, "seed": 6}

pytestmark = pytest.mark.slow


def local_cluster(workers, folder):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",  # even with no dashboard, Dask serves its health checks there
        local_directory=str(folder),
        scheduler_kwargs={"dashboard": False},
    )


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    rc.simulate("jellyfish", games=1, **SETTINGS)  # so that the workers find the compiled code in the cache
    with local_cluster(2, tmp_path_factory.mktemp("dask")) as started:
        yield started


def test_a_cluster_gives_the_same_report(cluster):
    plan = study(experiment("jellyfish", {}, **SETTINGS), 500, ["random", "tests.lab.own_bots:First"], 5)
    assert report(plan, Runner()).to_dict() == report(plan, Runner(scheduler=cluster.scheduler_address)).to_dict()


def test_a_sweep_is_the_same_as_on_one_machine(cluster):
    there, here = (
        rc.sweep("jellyfish", "shark", [0, 12], games=200, scheduler=scheduler, **SETTINGS).to_dict()
        for scheduler in (cluster.scheduler_address, None)
    )
    assert there == here


def test_a_killed_worker_changes_nothing(cluster, monkeypatch):
    monkeypatch.setattr(running, "LARGEST_BATCH", 1000)
    victim, done = psutil.Process(next(iter(cluster.workers.values())).pid), []

    def kill_once_under_way(games):
        if sum(done) < 5000 <= sum(done) + games:
            victim.kill()
        done.append(games)

    address = cluster.scheduler_address
    result = rc.simulate("jellyfish", games=40_000, scheduler=address, progress=kill_once_under_way, **SETTINGS)
    victim.wait(30)
    assert sum(done) == 40_000
    assert result == rc.simulate("jellyfish", games=40_000, **SETTINGS)


def test_a_bot_that_a_worker_cannot_find_is_named(cluster, tmp_path, monkeypatch):
    (tmp_path / "only_here.py").write_text("from tests.lab.own_bots import First")
    cluster.wait_for_workers(2)  # one that restarted later would inherit the path
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(rc.BotError, match='there is no module "only_here"'):
        rc.simulate("jellyfish", bots="only_here:First", games=1, scheduler=cluster.scheduler_address)


def test_a_worker_of_another_version_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "version", lambda package: "0.1")
    with pytest.raises(rc.GameError, match=r"you have 0\.1; install the same on all"):
        rc.simulate("jellyfish", scheduler=cluster.scheduler_address)


def test_a_cluster_without_workers_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster_module, "SECONDS_FOR_A_WORKER", 0.2)
    with local_cluster(0, tmp_path) as empty, pytest.raises(rc.GameError, match="has no workers"):
        rc.simulate("jellyfish", scheduler=empty.scheduler_address)


def test_an_address_where_no_scheduler_answers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster_module, "SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"pigeon://127.0.0.1:{port}", ""):
            with pytest.raises(rc.OptionError, match=r"such as tcp://127\.0\.0\.1:8786"):
                rc.simulate("jellyfish", scheduler=address)
