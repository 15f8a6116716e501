"""Before anyone wins, the others get a last call to stop them."""

from tiltboard.games.check_your_privilege.rules.event_cards import OUT_OF_TURN
from tiltboard.games.check_your_privilege.rules.event_targets import event_choices
from tiltboard.games.check_your_privilege.rules.events import Declined, ReachedGoal, WasStopped, Won
from tiltboard.games.check_your_privilege.rules.plays import play_card
from tiltboard.games.check_your_privilege.rules.scoring import goal_of, vp_of
from tiltboard.games.check_your_privilege.rules.state import Table
from tiltboard.kernel import Question, StandingOffer

LAST_CALL = Question("last-call")
DECLINE = "decline"
_AT_LAST_CALL = StandingOffer(LAST_CALL, lambda table, seat: [*event_choices(table, seat), DECLINE])


def hold_last_call(table: Table, leader: int) -> None:
    """Everyone else is asked, whatever they hold, until each has declined."""
    deck, state = table.pack, table.state
    table.emit(ReachedGoal(leader))
    undecided = table.others(leader)
    while undecided:
        seat, choice = table.ask_amid(undecided, _AT_LAST_CALL, OUT_OF_TURN)
        if choice == DECLINE:
            undecided.remove(seat)
            table.emit(Declined(seat))
        else:
            play_card(table, seat, choice)
    vp = vp_of(deck, state.players[leader])
    if vp >= goal_of(table.setup):
        table.emit(Won(leader, vp))
        table.win(leader)
    table.emit(WasStopped(leader, vp))
