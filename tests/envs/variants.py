"""What the environments' tests share: every variant, some unusual decks, and games that differ only in secret."""

from itertools import product

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog


def _every_variant():
    """Each game at each size, with every mix of its named options. Of a numeric option, the least and the most."""
    for game, players in product(catalog.NAMES, (2, 3, 4)):
        options = catalog.ruleset(game).options
        mixes = {}
        for values in product(*(option.values for option in options)):
            chosen = {"players": players} | {option.name: value for option, value in zip(options, values, strict=True)}
            try:
                catalog.setup(game, chosen)
            except rc.OptionError:
                continue
            mixes.setdefault(tuple(value for value in values if type(value) is not int), []).append(chosen)
        for mix in mixes.values():
            yield from ((game, chosen) for chosen in (mix[:1] + mix[1:][-1:]))


def _named(cases):
    return [
        pytest.param(game, options, id="-".join([game, *(str(v) if k != "deck" else k for k, v in options.items())]))
        for game, options in cases
    ]


OWN_DECKS = [
    ("jellyfish", {"players": 3, "deck": {"orange-purple": 9, "red-purple+rare": 4, "red-orange+school": 3}}),
    ("rainbow", {"players": 2, "deck": {f"square-{number}": 3 for number in range(1, 8)} | {"rain": 20, "sun": 14}}),
]
HOUSE_RULES = [("jellyfish", {"players": 3, "variant": "together", "air": 9}), ("rainbow", {"players": 3, "sunset": 2})]
VARIANTS = _named([*_every_variant(), *OWN_DECKS, *HOUSE_RULES])
SAMPLE = _named(
    [
        ("jellyfish", {"players": 2}),
        ("jellyfish", {"players": 4, "variant": "professor", "first": 2}),
        ("rainbow", {"players": 2, "rainbows": 3}),
        ("rainbow", {"players": 4, "rain": "hard", "rainbows": 5}),
        *OWN_DECKS,
        *HOUSE_RULES,
    ]
)

# Two deals for three players, in which only seat 1's card and the deck differ.
SECRETLY_DIFFERENT = {
    "jellyfish": [["red-blue", card, "red-green", "red-yellow", "green-blue"] for card in ("red-blue", "yellow-blue")],
    "rainbow": [
        ["sun", card, *(f"{shape}-{number}" for shape in ("circle", "square", "hexagon") for number in range(1, 8))][
            :22
        ]
        for card in ("sun", "octagon-1")
    ],
}
