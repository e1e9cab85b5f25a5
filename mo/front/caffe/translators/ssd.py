"""The layers that SSD adds for its boxes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.enums import member
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import anchors
from mo.utils import shape

_CODE_TYPES = ("CORNER", "CENTER_SIZE", "CORNER_SIZE")


@translator("PriorBox")
def prior_box(
    b: Translation,
    features: Tensor,
    image: Tensor | None = None,
    *,
    min_size: Sequence[float] = (),
    max_size: Sequence[float] = (),
    aspect_ratio: Sequence[float] = (),
    width: Sequence[float] = (),
    height: Sequence[float] = (),
    flip: bool = True,
    clip: bool = False,
    variance: Sequence[float] = (0.1,),
    img_size: int = 0,
    img_h: int = 0,
    img_w: int = 0,
    step: float = 0,
    step_h: float = 0,
    step_w: float = 0,
    offset: float = 0.5,
) -> Tensor:
    """Some forks list each box's width and height in place of sizes and ratios."""
    given = [*min_size, *max_size, *aspect_ratio, *width, *height, *variance]
    if not all(0 < number < math.inf for number in given) or len(variance) not in (1, 4):
        raise Error("its sizes and ratios must be positive, and so must its one or four of variance")
    if bool(min_size) == bool(width) or len(width) != len(height) or len(max_size) not in (0, len(min_size)):
        raise Error("it needs min_size, with a max_size for each or for none, or else pairs of width and height")
    least, most = ([int(size) for size in sizes] for sizes in (min_size, max_size))  # as SSD does
    boxes = list(zip(width, height, strict=True)) or anchors.prior_extents(least, most, aspect_ratio, flip)
    if min(sides := [img_h or img_size, img_w or img_size]) > 0:
        image_sizes = b.const(sides)
    elif image:
        image_sizes = shape.sizes_of(b, image, [2, 3])
    else:
        raise Error("it needs the image as a second bottom, or an img_size")
    steps = (step_h or step, step_w or step)
    return anchors.prior_boxes(b, features, image_sizes, boxes, variance, steps, offset, clip)


@translator("DetectionOutput")
def detection_output(
    b: Translation,
    offsets: Tensor,
    scores: Tensor,
    priors: Tensor,
    first_scores: Tensor | None = None,
    first_offsets: Tensor | None = None,
    *,
    num_classes: int,
    share_location: bool = True,
    background_label_id: int = 0,
    nms_param: Message | None = None,
    code_type: Any = "CORNER",
    variance_encoded_in_target: bool = False,
    keep_top_k: int = -1,
    confidence_threshold: float = anchors.ANY_SCORE,
    objectness_score: float = 0.01,
    clip: bool = False,
) -> Tensor:
    """RefineDet adds the scores and offsets of its first stage. A fourth bottom alone is the image, to draw on."""
    nms = (nms_param or Message()).with_only("nms_threshold", "top_k", "eta")
    if nms.one("eta", 1.0) != 1:
        raise UnsupportedError("OpenVINO has no adaptive suppression, so its eta must be 1")
    selection = anchors.Selection(
        background_label_id, confidence_threshold, nms.one("top_k", -1), nms.one("nms_threshold", 0.3), keep_top_k
    )
    return anchors.detect(
        b,
        offsets,
        scores,
        priors,
        num_classes,
        selection,
        coding=member("code_type", code_type, _CODE_TYPES, first=1),
        shares_boxes=share_location,
        uses_variances=not variance_encoded_in_target,
        clip=clip,
        first_stage=(first_scores, first_offsets, objectness_score) if first_scores and first_offsets else None,
    )
