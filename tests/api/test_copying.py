"""A copy or a pickle of a model is independent of it, and writes the same bytes."""

import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest

import mo
from mo.front.extractor import FrontExtractorOp
from mo.graph.weights import Deferred
from mo.testing import assert_invariants, assert_same_graph, graph_of
from tests.golden.tf_text import tf_case
from tests.middle.test_editing import FIXED, TIED
from tests.oracles import noise, onnx_model

WEIGHTS = {"w": noise(256, 256), "s": noise(256)}
DENSE = onnx_model("(float[N,256] x) => (y) { p = MatMul(x, w) q = Mul(p, s) y = Relu(q) }", **WEIGHTS)
BRANCHES = onnx_model("""(float[N,3] x, bool c) => (y) {
    y = If(c) <then_branch = a () => (float[?,3] p) { h = Cast<to = 11>(x) p = Cast<to = 1>(h) },
               else_branch = b () => (float[?,3] q) { q = Concat<axis = 0>(x, x) }> }""")
CASES = {
    "deferred weights": (DENSE, {}),
    "bodies": (BRANCHES, {}),
    "fixed sizes": (FIXED, {}),
    "forced sizes": (TIED, {}),
    "options": (DENSE, {"input_shape": [2, 256], "scale": 2, "compress_to_fp16": True}),
    "packed weights": (DENSE, {"weight_format": "int4", "plain_rounding": True}),
}
PHASES = ("front", "middle", "back")
EXTENSION = """
from mo import Op, rule, translator
from mo.middle.replacement import MiddleReplacementPattern

class Blur(Op):
    attributes = {"radius": 1}

    @classmethod
    def infer_shape(cls, node, x):
        return x.dims

@translator("Relu")
def blur(b, x):
    return b.make(Blur, x, radius=2)

@rule(Blur, run_after="fuse_mvn")
def widen(b, node):
    return b.rebuild(node, *node.inputs, radius=3) if node.radius == 2 else None

class Rename(MiddleReplacementPattern):
    def find_and_replace_pattern(self, graph):
        graph.of_type("Blur")[0].name = "renamed"
"""


def pickled(model):
    return pickle.loads(pickle.dumps(model))


both_ways = pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])


@both_ways
@pytest.mark.parametrize("done", range(4))
@pytest.mark.parametrize("case", CASES)
def test_it_goes_on_as_the_original_does(duplicate, case, done):
    source, options = CASES[case]
    model = mo.load_model(source, **options)
    for phase in PHASES[:done]:
        model.run_phase(phase)
    twin = duplicate(model)
    for each in (twin, model):
        for phase in PHASES[done:]:
            each.run_phase(phase)
    assert twin.to_ir() == model.to_ir()
    assert [run.rewrites for run in twin.runs] == [run.rewrites for run in model.runs]
    assert_invariants(twin.graph)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_edits_stay_with_one_of_them(duplicate):
    model = mo.load_model(DENSE)
    model.graph.of_type("Multiply")[0].in_port(1).data.set_value(np.ones(256, np.float32))
    before, twin = model.to_ir(), duplicate(model)
    twin.graph.of_type("Multiply")[0].inputs[1].value[:] = 2
    twin.graph.results[0].output_names.append("other")
    twin.apply(mo.rule("Relu")(lambda b, node: b.Sin(node.inputs[0]))).optimize()
    assert model.to_ir() == before and not model.runs
    assert twin.graph.of_type("Sin") and not model.graph.of_type("Sin")


def test_a_copy_shares_the_mapped_weights(tmp_path):
    onnx.save(DENSE, tmp_path / "m.onnx")
    model = mo.load_model(tmp_path / "m.onnx")
    first, second = (each.graph.of_type("MatMul")[0].inputs[1].value for each in (model, model.copy()))
    assert np.shares_memory(first, second) and not second.flags.writeable
    assert len(pickle.dumps(mo.load_model(tmp_path / "m.onnx"))) < 1.2 * first.nbytes


def test_copies_of_an_unpickled_model_cannot_change_their_shared_weights():
    (product,) = pickled(mo.convert_model(DENSE)).graph.of_type("MatMul")
    assert isinstance(product.inputs[1].constant, Deferred) and not product.inputs[1].value.flags.writeable


def test_a_pickle_needs_no_file_and_brings_its_extensions(tmp_path):
    onnx.save(DENSE, source := tmp_path / "m.onnx")
    (extension := tmp_path / "blur.py").write_text(EXTENSION)
    model = mo.load_model(source, extensions=extension)
    (tmp_path / "pickle").write_bytes(pickle.dumps(model))
    wanted = model.optimize().to_ir()
    source.unlink(), extension.unlink()
    code = "import pickle, sys; pickle.load(open(sys.argv[1], 'rb')).optimize().save(sys.argv[2])"
    subprocess.run([sys.executable, "-c", code, tmp_path / "pickle", tmp_path / "m.xml"], check=True)
    assert tuple(Path(tmp_path, name).read_bytes() for name in ("m.xml", "m.bin")) == wanted
    assert b'radius="3"' in wanted[0] and b"renamed" in wanted[0]


@both_ways
def test_it_can_be_translated_again(duplicate):
    model = mo.load_model(TIED)
    twins = [duplicate(model), duplicate(model).copy()]
    assert model.graph.meta.is_literal
    for twin in twins:
        assert twin.graph.meta.is_literal and twin.to_ir() == model.to_ir()


@both_ways
def test_an_ir_with_layers_that_pass_through(duplicate, tmp_path):
    xml, weights = mo.convert_model(DENSE, weight_format="int4", plain_rounding=True).to_ir()
    (tmp_path / "m.xml").write_bytes(re.sub(rb'(?i)type="Relu"', b'type="Mystery"', xml))
    (tmp_path / "m.bin").write_bytes(weights)
    model = mo.load_model(tmp_path / "m.xml")
    assert b"Mystery" in model.to_ir()[0] and duplicate(model).to_ir() == model.to_ir()


@both_ways
def test_it_can_be_verified(duplicate):
    assert mo.verify(DENSE, duplicate(mo.convert_model(DENSE, scale=2)))


@both_ways
def test_depth_is_no_limit(duplicate):
    depth = 2 * sys.getrecursionlimit()
    chain = " ".join(f"t{i + 1} = Sin(t{i})" for i in range(depth))
    model = mo.load_model(onnx_model(f"(float[N] t0) => (t{depth}) {{ {chain} }}"))
    assert duplicate(model).to_ir() == model.to_ir()


def test_a_graph_is_pickled_by_itself():
    graph = graph_of(lambda b, x: b.Concat(x, b.Relu(x), axis=0), x="f32[N,3]")
    twin = pickled(graph)
    assert_same_graph(twin, graph)
    assert twin.results[0].inputs[0].shape[0] == 2 * twin.parameters[0].output.shape[0]


@both_ways
def test_it_can_be_reported_on(duplicate, tmp_path):
    mo.report(duplicate(mo.convert_model(BRANCHES)), tmp_path / "report.html")
    assert "Concat" in (tmp_path / "report.html").read_text("utf-8")


@both_ways
def test_an_extractors_node_keeps_its_message(duplicate):
    class Mine(FrontExtractorOp):
        op = "Mine"

        @classmethod
        def extract(cls, node):
            mo.Op.get_op_class_by_name("Elu").update_node_stat(node, {"alpha": node.pb.attr["gain"].f})

    case = tf_case("Mine", [-1, 6], gain="f: 2")
    twin = duplicate(mo.load_model(case["source"], extensions=[Mine], **case["options"]))
    assert twin.graph.of_type("Elu")[0].pb.attr["gain"].f == 2
