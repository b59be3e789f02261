"""What a device keeps. This is a stored format, also in a family's file: add optional fields, and change none."""

import json
import secrets
from hashlib import sha256
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, model_validator

from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.record import Record
from rainbowcards.games import catalog
from rainbowcards.tables.log import Avatar, Help, Profile, SeatNumber
from rainbowcards.tables.seat_requests import tidy_text

MAX_FAMILY_PLAYERS = 40
MAX_DECKS = 20
MAX_PICTURES = 5000


def new_id() -> str:
    return secrets.token_hex(8)


def _known_game(game: str) -> str:
    return catalog.parts(game).name


Id = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
Name = Annotated[str, AfterValidator(lambda text: tidy_text(text, "a name"))]
GameName = Annotated[str, AfterValidator(_known_game)]
LevelName = Annotated[str, Field(max_length=255)]
Seconds = Annotated[int, Field(ge=0, lt=10**10)]  # since 1970


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Streak(Item):
    """A player's run of wins against one robot, or below 0, of losses. A game counts for its strongest robot."""

    level: LevelName
    games: int


class Player(Item):
    id: Id
    avatar: Avatar
    name: Name = ""
    reads: bool = True
    help: Help = "hints"
    goals: dict[GameName, int] = {}  # for the games in which they have a goal of their own
    beaten: dict[GameName, Annotated[list[LevelName], Field(max_length=20)]] = {}
    streaks: dict[GameName, Streak] = {}
    changed: Seconds = 0  # when a person last changed it

    @model_validator(mode="after")
    def _has_possible_goals(self) -> Self:
        for game, goal in self.goals.items():
            catalog.ruleset(game).checked_options({"goal": goal})
        return self

    @property
    def profile(self) -> Profile:
        return Profile(player=self.id, reads=self.reads, help=self.help)


class NamedDeck(Item):
    """A deck that a family has made. It may be one that cannot be played yet."""

    id: Id
    game: GameName
    name: Name
    cards: dict[str, int]
    options: dict[str, JsonValue] = {}  # those that belong with a deck
    changed: Seconds = 0

    @model_validator(mode="after")
    def _has_the_games_cards(self) -> Self:
        rules = catalog.ruleset(self.game)
        rules.checked_deck(self.cards)
        if not self.options.keys() <= rules.deck_options.keys():
            raise ValueError("not the options of a deck")
        rules.checked_options(self.options)
        return self


class PictureSeat(Item):
    avatar: Avatar
    arm: SeatNumber
    name: Name = ""
    level: LevelName | None = None  # a bot's
    player: str | None = Field(default=None, max_length=32)  # of this device
    mine: bool = False


class Picture(Item):
    """A finished game. It is drawn when it is looked at."""

    played: Seconds
    record: dict[str, Any]
    seats: Annotated[list[PictureSeat], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    winners: list[SeatNumber]

    @model_validator(mode="after")
    def _has_a_record_for_its_seats(self) -> Self:
        record = Record.from_dict(self.record)
        if catalog.ruleset(record.game).checked_options(record.options)["players"] != len(self.seats):
            raise ValueError("its seats are not those of its record")
        if not self.winners or max(self.winners) >= len(self.seats):
            raise ValueError("its winners are not among its seats")
        return self

    @property
    def game(self) -> str:
        return str(self.record["game"])

    @property
    def id(self) -> str:
        """An id that is the same on every device that saw the game, so that no album gets it twice."""
        return sha256(json.dumps(self.record, sort_keys=True).encode()).hexdigest()[:16]

    @property
    def key(self) -> str:
        return f"picture/{self.played:010}-{self.id}"


class TableNote(Item):
    version: int = 0  # at which the album last looked at the table
    games: int = 0  # that it has dealt with
    played: int = 0  # the time that it gave the last of them
    is_put_away: bool = False


class Offer(Item):
    """A family, offered to whichever device shows a secret in time."""

    owner: str
    until: float
