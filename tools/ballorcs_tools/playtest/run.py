"""One run of the game under a bot and a watch."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import ballorcs
from ballorcs import Game
from ballorcs.engine import EngineError
from ballorcs_tools.playtest.explorers import FIELD_PAGES, Monkey
from ballorcs_tools.playtest.performer import Performer
from ballorcs_tools.playtest.watch import Failure, Watch
from ballorcs_tools.scenario import Scenario, facts_of, unmet

# A new match is opened after so many, wherever the bot has got to.
DEEDS_A_MATCH = 300
LONGEST_PAUSE = 24
PIECE_TICKS = 64


class Run:
    def __init__(self, game: Game, has_window: bool) -> None:
        self.game, self.has_window = game, has_window
        self.watch = Watch(game)
        self.trace: list[dict[str, Any]] = []
        self.ticks = 0
        self.failure: Failure | None = None
        game.trace = self.trace

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Ends at the first failure, and keeps it."""
        try:
            yield
            self.watch.check_errors()
        except Failure as failure:
            self.failure = failure
        except EngineError as error:
            self.failure = Failure("crash", str(error))

    def actions(self) -> dict[str, int]:
        pressed = Counter(
            each["action"] for each in self.trace if "action" in each and each["phase"] == "down"
        )
        return {action: pressed[action] for action in self.game.actions}

    def advance(self, ticks: int) -> int:
        total = 0
        for done in range(0, ticks, PIECE_TICKS):
            ran = self.game.advance(min(PIECE_TICKS, ticks - done))
            total, self.ticks = total + ran, self.ticks + ran
            self.watch.after_ticks(ran)
            if ran == 0:
                break
        return total

    def explore(self, bot: Monkey, ticks: int, data: Path | None) -> None:
        """On the map that is open, and then on each of the others in turn."""
        maps, tribes = ballorcs.maps(data), [*self.game.match.tribes, None]
        for number in count():
            self.watch.at_new_match()
            for _ in range(DEEDS_A_MATCH):
                bot.act(self.game.screen)
                self.watch.check_errors()
                if self.game.screen.page in FIELD_PAGES:
                    self.advance(min(bot.chance.randint(1, LONGEST_PAUSE), ticks - self.ticks))
                if self.ticks >= ticks:
                    break
            self._close_match()
            if self.ticks >= ticks:
                return
            name = maps[number % len(maps)]
            sides = len(ballorcs.Match(name, data=data).map.camps)
            bots = [None, *bot.chance.choices(["easy", "greedy", "hard"], k=sides - 1)]
            self.game.open(
                name,
                seed=bot.chance.getrandbits(32),
                bots=bots,
                tribes=bot.chance.choices(tribes, k=sides),
            )

    def perform(self, scenario: Scenario) -> None:
        performer = Performer(self.game)
        for tick, steps in scenario.by_tick().items():
            self.advance(min(tick, scenario.ticks) - self.ticks)
            for step in steps if tick < scenario.ticks else ():
                for command in step.commands(self.game.match):
                    performer.perform(command)
        self.advance(scenario.ticks - self.ticks)
        self._close_match()
        if missed := unmet(scenario.at_least, facts_of(self.game.replay())):
            raise Failure("fact", "; ".join(missed))

    def watch_replay(self, replay: ballorcs.Replay) -> None:
        """The viewer checks each tick's hash itself, and leaves for a message if one differs."""
        while self.game.screen.page == "replay" and self.advance(PIECE_TICKS):
            pass
        if (screen := self.game.screen).page == "message":
            raise Failure("desync", screen.text)
        try:
            replay.run()
        except ballorcs.Desync as error:
            raise Failure("desync", f"in Python, {error}") from None
        if difference := replay.difference(self.game.match):
            raise Failure("desync", str(difference))

    def repeat(self, trace: list[dict[str, Any]]) -> None:
        """A shrunk trace may ask for what is not there to be had, which is no failure."""
        for request in trace:
            answer: Mapping[str, Any] = {}
            with _refusals_ignored():
                answer = self.game.request(request)[0]
            self.ticks += answer.get("ticks", 0)
            self.watch.after_ticks(answer.get("ticks", 0))
        self._close_match()

    def salvage(self, read: Callable[[], Any]) -> Any:
        """None from a game that is dead, or has no match open."""
        with suppress(ballorcs.Error):
            return read()
        return None

    def _close_match(self) -> None:
        if self.has_window:
            # Shaders are compiled when they are first drawn.
            self.game.screenshot()
        with _refusals_ignored():
            self.watch.check_recording()


@contextmanager
def _refusals_ignored() -> Iterator[None]:
    try:
        yield
    except EngineError:
        raise
    except ballorcs.Error:
        pass
