"""A measured value with its confidence interval."""

from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        margin = 1e-9  # Rounding must not make a difference out of none.
        return not self.low - margin <= value <= self.high + margin
