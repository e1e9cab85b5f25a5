"""Puts the nodes of called functions in place of their calls, so that a model can be cut at them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mo.front.common.source import Record
from mo.front.tf.outputs import CALLS, ENTERS, SWITCHES
from mo.front.tf.walks import Controls


def inline_calls(records: list[Record], controls: Controls, functions: Mapping[str, Any]) -> list[Record]:
    """The inner records are changed in place. Each result of a call becomes an Identity, with the tensor's name.

    What reads an argument waits for all that the call did, which may have written to that variable.
    """
    taken = {record.name for record in records}

    def inlined(records: list[Record]) -> Iterator[Record]:
        # In TF1's control flow, what a node reads decides where it lies, and a function's nodes need read nothing.
        has_frames = any(record.op in ENTERS or record.op in SWITCHES for record in records)
        for call in records:
            if call.op not in CALLS or has_frames or not _fits(call, taken):
                yield call
                continue
            (callee,) = call.subgraphs
            taken.update(record.name for record in callee.records)
            passed = dict(zip((fed.tensor for fed in callee.inputs), call.inputs, strict=True))
            for record in callee.records:
                if call.name in controls and any(name in passed for name in record.inputs):
                    controls[record.name] = [*controls.get(record.name, ()), *controls[call.name]]
                record.inputs = [passed.get(name, name) for name in record.inputs]
            yield from inlined(callee.records)
            results = [passed.get(output.tensor, output.tensor) for output in callee.outputs]
            yield from _results(call, results, functions[callee.name], controls)

    return list(inlined(records))


def _fits(call: Record, taken: set[str]) -> bool:
    """Whether a call can be dissolved. Any other is translated as it stands, which says what is wrong with it."""
    if len(call.subgraphs) != 1:
        return False
    (callee,) = call.subgraphs
    has_ports = (len(call.inputs), len(call.outputs)) == (len(callee.inputs), len(callee.outputs))
    return has_ports and taken.isdisjoint(record.name for record in callee.records)


def _results(call: Record, results: list[str], function: Any, controls: Controls) -> Iterator[Record]:
    """They wait for the function's effects. The first takes the name of the call, for those that wait for that."""
    awaited = [*controls.get(call.name, ()), *(f"{call.name}/{name}" for name in sorted(function.control_ret.values()))]
    node_class = type(call.payload)
    if not results:
        controls[call.name] = awaited
        yield Record(call.name, "NoOp", [], [], node_class(op="NoOp"))
    for port, (result, argument) in enumerate(zip(results, function.signature.output_arg, strict=True)):
        name = f"{call.name}/_result_{port}" if port else call.name
        controls[name] = awaited
        node = node_class(op="Identity")
        node.attr["T"].type = argument.type
        yield Record(name, "Identity", [result], [call.outputs[port]], node)
