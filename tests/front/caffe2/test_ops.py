"""Each op gives what the real Caffe2 gave."""

import pytest

from tests.front.caffe2.cases import CASES
from tests.front.caffe2.nets import check
from tests.front.caffe2.oracle import recorded


@pytest.mark.parametrize("name", CASES)
def test_an_op_gives_caffe2s_answers(name):
    check(CASES[name], recorded()[name])
