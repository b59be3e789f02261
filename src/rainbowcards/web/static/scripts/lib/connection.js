// A socket that brings drawings of the table, notices when it has died, and comes back by itself.

const PING_MS = 5000;
const SILENCE_MS = 12000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const TABLE_DELETED = 4404;
const TABLE_DAMAGED = 4410;

/**
 * @param {string} path
 * @param {{onDrawing: (html: string) => void, onStatus: (online: boolean) => void}} listeners
 */
export function connect(path, { onDrawing, onStatus }) {
  let socket;
  let heard;
  let retry;
  let failures = 0;

  function close() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** A hidden tab keeps its socket, for the sake of its title, but its player is away. */
  function tellIfHidden() {
    if (document.hidden && socket.readyState === WebSocket.OPEN) socket.send("hidden");
  }

  function open() {
    close();
    heard = Date.now();
    socket = new WebSocket(new URL(path, document.baseURI).href.replace("http", "ws"));
    socket.onopen = tellIfHidden;
    socket.onmessage = ({ data }) => {
      heard = Date.now();
      failures = 0;
      onStatus(true);
      if (data !== "pong") onDrawing(data);
    };
    socket.onclose = ({ code }) => {
      if (code === TABLE_DELETED) return location.replace("deleted");
      if (code === TABLE_DAMAGED) return location.reload();
      onStatus(false);
      retry = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    };
  }

  // A phone that slept often has a socket that looks open and is not.
  setInterval(() => {
    if (Date.now() - heard > SILENCE_MS && !document.hidden) {
      onStatus(false);
      open();
    } else if (socket.readyState === WebSocket.OPEN) {
      socket.send("ping");
    }
  }, PING_MS);
  document.addEventListener("visibilitychange", () => (document.hidden ? tellIfHidden() : open()));
  addEventListener("online", open);
  addEventListener("offline", () => onStatus(false));

  open();
  return { reopen: open, close };
}
