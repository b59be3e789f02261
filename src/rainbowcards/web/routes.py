"""The routes that the server and the offline app both have."""

from fastapi import FastAPI

from rainbowcards.web.api import playing, seating
from rainbowcards.web.errors import answer_refusals
from rainbowcards.web.pages import (
    album,
    deck_editor,
    game_files,
    learning,
    lobby,
    players,
    reviewing,
    rules,
    setting_up,
    settings,
    start,
    table,
)
from rainbowcards.web.site import Site


def add_routes(app: FastAPI, site: Site) -> None:
    app.state.site = site
    answer_refusals(app)
    # Routes are tried in order, so moves come first.
    for api in (playing, seating):
        app.include_router(api.router)
    for pages in (
        table,
        lobby,
        start,
        setting_up,
        reviewing,
        learning,
        rules,
        settings,
        game_files,
        players,
        album,
        deck_editor,
    ):
        app.include_router(pages.router, include_in_schema=False)
