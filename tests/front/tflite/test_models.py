"""Whole models, against answers that need no interpreter."""

import ml_dtypes
import numpy as np
import pytest

import mo
from mo.error import Error
from mo.front.common.translators import catalog_of
from mo.front.tflite.front_end import FRONT_END
from mo.front.tflite.schema import OPERATORS
from tests.front.tflite import models
from tests.front.tflite.cases import CASES, integers
from tests.front.tflite.oracle import assert_close, convert, runtime_answers
from tests.front.tflite.writer import Subgraph, grid
from tests.oracles import CORE, compile_ir, layers, noise, read_ir

f32, i32 = np.float32, np.int32


def answers(model, *feed, **options):
    return runtime_answers(convert(model, **options), feed)[0]


def stored_types(converted, least=100):
    constants = (node.output for node in converted.graph.of_type("Const"))
    return {str(x.dtype) for x in constants if x.constant.size >= least}


def test_every_case_converts_to_the_types_that_its_file_declares():
    for name, case in CASES.items():
        to = case.options.get("to", "float32")
        declared = [y.get("type", "float32") if isinstance(y, dict) else y for y in (to if type(to) is list else [to])]
        assert [str(y.inputs[0].dtype) for y in mo.convert_model(case.model()).graph.results] == declared, name


def test_ops_are_named_as_in_the_schema():
    builtin = {op for _, op in catalog_of(FRONT_END.translators).entries if op.isupper()}
    assert builtin <= set(OPERATORS)


def test_a_convolution_and_a_dense_layer():
    x = noise(1, 4, 4, 2)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x[0], [(1, 1), (1, 1), (0, 0)]), (3, 3), (0, 1))
    hidden = np.maximum(np.einsum("hwcij,oijc->hwo", windows, models.FILTERS), 0)
    assert_close(answers(models.classifier(), x), [hidden.reshape(1, -1) @ models.MATRIX.T])


def test_a_prelu_between_convolutions_needs_no_transposes():
    graph, x, slope = Subgraph(), noise(1, 3, 3, 2), f32([[[0.5, -2]]])
    copy = np.eye(2, dtype=f32).reshape(2, 1, 1, 2)
    hidden = graph.op("PRELU", graph.op("CONV_2D", graph.input(shape=x.shape), copy, None, **models.STEP), slope)
    converted = convert(graph.returns(graph.op("CONV_2D", hidden, copy, None, **models.STEP)))
    assert layers(converted)["Transpose"] == 2
    assert_close(runtime_answers(converted, [x])[0], [np.where(x < 0, x * slope, x)])


# Quantization


@pytest.mark.parametrize("boundary", ["int8", "uint8"])
def test_quantized_layers_run_in_int8_between_integer_boundaries(boundary):
    converted = convert(models.integer_network(boundary, multiplier=2))
    compiled = CORE.compile_model(read_ir(converted), "CPU")
    assert [port.element_type.to_dtype() for port in (*compiled.inputs, *compiled.outputs)] == [boundary] * 2
    kernels = [node.get_rt_info() for node in compiled.get_runtime_model().get_ops()]
    layers = [info for info in kernels if info["layerType"].astype(str) in ("Convolution", "FullyConnected")]
    assert len(layers) == 3 and {info["runtimePrecision"].astype(str) for info in layers} <= {"u8", "i8"}
    assert stored_types(converted) == {"int8"}


def test_the_grids_of_the_boundary_are_in_the_ir():
    model = read_ir(convert(models.integer_network("uint8")))
    assert [model.get_rt_info(["framework", key]).astype(str) for key in ("x0.scale", "y0.zero_point")] == [
        "0.02",
        "128",
    ]


def test_the_ends_of_a_cut_have_their_grids_too():
    grids = read_ir(convert(models.integer_network("uint8"), input="t1", output="t5")).get_rt_info()["framework"]
    assert sorted(grids) == ["t1.scale", "t1.zero_point", "t5.scale", "t5.zero_point"]


def test_a_bias_has_the_scale_of_the_sums_and_an_activation_precedes_the_rounding():
    graph = Subgraph()
    x, weights = graph.input("int8", (1, 2), quantization=grid(0.5, 1)), np.int8([[2, 0], [0, -4], [60, 60]])
    operands = x, graph.constant(weights, quantization=grid([0.25, 0.5, 0.25])), [8, 4, 0]
    y = graph.tensor("int8", quantization=grid(0.1, -10))
    graph.returns(graph.op("FULLY_CONNECTED", *operands, to=y, fused_activation_function="RELU6"))
    assert answers(graph, np.int8([[5, 3]]))[0].tolist() == [[20 - 10, 0 - 10, 60 - 10]]


