"""Gathers the ops, translators and passes that a conversion's extensions declare."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial, wraps
from importlib import import_module
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from mo.error import Error
from mo.extending.files import extension_files, framework_of, import_path, is_our_folder
from mo.front.common.translators import Translator
from mo.graph.data_node import lending_values
from mo.graph.graph import Graph, Node
from mo.graph.node import Kind
from mo.graph.port import Tensor
from mo.legacy.extractor import FrontExtractorOp
from mo.legacy.replacement import ReplacementPattern
from mo.middle.hand_edits import edit
from mo.middle.passes import PHASES, GraphPass, Pass, Rewrites, Rule
from mo.ops.catalog import find_op_class
from mo.ops.definition import Op
from mo.plugins import listed_in_environment


class UserPass(NamedTuple):
    """`declared` is the object or class that others name it by. `phase` is its folder's, if it has one."""

    step: Pass
    declared: Any
    phase: str | None
    enabled: bool


class Contents:
    """`files` collects the paths of the users' code, by which a failure is traced to its line."""

    def __init__(self, framework: str | None, files: set[str]) -> None:
        self.framework, self.files = framework, files
        self.ops: dict[str, type[Op]] = {}
        self.translators: list[Translator] = []
        self.extractors: dict[str, type[FrontExtractorOp]] = {}
        self.passes: list[UserPass] = []
        self.replacers: list[ReplacementPattern] = []
        self._seen: set[int] = set()

    def add(self, extension: Any) -> None:
        """Add a path, a module, an op, a translator, a pass, or a list of those."""
        if isinstance(extension, list | tuple):
            for entry in extension:
                self.add(entry)
        elif isinstance(extension, str | os.PathLike):
            self._add_modules(import_path(Path(extension).expanduser(), self.framework, self.files))
        elif isinstance(extension, ModuleType):
            self._add_modules([extension, *self._submodules(extension)])
        elif not self._add_object(extension, None):
            raise Error(
                f"{extension!r} is not an extension: give a path, a module, a subclass of Op, or a function marked "
                "with @translator, @rule or @graph_pass"
            )

    def _submodules(self, package: ModuleType) -> Iterable[ModuleType]:
        for folder in map(Path, getattr(package, "__path__", ())):
            if is_our_folder(folder):  # a namespace package `extensions` spans the user's folder and ours
                continue
            for file in extension_files(folder, self.framework):
                self.files.add(str(file))
                yield import_module(".".join((package.__name__, *file.relative_to(folder).with_suffix("").parts)))

    def _add_modules(self, modules: list[ModuleType]) -> None:
        found = [(value, module) for module in modules for value in vars(module).values() if not _is_ours(value)]
        self._seen |= {id(rule) for value, _ in found if isinstance(value, Rewrites) for rule in value.rules}
        # What a module merely imports belongs to the folder of the module that defines it.
        homes = {module.__name__: module for module in modules}
        for value, module in found:
            home = homes.get(getattr(_code_of(value), "__module__", ""), module)
            folders = Path(home.__file__ or "").parent.parts if hasattr(home, "__file__") else ()
            self._add_object(value, next((name for name in folders[-2:][::-1] if name in PHASES), None))

    def _add_object(self, value: Any, phase: str | None) -> bool:
        if id(value) in self._seen:
            return True
        cls = value if isinstance(value, type) else type(value)
        if isinstance(value, Rule | Rewrites | GraphPass):
            self._note_files(_code_of(rule) for rule in getattr(value, "rules", [value]))
            self.passes.append(UserPass(value if _is_ours(value) else _runnable(value), value, phase, True))
        elif isinstance(value, FunctionType) and hasattr(value, "translates"):
            self._note_files([value])
            function, by_folder = _returning_tensors(value), framework_of(Path(value.__code__.co_filename))
            for entry in value.translates:
                self.translators.append(entry._replace(function=function, framework=entry.framework or by_folder))
        elif issubclass(cls, ReplacementPattern) or (cls is value and issubclass(cls, Op | FrontExtractorOp)):
            self._note_files(member for base in cls.__mro__ if not _is_ours(base) for member in vars(base).values())
            self._add_class(cls, value)
        else:
            return False
        self._seen.add(id(value))
        return True

    def _add_class(self, cls: Any, value: Any) -> None:
        if issubclass(cls, Op):
            self.ops[cls.op] = cls
        elif issubclass(cls, FrontExtractorOp):
            if cls.op and _is_enabled(cls):
                self.extractors[cls.op] = cls
        elif hasattr(cls, "phase"):
            replacer = value() if value is cls else value
            self.passes.append(UserPass(_runnable(replacer.as_pass()), cls, None, _is_enabled(cls)))
            if _is_enabled(cls):
                self.replacers.append(replacer)

    def _note_files(self, functions: Iterable[Any]) -> None:
        for function in functions:
            function = getattr(function, "__func__", function)
            if isinstance(function, FunctionType) and not _is_ours(function):
                self.files.add(function.__code__.co_filename)


def _code_of(value: Any) -> Any:
    return value.function if isinstance(value, Rule | GraphPass) else value


def _is_ours(value: Any) -> bool:
    if isinstance(value, Rewrites):
        return all(map(_is_ours, value.rules))
    module = getattr(_code_of(value), "__module__", None)
    return isinstance(module, str) and module.partition(".")[0] == "mo"


def _runnable(step: Any) -> Any:
    """A rule may name an op as patterns do (`Mul`), or by its class. A graph pass may leave its edits unfinished."""
    if isinstance(step, GraphPass):
        return replace(step, function=partial(_edit_by_hand, step.function))
    if isinstance(step, Rewrites):
        return replace(step, rules=[_runnable(rule) for rule in step.rules])
    types = tuple(map(_kind, step.types))
    return replace(step, types=types, function=_returning_tensors(step.function, may_decline=True))


def _edit_by_hand(function: Callable[[Graph], object], graph: Graph) -> None:
    edit(graph, lending_values()(function))


def _kind(named: Any) -> Kind:
    op = (find_op_class(named) or named) if isinstance(named, str) else named
    if isinstance(op, str):
        return op
    if not issubclass(op, Op):
        raise Error(f"@rule takes ops, and {op.__name__} is none")
    return op if op.is_family else op.type


def _returning_tensors(function: Any, may_decline: bool = False) -> Any:
    """A user's function may also return nodes or a tuple. Anything else is reported before it can do harm."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        found = function(*arguments, **keywords)
        if found is None and may_decline:
            return None
        listed = found if isinstance(found, list | tuple) else found.outputs if isinstance(found, Node) else [found]
        tensors = [x.out_port(0) if isinstance(x, Node) else x for x in listed]
        if not all(isinstance(x, Tensor) for x in tensors):
            code = function.__code__
            raise Error(
                f"{function.__name__} ({code.co_filename}:{code.co_firstlineno}) returned {found!r}, not tensors"
            )
        return tensors

    return call


def _is_enabled(cls: Any) -> bool:
    def is_listed(variable: str) -> bool:
        dotted = f".{cls.__module__}.{cls.__name__}"
        names = listed_in_environment(variable)
        return any(name == getattr(cls, "id", None) or dotted.endswith(f".{name}") for name in names)

    return not is_listed("MO_DISABLED_TRANSFORMS") and (bool(cls.enabled) or is_listed("MO_ENABLED_TRANSFORMS"))
