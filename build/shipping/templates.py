"""The export templates. They come from where the engine does: Debian, or the official release."""

from pathlib import Path

from ballorcs import locations
from ballorcs.engine import find_engine, official
from ballorcs.engine.source import chosen_source
from shipping import engine_source

OFFICIAL = {
    "linux": "templates/linux_release.x86_64",
    "windows": "templates/windows_release_x86_64.exe",
    "android": "templates/android_source.zip",
    "web": "templates/web_dlink_nothreads_release.zip",
}


def are_debians() -> bool:
    return chosen_source() == "debian"


def template(platform: str) -> Path:
    if are_debians() and platform == "linux":
        return find_engine().with_name("godot-template-release")
    if are_debians():
        return engine_source.template(platform)
    pins, folder = locations.pins()["godot"]["official"], locations.cache() / "templates-official"
    doing = f"Downloading the templates of Godot {pins['version']}"
    official.unpack(pins["url"], pins["templates"], folder, doing, list(OFFICIAL.values()))
    return folder / OFFICIAL[platform]
