"""A table as its log leaves it. Applying an entry checks no permission: `requests` has done that."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias, assert_never

from rainbowcards.engine.notation import Move
from rainbowcards.engine.record import Record
from rainbowcards.games.catalog import new_game, replay, ruleset
from rainbowcards.tables import log
from rainbowcards.tables.championship import Championship, standings, starter
from rainbowcards.tables.log import Entry
from rainbowcards.tables.play import Play

Status: TypeAlias = Literal["lobby", "playing", "over", "stopped"]


class Table:
    def __init__(self, code: str, created: log.Created, seed: int | None = None) -> None:
        self._seed = seed  # of the first game; without one, luck comes from the operating system
        self.code = code
        self.created = created
        self.rules = ruleset(created.game)
        self.version = 0
        self.seats = list(created.seats)
        self.hints = created.hints
        self.host: int | None = None
        self.ended = False
        self.status: Status = "lobby"
        self.to_move: int | None = None

        self.open_hands: set[int] = set()
        self.lifted: dict[int, int] = {}
        """For each shared screen whose curtain is lifted, the seat that is looking."""
        self.offers: dict[int, log.Offered] = {}
        """Each device's latest."""
        self._devices: dict[str, int] = {}

        self.play: Play | None = None
        self.earlier_games: list[Record] = []
        self.asked_at = 0
        """The version at which the present question was put, or the game ended."""
        self.last_break = range(0)
        """The versions between the end of the previous game and the deal of this one."""
        self._earlier_rounds: list[tuple[int, ...]] = []

    @property
    def game_number(self) -> int:
        return len(self.earlier_games) + (self.play is not None)

    @property
    def is_unfinished(self) -> bool:
        """Whether a game, or a round of a championship, is still to be played."""
        if self.status in ("lobby", "playing"):
            return True
        championship = self.championship
        return not self.ended and championship is not None and not championship.champions

    @property
    def is_servers_move(self) -> bool:
        seat = self.to_move
        return seat is not None and (self.seats[seat].kind == "bot" or self.standing_move() is not None)

    @property
    def championship(self) -> Championship | None:
        rounds = self.created.rounds
        if rounds is None:
            return None
        points = self._earlier_rounds.copy()
        if self.play and self.status != "playing":
            points.append(self.play.view(None).points)
        round_, abandoned = len(self._earlier_rounds) + 1, self.ended and self.status == "stopped"
        return standings(rounds, round_, self.created.prize, len(self.seats), points, abandoned=abandoned)

    def device_of(self, key: str | None) -> int | None:
        """The device with that key. One that is left with neither a seat nor the host's role is nobody, for good."""
        device = self._devices.get(key or "")
        return device if device is not None and (device == self.host or self.seats_of(device)) else None

    def seats_of(self, device: int | None) -> list[int]:
        return [] if device is None else [number for number, seat in enumerate(self.seats) if seat.device == device]

    def has_curtain(self, device: int | None) -> bool:
        return device not in self.open_hands and len(self.seats_of(device)) > 1

    def standing_answer(self, number: int) -> str | None:
        seat = self.seats[number]
        if seat.standing_answer is not None:
            return None if seat.standing_answer == log.ASK_ME else seat.standing_answer
        return next(iter(self.rules.standing_answers), None) if len(self.seats_of(seat.device)) > 1 else None

    def standing_move(self) -> Move | None:
        """The answer that was left for the present question, if there is one."""
        seat = self.to_move
        if self.play is None or seat is None or (answer := self.standing_answer(seat)) is None:
            return None
        return self.rules.standing_answers[answer](self.play.view(seat))

    def seat_asked(self, device: int | None) -> int | None:
        """The seat of that device for which a person must now move."""
        seat = self.to_move
        is_theirs = seat is not None and device is not None and self.seats[seat].device == device
        return seat if is_theirs and self.standing_move() is None else None

    def can_undo(self, device: int | None) -> bool:
        """Not once the next player at the same screen has lifted the curtain: the move is not theirs."""
        if self.play is None or device is None or self.status != "playing":
            return False
        seat = self.play.seat_that_can_undo
        return seat in self.seats_of(device) and self.lifted.get(device, seat) == seat

    def can_go_on(self, device: int | None) -> bool:
        if self.play is None or device is None or self.status == "playing":
            return False
        return not self.ended or device == self.host

    def enter(self, new: Iterable[Entry]) -> list[Entry]:
        """Apply new entries, and deal once no seat is open. Returns what to store, with the chance that was drawn."""
        done = [self.apply(entry) for entry in new]
        if self.status == "lobby" and all(seat.kind != "open" for seat in self.seats):
            done.append(self.apply(log.Dealt()))
        return done

    def apply(self, entry: Entry) -> Entry:
        self.version += 1
        match entry:
            case log.Moved():
                chance = self._play().move(entry.move, entry.chance, by_server=entry.by_server)
                entry = log.Moved(move=entry.move, chance=chance, by_server=entry.by_server)
                self.asked_at = self.version
            case log.Undone():
                self._play().undo()
                self.asked_at = self.version
            case log.Dealt():
                entry = log.Dealt(chance=self._deal(entry.chance))
            case log.Created():
                pass
            case log.Admitted():
                self._admit(entry)
            case log.Seated():
                for number, seat in entry.seats.items():
                    self.seats[number] = seat
            case log.Offered():
                self.offers[entry.device] = entry
            case log.CurtainSet():
                self.lifted.pop(entry.device, None)
                if entry.lifted is not None:
                    self.lifted[entry.device] = entry.lifted
            case log.OpenHandsSet():
                (self.open_hands.add if entry.on else self.open_hands.discard)(entry.device)
            case log.HintsSet():
                self.hints = entry.on
            case log.Ended():
                self.ended, self.asked_at = True, self.version
            case _:
                assert_never(entry)
        self.status = self._status()
        self.to_move = self._play().game.seat if self.status == "playing" else None
        self.lifted = {device: seat for device, seat in self.lifted.items() if self._may_keep_looking(device, seat)}
        return entry

    def _status(self) -> Status:
        if self.play and self.play.game.seat is None:
            return "over"
        if self.ended or (self.play and self.play.is_capped):
            return "stopped"
        return "playing" if self.play else "lobby"

    def _play(self) -> Play:
        if self.play is None:
            raise ValueError("no game has been dealt")
        return self.play

    def _admit(self, entry: log.Admitted) -> None:
        self._devices[entry.token] = self._devices[entry.browser] = entry.device
        self.offers = {device: offer for device, offer in self.offers.items() if offer.key != entry.offer}
        if entry.as_host:
            self.host = entry.device

    def _deal(self, chance: Sequence[str] | None) -> tuple[str, ...]:
        if self.play:
            championship = self.championship
            self._earlier_rounds = list(championship.points) if championship and self.is_unfinished else []
            self.earlier_games.append(self.play.game.record())
            self.last_break = range(self.asked_at, self.version)
        created = self.created
        first = starter(int(created.options["first"]), len(self.earlier_games), len(self.seats))
        options: dict[str, Any] = {**created.options, "first": first}
        seed = None if self._seed is None else self._seed + len(self.earlier_games)
        if chance is None:
            game = new_game(created.game, seed=seed, deck=created.deck, **options)
        else:
            game = replay(Record(created.game, options, tuple(chance), (), created.deck), seed=seed)
        self.play, self.ended, self.asked_at, self.lifted = Play(game), False, self.version, {}
        return game.record().chance

    def _may_keep_looking(self, device: int, seat: int) -> bool:
        """A seat looks while it is asked, and through its own turn unless a person at the same screen must answer."""
        if self.status != "playing" or self.seats[seat].device != device or not self.has_curtain(device):
            return False
        asked = self.seat_asked(device)
        return asked == seat or (asked is None and self._play().view(None).turn == seat)
