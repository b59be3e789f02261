"""The rules on one page, in two columns, in the largest type that fits."""

from collections.abc import Sequence
from dataclasses import dataclass

from rainbowcards.art.drawing import CARD_HEIGHT, CARD_WIDTH
from rainbowcards.art.palette import COLOURS, SPECTRUM
from rainbowcards.art.svg import INK
from rainbowcards.locale import LANGUAGES, translator
from rainbowcards.parts.words import Laid, Section, Words
from rainbowcards.printing.document import Document
from rainbowcards.printing.paper import Box

MARGIN, GUTTER = 14, 8
COVER_WIDTH = 44
LAYOUT_CARD_HEIGHT = 19
POINT = 25.4 / 72
SIZES = [half / 2 for half in range(25, 13, -1)]
LEADING = 1.3
HEADING_SCALE = 1.25
PARAGRAPH_GAP, SECTION_GAP, ILLUSTRATION_LINES = 0.35, 0.8, 4  # in lines
SMALL, GREY = 7.5, "#625f7d"


@dataclass(frozen=True)
class Block:
    """A section, broken into lines for type of this size. A lone picture stands beside the text, and more below it."""

    size: float
    heading: tuple[str, ...]
    paragraphs: tuple[tuple[str, ...], ...]
    illustrations: tuple[str, ...]
    indent: float

    @property
    def line(self) -> float:
        return self.size * POINT * LEADING

    @property
    def height(self) -> float:
        text = sum(len(lines) + PARAGRAPH_GAP for lines in self.paragraphs)
        illustrations = ILLUSTRATION_LINES if self.illustrations else 0
        body = max(text, illustrations) if self.indent else text + illustrations
        return (HEADING_SCALE * len(self.heading) + body + SECTION_GAP) * self.line


def add_rules_page(document: Document, words: Words, sections: Sequence[Section], players: range) -> None:
    document.add_page()
    top, bottom = _add_title(document, words, players), _add_credit(document, words)
    for layout in filter(None, (section.layout for section in sections)):
        top = _add_layout(document, layout, top)
    width = (document.w - 2 * MARGIN - GUTTER) / 2
    for size in SIZES:
        columns = _balanced([_block(document, section, width, size) for section in sections])
        if max(map(_height, columns)) <= bottom - top:
            break
    else:
        raise RuntimeError(f"the rules of {words.game} in {words.language} have outgrown one page")
    for number, column in enumerate(columns):
        y = top
        for block in column:
            _add_block(document, block, MARGIN + number * (width + GUTTER), y, width)
            y += block.height


def _add_title(document: Document, words: Words, players: range) -> float:
    """Returns where the columns may start."""
    _ = translator(words.language).gettext
    cover = document.drawing("cover")
    height = COVER_WIDTH * cover.height / cover.width
    width = document.w - 2 * MARGIN
    if not document.ink_saving:
        corner = document.w - MARGIN - COVER_WIDTH
        document.show("cover", Box(corner, MARGIN, COVER_WIDTH, height))
        width -= COVER_WIDTH + GUTTER
    document.set_type(27, INK, bold=True)
    document.start_section(f"{words.title} ({LANGUAGES[words.language]})")
    y = _add_lines(document, (words.title,), MARGIN, MARGIN - 2)
    document.set_type(10.5, GREY, bold=True)
    who = _("%(fewest)d to %(most)d players, from %(age)d years")
    facts: dict[str, object] = {"fewest": players[0], "most": players[-1], "age": words.min_age}
    if len(players) == 1:
        who, facts["players"] = _("%(players)s, from %(age)d years"), words.option_value("players", players[0])
    y = _add_lines(document, (who % facts,), MARGIN, y)
    document.set_type(12, INK)
    y = _add_lines(document, _wrapped(document, words.goal, width), MARGIN, y + 2) + 3

    y = y if document.ink_saving else max(y, MARGIN + height - 1.2)
    for index, colour in enumerate(SPECTRUM):
        document.set_fill_color(COLOURS[colour].fill)
        document.rect(MARGIN + index * width / len(SPECTRUM), y, width / len(SPECTRUM), 1.2, style="F")
    return y + 7


