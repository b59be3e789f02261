"""The moves that the server makes: those of bots, and standing answers."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from rainbowcards.bots import LEVELS, Bot, make_bot
from rainbowcards.bots.custom import BotMaker, ask, load_bot
from rainbowcards.engine.errors import BotError, quoted
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.tables.entries import Entry, Moved, Seat, Seated
from rainbowcards.tables.hall import Hall
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Table

STAND_IN = "medium"
CUSTOM_BOT_THREADS = 16

log = logging.getLogger(__name__)


def load_offered(specs: Iterable[str]) -> dict[str, BotMaker]:
    """Load each `module:name`. A request picks one by `name` alone, so it can never say what to import."""
    offered: dict[str, BotMaker] = {}
    for spec in specs:
        name = spec.partition(":")[2]
        if name in LEVELS or name in offered:
            raise BotError(f"bot {quoted(spec)}: another bot is already called {quoted(name)}; rename one")
        offered[name] = load_bot(spec)
    return offered


@dataclass(frozen=True)
class Question:
    """What the server is to answer. An answer counts only if the table still asks exactly this."""

    asked_at: int
    game_number: int
    number: int
    seat: Seat
    standing_move: Move | None


def question_at(table: Table) -> Question | None:
    number = table.to_move
    if number is None or not table.is_servers_move:
        return None
    return Question(table.asked_at, table.game_number, number, table.seats[number], table.standing_move())


class Opponents:
    def __init__(self, hall: Hall, offered: Mapping[str, BotMaker], pause: float) -> None:
        self.offered = offered
        self.levels = (*LEVELS, *offered)
        self._hall = hall
        self._pause = pause
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._again: set[str] = set()
        self._custom_bots: dict[str, dict[int, tuple[tuple[int, str], Bot]]] = {}
        # Custom bots have threads of their own, so that those which stall keep no built-in bot waiting.
        self._threads = ThreadPoolExecutor(thread_name_prefix="bot")
        self._custom_threads = ThreadPoolExecutor(CUSTOM_BOT_THREADS, "custom bot")

    def attend(self, code: str) -> None:
        """Move at a table until it is a person's move."""
        self._again.add(code)
        if code not in self._tasks:
            self._tasks[code] = asyncio.create_task(self._attend(code))

    def forget(self, code: str) -> None:
        self._custom_bots.pop(code, None)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._custom_threads.shutdown(wait=False, cancel_futures=True)

    async def _attend(self, code: str) -> None:
        try:
            while code in self._again:
                self._again.remove(code)
                with suppress(RefusedError):  # if it is the database's fault, the caretaker calls again
                    await self._answer(code)
        except Exception:
            log.exception("a bot could not move at table %s", code)
        finally:
            del self._tasks[code]

    async def _answer(self, code: str) -> None:
        """Thinking happens inside the pause, so how long an answer takes tells nothing of the hand."""
        loop = asyncio.get_running_loop()
        due = loop.time() + self._pause
        asked = await self._hall.read(code, _question_and_view)
        if asked is None:
            return
        question, view = asked
        answer = await self._think(code, question, view)
        await asyncio.sleep(due - loop.time())
        await self._hall.change(code, None, lambda table: [answer] if question_at(table) == question else [])

    async def _think(self, code: str, question: Question, view: View) -> Entry:
        loop, level = asyncio.get_running_loop(), str(question.seat.level)
        move: Move | str
        if question.standing_move:
            move = question.standing_move
        elif level in LEVELS:
            move = await loop.run_in_executor(self._threads, make_bot(level).choose, view)
        else:
            try:
                move = await self._ask_custom_bot(code, question, view)
            except BotError as error:
                # The error can list the bot's cards, so players are told the bot's name and no more.
                log.warning("table %s: %s; %s takes over", code, error, STAND_IN)
                stand_in = question.seat.model_copy(update={"level": STAND_IN, "failed_bot": level})
                return Seated(seats={question.number: stand_in})
        return Moved(move=str(move), by_server=True)

    async def _ask_custom_bot(self, code: str, question: Question, view: View) -> Move:
        """A seat keeps its bot through a game, unless the table leaves memory, or the bot fails."""
        loop, name = asyncio.get_running_loop(), str(question.seat.level)
        if name not in self.offered:
            raise BotError(f"bot {quoted(name)} is not offered by this server")
        maker, engagement = self.offered[name], (question.game_number, name)
        bots = self._custom_bots.setdefault(code, {})
        kept = bots.pop(question.number, None)
        bot = kept[1] if kept and kept[0] == engagement else await loop.run_in_executor(self._custom_threads, maker)
        move = await loop.run_in_executor(self._custom_threads, ask, bot, maker.name, view)
        bots[question.number] = engagement, bot
        return move


def _question_and_view(table: Table) -> tuple[Question, View] | None:
    question = question_at(table)
    return (question, table.play.view(question.number)) if question and table.play else None
