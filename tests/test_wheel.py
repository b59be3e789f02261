"""The package as users install it: built into a wheel, and run away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.servers import Server

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_serves_a_game(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
        packed = set(wheel.namelist())
    source = ROOT / "src"
    files = [path for path in source.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    assert {path.relative_to(source).as_posix() for path in files} - packed == set()

    # Compiling the rules again for another folder would take long, and show nothing more.
    env = {"PYTHONPATH": str(installed), "NUMBA_DISABLE_JIT": "1", "RAINBOWCARDS_CACHE": str(tmp_path / "cache")}
    where = [sys.executable, "-c", "import json, rainbowcards; print(json.dumps(rainbowcards.__file__))"]
    found = json.loads(subprocess.check_output(where, cwd=tmp_path, env=os.environ | env))
    assert Path(found).is_relative_to(installed)
    server = Server(tmp_path / "data", env=env, module="rainbowcards")
    with server, httpx.Client(base_url=server.url, trust_env=False) as client:
        table = {"game": "jellyfish", "seats": [{"kind": "here"}, {"kind": "bot", "level": "easy"}]}
        code = client.post("/api/tables", json=table).json()["code"]
        page = client.get(f"/t/{code}", headers={"accept-language": "cs"}, timeout=60).text
        assert "Duhová medúza" in page
        assert "data-move" in page
        assert client.get("/static/scripts/pages/table.js").status_code == 200
