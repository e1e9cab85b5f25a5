"""A traced batch must give what onnxruntime gives for the samples one by one."""

import numpy as np
import pytest

from tests.front.boundary.running import convert, named_model, refused, runnable, shapes
from tests.oracles import assert_same, noise, onnxruntime_answers

TRACEABLE = {
    "whole target": ("1,3,4", "y=Reshape(x,s)", {"s": [1, 12]}),
    "rest beside the batch": ("1,3,4", "y=Reshape(x,s)", {"s": [1, -1]}),
    "rest is the batch": ("1,3,4", "y=Reshape(x,s)", {"s": [-1, 12]}),
    "copied size": ("1,3,4", "y=Reshape(x,s)", {"s": [1, 0, 2, 2]}),
    "merged with rows": (
        "1,3,4",
        "r=Reshape(x,s) m=MatMul(r,w) y=Reshape(m,t)",
        {"s": [3, 4], "w": noise(4, 2), "t": [1, 6]},
    ),
    "merged with heads": (
        "1,2,3,4",
        "r=Reshape(x,s) k=Transpose<perm=[0,2,1]>(r) a=MatMul(r,k) c=Add(a,bias) p=Softmax(c) y=Reshape(p,t)",
        {"s": [2, 3, 4], "bias": noise(2, 3, 3), "t": [1, 2, 9]},
    ),
    "sequence first": (
        "1,3,4",
        "q=Transpose<perm=[1,0,2]>(x) r=Reshape(q,s) m=MatMul(r,w) h=Reshape(m,t) p=Softmax<axis=0>(h) "
        "u=Reshape(p,v) y=Transpose<perm=[1,0,2]>(u)",
        {"s": [3, 4], "w": noise(4, 4), "t": [3, 2, 2], "v": [3, 1, 4]},
    ),
    "class token": ("1,3,4", "y=Concat<axis=1>(token,x)", {"token": noise(1, 1, 4)}),
    "expanded token": ("1,3,4", "e=Expand(token,s) y=Concat<axis=1>(e,x)", {"token": noise(4), "s": [1, 2, 4]}),
    "channel shuffle": (
        "1,4,2,2",
        "r=Reshape(x,s) p=Transpose<perm=[0,2,1,3,4]>(r) y=Reshape(p,t)",
        {"s": [1, 2, 2, 2, 2], "t": [1, -1, 2, 2]},
    ),
    "resize to sizes": ("1,2,2,2", 'y=Resize<mode="nearest">(x,,,s)', {"s": [1, 2, 4, 4]}),
    "resize by scales": ("1,2,2,2", 'y=Resize<mode="nearest">(x,,s)', {"s": [1.0, 1, 2, 2]}),
    "picked from flat rows": ("1,3,4", "f=Reshape(x,s) y=Gather(f,at)", {"s": [-1, 4], "at": [[2, 0, -1]]}),
    "picked by coordinates": ("1,3,4", "y=GatherND(x,at)", {"at": [[[0, 2], [-1, 0]]]}),
    "constant assigned": ("1,3", "y=ScatterND(x,at,new)", {"at": [[0, 1], [0, 2]], "new": [5.0, 6.0]}),
    "slice assigned": ("1,2,3", "g=GatherND(x,at) n=Neg(g) y=ScatterND(x,at,n)", {"at": [[[0, 1, 0], [0, 0, 2]]]}),
    "counted by the model": (
        "1,3,4",
        "d=Shape(x) n=Gather(d,zero) r=Range(zero,n,one) m=Mul(r,three) f=Reshape(x,s) y=Gather(f,m)",
        {"zero": 0, "one": 1, "three": 3, "s": [-1, 4]},
    ),
    "classifier": (
        "1,2,4,4",
        "c=Conv(x,w) m=MaxPool<kernel_shape=[2,2]>(c) g=GlobalAveragePool(m) f=Flatten(g) y=Gemm(f,d)",
        {"w": noise(3, 2, 1, 1), "d": noise(3, 2)},
    ),
    "initial state": (
        "1,3,4",
        "q=Transpose<perm=[1,0,2]>(x) o,h=GRU<hidden_size=2>(q,w,r,,,start) y=Reshape(h,s)",
        {"w": noise(1, 6, 4), "r": noise(1, 6, 2), "start": noise(1, 1, 2), "s": [1, 2]},
    ),
    "exported at two": (
        "2,3,4",
        "e=Expand(token,s) c=Concat<axis=1>(e,x) a=Add(c,same) r=Reshape(a,t) y=Expand(r,u)",
        {"token": noise(4), "s": [2, 1, 4], "same": np.tile(noise(4, 4), (2, 1, 1)), "t": [2, 1, -1], "u": [2, 3, 16]},
    ),
}


def model_of(dims, body, weights):
    return named_model(f"(float[{dims}] x) => (y) {{{body}}}", **weights)


def one_by_one(model, x, step=1):
    return np.concatenate([onnxruntime_answers(model, {"x": x[at : at + step]})["y"] for at in range(0, len(x), step)])


