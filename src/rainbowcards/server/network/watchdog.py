"""Runs a command until this process's standard input closes, as it does however the server ends, even if it is killed.

Run it by its path, so that it imports nothing of the package.
"""

import os
import subprocess
import sys
import threading


def run(command: list[str]) -> int:
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"it cannot be run: {error}")

    def kill_at_end_of_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=kill_at_end_of_input, daemon=True).start()
    try:
        return child.wait()
    except KeyboardInterrupt:
        return 1
    finally:
        child.kill()


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
