"""Rows: the same on any workers, resumed after an interruption, and replayed."""

import csv
import signal
import subprocess
import sys
import time
import tracemalloc
from dataclasses import replace

import psutil
import pytest

import ballorcs
from ballorcs_tools.lab import rows
from ballorcs_tools.lab.sweep import sweep
from ballorcs_tools.lab.workers import hire
from support.command_line import ballorcs_command, ballorcs_json
from support.lab import MAP, brief, plan, swept


@pytest.fixture
def small(data, tmp_path):
    """A finished sweep of two trials."""
    return swept(plan("1,3", 20, data=brief(data)), tmp_path / "rows.csv")


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def wait_for_lines(path, count):
    deadline = time.monotonic() + 120
    while lines_in(path) < count:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def start_balance(*arguments):
    command = [sys.executable, "-m", "ballorcs_tools", "balance", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def test_the_command_prints_its_readings_and_its_rows_replay(tmp_path):
    path = tmp_path / "rows.csv"
    options = (
        "--gates",
        " 3, 1",
        "--seeds",
        4,
        "--bots",
        "Hard+raiders=0,easy",
        "--first-seed",
        90,
    )
    found = ballorcs_json("balance", *options, "--rows", path, code=1)
    assert [(gate["gate"], gate["passed"], gate["verdict"]) for gate in found["gates"]] == [
        (1, False, "undecided"),
        (3, False, "undecided"),
    ]
    reading = found["gates"][0]["readings"][0]
    assert (reading["estimate"], reading["sample"], reading["interval"][1]) == (1, 4, 1)
    written = list(csv.DictReader(path.read_text().splitlines()))
    assert (found["matches"], found["ticks"]) == (8, sum(int(row["ticks"]) for row in written))
    again = ballorcs_json("rerun", path, 4, "--save-replay", tmp_path / "row.replay")
    assert (written[2]["seed"], again["hash"]) == ("92", written[2]["hash"])
    assert ballorcs_json("replay", tmp_path / "row.replay")["hash"] == again["hash"]


@pytest.mark.engine
def test_a_row_opens_in_the_game(small):
    watched = ballorcs_json("rerun", small.path, 3, "--watch", DISPLAY=None, WAYLAND_DISPLAY=None)
    assert watched["hash"] == rows.row_on_line(small.path, 3).hash


def test_a_gate_that_passes_exits_with_0_and_one_that_fails_with_1(data, tmp_path):
    data.set(f"maps/{MAP}.json", "tick_limit", 200)
    done = ballorcs_command(
        "balance", "--gates", 3, "--data", data.path, BALLORCS_CACHE=str(tmp_path)
    )
    assert done.returncode == 1 and "Failed: Gate 3" in done.stdout
    assert len(list(tmp_path.glob("balance/*.csv"))) == 1
    done = ballorcs_command("balance", "--gates", 3, BALLORCS_CACHE=str(tmp_path))
    assert done.returncode == 0 and "Passed: Gate 3" in done.stdout


def test_the_number_of_threads_changes_no_byte(small, tmp_path):
    for threads in (1, 5):
        other = swept(small.plan, tmp_path / f"{threads}.csv", threads)
        assert other.path.read_bytes() == small.path.read_bytes()


@pytest.mark.parametrize("kept", [0, 200, 1000, -1, None])
def test_a_file_that_stops_anywhere_is_finished(small, kept):
    whole = small.path.read_bytes()
    small.path.write_bytes(whole[:kept])
    again = swept(small.plan, small.path)
    assert again.resumed == max(0, whole[:kept].count(b"\n") - 1)
    assert small.path.read_bytes() == whole
    assert again.tally.answers() == small.tally.answers()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_command_keeps_its_rows_and_goes_on(data, tmp_path, how):
    path = tmp_path / "rows.csv"
    options = (
        "--gates",
        1,
        "--seeds",
        1000,
        "--workers",
        1,
        "--data",
        brief(data).path,
        "--rows",
        path,
    )
    running = start_balance(*options)
    wait_for_lines(path, 30)
    running.send_signal(how)
    running.wait(60)
    kept = lines_in(path) - 1
    assert kept < 1000
    assert ballorcs_json("balance", *options, code=1)["resumed"] == kept
    assert (
        path.read_bytes()
        == swept(plan("1", 1000, data=data), tmp_path / "whole.csv").path.read_bytes()
    )


def test_a_file_that_a_spreadsheet_saved_again_reads_the_same(small):
    wanted = rows.row_on_line(small.path, 5)
    lines = small.path.read_text().upper().replace(",", ", ").splitlines()
    small.path.write_bytes(
        b"\xef\xbb\xbf" + "".join(f"{line}\r\n" for line in [*lines, ""]).encode()
    )
    assert rows.row_on_line(small.path, 5) == wanted
    assert swept(small.plan, small.path).resumed == 40


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_row_is_found_among_a_designers_own_columns(small, delimiter):
    wanted = rows.row_on_line(small.path, 5)
    table = [
        ["note", *reversed(cells)] for cells in csv.reader(small.path.read_text().splitlines())
    ]
    table[1] = ["a line that is no row"]
    with small.path.open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(table)
    assert rows.row_on_line(small.path, 5) == wanted


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: "my notes", "line 1: not the header"),
        (lambda text: text + "my notes", "line 42: has 1 columns"),
        (lambda text: text.replace(",", ";"), "line 1: its columns were changed"),
        (
            lambda text: text.replace(",3,", ",4,", 1),
            "line 5: its seed is 4, and this sweep's is 3",
        ),
        (lambda text: text.replace(",3,", ",three,", 1), "line 5: seed must be a whole number"),
        (lambda text: text + text.splitlines(True)[-1], "line 42: this sweep has no more"),
        (lambda text: text[:-1] + "7\n", "another version of ballorcs"),
        (lambda text: text + "x" * 100_000, "line 42: longer than the limit"),
    ],
)
def test_another_file_is_refused_and_left_as_it_was(small, spoil, message):
    small.path.write_text(spoilt := spoil(small.path.read_text()))
    with pytest.raises(ballorcs.Error, match=f"rows.csv: .*{message}"):
        swept(small.plan, small.path)
    assert small.path.read_text() == spoilt


