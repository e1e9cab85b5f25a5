"""How the records of a TensorFlow Lite file are translated."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from mo.front.common.source import Dialect, Input, Record
from mo.front.common.translators import Translator, catalog_of
from mo.front.tflite.custom_options import decoded
from mo.front.tflite.file import LiteFile
from mo.front.tflite.flatbuffer import Table
from mo.front.tflite.front_end import FRONT_END
from mo.front.tflite.quantized import RealValues
from mo.front.tflite.records import Operator
from mo.front.tflite.tensors import Weights, as_input


class LiteDialect(Dialect):
    """A record's `opset` is the version of its op."""

    front_end = FRONT_END

    def __init__(self, file: LiteFile, graph: Table) -> None:
        self._file, self._graph = file, graph
        self.weights = Weights(file)
        self._real_values = RealValues(file, self.weights)

    def find(self, record: Record) -> Translator | None:
        return catalog_of(FRONT_END.translators).find(record.domain, record.op, record.opset)

    def attributes(self, record: Record) -> dict[str, Any]:
        """The options, by their names in the schema or in a custom op's FlexBuffer."""
        operator: Operator = record.payload
        if record.op == "Const" and (tensor := next(iter(operator.outputs), None)):
            return {"value": self.weights.read(tensor)}
        if operator.table and not operator.options and (data := self._file.custom_options(operator.table)):
            return decoded(record.op, data)
        return operator.options

    def call(self, translator: Translator, b: Any, operands: Sequence[Any], attributes: dict[str, Any]) -> Any:
        return self._real_values.call(translator.function, b, operands, attributes)

    def stated(self, tensor: str) -> Input | None:
        return as_input(self.tensors[tensor], self._graph) if tensor in self.tensors else None

    @cached_property
    def tensors(self) -> dict[str, Table]:
        return {tensor.name: tensor for tensor in self._graph.tensors}
