"""Which tensor of a checkpoint each variable takes. Its name need not say; the graph's own restoring does."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from mo.error import Error, UnsupportedError
from mo.front.tf.outputs import writes_variable
from mo.front.tf.tensors import declared_shape, element_type
from mo.front.tf.walks import node_of, reached_nodes
from mo.graph.types import is_float, short_name
from mo.graph.weights import Constant

if TYPE_CHECKING:
    from mo.front.tf.checkpoint import Checkpoint, Region

_RESTORES = ("RestoreV2", "Restore", "RestoreSlice")
_INIT, _INIT_COLLECTIONS = "__saved_model_init_op", ("saved_model_main_op", "legacy_init_op")


class Key(NamedTuple):
    """A tensor of the checkpoint. For a part of it, `part` is the whole shape and the extents: `6 4 0,3:-`."""

    name: str
    part: str = ""


class Restored:
    """The values of a graph's variables. Without the name of an op that restores them, their names are the keys."""

    def __init__(self, checkpoint: Checkpoint, graph: Any, meta_graph: Any) -> None:
        restore_op = meta_graph.saver_def.restore_op_name
        self._copies = saved_copies(meta_graph)
        self._overwritten = _changed_on_loading(meta_graph)
        self._checkpoint, self._graph = checkpoint, graph
        functions = {function.signature.name: function for function in graph.library.function} if restore_op else {}
        restoring = reached_nodes(graph.node, [restore_op]) if restore_op else ()
        self._keys = dict(_assignments(restoring, {}, functions)) if restore_op else None
        self._values: dict[str, Constant] = {}

    def __call__(self, variable: Any) -> Constant:
        if variable.name not in self._values:
            self._values[variable.name] = self._read(variable)
        return self._values[variable.name]

    def key_of(self, name: str) -> Key:
        if name in self._overwritten:
            raise UnsupportedError("the model's init op sets this variable as it is loaded: save it with that value")
        key = self._key_by_name(name) if self._keys is None else self._keys.get(name)
        if key is None and self._keys and name in self._copies:
            key = self._keys.get(self._copies[name].name)
        if key is None:
            raise Error("the model does not restore this variable from its checkpoint, so it has no value")
        return key

    def _read(self, variable: Any) -> Constant:
        key = self.key_of(variable.name)
        value = self._checkpoint.tensor(key.name, _region(key.part) if key.part else None)
        dtype, shape = element_type(variable.attr["dtype"].type), declared_shape(variable.attr["shape"].shape)
        if not _fits(value.shape, shape) or not (dtype == value.dtype or (is_float(dtype) and is_float(value.dtype))):
            raise Error(
                f"it is {short_name(dtype)}{list(shape or ())}, and the checkpoint's '{key.name}' is "
                f"{short_name(value.dtype)}{list(value.shape)}: the checkpoint is another model's"
            )
        return value

    def _key_by_name(self, name: str) -> Key:
        """The parts of a partitioned variable are saved as one tensor, in which they follow each other on one axis."""
        whole, _, place = name.rpartition("/part_")
        if name in self._checkpoint or not place.isdecimal() or whole not in self._checkpoint:
            return Key(name)
        sizes, parts = self._checkpoint.shape(whole), list[tuple[int, ...]]()
        while (node := self._nodes.get(f"{whole}/part_{len(parts)}")) is not None:
            parts.append(declared_shape(node.attr["shape"].shape) or ())
        for axis in range(len(sizes)) if all(len(part) == len(sizes) for part in parts) else ():
            lengths = [part[axis] for part in parts]
            fit = [(*sizes[:axis], length, *sizes[axis + 1 :]) for length in lengths]
            if parts == fit and sum(lengths) == sizes[axis] and (at := int(place)) < len(parts):
                extents = ["-"] * len(sizes)
                extents[axis] = f"{sum(lengths[:at])},{lengths[at]}"
                return Key(whole, " ".join([*map(str, sizes), ":".join(extents)]))
        raise Error(f"it and the other parts do not make up the checkpoint's '{whole}', of the shape {list(sizes)}")

    @cached_property
    def _nodes(self) -> dict[str, Any]:
        return {node.name: node for node in self._graph.node}


