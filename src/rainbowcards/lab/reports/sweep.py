"""One thing varied over several values, on the same seeds: which is fairest, and how long each takes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rainbowcards.games.catalog import words
from rainbowcards.lab.intervals import percent
from rainbowcards.lab.reports.answers import LENGTH_METHOD, NONE_FINISHED, in_minutes
from rainbowcards.lab.reports.document import Document, Grid, Section, as_typed, described, games_played
from rainbowcards.lab.reports.figures import ORDINALS, Figure, Result, Verdict, difference
from rainbowcards.lab.reports.plots import Curves
from rainbowcards.lab.running import Runner, StoppedEarly
from rainbowcards.lab.simulation import Simulation
from rainbowcards.lab.varying import Series
from rainbowcards.locale import listed


def sweep(series: Series, games: int, runner: Runner, deck_name: str | None = None) -> Document:
    """After Ctrl-C, the sweep is of the games so far. With none, the `KeyboardInterrupt` goes on."""
    try:
        tallies, interrupted = runner.run(series.experiments, games), False
    except StoppedEarly as stop:
        tallies, interrupted = stop.tallies, True
        if not tallies[0].games:
            raise
    first = series.experiments[0]
    points = dict(
        zip((as_typed(each, "/") for each in series.values), map(Result, series.experiments, tallies), strict=True)
    )
    setting = described(replace(first, deck=dict(series.deck)), deck_name)
    if series.is_option:
        del setting[series.name]
    are_teams = {each.setup.is_cooperative for each in series.experiments}
    sections = [
        *([_wins(series, points, "seat")] if False in are_teams else []),
        *([_team_wins(series, points)] if True in are_teams else []),
        _length(series, points),
        *([_wins(series, points, "bot")] if False in are_teams and first.rotate and first.is_mixed else []),
    ]
    simulations = (Simulation(*result).to_dict() for result in points.values())
    return Document(
        "sweep",
        first.game,
        f"{words(first.game, 'en').title}: varying {series.name}",
        ["; ".join(setting.values()), f"Each value played {games_played(tallies[0].games, first, interrupted)}"],
        {},
        tallies[0].games,
        sections,
        interrupted,
        details={
            "vary": series.name,
            "points": [{"value": value, **each} for value, each in zip(series.values, simulations, strict=True)],
        },
    )


def _wins(series: Series, points: Mapping[str, Result], topic: str) -> Section:
    question = "Which is fairest?" if topic == "seat" else "Which bot wins?"
    rows = {value: result.figures(topic) for value, result in points.items()}
    if not any(rows.values()):
        return Section(f"{topic}s", question, NONE_FINISHED)
    plan = max(series.experiments, key=lambda each: each.players)
    columns = [
        f"{ordinal.capitalize()} {'player' if topic == 'seat' else 'bot, ' + bot.name}"
        for ordinal, bot in zip(ORDINALS, plan.bots, strict=False)
    ]
    fair = None if series.name == "players" else ("fair share", 1 / plan.players)
    if topic == "seat":
        answer, reason = _fairest(series.name, {value: result for value, result in points.items() if rows[value]})
    else:
        answer, reason = "Each takes every seat in turn.", ""
    return Section(
        f"{topic}s",
        question,
        answer,
        f"{reason} A fair share is {percent(fair[1])}.".strip() if fair else reason,
        "Wins are shares of the finished games. Players are named in the order of play, and a shared win is split.",
        plots=[_curves(series, columns, rows, "Share of wins", fair)],
        grid=Grid(series.name, columns, rows),
    )


def _team_wins(series: Series, points: Mapping[str, Result]) -> Section:
    question, columns = "How often does the team win?", ["The team wins"]
    rows = {value: result.figures("team") for value, result in points.items()}
    wins = {value: row[0] for value, row in rows.items() if row}
    if not wins:
        return Section("team", question, NONE_FINISHED)
    ends = dict.fromkeys(pick(wins, key=lambda value: wins[value].estimate.value) for pick in (min, max))
    answer = " to ".join(f"{wins[value].value} with {series.name}={value}" for value in ends)
    return Section(
        "team",
        question,
        f"{'From ' * (len(ends) > 1)}{answer}.",
        "",
        "Wins are shares of the finished games.",
        plots=[_curves(series, columns, rows, "Share of wins")],
        grid=Grid(series.name, columns, rows),
    )


def _fairest(name: str, points: Mapping[str, Result]) -> tuple[str, str]:
    """Only what is surely less fair than the fairest is left out of the answer."""
    gaps = {value: result.gap() for value, result in points.items()}
    best, worst = (pick(gaps, key=lambda value: gaps[value].estimate.value) for pick in (min, max))
    close = [
        value
        for value, result in points.items()
        if difference(points[best], result, Result.gap, len(points)).verdict is not Verdict.REAL
    ]
    if len(points) == 1:
        answer = f"Only {name}={best} has seats to compare."
    elif len(close) == len(points):
        answer = "These games do not tell them apart."
    else:
        answer = f"{name}={listed(close, 'en')}{'; these games do not tell them apart' if len(close) > 1 else ''}."
    ends = "; ".join(f"{gaps[value]} with {name}={value}" for value in dict.fromkeys((best, worst)))
    return answer, f"The gap between the best and worst seat: {ends}."


def _length(series: Series, points: Mapping[str, Result]) -> Section:
    columns = ["Minutes", "Turns a player (mean)", "Early leader loses"]
    rows = {
        value: [one.minutes(), *one.figures("turns"), *one.figures("leader loses")] for value, one in points.items()
    }
    columns = columns[: max(map(len, rows.values()))]
    short, long = (pick(rows, key=lambda value: rows[value][0].estimate.value) for pick in (min, max))
    ends = [in_minutes(rows[value][0]) for value in (short, long)]
    answer = f"From {ends[0]} with {series.name}={short} to {ends[1]} with {series.name}={long}."
    stopped = [f"{series.name}={value}" for value, result in points.items() if result.tally["unfinished"].total]
    return Section(
        "length",
        "How long does it take?",
        answer if ends[0] != ends[1] else f"About {ends[0]}, with any of these.",
        f"With {listed(stopped, 'en')}, some games were stopped, and count as far as they got." if stopped else "",
        LENGTH_METHOD,
        plots=[_curves(series, columns[:1], rows, "Minutes, at the median")],
        grid=Grid(series.name, columns, rows),
    )


def _curves(
    series: Series,
    columns: Sequence[str],
    rows: Mapping[str, Sequence[Figure]],
    axis: str,
    line: tuple[str, float] | None = None,
) -> Curves:
    found = {
        column: {index: row[at] for index, row in enumerate(rows.values()) if at < len(row)}
        for at, column in enumerate(columns)
    }
    return Curves(series.name, series.values, list(rows), {name: one for name, one in found.items() if one}, axis, line)
