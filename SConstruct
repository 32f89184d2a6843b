"""Builds the sim, and links it into the Python module and the Godot extension.

scons [module] [extension] [variant=release|checked|threads] [out=DIR]
scons target=NAME    the sim alone, as a program, with a toolchain of build/targets.py
"""

import os
import shlex
import sys
from pathlib import Path

from SCons.Script import ARGUMENTS, Alias, Default, Environment, SConsignFile, SetOption

sys.path.insert(0, "build")
import toolchain
from targets import TARGETS

target = TARGETS.get(ARGUMENTS.get("target"))
variant = ARGUMENTS.get("variant", "release")
name = ARGUMENTS.get("target", variant)
out = Path(ARGUMENTS.get("out", "out" if name == "release" else f"out/{name}"))
package = out / "python" / "ballorcs"
SConsignFile(str(out / "objects" / "signatures"))
SetOption("num_jobs", os.cpu_count() or 1)

flags = [*toolchain.VARIANTS[variant], "-fPIC", "-fvisibility=hidden"]
flags = list(target.flags) if target else flags
flags += shlex.split(os.environ.get("CXXFLAGS", ""))
base = Environment(
    ENV=os.environ,
    tools=["g++", "gnulink"],
    CXXFLAGS=["-std=c++17", *flags, *toolchain.WARNINGS, *toolchain.json_headers()],
    CPPPATH=["#sim_cpp"],
    LINKFLAGS=flags,
    SHLIBPREFIX="",
    CXXCOMSTR="Compiling $SOURCE",
    LINKCOMSTR="Linking $TARGET",
    SHCXXCOMSTR="Compiling $SOURCE",
    SHLINKCOMSTR="Linking $TARGET",
)
base["CXX"] = target.compiler if target else toolchain.compiler()
# The web has no exceptions, so only the Python module may use them.
plain = base.Clone()
plain.Append(CXXFLAGS=["-fno-exceptions"])


def objects(env, folder):
    sources = sorted(Path(folder).rglob("*.cpp"))
    return [env.SharedObject(str(out / "objects" / s.with_suffix("")), str(s)) for s in sources]


def library(env, path, inputs, link_flags):
    return env.SharedLibrary(
        str(path), inputs, SHLIBSUFFIX=path.suffix, LINKFLAGS=[*flags, *link_flags]
    )


if target:
    sources = [*sorted(Path("sim_cpp").rglob("*.cpp")), Path(target.source)]
    parts = [plain.Object(str(out / "objects" / s.with_suffix("")), str(s)) for s in sources]
    plain.Append(LINKFLAGS=list(target.link_flags))
    Default(plain.Program(str(out / "program"), parts, PROGSUFFIX=target.suffix))

sim = objects(plain, "sim_cpp")

python = base.Clone()
python.Append(CXXFLAGS=toolchain.python_headers())
module = library(
    python,
    package / toolchain.module_name(),
    sim + objects(python, "python_bindings/module"),
    toolchain.module_link_flags(),
)

godot = plain.Clone()
godot.Append(CPPPATH=["#gdextension"])
extension = library(
    godot,
    package / "extension" / toolchain.extension_name(),
    sim + objects(godot, "gdextension"),
    toolchain.extension_link_flags(),
)

hosts = Alias("module", module), Alias("extension", extension)
if not target:
    Default(*hosts)
