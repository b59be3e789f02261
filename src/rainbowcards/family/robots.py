"""The robots that a player has beaten, and the one to offer them next."""

from rainbowcards.family.items import Picture, Player, Streak
from rainbowcards.parts.bots.levels import LEVELS

GAMES_RUNNING = 2  # won or lost, before another robot is offered


def after_game(player: Player, picture: Picture) -> Player:
    seat = next((number for number, seat in enumerate(picture.seats) if seat.player == player.id), None)
    levels = [level for level in LEVELS if any(seat.level == level for seat in picture.seats)]
    if seat is None or not levels:
        return player
    game, has_won = picture.game, seat in picture.winners
    if not has_won and not any(picture.seats[winner].level for winner in picture.winners):
        return player  # it was a person who won
    streak, step = player.streaks.get(game), 1 if has_won else -1
    games = streak.games + step if streak and streak.level == levels[-1] and streak.games * step > 0 else step
    beaten = [level for level in LEVELS if level in player.beaten.get(game, ()) or (has_won and level in levels)]
    streaks = player.streaks | {game: Streak(level=levels[-1], games=games)}
    return player.model_copy(update={"beaten": player.beaten | {game: beaten}, "streaks": streaks})


def next_robot(player: Player, game: str, level: str) -> str | None:
    """The robot to offer in place of `level`: a stronger one after wins against it, a gentler one after losses."""
    streak = player.streaks.get(game)
    if streak is None or streak.level != level or level not in LEVELS or abs(streak.games) < GAMES_RUNNING:
        return None
    index = LEVELS.index(level) + (1 if streak.games > 0 else -1)
    return LEVELS[index] if 0 <= index < len(LEVELS) else None
