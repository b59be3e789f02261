"""Two decks, option sets or sets of bots on the same seeds, and whether what differs between them is real."""

from collections.abc import Sequence
from dataclasses import replace

from rainbowcards.games.catalog import words
from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.reports.answers import longer_or_shorter
from rainbowcards.lab.reports.document import Document, Section, described, games_played
from rainbowcards.lab.reports.figures import Difference, Result, Verdict, differences
from rainbowcards.lab.reports.plots import Bars, Lengths
from rainbowcards.lab.running import Runner, StoppedEarly

QUESTIONS = {
    "bots": ("Do the bots fare differently?", ("bot",)),
    "seats": ("Do the seats fare differently?", ("seat",)),
    "length": ("Does the length change?", ("turns", "moves", "unfinished")),
    "endings": ("Do games end differently?", ("ending",)),
    "leader": ("Does the early leader fare differently?", ("leader loses",)),
}


def comparison(
    a: Experiment, b: Experiment, games: int, runner: Runner, deck_names: Sequence[str | None] = (None, None)
) -> Document:
    """After Ctrl-C, the comparison is of the games so far. With none, the `KeyboardInterrupt` goes on."""
    a, b = replace(a, rotate=True), replace(b, rotate=True)
    try:
        tallies, interrupted = runner.run([a, b], games), False
    except StoppedEarly as stop:
        tallies, interrupted = stop.tallies, True
        if not tallies[0].games:
            raise
    sides = {"A": Result(a, tallies[0]), "B": Result(b, tallies[1])}
    measures = [measure for measure in tallies[0].sums if measure.topic != "bot" or a.is_mixed or b.is_mixed]
    found = differences(sides["A"], sides["B"], measures)
    for measure in found:
        if measure.topic == "bot":
            names = " → ".join(dict.fromkeys(side.bots[measure.which].name for side in (a, b)))
            found[measure] = replace(found[measure], label=f"{found[measure].label}, {names}")

    sections = []
    for key, (question, topics) in QUESTIONS.items():
        if rows := [found[measure] for topic in topics for measure in found if measure.topic == topic]:
            sections.append(_section(key, question, rows))
            if key == "length":
                sections[-1] = _with_lengths(sections[-1], sides)
    return Document(
        "comparison",
        a.game,
        f"{words(a.game, 'en').title}: A against B",
        [*_setting(a, b, deck_names), f"Each played {games_played(tallies[0].games, a, interrupted)}"],
        {"a": a, "b": b},
        tallies[0].games,
        sections,
        interrupted,
        _headline(list(found.values())),
    )


def _setting(a: Experiment, b: Experiment, deck_names: Sequence[str | None]) -> list[str]:
    one, other = map(described, (a, b), deck_names)
    differing = [name for name in one if one[name] != other[name] or (name == "deck" and a.deck != b.deck)]
    both = "Both: " + "; ".join(text for name, text in one.items() if name not in differing)
    if not differing:
        return ["A and B are the same", both]
    return [
        *(f"{side}: " + "; ".join(map(said.__getitem__, differing)) for side, said in (("A", one), ("B", other))),
        both,
    ]


def _headline(found: Sequence[Difference]) -> Section:
    real, possible = (sum(one.verdict is verdict for one in found) for verdict in (Verdict.REAL, Verdict.POSSIBLE))
    if real:
        answer, reason = "Yes.", f"In {real} of {len(found)} figures, B differs from A by more than luck explains."
    elif possible:
        answer = "It is not certain."
        reason = f"There is a hint of one in {possible} of {len(found)} figures, but among so many, luck does that."
    else:
        answer = "None shows."
        reason = "A small one could still hide within the intervals. Four times the games would halve their width."
    return Section("verdict", "Is the difference real?", answer, reason)


def _section(key: str, question: str, rows: Sequence[Difference]) -> Section:
    real, possible = ([row for row in rows if row.verdict is verdict] for verdict in (Verdict.REAL, Verdict.POSSIBLE))
    return Section(
        key,
        question,
        "Yes." if real else "Possibly; more games would tell." if possible else "No difference shows.",
        "\n".join(f"{row.label}: {row}." for row in real or possible or rows[:1]),
        differences=rows,
        plots=[Bars([(row.label, [row.a, row.b]) for row in rows], "Share of games", series=("A", "B"))],
    )


def _with_lengths(section: Section, sides: dict[str, Result]) -> Section:
    turns, moves = section.differences[:2]
    answer = f"Yes: games of B are {longer_or_shorter(turns)}." if turns.verdict is Verdict.REAL else section.answer
    if turns.verdict is moves.verdict is Verdict.REAL and turns.estimate.value * moves.estimate.value < 0:
        change = "more turns but fewer moves" if turns.estimate.value > 0 else "fewer turns but more moves"
        answer = f"Yes: games of B have {change}."
    if any(side.tally["unfinished"].total for side in sides.values()):
        section = replace(section, reason=f"{section.reason}\nUnfinished games count only as far as they got.")
    return replace(section, answer=answer, plots=[Lengths(sides)])
