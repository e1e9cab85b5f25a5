"""The original model, made to answer as its IR should: with the same cuts, frozen values and preprocessing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np

from mo.convert import Model
from mo.front.boundary.layouts import batch_axis, layouts_of
from mo.front.boundary.places import fed_inputs
from mo.front.boundary.preprocessing import plan
from mo.front.common.origin import Origin
from mo.front.common.runner import Rewired, Tensors
from mo.front.common.source import Source
from mo.front.formats import read_source
from mo.graph.dim import may_be
from mo.tools.verify.batches import joined, pieces
from mo.tools.verify.divergence import names_of
from mo.tools.verify.preprocessing import postprocessed, preprocessed, rounds_pixels, takes_pixels


class Original:
    """It takes the IR's inputs, and gives tensors by their names in the IR.

    outputs        the file's tensor for each output of the IR, or None for one that preprocessing adds
    rounds_pixels  preprocessing rounds pixels that it has computed, so the IR's may differ by a level
    """

    def __init__(self, origin: Origin, converted: Model) -> None:
        self._source, self._options = source, options = converted.source, converted.options
        planned = plan(source, options)
        steps = list(zip(fed_inputs(source), planned.inputs, strict=True))
        self.rounds_pixels = any(rounds_pixels(own, fed.dtype) for fed, own in steps)
        self._inputs = {name: (fed, own) for fed, own in steps for name in (*fed.names, fed.tensor)}
        self._frozen = {fed.tensor: fed.value for fed in source.inputs if fed.value is not None}
        self._input_layouts = layouts_of(source, options)[0]
        in_file = read_source(origin, options)
        self._shapes_in_file = {fed.tensor: fed.shape for fed in in_file.inputs}
        nodes = converted.graph.ordered()
        self._shapes_in_ir = {name: x.shape for node in nodes for x in node.outputs for name in names_of(x)}
        made: list[tuple[str, str | None]] = [(output.name, output.tensor) for output in source.outputs]
        made += [(name, None) for own in planned.inputs for name in own.outputs]
        names = [own.name or name for (name, _), own in zip(made, planned.outputs, strict=True)]
        self.outputs = {name: tensor for name, (_, tensor) in zip(names, made, strict=True)}
        self._output_steps = dict(zip(names, planned.outputs, strict=True))
        self._added = {old: name for name, (old, tensor) in zip(names, made, strict=True) if tensor is None}
        self._runner = in_file.front_end.runner(origin, _rewired(source))
        self.title, self.tensors = self._runner.title, self._runner.tensors

    def takes_pixels(self, name: str) -> bool:
        return name in self._inputs and takes_pixels(self._inputs[name][1])

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Under another batch size than the file's, an inner tensor that has no batch axis is left out."""
        given, axes = {}, {}
        added: Tensors = {}
        for name in filter(self._inputs.__contains__, feed):
            fed, steps = self._inputs[name]
            given[fed.tensor], outputs = preprocessed(feed[name], steps, fed.dtype)
            added |= {self._added[old]: value for old, value in outputs.items() if self._added[old] in wanted}
            axis, _ = batch_axis(self._input_layouts, fed, given[fed.tensor].ndim)
            # For a batch that the IR takes only after reshape(), its shapes would not tell how to join pieces.
            if axis is not None and (not fed.shape or may_be(fed.shape[axis], given[fed.tensor].shape[axis])):
                axes[fed.tensor] = axis
        return self._run_batch(given, [name for name in wanted if name not in added], axes) | added

    def _run_batch(self, given: Tensors, wanted: Sequence[str], axes: Mapping[str, int]) -> Tensors:
        if (change := self._batch_change(given, axes)) is None:
            return self._run_whole(given, wanted)
        rows, step = change
        is_certain = self._options.batch is not None or (step == 1 and not self._source.front_end.takes_any_shape)
        if not (self._source.has_reshapes() and is_certain):
            with suppress(Exception):  # only a Reshape would accept the new batch, and yet mix its rows
                return self._run_whole(given, wanted)
        batched = {name: axis for name, axis in axes.items() if given[name].shape[axis] == rows}
        return self._run_in_pieces(given, wanted, batched, rows, step)

    def _batch_change(self, given: Tensors, axes: Mapping[str, int]) -> tuple[int, int] | None:
        """The batch size that is fed and the one that the file fixes, if they differ."""
        changes = set()
        for name, axis in axes.items():
            shape, rows = self._shapes_in_file.get(name) or (), given[name].shape[axis]
            if len(shape) == given[name].ndim and isinstance(step := shape[axis], int) and 0 < step != rows > 0:
                changes.add((rows, step))
        return changes.pop() if len(changes) == 1 else None

    def _run_whole(self, given: Tensors, wanted: Sequence[str]) -> Tensors:
        tensors = {name: self.outputs.get(name) or name for name in wanted}
        found = self._runner.run({**given, **self._frozen}, list(dict.fromkeys(tensors.values())))
        answers = {name: np.asarray(found[tensor]) for name, tensor in tensors.items()}
        if self._options.last_logits and (first := next(iter(self.outputs))) in answers:
            answers[first] = answers[first][:, -1:]
        steps = self._output_steps
        return answers | {name: postprocessed(answers[name], steps[name]) for name in wanted if name in steps}

    def _run_in_pieces(
        self, given: Tensors, wanted: Sequence[str], axes: Mapping[str, int], rows: int, step: int
    ) -> Tensors:
        parts, answers = [self._run_whole(piece, wanted) for piece in pieces(given, axes, rows, step)], {}
        for name in wanted:
            if (whole := joined([part[name] for part in parts], rows, step, self._shapes_in_ir.get(name))) is not None:
                answers[name] = whole
        if rest := [name for name in wanted if name in self.outputs and name not in answers]:
            answers |= {name: parts[0][name] for name in rest}
            with suppress(Exception):  # it sums over the batch, if the original can do that, or else does not use it
                answers |= self._run_whole(given, rest)
        return answers


def _rewired(source: Source) -> Rewired:
    ports = {fed.tensor for fed in source.inputs if fed.origin}
    readers = [record for record in source.records if not ports.isdisjoint(record.inputs)]
    return {next(filter(None, record.outputs)): record.inputs for record in readers}
