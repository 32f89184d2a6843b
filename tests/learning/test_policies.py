"""Policy files, the network in the sim, and the champion."""

import json
import re

import numpy as np
import pytest

import ballorcs
from ballorcs import _sim, locations, rl
from ballorcs.data import load
from ballorcs.rl.dealer import Dealer
from ballorcs.rl.policy import SCORE_ONE
from ballorcs.rl.table import Deal, Table
from support.agents import IMPOSSIBLE, allowed_at_random, random_layers, stubborn
from support.command_line import ballorcs_command, ballorcs_json
from support.reflection import assert_state_reflected

MAP = "hollow_mirror_25"
CHAMPION = locations.DATA / "policies" / "champion.policy"


@pytest.fixture(scope="module")
def layout():
    return rl.BattleEnv().layout


@pytest.fixture(scope="module")
def positions():
    """20,000 that play has reached."""
    chance, champion, kept = np.random.default_rng(0), rl.Policy.load("champion"), []
    dealer = Dealer(MAP, ["champion", "hard"], planes=False)
    table, ended = dealer.table(40), np.ones(40, bool)
    for _ in range(500):
        for slot in np.flatnonzero(ended):
            table.deal(slot, dealer.deal(chance))
        kept.append([array[:, 0].copy() for array in (table.totals, table.masks, table.whims)])
        wild = allowed_at_random(table.layout, kept[-1][1], chance)
        table.step(np.where(chance.random(wild.shape) < 0.15, wild, champion.choose(*kept[-1])))
        ended = table.over[:, 0]
    return [np.concatenate(column) for column in zip(*kept, strict=True)]


def in_the_sim(policy, totals, masks, whims):
    levels = np.rint(totals * 255).astype(np.uint8)
    return _sim.choose(load(None, MAP), "policy", policy.contents, levels, masks, whims)


def test_numpy_and_the_sim_choose_alike_in_every_position_for_every_kind_of_action(
    layout, positions
):
    saturating = [(weights * 40, biases) for weights, biases in random_layers(layout, 1)]
    policies = [
        rl.Policy.load("champion"),
        rl.Policy.from_floats(random_layers(layout, 0), temperature=4),
        rl.Policy.from_floats(saturating, temperature=0),
    ]
    chosen = [in_the_sim(policy, *positions) for policy in policies]
    for policy, actions in zip(policies, chosen, strict=True):
        assert (policy.choose(*positions) == actions).all()
        assert len(actions) == 20_000
    for names, column in zip(layout.heads.values(), np.concatenate(chosen).T, strict=True):
        assert {names[index] for index in column} == set(names) - IMPOSSIBLE


def test_the_integers_follow_the_floats_and_the_noise_is_a_softmax(layout, positions):
    totals, masks, whims = positions
    layers, logits = random_layers(layout, 2), totals
    for depth, (weights, biases) in enumerate(layers):
        logits = (np.maximum(logits, 0) if depth else logits) @ weights.T + biases
    policy = rl.Policy.from_floats(layers)
    # A byte rounds a weight by about 1 % of a usual one, in each of three layers.
    errors = (policy.scores(totals) / SCORE_ONE - logits) / logits.std()
    assert np.sqrt(np.mean(errors**2)) < 0.02

    biases = np.full(masks.shape[1], -50.0)
    biases[:3] = np.log([0.6, 0.3, 0.1])
    loaded = rl.Policy.from_floats([(np.zeros((len(biases), totals.shape[1])), biases)])
    casts = in_the_sim(loaded, totals, np.ones_like(masks), whims)[:, 0]
    assert np.bincount(casts) / len(casts) == pytest.approx([0.6, 0.3, 0.1], abs=0.015)


def test_the_champion_plays_the_same_match_through_an_environment_as_in_the_game():
    setup = {"seed": 9, "tribes": ("amberkin", "rootkin")}
    match = ballorcs.Match(MAP, bots=("hard", "champion"), **setup)
    deal = Deal(ballorcs.read_files(), MAP, setup | {"bots": ("hard", None)}, (1,))
    table, champion = Table(deal, 1, planes=False), rl.Policy.load("champion")
    table.deal(0, deal)
    while not table.over.all():
        table.step(champion.choose(table.totals, table.masks, table.whims))
    assert match.run().winner == 1
    assert table.match(0).hash == match.hash


@pytest.mark.parametrize(("rival", "least"), [("greedy", 80), ("hard", 60)])
def test_the_champion_wins(rival, least):
    played = ballorcs_json("league", "champion", rival, "--seeds", 100)
    assert played["meetings"][0]["wins"] >= least


