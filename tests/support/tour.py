"""A walk through every screen of the game, the same each time."""

import ballorcs
from support.positions import MINUTE, SECOND


def prepare(folder):
    """Leaves a save of a four-sided match, with an orc of each role, for Continue to find."""
    options = {"tribes": ("amberkin", "rootkin", "brinekin", "glintkin"), "seed": 1}
    match = ballorcs.Match("four_winds", bots=(None, "easy", "easy", "easy"), **options)
    for role in ("skirmisher", "slinger", "bulwark", "runner", "carrier", "wall_warden"):
        while match.shop(0)[role].reason:
            match.step(SECOND)
        match.buy(0, role)
        match.step()
    match.step(2 * SECOND)
    saves = folder / "ballorcs" / "saves"
    saves.mkdir(parents=True)
    match.save(saves / "2027-01-01 10.00.00 Four Winds (autosave).save")


def screens(game, press):
    """Yields each screen's name while it shows. `press` clicks or taps a button."""

    def go(*buttons):
        for button in buttons:
            press(button)

    yield "title"
    go("Load")
    yield "load"
    go("Back", "Guide")
    yield "guide"
    go("Back", "Settings")
    yield "settings"
    go("Keys")
    yield "keys"
    go("Back", "Back", "Skirmish", "amberkin")
    yield "skirmish"
    while "Gold team" not in game.shown().buttons:
        go("Map after")
    yield "skirmish_for_four"
    go("Back", "Continue", "select_army")
    yield "battle"
    go("set_rally")
    yield "aiming"
    go("Menu")
    yield "pause"
    go("Resign")
    yield "question"
    go("Give up")
    game.advance(1)
    yield "out"
    go("Watch on")
    yield "watching"
    game.advance_until(lambda shown: "Rematch" in shown.buttons, ticks=MINUTE, most=15 * MINUTE)
    yield "end"
    go("Watch replay")
    yield "replay"
    go("Menu", "Main menu", "Tutorial")
    yield "tutorial"
    go("Menu", "Main menu", "Sandbox")
    yield "sandbox"
