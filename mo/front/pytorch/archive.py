"""The zip file that `torch.export.save` writes: a graph in JSON, and raw storages. Nothing in it is unpickled."""

from __future__ import annotations

import io
import json
import struct
import zipfile
import zlib
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.source import DamagedError
from mo.front.pytorch.recognition import EXPORT
from mo.front.pytorch.schemas import EXTRA_FILE, written_arguments
from mo.graph.types import U8, Array
from mo.graph.weights import copy_out, in_memory_if_small

_SCHEMA = 8
_MAX_UNPACKED = 1 << 30
_LOCAL_HEADER = struct.Struct("<4s22xHH")
_CONFIGS = {"data/weights/": "{}_weights_config.json", "data/constants/": "{}_constants_config.json"}
_TOO_OLD = (
    "it was saved by a torch before 2.9, which pickled the weights. With torch 2.9 or later, save it anew:\n"
    '  torch.export.save(torch.export.load("model.pt2"), "new.pt2")'
)


class Archive:
    """`program` is the graph's JSON. `tensors` has the entry of each stored tensor, by its name in the module."""

    def __init__(self, data: Array) -> None:
        self._data = data
        try:
            self._zip = zipfile.ZipFile(_MappedFile(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise Error("it is truncated or damaged") from error
        names = self._zip.namelist()
        if any(name.endswith("serialized_exported_program.json") for name in names):
            raise Error(_TOO_OLD)
        self._root, model = _model_among(names)
        self.program = self._json(f"models/{model}.json")
        if f"{self._root}data/weights/{model}_weights_config.json" not in names:
            raise Error(_TOO_OLD)
        if (major := self.program["schema_version"]["major"]) != _SCHEMA:
            raise UnsupportedError(f"its schema has the version {major}, and only {_SCHEMA} is known")
        if f"{self._root}byteorder" in names and self._read("byteorder") != b"little":
            raise UnsupportedError("it was saved on a big-endian machine")
        schemas = self._read(f"extra/{EXTRA_FILE}") if f"{self._root}extra/{EXTRA_FILE}" in names else b""
        self.writes = written_arguments(schemas.decode("utf-8-sig", "replace"))
        self.tensors = {
            name: {**entry, "path_name": folder + entry["path_name"]}
            for folder, config in _CONFIGS.items()
            for name, entry in self._json(folder + config.format(model))["config"].items()
        }

    def storage(self, path: str) -> Array:
        """An entry's bytes. They are a view of the file, unless someone has compressed the archive since."""
        entry = self._entry(path)
        if entry.compress_type != zipfile.ZIP_STORED:
            return np.frombuffer(self._read(path), U8)
        start = entry.header_offset + _LOCAL_HEADER.size
        header = copy_out(self._data[max(entry.header_offset, 0) : start]).tobytes()
        mark, *lengths = _LOCAL_HEADER.unpack(header.ljust(_LOCAL_HEADER.size))
        data = self._data[start + sum(lengths) :][: entry.file_size]
        if mark != b"PK\3\4" or data.size != entry.file_size:
            raise Error(f"the archive's entry '{path}' is damaged")
        return in_memory_if_small(data)

    def _entry(self, path: str) -> zipfile.ZipInfo:
        try:
            return self._zip.getinfo(self._root + path)
        except KeyError:
            raise Error(f"the archive lacks the entry '{path}'") from None

    def _read(self, path: str) -> bytes:
        entry = self._entry(path)
        if entry.file_size > _MAX_UNPACKED:
            raise Error(f"the archive's entry '{path}' unpacks to more than the limit of 1 GiB")
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            raise Error(f"the archive's entry '{path}' is damaged") from error

    def _json(self, path: str) -> Any:
        try:
            return json.loads(self._read(path))
        except (ValueError, RecursionError) as error:
            raise Error(f"the archive's entry '{path}' is not valid JSON: {error}") from error


def _model_among(names: list[str]) -> tuple[str, str]:
    """The archive's folder, which is named after the file as it was saved, and the name of its one program."""
    found = [name.removesuffix(".json").rpartition("models/") for name in names if name.endswith(".json")]
    models = {model: root for root, folder, model in found if folder and "/" not in model and model[:1] != "."}
    if any("/data/aotinductor/" in name for name in names) and not models:
        raise Error(f"it is a package of AOTInductor, which holds compiled code and no graph. Save it with\n  {EXPORT}")
    if not models:
        raise DamagedError("it holds no exported program")
    if len(models) > 1 and "model" not in models:
        raise Error(f"it holds several programs ({', '.join(models)}); save the one to convert with torch.export.save")
    model = "model" if "model" in models else next(iter(models))
    return models[model], model


class _MappedFile(io.RawIOBase):
    """Bytes as a file, without a copy of them all."""

    def __init__(self, data: Array) -> None:
        self._data, self._position = data, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = max((0, self._position, self._data.size)[whence] + offset, 0)
        return self._position

    def read(self, size: int = -1) -> bytes:
        piece = self._data[self._position :][: None if size < 0 else size]
        self._position += piece.size
        return copy_out(piece).tobytes()
