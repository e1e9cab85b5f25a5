import numpy as np
import pytest

from mo.error import Error, UnsupportedError
from tests.front.onnx.translators.single_ops import Single, fixed, floats, ints
from tests.oracles import noise

X, ROWS = noise(2, 3, 4), noise(3, 5)
REPEATS = ints([2, 1], [1, 3], [2, 1], [0, 9], [1, 3])


@pytest.mark.parametrize(
    "single",
    [
        Single("Flatten", 13, noise(2, 0, 3), axis=-1),
        Single("Flatten", 13, X, axis=3),
        Single("Squeeze", 11, noise(1, 3, 1), axes=[-1]),
        Single("Unsqueeze", 11, X, axes=[-1, 0]),
        Single("Expand", 13, noise(1, 4), [0, 4]),
        Single("DepthToSpace", 13, noise(1, 8, 2, 3), blocksize=2, mode="CRD"),
        Single("SpaceToDepth", 13, noise(1, 2, 4, 6), blocksize=2),
        Single("Slice", 9, X, starts=[1, -3], ends=[9, -1], axes=[0, 2]),
        Single("Slice", 13, X, [-1], [-(2**63)], [1], [-2]),
        Single("Split", 11, X, axis=-1, split=[1, 3], outputs=2),
        Single("Split", 13, X, ints(0, 3), axis=1, outputs=2),
        Single("Split", 18, ROWS, axis=1, num_outputs=3, outputs=3),
        Single("Pad", 10, ROWS, pads=[1, 0, 0, 2], value=1.5),
        Single("Pad", 18, X, ints(1, 2), None, [-2], mode="reflect"),
        Single("Pad", 19, ROWS, [1, -1, 2, 3], mode="wrap"),
        Single("Pad", 19, ROWS, [0, -1, 1, 2], mode="edge"),
        Single("Gather", 13, noise(0, 4), -1, axis=1),
        Single("GatherND", 13, X, [[-1], [0]], batch_dims=1),
        Single("Scatter", 9, ROWS, ints([1, 0]), floats([7, 8])),
        Single("ScatterElements", 18, ROWS, ints([-1, 4]), floats([7, 8]), axis=1, reduction="mul"),
        Single("ScatterND", 18, ROWS, ints([-1, 0], [2, 0]), floats(7, 8), reduction="add"),
        Single("OneHot", 11, ints(-1, 3, 0, -4), 3, floats(2, 5), axis=0),
        Single("Trilu", 14, X, np.array(-1), upper=0),
        Single("EyeLike", 9, ROWS, k=1, dtype=7),
        Single("Compress", 11, ROWS, np.array([False, True]), axis=1),
        Single("Compress", 11, ROWS, np.zeros(0, bool)),
        Single("Unique", 11, REPEATS, sorted=0, outputs=4),
        Single("Unique", 11, REPEATS.astype(np.float32), sorted=0, axis=0),
        Single("ReverseSequence", 10, ROWS, ints(5, 0, 2), batch_axis=0, time_axis=1),
        Single("Col2Im", 18, noise(1, 8, 6), [4, 5], [2, 2], strides=[2, 1], dilations=[1, 2], pads=[1, 0, 0, 0]),
        Single("TfIdfVectorizer", 9, ints([1, 2, 1, 3, 2]), mode="TFIDF", min_gram_length=1, max_gram_length=2,
               max_skip_count=2, ngram_counts=[0, 1], ngram_indexes=[0, 1, 2], pool_int64s=[2, 1, 2, 2, 3],
               weights=[0.5, 2.0, 3.0]),
    ],
    ids=repr,
)  # fmt: skip
def test_agrees_with_onnxruntime(single):
    single.check()


def test_first_opset():
    Single("Reshape", 1, X, shape=[0, -1]).check(X.reshape(2, 12))
    Single("Pad", 1, ROWS, paddings=[0, 1, 0, 2]).check(np.pad(ROWS, [(0, 0), (1, 2)]))
    Single("Tile", 1, ROWS, 2.0, 1.0).check(np.tile(ROWS, [1, 2]))
    Single("Concat", 1, ROWS, ROWS).check(np.hstack([ROWS, ROWS]))


def test_computed_axes_leave_the_rank_known():
    Single("Unsqueeze", 13, X, ints(-1, 1)).check(forms=["static"])
    Single("Squeeze", 13, noise(1, 3, 1), ints(-1)).check(forms=["static"])


def test_reflection_may_be_longer_than_the_axis():
    x = floats(1, 2, 3)
    Single("Pad", 19, x, [5, 4], mode="reflect").check(np.pad(x, (5, 4), "reflect"), forms=["static", "constant"])


def test_scatter_mean_counts_the_data_and_rounds_down():
    Single("ScatterND", 29, ints(-1, 1), fixed(ints([0], [0])), ints(-2, -1), reduction="mean").check(ints(-2, 1))


def test_a_rank_that_hangs_on_open_sizes_is_refused():
    with pytest.raises(UnsupportedError, match=r"'node'.*rank of this result"):
        Single("Squeeze", 13, X).convert("dynamic")


@pytest.mark.parametrize(
    ("single", "message"),
    [
        (Single("Flatten", 13, X, axis=4), "axis 4 is out of range"),
        (Single("Unsqueeze", 13, X), "'axes' is missing"),
        (Single("Pad", 19, X, [0] * 6, mode="mirror"), "mode is 'mirror'"),
        (Single("DepthToSpace", 13, noise(1, 3, 2, 2), blocksize=2), "not a multiple of 4"),
    ],
)
def test_refusals(single, message):
    with pytest.raises(Error, match=message):
        single.convert()
