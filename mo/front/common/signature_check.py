"""Tells a malformed node from a fault of ours, once its translator has failed. The signature is the op's schema."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Sequence
from typing import Any

from mo.front.common.source import Source
from mo.graph.port import Tensor
from mo.graph.types import STRING

_KINDS: dict[str, tuple[type, ...]] = {"int": (int,), "bool": (int,), "float": (int, float), "str": (str, bytes)}


def signature_fault(
    function: Callable[..., Any], operands: Sequence[Any], attributes: dict[str, Any], failure: Exception
) -> str | None:
    """What is wrong with the call, if anything is."""
    if (passed_on := re.search("unexpected keyword argument '(.*?)'", str(failure))) and passed_on[1] in attributes:
        return _lacking_keyword(function, passed_on[1])
    signature = inspect.signature(function)
    try:
        arguments = signature.bind(None, *operands, **attributes).arguments
    except TypeError as error:
        return f"its inputs or attributes do not fit the op: {error}"
    for name, value in list(arguments.items())[1:]:
        parameter = signature.parameters[name]
        wanted = str(parameter.annotation).removesuffix(" | None")
        values = value if parameter.kind is parameter.VAR_POSITIONAL else [value]
        if any(x is None for x in values) and "None" not in str(parameter.annotation):
            return f"its input '{name}' is missing"
        if wanted == "Tensor" and not all(x is None or isinstance(x, Tensor) for x in values):
            return f"its input '{name}' is not a tensor"
        if name in attributes and not _fits(value, wanted):
            return f"its attribute '{name}' must be of the type {wanted}, not {str(value)[:40]!r}"
    if any(isinstance(x, Tensor) and x.dtype == STRING for x in operands):
        return "it cannot compute with these strings"
    return None


def _lacking_keyword(function: Callable[..., Any], name: str) -> str:
    fault = f"its translator takes no attribute '{name}', and the node has one"
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or function.__module__.partition(".")[0] == "mo":
        return fault
    return f"{fault}: add the keyword {name} to {code.co_name} ({code.co_filename}:{code.co_firstlineno})"


def _fits(value: Any, annotation: str) -> bool:
    if annotation == "Source":
        return isinstance(value, Source)
    if listed := re.fullmatch(r"(?:list|Sequence)\[(\w+)\]", annotation):
        return isinstance(value, list | tuple) and all(_fits(element, listed[1]) for element in value)
    return isinstance(value, _KINDS.get(annotation, object))
