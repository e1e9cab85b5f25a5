import pytest

from .quantized_chains import Chain, distance


@pytest.mark.parametrize("seed", range(40))
def test_a_chain_around_a_quantizing_pair_agrees_with_onnxruntime(seed):
    assert distance(Chain(seed)) < 1e-3
