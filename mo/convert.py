"""The one way through: file -> source records -> cut -> translate -> front -> middle -> back -> xml + bin."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from mo.built_in import PIPELINE
from mo.error import Error
from mo.extending.debugging import pass_list
from mo.extending.extensions import Extensions
from mo.front.boundary.adaptation import Adapted
from mo.front.common.origin import Origin
from mo.front.common.source import Source
from mo.front.common.translation import translate
from mo.front.formats import read_source, recognize
from mo.front_ends import given_as_model
from mo.graph.facts import Facts
from mo.graph.graph import Graph
from mo.graph.meta import GraphMeta
from mo.graph.rt_info import info
from mo.model import Model
from mo.options import Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from mo.options.keywords import Keywords

__all__ = ["Model", "convert", "convert_model", "empty_graph", "list_passes", "load", "load_model", "read_ir"]


def convert_model(source: Any = None, *, input_model: Any = None, **options: Unpack[Keywords]) -> Model:
    """Convert a model. Call `save` on the result to write its IR, or `to_openvino` to run it.

    The source is a path, bytes, a binary file, an `onnx.ModelProto`, an `openvino.Model`, a PyTorch module or a
    TensorFlow object. `input_model` is another name for it.
    """
    given: dict[str, Any] = {**options}
    if source is not None and input_model is not None:
        raise Error("the model is given twice: as the source, and as input_model")
    if source is None and (source := input_model) is None:
        source = next((given[option.name] for option in given_as_model(given)), None)
    if source is None:
        raise Error('cannot read the model, since none was given: write convert_model("model.onnx")')
    return convert(source, Options.from_keywords(**given))


def load_model(source: Any, **options: Unpack[Keywords]) -> Model:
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
        adapted = Adapted(source, options, partial(translated, source.front_end.is_literal))
        graph = adapted.graph(partial(translated, source.front_end.is_literal))
    return Model(graph, options, adapted.source, extensions, lambda: adapted.graph(partial(translated, True)))


def _translated(
    options: Options,
    extensions: Extensions,
    is_literal: bool,
    source: Source,
    prepare: Callable[[Graph], None] | None = None,
) -> Graph:
    graph = empty_graph(source, options, is_literal, prepare)
    translate(source, graph, extensions.translators)
    return graph


def empty_graph(source: Source, options: Options, is_literal: bool, prepare: Callable[[Graph], None] | None) -> Graph:
    """The graph to translate `source` into, with all that is known of the model as a whole."""
    front_end = source.front_end
    graph = Graph(
        name=options.model_name or source.name, fw=front_end.name, layout=front_end.layout, cmd_params=options
    )
    graph.facts, graph.meta = Facts(learns=not is_literal), GraphMeta(is_literal=is_literal)
    graph.meta.wants_last_logits = options.last_logits
    if options.stateful:
        from mo.middle.states import States

        graph.meta.states = States()
    if source.origin:
        graph.meta.source_files = source.origin.files
    if source.metadata:
        graph.meta.rt_info = [info("framework", dict(sorted(source.metadata.items())))]
    graph.meta.rt_info = [*graph.meta.rt_info, *(info(*entry) for entry in options.rt_info.items())]
    if prepare:
        prepare(graph)
    return graph


def read_ir(ir: Any) -> Graph:
    """The graph of an IR, exactly as it is written. It is a path, an `openvino.Model` or a `Model`."""
    origin = Origin(ir)
    if (found := recognize(origin)) and found.name != "ir":
        named = f"'{ir}'" if origin.path else "the model"
        raise Error(f"cannot read {named}: it is {found.title}, not an IR")
    return load(origin, Options(framework="ir")).graph


def list_passes(options: Options) -> str:
    extensions = Extensions(PIPELINE, options, None)
    return pass_list(extensions.pipeline, extensions.disabled)
