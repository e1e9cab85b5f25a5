"""Runs a graph in the OpenVINO runtime."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mo.back.files import save_ir
from mo.back.ir_writer import write_ir
from mo.back.runtime import import_openvino
from mo.error import Error
from mo.front.common.runner import complaint
from mo.graph.graph import Graph

F32_ONLY = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"}


@cache
def core() -> Any:
    return import_openvino().Core()


@contextmanager
def as_openvino(graph: Graph) -> Iterator[Any]:
    """An `openvino.Model` whose weights are mapped from a temporary file. A failure of the runtime becomes an Error."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, reported():
        save_ir(graph, path := Path(folder, "model.xml"))
        yield core().read_model(path)


def request_in_memory(graph: Graph, settings: Mapping[str, Any]) -> Any:
    """A request for a small graph."""
    with BytesIO() as weights:
        xml, _ = write_ir(graph, weights)
        return core().compile_model(core().read_model(xml, weights.getvalue()), "CPU", settings).create_infer_request()


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise Error(f"OpenVINO cannot run the model on the samples: {complaint(error)}") from error
