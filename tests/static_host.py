"""A static host on loopback, which sends no special headers, for tests and benchmarks of the offline app."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PATH = "/family/our%20games/"


class StaticHost:
    """Serves `folder` under `PATH`. It keeps its port through restarts, and `folder` can be changed at any time."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.cut_off_after = None  # bytes of a file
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
        destination.write(source.read(self.host.cut_off_after))

    def log_message(self, *_):
        pass
