"""Decodes the options of custom ops. The schema gives them only as bytes, which by custom are a FlexBuffer's map."""

from __future__ import annotations

import struct
from collections.abc import Sized
from typing import Any

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.tflite.schema import ENUMS

_WINDOW = ("padding", "stride_w", "stride_h")
_POOL = (*_WINDOW, "filter_width", "filter_height", "fused_activation_function")
# MediaPipe's older ops store the interpreter's own C structs of int32, whose paddings count from 1.
_STRUCTS = {"Convolution2DTransposeBias": _WINDOW, "MaxPoolingWithArgmax2D": _POOL, "MaxUnpooling2D": _POOL}
_ENUMS = {
    "padding": dict(enumerate(ENUMS["Padding"], 1)),
    "fused_activation_function": dict(enumerate(ENUMS["Activation"])),
}
_VALUES_PER_BYTE = 16


def decoded(op: str, data: bytes) -> dict[str, Any]:
    """Bytes in no known form become the one option `custom_options`."""
    if op in _STRUCTS:
        return _from_struct(_STRUCTS[op], data)
    from flatbuffers import flexbuffers  # few models need it

    try:
        options = _plain(flexbuffers.GetRoot(data), [_VALUES_PER_BYTE * len(data)])
    except Exception:  # the library checks nothing, and so fails in any way
        options = None
    return options if isinstance(options, dict) else {"custom_options": data}


def _from_struct(names: tuple[str, ...], data: bytes) -> dict[str, Any]:
    if len(data) < 4 * len(names):
        raise Error(f"its options have {len(data)} bytes, and need {4 * len(names)}")
    fields = zip(names, struct.unpack_from(f"<{len(names)}i", data), strict=True)
    return {name: parse_enum(name, value, _ENUMS[name]) if name in _ENUMS else value for name, value in fields}


def _plain(value: Any, allowance: list[int]) -> Any:
    """A FlexBuffer's value as Python's. Its lists may hold each other or one long text, so their total is bounded."""
    if value.IsMap:
        keys, values = value.AsMap.Keys, value.AsMap.Values
        return dict(zip(_items(keys, allowance), _items(values, allowance), strict=True))
    if value.IsVector or value.IsTypedVector:
        return _items(value.AsVector if value.IsVector else value.AsTypedVector, allowance)
    plain = value.Value
    _spend(allowance, len(plain) if isinstance(plain, Sized) else 0)
    return plain


def _items(vector: Any, allowance: list[int]) -> list[Any]:
    _spend(allowance, len(vector))
    return [_plain(vector[index], allowance) for index in range(len(vector))]


def _spend(allowance: list[int], count: int) -> None:
    allowance[0] -= count
    if allowance[0] < 0:
        raise OverflowError
