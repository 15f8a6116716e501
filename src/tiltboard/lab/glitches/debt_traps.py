"""Penalties for a debt that leave the debt in place, and so strike again and again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tiltboard.kernel.asking import Answer
from tiltboard.kernel.table import AnyTable, Checkpoint
from tiltboard.lab.glitches.bench import Bench, Now, Played, fits, stop
from tiltboard.lab.glitches.holdings import Path, name_of, numbers, own_values, with_value
from tiltboard.lab.glitches.leads import Lead, Proof
from tiltboard.lab.glitches.styles import against_random, everyone, steady
from tiltboard.lab.glitches.turns import WholeTurn, whole_turns
from tiltboard.scene import listed

STRIKES = 3
OTHER_DICE = 8
AT_LEAST = 6
"""A penalty that comes with so many of the other dice is a rule's doing, and not bad luck."""


def lead(bench: Bench, key: bytes, match: Played, turns: list[WholeTurn], seat: int) -> Lead | None:
    """The seat must have played steadily whenever it was in debt."""
    for path, spell in _spells(bench, turns, seat):
        if _strikes(bench, path, spell):
            before = match.answers[: spell[0].answers_before]
            # Other luck in the bots' own choices may lead out of the trap.
            for attempt in range(OTHER_DICE):
                check = partial(_check, seat, path, attempt)
                if check(bench, bench.replay(bench.opening(key), before)):
                    return Lead("debt-trap", name_of(path), key, before, seat, check)
    return None


def _check(seat: int, path: Path, attempt: int, bench: Bench, played: Played) -> Proof | None:
    """From here the seat plays steadily, and is struck before it is ever out of debt."""
    good = against_random(bench, seat, steady(bench), bench.chance("debt", attempt))

    def while_in_debt(table: AnyTable, now: Now) -> Answer:
        in_debt = table.active != seat or _owes(bench, table.start.state, seat, path)
        return good(table, now) if in_debt else stop()

    if played.error or not _owes(bench, played.position.table.state, seat, path):
        return None
    onward = bench.play(played.position, while_in_debt)
    turns = whole_turns(onward.position)
    spell = [one for one in turns if one.seat == seat and one.answers_before >= len(played.answers)]
    found = _strikes(bench, path, spell)
    if found is None:
        return None
    strikes, signs = found
    name, last = name_of(path), strikes[-1]
    summary = (
        f"Seat {seat} falls into a debt trap: because its `{name}` is below zero it is set back "
        f"({listed(f'`{sign}`' for sign in sorted(signs))}), which leaves the debt in place, so "
        f"that it is set back again. Under steady play that happens in turns "
        f"{listed(str(turn.start.turns + 1) for turn in strikes)}, and `{name}` ends at "
        f"{own_values(bench.setup, last.end.state, seat)[path]:,}. Luck may still free it."
    )
    shown = onward.answers[: last.answers_before + len(last.answers) - len(played.answers)]
    return Proof(summary, bench.replay(played.position, shown).position)


def _owes(bench: Bench, state: Any, seat: int, path: Path) -> bool:
    return numbers(own_values(bench.setup, state, seat)).get(path, 0) < 0


def _spells(
    bench: Bench, turns: list[WholeTurn], seat: int
) -> Iterator[tuple[Path, list[WholeTurn]]]:
    """Runs of a seat's turns that all begin with the same number below zero."""
    running: dict[Path, list[WholeTurn]] = {}
    for turn in turns:
        if turn.seat == seat:
            own = numbers(own_values(bench.setup, turn.start.state, seat))
            for path in [path for path in running if own.get(path, 0) >= 0]:
                yield path, running.pop(path)
            for path in [path for path, value in own.items() if value < 0]:
                running.setdefault(path, []).append(turn)
    yield from running.items()


def _strikes(
    bench: Bench, path: Path, spell: list[WholeTurn]
) -> tuple[list[WholeTurn], set[str]] | None:
    """The first setbacks that the debt caused by one rule, and the events that mark that rule."""
    falls = [
        turn
        for turn in spell
        if _standing(bench, turn.end, turn.seat, path)
        < _standing(bench, turn.start, turn.seat, path)
        and _owes(bench, turn.end.state, turn.seat, path)
    ]
    if len(falls) < STRIKES:
        return None
    caused = [(turn, _caused(bench, turn, path)) for turn in falls]
    for sign in sorted({sign for _turn, signs in caused for sign in signs}):
        alike = [(turn, signs) for turn, signs in caused if sign in signs][:STRIKES]
        strikes = [turn for turn, _signs in alike]
        if len(alike) == STRIKES and any(_is_certain(bench, turn, path) for turn in strikes):
            return strikes, set.intersection(*(signs for _turn, signs in alike))
    return None


def _standing(bench: Bench, at: Checkpoint[Any], seat: int, path: Path) -> tuple[int, ...]:
    """The score, apart from the debt itself."""
    return tuple(bench.setup.rules.score(bench.setup, with_value(at.state, path, 0), seat))


def _caused(bench: Bench, turn: WholeTurn, path: Path) -> set[str]:
    """The events that go, along with the setback, if the same turn is played with no debt."""
    solvent = _again(bench, turn, replace(turn.start, state=with_value(turn.start.state, path, 0)))
    seat = turn.seat
    if not solvent or _standing(bench, solvent.end, seat, path) <= _standing(
        bench, turn.end, seat, path
    ):
        return set()
    return {event.kind for event in turn.events} - {event.kind for event in solvent.events}


def _is_certain(bench: Bench, turn: WholeTurn, path: Path) -> bool:
    others = (_again(bench, turn, turn.start, dice) for dice in range(OTHER_DICE))
    before = _standing(bench, turn.start, turn.seat, path)
    struck = (
        _standing(bench, other.end, turn.seat, path) < before and bool(_caused(bench, other, path))
        for other in others
        if other
    )
    return sum(struck) >= AT_LEAST


def _again(
    bench: Bench, turn: WholeTurn, start: Checkpoint[Any], dice: int | None = None
) -> WholeTurn | None:
    """With the same answers where they fit, and steady ones elsewhere."""
    left = turn.answers
    good = everyone(bench, steady(bench), bench.chance("again"))

    def style(table: AnyTable, now: Now) -> Answer:
        return left.pop(0) if left and fits(table, left[0]) else good(table, now)

    turns = whole_turns(bench.play(bench.what_if(start, 1, turn.seat, dice), style).position)
    return turns[0] if turns else None
