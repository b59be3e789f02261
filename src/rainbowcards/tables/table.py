"""A table as its log leaves it. Applying an entry checks no permission: `requests` has done that."""

from collections.abc import Container, Iterable, Mapping, Sequence, Set
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, assert_never
from zlib import crc32

from rainbowcards.engine.notation import Move
from rainbowcards.engine.record import Record
from rainbowcards.engine.ruleset import Options
from rainbowcards.games.catalog import new_game, replay, ruleset
from rainbowcards.tables import log
from rainbowcards.tables.championship import Championship, championship_after, starter
from rainbowcards.tables.curtains import Curtains
from rainbowcards.tables.log import Entry, Seat
from rainbowcards.tables.notices import Notices
from rainbowcards.tables.play import Play
from rainbowcards.tables.reactions import Reactions
from rainbowcards.tables.seats import Seats

Status: TypeAlias = Literal["lobby", "playing", "over", "stopped"]


@dataclass(frozen=True)
class Result:
    """A game that is no longer on. Whatever happens at the table later, it keeps its players."""

    record: Record
    players: tuple[Seat, ...]
    version: int  # at which it ended
    round: int | None  # of a championship
    winners: tuple[int, ...]  # none if it was stopped, or lost together
    is_over: bool  # whether it was played to its end
    played_by: Mapping[str, Set[int]]  # by browser, the seats that were played on it


