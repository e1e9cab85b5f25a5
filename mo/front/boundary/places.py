"""Finds what the names in the options mean."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from mo.error import Error
from mo.front.common.source import Input, Record, Source
from mo.options import Options
from mo.wording import suggestion

T = TypeVar("T")

_OUTPUT_PORT = re.compile(r"(?P<node>.+):(?P<port>\d{1,9})")
_INPUT_PORT = re.compile(r"(?P<port>\d{1,9}):(?P<node>.+)")


class Place(NamedTuple):
    """A tensor. With a `reader`, only as it enters that record's input `port`."""

    tensor: str
    reader: Record | None = None
    port: int = 0


class Places:
    """Resolves `tensor`, `node`, `node:1` and `1:node`. A tensor's name wins, so that names may hold colons."""

    def __init__(self, source: Source) -> None:
        self._tensors = source.other_names()
        self._tensors |= {name: fed.tensor for fed in source.inputs for name in fed.names}
        self._tensors |= {output.name: output.tensor for output in source.outputs}
        self._tensors |= {name: name for name in (*source.producers(), *(fed.tensor for fed in source.inputs))}
        self._node_means_its_input = source.front_end.cuts_before_nodes
        self._nodes: dict[str, list[Record]] = {}
        for record in source.records:
            self._nodes.setdefault(record.name, []).append(record)

    def of_input(self, name: str) -> Place:
        if self._node_means_its_input and name not in self._tensors and name in self._nodes:
            return self._entering(name, 0)
        return self.of_output(name)

    def of_output(self, name: str) -> Place:
        if name in self._tensors:
            return Place(self._tensors[name])
        if name in self._nodes:
            return self._leaving(name, 0)
        if place := self._at_a_port(name):
            return place
        if (tensor := lookup(name, self._tensors)) is not None:
            return Place(tensor)
        known = [*self._nodes, *(name for name in self._tensors if name.removesuffix(":0") not in self._nodes)]
        raise Error(f"the model has no tensor or node '{name}'{suggestions(name, known)}")

    def _at_a_port(self, name: str) -> Place | None:
        """Where nodes are numbered, `0:2` reads both ways. It is an output of node 0, if that has one so numbered."""
        complaints = []
        for spelling, side in ((_OUTPUT_PORT, self._leaving), (_INPUT_PORT, self._entering)):
            if (match := spelling.fullmatch(name)) and match["node"] in self._nodes:
                try:
                    return side(match["node"], int(match["port"]))
                except Error as error:
                    complaints.append(str(error))
        if complaints:
            raise Error(", and ".join(complaints))
        return None

    def _node(self, name: str) -> Record:
        first, *others = self._nodes[name]
        if others:
            raise Error(f"{len(others) + 1} nodes are named '{name}': name a tensor instead")
        return first

    def _leaving(self, node: str, port: int) -> Place:
        return Place(_at_port(self._node(node).outputs, port, f"the node '{node}' has no output {port}"))

    def _entering(self, node: str, port: int) -> Place:
        record = self._node(node)
        return Place(_at_port(record.inputs, port, f"the node '{node}' has no input {port}"), record, port)


def _at_port(tensors: list[str], port: int, complaint: str) -> str:
    if port >= len(tensors) or not tensors[port]:
        raise Error(f"{complaint}; it has {', '.join(str(i) for i, name in enumerate(tensors) if name) or 'none'}")
    return tensors[port]


def suggestions(typed: str, names: Iterable[str]) -> str:
    return suggestion(typed, names, most=5, likeness=0.5)


def lookup(name: str, by_name: Mapping[str, T]) -> T | None:
    """`x` and `x:0` are the same, unless the model has both."""
    return next((by_name[key] for key in (name, f"{name}:0", name.removesuffix(":0")) if key in by_name), None)


def label(fed: Input) -> str:
    return fed.names[0] if fed.names else fed.tensor


def fed_inputs(source: Source) -> list[Input]:
    """The inputs that are not frozen."""
    return [fed for fed in source.inputs if fed.value is None]


def inputs_by_name(source: Source) -> dict[str, Input]:
    return {name: fed for fed in fed_inputs(source) for name in (fed.tensor, *fed.names)}


def input_named(name: str, source: Source) -> Input:
    by_name = inputs_by_name(source)
    if (fed := lookup(name, by_name)) is None:
        raise Error(f"the model has no input '{name}'{suggestions(name, by_name)}")
    return fed


def positional_inputs(source: Source, options: Options, count: int, what: str) -> Sequence[Input]:
    """The inputs that `count` values without names are for: those in `--input`, or else all."""
    listed = [input_named(item.name or "", source) for item in options.listed_inputs]
    inputs = listed or fed_inputs(source)
    if len(inputs) != count:
        names = ", ".join(f"'{label(fed)}'" for fed in inputs)
        raise Error(f"it needs one {what} for each input ({names}), and has {count}")
    return inputs
