"""The com.microsoft ops whose weights are packed into a few bits each."""

from __future__ import annotations

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.bit_packing import byte_codes
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import is_static
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, U8, is_float
from mo.lowering.operands import cast, slice_axis
from mo.lowering.quantization import Grid, dequantize
from mo.utils import shape

_FP4 = [0, 1 / 192, 2 / 3, 1, 1 / 3, 1 / 2, 1 / 6, 1 / 4]
_NF4 = [-1, -0.6961928, -0.52507305, -0.39491749, -0.28444138, -0.18477343, -0.09105004, 0,
        0.0795803, 0.1609302, 0.2461123, 0.33791524, 0.44070983, 0.562617, 0.72295684, 1]  # fmt: skip


@microsoft("MatMulNBits")
def matmul_n_bits(
    b: Translation,
    x: Tensor,
    packed: Tensor,
    scales: Tensor,
    zeros: Tensor | None = None,
    block_of: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    K: int,
    N: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,  # only permits less accuracy
    weight_prepacked: int = 0,
) -> Tensor:
    if weight_prepacked or (is_static(packed.shape) and 0 in packed.dims):
        raise UnsupportedError("weights that are left out, or packed for one device, are not supported")
    if block_size < 1:
        raise Error(f"the block size {block_size} is not positive")
    blocks = -(-K // block_size)
    codes = byte_codes(b, b.Reshape(packed, [N, blocks, -1]), bits)
    if zeros is None:
        zeros = b.const(2 ** (bits - 1), U8)
    else:
        zeros = b.Reshape(zeros, [N, -1])
        zeros = b.Unsqueeze(zeros if is_float(zeros.dtype) else byte_codes(b, zeros, bits, blocks), [2])
    scales = b.Reshape(scales, [N, blocks, 1])
    if block_of:
        codes = b.Reshape(codes, [N, -1, 1])
        block_of = b.Pad(block_of, [0], shape.join(b, b.Subtract(blocks * block_size, shape.sizes_of(b, block_of, 0))))
        scales = b.Gather(scales, block_of, 1)
        zeros = b.Gather(cast(b, zeros, scales.dtype), block_of, 1) if zeros.rank else zeros
    weights = b.Reshape(dequantize(b, codes, Grid(scales, zeros)), [N, blocks * block_size])
    if spare := blocks * block_size - K:  # to slice the weights instead would make the runtime expand them
        x = b.Pad(x, [0] * x.rank, [0] * (x.rank - 1) + [spare])
    y = b.MatMul(x, weights, transpose_b=True)
    return b.Add(y, bias) if bias else y


@microsoft("GatherBlockQuantized")
def gather_block_quantized(
    b: Translation,
    table: Tensor,
    indices: Tensor,
    scales: Tensor,
    zeros: Tensor | None = None,
    *,
    gather_axis: int = 0,
    quantize_axis: int = 1,
    block_size: int = 128,
    bits: int = 4,
) -> Tensor:
    if table.dtype == U8:
        table = byte_codes(b, table, bits)
        zeros = byte_codes(b, zeros, bits, shape.sizes_of(b, scales, -1)) if zeros else b.const(2 ** (bits - 1), U8)
    values = dequantize(b, table, Grid(scales, zeros, quantize_axis, block_size))
    return b.Gather(values, indices, gather_axis % table.rank)


@microsoft("MatMulBnb4")
def matmul_bnb4(
    b: Translation,
    x: Tensor,
    packed: Tensor,
    scales: Tensor,
    *,
    K: int,
    N: int,
    block_size: int,
    quant_type: int,
    transB: int = 1,
    training_mode: int = 0,
) -> Tensor:
    """Each byte holds two indices into a table of levels, the first in its high bits."""
    if quant_type not in (0, 1):
        raise UnsupportedError(f"the quant_type {quant_type} is not known")
    levels = np.array(_NF4 if quant_type else _FP4 + [-level for level in _FP4])
    pairs = np.stack([levels.repeat(16), np.tile(levels, 16)], axis=1)
    indices = cast(b, cast(b, b.Reshape(packed, [-1, 1]), F32), I32)  # by way of floats, the bytes count as a weight
    values = slice_axis(b, shape.as_vector(b, b.Gather(b.const(pairs, x.dtype), indices, 0)), 0, 0, N * K)
    weights = b.Reshape(dequantize(b, values, Grid(scales, None, 0, block_size)), [N, K])
    return b.MatMul(x, weights, transpose_b=bool(transB))
