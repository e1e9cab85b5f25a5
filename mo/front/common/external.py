"""The weights that a model keeps in files of their own. They are read only from the model's folder."""

from __future__ import annotations

import math
import os
from pathlib import Path

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.file_diagnosis import stand_in
from mo.graph.types import Array, DType
from mo.graph.weights import Constant, Deferred, copy_out, from_bytes, load, stored_size

_SMALL_BYTES = 1 << 16


class ExternalData:
    def __init__(self, origin: Origin) -> None:
        self._model, self._files = origin.path, origin.files
        self._found: dict[str, Path] = {}

    def read(self, location: str, start: int, length: int, dtype: DType, shape: tuple[int, ...]) -> Constant:
        """The tensor that begins at this byte of a file. A length of 0 is the tensor's own."""
        size = stored_size(dtype, math.prod(shape))
        length = length or size
        if location not in self._found:
            self._found[location] = self._find(location)
        file = self._found[location]

        def view() -> Array:
            data = self._map(file, location)
            if start + length > data.size:
                raise Error(f"the external data '{location}' {_shortfall(data, start + length)}")
            return data[start : start + length]

        def rows(first: int, stop: int) -> Array:
            return load(from_bytes(view(), dtype, shape))[first:stop]

        data = view()
        if self._files.keeps_open(file) or length != size:
            return from_bytes(data, dtype, shape)
        if size <= _SMALL_BYTES or size != dtype.itemsize * math.prod(shape):
            return from_bytes(copy_out(data), dtype, shape)
        return Deferred(dtype, shape, lambda: rows(0, shape[0]), rows=rows)

    def _find(self, location: str) -> Path:
        if self._model is None:
            raise Error(f"it is kept in the file '{location}', so the model must be given as a path")
        if not location or "\0" in location:
            raise Error(f"its external data has no usable location: {location!r}")
        folders = _folders(self._model)
        beside, beside_target = (_resolved(folder / location) for folder in folders[:2])
        file = beside if os.path.lexists(beside) or not os.path.lexists(beside_target) else beside_target
        if not any(file.is_relative_to(folder) for folder in folders):
            raise Error(f"the external data '{location}' lies outside the model's folder; copy it there")
        return file

    def _map(self, file: Path, location: str) -> Array:
        try:
            return self._files.map(file)
        except OSError as error:
            raise Error(f"cannot read the external data '{location}': {error.strerror}") from error


def _folders(model: Path) -> list[Path]:
    """The model's own folder and, if it is a link, those that it leads to.

    In the Hugging Face cache, each file is a link into its repository's `blobs`, and from there perhaps into a store
    that all repositories share.
    """
    folders = [_resolved(model.parent), _resolved(model).parent]
    if model.is_symlink():
        blobs = _resolved((model.parent / model.readlink()).parent)
        store = blobs.parent.parent / "blobs"
        if blobs.name == "blobs" and (store / ".huggingface-shared-blobs").is_file():
            folders += [blobs, _resolved(store)]
    return folders


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links, which opening reports better


def _shortfall(data: Array, needed: int) -> str:
    cause = stand_in(data)
    return f"holds no weights: {cause}" if cause else f"is truncated: it has {data.size} bytes, and needs {needed}"
