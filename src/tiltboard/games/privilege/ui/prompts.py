"""Privilege's questions, as a player reads them."""

from tiltboard.games.privilege.rules import bigger_bank, change, dice, money, stuck, turn
from tiltboard.games.privilege.rules.bigger_bank import refuges
from tiltboard.games.privilege.rules.change import changes
from tiltboard.games.privilege.rules.characters import BUILD
from tiltboard.games.privilege.rules.moves import legal_moves
from tiltboard.games.privilege.rules.open_squares import is_open
from tiltboard.games.privilege.rules.state import Sight
from tiltboard.games.privilege.rules.steps import Move
from tiltboard.games.privilege.rules.stuck import stuck_pieces
from tiltboard.games.privilege.schema.squares import CHANGE, NAMES
from tiltboard.games.privilege.ui.labels import SQUARE_NAMES, TRAIT_NAMES
from tiltboard.scene import Choice, Names, Wording

PLAIN_CHOICES = {
    stuck.EARN: "Earn 1 instead",
    money.BANK: "Bank it",
    money.END: "End my turn",
    dice.ROLL: "Roll the die",
    dice.STAY: "Stay here",
    change.KEEP: "Stay as I am",
    CHANGE: "Change a trait first",
}


def word(sight: Sight, names: Names) -> Wording:
    moves = _moves(sight)
    free_tolls = sight.setup.has("free_tolls")
    choices = [
        _on_board(sight, moves[name], free_tolls) if name in moves else _off_board(sight, name)
        for name in sight.choices
    ]
    return Wording(*_question(sight, names[1 - sight.asked]), choices)


def _question(sight: Sight, opponent: str) -> tuple[str, str]:
    seat = sight.asked
    bank = sight.state.players[seat].bank
    if sight.question is BUILD:
        trait = sight.about[0]
        return (
            f"Choose your character’s {TRAIT_NAMES.get(trait, trait)}",
            "Make someone up. The two characters always differ in two or three traits.",
        )
    match sight.question:
        case money.TAKE_OR_BANK:
            return "Money! Move again, or bank it", _use_of_savings(sight)
        case money.SPEND:
            return "Spend 1 on another move?", f"You have {bank} in the bank. Tap a piece to spend."
        case bigger_bank.GIVE_WAY:
            return "Give way", f"{opponent} has more in the bank and keeps the square. Step aside."
        case dice.ROLL_OR_STAY:
            return "Roll for a jump?", "You go straight ahead to the farthest open square in reach."
        case change.CHANGE_OR_KEEP:
            return (
                "Change one trait?",
                "It opens some squares and closes others for all your pieces.",
            )
    if not stuck_pieces(sight.state, seat):
        return "Your move", "Tap a piece, then a lit square. Get them all to the far side."
    free = sight.setup.has("free_tolls")
    if any(choice.startswith("toll:") for choice in sight.choices):
        way = "gets through for free" if free else f"can pay {opponent} 1 to get through"
        return "Your move", f"Tap a piece. One that is stuck {way}."
    lack = "no toll opens a way for it" if free else "has no toll that you can pay"
    return "Your move", f"Tap a piece. One of them is stuck, and {lack}."


def _use_of_savings(sight: Sight) -> str:
    free = sight.setup.has("free_tolls")
    if sight.setup.has("equal_banks"):
        return f"Savings {'buy moves' if free else 'pay tolls'}, but the banks are evened out."
    return f"Savings {'buy moves' if free else 'pay tolls'} and win contested squares."


def _moves(sight: Sight) -> dict[str, Move]:
    seat, state = sight.asked, sight.state
    if sight.question is bigger_bank.GIVE_WAY:
        return refuges(state, seat, sight.about[0])
    if sight.question not in (turn.MOVE, money.TAKE_OR_BANK, money.SPEND):
        return {}
    bank = state.players[seat].bank - (sight.question is money.SPEND)
    return legal_moves(sight.setup, state, seat, bank)


def _on_board(sight: Sight, move: Move, free_tolls: bool) -> Choice:
    origin, target = NAMES[move.origin], NAMES[move.target]
    label = {
        "step": f"{origin} to {target}",
        "toll": f"{origin} to {target}, {'toll free' if free_tolls else 'paying a toll'}",
        "back": f"{origin} back to {target}",
    }[move.way]
    if special := SQUARE_NAMES.get(sight.state.squares[move.target]):
        label += f" ({special})"
    price = "0" if free_tolls else "−1"
    return Choice(move.name, label, (origin, target), badge=price if move.way == "toll" else "")


def _off_board(sight: Sight, name: str) -> Choice:
    if name not in sight.pack.values:
        return Choice(name, PLAIN_CHOICES[name])
    badge, state = "", sight.state
    if sight.question is change.CHANGE_OR_KEEP:
        now, other = state.players[sight.asked].character, state.players[1 - sight.asked].character
        then = changes(sight.pack, now, other)[name]
        gained = sum(is_open(mark, then) - is_open(mark, now) for mark in state.squares)
        badge = f"{gained:+} open squares".replace("-", "−") if gained else "As many open"
    return Choice(name, sight.pack.values[name].text, icon=f"trait-{name}", badge=badge)
