"""Translators: functions that build a framework's op from OpenVINO's, and the tables that find them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from mo.plugins import submodules

Function = TypeVar("Function", bound=Callable[..., Any])


class Translator(NamedTuple):
    """`function(b, *inputs, **attributes)` returns a tensor, or a list of them. It serves from opset `since` on."""

    domain: str
    op: str
    since: int
    function: Callable[..., Any]


def translator(*ops: str, since: int = 0, domain: str = "") -> Callable[[Function], Function]:
    """Mark a function as the translator of these ops. It stays an ordinary function, and may be marked again."""

    def mark(function: Function) -> Function:
        marks = vars(function).setdefault("translates", [])
        marks += [Translator(domain, op, since, function) for op in ops]
        return function

    return mark


def translators_in(module: ModuleType) -> Iterator[Translator]:
    """The translators that a module defines."""
    for value in vars(module).values():
        if hasattr(value, "translates") and value.__module__ == module.__name__:
            yield from value.translates


class Table:
    """Translators by domain and op. Of those that an opset has reached, the newest wins, then the last added."""

    def __init__(self, translators: Iterable[Translator] = ()) -> None:
        self.entries: dict[tuple[str, str], list[Translator]] = {}
        self.add(translators)

    def add(self, translators: Iterable[Translator]) -> None:
        for entry in translators:
            versions = [entry, *self.entries.get((entry.domain, entry.op), ())]
            self.entries[entry.domain, entry.op] = sorted(versions, key=lambda version: -version.since)

    def find(self, domain: str, op: str, opset: int) -> Translator | None:
        for entry in self.entries.get((domain, op), ()):
            if entry.since <= opset:
                return entry
        return None


class Catalog:
    """A package of translators. To start fast it loads the `common` modules, and the rest only for an op not in those.

    All versions of one op therefore belong in one module.
    """

    def __init__(self, package: str, common: Sequence[str]) -> None:
        self._package = package
        self._table = _table_of(import_module(f"{package}.{name}") for name in common)
        self._is_complete = False

    def complete(self) -> Table:
        if not self._is_complete:
            self._table, self._is_complete = _table_of(submodules(self._package)), True
        return self._table

    def find(self, domain: str, op: str, opset: int) -> Translator | None:
        return self._table.find(domain, op, opset) or self.complete().find(domain, op, opset)


def _table_of(modules: Iterable[ModuleType]) -> Table:
    return Table(entry for module in modules for entry in translators_in(module))
