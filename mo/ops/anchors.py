"""The ops of detectors that predict boxes as offsets from a grid of anchors: SSD, Faster R-CNN and R-FCN."""

from __future__ import annotations

from mo.error import ShapeError
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, DType
from mo.ops.definition import Op
from mo.ops.shape_rules import sizes_in

CODE_TYPE = "caffe.PriorBoxParameter."


class PriorBoxClustered(Op):
    """Anchors of the listed widths and heights, around each cell of a grid.

    `grid` and `image` hold a height and a width each. The output has a row of all boxes' corners, and a row of their
    variances.
    """

    attributes = {"width": (), "height": (), "clip": True, "step": 0.0, "step_w": 0.0, "step_h": 0.0, "offset": 0.0,
                  "variance": ()}  # fmt: skip
    shape_ports = (0,)
    only_written = True

    @classmethod
    def infer_type(cls, node: Node, grid: Tensor, image: Tensor) -> DType:
        return F32

    @classmethod
    def infer_shape(cls, node: Node, grid: Tensor, image: Tensor) -> Shape:
        if len(sizes := sizes_in(node, grid)) != 2:
            raise ShapeError("the grid must have two sizes")
        return (2, 4 * len(node.width) * sizes[0] * sizes[1])


class PriorBox(Op):
    """PriorBoxClustered for SSD's own priors, which follow from sizes and ratios."""

    version = "opset8"
    attributes = {"min_size": (), "max_size": (), "aspect_ratio": (), "density": (), "fixed_ratio": (),
                  "fixed_size": (), "clip": False, "flip": False, "step": 0.0, "offset": 0.0, "variance": (),
                  "scale_all_sizes": True, "min_max_aspect_ratios_order": True}  # fmt: skip
    shape_ports = (0,)
    only_written = True

    @classmethod
    def infer_type(cls, node: Node, grid: Tensor, image: Tensor) -> DType:
        return F32

    @classmethod
    def infer_shape(cls, node: Node, grid: Tensor, image: Tensor) -> Shape:
        if len(sizes := sizes_in(node, grid)) != 2 or min(node.aspect_ratio, default=1) <= 0:
            raise ShapeError("the grid must have two sizes, and the ratios must be positive")
        flipped = [1 / ratio for ratio in node.aspect_ratio if node.flip]
        ratios = len({round(ratio, 6) for ratio in (1, *node.aspect_ratio, *flipped)})
        if node.fixed_size:
            count = ratios * len(node.fixed_size)
        elif node.scale_all_sizes:
            count = ratios * len(node.min_size) + len(node.max_size)
        else:
            count = ratios + len(node.min_size) - 1
        count += sum((len(node.fixed_ratio) or ratios) * (int(density) ** 2 - 1) for density in node.density)
        return (2, 4 * count * sizes[0] * sizes[1])


