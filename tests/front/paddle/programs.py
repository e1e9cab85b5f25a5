"""Tiny programs that use every op, each as a function and its inputs. `record.py` saves them with Paddle's answers."""

from typing import NamedTuple

import numpy as np
import paddle
from paddle import nn
from paddle.nn import functional
from paddle.vision import ops

P, F = paddle, functional
IS_NEW = paddle.__version__ >= "3"
# What the letters in a shape stand for, in each feed. The saved program leaves them open.
SIZES = ({"N": 1, "H": 5, "W": 6}, {"N": 2, "H": 7, "W": 4})


class Feed(NamedTuple):
    """Normal noise of a shape such as "N,3,H,W", or uniform noise in a range, or the `values` for each feed."""

    shape: str
    dtype: str = "float32"
    low: float | None = None
    high: float | None = None
    values: tuple = ()

    def sizes(self, letters):
        return [int(size) if size.isdigit() else letters.get(size, -1) for size in self.shape.split(",") if size]

    def draw(self, letters, random):
        if self.values:
            return np.array(self.values[SIZES.index(letters)], self.dtype)
        sizes = self.sizes(letters)
        values = random.standard_normal(sizes) if self.low is None else random.uniform(self.low, self.high, sizes)
        return np.array(values if self.dtype.startswith("float") else np.floor(values), self.dtype)


def ints(shape, low, high, dtype="int64"):
    return Feed(shape, dtype, low, high)


def floats(shape, low, high):
    return Feed(shape, "float32", low, high)


def given(shape, dtype, *values):
    return Feed(shape, dtype, values=values)


def weight(*shape, low=-1.0):
    return stored(np.random.uniform(low, 1, shape).astype("float32"))


def stored(values):
    return paddle.create_parameter(values.shape, "float32", default_initializer=nn.initializer.Assign(values))


def const(values, dtype="int64"):
    return paddle.assign(np.array(values, dtype))


def evaluated(layer):
    layer.eval()
    return layer


def new(results):
    """What only Paddle 3 can write."""
    return results() if IS_NEW else []


def old(results):
    return [] if IS_NEW else results()


def raw(op, inputs, outputs="Out", dtype="float32", **attributes):
    """An op of a `.pdmodel` that Paddle 2's API no longer makes. Its first output is returned."""
    helper = paddle.base.layer_helper.LayerHelper(op)
    made = {slot: helper.create_variable_for_type_inference(dtype) for slot in outputs.split()}
    helper.append_op(type=op, inputs=inputs, outputs=made, attrs=attributes)
    return next(iter(made.values()))


def multiclass_nms(
    boxes, scores, counts=None, least=0.3, top=-1, keep=-1, overlap=0.4, normalized=True, background=-1, eta=1.0
):
    if IS_NEW:
        return paddle._C_ops.multiclass_nms3(
            boxes, scores, counts, least, top, keep, overlap, normalized, eta, background
        )
    helper = paddle.base.layer_helper.LayerHelper("nms")
    types = {"Out": "float32", "Index": "int32", "NmsRoisNum": "int32"}
    made = {slot: helper.create_variable_for_type_inference(dtype) for slot, dtype in types.items()}
    limits = {"score_threshold": least, "nms_top_k": top, "keep_top_k": keep, "nms_threshold": overlap}
    inputs = {"BBoxes": boxes, "Scores": scores} | ({} if counts is None else {"RoisNum": counts})
    settings = {"normalized": normalized, "nms_eta": eta, "background_label": background}
    helper.append_op(type="multiclass_nms3", inputs=inputs, outputs=made, attrs=limits | settings)
    return list(made.values())


def as_boxes(x, scale=1.0):
    """Corners in order, from numbers between 0 and 1."""
    near, extents = paddle.split(x, 2, -1)
    return paddle.concat([near * 0.5, near * 0.5 + extents * 0.5], -1) * scale


