"""Small questions that rules ask about the graph around a tensor. Users' rules may ask them too."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from mo.graph.graph import Node
from mo.graph.node import Kind
from mo.graph.port import Tensor
from mo.graph.types import is_float

_MAX_STEPS = 6


def made_by(tensor: Tensor, *kinds: Kind) -> Node | None:
    """The tensor's producer, if it is of one of these types or families."""
    return tensor.node if tensor.node.is_op(*kinds) else None


def made_only_for(tensor: Tensor, *kinds: Kind) -> Node | None:
    """The tensor's producer, if it can be absorbed: of such a kind, with no other reader, and no work-around."""
    node = tensor.node
    return node if len(tensor.readers) == 1 and node.is_op(*kinds) and not node.meta.workarounds else None


def either_order(node: Node) -> Iterator[tuple[Tensor, Tensor]]:
    """A binary node's operands, and the two swapped if the op is commutative."""
    first, second = node.inputs
    yield first, second
    if node.definition.commutative:
        yield second, first


def with_constant(node: Node) -> tuple[Tensor, Tensor] | None:
    """A binary node's operands as (other, constant)."""
    return next((pair for pair in either_order(node) if pair[1].constant is not None), None)


def number(constant: Tensor, beside: Tensor) -> float | None:
    """The value of a one-element constant that does not raise the rank of what it is combined with."""
    value = constant.scalar
    return None if value is None or constant.rank > len(beside.shape or ()) else float(value)


def is_close(value: float | None, wanted: float, like: Tensor) -> bool:
    """Whether `value` is `wanted`, written to the precision of the tensor's type."""
    return value is not None and math.isclose(value, wanted, rel_tol=2e-5 if like.dtype.itemsize > 2 else 2e-3)


class Affine(NamedTuple):
    """`base * scale + offset`"""

    base: Tensor
    scale: float = 1
    offset: float = 0


def affine_step(tensor: Tensor) -> Affine | None:
    """A float tensor as its producer's operand, scaled or shifted by a number."""
    node = tensor.node
    if node.type == "Negative":
        return Affine(node.inputs[0], -1)
    if node.type not in ("Add", "Subtract", "Multiply", "Divide") or not is_float(tensor.dtype):
        return None
    first, second = node.inputs
    if node.type == "Subtract" and (value := number(first, second)) is not None:
        return Affine(second, -1, value)
    for base, constant in either_order(node):
        if (value := number(constant, base)) and math.isfinite(value):
            if node.type in ("Add", "Subtract"):
                return Affine(base, 1, value if node.type == "Add" else -value)
            return Affine(base, value if node.type == "Multiply" else 1 / value)
    return None


def affine(tensor: Tensor) -> Affine:
    """A tensor as `base * scale + offset`, looking through the steps that nothing else reads."""
    found = Affine(tensor)
    for _ in range(_MAX_STEPS):
        if len(found.base.readers) > 1 or not (step := affine_step(found.base)):
            break
        found = Affine(step.base, found.scale * step.scale, found.offset + found.scale * step.offset)
    return found


def unscaled(tensor: Tensor) -> tuple[Tensor, float]:
    """A tensor as (base, factor), looking through the scalings that nothing else reads."""
    base, scale, offset = affine(tensor)
    return (tensor, 1) if offset else (base, scale)


def factors(product: Tensor) -> tuple[float, list[Tensor]]:
    """A product of floats as its numeric coefficient and its other factors."""
    coefficient, found, pending = 1.0, [], [product]
    for _ in range(_MAX_STEPS):
        while pending:
            tensor = pending.pop()
            is_open = tensor is product or len(tensor.readers) == 1
            if is_open and (step := affine_step(tensor)) and not step.offset:
                coefficient *= step.scale
                pending.append(step.base)
                break
            if is_open and tensor.node.type == "Multiply":
                pending += tensor.node.inputs[::-1]
                break
            found.append(tensor)
    return coefficient, found + pending[::-1]