@pytest.mark.parametrize("scale", [4e6, 9e29, 9e35])
def test_a_mask_may_calibrate_to_any_scale(scale):
    (got,) = answers(models.masked_attention(scale), noise(1, 2, 4, 4))
    np.testing.assert_allclose(got[0, 0], np.tri(4) / np.arange(1, 5)[:, None], atol=0.005)


def test_ops_that_rescale_nothing_pass_codes_on_whatever_their_grids():
    for type in ("int8", "int16"):
        graph = Subgraph()
        x = graph.op("QUANTIZE", graph.input(shape=(3,)), to=graph.tensor(type, quantization=grid(0.5)))
        y = graph.constant(np.array([0, 5, 0], type), quantization=grid(0.125))
        graph.returns(graph.op("MAXIMUM", x, y, to=graph.tensor(type, quantization=grid(0.25))))
        assert answers(graph, f32([1, 2, 30]))[0].tolist() == [2, 5, 60]


def test_an_average_of_plain_integers_is_rounded():
    graph, window = Subgraph(), {"filter_height": 1, "filter_width": 3, "padding": "VALID", **models.STEP}
    x = graph.input("uint8", (1, 1, 3, 1))
    graph.returns(
        graph.op("AVERAGE_POOL_2D", x, to="uint8", **window), graph.op("RESIZE_BILINEAR", x, [1, 4], to="uint8")
    )
    got = answers(graph, np.uint8([0, 1, 7]).reshape(1, 1, 3, 1))
    assert [y.ravel().tolist() for y in got] == [[3], [0, 1, 4, 7]]


def test_f16_weights_stay_f16():
    graph, weights = Subgraph(), noise(32, 2, 2, 8).astype(np.float16)
    x = graph.input(shape=(1, 2, 2, 8))
    graph.returns(graph.op("CONV_2D", x, graph.op("DEQUANTIZE", weights), None, padding="VALID", **models.STEP))
    converted, x = convert(graph, compress_to_fp16=False), noise(1, 2, 2, 8)
    assert stored_types(converted) == {"float16"}
    (convolution,) = converted.graph.of_type("Convolution")
    assert convolution.inputs[1].node.type == "Convert"
    assert_close(runtime_answers(converted, [x])[0], [(x * weights).sum((1, 2, 3)).reshape(1, 1, 1, 32)])


def test_blocks_of_int4_stay_narrow():
    codes, scales, x = integers(8, 64, low=-8, high=8), noise(8, 2).astype(np.float16), noise(2, 64)
    converted = convert(models.blockwise(codes.astype(ml_dtypes.int4), scales))
    assert stored_types(converted) == {"int4"}
    assert_close(runtime_answers(converted, [x])[0], [x @ (f32(codes) * scales.repeat(32, 1)).T])


def test_sparse_weights():
    assert_close(answers(models.sparse(), 0 * models.SPARSE), [models.SPARSE])
    with pytest.raises(Error, match="its sparse indices do not fit its shape"):
        convert(models.sparse(indices=(0, 0, 2)))


# Control flow and state


def test_if():
    x = noise(3)
    got = runtime_answers(convert(models.branches()), [np.array([True]), x], [np.array([False]), x])
    assert_close([y for (y,) in got], [2 * x, -x])
    assert layers(convert(models.branches(), input="x0->[False]")) == {"Negative": 1}


def test_a_loop_whose_state_grows():
    x = noise(2)
    got = runtime_answers(convert(models.growing_loop()), [np.array(3, i32), x], [np.array(0, i32), x])
    assert_close([y for (y,) in got], [np.tile(x, 8), x])


def test_a_composite_is_inlined_and_a_case_defaults_to_its_last_branch():
    assert layers(convert(models.composite())) == {"Exp": 1}
    x = noise(3)
    got = runtime_answers(convert(models.composite("STABLEHLO_CASE")), *([i32([index]), x] for index in (0, 1, -1)))
    assert_close([y for (y,) in got], [np.exp(x), np.sin(x), np.cos(x)])


