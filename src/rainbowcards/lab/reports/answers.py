"""The report's questions, each answered in plain words. No answer claims more than its intervals allow."""

from collections.abc import Mapping
from dataclasses import replace

from rainbowcards.games import catalog
from rainbowcards.lab.duration import SECONDS_A_PERSONS_TURN
from rainbowcards.lab.intervals import percent, stricter
from rainbowcards.lab.reports.document import Section
from rainbowcards.lab.reports.figures import ORDINALS, Difference, Figure, Result, Unit, Verdict, differences
from rainbowcards.lab.reports.plots import Bars, Lengths, bars
from rainbowcards.lab.tally import Measure

NONE_FINISHED = "No game finished, so there is no telling."
LENGTH_METHOD = (
    "Turns a player are all of a game's turns, divided by the number of players. One turn can take several moves. "
    f"Minutes are the set-up page's estimate, at {SECONDS_A_PERSONS_TURN} seconds for a person's turn."
)
SMALL_EDGE = 0.02  # of the wins: players would not notice it
PLOTTED = (Measure("turns"), Measure("seat"), Measure("team"), Measure("leader loses"))
CARD_MEASURES = (*PLOTTED, Measure("ending"), Measure("unfinished"))


def fairness(result: Result) -> Section:
    question, seats, fair = "Is it fair?", result.figures("seat"), 1 / result.experiment.players
    if not seats:
        return Section("seats", question, NONE_FINISHED)
    best, worst = (pick(range(len(seats)), key=lambda seat: seats[seat].estimate.value) for pick in (max, min))
    worst = len(seats) - 1 if best == worst else worst
    strict = [figure.estimate for figure in result.figures("seat", stricter(len(seats)))]
    is_close = all(fair - SMALL_EDGE <= seat.low and seat.high <= fair + SMALL_EDGE for seat in strict)
    if any(seat.excludes(fair) for seat in strict):
        answer = f"Nearly: the {ORDINALS[best]} player has a slight edge." if is_close else ""
        answer = answer or f"Not quite: the {ORDINALS[best]} player has an edge."
    else:
        answer = "Yes: no seat has an edge worth noticing." if is_close else "No edge shows; more games may find one."
    return Section(
        "seats",
        question,
        answer,
        f"The {ORDINALS[best]} player wins {seats[best]} of the finished games, and the {ORDINALS[worst]} "
        f"{seats[worst]}. A fair share is {percent(fair)}.{goals_in_words(result)}",
        "Players are named in the order of play, and a shared win is split. An edge is slight if every seat is surely "
        f"within {100 * SMALL_EDGE:.0f} points of a fair share.",
        seats,
        plots=[bars(seats, "Share of finished games", ("fair share", fair))],
    )


def team(base: Result, challenges: Mapping[str, Result]) -> Section:
    """In place of fairness, luck and the early leader, in a game that all seats win or lose together."""
    question, won = "How often does the team win?", Measure("team")
    if not base.tally[won].games:
        return Section("team", question, NONE_FINISHED)
    usual = base.figure(won)
    others = {name: result.figure(won) for name, result in challenges.items() if result.tally[won].games}
    figures = [usual, *(replace(wins, label=f"{wins.label}, with one {name} player") for name, wins in others.items())]
    return Section(
        "team",
        question,
        f"About {round(100 * usual.estimate.value)} times in 100.",
        f"The team wins {usual} of the finished games.{goals_in_words(base)}"
        + "".join(f" With one {name} player, it wins {wins}." for name, wins in others.items()),
        "Each challenger replaces the first bot, and takes every seat in turn.",
        figures,
        plots=[bars(figures, "Share of finished games")],
    )


def goals_in_words(result: Result) -> str:
    goals = result.experiment.uneven_goals
    return f" In the order of play, the goals are {', '.join(map(str, goals))}." if goals else ""


