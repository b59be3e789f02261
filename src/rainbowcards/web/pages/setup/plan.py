"""A table that is being set up: what people have picked so far, and the nearest table that the rules allow."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from itertools import product
from typing import Any

from rainbowcards.engine.errors import GameError
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.ruleset import Options
from rainbowcards.family.items import Player
from rainbowcards.games import catalog
from rainbowcards.tables import seating
from rainbowcards.tables.log import Created
from rainbowcards.tables.seat_requests import ARMS, SeatRequest, allot, default_arms, seats_for
from rainbowcards.web.pages.decks.goals import largest_goal, needed_goal
from rainbowcards.web.pages.setup.people import people_in
from rainbowcards.web.pages.setup.picks import NO_OWN_GOAL, PLAIN_SETTINGS, Picks
from rainbowcards.web.rendering.templates import page_of


class Plan:
    """The table that some picks lead to. Only the game's own checks decide what is possible."""

    def __init__(self, game: str, picks: Picks, known: Sequence[Player] = ()) -> None:
        """`known` has the players that the device remembers."""
        self.game, self.picks, self.known, self.rules = game, picks, known, catalog.ruleset(game)
        self.players = len(picks.seats)
        self.first = picks.first if picks.first < self.players else 0
        self.rounds = picks.rounds if self.rules.has_championship else 1
        self.people = people_in(game, picks.seats, known)
        """The people at this device, by their seats."""
        self._allot_arms()
        self.seats = seats_for(self._requests())
        self._largest_goal = cache(partial(largest_goal, game, picks.deck))
        self.options = self.nearest(picks.options)
        self.obstacle = self._obstacle(self.options, self.players)

    def table_goal(self, players: int, options: Options | None = None) -> int:
        """The goal of every seat that has none of its own. Unless it was picked, it is one that the deck allows."""
        assert self.rules.goals is not None
        if self.picks.goal is not None and self.picks.goal in self.rules.goals.values:
            return self.picks.goal
        offered = page_of(self.game).first_goal(players) or self.default_goal(players, options)
        return min(offered, self._largest_goal(players) or offered) if self.picks.deck else offered

    def default_goal(self, players: int, options: Options | None = None) -> int:
        """The goal that the rules give, with other options or else with this plan's."""
        assert self.rules.goals is not None
        return self.rules.goals.default({**(self.options if options is None else options), "players": players})

    def goals(self, players: int, options: Options | None = None) -> list[int]:
        """Each seat's goal, at a table of so many. There are none in a game that has no such option."""
        if self.rules.goals is None:
            return []
        values, usual = self.rules.goals.values, self.table_goal(players, options)

        def goal_of(number: int) -> int:
            person = self.people.get(number)
            own = person.goal if person else self.picks.seats[number].goal
            if own is not None and own in values:
                return own
            return max(usual - 1, values[0]) if person and person.one_fewer else usual

        return [goal_of(number) if number < self.players else usual for number in range(players)]

    def is_little(self, number: int) -> bool:
        """Whether the person in that seat has speech, sparkles and fewer cards to collect."""
        person = self.people[number]
        return not person.reads and person.help == "sparkle" and (person.one_fewer or self._has_head_start(number))

    def little_one(self, number: int) -> dict[str, object]:
        """The picks that turn that seat's switch "little one" the other way."""
        if not self.is_little(number):
            goal = {} if self._has_head_start(number) else {"goal": NO_OWN_GOAL}
            return {"reads": False, "help": "sparkle", "one_fewer": True, **goal}
        return PLAIN_SETTINGS if self.people[number].usual.help == "sparkle" else dict.fromkeys(PLAIN_SETTINGS)

    def print_options(self) -> dict[str, Any]:
        """The whole box is printed, whatever this table leaves out. Its rules name a goal if the deck needs that.

        A house rule that limits the turns is printed as this table has it, since the usual page leaves it out.
        """
        whole = self.whole_options(self.options, self.players)
        if not self.obstacle and self.rules.most_turns(whole):
            house = ("players", "variant", "goal", *(option.name for option in self.rules.house_options))
            return {**self.picks.deck_options, **{name: whole[name] for name in house if name in whole}}
        goal = self.picks.deck and needed_goal(self.game, self.picks.deck)
        return {**self.picks.deck_options, **({"goal": goal} if goal else {})}

    def for_link(self) -> str:
        """Pack these picks for a class, whose tablets do not know this device's players."""
        seats = list(self.picks.seats)
        for number, person in self.people.items():
            seats[number] = seats[number].model_copy(update=person.settings())
        return self.picks.model_copy(update={"seats": seats}).for_link()

    def whole_options(self, options: Options, players: int) -> dict[str, Any]:
        """These options with the deck's and the house rules, and with the goals if they are not the default."""
        goals = self.goals(players, options)
        house = page_of(self.game).house_options(self.picks.options, options, goals)
        whole = {**options, **house, **self.picks.deck_options, "players": players}
        if self.rules.goals and set(goals) != {self.default_goal(players, options)}:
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
        return players <= MAX_PLAYERS and not self._obstacle(self.nearest(self.picks.options, players), players)

    def nearest(self, wanted: Options, players: int | None = None) -> Options:
        """The possible options that lie closest to those wanted; if there are none, those wanted."""
        choices = []
        for option in self.rules.options:
            values = list(option.values)
            index = values.index(wanted[option.name]) if wanted.get(option.name) in values else 0
            is_number = isinstance(option.values, range)  # names have no order, so the default is the nearest
            distances = (abs(other - index) if is_number else int(other != index) for other in range(len(values)))
            choices.append([(distance, option.name, value) for distance, value in zip(distances, values, strict=True)])
        ranked = sorted(product(*choices), key=lambda combination: sum(distance for distance, _, _ in combination))
        candidates = [{name: value for _, name, value in combination} for combination in ranked]
        possible = (options for options in candidates if not self._obstacle(options, players or self.players))
        return next(possible, candidates[0])

    def created(self, levels: Collection[str]) -> Created:
        """The first entry of the table's log. `levels` are the bots that can be seated here."""
        picks, rounds = self.picks, self.rounds if self.rounds > 1 else None
        options = {**self.whole_options(self.options, self.players), "first": self.first}
        seats, prize = self._requests(), picks.prize if rounds else ""
        return seating.create(
            self.game, options, picks.deck, seats, levels=levels, hints=picks.hints, rounds=rounds, prize=prize
        )

    def _requests(self) -> list[SeatRequest]:
        return [
            self.people[number].request()
            if seat.kind == "here"
            else SeatRequest(seat.kind, arm=seat.arm, level=seat.level if seat.kind == "bot" else None)
            for number, seat in enumerate(self.picks.seats)
        ]

    def _allot_arms(self) -> None:
        """The seat that was changed last takes an arm from another.

        An arm that nobody picked stays None, as its default depends on the number of players.
        """
        seats = self.picks.seats
        wished = [seat.arm if seat.arm in ARMS and seat.kind != "open" else None for seat in seats]
        for number, arm in enumerate(allot(wished, default_arms(self.players), first=[self.picks.last_seat])):
            seats[number].arm = arm if arm == wished[number] else None

    def _has_head_start(self, number: int) -> bool:
        return bool(self.rules.goals) and self.goals(self.players)[number] < self.table_goal(self.players)

    def _obstacle(self, options: Mapping[str, object], players: int) -> GameError | None:
        try:
            catalog.setup(self.game, self.whole_options(options, players), self.picks.deck)
        except GameError as error:
            return error
        return None
