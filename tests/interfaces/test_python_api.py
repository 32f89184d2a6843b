import copy
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest

import ballorcs
from ballorcs import Error, Match
from support.positions import SECOND, one, sandbox, unit


def test_units_are_columns_in_order_of_birth_and_a_copy():
    match = sandbox()
    ids = [one(match, side, "slinger", (q, 0)) for side, q in [(1, 9), (0, -9), (1, 8), (0, -8)]]
    match.remove(ids[1])
    units = match.units
    assert units.id.tolist() == [ids[0], ids[2], ids[3]]
    assert (units.side.tolist(), units.q.tolist()) == ([1, 1, 0], [9, 8, -8])
    assert {match.roles[role] for role in units.role} == {"slinger"}
    units.hp[:] = 1
    assert match.units.hp.min() == match.stats(0)["slinger"].hp


def test_an_id_is_never_reused():
    match = sandbox()
    seen = []
    for _ in range(5):
        ids = match.place(0, "orcling", (0, 0), 30)
        match.remove(ids)
        match.step()
        seen += ids.tolist()
    assert len(set(seen)) == 150


def test_ids_may_be_any_collection():
    match = sandbox()
    orc = one(match, 0, "runner", (0, 0))
    for ids in (
        orc,
        [orc],
        (orc,),
        {orc},
        range(orc, orc + 1),
        np.int64(orc),
        np.array([orc, 0, orc])[::2],
        [],
    ):
        match.move(0, ids, np.array([3, 0]))
    match.step(3 * SECOND)
    assert (unit(match, orc).hex, match.refusals) == ((3, 0), [])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda m: m.move(2, [0], (0, 0)), "side must be from 0 to 1, not 2"),
        (lambda m: m.move(-1, [0], (0, 0)), "side must be from 0 to 1"),
        (lambda m: m.move("0", [0], (0, 0)), "side must be a whole number"),
        (lambda m: m.move(0, [0.5], (0, 0)), "ids must be unit ids"),
        (lambda m: m.move(0, np.array([True]), (0, 0)), "such as units.id"),
        (lambda m: m.move(0, [2**40], (0, 0)), "ids must be unit ids"),
        (lambda m: m.move(0, [[1], [1, 2]], (0, 0)), "ids must be unit ids"),
        (lambda m: m.move(0, None, (0, 0)), "ids must be unit ids"),
        (lambda m: m.move(0, [0], (0,)), r"a hex must be \(q, r\)"),
        (lambda m: m.move(0, [0], (0.5, 1)), "q must be a whole number"),
        (lambda m: m.move(0, [0], (10**6, 1)), "within 100000"),
        (lambda m: m.attack(0, [0], None), "target must be a whole number"),
        (lambda m: m.buy(0, "slinger", count=0), "count must be 1 or more"),
        (lambda m: m.buy(0, 3), "must be a name"),
        (lambda m: m.place(0, "slnger", (0, 0)), "did you mean 'slinger'"),
        (lambda m: m.place(0, "slinger", (40, 0)), "off the map"),
        (lambda m: m.place(0, "slinger", (0, 0), 100_001), "unit_cap"),
        (lambda m: m.place(0, "slinger", (0, 0), 40_000), "no_room"),
        (lambda m: m.cast(0, [0], "volley"), r"a hex must be \(q, r\)"),
        (lambda m: m.cast(0, [0], "surge", (1, 1)), "surge takes no target"),
        (lambda m: m.cast(0, [0], "redeem", (1, 1)), "a unit's id"),
        (lambda m: m.may_cast(0, [0], "leap", (2**31 - 1, 5)), "within 100000"),
        (lambda m: m.redeem_price(0, "leap"), "not an ability with a price"),
        (lambda m: m.place(4, "slinger", (0, 0)), "side must be from 0 to 1"),
        (lambda m: m.view(0).food(1), "side 0 cannot see the food of side 1"),
        (lambda m: m.view(0).shop(1), "cannot see the shop"),
        (lambda m: m.view(0).may_cast(1, [1], "surge"), "cannot see the abilities"),
        (lambda m: Match(tribes=("rotkin", None)), "did you mean 'rootkin'"),
        (lambda m: Match(tribes=("hollow", None)), "the Hollow is not a tribe"),
        (lambda m: Match(bots=("spam:orcling", None)), "orcling is not a fighter"),
        (lambda m: Match(bots=("spam:cinderling", None)), "only cinderkin can buy"),
        (lambda m: m.step(-1), "ticks must be 0 or more"),
        (lambda m: m.step(1.5), "ticks must be a whole number"),
        (lambda m: m.food(2), "side must be from 0 to 1"),
        (lambda m: m.view(2), "side must be from 0 to 1"),
        (lambda m: m.run(), "never ends"),
        (lambda m: m.replay(), "not being recorded"),
        (lambda m: Match("ranked_miror_25"), "did you mean 'ranked_mirror_25'"),
        (lambda m: Match(12), "map must be a name"),
        (lambda m: Match(bots=("gredy", None)), r"bots\[0\]: .* did you mean 'greedy'"),
        (lambda m: Match(bots=("greedy",)), "has 2 sides, but 1 are given"),
        (lambda m: Match(bots="greedy"), "bots: must be a list"),
        (lambda m: Match(teams=(0, 0)), "every side is on the same team"),
        (lambda m: Match(seed=-1), "seed must be from 0"),
        (lambda m: Match(command_delay=-1), "command_delay: must be a whole number"),
        (lambda m: Match(data="/no/such/folder"), "/no/such/folder: No such file"),
        (lambda m: Match(ballorcs.flat_map(256)), "radius: must be a whole number from 2 to 255"),
        (lambda m: Match().place(0, "slinger", (0, 0)), "sandbox_only"),
        (lambda m: Match().remove([0]), "sandbox_only"),
        (lambda m: Match.restore("text"), "a snapshot must be bytes"),
    ],
)
def test_a_malformed_argument_raises_and_changes_nothing(call, cause):
    match = sandbox()
    one(match, 0, "runner", (0, 0))
    before = match.snapshot()
    with pytest.raises(Error, match=cause):
        call(match)
    assert match.snapshot() == before