def recurrent(kind, **settings):
    def run(x, lengths):
        layer = evaluated(kind(3, 2, **settings))
        return layer(x), layer(x, sequence_length=lengths)

    return run, "N,H,3", given("N", "int64", [3], [7, 2])


def quantized(x):
    """As PaddleSlim writes it."""

    def pair(x, scales, axis):
        scale, zero = (stored(np.float32(values)) for values in (scales, [0] * len(scales)))
        for op in ("quantize_linear", "dequantize_linear"):
            if IS_NEW:
                x = getattr(paddle._C_ops, op)(x, scale, zero, scale, scale, axis, 8, -128, 127, 0, True, False)[0]
            else:
                x = raw(op, {"X": x, "Scale": scale, "ZeroPoint": zero}, "Y", quant_axis=axis)
        return x

    return pair(x, [1.5], -1), pair(weight(3, 4), [1.0, 2.0, 0.5], 0)


def assigned(x, row):
    for index, value in (
        ((slice(None), 1), 2.5),
        ((slice(None), slice(1, None, 2), slice(0, 2)), row[:2]),
        ((0, -1), row),
        ((slice(None), None, 2, slice(None, None, -1)), row),
    ):
        x = paddle.static.setitem(x, index, value)
    return x


IMAGE, MATRIX, BOXES = "N,2,H,W", "N,W", floats("N,12,4", 0, 1)
ROIS, ROI_COUNTS = floats("5,4", 0, 1), given("N", "int32", [5], [2, 3])
UNARY = (
    "abs sin cos tan atan sinh cosh tanh asinh erf exp expm1 floor ceil round trunc sign square isnan isinf isfinite"
)
POSITIVE = "sqrt rsqrt reciprocal log log2 log10 log1p asin acos atanh logit"
ACTIVATIONS = (
    "relu relu6 sigmoid silu swish gelu elu celu selu mish hardswish hardsigmoid hardtanh hardshrink softshrink "
    "softsign softplus tanhshrink thresholded_relu leaky_relu log_sigmoid softmax log_softmax"
)
BINARY = (
    "add subtract multiply divide maximum minimum equal not_equal less_than less_equal greater_than greater_equal "
    "remainder"
)

