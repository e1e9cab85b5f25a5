"""Finds what a package or a module declares."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


@cache
def submodules(package: str) -> list[ModuleType]:
    """Import every module of a package."""
    import pkgutil

    found = pkgutil.iter_modules(import_module(package).__path__)
    return [import_module(f"{package}.{module.name}") for module in found]


def declared(module: ModuleType, kind: type[T]) -> list[T]:
    """The module's top-level objects of one class, in the order of their definition."""
    return [value for value in vars(module).values() if isinstance(value, kind)]
