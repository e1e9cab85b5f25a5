import pytest

import mo
from tests.oracles import CORE, EXACT, assert_same, check, noise, onnxruntime_answers, read_ir

from .random_chains import CHANNELS, RandomChain

OPEN = ("N", CHANNELS, "H", "W")
SHAPES = [(2, CHANNELS, 5, 3), (1, CHANNELS, 1, 1), (3, CHANNELS, 2, 6)]


@pytest.mark.parametrize("seed", range(20))
def test_an_open_chain_is_right_at_every_size(seed):
    check(RandomChain(seed).model(OPEN), *({"x": noise(*shape)} for shape in SHAPES), tolerance=2e-3)


@pytest.mark.parametrize("seed", range(20, 30))
def test_a_fixed_chain_is_right_after_reshaping(seed):
    chain = RandomChain(seed)
    ir = read_ir(mo.convert_model(chain.model(SHAPES[0])))
    for shape in SHAPES:
        ir.reshape(list(shape))
        feed = {"x": noise(*shape)}
        want = onnxruntime_answers(chain.model(OPEN), feed)["y"]
        assert_same(CORE.compile_model(ir, "CPU", EXACT)(feed)["y"], want, 2e-3)
