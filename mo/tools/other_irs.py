"""Lets the tools take an IR that is not the result of a conversion: a path, or an `openvino.Model`."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, cast

from mo.convert import Model, load_model
from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.formats import recognize

Tool = TypeVar("Tool", bound=Callable[..., Any])


def as_model(ir: Any) -> Model:
    if isinstance(ir, Model):
        return ir
    origin = Origin(ir)
    if (found := recognize(origin)) and found.name != "ir":
        raise Error(f"expected a converted model or an IR, not {found.title}")
    return load_model(origin, framework="ir")


def verifying_any_ir(verify: Tool) -> Tool:
    """Such an IR is run in place of the source's own conversion, whose options say how the two are to be fed."""

    @wraps(verify)
    def call(source: Any, converted: Any = None, **keywords: Any) -> Any:
        if converted is None or isinstance(converted, Model):
            return verify(source, converted, **keywords)
        if keywords.pop("xml_path", None) is not None:
            raise Error("the IR is given twice: as `converted`, and as xml_path")
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            as_model(converted).save(path := Path(folder, "model.xml"))
            return verify(source, xml_path=path, **keywords)

    return cast(Tool, call)
