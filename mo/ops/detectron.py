"""The stages of Mask R-CNN, as OpenVINO's ops. A box is (x1, y1, x2, y2), and zeros pad a fixed number of them."""

from __future__ import annotations

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I32, I64, DType
from mo.ops.definition import Op
from mo.ops.shape_rules import require_rank


def _require_boxes(node: Node, boxes: Tensor) -> None:
    require_rank(2, boxes)
    node.graph.facts.equate(boxes.dims[1], 4, "the numbers for each box")


class Stage(Op, abstract=True):
    version = "opset6"
    only_written = True


class ExperimentalDetectronPriorGridGenerator(Stage):
    """The anchors, shifted to each pixel of the features."""

    attributes = {"flatten": True, "h": 0, "w": 0, "stride_x": 0.0, "stride_y": 0.0}

    @classmethod
    def infer_shape(cls, node: Node, anchors: Tensor, features: Tensor, image: Tensor) -> Shape:
        _require_boxes(node, anchors)
        require_rank(4, features, image)
        (height, width), count = features.dims[2:], anchors.dims[0]
        return (height * width * count, 4) if node.flatten else (height, width, count, 4)


class ExperimentalDetectronGenerateProposalsSingleImage(Stage):
    """The best regions of one image, and their scores."""

    attributes = {"min_size": 0.0, "nms_threshold": 0.7, "post_nms_count": 1000, "pre_nms_count": 1000}
    same_type = (0, 1, 2, 3)

    @classmethod
    def infer_type(cls, node: Node, image: Tensor, *others: Tensor) -> list[DType]:
        return [image.dtype] * 2

    @classmethod
    def infer_shape(cls, node: Node, image: Tensor, anchors: Tensor, deltas: Tensor, scores: Tensor) -> list[Shape]:
        _require_boxes(node, anchors)
        require_rank(1, image)
        require_rank(3, deltas, scores)
        node.graph.facts.equate(deltas.dims[0], 4 * scores.dims[0], "for these scores, the numbers of deltas")
        return [(node.post_nms_count, 4), (node.post_nms_count,)]


class GenerateProposals(Stage):
    """The best regions of all images, their scores, and how many each image has. Nothing pads them."""

    version = "opset9"
    attributes = {"min_size": 1.0, "nms_threshold": 0.7, "pre_nms_count": 6000, "post_nms_count": 300,
                  "normalized": True, "nms_eta": 1.0, "roi_num_type": I64}  # fmt: skip
    same_type = (0, 1, 2, 3)

    @classmethod
    def infer_type(cls, node: Node, images: Tensor, *others: Tensor) -> list[DType]:
        return [images.dtype, images.dtype, np.dtype(node.roi_num_type)]

    @classmethod
    def infer_shape(cls, node: Node, images: Tensor, anchors: Tensor, deltas: Tensor, scores: Tensor) -> list[Shape]:
        require_rank(2, images)
        require_rank(4, anchors, deltas, scores)
        node.graph.facts.equate(deltas.dims[1], 4 * scores.dims[1], "for these scores, the numbers of deltas")
        count = node.unknown("proposed")
        return [(count, 4), (count,), images.dims[:1]]


class ExperimentalDetectronTopKROIs(Stage):
    """The regions with the highest scores."""

    attributes = {"max_rois": 1000}
    same_type = (0, 1)

    @classmethod
    def infer_shape(cls, node: Node, regions: Tensor, scores: Tensor) -> Shape:
        _require_boxes(node, regions)
        require_rank(1, scores)
        node.graph.facts.equate(regions.dims[0], scores.dims[0], "the numbers of regions and scores")
        return (node.max_rois, 4)


class ExperimentalDetectronROIFeatureExtractor(Stage):
    """Pools each region from the level of a pyramid that suits its size. Also yields the regions."""

    attributes = {"output_size": 7, "sampling_ratio": 2, "pyramid_scales": (4, 8, 16, 32, 64), "aligned": False}

    @classmethod
    def infer_type(cls, node: Node, regions: Tensor, *levels: Tensor) -> list[DType]:
        return [regions.dtype] * 2

    @classmethod
    def infer_shape(cls, node: Node, regions: Tensor, finest: Tensor, *coarser: Tensor) -> list[Shape]:
        _require_boxes(node, regions)
        if len(node.pyramid_scales) <= len(coarser):
            raise ShapeError("each level needs a scale")
        for level in (finest, *coarser):
            require_rank(4, level)
            node.graph.facts.equate(level.dims[0], 1, "for one image, the batch sizes")
            node.graph.facts.equate(level.dims[1], finest.dims[1], "the channel counts")
        return [(regions.dims[0], finest.dims[1], node.output_size, node.output_size), regions.dims]


class ExperimentalDetectronDetectionOutput(Stage):
    """The best refined boxes, their classes and their scores."""

    attributes = {"score_threshold": 0.05, "nms_threshold": 0.5, "max_delta_log_wh": 4.135166556742356,
                  "num_classes": 81, "post_nms_count": 2000, "max_detections_per_image": 100,
                  "class_agnostic_box_regression": False, "deltas_weights": (10.0, 10.0, 5.0, 5.0)}  # fmt: skip
    same_type = (0, 1, 2, 3)

    @classmethod
    def infer_type(cls, node: Node, regions: Tensor, *others: Tensor) -> list[DType]:
        return [regions.dtype, I32, regions.dtype]

    @classmethod
    def infer_shape(cls, node: Node, regions: Tensor, deltas: Tensor, scores: Tensor, image: Tensor) -> list[Shape]:
        _require_boxes(node, regions)
        require_rank(2, deltas, scores, image)
        node.graph.facts.equate(scores.dims[1], node.num_classes, "the numbers of classes")
        node.graph.facts.equate(deltas.dims[1], 4 * node.num_classes, "for these classes, the numbers of deltas")
        count = node.max_detections_per_image
        return [(count, 4), (count,), (count,)]
