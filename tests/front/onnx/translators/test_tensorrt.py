"""TensorRT's plugins for suppression, against a greedy search that follows their documentation."""

import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, check_against, op_model
from tests.oracles import noise

f32, i32 = np.float32, np.int32
MOST = 12
CENTRED = np.concatenate([noise(3, 9, 3, 2), 3 + abs(noise(3, 9, 3, 2, seed=1))], -1)
LOGITS = noise(3, 9, 3) - f32([0, 9, 1])[:, None, None]  # the second image has no detections
SCORES = 1 / (1 + np.exp(-LOGITS))


def corners(boxes):
    return np.concatenate([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., :2] + boxes[..., 2:] / 2], -1)


def overlap(first, second, extra):
    shared = (np.minimum(first[2:], second[2:]) - np.maximum(first[:2], second[:2]) + extra).clip(0).prod()
    return shared / (sum((box[2:] - box[:2] + extra).prod() for box in (first, second)) - shared)


def greedy(boxes, most=MOST, background=-1, agnostic=False, candidates=9, extra=0):
    """The counts, boxes, scores, classes and indices that stay, at a score of 0.3 and an overlap of 0.4."""
    counts, indices = np.zeros((3, 1), i32), np.full((3, most), -1, i32)
    rows = np.tile(f32([0, 0, 0, 0, 0, -1]), (3, most, 1))
    for image, (own, scores) in enumerate(zip(np.broadcast_to(boxes, CENTRED.shape), SCORES, strict=True)):
        kept = []
        for box, label in sorted(np.ndindex(scores.shape), key=lambda place: -scores[place]):
            score = scores[box, label]
            if score < 0.3 or label == background or (scores[:, label] > score).sum() >= candidates:
                continue
            rivals = [own[other] for other in kept if agnostic or other[1] == label]
            if len(kept) < most and all(overlap(own[box, label], rival, extra) < 0.4 for rival in rivals):
                rows[image, len(kept)] = [*own[box, label], score, label]
                indices[image, len(kept)] = box + 9 * label * (boxes.shape[2] > 1)
                kept.append((box, label))
        counts[image] = len(kept)
    return counts, rows[..., :4], rows[..., 4], rows[..., 5], indices


SHARED, OFFSETS, ANCHORS = CENTRED[:, :, 0], noise(3, 9, 4) / 4, CENTRED[:1, :, 1]
DECODED = np.concatenate(
    [OFFSETS[..., :2] * ANCHORS[..., 2:] + ANCHORS[..., :2], np.exp(OFFSETS[..., 2:]) * ANCHORS[..., 2:]], -1
)


@pytest.mark.parametrize(
    ("operands", "attributes", "boxes", "rules"),
    [
        ([SHARED, SCORES], {"box_coding": 1, "background_class": [-1], "domain": "TRT"}, corners(SHARED), {}),
        ([corners(SHARED), LOGITS], {"score_activation": 1, "max_output_boxes": 2}, corners(SHARED), {"most": 2}),
        ([corners(CENTRED), SCORES], {"background_class": 1}, corners(CENTRED), {"background": 1}),
        ([corners(SHARED), SCORES], {"class_agnostic": 1, "background_class": 0}, corners(SHARED),
         {"agnostic": True, "background": 0}),
        ([OFFSETS, SCORES, Stored(ANCHORS)], {"box_coding": 1}, corners(DECODED), {}),
        ([corners(SHARED), SCORES, corners(ANCHORS)], {}, corners(SHARED) + corners(ANCHORS), {}),
    ],
)  # fmt: skip
def test_efficient_suppression(operands, attributes, boxes, rules):
    counts, found, scores, classes, _ = greedy(boxes.reshape(3, 9, -1, 4), **rules)
    assert counts[0] > 1 and not counts[1]
    settings = {"score_threshold": 0.3, "iou_threshold": 0.4, "max_output_boxes": MOST, "plugin_version": "1"}
    answers = [counts, found, scores, i32(classes.clip(0))]
    check_against(answers, "EfficientNMS_TRT", *operands, outputs="n,b,s,c", **settings | attributes)


@pytest.mark.parametrize("boxes", [corners(CENTRED), corners(CENTRED)[:, :, :1]])
def test_batched_suppression(boxes):
    counts, found, scores, classes, _ = greedy(boxes, 4, background=2, candidates=4)
    settings = {"scoreThreshold": 0.3, "iouThreshold": 0.4, "topK": 4, "keepTopK": 4, "backgroundLabelId": 2}
    for op, counted in (("BatchedNMSDynamic_TRT", counts), ("BatchedNMS_TRT", counts[:, 0])):
        check_against([counted, found.clip(0, 1), scores, classes], op, boxes, SCORES, outputs="n,b,s,c", **settings)


@pytest.mark.parametrize("boxes", [corners(CENTRED), corners(CENTRED)[:, :, :1]])
def test_mmdeploy_suppression(boxes):
    _, found, scores, classes, indices = greedy(boxes, extra=1)
    answers = [np.concatenate([found, scores[..., None]], -1), i32(classes), indices]
    settings = {"score_threshold": 0.3, "iou_threshold": 0.4, "topk": 99, "keep_topk": MOST, "return_index": 1}
    check_against(answers, "TRTBatchedNMS", boxes, SCORES, outputs="d,c,i", domain="mmdeploy", **settings)


def test_no_room_for_detections():
    settings = {"score_threshold": 0.3, "iou_threshold": 0.4, "max_output_boxes": 0}
    with pytest.raises(mo.Error, match="must be positive"):
        mo.convert_model(op_model("EfficientNMS_TRT", SHARED, SCORES, **settings)[0])
