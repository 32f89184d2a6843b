"""The game's process, and the connection to it."""

import json
import re
import secrets
import socket
import subprocess
import time
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from ballorcs._sim import Error
from ballorcs.engine import EngineError

PORT_LINE = re.compile(r"^BALLORCS_LINK (\d+)\s*$", re.MULTILINE)
LONGEST_REQUEST = 1 << 20
LEAVING_SECONDS = 5


def _end(process: subprocess.Popen[bytes], patience: float = 0) -> None:
    try:
        process.wait(patience)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Connection(Protocol):
    """What a Game needs of the thing that it is running in."""

    engine_errors: list[str]
    greeting: dict[str, Any]
    timeout: float

    @property
    def log(self) -> str: ...
    @property
    def pid(self) -> int: ...
    def ask(self, request: Mapping[str, object]) -> tuple[dict[str, Any], bytes]: ...
    def close(self) -> None: ...


class Link:
    """The game quits when the connection closes, so it cannot outlive even a killed Python."""

    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], log: Path, timeout: float
    ) -> None:
        self.engine_errors: list[str] = []
        self._log, self.timeout = log, timeout
        self._socket: socket.socket | None = None
        # Not on the command line, which other users of the machine can read.
        token = secrets.token_hex(16)
        try:
            with log.open("wb") as output:
                self.process = subprocess.Popen(
                    command,
                    env={**environment, "BALLORCS_LINK_TOKEN": token},
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                )
        except OSError as error:
            raise EngineError(f"{command[0]}: {error.strerror}") from None
        weakref.finalize(self, _end, self.process)
        try:
            self._socket = socket.create_connection(("127.0.0.1", self._port()), timeout)
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._answers = self._socket.makefile("rb")
            self.greeting = self._exchange(token.encode())[0]
        except BaseException:
            _end(self.process)
            raise

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self) -> int:
        return self.process.pid

    def ask(self, request: Mapping[str, object]) -> tuple[dict[str, Any], bytes]:
        line = json.dumps(request).encode()
        if len(line) > LONGEST_REQUEST:
            raise Error("a request to the game may have at most 1 MiB")
        answer, contents = self._exchange(line)
        if "error" in answer:
            raise Error(answer["error"])
        return answer, contents

    def close(self, patience: float = LEAVING_SECONDS) -> None:
        if self._socket:
            self._answers.close()
            self._socket.close()
            self._socket = None
        _end(self.process, patience)

    def _port(self) -> int:
        deadline = time.monotonic() + self.timeout
        while not (found := PORT_LINE.search(self.log)):
            if self.process.poll() is not None:
                raise self._failure(
                    f"ended as it started, with exit code {self.process.returncode}"
                )
            if time.monotonic() > deadline:
                raise self._failure(f"did not open its link in {self.timeout:g} seconds")
            time.sleep(0.01)
        return int(found[1])

    def _exchange(self, line: bytes) -> tuple[dict[str, Any], bytes]:
        if not self._socket:
            raise EngineError("the game has been closed")
        try:
            self._socket.settimeout(self.timeout)
            self._socket.sendall(line + b"\n")
            answer: dict[str, Any] = json.loads(self._answers.readline())
            contents = self._answers.read(answer["bytes"])
            if len(contents) < answer["bytes"]:
                raise ConnectionError
        except TimeoutError:
            self.close(0)
            raise self._failure(
                f"did not answer in {self.timeout:g} seconds, and was killed"
            ) from None
        except (OSError, ValueError):
            self.close()
            raise self._failure(f"has ended, with exit code {self.process.returncode}") from None
        except BaseException:
            # After Ctrl-C in mid-answer, the two ends would be out of step.
            self.close(0)
            raise
        self.engine_errors += answer["engine_errors"]
        return answer, contents

    def _failure(self, what: str) -> EngineError:
        said = PORT_LINE.sub("", self.log).strip()[-3000:]
        return EngineError(f"the game {what}" + (f". It said:\n{said}" if said else ""))
