import json
import re

import pytest

import ballorcs
from ballorcs import locations

PAGES = [locations.ROOT / "README.md", *sorted((locations.ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize("code", [code for page in PAGES for code in blocks(page, "python")])
def test_python_examples_run(code):
    names = {}
    exec(code, names)
    assert "ballorcs" in names


def test_the_modding_examples_load_and_play(data):
    tribe, map = blocks(locations.ROOT / "docs" / "modding.md", "json")
    data.set("tribes.json", "mosskin", json.loads(f"{{{tribe}}}")["mosskin"])
    (data.path / "maps" / "pond.json").write_text(map)
    assert ballorcs.check(data) == []
    match = ballorcs.Match("pond", tribes=("mosskin", None), bots=("greedy", "greedy"), data=data)
    assert match.run().ticks > 0
    assert {node.food_yield for node in match.nodes} == {
        data.read("biomes.json")["orchard"]["yield"]
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in {
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            }
