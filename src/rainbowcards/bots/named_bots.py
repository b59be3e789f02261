"""The ways to name a bot: a level, a `module:name`, a bot, or a class or function that makes one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from rainbowcards.bots.built_in import Bot, BuiltInBot
from rainbowcards.bots.custom import BotMaker, load_bot
from rainbowcards.engine.errors import OptionError, printable, quoted
from rainbowcards.parts.bots.levels import Level, level_named

AnyBot: TypeAlias = str | Bot | Callable[..., Bot]

OR_YOUR_OWN = ', or name your own as module:name, such as "mybot:MyBot"'


@dataclass(frozen=True)
class NamedBot:
    """Every game gets a fresh bot from `make(seed)`, so that no game depends on the ones before it."""

    name: str
    make: Callable[[int | None], Bot]
    level: Level | None = None
    can_travel: bool = True  # to another process


def listed(bots: AnyBot | Sequence[AnyBot]) -> Sequence[AnyBot]:
    return bots.split(",") if isinstance(bots, str) else bots if isinstance(bots, Sequence) else [bots]


def opponents_of(bots: AnyBot | Sequence[AnyBot], players: int) -> list[NamedBot]:
    """For all seats but one, from one bot for them all or one for each."""
    named = listed(bots)
    if len(named) not in (1, players - 1):
        raise OptionError(f"{players} players need {players - 1} opponents, and the list has {len(named)}")
    return [named_bot(bot) for bot in named] * ((players - 1) // len(named))


def named_bot(bot: object) -> NamedBot:
    if isinstance(bot, str) and ":" in bot:
        return NamedBot(load_bot(bot.strip()).name, partial(_made, bot.strip()))
    if isinstance(bot, str):
        bot = level_named(bot.strip(), any_case=True, or_else=OR_YOUR_OWN)
    if isinstance(bot, BuiltInBot):
        bot = bot.level
    if isinstance(bot, Level):
        return NamedBot(bot.name.lower(), partial(BuiltInBot, bot), bot)
    if not hasattr(bot, "choose") and not callable(bot):
        raise OptionError(f'{quoted(bot)} is not a bot; give a level, "module:name", or an object with choose(view)')
    name = printable(getattr(bot, "__name__", type(bot).__name__))
    return NamedBot(name, BotMaker(name, bot), can_travel=False)


def _made(name: str, seed: int | None) -> Bot:
    """Loading where the games are played keeps the bot's code off a scheduler, and gives a worker's error words."""
    return load_bot(name)(seed)
