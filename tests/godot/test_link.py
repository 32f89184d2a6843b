"""The link's own guards, tried on a game that the test starts on this machine's loopback."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from ballorcs.engine import game_command

TOKEN = "0123456789abcdef0123456789abcdef"


@contextmanager
def started(tmp_path, token=TOKEN, **launch):
    environment = os.environ | {"BALLORCS_LINK_TOKEN": token, "XDG_DATA_HOME": str(tmp_path)}
    command = game_command({"map": "ranked_mirror_25"} | launch, ["--headless", "--print-fps"])
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            # The first count of frames shows that it is up and running.
            lines = iter(process.stdout.readline, "")
            assert any("BALLORCS_LINK" in line or "Project FPS" in line for line in lines)
            yield process, psutil.Process(process.pid).net_connections("inet")
        finally:
            process.kill()


@contextmanager
def connection(listener):
    with (
        socket.create_connection(tuple(listener.laddr), 30) as link,
        link.makefile("rb") as answers,
    ):

        def ask(line):
            try:
                link.sendall(line + b"\n")
                return json.loads(answers.readline() or "null")
            except ConnectionError:
                return None

        yield ask


def test_it_is_shut_unless_the_launch_asks_for_it(tmp_path):
    with started(tmp_path) as (_, sockets):
        assert sockets == []


def test_it_listens_on_loopback_for_one_holder_of_the_token(tmp_path):
    with started(tmp_path, link="realtime") as (process, (listener,)):
        assert listener.laddr.ip in ("127.0.0.1", "::ffff:127.0.0.1")
        for guess in (b"", TOKEN[:-1].encode(), TOKEN.encode() * 2, b'{"do": "look"}', b"x" * 999):
            with connection(listener) as ask:
                assert ask(guess) is None
        # One that says nothing does not keep the right one out.
        with connection(listener), connection(listener) as ask:
            assert "shop_buy" in ask(TOKEN.encode())["actions"]
            states = {each.status for each in psutil.Process(process.pid).net_connections("inet")}
            assert psutil.CONN_LISTEN not in states
            for request, cause in [
                (b'{"do": "eval", "code": "1"}', "unknown request 'eval'"),
                (b'{"do": "press", "action": "ui_accept", "phase": "down"}', "no action"),
                (b'{"do": "wait", "frames": 1e9}', "from 0 to 600"),
                (b'{"do": "look", "path": "x"}', "unknown key"),
                (b'{"do": "send", "command": "[]"}', "must be an object"),
                (b"[" * 100_000, "nested"),
                (b"\xff\x00", "UTF-8"),
            ]:
                assert cause in ask(request)["error"]
            assert ask(b'{"do": "look"}')["page"] == "battle"
            answer = ask(b" " * (1 << 20) + b"{}")
            assert answer is None or "at most 1 MiB" in answer["error"]
        assert process.wait(30) == 0


@pytest.mark.parametrize("token", ["", "short"])
def test_without_a_proper_token_nobody_gets_in(tmp_path, token):
    with started(tmp_path, token, link="stepped") as (_, (listener,)), connection(listener) as ask:
        assert ask(token.encode()) is None
