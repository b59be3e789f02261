"""One experiment for each value of an option, of a card's count, or of the size of a group of cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any, NamedTuple

from rainbowcards.decks import vocabulary_of
from rainbowcards.engine.errors import DeckError, OptionError, is_whole, quoted, suggestion
from rainbowcards.engine.ruleset import Deck, Options
from rainbowcards.games import catalog
from rainbowcards.lab.experiment import Experiment, experiment

MAX_VALUES = 50


class Series(NamedTuple):
    name: str
    is_option: bool
    deck: Deck  # before any change
    values: list[Any]
    experiments: list[Experiment]  # on the same seeds


def varied(game: str, name: str, values: Iterable[Any], options: Options, deck: Deck | None, **settings: Any) -> Series:
    """`settings` are those of `experiment`."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise OptionError(f"a sweep needs a list of values, not {quoted(values)}")
    values = list(islice(values, MAX_VALUES + 1))
    if not 1 <= len(values) <= MAX_VALUES:
        raise OptionError(f"a sweep takes from 1 to {MAX_VALUES} values")
    rules = catalog.ruleset(game)
    deck = rules.checked_deck(deck)
    # A card and an option can have one name, and then numbers are the card's copies.
    is_card = name in rules.deck_names and isinstance(values[0], Integral)
    name, is_option, change = _change(game, name, options, deck, is_card)
    series = Series(name, is_option, deck, [], [])
    for value in values:
        try:
            changed_options, changed_deck = change(value)
            one = experiment(game, changed_options, deck=changed_deck, **settings)
        except DeckError as error:
            raise DeckError(f"with {name}={value}: {error}") from error
        checked = one.options[name] if is_option else int(value)
        if checked in series.values:
            raise OptionError(f"{name} has the value {quoted(value)} twice; keep one")
        settings["seed"] = one.seed
        series.values.append(checked)
        series.experiments.append(one)
    return series


def _change(
    game: str, name: str, options: Options, deck: Deck, is_card: bool
) -> tuple[str, bool, Callable[[Any], tuple[Options, Deck]]]:
    rules, groups = catalog.ruleset(game), catalog.parts(game).metrics().groups
    own = (option.name for option in (*rules.options, *rules.house_options))
    option_names = ["players", "first", *own, *["goal"] * bool(rules.goals)]
    if (option := str(name).replace("-", "_")) in option_names and not is_card:
        if option in options:
            raise OptionError(f'"{option}" is both varied and set; leave out the setting')
        return option, True, lambda value: ({**options, option: value}, deck)
    terms = vocabulary_of(game).terms(str(name))
    if group := next((group for group in groups if terms == frozenset([group])), None):
        return group, False, lambda value: (options, with_group(deck, groups[group], _count(value)))
    if card := vocabulary_of(game).card(str(name)):
        return card, False, lambda value: (options, {**deck, card: _count(value)})
    hint = suggestion(name, [*option_names, *groups, *deck])
    raise OptionError(f"{quoted(name)} is no option, card or group of cards of {game}; {hint}")


def _count(value: object) -> int:
    if not is_whole(value, 0):
        raise DeckError("a number of cards is a whole number, from 0")
    return int(value)


def with_group(deck: Deck, plain: Mapping[str, str], size: int) -> Deck:
    """Swap cards of a group with their `plain` ones, as evenly as can be, until the group has so many."""
    cards = Counter(deck)
    if size > (most := sum(cards[card] + cards[plain[card]] for card in plain)):
        raise DeckError(f"the deck has too few plain cards to swap, so {most} is the most")
    while missing := size - sum(cards[card] for card in plain):
        if missing > 0:
            card, step = min((card for card in plain if cards[plain[card]]), key=cards.__getitem__), 1
        else:
            card, step = max(reversed(list(plain)), key=cards.__getitem__), -1
        cards[card] += step
        cards[plain[card]] -= step
    return cards
