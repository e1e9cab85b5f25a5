"""networkx reads a graph as it would read an ordinary one."""

import networkx as nx
import pytest

import mo
from mo.testing import assert_invariants, graph_of


@pytest.fixture
def graph():
    """x -> Relu -> Sin -> Add, x -> Add, and two edges from there to Multiply."""
    made = graph_of(lambda b, x: b.Multiply(total := b.Add(b.Sin(b.Relu(x)), x), total), x="f32[N,3]")
    made.remove_node(made.results[0].id)
    return made


def ordinary():
    plain = nx.MultiDiGraph([("x", "Relu"), ("Relu", "Sin"), ("Sin", "Add"), ("Add", "Multiply"), ("Add", "Multiply")])
    plain.add_edge("x", "Add", 1)
    return plain


DERIVATIONS = {
    "relabelled": lambda g: nx.relabel_nodes(g, str.upper),
    "composed": lambda g: nx.compose(g, g),
    "composed of views": lambda g: nx.compose(nx.reverse_view(g), nx.subgraph_view(g)),
    "complement": nx.complement,
    "line graph": nx.line_graph,
    "filtered": lambda g: nx.subgraph_view(g, filter_node=lambda id: id != "Sin").copy(),
    "by edges": lambda g: g.edge_subgraph([("x", "Add", 1)]).copy(),
    "by nodes": lambda g: g.subgraph(["x", "Add", "Multiply"]),
    "reversed": lambda g: g.reverse(),
    "directed": lambda g: g.to_directed(),
    "undirected": lambda g: g.to_undirected().to_directed(),
}


@pytest.mark.parametrize("name", DERIVATIONS)
def test_a_derived_graph_is_an_ordinary_one(graph, name):
    got, wanted = DERIVATIONS[name](graph), DERIVATIONS[name](ordinary())
    assert isinstance(got, nx.MultiDiGraph) and not isinstance(got, mo.Graph)
    assert set(got) == set(wanted) and set(got.edges) == set(wanted.edges)
    got.clear()
    assert set(graph.edges) == set(ordinary().edges)


def test_its_nodes_can_be_added_to_another_graph_with_their_data(graph):
    for entries in (graph.nodes(data=True), graph.nodes.data(), graph.nodes.items()):
        (other := nx.Graph()).add_nodes_from(entries)
        assert dict(other.nodes(data="type")) == dict(graph.nodes(data="type")) and len(other) == 5


def test_views_follow_edits(graph):
    edges, degrees, backwards = graph.edges, graph.in_degree, nx.reverse_view(graph)
    assert ("Relu", "Sin", 0) in edges and degrees["Sin"] == 1 and "Relu" in backwards["Sin"]
    graph.remove_node("Relu")
    assert ("Relu", "Sin", 0) not in edges and degrees["Sin"] == 0
    graph.nodes["Sin"].in_port(0).connect(graph.nodes["x"].output)
    assert list(backwards["Sin"]) == ["x"]


def test_an_edge_keeps_its_attributes_at_both_ends(graph):
    graph.edges["x", "Relu", 0]["weight"] = 10
    mo.Builder(graph).Cos(graph.nodes["x"].output)
    assert nx.dag_longest_path_length(graph) == 13  # which goes by predecessors
    assert nx.shortest_path_length(graph, "x", "Sin", "weight") == 11


def test_an_algorithm_that_edits_is_refused_with_advice(graph):
    with pytest.raises(mo.Error, match=r"nx\.MultiDiGraph\(graph\)"):
        nx.transitive_closure(graph)
    assert nx.transitive_closure(nx.MultiDiGraph(graph)).has_edge("x", "Multiply")


def test_it_can_be_cleared(graph):
    graph.clear()
    assert not graph.nodes and not graph.parameters
    assert_invariants(graph)
