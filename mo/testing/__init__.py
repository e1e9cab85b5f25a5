"""Helpers for testing passes: small graphs, their comparison, and golden IRs."""

from mo.testing.golden import assert_golden, assert_same_graph
from mo.testing.graphs import apply, graph_of
from mo.testing.invariants import assert_invariants
from mo.utils.ir_engine.compare_graphs import compare_graphs
from mo.utils.ir_engine.differences import differences

__all__ = [
    "apply",
    "assert_golden",
    "assert_invariants",
    "assert_same_graph",
    "compare_graphs",
    "differences",
    "graph_of",
]
