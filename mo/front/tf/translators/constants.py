"""Ops that make tensors from attributes or sizes, and ops that only pass them on."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import INT32, element_type
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.graph.weights import Constant
from mo.lowering.broadcasting import broadcast_sizes
from mo.lowering.operands import cast
from mo.lowering.ranges import arange, linspace
from mo.ops.shape_rules import require_rank
from mo.ops.values import SMALL_BYTES
from mo.utils import shape


@translator("Const", "HostConst")
def const(b: Translation, *, value: Constant, dtype: int = 0) -> Tensor:
    if isinstance(value, np.ndarray) and value.size > 1 and not any(value.strides):
        if value.nbytes > SMALL_BYTES:
            return b.Broadcast(b.const(value.flat[0], value.dtype), list(value.shape))
        value = value.copy()
    return b.const(value)


@translator(
    "Identity", "RefIdentity", "StopGradient", "PreventGradient", "Snapshot", "DeepCopy", "CheckNumerics",
    "CheckNumericsV2", "PlaceholderWithDefault", "GuaranteeConst", "DebugIdentityV2", "Print", "ReadVariableOp",
)  # fmt: skip
def identity(b: Translation, x: Any, *printed: Any, **_: Any) -> Any:
    return x


@translator("EnsureShape")
def ensure_shape(b: Translation, x: Tensor, *, shape: tuple[int, ...] | None = None) -> Tensor:
    """Only the rank is held to, since the options may change the sizes."""
    if shape is not None:
        require_rank(len(shape), x)
    return x


@translator("IdentityN")
def identity_n(b: Translation, *values: Any) -> list[Any]:
    return list(values)


@translator("Shape", "ShapeN")
def shape_of(b: Translation, *values: Tensor, out_type: int = INT32) -> list[Tensor]:
    return [b.ShapeOf(x, output_type=element_type(out_type)) for x in values]


@translator("Size")
def size(b: Translation, x: Tensor, *, out_type: int = INT32) -> Tensor:
    return b.ReduceProd(b.ShapeOf(x, output_type=element_type(out_type)), [0])


@translator("Rank")
def rank(b: Translation, x: Tensor) -> Tensor:
    return cast(b, shape.rank_of(b, x), I32)


@translator("Fill")
def fill(b: Translation, sizes: Tensor, value: Tensor, *, index_type: int = INT32) -> Tensor:
    return b.Broadcast(shape.as_scalar(b, value), shape.as_vector(b, sizes))


@translator("ZerosLike", "OnesLike")
def filled_like(b: Translation, x: Tensor) -> Tensor:
    return b.Broadcast(b.const(b.record.op == "OnesLike", x.dtype), b.ShapeOf(x))


@translator("Empty")
def empty(b: Translation, sizes: Tensor, *, dtype: int, init: bool = False) -> Tensor:
    return b.Broadcast(b.const(0, element_type(dtype)), sizes)


@translator("Range")
def range_(b: Translation, start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    return arange(b, start, limit, delta)


@translator("LinSpace")
def lin_space(b: Translation, start: Tensor, stop: Tensor, count: Tensor) -> Tensor:
    return linspace(b, start, stop, count)


@translator("BroadcastArgs")
def broadcast_args(b: Translation, first: Tensor, second: Tensor) -> Tensor:
    return broadcast_sizes(b, first, second)
