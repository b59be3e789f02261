"""The pieces that every game uses: avatars, colour symbols, icons and emblems."""

from functools import partial

from rainbowcards.art.common import emblems
from rainbowcards.art.common.avatars import AVATARS, avatar
from rainbowcards.art.common.icons import ICONS, icon
from rainbowcards.art.common.reactions import REACTIONS
from rainbowcards.art.common.robots import MOODS, ROBOTS, robot
from rainbowcards.art.drawing import Painter, figure
from rainbowcards.art.palette import COLOURS, coloured_symbol, symbol
from rainbowcards.art.sprites import Sprite

PIECES: dict[str, Painter] = {
    **{f"avatar-{name}": figure(partial(avatar, name)) for name in AVATARS},
    **{f"bot-{level}": figure(partial(robot, level)) for level in ROBOTS},
    **{f"bot-{level}-{mood}": figure(partial(robot, level, mood)) for level in ROBOTS for mood in MOODS},
    **{f"symbol-{colour}": figure(partial(coloured_symbol, colour)) for colour in COLOURS},
    **{f"mark-{colour}": figure(partial(symbol, colour)) for colour in COLOURS},
    **{f"icon-{name}": figure(partial(icon, name), 48, 48) for name in ICONS},
    **{f"reaction-{name}": figure(draw) for name, draw in REACTIONS.items()},
    "logo": figure(emblems.logo),
    "trophy": figure(emblems.trophy),
    "sparkle": figure(emblems.glint),
    "curtain": figure(emblems.curtain, 400, 300),
}
COMMON = Sprite("common", PIECES)
