"""The one way through: file -> source records -> cut -> translate -> front -> middle -> back -> xml + bin."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from os import PathLike
from typing import Any

from mo.built_in import PIPELINE
from mo.extending.debugging import pass_list
from mo.extending.extensions import Extensions
from mo.front.boundary.adaptation import Adapted
from mo.front.common.source import Source
from mo.front.common.translation import translate
from mo.front.formats import read_source
from mo.graph.facts import Facts
from mo.graph.graph import Graph
from mo.graph.meta import GraphMeta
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
    return load(source, Options.from_keywords(**options)).open()


def convert(model: Any, options: Options) -> Model:
    return load(model, options).optimize()


def load(model: Any, options: Options) -> Model:
    """Read, cut and translate."""
    source = read_source(model, options)
    extensions = Extensions(PIPELINE, options, source.dialect)
    translated = partial(_translated, options, extensions)
    with extensions.in_force():
        adapted = Adapted(source, options, partial(translated, source.dialect.is_literal))
        graph = adapted.graph(partial(translated, source.dialect.is_literal))
    return Model(graph, options, adapted.source, extensions, lambda: adapted.graph(partial(translated, True)))


def _translated(
    options: Options,
    extensions: Extensions,
    is_literal: bool,
    source: Source,
    prepare: Callable[[Graph], None] | None = None,
) -> Graph:
    dialect = source.dialect
    graph = Graph(
        name=options.model_name or source.name, fw=dialect.framework, layout=dialect.layout, cmd_params=options
    )
    graph.facts, graph.meta = Facts(learns=not is_literal), GraphMeta(is_literal=is_literal, source_files=source.files)
    if prepare:
        prepare(graph)
    translate(source, graph, extensions.translators)
    return graph


def read_ir(path: str | PathLike[str]) -> Graph:
    """The graph of an IR, exactly as the file has it."""
    return load(path, Options(framework="ir")).graph


def list_passes(options: Options) -> str:
    extensions = Extensions(PIPELINE, options, None)
    return pass_list(extensions.pipeline, extensions.disabled)
