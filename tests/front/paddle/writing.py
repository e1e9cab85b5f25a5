"""Writes `.json` programs by hand, for what the recordings do not have."""

import json

import numpy as np

from mo.front.paddle.pir import ELEMENT_TYPES

_ELEMENTS = {name: f"0.t_{short}" for short, name in ELEMENT_TYPES.items()}


def _attribute(value):
    if isinstance(value, list | tuple):
        return {"#": "0.a_array", "D": [_attribute(item) for item in value]}
    if isinstance(value, np.dtype):
        return {"#": "1.a_dtype", "D": value.name}
    return {"#": {bool: "0.a_bool", int: "0.a_i64", float: "0.a_f64", str: "0.a_str"}[type(value)], "D": value}


class Writer:
    """A value is its number, and 0 is an operand that is left out."""

    def __init__(self):
        self.ops, self.count = [], 0

    def op(self, kind, /, *inputs, results=1, **attributes):
        numbers = list(range(self.count + 1, self.count + results + 1))
        self.count += results
        self.ops.append(
            {
                "#": kind if "." in kind else f"1.{kind}",
                "A": [{"N": name, "AT": _attribute(value)} for name, value in attributes.items()],
                "I": [{"%": number} for number in inputs],
                "O": [{"%": number} for number in numbers],
            }
        )
        return numbers[0] if results == 1 else numbers

    def input(self, name, shape, dtype="float32"):
        number = self.op("data", name=name)
        self.ops[-1]["O"][0]["TT"] = {
            "#": "0.t_dtensor",
            "D": [{"#": _ELEMENTS[str(dtype)]}, list(shape), "NCHW", [], 0],
        }
        return number

    def ints(self, *values):
        return self.op("full_int_array", value=values, dtype=np.dtype("int64"))

    def program(self, *outputs):
        for column, number in enumerate(outputs):
            self.op("fetch", number, name=f"y{column}", col=column)
        regions = [{"blocks": [{"args": [], "ops": self.ops}]}]
        return json.dumps({"base_code": {"magic": "pir", "version": 4}, "program": {"regions": regions}}).encode()
