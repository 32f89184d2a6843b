"""Files that a released game wrote must open, whole, for ever. Never regenerate these."""

import json
from pathlib import Path

import pytest

import ballorcs

RELEASED = Path(__file__).parents[1] / "released"
FOLDERS = sorted(RELEASED.glob("format_*"))


def test_the_present_format_has_its_samples():
    assert RELEASED / f"format_{ballorcs.FORMAT_VERSION}" in FOLDERS


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_released_saves_replays_and_data_open(folder):
    expected = json.loads((folder / "expected.json").read_text())
    match = ballorcs.Match.load(folder / "match.save")
    units = match.units
    assert {name: getattr(units, name).tolist() for name in expected["units"]} == expected["units"]
    assert (match.tick, [match.food(0), match.food(1)]) == (expected["tick"], expected["food"])
    assert match.run().ticks > expected["tick"]
    assert vars(ballorcs.Replay.load(folder / "match.replay").run()) == expected["result"]
    assert ballorcs.check(folder / "data") == []
