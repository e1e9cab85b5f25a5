"""A golden case: a small model, how to convert it, and what onnxruntime must agree with."""

from dataclasses import dataclass, field

import numpy as np
import onnx

import mo
from tests.oracles import noise, onnx_model

# The options of a case that needs the file's sizes as numbers.
FOLDED = {"static_shape": True}


@dataclass
class Case:
    """`text` is a graph in ONNX's text syntax, and `weights` are its initializers.

    source   what to convert instead, if `text` only says what the IR must compute
    feed     values for the inputs that noise does not suit
    options  for `convert_model`
    refusal  what the error must say, if there is to be no IR
    """

    text: str
    weights: dict = field(default_factory=dict)
    opset: int = 17
    source: object = None
    feed: dict = field(default_factory=dict)
    options: dict = field(default_factory=dict)
    tolerance: float = 1e-4
    refusal: str = ""

    def oracle(self):
        return onnx_model(self.text, self.opset, **self.weights)

    def convert(self, **options):
        source = onnx_model(self.source, self.opset, **self.weights) if isinstance(self.source, str) else self.source
        return mo.convert_model(source or self.oracle(), **{"compress_to_fp16": False, **self.options, **options})

    def feeds(self):
        """Two feeds, with other numbers for the named sizes."""
        for numbers in ([3, 5, 4, 6, 7, 8], [1, 7, 6, 4, 5, 9]):
            sizes = {}
            yield {
                fed.name: np.asarray(self.feed[fed.name], _dtype(fed))
                if fed.name in self.feed
                else _noise(fed, sizes, numbers)
                for fed in self.oracle().graph.input
            }


def _dtype(fed):
    return onnx.helper.tensor_dtype_to_np_dtype(fed.type.tensor_type.elem_type)


def _noise(fed, sizes, numbers):
    dims = fed.type.tensor_type.shape.dim
    shape = [sizes.setdefault(dim.dim_param, numbers[len(sizes)]) if dim.dim_param else dim.dim_value for dim in dims]
    values, dtype = noise(*shape, seed=sum(fed.name.encode())), _dtype(fed)
    return np.asarray(values if dtype.kind == "f" else values > 0 if dtype.kind == "b" else abs(values) * 2, dtype)