def bots(result: Result) -> Section:
    question, fair, names = (
        "Which bot wins?",
        1 / result.experiment.players,
        [bot.name for bot in result.experiment.bots],
    )
    wins = [replace(won, label=f"{won.label}, {name}") for won, name in zip(result.figures("bot"), names, strict=False)]
    if not wins:
        return Section("bots", question, NONE_FINISHED)
    best = max(range(len(wins)), key=lambda bot: wins[bot].estimate.value)
    is_clear = all(
        wins[best].estimate.low > won.estimate.high
        for won, name in zip(wins, names, strict=True)
        if name != names[best]
    )
    return Section(
        "bots",
        question,
        f"The bot {names[best]} wins most." if is_clear else "No one bot is clearly ahead.",
        f"The bot {names[best]} wins {wins[best]} of the finished games. A fair share is {percent(fair)}.",
        "The bots move on one seat after each game, so that no seat's edge is taken for skill.",
        wins,
        plots=[bars(wins, "Share of finished games", ("fair share", fair))],
    )


def length(result: Result) -> Section:
    short, median = (
        result.length("Turns a player, in a quick game (p5)", 0.05),
        result.length("Turns a player, at the median", 0.5),
    )
    long, unfinished = result.length("Turns a player, in a long game (p95)", 0.95), result.figure(Measure("unfinished"))
    if unfinished.estimate.value:
        ending = (
            f"{unfinished} of the games were stopped unfinished after {result.experiment.max_moves:,} moves. "
            "They count as far as they got, so the true lengths are greater."
        )
    else:
        ending = "Every game finished."
    about = "More than" if unfinished.estimate.value >= 0.5 else "About"
    return Section(
        "length",
        "How long does it take?",
        f"{about} {median.estimate.value:,.0f} turns a player, or {in_minutes(result.minutes())}.",
        f"Half the games take at most {median} turns a player, and 19 in 20 at most {long}. {ending}",
        LENGTH_METHOD,
        [short, median, long, result.minutes(), *result.figures("turns"), *result.figures("moves"), unfinished],
        plots=[Lengths({"": result})],
    )


def endings(result: Result) -> Section:
    question, shares = "How do games end?", result.figures("ending")
    if not shares:
        return Section("endings", question, NONE_FINISHED)
    usual, other, *_ = sorted(shares, key=lambda figure: -figure.estimate.value)
    runner_up = f" In {other}, {in_a_sentence(other)}." if other.estimate.value else ""
    unclear = "In several ways." if other.estimate.value else "Too few games to tell."
    return Section(
        "endings",
        question,
        f"Most often, {in_a_sentence(usual)}." if usual.estimate.low > other.estimate.high else unclear,
        f"In {usual} of the finished games, {in_a_sentence(usual)}.{runner_up}",
        "",
        shares,
        plots=[bars(shares, "Share of finished games")],
    )


def skill(base: Result, challenges: Mapping[str, Result]) -> Section:
    question, fair, first_bot = "How much is luck?", 1 / base.experiment.players, Measure("bot")
    finished = {name: result for name, result in challenges.items() if result.tally[first_bot].games}
    if not finished:
        got_so_far = "finished a game" if any(one.tally.games for one in challenges.values()) else "got to play"
        return Section("skill", question, f"No challenger {got_so_far}, so there is no telling.")
    wins = {name: replace(one.figure(first_bot), label=f"Wins of one {name} player") for name, one in finished.items()}
    strict = [result.figure(first_bot, stricter(len(wins))).estimate for result in finished.values()]
    surely_won, halfway = max(won.low for won in strict), (1 + fair) / 2
    if surely_won > halfway:
        answer = "Little: the better player usually wins."
    elif surely_won > fair:
        answer = "A good deal, though skill pays." if all(won.high < halfway for won in strict) else "Some; skill pays."
    elif any(won.high < fair for won in strict):
        answer = "Not all of it: poor play loses. To see how far better play pays, try a stronger challenger."
    else:
        answer = "These games do not tell skill from luck."
    opponents = " and ".join(dict.fromkeys(bot.name for bot in base.experiment.bots[1:]))
    results = "; ".join(f"one {name} player wins {won}" for name, won in wins.items())
    left_out = [
        replace(result.figure(Measure("unfinished")), label=f"Unfinished games, with one {name} player")
        for name, result in finished.items()
        if result.tally["unfinished"].total
    ]
    return Section(
        "skill",
        question,
        answer,
        f"Against {opponents}, {results}. With luck alone, each would win {percent(fair)}.",
        "Each challenger replaces the first bot, and takes every seat in turn. Luck counts for little if the best of "
        "them gets more than halfway from a fair share to winning every game. Bots are not people: this shows what "
        "these ways of playing gain, and a better way may gain more.",
        [*wins.values(), *left_out],
        plots=[bars(list(wins.values()), "Share of finished games", ("luck alone", fair))],
    )


