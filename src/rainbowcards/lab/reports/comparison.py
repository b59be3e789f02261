"""Two decks, option sets or sets of bots on the same seeds, and which is fairer, shorter or luckier."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rainbowcards.bots.named_bots import named_bot
from rainbowcards.engine.errors import OptionError
from rainbowcards.games.catalog import words
from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.intervals import percent
from rainbowcards.lab.reports.answers import LENGTH_METHOD, longer_or_shorter
from rainbowcards.lab.reports.document import Document, Section, described, games_played
from rainbowcards.lab.reports.figures import Difference, Result, Unit, Verdict, difference, paired_difference
from rainbowcards.lab.reports.plots import Bars, Lengths, Plot
from rainbowcards.lab.running import Runner, StoppedEarly
from rainbowcards.lab.tally import Measure, Tally
from rainbowcards.locale import listed

QUESTIONS = {
    "team": ("Does the team fare differently?", ("team",)),
    "bots": ("Do the bots fare differently?", ("bot",)),
    "seats": ("Which is fairer?", ("gap", "seat")),
    "length": ("Which is shorter?", ("turns", "moves", "minutes", "unfinished")),
    "skill": ("Which is luckier?", ("weak player",)),
    "endings": ("Do games end differently?", ("ending",)),
    "leader": ("Does the early leader fare differently?", ("leader loses",)),
}
GAP, MINUTES, WEAK_PLAYER = Measure("gap"), Measure("minutes"), Measure("weak player")
WEAK, ORDINARY = "easy", "medium"
METHODS = {
    "seats": "The fairer game has the smaller gap between its best and its worst seat, in the order of play.",
    "length": LENGTH_METHOD,
    "skill": f"One {WEAK} player takes each seat in turn among {ORDINARY} ones. The more it wins, the more is luck.",
}


def runs(a: Experiment, b: Experiment) -> list[list[Experiment]]:
    """The two sides; and then, if their games differ and have losers, both with a weak player, to measure luck."""
    sides = [replace(side, rotate=True) for side in (a, b)]
    if (a.options, a.deck) == (b.options, b.deck) or a.setup.is_cooperative or b.setup.is_cooperative:
        return [sides]
    bots = tuple(map(named_bot, [WEAK, *[ORDINARY] * (a.players - 1)]))
    return [sides, [replace(side, bots=bots) for side in sides]]


def check_players(a: Experiment, changes: Mapping[str, Any]) -> None:
    if changes.get("players", a.players) != a.players:
        raise OptionError(
            "both sides need the same number of players, as seats and turns are compared one for one; "
            "sweep the option players instead"
        )


def comparison(
    a: Experiment, b: Experiment, games: int, runner: Runner, deck_names: Sequence[str | None] = (None, None)
) -> Document:
    """After Ctrl-C, the comparison is of the games so far. With none, the `KeyboardInterrupt` goes on."""
    planned, interrupted = runs(a, b), False
    tallies: list[Tally] = []
    try:
        for experiments in planned:
            tallies += runner.run(experiments, games)
    except StoppedEarly as stop:
        tallies, interrupted = tallies + stop.tallies, True
        if not tallies[0].games:
            raise
    results = list(map(Result, (experiment for run in planned for experiment in run), tallies))
    (a, b), found = planned[0], _differences(*results)
    verdicts = _verdicts(found)

    sections = []
    for key, (question, topics) in QUESTIONS.items():
        if rows := [found[measure] for topic in topics for measure in found if measure.topic == topic]:
            sections.append(_section(key, question, rows, verdicts.get(key), results))
    return Document(
        "comparison",
        a.game,
        f"{words(a.game, 'en').title}: A against B",
        [*_setting(a, b, deck_names), f"Each played {games_played(tallies[0].games, a, interrupted)}"],
        {"a": a, "b": b},
        tallies[0].games,
        sections,
        interrupted,
        _headline(list(found.values()), list(verdicts.values())),
        {"changes": {"options": _changes(a.options, b.options, None), "cards": _changes(a.deck, b.deck, 0)}},
    )


def _differences(a: Result, b: Result, *with_weak: Result) -> dict[Measure, Difference]:
    is_mixed = a.experiment.is_mixed or b.experiment.is_mixed
    measures = [each for each in a.tally.sums if _both_have(each, a, b) and (each.topic != "bot" or is_mixed)]
    count = len(measures) + len((GAP, MINUTES, WEAK_PLAYER))
    found = {measure: paired_difference(a, b, measure, count) for measure in measures}
    for measure in found:
        if measure.topic == "bot":
            names = " → ".join(dict.fromkeys(side.experiment.bots[measure.which].name for side in (a, b)))
            found[measure] = replace(found[measure], label=f"{found[measure].label}, {names}")
    found[MINUTES] = difference(a, b, Result.minutes, count)
    if Measure("seat") in found:
        found[GAP] = difference(a, b, Result.gap, count)
    if with_weak and _both_have(Measure("bot"), *with_weak):
        wins = paired_difference(with_weak[0], with_weak[1], Measure("bot"), count)
        found[WEAK_PLAYER] = replace(wins, label=f"Wins of one {WEAK} player")
    return found


def _both_have(measure: Measure, *sides: Result) -> bool:
    return all(side.tally[measure].games for side in sides)


def _verdicts(found: Mapping[Measure, Difference]) -> dict[str, str]:
    """For each section in which it surely differs, what B is."""
    real = {measure.topic: one for measure, one in found.items() if one.verdict is Verdict.REAL}
    verdicts = {}
    if wins := real.get("team"):
        verdicts["team"] = "easier" if wins.estimate.value > 0 else "harder"
    if gap := real.get(GAP.topic):
        verdicts["seats"] = "fairer" if gap.estimate.value < 0 else "less fair"
    if turns := real.get("turns"):
        verdicts["length"] = longer_or_shorter(turns)
        if "moves" in real and turns.estimate.value * real["moves"].estimate.value < 0:
            more = turns.estimate.value > 0
            verdicts["length"] = (
                "longer in turns but shorter in moves" if more else "shorter in turns but longer in moves"
            )
    if wins := real.get(WEAK_PLAYER.topic):
        verdicts["skill"] = "luckier" if wins.estimate.value > 0 else "less a matter of luck"
    return verdicts


def _changes(a: Mapping[str, Any], b: Mapping[str, Any], absent: object) -> dict[str, list[Any]]:
    pairs = {name: [a.get(name, absent), b.get(name, absent)] for name in {**a, **b}}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def _setting(a: Experiment, b: Experiment, deck_names: Sequence[str | None]) -> list[str]:
    one, other = map(described, (a, b), deck_names)
    cards = _changes(a.deck, b.deck, 0)
    differing = [*(_changes(one, other, None) | _changes(a.options, b.options, None) | ({"deck": []} if cards else {}))]
    both = "Both: " + "; ".join(text for name, text in one.items() if name not in differing)
    if not differing:
        return ["A and B are the same", both]
    lines = [
        f"{side}: " + "; ".join(said.get(name, f"the usual {name}") for name in differing)
        for side, said in (("A", one), ("B", other))
    ]
    if cards:
        lines.append("Cards, from A to B: " + "; ".join(f"{card} {old} → {new}" for card, (old, new) in cards.items()))
    return [*lines, both]


def _headline(found: Sequence[Difference], verdicts: Sequence[str]) -> Section:
    real, possible = (sum(one.verdict is verdict for one in found) for verdict in (Verdict.REAL, Verdict.POSSIBLE))
    if real:
        answer = f"Yes: B is {listed(verdicts, 'en')}." if verdicts else "Yes."
        reason = f"In {real} of {len(found)} figures, B differs from A by more than luck explains."
    elif possible:
        answer = "It is not certain."
        reason = f"There is a hint of one in {possible} of {len(found)} figures, but among so many, luck does that."
    else:
        answer = "None shows."
        reason = "A small one could still hide within the intervals. Four times the games would halve their width."
    return Section("verdict", "Is the difference real?", answer, reason)


def _section(
    key: str, question: str, rows: Sequence[Difference], verdict: str | None, results: Sequence[Result]
) -> Section:
    real, possible = ([row for row in rows if row.verdict is verdict] for verdict in (Verdict.REAL, Verdict.POSSIBLE))
    answer = "Yes." if real else "Possibly; more games would tell." if possible else "No difference shows."
    told = real or possible or rows[:1]
    if key in METHODS:
        told = [row for row in rows if row is rows[0] or row.a.unit is Unit.MINUTES or row in real]
        answer = (
            "Neither, as far as these games show." if rows[0].verdict is Verdict.NOT_SHOWN else "It is not certain."
        )
    lines = [f"{row.label}: {row}." for row in told]

    fair = 1 / results[0].experiment.players
    line = {"bots": "fair share", "seats": "fair share", "skill": "luck alone"}.get(key)
    bars = [(row.label, [row.a, row.b]) for row in (rows[1:] if key == "seats" else rows)]
    plot: Plot = Bars(bars, "Share of games", (line, fair) if line else None, ("A", "B"))
    if key == "length":
        plot = Lengths(dict(zip("AB", results, strict=False)))
        if any(side.tally["unfinished"].total for side in results[:2]):
            lines.append("Unfinished games count only as far as they got.")
    elif key == "seats":
        lines.append(f"A fair share is {percent(fair)}.")
    answer = f"B is {verdict}." if verdict else answer
    return Section(key, question, answer, "\n".join(lines), METHODS.get(key, ""), differences=rows, plots=[plot])
