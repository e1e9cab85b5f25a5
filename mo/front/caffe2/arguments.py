"""An op's arguments as Python values, and Caffe2's way of passing over those that it does not know."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.caffe2.nets import Op
from mo.front.common.attributes import parse_enum
from mo.front.common.signature_check import signature_fault
from mo.graph.types import BOOL, F16, F32, F64, I8, I16, I32, I64, U8, U16, DType

# Hints for GPUs, which the model helpers put on every op.
_HINTS = {"use_cudnn", "cudnn_exhaustive_search", "exhaustive_search", "ws_nbytes_limit", "shared_buffer"}
_TYPES = {
    (1, "FLOAT"): F32, (2, "INT32"): I32, (5, "BOOL"): BOOL, (6, "UINT8"): U8, (7, "INT8"): I8, (8, "UINT16"): U16,
    (9, "INT16"): I16, (10, "INT64"): I64, (12, "FLOAT16"): F16, (13, "DOUBLE"): F64,
}  # fmt: skip


def arguments_of(op: Op) -> dict[str, Any]:
    """Numbers, strings and lists of them. The `values` of a fill are an array, and nets are the record's subgraphs."""
    found: dict[str, Any] = {}
    for argument in op.message.arg:
        if (name := argument.name) in _HINTS or argument.HasField("n"):
            continue
        if name == "values":
            found[name] = _values(argument, op)
        elif argument.HasField("i") or argument.HasField("f"):
            found[name] = argument.i if argument.HasField("i") else argument.f
        elif argument.HasField("s"):
            found[name] = op.file.resolve(argument.s).tobytes().decode(errors="replace")
        elif argument.floats:
            found[name] = op.file.numbers(argument.floats, F32).tolist()
        else:
            found[name] = argument.ints[:] or [text.decode(errors="replace") for text in argument.strings]
    return found


def _values(argument: Any, op: Op) -> Any:
    if argument.HasField("s"):
        return op.file.resolve(argument.s)
    if argument.strings:
        return np.array(argument.strings[:], object)
    return op.file.numbers(argument.floats, F32) if argument.floats else np.array(argument.ints[:], I64)


@cache
def lenient(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, ignoring the keywords that it does not take. Published nets rely on that, misspellings included."""
    parameters = inspect.signature(function).parameters.values()
    takes_all = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters)
    known = {parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY}

    def call(b: Any, /, *operands: Any, **arguments: Any) -> Any:
        taken = {name: value for name, value in arguments.items() if takes_all or name in known}
        try:
            return function(b, *operands, **taken)
        except Exception as error:
            if not isinstance(error, Error) and (fault := signature_fault(function, operands, taken, error)):
                raise Error(fault) from error
            raise

    return call


def is_channels_last(order: str) -> bool:
    return parse_enum("order", str(order).upper(), {"NCHW": False, "NHWC": True})


def channel_axis(order: str) -> int:
    return -1 if is_channels_last(order) else 1


def element_type(code: int | str) -> DType:
    """The type that a number of `TensorProto.DataType`, or its name, stands for."""
    for (number, name), dtype in _TYPES.items():
        if str(code).upper() in (str(number), name):
            return dtype
    raise Error(f"the element type {code!r} is not supported")
