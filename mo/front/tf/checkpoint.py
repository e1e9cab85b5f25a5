"""The tensors of a checkpoint: an index with shards of data, or the single files of TensorFlow before 0.12."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from google.protobuf.message import DecodeError

from mo.error import Error, UnsupportedError, about
from mo.front.common.wire import Schema, WireFile
from mo.front.file_diagnosis import stand_in
from mo.front.tf import proto
from mo.front.tf.partners import is_file
from mo.front.tf.table import checksum, read_table
from mo.front.tf.tensors import element_type, read_tensor
from mo.graph.source_files import SourceFiles
from mo.graph.types import STRING, Array, DType
from mo.graph.weights import Constant, Deferred, check_shape, from_bytes, load, load_rows, release
from mo.ops.values import SMALL_BYTES

Region: TypeAlias = tuple[range, ...]  # of a tensor, on each axis

_WAYS_TO_WEIGHTS: Schema = {"slices": {2: "slice"}, "slice": {3: "tensor"}, "tensor": {4: 1, 5: 4, 6: 8}}


class Checkpoint:
    """Only the tensors that are asked for are looked at, and each is held against its checksum."""

    def __init__(self, prefix: str, files: SourceFiles) -> None:
        self.prefix, self._files = prefix, files
        self._is_bundle = is_file(f"{prefix}.index") or not is_file(prefix)  # some leave a file there, as a marker
        index = Path(f"{prefix}.index" if self._is_bundle else prefix)
        data = self._map(index)
        with about(f"the checkpoint '{index}'"):
            self._table = read_table(data)
            self._header = self._message(b"", "BundleHeader" if self._is_bundle else "SavedSlices")
            if self._is_bundle and self._header.endianness:
                raise UnsupportedError("it was written on a big-endian machine")
        self._listed = {} if self._is_bundle else {entry.name: entry for entry in self._header.meta.tensor}

    def __contains__(self, name: str) -> bool:
        return name in self._listed or name.encode() in self._table

    def shape(self, name: str) -> tuple[int, ...]:
        return _sizes(self._entry(name).shape)

    def _entry(self, name: str) -> Any:
        return self._listed.get(name) or self._message(name.encode(), "BundleEntry")

    def tensor(self, name: str, region: Region | None = None) -> Constant:
        """A stored tensor, or a region of it."""
        if name not in self:
            raise Error(f"the checkpoint '{self.prefix}' has no tensor '{name}'")
        with about(f"the tensor '{name}' of the checkpoint"):
            entry = self._entry(name)
            dtype, shape = element_type(entry.dtype), _sizes(entry.shape)
            whole = tuple(map(range, shape))
            if dtype == STRING:
                raise UnsupportedError("it holds strings")
            if region is not None and not _is_within(region, whole):
                raise Error(f"its shape {list(shape)} lacks the part that the graph restores")
            region = whole if region is None else region
            if not entry.slices:
                return _assembled([(whole, self._in_shard(entry))], region, dtype)
            parts = {_region(part, shape): _key(name, part) for part in entry.slices}
            if not all(_is_within(part, whole) for part in parts) or sum(map(_size, parts)) != _size(whole):
                raise Error("its slices do not make up its shape")
            wanted = [part for part in parts if _size(_shared(part, region))]
            return _assembled([(part, self._slice(parts[part], entry.dtype, part)) for part in wanted], region, dtype)

    def _slice(self, key: bytes, dtype: int, part: Region) -> Constant:
        shape = tuple(map(len, part))
        if self._is_bundle:
            if (entry := self._message(key, "BundleEntry")).dtype != dtype or _sizes(entry.shape) != shape:
                raise Error("its slices do not make up its shape")
            return self._in_shard(entry)
        file = WireFile(self._value(key))
        tensor = file.parse(proto.message_class("SavedSlices")(), _WAYS_TO_WEIGHTS, "slices").data.data
        tensor.MergeFrom(type(tensor)(dtype=dtype, tensor_shape={"dim": [{"size": size} for size in shape]}))
        return read_tensor(tensor, file)

    def _in_shard(self, entry: Any) -> Constant:
        path = Path(f"{self.prefix}.data-{entry.shard_id:05}-of-{self._header.num_shards:05}")
        dtype, shape, end = element_type(entry.dtype), _sizes(entry.shape), entry.offset + entry.size
        data = self._map(path)
        if not 0 <= entry.offset <= end <= data.size:
            cause = stand_in(data) or f"it is truncated, and lacks the bytes up to {end}"
            raise Error(f"cannot read '{path}': {cause}")
        if checksum(data[entry.offset : end]) != entry.crc32c:
            raise Error(f"its checksum does not match, so '{path}' is damaged or belongs to another checkpoint")

        def mapped() -> Constant:
            return from_bytes(self._map(path)[entry.offset : end], dtype, shape)

        if self._files.keeps_open(path):
            return from_bytes(data[entry.offset : end], dtype, shape)
        if entry.size <= SMALL_BYTES or not shape:
            return load(mapped()).copy()
        return Deferred(dtype, mapped().shape, lambda: load(mapped()), rows=lambda a, b: load_rows(mapped(), a, b))

    def _map(self, path: Path) -> Array:
        try:
            return self._files.map(path)
        except OSError as error:
            raise Error(f"cannot read the checkpoint's file '{path}': {error.strerror}") from error

    def _value(self, key: bytes) -> Array:
        if key not in self._table:
            raise Error("a part of it is missing")
        return self._table[key]

    def _message(self, key: bytes, kind: str) -> Any:
        try:
            return proto.message_class(kind).FromString(self._value(key).tobytes())
        except DecodeError as error:
            raise Error("it is damaged") from error


def _sizes(shape: Any) -> tuple[int, ...]:
    sizes = tuple([dim.size for dim in shape.dim])
    check_shape(sizes)
    return sizes


def _region(part: Any, shape: tuple[int, ...]) -> Region:
    """An extent without a length is its whole axis."""
    if len(part.extent) != len(shape):
        raise Error("its slices do not make up its shape")
    return tuple(range(x.start, x.start + (x.length or size)) for x, size in zip(part.extent, shape, strict=True))


def _size(region: Region) -> int:
    return math.prod(map(len, region))


def _is_within(part: Region, whole: Region) -> bool:
    return len(part) == len(whole) and all(0 <= a.start <= a.stop <= b.stop for a, b in zip(part, whole, strict=True))


def _shared(first: Region, second: Region) -> Region:
    return tuple(range(max(a.start, b.start), min(a.stop, b.stop)) for a, b in zip(first, second, strict=True))


def _index(part: Region, within: Region) -> tuple[slice, ...]:
    return tuple(slice(a.start - b.start, a.stop - b.start) for a, b in zip(part, within, strict=True))


def _assembled(pieces: Sequence[tuple[Region, Constant]], region: Region, dtype: DType) -> Constant:
    """A region of the tensor that `pieces` make up. It is put together only when it is read, by rows."""
    if len(pieces) == 1 and pieces[0][0] == region:
        return pieces[0][1]

    def rows(start: int, stop: int) -> Array:
        wanted = (region[0][start:stop], *region[1:])
        values = np.zeros(tuple(map(len, wanted)), dtype)
        for part, piece in pieces:
            if _size(shared := _shared(part, wanted)):
                first, *others = _index(shared, part)
                values[_index(shared, wanted)] = load_rows(piece, first.start, first.stop)[(slice(None), *others)]
                release(piece)
        return values

    shape = tuple(map(len, region))
    whole = Deferred(dtype, shape, lambda: rows(0, shape[0]), tuple(piece for _, piece in pieces), rows=rows)
    return whole if whole.size * dtype.itemsize > SMALL_BYTES else whole.compute()


def _key(name: str, part: Any) -> bytes:
    """The key of a slice, in TensorFlow's OrderedCode: a zero, the name, the rank, and each start and length."""
    rank = bytes([1, len(part.extent)]) if part.extent else b"\0"
    extents = (_signed(number) for extent in part.extent for number in (extent.start, extent.length or -1))
    return b"".join([b"\0", name.encode().replace(b"\0", b"\0\xff"), b"\0\1", rank, *extents])


def _signed(number: int) -> bytes:
    """As many bytes as it needs, with as many of the leading bits inverted."""
    count = max(number, ~number).bit_length() // 7 + 1
    return (number % 256**count ^ (2**count - 1) << 7 * count).to_bytes(count, "big")
