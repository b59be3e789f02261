"""What people have picked on a set-up page. It is stored, and travels in links: add optional fields, change none."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue, field_validator

from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.family.items import Id, NamedDeck, Player
from rainbowcards.tables.log import Help, Profile
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.seat_requests import SeatRequest

GENTLE_BOT = "easy"
LONGEST_TEXT = 255  # that of a file's name
LONGEST_LINKED = 16_384  # bytes, once unpacked


class PlannedSeat(BaseModel, str_max_length=LONGEST_TEXT):
    kind: Literal["here", "bot", "open"] = "here"
    name: str = ""
    avatar: str | None = None
    arm: int | None = None
    level: str = GENTLE_BOT
    player: Id | None = None  # one that this device remembers
    reads: bool = True
    help: Help = "hints"
    goal: int | None = None  # if it is not the table's

    def give_to(self, player: Player, game: str) -> None:
        self.player, self.avatar, self.name = player.id, player.avatar, player.name
        self.reads, self.help, self.goal = player.reads, player.help, player.goals.get(game)

    def request(self) -> SeatRequest:
        if self.kind != "here":
            return SeatRequest(self.kind, arm=self.arm, level=self.level if self.kind == "bot" else None)
        profile = Profile(player=self.player or "guest", reads=self.reads, help=self.help)
        return SeatRequest("person", self.name, self.avatar, self.arm, profile=profile)


class Picks(BaseModel, str_max_length=LONGEST_TEXT):
    """All that is picked on a set-up page. The page holds it, and sends it with each request.

    An option that has become impossible stays picked, and counts again once it is possible.
    """

    seats: list[PlannedSeat] = Field(
        default=[PlannedSeat(), PlannedSeat(kind="bot")], min_length=MIN_PLAYERS, max_length=MAX_PLAYERS
    )
    last_seat: int = 0  # the one changed last, which takes an arm from another, but never an animal
    is_from_link: bool = False  # then a seat keeps its picks, whoever last played here as that animal
    first: int = Field(default=0, ge=0)
    options: dict[str, bool | int | str] = {}
    goal: int | None = None  # the table's, if it is not the one offered first
    open_hands: bool = False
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
        own = dict.fromkeys(("last_seat", "is_from_link", "deck_id", "deck_name", "paper", "ink_saving"), True)
        text = self.model_dump_json(exclude_defaults=True, exclude=personal | own)
        return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")

    @classmethod
    def from_link(cls, packed: str) -> "Picks":
        try:
            unpacker = zlib.decompressobj()
            picks = cls.model_validate_json(unpacker.decompress(urlsafe_b64decode(f"{packed}=="), LONGEST_LINKED))
        except (ValueError, zlib.error):
            raise RefusedError("bad-link", "this link is not whole; copy or scan it again") from None
        return picks.model_copy(update={"is_from_link": True})


def deck_picks(deck: NamedDeck | None) -> dict[str, object]:
    """The picks that choose one of a device's decks, or for None the built-in one."""
    if deck is None:
        return {"deck": None, "deck_id": None, "deck_name": "", "deck_options": {}}
    return {"deck": deck.cards, "deck_id": deck.id, "deck_name": deck.name, "deck_options": deck.options}
