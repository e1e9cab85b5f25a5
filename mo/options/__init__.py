"""What a user can ask of a conversion. The flags and the keywords of `convert_model` both end up here."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from mo.error import Error, about
from mo.front_ends import own_options
from mo.options import simple
from mo.options.legacy import modernized
from mo.wording import suggestion

if TYPE_CHECKING:
    from mo.graph.types import DType


class Bounds(NamedTuple):
    """A size that is left open."""

    low: int = 0
    high: float = math.inf


Size: TypeAlias = "int | Bounds"
Sizes: TypeAlias = "tuple[Size, ...]"


class InputCutInfo(NamedTuple):
    """One item of `input`. With a `value` the input is frozen. Without a name it is matched by its position."""

    name: str | None = None
    shape: Any = None
    type: Any = None
    value: Any = None


class LayoutMap(NamedTuple):
    """The layout in the original model, and the one that the IR is to show."""

    source_layout: Any = None
    target_layout: Any = None


class ChannelValues(NamedTuple):
    """One input's means or scales. Without a name they are matched by their position."""

    name: str | None
    values: tuple[float, ...]


@dataclass(frozen=True)
class Options:
    """The options, parsed. A layout is a tuple of axis names, and the key None stands for the only input.

    compress_to_fp16  None leaves it to the size of the weights
    stateful          True for a decoder's caches, or (input, output) pairs; None leaves a folder's decoder stateful
    keep_f32          names of layers, patterns with `*`, or `all`
    output_types      by the places of `output`, whose items give them
    rt_info           nested by key
    own               the options that only one front end takes, by their names
    """

    model_name: str | None = None
    compress_to_fp16: bool | None = None
    keep_f32: Sequence[str] = ()
    rt_info: Mapping[str, Any] = field(default_factory=dict)
    framework: str | None = None
    own: Mapping[str, Any] = field(default_factory=dict)

    input: Sequence[InputCutInfo] = ()
    input_shape: Sequence[Sizes] = ()
    batch: Size | None = None
    dims: Mapping[str, Size] = field(default_factory=dict)
    static_shape: bool = False
    output: Sequence[str] = ()
    output_types: Mapping[str, DType] = field(default_factory=dict)
    output_names: Sequence[str] = ()
    freeze_placeholder_with_value: Sequence[InputCutInfo] = ()

    stateful: bool | Sequence[tuple[str, str]] | None = None
    last_logits: bool = False

    weight_format: str | None = None
    group_size: int | None = None
    plain_rounding: bool = False
    quantize: str | None = None
    calibration_data: Any = None

    mean_values: Sequence[ChannelValues] = ()
    scale_values: Sequence[ChannelValues] = ()
    scale: float | None = None
    reverse_input_channels: bool = False
    resize: Mapping[str | None, str] = field(default_factory=dict)
    color_format: Mapping[str | None, str] = field(default_factory=dict)
    layout: Mapping[str | None, LayoutMap] = field(default_factory=dict)
    source_layout: Mapping[str | None, LayoutMap] = field(default_factory=dict)
    target_layout: Mapping[str | None, LayoutMap] = field(default_factory=dict)

    extensions: Sequence[Any] = ()
    disable_passes: Sequence[str] = ()
    dump_passes: str | None = None

    log_level: str = "WARNING"
    silent: bool = False
    progress: bool | None = None

    @classmethod
    def from_keywords(cls, **keywords: Any) -> Options:
        """Each value is the flag's text or one of its Python forms. None or "" is the same as leaving it out."""
        given = modernized({key: value for key, value in keywords.items() if not simple.is_blank(value)})
        parsed = {key: _parsed(key, value) for key, value in given.items()}
        own = {key: value for key in given if not _is_common(key) and _is_set(value := parsed.pop(key))}
        if outputs := parsed.get("output"):
            parsed["output"] = tuple(place for place, _ in outputs)
            parsed["output_types"] = {place: dtype for place, dtype in outputs if dtype is not None}
        options = cls(**parsed, own=own)
        options._refuse_conflicts()
        return options

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """A front end's own option reads like any other."""
            if name not in own_options():
                raise AttributeError(f"there is no option '{name}'")
            return self.own.get(name, None if own_options()[name][0].value else False)

    @property
    def changes_boundary(self) -> bool:
        """Whether the model's inputs or outputs are to be cut, frozen or resized."""
        lists = (self.input, self.input_shape, self.dims, self.output, self.freeze_placeholder_with_value)
        return any(lists) or self.batch is not None

    @property
    def listed_inputs(self) -> list[InputCutInfo]:
        """The items of `input` that name an input of the IR."""
        frozen = {item.name for item in self.freeze_placeholder_with_value}
        return [item for item in self.input if item.name and item.value is None and item.name not in frozen]

    @property
    def preprocesses(self) -> bool:
        layouts = (self.layout, self.source_layout, self.target_layout)
        lists = (self.mean_values, self.scale_values, self.resize, self.color_format, *layouts)
        return any(lists) or self.scale is not None or self.reverse_input_channels

    def _refuse_conflicts(self) -> None:
        for first, second in _EXCLUSIVE:
            if getattr(self, first) and getattr(self, second):
                raise Error(f"--{first} and --{second} cannot be used together")
        if self.input_shape and any(item.shape is not None and item.value is None for item in self.input):
            raise Error("shapes are given in both --input and --input_shape: use one of them")
        is_int4, has_samples = self.weight_format == "int4", self.calibration_data is not None
        if (self.group_size or self.plain_rounding) and not is_int4:
            raise Error(f"--{'group_size' if self.group_size else 'plain_rounding'} is for --weight_format int4")
        if has_samples and not (self.quantize or (is_int4 and not self.plain_rounding)):
            raise Error("--calibration_data is for --quantize, and for --weight_format int4 without --plain_rounding")
        if self.quantize and not has_samples:
            raise Error("--quantize needs samples of the inputs: give --calibration_data")


