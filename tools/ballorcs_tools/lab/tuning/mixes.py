"""The hunt for the army mix that best beats the standard one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy import optimize

from ballorcs_tools.lab import variants
from ballorcs_tools.lab.questions import mirrors, needs_two_sides, wins
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Batch, Trial, contest
from ballorcs_tools.lab.tuning.surface import Surface, Vector
from ballorcs_tools.lab.workers import Workers

SIGNATURE = "signature"
# How tightly each round's mixes gather round the best so far. The first tries anything.
FOCUSES = (0, 10, 20, 40)
STIFFNESS = 0.02
MEMORY = 0.5


@dataclass(frozen=True)
class Hunt:
    subject: Subject
    standard: str

    @property
    def roles(self) -> list[str]:
        """One share stands for every tribe's own unit."""
        needs_two_sides(self.subject)
        army = [role for role in self.subject.for_sale if not role.gather]
        return list(dict.fromkeys(SIGNATURE if role.tribe else role.name for role in army))

    def percentages(self, mix: Vector) -> dict[str, int]:
        return dict(zip(self.roles, np.round(100 * mix).astype(int).tolist(), strict=True))

    def standard_mix(self) -> dict[str, int]:
        style = variants.style_of(self.subject.files, self.standard)
        shares = np.array(
            [(style if role == SIGNATURE else style["mix"]).get(role) or 0 for role in self.roles]
        )
        return self.percentages(shares / max(1, shares.sum()))

    def trial(self, mix: dict[str, int]) -> Trial:
        bot = self.standard + "".join(
            f"+{'' if role == SIGNATURE else 'mix.'}{role}={share}" for role, share in mix.items()
        )
        return contest("best mix", mirrors(self.subject.tribes, bot, self.standard))

    def run(
        self, workers: Workers, matches: int, first_seed: int, advance: Callable[[int], None]
    ) -> dict[str, int]:
        size, a_mix = len(self.roles), 2 * len(self.subject.tribes)
        count = max(1, matches // len(FOCUSES) // a_mix)
        chance = np.random.default_rng(first_seed)
        best = np.full(size, 1 / size)
        surface = Surface(np.full(len(_features(best)), STIFFNESS))

        def weakness(mix: Vector) -> float:
            return -surface.log_odds(_features(mix))

        def batches(mixes: Vector, seed: int) -> Iterator[Batch]:
            for index, mix in enumerate(mixes):
                yield Batch(
                    self.subject,
                    self.trial(self.percentages(mix)),
                    seed + index * a_mix,
                    range(a_mix),
                )

        for round_, focus in enumerate(FOCUSES):
            mixes = chance.dirichlet(0.6 + focus * best, count)
            surface.fade(MEMORY)
            played = workers.play(batches(mixes, first_seed + round_ * count * a_mix))
            for mix, rows in zip(mixes, played, strict=True):
                surface.add(_features(mix), map(wins, rows))
                advance(len(rows))
            surface.fit()
            best = optimize.minimize(
                weakness,
                mixes[np.argmin([weakness(mix) for mix in mixes])],
                # No further than was tried, where the surface is only a guess.
                bounds=optimize.Bounds(mixes.min(axis=0), mixes.max(axis=0)),
                constraints=optimize.LinearConstraint(np.ones(size), 1, 1),
                method="SLSQP",
            ).x
        return self.percentages(best)


def _features(mix: Vector) -> Vector:
    """The roots give each role diminishing returns, and the products let roles help each other."""
    return np.concatenate(
        (mix, np.sqrt(np.abs(mix) + 1e-3), np.outer(mix, mix)[np.triu_indices(len(mix), 1)])
    )
