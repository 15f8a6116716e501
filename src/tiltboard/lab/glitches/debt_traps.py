"""Penalties for a debt that leave the debt in place, and so strike again and again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from tiltboard.kernel.questions import Answer
from tiltboard.kernel.table import AnyTable, Checkpoint
from tiltboard.lab.glitches.holdings import Path, name_of, numbers, own_values, with_value
from tiltboard.lab.glitches.leads import Lead, Proof
from tiltboard.lab.glitches.runner import Bench, Now, Played, stop
from tiltboard.lab.glitches.styles import everyone, steady
from tiltboard.lab.glitches.turns import WholeTurn, whole_turns
from tiltboard.scene import listed

KIND = "debt-trap"
STRIKES = 3
ESCAPES = 30
FEWEST_RELAPSES = 3
OTHER_DICE = 8
AT_LEAST = 6
"""A penalty that comes with so many of the other dice is a rule's doing, and not bad luck."""


def suspects(bench: Bench, turns: list[WholeTurn]) -> Iterator[tuple[int, Path]]:
    """Each seat and debt that was punished at least once, and stayed."""
    for seat in range(bench.setup.players):
        for path, spell in _spells(bench, turns, seat):
            if _strikes(bench, path, spell, 1):
                yield seat, path


def lead(bench: Bench, key: bytes, match: Played, seat: int, path: Path) -> Lead | None:
    check = partial(_check, seat, path)
    proof = check(bench, match)
    return proof and Lead(KIND, name_of(path), key, proof.position.answers, seat, check)


def _check(seat: int, path: Path, bench: Bench, played: Played) -> Proof | None:
    for owed, spell in _spells(bench, whole_turns(played.position), seat):
        found = _strikes(bench, path, spell, STRIKES) if owed == path else None
        if found is None:
            continue
        strikes, signs = found
        last = strikes[-1]
        relapses = (dice for dice in range(ESCAPES) if _relapses(bench, last, path, dice))
        if len([*islice(relapses, FEWEST_RELAPSES)]) < FEWEST_RELAPSES:
            continue
        shown = played.answers[: last.answers_before + len(last.answers)]
        return Proof(
            _summary(bench, path, strikes, signs),
            bench.reach(last.start.chance.key, shown).position,
            more=partial(_odds, bench, last, path),
        )
    return None


def _summary(bench: Bench, path: Path, strikes: list[WholeTurn], signs: set[str]) -> str:
    seat = strikes[0].seat
    rules = bench.rules_behind(signs) or [f"`{sign}`" for sign in sorted(signs)]
    debts = (own_values(bench.setup, turn.end.state, seat)[path] for turn in strikes)
    return (
        f"Seat {seat} is caught in a debt trap: it is set back by {listed(rules)} because its "
        f"`{name_of(path)}` is below zero, but is still in debt afterwards, and so is set back "
        f"again. That happened in turns {listed(str(turn.start.turns + 1) for turn in strikes)}, "
        f"and left it owing {listed(f'{-debt:,}' for debt in debts)}."
    )


def _odds(bench: Bench, strike: WholeTurn, path: Path) -> str:
    relapses = sum(_relapses(bench, strike, path, dice) for dice in range(ESCAPES))
    return (
        " From there, steady play was set back once more before it could pay "
        f"in {relapses} of {ESCAPES} tries."
    )


def _relapses(bench: Bench, strike: WholeTurn, path: Path, dice: int) -> bool:
    """Whether steady play is struck again. A debt that can be left at will is no trap."""
    seat = strike.seat
    good = everyone(bench, steady(bench), bench.chance("escape", dice))

    def while_in_debt(table: AnyTable, now: Now) -> Answer:
        return good(table, now) if _owes(bench, table.start.state, seat, path) else stop()

    onward = bench.play(bench.what_if(strike.end, bench.rounds, seat, dice), while_in_debt)
    spell = [turn for turn in whole_turns(onward.position) if turn.seat == seat]
    return any(_caused(bench, turn, path) for turn in _falls(bench, path, spell))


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
    bench: Bench, path: Path, spell: list[WholeTurn], times: int
) -> tuple[list[WholeTurn], set[str]] | None:
    """The first setbacks that the debt caused by one rule, and the events that mark that rule."""
    falls = _falls(bench, path, spell)
    if len(falls) < times:
        return None
    caused = [(turn, _caused(bench, turn, path)) for turn in falls]
    for sign in sorted({sign for _turn, signs in caused for sign in signs}):
        alike = [(turn, signs) for turn, signs in caused if sign in signs][:times]
        strikes = [turn for turn, _signs in alike]
        if len(alike) == times and any(_is_certain(bench, turn, path) for turn in strikes):
            return strikes, set.intersection(*(signs for _turn, signs in alike))
    return None


def _falls(bench: Bench, path: Path, turns: list[WholeTurn]) -> list[WholeTurn]:
    """Those that lose ground, and end in debt."""
    return [
        turn
        for turn in turns
        if _standing(bench, turn.end, turn.seat, path)
        < _standing(bench, turn.start, turn.seat, path)
        and _owes(bench, turn.end.state, turn.seat, path)
    ]


def _standing(bench: Bench, at: Checkpoint[Any], seat: int, path: Path) -> tuple[int, ...]:
    """The score, apart from the debt itself."""
    return tuple(bench.setup.rules.score(bench.setup, with_value(at.state, path, 0), seat))


def _caused(bench: Bench, turn: WholeTurn, path: Path) -> set[str]:
    """The events that go, along with the setback, if the same turn is played with no debt."""
    solvent = _again(bench, turn, replace(turn.start, state=with_value(turn.start.state, path, 0)))
    in_debt = _standing(bench, turn.end, turn.seat, path)
    if not solvent or _standing(bench, solvent.end, turn.seat, path) <= in_debt:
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
        return left.pop(0) if left and table.fits(left[0]) else good(table, now)

    turns = whole_turns(bench.play(bench.what_if(start, 1, turn.seat, dice), style).position)
    return turns[0] if turns else None