@pytest.mark.parametrize("batch", [4, "?"])
@pytest.mark.parametrize("case", TRACEABLE)
def test_a_new_batch_gives_the_single_runs(case, batch):
    model = model_of(*TRACEABLE[case])
    old, *rest = map(int, TRACEABLE[case][0].split(","))
    ir = runnable(model, batch=batch, layout="n...")
    for count in [4] if batch == 4 else [old, 6]:
        x = noise(count, *rest)
        assert_same(ir(x)[0], one_by_one(model, x, old))


def test_an_empty_batch_gives_an_empty_result():
    ir = runnable(model_of(*TRACEABLE["rest beside the batch"]), batch=-1)
    assert ir(noise(0, 3, 4))[0].shape == (0, 12)


def test_a_batch_of_two_can_become_one():
    model, x = model_of(*TRACEABLE["exported at two"]), noise(2, 3, 4)
    assert_same(runnable(model, input_shape=[1, 3, 4])(x[:1])[0], one_by_one(model, x, 2)[:1])


@pytest.mark.parametrize("options", [{"input_shape": "[?,3,4]"}, {"input": "x[1..8,3,4]"}, {"input": "x[5,?,?]"}])
def test_a_new_shape_traces_the_batch_too(options):
    model, x = model_of(*TRACEABLE["rest beside the batch"]), noise(5, 3, 4)
    assert_same(runnable(model, **options)(x)[0], x.reshape(5, 12))


@pytest.mark.parametrize("options", [{"batch": 4}, {"batch": "?"}, {"input_shape": "[4,2],[4,3]"}])
def test_an_open_batch_goes_with_a_fixed_one(options):
    model = named_model("(float[1,2] a, float[N,3] b) => (y) {c=Concat<axis=1>(a,b) y=Reshape(c,s)}", s=[1, 1, -1])
    a, b = noise(4, 2), noise(4, 3)
    assert_same(runnable(model, **options)([a, b])[0], np.hstack([a, b])[:, None])


def test_two_batches_cannot_share_hard_coded_targets():
    model = named_model("(float[1,2] a, float[1,3] b) => (y, z) {y=Reshape(a,s) z=Reshape(b,s)}", s=[1, 1, -1])
    refused(model, "do not change alike", input_shape="[2,2],[3,3]")


def test_the_batch_need_not_be_first():
    model, x = model_of("3,1,4", "y=Reshape(x,s)", {"s": [3, 1, 2, 2]}), noise(3, 5, 4)
    ir = runnable(model, batch=5, layout="?nc")
    assert shapes(ir.outputs) == [("y", "[3,5,2,2]")]
    assert_same(ir(x)[0], x.reshape(3, 5, 2, 2))


def test_the_batch_of_an_ir_can_be_changed(tmp_path):
    model, x = model_of(*TRACEABLE["merged with heads"]), noise(4, 2, 3, 4)
    convert(model).save(tmp_path / "one.xml")
    assert_same(runnable(tmp_path / "one.xml", batch=4)(x)[0], one_by_one(model, x))


def test_an_axis_that_is_no_batch_is_just_resized():
    model, x = model_of("2,4", "y=Softmax<axis=0>(x)", {}), noise(3, 4)
    want = np.exp(x) / np.exp(x).sum(0)
    assert_same(runnable(model, input_shape=[3, 4])(x)[0], want)
    assert_same(runnable(model_of("1,4", "y=Softmax<axis=0>(x)", {}), input_shape=[3, 4], layout="...")(x)[0], want)


@pytest.mark.parametrize("batch", [4, "?"])
@pytest.mark.parametrize(
    ("dims", "body", "weights", "culprit"),
    [
        ("1,12", "r=Reshape(x,s) y=Softmax<axis=0>(r)", {"s": [3, 4]}, "softmax1"),
        ("1,12", "r=Reshape(x,s) y=MatMul(w,r)", {"s": [3, 4], "w": noise(2, 3)}, "matmul1"),
        ("1,12", "r=Reshape(x,s) y=CumSum(r,axis)", {"s": [12], "axis": 0}, "cumsum1"),
        ("1,3,4", "g=Gather(x,first) y=Relu(g)", {"first": 0}, "gather0"),
        ("1,3,4", "y=Squeeze(x,axes)", {"axes": [0]}, "squeeze0"),
        ("1,3,4", "y=Slice(x,zero,one,zero)", {"zero": [0], "one": [1]}, "slice0"),
        ("1,3", "m=ArgMax<axis=1>(x) at=Concat<axis=1>(zero,m) y=GatherND(x,at)", {"zero": [[0]]}, "gathernd2"),
        ("1,3,4", "q=Transpose<perm=[1,0,2]>(x) y=Reshape(q,s)", {"s": [3, 4]}, "reshape1"),
        ("1,12", "r=Reshape(x,s) d=Shape<end=1>(r) f=Cast<to=1>(d) y=Div(r,f)", {"s": [3, 4]}, "cast2"),
        ("2,6", "y=Reshape(x,s)", {"s": [3, -1]}, "reshape0"),
        ("2,6", "y=Add(x,each)", {"each": noise(2, 6)}, "add0"),
    ],
)
def test_samples_that_would_mix_are_refused_by_node(dims, body, weights, culprit, batch):
    refused(model_of(dims, body, weights), culprit, batch=batch, layout="n...")
