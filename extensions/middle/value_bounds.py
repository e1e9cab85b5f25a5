"""Bounds on the elements of a tensor, as far as a few steps upstream show."""

from __future__ import annotations

import math

import numpy as np

from mo.graph.dim import high, low
from mo.graph.port import Tensor
from mo.graph.types import BOOL, is_float
from mo.graph.walk import data_inputs

Bounds = tuple[float, float]
UNBOUNDED: Bounds = (-math.inf, math.inf)

_MAX_DEPTH, _MAX_ELEMENTS = 10, 1 << 16


def bounds(x: Tensor, depth: int = _MAX_DEPTH) -> Bounds:
    node = x.node
    if isinstance(x.constant, np.ndarray) and 0 < x.constant.size <= _MAX_ELEMENTS and x.dtype.kind in "biuf":
        least, most = x.constant.min().item(), x.constant.max().item()
        return UNBOUNDED if math.isnan(least) else (least, most)
    if depth > 0 and (sources := data_inputs(node)):
        found = [bounds(source, depth - 2 * len(sources) + 1) for source in sources]
        found += [(0, 0)] * (node.type == "Pad" and len(sources) == 1)
        return min(least for least, _ in found), max(most for _, most in found)
    if node.type == "Range" and not is_float(x.dtype):
        start, stop, step = (operand.elements for operand in node.inputs)
        if start and stop and step and low(step[0]) > 0:
            return low(start[0]), high(stop[0])
    return (0, 1) if x.dtype == BOOL else UNBOUNDED
