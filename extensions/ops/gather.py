from mo.ops.indexing import Gather

__all__ = ["Gather"]
