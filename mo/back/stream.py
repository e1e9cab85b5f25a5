"""Writes a file on a second thread, while the first prepares what comes next."""

from __future__ import annotations

from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

import numpy as np

from mo.graph.types import U8, Array

_BLOCK_BYTES = 1 << 20  # blocks end at multiples of this in the file, which the page cache takes fastest
_BLOCKS = 3


class Stream:
    """Gathers writes into blocks, which reach the file in order. A file of one block starts no thread."""

    def __init__(self, file: BinaryIO) -> None:
        self.position = 0
        self._file = file
        self._block, self._start = np.empty(_BLOCK_BYTES, U8), 0
        self._full: SimpleQueue[tuple[int, Array, int] | None] = SimpleQueue()
        self._free: SimpleQueue[Array] = SimpleQueue()
        self._thread: Thread | None = None
        self._failure: Exception | None = None

    def __enter__(self) -> Stream:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._thread is not None:
            self._full.put(None)
            self._thread.join()
        if failure is None:
            self._raise_any_failure()
            self._put(self._start, self._block, self.position - self._start)

    def write(self, data: Array) -> None:
        """Write a contiguous array, which the caller may then reuse."""
        data = data.reshape(-1).view(U8)
        while data.size:
            space = self.space(data.size)
            space[:], data = data[: space.size], data[space.size :]
            self.advance(space.size)

    def space(self, most: int) -> Array:
        """The next bytes of the file, to be filled in place before `advance`. There may be fewer than `most`."""
        used = self.position - self._start
        return self._block[used : used + min(most, _BLOCK_BYTES - self.position % _BLOCK_BYTES)]

    def advance(self, count: int) -> None:
        self.position += count
        if not self.position % _BLOCK_BYTES:
            self._hand_over()

    def rewind(self, position: int) -> None:
        """Go back. What was written from there on must be written over."""
        self.position, self._start = position, min(position, self._start)

    def _hand_over(self) -> None:
        if self._thread is None:
            for _ in range(_BLOCKS - 1):
                self._free.put(np.empty(_BLOCK_BYTES, U8))
            thread = Thread(target=self._drain, name="mo weights", daemon=True)
            thread.start()
            self._thread = thread
        self._full.put((self._start, self._block, self.position - self._start))
        self._block, self._start = self._free.get(), self.position
        self._raise_any_failure()

    def _drain(self) -> None:
        while job := self._full.get():
            try:
                self._put(*job)
            except Exception as error:
                self._failure = error
            self._free.put(job[1])

    def _put(self, position: int, block: Array, size: int) -> None:
        self._file.seek(position)
        self._file.write(block[:size].data)

    def _raise_any_failure(self) -> None:
        if self._failure is not None:
            raise self._failure
