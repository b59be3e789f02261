"""A table that is being set up: what people have picked so far, and the nearest table that the rules allow."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import Any

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.engine.errors import GameError
from rainbowcards.engine.ruleset import Options
from rainbowcards.family.family import now
from rainbowcards.family.items import Player, new_id
from rainbowcards.family.players import recognise
from rainbowcards.games import catalog
from rainbowcards.tables import seating
from rainbowcards.tables.log import Created
from rainbowcards.tables.seat_requests import ARMS, allot, default_arms, seats_for
from rainbowcards.web.pages.setup.picks import Picks
from rainbowcards.web.rendering.templates import page_of


class Plan:
    """The table that some picks lead to. Only the game's own checks decide what is possible."""

    def __init__(self, game: str, picks: Picks, known: Sequence[Player] = ()) -> None:
        """`known` has the players that the device remembers."""
        self.game, self.picks, self.rules = game, picks, catalog.ruleset(game)
        self.players = len(picks.seats)
        self.first = picks.first if picks.first < self.players else 0
        self.rounds = picks.rounds if self.rules.has_championship else 1
        self.people = [number for number, seat in enumerate(picks.seats) if seat.kind == "here"]
        """The seats of the people at this device."""
        self._allot_avatars_and_arms()
        self.seats = seats_for([seat.request() for seat in picks.seats])
        if not picks.is_from_link:
            self._recognise_animals(known)
        self.options = self.nearest(picks.options)
        self.obstacle = self._obstacle(self.options, self.players)

    def player_at(self, number: int) -> Player:
        """The person in that seat, with what is picked for them."""
        picked, seat = self.picks.seats[number], self.seats[number]
        goals = self.rules.goals.values if self.rules.goals else ()
        return Player(
            id=picked.player or new_id(),
            avatar=seat.avatar,
            name=seat.name,
            reads=picked.reads,
            help=picked.help,
            goals={self.game: picked.goal} if picked.goal and picked.goal in goals else {},
            changed=now(),
        )

    def table_goal(self, players: int) -> int:
        """The goal of every seat that has none of its own."""
        assert self.rules.goals is not None
        if self.picks.goal is not None and self.picks.goal in self.rules.goals.values:
            return self.picks.goal
        return page_of(self.game).first_goal(players) or self.rules.goals.usual(players)

    def goals(self, players: int) -> list[int]:
        """Each seat's goal, at a table of so many. There are none in a game that has no such option."""
        if self.rules.goals is None:
            return []
        own = [*(seat.goal for seat in self.picks.seats), None][:players]
        return [goal if goal and goal in self.rules.goals.values else self.table_goal(players) for goal in own]

    def whole_options(self, options: Options, players: int) -> dict[str, Any]:
        """These options with the deck's, and with the goals if they are not the rulebook's."""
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

    def created(self, levels: Collection[str]) -> Created:
        """The first entry of the table's log. `levels` are the bots that can be seated here."""
        picks, rounds = self.picks, self.rounds if self.rounds > 1 else None
        options = {**self.whole_options(self.options, self.players), "first": self.first}
        seats, prize = [seat.request() for seat in picks.seats], picks.prize if rounds else ""
        return seating.create(
            self.game, options, picks.deck, seats, levels=levels, hints=picks.hints, rounds=rounds, prize=prize
        )

    def _allot_avatars_and_arms(self) -> None:
        """The seat that was changed last takes an arm from another, but never an animal.

        An arm that nobody picked stays None, as its default depends on the number of players.
        """
        seats, last = self.picks.seats, self.picks.last_seat
        picked = [seats[number].avatar if seats[number].avatar in AVATARS else None for number in self.people]
        others = [index for index, number in enumerate(self.people) if number != last]
        avatars = dict(zip(self.people, allot(picked, AVATARS, first=others), strict=True))
        wished = [seat.arm if seat.arm in ARMS and seat.kind != "open" else None for seat in seats]
        for number, arm in enumerate(allot(wished, default_arms(self.players), first=[last])):
            seats[number].avatar, seats[number].arm = avatars.get(number), arm if arm == wished[number] else None
            if number not in self.people:
                seats[number].player = None

    def _recognise_animals(self, known: Sequence[Player]) -> None:
        """Give a seat with only an animal the settings of that remembered player. A name may be only half typed."""
        seats = self.picks.seats
        unnamed = [number for number in self.people if not seats[number].name and seats[number].player is None]
        unseated = [player for player in known if all(player.id != seat.player for seat in seats)]
        for number, player in zip(unnamed, recognise([*map(self.player_at, unnamed)], unseated), strict=True):
            if player:
                seats[number].give_to(player, self.game)

    def _obstacle(self, options: Mapping[str, object], players: int) -> GameError | None:
        try:
            catalog.setup(self.game, self.whole_options(options, players), self.picks.deck)
        except GameError as error:
            return error
        return None
