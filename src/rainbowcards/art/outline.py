"""Any of our pictures as black lines on white, to colour in."""

import re

from rainbowcards.art.svg import INK, WHITE

BLACK = "#000"
WIDEST_LINE = 3.5  # a wider stroke of colour is an area, such as the inside of a tube

_ELEMENT = re.compile(r"<(?:path|circle|ellipse|rect|g)\b[^>]*>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_PAINT = re.compile(r' (fill|stroke)="(?!none)([^"]*)"')
_OPACITY = re.compile(r' (?:fill-|stroke-)?opacity="[^"]*"')


def outlined(markup: str) -> str:
    """Ink turns black, every other area white, and shading goes. A shape without an outline is lost."""
    # A page can hold a picture in colour too, and `<use>` takes the first element with an id.
    return _ELEMENT.sub(_in_outline, markup).replace(' id="', ' id="outline-').replace('href="#', 'href="#outline-')


def _in_outline(found: re.Match[str]) -> str:
    element = found.group()
    given = dict(_ATTRIBUTE.findall(element))
    if "opacity" in given and element.endswith("/>"):
        return ""
    is_line = "stroke-dasharray" in given or float(given.get("stroke-width", 0)) <= WIDEST_LINE

    def repainted(paint: re.Match[str]) -> str:
        part, colour = paint.groups()
        is_black = colour == INK or (part == "stroke" and is_line and colour != WHITE)
        return f' {part}="{BLACK if is_black else WHITE}"'

    return _OPACITY.sub("", _PAINT.sub(repainted, element))
