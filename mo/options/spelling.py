"""Spells options as their flags take them, for the record that an IR keeps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import Any

from mo.front_ends import own_options
from mo.graph.types import ir_name
from mo.options import Bounds, InputCutInfo, LayoutMap, Options, Size

# These hold paths, samples or code, say only how to read or report, or show in the IR as they are.
UNRECORDED = (
    "calibration_data", "extensions", "dump_passes", "framework", "log_level", "silent", "progress", "model_name",
    "rt_info",
)  # fmt: skip
# Of a front end's own options, only those that take these are recorded. They choose a part of the file.
_CHOICES_OF_A_PART = ("KEY", "TAGS")
_MOST_FROZEN_ELEMENTS = 16


def spelled(options: Options) -> dict[str, str]:
    """The text of each option that is given and shapes the IR."""
    usual = Options()
    names = [field.name for field in fields(options) if field.name not in (*UNRECORDED, "own", "output_types")]
    given = {name: value for name in names if (value := getattr(options, name)) != getattr(usual, name)}
    if options.output_types:
        given["output"] = [place + _type(options.output_types.get(place)) for place in options.output]
    found = {name: _SPELLINGS.get(name, _plain)(value) for name, value in given.items()}
    for name, value in options.own.items():
        if own_options()[name][0].value in _CHOICES_OF_A_PART:
            found[name] = _unordered(str(value).split(","))
    return {name: text for name, text in sorted(found.items()) if text}


def _plain(value: Any) -> str:
    return ",".join(map(_plain, value)) if isinstance(value, tuple | list) else str(value)


def _number(value: float) -> str:
    return str(value).removesuffix(".0")


def _unordered(names: Iterable[str]) -> str:
    return ",".join(sorted(set(names)))


def _each(spell: Callable[[Any], str]) -> Callable[[Iterable[Any]], str]:
    return lambda items: ",".join(map(spell, items))


def _by_name(spell: Callable[[Any], str]) -> Callable[[Mapping[str | None, Any]], str]:
    return lambda entries: _unordered(f"{name}({spell(x)})" if name else spell(x) for name, x in entries.items())


def _size(size: Size) -> str:
    if not isinstance(size, Bounds):
        return str(size)
    return "?" if size == Bounds() else f"{size.low or ''}..{'' if size.high == Bounds().high else size.high}"


def _shape(sizes: Iterable[Size] | None) -> str:
    return "" if sizes is None else f"[{_each(_size)(sizes)}]"


def _type(dtype: Any) -> str:
    return "" if dtype is None else f"{{{ir_name(dtype)}}}"


def _input(item: InputCutInfo) -> str:
    text = f"{item.name or ''}{_shape(item.shape)}{_type(item.type)}"
    if item.value is None:
        return text
    elements = "..." if item.value.size > _MOST_FROZEN_ELEMENTS else ",".join(map(str, item.value.flat))
    return f"{text}->[{elements}]" if item.value.ndim else f"{text}->{elements}"


def _layouts(layouts: LayoutMap) -> str:
    halves = [half for half in layouts if half is not None]
    is_lettered = all(len(axis) == 1 or axis == "..." for half in halves for axis in half)
    return "->".join("".join(half) if is_lettered else f"[{','.join(half)}]" for half in halves)


_SPELLINGS: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("input", "freeze_placeholder_with_value"), _each(_input)),
    **dict.fromkeys(("mean_values", "scale_values"), _each(lambda x: f"{x.name or ''}[{_each(_number)(x.values)}]")),
    **dict.fromkeys(("layout", "source_layout", "target_layout"), _by_name(_layouts)),
    **dict.fromkeys(("resize", "color_format"), _by_name(str)),
    **dict.fromkeys(("keep_f32", "disable_passes"), _unordered),
    "input_shape": _each(_shape),
    "batch": _size,
    "dims": lambda dims: _unordered(f"{name}={_size(size)}" for name, size in dims.items()),
    "scale": _number,
    "stateful": lambda pairs: str(pairs) if isinstance(pairs, bool) else _each("=".join)(pairs),
}