@pytest.mark.parametrize("name", ballorcs.maps())
def test_it_plays_every_map_fairly_and_by_the_players_rules(name):
    sides = len(ballorcs.Match(name).map.camps)
    options = {"bots": ["champion", *["easy"] * (sides - 1)], "seed": 1}
    match, mirror = (
        ballorcs.Match(name, record=True, **options),
        ballorcs.Match(name, mirrored=True, **options),
    )
    for each in (match, mirror):
        each.step(4000)
    assert_state_reflected(match, mirror)
    assert match.sides[0].gathered > 2 * match.sides[1].gathered or match.result.winner == 0
    assert not [each for each in match.refusals if each.side == 0 and each.sequence is not None]
    assert {each.tick % 16 for each in ballorcs.Replay(match.replay()).commands} == {0}


def test_a_save_carries_the_policy_that_plays_and_no_other(tmp_path, layout):
    stubborn(layout, "buy orcling 1", "spread").save(path := tmp_path / "zeal.policy")
    match = ballorcs.Match(MAP, bots=(path, "easy"), record=True)
    match.step(200)
    path.unlink()
    twin = ballorcs.Match.restore(ballorcs.Match.restore(match.snapshot()).snapshot())
    assert twin.setup.bots == ballorcs.Replay(match.replay()).setup.bots == ("my_zeal", "easy")
    for each in (match, twin):
        each.step(800)
    assert twin.hash == match.hash
    assert {role for role, count in twin.sides[0].bought.items() if count} == {"orcling"}
    assert b"champion" not in match.snapshot() + ballorcs.Match(bots=("hard", "easy")).snapshot()


def test_two_files_of_one_name_are_two_robots(tmp_path, layout):
    for role in ("runner", "carrier"):
        (tmp_path / role).mkdir()
        stubborn(layout, f"buy {role} 1").save(tmp_path / role / "best.policy")
    match = ballorcs.Match(bots=[tmp_path / role / "best.policy" for role in ("runner", "carrier")])
    match.step(1)
    assert [[role for role, count in side.bought.items() if count] for side in match.sides] == [
        ["runner"],
        ["carrier"],
    ]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda policy: policy.update(observation=2), "observation version 2, and the game has 1"),
        (lambda policy: policy.update(format=2, more=1), "format: a later version"),
        (lambda policy: policy["roles"].reverse(), "learned with other roles"),
        (lambda policy: policy["layers"].pop(), "must have 236 inputs and 276 outputs"),
        (
            lambda policy: policy["layers"][1]["weights"].__setitem__(3, "zz"),
            r"layers\[1\].weights\[3\]: must be 256 hex",
        ),
        (
            lambda policy: policy["layers"][0]["scales"].pop(),
            r"layers\[0\].scales: must be a list of 128",
        ),
        (lambda policy: policy.pop("noise"), "noise"),
    ],
)
def test_a_bad_policy_is_refused_with_its_cause_and_stops_no_other_match(data, spoil, cause):
    spoil(policy := json.loads(CHAMPION.read_bytes()))
    (data.path / "policies" / "bad.policy").write_text(json.dumps(policy))
    with pytest.raises(ballorcs.Error, match=cause):
        ballorcs.Match(bots=("bad", None), data=data)
    assert ballorcs.Match(bots=("champion", "easy"), data=data).run().winner == 0


def test_a_policy_as_an_editor_saves_it_plays_the_same(tmp_path):
    text = json.dumps(json.loads(CHAMPION.read_bytes()), indent=1).upper().replace("NULL", "null")
    (path := tmp_path / "Edited.POLICY").write_text(text, "utf-8-sig", newline="\r\n")
    theirs, ours = (ballorcs_json("match", "--bots", f"{bot},hard") for bot in (path, "champion"))
    assert theirs == ours
    assert (
        rl.Policy.load(path).layers[0].weights == rl.Policy.load("champion").layers[0].weights
    ).all()


def test_a_run_keeps_its_course_and_leaves_other_folders_alone(tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "has other files" in ballorcs_command("train", "--out", tmp_path).stderr
    (tmp_path / "course.json").write_text('{"seed": 4}')
    assert (
        "seed is 4 in this run" in ballorcs_command("train", "--out", tmp_path, "--seed", 5).stderr
    )
    said = ballorcs_command("train", "--out", tmp_path / "new", "--opponents", "hard=lots").stderr
    assert "opponents.hard: Input should be a valid number" in said
    assert not (tmp_path / "new").exists()


def test_an_error_names_the_users_own_file(tmp_path):
    policy = json.loads(CHAMPION.read_bytes())
    for text, cause in (
        ("{", "line 1"),
        (json.dumps(policy | {"tribes": []}), "the policy file learned"),
    ):
        (path := tmp_path / "mine.policy").write_text(text)
        with pytest.raises(ballorcs.Error, match=f"^{re.escape(str(path))}: {cause}"):
            ballorcs.Match(bots=(path, None))
