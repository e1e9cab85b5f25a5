"""Puts an IR on disk, so that a failure leaves the previous one as it was."""

from __future__ import annotations

import os
from pathlib import Path

from mo.back.ir_writer import write_ir
from mo.error import Error
from mo.graph.graph import Graph


def save_ir(graph: Graph, xml_path: Path) -> None:
    """Write `xml_path` and the .bin beside it."""
    targets = (xml_path.with_suffix(".bin"), xml_path)
    staged_bin, staged_xml = (path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp") for path in targets)
    try:
        xml_path.parent.mkdir(parents=True, exist_ok=True)
        with staged_bin.open("xb") as weights_file:
            staged_xml.write_bytes(write_ir(graph, weights_file))
        for staged, target in zip((staged_bin, staged_xml), targets, strict=True):
            staged.replace(target)
    except OSError as error:
        raise Error(f"cannot write '{xml_path}': {error.strerror}") from error
    finally:
        for staged in (staged_bin, staged_xml):
            if staged.exists():
                staged.unlink()
