"""Leaves the choice of each op's version to the writer."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.middle.passes import graph_pass
from mo.ops.versions import OLDER_VERSIONS, older_version


@graph_pass
def forget_stated_versions(graph: Graph) -> None:
    """Drop the versions that an input IR stated, so that its layers too get the oldest that mean the same."""
    for node in graph.of_type("Identity", *OLDER_VERSIONS):
        stated = node.attrs.get("version")
        if stated and (stated == node.definition.version or older_version(node.type, stated)):
            del node.attrs["version"]
            node.invalidate()
