"""Short ways to set up a position, play on from it, and look at it."""

import rainbowcards as rc
from rainbowcards.games.catalog import ruleset


def jellyfish(rows, hand, *, others="yellow-green", draws="", tips=None, left=None):
    """Seat 0 has drawn, and must place from `hand`. Each other seat holds `others`. `left` cuts the deck short."""
    first, second, third = hand.split()
    deck = {card: 8 for card in ruleset("jellyfish").built_in_deck if not card.startswith("tip ")}
    chance = [*(tips or ()), first, *[others] * (len(rows) - 1), second, third, *draws.split()]
    game = rc.new_game(
        "jellyfish", len(rows), deck=deck, chance=chance, seed=0, variant="professor" if tips else "standard"
    )
    state, cards = game._position.state, ruleset("jellyfish").notation.cards
    for seat, row in enumerate(map(str.split, rows)):
        state.rows[seat, : len(row)], state.row_sizes[seat] = [cards.index(card) for card in row], len(row)
    if left is not None:
        state.deck[:left], state.deck_size = [cards.index(card) for card in draws.split()], left
    return game


def cards(text):
    """`circle:123 sun` is circle-1, circle-2, circle-3 and a sun."""
    groups = [word.partition(":") for word in text.split()]
    return [f"{shape}-{number}" if numbers else shape for shape, _, numbers in groups for number in numbers or "_"]


def rainbow(hands, *, top="octagon-7", chance="", **options):
    """The first move of a game with these hands and this top discard. `chance` is what luck brings next."""
    first = options.get("first", 0)
    dealt = [card for turn in zip(*map(cards, hands[first:] + hands[:first]), strict=True) for card in turn]
    return rc.new_game("rainbow", len(hands), chance=[*dealt, top, *cards(chance)], seed=0, **options)


def play(game, *moves):
    for move in moves:
        game.play(move)


def asked(game):
    """Who must move, and its legal moves."""
    return game.seat, {str(move) for move in game.legal_moves()}


def hand(game, seat):
    return sorted(game.view(seat).hand)
