"""The toolchains, other than the host's own, that the sim is built with to prove it the same."""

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
