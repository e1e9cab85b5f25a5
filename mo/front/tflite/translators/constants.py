"""Ops that make tensors from sizes, and ops that change only a tensor's type."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import constant_ints, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, I32, I64, DType
from mo.graph.weights import Constant
from mo.lowering import casts, random
from mo.lowering.broadcasting import broadcast_sizes
from mo.lowering.operands import cast
from mo.lowering.quantization import fake_quantize_between
from mo.lowering.ranges import arange
from mo.utils import shape

_SMALLEST_WEIGHT = 1024


def output_type(b: Translation, port: int = 0) -> DType:
    """The type that the file declares for a result of the record in hand."""
    tensors = b.record.payload.outputs
    if port >= len(tensors) or tensors[port] is None:
        raise Error(f"its output {port} is missing")
    return element_type(tensors[port])


def index_type(name: str) -> DType:
    return parse_enum("type of indices", name, {"int32": I32, "int64": I64})


@translator("Const")
def const(b: Translation, *, value: Constant) -> Tensor:
    return b.const(value)


@translator("DENSIFY", "QUANTIZE")
def identity(b: Translation, x: Tensor) -> Tensor:
    """Sparse weights are expanded as they are read, and every op's results are put on their grids."""
    return x


@translator("DEQUANTIZE")
def dequantize(b: Translation, x: Tensor) -> Tensor:
    """Codes arrive as real values. Weights in f16 stay so in the IR."""
    if x.dtype == F16 and x.constant is not None and x.rank > 1 and x.constant.size >= _SMALLEST_WEIGHT:
        return b.annotated(foldable=False).Convert(x, destination_type=output_type(b))
    return cast(b, x, output_type(b))


@translator("FAKE_QUANT")
def fake_quant(b: Translation, x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    if not 2 <= num_bits <= 16:
        raise Error(f"its num_bits must be from 2 to 16, and is {num_bits}")
    return fake_quantize_between(b, x, b.const(min, F32), b.const(max, F32), num_bits, narrow_range)


@translator("CAST", "STABLEHLO_CONVERT")
def cast_(b: Translation, x: Tensor) -> Tensor:
    return casts.convert(b, x, output_type(b))


@translator("BITCAST")
def bit_cast(b: Translation, x: Tensor) -> Tensor:
    return casts.bit_cast(b, x, output_type(b))


@translator("SHAPE")
def shape_of(b: Translation, x: Tensor, *, out_type: str) -> Tensor:
    return b.ShapeOf(x, output_type=index_type(out_type))


@translator("RANK")
def rank(b: Translation, x: Tensor) -> Tensor:
    return cast(b, shape.rank_of(b, x), I32)


@translator("BROADCAST_ARGS")
def broadcast_args(b: Translation, first: Tensor, second: Tensor) -> Tensor:
    return broadcast_sizes(b, first, second)


@translator("FILL")
def fill(b: Translation, sizes: Tensor, value: Tensor) -> Tensor:
    return b.Broadcast(shape.as_scalar(b, value), sizes)


@translator("ZEROS_LIKE")
def zeros_like(b: Translation, x: Tensor) -> Tensor:
    return b.Broadcast(b.const(0, x.dtype), b.ShapeOf(x))


@translator("RANGE")
def range_(b: Translation, start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    return arange(b, start, limit, delta)


@translator("RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL")
def draw(b: Translation, sizes: Tensor, *, seed: int, seed2: int) -> Tensor:
    distribution = random.uniform if b.record.op == "RANDOM_UNIFORM" else random.normal
    return distribution(b, sizes, 0.0, 1.0, random.joint_seed(seed, seed2))


@translator("MULTINOMIAL")
def multinomial(b: Translation, logits: Tensor, count: Tensor, *, seed: int, seed2: int) -> Tensor:
    (samples,) = constant_ints(shape.as_scalar(b, count), "number of samples")
    return random.multinomial(b, logits, samples, output_type(b), random.joint_seed(seed, seed2))
