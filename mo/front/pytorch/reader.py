"""Reads an archive into source records. A buffer that the program writes to becomes a state."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.origin import Origin
from mo.front.common.source import INTERNAL, DamagedError, Input, Output, Record, Source
from mo.front.common.states import StatefulSource
from mo.front.pytorch.aliasing import Functionalized
from mo.front.pytorch.archive import Archive
from mo.front.pytorch.calls import Body, Call, refs_in
from mo.front.pytorch.dialect import TorchDialect
from mo.front.pytorch.doubts import doubts_about
from mo.front.pytorch.program import Program, Weight
from mo.front.pytorch.stated import Ref
from mo.graph.graph import Graph
from mo.graph.types import F32

# How Python refuses JSON that has not the form of the schema.
_MALFORMED = (ArithmeticError, AssertionError, AttributeError, LookupError, RecursionError, StopIteration, SyntaxError,
              TypeError, ValueError)  # fmt: skip


@dataclass
class TorchSource(StatefulSource):
    """`whole` has the inputs and outputs of the file, by which a model that has been cut is told."""

    warnings: list[str] = field(default_factory=list)
    whole: frozenset[str] = frozenset()

    def boundary(self) -> frozenset[str]:
        return frozenset([*(fed.tensor for fed in self.inputs), *(output.tensor for output in self.outputs)])

    def always_stored(self) -> Collection[str]:
        """A model that has been cut keeps only the states that it reads."""
        return self.states.values() if self.boundary() == self.whole else ()

    def finish(self, graph: Graph) -> None:
        graph.graph["warnings"] = list(self.warnings)
        super().finish(graph)

    def other_names(self) -> dict[str, str]:
        """The path of a submodule, such as `encoder.layer.0`, means the last tensor that it makes."""
        names = {}
        for record in self.records:
            node = getattr(record.payload, "node", None)
            if node and any(record.outputs) and node.get("name", record.name) == record.name:
                for entry in node.get("metadata", {}).get("nn_module_stack", "").split(";"):
                    names["".join(entry.split(",")[1:2])] = next(filter(None, record.outputs))
        return {name: tensor for name, tensor in names.items() if name and not name.startswith("_empty")}


def read_pytorch(origin: Origin, example_input: Any = None) -> Source:
    if example_input is not None and origin.object is None:
        raise Error("example_input is only for a module in memory; an archive has been exported already")
    if origin.data[:2].tobytes() != b"PK":
        raise DamagedError("it is no zip file, and so no archive of torch.export")
    try:
        return _source(Program(Archive(origin.data)))
    except _MALFORMED as error:
        raise Error(f"its program is malformed ({type(error).__name__}: {str(error)[:100]})") from error


def _source(program: Program) -> Source:
    functional, dialect = Functionalized(program.calls), TorchDialect()
    records, states = [], {}
    weights = {weight.ref.name: weight for weight in program.weights.values()}
    sharers = Counter(weight.path for weight in weights.values())
    for name, weight in weights.items():
        if name not in program.updates and not functional.is_written(weight.ref):
            records.append(Record(weight.name, "weight", [], [name], weight, INTERNAL))
            continue
        if sharers[weight.path] > 1 and 0 not in weight.ref.sizes:
            raise UnsupportedError(f"it writes to '{weight.name}', which shares its memory with another stored tensor")
        states[name] = f"{name}@end"
        records += _state_records(weight, functional.current(program.updates.get(name, weight.ref)), dialect)
    outputs = [Output(_returned(functional, value, name), name) for name, value in program.outputs.items()]
    if not outputs:
        raise Error("it returns no tensor")
    records += [_record(call, dialect) for call in functional.calls]
    source = TorchSource("", program.inputs, outputs, records, dialect, doubts_about(program), states=states)
    source.whole = source.boundary()
    return source


def _state_records(weight: Weight, new: Ref, dialect: TorchDialect) -> list[Record]:
    first, last = (Ref(f"{weight.ref.name}@{moment}", weight.ref.meta) for moment in ("start", "end"))
    read = Call(weight.name, INTERNAL, "read_state", {"self": first, "name": weight.name}, 1, [weight.ref])
    write = Call(last.name, INTERNAL, "write_state", {"self": new, "name": weight.name}, 1, [last])
    stored = Record(first.name, "weight", [], [first.name], weight, INTERNAL)
    return [stored, _record(read, dialect), _record(write, dialect)]


def _returned(functional: Functionalized, value: Any, name: str) -> str:
    """The tensor for a value that a graph returns, which may be a plain number."""
    if type(value) is Ref:
        return functional.current(value).name
    functional.calls.append(Call(name, INTERNAL, "number", {"value": value}, 1, [Ref(name, {})]))
    return name


def _record(call: Call, dialect: TorchDialect) -> Record:
    inputs = [ref.name for ref in refs_in(call.arguments.values())]
    outputs = [ref.name if ref else "" for ref in call.results]
    subgraphs = [_subgraph(body, dialect) for body in call.graphs]
    return Record(call.name, call.op, inputs, outputs, call, call.domain, subgraphs=subgraphs)


def _subgraph(body: Body, dialect: TorchDialect) -> Source:
    functional = Functionalized(body.calls)
    if written := [ref.name for ref in refs_in(body.inputs) if functional.is_written(ref)]:
        raise UnsupportedError(f"the subgraph '{body.name}' writes to its input '{written[0]}'")
    names = [ref.name if type(ref) is Ref else f"{body.name}/unused{place}" for place, ref in enumerate(body.inputs)]
    tensors = [_returned(functional, value, f"{body.name}/{place}") for place, value in enumerate(body.outputs)]
    inputs = [Input(name, F32, None) for name in names]  # the caller's operands set the types
    records = [_record(call, dialect) for call in functional.calls]
    return Source(body.name, inputs, [Output(tensor, tensor) for tensor in tensors], records, dialect)
