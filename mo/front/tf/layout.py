"""Decodes TensorFlow's data formats and windows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mo.error import Error, UnsupportedError
from mo.graph.port import Tensor
from mo.lowering.windows import Window, from_channels_first, to_channels_first
from mo.ops.builder import Builder


def is_channels_last(data_format: str) -> bool:
    if data_format not in ("NHWC", "NDHWC", "CHANNELS_LAST", "NCHW", "NCDHW", "CHANNELS_FIRST"):
        raise UnsupportedError(f"the data format {data_format} is not supported")
    return data_format.endswith(("C", "LAST"))


def channels_first(b: Builder, x: Tensor, data_format: str, rank: int, op: Callable[[Tensor], Tensor]) -> Tensor:
    """Apply an op that wants channels first. The passes cancel the Transposes between such ops."""
    is_last = is_channels_last(data_format)
    return from_channels_first(b, op(to_channels_first(b, x, rank - 2, is_last)), rank - 2, is_last)


def spatial(values: Sequence[int], data_format: str, what: str, neutral: int = 1) -> list[int]:
    """The spatial entries of a list that has one for each axis."""
    if len(values) < 3:
        raise Error(f"the {what} {list(values)} must cover every axis")
    batch, *rest = values
    if batch != neutral or rest.pop(-1 if is_channels_last(data_format) else 0) != neutral:
        raise UnsupportedError(f"the {what} {list(values)} must be {neutral} on the batch and the channels")
    return rest


def window(
    rank: int,
    *,
    data_format: str = "NHWC",
    strides: Sequence[int] = (),
    padding: str = "",
    dilations: Sequence[int] = (),
    explicit_paddings: Sequence[int] = (),
    **unknown: Any,
) -> Window:
    """The window of a convolution or a pooling over `rank` spatial axes."""
    if unknown:
        raise UnsupportedError(f"the attribute '{min(unknown)}' is not supported")
    steps = spatial(strides, data_format, "strides")
    gaps = spatial(dilations, data_format, "dilations") if dilations else None
    if padding == "EXPLICIT":
        before, after = (spatial(explicit_paddings[side::2], data_format, "paddings", 0) for side in (0, 1))
        return Window.of(rank, steps, gaps, before, after)
    if padding not in ("SAME", "VALID"):
        raise Error(f"the padding '{padding}' is not SAME, VALID or EXPLICIT")
    return Window.of(rank, steps, gaps, auto_pad="same_upper" if padding == "SAME" else "explicit")
