"""A row's facts, against the same match read tick by tick through the public interface."""

import pytest

import ballorcs
from ballorcs_tools.lab.report.portrait import paint
from ballorcs_tools.lab.workers import hire
from support.lab import MAP, plan
from support.positions import MINUTE, SECOND


def retold(row, data):
    match = ballorcs.Match(
        MAP,
        data=data,
        seed=row.seed,
        tribes=row.tribes.split(","),
        bots=row.bots.split(","),
        events=True,
    )
    contact, shares, losses, born = None, [], [], {}
    while match.result is None:
        units = match.units
        born = dict(zip(units.id.tolist(), units.side.tolist(), strict=True)) | born
        match.step()
        events = match.events
        hits = [event for event in events if event.kind == "hit"]
        if contact is None and any({hit.subject.side, hit.other.side} == {0, 1} for hit in hits):
            contact = match.tick - 1
        bitten = {hit.other.unit for hit in hits if hit.subject.side == ballorcs.HOLLOW}
        bitten -= {event.subject.unit for event in events if event.kind == "explosion"}
        for event in events:
            lost = {"death": event.subject, "turn": event.other}.get(event.kind)
            if lost and lost.side != ballorcs.HOLLOW and lost.role != "sapling":
                cost = match.stats(born[lost.unit])[lost.role].cost
                losses.append(
                    (event.tick, lost.side, cost, event.kind == "death" and lost.unit in bitten)
                )
        if contact is not None and match.tick % SECOND == 0:
            values = [side.army_value for side in match.sides]
            shares += [1000 * values[row.winner] // sum(values)] if sum(values) else []
    beaten = [loss for loss in losses if loss[1] != row.winner]
    late = [loss for loss in beaten if loss[0] >= match.tick - MINUTE]
    last = [loss for loss in beaten if loss[0] == beaten[-1][0]]
    return row._replace(
        winner=match.result.winner,
        hash=match.hash,
        contact=contact,
        winner_low=min(shares, default=None),
        last_losses=sum(loss[2] for loss in late),
        last_losses_to_hollow=sum(loss[2] for loss in late if loss[3]),
        hollow_took_last=match.sides[1 - row.winner].units == 0 and any(loss[3] for loss in last),
        units_hollowed=sum(side.hollowed for side in match.sides),
    )


@pytest.mark.parametrize("voracious", [False, True])
def test_a_row_tells_what_happened(data, voracious):
    if voracious:
        data.set("roles.json", "hollowling.attack", 40).set("roles.json", "hollowling.hp", 200)
        data.set(f"maps/{MAP}.json", "hollow.cap", 100)
    played = next(plan("6", 30, data=data).batches(30)).play()
    if voracious:
        chosen = [row for row in played if row.hollow_took_last][:2]
        assert chosen and all(row.last_losses_to_hollow for row in chosen)
    else:
        chosen = [played[0], next(row for row in played if row.winner_low < 350)]
        assert all(row.nodes_eaten for row in chosen)
    assert [retold(row, data) for row in chosen] == chosen


def test_a_portrait_adds_up_what_the_sides_counted():
    planned = plan("3", 1)
    with hire(1) as workers:
        portrait = paint(planned, ("greedy", "greedy"), workers)
    match = ballorcs.Match(MAP, tribes=("rootkin", "rootkin"), bots=("greedy", "greedy"))
    start = match.sides[0].army_value
    result, sides, stats = match.run(), match.sides, match.stats(0)
    assert portrait.ticks == [result.ticks]
    assert portrait.roles[:, 0].tolist() == [
        sum(side.bought.get(name, 0) for side in sides) * role.cost for name, role in stats.items()
    ]
    assert portrait.casts.tolist() == [
        sum(side.casts.get(name, 0) for side in sides) for name in match.abilities
    ]
    lost = portrait.deaths_to_rivals.total() + portrait.deaths_to_hollow.total()
    assert 0 < lost == portrait.roles[:, 3].sum() <= sum(side.losses for side in sides)
    assert portrait.winners[0, 0] == start and portrait.winners[0, -1] > 4 * portrait.losers[0, -1]
    assert portrait.roles[match.roles.index("orcling"), 1] == 0 < portrait.roles[:, 1].max()
