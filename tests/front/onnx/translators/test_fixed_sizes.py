"""A size that the file fixes is a symbol to the translators, and must still give the runtime's own op."""

import pytest

from tests.front.onnx.translators.single_ops import Single, fixed, ints
from tests.oracles import layers, noise

IMAGE = noise(2, 4, 3, 3)


@pytest.mark.parametrize(
    ("single", "ops"),
    [
        (Single("GroupNormalization", 21, IMAGE, *[fixed(noise(4))] * 2, num_groups=2), ["GroupNormalization"]),
        (Single("GroupNormalization", 18, IMAGE, *[fixed(noise(2))] * 2, num_groups=2), ["GroupNormalization"]),
        (Single("LRN", 13, IMAGE, size=3), ["LRN"]),
        (Single("Squeeze", 13, noise(1, 4, 1)), ["Squeeze"]),
        (Single("Split", 13, IMAGE, axis=1, outputs=2), ["Split"]),
        (Single("ScatterND", 18, noise(3, 4), ints([0, 1]), noise(1)), ["ScatterNDUpdate"]),
        (Single("DFT", 17, noise(1, 16, 2)), ["DFT"]),
        (Single("DFT", 17, noise(1, 12, 1), onesided=1), ["Gather", "RDFT"]),
    ],
    ids=repr,
)
def test_the_runtimes_own_op(single, ops):
    converted = single.convert()
    assert converted.graph.meta.fixed_sizes
    assert sorted(layers(converted).elements()) == ops
    single.check(forms=["static"])
