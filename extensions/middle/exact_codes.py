"""Keeps a quantized layer exact, at any precision, where its codes are a result and not only a step."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F32, bits, is_float, is_integer
from mo.graph.walk import carries_data, downstream, upstream
from mo.lowering.broadcasting import along_axis
from mo.lowering.casts import exactly
from mo.lowering.operands import cast
from mo.lowering.quantized_forms import as_fake_quantize, exact_sums, real_range
from mo.middle.matching import made_by
from mo.middle.passes import Rule, graph_pass, rule
from mo.middle.worklist import rewrite
from mo.ops.builder import Builder
from mo.ops.convolution import Convolution
from mo.ops.quantization import Quantize, is_single
from mo.utils import shape

# The layers that multiply data by weights, and sum.
PRODUCTS = ("MatMul", Convolution)
_MOST_TENSORS_IN_A_LAYER = 48


@graph_pass
def keep_wanted_codes_exact(graph: Graph) -> None:
    """Have an int8 kernel round such a layer. Failing that, mark it precise, and have its product sum integers."""
    b, layers = Builder(graph), {node: _layer_of_wanted_codes(node) for node in graph.of_type("Quantize")}
    in_int8 = {node for node in layers if any(_runs_in_int8(b, step) for step in layers[node]) and real_range(b, node)}
    in_floats = [step for node, layer in layers.items() if node not in in_int8 for step in layer]
    for node in in_floats:
        node.annotate(precise=True)
    if in_int8:
        fuse = Rule("round_in_kernel", ("Quantize",), lambda b, node: _fused(b, node) if node in in_int8 else None)
        rewrite(graph, [fuse])
    if in_floats:
        rewrite(graph, [_scale_after_product])


def _fused(b: Builder, quantize: Node) -> Tensor:
    """A FakeQuantize onto the codes themselves. The runtime fuses it into the int8 kernel, which rounds in f32."""
    codes = as_fake_quantize(b, quantize, *real_range(b, quantize), *Quantize.ends(quantize))
    return exactly(b, codes, quantize.output.dtype)


def _runs_in_int8(b: Builder, node: Node) -> bool:
    """Whether it is a product of quantized weights and of data that will come from a FakeQuantize."""
    if not node.is_op(*PRODUCTS) or not dequantizer_of(node.inputs[1]):
        return False
    data = made_by(moved_from(node.inputs[0])[-1], "Dequantize")
    source = data and made_by(moved_from(data.inputs[0])[-1], "Quantize")
    return bool(source and real_range(b, source))


def moved_from(x: Tensor) -> list[Tensor]:
    """`x`, and each tensor before it from which its values were only moved or picked."""

    def source(node: Node) -> list[Tensor]:
        return node.inputs[:1] if node.definition.data_ports == (0,) or node.type == "MaxPool" else []

    return list(upstream([x], source))


def _picks(port: InPort) -> bool:
    """Whether the node only moves or picks what it reads here, and so may as well read real values."""
    return carries_data(port) or port.node.type == "MaxPool"


def _layer_of_wanted_codes(quantize: Node) -> list[Node]:
    """The nodes between dequantized operands and codes that are read as such, if they are one layer, as QLinearConv."""

    def through(node: Node) -> list[Tensor]:
        return [] if node.type == "Dequantize" else [x for x in node.inputs if is_float(x.dtype)]

    readers = downstream(quantize.outputs, _picks)
    if all(_picks(port) or port.node.is_op("Dequantize", "ShapeOf") for port in readers):
        return []
    nodes = [x.node for x in upstream(quantize.inputs[:1], through, most=_MOST_TENSORS_IN_A_LAYER)]
    is_one_layer = len(nodes) < _MOST_TENSORS_IN_A_LAYER and sum(node.is_op(*PRODUCTS) for node in nodes) <= 1
    if not is_one_layer or not any(node.type == "Dequantize" for node in nodes):
        return []
    return [node for node in nodes if not node.is_op("Const", "Parameter")]


def dequantizer_of(weights: Tensor) -> Node | None:
    """The Dequantize that makes a layer's weights. Those of a grouped convolution are reshaped after it."""
    return made_by(weights.node.inputs[0] if made_by(weights, "Reshape") else weights, "Dequantize")


@rule(*PRODUCTS)
def _scale_after_product(b: Builder, node: Node) -> Tensor | None:
    """Multiply the centered codes, which bf16 holds, and scale the int32 sums."""
    x, weights = node.inputs
    data, stored = made_by(x, "Dequantize"), dequantizer_of(weights)
    if not (node.meta.precise and data and stored) or data.inputs[1].scalar == stored.inputs[1].scalar == 1:
        return None
    if x.dtype != F32 or not (_reads_bytes(data) and _reads_bytes(stored)):
        return None
    x_scale, w_scale = data.inputs[1], stored.inputs[1]
    if not is_single(x_scale) or not (is_single(w_scale) or _scales_outputs(stored, node)):
        return None
    left, right = (b.rebuild(op, op.inputs[0], b.const(1, x.dtype), *op.inputs[2:]) for op in (data, stored))
    if weights.node is not stored:
        right = b.rebuild(weights.node, right, *weights.node.inputs[1:])
    sums = cast(b, exact_sums(b, node, left, right), F32)
    scale = b.Multiply(shape.as_scalar(b, x_scale), shape.as_scalar(b, w_scale) if is_single(w_scale) else w_scale)
    return b.Multiply(sums, along_axis(b, scale, sums, -1 if node.type == "MatMul" else 1))


def _reads_bytes(dequantize: Node) -> bool:
    """Whether the codes and the zero point are integers of 8 bits or fewer."""
    return all(is_integer(x.dtype) and bits(x.dtype) <= 8 for x in dequantize.inputs[::2])


def _scales_outputs(stored: Node, product: Node) -> bool:
    """Whether the weights have one scale for each of the product's output channels."""
    rank = len(stored.output.shape or ())
    if rank < 2 or stored.block_size or len(stored.inputs[1].shape or ()) != 1:
        return False
    if product.type != "MatMul":
        return bool(stored.axis % rank == 0) and (product.type != "Convolution" or product.inputs[1].node is stored)
    return product.inputs[1].node is stored and stored.axis % rank == rank - 1 - product.transpose_b
