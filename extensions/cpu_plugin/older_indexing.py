"""Equivalents for the indexing that the CPU plugin of OpenVINO 2024.6 gets wrong or rejects."""

from __future__ import annotations

from string import ascii_letters

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.walk import origins
from mo.lowering.matrices import main_diagonal
from mo.lowering.operands import cast, from_front
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.einsum import parse_equation, spell_equation
from mo.utils import shape

from ..middle.value_bounds import bounds


@workaround("GatherND")
def count_indices_from_the_front(b: Builder, node: Node) -> Tensor | None:
    """GatherND reads elsewhere for a negative index."""
    x, indices = node.inputs
    if node.output.shape is None or all(y.node.type == "NonZero" or bounds(y)[0] >= 0 for y in origins(indices)):
        return None
    depth = x.rank + indices.rank - 1 - node.output.rank - node.batch_dims
    sizes = shape.sizes_between(b, x, node.batch_dims, node.batch_dims + depth)
    return b.rebuild(node, x, from_front(b, indices, cast(b, sizes, indices.dtype)))


@workaround("Einsum")
def use_plain_einsum_labels(b: Builder, node: Node) -> Tensor | None:
    """Einsum does not compile with an ellipsis or a repeated label. Name each axis, and take the diagonals first."""
    terms, result = parse_equation(node.equation)
    if node.output.shape is None or all("." not in term and len(set(term)) == len(term) for term in terms):
        return None
    spare = "".join(letter for letter in ascii_letters if letter not in node.equation)

    def spelled(term: str, x: Tensor) -> str:
        return term.replace(".", spare[: x.rank - len(term) + 1][::-1])

    pairs = [_without_repeats(b, x, spelled(term, x)) for x, term in zip(node.inputs, terms, strict=True)]
    equation = spell_equation([term for _, term in pairs], spelled(result, node.output))
    return b.Einsum(*(x for x, _ in pairs), equation=equation)


def _without_repeats(b: Builder, x: Tensor, term: str) -> tuple[Tensor, str]:
    while label := next((label for label in term if term.count(label) > 1), None):
        pair = [axis for axis, each in enumerate(term) if each == label][:2]
        x = main_diagonal(b, b.Transpose(x, [*(axis for axis in range(x.rank) if axis not in pair), *pair]))
        term = term.replace(label, "", 2) + label
    return x, term
