"""Environments for learning agents. Importing this registers them; it needs the rl extra."""

try:
    import gymnasium
except ImportError:
    raise ImportError("ballorcs.rl needs the rl extra: pip install '.[rl]'") from None

from ballorcs._sim import DECISION_TICKS, OBSERVATION_VERSION
from ballorcs.rl.battle import BattleEnv
from ballorcs.rl.combat import SCENARIOS, CombatParallelEnv
from ballorcs.rl.layout import Layout
from ballorcs.rl.parallel import BattleParallelEnv
from ballorcs.rl.policy import Policy
from ballorcs.rl.vector import BattleVectorEnv

# An id's version rises whenever the same seed and actions would lead to another episode.
for _name, _options in {
    "Battle": {},
    "Ranked": {"map": "ranked_mirror_25"},
    "LongWar": {"map": "long_war"},
}.items():
    gymnasium.register(
        f"BallOrcs/{_name}-v0",
        "ballorcs.rl:BattleEnv",
        vector_entry_point="ballorcs.rl:BattleVectorEnv",
        kwargs=_options,
    )

__all__ = [
    "DECISION_TICKS",
    "OBSERVATION_VERSION",
    "SCENARIOS",
    "BattleEnv",
    "BattleParallelEnv",
    "BattleVectorEnv",
    "CombatParallelEnv",
    "Layout",
    "Policy",
]
