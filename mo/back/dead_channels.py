"""Tells a dead channel from one of a small scale.

Training leaves many networks with channels whose weights have all but vanished, and f16 may flush those. A faint
channel is dead only if nothing can make up for its scale: it lies between two layers, and the other has no outsized
weight.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from mo.back.chunks import chunks
from mo.back.fp16 import ROWS, SMALLEST_NORMAL
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32

# In a small weight, keeping f32 costs too little to be worth a doubt.
_SMALLEST_JUDGED = 1 << 16
_FARTHEST_SEARCH = 256
# How far the flushed values may be amplified: until they weigh this many times the rounding of a typical weight. That
# is one channel's error against the sum of hundreds.
_ALLOWANCE = 16
_MIXING = ("Convolution", "MatMul")
_KEEP_SCALE = frozenset(("Add", "Relu", "Clamp", "Gelu", "HSwish", "Swish", "MaxPool", "AvgPool", "ReduceMean",
                         "Reshape", "Squeeze", "Unsqueeze", "Transpose"))  # fmt: skip


class DeadChannels:
    def __init__(self) -> None:
        self._scale = cache(_scale)
        self.are_dead = cache(self._are_dead)

    def _are_dead(self, const: Node, side: int) -> bool:
        """Whether the faint rows, or columns, of this weight are of no account to all the layers that read it."""
        weight = const.output
        if const.value.size <= _SMALLEST_JUDGED:
            return False
        if any(port.idx != 1 or port.node.type not in _MIXING for port in weight.readers):
            return False
        limit = _ALLOWANCE * self._scale(weight)[1] / SMALLEST_NORMAL
        for layer in const.readers():
            rows_are_outputs = layer.type == "Convolution" or layer.transpose_b
            if not self._is_tame(layer, (side == ROWS) == rows_are_outputs, limit):
                return False
        return True

    def _is_tame(self, layer: Node, downstream: bool, limit: float) -> bool:
        """Whether every path from `layer` ends at another layer, with a gain under `limit` on all channels."""
        pending = [(node, 1.0) for node in (layer.readers() if downstream else [layer.inputs[0].node])]
        gains: dict[Node, float] = {}
        while pending:
            node, gain = pending.pop()
            if gains.get(node, 0) >= gain:
                continue
            gains[node] = gain
            if node.type == "Const":
                gain *= self._scale(node.output)[0] if node.output.dtype == F32 else 1
            elif node.type in (*_MIXING, "GroupConvolution") and node.inputs[1].constant is not None:
                peak, typical = self._scale(node.inputs[1])
                gain *= peak / typical if typical else np.inf
            elif node.type not in _KEEP_SCALE:
                return False
            if not gain <= limit or len(gains) > _FARTHEST_SEARCH:
                return False
            if node.type not in _MIXING:
                sources = node.inputs if node.type == "Add" else node.inputs[:1]
                pending += [(near, gain) for near in (node.readers() if downstream else [x.node for x in sources])]
        return True


def _scale(tensor: Tensor) -> tuple[float, float]:
    """The largest magnitude, and a typical one."""
    peak, typical = 0.0, []
    for piece in chunks(tensor.node.value):
        if piece.size:
            peak = np.max([peak, piece.max(), -piece.min()])
            sample = np.sort(np.abs(piece.reshape(-1)[:: piece.size // 512 | 1]))
            typical.append(sample[sample.size // 2])  # np.median would import numpy.ma
    return float(peak), float(np.mean(typical or 0))
