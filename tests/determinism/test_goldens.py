import pytest

import ballorcs
from support import goldens
from support.positions import TRIBES


@pytest.mark.parametrize("path", goldens.SCENARIOS, ids=lambda path: path.stem)
def test_a_golden_has_its_facts_and_then_its_hashes(path):
    at_least, happened, lines = goldens.play(path)
    assert at_least["death"] > 0
    assert {fact: min(happened[fact], least) for fact, least in at_least.items()} == at_least
    recorded = goldens.HASHES.read_text().splitlines()
    assert lines == [line for line in recorded if line.split()[0] == path.stem]
    assert len(lines) >= 3


def test_every_tribe_and_the_hollow_have_one():
    assert {path.stem for path in goldens.SCENARIOS} >= {*TRIBES, "hollow"}


def test_the_goldens_cannot_change_without_a_new_rules_version():
    versions = goldens.recorded_versions()
    assert list(versions)[-1] == str(ballorcs.RULES_VERSION)
    assert versions[str(ballorcs.RULES_VERSION)] == goldens.digest(goldens.HASHES.read_text())
