"""What the narrow element types need beside Convert."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, Array, DType, bits, is_float
from mo.ops.definition import Op
from mo.ops.elementwise import Elementwise

# A narrow vector shorter than this is a bias or a set of zero points, and is better stored as floats.
_LONG_VECTOR = 1024


def limits(dtype: DType) -> Any:
    """numpy's `iinfo` or `finfo`, for any type."""
    source: Any = np if dtype.type.__module__ == "numpy" else import_module("ml_dtypes")
    return source.finfo(dtype) if is_float(dtype) else source.iinfo(dtype)


def is_quantized_weight(x: Tensor) -> bool:
    """Whether `x` is a constant of narrow codes that stays narrow: nothing that turns it into floats folds."""
    if x.constant is None or x.dtype == BOOL or bits(x.dtype) > (8 if is_float(x.dtype) else 16):
        return False
    return x.rank > 1 or x.constant.size >= _LONG_VECTOR


class Internal(Op, abstract=True):
    """An op that the IR lacks, and that stays whole until the back phase, so that rules can read what it means."""

    version = "internal"

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        raise Error(f"the IR has no {cls.type}, so the pass lower_quantization cannot be left out")


class ExactConvert(Internal, Elementwise):
    """A Convert to a type that is known to hold every value.

    What converts its output again may read its input instead. That is how types that OpenVINO lacks serve in a model.
    """

    attributes = {"destination_type": F32}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        return x.dims

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> Any:
        return node.destination_type

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Array:  # type: ignore[override]
        return x.astype(node.destination_type)

    @classmethod
    def folds(cls, node: Node, x: Tensor) -> bool:  # type: ignore[override]
        return True

    @classmethod
    def is_noop(cls, node: Node, x: Tensor) -> bool:
        return bool(x.dtype == node.destination_type)
