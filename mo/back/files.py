"""Puts an IR on disk, so that whatever happens the previous one is intact or the new one whole."""

from __future__ import annotations

import errno
from collections.abc import Mapping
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
    return _save(xml_path, {xml_path: graph}, {})[0]


def save_files(folder: Path, graphs: Mapping[str, Graph], files: Mapping[str, bytes]) -> dict[str, Storage]:
    """Write several IRs, by their names, and other files, as one whole."""
    irs = {folder / f"{name}.xml": graph for name, graph in graphs.items()}
    storages = _save(folder, irs, {folder / name: content for name, content in files.items()})
    return dict(zip(graphs, storages, strict=True))


def _save(place: Path, irs: Mapping[Path, Graph], files: Mapping[Path, bytes]) -> list[Storage]:
    targets = [*(path.with_suffix(".bin") for path in irs), *files, *irs]
    sources = [source for graph in irs.values() for source in graph.meta.source_files]
    try:
        for target in targets:
            if target.exists() and any(source.exists() and target.samefile(source) for source in sources):
                raise Error(f"cannot write '{target}': it is part of the input model; choose another folder or name")
        _make_folder(targets[0].parent)
        return _write(irs, files, targets)
    except OSError as error:
        raise Error(f"cannot write '{place}': {_CAUSES.get(error.errno or 0) or error.strerror or error}") from error


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise OSError(errno.ENOTDIR, f"'{error.filename}' is not a folder") from error


def _write(irs: Mapping[Path, Graph], files: Mapping[Path, bytes], targets: list[Path]) -> list[Storage]:
    staging, storages = Staging(targets), []
    with HeldSignals() as signals:
        try:
            with signals.breaking():
                staged = dict(zip(targets, staging.acquire(), strict=True))
                for path, graph in irs.items():
                    with staged[path.with_suffix(".bin")].open("xb") as weights, staged[path].open("xb") as xml_file:
                        xml, storage = write_ir(graph, weights)
                        xml_file.write(xml)
                    storages.append(storage)
                for path, content in files.items():
                    staged[path].write_bytes(content)
            staging.commit()
        finally:
            staging.release()
    return storages
