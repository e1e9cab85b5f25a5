"""Finds what in an IR needs a later release of the runtime than the oldest that we write for."""

from __future__ import annotations

from typing import NamedTuple

from mo.back.layer_form import layer_form
from mo.back.names import defeats_old_readers
from mo.graph.graph import Graph
from mo.graph.types import short_name

OLDEST_RELEASE = "2024.6"
_NEWEST_OPSET_THERE = 15
_ABSENT_TYPES = ("u2", "u3", "u6")
_NO_INPUT_TYPES = ("f4e2m1", "f8e4m3", "f8e5m2", "f8e8m0")
# The first release whose CPU plugin runs each.
_FIRST_RELEASES = {"AvgPool-16": "2025.3", "Identity-16": "2025.4"}


class Requirement(NamedTuple):
    """A `feature` that the oldest release lacks, a layer that has it, and the first `release` with it, if we know."""

    feature: str
    layer: str
    release: str | None


def later_requirements(graph: Graph) -> list[Requirement]:
    """One for each op version and element type. Those that need the latest known release come first."""
    users: dict[str, str] = {}
    for part in graph.with_bodies():
        for node in part.ordered():
            if _is_late(node.version) and _is_late((form := layer_form(node)).version):
                users.setdefault(f"{form.type}-{form.version.removeprefix('opset')}", node.name)
            for tensor in node.outputs:
                if (name := short_name(tensor.dtype)) in _ABSENT_TYPES:
                    users.setdefault(f"the element type {name}", node.name)
    for node in graph.parameters:
        if (name := short_name(node.output.dtype)) in _NO_INPUT_TYPES:
            users.setdefault(f"an input of {name}", node.name)
    for node in (*graph.parameters, *graph.results):
        names = node.output.names if node.outputs else node.get("output_names", ())
        for name in filter(defeats_old_readers, names):
            users.setdefault("the punctuation or blanks", name)
    found = [Requirement(feature, layer, _FIRST_RELEASES.get(feature)) for feature, layer in users.items()]
    return sorted(found, key=lambda requirement: requirement.release or "", reverse=True)


def _is_late(version: str) -> bool:
    number = version.removeprefix("opset")
    return number.isdecimal() and int(number) > _NEWEST_OPSET_THERE
