"""Finds what a package, a module or the environment declares."""

from __future__ import annotations

import os
import pkgutil
import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def submodules(package: str, but: tuple[str, ...] = ()) -> list[ModuleType]:
    """Import every module of a package, but those named."""
    found = pkgutil.iter_modules(import_module(package).__path__)
    return [import_module(f"{package}.{module.name}") for module in found if module.name not in but]


def submodules_quoting(package: str, word: str) -> list[ModuleType]:
    """Import only those modules of a package whose source has `word` as a string."""
    wanted = word.encode(errors="replace")
    return [import_module(f"{package}.{name}") for name, words in _quoted_words(package) if wanted in words]


@cache
def _quoted_words(package: str) -> list[tuple[str, set[bytes]]]:
    """The name of each module whose source is at hand, and the words that it has in double quotes."""
    (folder,) = import_module(package).__path__
    files = sorted((file.stem, file) for file in Path(folder).iterdir() if file.suffix == ".py")
    return [(name, set(re.findall(rb'"([\w.]+)"', file.read_bytes()))) for name, file in files]


def declared(module: ModuleType, kind: type[T]) -> list[T]:
    """The module's top-level objects of one class, in the order of their definition."""
    return [value for value in vars(module).values() if isinstance(value, kind)]


def entry_points(group: str) -> list[Any]:
    """A group's entry points, by name. `importlib.metadata` is slow, so it is asked only if a package has the group."""
    if not any(_mentions(folder or ".", f"[{group}]".encode()) for folder in sys.path):
        return []
    from importlib import metadata

    return sorted(metadata.entry_points(group=group), key=lambda entry: entry.name)


def _mentions(folder: str, heading: bytes) -> bool:
    try:
        names = [name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info"))]  # noqa: PTH208
    except OSError:
        return False
    for name in names:
        try:
            with open(f"{folder}/{name}/entry_points.txt", "rb", buffering=0) as file:  # noqa: PTH123
                if heading in file.read():
                    return True
        except OSError:
            continue
    return False


def listed_in_environment(variable: str) -> list[str]:
    return os.environ.get(variable, "").replace(",", " ").split()
