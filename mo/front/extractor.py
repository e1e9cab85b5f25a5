"""The Model Optimizer's form of a translator."""

from __future__ import annotations

from typing import Any, ClassVar

from mo.graph.graph import Node


class FrontExtractorOp:
    """Serves the source's nodes whose op is `op`, in any domain.

    `extract` reads `node.pb`, and gives the node its meaning with `SomeOp.update_node_stat(node, attrs)`.
    """

    op: ClassVar[str | None] = None
    enabled: ClassVar[bool] = True

    @classmethod
    def extract(cls, node: Node) -> Any:
        raise NotImplementedError(f"{cls.__name__} must define extract(node)")
