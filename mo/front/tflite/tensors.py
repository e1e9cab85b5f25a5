"""The types, shapes and stored values of a file's tensors."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.source import Input
from mo.front.tflite.file import LiteFile, entry
from mo.front.tflite.flatbuffer import Table
from mo.front.tflite.sparsity import densified
from mo.graph import types
from mo.graph.dim import Symbol
from mo.graph.types import Array, DType
from mo.graph.weights import Constant, check_shape, from_bytes

if TYPE_CHECKING:
    from mo.front.common.external import ExternalData

_NOT_NUMBERS = ("string", "resource", "variant", "complex64", "complex128")


def element_type(tensor: Table) -> DType:
    if tensor.type in _NOT_NUMBERS:
        raise UnsupportedError(f"the tensor '{tensor.name}' has the type {tensor.type}, which is not supported")
    return types.named(tensor.type)


def stated_sizes(tensor: Table) -> tuple[int, ...]:
    """With -1 for an open size, where `shape` has 1. Tools that resize a model may leave its signature behind."""
    if len(tensor.shape_signature) != len(tensor.shape):
        return tensor.shape or tensor.shape_signature
    return tuple(-1 if stated < 0 else size for size, stated in zip(tensor.shape, tensor.shape_signature, strict=True))


def as_input(tensor: Table, graph: Table) -> Input:
    """Only newer files tell a scalar from a tensor of unknown rank."""
    sizes = stated_sizes(tensor)
    check_shape(tuple(map(abs, sizes)))
    if not sizes and not tensor.has_rank and any(other.has_rank for other in graph.tensors):
        return Input(tensor.name, element_type(tensor), None)
    return Input(tensor.name, element_type(tensor), tuple(size if size >= 0 else Symbol("?") for size in sizes))


class Weights:
    def __init__(self, file: LiteFile) -> None:
        self._file = file

    def holds(self, tensor: Table) -> bool:
        """Whether the tensor is a constant. One without elements needs no bytes."""
        return bool(tensor.external_buffer or self._bytes(tensor).size or tensor.sparsity or 0 in tensor.shape)

    def read(self, tensor: Table) -> Constant:
        dtype = element_type(tensor)
        check_shape(tensor.shape)
        if tensor.external_buffer:
            return self._read_external(tensor, dtype)
        if tensor.sparsity:
            return densified(self._file.buffer, tensor.sparsity, self._bytes(tensor), dtype, tensor.shape)
        if 0 in tensor.shape:
            return np.empty(tensor.shape, dtype)
        return from_bytes(self._bytes(tensor), dtype, tensor.shape)

    def _bytes(self, tensor: Table) -> Array:
        if not tensor.buffer and not self._file.model.buffers:
            return np.empty(0, types.U8)
        buffer = entry(self._file.model.buffers, tensor.buffer, "the buffer")
        return self._file.stored(buffer.data, buffer.offset, buffer.size)

    def _read_external(self, tensor: Table, dtype: DType) -> Constant:
        if (place := self._places.get(tensor.external_buffer)) is None:
            raise Error(f"its external buffer {tensor.external_buffer} is not in the file's list")
        if tensor.sparsity or place.packing not in ("", "unpacked"):
            raise UnsupportedError(f"external weights must be plain, not {place.packing or 'sparse'}")
        location = entry(self._file.model.external_files, place.file, "the external file").name
        return self._external.read(location, place.offset, place.length, dtype, tensor.shape)

    @cached_property
    def _places(self) -> dict[int, Table]:
        return {place.id: place for place in self._file.model.external_buffers}

    @cached_property
    def _external(self) -> ExternalData:
        from mo.front.common.external import ExternalData

        return ExternalData(self._file.origin)
