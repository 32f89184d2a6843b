import json
import shutil

import pytest
from hypothesis import settings

from ballorcs import locations
from ballorcs_tools.screen import virtual_screen

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


class DataFolder:
    """A private copy of the game's data."""

    def __init__(self, path):
        self.path = path
        shutil.copytree(locations.DATA, path)

    def __fspath__(self):
        return str(self.path)

    def read(self, file):
        return json.loads((self.path / file).read_text())

    def set(self, file, place, value):
        """`place` is such as "slinger.hp" or "nodes.0.slots". A value of ... deletes the key."""
        contents = inner = self.read(file)
        *parents, last = (int(step) if step.isdigit() else step for step in place.split("."))
        for step in parents:
            inner = inner[step]
        if value is ...:
            del inner[last]
        else:
            inner[last] = value
        (self.path / file).write_text(json.dumps(contents))
        return self


@pytest.fixture
def data(tmp_path):
    return DataFolder(tmp_path / "data")


@pytest.fixture(scope="session")
def screen():
    with virtual_screen() as shown:
        yield shown
