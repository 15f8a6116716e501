"""The courts, lawyers and prison."""

from tiltboard.games.life_as_a_black_man.rules.careers import lose_career
from tiltboard.games.life_as_a_black_man.rules.house_rules import lawyers_of
from tiltboard.games.life_as_a_black_man.rules.money import SELL, deal, post
from tiltboard.games.life_as_a_black_man.rules.movement import go_to_church, send
from tiltboard.games.life_as_a_black_man.rules.state import Player, Summons, Table, board_of
from tiltboard.games.life_as_a_black_man.rules.tariffs import LAWYERS
from tiltboard.games.life_as_a_black_man.schema.checks import Contents
from tiltboard.games.life_as_a_black_man.schema.effects import Effect
from tiltboard.games.life_as_a_black_man.schema.models import Verdict
from tiltboard.kernel import Question

HIRE = Question("lawyer")
ROLL_FOR_VERDICT = Question("verdict")
PLEAD = Question("plead")

CHURCH = "church"
ACCEPT = "accept"


def verdict_for(pack: Contents, court: str, offenses: int) -> Verdict:
    """What awaits a player who has been to court, any court, this many times before."""
    return pack.verdicts[court][min(offenses, 2)]


def terms(verdict: Verdict, taken_off: int) -> list[int]:
    """The term for each face of the die. At 0 the charges are dropped."""
    return [max(0, verdict.least + pips - taken_off) for pips in range(4)]


def held(pack: Contents, player: Player, effect_name: str) -> dict[str, Effect]:
    return {
        card: effect
        for card in player.held
        for branch in pack.cards[card].branches
        for effect in branch
        if effect.name == effect_name
    }


def stand_trial(table: Table, seat: int, summons: Summons) -> None:
    player = table.state.players[seat]
    verdict = verdict_for(table.pack, summons.court, player.offenses)
    player.summons = summons
    table.emit("summoned", seat, summons.court, player.offenses + 1)
    outcome, term = "dismissal", 0
    if verdict.kind != "dismissal":
        if (lawyer := hire_lawyer(table, seat, summons)) is None:
            summons.been_to_church = True
            go_to_church(table, seat)
            return
        term = roll_for_term(table, seat, verdict, lawyer)
        outcome = verdict.kind if term else "dropped"
    player.summons = None
    player.offenses += 1
    table.emit("verdict", seat, summons.court, player.offenses, outcome, term)
    if outcome == "sentence":
        lose_career(table, seat)
        player.sentence = term
        send(table, seat, "prison")
    else:
        player.misses += term
        table.emit("leaves-court", seat, player.at)


def hire_lawyer(table: Table, seat: int, summons: Summons) -> str | None:
    """Returns None for a player who goes to Church first."""
    player = table.state.players[seat]
    church = [] if table.setup.repaired and summons.been_to_church else [CHURCH]
    lawyers, assigned = lawyers_of(table.setup), table.setup.has("same_lawyer")
    while True:
        in_reach = [name for name, lawyer in lawyers.items() if lawyer.fee <= max(0, player.money)]
        sale = [SELL] if player.car and not assigned else []
        choice = table.ask(seat, HIRE, [*in_reach, *sale, *church])
        if choice != SELL:
            break
        deal(table, seat, SELL)
    if choice == CHURCH:
        return None
    summons.lawyer = choice
    table.emit("assigned" if assigned else "retains", seat, choice)
    post(table, seat, {"lawyers": -lawyers[choice].fee})
    return choice


def roll_for_term(table: Table, seat: int, verdict: Verdict, lawyer: str) -> int:
    player = table.state.players[seat]
    table.ask(seat, ROLL_FOR_VERDICT, ("roll",))
    face = table.roll(seat, 4, "verdict")
    term = terms(verdict, LAWYERS[lawyer].takes_off)[face - 1]
    table.emit("rolls-verdict", seat, face, terms(verdict, 0)[face - 1], term)
    while term and (pleas := held(table.pack, player, "reduce")):
        card = table.ask(seat, PLEAD, [*pleas, ACCEPT], term)
        if card == ACCEPT:
            break
        player.held.remove(card)
        term = max(0, term - pleas[card].number)
        table.emit("pleads", seat, card, term)
    return term


def release_if_served(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if not player.in_prison or player.sentence or player.misses:
        return
    board = board_of(table.setup)
    promises = held(table.pack, player, "release-to")
    places = {card: board.foot_of(effect.target) for card, effect in promises.items()}
    best = min(places, key=lambda card: board.to_freedom[places[card]], default=None)
    spent = [best, *table.pack.decks["prison"]]
    player.held = [card for card in player.held if card not in spent]
    table.emit("released", seat)
    send(table, seat, places[best] if best else "neighborhood")
