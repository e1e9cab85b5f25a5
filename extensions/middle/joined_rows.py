"""Runs linear layers on the rows of a whole batch as one sequence: [1, batch * length, width].

At f32 with AVX-512, the CPU plugin goes through a layer's weights once for each entry of the batch. For short
sequences that takes longer than the arithmetic. The ops between the layers join in, so that few Reshapes are needed.
The rank stays 3, which the runtime's own fusions ask for.
"""

from __future__ import annotations

from mo.graph.dim import Shape, hinted, is_static
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.weights import Constant
from mo.lowering.operands import reshaped
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder
from mo.ops.reshaping import Reshaping
from mo.utils.shape import sizes_of

from .reshapes import reshape_like
from .rows import rebuild_on_rows, row_inputs

_NARROWEST_LAYER = 512  # smaller weights stay in the cache
_MOST_WEIGHTS = 1 << 22  # from here on the plugin takes a kernel that joins the rows itself
_LONG_SEQUENCE = 128


@graph_pass()
def join_rows_of_batch(graph: Graph) -> None:
    if not any(map(_gains, graph.of_type("MatMul"))) or _takes_other_kernels(graph):
        return
    b, joined = Builder(graph), dict[Tensor, Tensor]()
    members: dict[Node, None] = {}
    carriers: dict[Shape, Tensor] = {}  # the first tensor with each batch and length
    for node in graph.ordered():
        follows = any(x and x.node in members for x in node.inputs)
        if (follows or _gains(node)) and (rows := _joinable_inputs(node)):
            b.name = node.name
            for x in rows:
                if x not in joined:
                    joined[x] = _joined(b, x)
                    carriers.setdefault(x.dims[:2], x)
            rebuild_on_rows(b, node, joined)
            members[node] = None
    leading = {sizes: sizes_of(b, x, [0, 1]) for sizes, x in carriers.items()}
    for x in (x for node in members for x in node.outputs):
        _part(b, x, joined[x], leading[x.dims[:2]], members)


def _takes_other_kernels(graph: Graph) -> bool:
    """Quantized layers have no such kernel, and a serving runtime rearranges a stateful decoder's batch by itself."""
    options = graph.graph["cmd_params"]
    return bool(options.weight_format or options.quantize or graph.of_type("FakeQuantize", "ReadValue"))


def _gains(node: Node) -> bool:
    if node.type != "MatMul" or not _joinable_inputs(node):
        return False
    (batch, length, width), outputs = node.inputs[0].dims, node.output.dims[-1]
    is_short = not isinstance(count := hinted(length), int) or 1 < count < _LONG_SEQUENCE
    is_wide = all(isinstance(size, int) and size >= _NARROWEST_LAYER for size in (width, outputs))
    return is_short and is_wide and hinted(batch) != 1


def _joinable_inputs(node: Node) -> list[Tensor]:
    if not (rows := row_inputs(node)) or (node.type == "MatMul" and not _is_modest_matrix(node.inputs[1].constant)):
        return []
    return rows if all(isinstance(x.dims[2], int) and x.dims[2] for x in (*rows, *node.outputs)) else []


def _is_modest_matrix(weights: Constant | None) -> bool:
    return weights is not None and weights.size < _MOST_WEIGHTS and is_float(weights.dtype)


def _joined(b: Builder, x: Tensor) -> Tensor:
    source = x.node.inputs[0] if _is_plain_reshape(x.node) else x
    return b.Reshape(source, [1, -1, x.dims[2]], special_zero=False)


def _part(b: Builder, x: Tensor, joined: Tensor, leading: Tensor, members: dict[Node, None]) -> None:
    """Give `x` its shape again for the readers outside. A reader that reshapes it does both in one step."""
    for reader in [port.node for port in x.readers if _is_plain_reshape(port.node)]:
        b.name, shape = reader.name, reader.output.shape
        merged = reshape_like(b, joined, reader)
        if not merged and shape and shape[:2] == x.dims[:2] and is_static(shape[2:]):
            merged = reshaped(b, joined, leading, list(shape[2:]))
        if merged:
            b.graph.replace(reader.output, merged)
    if outside := [port for port in x.readers if port.node not in members]:
        b.name = x.node.name
        b.graph.replace(x, reshaped(b, joined, leading, x.dims[2]), outside)


def _is_plain_reshape(node: Node) -> bool:
    return node.is_op(Reshaping) and not node.meta.workarounds
