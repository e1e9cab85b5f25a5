"""Places boxes and arrows with Graphviz, which is given only their sizes, never any text from the model."""

from __future__ import annotations

import json
from typing import Any

import pygraphviz

_POINTS_PER_INCH = 72
_LABEL_HEIGHT = 14
# The limits cap the search for a neater picture, which a densely wired scope would otherwise prolong for minutes.
_SETTINGS = 'nodesep=0.25; ranksep=0.3; nslimit=4; mclimit=0.5; node [shape=box, fixedsize=true, label=""]'


def lay_out(boxes: list[dict[str, Any]], arrows: list[dict[str, Any]]) -> tuple[float, float]:
    """Give each box (`w`, `h`) its centre `x`, `y`, and each arrow (`tail`, `head`, label width `w`) its `curve`
    and its label's centre. Returns the size of the whole picture."""
    lines = [
        f"{index} [width={box['w'] / _POINTS_PER_INCH:.3f}, height={box['h'] / _POINTS_PER_INCH:.3f}]"
        for index, box in enumerate(boxes)
    ]
    for index, arrow in enumerate(arrows):
        space = f'<table border="0" fixedsize="true" width="{arrow["w"]}" height="{_LABEL_HEIGHT}">'
        label = f"<{space}<tr><td></td></tr></table>>"
        lines.append(f"{arrow['tail']} -> {arrow['head']} [id={index}, arrowsize=0.6, label={label}]")
    graph = pygraphviz.AGraph(string=f"digraph {{ {_SETTINGS}; {'; '.join(lines)} }}")
    placed = json.loads(graph.draw(format="json0", prog="dot"))
    graph.close()
    width, height = map(float, placed["bb"].split(",")[2:])

    def point(text: str) -> tuple[int, int]:
        x, y = map(float, text.split(",")[-2:])
        return round(x), round(height - y)

    for entry in placed.get("objects", ()):
        box = boxes[int(entry["name"])]
        box["x"], box["y"] = point(entry["pos"])
    for entry in placed.get("edges", ()):
        arrow = arrows[int(entry["id"])]
        tip, *curve = map(point, entry["pos"].split())
        arrow["curve"], (arrow["x"], arrow["y"]) = [*curve, tip], point(entry["lp"])
    return width, height
