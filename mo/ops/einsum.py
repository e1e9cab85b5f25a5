"""Einsum, and the reading of its equations."""

from __future__ import annotations

import re
from typing import Any

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Shape, at_most, product
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, Array
from mo.ops.definition import EVERY_PORT, Op
from mo.ops.matmul import MatMul
from mo.ops.shape_rules import broadcast_shapes

_TERM = re.compile(r"[a-zA-Z]*(\.\.\.)?[a-zA-Z]*")


def parse_equation(equation: str) -> tuple[list[str], str]:
    """The labels of each operand and of the result, with one dot for an ellipsis."""
    left, arrow, result = "".join(equation.split()).partition("->")
    if not all(map(_TERM.fullmatch, (*left.split(","), result))):
        raise ShapeError(f"'{equation}' is not a valid equation")
    left, result = left.replace("...", "."), result.replace("...", ".")
    if not arrow:
        result = "".join(sorted(label for label in set(left) - {","} if label == "." or left.count(label) == 1))
    if "." not in left:
        result = result.replace(".", "")
    if len(set(result)) < len(result) or not set(result) <= set(left):
        raise ShapeError(f"the result of '{equation}' repeats a label, or has one that no operand has")
    return left.split(","), result


def spell_equation(terms: list[str], result: str) -> str:
    """The inverse of `parse_equation`."""
    return f"{','.join(terms)}->{result}".replace(".", "...")


def label_sizes(node: Node, terms: list[str], operands: tuple[Tensor, ...]) -> dict[str, Shape]:
    """The sizes that each label stands for: one for a letter, any number for the ellipsis."""
    if len(terms) != len(operands):
        raise ShapeError(f"the equation has {len(terms)} operands, and {len(operands)} are given")
    found: dict[str, Shape] = {}
    for term, x in zip(terms, operands, strict=True):
        spare = x.rank - len(term.replace(".", ""))
        if spare < 0 or (spare and "." not in term):
            raise ShapeError(f"the labels '{term.replace('.', '...')}' do not fit rank {x.rank}")
        rest = x.dims
        for label in term:
            count = spare if label == "." else 1
            found[label], rest = broadcast_shapes(node, found.get(label, ()), rest[:count]), rest[count:]
    return found


class Einsum(Op):
    """numpy's einsum, with an `equation` such as "ij,jk->ik"."""

    version = "opset7"
    attributes = {"equation": ""}
    same_type = EVERY_PORT
    weight_ports = {0: -2, 1: -2}

    @classmethod
    def infer_shape(cls, node: Node, first: Tensor, *others: Tensor) -> Shape:
        terms, result = parse_equation(node.equation)
        sizes = label_sizes(node, terms, (first, *others))
        return tuple(size for label in result for size in sizes[label])

    @classmethod
    def folds(cls, node: Node, *inputs: Tensor) -> bool:
        terms, result = parse_equation(node.equation)
        sizes = label_sizes(node, terms, inputs)
        sums_ellipsis = sizes.get(".") and "." not in result  # which numpy refuses
        return not sums_ellipsis and at_most(product(map(product, sizes.values())), MatMul.MAX_FOLDED_PRODUCTS)

    @classmethod
    def evaluate(cls, node: Node, *values: Array) -> Any:
        return np.einsum(node.equation, *(x if x.dtype.kind in "iuf" else x.astype(F32) for x in values))

    @classmethod
    def is_noop(cls, node: Node, *inputs: Tensor) -> bool:
        terms, result = parse_equation(node.equation)
        return terms == [result]
