"""The report on one game: which games it plays, and the order of its questions."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rainbowcards.bots.named_bots import AnyBot, named_bot
from rainbowcards.engine.errors import DeckError
from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.lab.experiment import MAX_GAMES, Experiment, checked_count
from rainbowcards.lab.reports import answers
from rainbowcards.lab.reports.document import Document, described, games_played
from rainbowcards.lab.reports.figures import Result
from rainbowcards.lab.running import Runner, StoppedEarly
from rainbowcards.lab.tally import Tally

# A challenger's advantage is large enough to show in fewer games.
GAMES_FOR_A_CHALLENGE = 10
FEWEST_CHALLENGES = 100


@dataclass(frozen=True)
class Study:
    """The game as it is, with each kind of card changed, and with each challenger in place of the first bot."""

    base: Experiment
    changed_decks: Mapping[str, Experiment]
    challenges: Mapping[str, Experiment]
    games: int
    challenger_games: int

    @property
    def all_games(self) -> int:
        return self.games * (1 + len(self.changed_decks)) + self.challenger_games * len(self.challenges)


def study(base: Experiment, games: int, challengers: Sequence[AnyBot], challenger_games: int | None = None) -> Study:
    checked_count("games", games, MAX_GAMES)
    if challenger_games is None:
        challenger_games = max(games // GAMES_FOR_A_CHALLENGE, min(games, FEWEST_CHALLENGES))
    checked_count("the challengers' games", challenger_games, MAX_GAMES)
    base = replace(base, rotate=True)
    challenges = {bot.name: replace(base, bots=(bot, *base.bots[1:])) for bot in map(named_bot, challengers)}
    return Study(base, _changed_decks(base), challenges, games, challenger_games)


def _changed_decks(base: Experiment) -> dict[str, Experiment]:
    """Leaves out a change that alters nothing, or after which the game cannot be played."""
    changed = {}
    for name, becomes in catalog.parts(base.game).metrics().card_experiments.items():
        deck: dict[str, int] = {}
        for card, count in base.deck.items():
            if new := becomes.get(card, card):
                deck[new] = deck.get(new, 0) + count
        if deck != base.deck:
            with suppress(DeckError):
                changed[name] = base.with_deck(deck)
    return changed


def report(plan: Study, runner: Runner, deck_name: str | None = None) -> Document:
    """After Ctrl-C, the report is of the games so far. With none, the `KeyboardInterrupt` goes on."""
    runs = [([plan.base, *plan.changed_decks.values()], plan.games)]
    runs += [([challenge], plan.challenger_games) for challenge in plan.challenges.values()]
    tallies: list[Tally] = []
    interrupted = False
    try:
        for experiments, games in runs:
            tallies += runner.run(experiments, games)
    except StoppedEarly as stop:
        tallies, interrupted = tallies + stop.tallies, True
        if not tallies[0].games:
            raise

    base, others = Result(plan.base, tallies[0]), iter(tallies[1:])
    decks, challenges = (
        {name: Result(experiment, tally) for (name, experiment), tally in zip(named.items(), others, strict=False)}
        for named in (plan.changed_decks, plan.challenges)
    )
    if plan.base.setup.is_cooperative:
        sections = [answers.team(base, challenges), answers.length(base), answers.endings(base)]
    else:
        sections = [
            answers.fairness(base),
            *([answers.bots(base)] if plan.base.is_mixed else []),
            answers.length(base),
            answers.endings(base),
            answers.skill(base, challenges),
            answers.early_leader(base),
        ]
    sections.append(answers.cards(base, decks))
    setting = [
        "; ".join(described(plan.base, deck_name).values()),
        games_played(base.tally.games, plan.base, interrupted),
    ]
    title = f"{words(plan.base.game, 'en').title}: a report"
    return Document(
        "report", plan.base.game, title, setting, {"settings": plan.base}, base.tally.games, sections, interrupted
    )
