"""What the runtime demands of a layer's operands, beyond what inference needs to know.

A front end whose files may be invalid asks here, so that it writes no IR that cannot be loaded. Sizes are compared only
where the IR will declare both, and nothing is learned from them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from mo.error import Error, ShapeError
from mo.graph.dim import Dim, hinted
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, DType, is_float, is_integer, short_name

_ANY = (None, None, None)
_REDUCTIONS = "ReduceSum ReduceProd ReduceMean ReduceL1 ReduceL2"
_INDEXING = {"Gather", "GatherElements", "GatherND", "ScatterElementsUpdate", "ScatterNDUpdate"}
_SEQUENCES = "RNNSequence GRUSequence LSTMSequence"


def _by_op(ports: dict[str, Sequence[int]]) -> dict[str, Sequence[int]]:
    return {op: places for ops, places in ports.items() for op in ops.split()}


_INTEGERS = _by_op({
    f"{_REDUCTIONS} ReduceMax ReduceMin CumSum Broadcast Reshape Gather GatherElements GatherND": (1,),
    "ScatterNDUpdate ScatterElementsUpdate": (1,),
    "ROIAlign NonMaxSuppression": (2,),
    "Slice": (1, 2, 3, 4),
})  # fmt: skip
_FLOATS = _by_op({
    f"Gelu SoftPlus Swish IsNaN IsInf IsFinite GroupNormalization DFT IDFT RDFT IRDFT {_SEQUENCES}": (0,),
    "GridSample": (1,),
    "Inverse": (0,),
    "ExperimentalDetectronPriorGridGenerator ExperimentalDetectronROIFeatureExtractor": (0, 1, 2),
})  # fmt: skip
_NUMBERS = _by_op({
    f"{_REDUCTIONS} Abs Negative Sign Floor Ceiling Sqrt Exp Log Relu Sigmoid HSwish SoftSign LogSoftmax": (0,),
    "Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh DynamicQuantize MVN": (0,),
    "Add Subtract Multiply Divide Power": (0,),
    "ReverseSequence": (1,),
    "Range": (0, 1, 2),
})  # fmt: skip
_KINDS: tuple[tuple[dict[str, Sequence[int]], Callable[[DType], bool], str], ...] = (
    (_INTEGERS, is_integer, "integers"),
    (_FLOATS, is_float, "floats"),
    (_NUMBERS, lambda dtype: dtype != BOOL, "numbers"),
    ({"BitwiseNot": (0,)}, lambda dtype: not is_float(dtype), "integers"),
)
_POSITIVE = {
    **dict.fromkeys(("ROIAlign", "ROIAlignRotated", "ROIPooling"), ("pooled_h", "pooled_w")),
    "ExperimentalDetectronDetectionOutput": ("max_detections_per_image",),
    "ExperimentalDetectronGenerateProposalsSingleImage": ("post_nms_count", "pre_nms_count"),
    "ExperimentalDetectronROIFeatureExtractor": ("output_size", "pyramid_scales"),
    "ExperimentalDetectronTopKROIs": ("max_rois",),
    "GenerateProposals": ("post_nms_count", "pre_nms_count"),
}


def check_operands(node: Node) -> None:
    """Refuse a node that the runtime would refuse."""
    for table, fits, kind in _KINDS:
        for port in table.get(node.type, ()):
            if port < len(node.inputs) and not fits((x := node.inputs[port]).dtype):
                raise Error(f"{node.type} needs {kind} where '{x.label}' is {short_name(x.dtype)}")
    for name in _POSITIVE.get(node.type, ()):
        if np.min(node[name]) < 1:
            raise Error(f"the {name} of {node.type} must be positive, and is {node[name]}")
    if (rule := _SHAPE_RULES.get(node.type)) and all(x.shape is not None for x in node.inputs):
        rule(node, *node.inputs)


def check_indices(node: Node) -> None:
    """Refuse constant indices that lie outside their axis. The runtime would fail on them, or else gather zeros."""
    if node.type not in _INDEXING:
        return
    x, indices, *others = node.inputs
    if x.shape is None or indices.constant is None or not (value := np.atleast_1d(np.asarray(indices.value))).size:
        return
    if node.type in ("GatherND", "ScatterNDUpdate"):
        by_axis = dict(enumerate(np.moveaxis(value, -1, 0), node.attrs.get("batch_dims", 0)))
    else:
        axis = node.axis if node.type == "GatherElements" else others[-1].scalar
        by_axis = {} if axis is None else {axis: value}
    for axis, chosen in by_axis.items():
        size = hinted(x.dims[axis])
        if isinstance(size, int) and (outside := [i for i in (chosen.max(), chosen.min()) if not -size <= i < size]):
            raise ShapeError(f"the index {outside[0]} is out of range for axis {axis} of {x.signature}")


def _require(role: str, x: Tensor, sizes: Sequence[Dim | None]) -> None:
    """None stands for any size."""
    wanted = [number if size is not None and isinstance(number := hinted(size), int) else None for size in sizes]
    pairs = zip(map(hinted, x.dims), wanted, strict=False)
    if x.rank != len(sizes) or any(isinstance(own, int) and size not in (None, own) for own, size in pairs):
        spelled = ",".join("?" if size is None else str(size) for size in wanted)
        raise ShapeError(f"its {role} must have the shape [{spelled}], not {x.signature}")


def _broadcast(node: Node, x: Tensor, sizes: Tensor) -> None:
    _require("sizes", sizes, [None])
    if node.mode == "numpy" and (result := node.output.shape) is not None:
        pairs = zip(x.dims, result[len(result) - x.rank :], strict=True)
        _require("values", x, [None if hinted(own) == 1 else size for own, size in pairs])


def _slice(node: Node, x: Tensor, starts: Tensor, *others: Tensor) -> None:
    for bounds in (starts, *others):
        _require("bounds", bounds, starts.dims[:1] or [None])
    if len(others) > 2 and (axes := others[2].ints) and len({axis % x.rank for axis in axes}) < len(axes):
        raise Error(f"its axes {axes} name one axis twice")


def _gather_nd(node: Node, x: Tensor, indices: Tensor) -> None:
    if (count := node.batch_dims) < 0:
        raise Error("its batch_dims is negative")
    _require("indices", indices, [*x.dims[:count], *indices.dims[count:]])


def _scatter_nd(node: Node, x: Tensor, indices: Tensor, updates: Tensor) -> None:
    if indices.rank and isinstance(depth := hinted(indices.dims[-1]), int):
        if depth > x.rank:
            raise ShapeError(f"its indices have {depth} coordinates, for {x.rank} axes")
        _require("updates", updates, [*indices.dims[:-1], *x.dims[depth:]])


def _scatter_elements(node: Node, x: Tensor, indices: Tensor, updates: Tensor, axis: Tensor) -> None:
    _require("indices", indices, [None] * x.rank)
    _require("updates", updates, indices.dims)


def _suppression(node: Node, boxes: Tensor, scores: Tensor, *limits: Tensor) -> None:
    _require("boxes", boxes, [scores.dims[0], scores.dims[2], 5 if node.type == "NMSRotated" else 4])


def _group_norm(node: Node, x: Tensor, *factors: Tensor) -> None:
    for factor in factors:
        _require("scale and bias", factor, x.dims[1:2])


def _deformed(node: Node, x: Tensor, offsets: Tensor, weights: Tensor, mask: Tensor | None = None) -> None:
    taps, sizes = node.deformable_group * weights.dims[2] * weights.dims[3], list(offsets.dims[2:])
    for axis in range(2) if node.auto_pad == "explicit" else ():
        reach = (weights.dims[axis + 2] - 1) * node.dilations[axis] + 1
        sizes[axis] = (x.dims[axis + 2] + node.pads_begin[axis] + node.pads_end[axis] - reach) // node.strides[axis] + 1
    _require("offsets", offsets, [x.dims[0], 2 * taps, *sizes])
    _require("input", x, [None, weights.dims[1] * node.group, None, None])
    _require("weights", weights, [weights.dims[0] // node.group * node.group, *_ANY])
    if mask:
        _require("mask", mask, [x.dims[0], taps, *sizes])


def _recurrent(node: Node, x: Tensor, *others: Tensor) -> None:
    *states, lengths, weights, recurrence, bias = others
    if len(names := {short_name(y.dtype) for y in (x, *states, weights, recurrence, bias)}) > 1:
        raise Error(f"the element types {' and '.join(sorted(names))} differ")
    _require("input weights", weights, [None, None, x.dims[2]])
    _require("bias", bias, [weights.dims[0], None])
    _require("lengths", lengths, x.dims[:1])
    for state in states:
        _require("state", state, [x.dims[0], weights.dims[0], node.hidden_size])


def _aligned_regions(node: Node, x: Tensor, regions: Tensor, owners: Tensor) -> None:
    _require("batch indices", owners, regions.dims[:1])


def _detections(node: Node, offsets: Tensor, scores: Tensor, priors: Tensor, *first_stage: Tensor) -> None:
    _require("scores", scores, [offsets.dims[0], None])
    _require("priors", priors, [None, 1 if node.variance_encoded_in_target else 2, None])
    if node.decrease_label_id and node.background_label_id != 0:
        raise Error("with decrease_label_id, the background must be the class 0")
    numbers, count, width = hinted(priors.dims[2]), hinted(scores.dims[1]), 4 if node.normalized else 5
    if isinstance(numbers, int) and isinstance(count, int) and numbers and (numbers % width or count * width % numbers):
        raise ShapeError(f"{count} scores do not fit priors of {numbers} numbers")


def _proposals(node: Node, images: Tensor, anchors: Tensor, deltas: Tensor, scores: Tensor) -> None:
    *batch, kinds, height, width = scores.dims
    _require("deltas", deltas, [*batch, 4 * kinds, height, width])
    _require("image's sizes", images, [*batch, None] if batch else [3])
    _require("anchors", anchors, [height, width, kinds, 4] if batch else [height * width * kinds, 4])


def _refined_regions(node: Node, regions: Tensor, deltas: Tensor, scores: Tensor, image: Tensor) -> None:
    _require("deltas", deltas, [regions.dims[0], None])
    _require("scores", scores, [regions.dims[0], None])
    _require("image's sizes", image, [1, 3])


_SHAPE_RULES: dict[str, Callable[..., None]] = {
    "Broadcast": _broadcast,
    "DeformableConvolution": _deformed,
    "DetectionOutput8": _detections,
    "ExperimentalDetectronDetectionOutput": _refined_regions,
    "ExperimentalDetectronGenerateProposalsSingleImage": _proposals,
    "ExperimentalDetectronPriorGridGenerator": lambda node, _, x, image: _require("image", image, [x.dims[0], *_ANY]),
    "GatherND": _gather_nd,
    "GenerateProposals": _proposals,
    "IRDFT": lambda node, x, *axes: _require("spectrum", x, [*x.dims[:-1], 2]),
    "Inverse": lambda node, x: _require("matrices", x, [*x.dims[:-2], *x.dims[-1:] * 2]),
    "NMSRotated": _suppression,
    "ROIAlign": _aligned_regions,
    "GridSample": lambda node, x, grid: _require("grid", grid, [*_ANY, 2]),
    "GroupNormalization": _group_norm,
    "NonMaxSuppression": _suppression,
    "ReverseSequence": lambda node, x, lengths: _require("lengths", lengths, [x.dims[node.batch_axis]]),
    "ScatterElementsUpdate": _scatter_elements,
    "ScatterNDUpdate": _scatter_nd,
    "Slice": _slice,
    **dict.fromkeys(_SEQUENCES.split(), _recurrent),
}
