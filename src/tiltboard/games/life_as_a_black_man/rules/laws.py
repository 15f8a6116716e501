"""What must hold whenever play pauses."""

from tiltboard.games.life_as_a_black_man.rules.decks import in_hand
from tiltboard.games.life_as_a_black_man.rules.state import Setup, State, board_of
from tiltboard.games.life_as_a_black_man.rules.transportation import STILL_ROLLS


def laws(setup: Setup, state: State) -> dict[str, bool]:
    board, players, held = board_of(setup), state.players, in_hand(state)
    return {
        "the ledger balances": sum(state.ledger.values()) == sum(one.money for one in players),
        "no card is held twice": len(set(held)) == len(held),
        "every pawn is on the board": all(one.at in board.spaces for one in players),
        "sentences are served in Prison, with no career": all(
            not one.career if one.in_prison else not one.sentence for one in players
        ),
        "whoever is in Church has a way back": all(
            one.at.startswith("church") == one.in_church for one in players
        ),
        "nobody waits more than three rolls": all(
            one.still_rolls <= STILL_ROLLS for one in players
        ),
        "nobody pays for what a house rule makes free": not any(
            setup.has(rule) and state.ledger.get(heading)
            for rule, heading in (("same_lawyer", "lawyers"), ("no_rent", "rent"))
        ),
    }
