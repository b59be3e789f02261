"""Saying no to a request, in a way that both a program and a translated page can use."""

from rainbowcards.engine.errors import GameError

STATUSES = {
    "no-token": 401,
    "no-seat": 403,
    "not-host": 403,
    "not-your-move": 403,
    "curtain": 403,
    "hints-off": 403,
    "bad-secret": 403,
    "no-cookie": 403,
    "origin": 403,
    "not-host-computer": 403,
    "no-invitation": 403,
    "no-table": 404,
    "no-record": 404,
    "no-picture": 404,
    "no-player": 404,
    "no-room": 409,
    "same-player": 409,
    "old-version": 409,
    "no-game": 409,
    "game-on": 409,
    "full": 409,
    "seat-taken": 409,
    "ended": 409,
    "no-undo": 409,
    "no-network": 409,
    "damaged": 410,
    "too-large": 413,
    "invalid": 422,
    "bad-file": 422,
    "bad-link": 422,
    "newer-file": 422,
    "illegal-move": 422,
    "too-many": 429,
    "many-pictures": 429,
    "no-review": 501,
    "storage": 503,
}


class RefusedError(GameError):
    """A request that changed nothing. `reason` is one of `STATUSES`, and `status` is its HTTP status."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason
        self.status = STATUSES[reason]
