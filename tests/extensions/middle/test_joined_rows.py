import numpy as np
import pytest

import mo
from tests.oracles import CORE, EXACT, assert_same, check, layers, noise, onnx_model, onnxruntime_answers, read_ir

WEIGHTS = {"w": noise(512, 512) / 22, "v": noise(512, 512, seed=1) / 22, "bias": noise(512), "last": [-1]}
FEEDS = [{"x": noise(*rows, 512)} for rows in [(3, 5), (1, 1), (4, 1), (0, 2), (2, 0)]]
BLOCK = """n = LayerNormalization(x, bias)  p = MatMul(n, w)  s = Sigmoid(p)  g = Mul(p, s)  sum = Add(g, n)
    squares = Mul(sum, sum)  mean = ReduceMean<axes = [-1]>(squares)  root = Sqrt(mean)  unit = Div(sum, root)
    q = MatMul(unit, v)  y = Add(q, bias)"""


def model_of(body, inputs="float[B,S,512] x", outputs="y", **more):
    return onnx_model(f"({inputs}) => ({outputs}) {{ {body} }}", **WEIGHTS, **more)


def batches(converted):
    return {node.output.dims[0] for node in converted.graph.of_type("MatMul")}


def test_the_ops_between_layers_join_in():
    converted = check(model_of(BLOCK), *FEEDS)
    assert (batches(converted), layers(converted)["Reshape"]) == ({1}, 2)


@pytest.mark.parametrize(
    "between",
    [
        "r = Softmax<axis = 1>(p)",
        "m = ReduceMean<axes = [1]>(p)  r = Sub(p, m)",
        "m = ReduceMax<axes = [0]>(x)  r = Sub(p, m)",
        "m = ReduceMax<axes = [-1], keepdims = 0>(p)  u = Unsqueeze(m, last)  r = Mul(p, u)",
        "a, c = Split<axis = 2>(p)  r = Concat<axis = 2>(c, a)",
        "r = Add(p, places)",
        "s = Shape(p)  r = Expand(bias, s)",
    ],
)
def test_what_tells_rows_apart_sees_them_apart(between):
    model = model_of(f"p = MatMul(x, w)  {between}  y = MatMul(r, v)", places=noise(5, 512))
    assert 1 in batches(check(model, FEEDS[0], {"x": noise(1, 5, 512)}))


def test_an_operand_may_still_broadcast():
    model = model_of("p = MatMul(x, w)  r = Add(p, z)  y = MatMul(r, v)", "float[B,S,512] x, float[B,S,512] z")
    check(model, {"x": noise(1, 5, 512), "z": noise(3, 1, 512)}, {"x": noise(2, 5, 512), "z": noise(2, 5, 512)})


def test_outputs_keep_their_shapes_and_no_name_changes_its_shape():
    converted = check(model_of(BLOCK, outputs="y, sum"), FEEDS[0])
    assert {x.dims[:2] for node in converted.graph.ordered() for x in node.outputs if x.names and x.rank == 3} == {
        converted.graph.of_type("Parameter")[0].output.dims[:2]
    }


def test_fixed_sizes_follow_the_runtimes_reshape():
    converted = mo.convert_model(model_of(BLOCK, "float[2,4,512] x"), compress_to_fp16=False)
    ir = read_ir(converted)
    ir.reshape([3, 5, 512])
    assert batches(converted) == {1}
    got = CORE.compile_model(ir, "CPU", EXACT)(FEEDS[0])
    assert_same(got["y"], onnxruntime_answers(model_of(BLOCK), FEEDS[0])["y"])


@pytest.mark.parametrize(
    ("sizes", "options"), [("1,S", {}), ("B,1", {}), ("B,200", {}), ("B,S", {"weight_format": "int8"})]
)
def test_nothing_changes_where_nothing_is_gained(sizes, options):
    assert "Reshape" not in layers(mo.convert_model(model_of(BLOCK, f"float[{sizes},512] x"), **options))


def test_narrow_layers_stay():
    model = model_of("y = MatMul(x, narrow)", narrow=np.ones((512, 64), np.float32))
    assert layers(mo.convert_model(model)) == {"MatMul": 1}
