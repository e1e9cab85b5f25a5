"""Puts an IR on disk, so that whatever happens the previous one is intact or the new one whole."""

from __future__ import annotations

import errno
from pathlib import Path

from mo.back.interrupts import HeldSignals
from mo.back.ir_writer import write_ir
from mo.back.staging import Staging
from mo.back.weights import Storage
from mo.error import Error
from mo.graph.graph import Graph

_CAUSES = {errno.ENOSPC: "the disk is full (no space left on the device)"}


def save_ir(graph: Graph, xml_path: Path) -> Storage:
    """Write `xml_path` and the .bin beside it. Neither may be a file of the original model, unless that is an IR."""
    if xml_path.name in ("", "..") or xml_path.suffix.lower() == ".bin" or "\0" in str(xml_path):
        raise Error(f"cannot write '{xml_path}': that is no name for an .xml file")
    targets = (xml_path.with_suffix(".bin"), xml_path)
    sources = graph.meta.source_files
    try:
        for target in targets:
            if target.exists() and any(source.exists() and target.samefile(source) for source in sources):
                raise Error(f"cannot write '{target}': it is part of the input model; choose another folder or name")
        _make_folder(xml_path.parent)
        return _write(graph, Staging(targets))
    except OSError as error:
        raise Error(f"cannot write '{xml_path}': {_CAUSES.get(error.errno or 0) or error.strerror or error}") from error


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise OSError(errno.ENOTDIR, f"'{error.filename}' is not a folder") from error


def _write(graph: Graph, staging: Staging) -> Storage:
    with HeldSignals() as signals:
        try:
            with signals.breaking():
                bin_path, xml_path = staging.acquire()
                with bin_path.open("xb") as weights_file, xml_path.open("xb") as xml_file:
                    xml, storage = write_ir(graph, weights_file)
                    xml_file.write(xml)
            staging.commit()
        finally:
            staging.release()
    return storage
