"""Models of one op each, with their inputs."""

from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from tests.front.tflite.writer import Subgraph, as_stored, grid
from tests.oracles import noise


class Operand(NamedTuple):
    """A tensor that is `fed`, `stored` or a `state`. The first size of one that is fed may be left open."""

    role: str
    value: Any
    fields: dict


def fed(value, **fields):
    return Operand("fed", as_stored(value), fields)


def stored(value, **fields):
    return Operand("stored", value, fields)


def state(*shape):
    return Operand("state", np.zeros(shape, np.float32), {"is_variable": True})


def x(*shape, seed=0):
    return fed(noise(*shape, seed=seed))


def positive(*shape):
    return fed(np.abs(noise(*shape)) + 0.1)


def integers(*shape, low=-20, high=20, type="int32", seed=0):
    return np.random.default_rng([seed, *shape]).integers(low, high, shape).astype(type)


def codes(*shape, type="int8", scale=0.05, zero=3, seed=0):
    span = np.iinfo(type)
    return fed(integers(*shape, low=span.min, high=span.max, type=type, seed=seed), quantization=grid(scale, zero))


def weights(*shape, axis=None, type="int8"):
    """Within ±64, beyond which the kernels of some processors saturate."""
    scale = 0.01 if axis is None else np.linspace(0.004, 0.012, shape[axis])
    values = integers(*shape, low=-7, high=8).astype(ml_dtypes.int4) if type == "int4" else None
    values = integers(*shape, low=-63, high=64, type=type) if values is None else values
    return stored(values, quantization=grid(scale, 0, axis or 0))


def bias(count, per_channel=True, type="int32", scale=0.05):
    scales = np.linspace(0.004, 0.012, count) if per_channel else 0.01
    return stored(integers(count, low=-900, high=900, type=type), quantization=grid(scale * scales))


def result(type="int8", scale=0.1, zero=-5):
    return {"type": type, "quantization": grid(scale, zero)}


class Case(NamedTuple):
    op: str
    operands: tuple
    options: dict

    def model(self, is_open=False):
        graph, options = Subgraph(), dict(self.options)
        options.pop("tolerance", None)

        def tensor(operand):
            if not isinstance(operand, Operand):
                return operand
            role, value, fields = operand
            if role == "stored":
                return graph.constant(value, **fields)
            shape = (-1, *value.shape[1:]) if is_open and role == "fed" and value.ndim > 1 else value.shape
            return (graph.input if role == "fed" else graph.tensor)(value.dtype, shape, **fields)

        inputs, to = list(map(tensor, self.operands)), options.pop("to", "float32")
        outputs = [graph.tensor(**y) if isinstance(y, dict) else y for y in (to if isinstance(to, list) else [to])]
        for key in [key for key in options if key.endswith("subgraph_index")]:
            body = graph.subgraph()
            first, second = body.input(), body.input()
            body.returns(body.op(options[key], first, second) if options[key] else second)
            options[key] = body.index
        return bytes(graph.returns(*graph.op(self.op, *inputs, to=outputs, **options)))

    @property
    def feed(self):
        return [each.value for each in self.operands if isinstance(each, Operand) and each.role == "fed"]


CASES = {}


def case(op, *operands, **options):
    count = sum(each.op == op for each in CASES.values())
    CASES[f"{op}-{count}"] = Case(op, operands, options)


def lstm_weights(width, size, *, coupled=False, peepholes=False, projection=0, seed=0):
    def gates(*shape, seed):
        return [None if coupled and not gate else 0.5 * noise(*shape, seed=seed + gate) for gate in range(4)]

    peeps = gates(size, seed=seed + 30)[:3] if peepholes else [None] * 3
    last = [noise(projection, size, seed=seed), noise(projection, seed=seed)] if projection else [None] * 2
    recurrent = gates(size, projection or size, seed=seed + 10)
    return [*gates(size, width, seed=seed), *recurrent, *peeps, *gates(size, seed=seed + 20), *last]


def rnn_weights(width, size, seed=0):
    return [0.5 * noise(size, width, seed=seed), 0.5 * noise(size, size, seed=seed), noise(size, seed=seed)]


