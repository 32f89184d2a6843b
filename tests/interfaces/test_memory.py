import pytest

from ballorcs_tools.bench import melee, memory

pytest.importorskip("memray", reason="memray does not run on Windows")


@pytest.mark.parametrize("units", [17_000, 33_000])
def test_a_unit_takes_at_most_256_bytes(units):
    assert 100 < memory.bytes_a_unit(units) <= 256


def test_memory_is_flat_over_two_hours():
    early, late = memory.growth(30, 120)
    assert 100_000 < late <= early * 1.05


def test_a_steady_tick_allocates_nothing():
    war = memory.endless_war(120)
    hits = war.sides[0].hits
    assert memory.steady_allocations(war, memory.MINUTE // 2) == 0
    assert war.sides[0].hits > hits
    assert memory.steady_allocations(melee.record(2_000).cue(), melee.TIMED_TICKS) == 0


def test_the_count_notices_allocations():
    match = memory.endless_war(1)
    assert memory.heap(match.copy)[0] > 30
