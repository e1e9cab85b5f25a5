"""The ops of org.openvinotoolkit that make up SSD and Mask R-CNN. Each is one of the runtime's own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error, ShapeError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.openvino import openvino
from mo.graph.port import Tensor
from mo.ops.anchors import CODE_TYPE
from mo.ops.catalog import op_class
from mo.utils.shape import join, sizes_of


def _native(b: Translation, op: str, inputs: Sequence[Any], given: dict[str, Any]) -> list[Tensor]:
    """The op with those attributes that it has. It computes on coordinates, so it is precise."""
    defaults = op_class(op).attributes
    known = {name: bool(x) if type(defaults[name]) is bool else x for name, x in given.items() if name in defaults}
    return b.annotated(precise=True).make(op, *inputs, **known)


@openvino(
    "ExperimentalDetectronDetectionOutput",
    "ExperimentalDetectronGenerateProposalsSingleImage",
    "ExperimentalDetectronPriorGridGenerator",
    "ExperimentalDetectronROIFeatureExtractor",
    "ExperimentalDetectronTopKROIs",
)
def detectron_stage(b: Translation, *inputs: Tensor, **attributes: Any) -> list[Tensor]:
    return _native(b, b.record.op, inputs, attributes)


@openvino("GenerateProposals")
def generate_proposals(
    b: Translation,
    scores: Tensor,
    deltas: Tensor,
    images: Tensor,
    anchors: Tensor,
    *,
    min_size: float = 1,
    nms_thresh: float = 0.7,
    pre_nms_topN: int = 6000,
    post_nms_topN: int = 300,
    legacy_plus_one: int = 1,
    **_: Any,
) -> list[Tensor]:
    everywhere = b.Broadcast(anchors, join(b, sizes_of(b, scores, [2, 3]), b.ShapeOf(anchors)))
    counts = {"pre_nms_count": pre_nms_topN, "post_nms_count": post_nms_topN}
    settings = {"min_size": min_size, "nms_threshold": nms_thresh, "normalized": not legacy_plus_one, **counts}
    return _native(b, "GenerateProposals", [images, everywhere, deltas, scores], settings)


@openvino("PriorBox", "PriorBoxClustered")
def prior_boxes(b: Translation, features: Tensor, image: Tensor, *, clip: int = 0, **attributes: Any) -> Tensor:
    if (features.rank, image.rank) != (4, 4):
        raise ShapeError("the features and the image must have rank 4")
    if len(attributes.get("variance", ())) not in (0, 1, 4):
        raise Error("it takes one variance or four")
    sizes = [sizes_of(b, x, [2, 3]) for x in (features, image)]
    return b.Unsqueeze(_native(b, b.record.op, sizes, {"clip": clip, "variance": [0.1], **attributes})[0], [0])


@openvino("DetectionOutput")
def detection_output(
    b: Translation,
    *inputs: Tensor,
    nms_threshold: float,
    keep_top_k: int | list[int] = 1,
    code_type: str = "CORNER",
    normalized: int = 1,
    **attributes: Any,
) -> list[Tensor]:
    most = keep_top_k if isinstance(keep_top_k, list) else [keep_top_k]
    settings = {"keep_top_k": most, "code_type": CODE_TYPE + code_type.removeprefix(CODE_TYPE), **attributes}
    return _native(b, "DetectionOutput8", inputs, settings | {"nms_threshold": nms_threshold, "normalized": normalized})
