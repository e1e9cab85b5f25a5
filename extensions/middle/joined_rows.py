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
from mo.ops.activation import Parametric
from mo.ops.builder import Builder
from mo.ops.elementwise import Elementwise
from mo.ops.reduction import Reduce
from mo.ops.reshaping import Reshaping
from mo.utils.shape import sizes_of

from .reshapes import reshape_like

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
        if (follows or _gains(node)) and (rows := _row_inputs(node)):
            b.name = node.name
            for x in rows:
                if x not in joined:
                    joined[x] = _joined(b, x)
                    carriers.setdefault(x.dims[:2], x)
            outputs = b.rebuild_all(node, *(joined[x] if x in rows else x for x in node.inputs))
            outputs[0].node.name = node.name
            joined.update(zip(node.outputs, outputs, strict=True))
            members[node] = None
    leading = {sizes: sizes_of(b, x, [0, 1]) for sizes, x in carriers.items()}
    for x in (x for node in members for x in node.outputs):
        _part(b, x, joined[x], leading[x.dims[:2]], members)


def _takes_other_kernels(graph: Graph) -> bool:
    """Quantized layers have no such kernel, and a serving runtime rearranges a stateful decoder's batch by itself."""
    options = graph.graph["cmd_params"]
    return bool(options.weight_format or options.quantize or graph.of_type("FakeQuantize", "ReadValue"))


def _gains(node: Node) -> bool:
    if node.type != "MatMul" or not _row_inputs(node):
        return False
    (batch, length, width), outputs = node.inputs[0].dims, node.output.dims[-1]
    is_short = not isinstance(count := hinted(length), int) or 1 < count < _LONG_SEQUENCE
    is_wide = all(isinstance(size, int) and size >= _NARROWEST_LAYER for size in (width, outputs))
    return is_short and is_wide and hinted(batch) != 1


def _row_inputs(node: Node) -> list[Tensor]:
    """The inputs that vary, if the op treats each of their rows alike and by itself."""
    if None in node.inputs or node.meta.workarounds or not _works_along_rows(node):
        return []
    rows = [x for x in node.inputs if x.constant is None]
    if not all(len(x.shape or ()) == 3 and isinstance(x.dims[2], int) and x.dims[2] for x in (*rows, *node.outputs)):
        return []
    return rows if all(x.dims[:2] == node.outputs[0].dims[:2] for x in rows) else []


def _works_along_rows(node: Node) -> bool:
    if node.is_op(Elementwise):
        return all(size == 1 for x in node.inputs if x.constant is not None for size in x.dims[:-1])
    operands = node.inputs[1:]
    if any(x.constant is None for x in operands):
        return False
    if node.type == "MatMul":
        return _is_modest_matrix(operands[0].constant) and not node.transpose_a
    if node.is_op(Parametric):
        return all(x.scalar is not None for x in operands)
    return node.is_op("MVN", Reduce, "Split", "VariadicSplit") and operands[0].ints in ([-1], [2])


def _is_modest_matrix(weights: Constant | None) -> bool:
    return weights is not None and len(weights.shape) == 2 and weights.size < _MOST_WEIGHTS and is_float(weights.dtype)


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
