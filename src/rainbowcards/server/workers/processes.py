"""Heavy work, in a child process."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rainbowcards.engine.child_process import ChildProcess
from rainbowcards.tables.refusals import RefusedError

T = TypeVar("T")

IDLE_SECONDS = 120


class ProcessWorker:
    """A `Worker` for one job at a time. Its process is killed when a job is cancelled, or after an idle while."""

    def __init__(self, *, seconds: float, megabytes: int) -> None:
        self._new_child = partial(ChildProcess, seconds=seconds, megabytes=megabytes)
        self._child = self._new_child()
        self._limits = f"{seconds:g} s and {megabytes} MB"
        self._idle_timer: asyncio.TimerHandle | None = None

    async def __call__(self, work: Callable[[], T]) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            return await asyncio.to_thread(self._child.run, work)
        except ChildProcessError:
            self.close()
            raise RefusedError("too-large", f"that is too much work: the limits are {self._limits}") from None
        except asyncio.CancelledError:
            self.close()
            raise
        finally:
            self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)

    def close(self) -> None:
        child, self._child = self._child, self._new_child()
        asyncio.get_running_loop().run_in_executor(None, child.close)
