"""What a table's log is made of. This is a stored format: add entries and optional fields, and change none."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, TypeAdapter
from pydantic_core import to_jsonable_python

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.engine.limits import MAX_PLAYERS

SeatKind: TypeAlias = Literal["person", "open", "bot"]

# No help; a hint when asked; or that, and a sparkle on the cards that continue what they have begun.
Help: TypeAlias = Literal["none", "hints", "sparkle"]

ReactionName: TypeAlias = Literal["heart", "applause", "laugh", "oh-no", "thinking", "wave"]

ASK_ME = ""


def _known_avatar(avatar: str) -> str:
    if avatar not in AVATARS:
        raise ValueError("not an avatar")
    return avatar


Avatar: TypeAlias = Annotated[str, AfterValidator(_known_avatar)]
SeatNumber: TypeAlias = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Profile(Stored):
    """What a device remembers of the person in a seat. No other device is told."""

    player: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,32}$")]  # their id among that device's players
    reads: bool
    help: Help


class Seat(Stored):
    kind: SeatKind
    avatar: Avatar
    arm: SeatNumber
    name: str = ""
    device: int | None = None  # a person's; devices are numbered by the version at which they came
    standing_answer: str | None = None  # a person's own choice, which may be ASK_ME
    away_answer: str | None = None  # the standing answer that counts only while they are away, or ASK_ME
    level: str | None = None  # a bot's
    failed_bot: str | None = None
    profile: Profile | None = None


class Created(Stored):
    """The first entry of every log."""

    kind: Literal["created"] = "created"
    game: str
    options: Annotated[dict[str, JsonValue], BeforeValidator(lambda options: to_jsonable_python(options))]
    deck: dict[str, int] | None
    seats: tuple[Seat, ...]
    hints: bool
    rounds: int | None  # of a championship
    prize: str


class Address(Stored):
    """Where a browser found the server. Its cookie is good at that host name alone."""

    url: str  # with no slash at the end
    is_far: bool = False  # through the tunnel


class Admitted(Stored):
    """A device got its keys: the hashes of its token and of its browser's cookie."""

    kind: Literal["admitted"] = "admitted"
    device: int
    token: str
    browser: str
    as_host: bool = False
    offer: str | None = None  # the key of the link that it used
    language: str | None = None
    address: Address | None = None


class Seated(Stored):
    """Some seats changed."""

    kind: Literal["seated"] = "seated"
    seats: dict[SeatNumber, Seat]


class Link(Stored):
    """A link was made. Whoever shows its secret gets these seats, which `device` had."""

    kind: Literal["offered"] = "offered"
    device: int
    key: str
    seats: tuple[int, ...]
    with_host: bool
    until: float | None  # it works once, before this time; or for None, any number of times
    is_told: bool = False  # someone other than `device` made it, so everyone is told of each use
    replaces: bool = False  # the earlier lasting links to these seats ended


class SeatLinked(Stored):
    """A lasting `Link` to one seat, as version 1.1 stored it."""

    kind: Literal["linked"] = "linked"
    seat: SeatNumber
    key: str
    by_host: bool

    def as_link(self, device: int) -> Link:
        told = self.by_host
        return Link(
            device=device, key=self.key, seats=(self.seat,), with_host=False, until=None, is_told=told, replaces=True
        )


class AddressSet(Stored):
    """The address by which a device comes, if it was admitted by a release that did not note addresses."""

    kind: Literal["address"] = "address"
    device: int
    address: Address


class LanguageSet(Stored):
    kind: Literal["language"] = "language"
    device: int
    language: str


class ReactionSent(Stored):
    kind: Literal["picture"] = "picture"
    seat: SeatNumber
    picture: ReactionName
    at: float  # seconds since 1970


class Dealt(Stored):
    """A game began: the first, a round or a rematch."""

    kind: Literal["dealt"] = "dealt"
    chance: tuple[str, ...] | None = None  # None until the table has drawn it, which is before it is stored
    missed_by: tuple[SeatNumber, ...] = ()  # the seats that were away, and may not have seen the last game's result


class ResultSeen(Stored):
    """A device that was away at the deal went on from the last game's result."""

    kind: Literal["result-seen"] = "result-seen"
    device: int


class Moved(Stored):
    kind: Literal["moved"] = "moved"
    move: str
    chance: tuple[str, ...] | None = None  # as in `Dealt`
    by_server: bool = False  # for a bot, or as a standing answer


class Pictured(Stored):
    """A finished game got its picture in its players' albums. This replaces an earlier entry for the same game."""

    kind: Literal["pictured"] = "pictured"
    game: int  # its number at the table, from 1
    played: int  # seconds since 1970
    id: str
    waiting: tuple[str, ...] = ()  # the browsers whose albums have no room for it
    look: int | None = None  # none for a game that ended under an earlier release
    discoveries: dict[str, str] = {}  # the name of what it brought each browser


class Undone(Stored):
    kind: Literal["undone"] = "undone"


class CurtainSet(Stored):
    kind: Literal["curtain"] = "curtain"
    device: int
    lifted: SeatNumber | None


class OpenHandsSet(Stored):
    kind: Literal["open-hands"] = "open-hands"
    device: int
    on: bool


class HintsSet(Stored):
    kind: Literal["hints"] = "hints"
    on: bool


class Left(Stored):
    """A person gave up their seat, which is now open."""

    kind: Literal["left"] = "left"
    seat: SeatNumber


class LastRoundCalled(Stored):
    """The host gave this game, and no later one, the house options that end it after one more turn each."""

    kind: Literal["last-round"] = "last-round"
    options: dict[str, int]


class GivenUp(Stored):
    """The host stopped this game alone. As a round, it scores nothing, and the championship goes on."""

    kind: Literal["given-up"] = "given-up"


class Ended(Stored):
    """The host stopped the table, and any championship with it."""

    kind: Literal["ended"] = "ended"


Change: TypeAlias = (
    Created
    | Admitted
    | Seated
    | Dealt
    | Moved
    | Undone
    | CurtainSet
    | OpenHandsSet
    | HintsSet
    | Left
    | LastRoundCalled
    | GivenUp
    | Ended
)
Entry: TypeAlias = Change | Link | SeatLinked | AddressSet | ResultSeen | LanguageSet | ReactionSent | Pictured

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def read_entry(text: str) -> Entry:
    """Raises `ValueError` for a damaged entry, so that loading a table never draws a card."""
    entry = _ENTRY.validate_json(text)
    if isinstance(entry, Dealt | Moved) and entry.chance is None:
        raise ValueError("its chance outcomes are missing")
    return entry
