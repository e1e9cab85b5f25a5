"""Every op and argument, in tiny nets with two feeds each."""

import numpy as np

from tests.front.caffe2.nets import case, fed, net, noise, op, single

f32, i32, i64 = np.float32, np.int32, np.int64
N, H, W = (1, 2), (5, 4), (4, 7)
IMAGE, LAST, TABLE, CUBE = fed(N, 4, H, W), fed(N, H, W, 4), fed((2, 3), 4), fed((2, 1), 3, (4, 2))
OTHER_TABLE, VOLUME = fed((2, 3), 4, seed=1), fed(N, 2, 3, (4, 3), 3)
WHOLE = fed((2, 3), 4, then=lambda x: i32(x * 9))
FLAGS = [fed((2, 3), 4, seed=seed, then=lambda x: x > 0) for seed in (0, 1)]
TIES = fed((2, 1), 3, (5, 4), then=np.round)
NHWC = {"order": "NHWC"}
BN = [noise(4), noise(4, seed=1), noise(4, seed=2), np.abs(noise(4, seed=3))]


def each(ops, *operands, **arguments):
    """One net, in which each of these ops gets the same operands."""
    blobs = {f"x{at}": operand for at, operand in enumerate(operands)}
    return case(*(op(name, " ".join(blobs), name, **arguments) for name in ops.split()), outputs=ops, **blobs)


def variants(type, operands, *settings, unused=""):
    """One net, in which an op is applied with each of these settings."""
    blobs = {f"x{at}": operand for at, operand in enumerate(operands)}
    ops = [op(type, " ".join(blobs), f"y{at} {unused}", **arguments) for at, arguments in enumerate(settings)]
    return case(*ops, outputs=" ".join(each.output[0] for each in ops), **blobs)


