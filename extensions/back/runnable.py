"""Refuses a graph that the CPU plugin could not compile."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.graph.graph import Graph
from mo.graph.types import STRING
from mo.middle.passes import graph_pass

# Ops whose rank may hang on a size. Of any other, such as a custom op, the runtime may know more than we do.
_RANK_FROM_SIZES = ("Squeeze", "Unsqueeze", "Reshape", "Broadcast", "Tile", "GatherND")
_NEED_NUMBERS = ("Equal", "NotEqual", "Select", "Pad", "Tile", "Broadcast", "Slice", "Unique", "NonZero", "OneHot",
                 "GatherElements", "GatherND", "ScatterElementsUpdate", "ScatterNDUpdate")  # fmt: skip


@graph_pass()
def refuse_what_cannot_run(graph: Graph) -> None:
    """An input of unknown rank is no reason to refuse: its shape can be set after loading."""
    for type in _RANK_FROM_SIZES:
        for node in graph.of_type(type):
            if node.output.shape is None and all(x.shape is not None for x in node.inputs):
                raise UnsupportedError(
                    f"{node.describe()}: the rank of its result depends on sizes that are left open, which OpenVINO "
                    "cannot compile; fix them with --input or --input_shape"
                )
    for type in _NEED_NUMBERS:
        for node in graph.of_type(type):
            if any(x.dtype == STRING for x in node.inputs):
                raise UnsupportedError(f"{node.describe()}: OpenVINO cannot run this op on strings")
