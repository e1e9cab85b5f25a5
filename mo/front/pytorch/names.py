"""The names by which users know a program's inputs and outputs, from the structures that `forward` takes and gives."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

Path = tuple[str | int, ...]


def input_names(module: Any) -> list[str | None]:
    """For each value that is passed, the name of its parameter. A part of a list or a mapping has none."""
    signature = module["module_call_graph"][0]["signature"]
    parameters = signature.get("forward_arg_names") or []
    names: list[str | None] = []
    for _, key, *inner in _paths(json.loads(signature["in_spec"])[1], module):
        is_named = not inner and (isinstance(key, str) or key < len(parameters))
        names.append(None if not is_named else key if isinstance(key, str) else parameters[key])
    return names


def output_names(module: Any) -> list[str]:
    """For each value that is returned, its keys from the first on, as in `hidden_states.0`, or else its position."""
    paths = list(_paths(json.loads(module["module_call_graph"][0]["signature"]["out_spec"])[1], module))
    short = []
    for position, path in enumerate(paths):
        start = next((depth for depth, key in enumerate(path) if isinstance(key, str)), None)
        short.append(str(position) if start is None else ".".join(map(str, path[start:])))
    counts = Counter(short)
    return [name if counts[name] == 1 else ".".join(map(str, path)) for name, path in zip(short, paths, strict=True)]


def _paths(spec: Any, module: Any, path: Path = ()) -> Iterator[Path]:
    """The way to each leaf of a structure. Its types are only text here, so their classes need not exist."""
    if spec["type"] is None:
        yield path
    children = spec["children_spec"]
    keys = _keys(spec, module) if children else []
    for place, child in enumerate(children):
        yield from _paths(child, module, (*path, str(keys[place]) if len(keys) == len(children) else place))


def _keys(spec: Any, module: Any) -> list[Any]:
    """The keys of a mapping, or the fields of a named tuple or a dataclass. Other structures have none."""
    context = spec["context"]
    if spec["type"] == "collections.namedtuple":
        return module.get("treespec_namedtuple_fields", {}).get(context, {}).get("field_names", [])
    if isinstance(context, str) and context.startswith("["):
        context = json.loads(context)
    if isinstance(context, dict):  # a defaultdict
        context = context.get("dict_context")
    if not isinstance(context, list):
        return []
    return context[0] if context and isinstance(context[0], list) else context  # a dataclass also lists its Nones
