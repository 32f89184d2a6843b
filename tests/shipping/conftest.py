import os

import pytest

from shipping import android


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A folder at the front of the PATH, on a machine with nothing of Android's."""
    folder = tmp_path / "programs"
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("ANDROID_HOME", str(tmp_path / "sdk"))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "jdk"))
    for name in (*android.SIGNING, android.KEYSTORE_SECRET, "CXX"):
        monkeypatch.delenv(name, raising=False)
    return folder