INTS, FLAGS, OTHER_FLAGS = fed(integers(3, 4)), fed(noise(3, 4) > 0), fed(noise(3, 4, seed=1) > 0)
IMAGE, DIVISORS = x(2, 7, 8, 4), fed([3, -4, 7, -2])
ONE, TWO = {"stride_h": 1, "stride_w": 1}, {"stride_h": 2, "stride_w": 3}
RELU, RELU6, TANH = ({"fused_activation_function": name} for name in ("RELU", "RELU6", "TANH"))
SAME_GRID = result(scale=0.05, zero=3)
f32, i64 = np.float32, np.int64

# fmt: off
for op in ("ABS", "CEIL", "COS", "ELU", "EXP", "FLOOR", "HARD_SWISH", "LOGISTIC", "NEG", "RELU", "SIGN", "SIN", "TANH",
           "SQUARE", "LOG_SOFTMAX", "GELU"):
    case(op, x(3, 4))
for op in ("RELU6", "RELU_N1_TO_1", "RELU_0_TO_1", "ZEROS_LIKE", "MATRIX_DIAG", "L2_NORMALIZATION"):
    case(op, fed(5 * noise(3, 4)))
for op in ("LOG", "SQRT", "RSQRT"):
    case(op, positive(3, 4))
case("ROUND", fed([0.5, 1.5, -2.5, 0.7]))
case("GELU", x(3, 4), approximate=True)
case("LEAKY_RELU", x(3, 4), alpha=0.3)
case("PRELU", IMAGE, noise(1, 1, 4))
case("PRELU", x(2, 4, 4), noise(4))
case("SOFTMAX", x(2, 3, 4), beta=0.7)
case("LOGICAL_NOT", FLAGS, to="bool")
case("L2_NORMALIZATION", fed(np.zeros((2, 3), f32)))

for op in ["ADD", "SUB", "MUL", "DIV", "MAXIMUM", "MINIMUM", "FLOOR_DIV", "FLOOR_MOD", "SQUARED_DIFFERENCE"]:
    case(op, x(3, 4), x(4))
    case(op, INTS, DIVISORS, to="int32")
for op in ["EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"]:
    case(op, INTS, fed(integers(3, 4)[0]), to="bool")
for op in ("LOGICAL_AND", "LOGICAL_OR", "STABLEHLO_AND"):
    case(op, FLAGS, OTHER_FLAGS, to="bool")
for op in ("ATAN2", "ADD_N", "STABLEHLO_ADD", "STABLEHLO_MULTIPLY", "STABLEHLO_MAXIMUM", "STABLEHLO_MINIMUM"):
    case(op, x(3, 4), x(3, 4, seed=1))
for op in ("BITWISE_XOR", "RIGHT_SHIFT", "STABLEHLO_SHIFT_LEFT", "POW"):
    case(op, INTS, fed(integers(3, 4, low=0, high=4)), to="int32")
case("ADD", x(3, 4), 0.5, fused_activation_function="RELU_N1_TO_1")
case("MUL", INTS, 2, to="int32", **RELU6)
case("SUB", INTS, 2, to="int32", **RELU)
case("POW", positive(3, 4), x(4))
case("SELECT", fed([True, False, True]), x(3, 4), x(3, 4, seed=1))
case("SELECT_V2", FLAGS, x(4), 1.0)

for to in ("int32", "int64", "bool", "uint8", "float16"):
    case("CAST", fed([0, 1.7, 200.5, 3]), to=to)
case("CAST", codes(3, 4))
case("BITCAST", INTS, to="uint32")
case("SHAPE", IMAGE, to="int32", out_type="int32")
case("RANK", IMAGE, to="int32")
case("BROADCAST_ARGS", fed([2, 1, 3]), fed([4, 1]), to="int32")
case("FILL", fed([2, 3]), fed(1.5))
case("RANGE", fed(2), fed(11), 3, to="int32")
case("RANGE", fed(1.0), fed(-1.0), -0.25)
case("FAKE_QUANT", x(3, 4), min=-1.1, max=0.9, num_bits=4)
case("DEQUANTIZE", fed(noise(3, 4).astype(np.float16)))