# fmt: off
CASES = {
    "unary": (
        lambda x, y: [
            [getattr(P, op)(x * 2) for op in UNARY.split()], [getattr(P, op)(y) for op in POSITIVE.split()],
            P.acosh(y + 1), P.stanh(x),
        ],
        MATRIX, floats(MATRIX, 0.1, 0.9),
    ),
    "activations": (
        lambda x: [
            [getattr(F, op)(x * 3) for op in ACTIVATIONS.split()], F.gelu(x, True), F.softplus(x, 2, 1),
            F.hardsigmoid(x, 0.2, 0.4), F.leaky_relu(x, 0.3), F.elu(x, 0.5), F.softmax(x, 0),
            F.dropout(x, 0.25, training=False, mode="downscale_in_infer"), F.dropout(x, training=False),
        ],
        MATRIX,
    ),
    "prelu": (
        lambda x: [
            F.prelu(x, weight(1)), F.prelu(x, weight(2)), F.maxout(x, 2),
            F.prelu(x.transpose([0, 2, 3, 1]), weight(2), "NHWC"),
        ],
        IMAGE,
    ),
    "binary": (
        lambda x, y: [
            [getattr(P, op)(x, y) for op in BINARY.split()], P.pow(x.abs(), y), x**2, P.atan2(x, x * y),
            P.add_n([x, x, x]), P.scale(x, 2, 1, False), P.scale(x, y[:1]), P.lerp(x, y, 0.3), P.where(x > 0, x, y),
            x.clip(-0.5, 0.5), x.clip(min=0), x.clip(max=y[:1]), P.masked_fill(x, x > y, 3.0),
            P.increment(y.sum(keepdim=True), 2.0),
        ],
        MATRIX,
        "W",
    ),
    "integers": (
        lambda x, y: [
            x + y, x % y, x.abs() // y, x * 3 - 1, x.clip(min=-2), P.divide(x, y), x & y, x | y, x ^ y, ~x,
            new(lambda: x // y), P.logical_and(x > 0, y > 2), P.logical_or(x > 0, y > 2), P.logical_xor(x > 0, y > 2),
            P.logical_not(x > 0), x.astype("bool"), (x > 0).sum(), x.astype("int32").sum(1),
            (x.astype("float32") / 2).astype("int32"),
        ],
        ints(MATRIX, -9, 9), ints(MATRIX, 1, 5),
    ),
    "products": (
        lambda x, y: [
            x @ weight(3, 2), P.matmul(x, x, transpose_y=True), P.matmul(x, x, True), x @ y[0], P.dot(y, y),
            P.bmm(x, x.transpose([0, 2, 1])), F.linear(x, weight(3, 2), weight(2)), P.tril(x, -1), P.triu(x),
            P.addmm(weight(1, 2), y, weight(3, 2), 0.5, 2.0), P.einsum("nhc,wc->nhw", x, y),
        ],
        "N,H,3",
        "W,3",
    ),
    "reductions": (
        lambda x: [
            x.sum(), x.sum([0, 2], keepdim=True), x.mean(-1), x.mean(), x.max(1), x.min([1, 2]), x.prod(2), x.amax(1),
            x.amin(1), (x > -1).all(1), (x > 1).any(), x.logsumexp(1), x.var(1), x.std([1, 2]),
            x.var(2, unbiased=False), P.norm(x, 2, 1), P.norm(x, 1, -1, True), P.norm(x, 3, 1),
            P.norm(x, float("inf"), 2), P.norm(x, "fro", [1, 2]), x.cumsum(1), x.cumsum(), x.cumprod(2),
        ],
        "N,H,3",
    ),
    "orderings": (
        lambda x, y: [
            x.argmax(1), x.argmin(-1, True, "int32"), x.argmax(), x.topk(2), x.topk(P.shape(x)[0], 1, False),
            x.argsort(1, True), x.sort(), P.searchsorted(x[0, 0].sort(), x), P.unique(y, True, True, True),
        ],
        "N,H,3",
        ints("H", 0, 4),
    ),
    "fills": (
        lambda x: [
            P.full([2, P.shape(x)[1]], 1.5), P.full([2], 2**30 + 1, "int64"), P.full([1], float("-inf")),
            P.ones_like(x, "int32"), P.full_like(x, 2.5), P.zeros(P.shape(x)), P.arange(P.shape(x)[1]),
            P.arange(0.5, 3, 0.75, "float32"), P.linspace(0, 1, P.shape(x)[1].astype("int32")), P.eye(2, 3), P.eye(2),
            const([[1.5, 2]], "float32"), const([True, False], "bool"), P.numel(x), P.shape(x),
        ],
        MATRIX,
    ),
    "reshapes": (
        lambda x: [
            x.reshape([0, -1]), x.reshape([P.shape(x)[2], -1, 2]), x.reshape(P.shape(x).flip(0)), x.flatten(1),
            x.flatten(0, 1), x.unsqueeze([0, 2]), x.unsqueeze([-1, 1]), x[:, :1].squeeze(1), x.squeeze(1),
            x.transpose([2, 0, 3, 1]),
        ],
        IMAGE,
    ),
    "repeats": (
        lambda x, y: [
            x.expand([2, -1, -1]), y.expand([P.shape(x)[0], P.shape(x)[1]]), y.expand_as(x), x.tile([2]),
            y.tile([2, P.shape(x)[0]]), P.meshgrid(x[:, 0], y), P.broadcast_tensors([x, y]), P.concat([x, x * 2], -1),
            P.stack([x, -x], 1), x.repeat_interleave(2, 1), y[:3].repeat_interleave(const([2, 0, 1]), 0),
        ],
        MATRIX,
        "W",
    ),
    "slices": (
        lambda x: [
            x[0], x[:, -1], x[:, 1:-1, :2], x[..., ::2], x[:, ::-1], x[:, 3:0:-2], x[:, None, 2], x[:, P.shape(x)[0] :],
            x[:, P.shape(x)[0]], x[0, 1, 2], x.split(2, 2), x.split([1, -1, 2], 1), x.unbind(2), P.unstack(x, -1),
            x.flip([0, 1]), x.roll([1, -2], [1, 2]), x.roll(3), P.crop(x, [1, 2, -1], [0, 1, 1]), x.flip([2, -1]),
            P.strided_slice(x, [1], [2**31 - 1], [-1], [-1]),
        ],
        "N,H,4",
    ),
    "assignments": (assigned, "N,H,3", "3"),
    "gathers": (
        lambda x, i: [
            x.gather(i, 1), x.index_select(i, 1), x.gather_nd(i.reshape([-1, 2])), x[i], x[:, i], x[i, i],
            P.index_sample(x, i.reshape([2, -1]).tile([2, 1])), P.nonzero(x > 0), x[x > 0], x[x[:, 0] > 0],
            P.take_along_axis(x, i.unsqueeze(0), 1), x.masked_select(x > 0.5), F.one_hot(i, 5),
            F.embedding(i, weight(4, 2), padding_idx=1), F.sequence_mask(i), F.sequence_mask(i, 5, "float32"),
        ],
        "4,W",
        ints("W", 0, 4),
    ),
    "scatters": (
        lambda x, i: [
            P.scatter(x, i[:2], x[1:3] * 2), P.scatter(x, i, x[:3], False), P.index_add(x, i, 0, x[:3]),
            P.scatter_nd_add(x, i.unsqueeze(1), x[:3]),
            P.put_along_axis(x, i[:2].unsqueeze(0), const([5], "float32"), 1),
            P.put_along_axis(x, i.unsqueeze(0), x[:, :3], 1, "add"), P.index_put(x, (i[:2], i[:2]), x[0, :2]),
            P.static.setitem(x * 1, x > 0, 7.0),
        ],
        "4,4",
        given("3", "int64", [2, 0, 2], [1, 3, 0]),
    ),
    "pads": (
        lambda x: [
            [F.pad(x, [1, 0, 2, 1], mode, 1.5) for mode in ("constant", "reflect", "replicate", "circular")],
            F.pad(x, [0, 1, 0, 0, 1, 0, 0, 2], value=2.0), F.pad(x, [1, 0, 0, 1], data_format="NHWC"),
        ],
        "N,1,H,W",
    ),
    "shuffles": (
        lambda x: [
            F.pixel_shuffle(x, 2), F.pixel_unshuffle(x, 2), F.channel_shuffle(x, 2),
            F.pixel_shuffle(x.transpose([0, 2, 3, 1]), 2, "NHWC"), F.temporal_shift(x, 2),
        ],
        "2,8,2,4",
    ),
    "convolutions": (
        lambda x: [
            F.conv2d(x, weight(3, 2, 3, 2), weight(3), 2, 1), F.conv2d(x, weight(2, 1, 3, 3), groups=2),
            F.conv2d(x, weight(1, 2, 3, 3), None, 2, "SAME"), F.conv1d(x[:, :, 0], weight(1, 2, 3)),
            F.conv2d(x, weight(1, 2, 2, 2), None, 1, [1, 0, 2, 1], 2),
            F.conv2d(x, weight(1, 2, 2, 2), None, 1, "SAME", 2), F.conv2d(x, weight(1, 2, 3, 3), padding="VALID"),
            F.conv2d(x.transpose([0, 2, 3, 1]), weight(1, 2, 3, 3), data_format="NHWC"),
            F.conv3d(x.unsqueeze(1), weight(1, 1, 2, 3, 3)), F.unfold(x, 2, 2, [1, 0, 0, 1]),
            F.fold(x[:1, :, :4, :4].reshape([1, 8, 4]), [3, 3], 2),
        ],
        IMAGE,
    ),
    "transposed": (
        lambda x: [
            F.conv2d_transpose(x, weight(2, 1, 2, 2), weight(1), 2),
            F.conv2d_transpose(x, weight(2, 1, 3, 3), None, 2, 1, 1, groups=2),
            F.conv2d_transpose(x, weight(2, 1, 3, 3), None, 2, "SAME"),
            F.conv2d_transpose(x[:, :, :3, :3], weight(2, 1, 3, 3), None, 2, output_size=[8, 7]),
            F.conv3d_transpose(x.unsqueeze(2), weight(2, 1, 1, 2, 2)),
        ],
        IMAGE,
    ),
    "deformed": (
        lambda x, at, mask: [
            ops.deform_conv2d(x, at, weight(1, 2, 3, 3), padding=1, mask=mask),
            ops.deform_conv2d(x, at, weight(2, 1, 3, 3), padding=1, groups=2),
        ],
        IMAGE,
        "N,18,H,W",
        "N,9,H,W",
    ),
    "pools": (
        lambda x: [
            F.max_pool2d(x, 3, 2, 1), F.max_pool2d(x, 2, 2, ceil_mode=True), F.max_pool2d(x, 3, 2, "SAME"),
            F.max_pool2d(x, 2, return_mask=True), F.avg_pool2d(x, 3, 2, 1), F.avg_pool2d(x, 2, 2, ceil_mode=True),
            F.avg_pool2d(x, 3, 2, 1, True, False), F.adaptive_avg_pool2d(x, 1), F.adaptive_avg_pool2d(x, [3, 2]),
            F.adaptive_max_pool2d(x, 3, True), F.avg_pool1d(x[:, :, 0], 2), F.max_pool3d(x.unsqueeze(1), 2),
            F.avg_pool2d(x.transpose([0, 2, 3, 1]), 2, data_format="NHWC"),
        ],
        IMAGE,
    ),
    "pools_beyond_the_image": (
        lambda x: [
            F.max_pool2d(x, [6, 5], 3), F.max_pool2d(x, [6, 5], 2, return_mask=True), F.avg_pool2d(x, [6, 5], 3),
            F.avg_pool2d(x, [8, 7], 2, 1, exclusive=False), F.max_pool2d(x, [8, 2], [3, 2], ceil_mode=True),
            F.avg_pool2d(x, 10, 3, 1, ceil_mode=True, exclusive=False),
        ],
        IMAGE,
    ),
    "normalizations": (
        lambda x: [
            F.batch_norm(x, weight(4), weight(4, low=0.2), weight(4), weight(4)),
            F.batch_norm(x, weight(3), weight(3, low=0.2), weight(3), weight(3), data_format="NHWC"),
            F.layer_norm(x, [3], weight(3), weight(3)),
            F.layer_norm(x[:, :, :2].reshape([0, 4, 2, 3]), [2, 3], weight(6), weight(6)),
            F.instance_norm(x, weight=weight(4), bias=weight(4)), F.normalize(x),
            nn.GroupNorm(2, 4, weight_attr=nn.initializer.Uniform())(x),
            F.local_response_norm(x[:1, :, :2].reshape([1, 4, 2, 3]), 3),
        ],
        "N,4,H,3",
    ),
    "nearest": (
        lambda x: [
            F.interpolate(x, scale_factor=2), F.interpolate(x, [3, 9]), F.interpolate(x, scale_factor=[1.5, 0.5]),
            F.interpolate(x, P.shape(x)[2:].astype("int32") + 3), F.interpolate(x, [P.shape(x)[3], 4]),
            F.interpolate(x.transpose([0, 2, 3, 1]), [3, 3], data_format="NHWC"),
        ],
        "N,1,H,W",
    ),
    "uneven_scales": (
        lambda x: [
            F.interpolate(x, None, 0.5), F.interpolate(x, None, [1.1, 1.7]), F.interpolate(x, None, 1.1, "bilinear"),
            F.interpolate(x, None, const([1.5, 2.3], "float32")), F.interpolate(x, None, 1.22, "bicubic"),
            F.interpolate(x[:, 0], [1], None, "linear", data_format="NCW"),
        ],
        "N,1,H,W",
    ),
    "filtered": (
        lambda x: [
            F.interpolate(x, [3, 9], mode="bilinear"), F.interpolate(x, [8, 3], None, "bilinear", True),
            F.interpolate(x, [8, 3], None, "bilinear", False, 1), F.interpolate(x, None, 1.5, "bilinear"),
            F.interpolate(x, None, 1.5, "bilinear", True), F.interpolate(x, [6, 5], mode="bicubic"),
            F.interpolate(x, [6, 5], None, "bicubic", True), F.interpolate(x, [1, 3], mode="bilinear"),
            F.interpolate(x[:, 0], [9], mode="linear", data_format="NCW"),
            F.interpolate(x.unsqueeze(1), [2, 3, 3], mode="trilinear", data_format="NCDHW"),
        ],
        "N,1,H,W",
    ),
    "sampling": (
        lambda x, grid, theta: [
            F.grid_sample(x, grid), F.grid_sample(x, grid, "nearest", "border", False),
            F.grid_sample(x, grid, "bilinear", "reflection", False), F.affine_grid(theta, [2, 1, 2, 3]),
            F.affine_grid(theta, [2, 1, 2, 3], False),
        ],
        IMAGE,
        "N,2,3,2",
        "2,2,3",
    ),
    "lstm": recurrent(nn.LSTM, num_layers=2, direction="bidirect"),
    "gru": recurrent(nn.GRU, num_layers=2),
    "rnn": recurrent(nn.SimpleRNN, activation="relu", direction="bidirect"),
    "yolo_box": (
        lambda x, size: [
            ops.yolo_box(x[:, :14], size, [10, 13, 33, 23], 2, 0.3, 8),
            ops.yolo_box(x, size, [10, 13, 33, 23], 2, 0.3, 8, False, None, 1.1, True, 0.4),
        ],
        "N,16,2,W",
        ints("N,2", 30, 60, "int32"),
    ),
    "priors": (
        lambda x, image: [
            ops.prior_box(x, image, [2.0, 3.0], [4.0, 5.0], [2.0], flip=True, clip=True),
            ops.prior_box(x, image, [2.0], [4.0], [1.0, 3.0], steps=[2.0, 3.0], min_max_aspect_ratios_order=True),
        ],
        "1,1,2,N",
        "1,1,H,W",
    ),
    "box_coder": (
        lambda priors, x: [
            ops.box_coder(as_boxes(priors), [0.1, 0.1, 0.2, 0.2], as_boxes(priors * priors)),
            ops.box_coder(as_boxes(priors, 9), priors, as_boxes(priors * priors, 9), box_normalized=False),
            ops.box_coder(as_boxes(priors), priors, x, "decode_center_size"),
            ops.box_coder(as_boxes(priors, 9), [0.1, 0.1, 0.2, 0.2], x, "decode_center_size", False, 1),
        ],
        floats("3,4", 0.1, 1),
        "3,3,4",
    ),
    "suppression": (
        lambda x, scores: [
            multiclass_nms(as_boxes(x), scores), multiclass_nms(as_boxes(x), scores, least=2.0),
            multiclass_nms(as_boxes(x, 30), scores, None, 0.1, 6, 5, 0.2, False, 1),
            ops.matrix_nms(as_boxes(x), scores, 0.2, 0.3, 8, 10, return_index=True),
            ops.matrix_nms(as_boxes(x, 30), scores, 0.2, 0.1, -1, -1, True, 1.5, -1, False),
            ops.nms(as_boxes(x[0]), 0.2),
        ],
        BOXES, floats("N,3,12", 0, 1),
    ),
    "suppression_at_limits": (
        lambda x, scores: multiclass_nms(x, scores, least=0.25, overlap=0.5),
        given("1,3,4", "float32", *[[[[0, 0, 1, 1], [0, 0, 1, 2], [5, 5, 6, 6]]]] * 2),
        given("1,1,3", "float32", [[[0.9, 0.8, 0.25]]], [[[0.5, 0.5, 0.5]]]),
    ),
    "thin_boxes": (
        lambda x, scores: [
            multiclass_nms(as_boxes(x, 5).round(), scores, keep=14), ops.nms(x[0], 0.05),
            multiclass_nms(x, scores, None, 0.1, 9, -1, 0.2, False, 0),
        ],
        BOXES, floats("N,3,12", 0, 1),
    ),
    "adaptive_suppression": (
        lambda x, scores: [
            multiclass_nms(x * 0.3 + const([0, 0, 0.5, 0.5], "float32"), scores, overlap=0.5, eta=0.5),
            multiclass_nms(as_boxes(x), scores, overlap=0.9, normalized=False, eta=0.8),
        ],
        BOXES, floats("N,3,12", 0, 1),
    ),
    "thin_regions": (
        lambda x, scores, counts: multiclass_nms(as_boxes(x, 2).round(), scores, counts, 0.1), floats("5,3,4", 0, 1),
        floats("5,3", 0, 1), ROI_COUNTS,
    ),
    "suppression_of_regions": (
        lambda x, scores, counts: multiclass_nms(as_boxes(x), scores, counts, 0.2, -1, 4, 0.2), floats("5,3,4", 0, 1),
        floats("5,3", 0, 1), ROI_COUNTS,
    ),
    "regions": (
        lambda x, rois, counts: [
            ops.roi_align(x, as_boxes(rois, 8), counts, 2, 0.5),
            ops.roi_align(x, as_boxes(rois, 4), counts, (1, 2), 1.0, 2, False),
            ops.roi_pool(x, as_boxes(rois, 8), counts, 2, 0.5),
            ops.distribute_fpn_proposals(as_boxes(rois, 400), 2, 5, 4, 112, True, counts),
        ],
        IMAGE, ROIS, ROI_COUNTS,
    ),
    "proposals": (
        lambda scores, deltas, size, anchors: [
            ops.generate_proposals(
                scores, deltas, size, as_boxes(anchors, 40), anchors, 10, 5, 0.5, least, pixel_offset=offset,
                return_rois_num=True,
            )
            for least, offset in ((3.0, False), (6.0, True), (99.0, False))
        ],
        "N,2,2,W",
        "N,8,2,W",
        floats("N,2", 30, 40), floats("2,W,2,4", 0.1, 1),
    ),
    "thin_proposals": (
        lambda scores, deltas, size, anchors: ops.generate_proposals(
            scores, deltas * 0.1, size, as_boxes(anchors, 3), anchors, -1, 6, 0.6, 0.0, 0.4, True, True
        ),
        "N,2,2,W", "N,8,2,W", floats("N,2", 30, 40), floats("2,W,2,4", 0.1, 1),
    ),
    "matrices": (
        lambda x, y: [
            P.inverse(x + P.eye(3) * 5), P.diagonal(x, 1, 1, 2), P.diagonal(x, -1, 2, 1), P.mv(x[0], y), P.dist(x, y),
            P.kthvalue(x, 2), P.fmax(x.log(), y), P.fmin(y, x.log()), P.allclose(x, x + 1e-9), P.is_empty(x),
            P.equal_all(x, x * 1), P.equal_all(x, x[:1]), P.equal_all(x, x.abs()),
        ],
        "N,3,3",
        "3",
    ),
    "rarities": (
        lambda x, y: [
            P.diag(y), P.diag(y, 1, 2.0), P.diag(y, -2), P.diag(x[0, 0], 1), P.diag(x[0, 0], -1),
            P.isclose(y, y.round(), 0.1, 0.2), F.max_unpool2d(*F.max_pool2d(x, 2, return_mask=True), 2),
            new(lambda: paddle._C_ops.swiglu(x, None)),
        ],
        "N,2,4,6",
        "3",
    ),
    "quantized": (quantized, MATRIX),
}
if not IS_NEW:
    CASES["paddle_1"] = (
        lambda x, i: [
            raw("elementwise_add", {"X": x, "Y": weight(2)}, axis=1), raw("flatten2", {"X": x}, "Out XShape", axis=2),
            raw("mul", {"X": x[:, :, :2, :3].reshape([0, 2, 2, 3]), "Y": weight(6, 2)}, x_num_col_dims=2),
            raw("mean", {"X": x}), raw("matmul", {"X": x, "Y": x}, transpose_Y=True, alpha=0.5),
            raw("expand", {"X": x}, expand_times=[1, 2, 1, 1]), raw("lookup_table", {"Ids": i, "W": weight(4, 2)}),
            raw("top_k", {"X": x}, "Out Indices", k=2), raw("shuffle_channel", {"X": x}, group=2),
            raw("bilinear_interp", {"X": x}, scale=1.5, align_corners=False, align_mode=0, interp_method="bilinear"),
            raw("nearest_interp", {"X": x}, out_h=3, out_w=7, align_corners=True, interp_method="nearest"),
            raw("affine_channel", {"X": x, "Scale": weight(2), "Bias": weight(2)}, data_layout="NCHW"),
            raw("norm", {"X": x}, "Out Norm", axis=1), raw("lrn", {"X": x}, "Out MidOut", n=3, alpha=0.1),
            raw("fill_constant_batch_size_like", {"Input": x}, shape=[-1, 3], value=2.0),
            raw("fill_constant_batch_size_like", {"Input": x}, shape=[-1, 3], str_value="3"),
            raw("mish", {"X": x}, threshold=0.5), raw("nearest_interp", {"X": x}, out_h=3, out_w=7),
            raw("fake_quantize_dequantize_abs_max", {"X": x}, "Out OutScale"),
            raw("fake_channel_wise_quantize_dequantize_abs_max", {"X": weight(3, 2)}, "Out OutScale", quant_axis=1),
            raw(
                "fake_quantize_dequantize_moving_average_abs_max",
                {"X": x, "InScale": const([1.5], "float32")},
                "Out OutScale",
                is_test=True,
            ),
        ],
        IMAGE, ints("W,1", 0, 4),
    )
# fmt: on


# Python's own control flow, which `paddle.jit` turns into ops.


def branches(x, n):
    count = 1
    if n > 1:
        y, count = x * 2, 5
        if x.sum() > 0:
            y = paddle.concat([y, y])
    else:
        y = x - 1
    if n > 2:
        y[:, 0] = 3.0
    return y, y * count


def loop(x, n):
    steps = paddle.zeros([], "int64")
    while steps < n:
        last = x * 2
        x = x / 2 if x.max() > 2 else x + 1
        steps += 1
    return x, last, steps


def loop_that_breaks(x, n):
    """As in the decoder of PaddleOCR's table model."""
    rows = paddle.zeros([paddle.shape(x)[0], 6, 3])
    hidden = x[:, :3]
    for i in range(paddle.to_tensor(6)):
        hidden = paddle.tanh(hidden + 0.5)
        rows[:, i, :] = hidden
        if i >= n:
            break
    return rows[:, : i + 1]


def collecting_loop(x, n):
    """As PaddleDetection goes through the images of a batch."""
    alike, ragged = [], []
    for i in range(n):
        alike.append(x + i.astype("float32"))
        ragged.append(x[0, : 2 if IS_NEW else i + 1] * 2)  # Paddle 3 joins only items of one shape
    return paddle.stack(alike), paddle.concat(ragged)


def array_in_loop(x, n):
    items = paddle.tensor.create_array("float32", [x])
    for i in range(n):
        paddle.tensor.array_write(paddle.tensor.array_read(items, i) * 2, i + 1, items)
    return paddle.tensor.array_read(items, n - 1), paddle.tensor.array_length(items)


COUNT = given("", "int64", 1, 3)
SCRIPTS = {f.__name__: (f, MATRIX, COUNT) for f in (branches, loop, loop_that_breaks, collecting_loop, array_in_loop)}
