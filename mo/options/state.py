"""The grammar of `--stateful`, and of the Model Optimizer's `--transform`."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from typing import Any

from mo.error import Error
from mo.options.simple import boolean, unquoted
from mo.options.text import items, split_group

_PAIRS = "param_res_names"
_WITH_THE_RUNTIME = "only MakeStateful is supported; apply the others to the IR with openvino.passes"


def parse_stateful(value: Any) -> bool | tuple[tuple[str, str], ...]:
    """True or False, or the pairs of an input and the output that feeds it."""
    if isinstance(value, Mapping):
        pairs: list[tuple[Any, ...]] = list(value.items())
    elif isinstance(value, list | tuple):
        pairs = [_pair(entry) if isinstance(entry, str) else tuple(entry) for entry in value]
    elif isinstance(value, str) and "=" in value:
        pairs = [_pair(item) for item in items(value)]
    else:
        try:
            return boolean(value)
        except Error:
            raise Error(f"'{value}' is not True, False or pairs such as h=h_out,c=c_out") from None
    if not pairs or not all(len(pair) == 2 and all(isinstance(name, str) and name for name in pair) for pair in pairs):
        raise Error("each pair needs the name of an input and of an output, as in h=h_out")
    return tuple((fed, made) for fed, made in pairs)


def _pair(item: str) -> tuple[str, ...]:
    return tuple(map(unquoted, item.split("=")))


def pairs_in_transform(value: Any) -> Any:
    """The pairs of `MakeStateful[param_res_names={'h':'h_out'}]`, or of its Python form."""
    if isinstance(value, str):
        steps: Any = [split_group(item, "[") for item in items(value)]
    else:
        steps = [value] if isinstance(value, tuple) else value
    names = [step if isinstance(step, str) else step[0] for step in steps]
    if names != ["MakeStateful"]:
        raise Error(_WITH_THE_RUNTIME)
    try:
        settings = steps[0][1]
        if isinstance(settings, Mapping):
            return dict(settings[_PAIRS])
        return dict(ast.literal_eval(settings.strip().removeprefix(_PAIRS).lstrip(" =")))
    except (AttributeError, LookupError, SyntaxError, TypeError, ValueError):
        raise Error(f"write \"MakeStateful[{_PAIRS}={{'h':'h_out'}}]\", or --stateful h=h_out") from None
