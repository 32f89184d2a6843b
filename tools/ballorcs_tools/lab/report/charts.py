"""The report's pictures, each as an SVG in a data URL."""

import base64
import io
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap, PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

import ballorcs
from ballorcs_tools.lab.readings import TICKS_PER_MINUTE, Reading
from ballorcs_tools.lab.report.portrait import STEPS, Portrait

INK, BLUE, RED, HOLLOW = "#2b1d16", "#2f7fd0", "#d9482f", "#5b4f86"
GROUND = {"land": "#f4efe2", "water": "#c3dcec", "blocked": "#b9b4a6"}
WIDE, SQUARE = (6.4, 3.4), (6.4, 5.0)
STYLE: dict[Any, Any] = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8c8272",
    "axes.labelcolor": INK,
    "text.color": INK,
    "font.size": 11,
    "legend.frameon": False,
    "svg.hashsalt": "ballorcs",
}
# A larger map is drawn as a picture, since a shape for each hex would take megabytes.
MOST_HEX_SHAPES = 1000


def draw(
    portrait: Portrait, opening: ballorcs.View, by_length: Sequence[Reading], limit: float | None
) -> dict[str, str]:
    with matplotlib.rc_context(STYLE):
        charts = {
            "lengths": _lengths(portrait),
            "deaths_to_rivals": _deaths(
                opening, portrait.deaths_to_rivals, len(portrait.ticks), RED
            ),
        }
        if len(portrait.winners):
            charts["values"] = _values(portrait)
        if opening.map.has_hollow:
            charts["deaths_to_hollow"] = _deaths(
                opening, portrait.deaths_to_hollow, len(portrait.ticks), HOLLOW
            )
        if by_length and limit:
            charts["by_length"] = _by_length(by_length, limit)
        return charts


def _new(size: tuple[float, float]) -> tuple[Figure, Axes]:
    figure = Figure(figsize=size, layout="constrained")
    return figure, figure.add_subplot()


def _url(figure: Figure) -> str:
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", dpi=160, transparent=True, metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()


def _lengths(portrait: Portrait) -> str:
    figure, axes = _new(WIDE)
    minutes = np.array(portrait.ticks) / TICKS_PER_MINUTE
    eliminated = np.array(portrait.outcomes) == "elimination"
    axes.hist(
        [minutes[eliminated], minutes[~eliminated]],
        bins=np.linspace(0, math.ceil(minutes.max()), 37).tolist(),
        stacked=True,
        rwidth=0.88,
        color=[BLUE, "#e0a526"],
        label=["Elimination", "Time limit or draw"],
    )
    median = float(np.median(minutes))
    axes.axvline(median, color=INK, linestyle="--", linewidth=1, label=f"Median, {median:.1f} min")
    axes.set(xlabel="Minutes", ylabel="Matches")
    axes.legend()
    return _url(figure)


def _values(portrait: Portrait) -> str:
    figure, axes = _new(WIDE)
    through = np.linspace(0, 1, STEPS)
    for label, curves, colour in (
        ("Winner", portrait.winners, BLUE),
        ("Loser", portrait.losers, RED),
    ):
        low, middle, high = np.percentile(curves, (10, 50, 90), axis=0)
        axes.fill_between(through, low, high, color=colour, alpha=0.15, linewidth=0)
        axes.plot(through, middle, color=colour, linewidth=2.2, label=label)
    axes.set(
        xlabel="Time, as a part of the match", ylabel="Army value", xlim=(0, 1), ylim=(0, None)
    )
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="upper left")
    return _url(figure)


def _place(q: float, r: float) -> tuple[float, float]:
    return q + r / 2, -r * ballorcs.ROW_HEIGHT / ballorcs.HEX_WIDTH


def _deaths(
    opening: ballorcs.View, deaths: Counter[tuple[int, int]], matches: int, colour: str
) -> str:
    figure, axes = _new(SQUARE)
    hexes, biomes = opening.hexes, opening.map.biomes
    angles = np.radians(np.arange(30, 390, 60))
    corners = np.column_stack((np.cos(angles), np.sin(angles))) * 0.56
    large = len(hexes.q) > MOST_HEX_SHAPES

    def tiles(places: Sequence[tuple[int, int]]) -> PolyCollection:
        shapes = PolyCollection([corners + _place(*each) for each in places], rasterized=large)
        axes.add_collection(shapes)
        return shapes

    ground = tiles(list(zip(hexes.q.tolist(), hexes.r.tolist(), strict=True)))
    ground.set_facecolor([GROUND[biomes[biome].passage] for biome in hexes.biome])
    if deaths:
        heat = tiles(list(deaths))
        heat.set_array(np.array(list(deaths.values())) / matches)
        heat.set_cmap(LinearSegmentedColormap.from_list("", [GROUND["land"], colour]))
        heat.set_norm(PowerNorm(0.6, vmin=0))
        figure.colorbar(heat, ax=axes, shrink=0.7, label="Orcs lost on the hex, a match")
    for label, places, marker, fill in (
        ("Camp", opening.map.camps, "^", INK),
        ("Node", [node.hex for node in opening.nodes], "o", "none"),
    ):
        points = np.array([_place(*each) for each in places]).reshape(-1, 2)
        axes.scatter(
            *points.T,
            s=20 if large else 55,
            marker=marker,
            facecolors=fill,
            edgecolors=INK,
            label=label,
        )  # type: ignore[misc]
    axes.set_aspect("equal")
    axes.autoscale()
    axes.set_axis_off()
    axes.legend(loc="lower center", ncols=2, bbox_to_anchor=(0.5, -0.06))
    return _url(figure)


def _by_length(readings: Sequence[Reading], limit: float) -> str:
    figure, axes = _new(WIDE)
    for place, each in enumerate(readings):
        if each.estimate is not None and each.interval is not None:
            axes.plot([place, place], each.interval, color=HOLLOW, linewidth=1.5)
            axes.plot(place, each.estimate, "o", color=HOLLOW, markersize=8, clip_on=False)
    axes.axhline(
        limit, color=RED, linestyle="--", linewidth=1, label="The most allowed, over all lengths"
    )
    labels = [
        f"{each.name.removeprefix('in ').replace(' minutes', '')}\n({each.counted:,})"
        for each in readings
    ]
    axes.set_xticks(range(len(readings)), labels)
    highest = max((each.estimate or 0 for each in readings), default=0)
    axes.set(
        xlabel="Minutes (eliminations)",
        ylabel="Decided by the Hollow",
        xlim=(-0.5, len(readings) - 0.5),
        ylim=(0, min(1, max(3 * limit, 1.3 * highest))),
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.legend(loc="upper center")
    return _url(figure)
