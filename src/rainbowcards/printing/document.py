"""A PDF that has our font, and stores each piece of art once however often it is shown.

fpdf2 has no public way to reuse a drawing, so this file, and no other, reaches into its resource catalogue.
"""

from functools import cache
from pathlib import Path

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import DrawingContext, GraphicsStyle
from fpdf.drawing_primitives import Point, Transform
from fpdf.enums import Duplex
from fpdf.output import ResourceCatalog
from fpdf.svg import SVGObject
from fpdf.syntax import Name, PDFArray, PDFContentStream

from rainbowcards.art.drawing import Drawing
from rainbowcards.art.sprites import Sprite
from rainbowcards.printing.paper import Box, Paper

FONT = "Nunito"
_FONT_FILES = {"": "Nunito-Medium.ttf", "B": "Nunito-ExtraBold.ttf"}


class _Form(PDFContentStream):
    """A form XObject. fpdf2 writes each public attribute into its dictionary."""

    def __init__(self, name: str, drawing: Drawing) -> None:
        operators, resources = _converted(drawing)
        super().__init__(contents=operators, compress=True)
        self.type, self.subtype, self.name = Name("XObject"), Name("Form"), Name(name)
        self.b_box = PDFArray([0, 0, drawing.width, drawing.height])
        self.resources = resources


@cache
def _converted(drawing: Drawing) -> tuple[bytes, str]:
    """A drawing's PDF operators and their resources, which depend on no document."""
    catalogue, context = ResourceCatalog(), DrawingContext()
    _, _, shapes = SVGObject(drawing.svg()).transform_to_rect_viewport(1, drawing.width, drawing.height)
    context.add_item(shapes, clone=False)
    style = GraphicsStyle()
    style.stroke_dash_pattern, style.stroke_dash_phase = None, 0
    operators = context.render(catalogue, Point(0, 0), 1, drawing.height, style)
    states = " ".join(f"/{name} {state}" for state, name in catalogue.graphics_styles.items())
    return operators.encode("ascii"), f"<< /ExtGState << {states} >> >>"


class Document(FPDF):
    def __init__(self, sprite: Sprite, paper: Paper, *, ink_saving: bool, two_sided: bool) -> None:
        super().__init__(unit="mm", format=(paper.width, paper.height))
        self.sprite, self.paper, self.ink_saving, self.two_sided = sprite, paper, ink_saving, two_sided
        self._forms: dict[str, int] = {}
        self.set_auto_page_break(False)
        self.set_creator("rainbowcards")
        self.viewer_preferences = ViewerPreferences(
            display_doc_title=True,
            print_scaling="None",
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if two_sided else Duplex.SIMPLEX,
        )
        for style, file in _FONT_FILES.items():
            self.add_font(FONT, style, Path(__file__).with_name("fonts") / file)

    def drawing(self, piece: str) -> Drawing:
        return self.sprite.piece(piece, ink_saving=self.ink_saving)

    def show(self, piece: str, box: Box) -> None:
        """Fill the box with a piece of the game's art."""
        drawing, catalogue = self.drawing(piece), self._resource_catalog
        if piece not in self._forms:
            self._forms[piece] = catalogue.next_xobject_index
            catalogue.form_xobjects.append((catalogue.next_xobject_index, _Form(piece, drawing)))
            catalogue.next_xobject_index += 1
        width, height = (box.height, box.width) if box.turn % 180 else (box.width, box.height)
        matrix = (
            Transform.translation(-drawing.width / 2, -drawing.height / 2)
            .scale(width / drawing.width, height / drawing.height)
            .rotate_d(-box.turn)
            .translate(box.x + box.width / 2, self.h - box.y - box.height / 2)
            .scale(self.k)
        )
        operators = f"q {' '.join(f'{number:.5f}' for number in matrix)} cm /I{self._forms[piece]} Do Q"
        catalogue.index_stream_resources(operators, self.page)
        self._out(operators)

    def set_type(self, size: float, colour: str, *, bold: bool = False) -> None:
        self.set_font(FONT, "B" if bold else "", size)
        self.set_text_color(colour)
