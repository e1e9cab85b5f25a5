from mo.legacy.replacement import FrontReplacementOp, FrontReplacementPattern, FrontReplacementSubgraph

__all__ = ["FrontReplacementOp", "FrontReplacementPattern", "FrontReplacementSubgraph"]
