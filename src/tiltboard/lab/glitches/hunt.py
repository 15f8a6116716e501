"""The whole search: share out the matches, gather the leads, and shrink the best of each."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from tiltboard.kernel.records import record_of
from tiltboard.lab.glitches import endless_matches, unused
from tiltboard.lab.glitches.bench import Bench
from tiltboard.lab.glitches.leads import Proof
from tiltboard.lab.glitches.probing import Haul, bench_for, probe
from tiltboard.lab.glitches.shrinking import shrunk
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers, spread

SHARES = 16
MORE_STEADY = 4
"""How many times the steady matches are played anew while their cap rate is in doubt."""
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
    advance: Callable[[int], None] = lambda _shares: None,
) -> Findings:
    """The same for a seed whatever the workers."""
    bench, haul = bench_for(trial), Haul()
    for part in spread(partial(probe, trial, True, 0), shares, workers, batch=1):
        haul.add(part)
        advance(1)
        if haul.hung:  # Each further match might cost seconds.
            break
    for more in range(1, MORE_STEADY + 1):
        if not haul.steady or haul.hung or endless_matches.is_clear(haul.capped, haul.steady):
            break
        for part in spread(partial(probe, trial, False, more * shares), shares, workers, batch=1):
            haul.add(part)
    glitches = [
        Glitch(kind, proof.summary, record_of(proof.position))
        for kind, proof in _proofs(bench, haul)
    ]
    return Findings(glitches, haul.seen.matches)


def _proofs(bench: Bench, haul: Haul) -> Iterator[tuple[str, Proof]]:
    for (kind, _topic), leads in sorted(haul.leads.items()):
        best = sorted(leads, key=lambda lead: (lead.doubtful, len(lead.answers)))[:LEADS_TRIED]
        if proof := next(filter(None, (shrunk(bench, lead) for lead in best)), None):
            yield kind, proof
    if haul.shortest_capped:
        key, answers = haul.shortest_capped
        example = bench.replay(bench.opening(key), answers).position
        if proof := endless_matches.proof(haul.capped, haul.steady, example):
            yield "endless-match", proof
    # Matches that break off would leave sound cards unseen.
    if haul.shortest and not haul.hung and not haul.count("error"):
        key, answers = haul.shortest
        example = bench.replay(bench.opening(key), answers).position
        for summary in unused.summaries(bench, haul.seen):
            yield "never-fires", Proof(summary, example)