case("CONV_2D", IMAGE, noise(5, 3, 2, 4), noise(5), **TWO, **RELU6)
case("CONV_2D", IMAGE, noise(5, 2, 3, 4), noise(5), padding="VALID", dilation_h_factor=2, **ONE)
case("CONV_2D", IMAGE, noise(6, 3, 3, 2), noise(6), dilation_w_factor=2, **ONE)
case("CONV_2D", IMAGE, x(5, 3, 3, 4), noise(5), **ONE)
case("DEPTHWISE_CONV_2D", IMAGE, noise(1, 3, 2, 8), noise(8), depth_multiplier=2, **TWO, **RELU)
case("DEPTHWISE_CONV_2D", x(1, 5, 5, 1), noise(1, 3, 3, 3), noise(3), depth_multiplier=3, dilation_h_factor=2, **ONE)
case("CONV_3D", x(1, 4, 5, 6, 2), noise(2, 3, 2, 2, 3), noise(3), stride_d=1, **TWO, **RELU)
case("CONV_3D_TRANSPOSE", [1, 3, 6, 9, 4], noise(2, 3, 2, 4, 2), x(1, 3, 3, 3, 2), noise(4), stride_d=1, **TWO)
case("TRANSPOSE_CONV", [2, 14, 23, 3], noise(3, 3, 4, 4), IMAGE, noise(3), **TWO, **RELU)
case("TRANSPOSE_CONV", fed([2, 16, 25, 3]), noise(3, 3, 4, 4), IMAGE, padding="VALID", **TWO)
case("FULLY_CONNECTED", x(2, 3, 4), noise(5, 6), noise(5), **RELU)
case("FULLY_CONNECTED", x(2, 3, 4), noise(5, 4), None, keep_num_dims=True)
case("FULLY_CONNECTED", x(3, 4), x(5, 4), None)
case("BATCH_MATMUL", x(2, 4, 3), x(5, 4), adj_x=True, adj_y=True)

for op in ("MAX_POOL_2D", "AVERAGE_POOL_2D", "L2_POOL_2D"):
    case(op, IMAGE, filter_height=3, filter_width=2, **TWO)
    case(op, IMAGE, filter_height=2, filter_width=4, padding="VALID", **ONE, **RELU)
for op in ("RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"):
    for flags in ({}, {"align_corners": True}, {"half_pixel_centers": True}):
        case(op, IMAGE, [12, 5], **flags)
    case(op, IMAGE, fed([14, 16]), half_pixel_centers=True)
case("DEPTH_TO_SPACE", x(1, 2, 3, 8), block_size=2)
case("SPACE_TO_DEPTH", x(1, 4, 6, 3), block_size=2)
case("SPACE_TO_BATCH_ND", IMAGE, [2, 3], [[1, 0], [0, 1]])
case("BATCH_TO_SPACE_ND", x(4, 3, 2), [2], [[1, 2]])
case("LOCAL_RESPONSE_NORMALIZATION", IMAGE, radius=1, bias=1.5, alpha=0.3, beta=0.75)

case("RESHAPE", IMAGE, [-1, 16])
case("RESHAPE", IMAGE, new_shape=[4, -1, 2])
case("RESHAPE", x(1, 1), new_shape=[0])
case("SQUEEZE", x(2, 1, 3, 1), squeeze_dims=[-1])
case("SQUEEZE", x(1))
case("EXPAND_DIMS", x(3, 4), -1)
case("TRANSPOSE", IMAGE, [0, -1, 1, 2])
case("BROADCAST_TO", x(3, 1), [2, 3, 4], version=2)
case("TILE", x(2, 3), fed([2, 3]))
case("REVERSE_V2", IMAGE, [1, 2])
case("REVERSE_SEQUENCE", x(3, 5), fed([2, 5, 1]), seq_dim=1, batch_dim=0)
case("CONCATENATION", x(2, 3), x(2, 4), axis=-1)
case("PACK", x(2, 3), x(2, 3, seed=1), values_count=2, axis=-1)
case("UNPACK", x(2, 3), num=3, axis=1, to=["float32"] * 3)
case("SPLIT", -1, x(2, 6), num_splits=2, to=["float32"] * 2)
case("SPLIT_V", x(2, 6), [1, -1, 2], 1, num_splits=3, to=["float32"] * 3)
case("SLICE", IMAGE, [0, 1, 2, 0], [-1, 3, -1, 2])
case("SLICE", x(4, 5), fed([1, 2]), fed([2, -1]))
case("STRIDED_SLICE", IMAGE, [0, -2, 3], [0, 0, 4], [1, -2, 1], begin_mask=1, end_mask=1, shrink_axis_mask=4)
case("STRIDED_SLICE", IMAGE, [0, 0, 1], [0, 0, 3], [1, 1, 1], ellipsis_mask=1, new_axis_mask=2)
case("STRIDED_SLICE", x(4, 5), fed([1, 2]), [2, 2], [1, 1], offset=True)
case("PAD", IMAGE, [[0, 0], [1, 2], [0, 1], [2, 0]])
case("PADV2", x(2, 3), fed([[1, 0], [1, 2]]), 1.5)
for mode in ("REFLECT", "SYMMETRIC"):
    case("MIRROR_PAD", x(3, 4), [[1, 2], [2, 0]], mode=mode)

