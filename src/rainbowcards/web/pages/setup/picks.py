"""What people have picked on a set-up page. It is stored, and travels in links: add optional fields, change none."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue, field_validator

from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.family.items import Id, NamedDeck
from rainbowcards.tables.log import Help
from rainbowcards.tables.refusals import RefusedError

GENTLE_BOT = "easy"
LONGEST_TEXT = 255  # that of a file's name
LONGEST_LINKED = 16_384  # bytes, once unpacked
NO_OWN_GOAL = 0
PLAIN_SETTINGS: dict[str, object] = {"reads": True, "help": "hints", "one_fewer": False, "goal": NO_OWN_GOAL}


class PlannedSeat(BaseModel, str_max_length=LONGEST_TEXT):
    kind: Literal["here", "bot", "open"] = "here"
    name: str = ""
    avatar: str | None = None
    arm: int | None = None
    level: str = GENTLE_BOT
    player: Id | None = None  # a remembered player, who brings their name and animal

    # These hold for this table alone. None leaves one as the device remembers it for that person.
    reads: bool | None = None
    help: Help | None = None
    one_fewer: bool | None = None
    goal: int | None = None  # or NO_OWN_GOAL

    def settings(self) -> dict[str, Any]:
        """The `PLAIN_SETTINGS` that were picked for this table."""
        return self.model_dump(include=set(PLAIN_SETTINGS), exclude_none=True)


class Picks(BaseModel, str_max_length=LONGEST_TEXT):
    """All that is picked on a set-up page. The page holds it, and sends it with each request.

    An option that has become impossible stays picked, and counts again once it is possible.
    """

    seats: list[PlannedSeat] = Field(
        default=[PlannedSeat(), PlannedSeat(kind="bot")], min_length=MIN_PLAYERS, max_length=MAX_PLAYERS
    )
    last_seat: int = 0  # the one changed last, which takes an arm from another
    link: str = Field(default="", max_length=LONGEST_LINKED, pattern="^[A-Za-z0-9_-]*$")  # the one that they came by
    first: int = Field(default=0, ge=0)
    options: dict[str, bool | int | str] = {}
    goal: int | None = None  # the table's, if it is not the one offered first
    open_hands: bool = False
    opposite: bool = False  # a copy of the device's setting
    hints: bool = True
    rounds: Literal[1, 3, 7] = 1
    prize: str = ""
    deck: dict[str, int] | None = None
    deck_id: str | None = None  # if it is one of this device's
    deck_name: str = ""
    deck_options: dict[str, JsonValue] = {}
    paper: str = "a4"
    ink_saving: bool = False

    @field_validator("deck_options")
    @classmethod
    def _is_text(cls, options: dict[str, JsonValue]) -> dict[str, JsonValue]:
        json.dumps(options, ensure_ascii=False).encode()  # half of a surrogate pair raises
        return options

    def for_link(self) -> str:
        """Pack the picks for a link: short enough for a QR code, and with no name of a player or a deck."""
        personal: dict[str, Any] = {"seats": {"__all__": {"name", "player"}}}
        own = dict.fromkeys(("last_seat", "link", "opposite", "deck_id", "deck_name", "paper", "ink_saving"), True)
        text = self.model_dump_json(exclude_defaults=True, exclude=personal | own)
        return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")

    @classmethod
    def from_link(cls, packed: str) -> "Picks":
        """A link settles each seat's goal and help, so that a whole class plays alike."""
        packed = re.sub("[^A-Za-z0-9_-]", "", packed)[:LONGEST_LINKED]
        try:
            unpacker = zlib.decompressobj()
            picks = cls.model_validate_json(unpacker.decompress(urlsafe_b64decode(f"{packed}=="), LONGEST_LINKED))
        except (ValueError, zlib.error):
            raise RefusedError("bad-link", "this link is not whole; copy or scan it again") from None
        seats = [seat.model_copy(update=PLAIN_SETTINGS | seat.settings()) for seat in picks.seats]
        return picks.model_copy(update={"link": packed, "seats": seats})


def deck_picks(deck: NamedDeck | None) -> dict[str, object]:
    """The picks that choose one of a device's decks, or for None the built-in one."""
    if deck is None:
        return {"deck": None, "deck_id": None, "deck_name": "", "deck_options": {}}
    return {"deck": deck.cards, "deck_id": deck.id, "deck_name": deck.name, "deck_options": deck.options}
