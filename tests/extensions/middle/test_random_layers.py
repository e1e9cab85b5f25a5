"""Every fusion together, on random graphs of layers, against onnxruntime."""

import pytest

from tests.extensions.middle.random_layers import RandomLayers
from tests.oracles import check


@pytest.mark.parametrize("seed", range(100))
def test_random_layers_give_the_same_answers(seed):
    graph = RandomLayers(seed)
    check(graph.model(), graph.example(), tolerance=2e-3)
