"""Chooses the weights that may be stored as f16."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.graph.types import F32
from mo.middle.passes import graph_pass

_WEIGHT_PORTS = {"MatMul": (0, 1), "Gather": (0,), "Convolution": (1,), "GroupConvolution": (1,),
                 "ConvolutionBackpropData": (1,), "GroupConvolutionBackpropData": (1,)}  # fmt: skip
_SMALLEST_WEIGHT = 1024


@graph_pass()
def choose_fp16_weights(graph: Graph) -> None:
    if not graph.graph["cmd_params"].compress_to_fp16:
        return
    for node in graph.of_type("Const"):
        tensor = node.output
        if tensor.dtype == F32 and node.value.size >= _SMALLEST_WEIGHT:
            node.compressible = all(port.idx in _WEIGHT_PORTS.get(port.node.type, ()) for port in tensor.readers)
