"""The Android job, with Godot's real exporter. Gradle, the SDK and the NDK have stand-ins."""

import json
import subprocess
import sys
import zipfile
from datetime import UTC, datetime, timedelta

import pytest

from ballorcs import locations
from ballorcs.engine import find_engine
from shipping import android, export, needs, templates
from shipping.android_inspection import ENGINE_LIBRARIES, manifest_faults, package_faults
from support import gradle
from support.stand_ins import stand_in
from targets import PORTS

BADGING = """package: name='org.ballorcs.battle' versionCode='7' versionName='1.0'
targetSdkVersion:'36'
uses-permission: name='org.ballorcs.battle.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION'
  A: android:screenOrientation(0x0101001e)=11
"""


def library(folder, abi, page=None):
    """Linked with the port's own flags, and then labelled as the machine's."""
    port = PORTS[f"android-{android.ARCHITECTURES[abi]}"]
    flags = [f"-Wl,-z,max-page-size={page}"] if page else port.link_flags
    file = folder / port.file
    subprocess.run(["c++", "-shared", "-xc++", "-", *flags, "-o", file], input=b"", check=True)
    with file.open("r+b") as elf:
        elf.seek(18)
        elf.write(bytes([183 if abi == "arm64-v8a" else 62]))
    return file


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    files = {abi: library(tmp_path_factory.mktemp("lib"), abi) for abi in android.ARCHITECTURES}
    return {
        f"lib/{abi}/{name}": file.read_bytes()
        for abi, file in files.items()
        for name in (file.name, *ENGINE_LIBRARIES)
    }


def test_the_inspection_finds_each_fault_of_a_package(entries, tmp_path):
    faults = lambda *given, **how: list(
        package_faults(gradle.pack(tmp_path / "a.apk", *given, **how))
    )
    own, other = "lib/arm64-v8a/libballorcs.arm64.so", "lib/x86_64/libballorcs.x86_64.so"
    assert faults(entries) == []
    assert faults({name: entries[name] for name in entries if name != own}) == [f"{own} is missing"]
    assert faults(entries | {own: entries[other]}) == [
        f"{own} is for EM_X86_64, in the folder of arm64-v8a"
    ]
    small = library(tmp_path, "arm64-v8a", page=4096).read_bytes()
    assert faults(entries | {own: small}) == [f"{own} is linked for pages of 4096 bytes, not 16384"]
    for how in ({"aligned": False}, {"compression": zipfile.ZIP_DEFLATED}):
        assert faults(entries, **how) == [
            f"{name} is not stored whole on a 16 KB boundary" for name in entries
        ]
    bundle = {f"base/{name}": contents for name, contents in entries.items()}
    assert list(package_faults(gradle.pack(tmp_path / "a.aab", bundle, aligned=False))) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Code='7'", "Code='6'", "versionCode='7'"),
        ("'36'", "'35'", "targetSdkVersion:'36'"),
        ("=11", "=1", "screenOrientation"),
        (
            "org.ballorcs.battle.DYNAMIC",
            "android.permission.DYNAMIC",
            "asks for android.permission",
        ),
        ("  A:", "application-debuggable\n", "debug"),
    ],
)
def test_the_inspection_finds_each_fault_of_a_manifest(old, new, fault):
    assert list(manifest_faults(BADGING, 7)) == []
    (found,) = manifest_faults(BADGING.replace(old, new), 7)
    assert fault in found


def test_the_version_code_rises_and_stays_within_googles_limit():
    first = datetime(2026, 6, 1, tzinfo=UTC)
    later = [first + timedelta(minutes=minutes) for minutes in (0, 1, 7 * 24 * 60, 10**8)]
    codes = [android.version_code(time) for time in later]
    assert codes == sorted(set(codes))
    assert 0 < codes[0] < codes[-1] < 2_100_000_000


@pytest.mark.engine
def test_godots_exporter_accepts_the_job_and_tells_gradle_the_right_things(
    programs, tmp_path, monkeypatch
):
    find_engine()
    for name, value in zip(android.SIGNING, ("release.keystore", "orc", "secret"), strict=True):
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("GRADLE_KEEPS", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "release.keystore").touch()
    (android.sdk() / "platforms" / "android-36").mkdir(parents=True)
    badging = BADGING.replace("'7'", "'$(cat $GRADLE_KEEPS/code)'")
    for path, script in {
        android.jdk() / "bin/javac": "echo javac 17.0.15",
        android.jdk() / "bin/java": "",
        android.jdk() / "bin/keytool": "",
        android.jdk() / "bin/jarsigner": "echo jar verified.",
        android.sdk() / "platform-tools/adb": "",
        android.ndk_programs() / PORTS["android-arm64"].compiler: "",
        android.build_tool("apksigner"): "",
        android.build_tool("aapt2"): f'echo "{badging}"',
    }.items():
        stand_in(path, script)
    with zipfile.ZipFile(source := tmp_path / "android_source.zip", "w") as template:
        template.write(
            stand_in(programs / "gradlew", f'exec {sys.executable} {gradle.__file__} "$@"'),
            "gradlew",
        )
        template.writestr("build.gradle", "")
        template.writestr("res/values/themes.xml", "")
    libraries = {
        f"android-{name}": library(tmp_path, abi) for abi, name in android.ARCHITECTURES.items()
    }
    monkeypatch.setattr(needs, "_engine", lambda _: [])
    monkeypatch.setattr(templates, "template", lambda _: source)
    monkeypatch.setattr(export, "compiled", lambda port, _: libraries[port])

    files = export.export("android", tmp_path / "exports")

    assert [file.suffix for file in files if file.exists()] == [".apk", ".aab", ".txt", ".sha256"]
    apk, aab = (
        json.loads((tmp_path / f"{task}StandardRelease.json").read_text())
        for task in ("assemble", "bundle")
    )
    for told in (apk, aab):
        assert told["export_package_name"] == "org.ballorcs.battle"
        assert (told["export_version_min_sdk"], told["export_version_target_sdk"]) == ("24", "36")
        assert f"-{told['export_version_name']}-" in files[0].name
        assert told["export_enabled_abis"] == "arm64-v8a|x86_64"
        assert (told["perform_signing"], told["compress_native_libraries"]) == ("true", "false")
        assert told["release_keystore_file"] == str(tmp_path / "release.keystore")
        assert (told["release_keystore_alias"], told["release_keystore_password"]) == (
            "orc",
            "secret",
        )
        assert 'screenOrientation="userLandscape"' in told["manifest"]
        assert "uses-permission" not in told["manifest"]
        assert "res/mipmap-xxxhdpi-v4/icon_monochrome.webp" in told["files"]
    assert apk["export_version_code"] == aab["export_version_code"]
    packed = {name.partition("src/main/assets/")[2] for name in apk["files"]}
    data = {f"data/{file.relative_to(locations.DATA)}" for file in locations.DATA.rglob("*.json")}
    assert (
        data
        | {
            "NOTICES.txt",
            "data/policies/champion.policy",
            "sandbox/arena.json",
            "tutorial/first_steps.json",
        }
        <= packed
    )
    assert not [name for name in packed if name.endswith((".py", ".toml")) or "probe" in name]
