"""Drawing a DiverseCity card."""

from tiltboard.games.diversecity.rules.events import KeptFaceDown, ReadOut, SawKeptCard
from tiltboard.games.diversecity.rules.hops import Hops, go_to, try_hop
from tiltboard.games.diversecity.rules.riots import riot
from tiltboard.games.diversecity.rules.state import Table
from tiltboard.games.diversecity.rules.votes import read_question
from tiltboard.games.diversecity.schema.models import KEPT


def draw_card(table: Table, seat: int, hops: Hops) -> bool:
    """Returns whether the card has sent the pawn on."""
    state = table.state
    state.deck.refill(state.used)
    if not state.deck:
        return False
    name = table.draw(state.deck, seat, seen_by=(seat,))
    card = table.pack.cards[name]
    if card.kind in KEPT:
        state.players[seat].face_down.add(name)
        table.emit(KeptFaceDown(seat))
        table.emit(SawKeptCard(seat, name), to=(seat,))
        return False
    state.used.append(name)
    if card.kind == "question":
        return read_question(table, seat, name)
    table.emit(ReadOut(seat, name))
    if card.kind == "riot":
        riot(table, seat)
        return False
    return try_hop(table, seat, hops) and go_to(table, seat, card.to)
