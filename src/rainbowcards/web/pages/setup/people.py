"""The people in a set-up's seats: which remembered player each one is, and what holds for them at this table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.family.family import now
from rainbowcards.family.items import Player, new_id
from rainbowcards.family.players import new_player, recognise
from rainbowcards.games import catalog
from rainbowcards.tables.log import Help, Profile
from rainbowcards.tables.seat_requests import SeatRequest, allot, tidy_text
from rainbowcards.web.families import profile_in
from rainbowcards.web.pages.setup.picks import NO_OWN_GOAL, PlannedSeat


@dataclass(frozen=True)
class Person:
    """Someone at this device. What is picked for their seat comes first, and then what is usual for them."""

    game: str
    seat: PlannedSeat
    usual: Player
    is_remembered: bool
    is_namesake: bool = False  # of someone in another seat, so that nothing could tell the two apart next time

    @property
    def reads(self) -> bool:
        return profile_in(self.game, self.usual).reads if self.seat.reads is None else self.seat.reads

    @property
    def help(self) -> Help:
        return self.seat.help or self.usual.help

    @property
    def one_fewer(self) -> bool:
        return self.usual.one_fewer if self.seat.one_fewer is None else self.seat.one_fewer

    @property
    def goal(self) -> int:
        """Their own goal in this game, or NO_OWN_GOAL."""
        goals = catalog.ruleset(self.game).goals
        goal = self.usual.goals.get(self.game, NO_OWN_GOAL) if self.seat.goal is None else self.seat.goal
        return goal if goals and goal in goals.values else NO_OWN_GOAL

    def settings(self) -> dict[str, Any]:
        return {"reads": self.reads, "help": self.help, "one_fewer": self.one_fewer, "goal": self.goal}

    def differences(self) -> dict[str, Any]:
        """The fields of a player that are otherwise at this table than usual."""
        before = Person(self.game, PlannedSeat(), self.usual, self.is_remembered).settings()
        changed = {name: value for name, value in self.settings().items() if value != before[name]}
        if self.seat.reads is not None and self.usual.is_reader is None:
            changed["reads"] = self.seat.reads  # even if this game would do so unasked, another might not
        if (goal := changed.pop("goal", None)) is not None:
            others = {game: each for game, each in self.usual.goals.items() if game != self.game}
            changed["goals"] = others | ({self.game: goal} if goal else {})
        return changed

    def request(self) -> SeatRequest:
        profile = Profile(player=self.usual.id if self.is_remembered else "guest", reads=self.reads, help=self.help)
        return SeatRequest("person", self.seat.name, self.seat.avatar, self.seat.arm, profile=profile)


def people_in(game: str, seats: Sequence[PlannedSeat], known: Sequence[Player]) -> dict[int, Person]:
    """By seat. This also writes each one's name and animal into their seat, and gives no two the same animal."""
    _bring_players(seats, known)
    here = {number: seat for number, seat in enumerate(seats) if seat.kind == "here"}
    named = [index for index, seat in enumerate(here.values()) if seat.player and seat.name]
    owned = {player.avatar for player in known if player.name}
    wishes = [seat.avatar if seat.avatar in AVATARS else None for seat in here.values()]
    avatars = allot(wishes, sorted(AVATARS, key=owned.__contains__), first=named)
    newcomers = []
    for seat, avatar in zip(here.values(), avatars, strict=True):
        seat.avatar = avatar
        newcomers.append(_newcomer(seat.player or new_id(), tidy_text(seat.name, "a name"), avatar, known))
    found, people = recognise(newcomers, known), {}
    seated = [player for player in found if player]
    for number, newcomer, same in zip(here, newcomers, found, strict=True):
        is_namesake = not same and bool(newcomer.name) and any(recognise([newcomer], seated))
        people[number] = Person(game, here[number], same or newcomer, same is not None, is_namesake)
        seated.append(newcomer)
    return people


def _bring_players(seats: Sequence[PlannedSeat], known: Sequence[Player]) -> None:
    """A grown-up may have changed or deleted a player since their face was tapped."""
    players = {id_: player for player in known for id_ in player.ids}
    for seat in seats:
        if seat.kind != "here":
            seat.player = seat.avatar = None
        elif seat.player in players:
            player = players.pop(seat.player)
            seat.name, seat.avatar = player.name, player.avatar
        elif seat.player:
            seat.player, seat.name = None, ""


def _newcomer(id_: str, name: str, avatar: str, known: Sequence[Player]) -> Player:
    """Whoever types a name under an animal that had none keeps the help that it showed."""
    nameless = next((player for player in known if not player.name and player.avatar == avatar), None)
    fresh = {"id": id_, "name": name, "beaten": {}, "streaks": {}, "aliases": [], "changed": now()}
    return (nameless or new_player(name, avatar)).model_copy(update=fresh)
