"""Writes the part of a program between some variables as a program of its own, since Paddle runs only whole ones.

It keeps all the stored tensors, so that the file of weights still fits.
"""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from mo.front.common.runner import Tensors
from mo.front.paddle import pir
from mo.front.paddle.program import TYPE_NAMES, Program
from mo.front.paddle.program_desc import slots_of
from mo.front.paddle.proto import DENSE_TENSOR

# By an op's first result, the variables that it reads in place of others.
Replaced = Mapping[str, Mapping[str, str]]


class Excerpt(NamedTuple):
    suffix: str
    data: bytes


def excerpt(program: Program, feed: Tensors, wanted: Sequence[str], replaced: Replaced) -> Excerpt:
    if isinstance(program.message, dict):
        return Excerpt(".json", _of_pir(copy.deepcopy(program.message), feed, wanted, replaced))
    return Excerpt(".pdmodel", _of_program_desc(copy.deepcopy(program.message), feed, wanted, replaced))


def _needed(
    ops: Sequence[Any], uses: Callable[[Any], tuple[set[Any], set[Any]]], fed: Any, read: set[Any]
) -> list[Any]:
    """The ops that lead to the variables in `read`, which grows. `uses` gives what an op reads and writes."""
    kept = []
    for op in reversed(ops):
        inputs, outputs = uses(op)
        if any(name in read and (name not in fed or name in inputs) for name in outputs):
            kept.append(op)
            read |= inputs
    return kept[::-1]


def _of_program_desc(message: Any, feed: Tensors, wanted: Sequence[str], replaced: Replaced) -> bytes:
    def uses(op: Any) -> tuple[set[str], set[str]]:
        inputs, outputs = (
            {name for names in slots_of(side).values() for name in names} for side in (op.inputs, op.outputs)
        )
        for name in outputs & replaced.keys():
            for slot in op.inputs:
                slot.arguments[:] = [new if (new := replaced[name].get(old)) in feed else old for old in slot.arguments]
            inputs = {name for names in slots_of(op.inputs).values() for name in names}
        return inputs, outputs

    block, read = message.blocks[0], set(wanted)
    ops = copy.deepcopy(_needed([op for op in block.ops if op.type not in ("feed", "fetch")], uses, feed, read))
    del block.ops[:]

    def add_port(kind: str, source: str, target: str, column: int) -> None:
        slots = {
            "inputs": [{"parameter": "X", "arguments": [source]}],
            "outputs": [{"parameter": "Out", "arguments": [target]}],
        }
        block.ops.add(type=kind, attrs=[{"name": "col", "type": 0, "i": column}], **slots)

    variables, codes = {x.name: x for x in block.vars}, {name: code for code, name in TYPE_NAMES.items()}
    for column, name in enumerate(filter(read.__contains__, feed)):
        declared = (variables.get(name) or block.vars.add(name=name, type={"type": DENSE_TENSOR})).type.dense_tensor
        declared.tensor.data_type, declared.tensor.dims[:] = codes[feed[name].dtype.name], [-1] * feed[name].ndim
        add_port("feed", "feed", name, column)
    block.ops.extend(ops)
    for column, name in enumerate(wanted):
        add_port("fetch", name, "fetch", column)
    return message.SerializeToString()


def _of_pir(document: Any, feed: Tensors, wanted: Sequence[str], replaced: Replaced) -> bytes:
    ops, variables = pir.top_ops(document), pir.variables_of(document)
    values = {variables.get(value["%"]): value for op in ops for value in _results(op)}  # the last of each variable
    numbers = count(max(variables) + 1)
    inputs = {name: _input(name, next(numbers), feed[name].dtype.name, feed[name].ndim) for name in feed}

    def uses(op: Any) -> tuple[set[str], set[str]]:
        written = {variables[value["%"]] for inner in _within(op) for value in _results(inner)}
        others = replaced.get(variables[op["O"][0]["%"]], {}) if op["O"] else {}
        read = set()
        for operand in (operand for inner in _within(op) for operand in inner["I"]):
            name = variables[operand["%"]]
            name = others[name] if others.get(name) in feed else name
            read.add(name)
            operand["%"] = inputs[name]["O"][0]["%"] if name in feed else operand["%"]
        return read, written

    def is_stored(op: Any) -> bool:
        return op["#"] in ("p", "0.parameter") or (op["#"] == "1.data" and pir.is_persistable(op))

    read = set(wanted)
    computing = [op for op in ops if not is_stored(op) and op["#"] not in ("1.fetch", "1.data")]
    kept = _needed(computing, uses, feed, read)
    fetches = [_fetch(values[name], next(numbers), column) for column, name in enumerate(wanted)]
    ops[:] = [*filter(is_stored, ops), *(op for name, op in inputs.items() if name in read), *kept, *fetches]
    return json.dumps(document).encode()


def _results(op: Any) -> list[Any]:
    return [op["O"]] if op["#"] == "p" else op["O"]


def _within(op: Any) -> Iterator[Any]:
    yield op
    for region in op.get("regions", ()):
        for block in region["blocks"]:
            for inner in block["ops"]:
                yield from _within(inner)


def _attributes(**typed: tuple[str, Any]) -> list[Any]:
    return [{"N": name, "AT": {"#": kind, "D": value}} for name, (kind, value) in typed.items()]


def _input(name: str, number: int, dtype: str, rank: int) -> Any:
    element = next(short for short, long in pir.ELEMENT_TYPES.items() if long == dtype)
    value = {"%": number, "TT": {"#": "0.t_dtensor", "D": [{"#": f"0.t_{element}"}, [-1] * rank, "NCHW", [], 0]}}
    attributes = _attributes(
        name=("0.a_str", name),
        shape=("1.a_intarray", [-1] * rank),
        dtype=("1.a_dtype", dtype),
        place=("1.a_place", [0, 0, ""]),
    )
    return {"#": "1.data", "A": attributes, "I": [], "O": [value], "OA": []}


def _fetch(value: Any, number: int, column: int) -> Any:
    attributes = _attributes(name=("0.a_str", f"fetched_{column}"), col=("0.a_i32", column))
    return {"#": "1.fetch", "A": attributes, "I": [{"%": value["%"]}], "O": [{**value, "%": number}], "OA": []}