case("GATHER", x(2, 5, 3), fed([[4, 0], [1, 1]]), axis=1, batch_dims=1)
case("GATHER", x(2, 5), fed(np.int16([4, 0])), axis=-1)
case("GATHER_ND", x(2, 5, 3), fed([[1, 4], [0, 2]]))
case("EMBEDDING_LOOKUP", fed([3, 0]), noise(5, 4))
for combiner in ("SUM", "MEAN", "SQRTN"):
    case("EMBEDDING_LOOKUP_SPARSE", fed([1, 3, 0]), fed([[0, 0], [2, 0], [2, 1]]), [3, 2], positive(3), noise(4, 3, 2),
         combiner=combiner)
case("HASHTABLE_LOOKUP", fed([7, 2, -3]), [-3, 0, 7], noise(3, 2), to=["float32", "uint8"])
case("SCATTER_ND", fed([[1], [3], [1]]), x(3, 2), [5, 2])
case("SPARSE_TO_DENSE", fed([[0, 1], [2, 2]]), [3, 4], x(2), -1.0)
case("WHERE", FLAGS, to="int64")
case("ONE_HOT", fed([[0, 3], [-1, 2]]), 4, 2.0, -1.0, axis=1)
case("BUCKETIZE", fed([-1, 0, 0.5, 2]), boundaries=[0, 1], to="int32")
case("MATRIX_SET_DIAG", x(2, 3, 4), x(2, 3))
case("UNIQUE", fed([4, 1, 4, 2, 1]), to=["int32", "int64"], idx_out_type="int64")

for op in ("SUM", "MEAN", "REDUCE_MAX", "REDUCE_MIN", "REDUCE_PROD"):
    case(op, x(2, 3, 4), [1, -2, 2], keep_dims=True)
    case(op, INTS, 1, to="int32")
for op in ("REDUCE_ANY", "REDUCE_ALL"):
    case(op, FLAGS, [0], to="bool")
for op in ("ARG_MAX", "ARG_MIN"):
    case(op, fed(integers(3, 9, low=0, high=3)), [1], to="int32", output_type="int32")
case("TOPK_V2", x(3, 6), 2, to=["float32", "int32"])
case("CUMSUM", x(3, 4), 1, exclusive=True, reverse=True)
case("SEGMENT_SUM", x(4, 2), fed([0, 0, 1, 2]))
for kind in ("SUM", "PROD", "MIN", "MAX"):
    case(f"UNSORTED_SEGMENT_{kind}", x(4, 2), fed([2, 0, -1, 2]), 3)

case("DYNAMIC_UPDATE_SLICE", x(2, 6, 3), x(2, 2, 3), fed([0, 5, 0]))
case("DYNAMIC_UPDATE_SLICE", x(4, 5), x(2, 3), fed([1, -2]))
case("DILATE", x(2, 3), [2, 3], 1.5)
case("STABLEHLO_PAD", x(3, 4), 1.5, edge_padding_low=[1, -1], edge_padding_high=[0, 2], interior_padding=[0, 1])
case("STABLEHLO_GATHER", x(3, 4, 2), fed(i64([[[0, 0], [1, 0], [2, 1]], [[0, 1], [1, 1], [0, 9]]])), offset_dims=[2, 3],
     collapsed_slice_dims=[0], start_index_map=[1, 0], index_vector_dim=2, slice_sizes=[1, 2, 2],
     to={"shape": (2, 3, 2, 2)})
