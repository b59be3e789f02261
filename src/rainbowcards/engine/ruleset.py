"""All that the engine needs to know of one game, and the checking of options and decks against it."""

import csv
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeAlias

import numpy as np

from rainbowcards.engine.compiled_rules import CompiledRules, JitRules
from rainbowcards.engine.errors import DeckError, OptionError, UnplayableDeckError, is_whole, quoted, suggestion
from rainbowcards.engine.limits import MAX_CARDS, MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.notation import Move, Notation
from rainbowcards.engine.state import NO_CARD
from rainbowcards.engine.structs import Struct

Options: TypeAlias = Mapping[str, Any]
Deck: TypeAlias = Mapping[str, int]

MOST_LISTED = 12  # values in an error; an option with more is a range of numbers


@dataclass(frozen=True)
class Option:
    """A choice made before a game. In `Ruleset.options`, the first value is the default."""

    name: str
    values: Sequence[bool | int | str]

    def checked(self, value: object) -> bool | int | str:
        if isinstance(value, np.generic):
            value = value.item()
        for allowed in self.values:
            same_type = isinstance(value, type(allowed)) and isinstance(value, bool) == isinstance(allowed, bool)
            if same_type and value == allowed:
                return allowed
        names = [str(allowed).lower() for allowed in sorted(self.values)]
        if isinstance(value, str) and value in names:
            hint = f"write {value} without quotes"
        elif len(names) > MOST_LISTED:
            hint = f"give a whole number from {names[0]} to {names[-1]}"
        else:
            hint = suggestion(value, names)
        raise OptionError(f'option "{self.name}" cannot be {quoted(value)}; {hint}')


PLAYERS = Option("players", range(MIN_PLAYERS, MAX_PLAYERS + 1))


@dataclass(frozen=True)
class Goals:
    """The option `goal`, a house rule: one number for all seats, or a list with one for each."""

    values: range
    usual: Callable[[int], int]  # (players): the rulebook's
    of_variants: Mapping[str, int] = field(default_factory=dict)  # in place of that, for a value of `variant`

    def checked(self, value: object, players: int) -> int | list[int]:
        option = Option("goal", self.values)
        if isinstance(value, np.ndarray):
            value = value.tolist()
        if not isinstance(value, list | tuple):
            return int(option.checked(value))
        if len(value) != players:
            raise OptionError(
                f'option "goal" is {quoted(list(value))}, for {players} players; give one number, or one for each seat'
            )
        return [int(option.checked(goal)) for goal in value]

    def default(self, options: Options) -> int:
        """Every seat's goal if these options give none."""
        return self.of_variants.get(options.get("variant", "")) or self.usual(options["players"])

    def by_seat(self, options: Options) -> list[int]:
        goal = options.get("goal", self.default(options))
        return list(goal) if isinstance(goal, list) else [goal] * options["players"]


@dataclass(frozen=True, eq=False)
class Ruleset:
    """One game. `state` stands below for a record of the game's `State`, and `knowledge` for one of its `Knowledge`."""

    name: str
    options: tuple[Option, ...]  # beside `players` and `first`
    has_championship: bool
    deck_file: Path
    deck_names: Sequence[str]  # each card's name in a deck, by its number
    notation: Notation
    state: type[Struct]
    knowledge: type[Struct]
    jit: JitRules

    # Plain Python.
    check_options: Callable[[Options], None]  # refuses options that do not go together
    complete_deck: Callable[[Deck], Deck]  # adds what a deck may leave out, and refuses one that no options can save
    prepare: Callable[[Any, Options, Deck], None]  # (state): lays the table for the first step, or refuses the deck
    describe: Callable[[Any], Any]  # (knowledge): a frozen dataclass of what is particular to this game

    goals: Goals | None = None

    # Like `goal`, these are in a game's options and record only if they are given.
    house_options: tuple[Option, ...] = ()

    # (options): how many turns all seats have between them, or None for no limit
    most_turns: Callable[[Options], int | None] = lambda options: None

    # (view): the house options that would end the game once every seat has had another turn, or None if none would
    last_round: Callable[[Any], Options | None] | None = None

    # Options that say what the cards look like, and so belong with a deck. Each has the function that checks it.
    deck_options: Mapping[str, Callable[[object], Any]] = field(default_factory=dict)

    # (state): the latest event's card if the next move hangs on it, or else NO_CARD
    pending_card: Callable[[Any], int] = lambda state: NO_CARD

    # (view): answers that a seat can leave for a question in another's turn.
    # The first is the default on a shared screen.
    standing_answers: Mapping[str, Callable[[Any], Move | None]] = field(default_factory=dict)

    @cached_property
    def compiled(self) -> CompiledRules:
        return CompiledRules(self.jit)

    @cached_property
    def built_in_deck(self) -> Deck:
        rows = csv.DictReader(self.deck_file.read_text(encoding="utf-8").splitlines())
        return self.checked_deck({row["card"]: int(row["count"]) for row in rows})

    def checked_options(self, options: Mapping[str, object]) -> Options:
        """Every option of the game, with defaults for those not given. House rules and `deck_options` have none."""
        players = int(PLAYERS.checked(options.get("players", MIN_PLAYERS)))
        usual = (PLAYERS, Option("first", range(players)), *self.options)
        optional = {"goal": partial(self.goals.checked, players=players)} if self.goals else {}
        house = {option.name: option.checked for option in self.house_options}
        checks: dict[str, Callable[[object], Any]] = {**optional, **house, **self.deck_options}
        known = [*(option.name for option in usual), *checks]
        for name in options:
            if name not in known:
                raise OptionError(f"{quoted(name)} is not an option of {self.name}; {suggestion(name, known)}")
        checked = {option.name: option.checked(options.get(option.name, option.values[0])) for option in usual}
        checked |= {name: check(options[name]) for name, check in checks.items() if name in options}
        self.check_options(checked)
        return MappingProxyType(checked)

    def checked_deck(self, deck: object) -> Deck:
        """The deck in its one fixed order, without cards that have no copies. None is the built-in deck."""
        if deck is None:
            return self.built_in_deck
        if not isinstance(deck, Mapping):
            raise DeckError(f'a deck maps cards to counts, such as {{"{self.deck_names[0]}": 2}}, not {quoted(deck)}')
        for card, count in deck.items():
            if card not in self.deck_names:
                raise DeckError(f"{quoted(card)} is not a card of {self.name}; {suggestion(card, self.deck_names)}")
            if not is_whole(count, 0, MAX_CARDS):
                raise DeckError(f'the count of "{card}" is {quoted(count)}; write a whole number from 0 to {MAX_CARDS}')
        whole = self.complete_deck({card: int(count) for card, count in deck.items() if count})
        return MappingProxyType({card: whole[card] for card in self.deck_names if card in whole})


def check_deck_size(size: int) -> None:
    if size > MAX_CARDS:
        message = f"the deck has {size} cards, and the limit is {MAX_CARDS}; take out {size - MAX_CARDS}"
        raise UnplayableDeckError(message, "too-many", MAX_CARDS)
