"""Each platform's export preset. An option that is not named here has Godot's default."""

import json
from collections.abc import Mapping
from pathlib import Path

from ballorcs import locations
from shipping import android

Options = Mapping[str, str | int | bool]
EXPORTERS = {"linux": "Linux", "windows": "Windows Desktop", "android": "Android", "web": "Web"}
HERE = Path(__file__).parent


def options(platform: str, template: Path) -> Options:
    """Android's also need those of android_build."""
    if platform == "android":
        return _android(template)
    particular: dict[str, Options] = {
        "linux": {"binary_format/architecture": "x86_64"},
        "windows": {
            "binary_format/architecture": "x86_64",
            "application/product_name": "BallOrcs Battle",
            "application/file_description": "BallOrcs Battle",
        },
        "web": {
            "variant/extensions_support": True,
            # Threads need headers that a plain static host does not send.
            "variant/thread_support": False,
            "html/custom_html_shell": str(HERE / "web" / "shell.html"),
            # For the seed's field, on a phone.
            "html/experimental_virtual_keyboard": True,
        },
    }
    return {"custom_template/release": str(template), **particular[platform]}


def android_build(file: str, version_code: int) -> Options:
    return {"gradle_build/export_format": int(file.endswith(".aab")), "version/code": version_code}


def _android(template: Path) -> Options:
    return {
        # Only Gradle makes a bundle, and sets the target SDK.
        "gradle_build/use_gradle_build": True,
        "gradle_build/android_source_template": str(template),
        "gradle_build/target_sdk": locations.pins()["android"]["sdk"],
        "gradle_build/compress_native_libraries": False,
        **{f"architectures/{abi}": True for abi in android.ARCHITECTURES},
        "package/unique_name": android.PACKAGE,
        "package/signed": True,
        "launcher_icons/adaptive_foreground_432x432": str(HERE / "android" / "foreground.svg"),
        "launcher_icons/adaptive_background_432x432": str(HERE / "android" / "background.svg"),
        "launcher_icons/adaptive_monochrome_432x432": str(HERE / "android" / "monochrome.svg"),
        # Saves follow the player to a new phone.
        "user_data_backup/allow": True,
    }


def write(project: Path, platform: str, chosen: Options) -> None:
    """The preset is named after the platform."""
    preset: Options = {
        "name": platform,
        "platform": EXPORTERS[platform],
        "runnable": True,
        "export_filter": "all_resources",
        "include_filter": "NOTICES.txt, *.policy",
        "exclude_filter": "",
    }
    lines = []
    for section, values in (("preset.0", preset), ("preset.0.options", chosen)):
        lines.append(f"[{section}]")
        lines += (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
    (project / "export_presets.cfg").write_text("\n".join(lines) + "\n", encoding="utf-8")
