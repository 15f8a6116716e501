"""The section on cards."""

from collections.abc import Collection

from tiltboard.lab.intervals import FEWEST
from tiltboard.lab.report.cards import Draws, Effect
from tiltboard.lab.report.parts import Finding, Plot, Row, Section, points
from tiltboard.scene import counted
from tiltboard.scene.study import Entry

SHOWN = 8
"""At each end of the ranking. The rest are folded away, deck by deck."""


def cards(draws: Draws, entries: Collection[Entry], which: str) -> Section:
    effects = draws.effects()
    rows = [
        Row(one.card.title, one.change, one.clear, f"{one.draws:,} draws. {one.card.text}")
        for one in effects
    ]
    notes = [
        "Each figure is the change in a player’s chance of winning, in percentage points, on "
        "drawing this card in place of an average card of the same deck. The shuffle picks the "
        "card, so read it as cause, for these bots. It does not say whether the deck is good to "
        "draw from. Merely counting who held a card would be association: long matches and "
        f"stuck players draw more of everything. {which}"
    ]
    if effects:
        lone = sum(effect.change.excludes(0) for effect in effects)
        notes.append(
            f"Of {counted(len(effects), 'interval')}, {lone} miss zero, and luck alone would give "
            f"about {len(effects) / 20:.1f}. A dot is solid only if it stands out among so many. "
            "The ends of any ranking are partly luck, so expect them to shrink on another seed."
        )
    if rare := len(entries) - len(effects):
        unseen = len(entries) - len(draws.cards)
        notes.append(
            f"Left out as drawn in fewer than {FEWEST} matches: {counted(rare, 'card')}, "
            f"of which {unseen} never came up."
        )
    plots, folded = [Plot("Every card", rows, 0, signed=True)] if rows else [], []
    if len(rows) > 3 * SHOWN:
        brief = [
            row._replace(note=f"{one.card.deck}, {one.draws:,} draws")
            for row, one in zip(rows, effects, strict=True)
        ]
        # A sure effect of middling size tells more than a large one from a few draws.
        brief.sort(key=_surest, reverse=True)
        ends = {"Surest to help": brief[:SHOWN], "Surest to harm": brief[: -SHOWN - 1 : -1]}
        reach = brief[:SHOWN] + brief[-SHOWN:]
        plots = [Plot(title, end, 0, signed=True, reach=reach) for title, end in ends.items()]
        for deck in sorted({effect.card.deck for effect in effects}):
            own = [row for row, one in zip(rows, effects, strict=True) if one.card.deck == deck]
            folded.append(Plot(deck, own, 0, signed=True))
    return Section("cards", "Each card’s effect", [_finding(effects)], notes, plots, folded=folded)


def _surest(row: Row) -> float:
    value, low, high = row.estimate
    return value / (high - low) if high > low else 0


def _finding(effects: list[Effect]) -> Finding:
    if not effects:
        return Finding("No card came up often enough to judge.", "Play more matches.")
    clear = [effect for effect in effects if effect.clear]
    if not clear:
        widths = sorted(effect.change.high - effect.change.value for effect in effects)
        return Finding(
            "No card clearly changes the chance of winning.",
            f"Of {len(effects)} measured, none stands out from its deck by more than luck. "
            f"A typical one is known to within {100 * widths[len(widths) // 2]:.1f} points.",
        )
    said = [
        f"“{effect.card.title}” {verb} most, at {points(effect.change)}."
        for effect, verb, sign in ((clear[0], "helps", 1), (clear[-1], "harms", -1))
        if sign * effect.change.value > 0
    ]
    verb = "changes" if len(clear) == 1 else "change"
    headline = f"{len(clear)} of {len(effects)} cards clearly {verb} the chance of winning."
    return Finding(headline, " ".join(said))
