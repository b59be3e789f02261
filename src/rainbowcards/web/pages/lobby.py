"""The lobby, where a table waits for its players."""

from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.tables.screen import Screen
from rainbowcards.web.pages.rendering import language_of, templates


def draw_lobby(request: HTTPConnection, screen: Screen) -> Markup:
    """The element `#stage`, before the first deal."""
    return Markup(templates(language_of(request)).get_template("lobby.html").render(screen=screen))
