"""The whole search: share out the matches, gather the leads, and shrink the best of each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from tiltboard.kernel.records import record_of
from tiltboard.lab.glitches import dead_ends, debt_traps, endless_matches, errors, unused
from tiltboard.lab.glitches.budget import Budget
from tiltboard.lab.glitches.leads import Proof
from tiltboard.lab.glitches.probe import Probe, Task, probe, runner_for
from tiltboard.lab.glitches.results import SearchResults
from tiltboard.lab.glitches.runner import Runner
from tiltboard.lab.glitches.shrink import shrunk
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers, spread

USUAL = Budget()
FOLLOW_UP = 4
"""At most so many times as many shares go to a sign that is neither proved nor cleared."""
STEPS = USUAL.shares + 4
"""Of progress: the first shares, three further searches, and the shrinking."""
FIRST_TASKS = (Probe.play_steadily, Probe.play_wildly, Probe.play_stubbornly, Probe.play_badly)
LEADS_TRIED = 4


class Glitch(NamedTuple):
    kind: str
    summary: str
    record: dict[str, Any]


class GlitchReport(NamedTuple):
    glitches: list[Glitch]
    matches: int


def find_glitches(
    trial: Trial,
    workers: Workers,
    budget: Budget = USUAL,
    advance: Callable[[int], None] = lambda _steps: None,
) -> GlitchReport:
    """The same for a seed whatever the workers."""
    runner, results = runner_for(trial, budget), SearchResults()
    shares = budget.shares
    firsts = count(0, FOLLOW_UP * shares)

    def run(tasks: Sequence[Task], most: int, is_settled: Callable[[], bool]) -> None:
        if results.hung or is_settled():
            return
        for part in spread(partial(probe, trial, budget, tasks, next(firsts)), most, workers, 1):
            results.add(part)
            advance(tasks is FIRST_TASKS)
            if results.hung or is_settled():  # After a hang, each further match might cost seconds.
                return

    run(FIRST_TASKS, shares, lambda: False)
    # Whatever gave a first sign, and no proof, is searched further.
    for task, is_settled in (
        (Probe.play_steadily, lambda: endless_matches.is_settled(results.capped, results.steady)),
        (Probe.play_badly, lambda: not results.adrift or results.is_sure_of(dead_ends.KIND)),
        (Probe.play_stubbornly, lambda: not results.debts or results.is_sure_of(debt_traps.KIND)),
    ):
        run([task], FOLLOW_UP * shares, is_settled)
        advance(1)
    with runner.watched():
        glitches = [
            Glitch(kind, proof.summary + proof.more(), record_of(proof.position))
            for kind, proof in _proofs(runner, results)
        ]
    return GlitchReport(glitches, results.seen.matches)


def _proofs(runner: Runner, results: SearchResults) -> Iterator[tuple[str, Proof]]:
    for (kind, _topic), leads in sorted(results.leads.items()):
        best = sorted(leads, key=lambda lead: (lead.doubtful, len(lead.answers)))[:LEADS_TRIED]
        if proof := next(filter(None, (shrunk(runner, lead) for lead in best)), None):
            yield kind, proof
    if results.shortest_capped:
        example = runner.reach(*results.shortest_capped).position
        if proof := endless_matches.proof(runner, results.capped, results.steady, example):
            yield endless_matches.KIND, proof
    # Matches that break off would leave sound cards unseen.
    whole = results.shortest if not results.hung and not results.of_kind(errors.KIND) else None
    seen = results.seen
    if (
        whole
        and any(unused.summaries(runner, seen))
        and (one := shrunk(runner, unused.lead(*whole)))
    ):
        seen.count(one.position, set())  # It is another match, and may show what was missed.
        for summary in unused.summaries(runner, seen):
            yield unused.KIND, Proof(summary, one.position)
