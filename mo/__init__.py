"""A model optimizer that writes OpenVINO IR."""

from __future__ import annotations

from importlib import import_module

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mo.convert import convert_model as convert_model
    from mo.error import Error as Error

# The names load on first use, so that the command can prepare the process before numpy starts.
_HOMES = {"convert_model": "mo.convert", "Error": "mo.error"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'mo' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