def regions(count, size, images=1, seed=0):
    corners = np.sort(np.abs(noise(count, 2, 2, seed=seed)) * size / 2, axis=1).reshape(count, 4)
    return f32(np.column_stack([np.arange(count) * images // max(count, 1), corners]))


def codes(blob, *shape):
    values = np.uint8(np.clip(noise(*shape) * 40 + 120, 0, 255)).tobytes()
    return op("Int8GivenTensorFill", "", blob, shape=list(shape), values=values, Y_scale=0.01, Y_zero_point=120)


def int8(*ops, x=LAST, **weights):
    """Ops from the blob `q` to `r`. A code may differ by one, where Caffe2's kernels round in fixed point."""
    ends = op("Int8Quantize", "x", "q", **GRID), op("Int8Dequantize", "r", "y")
    return case(ends[0], *ops, ends[1], x=x, **weights, step=GRID["Y_scale"])


GRID = {"Y_scale": 0.05, "Y_zero_point": 128}
BIAS = op("Int8GivenIntTensorFill", "", "b", shape=[4], values=[300, -900, 0, 50], Y_scale=0.0005, Y_zero_point=0)
ROIS, INFO = [regions(3, 8), regions(5, 8, images=2)], [f32([[40, 32, 1]]), f32([[32, 56, 2], [30.5, 41, 0.8]])]
ANCHORS = f32([[-4, -4, 11, 11], [-10, -2, 17, 9]])
PROPOSING = [fed(N, 2, H, W), fed(N, 8, H, W, then=lambda x: x / 2), INFO, ANCHORS]
SCORES = fed((7, 9), 3, then=lambda x: np.abs(x) / 3)
BOXES = [np.hstack([regions(count, 20, seed=kind)[:, 1:] for kind in range(3)]) for count in (7, 9)]
SPLITS, LEVELS = [f32([7]), f32([4, 0, 5])], {"roi_canonical_scale": 4, "roi_min_level": 2, "roi_max_level": 4}
NO_REGIONS = [regions(3, 8), regions(0, 8)]

CASES = {
    "unary": each(
        "Abs Atan Ceil Cos Cosh Cube Erf Exp Floor IsNaN Mish Negative Relu Sigmoid Sign Sin Sinh Softplus "
        "Softsign Sqr Swish Tan Tanh Cbrt Reciprocal ReplaceNaN",
        TABLE,
    ),
    "unary_on_fractions": each("Acos Asin Log Log1p Logit Rsqrt Sqrt", fed((2, 3), 4, then=lambda x: np.abs(x) / 4)),
    "default_activations": each(
        "Clip Elu Gelu HardSigmoid LeakyRelu ReluN Scale Selu ThresholdedRelu Glu Softmax",
        fed((2, 3), 4, then=lambda x: x * 4),
    ),
    "set_activations": each(
        "Clip Elu Gelu HardSigmoid LeakyRelu ReluN Scale Selu ThresholdedRelu Logit",
        TABLE,
        alpha=0.3,
        beta=0.4,
        min=-0.5,
        max=0.7,
        n=0.6,
        scale=1.5,
        fast_gelu=1,
        eps=0.1,
    ),
    "copies": each(
        "Alias AliasWithName Copy CopyFromCPUInput EnsureCPUOutput EnsureDense StopGradient", TABLE, name="a"
    ),
    "dropout": variants("Dropout", [TABLE], {"is_test": 1}, {"ratio": 0.0, "is_test": 0}, unused="mask"),
    "softmax": variants("Softmax", [CUBE], {}, {"axis": 0}, {"axis": 2}, {"axis": -2}),
    "glu": single("Glu", IMAGE, dim=1),
    "prelu": single("PRelu", IMAGE, noise(4)),
    "prelu_nhwc": single("PRelu", LAST, noise(4), **NHWC),
    "prelu_shared": single("PRelu", IMAGE, noise(1)),
    "cast": variants("Cast", [fed((2, 3), 4, then=lambda x: x * 9)], {"to": 2}, {"to": 5}, {"to": "int64"}, {"to": 7}),
    "half": case(op("FloatToHalf", "x", "h"), op("HalfToFloat", "h", "y"), x=TABLE),
    "numpy_broadcast": each("Add Sub Mul Div EQ NE LT LE GT GE", CUBE, fed(3, 1)),
    "old_broadcast": each("Add Sub Mul Div LT", IMAGE, fed(4, H), broadcast=1, axis=1),
    "old_broadcast_at_the_end": single("Mul", LAST, noise(4), broadcast=1),
    "old_broadcast_of_one": single("Mul", TABLE, noise(1, 1, 1), broadcast=1),
    "old_broadcast_by_letter": single("Add", IMAGE, noise(4, 1), broadcast=1, axis_str="C"),
    "integers": each("Add Div Mul BitwiseAnd BitwiseOr BitwiseXor", WHOLE, i32([2, -3, 5, 7])),
    "mod": variants("Mod", [WHOLE], {"divisor": 3}, {"divisor": -4, "sign_follow_divisor": 1}),
    "logic": each("And Or Xor", *FLAGS),
    "not": single("Not", FLAGS[0]),
    "pow": single("Pow", fed((2, 3), 4, then=np.abs), noise(4), broadcast=1),
    "pow_by_argument": variants("Pow", [TABLE], {"exponent": 2.0}, {"exponent": -1.0}),
    "many_operands": each("Sum Max Min Mean", TABLE, OTHER_TABLE, fed((2, 3), 4, seed=2)),
    "weighted_sum": single("WeightedSum", TABLE, f32([0.5]), OTHER_TABLE, f32([-2])),
    "where": single("Where", FLAGS[0], TABLE, OTHER_TABLE),
    "conditional": single("Conditional", fed((2, 3), then=lambda x: x > 0), TABLE, OTHER_TABLE),
    "conv": variants(
        "Conv",
        [IMAGE, noise(2, 4, 3, 3), noise(2)],
        {"kernel": 3},
        {"kernel": 3, "pad": 1, "stride": 2},
        {"kernels": [3, 3], "pads": [2, 0, 1, 3], "dilations": [2, 1], "strides": [1, 2]},
        {"kernel": 3, "legacy_pad": 2, "stride_h": 2, "stride_w": 3},
        {"kernel": 3, "legacy_pad": 1},
        {"kernel": 3, "pad_t": 1, "pad_l": 0, "pad_b": 2, "pad_r": 1},
        {"kernel": 3, "pad_t": 1},
    ),
    "conv_that_skips_pixels": single(
        "Conv", fed(1, 2, (8, 7), (6, 12)), noise(2, 2, 1, 2), kernel_h=1, kernel_w=2, stride=4, legacy_pad=2
    ),
    "conv_groups_nhwc": single("Conv", LAST, noise(4, 3, 2, 2), kernel_h=3, kernel_w=2, group=2, stride=2, **NHWC),
    "conv_1d": single("Conv1D", fed(N, 2, (6, 9)), noise(2, 2, 3), noise(2), kernels=[3], pads=[1, 2], strides=[2]),
    "conv_3d": single("Conv", VOLUME, noise(2, 2, 2, 2, 3), kernels=[2, 2, 3], pads=[0, 0, 1, 1, 0, 0]),
    "conv_transpose": variants(
        "ConvTranspose",
        [fed(N, 2, (2, 3), 2), noise(2, 1, 3, 3), noise(1)],
        {"kernel": 3},
        {"kernel": 3, "stride": 2, "pad": 1, "adj": 1},
        {"kernel": 3, "stride": 2, "legacy_pad": 2},
        {"kernel": 3, "strides": [2, 1], "adjs": [1, 0], "pads": [0, 1, 2, 0]},
    ),
    "conv_transpose_groups_nhwc": single(
        "ConvTranspose", fed(N, 2, (2, 3), 4), noise(4, 2, 2, 1), noise(2), kernel=2, stride=2, group=2, **NHWC
    ),
    **{
        f"{kind}_{name}": variants(kind, [fed(N, 1, (6, 5), (5, 8))], *settings)
        for kind in ("MaxPool", "AveragePool")
        for name, settings in {
            "explicit": [
                {"kernel": 3, "stride": 2, "pad": 1},
                {"kernel": 3, "stride": 2, "pad": 1, "count_include_pad": 1},
                {"global_pooling": 1},
            ],
            "same": [
                {"kernel": 3, "stride": 2, "legacy_pad": 2},
                {"kernel": 1, "stride": 4, "legacy_pad": 2},
                {"kernel": 3, "stride": 2, "legacy_pad": 2, "count_include_pad": 1},
            ],
            "caffe": [
                {"kernel": 3, "stride": 2, "legacy_pad": 3},
                {"kernel": 2, "stride": 2, "pad": 1, "legacy_pad": 3},
                {"kernel": 3, "stride": 2, "pad": 1, "legacy_pad": 3, "count_include_pad": 1},
            ],
        }.items()
    },
    "pool_nhwc": each("MaxPool2D AveragePool2D", LAST, kernel=3, stride=3, pads=[1, 0, 0, 1], **NHWC),
    "global_pool_nhwc": each("MaxPool AveragePool", LAST, global_pooling=1, **NHWC),
    "pool_1d": each("MaxPool1D AveragePool1D", fed(N, 2, (6, 9)), kernels=[3], strides=[2], pads=[1, 1]),
    "pool_3d": each("MaxPool3D AveragePool3D", VOLUME, kernels=[2, 2, 2], strides=[1, 2, 2]),
    "lp_pool": variants(
        "LpPool", [fed(N, 1, H, W)], {"kernel": 2, "stride": 2}, {"kernel": 3, "pad": 1, "stride": 2, "p": 3.0}
    ),
    "pad_image": variants(
        "PadImage",
        [fed(N, 1, 3, (3, 4))],
        {"pad": 1, "value": 2.0},
        {"pads": [2, 0, 1, 1], "mode": "reflect"},
        {"pads": [0, 1, 0, 2], "mode": "edge"},
        {"pads": [0, 1, 1, 0], **NHWC},
    ),
    "fc": single("FC", fed(N, 2, 3), noise(5, 6), noise(5)),
    "fc_axes": single("FC", fed(N, (2, 3), 2, 2), noise(2, 3, 4), noise(6), axis=2, axis_w=2),
    "fc_transposed": single("FCTransposed", TABLE, noise(4, 3), noise(3)),
    "matmul": single("MatMul", fed(2, 3, (4, 2)), noise(5, 6), axis_a=2, trans_a=1, trans_b=1),
    "batch_matmul": single("BatchMatMul", CUBE, noise(1, 3, 2), trans_a=1, broadcast=1),
    "batch_matmul_of_vectors": single("BatchMatMul", fed((3, 4)), fed((3, 4), seed=1), broadcast=1),
    "elementwise_linear": single("ElementwiseLinear", fed(N, 2, 3), noise(6), noise(6, seed=1)),
    "distances": each("DotProduct SquaredL2Distance L1Distance CosineSimilarity", TABLE, OTHER_TABLE),
    "batch_norm": single("SpatialBN", fed(N, 4, 2, (1, 3)), *BN, is_test=1, epsilon=0.1),
    "batch_norm_nhwc": single("SpatialBN", fed(N, 2, (1, 3), 4), *BN, is_test=1, **NHWC),
    "batch_norm_in_training": case(
        op("SpatialBN", "x s b m v", "y m v mean deviation", is_test=0),
        x=fed(N, 4, 2, (2, 3)),
        **dict(zip("sbmv", BN, strict=True)),
    ),
    "channel_norms": each("AffineChannel InstanceNorm", fed(N, 4, 2, (2, 3)), *BN[:2], epsilon=0.1),
    "channel_norms_nhwc": each("AffineChannel InstanceNorm", fed(N, 2, (2, 3), 4), *BN[:2], **NHWC),
    "group_norm": single("GroupNorm", fed(N, 4, 2, (2, 3)), *BN[:2], group=2, unused=2),
    "group_norm_nhwc": single("GroupNorm", fed(N, 2, (2, 3), 4), *BN[:2], group=2, unused=2, **NHWC),
    "planar_yuv": single("NormalizePlanarYUV", fed(N, 3, 2, (1, 2)), noise(1, 3), noise(1, 3, seed=1)),
    "layer_norm": single("LayerNorm", CUBE, unused=2),
    "layer_norm_affine": single("LayerNorm", fed(N, 2, 2), *BN[:2], elementwise_affine=1, epsilon=0.1, unused=2),
    "rms_norm": single("RMSNorm", TABLE, *BN[:2], eps=0.1, unused=1),
    "lrn": variants(
        "LRN",
        [fed(N, 4, 2, 3)],
        {"size": 3, "alpha": 0.5, "beta": 0.75},
        {"size": 5, "alpha": 0.5, "beta": 0.5, "bias": 2.0, **NHWC},
    ),
    "normalize": each("Normalize NormalizeL1", CUBE, axis=1),
    "reduce_all": each("ReduceSum ReduceMean ReduceMax ReduceMin ReduceL1 ReduceL2", CUBE),
    "reduce_axes": each("ReduceSum ReduceMean ReduceMax ReduceMin ReduceL1 ReduceL2", CUBE, axes=[-1, 0], keepdims=0),
    "reduce_integers": each("ReduceSum ReduceMax SumElementsInt", WHOLE, axes=[1]),
    **{
        f"reduce_ends_{count}": each(
            "ReduceFrontSum ReduceFrontMean ReduceFrontMax ReduceBackSum ReduceBackMean ReduceBackMax",
            CUBE,
            num_reduce_dim=count,
        )
        for count in (0, 1, 2, 3)
    },
    "reduce_front_lengths": each("ReduceFrontSum ReduceFrontMean ReduceFrontMax", TABLE, i32([1, 2, 2, 1])),
    "reduce_back_lengths": each("ReduceBackSum ReduceBackMean ReduceBackMax", TABLE, [i32([4, 1]), i32([2, 3, 1])]),
    "reduce_weighted": single("ReduceFrontWeightedSum", CUBE, fed((2, 1))),
    "other_reductions": each("RowwiseMax ColwiseMax SumElements SumSqrElements LpNorm ReduceTailSum", CUBE),
    "averaged_reductions": each("SumElements SumSqrElements LpNorm", CUBE, average=1, p=1),
    "moments": single("Moments", CUBE, axes=[0, 2], keepdims=0, results=2),
    "sum_like_suffix": single("SumReduceLike", IMAGE, fed(H, W)),
    "sum_like_ones": single("SumReduceLike", IMAGE, noise(1, 4, 1), axis=0),
    "sum_like_letter": single("SumReduceLike", LAST, noise(4), axis_str="C", **NHWC),
    "sum_like_one": single("SumReduceLike", IMAGE, noise(1, 1)),
    "arg_extremes": each("ArgMax ArgMin", TIES),
    "arg_extremes_dropped": each("ArgMax ArgMin", TIES, axis=1, keepdims=0),
    "top_k": single("TopK", TIES, k=3, results=3),
    "top_k_inner": single("TopK", TIES, k=2, axis=1, results=3),
    "top_k_by_input": single("TopK", TIES, [i64([2]), i64([4])], results=2),
    "concat": variants(
        "Concat",
        [fed(N, 1, 2, 2), fed(N, 1, 2, 2, seed=1)],
        {},
        NHWC,
        {"axis": -2},
        {"axis": 4, "add_axis": 1},
        unused="sizes",
    ),
    "concat_and_split": case(
        op("DepthConcat", "x z", "both sizes"),
        op("Split", "both sizes", "y w"),
        outputs="y w",
        x=TABLE,
        z=fed((2, 3), (1, 2)),
    ),
    "split": single("Split", TABLE, results=2),
    "split_by_sizes": single("DepthSplit", fed(N, 1, 2, 4), split=[1, 3], results=2, **NHWC),
    "split_away_an_axis": single("Split", CUBE, axis=1, add_axis=1, results=3),
    "reshape_and_back": case(
        op("Reshape", "x", "y old", shape=[0, -1]), op("Reshape", "y old", "z unused"), outputs="y z", x=CUBE
    ),
    "flatten": variants("Flatten", [CUBE], {}, {"axis": 0}, {"axis": 3}),
    "plain_movements": each("FlattenToVec MergeDim Transpose NCHW2NHWC NHWC2NCHW Shape Size IsEmpty HasElements", CUBE),
    "axes": each("Transpose Shape", CUBE, axes=[2, 0, 1]),
    "unit_axes": case(
        op("ExpandDims", "x", "y", dims=[3, 0]), op("Squeeze", "y", "z", dims=[0]), outputs="y z", x=TABLE
    ),
    "prepend_dim": single("PrependDim", fed((2, 4), 3), dim_size=2),
    "resize_like": single("ResizeLike", TABLE, fed(4, (2, 3))),
    "channel_shuffle": variants("ChannelShuffle", [fed(N, 6, 1, 4)], {"group": 3}, {"group": 2, **NHWC}),
    "slice": variants(
        "Slice", [CUBE], {"starts": [0, 1], "ends": [-1, -1]}, {"starts": [0, 0, -3], "ends": [-1, 9, -2]}
    ),
    "slice_by_inputs": single("Slice", TABLE, [i32([0, 1]), i32([-2, 0])], [i32([-1, -2]), i32([3, -1])]),
    "tile": single("Tile", TABLE, tiles=2, axis=-1),
    "tile_by_inputs": single("Tile", TABLE, [i32([2]), i32([1])], i32([1])),
    "numpy_tile": single("NumpyTile", TABLE, i64([2, 1])),
    "expand": single("Expand", fed((2, 3), 1), i64([2, -1, 3])),
    "gather": each("Gather BatchGather", TABLE, [i32([[1, 0]]), i32([[0, 2], [1, 1]])]),
    "gather_outer": single("Gather", TABLE, [i64([[3], [0]]), i64([[1], [2], [0]])], axis=1, match_outer=1),
    "batch_permutation": single("BatchPermutation", TABLE, [i32([1, 0]), i32([2, 0, 1])]),
    "one_hot": single("OneHot", [i64([1, 0]), i64([2, 0, 1])], i64([3])),
    "constant_fill": variants("ConstantFill", [TABLE], {}, {"value": 3}, {"value": 2, "dtype": 2, "extra_shape": [2]}),
    "fill_to_a_shape": case(op("Shape", "x", "s"), op("ConstantFill", "s", "y", input_as_shape=1, value=0.5), x=TABLE),
    "range": case(op("Size", "x", "n"), op("Range", "n", "y"), x=TABLE),
    "computed_weights": case(op("Mul", "x w", "y", broadcast=1), x=TABLE, v=noise(4), w=op("Sqr", "v", "w")),
    "resize_nearest": variants(
        "ResizeNearest",
        [fed(1, 1, H, W)],
        {"height_scale": 2.0, "width_scale": 3.0},
        {"height_scale": 1.5, "width_scale": 0.6},
        {"height_scale": 2.0, **NHWC},
    ),
    "resize_by_input": single("ResizeNearest", fed(1, 1, H, W), f32([0.5, 2])),
    "resize_3d": single(
        "ResizeNearest3D", fed(1, 1, 2, (2, 3), 2), temporal_scale=2.0, height_scale=2.0, width_scale=2.0
    ),
    "bilinear": single("UpsampleBilinear", fed(1, 1, H, W), height_scale=2.0, width_scale=1.5),
    "roi_align": variants(
        "RoIAlign",
        [fed(N, 2, H, W), ROIS],
        {"pooled_h": 2, "spatial_scale": 0.5},
        {"pooled_w": 2, "sampling_ratio": 2, "aligned": 1},
        {"pooled_h": 2, **NHWC},
    ),
    "roi_align_in_one_image": single("RoIAlign", fed(1, 2, H, W), [x[:, 1:] for x in NO_REGIONS]),
    "roi_pool": single("RoIPool", fed(N, 2, H, W), ROIS, pooled_h=2, pooled_w=2, spatial_scale=0.5, is_test=1),
    "stylizer": case(
        op("PackedInt8BGRANHWCToNCHWCStylizerPreprocess", "x mean", "y", noise_std=1e-7),
        op("Scale", "y", "bright", scale=1.37),
        op("BRGNCHWCToPackedInt8BGRAStylizerDeprocess", "bright mean", "z"),
        outputs="y z",
        x=fed(N, 2, (2, 3), 4, then=lambda x: np.uint8(np.abs(x) * 80)),
        mean=f32([100, 50, 150]),
    ),
    "proposals": single(
        "GenerateProposals",
        *PROPOSING,
        results=2,
        spatial_scale=0.125,
        min_size=6.0,
        nms_thresh=0.3,
        pre_nms_topN=30,
        post_nms_topN=8,
    ),
    "proposals_without_limits": single(
        "GenerateProposals",
        *PROPOSING,
        results=2,
        spatial_scale=0.125,
        min_size=1.0,
        nms_thresh=0.2,
        pre_nms_topN=-1,
        post_nms_topN=-1,
        legacy_plus_one=0,
    ),
    "no_proposals": single("GenerateProposals", *PROPOSING, results=2, min_size=500.0),
    "bbox_transform": single("BBoxTransform", ROIS, fed((3, 5), 8), INFO, results=2),
    "bbox_transform_unscaled": single(
        "BBoxTransform",
        NO_REGIONS,
        fed((3, 0), 4),
        [INFO[0]] * 2,
        apply_scale=0,
        weights=[10.0, 10.0, 5.0, 5.0],
        legacy_plus_one=0,
    ),
    "box_nms": single("BoxWithNMSLimit", SCORES, BOXES, results=3),
    "box_nms_in_batches": single("BoxWithNMSLimit", SCORES, BOXES, SPLITS, detections_per_im=4, nms=0.2, results=6),
    "box_nms_agnostic": single(
        "BoxWithNMSLimit",
        SCORES,
        [x[:, :4] for x in BOXES],
        cls_agnostic_bbox_reg=1,
        results=3,
        input_boxes_include_bg_cls=0,
        output_classes_include_bg_cls=0,
        legacy_plus_one=0,
    ),
    "box_nms_without_background": single(
        "BoxWithNMSLimit",
        SCORES,
        [x[:, :8] for x in BOXES],
        results=3,
        input_boxes_include_bg_cls=0,
        detections_per_im=-1,
    ),
    "box_nms_of_nothing": single(
        "BoxWithNMSLimit", [SCORES[0], SCORES[1][:0]], [BOXES[0], BOXES[1][:0]], score_thresh=5.0, results=4
    ),
    "soft_nms": single(
        "BoxWithNMSLimit", SCORES, BOXES, SPLITS, soft_nms_enabled=1, detections_per_im=6, nms=0.1, results=4
    ),
    "soft_nms_gaussian": single(
        "BoxWithNMSLimit",
        SCORES,
        BOXES,
        soft_nms_enabled=1,
        soft_nms_method="gaussian",
        soft_nms_sigma=0.1,
        soft_nms_min_score_thres=0.1,
        detections_per_im=0,
        results=3,
    ),
    "soft_nms_of_nothing": single(
        "BoxWithNMSLimit",
        [SCORES[0], SCORES[1][:0]],
        [BOXES[0], BOXES[1][:0]],
        score_thresh=5.0,
        soft_nms_enabled=1,
        results=3,
    ),
    "pyramid": single(
        "CollectAndDistributeFpnRpnProposals",
        ROIS,
        NO_REGIONS,
        fed((3, 5)),
        fed((3, 0), seed=1),
        results=5,
        rpn_min_level=2,
        rpn_max_level=3,
        rpn_post_nms_topN=5,
        **LEVELS,
    ),
    "distribute": single(
        "DistributeFpnProposals", [x[:, 1:] for x in NO_REGIONS], results=4, legacy_plus_one=0, **LEVELS
    ),
    "if": case(
        op("SumElements", "x", "s"),
        op("GT", "s zero", "c"),
        op("Relu", "x", "y"),
        op("If", "c", "", then_net=net(op("Add", "x y", "t"), op("Sqr", "t", "y")), else_net=net()),
        x=[np.abs(TABLE[0]), -np.abs(TABLE[1]) + 0.2],
        zero=np.zeros((), f32),
    ),
    "keypoints": variants(
        "HeatmapMaxKeypoint", [fed((3, 0), 3, 5, 5), [x[:, 1:] for x in NO_REGIONS]], {}, {"should_output_softmax": 1}
    ),
    "if_with_a_quantized_head": case(
        op("IsEmpty", "rois", "is_empty"),
        op("ConstantFill", "", "y", shape=[1, 1, 1, 1]),
        op(
            "If",
            "is_empty",
            "",
            then_net=net(),
            else_net=net(
                op("RoIAlign", "x rois", "pooled", pooled_h=2, pooled_w=2, **NHWC),
                op("Int8Quantize", "pooled", "q", **GRID),
                op("Int8Conv", "q w b", "c", kernel=1, **NHWC, **GRID),
                op("Int8ResizeNearest", "c", "r", height_scale=2.0, **NHWC, **GRID),
                op("Int8Dequantize", "r", "y"),
                op("Scale", "rois", "rois", scale=0.5),
            ),
        ),
        x=fed(1, H, W, 4),
        rois=NO_REGIONS,
        w=codes("w", 4, 1, 1, 4),
        b=BIAS,
        step=GRID["Y_scale"],
    ),
    "int8_others": int8(
        op("Int8RoIAlign", "q rois", "a", pooled_h=2, pooled_w=2, sampling_ratio=2, **NHWC, **GRID),
        op("Int8Transpose", "a", "t", axes=[0, 3, 1, 2], **GRID),
        op("Int8Slice", "t", "s", starts=[0, 1], ends=[-1, -1], **GRID),
        op("Int8Reshape", "s", "r old", shape=[0, -1], **GRID),
        rois=[np.minimum(x, 3) for x in ROIS],
    ),
    "int8_sigmoid": int8(op("Int8Sigmoid", "q", "r", Y_scale=1 / 256, Y_zero_point=0), x=TABLE)._replace(step=1 / 256),
    "conv_aliases": each("Conv2D ConvRelu", fed(N, 2, 3, (3, 4)), noise(2, 2, 2, 2), noise(2), kernel=2),
    "conv_3d_alias": single("Conv3D", VOLUME, noise(1, 2, 2, 2, 3), kernels=[2, 2, 3]),
    "sum_relu": single("SumRelu", TABLE, OTHER_TABLE),
    "sum_int": single("SumInt", WHOLE, WHOLE),
    "old_proposals": single("GenerateProposalsCPP", *PROPOSING, results=2, post_nms_topN=3),
    "collect": single("CollectRpnProposals", ROIS, fed((3, 5)), rpn_min_level=2, rpn_max_level=2, rpn_post_nms_topN=4),
    "typed_fills": case(
        *(op("Cast", blob, blob.upper(), to=1) for blob in "pqrs"),
        op("Sum", "P Q R S", "w"),
        op("Add", "x w", "y"),
        x=TABLE,
        p=op("GivenTensorDoubleFill", "", "p", shape=[4], values=[0.5, 1.0, -2.0, 3.0]),
        q=op("GivenTensorBoolFill", "", "q", shape=[4], values=[1, 0, 0, 1]),
        r=op("GivenTensorInt16Fill", "", "r", shape=[4], values=[-300, 2, 0, 7]),
        s=op("GivenTensorByteStringToUInt8Fill", "", "s", shape=[4], values=[b"\x00\x07\x80\xff"]),
    ),
    "int8_additions": int8(
        op("Int8Add", "q q", "a", **GRID),
        op("Int8Sum", "a q", "s", **GRID),
        op("Int8AddRelu", "s q", "r", **GRID),
        x=TABLE,
    ),
    "int8_pools_with_relu": int8(
        op("Int8AveragePoolRelu", "q", "a", kernel=2, **NHWC, **GRID),
        op("Int8MaxPoolRelu", "a", "r", kernel=2, stride=2, **NHWC, **GRID),
    ),
    "in_place": case(
        op("Scale", "x", "x", scale=2.0), op("Relu", "x", "y"), op("Add", "y x", "y"), op("Sqr", "y", "y"), x=TABLE
    ),
    "int8_conv": int8(
        op("Int8ConvRelu", "q w b", "r", kernel=3, stride=2, pad=1, group=2, **NHWC, **GRID),
        w=codes("w", 4, 3, 3, 2),
        b=BIAS,
    ),
    "int8_conv_transpose": int8(
        op("Int8ConvTranspose", "q w b", "r", kernel=2, stride=2, **NHWC, **GRID),
        x=fed(N, 2, (1, 2), 4),
        w=codes("w", 4, 2, 2, 4),
        b=BIAS,
    ),
    "int8_fc": int8(op("Int8FC", "q w b", "r", **GRID), x=TABLE, w=codes("w", 4, 4), b=BIAS),
    "int8_pools": int8(
        op("Int8MaxPool", "q", "m", kernel=2, **NHWC, **GRID),
        op("Int8AveragePool", "m", "r", kernel=2, stride=2, pad=1, **NHWC, **GRID),
    ),
    "int8_sum": int8(op("Int8LeakyRelu", "q", "l", alpha=0.3, **GRID), op("Int8SumRelu", "q l", "r", **GRID), x=TABLE),
    "int8_softmax": int8(op("Int8Softmax", "q", "r", Y_scale=1 / 256, Y_zero_point=0), x=TABLE)._replace(step=1 / 256),
    "int8_movements": int8(
        op("Int8ChannelShuffle", "q", "s", group=2, kernel=1, **NHWC, **GRID),
        op("Int8Concat", "q s", "c", **GRID),
        op("Int8Relu", "c", "p", **GRID),
        op("Int8Flatten", "p", "r", **GRID),
        x=fed(N, 1, 2, 4),
    ),
}
