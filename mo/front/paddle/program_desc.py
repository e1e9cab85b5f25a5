"""Reads the `.pdmodel` programs of Paddle 1 and 2, and restates their ops as those of Paddle 3."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Any

from google.protobuf.message import DecodeError

from mo.error import Error, UnsupportedError
from mo.front.common.source import DamagedError
from mo.front.common.translation import MAX_NESTING
from mo.front.common.translators import catalog_of
from mo.front.paddle.conditionals import join_conditionals
from mo.front.paddle.front_end import FRONT_END
from mo.front.paddle.old_ops import OldOp, old_op
from mo.front.paddle.program import TYPE_NAMES, Block, Declared, Program, Step
from mo.front.paddle.proto import ATTRIBUTE_FIELDS, DENSE_TENSOR, TENSOR_ARRAY, ProgramDesc
from mo.graph.types import Array

_BOOKKEEPING = {"op_callstack", "op_device", "op_namescope", "op_role", "op_role_var", "with_quant_attr"}
# Paddle's own optimizer sets these, and they change what an op computes.
_FUSIONS = {
    "fuse_activation", "fuse_relu", "fuse_relu_before_depthwise_conv", "fuse_residual_connection", "fuse_with_relu",
    "fused_reshape_Out", "fused_reshape_X", "fused_reshape_Y", "padding_weights", "enable_int8",
}  # fmt: skip
# The inputs that only training reads.
_IDLE_SLOTS = {"MomentumTensor", "InAccum", "InState", "X_W"}
# Before Paddle 2.5, these gave a vector of one element where they now give a scalar. The file declares which.
_ONCE_VECTORS = {
    "slice", "strided_slice", "squeeze", "sum", "mean", "mean_all", "prod", "max", "min", "all", "any", "argmax",
    "argmin", "numel", "matmul", "dot", "p_norm", "frobenius_norm", "logsumexp", "gather_nd", "dist", "equal_all",
    "allclose", "is_empty", "kthvalue",
}  # fmt: skip
_VARIABLES = {ATTRIBUTE_FIELDS.index("var_name"), ATTRIBUTE_FIELDS.index("vars_name")}


def read_program_desc(data: Array) -> Program:
    try:
        message = ProgramDesc.FromString(data.tobytes())
        if not message.blocks:
            raise DecodeError
        return _Reader(message).program()
    except (DecodeError, UnicodeDecodeError) as error:
        raise DamagedError("it is truncated or damaged") from error


def slots_of(slots: Any) -> dict[str, list[str]]:
    return {slot.parameter: _texts(names) for slot in slots if (names := slot.arguments[:])}


class _Reader:
    def __init__(self, message: Any) -> None:
        self.message, self.serial = message, count()
        self.entered: set[int] = set()
        self.variables = {variable.name: variable for block in message.blocks[::-1] for variable in block.vars}

    def program(self) -> Program:
        steps, variables = self._block(0, 0).steps, self.variables
        _texts(list(variables))
        stored = {name: _declared(x) for name, x in variables.items() if x.persistable and x.type.type == DENSE_TENSOR}
        fed, fetched = _ports(steps, "feed"), _ports(steps, "fetch")
        if unknown := [name for name in fed if name not in variables]:
            raise Error(f"its input '{unknown[0]}' is not declared")
        inputs = {name: _declared(variables[name]) for name in fed}
        steps = [step for step in steps if step.op not in ("feed", "fetch")]
        return Program(inputs, stored, steps, [(name, name) for name in fetched], self.message)

    def _block(self, index: int, depth: int) -> Block:
        if index in self.entered or not 0 <= index < len(self.message.blocks):
            raise Error(f"its block {index} is missing, or belongs to two ops")
        if depth > MAX_NESTING:
            raise Error(f"its blocks are nested more than {MAX_NESTING} deep")
        self.entered.add(index)
        block = self.message.blocks[index]
        arrays = _texts([variable.name for variable in block.vars if variable.type.type == TENSOR_ARRAY])
        steps = [Step("create_array", [], [name], {}) for name in arrays]
        for op in block.ops:
            steps += self._steps(op, depth)
        own = {variable.name for variable in block.vars}
        own.update(name for step in steps for name in step.outputs if name not in self.variables)
        return Block([], join_conditionals(steps), [], own)

    def _steps(self, op: Any, depth: int) -> Iterator[Step]:
        (kind,), inputs, outputs = _texts([op.type]), slots_of(op.inputs), slots_of(op.outputs)
        given = {attribute.name: attribute for attribute in op.attrs}
        if known := old_op(kind):
            yield from self._restated(op, known, inputs, outputs, given)
            return
        attributes = {name: _value(given[name]) for name in _texts(list(given)) if name not in _BOOKKEEPING}
        if kind in ("while", "conditional_block", "conditional_block_infer"):
            condition, index = inputs.get("Condition") or inputs.get("Cond"), attributes.get("sub_block")
            if not condition or not isinstance(index, int):
                raise Error(f"its {kind} lacks a condition or a block")
            if not attributes.get("is_scalar_condition", True):
                raise UnsupportedError("a conditional_block whose condition is not a scalar is not supported")
            body = self._block(index, depth + 1)._replace(results=condition[:1])
            yield Step(kind.removesuffix("_infer"), condition[:1], [], {}, op, [body])
        else:
            read, made = ([name for _, names in sorted(side.items()) for name in names] for side in (inputs, outputs))
            yield Step(kind, read, made, attributes, op)

    def _restated(
        self, op: Any, known: OldOp, inputs: dict[str, list[str]], outputs: dict[str, list[str]], given: dict[str, Any]
    ) -> Iterator[Step]:
        """The op, between the steps that make its lists and constants and those that take its lists apart."""
        if fused := [name for name in _FUSIONS.intersection(given) if _value(given[name])]:
            raise UnsupportedError(f"its {op.type} has {fused[0]} set by Paddle's optimizer; convert the original")
        if unknown := inputs.keys() - known.slots - _IDLE_SLOTS:
            raise UnsupportedError(f"its {op.type} has the input {min(unknown)!r}, which is not supported")
        before: list[Step] = []
        after: list[Step] = []
        operands = [self._operand(ways, outputs | inputs, given, before) for ways in known.operands]
        results = []
        for slot in known.results:
            names = outputs.get(slot.removesuffix("*"), [""])
            if slot.endswith("*") and any(names):
                after.append(Step("unpack", [f"{names[0]}/list"], names, {}))
            results.append(f"{names[0]}/list" if slot.endswith("*") and any(names) else names[0])
        if known.op in _ONCE_VECTORS and self._is_vector_of_one(results[0]):
            after.append(Step("atleast_1d", [f"{results[0]}/scalar"], [results[0]], {}))
            results[0] += "/scalar"
        yield from (*before, Step(known.op, operands, results, _attributes(known, given), op), *after)

    def _is_vector_of_one(self, name: str) -> bool:
        return name in self.variables and _declared(self.variables[name]).sizes == [1]

    def _operand(self, ways: list[str], slots: dict[str, list[str]], given: dict[str, Any], steps: list[Step]) -> str:
        for way in ways:
            if way in slots:
                return slots[way][0]
            if way.endswith("*") and way[:-1] in slots:
                return self._made("combine", slots[way[:-1]], {}, steps)
            if way.startswith(".") and way[1:] in given and (value := _value(given[way[1:]])) != "":
                if given[way[1:]].type not in _VARIABLES:
                    return self._made("constant", [], {"value": value}, steps)
                return self._made("combine", value, {}, steps) if isinstance(value, list) else value
        return ""

    def _made(self, op: str, inputs: list[str], attributes: dict[str, Any], steps: list[Step]) -> str:
        steps.append(Step(op, inputs, [name := f"{op}.{next(self.serial)}"], attributes))
        return name


def _attributes(known: OldOp, given: dict[str, Any]) -> dict[str, Any]:
    """Those that the translator takes. The file has many more, which steer training and devices."""
    wanted, found = _keywords(known.op), dict[str, Any](known.implied)
    for old, attribute in given.items():
        name = known.renamed.get(old, old)
        if name in wanted and not found.get(name):
            value = _value(attribute)
            is_type = name in ("dtype", "out_dtype") and isinstance(value, int)
            found[name] = TYPE_NAMES.get(value, None if value < 0 else f"number {value}") if is_type else value
    return found


@cache
def _keywords(op: str) -> frozenset[str]:
    found: Any = catalog_of(FRONT_END.translators).find("", op, 0)
    code = found.function.__code__
    return frozenset(code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount])


def _value(attribute: Any) -> Any:
    if not 0 <= attribute.type < len(ATTRIBUTE_FIELDS):
        raise Error(f"the attribute {attribute.name!r} has the unknown type {attribute.type}")
    field = ATTRIBUTE_FIELDS[attribute.type]
    value = getattr(attribute, field)
    if field.startswith("scalar"):
        return _number(value) if field == "scalar" else [_number(scalar) for scalar in value]
    if field in ("s", "var_name", "strings", "vars_name"):
        return _texts([value])[0] if field in ("s", "var_name") else _texts(value[:])
    return value if isinstance(value, int | float) else value[:]


def _number(scalar: Any) -> Any:
    return {1: scalar.b, 2: scalar.i}.get(scalar.type, scalar.r)


def _texts(names: list[Any]) -> list[str]:
    """protobuf gives bytes for a string that is not UTF-8."""
    if bytes in map(type, names):
        raise DecodeError
    return names


def _declared(variable: Any) -> Declared:
    tensor = variable.type.dense_tensor.tensor
    return Declared(TYPE_NAMES.get(tensor.data_type, f"number {tensor.data_type}"), tensor.dims[:])


def _ports(steps: list[Step], op: str) -> list[str]:
    ports = (
        (step.attributes.get("col"), step.outputs if op == "feed" else step.inputs) for step in steps if step.op == op
    )
    return [name for _, names in sorted(port for port in ports if isinstance(port[0], int)) for name in names]
