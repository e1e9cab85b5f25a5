"""Finds each layer's place among the model's modules, as a path that ends in a name for the layer itself."""

from __future__ import annotations

import re

from mo.front.common.source import Source
from mo.graph.graph import Node
from mo.tools.report.layers import operands

_MAX_DEPTH = 24
# In `encoder.layer.3.output.weight`, a number belongs to the module before it.
_MODULE = re.compile(r"[^.]+(?:\.\d+(?=\.))?")


def has_scoped_names(source: Source) -> bool:
    """Whether the exporter has named the nodes after their modules. A layer's name cannot tell: we add slashes too."""
    names = [record.name for record in source.records if record.op not in source.front_end.constant_ops]
    return 2 * sum("/" in name for name in names) > len(names)


def find_paths(layers: list[Node], names_are_scoped: bool) -> dict[Node, list[str]]:
    """`layers` are in order. One with no path of its own joins the scope of the last layer that it reads."""
    own = _from_names(layers) if names_are_scoped else _from_weights(layers) or _from_names(layers, 2)
    order = {node: at for at, node in enumerate(layers)}
    paths: dict[Node, list[str]] = {}
    for node in layers:
        if node in own:
            paths[node] = own[node][:_MAX_DEPTH]
        else:
            last = max((x.node for x in operands(node) if x.node in paths), key=order.__getitem__, default=None)
            paths[node] = [*(paths[last][:-1] if last else ()), str(node.name).partition("/")[0]]
    return paths


def _from_names(layers: list[Node], fewest_slashes: int = 1) -> dict[Node, list[str]]:
    names = {node: str(node.name) for node in layers}
    return {node: name.strip("/").split("/") for node, name in names.items() if name.count("/") >= fewest_slashes}


def _from_weights(layers: list[Node]) -> dict[Node, list[str]]:
    """PyTorch's newer exporters number the nodes, but keep the modules' names on the weights."""
    named: dict[Node, list[str]] = {}
    for node in layers:
        own_weights = (str(x.label) for x in operands(node) if x.node.type == "Const" and len(x.readers) == 1)
        if name := next((name for name in own_weights if re.fullmatch(r"[\w.]+\.[a-z]\w*", name)), None):
            named[node] = _MODULE.findall(name)[:-1]
    # A weight that the exporter has transposed loses its name, but the bias after it does not.
    before_biases = {
        x.node: path
        for node, path in named.items()
        for x in operands(node)
        if len(x.readers) == 1 and any(operand.node.type == "Const" for operand in operands(x.node))
    }
    return before_biases | named
