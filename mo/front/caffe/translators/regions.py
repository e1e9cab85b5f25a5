"""The layers of Faster R-CNN and R-FCN."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mo.error import Error, UnsupportedError
from mo.front.caffe import prototxt
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import anchors
from mo.lowering.operands import reshaped, slice_axis
from mo.lowering.position_sensitive import position_sensitive_pool
from mo.lowering.regions import roi_pool
from mo.utils import shape

_RATIOS, _SCALES = (0.5, 1.0, 2.0), (8.0, 16.0, 32.0)


@translator("ROIPooling")
def roi_pooling(
    b: Translation, x: Tensor, regions: Tensor, *, pooled_h: int, pooled_w: int, spatial_scale: float = 1
) -> Tensor:
    if min(pooled_h, pooled_w, spatial_scale) <= 0:
        raise Error("its pooled_h, pooled_w and spatial_scale must be positive")
    return roi_pool(b, x, _as_rows(b, regions), (pooled_h, pooled_w), spatial_scale)


@translator("PSROIPooling")
def psroi_pooling(
    b: Translation, x: Tensor, regions: Tensor, *, spatial_scale: float, output_dim: int, group_size: int
) -> Tensor:
    return position_sensitive_pool(b, x, _as_rows(b, regions), output_dim, group_size, spatial_scale)


def _as_rows(b: Translation, regions: Tensor) -> Tensor:
    return regions if regions.rank == 2 else reshaped(b, regions, -1, 5)


@translator("Proposal")
def proposal(
    b: Translation,
    scores: Tensor,
    offsets: Tensor,
    image: Tensor,
    *,
    feat_stride: int = 16,
    base_size: int = 16,
    min_size: int = 16,
    ratio: Sequence[float] = _RATIOS,
    scale: Sequence[float] = _SCALES,
    pre_nms_topn: int = 6000,
    post_nms_topn: int = 300,
    nms_thresh: float = 0.7,
) -> list[Tensor]:
    """The third bottom begins with the image's height and width, and one scale or two."""
    grid = anchors.AnchorGrid(feat_stride, base_size, ratio, scale)
    image = slice_axis(b, shape.as_vector(b, image), 0, stop=4)
    return anchors.propose(b, scores, offsets, image, grid, min_size, pre_nms_topn, nms_thresh, post_nms_topn)


@translator("ProposalLayer")
def python_proposal(
    b: Translation, scores: Tensor, offsets: Tensor, image: Tensor, *, module: str, layer: str, param_str: str = ""
) -> list[Tensor]:
    """The Python layer takes its limits from a configuration outside the net. These are its defaults for testing."""
    settings = _settings(param_str)
    if unknown := settings.keys() - {"feat_stride", "scales", "ratios"}:
        raise UnsupportedError(f"its param_str has '{min(unknown)}', which Faster R-CNN's own layer does not take")
    ratios, scales = settings.all("ratios", float) or _RATIOS, settings.all("scales", float) or _SCALES
    image = slice_axis(b, shape.as_vector(b, image), 0, stop=3)
    return proposal(b, scores, offsets, image, feat_stride=settings.one("feat_stride", 16), ratio=ratios, scale=scales)


def _settings(text: str) -> prototxt.Message:
    """A flat YAML mapping, which is protobuf's text but for its quotes, braces and tuples."""
    try:
        return prototxt.parse(re.sub(r"""!!python/\w+|['"{}]""", " ", text).translate(str.maketrans("()", "[]")))
    except Error as error:
        raise Error(f"its param_str {text[:60]!r} is not a list of names and numbers") from error
