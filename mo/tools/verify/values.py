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
from mo.tools.verify.sizes import Sizes, is_mask

# What to try in turn, while the original rejects the values or answers with NaN.
STYLES = ("usual", "positive", "ones", "zeros")

_KEEPS_VALUES = {"Convert", "Identity", "Reshape", "Squeeze", "Unsqueeze", "Transpose", "Slice", "StridedSlice", "Tile",
                 "Split", "VariadicSplit", "Broadcast", "Gather", "Pad", "Clamp", "Abs"}  # fmt: skip
_MIXES_VALUES = {"Concat", "Add", "Subtract", "Multiply", "Select", "Minimum", "Maximum"}
_COMPARISONS = {"Less", "LessEqual", "Greater", "GreaterEqual"}
_LENGTH_PORTS = {("LSTMSequence", 3), ("GRUSequence", 2), ("RNNSequence", 2), ("ReverseSequence", 1)}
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
    pending, seen = [x], {x}
    while pending:
        tensor = pending.pop()
        for port in tensor.readers:
            yield port
            node, following = port.node, []
            if node.type in _KEEPS_VALUES and port.idx == 0:
                following = node.outputs
            elif node.type in _MIXES_VALUES and not is_float(node.output.dtype):
                following = node.outputs if (node.type, port.idx) != ("Select", 0) else []
            for body in (node.bodies or {}).values():
                following = following + [link.node.output for link in body.inputs if link.port == port.idx]
            pending += [tensor for tensor in following if tensor not in seen]
            seen.update(following)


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
    if node.type in _COMPARISONS:
        other = node.inputs[1 - port.idx].node
        while other.type in _KEEPS_VALUES:
            other = other.inputs[0].node
        return other.type == "Range"
    return (node.type, port.idx) in _LENGTH_PORTS


def _sequence_length(sizes: Sizes, ports: list[InPort]) -> int:
    for port in ports:
        if (port.node.type, port.idx) in _LENGTH_PORTS and (shape := port.node.inputs[0].shape):
            return sizes.choose(shape[port.node.get("seq_axis", 1)], sizes.length)
    sequences = [(x, shape) for x, shape in sizes.shapes.items() if len(shape) > 1]
    for x, shape in sequences:
        for axis in range(1, len(x.shape or ())):
            if not isinstance(x.dims[axis], int):
                return shape[axis]
    return sequences[0][1][1] if sequences else sizes.length
