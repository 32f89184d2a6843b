"""The extension declares the engine's C interface by hand. This holds it to the engine's own."""

import json
import os
import re
import subprocess

import pytest

from ballorcs import locations
from ballorcs.engine import find_engine, game_command
from ballorcs.engine.process import ERROR_LINE

HEADER = locations.ROOT / "gdextension" / "engine" / "interface.h"
SOURCE = HEADER.read_text()

# Two types have the same shape if they are passed the same way.
SHAPES = """
#include <cstddef>
#include <type_traits>
#include "gdextension_interface.h"
template <class T, class = void> struct Shape { using type = T; };
template <class T> struct Shape<T*> { using type = void*; };
template <class T> struct Shape<T, std::enable_if_t<std::is_enum_v<T>>> {
  static_assert(sizeof(T) == 4);
  using type = uint32_t;
};
template <class R, class... A> struct Shape<R (*)(A...)> {
  using type = void(typename Shape<R>::type*, typename Shape<A>::type*...);
};
#define SAME(A, B) static_assert(std::is_same_v<Shape<A>::type, Shape<B>::type>, #A);
using namespace ballorcs::engine;
SAME(GetProcAddress, GDExtensionInterfaceGetProcAddress)
static_assert(int(Level::kScene) == GDEXTENSION_INITIALIZATION_SCENE);
static_assert(kMethodFlagsDefault == GDEXTENSION_METHOD_FLAGS_DEFAULT);
static_assert(int(CallStatus::kOk) == GDEXTENSION_CALL_OK);
"""


def shouted(camel):
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", camel).upper()


def body(name):
    return re.search(rf"{name}[^;{{]*\{{(.*?)\n\}};", SOURCE, re.DOTALL)[1]


@pytest.fixture(scope="module")
def dumped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("interface")
    options = ["--headless", "--dump-gdextension-interface", "--dump-extension-api"]
    environment = os.environ | {"HOME": str(folder)}
    subprocess.run([find_engine(), *options], cwd=folder, env=environment, check=True, timeout=100)
    return folder


def test_every_call_structure_and_enum_matches_the_engines_header(dumped):
    checks = []
    calls = re.findall(r"^  CALL\((\w+),", SOURCE, re.MULTILINE)
    for call in calls:
        theirs = "GDExtensionInterface" + call.title().replace("_", "")
        checks.append(f"SAME(decltype(Interface::{call}), {theirs})")
    structures = re.findall(r"^struct (?!Interface)(\w+)", SOURCE, re.MULTILINE)
    for name in structures:
        checks.append(f"static_assert(sizeof({name}) == sizeof(GDExtension{name}));")
        for line in body(f"struct {name}").split(";")[:-1]:
            member = (re.search(r"\(\*(\w+)\)", line) or re.search(r"(\w+)(\[\d+\])?$", line))[1]
            if not member.startswith("unused"):
                ours, theirs = name, f"GDExtension{name}"
                checks.append(
                    f"static_assert(offsetof({ours}, {member}) == offsetof({theirs}, {member}));"
                )
                checks.append(f"SAME(decltype({ours}::{member}), decltype({theirs}::{member}))")
    for enum, prefix in [("Type", "VARIANT_TYPE"), ("CallStatus", "CALL_ERROR")]:
        for name in set(re.findall(r"k(\w+) =", body(f"enum class {enum}"))) - {"Ok"}:
            checks.append(
                f"static_assert(int({enum}::k{name}) == GDEXTENSION_{prefix}_{shouted(name)});"
            )
    assert len(calls) > 20
    assert len(structures) == 5
    (dumped / "check.cpp").write_text(f'#include "{HEADER}"\n{SHAPES}' + "\n".join(checks))
    command = ["c++", "-std=c++17", "-fsyntax-only", "check.cpp"]
    done = subprocess.run(command, cwd=dumped, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_method_hashes_constants_and_sizes_match_the_engines_api(dumped):
    api = json.loads((dumped / "extension_api.json").read_text())
    ours = {
        name: int(value) for name, value in re.findall(r"constexpr \w+ k(\w+) = (\d+);", SOURCE)
    }
    find = lambda items, name: next(item for item in items if item["name"] == name)
    for array in ("Array", "PackedByteArray", "PackedInt32Array", "PackedFloat32Array"):
        methods = find(api["builtin_classes"], array)["methods"]
        assert find(methods, "size")["hash"] == ours["SizeHash"]
        assert find(methods, "resize")["hash"] == ours["ResizeHash"]
    base = find(api["classes"], "Object")
    assert find(base["methods"], "notification")["hash"] == ours["NotificationHash"]
    assert (
        find(base["constants"], "NOTIFICATION_POSTINITIALIZE")["value"]
        == ours["NotificationPostinitialize"]
    )
    usages = find(api["global_enums"], "PropertyUsageFlags")["values"]
    for name in ("PropertyUsageDefault", "PropertyUsageNilIsVariant"):
        assert find(usages, shouted(name))["value"] == ours[name]
    sizes = next(
        b["sizes"] for b in api["builtin_class_sizes"] if b["build_configuration"] == "float_64"
    )
    expected = {"Variant": ours["VariantBytes"], "String": 8, "PackedByteArray": 16, "Rect2": 16}
    assert {name: find(sizes, name)["size"] for name in expected} == expected


def test_typed_and_untyped_calls_agree_and_misuse_is_harmless():
    script = locations.ROOT / "tests" / "godot" / "calls.gd"
    command = game_command({}, ["--headless", "--script", str(script)])
    done = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert not ERROR_LINE.search(done.stderr), done.stderr
    seen = json.loads(done.stdout)
    assert seen.pop("typed") == seen.pop("untyped")
    assert seen.pop("hash_after_bad_save") == seen.pop("hash")
    assert seen == {
        "step_without_match": "no match is loaded",
        "buffers_without_match": 0,
        "unknown_command": "unknown command 'mvoe'; did you mean 'move'?",
        "bad_save": "not a BallOrcs Battle save",
        "own_instances": 6,
        "all_instances": 12,
        "rival_has_food": False,
    }
