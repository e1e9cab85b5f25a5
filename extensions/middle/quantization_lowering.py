"""Lowers the internal ops of quantization that no rule has fused."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import I32, is_float, is_integer
from mo.graph.walk import upstream
from mo.lowering import quantized_forms as forms
from mo.lowering.casts import storable
from mo.lowering.operands import cast
from mo.lowering.precision import in_full_precision
from mo.middle.matching import made_by
from mo.middle.passes import Rule, graph_pass, rule
from mo.middle.worklist import rewrite
from mo.ops.builder import Builder
from mo.ops.casts import Internal

from .exact_codes import PRODUCTS


@graph_pass
def lower_quantization(graph: Graph) -> None:
    """Spell out the internal ops. ExactConvert goes last, since what the others become may read through it."""
    if not graph.of_type(Internal):
        return
    run = _how_to_run(graph)
    lowerings = [
        Rule("lower_quantize", ("Quantize",), lambda b, node: forms.lower_quantize(b, node, run[node])),
        Rule("lower_dynamic", ("DynamicQuantize",), lambda b, node: forms.lower_dynamic_quantize(b, node, run[node])),
        Rule("lower_dequantize", ("Dequantize",), forms.lower_dequantize),
        skip_exact_convert,
    ]
    rewrite(graph, lowerings)
    rewrite(graph, [_lower_exact_convert])


def _how_to_run(graph: Graph) -> dict[Node, forms.Run]:
    """A quantizer runs in full precision, which is slower, if its codes decide an integer output and a product."""

    def whole_inputs(node: Node) -> list[Tensor]:
        stays_whole = node.is_op("Dequantize", *PRODUCTS) or not any(is_float(y.dtype) for y in node.outputs)
        return node.inputs if stays_whole else []

    outputs = [x for result in graph.results for x in result.inputs if not is_float(x.dtype)]
    deciding = set(upstream(outputs, whole_inputs))
    operands = [x for product in graph.of_type(*PRODUCTS) for x in product.inputs]
    may_be_narrowed = deciding.intersection(upstream(operands, lambda node: node.inputs)) if deciding else ()
    codes = (node.outputs[0] for node in graph.of_type("Quantize", "DynamicQuantize"))
    return {
        x.node: in_full_precision if is_integer(x.dtype) and x in may_be_narrowed else forms.marked_precise
        for x in codes
    }


@rule("Convert")
def skip_exact_convert(b: Builder, node: Node) -> Tensor | None:
    """Convert the values from before an ExactConvert. An integer product's sums are exact only as int32."""
    (x,) = node.inputs
    if made_by(x, "ExactConvert") and (is_float(node.output.dtype) or not _summed_product(x.node)):
        return cast(b, x.node.inputs[0], node.output.dtype)
    return None


@rule("ExactConvert")
def _lower_exact_convert(b: Builder, node: Node) -> Tensor:
    product = _summed_product(node)
    return (
        forms.exact_sums(b, product, *product.inputs)
        if product
        else cast(b, storable(b, node.inputs[0]), node.output.dtype)
    )


def _summed_product(exact: Node) -> Node | None:
    """The product whose int32 sums this ExactConvert gives."""
    return made_by(exact.inputs[0], *PRODUCTS) if exact.output.dtype == I32 else None
