"""Tiny Caffe2 nets, made without Caffe2, and the comparison of their IRs with its answers."""

import zlib
from typing import NamedTuple

import numpy as np

import mo
from mo.front.caffe2.proto import NetDef
from mo.testing import assert_invariants
from tests.oracles import CORE, EXACT, assert_same, read_ir

_FILLS = {"float32": "GivenTensorFill", "int32": "GivenTensorIntFill", "int64": "GivenTensorInt64Fill"}


def op(kind, inputs, outputs, /, **arguments):
    """The blobs are names with blanks between them."""
    message = NetDef().op.add(type=kind, input=inputs.split(), output=outputs.split())
    for name, value in arguments.items():
        if isinstance(value, NetDef):
            field = "n"
        elif isinstance(value, str | bytes):
            field, value = "s", value.encode() if isinstance(value, str) else value
        elif isinstance(value, list):
            field = {float: "floats", bytes: "strings"}.get(type(value[0]) if value else int, "ints")
        else:
            field, value = ("f", value) if isinstance(value, float) else ("i", int(value))
        message.arg.add(name=name, **{field: value})
    return message


def net(*ops, inputs="", outputs=""):
    return NetDef(op=ops, external_input=inputs.split(), external_output=outputs.split())


def fill(blob, value):
    return op(_FILLS[value.dtype.name], "", blob, shape=list(value.shape), values=value.ravel().tolist())


def init(**weights):
    """A weight is an array, or the op that fills it."""
    return net(*(fill(blob, value) if isinstance(value, np.ndarray) else value for blob, value in weights.items()))


def noise(*shape, seed=0):
    """From the generator that numpy never changes, since answers are recorded."""
    return np.random.RandomState(zlib.crc32(repr((shape, seed)).encode())).standard_normal(shape).astype(np.float32)


def fed(*sizes, seed=0, then=lambda x: x):
    """The two values of an input. A pair of sizes differs between them."""
    shapes = ([size[side] if isinstance(size, tuple) else size for size in sizes] for side in (0, 1))
    return [then(noise(*shape, seed=(seed, side))) for side, shape in enumerate(shapes)]


class Case(NamedTuple):
    predict: NetDef
    init: NetDef
    feeds: list[dict]
    step: float = 0  # between the codes of a quantized output


def case(*ops, outputs="y", step=0, **blobs):
    """The blobs that are lists are inputs, and the others weights."""
    inputs = {blob: values for blob, values in blobs.items() if isinstance(values, list)}
    weights = {blob: value for blob, value in blobs.items() if blob not in inputs}
    feeds = [{blob: values[side] for blob, values in inputs.items()} for side in (0, 1)]
    return Case(net(*ops, inputs=" ".join([*inputs, *weights]), outputs=outputs), init(**weights), feeds, step)


def single(type, *operands, results=1, unused=0, **arguments):
    """One op. It has `unused` outputs after its `results`."""
    blobs = {f"x{at}": operand for at, operand in enumerate(operands)}
    outputs = [f"y{at}" for at in range(results + unused)]
    only = op(type, " ".join(blobs), " ".join(outputs), **arguments)
    return case(only, outputs=" ".join(outputs[:results]), **blobs)


def convert(case, is_open=True, **options):
    first, second = case.feeds
    inputs = [
        (blob, [a if a == b or not is_open else -1 for a, b in zip(x.shape, second[blob].shape, strict=True)], x.dtype)
        for blob, x in first.items()
    ]
    weights = case.init if case.init.op else None
    return mo.convert_model(
        case.predict, **{"init_net": weights, "input": inputs, "compress_to_fp16": False, **options}
    )


def check(case, answers, is_open=True):
    """A model with fixed sizes takes its second feed through the runtime's `reshape()`."""
    converted = convert(case, is_open)
    assert_invariants(converted.graph)
    model, compiled = read_ir(converted), None
    for feed, wanted in zip(case.feeds, answers, strict=True):
        if not is_open:
            model.reshape({blob: list(x.shape) for blob, x in feed.items()})
        compiled = compiled if compiled and is_open else CORE.compile_model(model, "CPU", EXACT)
        got = compiled(feed)
        assert len(got) == len(wanted)
        for blob, want in wanted.items():
            if case.step:
                np.testing.assert_allclose(got[blob], want, rtol=0, atol=1.01 * case.step, strict=True)
            else:
                assert_same(got[blob], want, name=blob)
