"""The one way through: file -> source records -> translate -> front -> middle -> back -> xml + bin."""

from __future__ import annotations

from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

from extensions.pipeline import PIPELINE
from mo.back.files import save_ir
from mo.back.ir_writer import write_ir
from mo.front.common.source import Source
from mo.front.common.translation import translate
from mo.front.formats import read_source
from mo.graph.graph import Graph
from mo.middle.driver import PassRun, run_passes
from mo.options import Options


class Model:
    """A graph on its way to the IR. `runs` lists what each pass has done to it."""

    def __init__(self, graph: Graph, options: Options, source: Source) -> None:
        self.graph, self.options, self.source = graph, options, source
        self.runs: list[PassRun] = []

    def run_phase(self, phase: str) -> None:
        observers = [lambda graph, run: self.runs.append(run)]
        run_passes(self.graph, phase, PIPELINE[phase], self.options.disable_passes, observers)

    def save(self, xml_path: str | PathLike[str]) -> None:
        save_ir(self.graph, Path(xml_path))

    def to_ir(self) -> tuple[bytes, bytes]:
        """The contents of the .xml and the .bin."""
        weights = BytesIO()
        return write_ir(self.graph, weights), weights.getvalue()

    def to_openvino(self) -> Any:
        """An `openvino.Model`, made without touching the disk."""
        from mo.back.runtime import import_openvino

        return import_openvino().Core().read_model(*self.to_ir())


def load(model: Any, options: Options) -> Model:
    source = read_source(model, options)
    dialect = source.dialect
    graph = Graph(
        name=options.model_name or source.name, fw=dialect.framework, layout=dialect.layout, cmd_params=options
    )
    graph.graph["source_files"] = source.files
    translate(source, graph)
    return Model(graph, options, source)


def read_ir(path: str | PathLike[str]) -> Graph:
    """The graph of an IR, exactly as the file has it."""
    return load(path, Options(framework="ir")).graph


def convert(model: Any, options: Options) -> Model:
    loaded = load(model, options)
    for phase in PIPELINE:
        loaded.run_phase(phase)
    return loaded


def convert_model(source: Any, **options: Any) -> Model:
    """Convert a path, bytes, a binary file object or an `onnx.ModelProto`. The options mirror the flags."""
    return convert(source, Options.from_keywords(**options))
