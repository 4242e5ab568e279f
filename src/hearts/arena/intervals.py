"""Means with their 95% intervals."""

import math
from dataclasses import dataclass
from statistics import NormalDist

# Student's t at 97.5%, for the few degrees of freedom at which the series below is poor.
_SMALL_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469}
_Z = NormalDist().inv_cdf(0.975)


def student_t(freedom: int) -> float:
    """The Cornish-Fisher series about the normal quantile."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _SMALL_T.get(freedom) or sum(term / freedom**n for n, term in enumerate(terms))


@dataclass(frozen=True)
class Mean:
    """A running mean of values that cannot lie outside `low` to `high`."""

    low: float
    high: float
    count: int = 0
    value: float = 0.0
    squares: float = 0.0

    def after(self, sample: float) -> "Mean":
        value = self.value + (sample - self.value) / (self.count + 1)
        squares = self.squares + (sample - self.value) * (sample - value)
        return Mean(self.low, self.high, self.count + 1, value, squares)

    @property
    def interval(self) -> tuple[float, float]:
        """One sample says nothing of the spread, so its interval is everything possible."""
        if self.count < 2:
            return self.low, self.high
        error = math.sqrt(self.squares / (self.count - 1) / self.count)
        margin = student_t(self.count - 1) * error
        return max(self.low, self.value - margin), min(self.high, self.value + margin)

    def negated(self) -> "Mean":
        return Mean(-self.high, -self.low, self.count, -self.value, self.squares)
