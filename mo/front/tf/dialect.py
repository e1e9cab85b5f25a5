"""TensorFlow's graphs, functions, nodes and attributes, as source records. A tensor's name is `node:port`."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import Any, TypeAlias

from mo.error import Error, UnsupportedError
from mo.front.common.source import Dialect, Input, Output, Record, Source
from mo.front.common.translators import Translator, catalog_of
from mo.front.common.wire import WireFile
from mo.front.tf import outputs
from mo.front.tf.boundary import Boundary
from mo.front.tf.front_end import FRONT_END
from mo.front.tf.tensors import RESOURCE, declared_shape, read_tensor
from mo.front.tf.walks import Controls
from mo.graph.types import F32
from mo.graph.weights import Constant

Variables: TypeAlias = Callable[[Any], Constant]  # gives the value of a variable's NodeDef

# The attributes that name an op's functions, in the order of its subgraphs.
_CALLS = {
    **dict.fromkeys(outputs.CALLS, ("f",)),
    **dict.fromkeys(("If", "StatelessIf"), ("then_branch", "else_branch")),
    **dict.fromkeys(outputs.LOOPS, ("cond", "body")),
    **dict.fromkeys(("Case", "StatelessCase"), ("branches",)),
}
# Attributes that only repeat the inputs' types and number, or that steer TensorFlow's executor.
_BOOKKEEPING = {
    "N", "T", "U", "SrcT", "TArgs", "TI", "Ta", "Taxis", "Tb", "Tblock_shape", "Tcomplex", "Tcond", "Tcrops", "Tdim",
    "Tidx", "Tin", "Tindex", "Tindices", "Tk", "Tlabels", "Tlen", "Tmultiples", "Tnumsegments", "Tpaddings", "Tparams",
    "Tperm", "Treal", "Tsegmentids", "Tshape", "Tshift", "T_threshold", "Index", "shape_type", "bad_indices_policy",
    "config", "config_proto", "executor_type", "grad_a", "grad_b", "grad_x", "grad_y", "incompatible_shape_error",
    "num_args", "num_host_args", "output_shapes", "parallel_iterations", "sparse_gradient", "use_cudnn_on_gpu",
    "validate_indices",
}  # fmt: skip
_MAX_REUSED_ELEMENTS = 8
_MAX_CALL_DEPTH = 32
_MAX_CALLED_NODES = 1 << 20


class TfDialect(Dialect):
    """`captured` names the placeholders that are variables. `ops` are those of all the records made so far."""

    front_end = FRONT_END
    boundary: Boundary

    def __init__(self, graph: Any, file: WireFile, variables: Variables | None, captured: Container[str]) -> None:
        self.file, self.variables, self._captured = file, variables, captured
        self.functions = {function.signature.name: function for function in graph.library.function}
        self.controls: Controls = {}
        self.ops: set[str] = set()
        self._called_nodes = 0
        self._small_constants: dict[bytes, Constant] = {}

    def records(self, nodes: Sequence[Any]) -> list[Record]:
        return self._records(nodes, "", {}, ())

    def _records(
        self, nodes: Sequence[Any], scope: str, arguments: dict[str, str], callers: tuple[str, ...]
    ) -> list[Record]:
        """`scope` goes before the names of a function's nodes, so that each call has tensors of its own."""
        records = {node.name: self._record(node, scope, callers) for node in nodes}
        if len(records) < len(nodes):
            twice = next(node.name for node in nodes if records[node.name].payload is not node)
            raise Error(f"two nodes are named '{twice}'")
        self.ops.update([record.op for record in records.values()])
        for record in records.values():
            for reference in record.payload.input:
                if reference.startswith("^"):
                    self.controls.setdefault(record.name, []).append(scope + reference[1:])
                else:
                    record.inputs.append(arguments.get(reference) or _tensor(reference, records))
        return list(records.values())

    def _record(self, node: Any, scope: str, callers: tuple[str, ...]) -> Record:
        name, op = scope + node.name, node.op
        subgraphs: Sequence[Source] = ()
        if op in self.functions:
            op, subgraphs = "PartitionedCall", [self._function(op, f"{name}/", callers)]
            count = len(subgraphs[0].outputs)
        else:
            count = outputs.output_count(node, op)
            if op in _CALLS:
                callees = [callee.name for key in _CALLS[op] for callee in _callees(node, key)]
                scopes = [f"{name}/"] if len(callees) == 1 else [f"{name}/{i}/" for i in range(len(callees))]
                subgraphs = [self._function(*call, callers) for call in zip(callees, scopes, strict=True)]
            elif op in outputs.PLACEHOLDERS and (name in self._captured or node.attr["dtype"].type == RESOURCE):
                op = "VarHandleOp"  # how a traced function that was not frozen takes its variables
        return Record(name, op, [], [f"{name}:{port}" for port in range(count)], node, subgraphs=subgraphs)

    def _function(self, name: str, scope: str, callers: tuple[str, ...]) -> Source:
        if name not in self.functions:
            raise Error(f"the function '{name}' is not in the graph's library")
        if name in callers:
            raise UnsupportedError(f"the function '{name}' calls itself")
        function = self.functions[name]
        self._called_nodes += len(function.node_def)
        if len(callers) >= _MAX_CALL_DEPTH or self._called_nodes > _MAX_CALLED_NODES:
            raise Error(f"its function calls exceed {_MAX_CALL_DEPTH} levels or {_MAX_CALLED_NODES} nodes")
        arguments = {argument.name: f"{scope}{argument.name}:arg" for argument in function.signature.input_arg}
        records = self._records(function.node_def, scope, arguments, (*callers, name))
        by_name = {record.payload.name: record for record in records}
        returned = [function.ret.get(argument.name, argument.name) for argument in function.signature.output_arg]
        tensors = [arguments.get(reference) or _tensor(reference, by_name) for reference in returned]
        inputs = [Input(tensor, F32, None) for tensor in arguments.values()]  # the caller's operands set the types
        return Source(name, inputs, [Output(tensor, tensor) for tensor in tensors], records, self)

    def find(self, record: Record) -> Translator | None:
        return catalog_of(FRONT_END.translators).find(record.domain, record.op, 0)

    def message(self, record: Record) -> Any:
        return self.file.whole(record.payload)

    def stated(self, tensor: str) -> Input | None:
        return self.boundary.stated(tensor)

    def attributes(self, record: Record) -> dict[str, Any]:
        """A type is its `DataType` number, and a shape is a tuple. Functions are the record's subgraphs instead."""
        if record.subgraphs:
            return {}
        entries = record.payload.attr
        return {key: self._value(entries[key], key) for key in entries if key not in _BOOKKEEPING and key[:1] != "_"}

    def _value(self, attribute: Any, key: str) -> Any:
        kind = attribute.WhichOneof("value")
        if kind == "list":
            return [self._item(field.name, item) for field, items in attribute.list.ListFields() for item in items]
        if kind in (None, "placeholder"):
            raise UnsupportedError(f"the attribute '{key}' has no value")
        return self._item(kind, getattr(attribute, kind))

    def _item(self, kind: str, item: Any) -> Any:
        match kind:
            case "tensor":
                return self._constant(item)
            case "s":
                return item.decode(errors="replace")
            case "shape":
                return declared_shape(item)
            case "func":
                return item.name
        return item

    def _constant(self, tensor: Any) -> Constant:
        """A graph repeats its shapes, axes and epsilons hundreds of times, so each is decoded once."""
        if (value := self._small_constants.get(spelling := tensor.SerializeToString())) is None:
            value = read_tensor(tensor, self.file)
            if value.size <= _MAX_REUSED_ELEMENTS:
                self._small_constants[spelling] = value
        return value


def _tensor(reference: str, records: dict[str, Record]) -> str:
    """The tensor that `node`, `node:port` or, in a function, `node:output:index` means."""
    name, *path = reference.split(":")
    record = records.get(name)
    if record is None or len(path) > 2 or (path and not path[-1].isdecimal()):
        return reference or ":"  # which nothing makes
    port = int(path[-1]) if path else 0
    if len(path) == 2:
        if record.subgraphs and record.payload.op != record.op:
            raise UnsupportedError(f"the function '{record.payload.op}' must be called through PartitionedCall")
        named = outputs.NAMED_OUTPUTS.get(record.op, ())
        port += named.index(path[0]) if path[0] in named else 0
    if len(record.outputs) <= port < outputs.MAX_OUTPUTS:
        record.outputs += [f"{record.name}:{extra}" for extra in range(len(record.outputs), port + 1)]
    return f"{record.name}:{port}"


def _callees(node: Any, key: str) -> list[Any]:
    attribute = node.attr[key]
    return attribute.list.func[:] or [attribute.func]
