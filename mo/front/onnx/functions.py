"""Expands functions in place: the model's own, and those by which ONNX defines ops that have no translator."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import zip_longest
from typing import Any, TypeAlias

from mo.error import Error, UnsupportedError
from mo.front.common.source import Record
from mo.front.common.translation import MAX_EXPANSION, MAX_NESTING, Translation
from mo.front.common.translators import Translator
from mo.front.onnx.attributes import domain_of
from mo.front.onnx.proto import messages
from mo.graph.port import Tensor

Key: TypeAlias = tuple[str, str, str]  # domain, name, overload


def check_expansion(graph: Any, functions: Mapping[Key, Any]) -> None:
    """Refuse recursion, and calls that nest or multiply past the limits, without expanding any."""
    sizes: dict[Key, int] = {}

    def size_of(nodes: Iterable[Any], callers: tuple[Key, ...]) -> int:
        total = 0
        for node in _all_nodes(nodes):
            key = (domain_of(node), node.op_type, node.overload)
            if key in callers:
                cycle = " -> ".join(name for _, name, _ in (*callers[callers.index(key) :], key))
                raise Error(f"the function '{node.op_type}' is recursive: {cycle}")
            if key in functions and key not in sizes:
                if len(callers) >= MAX_NESTING:
                    raise UnsupportedError(f"calls of functions nest more than {MAX_NESTING} deep at '{node.op_type}'")
                sizes[key] = size_of(functions[key].node, (*callers, key))
            total += sizes.get(key, 0) + bool(callers)
            if total > MAX_EXPANSION:
                raise UnsupportedError(f"functions expand to more than {MAX_EXPANSION:,} nodes at '{node.op_type}'")
        return total

    size_of(graph.node, ())


def _all_nodes(nodes: Iterable[Any]) -> Iterator[Any]:
    """The nodes, with those of their subgraphs."""
    pending = list(nodes)
    while pending:
        yield (node := pending.pop())
        pending += [inner for entry in node.attribute if entry.HasField("g") for inner in entry.g.node]


def call_local(b: Translation, /, *inputs: Any, **_: Any) -> list[Any]:
    dialect: Any = b.source.dialect
    function = dialect.function(b.record)
    return _call(b, b.record.payload, function, inputs, {entry.name: entry for entry in function.attribute_proto})


def _call(b: Translation, caller: Any, function: Any, inputs: tuple[Any, ...], defaults: dict[str, Any]) -> list[Any]:
    record, dialect = b.record, b.source.dialect
    if len(inputs) > len(function.input) or any(record.outputs[len(function.output) :]):
        raise Error(f"the function has only {len(function.input)} inputs and {len(function.output)} outputs")
    arguments = defaults | {entry.name: entry for entry in caller.attribute}
    wanted = [name if outer else "" for name, outer in zip(function.output, record.outputs, strict=False)]
    body = dialect.function_source(function, (_bound(node, arguments) for node in function.node), wanted)  # type: ignore[attr-defined]
    return b.inline(body, [x for x, _ in zip_longest(inputs, function.input)], f"{record.name}/")


def _bound(node: Any, arguments: Mapping[str, Any]) -> Any:
    """The node with each reference to an attribute of its function resolved, or dropped if that is not given."""
    if not any(entry.ref_attr_name for inner in _all_nodes([node]) for entry in inner.attribute):
        return node
    bound = type(node)()
    bound.CopyFrom(node)
    for inner in list(_all_nodes([bound])):
        for index, entry in reversed(list(enumerate(inner.attribute))):
            if entry.ref_attr_name in arguments:
                name, value = entry.name, arguments[entry.ref_attr_name]
                entry.ParseFromString(value.SerializeToString())
                entry.name = name
            elif entry.ref_attr_name:
                del inner.attribute[index]
    return bound


# ONNX's own definitions


def find_by_schema(record: Record, written: Translator | None, newest: int | None) -> Translator | None:
    """For an op that has no `written` translator, or whose opset is later than the `newest` that it was written for."""
    schema = _schema(record.domain, record.op, record.opset)
    if schema is None or (written and newest and schema.since_version <= newest):
        return written
    if schema.has_function or schema.has_context_dependent_function:
        return Translator(record.domain, record.op, 0, expand_definition)

    def refuse(b: Translation, /, *inputs: Any, **attributes: Any) -> None:
        raise UnsupportedError(
            f"{record.op} changed in opset {schema.since_version}, and mo knows opsets up to {newest}"
        )

    return written and written._replace(function=refuse)


@cache
def _schema(domain: str, op: str, opset: int) -> Any:
    from onnx import defs

    if not (op + domain).isascii():  # onnx raises on what is not UTF-8
        return None
    version = max(min(opset, 2**31 - 1), 0)
    return defs.get_schema(op, version, domain) if defs.has(op, version, domain) else None


def expand_definition(b: Translation, /, *inputs: Any, **attributes: Any) -> list[Any]:
    """Translate the record in hand as the function that ONNX defines its op by."""
    return _expand(b, b.record.payload, b.record.opset, inputs, attributes)


def expand_standard(b: Translation, opset: int, inputs: tuple[Any, ...], attributes: dict[str, Any]) -> list[Any]:
    """`expand_definition` for an op of another domain, which ONNX has taken over in this opset."""
    from onnx import helper

    record = b.record
    if _schema("", record.op, opset) is None:
        raise UnsupportedError(f"it needs a release of the onnx package that has opset {opset}")
    node = helper.make_node(record.op, record.inputs, record.outputs, **attributes)
    return _expand(b, node, opset, inputs, attributes)


def _expand(b: Translation, node: Any, opset: int, inputs: tuple[Any, ...], attributes: dict[str, Any]) -> list[Any]:
    schema = _schema(domain_of(node), node.op_type, opset)
    declared = schema.attributes
    if unknown := attributes.keys() - declared.keys():
        raise Error(f"the op has no attribute '{min(unknown)}'")
    if missing := [name for name, entry in declared.items() if entry.required and name not in attributes]:
        raise Error(f"its attribute '{missing[0]}' is missing")
    if len(inputs) < schema.min_input or None in inputs[: schema.min_input]:
        raise Error(f"it needs {schema.min_input} inputs")
    if schema.has_function:
        text = schema.get_function_with_opset_version(_nearest(schema.function_opset_versions, opset))
    else:
        version = _nearest(schema.context_dependent_function_opset_versions, opset)
        types = [type_of(x).SerializeToString() for x, _ in zip_longest(inputs, node.input)]
        text = schema.get_context_dependent_function_with_opset_version(version, node.SerializeToString(), types)
    if not text:
        raise UnsupportedError("ONNX gives no definition of the op for these inputs and attributes")
    defaults = {name: entry.default_value for name, entry in declared.items() if entry.default_value.type}
    return _call(b, node, messages.FunctionProto.FromString(text), inputs, defaults)


def _nearest(versions: list[int], opset: int) -> int:
    return max((version for version in versions if version <= opset), default=min(versions))


def type_of(x: Any) -> Any:
    """The TypeProto of an operand, which is empty for what is no tensor."""
    from onnx import helper

    if not isinstance(x, Tensor):
        return messages.TypeProto()
    sizes = None if x.shape is None else [size if isinstance(size, int) else None for size in x.shape]
    return helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(x.dtype), sizes)
