"""Android's names, and where its tools are."""

import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.steps import run_tool

PACKAGE = "org.ballorcs.battle"
# Android's name for each, and Godot's.
ARCHITECTURES = {"arm64-v8a": "arm64", "x86_64": "x86_64"}
# Godot's exporter reads these itself.
SIGNING = tuple(f"GODOT_ANDROID_KEYSTORE_RELEASE_{part}" for part in ("PATH", "USER", "PASSWORD"))
# Where the workflow has the keystore's contents.
KEYSTORE_SECRET = "ANDROID_KEYSTORE_BASE64"
FIRST_CODE_AT = datetime(2026, 1, 1, tzinfo=UTC)


def version_code(now: datetime) -> int:
    """Minutes, since a count of commits falls in a shallow clone, and a version may not change."""
    return (now - FIRST_CODE_AT) // timedelta(minutes=1)


def sdk() -> Path:
    return Path(os.environ.get("ANDROID_HOME") or "~/Android/Sdk").expanduser().absolute()


def jdk() -> Path:
    if home := os.environ.get("JAVA_HOME"):
        return Path(home).absolute()
    return Path(shutil.which("javac") or "/usr/bin/javac").resolve().parents[1]


def ndk_programs() -> Path:
    ndk: Path = sdk() / "ndk" / locations.pins()["android"]["ndk"]
    return ndk / "toolchains" / "llvm" / "prebuilt" / "linux-x86_64" / "bin"


def build_tool(name: str) -> Path:
    return Path(sdk(), "build-tools", locations.pins()["android"]["build-tools"], name)


def sdk_packages() -> dict[str, str]:
    """As sdkmanager names them."""
    pins = locations.pins()["android"]
    return {
        "ndk": f"ndk;{pins['ndk']}",
        "sdk": f"platforms;android-{pins['sdk']}",
        "build-tools": f"build-tools;{pins['build-tools']}",
        "platform-tools": "platform-tools",
    }


def sdkmanager() -> Path:
    return sdk() / "cmdline-tools" / "latest" / "bin" / "sdkmanager"


def signing_key() -> str | None:
    """Its alias, once the keystore has opened."""
    path, alias, password = (os.environ.get(name) for name in SIGNING)
    if not (path and alias and password):
        return None
    listing = ["-list", "-keystore", path, "-alias", alias, "-storepass:env", SIGNING[2]]
    run_tool(jdk() / "bin" / "keytool", *listing, seconds=20)
    return alias


def variables() -> dict[str, str]:
    """For SCons and the exporter, whose fresh editor settings take their paths from these."""
    return {
        "ANDROID_HOME": str(sdk()),
        "JAVA_HOME": str(jdk()),
        "PATH": f"{ndk_programs()}{os.pathsep}{os.environ['PATH']}",
        # The exporter would look for a relative path inside the project.
        SIGNING[0]: str(Path(os.environ[SIGNING[0]]).absolute()),
        # The exporter waits for the end of Gradle's output, which a daemon would hold open.
        "GRADLE_OPTS": f"{os.environ.get('GRADLE_OPTS', '')} -Dorg.gradle.daemon=false",
    }
