"""The general ops of com.microsoft, which exporters write where an opset of ONNX lacks them."""

from __future__ import annotations

from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import constant_ints, parse_enum
from mo.front.common.translation import Translation
from mo.front.onnx.translators.convolution import conv_transpose
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering import regions, signal
from mo.lowering.features import from_raw_features
from mo.lowering.operands import cast, equal_parts, moved, with_length
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.shape_rules import axis_index
from mo.utils.shape import as_vector


@microsoft("Inverse")
def inverse(b: Translation, x: Tensor) -> Tensor:
    return b.annotated(precise=True).Inverse(x)


@microsoft("ExpandDims")
def expand_dims(b: Translation, x: Tensor, axis: Tensor) -> Tensor:
    return b.Unsqueeze(x, as_vector(b, axis))


@microsoft("TorchEmbedding")
def embedding(b: Translation, table: Tensor, indices: Tensor, *for_training: Tensor | None) -> Tensor:
    return b.Gather(table, indices, 0)


@microsoft("UnfoldTensor")
def unfold(b: Translation, x: Tensor, *, size: int, dim: int = -1, step: int = 1) -> Tensor:
    axis = axis_index(dim, x.rank)
    if min(size, step) < 1 or (isinstance(length := hinted(x.dims[axis]), int) and length < size):
        raise Error("its size and step must be positive, and the size must fit the axis")
    return moved(b, signal.frames(b, x, axis, b.const(size), b.const(step)), [axis + 1], [x.rank])


@microsoft("CDist")
def distances(b: Translation, x: Tensor, y: Tensor, *, metric: str = "sqeuclidean") -> Tensor:
    takes_root = parse_enum("metric", metric, {"sqeuclidean": False, "euclidean": True})
    squares = from_raw_features(b, x, lambda b: b.ReduceSum(b.SquaredDifference(b.Unsqueeze(x, [1]), y), [2]))
    return b.Sqrt(squares) if takes_root else squares


@microsoft("ComplexMul", "ComplexMulConj")
def complex_product(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    """The last axis holds the real and the imaginary part."""
    (p, q), (r, s) = (equal_parts(b, z, -1) for z in (x, y))
    s = b.Negative(s) if b.record.op == "ComplexMulConj" else s
    return b.Concat(b.Subtract(b.Multiply(p, r), b.Multiply(q, s)), b.Add(b.Multiply(p, s), b.Multiply(q, r)), axis=-1)


@microsoft("Rfft", "Irfft")
def real_fourier(b: Translation, x: Tensor, *, signal_ndim: int = 1, onesided: int = 1, normalized: int = 0) -> Tensor:
    if (signal_ndim, onesided, normalized) != (1, 1, 0):
        raise UnsupportedError("only a one-sided transform over one axis that is not normalized is supported")
    return signal.real_dft(b, x, x.rank - 1) if b.record.op == "Rfft" else signal.inverse_real_dft(b, x, x.rank - 2)


@microsoft("CropAndResize")
def crop_and_resize(
    b: Translation,
    x: Tensor,
    boxes: Tensor,
    owners: Tensor,
    sizes: Tensor,
    *,
    mode: str = "bilinear",
    extrapolation_value: float = 0,
) -> Tensor:
    nearest = parse_enum("mode", mode.lower(), {"bilinear": False, "nearest": True})
    images, sizes = from_channels_first(b, x, 2), with_length(b, sizes, 2)
    crops = regions.crop_and_resize(b, images, boxes, owners, sizes, nearest=nearest, fill=extrapolation_value)
    return cast(b, to_channels_first(b, crops, 2), x.dtype)


@microsoft("ConvTransposeWithDynamicPads")
def conv_transpose_with_pads(
    b: Translation, x: Tensor, weights: Tensor, pads: Tensor | None = None, bias: Tensor | None = None, **window: Any
) -> Tensor:
    return conv_transpose(b, x, weights, bias, pads=constant_ints(pads, "pads") if pads else None, **window)
