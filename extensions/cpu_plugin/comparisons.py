"""The CPU plugin misjudges NaN and infinity."""

from __future__ import annotations

import math

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, F64, is_float
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("IsNaN", "IsInf", "IsFinite")
def classify_floats_by_comparison(b: Builder, node: Node) -> Tensor | None:
    """These ops give wrong answers once the plugin has fused them with their neighbours."""
    (x,) = node.inputs
    if x.dtype not in (F16, F32, F64):
        return None
    if node.type == "IsNaN":
        return b.NotEqual(x, x)
    if node.type == "IsFinite":
        return b.Less(b.Abs(x), math.inf)
    if not (node.detect_negative or node.detect_positive):
        return b.Less(x, -math.inf)
    signed = x if not node.detect_negative else b.Abs(x) if node.detect_positive else b.Negative(x)
    return b.Equal(signed, math.inf)


@workaround("Greater", "GreaterEqual")
def compare_floats_by_less(b: Builder, node: Node) -> Tensor | None:
    """With AVX-512 these two are true for NaN. Their mirror images are not."""
    left, right = node.inputs
    return b.make(node.type.replace("Greater", "Less"), right, left)[0] if is_float(left.dtype) else None
