"""ONNX's own node tests, each in three forms."""

import re
import warnings
from typing import NamedTuple

import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases

# declared  as ONNX wrote it
# dynamic   as exporters write it: short int64 operands are constants, and the other inputs have open sizes
# folded    every input is a constant
FORMS = ("declared", "dynamic", "folded")
_RANDOM = re.compile("bernoulli|random|multinomial|training_dropout(?!_zero_ratio)")


class Trial(NamedTuple):
    name: str
    form: str
    model: bytes
    inputs: list
    feed: dict
    answers: list
    tolerance: float


def node_tests():
    """Those whose results are not random, and whose inputs and outputs are all tensors."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = collect_testcases()
    return [
        case
        for case in cases
        if not _RANDOM.search(case.name)
        and all(end.type.HasField("tensor_type") for end in (*case.model.graph.input, *case.model.graph.output))
    ]


def trial(case, form):
    model = onnx.ModelProto()
    model.CopyFrom(case.model)
    graph, feed = model.graph, {}
    inputs, answers = ([_array(value) for value in values] for values in case.data_sets[0])
    for position, (info, value) in enumerate(zip(list(graph.input), inputs, strict=False)):
        is_short_operand = position and value.dtype == np.int64 and value.ndim < 2
        if form == "folded" or (form == "dynamic" and is_short_operand):
            graph.initializer.append(onnx.numpy_helper.from_array(value, info.name))
            graph.input.remove(info)
        else:
            feed[info.name] = value
    if form == "dynamic":
        for info in (*graph.input, *graph.output):
            for size in info.type.tensor_type.shape.dim:
                size.Clear()
    return Trial(case.name.removeprefix("test_"), form, model.SerializeToString(), inputs, feed, answers, case.rtol)


def _array(value):
    return onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)
