"""Reads the weights of a caffemodel, as views of the file. All else in it describes the net as it was trained."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from mo.error import Error
from mo.front.caffe.inputs import FOUR_SIZES
from mo.front.caffe.prototxt import Message
from mo.front.common.messages import Messages, declare
from mo.front.common.source import DamagedError
from mo.front.common.wire import Schema, WireFile
from mo.graph.types import F16, F32, F64, Array, DType
from mo.graph.weights import Constant, check_shape, in_memory_if_small

_MESSAGES: Messages = {
    "Net": {"layers": (2, ["V1Layer"]), "layer": (100, ["Layer"])},
    "Layer": {"name": (1, "bytes"), "blobs": (7, ["Blob"])},
    "V1Layer": {"name": (4, "bytes"), "blobs": (6, ["Blob"])},
    "Blob": {
        "num": (1, "int32"), "channels": (2, "int32"), "height": (3, "int32"), "width": (4, "int32"),
        "data": (5, ["float"]), "shape": (7, "Shape"), "double_data": (8, ["double"]),
        "raw_data_type": (10, "int32"), "raw_data": (12, "bytes"),
    },
    "Shape": {"dim": (1, ["int64"])},
}  # fmt: skip
_WAYS_TO_WEIGHTS: Schema = {
    "net": {2: "v1", 100: "layer"},
    "layer": {7: "blob"},
    "v1": {6: "blob"},
    "blob": {5: 4, 6: 4, 8: 8, 9: 8, 12: 1, 13: 1},  # the values and their gradients, in each of three forms
}
_RAW_TYPES: dict[int, DType] = {0: F64, 1: F32, 2: F16}  # of NVIDIA's fork

NetParameter = declare("mo.caffe", _MESSAGES, "Net")


class Blob(NamedTuple):
    """`values` gives its elements as a vector. A blob is looked at only when a layer needs it."""

    shape: tuple[int, ...]
    values: Callable[[], Array]

    def read(self) -> Constant:
        check_shape(self.shape)
        if (values := self.values()).size != math.prod(self.shape):
            raise Error(f"it has {values.size} values, but the shape {list(self.shape)}")
        return values.reshape(self.shape)


# By name, the blobs of each layer that has this name.
StoredLayers: TypeAlias = dict[str, list[list[Blob]]]


def read_caffemodel(data: Array) -> StoredLayers:
    file, stored = WireFile(data), StoredLayers()
    net = file.parse(NetParameter(), _WAYS_TO_WEIGHTS, "net")
    for layer in (*net.layer, *net.layers):
        blobs = [Blob(_shape(blob), partial(_values, blob, file)) for blob in layer.blobs]
        stored.setdefault(layer.name.decode(errors="replace"), []).append(blobs)
    if not stored:
        raise DamagedError("it holds no layers, so it is damaged or no caffemodel")
    return stored


def written_blob(blob: Message) -> Blob:
    """A blob that the prototxt spells out."""
    shape = [blob.one(name, 0) for name in FOUR_SIZES]
    values = np.array(blob.all("data", float) or blob.all("double_data", float))
    return Blob(tuple(shape if any(shape) else blob.one("shape", Message()).all("dim", int)), lambda: values)


def _shape(blob: Any) -> tuple[int, ...]:
    sizes = tuple(getattr(blob, name) for name in FOUR_SIZES)
    return sizes if any(sizes) else tuple(blob.shape.dim)


def _values(blob: Any, file: WireFile) -> Array:
    if blob.raw_data:
        data, dtype = file.resolve(blob.raw_data), _RAW_TYPES.get(blob.raw_data_type)
        if dtype is None or data.size % dtype.itemsize:
            raise Error(f"its {data.size} raw bytes are not floats of the type {blob.raw_data_type}")
    else:
        dtype = F64 if blob.double_data else F32
        data = file.resolve_list(blob.double_data or blob.data, dtype)
    return in_memory_if_small(data).view(dtype)
