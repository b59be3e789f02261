"""The pages of cards: fronts with their cut marks, and backs."""

import re
from collections import Counter
from collections.abc import Sequence

from rainbowcards.art.drawing import Component, Drawing
from rainbowcards.locale import translator
from rainbowcards.parts.words import Words
from rainbowcards.printing.document import Document
from rainbowcards.printing.paper import Box

BLEED = 2  # a home printer shifts the second side by up to about this much
MARK_GAP, MARK_LENGTH = 0.5, 3
CAPTION_BASELINE, CAPTION_SIZE = 9, 7.5


def add_card_pages(document: Document, components: list[Component], wordings: Sequence[Words]) -> None:
    boxes = document.paper.boxes()
    piles = _by_back(components) if document.two_sided else [components]
    pages = [page for pile in piles for page in _dealt(pile, len(boxes))]
    advice = " · ".join(_advice(wording.language, document.two_sided) for wording in wordings)
    for number, page in enumerate(pages, 1):
        laid = list(zip(page, boxes, strict=False))
        document.add_page()
        _add_caption(document, f"{wordings[0].title} {number}/{len(pages)} · {advice}")
        for card, box in laid:
            document.show(card.front, box)
        _add_cut_marks(document, boxes[: len(page)])
        if document.two_sided:
            document.add_page()
            _add_backs(document, [(card.back, document.paper.behind(box)) for card, box in laid])


def _by_back(components: list[Component]) -> list[list[Component]]:
    """Cards that must look alike from behind get pages of their own, or a sliver of a neighbour would betray one."""
    sharing = Counter(card.back for card in components for _ in range(card.count))
    piles: dict[str, list[Component]] = {}
    for card in components:
        piles.setdefault(card.back if sharing[card.back] > 1 else "", []).append(card)
    return list(piles.values())


def _dealt(pile: list[Component], per_page: int) -> list[list[Component]]:
    cards = [card for card in pile for _ in range(card.count)]
    return [cards[first : first + per_page] for first in range(0, len(cards), per_page)]


def _advice(language: str, two_sided: bool) -> str:
    _ = translator(language).gettext
    return _("Print at actual size, flip on the long edge") if two_sided else _("Print at actual size")


def _add_caption(document: Document, caption: str) -> None:
    left = document.paper.boxes()[0].x
    document.set_type(CAPTION_SIZE, "#666666")
    fitting = CAPTION_SIZE * (document.w - 2 * left) / document.get_string_width(caption)
    document.set_font_size(min(CAPTION_SIZE, fitting))
    document.text(left, CAPTION_BASELINE, caption)


def _add_cut_marks(document: Document, boxes: list[Box]) -> None:
    """A faint line round each card for scissors, and marks in the margins for a ruler or a trimmer."""
    document.set_line_width(0.1)
    document.set_draw_color(150)
    for box in boxes:
        document.rect(box.x, box.y, box.width, box.height)
    across = sorted({round(x, 3) for box in boxes for x in (box.x, box.x + box.width)})
    down = sorted({round(y, 3) for box in boxes for y in (box.y, box.y + box.height)})
    document.set_line_width(0.2)
    document.set_draw_color(0)
    for end, outwards in ((0, -1), (-1, 1)):
        near, far = outwards * MARK_GAP, outwards * (MARK_GAP + MARK_LENGTH)
        for x in across:
            document.line(x, down[end] + near, x, down[end] + far)
        for y in down:
            document.line(across[end] + near, y, across[end] + far, y)


def _add_backs(document: Document, backs: list[tuple[str, Box]]) -> None:
    """Backs have no marks, and their ground runs on past the cut, so that a small shift marks no card."""
    for margin in (BLEED, 0):
        for back, box in backs:
            area = box.grown(margin)
            document.set_fill_color(_ground(document.drawing(back)))
            document.rect(area.x, area.y, area.width, area.height, style="F")
    for back, box in backs:
        document.show(back, box)


def _ground(card: Drawing) -> str:
    """The colour that is painted first."""
    fill = re.search(r'fill="(#\w+)"', card.body)
    return fill[1] if fill else "#fff"
