"""Writes archives as `torch.export.save` does, without torch."""

import io
import json
import math
import zipfile
from typing import NamedTuple

_CODES = {"uint8": 1, "int8": 2, "int16": 3, "int32": 4, "int64": 5, "float16": 6, "float32": 7, "float64": 8,
          "bool": 12, "bfloat16": 13}  # fmt: skip
_LEAF = {"type": None, "context": None, "children_spec": []}
_EXAMPLE_SIZE = 5


class Value(NamedTuple):
    """A tensor. A size is a number, or the name of a symbol."""

    name: str
    shape: tuple
    dtype: str


def _size(size):
    if not isinstance(size, str):
        return {"as_int": int(size)}
    text = f"Symbol('{size}', positive=True, integer=True)"
    return {"as_expr": {"expr_str": text, "hint": {"as_int": _EXAMPLE_SIZE}}}


def meta(shape, dtype, strides=None, offset=0):
    example = [_EXAMPLE_SIZE if isinstance(size, str) else size for size in shape]
    strides = strides or [math.prod(example[axis + 1 :]) for axis in range(len(shape))]
    return {
        "dtype": _CODES[str(dtype)],
        "sizes": list(map(_size, shape)),
        "strides": list(map(_size, strides)),
        "storage_offset": _size(offset),
        "device": {"type": "cpu", "index": None},
        "layout": 7,
    }


def argument(value):
    if isinstance(value, Value):
        return {"as_tensor": {"name": value.name}}
    if isinstance(value, list | tuple):
        return (
            {"as_tensors": [{"name": x.name} for x in value]}
            if value and isinstance(value[0], Value)
            else {"as_ints": value}
        )
    kinds = {bool: "as_bool", int: "as_int", float: "as_float", str: "as_string"}
    return {"as_none": True} if value is None else {kinds[type(value)]: value}


def _structure(kind, children, keys=None):
    return {"type": f"builtins.{kind}", "context": json.dumps(keys), "children_spec": children}


class Program:
    """Built call by call. `entries` gives the archive's files, for a test to change before they are `zipped`."""

    def __init__(self):
        self.nodes, self.tensors, self.specs, self.inputs, self.config, self.storages = [], {}, [], [], {}, {}

    def _value(self, name, shape, dtype):
        self.tensors[name] = meta(shape, dtype)
        return Value(name, tuple(shape), str(dtype))

    def input(self, name, shape, dtype="float32"):
        self.inputs.append(name)
        self.specs.append({"user_input": {"arg": {"as_tensor": {"name": name}}}})
        return self._value(name, shape, dtype)

    def weight(self, name, storage, shape=None, strides=None, offset=0, kind="parameter"):
        """Weights with the same array as their `storage` share a file."""
        shape = storage.shape if shape is None else shape
        path, _ = self.storages.setdefault(id(storage), (f"weight_{len(self.storages)}", storage))
        stated = meta(shape, storage.dtype, strides, offset)
        self.config[name] = {"path_name": path, "use_pickle": False, "tensor_meta": stated}
        self.specs.append({kind: {"arg": {"name": f"p_{name}"}, f"{kind}_name": name}})
        return self._value(f"p_{name}", shape, storage.dtype)

    def call(self, target, gives=None, **arguments):
        """`gives` is the shape and the type of the result, or a list of those; by default the first argument's."""
        name = f"{target.split('.')[1]}_{len(self.nodes)}"
        gives = next(iter(arguments.values()))[1:] if gives is None else gives
        if isinstance(gives, list):
            results = [self._value(f"{name}_{index}", *each) for index, each in enumerate(gives)]
        else:
            results = [self._value(name, *gives)]
        inputs = [
            {"name": "self" if key == "x" else key, "arg": argument(value), "kind": 1}
            for key, value in arguments.items()
        ]
        outputs = list(map(argument, results))
        self.nodes.append({"target": f"torch.ops.{target}", "inputs": inputs, "outputs": outputs, "name": name})
        return results if isinstance(gives, list) else results[0]

    def entries(self, *outputs, **named):
        returned = list(map(argument, (*outputs, *named.values())))
        passed = _structure("tuple", [_structure("tuple", [_LEAF] * len(self.inputs)), _structure("dict", [], [])])
        given = _structure("dict" if named else "tuple", [_LEAF] * len(returned), list(named) or None)
        specs = {"in_spec": json.dumps([1, passed]), "out_spec": json.dumps([1, given])}
        module = {
            "graph": {"nodes": self.nodes, "outputs": returned, "tensor_values": self.tensors},
            "signature": {"input_specs": self.specs, "output_specs": [{"user_output": {"arg": y}} for y in returned]},
            "module_call_graph": [{"fqn": "", "signature": {**specs, "forward_arg_names": self.inputs}}],
        }
        return {
            **{f"data/weights/{path}": storage.tobytes() for path, storage in self.storages.values()},
            "data/weights/model_weights_config.json": {"config": self.config},
            "data/constants/model_constants_config.json": {"config": {}},
            "models/model.json": {"graph_module": module, "range_constraints": {}, "schema_version": {"major": 8}},
            "archive_format": b"pt2",
            "byteorder": b"little",
        }

    def archive(self, *outputs, **named):
        return zipped(self.entries(*outputs, **named))


def zipped(entries, root="model/", compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in entries.items():
            data = content if isinstance(content, bytes) else json.dumps(content)
            archive.writestr(zipfile.ZipInfo(root + name), data, compression)
    return file.getvalue()
