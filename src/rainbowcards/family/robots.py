"""The robots that a player has beaten, and the one to offer them next."""

from collections.abc import Iterable

from rainbowcards.family.items import Picture, Player, Streak
from rainbowcards.parts.bots.levels import LEVELS

GAMES_RUNNING = 2  # won or lost, before another robot is offered


def after_game(player: Player, picture: Picture) -> Player:
    """A game that all win, or none, counts neither way. Another person's win ends a run of losses, and no more."""
    seat = next((number for number, seat in enumerate(picture.seats) if seat.player in player.ids), None)
    levels = [level for level in LEVELS if any(seat.level == level for seat in picture.seats)]
    if seat is None or not levels or len(picture.winners) in (0, len(picture.seats)):
        return player
    game, has_won, streak = picture.game, seat in picture.winners, player.streaks.get(picture.game)
    before = streak.games if streak and streak.level == levels[-1] else 0
    if has_won:
        games = max(before, 0) + 1
    elif any(picture.seats[winner].level for winner in picture.winners):
        games = min(before, 0) - 1
    elif before < 0:
        games = 0
    else:
        return player
    beaten = [level for level in LEVELS if level in player.beaten.get(game, ()) or (has_won and level in levels)]
    streaks = player.streaks | {game: Streak(level=levels[-1], games=games)}
    return player.model_copy(update={"beaten": player.beaten | {game: beaten}, "streaks": streaks})


def next_robot(players: Iterable[Player], game: str, level: str) -> str | None:
    """The robot to offer in place of `level`: a stronger one if anyone keeps winning, or else a gentler one."""
    runs = [streak.games for player in players if (streak := player.streaks.get(game)) and streak.level == level]
    runs = [games for games in runs if abs(games) >= GAMES_RUNNING]
    if not runs or level not in LEVELS:
        return None
    index = LEVELS.index(level) + (1 if max(runs) > 0 else -1)
    return LEVELS[index] if 0 <= index < len(LEVELS) else None
