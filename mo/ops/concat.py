from mo.ops.slicing import Concat

__all__ = ["Concat"]