case("STABLEHLO_GATHER", x(3, 5), fed([[4], [1]]), offset_dims=[0], collapsed_slice_dims=[1], start_index_map=[1],
     index_vector_dim=1, slice_sizes=[3, 1], to={"shape": (3, 2)})
for computation in ("STABLEHLO_ADD", "STABLEHLO_MAXIMUM", None):
    case("STABLEHLO_SCATTER", x(3, 4, 2), fed(i64([[[0, 2], [1, 0]], [[2, 1], [0, 9]]])), x(2, 2, 2, 2),
         update_window_dims=[2, 3], inserted_window_dims=[0], scatter_dims_to_operand_dims=[1, 0], index_vector_dim=2,
         update_computation_subgraph_index=computation)
case("REDUCE_WINDOW", x(5, 6), 0.5, i64([2, 2]), i64([1, 2]), i64([2, 1]), reduce_function=1)
case("STABLEHLO_REDUCE_WINDOW", x(3, 6), -1.0, window_dimensions=[2, 3], window_strides=[1, 2], base_dilations=[2, 1],
     window_dilations=[1, 2], padding=[1, 0, 2, 1], body_subgraph_index="STABLEHLO_MAXIMUM")

SEQUENCE, MEMORIES, NORMS = x(2, 5, 3), [state(2, 4), state(2, 4)], [noise(4, seed=seed) for seed in range(4)]
case("UNIDIRECTIONAL_SEQUENCE_LSTM", SEQUENCE, *lstm_weights(3, 4), *MEMORIES, **TANH)
case("UNIDIRECTIONAL_SEQUENCE_LSTM", SEQUENCE, *lstm_weights(3, 4, coupled=True), *MEMORIES, **TANH)
case("UNIDIRECTIONAL_SEQUENCE_LSTM", x(5, 2, 3), *lstm_weights(3, 4, peepholes=True, projection=2), state(2, 2),
     state(2, 4), time_major=True, cell_clip=0.4, proj_clip=0.8, **RELU6)
case("UNIDIRECTIONAL_SEQUENCE_LSTM", SEQUENCE, *lstm_weights(3, 4, peepholes=True), *MEMORIES, *NORMS, **TANH)
case("UNIDIRECTIONAL_SEQUENCE_LSTM", SEQUENCE, *lstm_weights(3, 4)[:4], *NORMS, *lstm_weights(3, 4)[8:], *MEMORIES,
     diagonal_recurrent_tensors=True, **TANH)
case("LSTM", x(2, 3), *lstm_weights(3, 4, coupled=True, peepholes=True), *MEMORIES, None, *NORMS[1:], **TANH)
BOTH = [*lstm_weights(3, 4), *lstm_weights(3, 4, seed=50), *MEMORIES * 2]
case("BIDIRECTIONAL_SEQUENCE_LSTM", SEQUENCE, *BOTH, *[None] * 9, time_major=False, to=["float32"] * 2, **TANH)
# With the batch first, the interpreter's merged outputs disagree with its own separate ones.
case("BIDIRECTIONAL_SEQUENCE_LSTM", x(5, 2, 3), *BOTH, *[None] * 9, merge_outputs=True, **TANH)
case("BIDIRECTIONAL_SEQUENCE_LSTM", x(5, 2, 3), *BOTH, x(5, 2, 3, seed=1), *[None] * 8, to=["float32"] * 2, **TANH)
case("BIDIRECTIONAL_SEQUENCE_LSTM", x(5, 2, 3), *BOTH, x(5, 2, 3, seed=1), *lstm_weights(3, 4, seed=7)[:4] * 2,
     to=["float32"] * 2, **TANH)
case("RNN", x(2, 3), *rnn_weights(3, 4), state(2, 4), **RELU)
case("UNIDIRECTIONAL_SEQUENCE_RNN", SEQUENCE, *rnn_weights(3, 4), state(2, 4), **TANH)
BOTH = [*rnn_weights(3, 4), state(2, 4), *rnn_weights(3, 4, 1), state(2, 4)]
case("BIDIRECTIONAL_SEQUENCE_RNN", SEQUENCE, *BOTH, None, None, None, merge_outputs=True, **RELU)
case("BIDIRECTIONAL_SEQUENCE_RNN", SEQUENCE, *BOTH, x(2, 5, 2), noise(4, 2), noise(4, 2, seed=1), to=["float32"] * 2,
     **TANH)
