"""What the debrief tells of Life As A Black Man."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import TypeAlias

from tiltboard.authoring.analysis import lesson
from tiltboard.authoring.analysis.lesson import (
    LENGTH,
    Comparison,
    Distribution,
    Lesson,
    Progress,
    Replay,
    Replays,
    Spot,
    Start,
    Swing,
    unranking,
)
from tiltboard.games.life_as_a_black_man.analysis.discussion import findings, talk
from tiltboard.games.life_as_a_black_man.art.symbols import AREAS
from tiltboard.games.life_as_a_black_man.rules.events import (
    Drew,
    FellIntoDebt,
    HeardVerdict,
    Moved,
    Released,
    Restarted,
    Rolled,
    Waited,
)
from tiltboard.games.life_as_a_black_man.rules.freedom import steps_to_freedom
from tiltboard.games.life_as_a_black_man.rules.opening import START_BY_FACE
from tiltboard.games.life_as_a_black_man.rules.state import Setup, State, Table, board_of
from tiltboard.games.life_as_a_black_man.schema.contents import Contents
from tiltboard.games.life_as_a_black_man.ui.log import tell
from tiltboard.games.life_as_a_black_man.ui.scene import scene
from tiltboard.games.life_as_a_black_man.ui.story import story
from tiltboard.kernel.position import Position
from tiltboard.scene import counted
from tiltboard.scene.text import in_quotes

Moment: TypeAlias = lesson.Moment[State, Contents]
Measure: TypeAlias = lesson.Measure[State, Contents]

STARTS = sorted(set(START_BY_FACE))
ALONG = "Spaces toward Freedom"
MOVING = ("forward", "back", "go-to")


def whole_way(setup: Setup) -> int:
    return max(map(board_of(setup).to_freedom.__getitem__, STARTS))


def progress(setup: Setup, state: State, seat: int) -> int:
    """Prison is as far back as anyone can be: the sentence shows as time."""
    return max(0, whole_way(setup) - steps_to_freedom(setup, state.players[seat]))


def cause(swing: Swing, pack: Contents) -> str:
    if swing.gain < 0 and any(one.outcome == "sentence" for one in swing.own(HeardVerdict)):
        return "was sent to Prison"
    if swing.gain < 0 and swing.own(Restarted):
        return "was sent back by debt"
    if swing.own(Released):
        return "came out of Prison"
    cards = [
        f"drew {in_quotes(pack.cards[one.card].title)}"
        for one in swing.own(Drew)
        if any(effect.name in MOVING for effect in pack.cards[one.card].branches[not one.applies])
    ]
    if swing.gain < 0:
        return cards[-1] if cards else "took a detour"
    return " and ".join([*_rolled(swing), *cards])


def _rolled(swing: Swing) -> list[str]:
    """Nothing for a roll in Church, which brings Freedom no nearer."""
    moves = [one for one in swing.own(Moved) if one.how == "rolled" and one.came_from != "church"]
    return [
        f"rolled a {roll.face}{' in an SUV' * (len(move.path) > roll.face)}"
        for roll, move in zip(swing.own(Rolled), moves, strict=False)
    ]


# Same dice, different start


def starts(match: Position[State, Contents], seat: int) -> list[Start[State, Contents]]:
    real = match.table.state.players[seat].start
    return [
        Start(AREAS[area].name, AREAS[area].name[0], area == real, _born(match.setup, seat, area))
        for area in STARTS
    ]


def _born(setup: Setup, seat: int, area: str) -> Setup:
    def opening(table: Table) -> None:
        """He plays alone, so that nobody else's win cuts his life short."""
        setup.rules.opening(table)
        player = table.state.players[seat]
        player.at = player.start = area
        table.order = (seat,)

    options = {**setup.options, "play_on": "false"}
    return replace(setup, options=options, rules=replace(setup.rules, opening=opening))


def told(replay: Replay) -> str:
    return f"{'Free in' if replay.won else 'Not free after'} {counted(replay.outcome, 'round')}"


