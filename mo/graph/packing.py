"""Copies and pickles whatever holds graphs.

Left to itself, pickle would follow the edges by recursion, and so fail on a deep graph. Here a graph, a node or a port
is first written as an empty shell, and filled in later.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from io import BytesIO
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, TypeVar

import cloudpickle  # type: ignore[import-untyped]
import numpy as np
from google.protobuf import descriptor_pool, message_factory
from google.protobuf.message import Message

from mo.graph.dim import Call, Expr
from mo.graph.networkx_adapter import NetworkxAdapter
from mo.graph.node import Node
from mo.graph.port import Port
from mo.graph.source_files import SourceFiles, check_unchanged
from mo.graph.types import Array, original
from mo.graph.weights import Deferred

T = TypeVar("T")

_LINKED = (NetworkxAdapter, Node, Port)
_SET_ASIDE = (Expr, Deferred, np.ndarray, np.dtype)
_SHARED_BY_COPIES = (FunctionType, ModuleType, type, SourceFiles)
_KNOWN, _SHELL, _ASIDE = range(3)


class Packed(NamedTuple):
    """What an ordinary pickler can store.

    sizes     all symbolic sizes, the oldest first. Their ages decide ties, so they must be made again in that order
    aside     the weights, types and sizes that `stream` refers to, which are thus not copied into it
    writable  for each of those, whether it is an array that may be written to
    """

    sizes: list[Expr]
    aside: list[Any]
    writable: list[bool]
    stream: bytes


def packed(root: object, known: Sequence[object] = ()) -> Packed:
    """`root`, with all that it needs but the `known` objects. Code that cannot be imported is stored whole."""
    stream, aside = _Packer(_SET_ASIDE, known).pack(root)
    views: dict[object, Array] = {}
    aside = [views.setdefault(_place(x), x) if isinstance(x, np.ndarray) else x for x in aside]
    writable = [isinstance(x, np.ndarray) and x.flags.writeable for x in aside]
    return Packed(_by_age(x for x in aside if isinstance(x, Expr)), aside, writable, stream)


def unpacked(contents: Packed, known: Sequence[object] = ()) -> Any:
    return _Unpacker(contents.stream, [*map(_as_before, contents.aside, contents.writable)], known).unpack()


def _as_before(x: Any, is_writable: bool) -> Any:
    if isinstance(x, np.ndarray):
        x = x.view(original(x.dtype))
        x.flags.writeable &= is_writable
    return original(x) if isinstance(x, np.dtype) else x


def copied(root: T, known: Sequence[object] = ()) -> T:
    """A copy that shares only what cannot change: the `known` objects, code, sizes and read-only weights."""
    stream, aside = _Packer(_SET_ASIDE + _SHARED_BY_COPIES, known).pack(root)
    aside = [x.copy() if isinstance(x, np.ndarray) and x.flags.writeable else x for x in aside]
    return _Unpacker(stream, aside, known).unpack()


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, set_aside: tuple[type, ...], known: Sequence[object]) -> None:
        super().__init__(stream := BytesIO())
        self._stream = stream
        self._labels: dict[int, tuple[Any, ...]] = {id(x): (_KNOWN, place) for place, x in enumerate(known)}
        self._shells: list[Any] = []
        self._aside: list[Any] = []
        self._is_special: Callable[[type], bool] = cache(lambda kind: issubclass(kind, _LINKED + set_aside))

    def persistent_id(self, x: Any) -> tuple[Any, ...] | None:
        label = self._labels.get(id(x))
        if label or not self._is_special(type(x)):
            return label
        if isinstance(x, _LINKED):
            label = (_SHELL, len(self._shells), type(x))
            self._shells.append(x)
        elif isinstance(x, np.ndarray) and x.dtype == object:  # it may hold sizes
            return None
        else:
            label = (_ASIDE, len(self._aside))
            self._aside.append(x)
        self._labels[id(x)] = label
        return label

    def reducer_override(self, x: Any) -> Any:
        """An extractor's `node.pb` may be of a protobuf class that no module declares, so it brings its schema."""
        if isinstance(x, Message) and x.DESCRIPTOR.file.pool is not descriptor_pool.Default():
            return _message, (x.DESCRIPTOR.file.serialized_pb, x.DESCRIPTOR.full_name, x.SerializeToString())
        return super().reducer_override(x)

    def pack(self, root: object) -> tuple[bytes, list[Any]]:
        self.dump(root)
        for shell in self._shells:  # which grow meanwhile
            kind: type = type(shell)
            slots = {name: getattr(shell, name) for name in _slots(kind) if hasattr(shell, name)}
            self.dump((shell, slots or {"__dict__": vars(shell)}))
        self.dump(None)
        return self._stream.getvalue(), self._aside


class _Unpacker(pickle.Unpickler):
    def __init__(self, stream: bytes, aside: Sequence[object], known: Sequence[object]) -> None:
        super().__init__(BytesIO(stream))
        self._outside = {_KNOWN: known, _ASIDE: aside}
        self._shells: dict[int, Any] = {}

    def persistent_load(self, label: tuple[Any, ...]) -> Any:
        kind, place = label[:2]
        if kind != _SHELL:
            return self._outside[kind][place]
        if place not in self._shells:
            self._shells[place] = object.__new__(label[2])
        return self._shells[place]

    def unpack(self) -> Any:
        root = self.load()
        for shell, slots in iter(self.load, None):
            for name, value in slots.items():
                setattr(shell, name, value)
        return root


def _message(schema: bytes, name: str, content: bytes) -> Any:
    return _message_class(schema, name).FromString(content)


@cache
def _message_class(schema: bytes, name: str) -> Any:
    pool = descriptor_pool.DescriptorPool()
    pool.AddSerializedFile(schema)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(name))


@cache
def _slots(kind: type) -> list[str]:
    return [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]


def _place(array: Array) -> object:
    """What two views of the same stored weight have in common, so that it is pickled once."""
    check_unchanged(array)
    return id(array) if array.flags.writeable else (array.ctypes.data, array.shape, array.strides, array.dtype)


def _by_age(sizes: Iterable[Expr]) -> list[Expr]:
    """These sizes, and those that they are made of."""
    found, pending = set[Expr](), list(sizes)
    while pending:
        if (size := pending.pop()) not in found:
            found.add(size)
            parts = size.args if isinstance(size, Call) else [atom for atoms in size.terms for atom in atoms]
            pending += [part for part in parts if isinstance(part, Expr)]
    return sorted(found, key=lambda size: size.serial)
