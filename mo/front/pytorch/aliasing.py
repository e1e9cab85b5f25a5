"""Rids a list of calls of its writes, so that each tensor has one value.

A write makes a new value of the tensor written to, and of each tensor that this is a view of, up to the one that owns
the memory. Any other view of that memory is made again when it is next read. `y@copy_` is `y` after the call `copy_`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.source import INTERNAL
from mo.front.pytorch import views
from mo.front.pytorch.calls import Call, with_refs
from mo.front.pytorch.stated import Ref

_INT64 = 5


@dataclass(eq=False)
class _Memory:
    """`writer` names the last call that has written to it."""

    owner: Ref
    writer: str = ""


@dataclass(eq=False)
class _Alias:
    """A tensor, whose `value` holds as of the memory's write by `writer`.

    It is result `index` of the `call` on its `base`. With a base and no call, it is that base under another name.
    """

    ref: Ref
    memory: _Memory
    value: Ref
    writer: str
    base: _Alias | None = None
    call: Call | None = None
    index: int = 0

    @property
    def itself(self) -> _Alias:
        return self.base if self.base and not self.call else self

    def lineage(self) -> list[_Alias]:
        """The views from this one on that lead to the owner of the memory, and that owner."""
        chain = [self.itself]
        while base := chain[-1].base:
            chain.append(base.itself)
        return chain


class Functionalized:
    """`calls` compute the same as those given, and write to nothing."""

    def __init__(self, calls: list[Call]) -> None:
        self.calls: list[Call] = []
        self._aliases: dict[str, _Alias] = {}
        steps = [views.without_writes(call) for call in calls if not views.is_check(call)]
        if any(any(written) or call.op.startswith(("as_strided", "resize")) for call, written in steps):
            for call, written in steps:
                self._add(call, written)
        else:
            self.calls = [call for call, _ in steps]

    def is_written(self, ref: Ref) -> bool:
        return ref.name in self._aliases and bool(self._aliases[ref.name].memory.writer)

    def current(self, ref: Ref) -> Ref:
        """The tensor's value after the calls so far."""
        alias, stale = self._aliases.get(ref.name), []
        if alias is None:
            return ref
        while alias.writer != alias.memory.writer and alias.base:
            stale.append(alias)
            alias = alias.base
        for view in reversed(stale):
            value = _after(view.ref, view.memory.writer) if view.call else alias.value
            if view.call:
                self.calls.append(views.on_other_base(view.call, view.index, alias.value, value))
            view.value, view.writer, alias = value, view.memory.writer, view
        return alias.value

    def _add(self, call: Call, written: Sequence[Ref | None]) -> None:
        is_own = call.domain == "aten"
        if is_own and call.op.startswith("as_strided"):
            call = self._on_storage(call)
        arguments = {name: with_refs(value, self.current) for name, value in call.arguments.items()}
        self.calls.append(functional := replace(call, arguments=arguments))
        if any(written):
            for target, result in zip(written, call.results, strict=False):
                if target and result:
                    if call.op != "copy" or not self._are_same(target, call.arguments.get("src")):
                        self._write(self._alias(target), result, call.name)
                    self._derive(result, self._alias(target).itself)
        elif is_own and call.results and views.returns_operand(call):
            self._derive(call.results[0], self._alias(call.first).itself)
        elif views.resizes_in_place(call):
            self._resize(functional, self._alias(call.first))
        elif is_own and call.results:
            for index, (base, result) in enumerate(zip(views.viewed(call), call.results, strict=False)):
                self._derive(result, self._alias(base), functional, index)

    def _resize(self, call: Call, base: _Alias) -> None:
        """A tensor that does not grow is a view. One that does is new, so nothing else may show its memory."""
        (y,) = call.results
        if y and y.count <= base.ref.count:
            self._derive(y, base, call)
        elif base.ref.count and any(alias.call and alias.memory is base.memory for alias in self._aliases.values()):
            raise UnsupportedError(f"'{call.name}' enlarges a tensor that shares its memory with a view")

    def _alias(self, ref: Ref) -> _Alias:
        if ref.name not in self._aliases:
            self._aliases[ref.name] = _Alias(ref, _Memory(ref), ref, "")
        return self._aliases[ref.name]

    def _derive(self, ref: Ref | None, base: _Alias, call: Call | None = None, index: int = 0) -> None:
        if ref:
            self._aliases[ref.name] = _Alias(ref, base.memory, ref, base.memory.writer, base, call, index)

    def _write(self, target: _Alias, value: Ref, writer: str) -> None:
        chain = target.lineage()
        before = [self.current(alias.ref) for alias in chain]
        after = {0: value}
        # Some views have no inverse, and one such as `expand` shows an element twice. They are written by position.
        start = max(
            (at + 1 for at, view in enumerate(chain) if view.call and not views.has_inverse(view.call)), default=0
        )
        if start:
            after[start] = _after(chain[start].ref, writer)
            places = self._places(chain[:start], before[start], after[start])
            arguments = {"self": before[start], "index": places, "source": value}
            self.calls.append(Call(after[start].name, "aten", "put", arguments, 3, [after[start]]))
        for at, view in enumerate(chain[start:], start):
            if view.call:
                after[at + 1] = _after(chain[at + 1].ref, writer)
                self.calls.append(views.inverse(view.call, before[at + 1], after[at], after[at + 1]))
        target.memory.writer = writer
        for at, new in after.items():
            chain[at].value, chain[at].writer = new, writer

    def _places(self, chain: list[_Alias], base: Ref, result: Ref) -> Ref:
        """For each element of the chain's first view, its position in `base`: the same views of a table of those."""

        def table(like: Ref, step: int) -> Ref:
            return Ref(f"{result.name}.places{step}", {**like.meta, "dtype": _INT64})

        places = table(base, 0)
        self.calls.append(Call(places.name, INTERNAL, "places", {"self": base}, 1, [places]))
        for step, view in enumerate(reversed(chain), 1):
            assert view.call and view.base
            if view.ref.dtype != view.base.ref.dtype:
                raise UnsupportedError(f"it writes through '{view.ref.name}', a view in another element type")
            self.calls.append(views.on_other_base(view.call, view.index, places, table(view.ref, step)))
            places = table(view.ref, step)
        return places

    def _are_same(self, target: Ref, source: Any) -> bool:
        """Whether two tensors are the same view of one memory. `y[:2] *= 3` ends with a copy between such."""

        def steps(ref: Ref) -> list[Any]:
            return [
                (view.call.op, view.index, list(view.call.arguments.items())[1:]) if view.call else view.memory
                for view in self._alias(ref).lineage()
            ]

        return type(source) is Ref and target.sizes == source.sizes and steps(target) == steps(source)

    def _on_storage(self, call: Call) -> Call:
        """`as_strided` counts in the memory, so it is given the tensor that owns it, and where it starts in that."""
        x = call.first
        owner, offset = self._alias(x).memory.owner, call.arguments.get("storage_offset")
        offset = x.offset if offset is None else offset
        is_whole = call.op != "as_strided_scatter" or owner is x
        if offset is None or not is_whole or (owner.offset != 0 and not isinstance(offset, int)):
            return replace(call, arguments={**call.arguments, "storage_offset": None})
        offset = offset - owner.offset if owner.offset else offset
        return replace(call, arguments={**call.arguments, "self": owner, "storage_offset": offset})


def _after(ref: Ref, writer: str) -> Ref:
    return Ref(f"{ref.name}@{writer}", ref.meta)
