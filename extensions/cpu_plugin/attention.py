"""Keeps attention out of the plugin's fused kernel, where that is faulty."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from mo.graph.dim import at_most, hinted, is_static, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.walk import NEARBY, data_inputs, upstream
from mo.lowering.operands import positions
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.convolution import Convolving
from mo.ops.elementwise import Binary
from mo.ops.reshaping import Reshaping
from mo.utils.shape import as_int64, join, sizes_between, sizes_of

from .barriers import after_followers, fusible_inputs, is_fusible, sole_reader

_FUSED = "ScaledDotProductAttention"
_UNFUSED_RANK = 5
_BLOCK_WIDTHS = (24, 64)  # with AVX2, and with AVX-512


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
        or (_is_convolved(key) if node.type == _FUSED else _is_measured(others))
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
    if not node.graph.has_type("Softmax"):
        return []
    for softmax in _behind(node.inputs[:1], "Softmax"):
        for product in _behind(softmax.inputs, "MatMul"):
            return [*product.inputs, *softmax.inputs, node.inputs[0]]
    return []


def _behind(ends: Iterable[Tensor], kind: str) -> Iterator[Node]:
    """The nodes of this type that the plugin could take into one kernel with the readers of `ends`."""
    sources = upstream(ends, lambda node: node.inputs if _is_taken(node) else [], most=NEARBY)
    return (x.node for x in sources if x.node.type == kind)


def _is_taken(node: Node) -> bool:
    """Whether the kernel may take in this op, if it lies between the products."""
    return (is_fusible(node) or node.is_op(Reshaping)) and sum(r.type != "ShapeOf" for r in node.readers()) <= 2


def _overwrites_query(query: Tensor, result: Tensor) -> bool:
    """With as many queries as heads, the kernel writes over the queries although it transposes them or its result."""
    if result.rank < 3 or not hinted(result.dims[-3]) == hinted(result.dims[-2]) != 1:
        return False
    readers = [port.node for port in after_followers(result).readers]
    sources = [x.node for x in upstream([query], fusible_inputs, most=NEARBY)]
    return any(node.type == "Transpose" for node in (*readers, *sources))


def _meets_mish(scores: list[Tensor], result: Tensor) -> bool:
    """The kernel takes in a Mish, and then cannot compile it."""
    if not result.node.graph.has_type("Mish", "SoftPlus"):
        return False
    later = [port.node for x in islice(_moved_and_fused(result), NEARBY) for port in x.readers]
    ends = [*scores, *(node.output for node in later if is_fusible(node))]
    return any(x.node.is_op("Mish", "SoftPlus") for x in upstream(ends, fusible_inputs, most=len(ends) + NEARBY))


def _moved_and_fused(x: Tensor) -> Iterator[Tensor]:
    """`x` and the chain that alone follows it. The plugin lifts an activation over the ops that only move elements."""
    yield x
    while (node := sole_reader(x)) and len(node.outputs) == 1 and (is_fusible(node) or x in data_inputs(node)):
        yield (x := node.output)


def _is_measured(scores: list[Tensor]) -> bool:
    """In a quantized model of open sizes, the plugin crashes if the shape of the scores is read inside the kernel."""
    if not scores[0].node.graph.has_type("FakeQuantize") or is_static(map(hinted, scores[0].shape or ())):
        return False
    inside = upstream(scores[:1], _score_inputs, most=NEARBY)
    return any(port.node.type == "ShapeOf" for x in inside for port in x.readers)


def _score_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` goes from the input of a Softmax to the product, and into no mask."""
    return [x for x in node.inputs if any(_behind([x], "MatMul"))] if _is_taken(node) else []


def _is_convolved(key: Tensor) -> bool:
    """The kernel misreads the layout of keys that come from a convolution with no reshape between."""

    def through(node: Node) -> list[Tensor]:
        return node.inputs[:1] if node.type == "Transpose" else fusible_inputs(node)

    return any(x.node.is_op(Convolving) for x in upstream([key], through, most=NEARBY))


@workaround(Binary, "Select")
def keep_row_factors_out_of_attention(b: Builder, node: Node) -> Tensor | None:
    """At open sizes, the kernel misreads an operand with one value a row, if a head is several whole blocks wide.

    Such as the mask of the queries that see no key. At another rank the op stays outside, and the kernel in use.
    """
    shape = node.output.shape
    if not shape or is_static(map(hinted, shape)):
        return None
    if isinstance(width := hinted(shape[-1]), int) and all(width % block or width <= block for block in _BLOCK_WIDTHS):
        return None
    if not any(x.shape and hinted(x.shape[-1]) == 1 and set(x.shape) != {1} for x in node.inputs):
        return None
    attended = [x for x in node.inputs if len(x.shape or ()) == len(shape) < _UNFUSED_RANK and _ends_attention(x)]
    if not attended:
        return None
    return b.Squeeze(b.rebuild(node, *(b.Unsqueeze(x, [0]) if x in attended else x for x in node.inputs)), [0])


def _ends_attention(x: Tensor) -> bool:
    """Whether the kernel of some attention may compute `x`."""
    sources = upstream([x], lambda node: fusible_inputs(node) if sole_reader(node.outputs[0]) else [], most=NEARBY)
    return any(y.node.is_op(_FUSED, "MatMul") and _operands(y.node) for y in sources)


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
    if not graph.has_type("Softmax", _FUSED):
        return
    for node in graph.of_type("Const"):
        number = node.output
        if len(number.readers) > 1 and is_float(number.dtype) and number.scalar is not None:
            b = Builder(graph, node.name, simplify=False)
            for port in list(number.readers)[1:]:
                graph.replace(number, b.const(number.constant), [port])