class DetectionOutput(Op):
    """Applies offsets to prior boxes, and suppresses those that overlap.

    Yields [1, 1, rows, 7], each (image, class, score, x1, y1, x2, y2). A row that begins with -1 ends them.
    """

    attributes = {"num_classes": 0, "background_label_id": 0, "top_k": -1, "variance_encoded_in_target": False,
                  "keep_top_k": (), "code_type": f"{CODE_TYPE}CORNER", "share_location": True, "nms_threshold": 0.0,
                  "confidence_threshold": 0.0, "clip_after_nms": False, "clip_before_nms": False,
                  "decrease_label_id": False, "normalized": False, "input_height": 1, "input_width": 1,
                  "objectness_score": 0.0}  # fmt: skip
    choices = {"code_type": (f"{CODE_TYPE}CORNER", f"{CODE_TYPE}CENTER_SIZE")}
    same_type = (0, 1, 2, 3, 4)
    only_written = True

    @classmethod
    def infer_shape(
        cls,
        node: Node,
        offsets: Tensor,
        scores: Tensor,
        priors: Tensor,
        first_scores: Tensor | None = None,
        first_offsets: Tensor | None = None,
    ) -> Shape:
        if (offsets.rank, scores.rank, priors.rank) != (2, 2, 3) or not node.keep_top_k:
            raise ShapeError("the offsets and scores must have rank 2 and the priors rank 3, and keep_top_k is needed")
        count, equate = priors.dims[2] // (4 if node.normalized else 5), node.graph.facts.equate
        if "num_classes" in cls.attributes:
            equate(scores.dims[1], count * node.num_classes, "for these priors and classes, the numbers of scores")
        boxes = count if node.share_location else scores.dims[1]
        equate(offsets.dims[1], 4 * boxes, "for these priors, the numbers of offsets")
        if node.keep_top_k[0] > 0:
            return (1, 1, offsets.dims[0] * node.keep_top_k[0], 7)
        if node.keep_top_k[0] == -1 and node.top_k > 0:
            classes = node.num_classes if "num_classes" in cls.attributes else scores.dims[1] // count
            return (1, 1, offsets.dims[0] * classes * node.top_k, 7)
        return (1, 1, offsets.dims[0] * scores.dims[1], 7)


class DetectionOutput8(DetectionOutput):
    """DetectionOutput, where the number of classes follows from the shapes."""

    ir_type = "DetectionOutput"
    version = "opset8"
    attributes = {name: default for name, default in DetectionOutput.attributes.items() if name != "num_classes"}


class Proposal(Op):
    """The best regions of a grid of anchors. `image` holds its height, width and scale.

    Yields rows of (image, x1, y1, x2, y2), and their scores. A row that begins with -1 ends an image's.
    """

    version = "opset4"
    attributes = {"base_size": 0, "pre_nms_topn": 0, "post_nms_topn": 0, "nms_thresh": 0.0, "feat_stride": 1,
                  "min_size": 1, "ratio": (), "scale": (), "clip_before_nms": True, "clip_after_nms": False,
                  "normalize": False, "box_size_scale": 1.0, "box_coordinate_scale": 1.0, "framework": ""}  # fmt: skip
    same_type = (0, 1, 2)
    only_written = True

    @classmethod
    def infer_type(cls, node: Node, scores: Tensor, offsets: Tensor, image: Tensor) -> list[DType]:
        return [scores.dtype] * 2

    @classmethod
    def infer_shape(cls, node: Node, scores: Tensor, offsets: Tensor, image: Tensor) -> list[Shape]:
        if (scores.rank, offsets.rank, image.rank) != (4, 4, 1):
            raise ShapeError("the scores and offsets must have rank 4, and the image's sizes rank 1")
        anchors = len(node.ratio) * len(node.scale)
        node.graph.facts.equate(scores.dims[1], 2 * anchors, f"for {anchors} anchors, the channels of scores")
        node.graph.facts.equate(offsets.dims[1], 4 * anchors, f"for {anchors} anchors, the channels of offsets")
        rows = scores.dims[0] * node.post_nms_topn
        return [(rows, 5), (rows,)]


class PSROIPooling(Op):
    """Each bin of a region is pooled from a channel of its own. A region is a row of (image, x1, y1, x2, y2)."""

    attributes = {"output_dim": 1, "group_size": 1, "spatial_scale": 1.0, "spatial_bins_x": 1, "spatial_bins_y": 1,
                  "mode": "average"}  # fmt: skip
    choices = {"mode": ("average", "bilinear")}
    same_type = (0, 1)
    only_written = True

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, regions: Tensor) -> Shape:
        if x.rank != 4 or regions.rank != 2:
            raise ShapeError("the images must have rank 4, and the regions rank 2")
        bins = node.group_size**2 if node.mode == "average" else node.spatial_bins_x * node.spatial_bins_y
        node.graph.facts.equate(x.dims[1], node.output_dim * bins, "for these outputs and bins, the channel counts")
        return (regions.dims[0], node.output_dim, node.group_size, node.group_size)
