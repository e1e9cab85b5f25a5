"""Reads the window of a convolution or a pooling. Each setting is a list, one value for all axes, or `_h` and `_w`."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.caffe.prototxt import typed
from mo.lowering.windows import Window

_STEMS = {"kernel_size": "kernel", "stride": "stride", "pad": "pad", "dilation": "dilation"}
_FIELDS = {*_STEMS, *(f"{stem}_{side}" for stem in ("kernel", "stride", "pad") for side in "hw")}


def read_window(rank: int, fields: dict[str, Any]) -> tuple[list[int], Window]:
    """The kernel's sizes, and the window."""
    if unknown := fields.keys() - _FIELDS:
        raise Error(f"the op has no attribute '{min(unknown)}'")
    kernel, pads = _per_axis(fields, "kernel_size", rank, 0), _per_axis(fields, "pad", rank, 0)
    window = Window.of(rank, _per_axis(fields, "stride", rank, 1), _per_axis(fields, "dilation", rank, 1), pads, pads)
    if min(kernel) < 1:
        raise Error("it needs a positive kernel_size, or kernel_h and kernel_w")
    return kernel, window


def _per_axis(fields: dict[str, Any], name: str, rank: int, default: int) -> list[int]:
    sides = [f"{_STEMS[name]}_{side}" for side in "hw"]
    if not fields.keys().isdisjoint(sides):
        if name in fields or rank != 2:
            raise Error(f"{sides[0]} and {sides[1]} are for two spatial axes, and in place of {name}")
        return [typed(side, fields.get(side, 0), int) for side in sides]
    given = fields.get(name, default)
    values = [typed(name, value, int) for value in (given if isinstance(given, list) else [given])]
    if len(values) not in (1, rank):
        raise Error(f"its {name} has {len(values)} values, but its input has {rank} spatial axes")
    return values * (rank // len(values)) if values else []
