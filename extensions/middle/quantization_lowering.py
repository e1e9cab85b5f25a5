"""Lowers the internal ops of quantization that no rule has fused."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import I32, is_float
from mo.lowering import quantized_forms as forms
from mo.lowering.casts import storable
from mo.lowering.operands import cast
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
    rewrite(graph, _LOWERINGS)
    rewrite(graph, [_lower_exact_convert])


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


_LOWERINGS = [
    Rule("lower_quantize", ("Quantize",), forms.lower_quantize),
    Rule("lower_dequantize", ("Dequantize",), forms.lower_dequantize),
    Rule("lower_dynamic_quantize", ("DynamicQuantize",), forms.lower_dynamic_quantize),
    skip_exact_convert,
]
