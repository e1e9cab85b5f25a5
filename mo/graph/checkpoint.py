"""Takes a graph back to an earlier state, with the same node objects, and tells whether it has been edited."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor

_NODE_STATE = ("__dict__", "_unknowns", "input_ports", "inputs", "meta", "outputs", "state")
_TENSOR_STATE = ("constant", "dtype", "facts_applied", "names", "readers", "shape", "symbolic_value")
_GRAPH_STATE = ("_facts_applied", "_suffixes", "parameters", "results", "settled", "sinks", "small_constants")


class Checkpoint:
    """A graph and its bodies as they are now. Their `facts` are kept as they are, so give the graph new ones."""

    def __init__(self, graph: Graph) -> None:
        self._parts = [(part, part.facts) for part in graph.with_bodies()]
        self._tables = [
            (part, dict(part._node), {kind: dict(nodes) for kind, nodes in part._by_type.items()})
            for part, _ in self._parts
        ]
        self._states: list[tuple[object, tuple[str, ...], list[Any]]] = []
        for part, _ in self._parts:
            self._save(part, _GRAPH_STATE)
            for node in part._node.values():
                self._save(node, _NODE_STATE)
                for tensor in node.outputs:
                    self._save(tensor, _TENSOR_STATE)

    def _save(self, owner: object, names: tuple[str, ...]) -> None:
        values = [getattr(owner, name) for name in names]
        self._states.append((owner, names, [x.copy() if type(x) in (list, dict) else x for x in values]))

    def restore(self) -> None:
        """This uses the checkpoint up."""
        for part, nodes, by_type in self._tables:
            part._node.clear()  # in place, since networkx's views hold on to it
            part._node.update(nodes)
            part._by_type = by_type
        for owner, names, values in self._states:
            for name, value in zip(names, values, strict=True):
                setattr(owner, name, value)
        for part, facts in self._parts:
            part.facts = facts
            part.revision += 1


class Fingerprint:
    """What a graph would be written as. Equal small constants count as one, however they are shared."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._before = graph, _contents(graph)

    def has_changed(self) -> bool:
        try:
            return self._before != _contents(self._graph)
        except ValueError:  # an array inside an attribute has been replaced
            return True


def _contents(graph: Graph) -> list[Any]:
    return [_entry(node) for part in graph.with_bodies() for node in part.ordered() if node.type != "Const"]


def _entry(node: Node) -> tuple[Any, ...]:
    names = [x.names.copy() for x in node.outputs]
    operands = [_constant(x) if x is not None and x.node.type == "Const" else x for x in node.inputs]
    return node, node.name, node.definition, _attributes(node), node.meta, copy.copy(node.bodies), names, operands


class _Same:
    """Compares an array by identity, since numpy finds those of different types and shapes equal."""

    def __init__(self, array: object) -> None:
        self.array = array

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.array is self.array


def _attributes(node: Node) -> dict[str, Any]:
    return {
        key: _Same(value) if isinstance(value, np.ndarray) else value.copy() if type(value) is list else value
        for key, value in node.attrs.items()
    }


def _constant(x: Tensor) -> tuple[Any, ...]:
    node, value = x.node, x.node.value
    if (node.meta.shared or node.meta.unshared) and isinstance(value, np.ndarray):
        meta = node.meta._replace(shared=False, unshared=False)
        return value.dtype, value.shape, value.tobytes(), x.names.copy(), meta, list(node.attrs)
    return _entry(node)
