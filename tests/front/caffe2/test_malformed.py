"""Ops whose arguments, inputs or outputs are spoilt convert or are refused."""

import copy
from random import Random

import numpy as np
import pytest

from tests.front.caffe2.cases import CASES
from tests.front.caffe2.nets import convert, op
from tests.robustness.targets import only_refusals

_VALUES = [
    0,
    1,
    -1,
    2,
    -3,
    7,
    2**31,
    -(2**62),
    0.0,
    -1.5,
    float("nan"),
    float("inf"),
    "",
    "NHWC",
    [],
    [0],
    [-1, 9],
    [0.5],
]
_OPS = [each for case in CASES.values() for each in case.predict.op]


def spoilt(random):
    case = copy.deepcopy(CASES[random.choice(list(CASES))])
    chosen = random.choice([*case.predict.op, *case.predict.op, *case.init.op])
    match random.randrange(6):
        case 0:
            chosen.type = random.choice(_OPS).type
        case 1:
            blobs = random.choice([chosen.input, chosen.output])
            blobs[:] = random.choices(blobs or ["x0"], k=random.randrange(4))
        case 2:
            at = random.randrange(len(chosen.arg) or 1)
            del chosen.arg[at : at + 1]
        case 3:
            blob, rank = random.choice(list(case.feeds[0])), random.randrange(6)
            for feed in case.feeds:
                feed[blob] = np.ones([1] * rank, feed[blob].dtype)
        case _:
            relatives = [each for each in _OPS if each.type == chosen.type]
            name = random.choice([argument.name for each in (chosen, *relatives) for argument in each.arg] or ["axis"])
            chosen.arg.extend(op("", "", "", **{name: random.choice(_VALUES)}).arg)
    return case


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_malformed_ops_convert_or_are_refused():
    for random in map(Random, range(300)):
        with only_refusals():
            convert(spoilt(random)).to_ir()
