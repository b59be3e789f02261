"""Rainbow as the engine meets it: options, decks, the set-up, and the rules."""

from math import ceil, inf
from pathlib import Path

from rainbowcards.engine.compiled_rules import JitRules
from rainbowcards.engine.errors import OptionError, UnplayableDeckError
from rainbowcards.engine.notation import Notation, Operand
from rainbowcards.engine.ruleset import Deck, Goals, Option, Options, Ruleset, check_deck_size
from rainbowcards.engine.state import CHANCE, NO_CARD, ask
from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.rules import rules, standing_answers, visibility
from rainbowcards.games.rainbow.rules.board import describe
from rainbowcards.games.rainbow.rules.cards import KINDS, NAMES, NO_SHAPE, RAINBOW_LENGTH, SHAPE_COUNT, colour_card
from rainbowcards.games.rainbow.rules.colours import checked_colours
from rainbowcards.games.rainbow.rules.state import HAND_SIZE, EventKind, Phase, State, Verb


def check_options(options: Options) -> None:
    players = options["players"]
    if options["rain"] == "hard" and players < 3:
        raise OptionError('option "rain" can be "hard" only with 3 or 4 players; choose "easy"')
    if options["rainbows"] <= players:
        raise OptionError(
            f'option "rainbows" cannot be {options["rainbows"]} with {players} players; '
            f"choose from {players + 1} to {SHAPE_COUNT}"
        )


def complete_deck(deck: Deck) -> Deck:
    check_deck_size(sum(deck.values()))
    return deck


def prepare(state: State, options: Options, deck: Deck) -> None:
    """`rainbows` keeps the simplest of the shapes that the deck has."""
    copies = [deck.get(name, 0) for name in NAMES]
    shapes = [range(colour_card(shape, 0), colour_card(shape + 1, 0)) for shape in range(SHAPE_COUNT)]
    shapes = [shape for shape in shapes if any(copies[card] for card in shape)]
    for shape in shapes[options["rainbows"] :]:
        copies[shape.start : shape.stop] = [0] * RAINBOW_LENGTH
    cards = [card for card in range(KINDS) for _ in range(copies[card])]

    needed = options["players"] * HAND_SIZE + 2  # the hands, a discard, and a card to draw
    if len(cards) < needed:
        message = f"{len(cards)} cards are in play, and {options['players']} players need at least {needed}"
        raise UnplayableDeckError(message, "too-few", needed)
    goal, most = state.goals.max(), max((sum(copies[card] > 0 for card in shape) for shape in shapes), default=0)
    if most < goal and "goal" in options:
        message = f"a seat could not win: it needs {goal} different cards of a shape, and none has so many"
        raise UnplayableDeckError(message, "no-win", int(goal))
    if most < goal:
        message = "no one could win: at least one shape in play must have all of its cards, 1 to 7"
        raise UnplayableDeckError(message, "no-win", int(goal))

    state.hard_rain, state.open_discard = options["rain"] == "hard", options["open_discard"]
    state.sunset = options.get("sunset", 0)
    state.copies[:KINDS] = copies
    state.deck[: len(cards)], state.deck_size = cards, len(cards)
    state.shown[:] = NO_SHAPE
    state.picked = state.gained = state.offered = NO_CARD
    ask(state, CHANCE, Phase.DEAL)


def last_round(view: View) -> Options | None:
    """The first sunset that leaves every seat a whole turn, unless one as early is set already."""
    used = view.turns - (view.phase == "choose")
    sunset = ceil(used / view.players) + 1
    is_earlier = sunset in rules.SUNSETS and sunset < view.options.get("sunset", inf)
    return {"sunset": sunset} if is_earlier and view.phase not in ("claim", "over") else None


RULES = Ruleset(
    name="rainbow",
    options=(
        Option("rain", ("easy", "hard")),
        Option("open_discard", (True, False)),
        Option("rainbows", range(SHAPE_COUNT, 2, -1)),
    ),
    has_championship=True,
    deck_file=Path(__file__).with_name("deck.csv"),
    deck_names=NAMES,
    notation=Notation(
        NAMES,
        {
            Verb.DRAW: Operand.NOTHING,
            Verb.TAKE: Operand.NOTHING,
            Verb.STEAL: Operand.SEAT,
            Verb.RAIN: Operand.NOTHING,
            Verb.YIELD: Operand.NOTHING,
            Verb.SHIELD: Operand.NOTHING,
            Verb.GIVE: range(KINDS),
            Verb.DISCARD: range(KINDS),
            Verb.CLAIM: Operand.NOTHING,
        },
        Phase,
        EventKind,
    ),
    state=State,
    knowledge=visibility.Knowledge,
    jit=JitRules(
        legal_moves=rules.legal_moves,
        apply_move=rules.apply_move,
        pool=rules.pool,
        apply_chance=rules.apply_chance,
        witness=visibility.witness,
        look=visibility.look,
        sample_state=visibility.sample_state,
    ),
    check_options=check_options,
    complete_deck=complete_deck,
    prepare=prepare,
    describe=describe,
    goals=Goals(rules.HOUSE_GOALS, lambda players: rules.CARDS_TO_WIN),
    house_options=(Option("sunset", rules.SUNSETS),),
    most_turns=lambda options: options["sunset"] * options["players"] if "sunset" in options else None,
    last_round=last_round,
    deck_options={"colours": checked_colours},
    pending_card=visibility.pending_card,
    standing_answers={"best-shape": standing_answers.shield_best_shape, "never": standing_answers.never_shield},
)
