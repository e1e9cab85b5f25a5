"""Reads the `.json` programs of Paddle 3. A value has no name there, so it gets its op's and its number: `relu.17`."""

from __future__ import annotations

import json
from typing import Any

from mo.error import Error
from mo.front.common.source import DamagedError
from mo.front.common.translation import MAX_NESTING
from mo.front.paddle.program import Block, Declared, Program, Step
from mo.graph.types import Array

ELEMENT_TYPES = {
    "bool": "bool", "i8": "int8", "i16": "int16", "i32": "int32", "i64": "int64", "ui8": "uint8", "f16": "float16",
    "bf16": "bfloat16", "f32": "float32", "f64": "float64", "f8e4m3fn": "float8_e4m3fn", "f8e5m2": "float8_e5m2",
}  # fmt: skip
_RENAMED = {"0.split": "unpack", "0.slice": "item", "0.constant": "constant"}
# An op whose name ends in an underscore overwrites its first operand. These overwrite another, or only statistics.
_OVERWRITTEN = {
    "assign_out_": 1, "where_": 1, "array_pop": 0, "share_data_": None, "batch_norm_": None, "sync_batch_norm_": None,
    "rnn_": None, "quantize_linear_": None, "dequantize_linear_": None,
    "fake_quantize_dequantize_moving_average_abs_max_": None,
}  # fmt: skip
# Attributes that only steer training, devices, or Paddle's own inference of shapes.
_BOOKKEEPING = {
    "struct_name", "place", "stop_gradient", "persistable", "is_persistable", "op_role", "op_role_var", "op_device",
    "op_namescope", "op_callstack", "with_quant_attr", "chunk_id", "origin_id", "infer_flags", "sym_shape_str",
}  # fmt: skip


def read_pir(data: Array) -> Program:
    try:
        document = json.loads(data.tobytes())
    except (ValueError, RecursionError) as error:
        raise Error(f"its JSON is truncated or damaged: {error}") from error
    try:
        return _Reader(document).program()
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise DamagedError(f"its JSON is not laid out as a Paddle program ({type(error).__name__}: {error})") from error


def top_ops(document: Any) -> list[Any]:
    return document["program"]["regions"][0]["blocks"][0]["ops"]


def variables_of(document: Any) -> dict[int, str]:
    """The variable that each value belongs to, by its number."""
    reader = _Reader(document)
    reader.program()
    return reader.variables


def is_persistable(op: Any) -> bool:
    return any(any(_value(mark["AT"])) for mark in op.get("OA", ()) if mark["N"] == "persistable")


def _attributes(op: Any) -> dict[str, Any]:
    return {str(entry["N"]): _value(entry["AT"]) for entry in op["A"] if entry["N"] not in _BOOKKEEPING}


def _changed_operand(op: Any) -> int | None:
    """The value that an op overwrites with its first result."""
    place = _OVERWRITTEN.get(op["#"][2:], 0 if op["#"].endswith("_") else None)
    return None if place is None else op["I"][place]["%"]


class _Reader:
    def __init__(self, document: Any) -> None:
        self.document = document
        self.variables = {0: ""}
        self.inputs: dict[str, Declared] = {}
        self.stored: dict[str, Declared] = {}
        self.outputs: list[tuple[int, str, str]] = []
        self.results: list[list[str]] = []
        self.read: set[str] = set()
        self.own: set[str] = set()

    def program(self) -> Program:
        steps = self._block({"args": [], "ops": top_ops(self.document)}, 0).steps
        outputs = [(variable, name) for _, variable, name in sorted(self.outputs)]
        for results in self.results:  # most results after the first only serve the gradient
            results[1:] = [name if name in self.read else "" for name in results[1:]]
        return Program(self.inputs, self.stored, steps, outputs, self.document)

    def _block(self, block: Any, depth: int) -> Block:
        if depth > MAX_NESTING:
            raise Error(f"its blocks are nested more than {MAX_NESTING} deep")
        around, self.own = self.own, set()
        arguments = [self._new(argument["#"], "argument") for argument in block["args"]]
        steps, results = [], []
        for op in block["ops"]:
            kind = op["#"]
            if kind == "p":
                self._parameter(op["A"][3], op["O"], is_stored=op["OA"][0])
                continue
            inputs, attributes = [self._read(operand["%"]) for operand in op["I"]], _attributes(op)
            if kind == "0.parameter":
                self._parameter(attributes["parameter_name"], op["O"][0], is_stored=True)
            elif kind in ("1.data", "1.feed") and not depth:
                self._input(attributes["name"], op)
            elif kind in ("1.fetch", "0.shadow_output"):
                name = attributes.get("name") or attributes["output_name"]
                self.outputs.append((int(attributes.get("col", len(self.outputs))), inputs[0], str(name)))
            elif kind == "2.yield":
                results = inputs
            else:
                blocks = [self._block(inner, depth + 1) for part in op.get("regions", ()) for inner in part["blocks"]]
                steps.append(self._step(op, inputs, attributes, blocks))
        own, self.own = self.own, around
        return Block(arguments, steps, results, own)

    def _step(self, op: Any, inputs: list[str], attributes: dict[str, Any], blocks: list[Block]) -> Step:
        name = _RENAMED.get(op["#"]) or op["#"].partition(".")[2].removesuffix("_")
        outputs = [self._new(result["%"], name) for result in op["O"]]
        if changed := _changed_operand(op):
            outputs[0] = self.variables[op["O"][0]["%"]] = self.variables[changed]
        self.results.append(outputs)
        if name == "divide":
            attributes["dtype"] = _declared(op["O"][0]).dtype
        return Step(name, inputs, outputs, attributes, op, blocks)

    def _parameter(self, name: str, value: Any, is_stored: bool) -> None:
        """One that is not stored is scratch space, such as the state of an RNN's dropout."""
        self.variables[value["%"]] = str(name) if is_stored else ""
        if is_stored:
            self.stored[str(name)] = _declared(value)

    def _input(self, name: str, op: Any) -> None:
        """A buffer of the model is an input that is marked as persistable."""
        self.variables[op["O"][0]["%"]] = str(name)
        (self.stored if is_persistable(op) else self.inputs)[str(name)] = _declared(op["O"][0])

    def _new(self, number: int, op: str) -> str:
        self.own.add(variable := self.variables.setdefault(number, f"{op}.{number}"))
        return variable

    def _read(self, number: int) -> str:
        self.read.add(variable := self.variables.get(number, f"%{number}"))
        return variable


def _declared(value: Any) -> Declared:
    element, sizes = value["TT"]["D"][:2]
    name = element["#"].removeprefix("0.t_")
    return Declared(ELEMENT_TYPES.get(name, name), [int(size) for size in sizes])


def _value(attribute: Any) -> Any:
    kind = attribute["#"]
    if "VD" in attribute:  # a float that JSON cannot spell
        return float(attribute["VD"])
    data = attribute.get("D")
    if kind == "0.a_array":
        return [_value(item) for item in data]
    if kind == "1.a_dtype":
        return None if data.startswith("Undefined") else data
    return data[1] if kind == "1.a_scalar" else data
