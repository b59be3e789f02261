"""The routes that the server and the offline app both have."""

from fastapi import FastAPI

from rainbowcards.web.api import playing, seating
from rainbowcards.web.errors import answer_refusals
from rainbowcards.web.pages import files
from rainbowcards.web.pages.decks import editor
from rainbowcards.web.pages.family import album, backups, discoveries, players, room, settings, start
from rainbowcards.web.pages.learning import lessons, rules
from rainbowcards.web.pages.review import routes as review
from rainbowcards.web.pages.setup import routes as setup
from rainbowcards.web.pages.stage import lobby
from rainbowcards.web.pages.stage import routes as stage
from rainbowcards.web.site import Site


def add_routes(app: FastAPI, site: Site) -> None:
    app.state.site = site
    answer_refusals(app)
    # Routes are tried in order, so moves come first, and then files.
    for api in (playing, seating):
        app.include_router(api.router)
    for pages in (
        files,
        stage,
        lobby,
        start,
        setup,
        review,
        lessons,
        rules,
        settings,
        backups,
        players,
        album,
        room,
        discoveries,
        editor,
    ):
        app.include_router(pages.router, include_in_schema=False)
