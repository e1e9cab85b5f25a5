"""Leaves only what a graph's outputs need, down to the state of its loops, and makes subgraphs of TF1 conditionals."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from mo.front.common.source import Record, Source
from mo.front.tf.conditionals import lift_conditionals
from mo.front.tf.outputs import LOOPS
from mo.front.tf.walks import Controls

S = TypeVar("S", bound=Source)
T = TypeVar("T")


def pruned(source: S, controls: Controls, is_nested: bool = False) -> S:
    source = lift_conditionals(source, controls)
    given = {"", *(fed.tensor for fed in source.inputs)}
    needed, records = {output.tensor for output in source.outputs} - given, []
    for record in reversed(source.ordered(is_nested)):
        if needed.isdisjoint(record.outputs) and record.op != "write_state":
            continue
        if _is_sound_loop(record):
            record = _narrowed(record, needed, controls)
        elif record.subgraphs:
            record = replace(record, subgraphs=[pruned(part, controls, True) for part in record.subgraphs])
        needed.update([name for name in record.needs() if name not in given])
        records.append(record)
    return replace(source, records=records[::-1])


def _is_sound_loop(record: Record) -> bool:
    if record.op not in LOOPS or len(record.subgraphs) != 2:
        return False
    test, body = record.subgraphs
    counts = {len(record.inputs), len(record.outputs), len(test.inputs), len(body.inputs), len(body.outputs)}
    return len(counts) == 1


def _narrowed(loop: Record, needed: set[str], controls: Controls) -> Record:
    """The loop without the state that neither its test nor a needed output depends on, such as what gradients use."""
    test, body = pruned(loop.subgraphs[0], controls, True), lift_conditionals(loop.subgraphs[1], controls)
    tested = {name for record in test.records for name in record.needs()} | {x.tensor for x in test.outputs}
    pending = [
        fed.tensor
        for fed, in_test, final in zip(body.inputs, test.inputs, loop.outputs, strict=True)
        if in_test.tensor in tested or final in needed
    ]
    sources = {name: needs for record in body.records for needs in [record.needs()] for name in record.outputs}
    sources |= {fed.tensor: [output.tensor] for fed, output in zip(body.inputs, body.outputs, strict=True)}
    while pending:
        pending += sources.pop(pending.pop(), ())

    def kept(state: list[T]) -> list[T]:
        return [value for value, fed in zip(state, body.inputs, strict=True) if fed.tensor not in sources]

    narrow = replace(body, inputs=kept(body.inputs), outputs=kept(body.outputs))
    parts = [replace(test, inputs=kept(test.inputs)), pruned(narrow, controls, True)]
    return replace(loop, inputs=kept(loop.inputs), outputs=kept(loop.outputs), subgraphs=parts)
