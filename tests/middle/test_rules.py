"""Which nodes a rule is offered, and what its nodes inherit."""

import pytest

import mo
from mo.middle.driver import run_passes
from mo.middle.passes import workaround
from mo.ops.reduction import Reduce
from mo.testing import apply, assert_invariants, graph_of
from tests.oracles import onnx_model

RELU = onnx_model("(float[N] x) => (y) { y = Relu(x) }")


@pytest.mark.parametrize(
    ("name", "hint"), [("Rleu", "'Relu'"), ("Convolve", "'Convolution'"), ("Xyzzy", "subclass of Op")]
)
def test_an_unknown_op_is_refused(name, hint):
    with pytest.raises(mo.Error, match=f"no op named '{name}'.*{hint}"):
        mo.convert_model(RELU, extensions=[mo.rule(name)(lambda b, node: None)])


def test_ops_that_only_an_ir_or_an_extension_has_may_be_named():
    class Mine(mo.Op): ...

    idle = mo.rule("LSTMCell", "Gather-1", "Mine", "Mul")(lambda b, node: None)
    assert mo.convert_model(RELU, extensions=[idle]).to_ir() == mo.convert_model(RELU).to_ir()


def test_a_rule_takes_a_family():
    seen = []
    graph = graph_of(lambda b, x: b.ReduceMax(b.Relu(b.ReduceSum(x, [0])), [0]), x="f32[2,3]")
    apply(graph, mo.rule(Reduce)(lambda b, node: seen.append(node.type)))
    assert seen == ["ReduceSum", "ReduceMax"]


def test_a_workaround_leaves_its_own_nodes_alone():
    @workaround("Exp")
    def wrap(b, node):
        return b.Abs(b.Exp(*node.inputs))

    graph = graph_of(lambda b, x: b.Exp(x), x="f32[2]")
    run_passes(graph, "back", [wrap, wrap])
    assert [(node.type, node.meta.workarounds) for node in graph.ordered()[1:-1]] == [
        ("Exp", ("wrap",)),
        ("Abs", ("wrap",)),
    ]


def test_what_absorbs_a_precise_node_is_precise():
    graph = graph_of(lambda b, x: b.Sqrt(b.annotated(precise=True).Multiply(x, x)), x="f32[2]")
    apply(graph, mo.rule("Sqrt")(lambda b, node: b.Abs(node.inputs[0].node.inputs[0])))
    assert graph.of_type("Abs")[0].meta.precise


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda graph: graph.parameters[0].output.readers.clear(), "does not know it"),
        (lambda graph: graph.results.clear(), "results is out of date"),
        (
            lambda graph: setattr(graph.of_type("Relu")[0].output, "shape", (3,)),
            r"is f32\[3\], and its op gives f32\[2\]",
        ),
    ],
)
def test_broken_invariants_are_found(damage, message):
    assert_invariants(graph := graph_of(lambda b, x: b.Relu(x), x="f32[2]"))
    damage(graph)
    with pytest.raises(AssertionError, match=message):
        assert_invariants(graph)
