"""Small models from ONNX's text syntax, and their answers in onnxruntime and in the OpenVINO runtime."""

import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import onnxruntime
import openvino as ov

import mo
from mo.testing import assert_invariants

onnxruntime.set_default_logger_severity(4)
CORE = ov.Core()
# Without the second setting, a CPU with VNNI quantizes the data that meets narrow weights.
EXACT = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0", "INFERENCE_NUM_THREADS": 2}


def onnx_model(text, opset=17, **weights):
    """`text` is a graph less its name, such as "(float[N] x) => (y) { y = Relu(x) }". Keywords are initializers."""
    header = f'<ir_version: {10 if opset > 18 else 8}, opset_import: ["": {opset}, "com.microsoft": 1]>'
    model = onnx.parser.parse_model(f"{header} g {text}")
    model.graph.initializer.extend(onnx.numpy_helper.from_array(_array(value), name) for name, value in weights.items())
    return model


def _array(value):
    array = np.asarray(value)
    return array.astype(np.float32) if array.dtype == np.float64 and not hasattr(value, "dtype") else array


def noise(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(np.float32)


def onnxruntime_answers(model, feed):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return dict(zip((output.name for output in session.get_outputs()), session.run(None, feed), strict=True))


def read_ir(converted):
    with tempfile.TemporaryDirectory() as folder:
        converted.save(path := Path(folder, "model.xml"))
        return CORE.read_model(path.read_bytes(), path.with_suffix(".bin").read_bytes())


def compile_ir(converted):
    return CORE.compile_model(read_ir(converted), "CPU", EXACT)


def assert_same(got, want, tolerance=1e-4, name=""):
    assert (got.shape, got.dtype) == (want.shape, want.dtype), name
    if want.dtype.kind == "f":
        np.testing.assert_allclose(got, want, rtol=tolerance, atol=tolerance / 10, err_msg=name)
    else:
        np.testing.assert_array_equal(got, want, err_msg=name)


def check(model, *feeds, tolerance=1e-4, **options):
    """Convert at f32 and require onnxruntime's answers from the IR, on each feed. Returns the converted model."""
    assert feeds
    converted = mo.convert_model(model, **{"compress_to_fp16": False, **options})
    assert_invariants(converted.graph)
    compiled = compile_ir(converted)
    for feed in feeds:
        got = compiled(feed)
        for name, want in onnxruntime_answers(model, feed).items():
            assert_same(got[name], want, tolerance, name)
    return converted


def layers(converted):
    """How many layers of each type compute something."""
    return Counter(node.type for node in converted.graph.ordered() if node.type not in ("Parameter", "Const", "Result"))
