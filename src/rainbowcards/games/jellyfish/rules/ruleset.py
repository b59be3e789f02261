"""Jellyfish as the engine meets it: options, decks, the set-up, and the rules."""

from pathlib import Path

from rainbowcards.engine.compiled_rules import JitRules
from rainbowcards.engine.errors import OptionError, UnplayableDeckError
from rainbowcards.engine.notation import Notation, Operand
from rainbowcards.engine.ruleset import Deck, Goals, Option, Options, Ruleset, check_deck_size
from rainbowcards.engine.state import CHANCE, NO_CARD, ask
from rainbowcards.games.jellyfish.rules import rules, visibility
from rainbowcards.games.jellyfish.rules.board import describe
from rainbowcards.games.jellyfish.rules.cards import DECK_NAMES, KINDS, MAX_TIPS, NAMES, SHOWS, TENTACLES, TIPS
from rainbowcards.games.jellyfish.rules.state import TENTACLES_TO_FINISH, EventKind, Phase, State, Verb


def check_options(options: Options) -> None:
    if "air" in options and options["variant"] != "together":
        raise OptionError(f'option "air" is only for the variant "together", and not for "{options["variant"]}"')


def air_of(options: Options) -> int | None:
    return int(options.get("air", rules.USUAL_AIR)) if options["variant"] == "together" else None


def complete_deck(deck: Deck) -> Deck:
    """A deck that lists no tips has the built-in ones."""
    tips = sum(deck.get(DECK_NAMES[tip], 0) for tip in TIPS)
    check_deck_size(sum(deck.values()) - tips)
    if tips > MAX_TIPS:
        message = f"the deck has {tips} tips, and the limit is {MAX_TIPS}"
        raise UnplayableDeckError(message, "too-many-tips", MAX_TIPS)
    if tips:
        return deck
    return {**deck, **{name: count for name, count in RULES.built_in_deck.items() if DECK_NAMES.index(name) in TIPS}}


def prepare(state: State, options: Options, deck: Deck) -> None:
    players, professor = options["players"], options["variant"] == "professor"
    together, goal = options["variant"] == "together", state.goals.max()
    copies = [deck.get(name, 0) for name in DECK_NAMES]
    cards = [card for card in TENTACLES for _ in range(copies[card])]
    tips = [tip for tip in TIPS for _ in range(copies[tip])]

    if len(cards) < players + 2:
        message = f"the deck has {len(cards)} tentacle cards, and {players} players need at least {players + 2}"
        raise UnplayableDeckError(message, "too-few", players + 2)
    if SHOWS[cards].sum(axis=0).max() < goal:
        who = "a seat could not win: it needs" if "goal" in options else f"no one could win: {players} players need"
        message = f"{who} a run of {goal}, and no colour is on so many cards"
        raise UnplayableDeckError(message, "no-win", int(goal))
    if professor and len(tips) < players:
        message = f"the professor variant needs a tip for each of {players} players, and the deck has {len(tips)}"
        raise UnplayableDeckError(message, "too-few-tips", players)
    if together and len(tips) < TENTACLES_TO_FINISH:
        message = f"the variant together needs {TENTACLES_TO_FINISH} tips, and the deck has {len(tips)}"
        raise UnplayableDeckError(message, "too-few-tips-together", TENTACLES_TO_FINISH)

    state.professor, state.together = professor, together
    state.air = air_of(options) or 0
    state.copies[:KINDS] = copies
    state.deck[: len(cards)], state.deck_size = cards, len(cards)
    state.spare_tips[: len(tips)], state.spare_tip_count = tips, len(tips)
    state.tips[:] = state.finishing_tip = NO_CARD
    ask(state, CHANCE, Phase.DEAL_TIP if professor else Phase.DEAL)


RULES: Ruleset = Ruleset(
    name="jellyfish",
    options=(Option("variant", ("standard", "professor", "together")),),
    has_championship=False,
    deck_file=Path(__file__).with_name("deck.csv"),
    deck_names=DECK_NAMES,
    notation=Notation(
        NAMES,
        {
            Verb.PLACE: TENTACLES,
            Verb.SHARK: Operand.SEAT,
            Verb.SCHOOL: Operand.SEAT,
            Verb.DISCARD: TENTACLES,
            Verb.PASS: TENTACLES,
            Verb.FINISH: TIPS,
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
    goals=Goals(rules.HOUSE_GOALS, rules.goal_for, {"together": rules.GOAL_TOGETHER}),
    house_options=(Option("air", rules.AIRS),),
    most_turns=air_of,
)
