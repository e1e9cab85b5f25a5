"""Reads what a decoder does to the scores of attention, between the product of queries and keys and the Softmax."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.middle.matching import affine_step, either_order
from mo.ops.reshaping import Reshaping

FUSED = "ScaledDotProductAttention"
# A logit this low has no weight. Exporters write anything from this to minus infinity.
HIDDEN = -1e4
_MAX_STEPS = 12


class Term(NamedTuple):
    """A bias, with the factor that it gets; or a condition, which hides a key where it is not `shows`."""

    tensor: Tensor
    factor: float = 1
    shows: bool | None = None


class Scores(NamedTuple):
    """`source * scale` with the `terms` applied. `source` is a MatMul's, or else the tensor that is in the way."""

    source: Tensor
    scale: float = 1
    terms: tuple[Term, ...] = ()


def readings(logits: Tensor) -> Iterator[Scores]:
    """Each way to read the logits as masked scores. A sum does not say which of its operands is the mask."""
    return _read(Scores(logits), _MAX_STEPS)


def _read(found: Scores, steps: int) -> Iterator[Scores]:
    earlier = list(_steps_back(found)) if steps and found.source.shape is not None else []
    if not earlier:
        yield found
    for scores in earlier:
        yield from _read(scores, steps - 1)


def _steps_back(found: Scores) -> Iterator[Scores]:
    x, scale, terms = found
    node = x.node
    if keeps_rows(node):
        yield Scores(node.inputs[0], scale, terms)
    elif (step := affine_step(x)) and step.scale > 0:  # an offset does not change a Softmax
        yield Scores(step.base, scale * step.scale, terms)
    elif node.type == "Add":
        yield from (Scores(base, scale, (*terms, Term(bias, scale))) for base, bias in either_order(node))
    elif node.type == "Maximum":
        yield from (Scores(base, scale, terms) for base, floor in either_order(node) if _hides(floor, scale))
    elif node.type == "Select":
        condition, then, otherwise = node.inputs
        for base, other, shows in ((then, otherwise, True), (otherwise, then, False)):
            if _hides(other, scale):
                yield Scores(base, scale, (*terms, Term(condition, shows=shows)))


def _hides(x: Tensor, scale: float) -> bool:
    while x.node.type == "Broadcast":
        x = x.node.inputs[0]
    return x.scalar is not None and x.scalar * scale <= HIDDEN


def keeps_rows(node: Node) -> bool:
    """Whether a node changes only the float type, or how the batch and the heads are grouped."""
    if not node.is_op("Convert", Reshaping) or node.inputs[0].shape is None or node.output.shape is None:
        return False
    x, y = node.inputs[0], node.output
    return is_float(x.dtype) and is_float(y.dtype) and min(x.rank, y.rank) > 2 and x.dims[-2:] == y.dims[-2:]
