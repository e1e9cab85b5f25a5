import numpy as np
import pytest

from mo.testing import assert_golden, compare_graphs, differences, graph_of
from tests.oracles import noise
from unit_tests.utils.graph import build_graph, connect, const, regular_op, result


def tower(edit=lambda b, x, level: x, levels=range(6), axis=1, bump=0.0, act="Relu"):
    def formula(b, x):
        for level in levels:
            y = b.MatMul(x, noise(4, 4, seed=level) + np.float32(bump * (level == 3)))
            y = edit(b, b.make(act if level == 2 else "Relu", y)[0], level)
            x = b.Add(x, b.Softmax(y, axis=axis if level == 4 else 1))
        return x

    return graph_of(formula, x="f32[N,4]")


def kinds(graph, reference):
    return [(found.kind, (found.node or found.reference).type) for found in differences(graph, reference)]


def test_ids_names_order_and_sharing_do_not_count():
    def forward(b, x):
        two = b.const(2.0)
        return b.Add(b.Multiply(x, two), b.Divide(x, two))

    def backward(b, x):
        b.name, right = "other", b.Divide(x, 2)
        return b.Add(b.Multiply(x, 2), right)

    assert compare_graphs(graph_of(forward, x="f32[N]"), graph_of(backward, x="f32[M]")) == (True, [])


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"bump": 1e-7}, []),
        ({"bump": 0.5}, [("weights", "MatMul")]),
        ({"axis": 0}, [("attribute", "Softmax")]),
        ({"act": "Tanh"}, [("type", "Tanh")]),
        ({"edit": lambda b, x, level: b.Exp(x) if level in (1, 4) else x}, [("added", "Exp")] * 2),
        ({"levels": [0, 1, 3, 4, 5]}, [("removed", op) for op in ("MatMul", "Relu", "Softmax", "Add")]),
    ],
)
def test_an_edit_shows_as_itself(change, expected):
    assert sorted(kinds(tower(**change), tower())) == sorted(expected)


def test_wiring_shapes_and_the_interface():
    reference = graph_of(lambda b, x, y: b.Subtract(x, y), x="f32[3]", y="f32[3]")
    assert (
        kinds(graph_of(lambda b, x, y: b.Subtract(y, x), x="f32[3]", y="f32[3]"), reference)
        == [("wiring", "Subtract")] * 2
    )
    assert ("shape", "Parameter") in kinds(
        graph_of(lambda b, x, y: b.Subtract(x, y), x="f32[3]", y="f32[1]"), reference
    )
    renamed = graph_of(lambda b, x, z: b.Subtract(x, z), x="f32[3]", z="f32[3]")
    assert [*map(str, differences(renamed, reference))] == ["Parameter 'z': is named z, not y"]


def test_a_small_attribute_is_not_lost_in_the_tolerance():
    graphs = [graph_of(lambda b, x, eps=eps: b.MVN(x, [0], eps=eps), x="f32[3]") for eps in (1e-9, 1e-12)]
    assert compare_graphs(*graphs) == (False, ["MVN 'MVN': eps is 1e-09, not 1e-12"])


def test_depth_costs_no_recursion():
    def chain(b, x, count):
        for _ in range(count):
            x = b.Relu(x)
        return x

    graphs = [graph_of(lambda b, x, n=n: chain(b, x, n), x="f32[3]") for n in (3001, 3000)]
    assert [kind for kind, _ in kinds(*graphs)] == ["added"]


def test_graphs_from_dicts():
    def build(value, **attrs):
        nodes = {**regular_op("x", {"op": "Parameter", "shape": [1, 2]}), **const("c", np.array(value)), **result(),
                 **regular_op("mul", {"op": "Mul"}), **regular_op("mine", {"op": "Mine", **attrs})}  # fmt: skip
        edges = [*connect("x:0", "0:mul"), *connect("c", "1:mul"), ("mul", "mine"), ("mine", "output")]
        return build_graph(nodes, edges)

    assert compare_graphs(build(2.0, gain=1), build(2.0, gain=2), "output") == (True, [])
    assert not compare_graphs(build(2.0, gain=1), build(2.0, gain=2), "output", check_op_attrs=True)[0]
    assert compare_graphs(build(2.0), build(3.0), "output")[1] == [
        "Multiply 'mul': the constant at input 1 is 2., not 3."
    ]


def test_a_golden_ir_changes_only_on_request(tmp_path):
    path = tmp_path / "golden/it.xml"
    with pytest.raises(AssertionError, match="no golden IR"):
        assert_golden(tower(), path)
    assert_golden(tower(), path, update=True)
    with pytest.raises(AssertionError, match=r"(?s)differs in 16 of 16 values, by up to 0.5.*--update-golden"):
        assert_golden(tower(bump=0.5), path)
    assert_golden(tower(), path)
