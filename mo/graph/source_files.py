"""The files that a model is read from. They are mapped, so one that is written to would change the model with it."""

from __future__ import annotations

import errno
import mmap
import os
import stat
import sys
import time
import weakref
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mo.error import Error
from mo.graph.types import U8, Array

# A mapping holds two descriptors, and a process may be allowed only 256. Further files are mapped for each read.
_MAX_OPEN_FILES = 48
# The longest ticks of a file system's clock, in nanoseconds: where it counts fractions of a second, and where not.
_FINE_TICK, _COARSE_TICK = 16_000_000, 2_000_000_000
_SAMPLES, _SAMPLE_BYTES = 16, 1024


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
    """A mapping of ours, whose pages are safe to drop.

    touched  the file's ctime when `sample`, a checksum of some of its bytes, was last found to hold
    copied   how many of its bytes are also held in memory
    """

    path: Path
    descriptor: int
    stamp: _Stamp
    touched: int
    sample: int
    address: int
    copied = 0

    def check(self) -> None:
        """Raise if the file has changed: its pages would hold other weights, or end the process with SIGBUS."""
        status = os.fstat(self.descriptor)
        if _Stamp.of(status) != self.stamp:
            raise _changed(self.path)
        if status.st_ctime_ns != self.touched:  # a rename or a new link, or a write that has put the old time back
            if _sample(self.descriptor, status.st_size) != self.sample:
                raise _changed(self.path)
            self.touched = status.st_ctime_ns


class SourceFiles:
    """Maps a model's files, and remembers which version of each it has read.

    Iterating gives those that no IR may replace, which is all of them unless they `are_replaceable`.
    """

    def __init__(self) -> None:
        self.are_replaceable = False
        self._open: dict[Path, Array] = {}
        self._stamps: dict[Path, _Stamp] = {}
        self._samples: dict[Path, int] = {}

    def __iter__(self) -> Iterator[Path]:
        return iter(() if self.are_replaceable else self._stamps)

    def __getstate__(self) -> dict[str, object]:
        """An unpickled model holds its own weights. It only remembers which files no IR may replace."""
        return vars(self) | {"_open": {}}

    def map(self, path: Path) -> Array:
        """A regular file's bytes as a read-only array, the same each time."""
        key = path.absolute()
        if key in self._open:
            check_unchanged(self._open[key])
            return self._open[key]
        data, stamp, sample = _map_file(path)
        if self._stamps.setdefault(key, stamp) != stamp or self._samples.setdefault(key, sample) != sample:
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


def _map_file(path: Path) -> tuple[Array, _Stamp, int]:
    status = path.stat()
    if not stat.S_ISREG(mode := status.st_mode):  # opening a pipe would wait for ever
        raise OSError(errno.EINVAL, "it is a folder" if stat.S_ISDIR(mode) else "it is not a regular file", str(path))
    _outwait_tick(status.st_mtime_ns)
    with open(_open_shared(path), "rb", buffering=0) as file:
        stamp = _Stamp.of(status := os.fstat(file.fileno()))
        if not stamp.size:
            return np.empty(0, U8), stamp, 0
        mapping = Mapping(file.fileno(), 0, access=mmap.ACCESS_READ)
        mapping.path, mapping.stamp, mapping.descriptor = path, stamp, os.dup(file.fileno())
    weakref.finalize(mapping, os.close, mapping.descriptor).atexit = False
    data = np.frombuffer(mapping, U8)
    mapping.address, mapping.touched = data.ctypes.data, status.st_ctime_ns
    mapping.sample = _sample(mapping.descriptor, stamp.size)
    return data, stamp, mapping.sample


def _outwait_tick(modified: int) -> None:
    """Wait, if the file is so new that a further write might get the same modification time."""
    tick = _FINE_TICK if modified % 1_000_000_000 else _COARSE_TICK
    if 0 <= (age := time.time_ns() - modified) < tick:
        time.sleep((tick - age) / 1e9)


def _sample(descriptor: int, size: int) -> int:
    """A checksum of evenly spread pieces. They are read, since a look at the mapping would bring in huge pages."""
    checksum = 0
    for start in range(0, size, max(size // _SAMPLES, _SAMPLE_BYTES)):
        os.lseek(descriptor, start, os.SEEK_SET)
        checksum = zlib.crc32(os.read(descriptor, _SAMPLE_BYTES), checksum)
    return checksum


def _open_shared(path: Path) -> int:
    """Open a file for reading, so that it can still be renamed: an IR may be written over itself."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        share_all = 7
        handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, share_all, 0, _winapi.OPEN_EXISTING, 0, 0)
        return msvcrt.open_osfhandle(handle, os.O_RDONLY)
    return os.open(path, os.O_RDONLY)
