"""Cuts a model at new inputs and outputs, and freezes inputs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mo.error import Error, InternalError, about
from mo.front.boundary.places import Place, Places, label
from mo.front.common.source import Input, Output, Source
from mo.front.common.translation import Translate
from mo.graph.dim import Dim, Shape, Symbol, is_static, show
from mo.graph.types import F32, Array, is_float, short_name
from mo.options import InputCutInfo, Options


def with_frozen_shapes(source: Source, options: Options) -> Options:
    """`--input_shape` may have shapes for the frozen inputs too. Those move to the items that freeze them."""
    frozen = [item for item in (*options.input, *options.freeze_placeholder_with_value) if item.value is not None]
    if not frozen or not options.input_shape:
        return options
    places = Places(source)
    with about("--input" if options.input else "--freeze_placeholder_with_value"):
        listed = [places.of_input(item.name) for item in options.input if item.name]
        place_of = {item.name: places.of_input(item.name or "") for item in frozen}
    order = listed if options.listed_inputs else [Place(fed.tensor) for fed in source.inputs]
    if len(order) != len(options.input_shape):
        return options

    def shaped(item: InputCutInfo) -> InputCutInfo:
        is_meant = item.value is not None and item.shape is None and place_of[item.name] in order
        return item._replace(shape=options.input_shape[order.index(place_of[item.name])]) if is_meant else item

    shapes = zip(order, options.input_shape, strict=True)
    return replace(
        options,
        input=tuple(map(shaped, options.input)),
        freeze_placeholder_with_value=tuple(map(shaped, options.freeze_placeholder_with_value)),
        input_shape=tuple(shape for place, shape in shapes if place not in place_of.values()),
    )


def cut(source: Source, options: Options, translate: Translate) -> Source:
    """A source with the inputs and outputs that the options name. Frozen inputs come last."""
    places = Places(source)
    with about("--output"):
        outputs = _outputs(source, places, options.output)
        if outputs and options.stateful:  # any of the others may be state; a pass drops those that are not
            outputs += [output for output in source.outputs if output not in outputs]
    with about("--input"):
        items = [(places.of_input(item.name), item) for item in options.input if item.name]
        if 0 < len(items) < len(options.input):
            raise Error("either every item has a name, or none has")
    with about("--freeze_placeholder_with_value"):
        for item in options.freeze_placeholder_with_value:
            _add_frozen(items, places.of_input(item.name or ""), item)
    if not items and not outputs:
        return source
    with about("--input"):
        return _with_inputs(replace(source, outputs=outputs or source.outputs), items, bool(outputs), translate)


def _outputs(source: Source, places: Places, names: Sequence[str]) -> list[Output]:
    outputs: list[Output] = []
    for name in names:
        tensor = places.of_output(name).tensor
        own = [output for output in source.outputs if output.tensor == tensor]
        output = next((output for output in own if output.name == name), own[0] if own else Output(tensor, tensor))
        if output in outputs:
            raise Error(f"the tensor '{tensor}' is given twice")
        outputs.append(output)
    return outputs


def _add_frozen(items: list[tuple[Place, InputCutInfo]], place: Place, frozen: InputCutInfo) -> None:
    """Old scripts list an input in `--input`, and freeze it with the other flag."""
    for at, (listed, item) in enumerate(items):
        if listed == place and item.value is None:
            items[at] = (place, item._replace(value=frozen.value, shape=item.shape or frozen.shape))
            return
    items.append((place, frozen))


def _with_inputs(source: Source, items: list[tuple[Place, InputCutInfo]], is_cut: bool, translate: Translate) -> Source:
    originals = {fed.tensor: fed for fed in source.inputs}
    known = originals | _inferred(source, items, translate)
    listed: list[Input] = []
    for at, (place, item) in enumerate(items):
        if place in (earlier for earlier, _ in items[:at]):
            raise Error(f"'{item.name}' is given twice")
        fed = replace(known[place.tensor], names=_names(source, known[place.tensor], item.name or ""))
        if place.reader is not None:
            _detach(source, place, fed)
        if item.value is not None:
            fed.value = _frozen_value(item, fed)
            fed.shape = fed.value.shape
        elif item.type is not None and item.type != fed.dtype:
            fed.fed_dtype = item.type
        listed.append(fed)

    by_tensor = {fed.tensor: fed for fed in listed}
    new = [fed for fed in listed if fed.tensor not in originals]
    if any(fed.value is None for fed in new):
        inputs = listed + [fed for fed in source.inputs if fed.tensor not in by_tensor]
    else:  # the inputs that are not listed keep their positions
        asked = iter(fed for fed in listed if fed.tensor in originals)
        inputs = [next(asked) if fed.tensor in by_tensor else fed for fed in source.inputs] + new
    source = replace(source, inputs=sorted(inputs, key=lambda fed: fed.value is not None))
    if is_cut or new:
        _drop_unread_inputs(source, listed, new)
    _settle_names(source)
    return source


def _names(source: Source, fed: Input, typed: str) -> list[str]:
    if (port := source.front_end.implied_port) and fed.tensor in (typed, typed + port):
        return [typed]
    return list(dict.fromkeys([*(fed.names or [fed.tensor]), typed]))


def _detach(source: Source, place: Place, fed: Input) -> None:
    """Have one port read `fed`, while the tensor's other readers go on as before."""
    assert place.reader is not None
    fed.origin, fed.tensor = fed.tensor, f"{place.port}:{place.reader.name}"
    place.reader.inputs[place.port] = fed.tensor


