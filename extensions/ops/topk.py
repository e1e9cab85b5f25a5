from mo.ops.reduction import TopK

__all__ = ["TopK"]
