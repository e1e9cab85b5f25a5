"""TF1 loops, which lie open in the graph as frames between Enter and Exit nodes. Here each becomes a While.

A value of the state enters a Merge, which the test reads. A Switch then sends it to an Exit or into the body, from
which a NextIteration takes it back to the Merge. Any other Enter brings in what the loop only reads.
"""

from __future__ import annotations

from typing import TypeAlias

from mo.error import Error
from mo.front.common.source import Dialect, Input, Output, Record, Source
from mo.front.tf.outputs import ENTERS, EXITS, SWITCHES
from mo.front.tf.walks import NEXT_ITERATIONS, Controls, predecessors, running
from mo.graph.types import F32

Frame: TypeAlias = tuple[str, ...]  # its name, after those of the frames around it

MAX_NESTING = 12  # a loop that both the test and the body need is gone through twice, at each level
_MERGES = ("Merge", "RefMerge")


def fold_loops(records: list[Record], controls: Controls, dialect: Dialect) -> list[Record]:
    """The records outside all loops, with a While for each outermost one. Its Enters and Exits only pass values on."""
    producers = {name: record for record in records for name in record.outputs}
    frames = _frames(records, controls)
    members: dict[Frame, list[Record]] = {frame[:depth]: [] for frame in frames.values() for depth in range(len(frame))}
    for record in records:
        members.setdefault(frames[record], []).append(record)
    for frame in sorted(filter(None, members), key=len, reverse=True):
        members[frame[:-1]] += _loop(frame[-1], members[frame], producers, controls, dialect)
    return members[()]


def _frames(records: list[Record], controls: Controls) -> dict[Record, Frame]:
    """The frame that each record lies in. Enters and Exits count as outside their own."""
    frames: dict[Record, Frame] = {}
    delivered: dict[Record, Frame] = {}  # where its outputs arrive
    for record, earlier in predecessors(records, controls).items():
        frame = max((delivered[other] for other in earlier), key=len, default=())
        frames[record] = delivered[record] = frame[:-1] if record.op in EXITS else frame
        if record.op in ENTERS:
            scope = record.name.removesuffix(record.payload.name)  # each call of a function has frames of its own
            delivered[record] = (*frame, scope + record.payload.attr["frame_name"].s.decode(errors="replace"))
            if len(frame) >= MAX_NESTING:
                raise Error(f"its loops are nested more than {MAX_NESTING} deep")
    return frames


def _loop(
    frame: str, members: list[Record], producers: dict[str, Record], controls: Controls, dialect: Dialect
) -> list[Record]:
    """The While of a frame, unless the graph was pruned of its test, without which nothing can leave it."""
    tests = [record for record in members if record.op == "LoopCond"]
    if not tests:
        return []
    if len(tests) > 1 or len(tests[0].inputs) != 1:
        raise Error(f"the loop '{frame}' must have one condition")
    (test,) = tests
    state = {record: ends for record in members if (ends := _first_and_next(record, producers))}
    current = [merge.outputs[0] for merge in state]
    final, inner, carried = dict.fromkeys(current, ""), [], set(current)
    for record in members:
        if record.op in SWITCHES and record.inputs[1:] == test.outputs[:1] and record.inputs[0] in carried:
            final[record.inputs[0]] = record.outputs[0]
            inner.append(Record(record.name, "Identity", record.inputs[:1], record.outputs[1:2], record.payload))
        elif record not in state:
            inner.append(record)
    inputs = [Input(name, F32, None) for name in current]  # the loop's operands set the types
    results = (test.outputs[:1], [following for _, following in state.values()])
    parts = [
        Source(frame, inputs, [Output(name, name) for name in names], running(inner, names, carried, controls), dialect)
        for names in results
    ]
    initial = [first for first, _ in state.values()]
    return [Record(test.name, "While", initial, list(final.values()), test.payload, subgraphs=parts)]


def _first_and_next(record: Record, producers: dict[str, Record]) -> tuple[str, str] | None:
    """For a Merge of the state, the tensor that it begins with and the one that the body hands back."""
    if record.op not in _MERGES or len(record.inputs) != 2:
        return None
    for first, following in (record.inputs, record.inputs[::-1]):
        if following in producers and producers[following].op in NEXT_ITERATIONS:
            return first, following
    return None
