"""`--last_logits`: computes a language model's logits for the last token alone."""

from __future__ import annotations

from mo.error import Error
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.lowering.operands import slice_axis
from mo.ops.builder import Builder

from ..middle.reshapes import row_operand
from .variables import output_name

_TOKEN_AXIS = 1


def keep_last_token(graph: Graph) -> None:
    """The first output keeps its rank. The cut goes before the layers that treat each token alike."""
    result = graph.results[0]
    if len(result.inputs[0].shape or ()) != 3:
        name, x = output_name(result), result.inputs[0]
        raise Error(f"--last_logits needs [batch, tokens, words] as the first output, but '{name}' is {x.signature}")
    port = result.in_port(0)
    while _is_private(x := port.node.inputs[port.idx]) and (idx := row_operand(x.node)) is not None:
        if len(x.node.inputs[idx].shape or ()) != 3:
            break
        port = x.node.in_port(idx)
    port.set_source(slice_axis(Builder(graph, x.node.name), x, _TOKEN_AXIS, -1))


def _is_private(x: Tensor) -> bool:
    return len(x.readers) == 1 and x.node.type != "Parameter"
