"""Bounds on the elements of a tensor, as far as a few steps upstream show."""

from __future__ import annotations

import math

import numpy as np

from mo.graph.dim import high, low
from mo.graph.port import Tensor
from mo.graph.types import BOOL, is_float

Bounds = tuple[float, float]
UNBOUNDED: Bounds = (-math.inf, math.inf)

_REARRANGING = ("Reshape", "Squeeze", "Unsqueeze", "Transpose", "Broadcast", "Tile", "Slice", "Gather")
_MAX_DEPTH, _MAX_ELEMENTS = 10, 1 << 16


def bounds(x: Tensor, depth: int = _MAX_DEPTH) -> Bounds:
    node = x.node
    if isinstance(x.constant, np.ndarray) and 0 < x.constant.size <= _MAX_ELEMENTS and x.dtype.kind in "biuf":
        least, most = x.constant.min().item(), x.constant.max().item()
        return UNBOUNDED if math.isnan(least) else (least, most)
    if depth > 0 and node.type in _REARRANGING:
        return bounds(node.inputs[0], depth - 1)
    if depth > 0 and node.type == "Select":
        then, otherwise = (bounds(operand, depth - 3) for operand in node.inputs[1:])
        return min(then[0], otherwise[0]), max(then[1], otherwise[1])
    if node.type == "Range" and not is_float(x.dtype):
        start, stop, step = (operand.elements for operand in node.inputs)
        if start and stop and step and low(step[0]) > 0:
            return low(start[0]), high(stop[0])
    return (0, 1) if x.dtype == BOOL else UNBOUNDED
