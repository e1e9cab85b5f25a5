"""Makes a state of each variable that the model changes.

A handle stands for its variable's latest value. So each write becomes the op that computes the next value, each
reader of the handle gets the value of its time, and a function returns the values that it has changed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NoReturn, TypeVar

from mo.error import Error, UnsupportedError
from mo.front.common.source import INTERNAL, Output, Record, Source
from mo.front.common.states import StatefulSource
from mo.front.tf.outputs import ENTERS, LOOPS, SWITCHES, writes_variable
from mo.front.tf.walks import Controls, predecessors, running

S = TypeVar("S", bound=StatefulSource)

# The ops that compute what a write leaves in its variable.
_NEXT_VALUES = {
    **dict.fromkeys(("Assign", "AssignVariableOp"), "Identity"),
    **dict.fromkeys(("AssignAdd", "AssignAddVariableOp"), "AddV2"),
    **dict.fromkeys(("AssignSub", "AssignSubVariableOp"), "Sub"),
    **{
        f"{kind}ScatterNd{how}": f"TensorScatter{how}"
        for kind in ("", "Resource")
        for how in ("Update", "Add", "Sub", "Min", "Max")
    },
}


def with_states(source: S, controls: Controls, changed: Sequence[Record]) -> S:
    """The records that run for the outputs, with a state for each of the `changed` variables."""
    given = {fed.tensor for fed in source.inputs}
    records = running(source.records, [output.tensor for output in source.outputs], given, controls)
    firsts = {variable.name: f"{variable.name}:state" for variable in changed}
    flow = _Flow({variable.outputs[0]: variable.name for variable in changed}, dict(firsts), controls)
    records, states = list(flow.rewritten(records)), {}
    for variable in changed:
        name, node = variable.name, variable.payload
        states[firsts[name]] = stored = f"{name}:stored"
        records.append(Record(f"{name}/read_state", "read_state", variable.outputs[:1], [firsts[name]], node, INTERNAL))
        records.append(Record(f"{name}/write_state", "write_state", [flow.values[name]], [stored], node, INTERNAL))
    outputs = [Output(flow.value(output.tensor), output.name) for output in source.outputs]
    return replace(source, records=records, outputs=outputs, states=states)


class _Flow:
    """Follows the variables through one graph or function.

    handles  the variable that each handle means
    values   the tensor that holds each variable's latest value
    """

    def __init__(self, handles: dict[str, str], values: dict[str, str], controls: Controls) -> None:
        self.handles, self.values, self._controls = handles, values, controls
        self._firsts = dict(values)

    def value(self, tensor: str) -> str:
        return self.values[self.handles[tensor]] if tensor in self.handles else tensor

    @property
    def written(self) -> set[str]:
        return {name for name, value in self.values.items() if value != self._firsts[name]}

    def rewritten(self, records: Sequence[Record]) -> Iterator[Record]:
        """TensorFlow orders two uses of a variable only if one waits for the other. A bit stands for each use."""
        awaited: dict[Record, int] = {}
        uses, last_write = dict.fromkeys(self.values, 0), dict.fromkeys(self.values, 0)
        count = 0
        for record, earlier in predecessors(records, self._controls).items():
            awaited[record] = 0
            for other in earlier:
                awaited[record] |= awaited[other]
            before = {self.handles[x]: self.value(x) for x in record.inputs if x in self.handles}
            if not before:
                yield record
            elif record.op in ("Identity", "RefIdentity"):
                self.handles[record.outputs[0]] = next(iter(before))
            else:
                yield self._using(record)
                bit, count = 1 << count, count + 1
                for name, value in before.items():
                    writes = self.values[name] != value
                    if (uses if writes else last_write)[name] & ~awaited[record]:
                        _refuse(name, record, "and nothing says whether that happens before or after another use of it")
                    uses[name] |= bit
                    last_write[name] = bit if writes else last_write[name]
                awaited[record] |= bit

    def _using(self, record: Record) -> Record:
        name = next(self.handles[x] for x in record.inputs if x in self.handles)
        if record.op in SWITCHES or record.op in ENTERS:
            _refuse(name, record, "and it enters a TF1 conditional or loop")
        inputs = [self.value(x) for x in record.inputs]
        if record.subgraphs:
            return self._with_functions(record, inputs)
        if not (writes_variable(record.op) and record.inputs[0] in self.handles):
            return replace(record, inputs=inputs)
        if record.op not in _NEXT_VALUES:
            _refuse(name, record, f"and {record.op} is not supported")
        node = type(record.payload)(name=record.payload.name, op=_NEXT_VALUES[record.op])
        self.values[name] = f"{record.name}:next"
        self.handles |= dict.fromkeys(record.outputs, name)  # TF1's writes pass on the reference
        return Record(record.name, node.op, inputs[node.op == "Identity" :], [self.values[name]], node)

    def _with_functions(self, record: Record, inputs: list[str]) -> Record:
        """A loop's handles are part of its state already. Branches and calls get a further result for each write."""
        if any(len(part.inputs) != len(record.subgraphs[0].inputs) for part in record.subgraphs):
            raise Error(f"the functions of node '{record.name}' take different numbers of inputs")
        flows = [self._within(part, record.inputs) for part in record.subgraphs]
        parts = [
            replace(part, records=list(flow.rewritten(part.records)))
            for part, flow in zip(record.subgraphs, flows, strict=True)
        ]
        written = sorted(set().union(*(flow.written for flow in flows)))
        outputs, values = list(record.outputs), {name: f"{record.name}:{name}" for name in written}
        if record.op in LOOPS:
            for name in flows[0].written:
                _refuse(name, record, "in the test of a loop")
            pairs = zip(outputs, record.inputs, strict=False)
            passed = {final: self.handles[first] for final, first in pairs if first in self.handles}
            unplaced = dict(values)
            outputs = [unplaced.pop(passed[x], f"{x}:unread") if x in passed else x for x in outputs]
            self.handles |= passed
        else:
            outputs += values.values()
        for part, flow in zip(parts, flows, strict=True):
            results = [output.tensor for output in part.outputs]
            if record.op not in LOOPS and (returned := [x for x in results if x in flow.handles]):
                _refuse(flow.handles[returned[0]], record, "and a function returns its handle")
            results = [*map(flow.value, results), *(flow.values[name] for name in written if record.op not in LOOPS)]
            part.outputs = [Output(tensor, tensor) for tensor in results]
        self.values |= values
        return replace(record, inputs=inputs, outputs=outputs, subgraphs=parts)

    def _within(self, function: Source, operands: Sequence[str]) -> _Flow:
        """A conditional's first operand is not passed on."""
        passed = dict(zip((x.tensor for x in function.inputs[::-1]), operands[::-1], strict=False))
        handles = {argument: self.handles[x] for argument, x in passed.items() if x in self.handles}
        return _Flow(handles, {name: argument for argument, name in handles.items()}, self._controls)


def _refuse(variable: str, record: Record, why: str) -> NoReturn:
    raise UnsupportedError(
        f"the model changes the variable '{variable}' as it runs, {why} (node '{record.name}'). Export it for "
        "inference, with any state as inputs and outputs, or freeze the input that decides on training, as in "
        '--input "is_training->False"'
    )