_EXCLUSIVE = (
    ("batch", "input_shape"), ("scale", "scale_values"), ("layout", "source_layout"), ("layout", "target_layout"),
    ("weight_format", "quantize"),
)  # fmt: skip

_SIMPLE: dict[str, Any] = {
    **dict.fromkeys(("compress_to_fp16", "static_shape", "last_logits", "plain_rounding"), simple.boolean),
    **dict.fromkeys(("reverse_input_channels", "silent", "progress"), simple.boolean),
    "model_name": simple.model_name,
    "dump_passes": os.fspath,
    "framework": simple.framework,
    "log_level": simple.log_level,
    "extensions": simple.listed,
    "disable_passes": simple.listed_names,
    "keep_f32": simple.listed_names,
}
# The modules that hold a parser named after the option. They load on demand.
_GRAMMARS = {
    **dict.fromkeys(("input_shape", "batch", "dims"), "shapes"),
    **dict.fromkeys(("input", "output", "freeze_placeholder_with_value"), "boundary"),
    **dict.fromkeys(("mean_values", "scale_values", "scale"), "channels"),
    **dict.fromkeys(("layout", "source_layout", "target_layout"), "layouts"),
    **dict.fromkeys(("weight_format", "group_size", "quantize", "calibration_data"), "compression"),
    **dict.fromkeys(("resize", "color_format", "output_names"), "frames"),
    "stateful": "state",
    "rt_info": "notes",
}


def _is_common(key: str) -> bool:
    return key in _SIMPLE or key in _GRAMMARS


def _is_set(value: Any) -> bool:
    """Whether a front end's own option counts as given. An array or a tensor cannot be asked if it is true."""
    return bool(value) if isinstance(value, bool | str | bytes) else True


def _parser(key: str) -> Callable[[Any], Any]:
    if _is_common(key):
        return _SIMPLE.get(key) or getattr(import_module(f"mo.options.{_GRAMMARS[key]}"), f"parse_{key}")
    if key not in (own := own_options()):
        raise Error(f"there is no option '{key}'{suggestion(key, [*_SIMPLE, *_GRAMMARS, *own])}")
    if own[key][0].is_object:
        return lambda value: value
    return _text_or_content if own[key][0].value else simple.boolean


def _text_or_content(value: Any) -> Any:
    """A front end's own value. One that names a further file may be given as that file's content, like the model."""
    if hasattr(value, "SerializeToString"):
        return value.SerializeToString()
    if hasattr(value, "read"):
        return value.read()
    if isinstance(value, list | tuple | set):
        return ",".join(map(str, value))
    return bytes(value) if isinstance(value, bytes | bytearray | memoryview) else simple.unquoted(str(value))


def _parsed(key: str, value: Any) -> Any:
    parse = _parser(key)
    try:
        with about(f"--{key}"):
            return parse(value)
    except TypeError as error:
        raise Error(f"--{key} cannot take {value!r}") from error
