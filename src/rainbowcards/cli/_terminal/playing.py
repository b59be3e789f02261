"""A table at a terminal: it tells what each screen shows, and turns what is typed into requests."""

import asyncio
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from rainbowcards.cli._terminal.local_table import LocalTable
from rainbowcards.cli._terminal.match import Match
from rainbowcards.cli._terminal.narrator import Narrator
from rainbowcards.cli._terminal.prompt import Quit, ask_person, is_typed_ahead, read
from rainbowcards.cli._terminal.saving import SavedGame, always_followed_by, announce
from rainbowcards.cli._terminal.seating import Bots, display_names
from rainbowcards.engine.errors import printable
from rainbowcards.engine.view import View
from rainbowcards.tables import requests
from rainbowcards.tables.opponents import answer
from rainbowcards.tables.screens import Screen


def play(match: Match, *, is_resumed: bool, path: Path | None, language: str, seed: int | None, pause: float) -> None:
    """Play until the match is over or the players stop, and keep it in `path`."""
    with asyncio.Runner() as runner:
        # `runner.run` would turn Ctrl-C into a cancellation, which a wait for the keyboard never sees.
        run = runner.get_loop().run_until_complete
        bots, table = Bots(match.players, seed), run(LocalTable.open(match, seed, is_resumed=is_resumed))
        if path is not None and not path.exists():
            run(table.record()).save(path)  # a file that cannot be written is better found now
        saved = SavedGame(path)
        narrator = Narrator(match.game.name, language, display_names(match.players, language), match.game.options)
        playing = Playing(table, bots, narrator, saved, pause)
        task = runner.get_loop().create_task(playing.run(_events_seen(match)))

        def save() -> None:
            task.cancel()
            is_finished = _is_finished(run(table.screen()))
            with suppress(OSError):  # the window may be gone
                playing.hide_hand()
            kept = saved.close(run(table.record()), is_finished=is_finished)
            if kept:
                announce(kept, match.game.name, match.players.bots, language, is_finished=is_finished)

        with always_followed_by(save), suppress(Quit):
            run(task)


def _events_seen(match: Match) -> int:
    """A resumed game is told from the earliest of the people's last moves."""
    last_moves = {step.seat: step.events_before for step in match.game.steps}
    return min((last_moves.get(seat, 0) for seat in range(len(match.players.people))), default=0)


class Playing:
    def __init__(self, table: LocalTable, bots: Bots, narrator: Narrator, saved: SavedGame, pause: float) -> None:
        self._table, self._bots, self._narrator, self._saved, self._pause = table, bots, narrator, saved, pause
        self._events_told = 0
        self._hand_shown: int | None = None  # the seat that last lifted the curtain, until the terminal is wiped

    async def run(self, events_told: int) -> None:
        """Play to the end. Raises `Quit` if the players stop first."""
        _, screen = self._narrator.words.gettext, await self._table.screen()
        self._welcome(screen)
        screen = await self._play_round(screen, events_told)
        while not _is_finished(screen):
            if screen.my_seats:
                await self._save()
                read(_("Press Enter for the next round.") + " ", self._narrator)
            screen = await self._table.change(partial(requests.go_on, version=screen.version))
            screen = await self._play_round(screen, events_told=0)

    def hide_hand(self) -> None:
        if self._hand_shown is not None:
            self._narrator.paint.clear()
            self._hand_shown = None

    def _welcome(self, screen: Screen) -> None:
        narrator = self._narrator
        narrator.options(_view(screen))
        for number, (name, seat) in enumerate(zip(narrator.names, screen.seats, strict=True)):
            level = f" ({printable(seat.level)})" if seat.level else ""
            print(f"  {narrator.words.option_value('first', number)}: {name}{level}")
        print(narrator.words.goal)

    async def _play_round(self, screen: Screen, events_told: int) -> Screen:
        narrator, self._events_told = self._narrator, events_told
        if screen.championship:
            print()
            narrator.round(screen.championship)
        while screen.status == "playing":
            if screen.curtain is not None:
                screen = await self._lift_curtain(screen.curtain)
            self._tell_news(screen)
            screen = await (self._persons_move(screen) if screen.legal_moves else self._bots_move())
        if screen.status == "stopped":
            _ = narrator.words.gettext
            print(_("This game has gone on too long, so it stops unfinished."))
            raise Quit
        self._hand_shown = None
        self._tell_news(screen)
        narrator.board(_view(await self._table.tables.screen(screen.code, None)))
        narrator.heading(narrator.words.ending(_view(screen), narrator.names, by_name=_you(screen) is None))
        if screen.championship:
            narrator.scores(screen.championship)
        return screen

    async def _bots_move(self) -> Screen:
        await answer(self._table.tables, self._table.code, self._pause, self._bots.choose)
        return await self._table.screen()

    async def _persons_move(self, screen: Screen) -> Screen:
        assert screen.seat is not None
        await self._save()
        move = ask_person(_view(screen), screen.seat, self._narrator)
        return await self._table.change(partial(requests.move, text=str(move), version=screen.version))

    async def _lift_curtain(self, seat: int) -> Screen:
        """Someone who is asked twice running is still at the keyboard, and need not press Enter to lift the curtain."""
        narrator, is_still_here = self._narrator, seat == self._hand_shown
        self.hide_hand()
        if not is_still_here:
            _ = narrator.words.gettext
            narrator.heading(_("Pass the screen. Next to play: %(name)s") % {"name": narrator.names[seat]})
            await self._save()
            read(_("Press Enter to see your cards.") + " ", narrator)
        screen = await self._table.change(partial(requests.set_curtain, seat=seat))
        self._hand_shown, self._events_told = seat, screen.last_move
        return screen

    def _tell_news(self, screen: Screen) -> None:
        view = _view(screen)
        self._narrator.events(view.events_since(self._events_told), _you(screen))
        self._events_told = view.event_count
        sys.stdout.flush()

    async def _save(self) -> None:
        """Save the game before each wait for a person, as Windows closes a window without warning its program."""
        if not is_typed_ahead():
            self._saved.update(await self._table.record())


def _is_finished(screen: Screen) -> bool:
    return screen.status == "over" and (screen.championship is None or bool(screen.championship.champions))


def _you(screen: Screen) -> int | None:
    """Where several people look on together, nobody is called "you"."""
    return None if screen.open_hands and len(screen.my_seats) > 1 else screen.seat


def _view(screen: Screen) -> View:
    assert screen.view is not None
    return screen.view