def test_a_sandbox_holds_100_000_units_a_side():
    match = Match(ballorcs.flat_map(150), sandbox=True)
    for side in (0, 1):
        army = match.place(side, "skirmisher", (150 * side - 75, 0), 100_000)
        match.attack_move(side, army, (0, 0))
    match.step(SECOND)
    assert np.bincount(match.units.side).tolist() == [100_000, 100_000]
    assert min(side.hits for side in match.sides) > 0


def test_refusals_are_those_of_the_last_step():
    match = Match()
    match.buy(0, "dragon")
    assert match.refusals == []
    match.step(3)
    (refusal,) = match.refusals
    assert (refusal.tick, refusal.side, refusal.command, refusal.reason) == (
        0,
        0,
        "buy",
        "unknown_role",
    )
    match.step()
    assert match.refusals == []


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_match_can_be_copied_and_pickled(clone):
    match = Match(bots=("greedy", "greedy"), seed=2)
    match.step(500)
    twin = clone(match)
    result = twin.run()
    assert match.tick == 500
    assert (match.run(), match.hash) == (result, twin.hash)


def test_a_match_that_one_thread_is_stepping_refuses_another():
    match = Match(ballorcs.flat_map(60), sandbox=True)
    match.place(0, "skirmisher", (0, 0), 20_000)
    stepper = threading.Thread(target=match.step, args=(5000,))
    stepper.start()
    with pytest.raises(Error, match="another thread"):
        while stepper.is_alive():
            assert match.tick >= 0
    stepper.join()
    assert match.tick == 5000


def test_the_type_stub_matches_the_compiled_module():
    import ast
    from pathlib import Path

    from ballorcs import _sim

    def declared(body):
        return {
            getattr(node, "name", None) or node.target.id: node
            for node in body
            if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AnnAssign)
        }

    public = lambda names: {name for name in names if not name.startswith("_")}
    stub = declared(ast.parse(Path(ballorcs.__file__).with_name("_sim.pyi").read_text()).body)
    assert public(stub) == public(vars(_sim))
    methods = declared(stub["Session"].body)
    assert public(methods) == public(vars(_sim.Session))
    for name in public(methods):
        signature = ast.parse(f"def {getattr(_sim.Session, name).__doc__.splitlines()[0]}: ...")
        arguments = [
            [argument.arg for argument in node.args.args]
            for node in (signature.body[0], methods[name])
        ]
        assert arguments[0] == arguments[1]


def test_importing_the_package_needs_no_tool_and_no_engine():
    code = "import sys, ballorcs; print(*sorted(sys.modules))"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "ballorcs.match" in modules.split()
    assert not {"ballorcs_tools", "ballorcs.engine", "typer"} & set(modules.split())
