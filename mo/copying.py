"""What a model's copy shares with it, and what its pickle leaves out."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from mo.built_in import PIPELINE
from mo.front.common.source import Dialect, Record, Source
from mo.front.common.translators import Table
from mo.front_ends import FrontEnd, front_end_named
from mo.graph.graph import Graph
from mo.graph.packing import Packed, copied, packed, unpacked
from mo.middle.passes import Pass

State = dict[str, Any]

# The members of a model that hold graphs or nodes, or that must stay the same objects as in those.
_WITH_GRAPHS = ("_graph", "_editing", "_first_facts", "storage", "runs")


def copy_of(state: State) -> State:
    """The source, the options and the extensions' code do not change, so they are shared."""
    twin = {name: _shallow_copy(value) for name, value in state.items()}
    twin["extensions"] = extensions = copy.copy(state["extensions"])
    vars(extensions).update({name: _shallow_copy(value) for name, value in vars(extensions).items()})
    return twin | copied({name: state[name] for name in _WITH_GRAPHS}, [state["options"]])


def _shallow_copy(value: Any) -> Any:
    return value.copy() if type(value) in (list, set, dict) else value


def pickle_of(state: State, retranslation: Graph | None) -> Packed:
    """A pickle needs no file. So it holds the `retranslation` that may yet be asked for, and not the means to it."""
    extensions = copy.copy(state["extensions"])
    extensions.translators = Table()
    retranslate: Callable[[], Any] = partial(_copy_of_graph, retranslation)
    changes = {"source": _outline(state["source"]), "extensions": extensions, "_retranslate": retranslate}
    return packed(state | changes | ({"_history": None} if retranslation is None else {}), _built_in_passes())


def state_in(contents: Packed) -> State:
    return unpacked(contents, _built_in_passes())


def _copy_of_graph(graph: Graph | None) -> Graph:
    assert graph is not None  # a model without one has no history to repeat
    return copied(graph, [graph.graph["cmd_params"]])


def _built_in_passes() -> list[Pass]:
    return [part for steps in PIPELINE.values() for step in steps for part in (step, *getattr(step, "rules", ()))]


class _FormatOnly(Dialect):
    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def front_end(self) -> FrontEnd:  # type: ignore[override]
        return front_end_named(self._name)

    def find(self, record: Record) -> None:
        return None

    def attributes(self, record: Record) -> dict[str, Any]:
        return {}


@dataclass
class _Outline(Source):
    """A source's ops and names, without their contents: enough to verify the model and to report on it."""

    aliases: dict[str, str] = field(default_factory=dict)

    def other_names(self) -> dict[str, str]:
        return self.aliases


def _outline(source: Source) -> Source:
    records = [replace(each, payload=None, subgraphs=[*map(_outline, each.subgraphs)]) for each in source.records]
    dialect = _FormatOnly(source.front_end.name)
    return _Outline(source.name, source.inputs, source.outputs, records, dialect, source.other_names())
