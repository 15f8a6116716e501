"""Marriage Cards and Baby Cards."""

from tiltboard.games.life_as_a_black_man.rules.careers import DEGREE, SOME_COLLEGE, suits_wife
from tiltboard.games.life_as_a_black_man.rules.decks import draw
from tiltboard.games.life_as_a_black_man.rules.events import (
    HadChildren,
    Married,
    WifeGraduated,
    WifeHired,
)
from tiltboard.games.life_as_a_black_man.rules.payday import salary
from tiltboard.games.life_as_a_black_man.rules.state import Table, Wife


def marry(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if player.wife is None:
        player.wife = Wife(SOME_COLLEGE)
        table.emit(Married(seat))
        _find_her_work(table, seat, player.wife)


def wife_graduates(table: Table, seat: int) -> None:
    wife = table.state.players[seat].wife
    if wife and wife.education < DEGREE:
        wife.education = DEGREE
        table.emit(WifeGraduated(seat))
        _find_her_work(table, seat, wife)


def have_children(table: Table, seat: int, babies: int) -> None:
    table.state.players[seat].children += babies
    table.emit(HadChildren(seat, babies))


def _find_her_work(table: Table, seat: int, wife: Wife) -> None:
    name = draw(table, seat, "career", lambda card: suits_wife(table.pack.careers[card], wife))
    if name and salary(table.pack, name) >= salary(table.pack, wife.career):
        wife.career = name
        table.emit(WifeHired(seat, name))
