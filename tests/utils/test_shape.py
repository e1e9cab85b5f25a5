import numpy as np
import pytest

import mo
from extensions.ops.elementwise import Add
from extensions.ops.gather import Gather
from mo.front.common.partial_infer.utils import int64_array
from mo.front.tf.graph_utils import create_op_node_with_second_input
from mo.ops.concat import Concat
from mo.ops.const import Const
from mo.ops.result import Result
from mo.ops.shape import Shape
from mo.testing import graph_of
from mo.utils import shape as s
from tests.oracles import CORE, onnx_model

HELPERS = {
    "shape": (lambda shape, rank: shape, lambda dims, last: dims),
    "rank": (lambda shape, rank: rank, lambda dims, last: len(dims)),
    "last_axis": (lambda shape, rank: s.get_canonical_axis_index_node(rank, -1), lambda dims, last: len(dims) - 1),
    "third_axis": (lambda shape, rank: s.get_canonical_axis_index_node(rank, 2), lambda dims, last: 2),
    "inner_axes": (
        lambda shape, rank: s.get_range_node_of_idxs(rank, 1, -1),
        lambda dims, last: [*range(len(dims))][1:-1],
    ),
    "no_axes": (lambda shape, rank: s.get_range_node_of_idxs(rank, 2, 1), lambda dims, last: []),
    "open_begin": (
        lambda shape, rank: s.get_shape_values_by_range_idxs(shape, rank, 0, -1, False, True),
        lambda dims, last: dims[1:],
    ),
    "picked": (
        lambda shape, rank: s.node_to_get_shape_value_of_indices(shape, [-1, 0]),
        lambda dims, last: [dims[-1], dims[0]],
    ),
    "batch": (lambda shape, rank: s.node_to_get_batch_value(shape), lambda dims, last: dims[:1]),
    "features": (
        lambda shape, rank: s.node_to_get_features_dimension_value(shape),
        lambda dims, last: [dims[-1 if last else 1]],
    ),
    "spatial": (
        lambda shape, rank: s.node_to_get_spatial_dimensions_value(shape),
        lambda dims, last: dims[1:-1] if last else dims[2:],
    ),
    "joined": (lambda shape, rank: s.new_shape_node_from_shape_nodes([shape, shape]), lambda dims, last: dims * 2),
}


@pytest.mark.parametrize("phase", ["front", "middle", "back"])
@pytest.mark.parametrize("layout", ["NCHW", "NHWC"])
@pytest.mark.parametrize("declared", ["[N,C,H,W]", "[2,3,5,7]", "[]"], ids=["dynamic", "static", "unknown rank"])
@pytest.mark.parametrize("wired", ["before", "afterwards"])
def test_the_helpers_hold_at_run_time(phase, layout, declared, wired):
    @mo.graph_pass(phase=phase)
    def probe(graph):
        graph.graph["layout"] = layout
        source, probed = graph.parameters[0].output, create_op_node_with_second_input(graph, Add, np.array(1.0))
        if wired == "before":
            source.connect(probed.in_port(0))
        for name, (helper, _) in HELPERS.items():
            Result(graph, {"name": name}).create_node([helper(*s.get_shape_and_rank_nodes_by_port(probed.out_port(0)))])
        probed.in_port(0).connect(source)

    source = onnx_model(f"(float{declared} x) => (y) {{ y = Relu(x) }}")
    cases = {"[N,C,H,W]": [[2, 3, 5, 7], [1, 4, 0, 6]], "[2,3,5,7]": [[2, 3, 5, 7]], "[]": [[2, 3, 5], [1, 2, 3, 4, 5]]}
    converted = mo.convert_model(source, extensions=[probe])
    for dims in cases[declared]:
        model = converted.to_openvino()
        if declared == "[]":
            assert model.input().partial_shape.rank.is_dynamic
            model.reshape([-1] * len(dims))
        got = CORE.compile_model(model, "CPU")(np.zeros(dims, np.float32))
        assert {name: got[name].tolist() for name in HELPERS} == {
            name: expect(dims, layout == "NHWC") for name, (_, expect) in HELPERS.items()
        }
        assert {got[name].dtype.name for name in HELPERS} == {"int64"}


def shape_and_rank(layout="NCHW", **how):
    graph = graph_of(lambda b, x: b.Relu(x), layout, x="f32[N,3,H,W]")
    (relu,) = graph.of_type("Relu")
    relu.name = "relu"
    return s.get_shape_and_rank_nodes_by_port(relu.out_port(0), **how)


def test_names_and_the_rank_as_a_vector():
    shape, rank = shape_and_rank(return_as_a_scalar=False)
    assert shape.name == "relu/ShapeOf"
    assert rank.out_port(0).data.get_value().tolist() == [4]


@pytest.mark.parametrize(
    ("layout", "misuse"),
    [
        ("NCHW", lambda shape, rank: s.get_canonical_axis_index_node(rank, 4)),
        ("NCHW", lambda shape, rank: s.get_canonical_axis_index_node(rank, -5)),
        ("NCHW", lambda shape, rank: s.get_range_node_of_idxs(rank, 4, 4)),
        ("NCHW", lambda shape, rank: s.get_range_node_of_idxs(rank, 0, 5)),
        ("NCHW", lambda shape, rank: s.node_to_get_shape_value_of_indices(shape, [4])),
        ("NCHW", lambda shape, rank: s.node_to_get_shape_value_of_indices(shape, [])),
        ("NCHW", lambda shape, rank: s.new_shape_node_from_shape_nodes([])),
        ("CHWN", lambda shape, rank: s.node_to_get_features_dimension_value(shape)),
        ("CHWN", lambda shape, rank: s.node_to_get_spatial_dimensions_value(shape)),
    ],
)
def test_misuse_is_refused(layout, misuse):
    with pytest.raises(mo.Error):
        misuse(*shape_and_rank(layout))


def test_users_can_write_such_a_helper_and_wire_it_backwards():
    graph = graph_of(lambda b, x: x, x="f32[2,3,5]")
    concat, gather, shape = (
        Concat(graph, {"axis": 0}).create_node(),
        Gather(graph, {}).create_node(),
        Shape(graph).create_node(),
    )
    for idx, node in enumerate([gather, shape]):
        concat.add_input_port(idx)
        concat.in_port(idx).connect(node.out_port(0))
    for idx, value in [(2, 0), (1, [2])]:
        Const(graph, {"value": int64_array(value)}).create_node().out_port(0).connect(gather.in_port(idx))
    shape.out_port(0).connect(gather.in_port(0))
    assert concat.out_port(0).data.get_shape() is None
    shape.in_port(0).connect(graph.parameters[0].out_port(0))
    assert concat.out_port(0).data.get_value().tolist() == [5, 2, 3, 5]


def test_a_range_from_an_open_size_has_symbolic_elements():
    def last_two(b, x):
        size = s.sizes_of(b, x, 0)
        return b.Range(b.Add(size, -2), size, 1)

    assert str(graph_of(last_two, x="f32[N]").results[0].inputs[0].elements) == "(N-2, N-1)"