def saved_copies(meta_graph: Any) -> dict[str, Any]:
    """The copies that are saved in place of some variables, by the names of those.

    `tf.saved_model.save` does that to a Keras 3 model. Its saver restores only the copies, which nothing reads.
    """
    nodes = meta_graph.graph_def.node if meta_graph.HasField("object_graph_def") else ()
    assigned = [node.input[:2] for node in nodes if node.op == "AssignVariableOp" and len(node.input) > 1]
    by_name = {node.name: node for node in nodes} if assigned else {}
    pairs = [(by_name.get(copy), by_name.get(value)) for copy, value in assigned]
    return {read.input[0]: copy for copy, read in pairs if copy and read and read.op == "ReadVariableOp" and read.input}


def _changed_on_loading(meta_graph: Any) -> set[str]:
    """The variables that a TF1 SavedModel writes to once it has restored them."""
    if meta_graph.HasField("object_graph_def"):
        return set()
    collections, signatures = meta_graph.collection_def, meta_graph.signature_def
    ops = [name for key in _INIT_COLLECTIONS if key in collections for name in collections[key].node_list.value]
    ops += [port.name for port in signatures[_INIT].outputs.values()] if _INIT in signatures else []
    nodes = reached_nodes(meta_graph.graph_def.node, ops) if ops else ()
    return {node_of(node.input[0]) for node in nodes if node.input and writes_variable(node.op)}


def _fits(sizes: tuple[int, ...], declared: tuple[int, ...] | None) -> bool:
    """An empty shape may mean any shape, as it did in early versions."""
    return not declared or (
        len(sizes) == len(declared) and all(wanted in (-1, size) for size, wanted in zip(sizes, declared, strict=True))
    )


def _region(part: str) -> Region:
    if not re.fullmatch(r"(\d{1,18} )+(-|\d{1,18},\d{1,18})(:(-|\d{1,18},\d{1,18}))*", part, re.ASCII):
        raise Error(f"'{part[:60]}' is not a part of a tensor")
    *sizes, extents = part.split()
    bounds = [
        (0, int(size)) if extent == "-" else tuple(map(int, extent.split(",")))
        for size, extent in zip(sizes, extents.split(":"), strict=False)
    ]
    return tuple(range(start, start + length) for start, length in bounds)


def _assignments(
    nodes: Iterable[Any], arguments: Mapping[str, str], functions: dict[str, Any]
) -> Iterator[tuple[str, Key]]:
    """The variables that some nodes restore, themselves or in calls. Each function is taken out as it is entered."""
    by_name = {node.name: node for node in nodes}
    for node in by_name.values():
        if node.op in ("Assign", "AssignVariableOp") and len(node.input) > 1:
            if key := _key_of(node.input[1], by_name):
                yield arguments.get(node.input[0]) or node_of(node.input[0]), key
        elif "f" in node.attr and (callee := functions.pop(node.attr["f"].func.name, None)):
            operands = (arguments.get(name) or node_of(name) for name in node.input)
            passed = dict(zip((argument.name for argument in callee.signature.input_arg), operands, strict=False))
            yield from _assignments(callee.node_def, passed, functions)


def _key_of(reference: str, nodes: Mapping[str, Any]) -> Key | None:
    """The key that a value was read by. On its way it may pass an Identity, and a Cast back to a narrow float."""
    for _ in range(4):
        node = nodes.get(node_of(reference))
        if node is None or node.op not in ("Identity", "Cast") or not node.input:
            break
        reference = node.input[0]
    if node is None or node.op not in _RESTORES:
        return None
    port = reference.rpartition(":")[2] if ":" in reference else "0"
    lists = [nodes.get(node_of(name)) for name in node.input[1:3] if not name.startswith("^")]
    texts = [const.attr["value"].tensor.string_val for const in lists if const is not None]
    if not port.isdecimal() or not texts or int(port) >= len(texts[0]):
        return None
    # A list of strings may stop short, and its last entry then stands for the rest.
    return Key(*(text[min(int(port), len(text) - 1)].decode(errors="replace") for text in texts if text))
