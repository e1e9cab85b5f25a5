"""The libraries that only the tools need."""

from __future__ import annotations

from importlib.util import find_spec

from mo.error import Error

_MODULES = {"verify": ("openvino", "onnxruntime"), "report": ("pygraphviz",)}


def require(extra: str) -> None:
    """Say how to install an extra, unless that is done."""
    if missing := [name for name in _MODULES[extra] if find_spec(name) is None]:
        raise Error(f'--{extra} needs {" and ".join(missing)}: run pip install ".[{extra}]" in mo\'s source folder')
