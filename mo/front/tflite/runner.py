"""Runs a TensorFlow Lite file, or any part of it, in LiteRT's interpreter."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Any

import flatbuffers
import numpy as np

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.front.tflite.file import LiteFile
from mo.front.tflite.flatbuffer import Table
from mo.front.tflite.front_end import IDENTIFIER
from mo.front.tflite.subgraphs import CALLING_OPS


class LiteRunner:
    title = "LiteRT"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        if find_spec("ai_edge_litert") is None:
            raise Error("--verify needs LiteRT to run a TensorFlow Lite file: run pip install ai-edge-litert")
        self._file: LiteFile
        (self._file, self._index), self._rewired = origin.reading, rewired
        self._graph = graph = self._file.subgraph(self._index)
        self._numbers = {tensor.name: index for index, tensor in enumerate(graph.tensors)}
        made = (*graph.inputs, *graph.outputs, *(index for each in graph.operators for index in each.outputs))
        self.tensors = {graph.tensors[index].name for index in made}
        self._content: tuple[object, bytes] = (None, b"")

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Each run has an interpreter of its own, so that states start anew."""
        from ai_edge_litert.interpreter import Interpreter

        key = (list(feed), list(wanted))
        if self._content[0] != key:
            self._content = (key, self._part(*key))
        try:
            interpreter = Interpreter(model_content=self._content[1])
        except ValueError as error:
            raise CannotLoadError(self.title, error) from error
        numbers = self._numbers_with(feed)
        for name, value in feed.items():
            interpreter.resize_tensor_input(numbers[name], value.shape)
        interpreter.allocate_tensors()
        for name, value in feed.items():
            interpreter.set_tensor(numbers[name], value)
        interpreter.invoke()
        return {
            name: np.asarray(feed[name] if name in feed else interpreter.get_tensor(numbers[name])) for name in wanted
        }

    def _numbers_with(self, fed: Sequence[str] | Tensors) -> dict[str, int]:
        """The tensors by name. An input that stands in at one port only is a new tensor, after the file's."""
        ports = [name for name in fed if name not in self._numbers]
        return self._numbers | {name: index for index, name in enumerate(ports, len(self._numbers))}

    def _part(self, fed: list[str], wanted: list[str]) -> bytes:
        """A file whose first subgraph runs from `fed` to `wanted`."""
        from ai_edge_litert.schema_py_generated import ModelT

        numbers, content = self._numbers_with(fed), self._file.origin.data.tobytes()
        inputs, outputs = [numbers[name] for name in fed], [numbers[name] for name in wanted if name not in fed]
        if not self._index and set(inputs) == set(self._graph.inputs) and set(outputs) <= set(self._graph.outputs):
            return content
        model = ModelT.InitFromPackedBuf(content, 0)
        graph = model.subgraphs[0] = copy.copy(model.subgraphs[self._index])
        graph.tensors = [*graph.tensors, *[None] * (len(numbers) - len(self._numbers))]
        for operator in graph.operators:
            self._rewire(graph, operator, numbers)
        for index in inputs:
            graph.tensors[index].buffer = 0
        graph.inputs, graph.outputs, model.signatureDefs = inputs, outputs, None
        graph.operators = _needed(graph, set(self._graph.inputs) - set(inputs), self._may_assign)
        for buffer in model.buffers:
            if buffer.offset > 1:
                buffer.data, buffer.offset, buffer.size = self._file.buffer.span(buffer.offset, buffer.size), 0, 0
        builder = flatbuffers.Builder(0)
        builder.Finish(model.Pack(builder), IDENTIFIER)
        return bytes(builder.Output())

    def _may_assign(self, operator: Any) -> bool:
        calls = self._file.op(Table(opcode_index=operator.opcodeIndex))[0] in CALLING_OPS
        return not operator.outputs or (calls and self._file.assigns_variables)

    def _rewire(self, graph: Any, operator: Any, numbers: dict[str, int]) -> None:
        ends = (operator.inputs, operator.outputs)
        operator.inputs, operator.outputs = ([] if indices is None else list(map(int, indices)) for indices in ends)
        first = next((self._graph.tensors[index].name for index in operator.outputs), "")
        for port, name in enumerate(self._rewired.get(first, ())):
            if name in numbers and name not in self._numbers:
                graph.tensors[numbers[name]] = copy.copy(graph.tensors[operator.inputs[port]])
                operator.inputs[port] = numbers[name]


def _needed(graph: Any, missing: set[int], may_assign: Callable[[Any], bool]) -> list[Any]:
    """The operators that the outputs need, and those that may set variables, if they can run."""
    runnable, given = [], set(graph.inputs)
    for operator in graph.operators:
        if not missing.isdisjoint(operator.inputs):
            missing |= set(operator.outputs) - given
        else:
            runnable.append(operator)
    needed, read = [], set(graph.outputs)
    for operator in reversed(runnable):
        if may_assign(operator) or not read.isdisjoint(set(operator.outputs) - given):
            for port, index in enumerate(operator.outputs):
                if index in given:  # another of its outputs is needed, and this one must not overwrite the feed
                    operator.outputs[port] = len(graph.tensors)
                    graph.tensors.append(graph.tensors[index])
            needed.append(operator)
            read.update(operator.inputs)
    return needed[::-1]
