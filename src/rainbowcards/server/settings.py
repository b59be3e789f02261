"""How a server is set up. Each field is also an environment variable: `pause` is `RAINBOWCARDS_PAUSE`."""

import os
from ipaddress import IPv4Address, ip_network
from typing import Annotated, Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from rainbowcards.engine.errors import OptionError, quoted

PREFIX = "RAINBOWCARDS_"
DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """An address as a browser writes it in the Origin header. Raises `ValueError` if it is anything more or less."""
    parts = urlsplit(url.strip())
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or parts.username:
        raise ValueError("write a whole address, such as https://cards.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("the tables need a host name of their own, so leave out all that follows it")
    try:
        port = parts.port
    except ValueError:
        raise ValueError("the port, after the colon, must be a number up to 65535") from None
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
    return f"{parts.scheme}://{host}" + ("" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}")


def _listed(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _network(text: str) -> str:
    return str(ip_network(text, strict=False))


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    database: str = Field(default_factory=lambda: str(user_data_path("rainbowcards", appauthor=False) / "tables.db"))
    host: str = "127.0.0.1"
    port: int = Field(default=8642, ge=0, le=65535)
    lan: bool = False
    lan_address: IPv4Address | None = None
    share: bool = False
    cloudflared: str = "cloudflared"
    public_url: Annotated[str, AfterValidator(origin_of)] | None = None
    proxies: Annotated[tuple[Annotated[str, AfterValidator(_network)], ...], BeforeValidator(_listed)] = ()
    bots: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    pause: float = Field(default=0.25, ge=0, le=60)
    rate_limit: int = Field(default=120, ge=1)
    idle_seconds: float = Field(default=300, gt=0)
    keep_days: float | None = Field(default=None, gt=0)

    @property
    def trusted_proxies(self) -> tuple[str, ...]:
        """Whose X-Forwarded-For is believed. A public address implies a proxy, by default on this computer."""
        return self.proxies or (("127.0.0.0/8", "::1") if self.public_url else ())


def read_settings(**flags: object) -> Settings:
    """From the command line's flags, then the environment, then the defaults."""
    given = {name: value for name, value in flags.items() if value is not None}
    environment = {name: value for name in Settings.model_fields if (value := os.environ.get(PREFIX + name.upper()))}
    try:
        return Settings.model_validate(environment | given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = "--" + name.replace("_", "-") if name in given else PREFIX + name.upper()
        problem = first["msg"].removeprefix("Value error, ")
        raise OptionError(f"{source} cannot be {quoted(first['input'])}; {problem[0].lower()}{problem[1:]}") from None
