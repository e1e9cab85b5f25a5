"""The files that a model is read from. They are mapped, so one that is written to would change the model with it."""

from __future__ import annotations

import errno
import mmap
import os
import stat
import sys
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mo.error import Error
from mo.graph.types import U8, Array

# A mapping holds two descriptors, and a process may be allowed only 256. Further files are mapped for each read.
_MAX_OPEN_FILES = 48


class SourceChangedError(Error):
    """A file was written to while a model was reading from it."""


class _Stamp(NamedTuple):
    """Tells one version of a file from another. Renaming or deleting the file leaves it as it is."""

    device: int
    inode: int
    size: int
    modified: int

    @classmethod
    def of(cls, status: os.stat_result) -> _Stamp:
        return cls(status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns)


class Mapping(mmap.mmap):
    """A mapping of ours, whose pages are safe to drop. `copied` counts the bytes that are also held in memory."""

    path: Path
    descriptor: int
    stamp: _Stamp
    address: int
    copied = 0

    def check(self) -> None:
        """Raise if the file has changed: its pages would hold other weights, or end the process with SIGBUS."""
        if _Stamp.of(os.fstat(self.descriptor)) != self.stamp:
            raise _changed(self.path)


class SourceFiles:
    """Maps a model's files, and remembers which version of each it has read.

    Iterating gives those that no IR may replace, which is all of them unless they `are_replaceable`.
    """

    def __init__(self) -> None:
        self.are_replaceable = False
        self._open: dict[Path, Array] = {}
        self._stamps: dict[Path, _Stamp] = {}

    def __iter__(self) -> Iterator[Path]:
        return iter(() if self.are_replaceable else self._stamps)

    def map(self, path: Path) -> Array:
        """A regular file's bytes as a read-only array, the same each time."""
        key = path.absolute()
        if key in self._open:
            check_unchanged(self._open[key])
            return self._open[key]
        data, stamp = _map_file(path)
        if self._stamps.setdefault(key, stamp) != stamp:
            raise _changed(path)
        if len(self._open) < _MAX_OPEN_FILES:
            self._open[key] = data
        return data

    def keeps_open(self, path: Path) -> bool:
        """Whether views of this file may be kept. Otherwise its reader must `map` it again for each use."""
        return path.absolute() in self._open

    def has_read(self, path: Path) -> bool:
        """Whether `path` now leads to one of the very files that were read, and not to a successor."""
        return path.exists() and _Stamp.of(path.stat()) in self._stamps.values()

    def check(self) -> None:
        """Raise if a file that is mapped has been written to. One that was replaced by renaming has not."""
        for data in self._open.values():
            check_unchanged(data)


def mapping_of(array: Array) -> Mapping | None:
    """The mapped file that `array` is a view of."""
    owner: object = array.base
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.obj if isinstance(owner, memoryview) else owner.base
    return owner if isinstance(owner, Mapping) else None


def check_unchanged(array: Array) -> None:
    if (mapping := mapping_of(array)) is not None:
        mapping.check()


def _changed(path: Path) -> Error:
    return SourceChangedError(f"'{path}' has changed since the model was read from it; convert the model again")


def _map_file(path: Path) -> tuple[Array, _Stamp]:
    if not stat.S_ISREG(mode := path.stat().st_mode):  # opening a pipe would wait for ever
        raise OSError(errno.EINVAL, "it is a folder" if stat.S_ISDIR(mode) else "it is not a regular file", str(path))
    with open(_open_shared(path), "rb", buffering=0) as file:
        stamp = _Stamp.of(os.fstat(file.fileno()))
        if not stamp.size:
            return np.empty(0, U8), stamp
        mapping = Mapping(file.fileno(), 0, access=mmap.ACCESS_READ)
        mapping.path, mapping.stamp, mapping.descriptor = path, stamp, os.dup(file.fileno())
    weakref.finalize(mapping, os.close, mapping.descriptor).atexit = False
    data = np.frombuffer(mapping, U8)
    mapping.address = data.ctypes.data
    return data, stamp


def _open_shared(path: Path) -> int:
    """Open a file for reading, so that it can still be renamed: an IR may be written over itself."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        share_all = 7
        handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, share_all, 0, _winapi.OPEN_EXISTING, 0, 0)
        return msvcrt.open_osfhandle(handle, os.O_RDONLY)
    return os.open(path, os.O_RDONLY)