@pytest.mark.parametrize(
    ("where", "totals"), [("outside", [12, 14, 16]), ("branch", [12, 12, 14]), ("loop", [14, 14, 16])]
)
def test_variables_last_from_one_inference_to_the_next(where, totals):
    converted = convert(models.accumulator(where))
    assert [node.variable_id for node in converted.graph.sinks] == ["total"]
    got = runtime_answers(converted, *([np.array(count, i32), f32([1, 1])] for count in (2, 0, 1)))
    assert [(before[0], after[0]) for before, after in got] == list(zip([10, *totals], totals, strict=False))


@pytest.mark.parametrize(
    ("type", "large"), [("int16", 1001), ("int32", 2**24 + 1), ("int64", 2**24 + 1), ("float64", 0.5)]
)
def test_variables_of_other_types(type, large):
    got = runtime_answers(convert(models.variable(np.array([0, 1], type), "ADD")), *[[np.array([large, 2], type)]] * 2)
    assert [y.tolist() for y in got[1]] == [[large, 3], [2 * large, 5]] and got[1][0].dtype == type


def test_a_variable_may_grow_if_the_file_says_so():
    got = runtime_answers(convert(models.variable(f32([1]), "CONCATENATION", (-1,))), [f32([2])], [f32([3])])
    assert [y.tolist() for y in got[1]] == [[1, 2], [1, 2, 3]]
    with pytest.raises(Error, match="changes its shape, which the file does not declare"):
        convert(models.variable(f32([1]), "CONCATENATION"))


def test_an_lstm_s_states_as_outputs_inputs_and_operands():
    x = noise(1, 8, 3)
    first, hidden, memory = answers(models.lstm_with_open_states("outputs"), x[:, :4])
    assert_close([hidden], [first[:, -1]])
    assert_close(answers(models.lstm_with_open_states("reads"), x[:, :4]), [first, -memory])
    rest = answers(models.lstm(), x, input_shape=[1, 8, 3])[0][:, 4:]
    for got in runtime_answers(convert(models.lstm_with_open_states("inputs")), *[[x[:, 4:], hidden, memory]] * 2):
        assert_close(got, [rest])


def test_an_lstm_takes_another_batch_at_run_time():
    model, x = read_ir(convert(models.lstm())), noise(3, 6, 3)
    model.reshape([-1, 6, 3])
    request = CORE.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}).create_infer_request()
    (want,) = answers(models.lstm(), x, input_shape=[3, 6, 3])
    assert_close([request.infer([x[:1]])[0], request.infer([x])[0][1:]], [want[:1], want[1:]])


def test_a_state_is_kept_up_where_only_its_old_value_is_an_output():
    got = runtime_answers(convert(models.accumulator(), output="y0", input="x1"), *[[f32([1, 1])]] * 2)
    assert [y[0] for (y,) in got] == [10, 12]


@pytest.mark.parametrize(("cell_clip", "op"), [(0, "LSTMSequence"), (10, "Loop")])
def test_an_lstm_goes_on_where_it_stopped(cell_clip, op):
    converted, x = convert(models.lstm(cell_clip=cell_clip), batch=2), noise(2, 8, 3)
    assert layers(converted)[op] == 1
    (first,), (second,) = runtime_answers(converted, [x[:, :4]], [x[:, 4:]])
    whole = answers(models.lstm(cell_clip=cell_clip), x, input_shape=[2, 8, 3])
    assert_close([np.concatenate([first, second], 1)], whole)


def test_a_loop_that_mixes_samples_takes_no_other_batch():
    graph = Subgraph()
    values = [("float32", graph.input(shape=(1, 3)))]
    graph.returns(*models.loop(graph, 2, values, lambda body, x: [body.op("CUMSUM", x, 0)]))
    with pytest.raises(Error, match=r"Loop .* does not keep the samples apart"):
        convert(graph, batch=2)


def test_a_fixed_model_follows_the_runtime_s_reshape():
    graph = Subgraph()
    graph.returns(graph.op("CONV_2D", graph.input(shape=(1, 4, 4, 2)), models.FILTERS, None, stride_h=2, stride_w=2))
    model, x = read_ir(convert(graph)), noise(2, 7, 5, 2)
    model.reshape([2, 7, 5, 2])
    got = CORE.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(x)
    assert_close(got.to_tuple(), answers(graph, x, input_shape=[2, 7, 5, 2]))


# Custom ops