def _drop_unread_inputs(source: Source, listed: list[Input], new: list[Input]) -> None:
    read = source.needed_tensors()
    for fed in new:
        if fed.tensor not in read and fed.value is None:
            raise Error(f"no output depends on '{fed.names[-1]}'")
    kept = read | {fed.tensor for fed in listed}
    source.inputs = [fed for fed in source.inputs if fed.tensor in kept]


def _settle_names(source: Source) -> None:
    """An input at a port keeps its tensor's name only if no other input or output has it."""
    taken = {output.name for output in source.outputs}
    taken |= {name for fed in source.inputs if not fed.origin for name in fed.names or [fed.tensor]}
    for fed in source.inputs:
        if fed.origin:
            fed.names = [name for name in fed.names if name not in taken] or [fed.tensor]
            taken.update(fed.names)


def _inferred(source: Source, items: list[tuple[Place, InputCutInfo]], translate: Translate) -> dict[str, Input]:
    """The inner tensors that become inputs, with the types and shapes that the part before them gives."""
    given = {place.tensor: item.shape for place, item in items if place.reader is None and is_static(item.shape)}
    inputs = [replace(fed, shape=given.get(fed.tensor, fed.shape)) for fed in source.inputs]
    originals = {fed.tensor for fed in inputs}
    inner = {place.tensor: item for place, item in items if place.tensor not in originals}

    def probe(tensors: list[str]) -> dict[str, Input]:
        try:
            graph = translate(replace(source, inputs=inputs, outputs=[Output(name, name) for name in tensors]))
        except InternalError:
            raise
        except Error:  # the part that is cut away need not be convertible
            if len(tensors) > 1:
                return {name: probe([name])[name] for name in tensors}
            return {name: _undeclared(source, name, inner[name]) for name in tensors}
        found = zip(tensors, (result.inputs[0] for result in graph.results), strict=True)
        return {name: Input(name, x.dtype, x.shape and tuple(map(_own_size, x.shape))) for name, x in found}

    return probe(list(inner)) if inner else {}


def _undeclared(source: Source, tensor: str, item: InputCutInfo) -> Input:
    """An input whose type and shape cannot be inferred. The file or the user may still state them."""
    if stated := source.dialect.stated(tensor):
        return stated
    is_flag = item.value is not None and item.value.dtype == bool
    return Input(tensor, item.type if item.type is not None else item.value.dtype if is_flag else F32, None)


def _own_size(size: Dim) -> Dim:
    return size if isinstance(size, int) else Symbol(size.name if isinstance(size, Symbol) else "?")


def _frozen_value(item: InputCutInfo, fed: Input) -> Array:
    value: Array = item.value
    for dtype in (fed.dtype,) if item.type is None else (item.type, fed.dtype):
        with np.errstate(all="ignore"):
            cast = value.astype(dtype)
            is_kept = np.isfinite(cast) == np.isfinite(value) if is_float(dtype) else cast == value
        if not is_kept.all():
            raise Error(f"'{label(fed)}' is {short_name(dtype)}, which cannot hold {value[~is_kept].flat[0]}")
        value = cast
    shape: Any = fed.shape if item.shape is None else item.shape
    return value if shape is None else _shaped(value, shape, label(fed))


def _shaped(value: Array, shape: Shape, name: str) -> Array:
    """`value` in the input's shape. A flat list may decide one open size."""
    sizes = [size if isinstance(size, int) else -1 for size in shape]
    if value.ndim == len(sizes) and all(size in (-1, have) for size, have in zip(sizes, value.shape, strict=True)):
        return value
    fixed, open_sizes = math.prod(size for size in sizes if size >= 0), sizes.count(-1)
    if value.ndim <= 1 and value.size == fixed:
        return value.reshape([abs(size) for size in sizes])
    if value.ndim <= 1 and open_sizes == 1 and fixed and value.size % fixed == 0:
        return value.reshape(sizes)
    wanted = show(tuple(sizes)).replace("-1", "?")
    given = f"has the shape {show(value.shape)}" if value.ndim > 1 else f"has {value.size} element(s)"
    raise Error(f"'{name}' has the shape {wanted}, and its frozen value {given}")