def early_leader(result: Result) -> Section:
    question, metrics = "Can the others catch the early leader?", catalog.parts(result.experiment.game).metrics()
    if not result.measures("leader loses"):
        return Section("leader", question, "No finished game had a sole early leader, so there is no telling.")
    loses, no_help = result.figure(Measure("leader loses")), 1 - 1 / result.experiment.players
    allowance = ", less their goal" if result.experiment.uneven_goals else ""
    if loses.estimate.high < no_help:
        answer = "Seldom." if loses.estimate.high < 0.25 else "Yes, though an early lead helps."
    else:
        answer = (
            "Yes: an early lead shows no sign of helping." if loses.estimate.low > 0.25 else "Too few games to tell."
        )
    return Section(
        "leader",
        question,
        answer,
        f"The sole leader after {metrics.early_rounds} turns each goes on to lose {loses} of the time. "
        f"If the lead meant nothing, that would be {percent(no_help)}.",
        f"The leader is the player with {metrics.lead}{allowance}. Games with a tie for the lead at that point, "
        "games that had ended by then and unfinished games are left out. A shared win is partly a loss.",
        [loses],
        plots=[bars([loses], "Share of games with an early leader", ("if the lead meant nothing", no_help))],
    )


def cards(base: Result, decks: Mapping[str, Result]) -> Section:
    question = "What do the special cards do?"
    if not decks:
        return Section("cards", question, "This deck has none that it can do without.")
    changes = {name: differences(base, result, CARD_MEASURES, len(decks)) for name, result in decks.items()}
    real = {name: [one for one in found.values() if one.verdict is Verdict.REAL] for name, found in changes.items()}
    lengths = {name: found[Measure("turns")] for name, found in changes.items()}
    most = max(lengths, key=lambda name: (lengths[name].verdict is Verdict.REAL, abs(lengths[name].estimate.value)))
    if lengths[most].verdict is Verdict.REAL:
        answer = f"With {most.lower()}, games are {longer_or_shorter(lengths[most])}."
    else:
        answer = "They change the game, but not its length." if any(real.values()) else "Nothing that these games show."
    return Section(
        "cards",
        question,
        answer,
        "\n".join(
            f"{name}: {'; '.join(map(_effect, found)) or 'no difference shows'}." for name, found in real.items()
        ),
        "The same seeds are played again with one kind of card changed. An unfinished game counts as far as it got.",
        differences=[
            replace(one, group=name)
            for name, found in changes.items()
            for one in found.values()
            if (one.a.estimate.value, one.b.estimate.value) not in ((0, 0), (1, 1))
        ],
        plots=[
            _by_deck(changes, measure) for measure in PLOTTED if all(measure in found for found in changes.values())
        ],
        sides=("As it is", "Changed"),
    )


def _effect(change: Difference) -> str:
    if change.a.unit is Unit.TURNS:
        return f"games are {longer_or_shorter(change)}"
    return f"{in_a_sentence(change)} {change.a.value} → {change.b.value}"


def _by_deck(changes: Mapping[str, Mapping[Measure, Difference]], measure: Measure) -> Bars:
    before = next(iter(changes.values()))[measure].a
    return Bars(
        [("The deck as it is", [before]), *((name, [found[measure].b]) for name, found in changes.items())],
        before.label,
    )


def longer_or_shorter(length: Difference) -> str:
    before, change = length.a.estimate.value, length.estimate.value
    direction = "longer" if change > 0 else "shorter"
    if not before or abs(change) < 0.01 * before:
        return f"a little {direction}"
    return f"{1 + change / before:.1f} times as long" if change >= before else f"{abs(change) / before:.0%} {direction}"


def in_minutes(minutes: Figure) -> str:
    whole = max(1, round(minutes.estimate.value))
    return f"{whole:,} minute{'' if whole == 1 else 's'}"


def in_a_sentence(figure: Figure | Difference) -> str:
    return figure.label[0].lower() + figure.label[1:]
