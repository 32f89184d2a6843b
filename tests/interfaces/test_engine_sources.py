"""Getting the engine. The official download is tried against a server on loopback."""

import hashlib
import io
import os
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from ballorcs import locations
from ballorcs.engine import EngineError, debian, find_engine, official, source
from ballorcs.engine.steps import ensure
from shipping import templates

PROGRAM = b"#!/bin/sh\necho 4.6.3.stable\n" + b"#" * 100_000


def zipped(contents):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("Godot_test"), contents)
        for name in templates.OFFICIAL.values():
            archive.writestr(name, name)
    return buffer.getvalue()


@pytest.fixture
def release(monkeypatch):
    """A server that sends `replies` in turn, and the pins that point at it."""
    replies = []
    archive = zipped(PROGRAM)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = replies.pop(0)
            self.send_response(200)
            self.send_header("Content-Length", len(archive))
            self.end_headers()
            self.wfile.write(body)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        pins = {
            "version": "4.6.3",
            "url": f"http://127.0.0.1:{server.server_port}/",
            official.system(): {
                "file": "Godot_test.zip",
                "sha512": hashlib.sha512(archive).hexdigest(),
            },
        }
        yield pins, replies, archive
        server.shutdown()


def test_the_download_is_verified_unpacked_executable_and_made_once(release, tmp_path, capsys):
    pins, replies, archive = release
    replies.append(archive)
    program = official.downloaded(pins, tmp_path)
    assert program.read_bytes() == PROGRAM
    assert os.access(program, os.X_OK)
    assert " MB" in capsys.readouterr().err
    assert official.downloaded(pins, tmp_path) == program


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole[:5000], "failed"),
        (lambda whole: whole[::-1], "does not match its pinned"),
    ],
)
def test_a_broken_download_gives_a_message_and_a_clean_retry(release, tmp_path, spoil, cause):
    pins, replies, archive = release
    replies += [spoil(archive), archive]
    with pytest.raises(EngineError, match=f"{cause}.*try again"):
        official.downloaded(pins, tmp_path)
    assert list((tmp_path / "godot-official").iterdir()) == []
    assert official.downloaded(pins, tmp_path).read_bytes() == PROGRAM


def test_a_download_that_only_trickles_is_ended(release, tmp_path, monkeypatch):
    pins, replies, archive = release
    replies.append(archive)
    monkeypatch.setattr(official, "DOWNLOAD_SECONDS", -1)
    with pytest.raises(EngineError, match="took more than"):
        official.downloaded(pins, tmp_path)


def test_the_official_templates_are_verified_and_only_those_in_use_unpacked(
    release, tmp_path, monkeypatch
):
    pins, replies, archive = release
    replies.append(archive)
    pins["templates"] = pins[official.system()]
    monkeypatch.setattr(locations, "pins", lambda: {"godot": {"official": pins}})
    monkeypatch.setenv("BALLORCS_ENGINE", "official")
    monkeypatch.setenv("BALLORCS_CACHE", str(tmp_path))
    found = {name: templates.template(name) for name in templates.OFFICIAL}
    assert found["web"].read_text() == "templates/web_dlink_nothreads_release.zip"
    assert {file for file in tmp_path.glob("*/**/*") if file.is_file()} == set(found.values())


def test_an_interrupted_step_runs_again_and_a_finished_one_does_not(tmp_path):
    calls = []

    def action():
        calls.append(1)
        if len(calls) == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ensure(tmp_path / "thing", "v1", "Doing", action)
    for wanted in ("v1", "v1", "v2"):
        ensure(tmp_path / "thing", wanted, "Doing", action)
    assert len(calls) == 3


def test_one_setting_picks_the_source(monkeypatch):
    monkeypatch.setenv("PATH", "")
    for name in ("GODOT", "BALLORCS_ENGINE"):
        monkeypatch.delenv(name, raising=False)
    assert source.chosen_source() == ("debian" if debian.is_debian() else "official")
    monkeypatch.setenv("GODOT", "/no/such/godot")
    with pytest.raises(EngineError, match="'/no/such/godot' is not a program"):
        find_engine()
    monkeypatch.setenv("BALLORCS_ENGINE", "Official ")
    assert source.chosen_source() == "official"
    monkeypatch.setenv("BALLORCS_ENGINE", "steam")
    with pytest.raises(EngineError, match="choose from own, debian, official"):
        source.chosen_source()


@pytest.mark.parametrize(
    ("version", "accepted"),
    [("4.6.0", True), ("4.12.1", True), ("4.5.1", False), ("3.9", False), ("5.0", False)],
)
def test_the_engine_must_be_4_6_or_a_later_4(tmp_path, version, accepted):
    engine = tmp_path / "godot"
    engine.write_text(f"#!/bin/sh\necho {version}.stable\n")
    engine.chmod(0o755)
    if accepted:
        assert source.require_supported(engine) is None
    else:
        with pytest.raises(EngineError, match=f"is Godot {version[:3]}"):
            source.require_supported(engine)
