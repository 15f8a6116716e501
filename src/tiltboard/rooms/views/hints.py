"""What the steady bot would do in a person's seat, from that seat's sight and nothing else."""

from tiltboard.kernel import Sight
from tiltboard.rooms.errors import NotNow
from tiltboard.rooms.room import Room


def hint(room: Room, seat: int) -> str:
    """One of the seat's choices. Asking changes nothing, and asking again gives the same."""
    staging, sight = room.game.staging, Sight.of(room.match, seat)
    question = sight.question
    if question is None or not sight.required:
        raise NotNow("The table is not waiting for you. Ask again when it is.")
    # An attempt is settled from the true answer, and in a contest the choice is the whole game.
    in_arena = any(one.place == "arena" for one in staging.scene(sight, room.names).widgets)
    if question.settle or in_arena or question.kind in staging.guide(room.setup).unhinted:
        raise NotNow("A bot cannot help with this one. It is yours to answer.")
    # Not the chance that the table's own bots use, or a hint would show what they are to do.
    return room.game.steady(sight, room.match.table.chance.fork("hint", room.prompt_id(seat)))
