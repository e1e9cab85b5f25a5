from mo.ops.reshaping import Reshape

__all__ = ["Reshape"]
