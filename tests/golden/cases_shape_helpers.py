"""A pass puts a helper's node in the place of a Relu; the ONNX text says what it must compute."""

import mo
from mo.utils import shape as helpers
from tests.golden.case import Case

HEAD = "(float[N,C,H,W] x) => (y)"
SOURCE = HEAD + " { y = Relu(x) }"
GATHER = HEAD + " { s = Shape(x) y = Gather(s, at) }"
CONSTANT = HEAD + " { y = Identity(at) }"


def case(text, at, helper):
    @mo.graph_pass
    def use_helper(graph):
        (relu,) = graph.of_type("Relu")
        answer = helper(*helpers.get_shape_and_rank_nodes_by_port(relu.in_port(0)))
        relu.out_port(0).get_connection().set_source(answer.out_port(0))

    return Case(text, {"at": at}, source=SOURCE, options={"extensions": [use_helper]})


CASES = {
    "shape": case(GATHER, [0, 1, 2, 3], lambda shape, rank: shape),
    "rank": case(CONSTANT, 4, lambda shape, rank: rank),
    "canonical_axis": case(CONSTANT, 3, lambda shape, rank: helpers.get_canonical_axis_index_node(rank, -1)),
    "range_of_axes": case(CONSTANT, [1, 2], lambda shape, rank: helpers.get_range_node_of_idxs(rank, 1, -1)),
    "values_by_indices_node": case(
        GATHER,
        [0, 1],
        lambda s, rank: helpers.get_shape_values_by_indices_node(s, helpers.get_range_node_of_idxs(rank, 0, 2)),
    ),
    "values_of_indices": case(GATHER, [3, 0], lambda s, rank: helpers.node_to_get_shape_value_of_indices(s, [3, 0])),
    "values_by_range": case(GATHER, [1, 2, 3], lambda s, rank: helpers.get_shape_values_by_range_idxs(s, rank, -3, 4)),
    "batch": case(GATHER, [0], lambda shape, rank: helpers.node_to_get_batch_value(shape)),
    "features": case(GATHER, [1], lambda shape, rank: helpers.node_to_get_features_dimension_value(shape)),
    "spatial": case(GATHER, [2, 3], lambda shape, rank: helpers.node_to_get_spatial_dimensions_value(shape)),
    "joined": case(
        GATHER,
        [0, 1, 2, 3, 0],
        lambda s, rank: helpers.new_shape_node_from_shape_nodes([s, helpers.node_to_get_batch_value(s)]),
    ),
}
