"""Convolution, pooling and the padding of images, which spell their windows alike."""

from __future__ import annotations

from typing import Any

from mo.error import Error, ShapeError, UnsupportedError
from mo.front.caffe2.arguments import is_channels_last
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering import pooling
from mo.lowering.convolution import convolve, convolve_transposed
from mo.lowering.operands import slice_axis
from mo.lowering.padding import pad
from mo.lowering.reductions import lp_norm, reduced
from mo.lowering.windows import Window, from_channels_first, to_channels_first
from mo.utils import shape

_EXPLICIT, _VALID, _SAME, _CAFFE = range(4)  # the values of `legacy_pad`
_ACTIVATIONS = {"identity": False, "Relu": True}


def _per_axis(arguments: dict[str, Any], name: str, count: int, sides: str = "hw") -> list[int]:
    """`name` for all axes, or else one for each of the `sides` if none is missing, or else the list `names`."""
    each = [arguments.get(f"{name}_{side}") for side in sides]
    values = [arguments[name]] * count if name in arguments else arguments.get(f"{name}s", []) if None in each else each
    if not isinstance(values, list) or not all(isinstance(value, int) for value in values):
        raise Error(f"its {name} must be whole numbers")
    if len(values) not in (0, count):
        raise Error(f"its {name} {values} does not fit its input's rank")
    return values


def _padding_rule(arguments: dict[str, Any]) -> int:
    if (rule := arguments.get("legacy_pad", _EXPLICIT)) not in (_EXPLICIT, _VALID, _SAME, _CAFFE):
        raise Error(f"its legacy_pad is {rule!r}, and must be 0, 1, 2 or 3")
    return int(rule)


def _window(rank: int, arguments: dict[str, Any]) -> Window:
    rule, pads = _padding_rule(arguments), _per_axis(arguments, "pad", 2 * rank, "tlbr")
    if any(pads) and rule in (_VALID, _SAME):
        raise Error("it has both pads and a legacy_pad that decides them")
    steps, gaps = (_per_axis(arguments, name, rank) for name in ("stride", "dilation"))
    after = pads[:rank] if rule == _CAFFE else pads[rank:]
    return Window.of(rank, steps, gaps, pads[:rank], after, "same_upper" if rule == _SAME else "explicit")


def _centred(b: Translation, x: Tensor, kernel: list[int], window: Window) -> Tensor:
    """SAME windows that skip pixels are centred in the image, by a padding that is negative."""
    for axis, (width, stride) in enumerate(zip(kernel, window.strides, strict=True), 2):
        if window.auto_pad != "explicit" and stride - width > 1:
            beyond = b.Subtract(b.Mod(b.Subtract(shape.sizes_of(b, x, axis), 1), stride), width - 1)
            x = slice_axis(b, x, axis, b.Divide(b.Maximum(beyond, 0), 2))
    return x


def _operands(
    b: Translation, x: Tensor, weights: Tensor, arguments: dict[str, Any]
) -> tuple[Tensor, Tensor, list[int], int]:
    """The data and the weights with their channels first, the kernel, and the count of groups."""
    rank, groups = weights.rank - 2, arguments.get("group", 1)
    if rank < 1 or x.rank != weights.rank:
        raise ShapeError("the ranks of the data and the weights do not suit a convolution")
    if not isinstance(groups, int):
        raise Error("its group must be a whole number")
    x, weights = (to_channels_first(b, y, rank, is_channels_last(arguments.get("order", "NCHW"))) for y in (x, weights))
    own: list[Any] = [hinted(size) for size in weights.dims[2:]]
    kernel = _per_axis(arguments, "kernel", rank) or own
    if any(isinstance(size, int) and size != width for size, width in zip(own, kernel, strict=True)):
        raise ShapeError(f"its weights do not fit its kernel {kernel}")
    return x, weights, kernel, groups


def biased(b: Translation, y: Tensor, bias: Tensor | None, axis: int) -> Tensor:
    """`y` plus a bias, which must have just one element for each index on `axis`."""
    if bias is None:
        return y
    bias = shape.as_vector(b, bias)
    b.graph.facts.equate(bias.dims[0], y.dims[axis], "the counts of the biases and of the outputs")
    return b.Add(y, b.Reshape(bias, [-1 if at == axis % y.rank else 1 for at in range(y.rank)]))