def contrast(name: str, replays: Sequence[Replay]) -> str:
    best, *_, worst = sorted(replays, key=lambda replay: replay.outcome)
    bot = f"With {name}’s dice, a bot"
    if not best.won:
        return f"{bot} does not reach Freedom from any start."
    if best.outcome == worst.outcome:
        return f"{bot} reaches Freedom in {counted(best.outcome, 'round')} from every start."
    slowest = f"takes {worst.outcome}" if worst.won else f"is not free after {worst.outcome}"
    return (
        f"{bot} reaches Freedom in {counted(best.outcome, 'round')} from {best.start}, "
        f"but {slowest} from {worst.start}."
    )


def tally(replays: Mapping[str, Sequence[Replay]], differ: bool) -> str:
    means = {start: fmean(one.outcome for one in runs) for start, runs in replays.items()}
    fastest, *_, slowest = sorted(means, key=means.__getitem__)
    return (
        f"With everyone’s dice, a bot took {means[fastest]:.1f} rounds on average from {fastest} "
        f"and {means[slowest]:.1f} from {slowest}, a gap "
        f"{'too big to put down to luck' if differ else 'that may be only luck'}."
    )


# Among simulated matches


def spots(moment: Moment) -> Iterator[Spot]:
    for seat, player in enumerate(moment.state.players):
        yield Spot(AREAS[player.start].name, progress(moment.setup, moment.state, seat), seat)


def compared(found: Comparison) -> str:
    means = {row.name: fmean(row.simulated) for row in found.rows if row.simulated}
    least, most = min(means, key=means.__getitem__), max(means, key=means.__getitem__)
    gap = round(means[most], 1) - round(means[least], 1)  # Of the averages as the chart gives them.
    among = f"In {found.matches:,} matches between equal bots"
    if not found.rows_differ:
        return f"{among}, no start did clearly better than another."
    return (
        f"{among}, those who began in {least} ended {gap:.1f} spaces behind those from {most}, "
        "on average."
    )


DISTRIBUTION: Distribution[State, Contents] = Distribution(
    title=ALONG, dot="player", spots=spots, caption=compared
)


# House rules


def _players(end: Moment, seats: set[int]) -> tuple[int, int]:
    return len(seats), end.setup.players


def _hollywood_wins(end: Moment) -> tuple[int, int]:
    born = {seat for seat, one in enumerate(end.state.players) if one.start == "hollywood"}
    return len(born.intersection(end.winners)), len(born)


MEASURES: dict[str, list[Measure]] = {
    "same_lawyer": [
        Measure(
            title="Players who are sent to Prison",
            says="{} of players go to Prison",
            of=lambda end: _players(
                end, {one.seat for one in end.facts[HeardVerdict] if one.outcome == "sentence"}
            ),
            kind="share",
        ),
        Measure(
            title="Paid to lawyers, per match",
            says="a table pays lawyers {} a match",
            of=lambda end: (-end.state.ledger.get("lawyers", 0), 1),
            kind="dollars",
        ),
    ],
    "starting_car": [
        Measure(
            title="Turns stuck with no car, per player",
            says="a player spends {} turns stuck with no car",
            of=lambda end: (len(end.facts[Waited]), end.setup.players),
        ),
        LENGTH,
    ],
    "no_rent": [
        Measure(
            title="Players who fall into debt",
            says="{} of players fall into debt",
            of=lambda end: _players(end, {one.seat for one in end.facts[FellIntoDebt]}),
            kind="share",
        ),
        Measure(
            title="Players from Hollywood who win",
            says="players who start in high-rent Hollywood win {} of the time",
            of=_hollywood_wins,
            kind="share",
        ),
    ],
}

LESSON: Lesson[State, Contents] = Lesson(
    progress=Progress(
        title=ALONG,
        noun="space",
        value=progress,
        goal=whole_way,
        cause=cause,
        start=lambda state, seat: f"from {AREAS[state.players[seat].start].name}",
    ),
    replays=Replays(
        starts=starts,
        how=(
            "We played each life again from all four starts, alone on the board and with the same "
            "rolls in the same order. Another start brings other spaces, cards and rent."
        ),
        gauge=lambda moment, seat: progress(moment.setup, moment.state, seat),
        gauge_title=ALONG,
        outcome=lambda end, _seat: end.rounds,
        outcome_title="Rounds to reach Freedom",
        told=told,
        caption=contrast,
        class_caption=tally,
    ),
    distribution=lambda _setup: DISTRIBUTION,
    measures=lambda _setup: MEASURES,
    topics=findings,
    talk=talk,
    unranked=unranking(scene=scene, story=story, tell=tell),
)
