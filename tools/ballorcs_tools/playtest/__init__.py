"""ballorcs playtest: a bot plays the real game through its controls, under watch."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import ballorcs
from ballorcs.data import DEFAULT_MAP
from ballorcs.files import write_atomically
from ballorcs_tools.playtest.explorers import Frontier, Monkey
from ballorcs_tools.playtest.run import Run
from ballorcs_tools.playtest.sentry import Sender
from ballorcs_tools.playtest.shrink import shrunk
from ballorcs_tools.playtest.watch import Failure
from ballorcs_tools.scenario import Scenario, Strict, read_model
from ballorcs_tools.screen import virtual_screen

# The others are about a whole run, so no part of it shows them.
SHRINKABLE = ("engine_error", "crash", "invariant", "stuck", "desync")
MOST_TRACE_BYTES = 256 << 20


class Trace(Strict):
    """The input that led to a failure: ballorcs.launch's options, and then the link's requests."""

    model_config = Strict.model_config | {"str_to_lower": False}

    launch: dict[str, Any]
    requests: list[dict[str, Any]]


@dataclass(frozen=True)
class Playtest:
    """`screen` is virtual, own, gpu or none."""

    bot: str
    seed: int = 0
    ticks: int = 5000
    file: Path | None = None
    map: str = DEFAULT_MAP
    data: Path | None = None
    screen: str = "virtual"
    program: Path | Sequence[str] | None = None
    out: Path = Path()
    shrink_seconds: float = 120
    send: Sender | None = None

    def play(self) -> dict[str, Any]:
        if (self.file is None) != (self.bot in ("monkey", "frontier")):
            raise ballorcs.Error("the bots script and replay need a FILE, and the others take none")
        scenario = Scenario.load(self.file) if self.file and self.bot == "script" else None
        is_trace = self.file and self.bot == "replay" and self.file.suffix.lower() == ".json"
        trace = read_model(Trace, self.file, MOST_TRACE_BYTES) if self.file and is_trace else None
        options = self._options(scenario, trace)
        with ExitStack() as stack:
            environment = (
                stack.enter_context(virtual_screen()).environment
                if self.screen == "virtual"
                else None
            )
            with self._run(options, environment) as run:
                coverage = self._drive(run, scenario, trace)
                match = run.salvage(lambda: run.game.match)
                report = {
                    "bot": self.bot,
                    "seed": self.seed,
                    "ticks": run.ticks,
                    "hash": match.hash if match else None,
                    "errors": [str(run.failure)] if run.failure else [],
                    "actions": run.actions(),
                    "memory": [reading.memory for reading in run.watch.readings],
                    **coverage,
                }
                if not run.failure:
                    return report
                folder = self._new_folder()
                _keep_evidence(run, options, folder)
            if run.failure.kind in SHRINKABLE:
                self._shrink(run, options, environment, folder)
        report["folder"] = str(folder)
        write_atomically(folder / "report.json", json.dumps(report, indent=1).encode())
        if self.send:
            self.send(run.failure, {"bot": self.bot, "seed": str(self.seed)}, folder)
        return report

    def _options(self, scenario: Scenario | None, trace: Trace | None) -> dict[str, Any]:
        if trace:
            # A trace may come from anybody, so it cannot choose the program or its environment.
            if unknown := set(trace.launch) - {
                "map",
                "seed",
                "tribes",
                "bots",
                "teams",
                "sandbox",
                "fog",
                "data",
                "replay",
            }:
                raise ballorcs.Error(f"{self.file}: launch: unknown key '{min(unknown)}'")
            return trace.launch
        if self.file and not scenario:
            return {"replay": str(self.file.absolute())}
        data = {"data": str(self.data.absolute())} if self.data else {}
        return data | (scenario.options if scenario else {"map": self.map, "seed": self.seed})

    @contextmanager
    def _run(self, options: dict[str, Any], environment: Mapping[str, str] | None) -> Iterator[Run]:
        headless, draw = self.screen == "none", self.screen in ("own", "gpu")
        with ballorcs.launch(
            **options, headless=headless, draw=draw, program=self.program, environment=environment
        ) as game:
            yield Run(game, not headless)

    def _drive(self, run: Run, scenario: Scenario | None, trace: Trace | None) -> dict[str, Any]:
        explorer = (Frontier if self.bot == "frontier" else Monkey)(run.game, self.seed)
        with run.watched():
            gauges = run.game.screen.gauges
            if self.screen == "gpu" and gauges["software"]:
                raise Failure("renderer", f"{gauges['renderer']} is a software renderer, not a GPU")
            if scenario:
                run.perform(scenario)
            elif trace:
                run.repeat(trace.requests)
            elif self.file:
                run.watch_replay(ballorcs.Replay.load(self.file))
            else:
                run.explore(explorer, self.ticks, self.data)
        return {"screens": dict(explorer.pages), "hexes": len(explorer.hexes)}

    def _shrink(
        self,
        failed: Run,
        options: dict[str, Any],
        environment: Mapping[str, str] | None,
        folder: Path,
    ) -> None:
        """Each shorter trace that fails in the same way replaces the evidence."""

        def still_fails(requests: list[dict[str, Any]]) -> bool:
            with self._run(options, environment) as run:
                with run.watched():
                    run.repeat(requests)
                same = bool(
                    run.failure
                    and failed.failure
                    and run.failure.signature == failed.failure.signature
                )
                if same:
                    _keep_evidence(run, options, folder)
                return same

        opens = [number for number, each in enumerate(failed.trace) if each["do"] == "open"]
        last_match = failed.trace[opens[-1] :] if opens else None
        start = last_match if last_match and still_fails(last_match) else failed.trace
        shrunk(start, still_fails, self.shrink_seconds)

    def _new_folder(self) -> Path:
        names = (
            f"playtest-{self.bot}-{self.seed}" + f"-{number}" * (number > 1) for number in count(1)
        )
        folder = next(self.out / name for name in names if not (self.out / name).exists())
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            raise ballorcs.Error(f"{folder}: {error.strerror}") from None
        return folder


def _keep_evidence(run: Run, options: dict[str, Any], folder: Path) -> None:
    files = {
        "trace.json": Trace(launch=options, requests=run.trace).model_dump_json().encode(),
        "screenshot.png": run.salvage(run.game.screenshot),
        "match.replay": run.salvage(run.game.replay),
        "log.txt": run.game.log.encode(),
    }
    for name, contents in files.items():
        if contents is not None:
            write_atomically(folder / name, contents)
