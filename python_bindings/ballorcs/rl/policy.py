"""Policy files: making one from a network of floats, and its choices in NumPy."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ballorcs import _sim, arguments
from ballorcs.data import (
    DataSource,
    is_policy_file,
    load_rules,
    policy_path,
    read_files,
    read_limited,
    require_policy,
)
from ballorcs.files import StrPath, write_atomically
from ballorcs.rl.layout import Layout

# As sim_cpp/data/policy.h has them.
SCALE_ONE, MOST_ACTIVATION, MOST_OUTPUT = 1 << 20, 4095, 1 << 24
# What stands for 1.0 in the totals, in a hidden layer and in a score.
TOTAL_ONE, HIDDEN_ONE, SCORE_ONE = 255, 128, 1024
NOISE_LEVELS = 256
FloatLayer = tuple[ArrayLike, ArrayLike]


@dataclass(frozen=True)
class Layer:
    weights: NDArray[np.int8]
    scales: NDArray[np.int64]
    biases: NDArray[np.int64]

    def __call__(self, inputs: NDArray[np.int64]) -> NDArray[np.int64]:
        # Doubles hold these sums exactly, and multiply far faster.
        scaled = (inputs.astype(float) @ self.weights.T).astype(np.int64) * self.scales
        rounded = np.sign(scaled) * ((np.abs(scaled) + SCALE_ONE // 2) // SCALE_ONE)
        return np.asarray(np.clip(rounded + self.biases, -MOST_OUTPUT, MOST_OUTPUT))


class Policy:
    """A learned robot. It can be called as an opponent of BattleEnv."""

    def __init__(self, contents: bytes, data: DataSource = None, name: str = "the policy") -> None:
        require_policy(loaded := load_rules(data), name, contents)
        self.contents, self.layout = contents, Layout.of(loaded)
        parsed = json.loads(
            contents, object_pairs_hook=lambda pairs: {k.strip().lower(): v for k, v in pairs}
        )
        self.noise = np.array(parsed["noise"], np.int64)
        self.layers = [
            Layer(
                np.array([np.frombuffer(bytes.fromhex(row), np.int8) for row in layer["weights"]]),
                np.array(layer["scales"], np.int64),
                np.array(layer["biases"], np.int64),
            )
            for layer in parsed["layers"]
        ]

    @classmethod
    def load(cls, source: StrPath, data: DataSource = None) -> Self:
        """From a file, or by the name of one in the game data, such as "champion"."""
        if is_policy_file(source):
            return cls(read_limited(arguments.path(source, "source")), data, str(source))
        path = policy_path(str(source).strip().lower())
        if path not in (files := read_files(data)):
            raise _sim.Error(f"the game data has no {path}")
        return cls(files[path], data, path)

    @classmethod
    def from_floats(
        cls,
        layers: Sequence[FloatLayer],
        *,
        temperature: float = 1,
        title: str | None = None,
        blurb: str | None = None,
        data: DataSource = None,
    ) -> Self:
        """`layers` has weights and biases, from the totals to the logits, with ReLUs between."""
        layout = Layout.of(load_rules(data))
        ones = [TOTAL_ONE, *[HIDDEN_ONE] * (len(layers) - 1), SCORE_ONE]
        # The best score after this noise is a draw from the softmax.
        gumbel = -np.log(-np.log((np.arange(NOISE_LEVELS) + 0.5) / NOISE_LEVELS))
        contents = {
            "format": _sim.POLICY_FORMAT,
            "observation": _sim.OBSERVATION_VERSION,
            "title": title,
            "blurb": blurb,
            "roles": layout.roles,
            "abilities": layout.abilities,
            "tribes": layout.tribes,
            "noise": _whole(gumbel * temperature * SCORE_ONE),
            "layers": [
                _quantised(layer, *ones[depth : depth + 2]) for depth, layer in enumerate(layers)
            ],
        }
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in contents.items())
        return cls(("{" + ",\n".join(lines) + "}\n").encode(), data)

    def save(self, path: StrPath) -> None:
        write_atomically(arguments.path(path, "path"), self.contents)

    def scores(self, totals: ArrayLike) -> NDArray[np.int64]:
        values = np.rint(np.asarray(totals) * TOTAL_ONE).astype(np.int64)
        for layer in self.layers[:-1]:
            values = np.clip(layer(values), 0, MOST_ACTIVATION)
        return self.layers[-1](values)

    def choose(self, totals: ArrayLike, masks: ArrayLike, whims: ArrayLike) -> NDArray[np.int64]:
        """Just as the game does, for one position or for rows of them. A whim is 64 random bits."""
        return self.best(self.scores(totals), masks, whims)

    def best(self, scores: NDArray[Any], masks: ArrayLike, whims: ArrayLike) -> NDArray[np.int64]:
        draws = _random_bits(np.asarray(whims, np.uint64)[..., None], scores.shape[-1]) >> 32
        noisy = np.where(masks, scores + self.noise[draws * len(self.noise) >> 32], -np.inf)
        return np.stack([noisy[..., head].argmax(-1) for head in self.layout.slices], axis=-1)

    def __call__(self, observation: dict[str, NDArray[Any]], masks: ArrayLike) -> NDArray[np.int64]:
        """Its whim comes from what it sees, so a seeded episode stays the same."""
        totals = observation["totals"]
        levels = np.rint(totals * TOTAL_ONE).astype(np.uint64)
        return self.choose(
            totals, masks, (levels * _random_bits(np.zeros(1, np.uint64), levels.shape[-1])).sum(-1)
        )


def _whole(values: NDArray[Any]) -> list[int]:
    return [int(value) for value in np.rint(values)]


def _quantised(layer: FloatLayer, input_one: int, output_one: int) -> dict[str, Any]:
    """Each row has a scale of its own, at which its largest weight is 127."""
    weights, biases = (np.asarray(part, float) for part in layer)
    if not (np.isfinite(weights).all() and np.isfinite(biases).all()):
        raise _sim.Error("the network has a weight that is not a number")
    unit = output_one / input_one * SCALE_ONE
    scales = np.maximum(1, np.ceil(np.abs(weights).max(axis=1) / 127 * unit))
    rows = np.rint(weights * unit / scales[:, None]).astype(np.int8)
    return {
        "scales": _whole(scales),
        "biases": _whole(biases * output_one),
        "weights": [row.tobytes().hex() for row in rows],
    }


def _random_bits(seeds: NDArray[np.uint64], count: int) -> NDArray[np.uint64]:
    """SplitMix64, as in sim_cpp/core/random.h."""
    bits = seeds + np.arange(1, count + 1, dtype=np.uint64) * 0x9E3779B97F4A7C15
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB
    return np.asarray(bits ^ bits >> 31)
