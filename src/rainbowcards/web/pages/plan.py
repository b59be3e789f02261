"""A table that is being set up: what people have picked so far, and the nearest table that the rules allow."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.engine.errors import GameError
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.ruleset import Options
from rainbowcards.games import catalog
from rainbowcards.tables.screens import SeatOnScreen
from rainbowcards.tables.seat_requests import ARMS, SeatRequest, arms_for
from rainbowcards.web.pages.rendering import page_of

T = TypeVar("T")

GENTLE_BOT = "easy"
LONGEST_TEXT = 255  # that of a file's name
MAX_NOTES = 20
Note = Annotated[str, Field(max_length=2000)]


class PlannedSeat(BaseModel, str_max_length=LONGEST_TEXT):
    kind: Literal["here", "bot", "open"] = "here"
    name: str = ""
    avatar: str | None = None
    arm: int | None = None
    level: str = GENTLE_BOT


class Picks(BaseModel, str_max_length=LONGEST_TEXT):
    """The page keeps these. An option that has become impossible stays picked, and counts again once it is possible."""

    seats: list[PlannedSeat] = Field(
        default=[PlannedSeat(), PlannedSeat(kind="bot")], min_length=MIN_PLAYERS, max_length=MAX_PLAYERS
    )
    last_seat: int = 0  # the one changed last, which wins an avatar or an arm from another
    first: int = Field(default=0, ge=0)
    options: dict[str, bool | int | str] = {}
    open_hands: bool = False
    hints: bool = True
    rounds: Literal[1, 3, 7] = 1
    prize: str = ""
    deck: dict[str, int] | None = None
    deck_name: str = ""
    deck_notes: list[Note] = Field(default=[], max_length=MAX_NOTES)  # what was assumed in reading the file
    paper: str = "a4"
    ink_saving: bool = False


class Plan:
    """The table that some picks lead to. Only the game's own checks decide what is possible."""

    def __init__(self, game: str, picks: Picks) -> None:
        self.game, self.picks, self.rules = game, picks, catalog.ruleset(game)
        seats = picks.seats
        self.players = len(seats)
        self.first = picks.first if picks.first < self.players else 0
        self.rounds = picks.rounds if self.rules.has_championship else 1
        self.options = self.nearest(picks.options)
        self.obstacle = self._obstacle(self.options, self.players)

        people = [seat.avatar if seat.kind == "here" else None for seat in seats]
        avatars = _without_clashes(people, AVATARS, picks.last_seat)
        arms = _without_clashes([seat.arm for seat in seats], ARMS, picks.last_seat)
        free = (avatar for avatar in AVATARS if avatar not in avatars)
        for seat, avatar, arm in zip(seats, avatars, arms, strict=True):
            seat.avatar, seat.arm = avatar or (next(free) if seat.kind == "here" else None), arm
        self.seats = tuple(
            SeatOnScreen(
                kind="person" if seat.kind == "here" else seat.kind,
                name=seat.name.strip() if seat.kind == "here" else "",
                avatar=seat.avatar or next(free),
                arm=arm,
                level=seat.level if seat.kind == "bot" else None,
            )
            for seat, arm in zip(seats, arms_for([SeatRequest(arm=arm) for arm in arms]), strict=True)
        )

    def count(self, kind: str) -> int:
        return sum(seat.kind == kind for seat in self.seats)

    def allows(self, option: str, value: object) -> bool:
        return self._obstacle({**self.options, option: value}, self.players) is None

    def adds_secrets(self, option: str, value: object) -> bool:
        has_secrets = page_of(self.game).has_secrets
        return has_secrets({**self.options, option: value}) and not has_secrets(self.options)

    def has_room_for(self, players: int) -> bool:
        return self._obstacle(self.nearest(self.picks.options, players), players) is None

    def nearest(self, wanted: Options, players: int | None = None) -> Options:
        """The possible options that lie closest to those wanted; if there are none, those wanted."""
        choices = []
        for option in self.rules.options:
            values = list(option.values)
            index = values.index(wanted[option.name]) if wanted.get(option.name) in values else 0
            choices.append([(abs(other - index), option.name, value) for other, value in enumerate(values)])
        ranked = sorted(product(*choices), key=lambda combination: sum(distance for distance, _, _ in combination))
        candidates = [{name: value for _, name, value in combination} for combination in ranked]
        possible = (options for options in candidates if not self._obstacle(options, players or self.players))
        return next(possible, candidates[0])

    def to_request(self) -> dict[str, Any]:
        """The body for `POST /api/tables`."""
        picks = self.picks
        championship = {"rounds": self.rounds, "prize": picks.prize} if self.rounds > 1 else None
        return {
            "game": self.game,
            "options": {**self.options, "first": self.first},
            "seats": [_requested(seat) for seat in self.seats],
            "open_hands": picks.open_hands and self.count("person") > 1,
            "hints": picks.hints,
            "deck": picks.deck,
            "championship": championship,
        }

    def _obstacle(self, options: Mapping[str, object], players: int) -> str | None:
        try:
            catalog.setup(self.game, {**options, "players": players}, self.picks.deck)
        except GameError as error:
            return str(error)
        return None


def _requested(seat: SeatOnScreen) -> dict[str, Any]:
    if seat.kind == "open":
        return {"kind": "open"}
    if seat.kind == "bot":
        return {"kind": "bot", "level": seat.level, "arm": seat.arm}
    return {"kind": "here", "name": seat.name, "avatar": seat.avatar, "arm": seat.arm}


def _without_clashes(picks: Sequence[T | None], known: Sequence[T], favoured: int) -> list[T | None]:
    kept: list[T | None] = [None] * len(picks)
    for seat in sorted(range(len(picks)), key=lambda seat: seat != favoured):
        if picks[seat] in known and picks[seat] not in kept:
            kept[seat] = picks[seat]
    return kept
