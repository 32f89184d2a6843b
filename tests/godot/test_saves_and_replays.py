"""Saving, continuing and watching, in the real game."""

import json

import pytest

import ballorcs
from support.game import running_game
from support.positions import MINUTE, SECOND

SETUP = {"seed": "1", "bots": [None, "greedy"]}


def test_pausing_saving_and_looking_about_never_change_the_hash(screen, tmp_path):
    with running_game(screen, tmp_path, map="hollow_mirror_25", setup=json.dumps(SETUP)) as game:
        screen.key("F2", "minus", "F5", "Escape")
        paused = game.shown()
        screen.key("b")
        later = game.until(lambda shown: shown.frame > paused.frame + 60)
        assert ("Paused" in later.text, later.match.snapshot()) == (True, paused.match.snapshot())
        game.click_button("Save")
        assert "Saved" in game.shown().text
        assert paused.match.hash in {ballorcs.Match.load(file).hash for file in game.files("save")}
        game.click_button("Resume")
        screen.click(game.on_minimap(5, 5))
        played = game.until(lambda shown: shown.match.tick > paused.match.tick + SECOND).match
    untouched = ballorcs.Match("hollow_mirror_25", seed=1, bots=(None, "greedy"))
    untouched.step(played.tick)
    assert played.hash == untouched.hash


def test_autosave_continue_load_and_a_damaged_save(open_title, screen):
    with open_title() as game:
        assert "Continue" not in game.shown().buttons
        for button in ("Skirmish", "Seed"):
            game.click_button(button)
        screen.send("type", "7x")
        game.click_button("Start")
        assert "seed" in game.shown().text
        game.click_button("OK")
        game.click_button("Seed")
        screen.send("type", "77")
        game.click_button("Start")
        first = game.advance(MINUTE).match
        same = ballorcs.Match(seed=77, bots=first.setup.bots, tribes=first.setup.tribes)
        same.step(MINUTE)
        (autosave,) = game.files("save")
        assert ballorcs.Match.load(autosave).hash == same.hash == first.hash
        left = game.advance(SECOND).match
        screen.key("Escape")
        game.click_button("Quit")
        assert game.process.wait(30) == 0
    assert ballorcs.Replay.load(*game.files("replay")).last_tick == left.tick

    with open_title() as game:
        game.click_button("Continue")
        assert game.shown().match.snapshot() == left.snapshot()
        screen.key("F5")
        game.advance(SECOND)
        screen.key("F9")
        assert game.shown().match.hash == left.hash

        quick = autosave.with_name("Quick save.save")
        quick.write_bytes(damaged := quick.read_bytes()[:999])
        going_on = game.advance(SECOND).match
        screen.key("Escape")
        for button in ("Load", "Quick save"):
            game.click_button(button)
        shown = game.shown()
        assert f"{quick}: the save is truncated" in shown.text
        assert (shown.match.hash, quick.read_bytes()) == (going_on.hash, damaged)

        screen.key("Escape", "Escape")
        for button in ("Resign", "Give up"):
            game.click_button(button)
        shown = game.advance_until(lambda shown: "Defeat" in shown.text)
        assert (shown.match.result.winner, shown.match.result.outcome) == (1, "resignation")
        game.click_button("Watch replay")
        assert game.shown().match.hash == left.hash


def test_a_new_match_leaves_the_last_ones_autosave_alone_and_files_can_be_deleted(
    open_title, screen
):
    with open_title() as game:
        for seconds in (1, 2):
            for button in ("Skirmish", "Start"):
                game.click_button(button)
            game.advance(seconds * SECOND)
            screen.key("Escape")
            game.click_button("Main menu")
        assert "Continue" in game.shown().buttons
        ticks = {ballorcs.Match.load(file).tick for file in game.files("save")}
        assert (ticks, len(game.files("replay"))) == ({SECOND, 2 * SECOND}, 2)
        for button in ("Replays", "Delete", "Cancel", "Delete", "Delete it"):
            assert len(game.files("replay")) == 2
            game.click_button(button)
            game.shown()
        assert len(game.files("replay")) == 1


def test_teams_and_robots_are_set_up_for_four_sides(open_title):
    with open_title() as game:
        game.click_button("Skirmish")
        while "Gold team" not in game.shown().buttons:
            game.click_button("Map after")
        for button in (
            ["Gold team"] * 2 + ["Violet team"] * 2 + ["Red robot", "Gold tribe", "Start"]
        ):
            game.click_button(button)
        setup = game.shown().match.setup
    assert (setup.map, setup.teams) == ("four_winds", (0, 1, 0, 1))
    assert (setup.bots, setup.tribes[2]) == ((None, "greedy", "easy", "easy"), "rootkin")


def test_the_replay_viewer_seeks_and_changes_view_and_stays_on_the_recorded_hashes(
    screen, tmp_path
):
    match = ballorcs.Match("hollow_mirror_25", bots=("hard", "greedy"), seed=4, record=True)
    match.run()
    match.save_replay(tmp_path / "a.replay")
    recorded = ballorcs.Replay(match.replay())

    def checked(shown):
        recorded.seek(shown.match.tick)
        assert shown.match.hash == recorded.hash
        return shown

    with running_game(screen, tmp_path, replay=str(tmp_path / "a.replay")) as game:
        screen.key("k")
        x, y = game.at_button("Timeline")
        for offset, share in [(0, 0.5), (-250, 0.23)]:
            screen.click((x + offset, y))
            assert checked(game.shown()).match.tick == pytest.approx(share * match.tick, rel=0.1)
        screen.key("l")
        shown = checked(game.shown())
        assert shown.drawn == len(recorded.units)
        for side in (0, 1):
            game.click_button("View")
            seen = checked(game.shown())
            assert seen.match.tick == shown.match.tick
            assert seen.drawn == len(recorded.view(side).units) < shown.drawn
        screen.click((x + 400, y))
        screen.key(*["bracketright"] * 4, "k")
        shown = checked(game.until(lambda shown: "Watch again" in shown.buttons))
        assert shown.match.result == match.result
        game.click_button("Watch again")
        assert checked(game.shown()).match.tick < match.tick / 2


@pytest.mark.parametrize("key", ["save", "replay"])
def test_a_bad_file_on_the_command_line_is_explained_at_the_title_screen(open_title, tmp_path, key):
    (tmp_path / "bad").write_text("rubbish")
    with open_title(**{key: str(tmp_path / "bad")}) as game:
        assert f"bad: not a BallOrcs Battle {key}" in game.shown().text
        game.click_button("OK")
        assert "Skirmish" in game.shown().buttons


def test_a_replay_that_cannot_be_kept_is_reported_when_another_match_is_loaded(open_title, screen):
    with open_title() as game:
        for button in ("Skirmish", "Start"):
            game.click_button(button)
        screen.key("F5")
        game.advance(SECOND)
        (save,) = game.files("save")
        (save.parents[1] / "replays").write_text("a file where the folder should be")
        screen.key("F9")
        shown = game.shown()
        assert shown.match.tick == 0 and "replays" in shown.text


def test_a_draw_is_no_victory(data, screen, tmp_path):
    data.set("maps/ranked_mirror_25.json", "tick_limit", SECOND)
    options = {"map": "ranked_mirror_25", "setup": "{}", "data": str(data.path), "stepped": True}
    with running_game(screen, tmp_path, **options) as game:
        shown = game.advance(2 * SECOND)
        assert ("Draw" in shown.text, shown.sound) == (True, "defeat")
