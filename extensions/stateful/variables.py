"""Writes the runtime's variables: ReadValue and Assign."""

from __future__ import annotations

from mo.graph.dim import Shape, hinted
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.ops.builder import Builder


def output_name(result: Node) -> str:
    return (result.output_names or [result.name])[0]


def variable_name(parameter: Node, result: Node) -> str:
    """The two names joined, as OpenVINO's own MakeStateful joins them."""
    return parameter.output.label + output_name(result)


def read(b: Builder, name: str, initial: Tensor, shape: Shape) -> Tensor:
    """The state `name`, which is `initial` after a reset. A size that is open, or -1, may change.

    The runtime fails on a state that is declared open and gets values of a fixed shape, so fixed sizes are declared.
    """
    declared = [size if isinstance(size, int) else -1 for size in map(hinted, shape)]
    state = b.ReadValue(initial, variable_id=name, variable_shape=declared)
    state.node.name = name
    return state


def store(b: Builder, name: str, x: Tensor) -> None:
    b.Assign(x, variable_id=name).node.name = f"{name}/Assign"
