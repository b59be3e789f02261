"""A PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.programs import need


class Postgres:
    def __init__(self):
        folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = (
            Path(need("initdb", folders=folders, how="install PostgreSQL (apt install postgresql)")).resolve().parent
        )
        self._folder = Path(tempfile.mkdtemp(prefix="rainbowcards-postgres-"))
        # PostgreSQL will not run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def url(self, database="postgres"):
        return f"postgresql://rainbow:hunter2@127.0.0.1:{self.port}/{database}"

    def run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self.run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log")

    def crash(self):
        self.run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=immediate")

    def __enter__(self):
        self.run("initdb", "--pgdata=data", "--username=rainbow", "--auth=trust", "--encoding=UTF8", "--no-sync")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            # The tests crash PostgreSQL and never the computer, so its own start-up need not wait for the disk.
            settings.write(f"listen_addresses='127.0.0.1'\nport={self.port}\nunix_socket_directories=''\nfsync=off\n")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)
