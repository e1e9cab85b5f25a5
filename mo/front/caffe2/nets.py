"""Turns nets, whose ops overwrite blobs, into records, in which each tensor is made once.

A blob's last value has the blob's name, and the earlier ones are `blob#1`, `blob#2` and so on. An input keeps its name.
"""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mo.front.common.source import Dialect, Output, Record, Source
from mo.front.common.wire import WireFile

# The ops whose outputs after the first only serve training. Exporters list those among a net's results all the same.
_WITH_BOOKKEEPING = {
    "Concat", "DepthConcat", "Dropout", "GroupNorm", "InstanceNorm", "Int8Concat", "Int8Reshape", "LayerNorm", "LRN",
    "Reshape", "RMSNorm", "RoIPool", "SpatialBN",
}  # fmt: skip
_IDEMPOTENT = {"Alias", "Copy", "EnsureCPUOutput", "EnsureDense", "Reshape", "ResizeLike", "StopGradient"}
_BRANCHES = ("then_net", "else_net")


class Net(NamedTuple):
    message: Any
    file: WireFile


class Op(NamedTuple):
    """A record's payload."""

    message: Any
    file: WireFile


def ops_of(net: Net) -> list[Op]:
    return [Op(message, net.file) for message in net.message.op]


def with_branches(ops: Iterable[Op]) -> list[Op]:
    """Each op, followed by those nested in it."""
    found = []
    for op in ops:
        found.append(op)
        for branch in _branches(op):
            found += with_branches(branch)
    return found


def free_blobs(ops: Iterable[Op]) -> list[str]:
    """The blobs that are read before they are written, in that order."""
    free: dict[str, None] = {}
    written: set[str] = set()
    for op in ops:
        free |= {blob: None for blob in _reads(op) if blob not in written}
        written.update(_writes(op))
    return list(free)


def carried_blobs(ops: Sequence[Op]) -> list[str]:
    """The blobs that are read and then changed, so that the next run begins with other values."""
    messages = (op.message for op in with_branches(ops))
    changed = {blob for message in messages if not _is_idle(message) for blob in message.output[: _results(message)]}
    return [blob for blob in free_blobs(ops) if blob in changed]


def _is_idle(message: Any) -> bool:
    """Whether doing it once more changes nothing, or it does nothing itself."""
    return message.type == "If" or (message.type in _IDEMPOTENT and message.input[:1] == message.output[:1])


def _results(message: Any) -> int:
    return 1 if message.type in _WITH_BOOKKEEPING else len(message.output)


def _branches(op: Op) -> list[list[Op]]:
    if op.message.type != "If":
        return []
    nets = {argument.name: argument.n for argument in op.message.arg}
    return [ops_of(Net(nets[name], op.file)) if name in nets else [] for name in _BRANCHES]


def _reads(op: Op) -> list[str]:
    if branches := _branches(op):
        return [*op.message.input[:1], *(blob for branch in branches for blob in free_blobs(branch))]
    return op.message.input[:]


def _writes(op: Op) -> list[str]:
    if branches := _branches(op):
        return list(dict.fromkeys(blob for branch in branches for inner in branch for blob in _writes(inner)))
    return op.message.output[:]


def _read_by(records: Sequence[Record]) -> set[str]:
    return {name for record in records for name in record.needs()}


class Workspace:
    """Runs ops by name alone. `tensors` says which tensor each blob holds; one that was never written is its own."""

    def __init__(self, dialect: Dialect, ops: Sequence[Op], fed: Iterable[str], listed: Sequence[str]) -> None:
        self._dialect, self._listed = dialect, listed
        self._fed, self._versions = set(fed), Counter[str]()
        self._writes_left = Counter(blob for op in ops for blob in _writes(op))
        self._taken = {*self._writes_left, *self._fed}
        self._bookkeeping: set[str] = set()
        self.tensors = ChainMap[str, str]()
        self.records = self._run(ops, set(listed))

    def outputs(self, computed: Sequence[Record]) -> list[Output]:
        """The results that the net lists, or else what none of the `computed` records reads."""
        tensors = [self.tensors.get(blob, blob) for blob in dict.fromkeys(self._listed)]
        read = _read_by(self.records)
        unread = [name for record in computed for name in record.outputs if name not in read]
        found = ([name for name in names if name not in self._bookkeeping] for names in (tensors, unread))
        outputs = [Output(name, name) for name in next(filter(None, found), [])]
        self._drop_bookkeeping(self.records, read)
        return outputs

    def _run(self, ops: Sequence[Op], results: set[str]) -> list[Record]:
        wanted = results.union(*map(_reads, ops))
        return [self._record(op, wanted) for op in ops]

    def _record(self, op: Op, wanted: set[str]) -> Record:
        message, written, branches = op.message, _writes(op), _branches(op)
        inputs = [self.tensors.get(blob, blob) for blob in (message.input[:1] if branches else message.input)]
        if len(self.tensors.maps) == 1:
            self._writes_left.subtract(written)
        if branches:
            written = [blob for blob in written if blob in wanted or (not self._listed and blob in message.output)]
        subgraphs = [self._branch(*pair, written) for pair in zip(_BRANCHES, branches, strict=False)]
        outputs = [self._write(blob) for blob in written]
        if message.type in _WITH_BOOKKEEPING:
            self._bookkeeping.update(outputs[1:])
        name = message.name or next(iter(outputs), message.type)
        return Record(name, message.type, inputs, outputs, op, subgraphs=subgraphs)

    def _branch(self, name: str, ops: Sequence[Op], written: list[str]) -> Source:
        self.tensors = self.tensors.new_child()
        records, results = self._run(ops, set(written)), [self.tensors.get(blob, blob) for blob in written]
        self.tensors = self.tensors.parents
        branch = Source(name, [], [Output(tensor, tensor) for tensor in results], records, self._dialect)
        self._drop_bookkeeping(records, {*results, *_read_by(records)})
        return branch

    def _drop_bookkeeping(self, records: Sequence[Record], read: set[str]) -> None:
        for record in records:
            record.outputs = [name if name in read or name not in self._bookkeeping else "" for name in record.outputs]

    def _write(self, blob: str) -> str:
        name = blob
        if self._writes_left[blob] or blob in self._fed or len(self.tensors.maps) > 1:
            while name in self._taken:
                self._versions[blob] += 1
                name = f"{blob}#{self._versions[blob]}"
            self._taken.add(name)
        self.tensors[blob] = name
        return name
