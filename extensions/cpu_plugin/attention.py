"""Keeps attention out of the plugin's fused kernel, where that is faulty."""

from __future__ import annotations

from collections.abc import Iterable

from mo.graph.dim import at_most, hinted, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.walk import upstream
from mo.lowering.operands import positions
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.convolution import Convolving
from mo.ops.reshaping import Reshaping
from mo.utils.shape import as_int64, join, sizes_between, sizes_of

from .barriers import after_followers, followers, fusible_inputs, is_fusible

_FUSED = "ScaledDotProductAttention"
_UNFUSED_RANK = 5


@workaround(_FUSED, "MatMul")
def keep_attention_unfused(b: Builder, node: Node) -> Tensor | None:
    """Compute the last product at a rank for which the plugin has no fused kernel."""
    operands = _operands(node)
    if not operands or node.output.shape is None or node.output.rank >= _UNFUSED_RANK:
        return None
    query, key, *others = operands
    is_faulty = (
        node.output.rank == 2  # a single key then fails to compile
        or _overwrites_query(query, node.output)
        or _meets_mish(others, node.output)
        or (node.type == _FUSED and _is_convolved(key))
    )
    if not is_faulty or any(x.shape is None or x.rank < 2 for x in node.inputs[:2]):
        return None
    raised = range(3) if node.type == _FUSED else [1]  # on the weights, it would cancel against the Squeeze
    inputs = [
        b.Unsqueeze(x, list(range(_UNFUSED_RANK - x.rank))) if i in raised else x for i, x in enumerate(node.inputs)
    ]
    return b.Squeeze(b.rebuild(node, *inputs), list(range(_UNFUSED_RANK - node.output.rank)))


def _operands(node: Node) -> list[Tensor]:
    """Of the attention that ends in `node`: the query, the key, and the masks and scores between its products."""
    if node.type == _FUSED:
        return [*node.inputs[:2], *node.inputs[3:]]
    if not node.graph.of_type("Softmax"):
        return []
    for softmax in _behind(node.inputs[:1], "Softmax"):
        for product in _behind(softmax.inputs, "MatMul"):
            return [*product.inputs, *softmax.inputs, node.inputs[0]]
    return []


def _behind(ends: Iterable[Tensor], kind: str) -> list[Node]:
    """The nodes of this type that the plugin could take into one kernel with the readers of `ends`."""

    def through(node: Node) -> list[Tensor]:
        is_taken = (is_fusible(node) or node.is_op(Reshaping)) and len(node.output.readers) <= 2
        return node.inputs if is_taken else []

    return [x.node for x in upstream(ends, through) if x.node.type == kind]


def _overwrites_query(query: Tensor, result: Tensor) -> bool:
    """With as many queries as heads, the kernel writes over the queries although it transposes them or its result."""
    if result.rank < 3 or not hinted(result.dims[-3]) == hinted(result.dims[-2]) != 1:
        return False
    readers = [port.node for port in after_followers(result).readers]
    sources = [x.node for x in upstream([query], fusible_inputs)]
    return any(node.type == "Transpose" for node in (*readers, *sources))


def _meets_mish(scores: list[Tensor], result: Tensor) -> bool:
    """The kernel takes in a Mish, and then cannot compile it."""
    if not result.node.graph.of_type("Mish", "SoftPlus"):
        return False
    later = [*followers(result), *(port.node for port in after_followers(result).readers)]
    sources = upstream([*scores, *(node.output for node in later if is_fusible(node))], fusible_inputs)
    return any(x.node.is_op("Mish", "SoftPlus") for x in sources)


def _is_convolved(key: Tensor) -> bool:
    """The kernel misreads the layout of keys that come from a convolution with no reshape between."""
    sources = upstream([key], lambda node: node.inputs[:1] if node.type == "Transpose" else fusible_inputs(node))
    return any(x.node.is_op(Convolving) for x in sources)


@workaround("MatMul")
def zero_attention_without_keys(b: Builder, node: Node) -> Tensor | None:
    """Without keys the plugin skips the block, and any Select that it has fused with it, and writes nothing.

    So the rows are then gathered from beyond their end, which gives zeros.
    """
    weights, values = node.inputs
    if node.transpose_a or any(len(x.shape or ()) < 2 for x in node.inputs):
        return None
    queries, keys = weights.dims[-2:]
    if not may_be(keys, 0) or at_most(queries, keys) or not may_be(hinted(keys), 0):
        return None
    *_, source = upstream([weights], lambda step: step.inputs[: step.is_op("Convert", "Slice")])
    if source.node.type != "Softmax":
        return None
    if keys == 0:
        sizes = join(b, sizes_between(b, weights, 0, -1), sizes_of(b, values, -1))
        spread = join(b, sizes_between(b, values, 0, -2), 1, 1)
        return b.Broadcast(b.Broadcast(b.const(0, values.dtype), spread), sizes, mode="bidirectional")
    rows, is_empty = sizes_of(b, weights, -2), as_int64(b, b.Equal(sizes_of(b, weights, -1), 0))
    output = b.rebuild(node, weights, values)
    return b.Gather(output, b.Add(positions(b, rows), b.Multiply(rows, is_empty)), output.rank - 2)


@graph_pass()
def unshare_scalars(graph: Graph) -> None:
    """The plugin fails to compile an attention block in which ops before and after the Softmax share a number."""
    if not graph.of_type("Softmax", _FUSED):
        return
    for node in graph.of_type("Const"):
        number = node.output
        if len(number.readers) > 1 and is_float(number.dtype) and number.scalar is not None:
            b = Builder(graph, node.name, simplify=False)
            for port in list(number.readers)[1:]:
                graph.replace(number, b.const(number.constant), [port])
