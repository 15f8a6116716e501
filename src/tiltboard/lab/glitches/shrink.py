"""Dropping answers from a lead for as long as its check still holds."""

from bisect import bisect_left
from collections.abc import Sequence

from tiltboard.bots import at_random
from tiltboard.kernel.questions import Answer
from tiltboard.kernel.table import AnyTable
from tiltboard.lab.glitches.leads import Lead, Proof
from tiltboard.lab.glitches.runner import Hung, Now, Runner, Style, stop
from tiltboard.lab.glitches.styles import everyone


def shrunk(runner: Runner, lead: Lead) -> Proof | None:
    """The shortest proof found, or None if the lead does not hold."""
    opening, answers = runner.opening(lead.key), lead.answers
    played = runner.replay(opening, answers)
    best = lead.check(runner, played)
    if best is None or isinstance(played.error, Hung):  # Each further try would hang too.
        return best
    if lead.lasting:

        def proof_at(length: int) -> Proof | None:
            return lead.check(runner, runner.replay(opening, lead.answers[:length]))

        length = bisect_left(range(len(answers)), True, key=lambda at: bool(proof_at(at)))
        best, answers = proof_at(length) or best, answers[:length]
    limit, size = runner.effort + runner.budget.answers_per_shrink, len(answers)
    while size:
        first = 0
        while first < len(answers) and runner.effort < limit:
            fewer = answers[:first] + answers[first + size :]
            played = runner.play(opening, _loosely(runner, fewer, lead.seat))
            proof = lead.check(runner, played) if len(played.answers) < len(answers) else None
            if proof and _weight(proof) < _weight(best):
                best, answers = proof, played.answers
            else:
                first += size
        size //= 2
    return best


def _weight(proof: Proof) -> tuple[bool, int]:
    return proof.doubtful, len(proof.position.answers)


def _loosely(runner: Runner, answers: Sequence[Answer], seat: int) -> Style:
    """Skips what no longer fits. Others who run out play at random, until this seat does."""
    left = list(answers)
    filler = everyone(runner, at_random, runner.chance("filler"))

    def style(table: AnyTable, now: Now) -> Answer:
        if left and table.fits(left[0]):
            return left.pop(0)
        asked = [offer.seat for offer in table.offers if offer.required]
        for index, answer in enumerate(left):
            if answer.seat in asked and table.fits(answer):
                left[: index + 1] = [other for other in left[:index] if other.seat != answer.seat]
                return answer
        return stop() if seat in asked or not left else filler(table, now)

    return style
