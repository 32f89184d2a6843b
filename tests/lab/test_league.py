"""The league, and policies in the rest of the lab."""

import numpy as np
import pytest

from ballorcs import rl
from ballorcs_tools.lab.league import rate
from support.agents import stubborn
from support.command_line import ballorcs_command, ballorcs_json


def test_the_ratings_recover_known_strengths_and_the_intervals_cover_them():
    true, chance, covered = np.array([1200, 1050, 950, 800]), np.random.default_rng(0), []
    for _ in range(400):
        wins = np.triu(chance.binomial(200, 1 / (1 + 10 ** ((true - true[:, None]) / 400))), 1)
        ratings, margins = rate(wins + np.tril(200 - wins.T, -1))
        covered += list(np.abs(ratings - true) <= margins)
    assert np.mean(covered) == pytest.approx(0.95, abs=0.02)
    ratings, margins = rate(np.array([[0, 50.0], [0, 0]]))
    assert ratings[0] - margins[0] > 1000
    assert np.isfinite(ratings).all()


def test_a_league_ranks_robots_variants_and_files(tmp_path):
    stubborn(rl.BattleEnv().layout).save(idle := tmp_path / "Idle.policy")
    table = ballorcs_json("league", f"{idle},easy", "hard+raiders=0", "--seeds", 10)
    assert [each["bot"] for each in table["ratings"]] == ["hard+raiders=0", "easy", str(idle)]
    assert [(each["wins"], each["losses"]) for each in table["meetings"][:2]] == [(0, 10)] * 2
    assert table["matches"] == 30
    assert "all different" in ballorcs_command("league", "easy", "Easy").stderr


def test_a_sweep_with_a_policy_leaves_out_what_it_cannot_ask_and_its_rows_play_again(tmp_path):
    rl.Policy.load("champion").save(own := tmp_path / "own.policy")
    rows = tmp_path / "rows.csv"
    done = ballorcs_json("balance", "--bots", f"{own},easy", "--seeds", 2, "--rows", rows, code=1)
    assert [gate["gate"] for gate in done["gates"]] == [1, 2, 3, 4, 6]
    own.unlink()
    assert ballorcs_json("rerun", rows, 2)["hash"] in rows.read_text()
    assert (
        "a policy has none"
        in ballorcs_command("balance", "--bots", "champion", "--gates", 5).stderr
    )
