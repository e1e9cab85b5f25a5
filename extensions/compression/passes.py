"""The pass of `--weight_format` and `--quantize`. Its code loads only when there is something to do."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.middle.passes import graph_pass


@graph_pass(in_bodies=False)
def compress(graph: Graph) -> None:
    """It comes last, since it may run the model."""
    options = graph.graph["cmd_params"]
    if graph.meta.compression is None and options.weight_format:
        from .weight_formats import compress_weights

        graph.meta.compression = compress_weights(graph, options)
    elif graph.meta.compression is None and options.quantize:
        from .calibrated.quantize import quantize

        graph.meta.compression = quantize(graph, options)
