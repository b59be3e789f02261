"""`report`, `compare` and `sweep` from Python. They take what `simulate` takes, and need the extra `lab`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from rainbowcards.bots.named_bots import AnyBot, listed
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.extras import need_extra
from rainbowcards.lab.reports import comparison, files
from rainbowcards.lab.reports import report as reporting
from rainbowcards.lab.reports import sweep as sweeping
from rainbowcards.lab.reports.document import Document
from rainbowcards.lab.running import Runner
from rainbowcards.lab.simulation import Interrupted
from rainbowcards.lab.varying import varied


class Report:
    """The result of `report`, `compare` or `sweep`. It prints as a summary, and a notebook shows it with its plots."""

    def __init__(self, document: Document) -> None:
        self._document = document

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return self._document.to_dict()

    def save(self, path: str | PathLike[str]) -> None:
        """Write it as `.html`, `.csv` or `.json`."""
        files.check_destinations([Path(path)], [])
        files.save(self._document, Path(path))

    def __repr__(self) -> str:
        return str(self._document)

    def _repr_html_(self) -> str:
        return files.as_html(self._document, whole=False)


def report(
    game: str,
    players: int = 2,
    *,
    bots: AnyBot | Sequence[AnyBot] = "medium",
    games: int = 10_000,
    challengers: AnyBot | Sequence[AnyBot] = ("random", "hard"),
    challenger_games: int | None = None,
    seed: int | None = None,
    deck: Mapping[str, int] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Report:
    """Measure a game's fairness, length and luck, and what its special cards do.

    Each of the `challengers` replaces the first bot for `challenger_games`, to show what skill gains.
    """
    need_extra("lab", "a report")
    base = experiment(game, {"players": players, **options}, deck=deck, bots=bots, seed=seed, max_moves=max_moves)
    plan = reporting.study(base, games, listed(challengers), challenger_games)
    return _delivered(reporting.report(plan, Runner(workers, scheduler, progress)))


def compare(
    game: str,
    players: int = 2,
    *,
    vs_options: Mapping[str, Any] | None = None,
    vs_deck: Mapping[str, int] | None = None,
    vs_bots: AnyBot | Sequence[AnyBot] | None = None,
    bots: AnyBot | Sequence[AnyBot] = "medium",
    games: int = 10_000,
    seed: int | None = None,
    deck: Mapping[str, int] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Report:
    """Say which of two sides is fairer, shorter or luckier. Side B is side A, but for what begins with `vs_`."""
    need_extra("lab", "a comparison")
    a = experiment(game, {"players": players, **options}, deck=deck, bots=bots, seed=seed, max_moves=max_moves)
    comparison.check_players(a, vs_options or {})
    b = experiment(
        game,
        {**a.options, **(vs_options or {})},
        deck=deck if vs_deck is None else vs_deck,
        bots=bots if vs_bots is None else vs_bots,
        seed=a.seed,
        max_moves=max_moves,
    )
    return _delivered(comparison.comparison(a, b, games, Runner(workers, scheduler, progress)))


def sweep(
    game: str,
    vary: str,
    values: Iterable[Any],
    *,
    bots: AnyBot | Sequence[AnyBot] = "medium",
    games: int = 10_000,
    rotate: bool = False,
    seed: int | None = None,
    deck: Mapping[str, int] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Report:
    """Play the same seeds with each of the `values` for `vary`: an option, a card, or a group such as `shark`."""
    need_extra("lab", "a sweep")
    series = varied(game, vary, values, options, deck, bots=bots, rotate=rotate, seed=seed, max_moves=max_moves)
    return _delivered(sweeping.sweep(series, games, Runner(workers, scheduler, progress)))


def _delivered(document: Document) -> Report:
    if document.interrupted:
        raise Interrupted(Report(document))
    return Report(document)
