"""How a game describes its pack."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

P = TypeVar("P")
C = TypeVar("C", bound="Card")

MOST_CARDS = 10_000

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]
Colour = Annotated[str, StringConstraints(pattern="^#[0-9a-fA-F]{6}$")]
Name = Annotated[str, StringConstraints(pattern="^[a-z0-9][a-z0-9-]*$", max_length=80)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Card(Model):
    id: Name
    text: Text
    count: Annotated[int, Field(ge=1, le=MOST_CARDS)] = 1

    @property
    def copies(self) -> list[str]:
        """A name for each physical card."""
        return [self.id, *(f"{self.id}#{copy}" for copy in range(2, self.count + 1))]


class Fault(NamedTuple):
    file: str
    where: str
    what: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


Decks: TypeAlias = Mapping[str, list[Any]]


@dataclass(frozen=True, kw_only=True)
class PackShape(Generic[P]):
    decks: Mapping[str, type[Card]]
    board: type[Model]
    check: Callable[[Decks, Any], Iterable[Fault]]
    """Faults that no single card shows. It gets the cards that are sound."""
    build: Callable[[Decks, Any], P]
    """The checked cards and board in the form that the rules want."""


NO_PACK: PackShape[Any] = PackShape(
    decks={}, board=Model, check=lambda *_: (), build=lambda *_: None
)


def by_copy(cards: Iterable[C]) -> dict[str, C]:
    """Each card under the name of each physical copy."""
    return {copy: card for card in cards for copy in card.copies}


def shared_ids(decks: Decks) -> Iterator[Fault]:
    """For a game that names a card without its deck."""
    deck_of: dict[str, str] = {}
    for deck, cards in decks.items():
        for card in cards:
            if deck_of.setdefault(card.id, deck) != deck:
                what = f"A card of {deck_of[card.id]} has this id. Change one"
                yield Fault(f"{deck}.toml", f"card {card.id!r}", what)
