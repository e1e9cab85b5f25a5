"""The inputs of a net: those that it declares, and the tops of the layers that would load data."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error
from mo.front.caffe.layers import Layer
from mo.front.caffe.prototxt import Message
from mo.front.common.source import Input
from mo.graph.dim import Symbol
from mo.graph.types import F32
from mo.graph.weights import check_shape

# Each with the block that holds its batch size.
_IMAGE_LOADERS = {
    "Data": "data_param",
    "AnnotatedData": "data_param",
    "ImageData": "image_data_param",
    "WindowData": "window_data_param",
    "MemoryData": "memory_data_param",
}
FEEDING_TYPES = {"Input", "HDF5Data", *_IMAGE_LOADERS}
FOUR_SIZES = ("num", "channels", "height", "width")


def declared_inputs(net: Message) -> list[Input]:
    """Those that `input` names, before there was an Input layer."""
    names, sizes = net.all("input", str), net.all("input_dim", int)
    if sizes and len(sizes) != 4 * len(names):
        raise Error(f"it needs four of input_dim for each input, and has {len(sizes)} for {len(names)}")
    shapes = [sizes[start : start + 4] for start in range(0, len(sizes), 4)]
    return _inputs(names, shapes or listed_shapes(net, "input_shape"))


def fed_by(layer: Layer) -> list[Input]:
    if layer.type == "Input":
        return _inputs(layer.tops, listed_shapes(layer.group("input_param")))
    if layer.type == "DummyData":
        return _inputs(layer.tops, dummy_shapes(layer.group("dummy_data_param")))
    if layer.type not in _IMAGE_LOADERS:
        return _inputs(layer.tops, [])
    own, crop = layer.group(_IMAGE_LOADERS[layer.type]), layer.group("transform_param").one("crop_size", 0)
    sides = [crop or own.one(side, 0) or own.one(f"new_{side}", 0) for side in ("height", "width")]
    images = [own.one("batch_size", 0), own.one("channels", 0), *sides]
    return _inputs(layer.tops[:1], [images]) + _inputs(layer.tops[1:], [])


def listed_shapes(message: Message, field: str = "shape") -> list[list[int]]:
    return [shape.with_only("dim").all("dim", int) for shape in message.all(field, Message)]


def dummy_shapes(parameters: Message) -> list[list[int]]:
    """One shape for all tops, or one for each. The older fields list each size apart."""
    columns = [parameters.all(name, int) for name in FOUR_SIZES]
    if not all(columns):
        return listed_shapes(parameters)
    return [[column[min(top, len(column) - 1)] for column in columns] for top in range(max(map(len, columns)))]


def _inputs(names: Sequence[str], shapes: list[list[int]]) -> list[Input]:
    """A size that is not positive is open."""
    if not shapes:
        return [Input(name, F32, None) for name in names]
    if len(shapes) not in (1, len(names)):
        raise Error(f"it has {len(shapes)} shapes for {len(names)} inputs")
    for sizes in shapes:
        check_shape(tuple(max(size, 1) for size in sizes))
    return [
        Input(name, F32, tuple(size if size > 0 else Symbol("?") for size in shapes[at % len(shapes)]))
        for at, name in enumerate(names)
    ]
