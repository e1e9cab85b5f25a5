"""The one way through: file -> source records -> cut -> translate -> front -> middle -> back -> xml + bin."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from os import PathLike
from typing import Any

from mo.built_in import PIPELINE
from mo.extending.debugging import pass_list
from mo.extending.extensions import Extensions
from mo.front.common.shape_sharing import ShapeSharing
from mo.front.common.source import Source
from mo.front.common.translation import translate
from mo.front.formats import read_source
from mo.graph.graph import Graph
from mo.middle import hand_edits
from mo.model import Model
from mo.options import Options

__all__ = ["Model", "convert", "convert_model", "list_passes", "load", "load_model", "read_ir"]


def convert_model(source: Any = None, **options: Any) -> Model:
    """Convert a path, bytes, a binary file object or an `onnx.ModelProto`. The options mirror the flags."""
    if source is None:
        source = options.pop("input_model", None)
    return convert(source, Options.from_keywords(**options))


def load_model(source: Any, **options: Any) -> Model:
    """Like `convert_model`, but no pass runs. An IR that is loaded and saved stays what it was."""
    return load(source, Options.from_keywords(**options))


def convert(model: Any, options: Options) -> Model:
    return load(model, options, for_editing=False).run_phase("front").run_phase("middle").run_phase("back")


def load(model: Any, options: Options, for_editing: bool = True) -> Model:
    """Read, cut and translate. A graph `for_editing` stays closer to its source."""
    source = read_source(model, options)
    extensions = Extensions(PIPELINE, options, source.dialect)
    translated = partial(_translated, options, extensions, for_editing or extensions.has_passes)
    with extensions.in_force():
        if options.changes_boundary or options.preprocesses:
            from mo.front.boundary.adaptation import translate_adapted

            source, graph = translate_adapted(source, options, translated)
        else:
            graph = translated(source)
    return Model(graph, options, source, extensions)


def _translated(
    options: Options,
    extensions: Extensions,
    for_editing: bool,
    source: Source,
    prepare: Callable[[Graph], None] | None = None,
) -> Graph:
    """What an op forces on an input's sizes may not be relied on where a user's pass could remove that op."""

    def build(learns: bool) -> Graph:
        name, files = options.model_name or source.name, source.files
        graph = Graph(name=name, fw=dialect.framework, layout=dialect.layout, cmd_params=options, source_files=files)
        if not learns:
            hand_edits.forget_facts(graph)
        if prepare:
            prepare(graph)
        elif not for_editing:
            graph.amend = ShapeSharing()
        translate(source, graph, extensions.translators)
        graph.amend = None
        return graph

    dialect = source.dialect
    graph = build(learns=dialect.framework != "ir")
    if extensions.has_passes and hand_edits.pins_an_input(graph):
        graph = build(learns=False)
        graph.graph["relearns"] = True
    return graph


def read_ir(path: str | PathLike[str]) -> Graph:
    """The graph of an IR, exactly as the file has it."""
    return load(path, Options(framework="ir")).graph


def list_passes(options: Options) -> str:
    extensions = Extensions(PIPELINE, options, None)
    return pass_list(extensions.pipeline, extensions.disabled)
