"""What the shared suite must be told about each game. It is written from the rules, and uses none of their code."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product

import rainbowcards as rc
from rainbowcards.games.catalog import NAMES, ruleset, setup


@dataclass(frozen=True)
class Profile:
    private: dict[str, tuple[str, ...]]
    """For each kind of event whose card is not public, who sees it: the event's `seat`, its `target`, or both."""
    laid_out: Callable
    """(position) -> the cards that are in neither a hand nor the deck."""
    extreme_decks: list[dict[str, int]]
    house_rules: list[dict[str, int]]
    """Options that have no default. Each is tried with all others that allow it."""
    conformance: tuple[str, ...]


def jellyfish_laid_out(position):
    view = position.view(None)
    boxed = [event.card for event in view.events if event.kind in ("shark", "discard")]
    finished = [tentacle.cards for tentacle in view.board.dive.tentacles] if view.board.dive else []
    return [card for row in (*view.board.rows, *finished) for card in row] + boxed


def rainbow_laid_out(position):
    pile = position.state.discards[: position.state.discard_size]
    kinds = Counter(event.kind for event in position.view(None).events)
    return [position.rules.notation.cards[card] for card in pile] + ["rain"] * (kinds["rain"] - kinds["rain-over"])


PAIRS = ["-".join(pair) for pair in combinations(("red", "orange", "yellow", "green", "blue", "purple"), 2)]
CIRCLE = {f"circle-{number}": 1 for number in range(1, 8)}

PROFILES = {
    "jellyfish": Profile(
        private={"tip": ("seat",), "deal": ("seat",), "draw": ("seat",), "pass": ("seat", "target")},
        laid_out=jellyfish_laid_out,
        extreme_decks=[
            {pair + encounter: 4 for pair in PAIRS for encounter in ("", "+shark", "+school", "+rare")}
            | {f"tip {pair}": 1 for pair in PAIRS},
            {"red-orange+rare": 240, "tip blue-purple": 16},
            {f"{pair}+shark": 16 for pair in PAIRS},
            {"blue-purple+school": 240},
            {"red-blue": 6},
        ],
        house_rules=[{"air": 57, "goal": 3}],
        conformance=("jellyfish", "together"),
    ),
    "rainbow": Profile(
        private={"deal": ("seat",), "draw": ("seat",), "pick": ("target",)}
        | dict.fromkeys(("yield", "give", "grab"), ("seat", "target")),
        laid_out=rainbow_laid_out,
        extreme_decks=[
            CIRCLE | {"sun": 233},
            CIRCLE | {"rain": 233},
            CIRCLE | {"sun": 12, "rain": 11},
            {f"octagon-{number}": 34 for number in range(1, 8)} | {"sun": 1, "rain": 1},
        ],
        house_rules=[{"sunset": 4}],
        conformance=("rainbow", "sunset"),
    ),
}


def all_options(game):
    """Every set of options that the game accepts, and the house rules with seat 0 first."""
    own = ruleset(game).options
    for players, *values in product((2, 3, 4), *(option.values for option in own)):
        for first in range(players):
            options = {"players": players, "first": first} | dict(zip((each.name for each in own), values, strict=True))
            for house in [{}, *(PROFILES[game].house_rules if first == 0 else [])]:
                try:
                    ruleset(game).checked_options(options | house)
                except rc.OptionError:
                    continue
                yield options | house


def random_deck(game, options, random):
    """A deck that the game accepts, small or large, with cards missing and doubled."""
    while True:
        share, most = random.choice([0.15, 0.5, 0.9, 1]), random.choice([1, 2, 6])
        deck = {card: random.randint(1, most) for card in ruleset(game).deck_names if random.random() < share}
        try:
            setup(game, options, deck)
        except rc.DeckError:
            continue
        return deck


assert set(PROFILES) == set(NAMES), "each game needs a profile here"
