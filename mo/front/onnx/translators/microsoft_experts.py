"""Mixtures of experts. Each expert computes only the tokens that are routed to it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.onnx.translators.bit_packing import byte_codes
from mo.front.onnx.translators.microsoft import microsoft
from mo.front.onnx.translators.microsoft_gated import swiglu
from mo.front.onnx.translators.microsoft_weights import matmul_n_bits
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering.activations import gelu
from mo.lowering.boxes import sorting, where
from mo.lowering.matrices import gemm
from mo.lowering.operands import cast, equal_parts, reshaped, slice_axis
from mo.lowering.ordering import top_k
from mo.ops.builder import Builder
from mo.utils.shape import as_vector, sizes_of

# From an expert's number and its rows of tokens.
Layer: TypeAlias = Callable[[int, Tensor], Tensor]


class _Settings(NamedTuple):
    k: int = 1
    normalize_routing_weights: int = 0
    use_sparse_mixer: int = 0
    activation_type: str = "relu"
    activation_alpha: float = 1
    activation_beta: float = 0
    swiglu_fusion: int = 0
    swiglu_limit: float = math.inf
    swiglu_limit_after_activation: int = 0


@microsoft("MoE")
def experts(b: Translation, x: Tensor, logits: Tensor, first: Tensor, *rest: Tensor | None, **settings: Any) -> Tensor:
    """Two or three layers follow the router's logits, each as weights and a bias."""
    given = [first, *rest, *[None] * 5]

    def linear(weights: Tensor, bias: Tensor | None, expert: int, rows: Tensor) -> Tensor:
        return gemm(b, rows, b.Gather(weights, expert, 0), bias and b.Gather(bias, expert, 0), transpose_y=True)

    layers: list[Layer] = [partial(linear, w, given[at + 1]) for at in (0, 2, 4) if (w := given[at])]
    return _mixture(b, x, logits, None, _size(first, 0), layers, _Settings(**settings))


@microsoft("QMoE")
def quantized_experts(
    b: Translation,
    x: Tensor,
    logits: Tensor,
    first: Tensor,
    *rest: Tensor | None,
    expert_weight_bits: int = 4,
    block_size: int = 0,
    quant_type: str = "int",
    weights_prepacked: int = -1,
    accuracy_level: int = 0,
    **settings: Any,
) -> Tensor:
    """Three layers as weights, scales and a bias; then their zero points; then the router's own weights."""
    if quant_type != "int" or weights_prepacked == 1:
        raise UnsupportedError("only integer weights that are not packed for one device are supported")
    given = [first, *rest, *[None] * 12]
    zero_points, router_weights = given[9:12], given[12]

    def linear(at: int, bits: int, expert: int, rows: Tensor) -> Tensor:
        packed, scales, bias, zeros = (
            y and b.Gather(y, expert, 0) for y in (*given[3 * at : 3 * at + 3], zero_points[at])
        )
        if packed is None or scales is None or packed.rank != 2 or bits < 1:
            raise Error("its weights must have rank 3, scales, and a positive number of bits")
        outputs, inputs = _size(packed, 0), _size(packed, 1) * 8 // bits
        if zeros and scales.rank == 1:  # these are packed along the outputs
            zeros = cast(b, byte_codes(b, zeros, bits, outputs), scales.dtype)
        block = inputs // _size(scales, 1) if scales.rank == 2 else inputs
        return matmul_n_bits(
            b, rows, packed, scales, zeros, None, bias, K=inputs, N=outputs, block_size=block, bits=bits
        )

    widths = [settings.pop(f"fc{number}_expert_weight_bits", expert_weight_bits) for number in (1, 2, 3)]
    layers: list[Layer] = [partial(linear, at, bits) for at, bits in enumerate(widths) if given[3 * at]]
    return _mixture(b, x, logits, router_weights, _size(first, 0), layers, _Settings(**settings))


def _size(weights: Tensor, axis: int) -> int:
    if not isinstance(size := hinted(weights.dims[axis]), int):
        raise UnsupportedError(f"the sizes of '{weights.label}' must be known")
    return size


def _mixture(
    b: Builder,
    x: Tensor,
    logits: Tensor,
    weights: Tensor | None,
    count: int,
    layers: Sequence[Layer],
    settings: _Settings,
) -> Tensor:
    if settings.use_sparse_mixer or settings.swiglu_limit_after_activation:
        raise UnsupportedError("use_sparse_mixer and swiglu_limit_after_activation are not supported")
    if len(layers) < 2 or not 0 < settings.k <= count:
        raise Error(f"it needs two layers, and a k between 1 and its {count} experts")
    width = sizes_of(b, x, -1)
    tokens, chosen = reshaped(b, x, -1, width), top_k(b, logits, b.const(settings.k))[1]
    shares = b.GatherElements(weights or b.Softmax(logits, axis=1), chosen, axis=1)
    if settings.normalize_routing_weights:
        shares = b.Divide(shares, b.ReduceSum(shares, [1], keep_dims=True))
    # A slot is one of a token's k choices.
    slots = [where(b, b.Equal(as_vector(b, chosen), expert)) for expert in range(count)]
    results = [
        layers[1](expert, _hidden(b, b.Gather(tokens, b.Divide(own, settings.k), 0), expert, layers, settings))
        for expert, own in enumerate(slots)
    ]
    by_slot = b.Gather(b.Concat(*results, axis=0), sorting(b, b.Concat(*slots, axis=0)), 0)
    weighted = b.Multiply(reshaped(b, by_slot, -1, settings.k, width), b.Unsqueeze(shares, [2]))
    return reshaped(b, b.ReduceSum(weighted, [1]), b.ShapeOf(x))


def _hidden(b: Builder, rows: Tensor, expert: int, layers: Sequence[Layer], settings: _Settings) -> Tensor:
    y, up = layers[0](expert, rows), layers[2](expert, rows) if len(layers) > 2 else None
    if settings.activation_type in ("swiglu", "geglu") and up is None:
        if settings.swiglu_fusion == 2:
            y, up = equal_parts(b, y, 1)
        else:
            y, up = (slice_axis(b, y, 1, start, step=2) for start in (0, 1))
    if settings.activation_type == "swiglu" and up:
        return swiglu(b, y, up, settings.activation_alpha, settings.activation_beta, settings.swiglu_limit)
    by_tanh = partial(gelu, b, approximate=True)
    activations: dict[str, Callable[[Tensor], Tensor]] = {
        "relu": b.Relu, "silu": b.Swish, "gelu": by_tanh, "geglu": by_tanh, "identity": lambda y: y,
        "relu2": lambda y: b.Multiply(b.Relu(y), y),
    }  # fmt: skip
    y = parse_enum("activation_type", settings.activation_type, activations)(y)
    return b.Multiply(y, up) if up else y
