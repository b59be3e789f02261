"""The service worker's waits, on a simulated clock and line."""

import json
import subprocess
from pathlib import Path

import pytest

from rainbowcards.offline.building.pages import SCRIPTS
from tests.programs import need

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def scenes():
    node = need("node", how="install Node.js (apt install nodejs)")
    command = [node, Path(__file__).with_name("service_worker_scenes.mjs"), SCRIPTS / "service-worker.js"]
    return json.loads(subprocess.check_output(command))


def test_a_download_at_one_megabit_finishes_though_a_file_waits_long_for_its_turn(scenes):
    assert (scenes["slow"]["outcome"], scenes["slow"]["kept"]) == ("done", 3)
    assert scenes["slow"]["seconds"] > 40


def test_a_download_stops_half_a_minute_after_its_last_byte_and_keeps_its_whole_files(scenes):
    assert scenes["stalled"] == {"outcome": "Error: No byte has come for a long time", "seconds": 50, "kept": 1}


def test_a_request_ends_when_its_tab_is_closed_and_in_any_case(scenes):
    assert scenes["closed"]["seconds"] == 3
    assert 240 <= scenes["silent"]["seconds"] < 300, "after five minutes a browser would end the service worker"
