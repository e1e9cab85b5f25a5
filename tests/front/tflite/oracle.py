"""Answers from LiteRT's interpreter, and from a converted model."""

import numpy as np
import pytest

import mo
from mo.testing import assert_invariants
from tests.oracles import compile_ir


def interpreter_answers(content, *feeds):
    """The outputs for each feed in turn, from one interpreter, which keeps its states."""
    interpreter = pytest.importorskip("ai_edge_litert.interpreter").Interpreter(model_content=content)
    inputs, answers = [port["index"] for port in interpreter.get_input_details()], []
    for index, value in zip(inputs, feeds[0], strict=True):
        interpreter.resize_tensor_input(index, value.shape)
    interpreter.allocate_tensors()
    for feed in feeds:
        for index, value in zip(inputs, feed, strict=True):
            interpreter.set_tensor(index, value)
        interpreter.invoke()
        answers.append([np.asarray(interpreter.get_tensor(port["index"])) for port in interpreter.get_output_details()])
    return answers


def convert(model, **options):
    converted = mo.convert_model(bytes(model), **options)
    assert_invariants(converted.graph)
    return converted


def runtime_answers(converted, *feeds):
    request = compile_ir(converted).create_infer_request()
    return [[np.array(y) for y in request.infer(list(feed)).to_tuple()] for feed in feeds]


def assert_close(got, want, tolerance=1e-5):
    """Floats to a share of their largest, codes of up to 16 bits to one step, and all else exactly."""
    assert [(y.shape, y.dtype) for y in got] == [(y.shape, y.dtype) for y in want]
    for y, expected in zip(got, want, strict=True):
        is_codes = expected.dtype.kind in "iu" and expected.dtype.itemsize <= 2
        largest = (
            np.abs(expected[np.abs(expected.astype(float)) < 1e30]).max(initial=0) if expected.dtype.kind == "f" else 0
        )
        np.testing.assert_allclose(y.astype(float), expected.astype(float), 1e-7, max(tolerance * largest, is_codes))


def check(content, *feeds, tolerance=1e-5, **options):
    """Require the interpreter's answers from the IR."""
    wanted = interpreter_answers(bytes(content), *feeds)
    for got, want in zip(runtime_answers(convert(content, **options), *feeds), wanted, strict=True):
        assert_close(got, want, tolerance)
