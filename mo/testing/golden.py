"""Assertions on whole graphs, against another graph or against an IR that is kept with the tests."""

from __future__ import annotations

from io import BytesIO
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mo.back.ir_writer import write_ir
from mo.convert import read_ir
from mo.front.ir.in_memory import files_of
from mo.graph.graph import Graph
from mo.utils.ir_engine.differences import Difference, differences

_MAX_LISTED = 10


def assert_same_graph(graph: Any, reference: Any, rtol: float = 1e-5, atol: float = 1e-8) -> None:
    """Each is a graph, or an IR in any form. Ids, names and the order of layers do not count."""
    __tracebackhide__ = True
    graph, reference = (x if isinstance(x, Graph) else read_ir(x) for x in (graph, reference))
    if found := differences(graph, reference, rtol, atol, names=False):
        raise AssertionError(_message("the graph differs from the reference", found))


def assert_golden(
    model: Any, xml_path: str | PathLike[str], update: bool = False, rtol: float = 1e-5, atol: float = 1e-8
) -> None:
    """Compare the IR of `model` with the one at `xml_path`. With `update`, write it there if it differs.

    The model is a converted one, a graph or an `openvino.Model`.
    """
    __tracebackhide__ = True
    golden, buffer = Path(xml_path), BytesIO()
    xml, weights = (write_ir(model, buffer)[0], buffer.getvalue()) if isinstance(model, Graph) else files_of(model)
    if golden.exists():
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            _store(fresh := Path(folder, "model.xml"), xml, weights)
            found = differences(read_ir(fresh), read_ir(golden), rtol, atol)
        problem = found and _message(f"the IR differs from {golden}", found)
    else:
        problem = f"there is no golden IR {golden}"
    if problem and update:
        _store(golden, xml, weights)
    elif problem:
        raise AssertionError(f"{problem}\nIf the new IR is right, run pytest with --update-golden.")


def _store(xml_path: Path, xml: bytes, weights: bytes) -> None:
    xml_path.parent.mkdir(parents=True, exist_ok=True)
    xml_path.write_bytes(xml)
    xml_path.with_suffix(".bin").unlink(missing_ok=True)  # it may still be mapped
    if b'type="Const"' in xml:
        xml_path.with_suffix(".bin").write_bytes(weights)


def _message(head: str, found: list[Difference]) -> str:
    more = [f"and {len(found) - _MAX_LISTED} more"] if len(found) > _MAX_LISTED else []
    return "\n  ".join([f"{head}:", *map(str, found[:_MAX_LISTED]), *more])
