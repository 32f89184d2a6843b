"""Takes Gradle's place: it packs what Godot's exporter has laid out, and keeps what it was told."""

import json
import os
import sys
import zipfile
from pathlib import Path

PAGE = 16384


def pack(file, entries, aligned=True, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(file, "w") as package:
        for name, contents in entries.items():
            entry = zipfile.ZipInfo(name)
            if aligned and name.endswith(".so"):
                entry.extra = bytes(-(package.fp.tell() + 30 + len(name)) % PAGE)
            package.writestr(entry, contents, compression)
    return file


def main():
    told = dict(word[2:].split("=", 1) for word in sys.argv if word.startswith("-P"))
    build, kept = Path(sys.argv[sys.argv.index("-p") + 1]), Path(os.environ["GRADLE_KEEPS"])
    if "copyAndRenameBinary" not in sys.argv:
        task = next(word for word in sys.argv if word.startswith(("assemble", "bundle")))
        told["manifest"] = (build / "src/release/AndroidManifest.xml").read_text()
        told["files"] = [str(file.relative_to(build)) for file in build.rglob("*")]
        (kept / f"{task}.json").write_text(json.dumps(told))
        (kept / "code").write_text(told["export_version_code"])
        return
    top, entries = "base/" * (told["export_format"] == "aab"), {}
    for library in build.glob("libs/release/*/*.so"):
        for name in (library.name, "libgodot_android.so", "libc++_shared.so"):
            entries[f"{top}lib/{library.parent.name}/{name}"] = library.read_bytes()
    pack(Path(told["export_path"].removeprefix("file:"), told["export_filename"]), entries)


if __name__ == "__main__":
    main()
