"""The com.microsoft ops that tell attention where each token is."""

from __future__ import annotations

import math

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering.operands import cast, positions
from mo.lowering.rotary import rotary_embedding
from mo.utils import shape

_MAX_DISTANCE = 1 << 24


@microsoft("RotaryEmbedding")
def rotary(
    b: Translation,
    x: Tensor,
    position_ids: Tensor,
    cos: Tensor,
    sin: Tensor,
    *,
    num_heads: int = 0,
    is_packed_batching: int = 0,
    scale: float = 1,
    interleaved: int = 0,
    rotary_embedding_dim: int = 0,
) -> Tensor:
    if is_packed_batching or scale != 1:
        raise UnsupportedError("is_packed_batching and scale are not supported")
    if position_ids.rank < 2:  # the first position only
        steps = positions(b, shape.sizes_of(b, x, -2))
        position_ids = b.Unsqueeze(b.Add(steps, shape.as_int64(b, position_ids)), [0])
    heads = num_heads or b.Divide(shape.sizes_of(b, x, -1), b.Multiply(shape.sizes_of(b, cos, 1), 2))
    return rotary_embedding(
        b, x, cos, sin, position_ids, heads=heads, interleaved=bool(interleaved), width=rotary_embedding_dim
    )


@microsoft("MRotaryEmbedding")
def multimodal_rotary(
    b: Translation,
    x: Tensor,
    position_ids: Tensor,
    cos: Tensor,
    sin: Tensor,
    *,
    mrope_section: list[int],
    mrope_layout: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    interleaved: int = 0,
    is_packed_batching: int = 0,
    scale: float = 1,
) -> Tensor:
    """A token has a time, a row and a column. Each pair of features turns by one of the three."""
    if is_packed_batching:
        raise UnsupportedError("is_packed_batching is not supported")
    if cos.rank != 2 or len(mrope_section) != 3 or min(mrope_section) < 0 or sum(mrope_section) != hinted(cos.dims[1]):
        raise Error("its mrope_section must divide the width of its tables in three")
    streams = np.repeat([0, 1, 2], mrope_section)
    if parse_enum("mrope_layout", mrope_layout, {0: False, 1: True}):
        streams[:] = 0
        streams[1 : 3 * mrope_section[1] : 3], streams[2 : 3 * mrope_section[2] : 3] = 1, 2

    def picked(table: Tensor) -> Tensor:
        time, row, column = (
            b.Gather(table, b.Gather(shape.as_int64(b, position_ids), stream, 0), 0) for stream in range(3)
        )
        return b.Multiply(b.Select(streams == 0, time, b.Select(streams == 1, row, column)), scale)

    heads = num_heads or b.Divide(shape.sizes_of(b, x, -1), 2 * len(streams))
    return rotary_embedding(
        b, x, picked(cos), picked(sin), heads=heads, interleaved=bool(interleaved), width=rotary_embedding_dim
    )


@microsoft("GemmaRotaryEmbedding")
def gemma_rotary(
    b: Translation, angles: Tensor, query: Tensor, turned_query: Tensor, key: Tensor, turned_key: Tensor
) -> list[Tensor]:
    cos, sin = (b.Unsqueeze(cast(b, wave(angles), query.dtype), [1]) for wave in (b.Cos, b.Sin))
    return [b.Add(b.Multiply(x, cos), b.Multiply(y, sin)) for x, y in ((query, turned_query), (key, turned_key))]


@microsoft("RelativePositionBias")
def relative_position_bias(
    b: Translation, table: Tensor, queries: Tensor, keys: Tensor, *, max_distance: int, is_bidirectional: int = 0
) -> Tensor:
    """T5's: near distances have a bucket each, and far ones share theirs. `table` is stored column by column."""
    buckets = hinted(table.dims[0])
    if not isinstance(buckets, int):
        raise UnsupportedError("the number of buckets must be known")
    each_way = buckets // 2 if is_bidirectional else buckets
    if not 0 < (near := each_way // 2) < max_distance <= _MAX_DISTANCE:
        raise Error(f"its max_distance {max_distance} does not suit {buckets} buckets")
    offsets = np.arange(-max_distance, max_distance + 1)
    distances = np.abs(offsets) if is_bidirectional else np.maximum(-offsets, 0)
    far = np.log(np.maximum(distances, near) / near, dtype=np.float32) / math.log(max_distance / near)
    bucket_of = np.minimum(np.minimum(distances, near) + (far * (each_way - near)).astype(int), each_way - 1)
    bucket_of += each_way * (offsets > 0) * bool(is_bidirectional)
    rows, columns = (positions(b, shape.as_scalar(b, count)) for count in (queries, keys))
    places = b.Add(b.Subtract(columns, b.Unsqueeze(rows, [1])), max_distance)
    by_offset = b.Gather(b.Reshape(table, [1, -1, buckets]), bucket_of, 2)
    return b.Gather(by_offset, b.Minimum(b.Maximum(places, 0), 2 * max_distance), 2)
