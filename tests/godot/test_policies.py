"""The champion, and a player's own policies, in the real game."""

import ballorcs
from ballorcs import rl
from support.agents import stubborn
from support.command_line import ballorcs_json


def test_a_champion_match_against_a_file_reaches_pythons_hash(tmp_path):
    rl.Policy.load("champion").save(own := tmp_path / "My Own.policy")
    options = [
        "--map",
        "hollow_mirror_25",
        "--tribes",
        "rootkin,glintkin",
        "--bots",
        f"champion,{own}",
    ]
    ours, theirs = (
        ballorcs_json("match", *options, "--host", host, "--fps", 1) for host in ("python", "godot")
    )
    assert ours == theirs
    assert ours["ticks"] > 1000


def test_a_dropped_policy_becomes_an_opponent_and_a_dropped_save_opens(open_title, tmp_path):
    stubborn(rl.BattleEnv().layout, "buy runner 1", title="Fleet").save(
        own := tmp_path / "Fleet foot.policy"
    )
    (broken := tmp_path / "broken.policy").write_text("{")
    saved = ballorcs.Match(bots=(None, "champion"))
    saved.step(40)
    saved.save(tmp_path / "a.save")
    with open_title() as game:
        for file, said in (
            (broken, "line 1"),
            (tmp_path / "a.png", "not a save"),
            (own, "Skirmish"),
        ):
            game.ask("drop", str(file))
            assert said in game.shown().text
            game.click_button("OK")
        assert [file.name for file in (tmp_path / "ballorcs" / "policies").iterdir()] == [own.name]
        game.click_button("Skirmish")
        for title in ("Greedy", "Hard", "Champion", "Fleet"):
            game.click_button("Red robot")
            assert game.shown().buttons["Red robot"]["text"] == f"{title} robot"
        game.click_button("Start")
        assert game.advance(32).match.sides[1].bought["runner"] == 2
        game.ask("drop", str(tmp_path / "a.save"))
        assert game.shown().match.hash == saved.hash
        assert any("autosave" in file.name for file in game.files("save"))
