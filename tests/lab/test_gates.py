"""What each gate makes of rows whose facts are chosen here, and what it seats."""

from collections import Counter

import pytest
from scipy import stats

import ballorcs
from ballorcs_tools.lab.experiment import Tally
from ballorcs_tools.lab.readings import share_interval
from ballorcs_tools.lab.trials import Row
from support.lab import plan
from support.positions import MINUTE, TRIBES

USUAL = Row("", "", "", 0, "", "", 0, 0, "elimination", 4 * MINUTE, "", 500, 450, 100, 0, 0, 1, 0)


def answer(gate, *groups, **options):
    """Each group is a count and how those rows differ from the usual one."""
    planned = plan(gate, **options)
    tally = Tally(planned.questions)
    for trial in planned.samples:
        for count, facts in groups:
            tally.add([USUAL._replace(trial=trial.name, **facts)] * count)
    (found,) = tally.answers()
    return found


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"),
    [
        (4800, 5200, "passed"),
        (5200, 4800, "passed"),
        (4799, 5201, "failed"),
        (5201, 4799, "failed"),
        (4096, 4096, "passed"),
        (4096, 4095, "undecided"),
    ],
)
def test_gate_1_needs_its_band_and_its_sample(wins, losses, verdict):
    assert answer("1", (wins, {}), (losses, {"winner": 1})).verdict == verdict


def test_a_draw_counts_for_neither_side():
    (reading,) = answer("1", (30, {}), (10, {"winner": 1}), (60, {"winner": None})).readings
    assert (reading.estimate, reading.counted, reading.sample) == (0.75, 40, 100)


def test_each_of_four_seats_has_a_reading():
    counts = (2500, 2500, 2900, 2100)
    found = answer("1", *((n, {"winner": seat}) for seat, n in enumerate(counts)), map="four_winds")
    assert [each.verdict for each in found.readings] == ["passed", "passed", "failed", "failed"]


def test_gate_2_follows_a_tribe_from_side_to_side():
    found = answer("2", (1024, {}), (1024, {"side": 1}))
    assert [each.estimate for each in found.readings] == [0.5] * 10 and found.verdict == "passed"
    assert answer("2", (1024, {}), (1024, {"side": 1, "winner": 1})).verdict == "failed"


@pytest.mark.parametrize(
    ("map", "minutes", "timed_out", "verdict"),
    [
        ("ranked_mirror_25", 2, 200, "passed"),
        ("ranked_mirror_25", 1, 0, "failed"),
        ("ranked_mirror_25", 9, 0, "failed"),
        ("ranked_mirror_25", 4, 201, "failed"),
        ("long_war", 8, 0, "failed"),
        ("long_war", 20, 900, "passed"),
    ],
)
def test_gate_3_judges_the_median_and_the_endings(map, minutes, timed_out, verdict):
    groups = (2000 - timed_out, {"ticks": minutes * MINUTE}), (timed_out, {"outcome": "tick_limit"})
    assert answer("3", *groups, map=map).verdict == verdict


def test_gate_3_fails_when_no_match_is_decided():
    found = answer("3", (1024, {"winner": None, "outcome": "draw"}), map="long_war")
    assert (found.verdict, found.readings[0].estimate) == ("failed", None)


def test_the_median_has_the_interval_of_its_order_statistics():
    reading = answer("3", *((1, {"ticks": n * MINUTE}) for n in range(1, 101))).readings[0]
    assert (reading.estimate, reading.interval) == (50.5, (40, 61))


@pytest.mark.parametrize(("hits", "count"), [(0, 9), (9, 9), (3, 10), (1000, 2048)])
def test_a_share_has_the_exact_binomial_interval(hits, count):
    assert share_interval(hits, count) == pytest.approx(
        tuple(stats.binomtest(hits, count).proportion_ci())
    )


def test_gate_4_counts_winners_that_were_under_35_percent():
    found = answer(
        "4", (110, {"winner_low": 349}), (500, {"winner_low": 350}), (490, {"winner_low": None})
    )
    assert (found.readings[0].estimate, found.verdict) == (0.1, "passed")


def test_gate_5_allows_a_half_and_no_more():
    assert answer("5", (512, {}), (512, {"winner": 1})).verdict == "passed"
    assert answer("5", (513, {}), (511, {"winner": 1})).verdict == "failed"


def test_gate_6_counts_the_last_unit_or_most_of_the_last_minute_and_sorts_by_length():
    found = answer(
        "6",
        (50, {"hollow_took_last": 1, "ticks": MINUTE}),
        (100, {"last_losses_to_hollow": 51, "ticks": 8 * MINUTE}),
        (4850, {"last_losses_to_hollow": 50}),
        (500, {"outcome": "tick_limit", "hollow_took_last": 1, "nodes_eaten": 0}),
    )
    estimates = {each.name: each.estimate for each in found.readings}
    assert estimates.pop("it decides an elimination") == 0.03
    assert estimates.pop("it eats a node or takes a unit") == 5000 / 5500
    assert list(estimates.values()) == [1, None, None, 0, None, 1]
    assert found.verdict == "passed"
    assert answer("6", (4096, {"nodes_eaten": 0})).verdict == "failed"
    assert answer("6", (4096, {"nodes_eaten": 0, "units_hollowed": 1})).verdict == "passed"


def test_the_default_samples_are_the_least_that_decide():
    assert Counter(plan(None).samples.values()) == {8192: 1, 2048: 10, 4096: 1, 1024: 7}
    assert Counter(plan("3,6", map="long_war").samples.values()) == {1024: 1}


def test_no_seed_is_played_twice_in_a_trial_and_sides_alternate():
    planned = plan("1,2,5", 20, first_seed=7)
    rows = [each for batch in planned.batches(8) for each in batch.plans()]
    for trial in planned.samples:
        own = [row for row in rows if row[0] == trial.name]
        assert [row[3] for row in own] == list(range(7, 27))
        if trial.name == "equal tribes":
            assert {row[4] for row in own} == {f"{tribe},{tribe}" for tribe in TRIBES}
            continue
        assert [row[6] for row in own] == [0, 1] * 10
        for *_, tribes, bots, side in own:
            spam = bots.split(",")[side].replace("spam:", "only ")
            assert trial.name == spam or trial.name.startswith(tribes.split(",")[side])


def test_a_gate_that_does_not_apply_is_left_out_unless_it_is_named(data):
    assert [each.name for each in plan(None, map="ranked_mirror_25").questions] == [1, 2, 3, 4, 5]
    assert [each.name for each in plan(None, map="four_winds").questions] == [1, 3]
    (data.path / "tribes.json").unlink()
    assert [each.name for each in plan(None, data=data).questions] == [1, 3, 4, 5, 6]
    with pytest.raises(ballorcs.Error, match="gate 6 needs the Hollow"):
        plan("6", map="ranked_mirror_25")


def test_a_denied_tribe_neither_buys_its_unit_nor_casts_its_spell():
    planned = plan("none", studies="signatures")
    for measure, tribe in zip(
        planned.measures, planned.subject.opening.tribes.values(), strict=True
    ):
        tribes, bots, _ = measure.trial.seatings[0]
        match = planned.subject.match(bots, tribes=tribes)
        match.run()
        denied, whole = match.sides
        assert tribe.unit not in denied.bought and tribe.spell not in denied.casts
        assert tribe.unit in whole.bought
