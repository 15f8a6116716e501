"""The whole search: share out the matches, gather the leads, and shrink the best of each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from tiltboard.kernel.records import record_of
from tiltboard.lab.glitches import dead_ends, debt_traps, endless_matches, errors, unused
from tiltboard.lab.glitches.leads import Proof
from tiltboard.lab.glitches.probe import Prober, Task, bench_for, probe
from tiltboard.lab.glitches.results import Haul
from tiltboard.lab.glitches.runner import Bench
from tiltboard.lab.glitches.shrink import shrunk
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers, spread

SHARES = 12
FOLLOW_UP = 4
"""At most so many times as many shares go to a sign that is neither proved nor cleared."""
STEPS = SHARES + 4
"""Of progress: the first shares, three further searches, and the shrinking."""
FIRST_TASKS = (Prober.play_steadily, Prober.play_wildly, Prober.play_stubbornly, Prober.play_badly)
LEADS_TRIED = 4


class Glitch(NamedTuple):
    kind: str
    summary: str
    record: dict[str, Any]


class Findings(NamedTuple):
    glitches: list[Glitch]
    matches: int


def hunt(
    trial: Trial,
    workers: Workers,
    shares: int = SHARES,
    advance: Callable[[int], None] = lambda _steps: None,
) -> Findings:
    """The same for a seed whatever the workers."""
    bench, haul = bench_for(trial), Haul()
    firsts = count(0, FOLLOW_UP * shares)

    def run(tasks: Sequence[Task], most: int, is_settled: Callable[[], bool]) -> None:
        if haul.hung or is_settled():
            return
        for part in spread(partial(probe, trial, tasks, next(firsts)), most, workers, 1):
            haul.add(part)
            advance(tasks is FIRST_TASKS)
            if haul.hung or is_settled():  # After a hang, each further match might cost seconds.
                return

    run(FIRST_TASKS, shares, lambda: False)
    # Whatever gave a first sign, and no proof, is searched further.
    for task, is_settled in (
        (Prober.play_steadily, lambda: endless_matches.is_settled(haul.capped, haul.steady)),
        (Prober.play_badly, lambda: not haul.adrift or haul.is_sure_of(dead_ends.KIND)),
        (Prober.play_stubbornly, lambda: not haul.debts or haul.is_sure_of(debt_traps.KIND)),
    ):
        run([task], FOLLOW_UP * shares, is_settled)
        advance(1)
    with bench.watched():
        glitches = [
            Glitch(kind, proof.summary + proof.more(), record_of(proof.position))
            for kind, proof in _proofs(bench, haul)
        ]
    return Findings(glitches, haul.seen.matches)


def _proofs(bench: Bench, haul: Haul) -> Iterator[tuple[str, Proof]]:
    for (kind, _topic), leads in sorted(haul.leads.items()):
        best = sorted(leads, key=lambda lead: (lead.doubtful, len(lead.answers)))[:LEADS_TRIED]
        if proof := next(filter(None, (shrunk(bench, lead) for lead in best)), None):
            yield kind, proof
    if haul.shortest_capped:
        example = bench.reach(*haul.shortest_capped).position
        if proof := endless_matches.proof(bench, haul.capped, haul.steady, example):
            yield endless_matches.KIND, proof
    # Matches that break off would leave sound cards unseen.
    whole = haul.shortest if not haul.hung and not haul.of_kind(errors.KIND) else None
    seen = haul.seen
    if whole and any(unused.summaries(bench, seen)) and (one := shrunk(bench, unused.lead(*whole))):
        seen.count(one.position, set())  # It is another match, and may show what was missed.
        for summary in unused.summaries(bench, seen):
            yield unused.KIND, Proof(summary, one.position)
