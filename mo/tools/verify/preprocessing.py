"""The preprocessing and layout options, done in numpy. It shares nothing with the passes that it is there to check."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from mo.front.common.source import Input
from mo.graph.types import Array
from mo.options import ChannelValues, LayoutMap, Options

Value = TypeVar("Value")
Layout = Sequence[str]

_COLOURS = 3
_LARGEST_UNIT_VALUE = 8


@dataclass(frozen=True)
class Layouts:
    """A tensor's axes in the original and in the IR."""

    source: Layout | None
    target: Layout | None

    def to_source(self, value: Array) -> Array:
        return value if self.source is None or self.target is None else _rearranged(value, self.target, self.source)

    def to_target(self, value: Array) -> Array:
        return value if self.source is None or self.target is None else _rearranged(value, self.source, self.target)

    def axis(self, name: str, rank: int) -> int | None:
        """Where an axis is in the original."""
        axes = _spelled_out(self.source or self.target or ["..."], rank)
        if self.source and self.target and name not in axes and name in self.target:
            marked = np.empty([2 if axis == name else 1 for axis in _spelled_out(self.target, rank)])
            return self.to_source(marked).shape.index(2)
        return axes.index(name) if name in axes else None


def layouts_of(names: Collection[str | None], options: Options) -> Layouts:
    """`names` are the tensor's spellings, with None among them if it is the only input."""
    both, source, target = (
        _lookup(names, given) or LayoutMap() for given in (options.layout, options.source_layout, options.target_layout)
    )
    return Layouts(both.source_layout or source.source_layout, both.target_layout or target.target_layout)


class Preprocessing:
    """Turns a value for the IR's input number `index` into the one that the original should get."""

    def __init__(self, fed: Input, index: int, names: Collection[str | None], options: Options) -> None:
        self.layouts = layouts_of(names, options)
        self._shape, self._reverses = fed.shape, options.reverse_input_channels
        self._mean = _channel_values(options.mean_values, index, names)
        self._scale = _channel_values(options.scale_values, index, names)
        self._common_scale = options.scale

    @property
    def takes_pixels(self) -> bool:
        return max(map(abs, (*self._mean, *self._scale, self._common_scale or 0))) > _LARGEST_UNIT_VALUE

    def apply(self, value: Array, is_real: bool) -> Array:
        """`is_real` says that the original takes floats here, as only those are scaled."""
        value = self.layouts.to_source(value)
        if self._reverses and (axis := self._channel_axis(value, _COLOURS)) is not None:
            value = np.flip(value, axis)
        if self._mean:
            value = value - self._per_channel(self._mean, value)
        if self._scale:
            value = value / self._per_channel(self._scale, value)
        return value / np.float64(self._common_scale) if self._common_scale and is_real else value

    def _per_channel(self, numbers: Sequence[float], value: Array) -> Array:
        channels = self._channel_axis(value, len(numbers)) if len(numbers) > 1 else None
        return np.reshape(np.array(numbers, float), [-1 if axis == channels else 1 for axis in range(value.ndim)])

    def _channel_axis(self, value: Array, count: int) -> int | None:
        if (axis := self.layouts.axis("C", value.ndim)) is not None:
            return axis if value.shape[axis] == count else None
        usual = {3: (0, 2), 4: (1, 3), 5: (1, 4)}.get(value.ndim, ())
        return next((axis for axis in usual if (self._shape or value.shape)[axis] == count), None)


def _lookup(names: Collection[str | None], given: Mapping[str | None, Value]) -> Value | None:
    return next((value for name, value in given.items() if name in names), None)


def _channel_values(given: Sequence[ChannelValues], index: int, names: Collection[str | None]) -> Sequence[float]:
    for place, (name, values) in enumerate(given):
        if place == index if name is None else name in names:
            return values
    return ()


def _spelled_out(layout: Layout, rank: int) -> list[str]:
    return [name for axis in layout for name in (["?"] * (rank - len(layout) + 1) if axis == "..." else [axis])]


def _rearranged(value: Array, old: Layout, new: Layout) -> Array:
    """Move each axis that both layouts name to its new place. The others keep their order."""
    old, new = _spelled_out(old, value.ndim), _spelled_out(new, value.ndim)
    shared = [name for name in old if name != "?" and name in new]
    return np.moveaxis(value, [old.index(name) for name in shared], [new.index(name) for name in shared])
