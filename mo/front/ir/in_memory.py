"""An IR that is given as an object: an `openvino.Model`, or a model of ours."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.common.origin import Origin
from mo.graph.types import U8


def is_openvino_model(model: Any) -> bool:
    """Some calls return the native class, which the Python one wraps and does not derive from."""
    return any(base.__name__ == "Model" and base.__module__.startswith("openvino") for base in type(model).__mro__)


def is_ir_object(model: Any) -> bool:
    return is_openvino_model(model) or hasattr(type(model), "to_ir")


@contextmanager
def saved(model: Any) -> Iterator[Path]:
    """The path of an `openvino.Model` as an IR, for a while. Its weights keep their types."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "model.xml")
        try:
            sys.modules["openvino"].serialize(model, str(path), str(path.with_suffix(".bin")))
        except RuntimeError as error:
            raise Error(f"OpenVINO cannot write it as an IR: {str(error).strip().splitlines()[-1]}") from error
        yield path


def files_of(model: Any) -> tuple[bytes, bytes]:
    """The contents of the .xml and the .bin."""
    if not is_openvino_model(model):
        return model.to_ir()
    with saved(model) as path:
        return path.read_bytes(), path.with_suffix(".bin").read_bytes()


def take_files(origin: Origin) -> None:
    """Later changes to the object do not reach what has been read."""
    origin.data, origin.partner = (np.frombuffer(content, U8) for content in files_of(origin.object))
