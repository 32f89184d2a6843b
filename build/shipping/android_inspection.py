"""Looks inside a built APK or AAB for what a phone or Google Play would refuse."""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from pathlib import Path

from elftools.elf.elffile import ELFFile

from ballorcs import locations
from ballorcs.engine.steps import EngineError, run_tool
from shipping import android
from targets import PAGE_BYTES, PORTS

MACHINES = {"arm64-v8a": "EM_AARCH64", "x86_64": "EM_X86_64"}
ENGINE_LIBRARIES = ("libgodot_android.so", "libc++_shared.so")
EITHER_LANDSCAPE = "screenOrientation(0x0101001e)=11"
# A zip entry's own header ends with the lengths of the name and of the padding that follow it.
LOCAL_HEADER = struct.Struct("<26xHH")


def inspect(file: Path, version_code: int) -> None:
    faults = list(package_faults(file))
    if file.suffix == ".apk":
        dumps = (["badging"], ["xmltree", "--file", "AndroidManifest.xml"])
        said = "".join(run_tool(android.build_tool("aapt2"), "dump", *how, file) for how in dumps)
        faults += manifest_faults(said, version_code)
        run_tool(android.build_tool("apksigner"), "verify", file)
    else:
        verify = ["-J-Duser.language=en", "-verify", str(file)]
        if "jar verified" not in run_tool(android.jdk() / "bin" / "jarsigner", *verify):
            faults.append("it is not signed")
    if faults:
        raise EngineError("\n  ".join([f"{file.name} is not fit to ship.", *faults]))


def package_faults(file: Path) -> Iterator[str]:
    is_apk = file.suffix == ".apk"
    with zipfile.ZipFile(file) as package, file.open("rb") as raw:
        entries = {entry.filename: entry for entry in package.infolist()}
        for abi, architecture in android.ARCHITECTURES.items():
            for library in (*ENGINE_LIBRARIES, PORTS[f"android-{architecture}"].file):
                if (name := f"{'' if is_apk else 'base/'}lib/{abi}/{library}") not in entries:
                    yield f"{name} is missing"
        for name, entry in entries.items():
            if not name.endswith(".so"):
                continue
            abi = Path(name).parent.name
            yield from (f"{name} {fault}" for fault in library_faults(package.read(name), abi))
            # A phone maps an APK's libraries where they lie. Those of a bundle are packed again.
            raw.seek(entry.header_offset)
            start = sum(LOCAL_HEADER.unpack(raw.read(LOCAL_HEADER.size)), raw.tell())
            if is_apk and (entry.compress_type != zipfile.ZIP_STORED or start % PAGE_BYTES):
                yield f"{name} is not stored whole on a 16 KB boundary"


def library_faults(contents: bytes, abi: str) -> Iterator[str]:
    library = ELFFile(io.BytesIO(contents))
    if library["e_machine"] != MACHINES.get(abi):
        yield f"is for {library['e_machine']}, in the folder of {abi}"
    page = min(segment["p_align"] for segment in library.iter_segments("PT_LOAD"))
    if page < PAGE_BYTES:
        yield f"is linked for pages of {page} bytes, not {PAGE_BYTES}"


def manifest_faults(dumps: str, version_code: int) -> Iterator[str]:
    """`dumps` is what aapt2 prints as the badging, and as the manifest's tree."""
    wanted = (
        f"package: name='{android.PACKAGE}' versionCode='{version_code}'",
        f"targetSdkVersion:'{locations.pins()['android']['sdk']}'",
        EITHER_LANDSCAPE,
    )
    yield from (f"its manifest lacks {line}" for line in wanted if line not in dumps)
    if "application-debuggable" in dumps:
        yield "it is a debug build"
    for permission in re.findall(r"^uses-permission\S*: name='(.*?)'", dumps, re.MULTILINE):
        # AndroidX declares one of the app's own, which guards its broadcasts and is never shown.
        if not permission.startswith(f"{android.PACKAGE}."):
            yield f"it asks for {permission}"
