"""Builds the sim, and links it into the Python module and the Godot extension.

scons [module] [extension] [variant=release|checked|threads] [out=DIR]
scons target=NAME    the sim alone, as a program, with a toolchain of build/targets.py
scons port=NAME      the extension alone, for an export
"""

import os
import shlex
import sys
from pathlib import Path

from SCons.Script import ARGUMENTS, Alias, Default, Environment, File, SConsignFile, SetOption

sys.path.insert(0, "build")
import toolchain
from targets import PORTS, TARGETS

target = TARGETS.get(ARGUMENTS.get("target"))
port = PORTS.get(ARGUMENTS.get("port"))
variant = ARGUMENTS.get("variant", "release")
name = f"port-{ARGUMENTS['port']}" if port and port.compiler else ARGUMENTS.get("target", variant)
out = Path(ARGUMENTS.get("out", "out" if name == "release" else f"out/{name}"))
package = out / "python" / "ballorcs"
SConsignFile(str(out / "objects" / "signatures"))
SetOption("num_jobs", os.cpu_count() or 1)

flags = [*toolchain.VARIANTS[variant], *(["-fPIC", "-fvisibility=hidden"] * (os.name != "nt"))]
flags = list(target.flags) if target else [*flags, *(port.flags if port else ())]
flags += shlex.split(os.environ.get("CXXFLAGS", ""))
msvc = toolchain.uses_msvc()
language = toolchain.MSVC_FLAGS if msvc else ["-std=c++17", *flags, *toolchain.WARNINGS]
flags = ["/nologo"] if msvc else flags
base = Environment(
    ENV=dict(os.environ),
    tools=["msvc", "mslink"] if msvc else ["g++", "gnulink"],
    CXXFLAGS=[*language, *toolchain.json_headers()],
    CPPPATH=["#sim_cpp"],
    LINKFLAGS=flags,
    SHLIBPREFIX="",
    CXXCOMSTR="Compiling $SOURCE",
    LINKCOMSTR="Linking $TARGET",
    SHCXXCOMSTR="Compiling $SOURCE",
    SHLINKCOMSTR="Linking $TARGET",
)
base["CXX"] = getattr(target or port, "compiler", None) or toolchain.compiler()
# The web has no exceptions, so only the Python module may use them.
plain = base.Clone()
plain.Append(CXXFLAGS=[] if msvc else ["-fno-exceptions"])


def objects(env, folder):
    sources = sorted(Path(folder).rglob("*.cpp"))
    return [env.SharedObject(str(out / "objects" / s.with_suffix("")), str(s)) for s in sources]


def library(env, path, inputs, link_flags):
    return env.SharedLibrary(
        str(path),
        inputs,
        SHLIBSUFFIX=path.suffix,
        LINKFLAGS=[*flags, *link_flags],
        no_import_lib=True,
    )


if target:
    sources = [*sorted(Path("sim_cpp").rglob("*.cpp")), Path(target.source)]
    parts = [plain.Object(str(out / "objects" / s.with_suffix("")), str(s)) for s in sources]
    plain.Append(LINKFLAGS=list(target.link_flags))
    Default(plain.Program(str(out / "program"), parts, PROGSUFFIX=target.suffix))

sim = objects(plain, "sim_cpp")

python = base.Clone()
python.Append(
    CXXFLAGS=toolchain.python_headers(),
    LIBS=[File(library) for library in toolchain.module_libraries()],
)
module = library(
    python,
    package / toolchain.module_name(),
    sim + objects(python, "python_bindings/module"),
    toolchain.module_link_flags(),
)

godot = plain.Clone()
godot.Append(CPPPATH=["#gdextension"])
parts = sim + objects(godot, "gdextension")
extension = library(
    godot,
    package / "extension" / toolchain.extension_name(),
    parts,
    toolchain.extension_link_flags(),
)
if port:
    Default(
        library(godot, Path("out", "ports", ARGUMENTS["port"], port.file), parts, port.link_flags)
    )

hosts = Alias("module", module), Alias("extension", extension)
if not target and not port:
    Default(*hosts)
