"""Rule 7: CHANGE alters one trait."""

from tiltboard.games.privilege.rules.characters import fair_pair
from tiltboard.games.privilege.rules.events import ChangedTrait
from tiltboard.games.privilege.rules.state import Character, Table
from tiltboard.games.privilege.schema.models import TRAITS, Contents
from tiltboard.kernel import Question

CHANGE_OR_KEEP = Question("change")

KEEP = "keep"


def changes(pack: Contents, character: Character, other: Character) -> dict[str, Character]:
    """Each value that a character may take on, with the character that results."""
    altered = {
        value: (*character[:index], value, *character[index + 1 :])
        for index, trait in enumerate(TRAITS)
        for value in pack.by_trait[trait]
        if value not in character
    }
    return {value: new for value, new in altered.items() if fair_pair(new, other)}


def offer_change(table: Table, seat: int) -> None:
    player, other = table.state.players[seat], table.state.players[1 - seat]
    offered = changes(table.pack, player.character, other.character)
    value = table.ask(seat, CHANGE_OR_KEEP, [*offered, KEEP])
    if value != KEEP:
        (old,) = set(player.character).difference(offered[value])
        player.character = offered[value]
        table.emit(ChangedTrait(seat, old, value))
