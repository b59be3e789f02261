"""The moves that the server makes: those of bots, and standing answers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from rainbowcards.bots.built_in import LEVELS, Bot, make_bot
from rainbowcards.bots.custom import BotMaker, ask
from rainbowcards.engine.errors import BotError, quoted
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.tables.log import Entry, Moved, Seat, Seated
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Table
from rainbowcards.tables.tables import Tables

STAND_IN = "medium"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Question:
    """What the server is to answer. An answer counts only if the table still asks exactly this."""

    asked_at: int
    game_number: int
    number: int
    seat: Seat
    standing_move: Move | None


def question_at(tables: Tables, table: Table) -> Question | None:
    number = table.to_move
    left = table.standing_move() or tables.loaded[table.code].away_move(table)
    if number is None or not (left or table.is_servers_move):
        return None
    return Question(table.asked_at, table.game_number, number, table.seats[number], left)


async def answer(tables: Tables, code: str, pause: float, choose: Callable[[Question, View], Awaitable[Move]]) -> None:
    """Answer the present question, unless it is a person's. If `choose` raises `BotError`, `STAND_IN` gets the seat.

    Thinking happens inside the pause, so how long an answer takes tells nothing of the hand.
    """
    loop = asyncio.get_running_loop()
    due = loop.time() + pause
    asked = await tables.read(code, partial(_question_and_view, tables))
    if asked is None:
        return
    question, view = asked
    entry: Entry
    try:
        entry = Moved(move=str(question.standing_move or await choose(question, view)), by_server=True)
    except BotError:
        stand_in = question.seat.model_copy(update={"level": STAND_IN, "failed_bot": question.seat.level})
        entry = Seated(seats={question.number: stand_in})
    await asyncio.sleep(due - loop.time())
    await tables.change_unseen(code, None, lambda table: [entry] if question_at(tables, table) == question else [])


class Opponents:
    """Answers at every table by itself, as soon as it is the server's move."""

    def __init__(self, tables: Tables, offered: Mapping[str, BotMaker], pause: float) -> None:
        self.offered = offered
        self.levels = (*LEVELS, *offered)
        self._tables = tables
        self._pause = pause
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._custom_bots: dict[str, dict[int, tuple[tuple[int, str], Bot]]] = {}
        tables.on_servers_move = self.attend

    def attend(self, code: str) -> None:
        """Move at a table until it is a person's move."""
        self._woken.add(code)
        if code not in self._tasks:
            self._tasks[code] = asyncio.create_task(self._attend(code))

    def forget(self, code: str) -> None:
        self._custom_bots.pop(code, None)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, code: str) -> None:
        try:
            while code in self._woken:
                self._woken.remove(code)
                with suppress(RefusedError):  # if it is the database's fault, the maintenance calls again
                    await answer(self._tables, code, self._pause, partial(self._choose, code))
        except Exception:
            log.exception("a bot could not move at table %s", code)
        finally:
            del self._tasks[code]

    async def _choose(self, code: str, question: Question, view: View) -> Move:
        level = str(question.seat.level)
        if level in LEVELS:
            return await self._tables.workers.play(lambda: make_bot(level).choose(view))
        try:
            return await self._ask_custom_bot(code, question, view)
        except BotError as error:
            # The error can list the bot's cards, so players are told the bot's name and no more.
            log.warning("table %s: %s; %s takes over", code, error, STAND_IN)
            raise

    async def _ask_custom_bot(self, code: str, question: Question, view: View) -> Move:
        """A seat keeps its bot through a game, unless the table leaves memory, or the bot fails."""
        worker, name = self._tables.workers.custom_bots, str(question.seat.level)
        if name not in self.offered:
            raise BotError(f"bot {quoted(name)} is not offered by this server")
        maker, occupant = self.offered[name], (question.game_number, name)
        bots = self._custom_bots.setdefault(code, {})
        kept = bots.pop(question.number, None)
        bot = kept[1] if kept and kept[0] == occupant else await worker(maker)
        move = await worker(lambda: ask(bot, maker.name, view))
        bots[question.number] = occupant, bot
        return move


def _question_and_view(tables: Tables, table: Table) -> tuple[Question, View] | None:
    question = question_at(tables, table)
    return (question, table.play.view(question.number)) if question and table.play else None
