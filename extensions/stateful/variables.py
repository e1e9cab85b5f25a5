"""Writes the runtime's variables: ReadValue and Assign."""

from __future__ import annotations

from mo.graph.dim import Shape, hinted, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.ops.builder import Builder


def output_name(result: Node) -> str:
    return (result.output_names or [result.name])[0]


def variable_name(parameter: Node, result: Node) -> str:
    """The two names joined, as OpenVINO's own MakeStateful joins them."""
    return parameter.output.label + output_name(result)


def may_feed(made: Tensor, fed: Tensor) -> bool:
    """Whether an output can have the type and the shape of an input."""
    if made.dtype != fed.dtype or made.shape is None or fed.shape is None or fed.rank != made.rank:
        return False
    return all(may_be(hinted(ours) - hinted(theirs), 0) for ours, theirs in zip(made.dims, fed.dims, strict=True))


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
