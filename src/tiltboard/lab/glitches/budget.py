"""How hard a search tries."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Budget:
    shares: int = 12
    """The parts of the first search, which workers take one at a time."""
    steady_matches: int = 25
    """In each share."""
    answers_per_task: int = 10_000
    """After these, a task starts no further match."""
    answers_per_shrink: int = 40_000
    positions: int = 1_000
    """The most that a search for one seat's way to win visits."""
    hang_seconds: float = 3.0
    """The CPU time that may pass between two questions."""
