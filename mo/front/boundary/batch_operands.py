"""Rewrites the operands in which an exporter has hard-coded the batch."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.front.boundary.batch_places import INDEXING, Place, batch_axes, place_in, split_around
from mo.graph.dim import Dim, Shape, Symbol, is_static, product, quotient, substitute
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.ops.builder import Builder
from mo.ops.definition import Op
from mo.ops.recurrent import Recurrent
from mo.utils import shape


class Rebatcher:
    """`batch` stands for the size that the file has as `old`. A method returns None where there is nothing to change.

    Each is given a tensor `x` that holds the batch at `place`.
    """

    def __init__(self, b: Builder, batch: Symbol, old: int) -> None:
        self.b, self.batch, self.old = b, batch, old

    def changes(
        self, op: type[Op], inputs: list[Tensor], attrs: dict[str, Any], places: dict[Tensor, Place]
    ) -> dict[int, Tensor | None]:
        """New operands by their numbers, for an op that reads the batch."""
        x = next(x for x in inputs if x in places)
        place = places[x]
        if op.type == "Reshape" and x is inputs[0]:
            return {1: self.reshape_target(x, place, inputs[1], attrs["special_zero"])}
        if op.type == "Broadcast" and x is inputs[0]:
            position = place.axis + len(inputs[1].elements or ()) - x.rank
            return {1: self.target_sizes(x, place, inputs[1], position)}
        if op.type == "Interpolate" and x is inputs[0] and attrs.get("shape_calculation_mode") == "sizes":
            axes = [axis % x.rank for axis in (inputs[2].ints or () if inputs[2:] else range(x.rank))]
            position = axes.index(place.axis) if place.axis in axes else -1
            return {1: self.target_sizes(x, place, inputs[1], position)}
        if op.type == "Gather" and x is inputs[0] and inputs[2].scalar in (place.axis, place.axis - x.rank):
            return {} if attrs.get("batch_dims") else {1: self.indices(x, place, inputs[1], False)}
        if op.type in INDEXING - {"Gather"} and x is inputs[0] and not attrs.get("batch_dims"):
            indices = self.indices(x, place, inputs[1], True)
            if indices is None or op.type == "GatherND":
                return {1: indices}
            return {1: indices, 2: self.repeated(indices, Place(0, inputs[1].dims[0]), inputs[2], 0, False)}
        others = [(idx, other) for idx, other in enumerate(inputs) if other not in places and other.shape]
        if issubclass(op, Recurrent):  # the data, the first states and the lengths have one entry for each sample
            states = [(idx, other) for idx, other in others if idx < op.states + 2]
            return {idx: self.repeated(x, place, other, 0, False) for idx, other in states}
        if op.type == "Concat" and attrs["axis"] % x.rank != place.axis:
            return {idx: self.repeated(x, place, other, place.axis, False) for idx, other in others}
        if op.by_element or (op.type in ("MatMul", "ScaledDotProductAttention") and place.axis < x.rank - 2):
            from_end = x.rank - place.axis
            return {idx: self.repeated(x, place, other, other.rank - from_end, True) for idx, other in others}
        return {}

    def reshape_target(self, x: Tensor, place: Place, target: Tensor, special_zero: bool) -> Tensor | None:
        entries = target.elements
        if entries is None:
            return None
        sizes = [x.dims[i] if special_zero and entry == 0 and i < x.rank else entry for i, entry in enumerate(entries)]
        if batch_axes(tuple(sizes), self.batch):
            return None
        if -1 in sizes:
            count = product(map(self._as_in_file, x.dims))
            if (rest := quotient(count, product(size for size in sizes if size != -1))) is None:
                return None
            sizes[sizes.index(-1)] = rest
        axis = self._batch_axis(tuple(sizes), entries, x, place)
        if axis is None or entries[axis] == -1:
            return None
        b = self.b
        if isinstance(size := sizes[axis], int):
            per_sample = b.const(size // self.old)
        else:
            in_file = shape.sizes_of(b, x, axis) if entries[axis] == 0 else b.Gather(target, axis, 0)
            per_sample = b.Divide(shape.as_int64(b, in_file), self.old)
        known = b.const(sizes) if is_static(sizes) else target  # a -1 could not be resolved in an empty batch
        return self._with_entry(known, axis, b.Multiply(self._count(), per_sample), len(sizes))

    def _batch_axis(self, sizes: Shape, entries: Shape, x: Tensor, place: Place) -> int | None:
        """The axis of a Reshape's result that the batch falls on.

        A batch of 1 fits several. Any of them is right as long as later ops keep the samples apart, which is checked.
        """
        before, after = split_around(x.dims, place, self.batch)
        fitting = [
            axis
            for axis, size in enumerate(sizes)
            if quotient(size, self.old) is not None and place_in(sizes, axis, before, after) is not None
        ]

        def preference(axis: int) -> tuple[bool, ...]:
            is_alone, leads = sizes[axis] == self.old, product(sizes[:axis]) == before
            return is_alone, is_alone and axis == place.axis, entries[axis] == -1, axis < len(sizes) - 1, leads

        return max(fitting, key=preference, default=None)

    def target_sizes(self, x: Tensor, place: Place, target: Tensor, position: int) -> Tensor | None:
        """A list of output sizes, whose entry at `position` is for the batch axis."""
        entries = target.elements or ()
        if not 0 <= position < len(entries) or entries[position] != self._as_in_file(x.dims[place.axis]):
            return None
        return self._with_entry(target, position, shape.sizes_of(self.b, x, place.axis), len(entries))

    def repeated(self, x: Tensor, place: Place, other: Tensor, axis: int, broadcasts: bool) -> Tensor | None:
        """`other`, whose `axis` meets the batch axis, for every sample: a class token, a mask or an initial state."""
        if other.shape is None or not 0 <= axis < other.rank or x.dims[place.axis] != self.batch * place.inner:
            return None
        if other.dims[axis] != self.old * place.inner or (broadcasts and other.dims[axis] == 1):
            return None
        if self.old > 1:
            if not isinstance(place.inner, int) or not self._is_same_for_all(other, axis):
                return None
            other = self.b.Slice(other, [0], [place.inner], [1], [axis])
        if broadcasts and place.inner == 1:
            return other
        repeats = self._with_entry(self.b.const([1] * other.rank), axis, self._count(), other.rank)
        return self.b.Tile(other, repeats)

    def indices(self, x: Tensor, place: Place, indices: Tensor, are_coordinates: bool) -> Tensor | None:
        """Constant indices into a batch of one, for every sample in turn. Coordinates lie along the last axis."""
        inner, value = place.inner, indices.value
        if self.old != 1 or value is None or value.ndim <= are_coordinates or x.dims[place.axis] != self.batch * inner:
            return None
        if not isinstance(inner, int) or (are_coordinates and place.axis >= value.shape[-1]):
            return None
        step = inner * (np.arange(value.shape[-1]) == place.axis) if are_coordinates else np.array(inner)
        b, first = self.b, np.where(value < 0, value + step, value).astype(I64)
        samples = b.Unsqueeze(b.Range(0, self._count(), 1), list(range(1, value.ndim + 1)))
        return b.Reshape(b.Add(b.Multiply(samples, step.astype(I64)), first), [-1, *value.shape[1:]])

    def _is_same_for_all(self, tensor: Tensor, axis: int) -> bool:
        if tensor.node.type == "Broadcast" and (source := tensor.node.inputs[0]).shape is not None:
            return ((1,) * (tensor.rank - source.rank) + source.dims)[axis] == 1
        if (value := tensor.value) is None:
            return False
        samples = value.swapaxes(0, axis).reshape(self.old, value.size // self.old)
        return bool((samples == samples[0]).all())

    def _count(self) -> Tensor:
        """The number of samples, read from the first input that has it."""
        holders = (node.output for node in self.b.graph.parameters)
        fed = next(fed for fed in holders if self.batch in self.b.graph.facts.resolve_all(fed.shape or ()))
        return shape.sizes_of(self.b, fed, self.b.graph.facts.resolve_all(fed.dims).index(self.batch))

    def _with_entry(self, vector: Tensor, position: int, entry: Tensor, length: int) -> Tensor:
        parts: list[Any] = [range(position), range(position + 1, length)]
        before, after = (self.b.Gather(vector, list(part), 0) for part in parts)
        return shape.join(self.b, before, entry, after)

    def _as_in_file(self, size: Dim) -> Dim:
        return substitute(size, {self.batch: self.old})
