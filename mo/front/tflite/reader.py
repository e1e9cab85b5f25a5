"""Reads one signature of a TensorFlow Lite file as a source."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.source import Output, Source
from mo.front.common.states import StatefulSource
from mo.front.tflite.dialect import LiteDialect
from mo.front.tflite.file import LiteFile, entry
from mo.front.tflite.flatbuffer import Table
from mo.front.tflite.quantized import is_quantized
from mo.front.tflite.records import RecordReader, Scope
from mo.front.tflite.subgraphs import check_calls
from mo.front.tflite.tensors import as_input
from mo.graph.graph import Graph


@dataclass
class LiteGraph(StatefulSource):
    """A subgraph as a whole model. `aliases` has the signature's names for its ports, and the tensors they mean."""

    dialect: LiteDialect
    aliases: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """This also runs for the copy that a cut makes, which has other ends."""
        ends = [*(fed.origin or fed.tensor for fed in self.inputs), *(output.tensor for output in self.outputs)]
        self.metadata = dict(_grids([self.dialect.tensors[name] for name in ends if name in self.dialect.tensors]))

    def other_names(self) -> dict[str, str]:
        return dict(self.aliases)

    def finish(self, graph: Graph) -> None:
        for output, result in zip(self.outputs, graph.results, strict=True):
            aliases = [name for name, tensor in self.aliases.items() if tensor == output.tensor]
            result["output_names"] = [*result.output_names, *aliases]


def read_tflite(origin: Origin, tflite_signature: str | None = None) -> Source:
    file = LiteFile(origin)
    signature = file.signature(tflite_signature)
    index = signature.subgraph_index if signature else 0
    origin.reading = file, index
    check_calls(file, index)
    scope = Scope(graph := file.subgraph(index), "", {})
    dialect = LiteDialect(file, graph)
    reader = RecordReader(file, dialect.weights, dialect)
    reader.read(scope)
    fed, results = scope.ends(list(dict.fromkeys(graph.inputs))), scope.ends(graph.outputs)
    if not results:
        raise Error("it has no outputs")
    aliases, inputs = _aliases(signature, graph), [as_input(tensor, graph) for tensor in fed]
    for each in inputs:
        each.names = [each.tensor, *(name for name, tensor in aliases.items() if tensor == each.tensor)]
    states = reader.end_states(scope)
    outputs = [Output(tensor.name, tensor.name) for tensor in results]
    return LiteGraph("", inputs, outputs, scope.records, dialect, aliases, states=states)


def _aliases(signature: Table | None, graph: Table) -> dict[str, str]:
    """A name that an input or output already has is left out."""
    aliases: dict[str, str] = {}
    taken = {"", *(tensor.name for tensor in graph.tensors)}
    for port in (*signature.inputs, *signature.outputs) if signature else ():
        if port.name not in taken:
            aliases.setdefault(port.name, entry(graph.tensors, port.tensor_index, "the tensor").name)
    return aliases


def _grids(ends: Sequence[Table]) -> Iterator[tuple[str, str]]:
    """What the caller needs to quantize its inputs, and to read the outputs."""
    for tensor in filter(is_quantized, ends):
        yield f"{tensor.name}.scale", " ".join(map(str, tensor.quantization.scale))
        yield f"{tensor.name}.zero_point", " ".join(map(str, tensor.quantization.zero_point)) or "0"
