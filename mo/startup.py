"""Makes the `mo` process start fast. The library never uses this: it changes the whole process.

Importing all of networkx takes longer than most conversions, and only its graph classes are used here.
"""

from __future__ import annotations

import gc
import importlib
import os
import sys
from types import ModuleType
from typing import Any

_NETWORKX_EXTRAS = ("algorithms", "convert_matrix", "drawing", "generators", "linalg", "readwrite", "relabel")


def prepare_process() -> None:
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _import_networkx()


def _import_networkx() -> None:
    """Load only the graph classes, and search for no backends. The first name that is missed loads the rest."""
    extras: dict[str, dict[str, Any]] = {f"networkx.{part}": {} for part in _NETWORKX_EXTRAS}
    networkx = _import_without("networkx", {**extras, "importlib.metadata": {"entry_points": lambda **_: []}})

    def import_the_rest(name: str) -> Any:
        del vars(networkx)["__getattr__"]
        return getattr(importlib.reload(networkx), name)

    vars(networkx)["__getattr__"] = import_the_rest


def _import_without(package: str, parts: dict[str, dict[str, Any]]) -> ModuleType:
    """Import a package while modules with these contents stand in for some parts. Those can still be imported later."""
    stand_ins = {name: ModuleType(name) for name in parts if name not in sys.modules}
    for name, stand_in in stand_ins.items():
        vars(stand_in).update(parts[name])
    sys.modules.update(stand_ins)
    try:
        return importlib.import_module(package)
    finally:
        for name in stand_ins:
            del sys.modules[name]
            parent, _, attribute = name.rpartition(".")
            vars(sys.modules[parent]).pop(attribute, None)
