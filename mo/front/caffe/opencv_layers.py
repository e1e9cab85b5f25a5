"""Restates a layer for OpenCV, unless OpenCV would compute something other than Caffe does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mo.error import Error
from mo.front.caffe.layers import Layer
from mo.front.caffe.prototxt import Message, Word
from mo.front.common.source import Record

Parameters = dict[str, Any]

_FAITHFUL = {
    "AbsVal", "Axpy", "BatchNorm", "BNLL", "Concat", "Convolution", "ConvolutionDepthwise", "Crop", "Deconvolution",
    "DepthwiseConvolution", "DetectionOutput", "Dropout", "Eltwise", "ELU", "Exp", "Flatten", "InnerProduct", "Interp",
    "LRN", "MVN", "Normalize", "Permute", "Pooling", "Power", "PReLU", "PriorBox", "PSROIPooling", "ReLU", "ReLU6",
    "Reshape", "ROIPooling", "Scale", "ShuffleChannel", "Sigmoid", "Slice", "Softmax", "Split", "TanH",
}  # fmt: skip
# The parameters that it ignores or misreads, each with the values at which that does no harm.
_ONLY_AT: dict[str, Parameters] = {
    "Convolution": {"axis": [1]},
    "Deconvolution": {"axis": [1], "dilation": [1]},
    "DetectionOutput": {"objectness_score": [], "code_type": ["CORNER", "CENTER_SIZE"], "share_location": [True]},
    "Flatten": {"axis": [1, 2, 3]},
    "InnerProduct": {"axis": [1, 2, 3], "transpose": [False]},
    "Interp": {"shrink_factor": [], "pad_beg": [0], "pad_end": [0]},
    "LRN": {"k": [1]},
    "MVN": {"eps": [1e-9]},
    "Pooling": {"round_mode": ["CEIL"], "pool": ["MAX", "AVE"]},
    "ReLU6": {"negative_slope": [0]},
    "Reshape": {"axis": [0], "num_axes": [-1]},
    "Scale": {"num_axes": [1]},
}
# Caffe's defaults, where OpenCV has others or none.
_DEFAULTS: dict[str, tuple[str, Parameters]] = {
    "LRN": ("lrn_param", {"alpha": 1.0, "local_size": 5}),
    "Pooling": ("pooling_param", {"pool": Word("MAX")}),
    "PriorBox": ("prior_box_param", {"clip": False, "flip": True}),
    "Normalize": ("norm_param", {"across_spatial": True}),
    "DetectionOutput": ("detection_output_param", {"background_label_id": 0, "share_location": True}),
}
_RESTATED: dict[str, Callable[[Any], Any]] = {"min_size": int, "max_size": int}  # as SSD does
_OLDER_NAMES = {"slice_dim": "axis", "concat_dim": "axis"}


def for_opencv(record: Record, parameters: Parameters) -> Message:
    """`parameters` are the layer's own, as its translator gets them."""
    layer: Layer = record.payload
    if lacking := _lacking(record, parameters):
        raise Error(f"it lacks {lacking}, which the layer '{layer.name}' needs; --output can stop before that")
    groups = {name: _restated(layer.group(name)) for name in layer.fields if name.endswith("_param")}
    if layer.type in _DEFAULTS:
        name, defaults = _DEFAULTS[layer.type]
        groups[name] = Message({key: [value] for key, value in defaults.items()} | groups.get(name, {}))
    kind = "Convolution" if "Depthwise" in layer.type else layer.type
    bottoms, tops = (list(map(blob_name, names)) for names in (record.inputs[: len(layer.bottoms)], record.outputs))
    blocks = {name: [group] for name, group in groups.items()}
    return Message(name=[layer.name], type=[kind], bottom=bottoms, top=tops, **blocks)


def blob_name(tensor: str) -> str:
    """OpenCV names some layers after their tops, so no blob may have a layer's name."""
    return f"blob {tensor}"


def probe(tensor: str) -> Message:
    """A layer that copies a blob, and by whose name OpenCV can be asked for it."""
    return Message(name=[f"probe {tensor}"], type=["Power"], bottom=[blob_name(tensor)], top=[f"probe {tensor}"])


def _restated(group: Message) -> Message:
    return Message(
        (_OLDER_NAMES.get(name, name), list(map(_RESTATED[name], values)) if name in _RESTATED else values)
        for name, values in group.items()
    )


def _lacking(record: Record, parameters: Parameters) -> str | None:
    kind, fields = record.op, record.payload.fields
    if kind not in _FAITHFUL:
        return f"Caffe's {kind}"
    for name, harmless in _ONLY_AT.get(kind, {}).items():
        if name in parameters and parameters[name] not in harmless:
            return f"{kind} with {name}: {parameters[name]}"
    if stray := record.payload.stray_fields:
        return f"{kind} with {min(stray)} outside its block"
    if "blobs" in fields or any(
        not name.startswith(record.name) for name in record.inputs[len(record.payload.bottoms) :]
    ):
        return "weights that the caffemodel does not hold under their layer's name"
    if "convolution" in kind.lower() and len(record.outputs) > 1:
        return f"{kind} of several bottoms"
    if "Depthwise" in kind and "group" not in parameters:
        return "groups that are only implied"
    if kind == "Pooling" and _skips_pixels(parameters):
        return "Pooling with a stride beyond its kernel"
    if kind == "Reshape" and len(parameters.get("shape", {}).get("dim", ())) < 2:
        return "blobs of fewer than two axes"
    if kind == "DetectionOutput" and parameters.get("keep_top_k", -1) < 0:
        return "DetectionOutput without keep_top_k"
    return None


def _skips_pixels(window: Parameters) -> bool:
    def setting(*names: str) -> Any:
        return next((window[name] for name in names if name in window), 1)

    return any(setting(f"stride_{side}", "stride") > setting(f"kernel_{side}", "kernel_size") for side in "hw")
