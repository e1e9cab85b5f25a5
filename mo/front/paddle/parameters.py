"""Maps a model's weights. The file has no names: its tensors are the program's stored ones, sorted by name."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator, Mapping

from mo.error import Error, about
from mo.front.paddle.program import TYPE_NAMES, Declared, element_type
from mo.graph.types import Array
from mo.graph.weights import Constant, check_shape, copy_out, from_bytes, release

_MAX_DESCRIPTION = 512
_MAPPED_BYTES, _SMALL_FILE = 1 << 22, 1 << 23
_MISMATCH = "so it is damaged or belongs to another model"


def read_parameters(data: Array, stored: Mapping[str, Declared]) -> dict[str, Constant]:
    data = copy_out(data) if data.size <= _SMALL_FILE else data  # at once, and not each small tensor by itself
    tensors, position, released = {}, 0, 0
    for name in sorted(stored):
        with about(f"the tensor '{name}'"):
            found, start = _header(data, position)
            _check(found, stored[name])
            dtype = element_type(found.dtype)
            position = start + math.prod(found.sizes) * dtype.itemsize
            if position > data.size:
                raise Error("the file ends within it, so it is truncated")
            tensors[name] = from_bytes(data[start:position], dtype, tuple(found.sizes))
        if position > released + _MAPPED_BYTES:  # each header that we read maps the pages around it
            release(data[released:position])
            released = position
    release(data)
    if position != data.size:
        raise Error(f"{data.size - position:,} bytes follow the program's {len(stored)} tensors, {_MISMATCH}")
    return tensors


def _header(data: Array, position: int) -> tuple[Declared, int]:
    """A tensor's type and sizes, and where its elements begin."""
    try:
        version, levels = struct.unpack_from("<IQ", data.data, position)
        position += 12
        if version or levels > 8:
            raise Error(f"no tensor begins where it should, {_MISMATCH}")
        for _ in range(levels):  # the offsets of sequences, which no weight needs
            position += 8 + struct.unpack_from("<Q", data.data, position)[0]
        version, length = struct.unpack_from("<II", data.data, position)
    except (struct.error, OverflowError) as error:
        raise Error("the file ends before it, so it is truncated or belongs to another model") from error
    position += 8
    # A TensorDesc: by turns a tag and a number, which is first the type and then each size.
    numbers = list(_varints(data[position : position + min(length, _MAX_DESCRIPTION)].tobytes()))
    if version or len(numbers) % 2 or numbers[::2] != [0x08] + [0x10] * (len(numbers) // 2 - 1):
        raise Error(f"its description cannot be read, {_MISMATCH}")
    return Declared(TYPE_NAMES.get(numbers[1], f"number {numbers[1]}"), numbers[3::2]), position + length


def _varints(data: bytes) -> Iterator[int]:
    value = shift = 0
    for byte in data:
        value, shift = value | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            yield value
            value = shift = 0


def _check(found: Declared, declared: Declared) -> None:
    """A scalar may be a vector of one, as before Paddle 2.5. The types may differ, since quantizers narrow them."""
    check_shape(tuple(found.sizes))
    is_open = min(declared.sizes, default=0) < 0
    is_single = math.prod(found.sizes) == math.prod(declared.sizes) == 1
    if list(found.sizes) != list(declared.sizes) and not (is_open or is_single):
        raise Error(f"it is {list(found.sizes)} here and {list(declared.sizes)} in the program, {_MISMATCH}")
