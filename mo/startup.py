"""Makes the `mo` process start fast. The library never uses this: it changes the whole process."""

from __future__ import annotations

import gc
import importlib.util
import os
import sys
from types import ModuleType
from typing import Any

# A conversion uses networkx's graph classes alone, and these parts take longer to import than numpy does.
_POSTPONED = ("algorithms", "convert_matrix", "drawing", "generators", "linalg", "readwrite", "relabel")


def prepare_process() -> None:
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if "networkx" not in sys.modules:
        _import_networkx_classes()
    _import_when_used("google.protobuf.internal.python_message")  # the slow twin of protobuf's compiled parser


def _import_when_used(name: str) -> None:
    spec = importlib.util.find_spec(name)
    if spec and spec.loader and name not in sys.modules:
        spec.loader = importlib.util.LazyLoader(spec.loader)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, attribute = name.rpartition(".")
        setattr(sys.modules[package], attribute, module)


def _import_networkx_classes() -> None:
    """Import networkx without the postponed parts. The first name that is missed imports them."""
    stand_ins = {f"networkx.{part}": ModuleType(part) for part in _POSTPONED}
    if "importlib.metadata" not in sys.modules:  # networkx would search every installed package for backends
        stand_ins["importlib.metadata"] = ModuleType("metadata")
        vars(stand_ins["importlib.metadata"])["entry_points"] = lambda **selection: []
    sys.modules.update(stand_ins)
    networkx = importlib.import_module("networkx")
    for name, stand_in in stand_ins.items():
        del sys.modules[name]
        vars(networkx).pop(stand_in.__name__, None)

    def import_the_rest(name: str) -> Any:
        del vars(networkx)["__getattr__"]
        return getattr(importlib.reload(networkx), name)

    vars(networkx)["__getattr__"] = import_the_rest
