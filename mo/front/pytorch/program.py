"""An archive's program: its inputs, stored tensors, calls and outputs, under the names that users know."""

from __future__ import annotations

import math
import re
from typing import Any, NamedTuple

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.source import Input
from mo.front.pytorch.archive import Archive
from mo.front.pytorch.calls import GraphReader
from mo.front.pytorch.names import input_names, output_names
from mo.front.pytorch.stated import Ref
from mo.graph.dim import Dim, Symbol
from mo.graph.types import BOOL, F64, I64, INT32_MAX, Array
from mo.graph.weights import check_shape

_STORED = {"parameter": "parameter_name", "buffer": "buffer_name", "tensor_constant": "tensor_constant_name"}
_MUTATIONS = {"buffer_mutation": "buffer_name", "parameter_mutation": "parameter_name"}
_NUMBER_TYPES = {"as_sym_int": I64, "as_sym_float": F64, "as_sym_bool": BOOL}
_STRIDED = 7


class Weight(NamedTuple):
    """A parameter, a buffer or a constant. `name` is its path in the module, and `entry` the archive's for it."""

    name: str
    ref: Ref
    entry: Any
    archive: Archive

    @property
    def path(self) -> str:
        """Its storage, which tied weights share."""
        return self.entry["path_name"]

    @property
    def stored(self) -> Ref:
        if self.entry["use_pickle"] or self.entry["tensor_meta"]["layout"] != _STRIDED:
            raise UnsupportedError(
                f"'{self.name}' is a sparse tensor or one of a subclass, such as a quantized one, and so was pickled"
            )
        return Ref(self.ref.name, self.entry["tensor_meta"])

    def view(self) -> Array:
        """Its elements, where they lie in the file."""
        ref = self.stored
        shape, dtype = tuple(size for size, _ in ref.layout), ref.dtype
        check_shape(shape)
        if 0 in shape:
            return np.empty(shape, dtype)
        data, strides = self.archive.storage(self.path), [stride * dtype.itemsize for _, stride in ref.layout]
        if not data.size:
            raise Error(f"'{self.name}' has no data, as when a model is exported from the meta device")
        try:
            return np.ndarray(shape, dtype, data, (ref.offset or 0) * dtype.itemsize, strides)
        except (TypeError, ValueError, OverflowError):
            raise Error(f"'{self.name}' does not fit into the {data.size} bytes that are stored for it") from None


class Program:
    """`updates` holds the new values that a decomposed program returns for its buffers, by their Refs' names."""

    def __init__(self, archive: Archive) -> None:
        self._archive, module = archive, archive.program["graph_module"]
        self.inputs: list[Input] = []
        self.numbers: list[str] = []  # the inputs that are no tensors
        self.weights: dict[str, Weight] = {}
        self._symbols: dict[str, Symbol] = {}
        self._ties: dict[str, Weight] = {}
        returned, passed = output_names(module), input_names(module)
        self._reader = reader = GraphReader(module["graph"], {*returned, *filter(None, passed)}, archive.writes)
        names = iter(passed)
        for spec in module["signature"]["input_specs"]:
            ((kind, details),) = spec.items()
            if kind in _STORED:
                self._add_weight(details[_STORED[kind]], {"as_tensor": details["arg"]})
            elif kind == "user_input":
                self._add_input(details["arg"], next(names, None))
            elif kind == "constant_input":
                next(names, None)
            elif kind == "token":  # which only keeps effects in order
                reader.bind({"as_name": details["arg"]["name"]}, None)
            else:
                raise UnsupportedError(f"it takes a {kind.replace('_', ' ')}, which an IR has no form for")
        values, self.calls = reader.read(), reader.calls
        self.updates: dict[str, Ref] = {}
        results = []
        for spec, value in zip(module["signature"]["output_specs"], values, strict=True):
            ((kind, details),) = spec.items()
            if kind in _MUTATIONS:
                self.updates[self.weights[details[_MUTATIONS[kind]]].ref.name] = value
            elif kind in ("user_output", "loss_output"):
                results.append(value)
        named = zip(returned, results, strict=True)
        self.outputs = {name: value for name, value in named if isinstance(value, Ref | int | float)}

    def fixed_quantities(self) -> list[str]:
        """Export's assumptions that a formula of open sizes has one value, as after `int(0.7 * width)`."""
        guards = self._archive.program.get("guards_code", ())
        return [guard for guard in guards if re.fullmatch(r"[^%=]*size\(\)[^%=]* == \d+", guard)]

    def _add_weight(self, name: str, argument: Any) -> None:
        if name not in self._archive.tensors:
            raise Error(f"the archive lacks the tensor '{name}'")
        entry = self._archive.tensors[name]
        if not entry["use_pickle"] and not Ref(name, entry["tensor_meta"]).is_whole():
            raise Error(f"the description of '{name}' is malformed")
        tied = self._ties.get(entry["path_name"])
        if tied and tied.entry["tensor_meta"] == entry["tensor_meta"]:
            self._reader.bind(argument, tied.ref)
            self.weights[name] = tied
        else:
            self.weights[name] = Weight(name, self._reader.define(argument), entry, self._archive)
            self._ties[entry["path_name"]] = self.weights[name]

    def _add_input(self, argument: Any, name: str | None) -> None:
        ref, (kind,) = self._reader.define(argument, name), argument
        if type(ref) is not Ref:
            return
        if kind in _NUMBER_TYPES:
            self.inputs.append(Input(ref.name, _NUMBER_TYPES[kind], ()))
            self.numbers.append(ref.name)
        elif ref.dtype.kind == "c" or ref.meta["layout"] != _STRIDED:
            raise UnsupportedError(f"the input '{ref.name}' is complex or sparse, and an IR has no such type")
        else:
            check_shape(tuple(size if type(size) is int else 1 for size in ref.sizes))
            self.inputs.append(Input(ref.name, ref.dtype, tuple(map(self._dimension, ref.sizes))))

    def _dimension(self, size: int | str) -> Dim:
        """Axes that export has found to be equal share a symbol.

        The least size that the archive states only keeps export from reasoning about 0 and 1, so it is not kept.
        """
        if isinstance(size, int):
            return size
        if size not in self._symbols:
            plain = re.fullmatch(r"Symbol\('(\w+)'[^()]*\)", size)
            name = plain[1] if plain else "?"
            most = self._archive.program["range_constraints"].get(name, {}).get("max_val")
            self._symbols[size] = Symbol(name, 0, most if most and 1 < most < INT32_MAX - 1 else math.inf)
        return self._symbols[size]
