"""Ways to play that go where good play does not."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle, islice

from tiltboard.bots import Bot, Policy, at_random, find_bot
from tiltboard.bots.answers import poll
from tiltboard.kernel import Chance
from tiltboard.kernel.questions import Answer
from tiltboard.kernel.sight import AnySight
from tiltboard.kernel.table import AnyTable
from tiltboard.lab.glitches.holdings import own_values
from tiltboard.lab.glitches.runner import Now, Runner, Style, stop
from tiltboard.lab.glitches.turns import without_past

SECOND_THOUGHTS = 12


def seated(runner: Runner, policy_of: Callable[[int], Policy], chance: Chance) -> Style:
    bots = {seat: Bot(policy_of(seat)) for seat in range(runner.setup.players)}
    return lambda table, now: poll(table, now, bots, chance) or stop()


def everyone(runner: Runner, policy: Policy, chance: Chance) -> Style:
    return seated(runner, lambda _seat: policy, chance)


def against_random(runner: Runner, seat: int, policy: Policy, chance: Chance) -> Style:
    return seated(runner, lambda other: policy if other == seat else at_random, chance)


def steady(runner: Runner) -> Policy:
    return find_bot("steady", runner.game).policy


def careless(runner: Runner, slips: float) -> Policy:
    """Steady, but this share of its answers is random."""
    good = steady(runner)
    return lambda sight, chance: (at_random if chance.happens(slips) else good)(sight, chance)


def hasty(runner: Runner) -> Policy:
    """Steady in the first answer of a turn, and random in what follows from it."""
    good, last_turn = steady(runner), -1

    def policy(sight: AnySight, chance: Chance) -> str:
        nonlocal last_turn
        first, last_turn = sight.turns != last_turn, sight.turns
        return (good if first else at_random)(sight, chance)

    return policy


def reformed(runner: Runner, rounds: int) -> Policy:
    """For so many rounds it does anything but what steady would, and then it tries to win."""
    good = steady(runner)

    def policy(sight: AnySight, chance: Chance) -> str:
        best = good(sight, chance)
        if sight.turns > rounds * runner.setup.players:
            return best
        return chance.pick([choice for choice in sight.choices if choice != best] or [best])

    return policy


def curious(tried: Counter[str]) -> Policy:
    """Picks what has been tried least."""

    def policy(sight: AnySight, chance: Chance) -> str:
        choice = min(chance.shuffled(sight.choices), key=tried.__getitem__)
        tried[choice] += 1
        return choice

    return policy


def stubborn() -> Policy:
    """Ranks the choices by chance, once, and never changes its mind."""
    ranks: dict[str, int] = {}

    def policy(sight: AnySight, chance: Chance) -> str:
        for choice in sight.choices:
            if choice not in ranks:
                ranks[choice] = chance.below(1 << 30)
        return max(sight.choices, key=ranks.__getitem__)

    return policy


def until(last_turn: int, style: Style) -> Style:
    return lambda table, now: style(table, now) if table.turns <= last_turn else stop()


def unhelpful(runner: Runner, seat: int, style: Style) -> Style:
    """The rivals think again about any answer that would change what this seat has."""

    def grudging(table: AnyTable, now: Now) -> Answer:
        answer = style(table, now)
        if answer.seat == seat:
            return answer
        position, before = without_past(now()), own_values(runner.setup, table.state, seat)
        for _try in range(SECOND_THOUGHTS):
            after = runner.replay(position, [answer]).position.table.state
            if answer.seat == seat or own_values(runner.setup, after, seat) == before:
                break
            answer = style(table, now)
        return answer

    return grudging


def looping(
    seat: int | None,
    loop: Sequence[Answer],
    laps: int,
    otherwise: Style,
    on_lap: Callable[[AnyTable], object] = lambda _table: None,
) -> Style:
    """Gives these answers again and again in one seat's turns, for as long as they fit."""
    script = islice(cycle(loop), laps * len(loop))
    given = 0

    def style(table: AnyTable, now: Now) -> Answer:
        nonlocal given
        if table.active != seat:
            return otherwise(table, now)
        if given % len(loop) == 0:
            on_lap(table)
        answer = next(script, None)
        if answer is None or not table.fits(answer):
            stop()
        given += 1
        return answer

    return style
