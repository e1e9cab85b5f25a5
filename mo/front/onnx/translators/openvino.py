"""The layers of org.openvinotoolkit, which NNCF and OpenVINO's training tools write.

The domain has no schemas. Its exporters add attributes that mean nothing, so those that are not known are ignored.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import Function, translator
from mo.front.onnx.translators.windows import read_window
from mo.graph.port import Tensor
from mo.lowering.broadcasting import along_axis
from mo.lowering.normalization import group_norm
from mo.lowering.operands import cast
from mo.utils.shape import as_vector, axes_between

DOMAIN = "org.openvinotoolkit"


def openvino(*ops: str) -> Callable[[Function], Function]:
    """Mark the translator of these ops. Older exporters wrote them without a domain."""
    return lambda function: translator(*ops)(translator(*ops, domain=DOMAIN)(function))


@openvino("FakeQuantize")
def fake_quantize(b: Translation, x: Tensor, *limits: Tensor, levels: int, **_: Any) -> Tensor:
    return b.FakeQuantize(x, *(cast(b, limit, x.dtype) for limit in limits), levels=levels)


@openvino("GroupNorm", "ExperimentalDetectronGroupNorm")
def grouped_norm(
    b: Translation, x: Tensor, scale: Tensor, shift: Tensor, *, num_groups: int, eps: float = 1e-6, **_: Any
) -> Tensor:
    return group_norm(b, x, as_vector(b, scale), as_vector(b, shift), num_groups, eps)


@openvino("Normalize")
def normalize(b: Translation, x: Tensor, scale: Tensor, *, eps: float = 0, across_spatial: int = 0, **_: Any) -> Tensor:
    y = b.NormalizeL2(x, axes_between(b, x, 1) if across_spatial else [1], eps=eps, eps_mode="add")
    return b.Multiply(y, along_axis(b, as_vector(b, scale), x, 1))


@openvino("DeformableConv2D")
def deformable_conv(
    b: Translation,
    x: Tensor,
    offsets: Tensor,
    weights: Tensor,
    *mask: Tensor,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
    group: int = 1,
    groups: int = 0,
    deformable_groups: int = 1,
    **_: Any,
) -> Tensor:
    """Unlike in DeformConv, a tap that lies less than a pixel outside the image counts as 0."""
    window = read_window(2, strides, dilations, pads * 2 if pads and len(pads) == 2 else pads, auto_pad)
    return b.DeformableConvolution(
        x, offsets, weights, *mask, group=groups or group, deformable_group=deformable_groups, **window._asdict()
    )
