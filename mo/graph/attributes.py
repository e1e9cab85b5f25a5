"""A node's attributes, as a mapping and as patterns test them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

_FIELDS = ("name", "op", "type", "version", "kind", "id")
_ANNOTATIONS = ("compressible",)  # that users read and write like attributes
# Names that patterns know from the Model Optimizer, and the ops and attributes that they mean.
OTHER_NAMES = {"conv": "convolution", "conv2d": "convolution", "ceil": "ceiling", "shape": "shapeof"}
_OTHER_KEYS = {"dst_type": "destination_type", "data_type": "element_type"}


def _other_key(key: str) -> Any:
    def read(node: Attributes) -> Any:
        if key not in node:
            raise AttributeError(f"{node.describe()} has no attribute '{key}'")
        return node[key]

    return property(read, lambda node, value: node.__setitem__(key, value))


class Attributes:
    """The base of Node, in whose `__dict__` the attributes are."""

    __slots__ = ()
    kind = "op"

    if TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any: ...
        def __setattr__(self, key: str, value: Any) -> None: ...

    @property
    def op(self) -> str:
        return self.__dict__.get("op") or self.definition.op

    @op.setter
    def op(self, value: str) -> None:
        self["op"] = value

    @property
    def version(self) -> str:
        return self.__dict__.get("version") or self.definition.version

    @version.setter
    def version(self, value: str) -> None:
        self["version"] = value

    @property
    def compressible(self) -> bool:
        return self.meta.compressible

    @compressible.setter
    def compressible(self, value: bool) -> None:
        self.annotate(compressible=value)

    dst_type, data_type = (_other_key(key) for key in _OTHER_KEYS)

    def keys(self) -> Iterator[str]:
        return iter(dict.fromkeys((*_FIELDS, *self.__dict__)))

    def __contains__(self, key: str) -> bool:
        return key in self.__dict__ or key in _FIELDS or key in _ANNOTATIONS or self._spelled(key) != key

    def __getitem__(self, key: str) -> Any:
        if key == "type":  # as the IR spells it
            return self.__dict__.get("type") or self.definition.ir_type
        return getattr(self, key) if key in _FIELDS or key in _ANNOTATIONS else self.__dict__[self._spelled(key)]

    def __setitem__(self, key: str, value: Any) -> None:
        if key == "name" or key in _ANNOTATIONS:
            setattr(self, key, value)
        else:
            self.__dict__[self._spelled(key)] = value
            self.invalidate()

    def _spelled(self, key: str) -> str:
        return _OTHER_KEYS[key] if key in _OTHER_KEYS and _OTHER_KEYS[key] in self.__dict__ else key

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def matches(self, wanted: Mapping[str, Any]) -> bool:
        """Whether each attribute has the wanted value, or satisfies it where that is a function."""
        for key, value in wanted.items():
            if callable(value) and not isinstance(value, type):
                if key not in self or not value(self.type if key == "type" else self[key]):
                    return False
            elif not (self.is_a(value) if key in ("op", "type") and value else _equal(self.get(key), value)):
                return False
        return True

    def is_a(self, name: str) -> bool:
        """Whether this is the op's name in the IR or in patterns. Case is ignored, as the runtime ignores it."""
        name = name.lower()
        return OTHER_NAMES.get(name, name) == self.type.lower() or name in (self.type.lower(), self.op.lower())

    def has(self, key: str) -> bool:
        return key in self

    def items(self) -> Iterator[tuple[str, Any]]:
        return ((key, self[key]) for key in self.keys())

    def copy(self) -> dict[str, Any]:
        """The attributes, which is what networkx means by a node's copy."""
        return dict(self.items())

    def soft_get(self, key: str, default: Any = "<UNKNOWN>") -> Any:
        return self[key] if self.has_valid(key) else default

    def has_valid(self, key: str) -> bool:
        return self.get(key) is not None

    def has_and_set(self, key: str) -> bool:
        return bool(self.get(key))

    def get_opset(self) -> str:
        return self.version


def _equal(a: Any, b: Any) -> bool:
    if isinstance(a, np.ndarray | list | tuple) or isinstance(b, np.ndarray | list | tuple):
        return np.array_equal(a, b)
    return bool(a == b)
