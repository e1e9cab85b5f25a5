from mo.legacy.dict_graphs import build_graph, connect, connect_front, const, regular_op, result

__all__ = ["build_graph", "connect", "connect_front", "const", "regular_op", "result"]
