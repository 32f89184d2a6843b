"""The toolchains other than the host's own.

A target is the sim as a program, to prove it the same there. A port is the extension of an export.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    compiler: str
    flags: tuple[str, ...]
    link_flags: tuple[str, ...] = ()
    # The program's suffix, and what runs it.
    suffix: str = ""
    runner: tuple[str, ...] = ()
    source: str = "tests/native/trials.cpp"


SANITIZED = ("-O1", "-g1", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all")
TARGETS = {
    "windows": Target("x86_64-w64-mingw32-g++-posix", ("-O2",), ("-static",), ".exe", ("wine",)),
    "arm64": Target("aarch64-linux-gnu-g++", ("-O2",), ("-static",), runner=("qemu-aarch64",)),
    "wasm": Target(
        "em++",
        ("-O2",),
        (
            "-O1",
            "-sNODERAWFS",
            "-sALLOW_MEMORY_GROWTH",
            "-sTOTAL_STACK=1MB",
            "-sWASM_ASYNC_COMPILATION=0",
        ),
        ".js",
        ("node",),
    ),
    "x86": Target("i686-linux-gnu-g++", ("-O2",), ("-static",), runner=("qemu-i386",)),
    "clang": Target("clang++", ("-O2",)),
    "unoptimised": Target("c++", ("-O0",)),
    "fuzz": Target(
        "clang++",
        (*SANITIZED, "-fsanitize=fuzzer,address,undefined"),
        source="tests/native/fuzz.cpp",
    ),
}


@dataclass(frozen=True)
class Port:
    # None is the host's own, whose objects are then used again.
    compiler: str | None
    # As godot_project/ballorcs.gdextension names it.
    file: str
    flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()


PAGE_BYTES = 16384
# The engine may bring an older C++ runtime than the compiler's.
OWN_RUNTIME = ("-static-libstdc++", "-Wl,--exclude-libs,ALL")
SIDE_MODULE = ("-sSIDE_MODULE=1", "-sSUPPORT_LONGJMP=wasm", "-msimd128")


def _android(compiler: str, architecture: str) -> Port:
    file = f"libballorcs.{architecture}.so"
    linking = (f"-Wl,-z,max-page-size={PAGE_BYTES}", f"-Wl,-soname,{file}", "-Wl,--no-undefined")
    return Port(compiler, file, link_flags=("-s", *OWN_RUNTIME, *linking))


PORTS = {
    "linux": Port(None, "libballorcs.so", link_flags=("-s", *OWN_RUNTIME)),
    "windows": Port(TARGETS["windows"].compiler, "libballorcs.dll", link_flags=("-s", "-static")),
    "web": Port("em++", "libballorcs.wasm", SIDE_MODULE),
    "android-arm64": _android("aarch64-linux-android24-clang++", "arm64"),
    "android-x86_64": _android("x86_64-linux-android24-clang++", "x86_64"),
    # Android's settings, for a machine that has no NDK.
    "arm64": _android(TARGETS["arm64"].compiler, "arm64"),
}
