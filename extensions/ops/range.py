from mo.ops.sizes import Range

__all__ = ["Range"]
