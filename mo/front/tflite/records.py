"""Turns subgraphs into source records.

The file's operators run in order, and may change variables in place. Here each value of a variable is a tensor of its
own, so that records depend only on what they read.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from mo.error import Error, UnsupportedError, located
from mo.front.common.source import INTERNAL, Dialect, Input, Output, Record, Source
from mo.front.tflite.file import LiteFile, entry
from mo.front.tflite.flatbuffer import Table
from mo.front.tflite.schema import OPERATORS, RECURRENT_OPS
from mo.front.tflite.subgraphs import CALLING_OPS, take_callees
from mo.front.tflite.tensors import Weights, stated_sizes
from mo.graph.types import F32


@dataclass(slots=True)
class Operator:
    """A record's payload: its options, the file's tables for its tensors, and those for itself and its subgraph."""

    options: dict[str, Any]
    inputs: Sequence[Table | None] = ()
    outputs: Sequence[Table | None] = ()
    table: Table | None = None
    graph: Table | None = None


@dataclass
class Scope:
    """One use of a subgraph. `prefix` keeps its names apart from those of the graphs around it, if it has any.

    variables  the tensor that holds each variable's latest value
    handles    the variable that each resource tensor stands for
    """

    graph: Table
    prefix: str
    variables: dict[str, str]
    handles: dict[str, str] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)

    def tensors(self, indices: Sequence[int]) -> list[Table | None]:
        return [None if index == -1 else entry(self.graph.tensors, index, "the tensor") for index in indices]

    def ends(self, indices: Sequence[int]) -> list[Table]:
        """Its inputs or its outputs, of which none can be left out."""
        return [entry(self.graph.tensors, index, "the tensor") for index in indices]

    def name(self, tensor: Table | None) -> str:
        return "" if tensor is None else self.prefix + tensor.name

    def add(self, op: str, inputs: list[str], output: str, payload: Operator, domain: str = "") -> str:
        self.records.append(Record(output, op, inputs, [output], payload, domain))
        return output


class RecordReader:
    def __init__(self, file: LiteFile, weights: Weights, dialect: Dialect) -> None:
        self._file, self._weights, self._dialect = file, weights, dialect
        self._states: dict[str, Record] = {}  # what gives each variable's value at the start of an inference
        self._assigned_shapes: defaultdict[str, set[tuple[int, ...]]] = defaultdict(set)

    def read(self, scope: Scope) -> None:
        """Fill the scope's records."""
        graph = scope.graph
        made = {*graph.inputs, *(index for operator in graph.operators for index in operator.outputs)}
        for index, tensor in enumerate(graph.tensors):
            if index not in made and not tensor.is_variable and self._weights.holds(tensor):
                scope.add("Const", [], scope.name(tensor), Operator({}, outputs=[tensor]))
        for position, operator in enumerate(graph.operators):
            record = self._record(scope, position, operator)
            try:
                record.payload.options = self._file.builtin_options(operator)
                self._place(scope, record)
            except Error as error:
                raise located(error, f"node '{record.name}' ({record.op})") from error

    def _record(self, scope: Scope, position: int, operator: Table) -> Record:
        op, version = self._file.op(operator)
        inputs, outputs = scope.tensors(operator.inputs), scope.tensors(operator.outputs)
        read, made = [scope.name(x) for x in inputs], [scope.name(x) for x in outputs]
        name = next(filter(None, made), f"{scope.prefix}{op}_{position}")
        return Record(name, op, read, made, Operator({}, inputs, outputs, operator, scope.graph), opset=version)

    def _place(self, scope: Scope, record: Record) -> None:
        """Add a record to its scope. Those that only name variables leave none."""
        options = record.payload.options
        self._use_variable_tensors(scope, record)
        match record.op, record.inputs, record.outputs:
            case "VAR_HANDLE", _, [handle]:
                scope.handles[handle] = "/".join(filter(None, options.values())) or "variable"
                return
            case "CALL_ONCE", _, _:
                self._initialize(scope, record)
                return
            case "READ_VARIABLE", [handle], _:
                if (variable := _variable(scope, handle)) not in scope.variables:
                    raise Error(f"it reads the variable '{variable}', which nothing has set")
                record.inputs = [scope.variables[variable]]
            case "ASSIGN_VARIABLE", [handle, value], _:
                record.inputs, record.outputs = [value], [record.name]
                scope.variables[variable := _variable(scope, handle)] = record.name
                self._assigned_shapes[variable].update(map(stated_sizes, filter(None, record.payload.inputs[1:])))
            case op, _, _ if op in CALLING_OPS:
                self._call(scope, record)
        scope.records.append(record)

    # Variables

    def _initialize(self, scope: Scope, call: Record) -> None:
        """What the subgraph that runs once assigns is each variable's first value."""
        if scope.prefix:
            raise UnsupportedError("only the outermost graph can initialize variables")
        once = self._enter(call.payload.options["init_subgraph_index"], call.name, {})
        self.read(once)
        scope.records += once.records
        for variable, first in once.variables.items():
            self._begin_state(scope, variable, "State", first, {})

    def _begin_state(self, scope: Scope, variable: str, op: str, source: str, options: dict[str, Any]) -> None:
        scope.variables[variable] = scope.add(op, [source], f"{variable}/state", Operator(options), INTERNAL)
        self._states[variable] = scope.records[-1]

    def end_states(self, scope: Scope) -> dict[str, str]:
        """Keep the last value of each variable that has changed. Returns each one's first tensor, and the kept one."""
        for tensor in scope.ends(list(dict.fromkeys(scope.graph.outputs))):
            self._show_last_value(scope, tensor)
        kept = {}
        for variable, state in self._states.items():
            if (last := scope.variables[variable]) != state.name:
                state.outputs.append(store := f"{variable}/store")
                state.payload.options |= {"variable_id": variable, "shapes": self._assigned_shapes[variable]}
                kept[state.name] = scope.add("NextState", [last, store], f"{variable}/next", Operator({}), INTERNAL)
        return kept

    def _show_last_value(self, scope: Scope, output: Table) -> None:
        if output.is_variable and output.name in scope.variables:
            if output.name not in self._states:
                raise UnsupportedError(f"the variable tensor '{output.name}' cannot be both an input and an output")
            scope.add("READ_VARIABLE", [_latest(scope, output)], output.name, Operator({}))

    def _use_variable_tensors(self, scope: Scope, record: Record) -> None:
        """Recurrent and custom ops overwrite them, and their new values follow the outputs. Others only read them."""
        operator: Operator = record.payload
        for port, tensor in enumerate(operator.inputs):
            if tensor is None or not tensor.is_variable:
                continue
            if scope.prefix:
                raise UnsupportedError("a recurrent op that keeps its state cannot lie within control flow")
            if tensor.name not in scope.variables and any(tensor is fed for fed in scope.ends(scope.graph.inputs)):
                scope.variables[tensor.name] = _in_floats(tensor).name
            if record.op in OPERATORS and record.op not in RECURRENT_OPS:
                record.inputs[port] = _latest(scope, tensor)
                continue
            if tensor.name not in scope.variables:
                sizes = {"sizes": tensor.shape, "time_major": operator.options.get("time_major", record.op == "LSTM")}
                self._begin_state(scope, tensor.name, "Rows", record.inputs[0], sizes)
            record.inputs[port] = scope.variables[tensor.name]
            scope.variables[tensor.name] = f"{record.name}/state_{port}"
            record.outputs.append(scope.variables[tensor.name])
            operator.outputs = [*operator.outputs, tensor]

    # Subgraphs

    def _enter(self, index: int, name: str, variables: dict[str, str]) -> Scope:
        return Scope(self._file.subgraph(index), f"{name}/{index}/", dict(variables))

    def _call(self, scope: Scope, record: Record) -> None:
        """Give a record its subgraphs. The variables that they assign become further results, and a loop's state."""
        indices, is_loop = take_callees(record.payload.options), record.op == "WHILE"
        inner = [self._callee(scope, record, index, scope.variables) for index in indices]
        assigned = [name for name, x in scope.variables.items() if any(each.variables[name] != x for each in inner)]
        carried = {name: f"{record.name}/{name}/before" for name in assigned} if is_loop else {}
        if carried:
            inner = [self._callee(scope, record, index, scope.variables | carried) for index in indices]
            if any(inner[0].variables[name] != tensor for name, tensor in carried.items()):
                raise UnsupportedError("a loop's condition cannot assign a variable")
        results = [[] if is_loop and each is inner[0] else assigned for each in inner]
        record.subgraphs = [self._source(*pair, carried) for pair in zip(inner, results, strict=True)]
        if is_loop:
            passed = zip(record.inputs, record.outputs, strict=False)
            scope.handles |= {after: scope.handles[before] for before, after in passed if before in scope.handles}
        record.inputs = _values(record.inputs, record.payload.inputs) + [scope.variables[name] for name in carried]
        scope.variables |= {name: f"{record.name}/{name}" for name in assigned}
        record.outputs = _values(record.outputs, record.payload.outputs) + [scope.variables[name] for name in assigned]

    def _callee(self, scope: Scope, record: Record, index: int, variables: dict[str, str]) -> Scope:
        inner = self._enter(index, record.name, variables)
        arguments = zip(inner.ends(inner.graph.inputs)[::-1], record.inputs[::-1], strict=False)  # after any condition
        inner.handles = {inner.name(own): scope.handles[name] for own, name in arguments if name in scope.handles}
        self.read(inner)
        return inner

    def _source(self, scope: Scope, assigned: list[str], carried: dict[str, str]) -> Source:
        ends = map(scope.ends, (scope.graph.inputs, scope.graph.outputs))
        inputs, outputs = (_values([scope.name(x) for x in tensors], tensors) for tensors in ends)
        fed = [Input(name, F32, None) for name in (*inputs, *carried.values())]  # the caller's operands set the types
        results = [Output(name, name) for name in (*outputs, *(scope.variables[name] for name in assigned))]
        return Source(scope.graph.name, fed, results, scope.records, self._dialect)


def _variable(scope: Scope, handle: str) -> str:
    if handle not in scope.handles:
        raise UnsupportedError(f"which variable '{handle}' stands for is known only when the model runs")
    return scope.handles[handle]


def _latest(scope: Scope, tensor: Table) -> str:
    if tensor.name not in scope.variables:
        raise UnsupportedError(f"the variable tensor '{tensor.name}' is read before a recurrent op has set it")
    return scope.variables[_in_floats(tensor).name]


def _in_floats(tensor: Table) -> Table:
    if tensor.type != "float32":
        raise UnsupportedError(f"the state '{tensor.name}' is kept in floats, so only its own op can use its codes")
    return tensor


def _values(names: Sequence[str], tensors: Sequence[Table | None]) -> list[str]:
    """The names of those tensors that are no handles of variables."""
    return [name for name, x in zip(names, tensors, strict=True) if x is None or x.type != "resource"]
