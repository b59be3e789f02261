"""The bodies of requests. These check their form; whether a value makes sense is for `tables` to say."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.games.catalog import NAMES
from rainbowcards.tables.championship import ROUNDS
from rainbowcards.tables.log import Profile, ReactionName
from rainbowcards.tables.seat_requests import MAX_NAME, SeatRequest


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Player(Body):
    name: str | None = Field(default=None, description=f"At most {MAX_NAME} characters")
    avatar: str | None = Field(default=None, examples=["fox"])
    arm: int | None = Field(default=None, description="The jellyfish's arm, from 0 to 3")
    profile: Profile | None = Field(default=None, description="Which of this device's players it is")

    def seat_request(self) -> SeatRequest:
        return SeatRequest("person", self.name or "", self.avatar, self.arm, profile=self.profile)


class HereSeat(Player):
    kind: Literal["here"]


class OpenSeat(Body):
    kind: Literal["open"]

    def seat_request(self) -> SeatRequest:
        return SeatRequest("open")


class BotSeat(Body):
    kind: Literal["bot"]
    level: str = Field(description="A built-in level, or the name of a bot that the server offers", examples=["easy"])

    def seat_request(self) -> SeatRequest:
        return SeatRequest("bot", level=self.level)


class NewBotSeat(BotSeat, Player):
    def seat_request(self) -> SeatRequest:
        return SeatRequest("bot", self.name or "", self.avatar, self.arm, self.level)


class NewChampionship(Body):
    rounds: int = Field(default=ROUNDS[-1], examples=list(ROUNDS))
    prize: str = Field(default="", description=f"At most {MAX_NAME} characters")


class Admitting(Body):
    """A request that seats someone."""

    request_secret: str | None = Field(
        default=None,
        pattern="^[A-Za-z0-9_-]{32,128}$",
        description="Random, and new for each request. Sent again, it gets the same token and seats.",
    )
    needs_cookie: bool = Field(default=False, description="Refuse, and seat nobody, if the cookie is missing")


class NewTable(Admitting):
    game: str = Field(examples=list(NAMES))
    options: dict[str, Any] = {}
    seats: list[Annotated[HereSeat | OpenSeat | NewBotSeat, Field(discriminator="kind")]] = Field(
        examples=[[{"kind": "here", "name": "Ana"}, {"kind": "bot", "level": "easy"}]]
    )
    deck: dict[str, Any] | None = Field(default=None, description="Cards and their counts")
    open_hands: bool = False
    hints: bool = True
    championship: NewChampionship | None = None


class Joining(Player, Admitting):
    """One player, or several as `players`."""

    away_answer: str | None = Field(default=None, description="A standing answer for while this device is away")
    players: list[Player] | None = Field(default=None, min_length=1, max_length=MAX_PLAYERS)
    open_hands: bool | None = Field(default=None, description="By default a seated device stays as it is")

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if self.players and (self.name, self.avatar, self.arm) != (None, None, None):
            raise ValueError('give "players", or one player\'s "name", "avatar" and "arm", but not both')
        return self

    def seat_requests(self) -> list[SeatRequest]:
        return [replace(player.seat_request(), away_answer=self.away_answer) for player in self.players or [self]]


class Versioned(Body):
    version: int = Field(description="The version of the table that this answers")


class NewMove(Versioned):
    move: str = Field(examples=["draw", "place red-blue"])


class MaybeVersioned(Body):
    version: int | None = Field(default=None, description="The version of the table that this answers")


class ReseatOpen(OpenSeat, MaybeVersioned):
    pass


class ReseatBot(BotSeat, MaybeVersioned):
    pass


class OwnSeat(Body):
    seat: int


class Renaming(OwnSeat):
    name: str = Field(description=f"At most {MAX_NAME} characters")


class Curtain(Body):
    seat: int | None = Field(description="The seat that lifts the curtain, or null to drop it")


class StandingAnswer(OwnSeat):
    answer: str | None = Field(examples=["best-shape", "never"])


class NewReaction(OwnSeat):
    picture: ReactionName


class Switch(Body):
    on: bool


class Carrying(Body):
    seats: list[int] | None = Field(
        default=None, min_length=1, description="By default all of this device's, and then the host's role goes too"
    )


class Arriving(Admitting):
    secret: str
