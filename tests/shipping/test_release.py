"""ci/release.py, with a stand-in for GitHub's command line."""

import hashlib
import subprocess
import sys
from importlib.metadata import version

from ballorcs import locations
from shipping import android
from support.stand_ins import stand_in

VERSION = version("ballorcs")


def release(*words):
    command = [sys.executable, locations.ROOT / "ci" / "release.py", *words]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_preflight_names_all_that_is_wrong(programs, tmp_path, monkeypatch):
    stand_in(programs / "gh", "")
    said = release("preflight", "v99.0").stderr
    assert f"the tag is v99.0, and the version is {VERSION}" in said
    assert "ANDROID_KEYSTORE_BASE64 is not set" in said
    assert "the release key is missing" in said
    for name in (*android.SIGNING, android.KEYSTORE_SECRET):
        monkeypatch.setenv(name, "x")
    stand_in(tmp_path / "jdk/bin/keytool", "echo password was incorrect; exit 1")
    assert "password was incorrect" in release("preflight", "weekly").stderr
    stand_in(tmp_path / "jdk/bin/keytool", "")
    assert release("preflight", f"v{VERSION}").returncode == 0


def test_only_a_whole_and_undamaged_set_is_published(programs, tmp_path):
    stand_in(programs / "gh", f'printf "%s\\n" "$@" > {tmp_path}/asked')
    kinds = ["linux-x86_64.tar.gz", "windows-x86_64.zip", "web.zip", "android.apk", "android.aab"]
    kinds += ["cp311-manylinux_2_34_x86_64.whl", "cp311-win_amd64.whl"]
    files = [tmp_path / f"ballorcs-{VERSION}-{kind}" for kind in kinds]
    empty = hashlib.sha256().hexdigest()
    (tmp_path / "all.sha256").write_text("".join(f"{empty}  {file.name}\n" for file in files))
    for file in files[1:]:
        file.touch()
    files[2].write_text("damaged")
    said = release("publish", "weekly", tmp_path).stderr
    assert f"{files[0].name} is missing" in said
    assert f"{files[2].name} does not match" in said
    assert not (tmp_path / "asked").exists()
    for file in files:
        file.write_text("")
    assert release("publish", "weekly", tmp_path).returncode == 0
    asked = (tmp_path / "asked").read_text().splitlines()
    assert {*map(str, files), str(tmp_path / "SHA256SUMS"), "--prerelease"} <= set(asked)
    assert len((tmp_path / "SHA256SUMS").read_text().splitlines()) == len(files)
