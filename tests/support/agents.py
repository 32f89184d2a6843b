"""Choosing for an agent in a test."""

from itertools import pairwise

import numpy as np

from ballorcs.rl import Policy

# That group has no fighter.
IMPOSSIBLE = {"support attack"}


def allowed_at_random(layout, masks, chance, wanted=True):
    """For one mask or rows of them. With `wanted` false it prefers masked choices."""
    scores = chance.random(masks.shape) + (masks == wanted)
    return np.stack([scores[..., head].argmax(-1) for head in layout.slices], axis=-1)


def allowed(env):
    names = [name for head in env.layout.heads.values() for name in head]
    return {name for name, may in zip(names, env.action_masks(), strict=True) if may}


def total(env, observation, name):
    return round(float(observation["totals"][env.layout.totals.index(name)]) * 255)


def plane(env, observation, name):
    return observation["planes"][env.layout.planes.index(name)]


def random_layers(layout, seed, widths=(24, 16)):
    chance = np.random.default_rng(seed)
    sizes = [len(layout.totals), *widths, layout.slices[-1].stop]
    return [
        (chance.normal(size=(outputs, inputs)) * 2 / inputs**0.5, chance.normal(size=outputs) / 4)
        for inputs, outputs in pairwise(sizes)
    ]


def stubborn(layout, *choices, **options):
    """A policy that takes these whenever it may, and otherwise does nothing."""
    names = [name for head in layout.heads.values() for name in head]
    biases = [60 if name in choices else 30 * (name == "nothing") for name in names]
    return Policy.from_floats([(np.zeros((len(names), len(layout.totals))), biases)], **options)
