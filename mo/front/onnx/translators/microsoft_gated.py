"""The com.microsoft ops that onnxruntime's builder of language models writes for gates and linear attention."""

from __future__ import annotations

import math
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.onnx.functions import expand_standard
from mo.front.onnx.translators.causal_convolution import causal_convolution
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import declared_alike
from mo.graph.port import Tensor
from mo.lowering.activations import clamp, softplus, swish
from mo.lowering.normalization import rms_norm
from mo.lowering.operands import cast, equal_parts, positions, reshaped
from mo.ops.builder import Builder
from mo.utils.shape import sizes_between, sizes_of

_OPSET_WITH_LINEAR_ATTENTION = 27


def swiglu(b: Builder, gate: Tensor, up: Tensor, alpha: float, beta: float, limit: float) -> Tensor:
    """gate * sigmoid(alpha * gate) * (up + beta), after both are kept within the limit, the gate only from above."""
    if limit < math.inf:
        gate, up = b.Minimum(gate, limit), clamp(b, up, -limit, limit)
    return b.Multiply(swish(b, gate, alpha), b.Add(up, beta))


@microsoft("SwiGLU")
def clamped_swiglu(
    b: Translation,
    gate: Tensor,
    up: Tensor | None = None,
    *,
    activation_alpha: float = 1,
    activation_beta: float = 0,
    limit: float = 0,
    round_activation: int = 0,
) -> Tensor:
    gate, up = (gate, up) if up else equal_parts(b, gate, -1)
    return swiglu(b, gate, up, activation_alpha, activation_beta, limit if limit > 0 else math.inf)


@microsoft("ScaledSiLU")
def scaled_silu(b: Translation, x: Tensor, scale: Tensor | None = None, *, alpha: float = 1) -> Tensor:
    return b.Swish(b.Multiply(x, cast(b, scale, x.dtype) if scale else alpha))


@microsoft("GatedAdd")
def gated_add(b: Translation, x: Tensor, y: Tensor, gate: Tensor, projection: Tensor | None = None) -> Tensor:
    return b.Add(x, b.Multiply(y, b.Sigmoid(b.MatMul(gate, projection)) if projection else gate))


@microsoft("GatedRMSNorm")
def gated_rms_norm(
    b: Translation, x: Tensor, gain: Tensor, gate: Tensor, *, activation: str = "silu", epsilon: float = 1e-5
) -> Tensor:
    """Each run of features that is as long as the gain is normalized apart."""
    activate = parse_enum("activation", activation, {"silu": b.Swish, "swish": b.Swish, "sigmoid": b.Sigmoid})
    width = sizes_of(b, gain, 0)
    heads = reshaped(b, x, sizes_between(b, x, 0, -1), b.Divide(sizes_of(b, x, -1), width), width)
    return b.Multiply(reshaped(b, rms_norm(b, heads, gain, epsilon), b.ShapeOf(x)), activate(gate))


@microsoft("LinearAttentionGate")
def linear_attention_gate(
    b: Translation, x: Tensor, bias: Tensor, scale: Tensor, rate: Tensor | None = None
) -> list[Tensor]:
    decay = cast(b, b.Multiply(softplus(b, b.Add(cast(b, x, bias.dtype), bias)), scale), x.dtype)
    return [decay, b.Sigmoid(rate)] if rate else [decay]


@microsoft("LinearAttention")
def linear_attention(
    b: Translation,
    query: Tensor,
    key: Tensor,
    *rest: Tensor | None,
    q_num_heads: int,
    kv_num_heads: int,
    state_window: int = 0,
    **attributes: Any,
) -> list[Tensor]:
    """Unlike in ONNX's op, the queries and the keys may have fewer heads than the values."""
    _refuse_windows(state_window)
    if min(q_num_heads, kv_num_heads) < 1:
        raise Error("its numbers of heads must be positive")
    head_size, heads = b.Divide(sizes_of(b, query, 2), q_num_heads), max(q_num_heads, kv_num_heads)
    inputs = _with_heads(b, query, heads, head_size), _with_heads(b, key, kv_num_heads, head_size), *rest
    attributes |= {"q_num_heads": heads, "kv_num_heads": kv_num_heads}
    return expand_standard(b, _OPSET_WITH_LINEAR_ATTENTION, inputs, attributes)


def _with_heads(b: Builder, x: Tensor, heads: int, size: Tensor) -> Tensor:
    """[batch, steps, heads * size], by repeating each of the heads that `x` has."""
    outer, width = sizes_between(b, x, 0, 2), b.Multiply(size, heads)
    if width.elements and declared_alike(width.elements, x.dims[2:]):
        return x
    own = b.Divide(sizes_of(b, x, 2), size)
    sources = b.Divide(b.Multiply(positions(b, heads), own), heads)
    return reshaped(b, b.Gather(reshaped(b, x, outer, own, size), sources, 2), outer, width)


@microsoft("CausalConvWithState")
def causal_convolution_with_state(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    past: Tensor | None = None,
    *,
    ndim: int = 1,
    channels_last: int = 0,
    state_window: int = 0,
    **attributes: Any,
) -> list[Tensor]:
    _refuse_windows(state_window)
    if ndim != 1 or x.rank != 3:
        raise UnsupportedError("only one axis of steps and one of channels are supported")
    order = [0, 2, 1] if channels_last else [0, 1, 2]
    outputs = causal_convolution(
        b, b.Transpose(x, order), weights, bias, past and b.Transpose(past, order), **attributes
    )
    return [b.Transpose(y, order) for y in outputs]


def _refuse_windows(state_window: int) -> None:
    if state_window:
        raise UnsupportedError("a window of states, which serves speculative decoding, is not supported")
