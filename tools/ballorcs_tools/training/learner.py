"""MaskablePPO on the totals, in rounds. Each ends with trial matches, and with a checkpoint."""

import io
import math
import os
import time
from collections.abc import Callable
from fnmatch import fnmatch
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import Logger

import ballorcs
from ballorcs.files import naming, write_atomically
from ballorcs.rl import Layout, Policy
from ballorcs.rl.policy import SCORE_ONE, FloatLayer
from ballorcs_tools.lab.workers import progress_bar
from ballorcs_tools.training import trials
from ballorcs_tools.training.course import Course, Folder
from ballorcs_tools.training.sparring import PAST_SELVES, Sparring

CORES = os.cpu_count() or 1
MATCHES, STEPS = 256, 64
UPDATE = MATCHES * STEPS
UPDATES_A_ROUND = 48
# A robot in the game takes its better choices more often than it did while it explored.
TEMPERATURE = 0.5
# The logits that exploring starts from: an army that keeps to its orders, and gatherers at work.
PRIOR = {
    "cast/nothing": 2,
    "cast/autocast_on *": 2,
    "cast/autocast_off *": -3,
    "order/nothing": 3,
    "order/army attack_move *": 3,
    "work/spread": 5,
    "buy/nothing": 1,
    "buy/* 5": -1,
}
EVEN = {"beats_best": 0.5}
Row = dict[str, float]


def train(course: Course, folder: Folder, report: Callable[[Row], None]) -> list[Row]:
    """A row for each round, those of earlier runs too."""
    sparring = Sparring(course, MATCHES, CORES)
    folder.begin(course)
    model = _resumed(folder, sparring) if folder.checkpoint.exists() else _new(course, sparring)
    model.set_logger(Logger(None, []))
    # It would check every batch of logits, which is slow.
    torch.distributions.Distribution.set_default_validate_args(False)
    rows: list[Row] = model.rows
    if not rows:
        for path in (folder.past(0), folder.best):
            _policy(model, course).save(path)
    for done in [0, *(int(row["decisions"]) for row in rows)][-PAST_SELVES:]:
        sparring.add_past_self(folder.past(done))
    best = trials.shares_won(course, folder.best, folder.best) | EVEN
    with progress_bar("Decisions", max(0, course.decisions - model.num_timesteps)) as advance:
        while model.num_timesteps < course.decisions:
            start = time.perf_counter()
            _learn_a_round(model, course, advance)
            row = _close_round(model, course, folder, sparring)
            row["seconds"] = round(
                time.perf_counter() - start + (rows[-1]["seconds"] if rows else 0), 1
            )
            # Once both beat every robot, their own meeting decides.
            row["is_best"] = int(sum(row[name] - best[name] for name in best) >= 0)
            if row["is_best"]:
                best = {name: row[name] for name in best} | EVEN
                write_atomically(folder.best, folder.latest.read_bytes())
            rows.append(row)
            model.save(saved := io.BytesIO())
            write_atomically(folder.checkpoint, saved.getvalue())
            folder.write_progress(rows)
            report(row)
    return rows


def _new(course: Course, sparring: Sparring) -> Any:
    model = MaskablePPO(
        "MlpPolicy",
        sparring,
        n_steps=STEPS,
        batch_size=1024,
        n_epochs=2,
        gamma=0.995,
        gae_lambda=0.92,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=course.seed,
    )
    with torch.no_grad():
        bias = model.policy.action_net.bias
        bias += torch.tensor(_prior(sparring.table.layout), device=bias.device)
    model.rows = []
    return model


def _prior(layout: Layout) -> list[float]:
    names = [f"{head}/{name}" for head, choices in layout.heads.items() for name in choices]
    return [
        float(sum(logit for pattern, logit in PRIOR.items() if fnmatch(name, pattern)))
        for name in names
    ]


def _resumed(folder: Folder, sparring: Sparring) -> Any:
    with naming(folder.checkpoint):
        try:
            model = MaskablePPO.load(folder.checkpoint, sparring)
        except (ValueError, RuntimeError, AssertionError, KeyError) as error:
            raise ballorcs.Error(f"it is damaged, or is of other game data ({error})") from None
    sparring.chance = np.random.default_rng([model.seed, model.num_timesteps])
    model.set_random_seed(int(sparring.chance.integers(2**31)))
    return model


def _learn_a_round(model: Any, course: Course, advance: Callable[[int], None]) -> None:
    for _ in range(
        min(UPDATES_A_ROUND, math.ceil((course.decisions - model.num_timesteps) / UPDATE))
    ):
        # Its steps shorten and it explores less as the run goes on.
        left = 1 - model.num_timesteps / course.decisions
        model.lr_schedule = _Constant(1e-4 + 9e-4 * left)
        model.ent_coef = 0.001 + 0.005 * left
        model.learn(UPDATE, _CoreSharing(), reset_num_timesteps=False, log_interval=None)
        advance(UPDATE)


class _CoreSharing(BaseCallback):
    """PyTorch's idle threads spin, and would take half of the sim's time while it plays."""

    def _on_rollout_start(self) -> None:
        torch.set_num_threads(1)

    def _on_step(self) -> bool:
        return True

    def _on_rollout_end(self) -> None:
        torch.set_num_threads(CORES)


class _Constant(float):
    def __call__(self, _progress: float) -> float:
        return float(self)


def _close_round(model: Any, course: Course, folder: Folder, sparring: Sparring) -> Row:
    policy = _policy(model, course)
    for path in (folder.latest, folder.past(model.num_timesteps)):
        policy.save(path)
    sparring.add_past_self(folder.past(model.num_timesteps))
    lengths, sparring.lengths = sparring.lengths, []
    return {
        "decisions": model.num_timesteps,
        **trials.shares_won(course, folder.latest, folder.best),
        "length": round(float(np.mean(lengths or [0])), 1),
        "entropy": round(-float(model.logger.name_to_value["train/entropy_loss"]), 3),
        "agreement": _agreement(model, policy),
    }


def float_layers(model: Any) -> list[FloatLayer]:
    network = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    linear = (layer for layer in network if isinstance(layer, torch.nn.Linear))
    return [
        (layer.weight.detach().cpu().numpy(), layer.bias.detach().cpu().numpy()) for layer in linear
    ]


def _policy(model: Any, course: Course) -> Policy:
    return Policy.from_floats(float_layers(model), temperature=TEMPERATURE, data=course.data)


def _agreement(model: Any, policy: Policy) -> float:
    """How often the integers choose in every head as the floats do, given the same noise."""
    buffer, network = model.rollout_buffer, model.policy
    totals = buffer.observations.reshape(UPDATE, -1)
    masks = buffer.action_masks.reshape(UPDATE, -1) > 0
    with torch.no_grad():
        hidden = network.mlp_extractor.forward_actor(torch.as_tensor(totals, device=model.device))
        logits = network.action_net(hidden).cpu().numpy()
    whims = np.random.default_rng(0).integers(2**63, size=UPDATE).astype(np.uint64)
    same = policy.best(logits * SCORE_ONE, masks, whims) == policy.choose(totals, masks, whims)
    return round(float(same.all(axis=1).mean()), 4)
