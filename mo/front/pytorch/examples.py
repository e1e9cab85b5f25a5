"""What a module is exported with: `example_input`, or else made-up tensors, open on the axes that the options vary."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.utils import _pytree as pytree

from mo.error import Error
from mo.graph.types import BOOL, I32, I64
from mo.options import Bounds, InputCutInfo, Options

# The sizes of open axes where there is no example. A first axis is likely a batch; the others must survive strides.
_BATCH, _LENGTH = 2, 64


class Example(NamedTuple):
    """A call's arguments, flattened. `open_axes` lists an input's name, its place among the leaves, and an axis."""

    leaves: list[Any]
    structure: Any
    open_axes: list[tuple[str, int, int]]

    def for_export(self) -> dict[str, Any]:
        shapes = torch.export.ShapesCollection()
        for place in {place for _, place, _ in self.open_axes}:
            shapes[self.leaves[place]] = {axis: torch.export.Dim.AUTO for _, at, axis in self.open_axes if at == place}
        args, kwargs = pytree.tree_unflatten(self.leaves, self.structure)
        return {"args": args, "kwargs": kwargs, "dynamic_shapes": shapes if self.open_axes else None}

    def doubled(self, place: int, axis: int) -> Example:
        """With twice the size on this axis, also in the other inputs where it is open and equal."""
        leaves, size = list(self.leaves), self.leaves[place].shape[axis]
        for _, at, other in self.open_axes:
            if other == axis and leaves[at].shape[other] == size:
                leaves[at] = torch.cat([leaves[at]] * 2, other)
        return self._replace(leaves=leaves)


def example_for(module: Any, given: Any, options: Options) -> Example:
    call = _made_up(module, options) if given is None else _as_call(module, given)
    named_leaves, structure = pytree.tree_flatten_with_path(call)
    leaves, parameters = [_own_tensor(leaf) for _, leaf in named_leaves], _parameters(module)
    places = {_name(path, parameters): place for place, (path, _) in enumerate(named_leaves)}
    places = {name: place for name, place in places.items() if isinstance(leaves[place], torch.Tensor)}
    asked, open_axes = _asked_shapes(list(places), options), []
    for name, place in places.items():
        sizes = list(asked.get(name) or leaves[place].shape)
        if len(sizes) != leaves[place].ndim:
            raise Error(f"the example for '{name}' has {leaves[place].ndim} axes, and its shape {len(sizes)}")
        if options.batch is not None and sizes and not options.layout and not options.source_layout:
            sizes[0] = Bounds()
        leaves[place] = _fitted(leaves[place], sizes)
        open_axes += [(name, place, axis) for axis, size in enumerate(sizes) if _is_open(size)]
    return Example(leaves, structure, open_axes)


def _is_open(size: Any) -> bool:
    return isinstance(size, Bounds) and size.low != size.high


def _parameters(module: Any) -> list[str]:
    """The names of what `forward` takes by position."""
    found = inspect.signature(module.forward).parameters.values()
    return [each.name for each in found if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]


def _name(path: tuple[Any, ...], parameters: list[str]) -> str:
    """An input's name, as export gives it: its parameter's, and then its keys within that."""
    _, first, *inner = (getattr(step, "key", getattr(step, "idx", getattr(step, "name", ""))) for step in path)
    if isinstance(first, int):
        first = parameters[first] if first < len(parameters) else f"args_{first - len(parameters)}"
    return "_".join(map(str, [first, *inner])).lower() if inner else first


def _as_call(module: Any, given: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """A mapping holds keywords, and a tuple or a list the arguments, unless `forward` can only take it whole."""
    signature = inspect.signature(module.forward)
    args, kwargs = ((), dict(given)) if isinstance(given, Mapping) else ((given,), {})
    if isinstance(given, tuple | list) and not hasattr(given, "_fields"):
        args = tuple(given)
    for call in ((args, kwargs), ((given,), {})):
        try:
            signature.bind(*call[0], **call[1])
        except TypeError:
            continue
        return call
    raise Error(f"example_input does not fit forward({', '.join(signature.parameters)})")


def _own_tensor(leaf: Any) -> Any:
    """A copy, since export takes a tensor that is passed twice for one input."""
    if isinstance(leaf, np.ndarray):
        return torch.from_numpy(leaf.copy())
    return leaf.detach().clone(memory_format=torch.contiguous_format) if isinstance(leaf, torch.Tensor) else leaf


def _items(options: Options) -> list[InputCutInfo]:
    """The inputs that the options describe, with the shapes of `input_shape` too."""
    items = list(options.input) or [InputCutInfo() for _ in options.input_shape]
    shapes = iter(options.input_shape)
    return [item if item.value is not None else item._replace(shape=next(shapes, item.shape)) for item in items]


def _asked_shapes(names: list[str], options: Options) -> dict[str, Any]:
    items = _items(options)
    pairs = zip(names, items, strict=False) if items and not items[0].name else ((item.name, item) for item in items)
    return {name: item.shape for name, item in pairs if name and item.shape is not None}


def _made_up(module: Any, options: Options) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Export reads only the shapes and the types."""
    items = _items(options)
    if not items or any(item.shape is None and item.value is None for item in items):
        raise Error("a module needs an example_input, or else the shape of each input, as in input=[1, 3, 224, 224]")
    floats = next((x.dtype for x in module.parameters() if x.is_floating_point()), torch.float32)
    tensors = [_blank(item, floats) for item in items]
    if items[0].name:
        return (), {item.name or "": x for item, x in zip(items, tensors, strict=True)}
    return tuple(tensors), {}


def _blank(item: InputCutInfo, floats: Any) -> Any:
    """Only indices and masks keep their type. Any other, such as an image's u8, is what the IR is to convert from."""
    dtype = item.value.dtype if item.type is None and item.value is not None else item.type
    shape = item.value.shape if item.shape is None else item.shape
    sizes = [_within(_LENGTH if axis else _BATCH, size) for axis, size in enumerate(shape)]
    return torch.zeros(
        sizes, dtype=getattr(torch, dtype.name) if dtype is not None and dtype in (I32, I64, BOOL) else floats
    )


def _within(usual: int, size: Any) -> int:
    """A size for the example. Export takes 0 and 1 for constants, so an open axis has at least 2."""
    if not isinstance(size, Bounds):
        return size
    return int(min(max(usual, 2, size.low), size.high))


def _fitted(x: Any, sizes: list[Any]) -> Any:
    wanted = [_within(own, size) for own, size in zip(x.shape, sizes, strict=True)]
    return x if wanted == list(x.shape) else x.new_zeros(wanted)
