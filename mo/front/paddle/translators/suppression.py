"""Suppression of overlapping boxes. A detection is a row of (class, score, x1, y1, x2, y2)."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.overlaps import Limits, detections
from mo.graph.dim import hinted, may_be
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering import boxes as lowered
from mo.lowering.indexing import run_numbers
from mo.utils import shape


def _require_rectangles(boxes: Tensor) -> None:
    if boxes.rank != 3 or not may_be(hinted(boxes.dims[2]), 4):
        raise UnsupportedError("only boxes of two corners are supported")


def _counting_all(b: Translation, results: list[Tensor], images: Tensor) -> list[Tensor]:
    """Where there is no box at all, OpenVINO's ops give no counts either."""
    rows, indices, counts = results
    size = shape.sizes_of(b, images, [0])
    return [rows, indices, b.Slice(b.Pad(counts, [0], size, 0), [0], size, [1])]


@translator("multiclass_nms3")
def multiclass_nms(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    counts: Tensor | None = None,
    *,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float = 0.3,
    normalized: bool = True,
    nms_eta: float = 1,
    background_label: int = 0,
) -> list[Tensor]:
    """The detections by image and class, the index of each one's box, and the count for each image.

    Either all classes share an image's boxes, or the scores are [regions, classes], with a box for each.
    """
    _require_rectangles(boxes)
    most = max(nms_top_k, -1), max(keep_top_k, -1)
    limits = Limits(score_threshold, nms_threshold, *most, nms_eta, int(not normalized), background_label)
    if scores.rank == 3:
        return _counting_all(b, detections(b, boxes, scores, None, limits), scores)
    if counts is None:
        raise UnsupportedError("it does not count the regions of each image")
    by_class = b.Transpose(boxes, [1, 0, 2]), b.Transpose(scores, [1, 0])
    rows, indices, found = _counting_all(b, detections(b, *by_class, counts, limits), counts)
    # Within a class, these go by their indices.
    classes = shape.sizes_of(b, scores, 1)
    flat = shape.as_int64(b, shape.as_vector(b, indices))
    group = b.Add(b.Multiply(shape.as_int64(b, run_numbers(b, found)), classes), b.Mod(flat, classes))
    order = lowered.sorting(b, b.Add(b.Multiply(group, shape.sizes_of(b, scores, 0)), b.Divide(flat, classes)))
    return [b.Gather(rows, order, 0), b.Gather(indices, order, 0), found]


@translator("matrix_nms")
def matrix_nms(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    *,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    post_threshold: float = 0,
    use_gaussian: bool = False,
    gaussian_sigma: float = 2,
    background_label: int = 0,
    normalized: bool = True,
) -> list[Tensor]:
    """The same results, by image and falling score."""
    _require_rectangles(boxes)
    results = b.make(
        "MatrixNms",
        boxes,
        scores,
        sort_result_type="score",
        output_type=I32,
        score_threshold=score_threshold,
        nms_top_k=max(nms_top_k, -1),
        keep_top_k=max(keep_top_k, -1),
        background_class=background_label,
        decay_function="gaussian" if use_gaussian else "linear",
        gaussian_sigma=gaussian_sigma,
        post_threshold=post_threshold,
        normalized=normalized,
    )
    return _counting_all(b, results, scores)


@translator("nms")
def nms(b: Translation, boxes: Tensor, *, threshold: float = 1) -> Tensor:
    """The indices that stay, of boxes that come by falling score. One whose corners are swapped overlaps nothing."""
    near, far = b.make("Split", boxes, 1, num_splits=2)
    boxes = b.Concat(near, b.Maximum(near, far), axis=1)
    ties = b.Broadcast(1.0, shape.join(b, 1, 1, shape.sizes_of(b, boxes, 0)))
    return b.Gather(lowered.suppress(b, b.Unsqueeze(boxes, [0]), ties, 0, threshold, 0)[0], 2, 1)
