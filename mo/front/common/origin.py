"""A model as the user gave it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.source_files import SourceFiles
from mo.graph.types import U8, Array


class Origin:
    """A file, a folder, bytes, or an object in memory. A front end's recognition, reader and runner all get it.

    path     the file or folder, if one was named
    data     the bytes of the file, of a binary file object or of a protobuf message; otherwise none
    object   anything else that was given, such as a framework's own model
    problem  why it has no bytes: the refusal, unless a front end recognizes it all the same
    files    through which a reader maps the model's other files
    partner  the bytes of a second file that the reader has found or been given, for the runner
    reading  whatever else the reader has made of the model, for the runner
    """

    def __init__(self, model: Any) -> None:
        self.path = Path(os.fsdecode(model)) if isinstance(model, str | os.PathLike) else None
        self.data: Array = np.empty(0, U8)
        self.object: Any = None
        self.problem: str | None = None
        self.files = SourceFiles()
        self.partner: Array = np.empty(0, U8)
        self.reading: Any = None
        self._take(model) if self.path is None else self._open(self.path)

    def _open(self, path: Path) -> None:
        try:
            self.data = self.files.map(path)
        except ValueError:
            self.problem = "a path cannot hold a NUL character"
        except OSError as error:
            if os.path.islink(path) and not os.path.exists(path):  # noqa: PTH110, PTH114  # Path's own may raise
                self.problem = f"it is a link to '{path.readlink()}', which does not exist"
            else:
                self.problem = error.strerror or str(error)

    def _take(self, model: Any) -> None:
        try:
            if hasattr(model, "SerializeToString"):
                model = model.SerializeToString()
            elif hasattr(model, "read") and not callable(model):  # a network may have a layer of that name
                model = model.read()
        except Exception as error:  # such as a closed file, or a message over protobuf's 2 GB
            raise Error(f"cannot read the model: {error}; give its path instead") from error
        if isinstance(model, bytes | bytearray | memoryview):
            self.data = np.frombuffer(bytes(model), U8)
        else:
            self.object = model
            self.problem = f"expected a path, bytes, a binary file or a protobuf message, not {type(model).__name__}"
