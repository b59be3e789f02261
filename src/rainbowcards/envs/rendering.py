"""The render modes of the PettingZoo and Gymnasium environments."""

from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.errors import OptionError, quoted, suggestion
from rainbowcards.engine.view import View, draw_view
from rainbowcards.envs.extra import needing_extra

MODES = ("human", "ansi", "rgb_array", "svg")
FRAME = (800, 608)  # video encoders want one size, in multiples of 16
FRAMES_A_SECOND = 2


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise OptionError(f"{quoted(mode)} is not a render mode; {suggestion(mode, MODES)}")
    return mode


def render(view: View, mode: str | None) -> Any:
    if mode is None:
        raise OptionError(f"to render, make the environment with a render_mode; {suggestion(None, MODES)}")
    if mode == "human":
        print(view, end="\n\n")
        return None
    if mode == "ansi":
        return str(view)
    return draw_view(view) if mode == "svg" else _frame(draw_view(view))


def _frame(svg: str) -> NDArray[np.uint8]:
    with needing_extra():
        from PIL import Image, ImageOps
        from resvg_py import svg_to_bytes

    image = Image.open(BytesIO(svg_to_bytes(svg_string=svg, width=FRAME[0], background="white")))
    return np.array(ImageOps.pad(image.convert("RGB"), FRAME, color="white"))
