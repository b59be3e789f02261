"""Real server processes on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

STARTING_SECONDS = 120
COMPILING_SECONDS = 600
ROOT = Path(__file__).parent.parent
FINDING_TESTS = {"PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))}


class Server:
    """`rainbowcards serve`, with its data in `folder`. It keeps its port and its data through restarts.

    Without `compiled` it does without Numba, which saves a second or two for a server that plays little. Every
    table has the same luck, unless `module` is "rainbowcards".
    """

    def __init__(self, folder, *flags, pause=0, database=None, env=None, compiled=True, module="tests.seeded"):
        self.folder = Path(folder)
        self.database = str(database or self.folder / "tables.db")
        self.port = 0
        self.process = None
        self._flags = flags
        self._module = module
        self._log = self.folder / f"server-{id(self)}.log"
        self._env = {
            **{name: value for name, value in os.environ.items() if not _is_a_setting(name)},
            "RAINBOWCARDS_PAUSE": str(pause),
            "RAINBOWCARDS_RATE_LIMIT": "100000",
            # Whatever a test presses, it listens on loopback alone.
            "RAINBOWCARDS_LAN_ADDRESS": "127.0.0.2",
            "RAINBOWCARDS_CLOUDFLARED": str(self.folder / "cloudflared"),  # never the real one
            "PYTHONUTF8": "1",
            **FINDING_TESTS,
            **({} if compiled else {"NUMBA_DISABLE_JIT": "1"}),
            **(env or {}),
        }

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    def launch(self):
        """Start the process, and do not wait for it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._said_before = len(self.output)
        flags = ["--no-browser", "--port", str(self.port), "--database", self.database, *self._flags]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", self._module, "serve", *flags],
                cwd=self.folder,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + STARTING_SECONDS
        while "Ctrl-C" not in (said := self.output[self._said_before :]):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.output}")
            time.sleep(0.05)
        self.port = int(re.search(r"Play at http://\S+:(\d+)", said)[1])
        return self

    def wait_until_compiled(self):
        """Only a review's page tells, so this leaves an ended table behind."""
        with httpx.Client(base_url=self.url, timeout=STARTING_SECONDS, trust_env=False, verify=False) as client:
            code = client.post("/api/tables", json={"game": "rainbow", "seats": [{"kind": "here"}] * 2}).json()["code"]
            client.post(f"/api/tables/{code}/end").raise_for_status()
            deadline = time.monotonic() + COMPILING_SECONDS
            while "chart is coming" in client.get(f"/t/{code}/review/1").raise_for_status().text:
                if time.monotonic() > deadline:
                    raise RuntimeError(f"the server is still compiling:\n{self.output}")
                time.sleep(0.5)
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


def other_version(src):
    """The `env` of a server that runs the code in the folder `src`, seeded by the tests beside it."""
    return {"PYTHONPATH": os.pathsep.join([str(src.resolve()), str(src.resolve().parent)])}


def _is_a_setting(name):
    return name.startswith("RAINBOWCARDS_") and name != "RAINBOWCARDS_CACHE"
