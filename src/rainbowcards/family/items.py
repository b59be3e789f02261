"""What a device keeps. This is a stored format, also in a family's file: add optional fields, and change none."""

import json
import secrets
from hashlib import sha256
from typing import Annotated, Any, Self, TypedDict, Unpack

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, model_validator

from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.record import Record
from rainbowcards.games import catalog
from rainbowcards.tables.log import Avatar, Help, Profile, SeatNumber
from rainbowcards.tables.seat_requests import tidy_text

MAX_ALIASES = 100
MAX_BEATEN = 20


def new_id() -> str:
    return secrets.token_hex(8)


def id_of_values(values: object) -> str:
    return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def picture_id(name: str) -> str:
    """The id in a picture's name or key."""
    return name.partition("-")[2]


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


class Edits(TypedDict, total=False):
    avatar: str
    name: str
    reads: bool
    help: Help
    one_fewer: bool
    goals: dict[str, int]


class Player(Item):
    id: Id
    avatar: Avatar
    name: Name = ""
    reads: bool = True
    games_decide_speech: bool = False  # until `reads` is chosen; format 1 cannot tell a chosen `reads` from the default
    help: Help = "hints"
    one_fewer: bool = False  # whether they need one card fewer than the table's goal
    goals: dict[GameName, int] = {}  # for the games in which they have a goal of their own
    beaten: dict[GameName, Annotated[list[LevelName], Field(max_length=MAX_BEATEN)]] = {}
    streaks: dict[GameName, Streak] = {}
    changed: Seconds = 0  # when a person last changed it; it orders lists, and decides nothing
    chosen: list[Annotated[str, Field(max_length=40)]] = Field(default=[], max_length=20)  # settings that were edited
    aliases: list[Id] = Field(default=[], max_length=MAX_ALIASES)  # the ids that they have on other devices

    @model_validator(mode="after")
    def _has_possible_goals(self) -> Self:
        for game, goal in self.goals.items():
            catalog.ruleset(game).checked_options({"goal": goal})
        return self

    @property
    def ids(self) -> list[str]:
        return [self.id, *self.aliases]

    @property
    def settings(self) -> dict[str, object]:
        """All that can be chosen for a player, and has a default."""
        goals = {f"goal {game}": self.goals.get(game) for game in catalog.NAMES}
        return {"name": self.name, "reads": self.reads, "help": self.help, "one_fewer": self.one_fewer, **goals}

    def is_chosen(self, setting: str) -> bool:
        default = Player(id=self.id, avatar=self.avatar)
        return setting in self.chosen or self.settings[setting] != default.settings[setting]

    @property
    def is_reader(self) -> bool | None:
        """None while each game decides whether to speak to them."""
        return None if self.games_decide_speech and not self.is_chosen("reads") else self.reads

    def with_choices(self, **edits: Unpack[Edits]) -> Self:
        """A switch that is given is chosen from then on, even at its default; so is a name or goal that changes."""
        edited = self.model_validate({**dict(self), **edits})
        changed = [setting for setting, value in self.settings.items() if edited.settings[setting] != value]
        switches = edits.keys() & {"reads", "help", "one_fewer"}
        return edited.model_copy(update={"chosen": sorted({*self.chosen, *changed, *switches})})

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

    id: Id  # the same in every album that has the game, so that none gets it twice
    played: Seconds
    record: dict[str, Any]
    seats: Annotated[list[PictureSeat], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    winners: list[SeatNumber]  # none if all lost together
    look: Annotated[int, Field(ge=0, lt=10**9)] | None = None  # none before format 2
    discovery: Annotated[str, Field(max_length=32)] | None = None  # the name of the one that the game brought

    @model_validator(mode="before")
    @classmethod
    def _has_an_id(cls, values: Any) -> Any:
        """In format 1, a game was known by its record."""
        lacks_id = isinstance(values, dict) and "id" not in values
        return {**values, "id": id_of_values(values.get("record"))} if lacks_id else values

    @model_validator(mode="after")
    def _has_a_record_for_its_seats(self) -> Self:
        record = Record.from_dict(self.record)
        if catalog.ruleset(record.game).checked_options(record.options)["players"] != len(self.seats):
            raise ValueError("its seats are not those of its record")
        if any(winner >= len(self.seats) for winner in self.winners):
            raise ValueError("its winners are not among its seats")
        if record.table is not None:
            raise ValueError("its record has more than the game")
        return self

    @property
    def game(self) -> str:
        return str(self.record["game"])

    @property
    def key(self) -> str:
        return f"picture/{self.played:010}-{self.id}"


class Found(Item):
    """A discovery that the device has."""

    game: GameName
    name: str
    visit: Annotated[int, Field(ge=0, lt=10**9)] = 0  # which of the device's finished games brought it last

    @model_validator(mode="after")
    def _is_one_of_the_games(self) -> Self:
        if not catalog.discovery(self.game, self.name):
            raise ValueError("not one of the game's discoveries")
        return self

    @property
    def key(self) -> str:
        return f"discovery/{self.game}/{self.name}"


class Usage(Item):
    """Every change of a family replaces this, which is how two processes notice that they made one at once."""

    revision: int = 0
    album_bytes: int = 0
