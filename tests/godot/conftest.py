import shutil
from functools import partial

import pytest

from ballorcs.engine import game_command
from ballorcs_tools.screen import virtual_screen
from support.game import PHONE, running_game, running_position


@pytest.fixture
def play(screen, tmp_path):
    """Opens a position in the game. Its clock moves only when the test advances it."""
    return partial(running_position, screen, tmp_path, stepped=True)


@pytest.fixture(scope="session")
def phone_screen():
    with virtual_screen(2400, 1080) as shown:
        yield shown


@pytest.fixture
def play_on_phone(phone_screen, tmp_path):
    return partial(running_position, phone_screen, tmp_path, stepped=True, phone=PHONE)


@pytest.fixture
def open_title(screen, tmp_path):
    return partial(running_game, screen, tmp_path, stepped=True)


@pytest.fixture(scope="session")
def faulty_game(tmp_path_factory):
    """Runs a copy of the game in which buying a carrier, once Hold was used, is an error."""
    engine, _, project = game_command({})[:3]
    copy = shutil.copytree(project, tmp_path_factory.mktemp("faulty") / "game")
    for script, place, fault in [
        (
            "control/commander.gd",
            "func perform(action: StringName) -> void:",
            'if action == &"hold":\n\t\tEngine.set_meta(&"held", true)',
        ),
        (
            "hud/shop.gd",
            "func _buy(index: int) -> void:",
            'if index == 5 and Engine.has_meta(&"held"):\n\t\tpush_error("a planted fault")',
        ),
    ]:
        text = (copy / script).read_text()
        assert place in text
        (copy / script).write_text(text.replace(place, f"{place}\n\t{fault}"))
    return [engine, "--path", str(copy)]
