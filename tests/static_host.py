"""A static host on loopback, which sends no special headers, for tests and benchmarks of the offline app."""

import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread

PATH = "/family/our%20games/"
LARGE, PACKET = 200_000, 12_500  # bytes


class StaticHost:
    """Serves `folder` under `PATH`. It keeps its port through restarts, and `folder` can be changed at any time."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.cut_off_after = None  # bytes of a file
        self.bytes_per_second = None  # of the one line that all requests share
        self.line = Lock()
        self.sends_large_files = Event()
        self.sends_large_files.set()
        self.asked = []
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PATH}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        self.sends_large_files.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser that hangs up is no error."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *connection):
        self.host = host
        super().__init__(*connection, directory=host.folder)

    def do_GET(self):
        self.host.asked.append(self.path)
        if not self.path.startswith(PATH):
            return self.send_error(404)
        del self.headers["If-Modified-Since"]  # two builds can be less than a second apart
        return super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH[:-1]))

    def copyfile(self, source, destination):
        contents = source.read()
        if len(contents) > LARGE:
            self.host.sends_large_files.wait()
        contents = contents[: self.host.cut_off_after]
        if not (speed := self.host.bytes_per_second):
            destination.write(contents)
            return
        for start in range(0, len(contents), PACKET):
            packet = contents[start : start + PACKET]
            with self.host.line:
                time.sleep(len(packet) / speed)
            destination.write(packet)

    def log_message(self, *_):
        pass
