"""What a host sets in the environment. A classroom's laptop needs none of it."""

import re
from ipaddress import ip_network
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from tiltboard.kernel.errors import TiltboardError, quoted

PREFIX = "TILTBOARD_"
LOOPBACK = ("127.0.0.1", "::1")
SECRET_CURE = "must have 1 to 200 printable characters. Change it, or unset it."
CURES = {
    "url": "is not the address of a site. Give one with no path, "
    "such as https://games.school.example.",
    "proxies": "is {}. Give addresses or networks, such as 10.0.0.5,10.1.0.0/24.",
    "password": SECRET_CURE,
    "metrics_token": SECRET_CURE,
    "limits": "is {}. Give a whole number from 1 to 1,000,000, by which to multiply the limits.",
    "log": "is {}. Choose problems or requests.",
}
"""Only a value that cannot hold a secret is quoted."""


def _origin(given: str) -> str | None:
    """As a browser writes it."""
    url = given.strip().lower().removesuffix("/")
    if given.strip() and not re.fullmatch(
        r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", url
    ):
        raise ValueError
    return url.removesuffix(":443" if url.startswith("https:") else ":80") or None


def _networks(given: str) -> tuple[str, ...]:
    return tuple(str(ip_network(each)) for each in given.replace(",", " ").split()) or LOOPBACK


def _blank_as(default: object) -> BeforeValidator:
    return BeforeValidator(lambda given: str(given).strip() or default)


# An empty one is likelier a slip in a script than a wish for an open server.
Password = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\PC{1,200}$")]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, frozen=True, validate_default=False)

    url: Annotated[str | None, AfterValidator(_origin)] = None
    proxies: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_networks)] = LOOPBACK
    password: Password | None = Field(default=None, repr=False)
    metrics_token: Password | None = Field(default=None, repr=False)
    limits: Annotated[int, Field(ge=1, le=1_000_000), _blank_as(1)] = 1
    """Multiplies the limits on how many and how often."""
    log: Annotated[Literal["problems", "requests"], _blank_as("problems")] = "problems"


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        cure = CURES[name].format(quoted(str(fault["input"])))
        raise TiltboardError(f"{PREFIX}{name.upper()} {cure}") from None
