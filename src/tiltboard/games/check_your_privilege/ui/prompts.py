"""Check Your Privilege's questions, as a player reads them."""

from tiltboard.games.check_your_privilege.rules import last_call, turn
from tiltboard.games.check_your_privilege.rules.event_targets import aimed_at
from tiltboard.games.check_your_privilege.rules.plays import plays_left
from tiltboard.games.check_your_privilege.rules.scoring import goal_of, vp_of
from tiltboard.games.check_your_privilege.rules.state import Sight
from tiltboard.games.check_your_privilege.schema.models import SEAT
from tiltboard.games.check_your_privilege.ui.labels import named
from tiltboard.scene import Choice, Names, Wording, counted, listed

FOLD = "Your plays, as a list"


def word(sight: Sight, names: Names) -> Wording:
    deck, active = sight.pack, sight.active or 0
    choices = [_choice(sight, names, choice) for choice in sight.choices]
    vp, goal = vp_of(deck, sight.state.players[active]), goal_of(sight.setup)
    if sight.question is turn.PLAY:
        kinds = {choice.partition(":")[0] for choice in sight.choices}
        identities, buffs = plays_left(deck, sight.state, active)
        identities, buffs = identities * ("identity" in kinds), buffs * ("buff" in kinds)
        left = [f"{identities} Identit{'ies' if identities > 1 else 'y'}"] * bool(identities)
        left += [counted(buffs, "Buff")] * bool(buffs)
        help_line = (
            f"Tap to play {listed(left, 'and then')}." if left else "No Identity or Buff to play."
        )
        return Wording(
            "Your turn", "End it to claim the win." if vp >= goal else help_line, choices, FOLD
        )
    if sight.question is last_call.LAST_CALL:
        text = f"{names[active]} is about to win" if vp >= goal else "The win is off, for now"
        return Wording(text, "Play any Events now.", choices, FOLD)
    calling = last_call.LAST_CALL.kind in sight.waiting.values()
    text = "Last call" if calling else f"{names[active]}’s turn"
    return Wording(text, "You may play an Event at any time.", choices, FOLD)


def _choice(sight: Sight, names: Names, choice: str) -> Choice:
    if choice in (turn.END, last_call.DECLINE):
        return Choice(choice, "End turn" if choice == turn.END else "Let it stand")
    kind, card, *targets = choice.split(":")
    deck, at = sight.pack, [one for one in targets if not one.startswith(SEAT)]
    label = f"Play {named(deck, [card])}"
    if kind == "buff":
        label += f" under {named(deck, at)}"
    elif targets:
        label += f" at {names[aimed_at(sight.state, targets[0])]}"
        label += "".join(
            f"{link} {named(deck, [one])}"
            for link, one in zip((", on", ", moving it under"), at, strict=False)
        )
    return Choice(choice, label, folded=True)
