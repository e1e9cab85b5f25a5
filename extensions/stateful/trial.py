"""Computes a small part of a graph on made-up values, to tell what it does however an exporter has spelled it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from mo.error import Error
from mo.graph.dim import Dim, Shape, Symbol, hinted, is_static, substitute
from mo.graph.facts import Facts
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, Array
from mo.graph.walk import upstream, value_inputs
from mo.middle.states import Step
from mo.ops.builder import Builder

if TYPE_CHECKING:
    from typing_extensions import Self

_MAX_TENSORS = 500
_MAX_ELEMENTS = 1 << 23


class UnknowableError(Exception):
    """A tensor depends on more than the trial was given."""


class Trial:
    """A graph whose open sizes are these `numbers`. `given` has known values."""

    def __init__(self, facts: Facts, numbers: Mapping[Symbol, int]) -> None:
        self._facts = facts
        self._numbers = {size: int(min(max(number, size.low), size.high)) for size, number in numbers.items()}
        self.given: dict[Tensor, Array] = {}
        self._scratch = Builder(Graph(), simplify=False).annotated(foldable=False)

    def numbers(self, sizes: Shape) -> tuple[int, ...]:
        found = tuple(map(self._number, sizes))
        if not is_static(found):
            raise UnknowableError
        return found  # type: ignore[return-value]

    def _number(self, size: Dim) -> Dim:
        return hinted(substitute(self._facts.resolve(size), self._numbers))

    def counted(self, shape: Shape, first: int = 1) -> Array:
        """An array in which no two elements are equal."""
        numbers = self.numbers(shape)
        return np.arange(first, first + math.prod(numbers), dtype=F32).reshape(numbers)

    def behind(self, x: Tensor) -> list[Tensor]:
        """The tensors that computing `x` takes, itself included."""
        found = list(upstream([x], self._operands, most=_MAX_TENSORS))
        if len(found) == _MAX_TENSORS:
            raise UnknowableError
        return found

    def value(self, x: Tensor) -> Array:
        self.behind(x)
        try:
            with np.errstate(all="ignore"):
                return self._value(x)
        except (Error, IndexError, ValueError) as error:  # these sizes do not suit it
            raise UnknowableError from error

    def _operands(self, node: Node) -> list[Tensor]:
        is_known = node.outputs[0] in self.given or self._lists_sizes(node.outputs[0])
        return [] if is_known else value_inputs(node)

    def _lists_sizes(self, x: Tensor) -> bool:
        return x.symbolic_value is not None and is_static(map(self._number, x.elements or ()))

    def _value(self, x: Tensor) -> Array:
        if x in self.given:
            return self.given[x]
        if (constant := x.value) is not None:
            return constant
        if self._lists_sizes(x):
            return np.array(self.numbers(x.elements or ()), x.dtype).reshape(self.numbers(x.dims))
        node, b = x.node, self._scratch
        if node.definition.evaluate is None or not node.definition.pure or node.type == "ShapeOf":
            raise UnknowableError
        values = [self._value(source) for source in node.inputs]
        if node.type == "Convert" and values[0].dtype == F32 and x.dtype.itemsize == 2:
            return values[0]  # narrow floats would merge the elements that `counted` keeps apart
        outputs = b.rebuild_all(node, *map(b.const, values))
        if any(math.prod(self.numbers(y.dims)) > _MAX_ELEMENTS for y in outputs if is_static(y.shape)):
            raise UnknowableError
        found = node.definition.evaluate(outputs[0].node, *values)
        for own, twin, value in zip(node.outputs, outputs, found if isinstance(found, list) else [found], strict=True):
            self.given[own] = np.asarray(value).astype(twin.dtype, copy=False)
        return self.given[x]

    def fresh(self, given: Mapping[Tensor, Array]) -> Self:
        """Forget all values, and know these."""
        self.given = dict(given)
        return self


class StepTrial(Trial):
    """One step of a decoder, at sizes as near to the `wanted` ones as the graph allows."""

    def __init__(self, graph: Graph, step: Step, wanted: tuple[int, int, int]) -> None:
        sizes = zip(graph.facts.resolve_all(step), wanted, strict=True)
        super().__init__(graph.facts, {size: number for size, number in sizes if isinstance(size, Symbol)})
        self.batch, self.new, self.past = self.numbers(step)