class Table:
    def __init__(self, code: str, created: log.Created, seed: int | None = None) -> None:
        """`seed` is that of the first game. Without one, luck comes from the operating system."""
        self.code = code
        self.created = created
        self.rules = ruleset(created.game)
        self.version = 0
        self.hints = created.hints
        self.ended = False
        self.status: Status = "lobby"
        self.to_move: int | None = None
        self._seed = seed

        self.notices = Notices()
        self.reactions = Reactions()
        self.seats = Seats(created.seats, self.notices)
        self.curtains = Curtains(self.seats)

        self.play: Play | None = None
        self.game_number = 0
        self.results: list[Result] = []
        self.pictures: dict[int, log.Pictured] = {}
        """The entry that gave each finished game its pictures, by the game's number."""
        self.dealt_at = 0
        self.last_moved_at = 0
        self.changed_at = 0
        """The version of the last entry that outdated a move, as a link or a reaction does not."""
        self.asked_at = 0
        """The version at which the present question was put, or the game ended."""
        self.last_break = range(0)
        """The versions between the end of the previous game and the deal of this one."""
        self.is_given_up = False
        self.missed_by: set[int] = set()
        """The seats that were away when this game was dealt, and have yet to see the last one's result."""
        self.before_deal: Table | None = None
        """For their sake, the table as that game left it. Its seats and curtains are the present ones."""
        self._earlier_rounds: list[tuple[int, ...]] = []

    @property
    def is_unfinished(self) -> bool:
        """Whether a game, or a round of a championship, is still to be played."""
        if self.status in ("lobby", "playing"):
            return True
        championship = self.championship
        return not self.ended and championship is not None and not championship.is_played_out

    @property
    def last_round(self) -> Options | None:
        """The options that a last round would add now; None if there can be none, or if the end is as near already."""
        if self.rules.last_round is None or self.play is None or self.status != "playing":
            return None
        return self.rules.last_round(self.play.view(None))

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
        round_ = len(self._earlier_rounds) + 1
        abandoned = self.ended and self.status == "stopped" and not self.is_given_up
        return championship_after(rounds, round_, self.created.prize, len(self.seats), points, abandoned=abandoned)

    @property
    def look(self) -> int:
        """The number that picks how the present game's characters and scenery look. The next game has the next."""
        return crc32(self.code.encode()) % 100_000 + self.game_number

    def look_in_album(self, game_number: int) -> int | None:
        pictured = self.pictures.get(game_number)
        return pictured.look if pictured else None

    @property
    def tally(self) -> tuple[int, ...]:
        """For each seat, the games that it has won since its player sat down."""
        return tuple(
            sum(seat in result.winners for result in self.results if result.version > seated_at)
            for seat, seated_at in enumerate(self.seats.seated_at)
        )

    def seat_called(self, device: int | None) -> int | None:
        """The seat that may lift that device's curtain: the one that is asked, or the only one that is left."""
        if self.status != "playing" or not self.curtains.is_on(device):
            return None
        first, *others = self.seats.of(device)
        return self.seat_asked(device) if others else first

    def standing_answer(self, number: int) -> str | None:
        seat = self.seats[number]
        if seat.standing_answer is not None:
            return None if seat.standing_answer == log.ASK_ME else seat.standing_answer
        return next(iter(self.rules.standing_answers), None) if len(self.seats.of(seat.device)) > 1 else None

    def standing_move(self) -> Move | None:
        """The answer that was left for the present question, if there is one."""
        seat = self.to_move
        if self.play is None or seat is None or (answer := self.standing_answer(seat)) is None:
            return None
        return self.rules.standing_answers[answer](self.play.view(seat))

    def away_move(self) -> Move | None:
        """The answer to the present question that is to be given if the person who is asked is away."""
        seat = self.to_move
        if self.play is None or seat is None or not (answer := self.seats[seat].away_answer):
            return None
        return self.rules.standing_answers[answer](self.play.view(seat))

    def seat_asked(self, device: int | None) -> int | None:
        """The seat of that device for which a person must now move."""
        seat = self.to_move
        is_theirs = seat is not None and device is not None and self.seats[seat].device == device
        return seat if is_theirs and self.standing_move() is None else None

    def is_player(self, seat: int) -> bool:
        """Whether whoever has the seat now played in the game that is shown."""
        return self.play is None or self.status == "playing" or self.seats.seated_at[seat] < self.results[-1].version

    def players_away(self, present: Container[int], *, but: int | None) -> tuple[int, ...]:
        """The seats of such players whose device is neither `present`, nor `but`."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if seat.device not in (None, but) and seat.device not in present and self.is_player(number)
        )

    def can_undo(self, device: int | None) -> bool:
        """Undo ends once the next player at the same screen has lifted the curtain: the move is not theirs."""
        if self.play is None or device is None or self.status != "playing":
            return False
        seat = self.play.seat_that_can_undo
        return seat in self.seats.of(device) and self.curtains.lifted.get(device, seat) == seat

    def can_go_on(self, device: int | None) -> bool:
        if self.play is None or device is None or self.status == "playing":
            return False
        return device == self.seats.host or (not self.ended and bool(self.seats.of(device)))

    def enter(self, new: Iterable[Entry]) -> list[Entry]:
        """Apply new entries, and deal once no seat is open. Returns what to store, with the chance that was drawn."""
        done = [self.apply(entry) for entry in new]
        if self.status == "lobby" and all(seat.kind != "open" for seat in self.seats):
            done.append(self.apply(log.Dealt()))
        return done

    def apply(self, entry: Entry) -> Entry:
        self.version += 1
        match entry:
            case log.Link():
                self.seats.add_link(entry)
            case log.SeatLinked():
                self.seats.add_link(entry.as_link(self.seats[entry.seat].device or 0))
            case log.AddressSet():
                self.seats.addresses[entry.device] = entry.address
            case log.ResultSeen():
                self.missed_by -= set(self.seats.of(entry.device))
            case log.LanguageSet():
                self.seats.languages[entry.device] = entry.language
            case log.ReactionSent():
                self.reactions.add(entry, self.version)
            case log.Pictured():
                self.pictures[entry.game] = entry
                self.last_moved_at = self.version  # it is no device's change, so it uses up none of the free ones
            case _:
                self.changed_at = self.version
                return self._change(entry)
        return entry

    def _change(self, entry: log.Change) -> Entry:
        match entry:
            case log.Moved():
                mover = self.to_move
                chance = self._play().move(entry.move, entry.chance, by_server=entry.by_server)
                entry = log.Moved(move=entry.move, chance=chance, by_server=entry.by_server)
                self.asked_at = self.last_moved_at = self.version
                if mover is not None and not entry.by_server:
                    self.seats.note_move(mover, self.version)
                    self.missed_by.discard(mover)
            case log.Undone():
                self._play().undo()
                self.asked_at = self.version
            case log.Dealt():
                self._keep_result_for(entry.missed_by)
                entry = log.Dealt(chance=self._deal(entry.chance), missed_by=entry.missed_by)
            case log.Created():
                pass
            case log.Admitted():
                self.seats.admit(entry, self.version)
            case log.Seated():
                self._seat(entry.seats)
            case log.Left():
                seat = self.seats[entry.seat]
                self._seat({entry.seat: Seat(kind="open", avatar=seat.avatar, arm=seat.arm)}, "left")
            case log.CurtainSet():
                self.curtains.lift_or_drop(entry)
            case log.OpenHandsSet():
                self._set_open_hands(entry)
            case log.HintsSet():
                self.hints = entry.on
            case log.LastRoundCalled():
                self._play().add_options(entry.options)
            case log.GivenUp():
                self.is_given_up, self.asked_at = True, self.version
            case log.Ended():
                self.ended, self.asked_at = True, self.version
            case _:
                assert_never(entry)
        self.status = self._status()
        if self.status != "playing" and len(self.results) < self.game_number:
            round_ = None if self.created.rounds is None else len(self._earlier_rounds) + 1
            game, players, played_by = self._play().game, tuple(self.seats.players), self.seats.played_by()
            winners, is_over = tuple(game.winners), self.status == "over"
            self.results.append(Result(game.record(), players, self.version, round_, winners, is_over, played_by))
        self.to_move = self._play().game.seat if self.status == "playing" else None
        self.curtains.drop_unless(self._may_keep_looking)
        return entry

    def _status(self) -> Status:
        if self.play and self.play.game.seat is None:
            return "over"
        if self.ended or self.is_given_up or (self.play and self.play.is_capped):
            return "stopped"
        return "playing" if self.play else "lobby"

    def _play(self) -> Play:
        if self.play is None:
            raise ValueError("no game has been dealt")
        return self.play

    def _seat(self, changed: Mapping[int, Seat], loss: Literal["left", "replaced"] = "replaced") -> None:
        answers = None, log.ASK_ME, *self.rules.standing_answers
        for seat in changed.values():
            if seat.standing_answer not in answers or seat.away_answer not in answers:
                raise ValueError("not a standing answer")
        self.curtains.before_seats_change(changed)
        self.seats.change(changed, self.version, loss)
        for number in changed:
            if self.seats.seated_at[number] == self.version:
                self.reactions.forget(number)
                self.missed_by.discard(number)

    def _set_open_hands(self, entry: log.OpenHandsSet) -> None:
        self.curtains.set_open_hands(entry)
        if entry.on and self.status == "playing":
            for number in self.seats.of(entry.device):
                self.notices.add("hands-opened", self.version, number, self.seats[number])

    def _keep_result_for(self, seats: Sequence[int]) -> None:
        self.missed_by, self.before_deal = set(seats), None
        if seats:
            self.before_deal = before = copy(self)
            before.version, before.results = self.version - 1, self.results.copy()

    def _deal(self, chance: Sequence[str] | None) -> tuple[str, ...]:
        if self.play:
            championship = self.championship
            self._earlier_rounds = list(championship.points) if championship and self.is_unfinished else []
            self.last_break = range(self.asked_at, self.version)
        created = self.created
        options: dict[str, Any] = dict(created.options)
        options["first"] = starter(int(options["first"]), self.game_number, len(self.seats))
        if chance is None:
            seed = None if self._seed is None else self._seed + self.game_number
            game = new_game(created.game, seed=seed, deck=created.deck, **options)
        else:
            game = replay(Record(created.game, options, tuple(chance), (), created.deck), seed=self._seed)
        self.play = Play(game)
        self.curtains.lifted.clear()
        self.seats.begin_game()
        self.notices.begin_game(self.seats.moved_at)
        self.ended = self.is_given_up = False
        self.asked_at = self.dealt_at = self.version
        self.game_number += 1
        return game.record().chance

    def _may_keep_looking(self, device: int, seat: int) -> bool:
        """A seat looks while it is asked, and through its own turn unless a person at the same screen must answer."""
        if self.status != "playing" or self.seats[seat].device != device or not self.curtains.is_on(device):
            return False
        asked = self.seat_asked(device)
        return asked == seat or (asked is None and self._play().view(None).turn == seat)
