"""The libraries that only some flags need."""

from __future__ import annotations

from importlib.util import find_spec

from mo.error import Error

_MODULES = {"verify": ("openvino", "onnxruntime"), "quantize": ("openvino", "nncf")}


def require(extra: str, user: str = "", *modules: str) -> None:
    """Say how to install an extra, unless that is done. By default its flag is the user, and needs all its modules."""
    if missing := [name for name in modules or _MODULES[extra] if find_spec(name) is None]:
        advice = f'run pip install ".[{extra}]" in mo\'s source folder'
        raise Error(f"{user or f'--{extra}'} needs {' and '.join(missing)}: {advice}")
