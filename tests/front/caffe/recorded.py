"""Reads what `record.py` has written, and holds IRs against it."""

import json
import lzma
from pathlib import Path
from typing import NamedTuple

import numpy as np

import mo
from mo.testing import assert_invariants
from tests.oracles import CORE, EXACT, assert_same, compile_ir, read_ir

ANSWERS = Path(__file__).with_name("answers.json.xz")


class Recorded(NamedTuple):
    prototxt: str
    caffemodel: bytes
    runs: list[tuple[dict, ...]]

    def save(self, folder):
        for name, content in (("net.prototxt", self.prototxt.encode()), ("net.caffemodel", self.caffemodel)):
            (folder / name).unlink(missing_ok=True)  # an earlier model may still map it
            (folder / name).write_bytes(content)
        return folder / "net.caffemodel"


def load(path=ANSWERS):
    def arrays(listed):
        return {name: np.float32(values).reshape(shape) for name, (shape, values) in listed.items()}

    return {
        name: Recorded(net["prototxt"], bytes.fromhex(net["caffemodel"]), [tuple(map(arrays, x)) for x in net["runs"]])
        for name, net in json.loads(lzma.decompress(Path(path).read_bytes())).items()
    }


def assert_answers(compiled, feed, first, second=None):
    """Those of a new net, and of its next run."""
    request = compiled.create_infer_request()
    for answers in (first, second or first):
        got = request.infer(feed)
        assert len(compiled.outputs) == len(answers)
        for name, want in answers.items():
            # The mean of an empty window is NaN in Caffe.
            assert_same(got[name], np.nan_to_num(want, posinf=np.inf, neginf=-np.inf), 2e-4, name)


def check_fixed(net, folder):
    """At the prototxt's sizes, and at others through the runtime's `reshape()`."""
    converted = mo.convert_model(net.save(folder))
    assert_invariants(converted.graph)
    model = read_ir(converted)
    for feed, *answers in net.runs:
        model.reshape({name: list(value.shape) for name, value in feed.items()})
        assert_answers(CORE.compile_model(model, "CPU", EXACT), feed, *answers)


def check_open(net, folder):
    """With the sizes open in which the two feeds differ."""
    (first, *_), (second, *_) = net.runs
    shapes = [[a if a == b else -1 for a, b in zip(first[x].shape, second[x].shape, strict=True)] for x in first]
    compiled = compile_ir(mo.convert_model(net.save(folder), input=list(first), input_shape=shapes))
    for feed, *answers in net.runs:
        assert_answers(compiled, feed, *answers)