@translator("Conv", "Conv1D", "Conv2D", "Conv3D")
def conv(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, **arguments: Any) -> Tensor:
    x, weights, kernel, groups = _operands(b, x, weights, arguments)
    window = _window(len(kernel), arguments)
    if _padding_rule(arguments) == _CAFFE and max(window.strides) > 1:
        raise UnsupportedError("its legacy_pad 3 is meant for pooling")
    y = biased(b, convolve(b, _centred(b, x, kernel, window), weights, window, groups=groups), bias, 1)
    if b.record.payload.message.engine == "NNPACK":  # the optimizer for phones moves a Relu into this engine's argument
        is_rectified = parse_enum("activation", str(arguments.get("activation", "identity")), _ACTIVATIONS)
        y = b.Relu(y) if is_rectified else y
    return from_channels_first(b, y, window.rank, is_channels_last(arguments.get("order", "NCHW")))


@translator("ConvRelu")
def conv_relu(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, **arguments: Any) -> Tensor:
    return b.Relu(conv(b, x, weights, bias, **arguments))


@translator("ConvTranspose")
def conv_transpose(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, **arguments: Any) -> Tensor:
    """It has no dilations, and a `legacy_pad` of SAME takes nothing off."""
    x, weights, kernel, groups = _operands(b, x, weights, arguments)
    window = _window(len(kernel), arguments)._replace(dilations=[1] * len(kernel), auto_pad="explicit")
    if min(extra := _per_axis(arguments, "adj", window.rank), default=0) < 0:
        raise Error("its adj cannot be negative")
    y = biased(b, convolve_transposed(b, x, weights, window, groups=groups, output_padding=extra), bias, 1)
    return from_channels_first(b, y, window.rank, is_channels_last(arguments.get("order", "NCHW")))


@translator("MaxPool", "MaxPool1D", "MaxPool2D", "MaxPool3D", "LpPool")
@translator("AveragePool", "AveragePool1D", "AveragePool2D", "AveragePool3D")
def pool(
    b: Translation,
    x: Tensor,
    *,
    order: str = "NCHW",
    global_pooling: bool = False,
    count_include_pad: bool = False,
    p: float = 2,
    **arguments: Any,
) -> Tensor:
    op, rank, is_last = b.record.op, x.rank - 2, is_channels_last(order)
    if rank < 1:
        raise ShapeError("its input has no spatial axis")
    x = to_channels_first(b, x, rank, is_last)
    if global_pooling:
        axes = shape.axes_between(b, x, 2)
        kind = "ReduceMax" if "Max" in op else "ReduceMean"
        y = lp_norm(b, x, p, axes, True) if op == "LpPool" else reduced(b, kind, x, axes, True)
        return from_channels_first(b, y, rank, is_last)
    if not (kernel := _per_axis(arguments, "kernel", rank)):
        raise Error("it has no kernel")
    window = _window(rank, arguments)
    x = _centred(b, x, kernel, window)
    if _padding_rule(arguments) == _CAFFE:
        window = _rounded_up(x, kernel, window)
    if "Max" in op:
        y = pooling.max_pool(b, x, kernel, window)[0]
    elif op == "LpPool":
        y = pooling.lp_pool(b, x, kernel, window, p)
    else:
        y = pooling.average_pool(b, x, kernel, window, count_padding=bool(count_include_pad))
    return from_channels_first(b, y, rank, is_last)


def _rounded_up(x: Tensor, kernel: list[int], window: Window) -> Window:
    """The window that gives Caffe's sizes. Unlike in Caffe, what overhangs is padding like any other."""
    for size, width, stride, amount in zip(
        map(hinted, x.dims[2:]), kernel, window.strides, window.pads_end, strict=True
    ):
        if width < stride and not amount and (not isinstance(size, int) or (size - 1) % stride >= width):
            raise UnsupportedError("its last window may lie outside the image, where it has no value; fix the sizes")
    return pooling.covering(window, kernel, ceil_mode=True)


@translator("PadImage")
def pad_image(
    b: Translation, x: Tensor, *, order: str = "NCHW", mode: str = "constant", value: float = 0, **arguments: Any
) -> Tensor:
    mode = parse_enum("mode", mode, {name: name for name in ("constant", "reflect", "edge")})
    pads = _per_axis(arguments, "pad", 4, "tlbr") or [0] * 4
    before, after = (b.const([0, *two, 0] if is_channels_last(order) else [0, 0, *two]) for two in (pads[:2], pads[2:]))
    return pad(b, x, before, after, mode, b.const(value, x.dtype))
