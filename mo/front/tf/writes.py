"""Variables become constants, which is wrong for one that the model both reads and changes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mo.error import UnsupportedError
from mo.front.common.source import Record, Source
from mo.front.tf.outputs import ENTERS, EXITS, LOOPS, SWITCHES, VARIABLES, writes_variable
from mo.front.tf.walks import Controls, running

_PASSING = ("Identity", "RefIdentity", "PlaceholderWithDefault", "Squeeze", *ENTERS, *EXITS)


def refuse_changed_variables(source: Source, controls: Controls, read: set[str]) -> None:
    """Raise if computing the outputs may write to one of the variables that are `read`."""
    given = {fed.tensor for fed in source.inputs}
    tracer = _Tracer({fed.tensor: fed.value.item() for fed in source.inputs if fed.value is not None and not fed.shape})
    records = running(source.records, [output.tensor for output in source.outputs], given, controls)
    for write in list(tracer.writes(records, given)):
        variable = tracer.origin(write.inputs[0])
        if isinstance(variable, Record) and variable.name in read:
            raise UnsupportedError(
                f"the model changes the variable '{variable.name}' as it runs (node '{write.name}'), and also reads "
                "it. Export it for inference, with any state as inputs and outputs, or freeze the input that decides "
                'on training, as in --input "is_training->False"'
            )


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
            if record.op in LOOPS:  # a handle leaves as it came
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
            elif record.op in _PASSING:
                tensor = record.inputs[0]
        return None

    def _truth(self, predicate: str) -> object:
        found = self.origin(predicate, follows_switches=False)
        if isinstance(found, Record):
            return next(iter(found.payload.attr["value"].tensor.bool_val), None) if found.op == "Const" else None
        return self._frozen.get(found or "")
