"""Element-wise ops, shapes, slices and reductions, against TensorFlow."""

import numpy as np
import pytest

import mo
from tests.front.tf.oracle import Feed, cases, check, flags, floats, ints, tf
from tests.oracles import compile_ir, noise

pytestmark = pytest.mark.tensorflow
raw = tf.raw_ops


def each(names, *arguments):
    """A function that applies each of these ops to its inputs."""
    return lambda *inputs: [getattr(raw, name)(**dict(zip(arguments, inputs, strict=True))) for name in names.split()]


COMPARISONS = "Equal NotEqual Less LessEqual Greater GreaterEqual"


@cases(
    unary=(
        each("Abs Asinh Atan Ceil Cos Cosh Erf Erfc Exp Expm1 Floor Neg Rint Round Sigmoid Sign Sin Sinh", "x"),
        "N,H",
    ),
    more_unary=(each("Square Tanh IsNan IsInf IsFinite ZerosLike OnesLike", "x"), "N,H"),
    positive=(each("Log Log1p Sqrt Rsqrt Reciprocal Inv Acos Asin Atanh Tan", "x"), floats("N,H", 0.001, 0.9)),
    near_zero=(lambda x: [tf.math.log1p(x) * 1e6, tf.math.expm1(x) * 1e6], floats("N,H", -1e-6, 1e-6)),
    acosh=(tf.acosh, floats("N", 1, 9)),
    activations=(each("Relu Relu6 Elu Selu Softplus Softsign LeakyRelu", "features"), floats("N,H", -9, 9)),
    softmax=(each("Softmax LogSoftmax", "logits"), "N,H,3"),
    binary=(
        each("Add AddV2 Sub Mul RealDiv Div Maximum Minimum SquaredDifference " + COMPARISONS, "x", "y"),
        "N,H",
        "H",
    ),
    remainders=(each("FloorDiv FloorMod Mod TruncateDiv TruncateMod", "x", "y"), "N,H", "N,H"),
    integers=(
        each("Div FloorDiv FloorMod Mod TruncateDiv Mul Maximum", "x", "y"),
        ints("N,H", -99, 99),
        ints("H", 1, 9),
    ),
    negative_divisor=(each("Div FloorDiv FloorMod Mod", "x", "y"), ints("N,H", -99, 99), ints("H", -9, -1)),
    hashing=(lambda x: [x % 1000, x // 1000, raw.Mod(x=x, y=-77)], ints("N,H", -(2**31), 2**31 - 1, np.int64)),
    bitwise=(
        each("BitwiseAnd BitwiseOr BitwiseXor LeftShift RightShift", "x", "y"),
        ints("N,H", 0, 99),
        ints("H", 0, 9),
    ),
    invert=(each("Invert", "x"), ints("N", -9, 9)),
    power=(tf.pow, floats("N,H", 0.1, 3), "H"),
    guarded=(
        lambda x, y: each("DivNoNan MulNoNan Xdivy Xlogy Xlog1py", "x", "y")(tf.round(x), tf.round(y)),
        "N,H",
        floats("H", 0, 2),
    ),
    atan2=(lambda y, x: [tf.atan2(y, x), tf.atan2(y, tf.nn.relu(x))], "N,H", "N,H"),
    logic=(lambda x, y: [x & y, x | y, ~x], flags("N,H"), flags("H")),
    sums=(lambda x, y: [tf.add_n([x, y, x]), raw.ApproximateEqual(x=x, y=y, tolerance=0.5)], "N,H", "N,H"),
    bias=(lambda x: [tf.nn.bias_add(x, noise(3)), tf.nn.bias_add(x, noise(4), "NCHW")], "N,4,H,3"),
    clip=(lambda x: raw.ClipByValue(t=x, clip_value_min=-0.5, clip_value_max=0.3), "N,H"),
    select=(lambda c, x: [tf.where(c, x, 2.0), raw.Select(condition=c[:, 0], x=x, y=-x)], flags("N,1"), "N,H"),
    cast=(lambda x: [tf.cast(x, dtype) for dtype in (tf.int32, tf.int64, tf.bool, tf.float64)], floats("N,H", -2, 2)),
    pixels=(lambda x: tf.cast(x, tf.float32) / 255, ints("N,H", 0, 256, np.uint8)),
    passing=(lambda x: [*tf.identity_n([x, -x]), tf.stop_gradient(x), tf.ensure_shape(x, [None, 3])], "N,3"),
    checked=(lambda x: tf.debugging.check_numerics(x, "bad") + 1, "N"),
)
def test_elementwise(case, dynamic):
    check(*case, dynamic=dynamic)


@cases(
    shape=(
        lambda x: [raw.Shape(input=x), raw.Size(input=x, out_type=tf.int64), raw.Rank(input=x), *tf.shape_n([x, x[0]])],
        "N,H,3",
    ),
    fill=(lambda x: [tf.fill(tf.shape(x), x[0, 0]), raw.Empty(shape=tf.shape(x), dtype=tf.int32, init=True)], "N,H"),
    ranges=(
        lambda x: [tf.range(tf.shape(x)[1], 1, -2), tf.range(0.5, tf.cast(tf.shape(x)[1], tf.float32), 0.75)],
        "N,H",
    ),
    linspace=(lambda x: [raw.LinSpace(start=x[0], stop=3.0, num=tf.size(x)), tf.linspace(0.0, 1.0, tf.size(x))], "T"),
    broadcast=(lambda x, y: tf.broadcast_to(y, tf.broadcast_dynamic_shape(tf.shape(x), tf.shape(y))), "N,H,1", "W"),
    reshape=(
        lambda x: [tf.reshape(x, [tf.shape(x)[0], -1, 2]), tf.reshape(x, [-1]), tf.reshape(x[:, :0], [3, 0])],
        "N,H,4",
    ),
    squeeze=(lambda x: [tf.squeeze(x, [-2]), tf.expand_dims(x, -1), tf.expand_dims(x, 1), tf.squeeze(x[0])], "N,1,3"),
    transpose=(lambda x: [tf.transpose(x, [2, 0, 1]), tf.math.invert_permutation(tf.argsort(x[0, :, 0]))], "N,H,3"),
    tile=(lambda x: [tf.tile(x, [2, tf.shape(x)[0]]), tf.repeat(x, 2, axis=1)], "N,H"),
    repeat=(tf.repeat, "H", ints("H", 0, 3)),
    roll=(lambda x, n: [tf.roll(x, [1, -9], [0, -1]), tf.roll(x, n, 1)], "N,H", ints("", -20, 20)),
    reverse=(lambda x: [tf.reverse(x, [0, -1]), raw.Reverse(tensor=x, dims=[False, True, False])], "N,H,3"),
    reverse_sequence=(lambda x, n: tf.reverse_sequence(x, n, 0, 2), "H,3,N", ints("N", 0, 7)),
    concat=(lambda x, y: [tf.concat([x, y, x], -1), raw.Concat(concat_dim=1, values=[x, y])], "N,H", "N,W"),
    pack=(lambda x: [tf.stack([x, -x], -1), tf.stack([x]), tf.stack([x, x], 1), *tf.unstack(x, axis=-1)], "N,3"),
    split=(lambda x: [*tf.split(x, 2, -1), *tf.split(x, [2, -1, 1], 1)], "N,H,4"),
    slice=(lambda x: [tf.slice(x, [0, 2], [-1, 3]), tf.slice(x, [0, 1], [1, tf.shape(x)[1] - 2])], "N,H"),
    computed_slice=(tf.slice, "H,W", ints("2", 0, 3), ints("2", -1, 3)),
    pad=(lambda x: [tf.pad(x, [[0, 1], [2, 3]], mode) for mode in ("CONSTANT", "SYMMETRIC", "REFLECT")], "W,H"),
    computed_pad=(lambda x, amounts: tf.pad(x, amounts, constant_values=3), "N,H", ints("2,2", 0, 3)),
    gather=(
        lambda x, i: [tf.gather(x, i, axis=1), tf.gather(x, i, batch_dims=1), raw.Gather(params=x[0], indices=i)],
        "N,H,3",
        ints("N,T", 0, 7),
    ),
    gather_nd=(tf.gather_nd, "H,W,3", ints("N,T,2", 0, 7)),
    scatter=(
        lambda x, i, u: [
            *each(
                "TensorScatterAdd TensorScatterSub TensorScatterMin TensorScatterMax", "tensor", "indices", "updates"
            )(x, i, u),
            tf.scatter_nd(i, u, tf.shape(x)),
        ],
        "H,3",
        ints("W,1", 0, 7),
        "W,3",
    ),
    update=(lambda x: tf.tensor_scatter_nd_update(x, [[0, 1], [3, 2]], [5.0, 6.0]), "H,3"),
    where=(lambda x: [tf.where(x > 0), tf.boolean_mask(x, x[:, 0] > 0)], "H,3"),
    one_hot=(lambda i: [tf.one_hot(i, 4), tf.one_hot(i, tf.shape(i)[1], 5, -1, axis=1)], ints("N,H", -2, 6)),
    band=(lambda x: [tf.linalg.band_part(x, -1, 0), tf.linalg.band_part(x, 1, 2)], "N,H,W"),
    diagonals=(
        lambda x: [
            tf.linalg.diag(x),
            tf.linalg.diag_part(x),
            tf.eye(tf.shape(x)[1]),
            tf.eye(tf.shape(x)[1], tf.shape(x)[2]),
        ],
        "N,H,W",
    ),
    set_diagonal=(tf.linalg.set_diag, "N,H,3", "N,3"),
)
def test_data_movement(case, dynamic):
    check(*case, dynamic=dynamic)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_strided_slice_with_any_masks(seed, dynamic):
    rng = np.random.default_rng(seed)

    def bound():
        return rng.choice([None, None, *range(-14, 14, 3), -1, 0, 2**31 - 1])

    def index():
        items = [
            int(rng.integers(-3, 3))
            if rng.random() < 0.3
            else slice(bound(), bound(), rng.choice([None, 1, 2, -1, -3]))
            for _ in range(rng.integers(1, 4))
        ]
        for extra in (None, None, Ellipsis):
            if rng.random() < 0.5:
                items.insert(rng.integers(len(items) + 1), extra)
        return tuple(items)

    indices = [index() for _ in range(25)]
    check(lambda x: [x[items] for items in indices], "H,W,3,4", dynamic=dynamic)


@cases(
    bounds=(lambda x, i: [x[i], x[..., i:], x[:i, None, -i], x[i : i + 2]], "H,W", ints("", -3, 4)),
    forward=(lambda x, step: [x[::step], x[:, 2::step]], "H,W", ints("", 1, 4)),
    backward=(lambda x, step: [x[::step], x[:, :2:step]], "H,W", ints("", -3, 0)),
    sizes=(lambda x: [tf.shape(x)[::-1], tf.shape(x)[-1], x[:, : tf.shape(x)[1] // 2]], "H,W"),
)
def test_strided_slice_with_computed_indices(case, dynamic):
    check(*case, dynamic=dynamic)


def reduced(names):
    settings = [(-1, False), ([0, 2], True), ([-2, 0], False), (np.zeros(0, np.int32), False), ([0, 1, 2], False)]
    return lambda x: [
        getattr(raw, name)(input=x, axis=axis, keep_dims=keep) for name in names.split() for axis, keep in settings
    ]


@cases(
    floats=(reduced("Sum Mean Max Min Prod EuclideanNorm"), "N,H,3"),
    integers=(reduced("Sum Mean Max Min"), ints("N,H,3", -9, 9)),
    infinite=(
        lambda x: [tf.reduce_max(x[:, :0], 1), tf.reduce_min(tf.abs(x) / 0.0, 0), tf.reduce_sum(x[:0], 0)],
        "N,H",
    ),
    computed_axes=(
        lambda x, axis: [tf.reduce_sum(x, axis, True), tf.reduce_any(x > 1, axis, True)],
        "N,H",
        ints("", -2, 2),
    ),
    logic=(reduced("All Any"), flags("N,T,2")),
    arg=(lambda x: [tf.argmax(x, 1), tf.argmin(x, -1, tf.int32), tf.argmax(x > 1, 0)], ints("N,H,4", 0, 3)),
    top_k=(lambda x: [*tf.math.top_k(x, 3), *tf.math.top_k(x, 1, index_type=tf.int64)], "N,H"),
    ties=(lambda x: [*tf.math.top_k(x, 5), tf.argsort(x, stable=True), tf.sort(x)], ints("N,H", 0, 3)),
    computed_k=(tf.math.top_k, "N,H", ints("", 0, 7)),
    in_top_k=(lambda x, i: tf.math.in_top_k(i, tf.round(x), 2), "H,4", ints("H", 0, 5)),
    running=(
        lambda x: [
            op(x, axis, *flags)
            for op in (tf.cumsum, tf.math.cumprod)
            for axis, *flags in [(1, False, False), (-1, True, False), (0, True, True)]
        ],
        "N,H,3",
    ),
    losses=(
        lambda x, i: [
            tf.nn.l2_loss(x),
            *raw.SparseSoftmaxCrossEntropyWithLogits(features=x, labels=i),
            *raw.SoftmaxCrossEntropyWithLogits(features=x, labels=tf.nn.softmax(-x)),
        ],
        "N,H",
        ints("N", 0, 7),
    ),
    matmul=(
        lambda x, y: [tf.matmul(x, y, transpose_b=True), tf.matmul(x, x, transpose_a=True), x @ noise(3, 4)],
        "N,3",
        "H,3",
    ),
    batch_matmul=(
        lambda x, y: [
            tf.matmul(x, y, adjoint_b=True),
            raw.BatchMatMul(x=x, y=x, adj_x=True),
            raw.BatchMatMulV3(x=x, y=noise(3, 2), Tout=tf.float32),
        ],
        "N,T,3",
        "1,H,3",
    ),
    einsum=(
        lambda x, y: [
            tf.einsum("btd,bhd->bth", x, y),
            tf.einsum("...d,de->...e", x, noise(3, 2)),
            tf.einsum("btd->db", x),
        ],
        "N,T,3",
        "N,H,3",
    ),
)
def test_reductions_and_products(case, dynamic):
    check(*case, dynamic=dynamic)


def segments(x, ids):
    return each("SegmentSum SegmentMean SegmentMin SegmentMax SegmentProd", "data", "segment_ids")(x, tf.sort(ids))


def unsorted_segments(x, ids):
    ops = each(
        "UnsortedSegmentSum UnsortedSegmentProd UnsortedSegmentMin UnsortedSegmentMax",
        "data",
        "segment_ids",
        "num_segments",
    )
    return ops(x, ids, 7)


def sparse_segments(x, rows, ids):
    ops = (tf.sparse.segment_sum, tf.sparse.segment_mean, tf.sparse.segment_sqrt_n)
    return [op(x, rows, tf.sort(ids), num_segments=count) for op in ops for count in (None, 9)]


def sparse(x):
    matrix = tf.sparse.from_dense(tf.nn.relu(x))
    filled, is_empty = tf.sparse.fill_empty_rows(matrix, 7.0)
    reshaped = raw.SparseReshape(input_indices=matrix.indices, input_shape=matrix.dense_shape, new_shape=[2, -1])
    return [
        tf.sparse.to_dense(matrix),
        tf.sparse.sparse_dense_matmul(matrix, noise(2, 3)),
        filled.indices,
        filled.values,
        is_empty,
        *reshaped,
    ]


def stitched(x, parts):
    places = tf.dynamic_partition(tf.range(tf.shape(x)[0]), parts, 3)
    return [*tf.dynamic_partition(x, parts, 3), tf.dynamic_stitch(places, tf.dynamic_partition(-x, parts, 3))]


@cases(
    sorted=(segments, "H,3", ints("H", 0, 6)),
    unsorted=(unsorted_segments, "N,H,3", ints("N,H", -1, 6)),
    sparse_segments=(sparse_segments, "H,3", ints("W", 0, 7), ints("W", 0, 6)),
    sparse=(sparse, "H,2"),
    embedding=(
        lambda ids: tf.nn.safe_embedding_lookup_sparse(noise(5, 3), tf.sparse.from_dense(ids)),
        ints("H,2", -2, 5, np.int64),
    ),
    partitions=(stitched, "H,2", ints("H", 0, 3)),
    counts=(
        lambda i, x: [
            tf.math.bincount(i),
            tf.math.bincount(i, x, maxlength=3),
            tf.math.bincount(i, minlength=6, axis=-1, binary_output=True),
        ],
        ints("N,H", 0, 6),
        "N,H",
    ),
    unique=(
        lambda x: [*tf.unique(x), *tf.unique_with_counts(x, tf.int64), *raw.ListDiff(x=x, y=[1, 3])],
        ints("H", 0, 5),
    ),
    search=(
        lambda x, y: [
            raw.Bucketize(input=y, boundaries=[1.0, 2.5]),
            tf.searchsorted(tf.sort(x), y),
            tf.searchsorted(tf.sort(x), y, "right"),
        ],
        ints("N,H", 0, 5),
        ints("N,W", 0, 5),
    ),
)
def test_segments(case, dynamic):
    check(*case, dynamic=dynamic)


def dequantized(x):
    levels = tf.constant(np.arange(0, 240, 20).reshape(4, 3), tf.quint8)
    return [
        x + raw.Dequantize(input=levels, min_range=-1.3, max_range=2.9, mode=mode)
        for mode in ("MIN_COMBINED", "MIN_FIRST", "SCALED")
    ]


@cases(
    args=(
        lambda x: [
            raw.FakeQuantWithMinMaxArgs(inputs=x, min=low, max=high) for low, high in [(-1.1, 2), (0.3, 1), (-2, -0.5)]
        ],
        "N,H",
    ),
    variables=(
        lambda x: [
            raw.FakeQuantWithMinMaxVars(inputs=x, min=-1.0, max=1.3, num_bits=4, narrow_range=True),
            raw.FakeQuantWithMinMaxVars(inputs=x, min=0.0, max=0.0),
        ],
        "N,H",
    ),
    per_channel=(
        lambda x: raw.FakeQuantWithMinMaxVarsPerChannel(inputs=x, min=[-1.0, 0, -2], max=[1.2, 2, 0.1]),
        "N,H,W,3",
    ),
    both_ways=(
        lambda x: [
            raw.QuantizeAndDequantizeV2(input=x, input_min=-1.0, input_max=1.5, range_given=given, signed_input=signed)
            for given, signed in [(True, True), (True, False), (False, True)]
        ],
        "N,H",
    ),
    on_axis=(
        lambda x: [
            raw.QuantizeAndDequantizeV4(input=x, input_min=-1.0, input_max=2.0, range_given=True, round_mode="HALF_UP"),
            raw.QuantizeAndDequantizeV3(input=x, input_min=[-1.0, -3], input_max=[2.0, 1], num_bits=5, axis=1),
        ],
        "N,2,H",
    ),
    weights=(dequantized, "N,4,3"),
)
def test_quantization(case, dynamic):
    check(*case, dynamic=dynamic)


@pytest.mark.parametrize(
    "dtype",
    [
        "bool",
        "int8",
        "uint8",
        "int16",
        "uint16",
        "int32",
        "uint32",
        "int64",
        "uint64",
        "float16",
        "float32",
        "float64",
        "bfloat16",
    ],
)
def test_constants_of_every_type(dtype):
    values = [tf.cast(value, dtype) for value in (3, [3] * 4, [0, 1, 2, 100])]
    check(lambda x: [x + tf.cast(tf.constant(value.numpy()), tf.float32) for value in values], Feed("N,4"))


@pytest.mark.parametrize("seed", [0, 7])
def test_random_draws_have_their_distributions(seed):
    def draws():
        ops = (raw.RandomUniform, raw.RandomUniform, raw.RandomStandardNormal)
        return [op(shape=[4000], dtype=tf.float32, seed=seed, seed2=seed * i) for i, op in enumerate(ops)]

    graph = tf.function(draws).get_concrete_function().graph.as_graph_def()
    first, second, normal = compile_ir(mo.convert_model(graph))({}).to_tuple()
    assert 0 <= first.min() < first.max() < 1 and abs(np.corrcoef(first, second)[0, 1]) < 0.1
    np.testing.assert_allclose([first.mean(), normal.mean(), normal.std()], [0.5, 0, 1], atol=0.05)


def spectra(x):
    spectrum = tf.signal.rfft(x, [10])
    changed = tf.complex(tf.math.real(spectrum) * 2, tf.math.imag(spectrum))
    return [
        tf.abs(spectrum),
        tf.signal.irfft(changed, [10]),
        tf.signal.irfft(changed, [7]),
        tf.math.angle(tf.complex(x, x[0])),
    ]


@cases(
    spectra=(spectra, "N,H"),
    stft=(lambda x: tf.abs(tf.signal.stft(tf.tile(x, [1, 4]), 12, 4, 16)), "N,H"),
    image=(lambda x: tf.abs(tf.signal.rfft2d(x, [8, 6])), "N,H,W"),
)
def test_signals(case, dynamic):
    check(*case, dynamic=dynamic, tolerance=3e-4)


def test_arithmetic_on_complex_numbers_is_refused():
    with pytest.raises(mo.error.UnsupportedError, match="complex numbers"):
        check(lambda x: tf.abs(tf.signal.rfft(x) + tf.signal.rfft(-x)), "N,8")


@cases(
    passing=(
        lambda x: [
            raw.Snapshot(input=x),
            raw.DeepCopy(x=x),
            raw.PreventGradient(input=x),
            raw.GuaranteeConst(input=x),
            raw.PlaceholderWithDefault(input=x, shape=None),
            raw.CheckNumericsV2(tensor=x, message=""),
        ],
        "N,H",
    ),
    sums=(
        lambda x: [
            raw.BiasAddV1(value=x, bias=noise(3)),
            raw.AccumulateNV2(inputs=[x, x], shape=x.shape),
            raw.InTopK(predictions=x, targets=tf.zeros_like(x[:, 0], tf.int32), k=1),
        ],
        "N,3",
    ),
    diagonals=(
        lambda x: [
            raw.MatrixDiag(diagonal=x),
            raw.MatrixDiagPart(input=x),
            raw.MatrixSetDiag(input=x, diagonal=-x[0]),
            raw.MatrixDiagPartV2(input=x, k=0, padding_value=0.0),
            raw.MatrixSetDiagV2(input=x, diagonal=-x[0], k=0),
            raw.MatrixDiagV2(diagonal=x, k=0, num_rows=-1, num_cols=5, padding_value=2.0),
        ],
        "H,3",
    ),
    stitch=(lambda x: raw.ParallelDynamicStitch(indices=[[2, 0], 1], data=[x[:2], x[3]]), "H,N"),
)
def test_older_forms(case, dynamic):
    check(*case, dynamic=dynamic)


def test_special_values():
    """Each result is scaled to about 1, or is a logarithm, so that the tolerance is relative."""
    zeros, wide = np.float32([0.0, -0.0, 1, -1]), np.float32([1.0003, 2049, 70000, -3])

    def special(one):
        return [
            tf.math.log(tf.math.softplus(one * [-20.0, -15, -6, 3])),
            tf.math.log(tf.math.erfc(one * [-1.0, 2, 4, 8])),
            tf.atan2((one * zeros)[:, None], one * zeros),
            tf.reduce_min(tf.nn.relu(one * np.inf)),
            tf.cast(tf.cast(one * wide, tf.float16), tf.float32),
            tf.cast(tf.cast(tf.cast(one * wide, tf.int32), tf.int16), tf.int32),
        ]

    check(special, floats("4", 1, 1))


def test_transposed_axes_may_count_from_the_end():
    check(lambda x: raw.Transpose(x=x, perm=[0, -1, -2]), "N,H,3")
