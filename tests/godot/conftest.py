from functools import partial

import pytest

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
