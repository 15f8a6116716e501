"""The two characters, dealt or built, and always two or three traits apart."""

from itertools import product

from tiltboard.games.privilege.rules.state import Character, Table
from tiltboard.games.privilege.schema.models import TRAITS, Contents
from tiltboard.kernel import Question

BUILD = Question("build")

TRAITS_APART = (2, 3)


def fair_pair(one: Character, other: Character) -> bool:
    return sum(mine != theirs for mine, theirs in zip(one, other, strict=True)) in TRAITS_APART


def characters_beside(pack: Contents, other: Character) -> list[Character]:
    everyone = product(*pack.by_trait.values())
    return [character for character in everyone if not other or fair_pair(character, other)]


def build_character(table: Table, seat: int, allowed: list[Character]) -> None:
    for index, trait in enumerate(TRAITS):
        value = table.ask(seat, BUILD, dict.fromkeys(one[index] for one in allowed), trait)
        allowed = [character for character in allowed if character[index] == value]
        table.state.players[seat].character += (value,)
