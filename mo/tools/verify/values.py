"""Makes up input values that a model accepts, from how its graph uses them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

import numpy as np

from mo.graph.dim import Dim
from mo.graph.node import Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import BOOL, STRING, Array, is_float
from mo.graph.walk import carries_data, data_inputs, downstream, upstream
from mo.graph.wiring import Wiring
from mo.ops.elementwise import Comparison
from mo.ops.recurrent import Recurrent
from mo.tools.verify.sizes import Sizes, is_mask

# What to try in turn, while the original rejects the values or answers with NaN.
STYLES = ("usual", "positive", "ones", "zeros")

_SAMPLE_RATE = 16000
_FEW = 8


def make_value(
    x: Tensor, sizes: Sizes, style: str, random: np.random.Generator, is_pixels: bool, flags_on: bool
) -> Array:
    """A value for the input `x`. `is_pixels` says that it is about to be normalized from 0..255."""
    shape = sizes.shapes[x]
    if x.dtype == STRING:
        return random.choice(["a", "short text", "7"], shape)
    if style in ("ones", "zeros"):
        return np.full(shape, style == "ones", x.dtype)
    if is_flag(x):
        return np.full(shape, flags_on)
    if is_pixels:
        return random.integers(0, 256, shape).astype(x.dtype)
    return np.asarray(_numbers(x, sizes, style, random)).astype(x.dtype)


def is_flag(x: Tensor) -> bool:
    return x.dtype == BOOL and x.shape in ((), (1,))


def _numbers(x: Tensor, sizes: Sizes, style: str, random: np.random.Generator) -> Array:
    shape, name, ports = sizes.shapes[x], x.label.lower(), list(_uses(x))
    limits = [size for port in ports for dim in _indexed(port) if isinstance(size := sizes.of(dim), int)]
    limit = max(min(limits), 1) if limits else None
    if is_mask(x) and not limit:
        return _padding_mask(shape, padded=style == "usual")
    if x.dtype == BOOL:
        return random.random(shape) < 0.5
    if is_float(x.dtype) and not limit:
        if len(shape) <= 1 and math.prod(shape) <= _FEW and max(map(len, sizes.shapes.values())) > 1:
            return random.uniform(0.5, 1, shape)  # settings beside the data, such as scales and thresholds
        return random.standard_normal(shape) if style == "usual" else random.uniform(0.1, 0.9, shape)
    if name in ("axis", "axes"):
        return np.arange(math.prod(shape)).reshape(shape)
    if "position" in name and shape:
        return np.broadcast_to(sizes.past + np.arange(shape[-1]), shape) % (limit or 1 << 30)
    if limit:
        return random.integers(0, limit if is_float(x.dtype) else min(limit, np.iinfo(x.dtype).max), shape)
    if re.fullmatch("sr|sampl(e|ing)_?rate", name):
        return np.full(shape, _SAMPLE_RATE)
    if math.prod(shape[1:]) == 1 and ("len" in name or any(map(_reads_length, ports))):
        longest = _sequence_length(sizes, ports)
        return np.maximum(longest - 2 * np.arange(math.prod(shape)), 1).reshape(shape)
    if x.dtype.itemsize == 1:
        return random.integers(np.iinfo(x.dtype).min, np.iinfo(x.dtype).max, shape, endpoint=True)
    return random.integers(1, 6 if style == "usual" else 3, shape)


def _padding_mask(shape: tuple[int, ...], padded: bool) -> Array:
    """Ones, but for the end of the last row in a batch."""
    mask = np.ones(shape)
    if padded and len(shape) > 1 and shape[0] > 1 and shape[-1] > 3:
        mask[-1, ..., -2:] = 0
    return mask


def _uses(x: Tensor) -> Iterator[InPort]:
    """The ports that the elements of `x` reach more or less as they are, those in bodies included."""

    def passes_on(port: InPort) -> bool:
        node = port.node
        offsets_integers = node.is_op("Add", "Subtract", "Multiply", "Minimum", "Maximum") and not is_float(
            node.output.dtype
        )
        return carries_data(port) or node.is_op("Convert", "Clamp", "Abs") or offsets_integers

    return downstream([x], passes_on, Wiring(x.node.graph))


def _indexed(port: InPort) -> list[Dim]:
    """The sizes of the axes that the elements at `port` are indices into."""
    node = port.node
    if (node.type, port.idx) == ("OneHot", 0):
        return list(node.inputs[1].elements or ())
    if port.idx != 1 or not (shape := node.inputs[0].shape):
        return []
    if node.type in ("GatherND", "ScatterNDUpdate"):
        first, depth = node.get("batch_dims", 0), (node.inputs[1].shape or (None,))[-1]
        return list(shape[first : first + depth] if isinstance(depth, int) else shape)
    if node.type.startswith(("Gather", "Scatter", "Embedding")) and (axis := _axis(node)) is not None:
        return [shape[axis]]
    return []


def _axis(node: Node) -> int | None:
    return 0 if node.type.startswith("Embedding") else node.get("axis", node.inputs[-1].scalar)


def _reads_length(port: InPort) -> bool:
    """Whether the elements at `port` say where sequences end: for an RNN, or in a comparison with positions."""
    node = port.node
    if node.is_op(Comparison) and not node.definition.commutative:
        other = upstream(
            [node.inputs[1 - port.idx]], lambda maker: maker.inputs if maker.type == "Convert" else data_inputs(maker)
        )
        return any(x.node.type == "Range" for x in other)
    return _is_length_port(port)


def _is_length_port(port: InPort) -> bool:
    node = port.node
    return (
        port.idx == 1 + node.definition.states
        if node.is_op(Recurrent)
        else (node.type, port.idx) == ("ReverseSequence", 1)
    )


def _sequence_length(sizes: Sizes, ports: list[InPort]) -> int:
    for port in ports:
        if _is_length_port(port) and (shape := port.node.inputs[0].shape):
            return sizes.choose(shape[port.node.get("seq_axis", 1)], sizes.length)
    sequences = [(x, shape) for x, shape in sizes.shapes.items() if len(shape) > 1]
    for x, shape in sequences:
        for axis in range(1, len(x.shape or ())):
            if not isinstance(x.dims[axis], int):
                return shape[axis]
    return sequences[0][1][1] if sequences else sizes.length
