"""Tells Caffe's files apart by their content, without parsing them."""

from __future__ import annotations

import re

from mo.front.common.origin import Origin
from mo.front.common.text import head_without_comments
from mo.front.common.wire import first_field, leading_fields
from mo.graph.types import Array

_FIRST_FIELD = r"\s*(name|input|input_dim|input_shape|layers?|state|force_backward|debug_info)\s*[:{<]"
_OWN_FIELD = r"\b(layers?\s*:?\s*[{<\[]|input_dim\b|input_shape\b)"
_SOLVER_FIELD = r"(?m)^\s*(base_lr|lr_policy|max_iter)\s*:"
_MOST_FIELDS = 32
_NEAR_MISSES = {
    ".solverstate": "it is the state of Caffe's solver; give the .caffemodel that was saved with it",
    ".binaryproto": "it is a mean image for Caffe, not a model; give its channels' means as --mean_values",
}


def is_net(origin: Origin) -> bool:
    is_named_so = ".caffemodel" in (origin.path.name if origin.path else "")
    return (is_named_so and is_hdf5(origin.data)) or _holds_layers(origin.data.data) or is_prototxt(origin.data)


def is_prototxt(data: Array) -> bool:
    head = head_without_comments(data)
    return bool(re.match(_FIRST_FIELD, head) and re.search(_OWN_FIELD, head))


def is_hdf5(data: Array) -> bool:
    return data[:4].tobytes() == b"\x89HDF"


def advice(origin: Origin) -> str | None:
    if origin.path and origin.path.is_dir() and (weights := min(origin.path.glob("*.caffemodel"), default=None)):
        return f"it is a folder that holds a Caffe net; name its {weights.name}"
    return solver_advice(origin.data) or _NEAR_MISSES.get(origin.path.suffix if origin.path else "")


def solver_advice(data: Array) -> str | None:
    if re.search(_SOLVER_FIELD, head_without_comments(data)):
        return "it holds the settings of Caffe's solver; give the .prototxt that lists the layers"
    return None


def _holds_layers(net: memoryview) -> bool:
    """Whether its first layer has a type, in either form. An op of Caffe2 has no number in field 5."""
    fields = dict(reversed(list(leading_fields(net, _MOST_FIELDS))))
    new, old = fields.get(100) or net[:0], fields.get(2) or net[:0]
    if re.fullmatch(rb"\w+", first_field(new, 2)):
        return True
    v1 = dict(leading_fields(old, _MOST_FIELDS))
    return v1.get(4) is not None and 5 in v1 and v1[5] is None
