"""The JSON API. A route reads a body, hands one request to the hall, and writes the answer."""

from rainbowcards.web.api import computer, playing, seating

# Routes are tried in order, so moves come first.
ROUTERS = (playing.router, seating.router, computer.router)
