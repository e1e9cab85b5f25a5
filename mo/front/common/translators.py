"""Translators: functions that build a framework's op from OpenVINO's, and the tables that find them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from mo.error import about
from mo.front_ends import front_end_named
from mo.plugins import submodules, submodules_quoting

Function = TypeVar("Function", bound=Callable[..., Any])


class Translator(NamedTuple):
    """`function(b, *inputs, **attributes)` returns a tensor, or a list of them.

    It serves from opset `since` on, and only the front end `framework` if that is given.
    """

    domain: str
    op: str
    since: int
    function: Callable[..., Any]
    framework: str | None = None


def translator(
    *ops: str, since: int = 0, domain: str = "", framework: str | None = None
) -> Callable[[Function], Function]:
    """Mark a function as the translator of these ops. It stays an ordinary function, and may be marked again.

    Without `framework`, a user's translator serves the ops of these names in every front end.
    """
    if framework is not None:
        with about("the framework of a translator"):
            framework = front_end_named(framework).name

    def mark(function: Function) -> Function:
        marks = vars(function).setdefault("translates", [])
        marks += [Translator(domain, op, since, function, framework) for op in ops]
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
    """The translators of a package. Importing them all takes longer than a small model's conversion.

    So an op is sought in the modules that spell its name, and in all only if none of those translates it.
    """

    def __init__(self, package: str) -> None:
        self._package = package
        self._tables: dict[tuple[str, str], Table] = {}

    @property
    def entries(self) -> dict[tuple[str, str], list[Translator]]:
        return _whole_table(self._package).entries

    def find(self, domain: str, op: str, opset: int) -> Translator | None:
        if (table := self._tables.get((domain, op))) is None:
            table = self._tables[domain, op] = self._table_with(domain, op)
        return table.find(domain, op, opset)

    def _table_with(self, domain: str, op: str) -> Table:
        near = (entry for module in submodules_quoting(self._package, op) for entry in translators_in(module))
        found = [entry for entry in near if entry.op == op and entry.domain == domain]
        return Table(found) if found else _whole_table(self._package)


@cache
def _whole_table(package: str) -> Table:
    return Table(entry for module in submodules(package) for entry in translators_in(module))


@cache
def catalog_of(package: str) -> Catalog:
    return Catalog(package)