def test_a_row_replays_on_the_data_that_it_was_played_with(small, data):
    data.set("roles.json", "orcling.gather", 99)
    assert rows.replayed(small.path, 2, None, False).hash == rows.row_on_line(small.path, 2).hash
    with pytest.raises(ballorcs.Error, match="line 2: it was played with other game data"):
        rows.replayed(small.path, 2, data.path, False)
    with pytest.raises(ballorcs.Error, match="no row on line 42"):
        rows.replayed(small.path, 42, None, False)
    small.path.write_text(small.path.read_text().replace(",0,", ",77,", 1))
    with pytest.raises(ballorcs.Desync, match="line 2: the match ends with the hash"):
        rows.replayed(small.path, 2, None, False)


def test_a_maps_name_is_never_a_formula(data, tmp_path):
    brief(data).path.joinpath(f"maps/{MAP}.json").rename(data.path / "maps/=1+1.json")
    path = swept(plan("1", 2, map="=1+1", data=data), tmp_path / "rows.csv").path
    assert next(csv.DictReader(path.read_text().splitlines()))["map"] == "'=1+1"
    assert rows.replayed(path, 2, None, False).map.name == "=1+1"


def test_memory_does_not_grow_with_the_sweep(data, tmp_path):
    def peak(seeds):
        planned = plan("1", seeds, data=brief(data, 1))
        tracemalloc.start()
        swept(planned, tmp_path / f"{seeds}.csv", 1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(500) + 200_000 > peak(5000)


def test_a_cluster_writes_the_same_rows_although_a_worker_is_killed(data, tmp_path):
    from distributed import LocalCluster

    planned = plan("1", 1500, data=brief(data))
    path = tmp_path / "cluster.csv"
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(
        n_workers=2,
        local_directory=tmp_path,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        **options,
    ) as cluster:
        address = cluster.scheduler_address
        victim = psutil.Process(cluster.workers[0].pid)
        running = start_balance(
            "--gates",
            1,
            "--seeds",
            1500,
            "--data",
            data.path,
            "--rows",
            path,
            "--scheduler",
            address,
        )
        wait_for_lines(path, 65)
        victim.kill()
        assert lines_in(path) < 1500
        assert running.wait(120) == 1
        with (
            hire(scheduler=address) as workers,
            pytest.raises(ballorcs.Error, match="another version"),
        ):
            sweep(planned, replace(workers, expected_hash="0"), tmp_path / "other.csv")
        orphan = start_balance("--rows", tmp_path / "cut.csv", "--scheduler", address)
        wait_for_lines(tmp_path / "cut.csv", 65)
    assert orphan.wait(120) == 2
    assert path.read_bytes() == swept(planned, tmp_path / "local.csv").path.read_bytes()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--gates", "7"), "unknown gate '7'"),
        (("--gates", "none"), "no gate or study"),
        (("--studies", "dul"), "unknown study 'dul'"),
        (("--bots", "gredy"), "did you mean 'greedy'"),
        (("--bots", "easy,easy,easy"), "has 2 sides"),
        (("--bots", "hard+raider=0"), "did you mean 'raiders'"),
        (("--bots", "hard+raiders"), "KEY=NUMBER"),
        (("--report", "/nowhere/report.html"), "report.html: No such file"),
        (("--scheduler", "tcp://127.0.0.1:1", "--workers", "2"), "not both"),
    ],
)
def test_bad_options_are_refused_before_any_match(options, message):
    assert message in ballorcs_json("balance", *options, code=2)["errors"][0]
