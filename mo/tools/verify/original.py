"""The original model, made to answer as its IR should: with the same cuts, frozen values and preprocessing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mo.back.runtime import import_openvino
from mo.convert import Model
from mo.error import Error
from mo.front.formats import read_source
from mo.graph.dim import Shape
from mo.graph.types import DType, is_float
from mo.tools.verify.batches import joined, pieces
from mo.tools.verify.divergence import names_of
from mo.tools.verify.preprocessing import Preprocessing, layouts_of
from mo.tools.verify.runners import CannotLoadError, OpenVinoRunner, Runner, Tensors


class _Entry(NamedTuple):
    """Where an input of the IR enters the original, and the type and shape that the file has there."""

    tensor: str
    dtype: DType
    shape: Shape | None
    preprocessing: Preprocessing


class Original:
    """It takes the IR's inputs, and gives tensors by their names in the IR. `outputs` maps those to the file's."""

    def __init__(self, model: Path | bytes, converted: Model) -> None:
        source, options, graph = converted.source, converted.options, converted.graph
        self._options = options
        declared = {fed.tensor: fed for fed in read_source(model, options).inputs}
        self._entries: dict[str, _Entry] = {}
        for index, fed in enumerate(source.inputs):
            names: set[str | None] = {*_spellings(fed.tensor, *fed.names), *[None] * (len(source.inputs) == 1)}
            own = declared.get(fed.tensor, fed)
            entry = _Entry(fed.tensor, own.dtype, own.shape, Preprocessing(fed, index, names, options))
            self._entries.update(dict.fromkeys([*fed.names, fed.tensor], entry))
        self._frozen: Tensors = {}
        self.outputs = {output.name: output.tensor for output in source.outputs}
        self._layouts = {name: layouts_of(_spellings(name, tensor), options) for name, tensor in self.outputs.items()}
        self._shapes = {name: x.shape for node in graph.ordered() for x in node.outputs for name in names_of(x)}
        self._has_reshapes = any(record.op == "Reshape" for record in source.records)
        self._runner = _runner(source.dialect.framework, model, {})
        self.title, self.tensors = self._runner.title, self._runner.tensors

    def takes_pixels(self, name: str) -> bool:
        return name in self._entries and self._entries[name].preprocessing.takes_pixels

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Under another batch size, an inner tensor that has no batch axis is left out."""
        entries = {self._entries[name]: value for name, value in feed.items() if name in self._entries}
        given = {entry.tensor: _entering(value, entry) for entry, value in entries.items()}
        axes = {entry.tensor: entry.preprocessing.layouts.axis("N", given[entry.tensor].ndim) or 0 for entry in entries}
        batches = {
            (given[entry.tensor].shape[axes[entry.tensor]], entry.shape[axes[entry.tensor]])
            for entry in entries
            if entry.shape and len(entry.shape) == given[entry.tensor].ndim
        }
        changed = [(rows, step) for rows, step in batches if isinstance(step, int) and rows != step and rows and step]
        if len(changed) != 1:
            return self._run_whole(given, wanted)
        rows, step = changed[0]
        if not (self._has_reshapes and (step == 1 or self._options.batch is not None)):
            with suppress(Exception):  # else a Reshape may accept the new batch, and silently mix its rows
                return self._run_whole(given, wanted)
        batched = {name: axis for name, axis in axes.items() if given[name].shape[axis : axis + 1] == (rows,)}
        return self._run_in_pieces(given, wanted, batched, rows, step)

    def _run_whole(self, given: Tensors, wanted: Sequence[str]) -> Tensors:
        tensors = {name: self.outputs.get(name, name) for name in wanted}
        found = self._runner.run({**given, **self._frozen}, list(dict.fromkeys(tensors.values())))
        answers = {name: np.asarray(found[tensor]) for name, tensor in tensors.items()}
        return answers | {name: self._layouts[name].to_target(answers[name]) for name in wanted if name in self.outputs}

    def _run_in_pieces(
        self, given: Tensors, wanted: Sequence[str], axes: Mapping[str, int], rows: int, step: int
    ) -> Tensors:
        parts = [self._run_whole(piece, wanted) for piece in pieces(given, axes, rows, step)]
        wholes = {name: joined([part[name] for part in parts], rows, step, self._shapes.get(name)) for name in wanted}
        answers = {name: whole for name, whole in wholes.items() if whole is not None}
        if rest := [name for name in wanted if name in self.outputs and name not in answers]:
            answers |= {name: parts[0][name] for name in rest}
            with suppress(Exception):  # it sums over the batch, if the original can do that, or else does not use it
                answers |= self._run_whole(given, rest)
        return answers


def _spellings(*names: str) -> set[str]:
    return {spelling for name in names for spelling in (name, name.removesuffix(":0"))}


def _entering(value: Any, entry: _Entry) -> Any:
    value = entry.preprocessing.apply(value, is_float(entry.dtype))
    return np.array(value, entry.dtype, order="C")


def _runner(framework: str, model: Path | bytes, rewired: Mapping[str, list[str]]) -> Runner:
    if framework == "onnx":
        from mo.tools.verify.onnx_runner import OnnxRunner

        return OnnxRunner(model, rewired)
    if framework == "tf":
        if find_spec("tensorflow") is None:
            raise Error("--verify needs TensorFlow to run a frozen graph: run pip install tensorflow")
        from mo.tools.verify.tf_runner import TfRunner

        return TfRunner(model, rewired)
    try:
        return OpenVinoRunner(import_openvino().Core().read_model(model), resizes=True)
    except RuntimeError as error:
        raise CannotLoadError(OpenVinoRunner.title, error) from error
