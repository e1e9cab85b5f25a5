"""Finishes what wiring by hand leaves open, so that the built-in passes and the writer meet only whole nodes."""

from __future__ import annotations

from collections.abc import Callable

from mo.graph.graph import Graph, Node
from mo.middle.passes import Replacement, Rule
from mo.middle.worklist import rewrite
from mo.ops.builder import Builder


def edit(graph: Graph, function: Callable[[Graph], object]) -> None:
    """Call `function`, and have the nodes whose attributes it assigned inferred again."""
    before = [(node, node.attrs.copy()) for node in graph.ordered()]
    function(graph)
    for node, attrs in before:
        try:
            is_changed = node.attrs != attrs  # values that are still the same objects are not compared
        except ValueError:  # an array has been replaced
            is_changed = True
        if is_changed and node.alive:
            node.invalidate()
    finish(graph)


def finish(graph: Graph) -> None:
    composites = set()
    for node in graph.ordered():
        while node.inputs and node.inputs[-1] is None and len(node.inputs) > node.definition.required_inputs:
            del node.inputs[-1], node.input_ports[-1]
        if node.type == "Const":
            if node.value is not node.output.constant:
                node.invalidate()
        elif node.definition.expand:
            composites.add(node.type)
    for result in graph.results:
        if "output_names" not in result.attrs and result.is_wired():
            result.output_names = _free_names(result)
    if composites:
        rewrite(graph, [Rule("expand", tuple(composites), _expand)])


def _free_names(result: Node) -> list[str]:
    """A new output goes by its own name and by its tensor's, where no input or output has them."""
    graph = result.graph
    taken = {name for node in graph.parameters for name in node.output.names}
    taken |= {name for node in graph.results for name in node.get("output_names", ())}
    return [name for name in dict.fromkeys([result.name, *result.inputs[0].names]) if name not in taken]


def _expand(b: Builder, node: Node) -> Replacement:
    return node.definition.expand(b, node, *node.inputs)
