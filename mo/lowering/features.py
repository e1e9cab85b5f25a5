"""Keeps values that a narrower float type would spoil in the type that the model gives them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, is_float
from mo.graph.walk import upstream
from mo.lowering.operands import cast
from mo.lowering.precision import in_full_precision
from mo.ops.builder import Builder

B = TypeVar("B", bound=Builder)


def on_raw_features(b: B, *features: Tensor) -> B:
    """A builder of precise nodes, for an op on raw features such as years or prices, which bf16 cannot tell apart.

    What prepares the features becomes precise too: all that moves them or computes on a table of them, back to the
    model's inputs or to the layers of a network.
    """

    def mark(node: Node) -> list[Tensor]:
        is_table = len(node.outputs[0].shape or ()) <= 2
        if node.meta.precise or not node.inputs or not (is_table or node.definition.data_ports):
            return []
        node.annotate(precise=True)
        return node.inputs

    for _ in upstream(features, mark):
        pass
    return b.annotated(precise=True)


def from_raw_features(b: Builder, x: Tensor, compute: Callable[[Builder], Tensor]) -> Tensor:
    """What `compute(builder)` makes of the features `x`, for element-wise arithmetic, where the mark is not enough."""
    b = on_raw_features(b, x)
    if not is_float(x.dtype) and not is_float((y := compute(b)).dtype):
        return y
    return in_full_precision(b, lambda b: [compute(b)])[0]


def bucketize(b: Builder, x: Tensor, boundaries: Sequence[float]) -> Tensor:
    """How many of the boundaries each feature has reached, as int32."""
    b = on_raw_features(b, x)
    numbers = b.Unsqueeze(x if is_float(x.dtype) else cast(b, x, F32), [-1])

    def count(b: Builder) -> Tensor:
        return b.ReduceSum(cast(b, b.GreaterEqual(numbers, b.const(boundaries, numbers.dtype)), I32), [-1])

    return from_raw_features(b, numbers, count)
