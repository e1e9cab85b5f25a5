"""Let a Reshape that was exported for a batch of 1 take any batch: mo model.onnx --extensions dynamic_shape.py"""

from mo import Graph, graph_pass
from mo.ops.const import Const
from mo.utils.shape import get_shape_and_rank_nodes_by_port, new_shape_node_from_shape_nodes, node_to_get_batch_value


@graph_pass(phase="front")
def follow_the_batch(graph: Graph) -> None:
    for reshape in graph.of_type("Reshape"):
        target = reshape.in_port(1).data.get_value()
        if target is not None and len(target) > 1 and target[0] == 1:
            shape, _ = get_shape_and_rank_nodes_by_port(reshape.in_port(0))
            others = Const(graph, {"value": target[1:]}).create_node()
            new_target = new_shape_node_from_shape_nodes([node_to_get_batch_value(shape), others])
            reshape.in_port(1).get_connection().set_source(new_target.out_port(0))
