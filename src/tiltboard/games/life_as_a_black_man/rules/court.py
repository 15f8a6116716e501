"""The courts: a trial, the roll for a verdict, and pleas."""

from tiltboard.games.life_as_a_black_man.rules.church import go_to_church
from tiltboard.games.life_as_a_black_man.rules.decks import held
from tiltboard.games.life_as_a_black_man.rules.events import (
    HeardVerdict,
    LeftCourt,
    Outcome,
    Pleaded,
    RolledForVerdict,
    Summoned,
)
from tiltboard.games.life_as_a_black_man.rules.lawyers import LAWYERS, hire_lawyer
from tiltboard.games.life_as_a_black_man.rules.prison import imprison
from tiltboard.games.life_as_a_black_man.rules.state import Summons, Table
from tiltboard.games.life_as_a_black_man.schema.contents import Contents
from tiltboard.games.life_as_a_black_man.schema.models import Verdict
from tiltboard.kernel import Question

ROLL_FOR_VERDICT = Question("verdict")
PLEAD = Question("plead")

ACCEPT = "accept"


def verdict_for(pack: Contents, court: str, offenses: int) -> Verdict:
    """What awaits a player who has been to court, any court, this many times before."""
    return pack.verdicts[court][min(offenses, 2)]


def terms(verdict: Verdict, taken_off: int) -> list[int]:
    """The term for each face of the die. At 0 the charges are dropped."""
    return [max(0, verdict.least + pips - taken_off) for pips in range(4)]


def stand_trial(table: Table, seat: int, summons: Summons) -> None:
    player = table.state.players[seat]
    verdict = verdict_for(table.pack, summons.court, player.offenses)
    player.summons = summons
    table.emit(Summoned(seat, summons.court, player.offenses + 1))
    outcome: Outcome = "dismissal"
    term = 0
    if verdict.kind != "dismissal":
        if (lawyer := hire_lawyer(table, seat, summons)) is None:
            summons.been_to_church = True
            go_to_church(table, seat)
            return
        term = roll_for_term(table, seat, verdict, lawyer)
        outcome = verdict.kind if term else "dropped"
    player.summons = None
    player.offenses += 1
    table.emit(HeardVerdict(seat, summons.court, player.offenses, outcome, term))
    if outcome == "sentence":
        imprison(table, seat, term)
    else:
        player.misses += term
        table.emit(LeftCourt(seat, player.at))


def roll_for_term(table: Table, seat: int, verdict: Verdict, lawyer: str) -> int:
    player = table.state.players[seat]
    table.ask(seat, ROLL_FOR_VERDICT, ("roll",))
    face = table.roll(seat, 4, "verdict")
    term = terms(verdict, LAWYERS[lawyer].takes_off)[face - 1]
    table.emit(RolledForVerdict(seat, face, terms(verdict, 0)[face - 1], term))
    while term and (pleas := held(table.pack, player, "reduce")):
        card = table.ask(seat, PLEAD, [*pleas, ACCEPT], term)
        if card == ACCEPT:
            break
        player.held.remove(card)
        term = max(0, term - pleas[card].number)
        table.emit(Pleaded(seat, card, term))
    return term
