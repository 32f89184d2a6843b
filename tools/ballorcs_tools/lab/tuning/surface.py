"""A smooth guess at how a share depends on some numbers, fitted to noisy matches.

A reading to one point in a hundred takes thousands of matches. Fitting one surface to all the
matches of all the points tried lets each point be judged on a few.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

Vector = NDArray[np.float64]


@dataclass
class Surface:
    """Logistic regression. `stiffness` holds each slope near zero until the matches insist."""

    stiffness: Vector
    _features: list[Vector] = field(default_factory=list)
    _hits: list[float] = field(default_factory=list)
    _counts: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._weights: Vector = np.zeros(1 + len(self.stiffness))

    def add(self, features: Vector, values: Iterable[int | None]) -> None:
        counted = [value for value in values if value is not None]
        self._features.append(np.concatenate(([1.0], features)))
        self._hits.append(sum(counted))
        self._counts.append(len(counted))

    def fade(self, factor: float) -> None:
        """Makes what it has so far count for less, since the search has moved on."""
        self._hits = [factor * hits for hits in self._hits]
        self._counts = [factor * count for count in self._counts]

    def fit(self) -> None:
        if not self._features:
            return
        features, hits, counts = map(np.array, (self._features, self._hits, self._counts))
        # A little on the intercept too, or a share that was always 0 would run off for ever.
        stiffness = np.concatenate(([0.01], self.stiffness))

        def misfit(weights: Vector) -> tuple[float, Vector]:
            odds = features @ weights
            loss = counts @ np.logaddexp(0, odds) - hits @ odds + stiffness @ weights**2 / 2
            return loss, features.T @ (counts * special.expit(odds) - hits) + stiffness * weights

        self._weights = optimize.minimize(misfit, self._weights, jac=True, method="L-BFGS-B").x

    def log_odds(self, features: Vector) -> float:
        return float(self._weights[0] + self._weights[1:] @ features)
