"""An IR's constants, as views of its .bin file."""

from __future__ import annotations

import math
from functools import cached_property
from itertools import pairwise

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.origin import Origin
from mo.front.ir.document import Layer, number
from mo.graph.types import I32, STRING, Array, ir_name, is_opaque, named
from mo.graph.weights import Constant, Deferred, from_bytes, stored_size


class Constants:
    """Reads the .bin file beside the XML. An IR without constants needs none."""

    def __init__(self, origin: Origin) -> None:
        self._path, self._files = origin.path and origin.path.with_suffix(".bin"), origin.files
        self._given = None if origin.object is None else origin.partner

    @cached_property
    def _data(self) -> Array:
        if self._given is not None:
            return self._given
        if self._path is None:
            raise Error("the IR keeps its weights in a .bin file, so it must be given as a path or an openvino.Model")
        try:
            return self._files.map(self._path)
        except OSError as error:
            raise Error(f"cannot read the weights '{self._path}': {error.strerror}") from error

    def read(self, layer: Layer) -> Constant:
        if missing := [key for key in ("element_type", "shape", "offset", "size") if key not in layer.data]:
            raise Error(f"the constant has no '{missing[0]}'")
        dtype = named(layer.data["element_type"])
        shape = tuple(number(size, "a size") for size in layer.data["shape"].split(",") if size.strip())
        offset, size = (number(layer.data[key], f"its {key}") for key in ("offset", "size"))
        needed = 0 if dtype == STRING else stored_size(dtype, math.prod(shape))
        if min(shape, default=0) < 0 or size < needed:
            raise Error(f"{size} bytes do not hold {ir_name(dtype)}{list(shape)}")
        if offset < 0 or (size and offset + size > self._data.size):
            raise Error(f"its bytes {offset} to {offset + size} lie outside the {self._data.size} of the .bin file")
        data = self._data[offset : offset + size] if size else np.empty(0, np.uint8)
        if dtype == STRING:
            return _strings(data, math.prod(shape)).reshape(shape)
        if not is_opaque(dtype):
            return from_bytes(data[:needed], dtype, shape)

        def refuse() -> Array:
            raise UnsupportedError(f"the {ir_name(dtype)} elements of '{layer.name}' can be copied, but not read")

        return Deferred(dtype, shape, refuse, (data,), packed=data)


def _strings(data: Array, count: int) -> Array:
    """The count, the offsets of each string and of the end, then the text."""
    if not count:
        return np.empty(0, STRING)
    start = 4 * (count + 2)
    if data.size < start or data[:4].view(I32)[0] != count:
        raise Error(f"its bytes do not hold {count} strings")
    text = data[start:].tobytes()
    try:
        return np.array([text[a:b].decode() for a, b in pairwise(data[4:start].view(I32).tolist())], STRING)
    except UnicodeDecodeError:
        raise UnsupportedError("its strings are not UTF-8") from None
