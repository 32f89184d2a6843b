import gzip
import json
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

import ballorcs
from ballorcs import locations
from ballorcs_tools.playtest import Playtest, watch
from ballorcs_tools.playtest.sentry import sender
from support import goldens
from support.command_line import ballorcs_command, ballorcs_json
from support.positions import ground, one, sandbox


def playtest(*arguments):
    return ballorcs_json("playtest", "--screen", "none", *arguments)


def test_the_monkey_is_the_same_for_a_seed_and_the_frontier_gets_further():
    first, again, other = (playtest("--ticks", 2000, "--seed", seed) for seed in (1, 1, 2))
    assert (first["ticks"], first["errors"]) == (2000, [])
    assert (first["hash"], first["actions"]) == (again["hash"], again["actions"])
    assert first["actions"] != other["actions"]
    reached = lambda report: sum(count > 0 for count in report["actions"].values())
    frontier = playtest("--bot", "frontier", "--ticks", 6000)
    monkey = playtest("--ticks", 6000)
    assert reached(frontier) == len(frontier["actions"]) > reached(first)
    assert frontier["hexes"] > monkey["hexes"]


@pytest.mark.parametrize("path", goldens.SCENARIOS, ids=lambda path: path.stem)
def test_the_script_bot_plays_the_goldens_through_the_controls(path):
    report = playtest("--bot", "script", path, "--data", goldens.DATA)
    assert (report["errors"], report["ticks"]) == ([], json.loads(path.read_text())["ticks"])
    # There the controls give a spell to the best placed orc, and the golden to the first in turn.
    if path.stem != "glintkin":
        assert f"{path.stem} {report['ticks']} {report['hash']}" in goldens.HASHES.read_text()
    if path.stem != "hollow":
        assert report["actions"]["attack_move"] > 0


def test_a_bad_scenario_is_explained_and_an_unmet_fact_fails(tmp_path):
    path = tmp_path / "scenario.json"
    scenario = {"match": {"map": "three_gates"}, "ticks": 16, "at_least": {"death": 1}}
    arguments = ["playtest", "--bot", "script", path, "--screen", "none", "--out", tmp_path]
    for contents, code, cause in [
        (json.dumps(scenario | {"steps": [{"tick": 0, "side": 0, "do": "buy"}]}), 2, "steps.0"),
        ('{\n"match": ', 2, "line 2"),
        (
            "\ufeff" + json.dumps(scenario).replace("three_gates", " Three_Gates"),
            1,
            "death happened 0",
        ),
    ]:
        path.write_text(contents)
        done = ballorcs_command(*arguments)
        assert (done.returncode, cause in done.stdout + done.stderr) == (code, True)


@pytest.fixture
def sentry_mock():
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(gzip.decompress(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://key@127.0.0.1:{server.server_port}/1", received
        server.shutdown()


def test_a_failure_leaves_its_evidence_and_a_shrunk_trace_and_can_be_sent(
    faulty_game, sentry_mock, tmp_path, monkeypatch
):
    dsn, received = sentry_mock
    monkeypatch.setenv("SENTRY_DSN", dsn)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    noise = [{"do": "advance", "ticks": 5}, {"do": "press", "action": "stop", "phase": "down"}]
    presses = lambda *actions: [
        {"do": "press", "action": each, "phase": "down"} for each in actions
    ]
    carrier = {"do": "mouse", "action": "select", "x": 1224, "y": 300}
    clicks = [carrier | {"phase": phase} for phase in ("down", "up")]
    trace = tmp_path / "long.json"
    requests = [*noise * 2, *presses("hold"), *noise, *clicks]
    trace.write_text(json.dumps({"launch": {"seed": 3}, "requests": requests}))

    test = Playtest("replay", 3, file=trace, program=faulty_game, out=tmp_path, screen="none")
    report = test.play()
    assert ("a planted fault" in report["errors"][0], received) == (True, [])
    shrunk = Path(report["folder"], "trace.json")
    assert json.loads(shrunk.read_text())["requests"] == [*presses("hold"), *clicks]
    assert replace(test, file=shrunk, program=None).play()["errors"] == []

    found = replace(
        test,
        bot="monkey",
        file=None,
        ticks=50_000,
        screen="virtual",
        shrink_seconds=0,
        send=sender(dsn),
    ).play()
    folder = Path(found["folder"])
    assert json.loads((folder / "report.json").read_text())["seed"] == 3
    assert "a planted fault" in (folder / "log.txt").read_text()
    assert Image.open(folder / "screenshot.png").size == (1280, 720)
    assert ballorcs.Replay.load(folder / "match.replay").last_tick > 0
    (envelope,) = received
    event = json.loads(envelope.split(b"\n")[2])
    assert (event["tags"]["player"], event["tags"]["seed"]) == ("bot", "3")
    assert ("a planted fault" in event["message"], b"trace.json" in envelope) == (True, True)


def test_the_gpu_variant_fails_on_a_software_renderer(screen, tmp_path):
    done = ballorcs_command(
        "playtest", "--screen", "gpu", "--out", tmp_path, DISPLAY=screen.display
    )
    assert (done.returncode, "is a software renderer" in done.stdout) == (1, True)


def test_an_empty_corpus_fails(tmp_path):
    done = subprocess.run(
        [sys.executable, locations.ROOT / "ci" / "corpus.py", tmp_path],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "has no trace for amberkin" in done.stderr) == (1, True)


def doctored(match, **changes):
    names = ("units", "orders", "conditions", "hexes", "map", "sides", "patches", "tick")
    return SimpleNamespace(**{name: getattr(match, name) for name in names} | changes)


def test_the_watch_notices_broken_invariants_and_stuck_units():
    match = sandbox(ground(6, water=[(2, 2)]))
    match.move(0, one(match, 0, "bulwark", (-4, 0)), (4, 0))
    match.step(2)
    assert watch.broken_invariant(match) is None
    for columns, cause in [({"hp": [999]}, "hp"), ({"q": [2], "r": [2]}, "cannot be walked on")]:
        units = match.units
        for name, values in columns.items():
            getattr(units, name)[:] = values
        assert cause in watch.broken_invariant(doctored(match, units=units))

    for has_foe in (False, True):
        stillness = watch.Stillness()
        if has_foe:
            one(match, 1, "bulwark", (-3, 0))
        assert stillness.stuck_unit(match) is None
        later = doctored(match, tick=match.tick + watch.STUCK_TICKS)
        assert (stillness.stuck_unit(later) is None) is has_foe


def test_the_watch_notices_growth_but_not_a_bump():
    flat = [watch.Reading(1000, 0, 300 << 20, 0.01)] * 9
    for field, more, kind in [
        ("objects", 2000, "leak"),
        ("orphans", 3, "leak"),
        ("memory", 400 << 20, "leak"),
        ("seconds", 0.05, "slowdown"),
    ]:
        worse = replace(flat[0], **{field: more})
        assert watch.bad_trend([*flat[:6], *[worse] * 3]).kind == kind
        assert watch.bad_trend([*flat[:7], worse, flat[0]]) is None
