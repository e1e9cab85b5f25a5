"""The last passes, which prepare the graph for the writer."""

import numpy as np

import mo
from tests.oracles import noise

from .case import Case


@mo.graph_pass(phase="front")
def state_the_newest_version(graph):
    for node in graph.of_type("AvgPool"):
        node.version = "opset16"


CASES = {
    "compress": Case(
        "(float[N, 32] x) => (y) { y = MatMul (x, w) }",
        {"w": np.repeat(np.arange(0, 256, 17, np.float32) / 256, 64).reshape(32, 32)},
        options={"weight_format": "int8"},
    ),
    "forget_stated_versions": Case(
        "(float[N, 1, 4, 4] x) => (y) { y = AveragePool <kernel_shape = [2, 2]> (x) }",
        options={"extensions": [state_the_newest_version]},
    ),
    "isolate_precise_floats": Case(
        "(float[N, 1] t) => (y) { a = Mul (t, rates) s = Sin (a) y = MatMul (s, w) }",
        {"rates": [1.0, 0.5], "w": noise(2, 8)},
    ),
    "keep_layers_in_f32": Case(
        "(float[N, 4] x) => (y) { a = Tanh (x) kept = MatMul (a, w) b = Tanh (kept) y = MatMul (b, w) }",
        {"w": noise(4, 4)},
        options={"keep_f32": "kept"},
    ),
    "mark_precise_floats": Case(
        "(float[N, 2] x) => (y) { n = Size (x) f = Cast <to = 1> (n) r = Sqrt (f) y = Div (x, r) }"
    ),
}