case("SVDF", x(2, 3), noise(8, 3), noise(8, 5), noise(4), state(2, 40), rank=2, **RELU)

CORNERS = np.abs(noise(12, 2))
BOXES, SCORES = fed(np.hstack([CORNERS, CORNERS + 1])), fed(np.abs(noise(12)))
case("NON_MAX_SUPPRESSION_V4", BOXES, SCORES, 10, 0.3, 0.2, to=["int32", "int32"])
case("NON_MAX_SUPPRESSION_V5", BOXES, SCORES, 10, 0.3, 0.2, 0.0, to=["int32", "float32", "int32"])
case("NON_MAX_SUPPRESSION_V5", BOXES, SCORES, 6, 1.0, 0.1, 0.5, to=["int32", "float32", "int32"])
ANCHORS, DETECTIONS = np.hstack([CORNERS, np.ones_like(CORNERS)]), {
    "to": ["float32"] * 4, "num_classes": 3, "nms_iou_threshold": 0.4, "y_scale": 10.0, "x_scale": 8.0, "h_scale": 5.0,
    "w_scale": 4.0, "max_classes_per_detection": 1, "max_detections": 4, "nms_score_threshold": 0.3,
}
for changes in (
    {}, {"max_classes_per_detection": 2}, {"use_regular_nms": True, "detections_per_class": 2},
    {"use_regular_nms": True, "max_detections": 30},
):
    case("TFLite_Detection_PostProcess", x(1, 12, 4), positive(1, 12, 4), ANCHORS, **DETECTIONS | changes)
case("TFLite_Detection_PostProcess", x(1, 12, 6), positive(1, 12, 3), ANCHORS, **DETECTIONS)
case("TFLite_Detection_PostProcess", codes(1, 12, 4, type="uint8", scale=0.01, zero=128),
     codes(1, 12, 4, type="uint8", scale=1 / 256, zero=0),
     stored((ANCHORS * 50).astype(np.uint8), quantization=grid(0.02)), **DETECTIONS)
for padding, size, sizes in ((1, 2, (14, 16)), (1, 5, (14, 16)), (2, 3, (15, 17))):
    case("Convolution2DTransposeBias", IMAGE, noise(3, size, size, 4), noise(3), custom=[padding, 2, 2],
         to={"shape": (2, *sizes, 3)})

# Quantized. A result in codes may be off by one.
CODES, BYTES = codes(2, 7, 8, 4), codes(2, 7, 8, 4, type="uint8", zero=120)
case("QUANTIZE", fed(4 * noise(3, 4)), to=result())
case("QUANTIZE", BYTES, to=result(scale=0.05, zero=-8))
case("QUANTIZE", codes(3, 4, type="int16", scale=0.0003, zero=0), to=result())
case("DEQUANTIZE", CODES)
case("CONV_2D", CODES, weights(5, 3, 3, 4, axis=0), bias(5), to=result(), **TWO, **RELU6)
case("CONV_2D", CODES, weights(5, 3, 3, 4, axis=0, type="int4"), bias(5), to=result(), **ONE)
case("CONV_2D", BYTES, stored(integers(5, 3, 3, 4, low=70, high=190, type="uint8"), quantization=grid(0.01, 131)),
     bias(5, False), to=result("uint8", zero=0), **ONE, **RELU)
case("CONV_2D", codes(2, 7, 8, 4, type="int16", scale=0.0002, zero=0), weights(5, 3, 3, 4, axis=0),
     bias(5, type="int64", scale=0.0002), to=result("int16", 0.002, 0), **ONE)
case("DEPTHWISE_CONV_2D", CODES, weights(1, 3, 3, 8, axis=3), bias(8), depth_multiplier=2, to=result(), **TWO)
case("TRANSPOSE_CONV", [2, 14, 24, 3], weights(3, 3, 3, 4, axis=0), CODES, bias(3), to=result(), **TWO)
case("FULLY_CONNECTED", codes(3, 16), weights(5, 16), bias(5, False), to=result(), **RELU)
case("FULLY_CONNECTED", codes(3, 16), weights(5, 16, axis=0), bias(5), to=result())
case("BATCH_MATMUL", codes(2, 3, 4), codes(2, 4, 5, seed=1), to=result(scale=0.5))
for op in ("ADD", "SUB", "MUL", "SQUARED_DIFFERENCE"):
    case(op, CODES, codes(4, scale=0.02, zero=-9), to=result(scale=0.2))
