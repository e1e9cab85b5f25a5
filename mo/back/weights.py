"""The .bin file: constants streamed piece by piece, each stored once."""

from __future__ import annotations

from typing import BinaryIO, NamedTuple, TypeAlias

import numpy as np

from mo.back.chunks import CHUNK_BYTES, chunks
from mo.back.duplicates import EqualConstants
from mo.back.fp16 import write_fp16
from mo.back.stream import Stream
from mo.error import located
from mo.graph.node import Node
from mo.graph.types import F16, F32, STRING, U8, DType, bits
from mo.graph.weights import Constant, Deferred, has_rows, load, pack

SHARED = "equals a constant kept in f32"
SAVES_LITTLE = "the model is small"
_ALIGNMENT, _LARGE_ALIGNMENT, _LARGE = 8, 64, 1 << 12
_PADDING = np.zeros(_LARGE_ALIGNMENT, U8)


class Stored(NamedTuple):
    """Where a constant is in the .bin. `reason` says why it is still f32, where compression was asked for."""

    dtype: DType
    offset: int
    size: int
    reason: str = ""


Storage: TypeAlias = dict[Node, Stored]


def store_weights(nodes: list[Node], file: BinaryIO) -> Storage:
    """Write the values of these Const nodes, and return where and how each is stored.

    A node that is `compressible` becomes f16 if its values allow. Those come last, so that they find any exact equal.
    """
    np.empty(CHUNK_BYTES, U8)  # once it has freed such a block, glibc keeps smaller ones, and need not map each anew
    with Stream(file) as stream:
        writer = _WeightsWriter(stream)
        for node in sorted(nodes, key=_is_compressible):
            try:
                writer.storage[node] = writer.store(node)
            except OSError:
                raise
            except Exception as error:
                raise located(error, node.describe()) from error
    return writer.storage


def _is_compressible(node: Node) -> bool:
    return node.compressible and node.output.dtype == F32 and len(node.output.dims) > 1


class _WeightsWriter:
    def __init__(self, stream: Stream) -> None:
        self.storage: Storage = {}
        self._stream = stream
        self._written = EqualConstants[Node]()

    def store(self, node: Node) -> Stored:
        constant, dtype = _stored_form(node.output.constant), node.output.dtype  # type: ignore[arg-type]
        data = constant if has_rows(constant) else load(constant)
        compress, reason = _is_compressible(node), node.meta.f32_reason
        if (first := self._written.setdefault(constant, node, data)) is not node:
            stored = self.storage[first]
            if compress:
                return stored if stored.dtype == F16 or _is_compressible(first) else stored._replace(reason=SHARED)
            return Stored(dtype, stored.offset, stored.size, reason)
        stream = self._stream
        stream.write(_PADDING[: -stream.position % (_LARGE_ALIGNMENT if data.size >= _LARGE else _ALIGNMENT)])
        start = stream.position
        if compress:
            axis = min(node.meta.channel_axis, len(data.shape) - 2)
            if not (reason := write_fp16(stream, data, axis)):
                return Stored(F16, start, stream.position - start)
        for piece in chunks(data):
            stream.write(piece)
        return Stored(dtype, start, stream.position - start, reason)


def _stored_form(constant: Constant) -> Constant:
    """The constant itself, or its bytes where the IR does not store it element by element."""
    if isinstance(constant, Deferred) and constant.packed is not None:
        return constant.packed
    if constant.dtype == STRING:
        texts = [
            text if isinstance(text, bytes) else text.encode(errors="surrogateescape") for text in load(constant).flat
        ]
        header = np.array([len(texts), 0, *np.cumsum([len(text) for text in texts])], np.int32)
        return np.frombuffer(header.tobytes() + b"".join(texts), U8)
    if (width := bits(constant.dtype)) < 8:
        return Deferred(U8, (-(-constant.size * width // 8),), lambda: pack(load(constant)), (constant,))
    return constant
