"""Trains sb3-contrib's MaskablePPO, as it comes, on the full game, and records one of its matches.

./run python examples/maskable_ppo.py [DECISIONS] [FILE.replay]
"""

import sys

import gymnasium
from sb3_contrib import MaskablePPO

from ballorcs.rl import BattleEnv


def main(decisions: str = "100000", replay: str = "maskable_ppo.replay") -> None:
    env = gymnasium.make("BallOrcs/Battle-v0", opponent="easy", rewards={"win": 1, "lead": 1})
    model = MaskablePPO("MultiInputPolicy", env, seed=0, verbose=1).learn(int(decisions))

    battle = env.unwrapped
    assert isinstance(battle, BattleEnv)
    observation, is_over = env.reset(seed=0)[0], False
    while not is_over:
        action = model.predict(observation, action_masks=battle.action_masks())[0]
        observation, _, is_over, _, _ = env.step(action)
    battle.save_replay(replay)
    print(f"It played side {battle.side}: {battle.match.result}")
    print(f"To watch it: ballorcs play --replay {replay}")


if __name__ == "__main__":
    main(*sys.argv[1:])
