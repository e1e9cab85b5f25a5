"""Finds the variables that a model changes as it runs, and which therefore cannot become constants."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mo.error import UnsupportedError
from mo.front.common.source import Record, Source
from mo.front.tf.outputs import ENTERS, EXITS, LOOPS, SWITCHES, VARIABLES, writes_variable
from mo.front.tf.walks import Controls, running

_PASSING = ("Identity", "RefIdentity", "PlaceholderWithDefault", "Squeeze", *ENTERS, *EXITS)


def written_variables(source: Source, controls: Controls) -> set[str]:
    """Those that computing the outputs may write to."""
    given = {fed.tensor for fed in source.inputs}
    tracer = _Tracer({fed.tensor: fed.value.item() for fed in source.inputs if fed.value is not None and not fed.shape})
    records = running(source.records, [output.tensor for output in source.outputs], given, controls)
    written = set()
    for write in list(tracer.writes(records, given)):
        if not isinstance(variable := tracer.origin(write.inputs[0]), Record):
            continue
        if variable.inputs:
            raise UnsupportedError(f"node '{write.name}' writes to a variable that only '{variable.name}' decides on")
        written.add(variable.name)
    return written


class _Tracer:
    """Follows tensors back to where they come from, out of subgraphs too, but not along a branch that is ruled out."""

    def __init__(self, frozen: dict[str, object]) -> None:
        self._frozen = frozen
        self._producers: dict[str, Record] = {}
        self._same: dict[str, str] = {}

    def writes(self, records: Sequence[Record], given: set[str]) -> Iterator[Record]:
        self._producers |= {name: record for record in records for name in record.outputs if name not in given}
        for record in records:
            if record.inputs and writes_variable(record.op):
                yield record
            parts = record.subgraphs
            if record.op in LOOPS or record.op == "IdentityN":  # a handle leaves as it came
                self._same |= zip(record.outputs, record.inputs, strict=False)
            elif record.op == "If" and record.inputs and (truth := self._truth(record.inputs[0])) is not None:
                parts = parts[:1] if truth else parts[1:]
            for part in parts:
                self._same |= zip((fed.tensor for fed in part.inputs[::-1]), record.inputs[::-1], strict=False)
                yield from self.writes(part.records, given)

    def origin(self, tensor: str, follows_switches: bool = True) -> Record | str | None:
        """The record or the input that a tensor is passed on from. None if it is on a side that is not taken."""
        seen = set()
        while tensor not in seen:
            seen.add(tensor)
            record = self._producers.get(tensor)
            if tensor in self._same:
                tensor = self._same[tensor]
            elif record is None or record.op in VARIABLES or not record.inputs:
                return record or tensor
            elif record.op in SWITCHES and follows_switches:
                if self._truth(record.inputs[-1]) not in (None, record.outputs.index(tensor)):
                    return None
                tensor = record.inputs[0]
            elif record.op in _PASSING or writes_variable(record.op):
                tensor = record.inputs[0]
            else:
                return record
        return None

    def _truth(self, predicate: str) -> object:
        found = self.origin(predicate, follows_switches=False)
        if isinstance(found, Record):
            return next(iter(found.payload.attr["value"].tensor.bool_val), None) if found.op == "Const" else None
        return self._frozen.get(found or "")