def _add_layout(document: Document, layout: Sequence[Laid], top: float) -> float:
    """Cards as they lie on the table, across the page. Returns where the columns may start."""
    first = min(card.across for card in layout)
    across, down = max(card.across for card in layout) - first + 1, max(card.down for card in layout) + 1
    width = min(LAYOUT_CARD_HEIGHT * CARD_WIDTH / CARD_HEIGHT, (document.w - 2 * MARGIN) / across)
    height, left = width * CARD_HEIGHT / CARD_WIDTH, (document.w - across * width) / 2
    document.set_line_width(0.15)
    document.set_draw_color(GREY)
    for card in layout:
        box = Box(left + (card.across - first) * width, top - 2 + card.down * height, width, height, card.turn)
        document.show(card.piece, box)
        document.rect(box.x, box.y, width, height, round_corners=True, corner_radius=0.08 * width)
    return top + down * height + 2


def _add_credit(document: Document, words: Words) -> float:
    """Returns where the columns must end."""
    _ = translator(words.language).gettext
    caveat = _("The rulebook leaves gaps and does not list the cards, so some details and the built-in deck are ours.")
    document.set_type(SMALL, GREY)
    lines = _wrapped(document, f"{words.credit} {caveat}", document.w - 2 * MARGIN)
    top = document.h - MARGIN - len(lines) * SMALL * POINT * LEADING
    _add_lines(document, lines, MARGIN, top)
    return top - 2


def _block(document: Document, section: Section, width: float, size: float) -> Block:
    indent = 3.4 * size * POINT * LEADING if len(section.illustrations) == 1 else 0
    document.set_type(size * HEADING_SCALE, INK, bold=True)
    heading = _wrapped(document, section.heading, width)
    document.set_type(size, INK)
    notes = (f"{note.label}: {note.text}" for note in section.notes if note.is_printed)
    paragraphs = tuple(_wrapped(document, paragraph, width - indent) for paragraph in (*section.paragraphs, *notes))
    return Block(size, heading, paragraphs, section.illustrations, indent)


def _height(column: list[Block]) -> float:
    return sum(block.height for block in column)


def _balanced(blocks: list[Block]) -> tuple[list[Block], list[Block]]:
    best = min(range(1, len(blocks) + 1), key=lambda at: max(_height(blocks[:at]), _height(blocks[at:])))
    return blocks[:best], blocks[best:]


def _add_block(document: Document, block: Block, x: float, y: float, width: float) -> None:
    document.set_type(block.size * HEADING_SCALE, COLOURS["indigo"].fill, bold=True)
    y = top = _add_lines(document, block.heading, x, y)
    document.set_type(block.size, INK)
    for lines in block.paragraphs:
        y = _add_lines(document, lines, x + block.indent, y) + PARAGRAPH_GAP * block.line
    if block.indent:
        y, width = top + 1, block.indent - block.line / 2
    if block.illustrations:
        _add_illustrations(document, block.illustrations, Box(x, y, width, ILLUSTRATION_LINES * block.line))


def _add_illustrations(document: Document, illustrations: tuple[str, ...], box: Box, gap: float = 1.5) -> None:
    drawings = [document.drawing(name) for name in illustrations]
    shapes = [drawing.width / drawing.height for drawing in drawings]
    height = min(box.height, (box.width - gap * (len(illustrations) - 1)) / sum(shapes))
    x = box.x
    document.set_line_width(0.15)
    document.set_draw_color(GREY)
    for name, drawing, shape in zip(illustrations, drawings, shapes, strict=True):
        document.show(name, Box(x, box.y, height * shape, height))
        if (drawing.width, drawing.height) == (CARD_WIDTH, CARD_HEIGHT):
            document.rect(x, box.y, height * shape, height, round_corners=True, corner_radius=0.08 * height * shape)
        x += height * shape + gap


def _wrapped(document: Document, text: str, width: float) -> tuple[str, ...]:
    """Lines in the present type. fpdf2 can wrap too, but is too slow to try a dozen sizes."""
    lines: list[str] = []
    room, space = 0.0, document.get_string_width(" ")
    for word in text.split(" "):
        needed = document.get_string_width(word)
        if lines and space + needed <= room:
            lines[-1] += " " + word
            room -= space + needed
        else:
            lines.append(word)
            room = width - needed
    return tuple(lines)


def _add_lines(document: Document, lines: tuple[str, ...], x: float, y: float) -> float:
    """Returns the height at which the next line would start."""
    for line in lines:
        document.text(x, y + document.font_size, line)
        y += document.font_size * LEADING
    return y
