"""The bots in a simulation: built-in levels, which play in compiled code, and people's own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rainbowcards.bots import Bot, BuiltInBot
from rainbowcards.bots.custom import BotMaker, load_bot
from rainbowcards.bots.levels import Level, level_named
from rainbowcards.engine.errors import OptionError, printable, quoted


@dataclass(frozen=True)
class Entrant:
    """Every game gets a fresh bot from `make(seed)`, so that no game depends on the ones before it."""

    name: str
    make: Callable[[int], Bot]
    level: Level | None = None
    can_travel: bool = True  # to another process


def entrant(bot: object) -> Entrant:
    if isinstance(bot, str) and ":" in bot:
        return Entrant(load_bot(bot.strip()).name, partial(_made, bot.strip()))
    if isinstance(bot, str):
        bot = level_named(bot.strip().lower())
    if isinstance(bot, BuiltInBot):
        bot = bot._level
    if isinstance(bot, Level):
        return Entrant(bot.name.lower(), partial(BuiltInBot, bot), bot)
    if not hasattr(bot, "choose") and not callable(bot):
        raise OptionError(f'{quoted(bot)} is not a bot; give a level, "module:name", or an object with choose(view)')
    name = printable(getattr(bot, "__name__", type(bot).__name__))
    return Entrant(name, BotMaker(name, bot), can_travel=False)


def _made(name: str, seed: int) -> Bot:
    """Loading where the games are played keeps the bot's code off a scheduler, and gives a worker's error words."""
    return load_bot(name)(seed)
