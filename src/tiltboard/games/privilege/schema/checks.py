"""Privilege's pack: the traits, and how many squares of each kind a board has."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from tiltboard.games.privilege.schema.columns import GUIDE
from tiltboard.games.privilege.schema.squares import INNER_SQUARES, OPEN_TO_ALL
from tiltboard.packs import Card, Colour, Decks, Fault, Model, PackShape

Trait = Literal["eyes", "hair", "skin", "gender"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
MOST_VALUES = 8

Pairs = Annotated[int, Field(ge=0, le=INNER_SQUARES, multiple_of=2)]


class Value(Card):
    """One value of a trait, such as blue eyes."""

    trait: Trait
    word: Annotated[str, Field(min_length=1, max_length=10)]
    colour: Colour
    sign: Literal["venus", "mars", "non-binary", "transgender"] = "non-binary"


class Mix(Model):
    money: Pairs
    dice: Pairs
    change: Pairs
    neither: Pairs
    both: Pairs
    tilt: Annotated[int, Field(ge=1)]

    @property
    def each_alone(self) -> int:
        """The squares that only one character may enter, on an even board."""
        return (
            INNER_SQUARES - self.money - self.dice - self.change - self.neither - self.both
        ) // 2


@dataclass(frozen=True, slots=True)
class Contents:
    values: dict[str, Value]
    by_trait: dict[Trait, tuple[str, ...]]
    mix: Mix


def build(decks: Decks, mix: Mix) -> Contents:
    values: list[Value] = decks["traits"]
    by_trait = {
        trait: tuple(value.id for value in values if value.trait == trait) for trait in TRAITS
    }
    return Contents({value.id: value for value in values}, by_trait, mix)


def check_cards(decks: Decks) -> Iterator[Fault]:
    values: list[Value] = decks["traits"]
    sizes = Counter(value.trait for value in values)
    for trait in TRAITS:
        if not 2 <= sizes[trait] <= MOST_VALUES:
            yield Fault("traits.toml", trait, f"Give each trait 2 to {MOST_VALUES} cards")
    if all(size < 3 for size in sizes.values()):
        yield Fault("traits.toml", "", "Give one trait 3 cards, so that a square can match nobody")
    for value in values:
        if value.id in OPEN_TO_ALL:
            yield Fault.on("traits", value, "id", "A kind of square has this id. Choose another")


def check(_decks: Decks, mix: Mix) -> Iterator[Fault]:
    if mix.each_alone < mix.tilt:
        what = "Too few squares are left to tilt. Lower the counts"
        yield Fault("board.toml", "tilt", what, ("tilt",))


def warn(contents: Contents) -> Iterator[Fault]:
    first: dict[tuple[str, str], Value] = {}
    for value in contents.values.values():
        if (twin := first.setdefault((value.trait, value.word.casefold()), value)) is not value:
            what = f"“{twin.text}” and “{value.text}” have one word on their squares. Change one"
            yield Fault.on("traits", value, "word", what)
    if contents.mix.neither > INNER_SQUARES / 2:
        what = "Over half of the squares match neither character. Lower that count"
        yield Fault("board.toml", "neither", what, ("neither",))


PACK_SHAPE = PackShape(
    decks={"traits": Value},
    board=Mix,
    check=check,
    check_cards=check_cards,
    build=build,
    warn=warn,
    guide=GUIDE,
)
