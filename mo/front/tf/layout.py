"""TensorFlow's data formats and windows, in terms of OpenVINO's ops, which want channels first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mo.error import Error, UnsupportedError
from mo.graph.dim import Shape
from mo.graph.port import Tensor
from mo.ops.builder import Builder


def is_channels_last(data_format: str) -> bool:
    if data_format not in ("NHWC", "NDHWC", "CHANNELS_LAST", "NCHW", "NCDHW", "CHANNELS_FIRST"):
        raise UnsupportedError(f"the data format {data_format} is not supported")
    return data_format.endswith(("C", "LAST"))


def channels_first(b: Builder, x: Tensor, data_format: str, rank: int, op: Callable[[Tensor], Tensor]) -> Tensor:
    """Apply an op that wants channels first. The passes cancel the Transposes between such ops."""
    if not is_channels_last(data_format):
        return op(x)
    return b.Transpose(op(b.Transpose(x, [0, rank - 1, *range(1, rank - 1)])), [0, *range(2, rank), 1])


def per_channel(b: Builder, vector: Tensor, x: Tensor, data_format: str) -> Tensor:
    """A vector shaped to broadcast along the channels of `x`."""
    return vector if is_channels_last(data_format) or x.rank <= 2 else b.Unsqueeze(vector, list(range(1, x.rank - 1)))


def spatial(values: Sequence[int], data_format: str, what: str, neutral: int = 1) -> list[int]:
    """The spatial entries of a list that has one for each axis."""
    if len(values) < 3:
        raise Error(f"the {what} {list(values)} must cover every axis")
    batch, *rest = values
    if batch != neutral or rest.pop(-1 if is_channels_last(data_format) else 0) != neutral:
        raise UnsupportedError(f"the {what} {list(values)} must be {neutral} on the batch and the channels")
    return rest


def window(
    kernel: Shape,
    *,
    data_format: str,
    strides: Sequence[int] = (),
    padding: str = "",
    dilations: Sequence[int] = (),
    explicit_paddings: Sequence[int] = (),
    **unknown: Any,
) -> dict[str, Any]:
    """The attributes of a convolution or a pooling. SAME becomes explicit where the input's size does not matter."""
    if unknown:
        raise UnsupportedError(f"the attribute '{min(unknown)}' is not supported")
    steps = spatial(strides, data_format, "strides")
    gaps = spatial(dilations, data_format, "dilations") if dilations else [1] * len(steps)
    if not len(steps) == len(gaps) == len(kernel):
        raise Error(f"the strides and dilations must cover {len(kernel) + 2} axes")
    before, after, auto_pad = [0] * len(steps), [0] * len(steps), "explicit"
    if padding == "EXPLICIT":
        before, after = (spatial(explicit_paddings[side::2], data_format, "paddings", 0) for side in (0, 1))
    elif padding == "SAME":
        totals: list[Any] = [(width - 1) * gap for width, gap in zip(kernel, gaps, strict=True)]
        if all(isinstance(total, int) and (step == 1 or not total) for total, step in zip(totals, steps, strict=True)):
            before, after = [total // 2 for total in totals], [total - total // 2 for total in totals]
        else:
            auto_pad = "same_upper"
    elif padding != "VALID":
        raise Error(f"the padding '{padding}' is not SAME, VALID or EXPLICIT")
    return {"strides": steps, "dilations": gaps, "pads_begin": before, "pads_end": after, "auto_pad": auto_pad}
