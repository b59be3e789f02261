"""A table that is being set up: what people have picked so far, and the nearest table that the rules allow."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, TypeVar

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.engine.errors import GameError
from rainbowcards.engine.ruleset import Options
from rainbowcards.family.items import Player
from rainbowcards.games import catalog
from rainbowcards.tables.screens import SeatOnScreen
from rainbowcards.tables.seat_requests import ARMS, SeatRequest, arms_for
from rainbowcards.web.pages.setup.picks import Picks, PlannedSeat
from rainbowcards.web.rendering.templates import page_of

T = TypeVar("T")


class Plan:
    """The table that some picks lead to. Only the game's own checks decide what is possible."""

    def __init__(self, game: str, picks: Picks, known: Sequence[Player] = ()) -> None:
        """`known` has the players that the device remembers."""
        self.game, self.picks, self.rules = game, picks, catalog.ruleset(game)
        seats = picks.seats
        self.players = len(seats)
        self.first = picks.first if picks.first < self.players else 0
        self.rounds = picks.rounds if self.rules.has_championship else 1

        people = [seat.avatar if seat.kind == "here" else None for seat in seats]
        last_first = sorted(range(self.players), key=lambda seat: seat != picks.last_seat)
        avatars = _without_clashes(people, AVATARS, [*last_first[1:], last_first[0]])
        arms = _without_clashes([seat.arm for seat in seats], ARMS, last_first)
        free = (avatar for avatar in AVATARS if avatar not in avatars)
        for seat, avatar, arm in zip(seats, avatars, arms, strict=True):
            seat.avatar, seat.arm = avatar or (next(free) if seat.kind == "here" else None), arm
        if not picks.is_from_link:
            for seat in seats:
                same = next((player for player in known if (player.avatar, player.name) == (seat.avatar, "")), None)
                if same and not seat.name and seat.player is None and all(same.id != other.player for other in seats):
                    seat.give_to(same, game)
        self.options = self.nearest(picks.options)
        self.obstacle = self._obstacle(self.options, self.players)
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

    def table_goal(self, players: int) -> int:
        """That of every seat which has none of its own."""
        assert self.rules.goals is not None
        if self.picks.goal is not None and self.picks.goal in self.rules.goals.values:
            return self.picks.goal
        return page_of(self.game).first_goal(players) or self.rules.goals.usual(players)

    def goals(self, players: int) -> list[int]:
        """Each seat's, at a table of so many. There are none in a game that has no such option."""
        if self.rules.goals is None:
            return []
        own = [*(seat.goal for seat in self.picks.seats), None][:players]
        return [goal if goal and goal in self.rules.goals.values else self.table_goal(players) for goal in own]

    def whole_options(self, options: Options, players: int) -> dict[str, Any]:
        """With the deck's, and with the goals if they are not the rulebook's."""
        whole, goals = {**options, **self.picks.deck_options, "players": players}, self.goals(players)
        if self.rules.goals and set(goals) != {self.rules.goals.usual(players)}:
            whole["goal"] = goals if len(set(goals)) > 1 else goals[0]
        return whole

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
            "options": {**self.whole_options(self.options, self.players), "first": self.first},
            "seats": [_requested(seat, planned) for seat, planned in zip(self.seats, picks.seats, strict=True)],
            "open_hands": picks.open_hands and self.count("person") > 1,
            "hints": picks.hints,
            "deck": picks.deck,
            "championship": championship,
        }

    def _obstacle(self, options: Mapping[str, object], players: int) -> GameError | None:
        try:
            catalog.setup(self.game, self.whole_options(options, players), self.picks.deck)
        except GameError as error:
            return error
        return None


def _requested(seat: SeatOnScreen, planned: PlannedSeat) -> dict[str, Any]:
    if seat.kind == "open":
        return {"kind": "open"}
    if seat.kind == "bot":
        return {"kind": "bot", "level": seat.level, "arm": seat.arm}
    profile = {"player": planned.player or "guest", "reads": planned.reads, "help": planned.help}
    return {"kind": "here", "name": seat.name, "avatar": seat.avatar, "arm": seat.arm, "profile": profile}


def _without_clashes(picks: Sequence[T | None], known: Sequence[T], order: Sequence[int]) -> list[T | None]:
    kept: list[T | None] = [None] * len(picks)
    for seat in order:
        if picks[seat] in known and picks[seat] not in kept:
            kept[seat] = picks[seat]
    return kept
