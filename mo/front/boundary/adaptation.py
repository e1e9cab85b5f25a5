"""Translates a model with the inputs and outputs that the options ask for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from mo.error import Error, InternalError, UnsupportedError, located
from mo.front.common.source import Input, Source
from mo.front.common.translation import Translate
from mo.graph.dim import Shape, Symbol, at_most, show
from mo.graph.graph import Graph
from mo.middle.input_sizes import as_symbols, unknown_ranks, with_numbers
from mo.ops.values import MAX_SHAPE_LENGTH
from mo.options import Options

if TYPE_CHECKING:
    from mo.front.boundary.sizes import FixedBatch

Numbers = dict[Symbol, int]


class Adapted:
    """A source that is cut, frozen and resized. `source` has the shapes that the IR is to declare."""

    def __init__(self, source: Source, options: Options, translate: Translate) -> None:
        self._options, self._pins = options, Numbers()
        self._batch: FixedBatch | None = None
        if options.changes_boundary:
            from mo.front.boundary.cutting import cut, with_frozen_shapes

            options = with_frozen_shapes(source, options)
            source = cut(source, options, translate)
        if options.batch is not None:  # which needs an axis to set
            source = _with_ranks(source, translate)
        self._in_file = {fed.tensor: fed.shape for fed in source.inputs}
        if options.changes_boundary:
            from mo.front.boundary.sizes import resize

            self._pins, self._batch = resize(source, options)
        self._open = source = _with_ranks(source, translate)
        self.source = _reshaped(source, [with_numbers(fed.shape, self._pins) for fed in source.inputs])

    def graph(self, translate: Translate) -> Graph:
        """The translated source. Its `meta` tells the passes what is left to do at the inputs and outputs."""
        options = self._options
        has_types = options.output_types or any(fed.fed_dtype is not None for fed in self.source.inputs)
        if not (options.preprocesses or options.output_names or has_types):
            return self._reshapeable(translate)
        from mo.front.boundary.preprocessing import plan

        try:
            graph, found = self._reshapeable(translate), plan(self.source, options)
        except Error as error:
            if isinstance(error, InternalError) or not (hint := self._layout_hint()):
                raise
            raise type(error)(f"{error}\n{hint}") from error.__cause__
        graph.meta.preprocessing = found
        graph.graph["warnings"] = [*graph.graph.get("warnings", ()), *found.warnings]
        return graph

    def _layout_hint(self) -> str | None:
        """What to say if a shape seems to be given in the IR's layout."""
        from mo.front.boundary.layouts import in_model_layout, layouts_of
        from mo.front.boundary.places import fed_inputs, label

        layouts = layouts_of(self.source, self._options)[0]
        for fed in fed_inputs(self.source):
            own, in_file = layouts.get(fed.tensor), self._in_file[fed.tensor]
            if own and fed.shape and in_file and (meant := in_model_layout(fed.shape, in_file, own)):
                return f"A shape is given in the model's layout, not the IR's: for '{label(fed)}', {show(meant)}."
        return None

    def _reshapeable(self, translate: Translate) -> Graph:
        """The graph on as many symbols as it can bear. It may need numbers to convert at all, or to have ranks."""
        candidates = []
        # The numbers decide whether a batch can be traced, and where it is hard-coded. Symbols must find the same.
        traced, wanted = self._on_numbers(translate) if self._batch else (None, [])
        for source, fixed in self._attempts():
            try:
                graph, rewritten = self._translated(source, translate, self._pins, fixed)
            except InternalError:
                raise
            except Error:  # the numbers will show whether the fault is the model's
                continue
            if rewritten != wanted:
                continue
            if not _admits(graph, self._pins | fixed):
                break
            if not unknown_ranks(graph):
                return graph
            candidates.append(graph)
        candidates.append(self._on_numbers(translate)[0] if traced is None else traced)
        return min(candidates, key=unknown_ranks)

    def _on_numbers(self, translate: Translate) -> tuple[Graph, list[str]]:
        try:
            return self._translated(self.source, translate, {}, {})
        except Error as error:
            raise _with_new_shapes(error, self.source, self._in_file) from error.__cause__

    def _attempts(self) -> Iterator[tuple[Source, Numbers]]:
        """The source with ever fewer symbols, and the file's numbers that they stand for."""
        if self._options.static_shape:
            return
        counts = set() if self._pins else {0}
        needs_numbers = self._open.front_end.is_literal  # such a graph gets its symbols when the passes begin
        for keeps_number in () if needs_numbers else (lambda fed: False, _may_list_sizes):
            fixed = Numbers()
            shapes = [fed.shape if keeps_number(fed) else self._symbolic(fed, fixed) for fed in self._open.inputs]
            if len(fixed) not in counts:
                counts.add(len(fixed))
                yield _reshaped(self._open, shapes), fixed
        if 0 not in counts:
            yield self._open, {}

    def _symbolic(self, fed: Input, fixed: Numbers) -> Shape | None:
        """An input's shape with symbols for its numbers, but for those by which `--dims` ties open sizes."""
        in_file = self._in_file[fed.tensor]
        if fed.value is not None or not fed.shape:
            return fed.shape
        symbolic = as_symbols(fed.shape, fixed) or ()
        if in_file is None or len(in_file) != len(fed.shape):
            return symbolic
        sizes = zip(in_file, fed.shape, symbolic, strict=True)
        return tuple(symbol if isinstance(old, int) else size for old, size, symbol in sizes)

    def _translated(
        self, source: Source, translate: Translate, pins: Numbers, fixed: Numbers
    ) -> tuple[Graph, list[str]]:
        """The graph, and the nodes that were rid of a hard-coded batch."""

        def prepare(graph: Graph) -> None:
            graph.meta.pinned_sizes, graph.meta.fixed_sizes = dict(pins), fixed

        if self._batch is None:
            return translate(source, prepare), []
        from mo.front.boundary.batch import translate_with_batch

        return translate_with_batch(source, translate, prepare, self._batch, self._options.static_shape)


def _with_ranks(source: Source, translate: Translate) -> Source:
    if source.front_end.is_literal or all(fed.shape is not None for fed in source.inputs):
        return source
    from mo.front.boundary.ranks import with_deduced_ranks

    return with_deduced_ranks(source, translate)


def _reshaped(source: Source, shapes: list[Shape | None]) -> Source:
    return replace(source, inputs=[replace(fed, shape=shape) for fed, shape in zip(source.inputs, shapes, strict=True)])


def _may_list_sizes(fed: Input) -> bool:
    """Whether an input may hold axes, sizes or scales, so that its length decides a rank."""
    shape = fed.shape or ()
    return len(shape) == 1 and at_most(shape[0], 2 * MAX_SHAPE_LENGTH)


def _admits(graph: Graph, numbers: Numbers) -> bool:
    """Whether these numbers agree with what the ops force on their symbols."""
    facts = graph.facts.copy()
    try:
        for symbol, number in numbers.items():
            facts.equate(symbol, number)
    except Error:
        return False
    return True


def _with_new_shapes(error: Error, source: Source, in_file: dict[str, Shape | None]) -> Error:
    """`error` as the result of the shapes that were given, where any were."""
    from mo.front.boundary.places import fed_inputs, label

    changed = [fed for fed in fed_inputs(source) if fed.shape != in_file[fed.tensor]]
    if not changed or isinstance(error, InternalError | UnsupportedError):
        return error
    return located(error, "with " + ", ".join(f"'{label(fed)}' {show(fed.shape)}" for fed in changed[:4]))