def detections(scores, **changes):
    anchors = f32([[1, 1, 2, 2], [1, 1.1, 2, 2], [5, 5, 2, 4]])
    graph, scales = Subgraph(), dict.fromkeys(("y_scale", "x_scale", "h_scale", "w_scale"), 1.0)
    options = {"num_classes": 2, "max_detections": 4, "nms_score_threshold": 0.25, "nms_iou_threshold": 0.5, **scales}
    operands = graph.input(shape=(1, 3, 4)), graph.input(shape=(1, 3, 3)), anchors
    graph.returns(*graph.op("TFLite_Detection_PostProcess", *operands, to=["float32"] * 4, **options | changes))
    return [y[0].tolist() for y in answers(graph, np.zeros((1, 3, 4), f32), f32([scores]))]


def test_detections():
    scores = [[1, 0.5, 0], [1, 0, 0.75], [1, 0.25, 0]]
    boxes, *rest = detections(scores)
    assert boxes[1:] == [[4, 3, 6, 7], [0] * 4, [0] * 4]
    assert rest == [[1, 0, 0, 0], [0.75, 0.25, 0, 0], 2]
    assert detections(scores, use_regular_nms=True)[1:] == [[1, 0, 0, 0], [0.75, 0.5, 0.25, 0], 3]
    for is_regular in (False, True):
        assert detections(scores, nms_score_threshold=0.9, use_regular_nms=is_regular)[2:] == [[0] * 4, 0]


def test_unpooling():
    x = noise(1, 6, 6, 3)
    largest = x.reshape(1, 2, 3, 2, 3, 3).max((2, 4)).repeat(3, 1).repeat(3, 2)
    assert_close(answers(models.unpooled(3), x), [np.where(x == largest, x, 0)])


def test_a_crop_around_landmarks():
    """The landmarks span a square that stands on its side, and each pixel of the image holds its own x and y."""
    graph, size = Subgraph(), {"output_width": 4, "output_height": 4, "version": 2}
    landmarks, image = graph.input(shape=(1, 3, 3)), graph.input(shape=(1, 8, 9, 2))
    angle = {"left_rotation_idx": 0, "right_rotation_idx": 1, "target_rotation_radians": 0.0}
    matrix = graph.op("Landmarks2TransformMatrix", landmarks, subset_idxs=[0, 1, 2, 2], **angle, **size)
    corners = graph.op("TransformLandmarks", f32([[[0, 0, 7], [4, 0, 7], [4, 4, 7]]]), matrix, version=2)
    graph.returns(corners, graph.op("TransformTensorBilinear", image, matrix, **size))
    points, pixels = f32([[[3, 2, 0], [3, 6, 0], [-1, 6, 0]]]), f32(np.stack(np.meshgrid(range(9), range(8)), -1))[None]
    corners, crop = answers(graph, points, pixels + 1)
    assert_close([corners], [points + f32([0, 0, 7])])
    assert_close([crop[0, 1], crop[0, 3]], [f32([[2, 3], [2, 4], [2, 5], [2, 6]]), np.zeros((4, 2), f32)])


def test_the_resampler_fades_to_zero():
    graph = Subgraph()
    graph.returns(graph.op("Resampler", graph.input(shape=(1, 2, 2, 1)), graph.input(shape=(1, 2, 2, 2))))
    points = f32([[[[0.5, 0], [1, 0.5]], [[1.5, 1], [-1, 0]]]])
    assert answers(graph, f32([[[[2], [4]], [[6], [8]]]]), points)[0].ravel().tolist() == [3, 6, 4, 0]


def test_a_spectrum():
    x = noise(3, 1, 6)
    z = np.fft.rfft(x[:, 0], 8)
    assert_close(answers(models.spectrum(), x), [np.abs(z), z.real, z.imag])


def test_random_draws_have_their_distributions():
    graph = Subgraph()
    sizes = graph.input("int32", (1,))
    classes = graph.op("MULTINOMIAL", np.log(f32([[0.25, 0.75]])), 4000, to="int64", seed=3)
    graph.returns(graph.op("RANDOM_UNIFORM", sizes, seed=1), graph.op("RANDOM_STANDARD_NORMAL", sizes, seed=2), classes)
    uniform, normal, classes = compile_ir(convert(graph))([i32([4000])]).to_tuple()
    np.testing.assert_allclose(
        [uniform.mean(), normal.mean(), normal.std(), classes.mean()], [0.5, 0, 1, 0.75], atol=0.06
    )
