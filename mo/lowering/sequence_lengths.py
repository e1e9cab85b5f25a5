"""What follows from the lengths of a batch of sequences."""

from __future__ import annotations

from mo.graph.dim import Dim, low
from mo.graph.port import Tensor
from mo.graph.walk import upstream
from mo.ops.builder import Builder


def distinct_lengths(lengths: Tensor) -> set[Dim] | None:
    """The values that a vector of lengths holds, where they are known."""
    *_, repeated = upstream([lengths], lambda node: node.inputs[: node.is_op("Broadcast", "Tile", "Convert")])
    return None if repeated.elements is None else set(repeated.elements)


def zeroed_if_empty(b: Builder, state: Tensor, lengths: Tensor, batch_axis: int) -> Tensor:
    """A last state of rank 3, with zeros for each sequence of the length 0."""
    if all(low(length) > 0 for length in distinct_lengths(lengths) or [0]):
        return state
    return b.Select(b.Unsqueeze(b.Greater(lengths, 0), list(range(1, 3 - batch_axis))), state, 0)
