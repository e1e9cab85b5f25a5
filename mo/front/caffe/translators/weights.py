"""Holds a layer's weights against the shapes that its parameters and its input call for."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.caffe.prototxt import Message
from mo.front.common.translation import Translation
from mo.graph.dim import Dim, hinted
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.graph.weights import check_shape
from mo.lowering.operands import reshaped

_MOST_FILLED = 1 << 26


def learned(
    b: Translation, blob: Tensor | None, shape: Sequence[Dim], what: str, filler: Message | None = None
) -> Tensor:
    """A blob in this shape, of which it decides the open sizes. Old files give every blob four axes.

    Caffe fills a blob that the caffemodel lacks. That is meant only where the prototxt asks for no random numbers.
    """
    wanted = [size if isinstance(size := hinted(dim), int) else None for dim in shape]
    if blob is None:
        return _filled(b, wanted, what, filler)
    stored: list[Any] = [hinted(size) for size in blob.dims]
    if None in wanted:
        padded = [1] * len(wanted) + stored
        wanted = [padded[axis - len(wanted)] if size is None else size for axis, size in enumerate(wanted)]
    if not _fits(stored, wanted):
        raise Error(f"the shape of its {what} is {stored}, but the prototxt calls for {wanted}")
    return blob if stored == wanted else reshaped(b, blob, wanted)


def optional_bias(
    b: Translation, blob: Tensor | None, shape: Sequence[Dim], bias_term: bool, filler: Message | None = None
) -> Tensor | None:
    if blob and not bias_term:
        raise Error("the caffemodel has a bias for it, but its bias_term is false")
    if bias_term and not blob and has_stored_weights(b):
        raise Error("its bias_term is true, but the caffemodel has no bias for it")
    return learned(b, blob, shape, "bias", filler or Message()) if bias_term else None


def has_stored_weights(b: Translation) -> bool:
    return len(b.record.inputs) > len(b.record.payload.bottoms)


def parted(b: Translation, operands: Sequence[Tensor], most: int) -> tuple[list[Tensor], list[Any]]:
    """The bottoms, and so many weights, with None for those that are missing."""
    count = len(b.record.payload.bottoms)
    if not count:
        raise Error("it has no bottom")
    if len(operands) - count > most:
        raise Error(f"the caffemodel has {len(operands) - count} blobs for it, but it takes {most}")
    return list(operands[:count]), [*operands[count:], *[None] * most][:most]


def constant_fill(filler: Message, shape: Sequence[Any]) -> np.ndarray | None:
    """What a filler gives, unless it draws random numbers."""
    check_shape(tuple(shape))
    kind = filler.one("type", "constant")
    if kind in ("constant", "bilinear") and math.prod(shape) > _MOST_FILLED:
        raise Error(f"a filler makes at most {_MOST_FILLED:,} values, and is asked for the shape {list(shape)}")
    if kind == "constant":
        return np.broadcast_to(np.float32(filler.one("value", 0.0)), shape)
    if kind != "bilinear" or len(shape) != 4 or shape[2] != shape[3]:
        return None
    radius = (shape[3] + 1) // 2
    tent = 1 - np.abs(np.arange(shape[3]) / radius - (2 * radius - 1 - radius % 2) / (2 * radius))
    return np.broadcast_to(np.outer(tent, tent).astype(F32), shape)


def _filled(b: Translation, shape: list[int | None], what: str, filler: Message | None) -> Tensor:
    values = None if filler is None or None in shape else constant_fill(filler, shape)
    if values is None:
        dialect: Any = b.source.dialect
        cause = f"the caffemodel has no {what} for it" if has_stored_weights(b) else dialect.why_no_weights
        raise Error(f"its weights are missing: {cause}")
    warning = f"no {what} is stored for the layer '{b.record.name}', so the prototxt's filler is used"
    b.graph.graph.setdefault("warnings", []).append(warning)
    return b.const(values)


def _fits(stored: list[Any], wanted: list[Any]) -> bool:
    """Old files and forks add axes of size 1. But a kernel of 1 by 3 is none of 3 by 1."""
    if len(stored) == len(wanted):
        return stored == wanted
    return [size for size in stored if size != 1] == [size for size in wanted if size != 1]
