"""Writes TensorFlow Lite files without the framework, from the front end's own declarations.

`test_interpreter.py` checks those against the real schema, and has the real interpreter run what is written here.
"""

import struct

import flatbuffers
import numpy as np
from flatbuffers import flexbuffers

from mo.front.tflite import schema
from mo.front.tflite.flatbuffer import fields_of
from mo.graph.weights import pack

_PREPEND = {"b": "Int8", "B": "Uint8", "i": "Int32", "I": "Uint32", "q": "Int64", "Q": "Uint64", "f": "Float32",
            "?": "Bool"}  # fmt: skip


def write_table(builder, declaration, values):
    """A union's value is its declaration and its values."""
    fields = {field.name: field for field in fields_of(declaration)}
    given = [(fields[name], value) for name, value in values.items() if value is not None]
    children = {field.name: _write_child(builder, field.kind, value) for field, value in given}
    builder.StartObject(len(declaration.split()))
    for field, value in given:
        if children[field.name] is not None:
            builder.PrependUOffsetTRelativeSlot(field.slot, children[field.name], 0)
        elif field.kind in schema.ENUMS:
            builder.PrependUint8Slot(field.slot, schema.ENUMS[field.kind].index(value), None)
        else:
            getattr(builder, f"Prepend{_PREPEND[field.kind]}Slot")(field.slot, value, None)
    return builder.EndObject()


def _write_child(builder, kind, value):
    element = kind.strip("[]<")
    if len(kind) == 1 or kind in schema.ENUMS:
        return None
    if len(element) == 1:
        array = np.asarray(value, element)
        builder.Prep(16, array.nbytes)
        return builder.CreateNumpyVector(array)
    if kind == "str":
        return builder.CreateString(value)
    if kind == "union":
        return write_table(builder, *value)
    if kind == element:
        return write_table(builder, schema.TABLES[kind], value)
    tables = [write_table(builder, schema.TABLES[element], item) for item in value]
    builder.StartVector(4, len(tables), 4)
    for table in reversed(tables):
        builder.PrependUOffsetTRelative(table)
    return builder.EndVector()


def grid(scale, zero=0, axis=0):
    scales = np.ravel(scale)
    return {"scale": scales, "zero_point": np.broadcast_to(zero, scales.shape), "quantized_dimension": axis}


def as_stored(value):
    """Python's numbers become int32 and float32."""
    array = np.asarray(value)
    if hasattr(value, "dtype") or array.dtype.kind not in "if":
        return array
    return array.astype(np.float32 if array.dtype.kind == "f" and array.size else np.int32)


class Id(int):
    """The number of a tensor, as opposed to a constant."""


class Subgraph:
    """The first stands for the whole model. `subgraph()` makes others, and `bytes(graph)` the file."""

    def __init__(self, model=None):
        self.model = model or {"version": 3, "operator_codes": [], "subgraphs": [], "buffers": [{}], "signatures": []}
        self.index = len(self.model["subgraphs"])
        self.table = {"tensors": [], "inputs": [], "outputs": [], "operators": [], "name": f"graph{self.index}"}
        self.model["subgraphs"].append(self.table)

    def subgraph(self):
        return Subgraph(self.model)

    def tensor(self, type="float32", shape=(), name=None, **fields):
        tensors = self.table["tensors"]
        sizes = {"shape": list(map(abs, shape)), "shape_signature": shape if -1 in shape else None}
        name = f"t{len(tensors)}" if name is None else name
        tensors.append({"type": str(type), "name": name, **sizes, **fields})
        return Id(len(tensors) - 1)

    def input(self, type="float32", shape=(), name=None, **fields):
        self.table["inputs"].append(self.tensor(type, shape, name or f"x{len(self.table['inputs'])}", **fields))
        return self.table["inputs"][-1]

    def constant(self, value, **fields):
        value = as_stored(value)
        data = pack(value) if value.dtype.name == "int4" else np.frombuffer(value.tobytes(), np.uint8)
        self.model["buffers"].append({"data": data})
        buffer = len(self.model["buffers"]) - 1
        return self.tensor(**{"type": value.dtype, "shape": value.shape, "buffer": buffer, **fields})

    def op(self, op, *inputs, to="float32", version=1, custom=None, **options):
        """An input is a tensor, None or a constant. `to` is a result's type or tensor, or a list of those."""
        read = [-1 if x is None else x if isinstance(x, Id) else self.constant(x) for x in inputs]
        made = [y if isinstance(y, Id) else self.tensor(y) for y in (to if isinstance(to, list) else [to])]
        number = schema.OPERATORS.index(op if op in schema.OPERATORS else "CUSTOM")
        code = {"deprecated_builtin_code": min(number, 127), "builtin_code": number, "version": version}
        operator = {"opcode_index": len(self.model["operator_codes"]), "inputs": read, "outputs": made}
        if op in schema.OPTIONS:
            kind, fields = schema.OPTIONS[op]
            prefix = "more_" * (kind > schema.MORE_OPTIONS)
            operator |= {f"{prefix}options_type": kind % schema.MORE_OPTIONS, f"{prefix}options": (fields, options)}
        elif op not in schema.OPERATORS:
            data = struct.pack(f"<{len(custom)}i", *custom) if custom else bytes(flexbuffers.Dumps(options))
            code["custom_code"], operator["custom_options"] = op, np.frombuffer(data, np.uint8)
        self.model["operator_codes"].append(code)
        self.table["operators"].append(operator)
        return made if isinstance(to, list) else made[0]

    def returns(self, *outputs):
        self.table["outputs"] += outputs
        for place, index in enumerate(outputs):
            if index not in self.table["inputs"]:
                self.table["tensors"][index]["name"] = f"y{place}"
        return self

    def signature(self, key, inputs, outputs):
        ports = ([{"name": name, "tensor_index": x} for name, x in side.items()] for side in (inputs, outputs))
        self.model["signatures"].append(
            {"key": key, "subgraph_index": self.index, **dict(zip(("inputs", "outputs"), ports, strict=True))}
        )
        return self

    def __bytes__(self):
        builder = flatbuffers.Builder(1024)
        builder.Finish(write_table(builder, schema.TABLES["Model"], self.model), b"TFL3")
        return bytes(builder.Output())
