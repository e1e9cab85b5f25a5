"""Equivalents for the forms of resizing, pooling and box suppression that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import math

import numpy as np

from mo.error import UnsupportedError
from mo.graph.dim import hinted, is_static
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, INT32_MAX, is_float
from mo.lowering.operands import cast, positions, product_of, reshaped
from mo.lowering.position_sensitive import pool_by_masks
from mo.lowering.windows import Window, pad_spatially, spatial_sizes
from mo.middle.passes import workaround
from mo.ops.anchors import Proposal, PSROIPooling
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_indices
from mo.utils import shape

_LEAST_CANDIDATES = 8


@workaround("Interpolate")
def interpolate_as_planes(b: Builder, node: Node) -> Tensor | None:
    """The plugin resizes at most all axes but two, up to rank 5. With more it errs, crashes or is wrong.

    So each of the first two, or at a higher rank each axis, becomes the height of a plane of its own.
    """
    x, target, *rest = node.inputs
    listed = rest[0].ints if rest else range(len(x.shape or ()))
    if x.shape is None or listed is None or target.elements is None or node.mode.endswith("pillow"):
        return None
    axes, first_spatial = axis_indices(listed, x.rank), 2 if x.rank <= 5 else x.rank
    if any((*node.pads_begin, *node.pads_end)) or x.rank <= 2 or (x.rank <= 5 and len(axes) <= x.rank - 2):
        return None
    if node.shape_calculation_mode == "sizes":
        is_kept = [hinted(size) == hinted(x.dims[axis]) for axis, size in zip(axes, target.elements, strict=True)]
    else:
        is_kept = [scale == 1 for scale in target.elements]
    if all(kept for axis, kept in zip(axes, is_kept, strict=True) if axis < first_spatial):
        return None
    spatial = [at for at, axis in enumerate(axes) if axis >= first_spatial]
    for at in (at for at in range(len(axes)) if at not in spatial):
        before, after = shape.sizes_between(b, x, 0, axes[at]), shape.sizes_between(b, x, axes[at] + 1)
        outer, inner = (1 if sizes.shape == (0,) else product_of(b, sizes) for sizes in (before, after))
        planes = reshaped(b, x, outer, 1, shape.sizes_of(b, x, axes[at]), inner)
        planes = b.rebuild(node, planes, b.Gather(target, [at], 0), [2], pads_begin=[0] * 4, pads_end=[0] * 4)
        x = reshaped(b, planes, before, shape.sizes_of(b, planes, 2), after)
    return b.rebuild(node, x, b.Gather(target, spatial, 0), [axes[at] for at in spatial]) if spatial else x


@workaround("ROIAlign")
def zero_regions_without_samples(b: Builder, node: Node) -> Tensor | None:
    """A region with no area gets no samples, of which the plugin takes the mean to be NaN."""
    x, regions, owners = node.inputs
    if node.sampling_ratio > 0 or node.aligned_mode == "asymmetric":
        return None
    starts, ends = b.make("Split", regions, 1, num_splits=2)
    has_area, count = b.ReduceLogicalAnd(b.Less(starts, ends), [1], keep_dims=False), shape.sizes_of(b, regions, 0)
    # A Select of the corners would be isolated in a Loop, and OpenVINO 2024.6 crashes there if there are no regions.
    with_spare = b.Concat(regions, b.const([[0] * 4], regions.dtype), axis=0)
    harmless = b.Gather(with_spare, b.Select(has_area, positions(b, count), count), 0)
    return b.Select(b.Unsqueeze(has_area, [1, 2, 3]), b.rebuild(node, x, harmless, owners), 0)


@workaround(PSROIPooling)
def pool_bins_by_masks(b: Builder, node: Node) -> Tensor | None:
    """The plugin compiles PSROIPooling only at fixed sizes."""
    if node.mode != "average" or all(x.shape is not None and is_static(map(hinted, x.dims)) for x in node.inputs):
        return None
    x, regions = node.inputs
    return pool_by_masks(b, x, regions, node.output_dim, node.group_size, node.spatial_scale)


@workaround(Proposal)
def repeat_few_candidates(b: Builder, node: Node) -> list[Tensor] | None:
    """Proposal crashes on too few candidates, as a small grid may give. Repeat the anchors: copies are suppressed."""
    scores, offsets, image = node.inputs
    anchors = len(node.ratio) * len(node.scale)
    copies = math.ceil(_LEAST_CANDIDATES / max(min(anchors, node.pre_nms_topn), 1))
    if copies == 1:
        return None
    if node.nms_thresh >= 1:
        raise UnsupportedError(f"with under {_LEAST_CANDIDATES} anchors or candidates, its nms_thresh must be below 1")
    scores = b.Gather(scores, np.tile(np.arange(2 * anchors).reshape(2, anchors), copies).ravel(), 1)
    offsets = b.Tile(offsets, [1, copies, 1, 1])
    changes = {"ratio": tuple(node.ratio) * copies, "pre_nms_topn": min(node.pre_nms_topn * copies, INT32_MAX)}
    return b.rebuild_all(node, scores, offsets, image, **changes)


@workaround("MaxPool")
def pad_before_taking_indices(b: Builder, node: Node) -> list[Tensor] | None:
    """With its indices read, MaxPool leaves SAME padding out. Pad first, and look up which element each index means."""
    (x,) = node.inputs
    if not node.auto_pad.startswith("same") or not node.outputs[1].readers or x.shape is None:
        return None
    window = Window.of(x.rank - 2, node.strides, node.dilations, auto_pad=node.auto_pad)
    before, after = window.padding(b, spatial_sizes(b, x), b.const(node.kernel))
    if before.ints is not None and after.ints is not None:
        return b.rebuild_all(node, x, **window.padded(before.ints, after.ints)._asdict())
    lowest = -math.inf if is_float(x.dtype) else np.iinfo(x.dtype).min
    maxima, indices = b.rebuild_all(node, pad_spatially(b, x, before, after, lowest), **window.unpadded()._asdict())
    sizes, first = shape.sizes_between(b, x, node.axis), node.axis % x.rank
    numbers = reshaped(b, positions(b, b.ReduceProd(sizes, [0])), [1] * first, sizes)
    meant = pad_spatially(b, numbers, before, after)
    return [maxima, cast(b, b.Gather(shape.as_vector(b, meant), indices, 0), indices.dtype)]


@workaround("NonMaxSuppression")
def keep_overlaps_at_the_threshold(b: Builder, node: Node) -> list[Tensor] | None:
    """The plugin also drops a box whose overlap equals the threshold. Raise that to the next larger float."""
    if len(node.inputs) < 4 or node.inputs[3].dtype != F32:
        return None
    boxes, scores, most, threshold, *rest = node.inputs
    exact, floats = b.annotated(precise=True), np.finfo(F32)
    raised = exact.Add(threshold, exact.Multiply(threshold, floats.eps * np.float32(0.75)))
    return b.rebuild_all(node, boxes, scores, most, exact.Maximum(raised, floats.tiny), *rest)


@workaround("LRN")
def factor_out_fractional_bias(b: Builder, node: Node) -> Tensor | None:
    """The plugin truncates the bias to an integer."""
    if node.bias <= 0 or node.bias % 1 == 0:
        return None
    return b.Multiply(b.rebuild(node, *node.inputs, alpha=node.alpha / node.bias, bias=1.0), node.bias**-node.beta)