for op in ("RELU", "RELU6", "HARD_SWISH", "ABS", "GELU", "EXP"):
    case(op, CODES, to=result())
case("LOGISTIC", CODES, to=result(scale=1 / 256, zero=-128))
case("SOFTMAX", CODES, beta=1.0, to=result(scale=1 / 256, zero=-128))
case("TANH", CODES, to=result(scale=1 / 128, zero=0))
case("PRELU", CODES, weights(1, 1, 4), to=result())
case("MEAN", CODES, [1, 2], to=result(scale=0.01))
case("LESS", CODES, codes(4, scale=0.02, zero=-9), to="bool")
case("ARG_MAX", CODES, 3, to="int64", output_type="int64")
case("CONCATENATION", BYTES, codes(2, 7, 8, 1, type="uint8", zero=9), axis=3, to=result("uint8", zero=100))
for op in ("MAX_POOL_2D", "AVERAGE_POOL_2D"):
    case(op, CODES, filter_height=3, filter_width=3, to=SAME_GRID, **TWO)
case("PAD", CODES, [[0, 0], [1, 2], [0, 1], [0, 0]], to=SAME_GRID)
case("RESIZE_BILINEAR", CODES, [14, 16], half_pixel_centers=True, to=SAME_GRID)
case("TRANSPOSE", CODES, [0, 3, 1, 2], to=SAME_GRID)
case("SPLIT", 3, CODES, num_splits=2, to=[SAME_GRID] * 2)
case("GATHER", weights(5, 4), fed([3, 0]), to=result(scale=0.01, zero=0))
# These ignore the grids, even where they differ.
for op in ("MAXIMUM", "MINIMUM", "FLOOR_DIV", "FLOOR_MOD"):
    case(op, CODES, fed(np.int8([3, -4, 7, 90]), quantization=grid(0.02, -9)), to=result())
for op in ("NEG", "MATRIX_DIAG"):
    case(op, codes(3, 4), to=SAME_GRID)
case("SELECT_V2", FLAGS, codes(3, 4), codes(4, scale=0.02, zero=-9), to=result())
case("AVERAGE_POOL_2D", CODES, filter_height=3, filter_width=3, to=result(), **TWO, **RELU)
case("RESIZE_NEAREST_NEIGHBOR", CODES, [14, 16], to=result())
case("TOPK_V2", codes(3, 6), 2, to=[result(), "int32"])

# Floats on narrow weights. The interpreter rounds the data to 8 bits too.
ROUNDED = {"tolerance": 0.02}
case("FULLY_CONNECTED", x(3, 32), weights(5, 32, axis=0), noise(5), **ROUNDED)
case("FULLY_CONNECTED", x(3, 32), weights(6, 32, axis=0, type="int4"), noise(6), **ROUNDED)
case("FULLY_CONNECTED", x(3, 32), weights(5, 32, type="uint8"), noise(5), **ROUNDED)
case("CONV_2D", IMAGE, weights(5, 3, 3, 4, axis=0), noise(5), **ONE, **ROUNDED)
case("DEPTHWISE_CONV_2D", IMAGE, weights(1, 3, 3, 4, axis=3), noise(4), depth_multiplier=1, **ONE, **ROUNDED)
case("BATCH_MATMUL", x(2, 3, 16), weights(16, 5), **ROUNDED)
case("EMBEDDING_LOOKUP", fed([3, 0]), weights(5, 4, axis=0))
case("EMBEDDING_LOOKUP", fed([3, 0]), weights(5, 4, type="uint8"))
case("UNIDIRECTIONAL_SEQUENCE_LSTM", SEQUENCE, *[weights(4, 3)] * 4, *[weights(4, 4)] * 4, *lstm_weights(3, 4)[8:],
     *MEMORIES, **TANH, **ROUNDED)
# fmt: on
