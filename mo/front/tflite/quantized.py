"""Lets translators work on real values. In the file, tensors carry their grids and no op is quantized by name.

So an op's operands are dequantized before its translator runs, and its results quantized after. The passes fuse each
such pair into a FakeQuantize, from which the runtime learns to run the layers in int8.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.tflite.file import LiteFile, entry
from mo.front.tflite.flatbuffer import Table
from mo.front.tflite.records import Operator
from mo.front.tflite.schema import RECURRENT_OPS, TABLES
from mo.front.tflite.tensors import Weights, element_type
from mo.graph.port import Tensor
from mo.graph.types import F32, I8, I16, U8, is_float
from mo.lowering.activations import clamp
from mo.lowering.casts import bit_cast
from mo.lowering.operands import cast
from mo.lowering.quantization import Grid, dequantize, quantize

# What each fused activation keeps its results between.
BOUNDS = {"RELU": (0, math.inf), "RELU6": (0, 6), "RELU_N1_TO_1": (-1, 1)}
_FUSED = "fused_activation_function"
# These pass codes on, or read them as plain integers.
_ON_CODES = {
    "Const", "DENSIFY", "CAST", "BITCAST", "SHAPE", "RANK", "ZEROS_LIKE", "FILL", "ONE_HOT", "READ_VARIABLE",
    "ASSIGN_VARIABLE", "WHILE", "IF", "STABLEHLO_CASE", "STABLEHLO_COMPOSITE", "BITWISE_XOR", "RIGHT_SHIFT", "NEG",
    "FLOOR_DIV", "FLOOR_MOD", "WHERE", "MATRIX_DIAG", "HASHTABLE_LOOKUP", "REDUCE_WINDOW", "STABLEHLO_REDUCE_WINDOW",
    "STABLEHLO_ADD", "STABLEHLO_MULTIPLY", "STABLEHLO_SCATTER",
}  # fmt: skip
# These only move or pick the elements of one operand, which needs no rounding if it has one grid for all.
_MOVING = {
    "RESHAPE", "SQUEEZE", "EXPAND_DIMS", "TRANSPOSE", "SLICE", "STRIDED_SLICE", "SPLIT", "SPLIT_V", "UNPACK", "GATHER",
    "GATHER_ND", "TILE", "BROADCAST_TO", "REVERSE_V2", "DEPTH_TO_SPACE", "SPACE_TO_DEPTH", "MAX_POOL_2D",
}  # fmt: skip
# The interpreter rescales nothing for these. Whatever the file says, their operands' codes are on the result's grid.
_ON_ONE_GRID = _MOVING | {
    "MAXIMUM", "MINIMUM", "SELECT", "SELECT_V2", "AVERAGE_POOL_2D", "RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR", "PAD",
    "PADV2", "MIRROR_PAD", "REVERSE_SEQUENCE", "SPACE_TO_BATCH_ND", "BATCH_TO_SPACE_ND", "EMBEDDING_LOOKUP", "TOPK_V2",
    "SCATTER_ND", "SPARSE_TO_DENSE", "MATRIX_SET_DIAG", "DYNAMIC_UPDATE_SLICE", "DILATE", "STABLEHLO_PAD",
    "STABLEHLO_GATHER", "STABLEHLO_MAXIMUM", "STABLEHLO_MINIMUM",
}  # fmt: skip
# For each layer, the ports of its data, its weights and its bias, whose scale is the product of the others'.
_LAYERS = {
    **dict.fromkeys(("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED", "CONV_3D"), (0, 1, 2)),
    **dict.fromkeys(("TRANSPOSE_CONV", "CONV_3D_TRANSPOSE"), (2, 1, 3)),
}
# For other ops, integers of 32 bits or more are plain numbers, whatever grid the converter has left on them.
_READ_WIDE_CODES = {*_LAYERS, *RECURRENT_OPS, "QUANTIZE", "DEQUANTIZE", "BATCH_MATMUL"}


def is_quantized(tensor: Table | None) -> bool:
    if tensor is None or (grid := tensor.quantization) is None or "int" not in tensor.type:
        return False
    return bool(grid.details_type != "NONE" or (grid.scale.size and (grid.scale[0] or grid.scale.any())))


class RealValues:
    def __init__(self, file: LiteFile, weights: Weights) -> None:
        self._file, self._weights = file, weights

    def call(
        self, function: Callable[..., Any], b: Translation, operands: Sequence[Any], options: dict[str, Any]
    ) -> Any:
        op, operator = b.record.op, b.record.payload
        quantized = [x for x in (*operator.inputs, *operator.outputs) if _has_codes(op, x)]
        if not quantized or op in _ON_CODES or _only_moves(op, operator, quantized):
            return function(b, *operands, **options)
        if op not in RECURRENT_OPS and _is_implied(options.get(_FUSED), operator.outputs):
            options = {**options, _FUSED: "NONE"}
        results = function(b, *(x and self._real(b, x, port) for port, x in enumerate(operands)), **options)
        pairs = zip(results if isinstance(results, list) else [results], operator.outputs, strict=False)
        return [self._codes(b, y, tensor) for y, tensor in pairs]

    def _real(self, b: Translation, x: Any, port: int) -> Any:
        op, tensors = b.record.op, b.record.payload.inputs
        if not isinstance(x, Tensor) or port >= len(tensors) or is_float(x.dtype):
            return x
        if op in _LAYERS and port == _LAYERS[op][2]:
            data, weights = (tensors[other] for other in _LAYERS[op][:2])
            if is_quantized(data) and is_quantized(weights):
                return dequantize(b, x, Grid(b.Multiply(self._grid(b, data).scale, self._grid(b, weights).scale)))
        if not _has_codes(op, tensor := tensors[port]):
            return x
        if x.dtype == U8 and _is_hybrid(op, b.record.payload):
            return dequantize(b, bit_cast(b, x, I8), self._grid(b, tensor)._replace(zero=None))
        if op in _ON_ONE_GRID and tensor.quantization.scale.size == 1:
            results = b.record.payload.outputs[:1]
            tensor = next((y for y in results if _has_codes(op, y) and y.type == tensor.type), tensor)
        grid = self._grid(b, tensor)
        return _clamped(b, x.node.inputs[0], grid) if _is_rounded_to_int16(x, grid) else dequantize(b, x, grid)

    def _codes(self, b: Translation, y: Any, tensor: Table | None) -> Any:
        if not isinstance(y, Tensor) or not is_float(y.dtype) or tensor is None or tensor.is_variable:
            return y
        if _has_codes(b.record.op, tensor):
            return quantize(b, y, self._grid(b, tensor), element_type(tensor))
        if "int" in tensor.type:
            raise Error(f"its operands are quantized, but its {tensor.type} result '{tensor.name}' has no scale")
        return y

    def _grid(self, b: Translation, tensor: Table) -> Grid:
        stored, dtype = tensor.quantization, element_type(tensor)
        if stored.details_type == "BLOCKWISE":
            return self._blocks(b, tensor)
        if stored.details_type != "NONE":
            raise UnsupportedError(
                f"the {stored.details_type.lower()} quantization of '{tensor.name}' is not supported"
            )
        scale, zero = np.array(stored.scale), stored.zero_point.astype(dtype)
        if not np.isfinite(scale).all() or zero.size not in (0, 1, scale.size) or (zero != stored.zero_point).any():
            raise Error(f"the scales or the zero points of '{tensor.name}' are damaged")
        axis = stored.quantized_dimension if scale.size > 1 and len(tensor.shape) != 1 else 0
        if scale.size > 1 and tensor.shape and tensor.shape[axis:][:1] != (scale.size,):
            raise Error(f"'{tensor.name}' has {scale.size} scales, which do not fit its axis {axis}")
        scale, zero = (values.reshape(()) if values.size == 1 else values for values in (scale, zero))
        return Grid(b.const(scale), b.const(zero) if zero.any() else None, axis)

    def _blocks(self, b: Translation, tensor: Table) -> Grid:
        """The scales and the zero points are tensors of their own. By default the blocks lie along the last axis."""
        blocks = self._file.buffer.table(TABLES["Blockwise"], tensor.quantization.details)
        block = blocks.block_shape or (*[1] * (len(tensor.shape) - 1), blocks.block_size)
        axis = block.index(max(block))
        if min(block) < 1 or len(block) != len(tensor.shape) or math.prod(block) != block[axis]:
            raise UnsupportedError(f"the blocks {list(block)} of '{tensor.name}' must lie along one axis")
        counts = [-(-size // each) for size, each in zip(tensor.shape, block, strict=True)]

        def parameter(index: int) -> Tensor:
            stored = self._weights.read(entry(b.record.payload.graph.tensors, index, "the tensor"))
            return b.Reshape(b.const(stored), counts)

        zero = parameter(blocks.zero_points) if blocks.zero_points > 0 else None
        return Grid(cast(b, parameter(blocks.scales), F32), zero, axis, block[axis])


def _has_codes(op: str, tensor: Any) -> bool:
    """The states of recurrent ops stay floats: the runtime keeps none in 16 bits."""
    if not is_quantized(tensor) or tensor.is_variable:
        return False
    return not tensor.type.endswith(("32", "64")) or op in _READ_WIDE_CODES


def _is_rounded_to_int16(x: Tensor, grid: Grid) -> bool:
    """Whether `x` is the 16-bit codes that an op has just put on this grid, which is one for the whole tensor."""
    if x.dtype != I16 or x.node.type != "Quantize" or grid.scale.shape != ():
        return False
    return [each.scalar for each in x.node.inputs[1:]] == [each.scalar for each in (grid.scale, grid.zero) if each]


def _clamped(b: Translation, x: Tensor, grid: Grid) -> Tensor:
    """`x` within the range of 16-bit codes. The runtime has no kernels for those, and their steps hardly show."""
    scale, zero = (float(each.scalar or 0) if each else 0 for each in (grid.scale, grid.zero))
    return clamp(b, x, *((code - zero) * scale for code in (-(2**15), 2**15 - 1)))


def _only_moves(op: str, operator: Operator, quantized: list[Table]) -> bool:
    if op not in _MOVING or operator.options.get(_FUSED, "NONE") != "NONE":
        return False
    is_dequantized = any(x is not None and "float" in x.type for x in operator.outputs)
    return not is_dequantized and all(x.quantization.scale.size == 1 and x.type != "int16" for x in quantized)


def _is_hybrid(op: str, operator: Operator) -> bool:
    """Whether it is a layer of floats with narrow weights. Early converters declared its signed weights as uint8."""
    has_weights = op in _LAYERS or op in RECURRENT_OPS or op == "EMBEDDING_LOOKUP"
    return (
        has_weights
        and any(x is not None and x.type == "float32" for x in operator.outputs[:1])
        and not any(map(is_quantized, operator.inputs[:1]))
    )


def _is_implied(activation: str | None, outputs: Sequence[Any]) -> bool:
    """Whether rounding to the result's codes keeps it within the activation's bounds anyway."""
    if activation not in BOUNDS or len(outputs) != 1 or not is_quantized(outputs[0]):
        return False
    (tensor,), (low, high) = outputs, BOUNDS[activation]
    scales, zeros = tensor.quantization.scale.tolist(), tensor.quantization.zero_point.tolist() or [0]
    if len(scales) != 1 or not scales[0] > 0 or tensor.type not in ("int8", "uint8"):
        return False
    codes = np.iinfo(tensor.type)
    return bool(low / scales[0] + zeros[0] < codes.min + 0.5 and high / scales[0] + zeros[0] > codes.max - 0.5)
